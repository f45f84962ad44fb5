"""Reads the ops of a block as nodes, and works out their extents."""

import math
from collections.abc import Hashable, Sequence

from mlir import ir

from cotan._lowering.tensor import linear
from cotan._lowering.tensor.blas import is_worth_blas
from cotan._lowering.tensor.fusion.nodes import (
    FusedFormula,
    FusedScatter,
    FusedView,
    FusionNode,
    Patch,
    Read,
    Role,
    Template,
    Uniform,
    Write,
)
from cotan._lowering.tensor.linear import Index, LinearIndex, follow
from cotan._lowering.tensor.scalars import cost, is_pure, is_reproducible, is_speculatable, tests_equality
from cotan.dialects import cotan_linalg, shaped
from cotan.dialects.shaped import Extent, Slice
from cotan.dialects.structured import Structured, captured_values, is_structured


class Classes:
    """Disjoint sets."""

    def __init__(self) -> None:
        self._parents: dict[Hashable, Hashable] = {}

    def find(self, member: Hashable) -> Hashable:
        path = []
        while member in self._parents:
            path.append(member)
            member = self._parents[member]
        self._parents.update(dict.fromkeys(path, member))
        return member

    def join(self, member: Hashable, other: Hashable) -> None:
        if (root := self.find(member)) != (other_root := self.find(other)):
            self._parents[root] = other_root


def is_tensor(value: ir.Value) -> bool:
    return isinstance(value.type, ir.RankedTensorType)


def _identity(rank: int) -> Index:
    return tuple(follow(axis) for axis in range(rank))


