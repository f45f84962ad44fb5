"""Lowers structured ops on memrefs to calls of BLAS and of loop nests."""

import functools

from mlir import ir

from cotan._ir.editing import replace_op
from cotan._ir.walk import FUNCTIONS
from cotan._lowering.cpu.elementary import expand_elementary
from cotan._lowering.tensor import blas, linear
from cotan._lowering.tensor.cells import advance, load, store
from cotan._lowering.tensor.nests import Nest, NestAccess
from cotan._lowering.tensor.scalars import DISJOINT, SCATTER, SERIAL, cost, is_pure_alone
from cotan._lowering.tensor.symbols import LibrarySymbols
from cotan._lowering.tensor.tiles import TiledProduct
from cotan.dialects import shaped
from cotan.dialects.structured import (
    EXTREMA,
    Operand,
    Structured,
    clone_op,
    generic,
    is_structured,
    nested_ops,
    projection,
)

# Ops that may stand between the zeroing of a buffer and the contraction into it.
_HARMLESS = ("arith.", "memref.subview", "memref.dim", "memref.view", "memref.alloc", "memref.dealloc")
_LOADING = frozenset({"memref.load", "llvm.load", "llvm.getelementptr"})
# The arith ops are later expanded into selects, in which LLVM no longer sees a reduction that it can vectorize.
_INTRINSICS = {name: f"llvm.intr.{name.removeprefix('arith.')[:-1]}" for name in EXTREMA}


def lower_structured(function: ir.Operation, symbols: LibrarySymbols) -> bool:
    """Returns whether every structured op was lowered. Those with unusual maps or layouts are left."""
    is_complete = True
    for block in _blocks_with_nests(function):
        fill: ir.Operation | None = None
        fills = []
        for op in [op.operation for op in block]:
            if not is_structured(op):
                fill = fill if op.name.startswith(_HARMLESS) else None
            elif not _is_supported(nest := Structured(op)):
                fill, is_complete = None, False
            elif op.name == "linalg.fill" and shaped.is_zero(op.operands[0]):
                fill = op
                fills.append(op)
            else:
                if _lower(nest, symbols, fill):
                    fills.pop().erase()
                fill = None
        for op in fills:
            _lower(Structured(op), symbols, None)
    return is_complete


def _blocks_with_nests(function: ir.Operation) -> list[ir.Block]:
    """None of them is within a nest, where it would not outlive the nest's lowering."""
    blocks: dict[ir.Block, None] = {}

    def visit(op: ir.Operation) -> ir.WalkResult:
        if not is_structured(op):
            return ir.WalkResult.ADVANCE
        blocks[op.block] = None
        return ir.WalkResult.SKIP

    function.walk(visit, ir.WalkOrder.PRE_ORDER)
    return list(blocks)


def _is_plain(type: ir.Type) -> bool:
    if not isinstance(type, ir.MemRefType):
        return not isinstance(type, ir.ShapedType)
    is_strided = isinstance(type.layout, ir.StridedLayoutAttr) or type.affine_map == ir.AffineMap.get_identity(
        type.rank
    )
    element = type.element_type
    is_number = isinstance(element, ir.FloatType | ir.ComplexType | ir.IndexType)
    is_signless = isinstance(element, ir.IntegerType) and element.is_signless
    return is_strided and (is_number or is_signless) and type.memory_space is None


def _is_supported(nest: Structured) -> bool:
    return all(_is_plain(value.type) and linear.from_map(map) is not None for value, map in nest.operands)


def _with_raw_accesses(nest: Structured) -> Structured:
    """A body that indexes a buffer by itself is given its address, which can be handed to another thread."""
    layouts: dict[ir.Value, tuple[ir.Value, NestAccess]] = {}
    is_scatter = SCATTER in nest.op.attributes
    for op in nested_ops(nest.op):
        if op.name != "memref.load" and not (is_scatter and op.name == "memref.store"):
            continue
        buffer, *indices = list(op.operands)[op.name == "memref.store" :]
        if not _is_plain(buffer.type) or buffer not in nest.captured:
            continue
        if buffer not in layouts:
            access = NestAccess.of(buffer, tuple(map(linear.follow, range(len(indices)))), len(indices))
            layouts[buffer] = access.pointer(), access
        pointer, access = layouts[buffer]
        with ir.InsertionPoint(op), op.location:
            cells = functools.reduce(shaped.plus, map(shaped.times, access.strides, indices), 0)
            if op.name == "memref.store":
                store(op.operands[0], advance(pointer, access.element, cells))
                op.erase()
            else:
                replace_op(op, [load(advance(pointer, access.element, cells), access.element)])
    return Structured(nest.op) if layouts else nest


def _access(nest: Structured, operand: Operand, is_written: bool = False) -> NestAccess:
    return NestAccess.of(operand.value, linear.from_map(operand.map) or (), nest.loop_count, is_written)


def _independent(nest: Structured) -> set[int]:
    owner = nest.op
    while owner.name not in FUNCTIONS:
        owner = owner.parent
    if SERIAL in owner.attributes:
        return set()
    return {loop for loop in range(nest.loop_count) if all(loop in output.loops for output in nest.outputs)}