class FusionGraph:
    """The ops of a block in order, each with the nodes that stand for it. An op with none is left as it is."""

    def __init__(self, block: ir.Block) -> None:
        self.block = block
        self.nodes: dict[ir.Value, FusionNode] = {}
        self.entries: list[tuple[ir.Operation, list[FusionNode]]] = []
        self._sizes: dict[ir.Value, list[Extent]] = {}
        self._equal_sizes = Classes()
        for op in [op.operation for op in block]:
            if op.name == "tensor.dim" and self._resolve_dim(op):
                continue
            nodes = []
            if op.name in _READERS or is_structured(op):
                with ir.InsertionPoint(op), op.location:
                    nodes = self._read(op)
            elif op.name == "cotan_linalg.call":
                for result, sizes in zip(op.results, cotan_linalg.call_parts(op)[1], strict=True):
                    self._define(result, sizes)
            elif op.name.startswith("cotan_linalg."):
                # To ask a result for its extents would keep the op alive, after its operands are planned away.
                with ir.InsertionPoint(op), op.location:
                    sizes = self.sizes(op.operands[len(op.operands) - 1])
                for result in op.results:
                    self._define(result, sizes[: result.type.rank])
            self.entries.append((op, nodes))
            self.nodes.update((write.result, node) for node in nodes for write in node.writes)

    def sizes(self, tensor: ir.Value) -> list[Extent]:
        """Extents that do not depend on any tensor that fusion may remove."""
        if tensor not in self._sizes:
            self._sizes[tensor] = shaped.extents(tensor)
            source = shaped.producer(tensor)
            if source and source.block != self.block and (uniform := self._uniform(source)):
                self.nodes[tensor] = uniform[0]
        return self._sizes[tensor]

    def simplified(self, read: Read) -> Read:
        """Along an axis of extent 1 every index is 0, however it is written."""
        axes = zip(read.at, self.sizes(read.tensor), strict=True)
        return Read(read.tensor, tuple(LinearIndex() if size == 1 else axis for axis, size in axes))

    def same_size(self, size: Extent, other: Extent) -> bool:
        if isinstance(size, int) or isinstance(other, int):
            return isinstance(size, int) and isinstance(other, int) and size == other
        return self._equal_sizes.find(size) == self._equal_sizes.find(other)

    def _resolve_dim(self, op: ir.Operation) -> bool:
        tensor, axis = op.operands[0], shaped.producer(op.operands[1])
        if not is_tensor(tensor) or axis is None or axis.name != "arith.constant":
            return False
        if not 0 <= (position := axis.attributes["value"].value) < tensor.type.rank:
            return False
        with ir.InsertionPoint(op), op.location:
            op.result.replace_all_uses_with(shaped.index(self.sizes(tensor)[position]))
        op.erase()
        return True

    def _define(self, result: ir.Value, sizes: Sequence[Extent]) -> list[Extent]:
        type = result.type
        self._sizes[result] = [
            size if type.is_dynamic_dim(axis) else type.shape[axis] for axis, size in enumerate(sizes)
        ]
        return self._sizes[result]

    def _pointwise(self, op: ir.Operation, sizes: Sequence[Extent]) -> dict:
        write = Write(op.result, _identity(len(sizes)))
        return {"op": op, "sizes": self._define(op.result, sizes), "writes": [write]}

    def _read(self, op: ir.Operation) -> list[FusionNode]:
        types = [value.type for value in (*op.operands, *op.results)]
        if not all(isinstance(type, ir.RankedTensorType) for type in types if isinstance(type, ir.ShapedType)):
            return []
        if not any(isinstance(type, ir.RankedTensorType) for type in types):
            return []
        for operand in filter(is_tensor, op.operands):
            self.sizes(operand)
        return _READERS.get(op.name, FusionGraph._structured)(self, op)

    def _uniform(self, op: ir.Operation) -> list[FusionNode]:
        if op.name == "tensor.empty":
            return [Uniform(**self._pointwise(op, shaped.mixed(op.result.type.shape, list(op.operands))), scalar=None)]
        if op.name == "linalg.fill" and op.operands[0].type == op.result.type.element_type:
            return [Uniform(**self._pointwise(op, self.sizes(op.operands[1])), scalar=op.operands[0])]
        if op.name == "arith.constant" and not isinstance(element := op.result.type.element_type, ir.ComplexType):
            elements = op.attributes["value"]
            if isinstance(elements, ir.DenseElementsAttr) and elements.is_splat:
                scalar = shaped.create("arith.constant", element, value=elements.get_splat_value())
                return [Uniform(**self._pointwise(op, op.result.type.shape), scalar=scalar)]
        return []

    def _fill(self, op: ir.Operation) -> list[FusionNode]:
        return self._uniform(op) or self._structured(op)

    def _view(self, op: ir.Operation, sizes: Sequence[Extent], at: Sequence[LinearIndex]) -> list[FusionNode]:
        return [FusedView(**self._pointwise(op, sizes), reads=[Read(op.operands[0], tuple(at))])]

    def _cast(self, op: ir.Operation) -> list[FusionNode]:
        return self._view(op, self.sizes(op.operands[0]), _identity(op.result.type.rank))

    def _extract_slice(self, op: ir.Operation) -> list[FusionNode]:
        box = Slice.of(op)
        kept = box.kept_axes(op.result.type)
        sizes = self._define(op.result, [box.sizes[axis] for axis in kept])
        at = []
        for axis, (offset, stride) in enumerate(zip(box.offsets, box.strides, strict=True)):
            if not isinstance(offset, int) or not isinstance(stride, int):
                return []
            at.append(follow(kept.index(axis), offset, stride) if axis in kept else LinearIndex(offset=offset))
        return self._view(op, sizes, at)

    def _expand_shape(self, op: ir.Operation) -> list[FusionNode]:
        given = shaped.mixed(list(op.attributes["static_output_shape"]), list(op.operands)[1:])
        sizes, at = self._define(op.result, given), []
        for group, whole in zip(op.attributes["reassociation"], self.sizes(op.operands[0]), strict=True):
            axes = [axis.value for axis in group if sizes[axis.value] != 1]
            inner = [size for axis in axes[1:] if isinstance(size := sizes[axis], int)]
            if len(inner) < len(axes) - 1:
                return []
            if len(axes) == 1 and not isinstance(sizes[axes[0]], int):
                sizes[axes[0]] = whole
            at.append(linear.combine((follow(axis), math.prod(inner[place:])) for place, axis in enumerate(axes)))
        return self._view(op, sizes, at)

    def _collapse_shape(self, op: ir.Operation) -> list[FusionNode]:
        source = self.sizes(op.operands[0])
        sizes, at = [], [LinearIndex()] * len(source)
        for number, group in enumerate(op.attributes["reassociation"]):
            axes = [axis.value for axis in group if source[axis.value] != 1]
            if len(axes) > 1:
                return []
            sizes.append(source[axes[0]] if axes else 1)
            for axis in axes:
                at[axis] = follow(number)
        return self._view(op, sizes, at)

    def _insert_slice(self, op: ir.Operation) -> list[FusionNode]:
        source, destination = op.operands[0], op.operands[1]
        box, common = Slice.of(op), self._pointwise(op, self.sizes(destination))
        bounds = {}
        for axis, (offset, size, stride, whole) in enumerate(
            zip(box.offsets, box.sizes, box.strides, common["sizes"], strict=True)
        ):
            if not isinstance(offset, int) or stride != 1:
                return []
            if not self.same_size(size, whole):
                if not isinstance(size, int) or not isinstance(whole, int):
                    return []
                bounds[axis] = (offset, offset + size)
        within = tuple(follow(axis, -bounds.get(axis, (0,))[0]) for axis in box.kept_axes(source.type))
        return [Patch(**common, reads=[Read(source, within), Read(destination, common["writes"][0].at)], bounds=bounds)]

    def _scatter(self, op: ir.Operation) -> list[FusionNode]:
        destination, updates, *indices = op.operands
        self._define(op.result, self.sizes(destination))
        reads = [Read(tensor, _identity(updates.type.rank)) for tensor in (updates, *indices)]
        writes = [Write(op.result, (), destination)]
        return [FusedScatter(op=op, sizes=self.sizes(updates), writes=writes, reads=reads, role=Role.ORDERED)]

    def _structured(self, op: ir.Operation) -> list[FusionNode]:
        nest = Structured(op)
        for result, output in zip(op.results, nest.outputs, strict=True):
            self._define(result, self.sizes(output.value))
        indices = [at for operand in nest.operands if (at := linear.from_map(operand.map)) is not None]
        if len(indices) < len(nest.operands):
            return []
        sizes = [self.sizes(value)[axis] for value, axis in nest.extent_sources]
        for operand in nest.operands:
            for axis, loop in enumerate(operand.loops):
                if loop is not None and not isinstance(sizes[loop], int):
                    self._equal_sizes.join(sizes[loop], self.sizes(operand.value)[axis])
        body = _Body(nest, indices, sizes)
        outputs = range(len(nest.outputs))
        if body.has_effects or any(body.accumulators_used([output]) - {output} for output in outputs):
            return [body.formula(list(outputs), Role.ORDERED)]
        return [body.formula([output], self._role(nest, output, sizes)) for output in outputs]

    @staticmethod
    def _role(nest: Structured, output: int, sizes: Sequence[Extent]) -> Role:
        if nest.is_covered(nest.outputs[output]):
            return Role.POINTWISE
        if (factors := nest.contracted()) and is_worth_blas(*factors, nest.outputs[0], sizes):
            return Role.CONTRACTION
        return Role.REDUCTION if nest.reduction(output) else Role.ORDERED


_READERS = {
    "arith.constant": FusionGraph._uniform,
    "tensor.empty": FusionGraph._uniform,
    "linalg.fill": FusionGraph._fill,
    "tensor.cast": FusionGraph._cast,
    "tensor.extract_slice": FusionGraph._extract_slice,
    "tensor.expand_shape": FusionGraph._expand_shape,
    "tensor.collapse_shape": FusionGraph._collapse_shape,
    "tensor.insert_slice": FusionGraph._insert_slice,
    "cotan_linalg.scatter": FusionGraph._scatter,
}


class _Body:
    """The body of a structured op, from which the part that any of its results need can be cut."""

    def __init__(self, nest: Structured, indices: list[Index], sizes: list[Extent]) -> None:
        self.nest, self.indices, self.sizes = nest, indices, sizes
        self.has_effects = not all(map(is_pure, nest.ops))
        self.templates = [self._template(op) for op in nest.ops]

    @staticmethod
    def _template(op: ir.Operation) -> Template:
        if len(op.regions) or not is_pure(op):
            return Template(op, [*op.operands, *captured_values(op)], op)
        attributes = op.attributes
        key = (op.name, *(attributes[name] for name in attributes), *(result.type for result in op.results))
        return Template(op, list(op.operands), key)

    def _cut(self, outputs: list[int]) -> tuple[list[Template], set[ir.Value]]:
        needed, kept = {self.nest.yielded[output] for output in outputs}, []
        for template in reversed(self.templates):
            if self.has_effects or not needed.isdisjoint(template.op.results):
                kept.append(template)
                needed.update(template.uses)
        return kept[::-1], needed

    def accumulators_used(self, outputs: list[int]) -> set[int]:
        needed = self._cut(outputs)[1]
        return {output for output, argument in enumerate(self.nest.output_arguments) if argument in needed}

    def formula(self, outputs: list[int], role: Role) -> FusedFormula:
        nest, first_output = self.nest, len(self.nest.inputs)
        templates, needed = self._cut(outputs)
        loops, sizes = _identity(nest.loop_count), self.sizes
        writes = [Write(nest.op.results[k], self.indices[first_output + k], nest.outputs[k].value) for k in outputs]
        accumulators = {nest.output_arguments[output]: nest.op.results[output] for output in outputs}
        if role is Role.POINTWISE:
            followed = nest.outputs[outputs[0]].loops
            loops = tuple(
                follow(followed.index(loop)) if loop in followed else LinearIndex() for loop in range(len(sizes))
            )
            sizes = [1 if loop is None else sizes[loop] for loop in followed]
            writes, accumulators = [Write(writes[0].result, _identity(len(sizes)))], {}
        elements = {
            argument: Read(operand.value, linear.compose(at, loops))
            for argument, operand, at in zip(nest.arguments, nest.operands, self.indices, strict=True)
            if argument in needed and argument not in accumulators
        }
        positions = {t.op.result: loops[t.op.attributes["dim"].value] for t in templates if t.op.name == "linalg.index"}
        templates = [template for template in templates if template.op.name != "linalg.index"]
        return FusedFormula(
            op=nest.op,
            sizes=sizes,
            writes=writes,
            reads=[read for read in elements.values() if is_tensor(read.tensor)],
            role=role,
            cost=sum(cost(template.op) for template in templates),
            gathered=list(filter(is_tensor, needed)),
            has_effects=self.has_effects,
            is_reproducible=all(is_reproducible(template.op) for template in templates),
            is_speculatable=all(is_speculatable(template.op) for template in templates),
            tests_equality=any(tests_equality(template.op) for template in templates),
            templates=templates,
            yielded=[nest.yielded[output] for output in outputs],
            elements=elements,
            accumulators=accumulators,
            positions=positions,
        )