def _lower(nest: Structured, symbols: LibrarySymbols, fill: ir.Operation | None) -> bool:
    """Replaces an op. Returns whether it did the work of `fill` too, which zeroes a buffer just before it."""
    with ir.InsertionPoint(nest.op), nest.op.location:
        sizes, factors = nest.extents(), nest.contracted()
        product = None
        if factors and blas.is_worth_blas(*factors, nest.outputs[0], sizes):
            output = nest.outputs[0]
            accesses = [*(_access(nest, factor) for factor in factors), _access(nest, output, is_written=True)]
            followed = [loop for loop, size in zip(output.loops, output.value.type.shape, strict=True) if size != 1]
            is_dense = None not in followed and len(set(followed)) == len(followed)
            is_zero = is_dense and fill is not None and fill.operands[1] == output.value
            loops = Nest(list(sizes), accesses, independent=_independent(nest))
            loops.merge_loops()
            product = TiledProduct.of(loops, is_zero) or blas.LoweredProduct.of(loops, is_dense, is_zero)
        if product:
            product.run(symbols)
        else:
            _lower_to_loops(_with_raw_accesses(nest), sizes, symbols)
    nest.op.erase()
    return product is not None and product.overwrites


def _lower_to_loops(nest: Structured, sizes: list[shaped.Extent], symbols: LibrarySymbols) -> None:
    def is_used(argument: ir.Value) -> bool:
        return any(True for _ in argument.uses)

    inputs = [
        (argument, operand)
        for argument, operand in zip(nest.input_arguments, nest.inputs, strict=True)
        if is_used(argument)
    ]
    scalars = {argument: value for argument, (value, _) in inputs if not isinstance(value.type, ir.MemRefType)}
    loaded = [argument for argument, _ in inputs if argument not in scalars] + nest.output_arguments
    accesses = [_access(nest, operand) for argument, operand in inputs if argument not in scalars]
    accesses += [_access(nest, output, is_written=True) for output in nest.outputs]
    reductions = [nest.reduction(position) for position in range(len(nest.outputs))]
    combiners = {reduction.combiner.result for reduction in reductions if reduction}
    ordered: set[int] = set()
    for output, reduction in zip(nest.outputs, reductions, strict=True):
        if reduction is None:
            ordered |= set(range(nest.loop_count)) - set(output.loops)
        elif nest.is_revisited(output) and "fastmath" in reduction.combiner.attributes:
            reduction.combiner.attributes["fastmath"] = ir.Attribute.parse("#arith.fastmath<reassoc,nsz,contract>")
    if nest.contracted() and "fastmath" in nest.ops[0].attributes and nest.is_revisited(nest.outputs[0]):
        # As in BLAS, a term need not be rounded before it is added.
        nest.ops[0].attributes["fastmath"] = ir.Attribute.parse("#arith.fastmath<contract>")
    is_disjoint = DISJOINT in nest.op.attributes
    inner_ops = list(nested_ops(nest.op))
    if not all(is_pure_alone(op) or op.name in _LOADING for op in inner_ops):
        ordered = set(range(nest.loop_count))
    indexed = {op.attributes["dim"].value for op in inner_ops if op.name == "linalg.index"}

    def body(indices: dict[int, ir.Value], pointers: list[ir.Value], values: dict[ir.Value, ir.Value]) -> None:
        values |= {argument: values[scalar] for argument, scalar in scalars.items()}
        for argument, pointer in zip(loaded, pointers, strict=True):
            if is_used(argument):
                values[argument] = load(pointer, argument.type)
        for op in nest.ops:
            if op.name == "linalg.index":
                values[op.result] = indices[op.attributes["dim"].value]
            elif op.name in _INTRINSICS and op.result in combiners and str(op.result.type) in ("f32", "f64"):
                flags = ir.Attribute.parse("#llvm.fastmath<nsz>")
                operands = [values[operand] for operand in op.operands]
                values[op.result] = shaped.create(_INTRINSICS[op.name], op.result.type, *operands, fastmathFlags=flags)
            elif is_disjoint and (expanded := expand_elementary(op, values)) is not None:
                values[op.result] = expanded
            elif len((copy := clone_op(op, values)).regions):
                for inner in nested_ops(copy):
                    if inner.name == "linalg.index":
                        inner.result.replace_all_uses_with(indices[inner.attributes["dim"].value])
                        inner.erase()
        for value, pointer in zip(nest.yielded, pointers[len(pointers) - len(nest.yielded) :], strict=True):
            store(values[value], pointer)

    loops = Nest(
        sizes,
        accesses,
        indexed,
        ordered,
        _independent(nest) - ordered if is_disjoint else set(),
        sum(map(cost, nest.ops)),
        is_disjoint and any(op.name in ("math.exp", "math.tanh") for op in nest.ops),
    )
    loops.merge_loops()
    loops.run(symbols, body, [*scalars.values(), *nest.captured], is_disjoint)


def copies_to_structured(function: ir.Operation) -> None:
    """Gives strided copies the loop order, tiling and vectorization of any other nest."""
    for op in nested_ops(function):
        types = [value.type for value in op.operands] if op.name == "memref.copy" else []
        is_ranked = all(isinstance(type, ir.MemRefType) for type in types)
        if is_ranked and any(isinstance(type.layout, ir.StridedLayoutAttr) for type in types):
            with ir.InsertionPoint(op), op.location:
                source, target = (Operand(value, projection(types[0].rank)) for value in op.operands)
                generic([source], [target], lambda element, _: [element])
            op.erase()
