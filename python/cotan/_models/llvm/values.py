"""Casts, aggregates, vectors and pointer offsets."""

from collections.abc import Sequence
from math import gcd

from mlir import ir

from cotan._models.calculations import Calculating
from cotan._models.integers import address_difference, known_bounds, known_factor
from cotan.rules import (
    Calculation,
    Cost,
    Flow,
    Forward,
    Linear,
    Memory,
    NoRule,
    Piece,
    Rearrangement,
    Reverse,
    View,
    build,
    decomposition,
    layout,
    library,
    model,
)

_DYNAMIC = -(2**31)
_NO_UNSIGNED_WRAP = 4


@model("llvm.bitcast", "arith.bitcast", "llvm.ptrtoint", "llvm.inttoptr", "llvm.addrspacecast", "llvm.freeze")
class Cast(Calculating, Rearrangement):
    def pieces(self, op: ir.OpView) -> Sequence[Piece]:
        source, result = op.operands[0], op.results[0]
        return [Piece(0, source, 0, min(layout.stored_size(source.type), layout.stored_size(result.type)))]


@decomposition(
    "llvm.intr.ssa.copy",
    "llvm.intr.launder.invariant.group",
    "llvm.intr.strip.invariant.group",
    "llvm.intr.expect",
    "llvm.intr.expect.with.probability",
    "llvm.intr.annotation",
    "llvm.intr.ptr.annotation",
    library("llvm.arithmetic.fence"),
    library("llvm.canonicalize"),
)
def drop_hint(op: ir.OpView) -> Sequence[ir.Value]:
    return [op.operands[0]]


@decomposition(library("llvm.fake.use"))
def drop_use(op: ir.OpView) -> Sequence[ir.Value]:
    return []


@decomposition("llvm.intr.ptrmask")
def mask_as_offset(op: ir.OpView) -> Sequence[ir.Value]:
    address, mask = op.operands
    number = build.value("llvm.ptrtoint", [address], mask.type)
    return [build.byte_offset(address, build.value("arith.subi", [build.integer_op("andi", number, mask), number]))]


def _member(aggregate: ir.Type, op: ir.OpView) -> tuple[int, int]:
    """The offset and size of the member at an op's position."""
    offset = 0
    for index in ir.DenseI64ArrayAttr(op.attributes["position"]):
        within, aggregate = layout.member_at(aggregate, index)
        offset += within
    return offset, layout.stored_size(aggregate)


def _replacing(whole: ir.Value, offset: int, member: ir.Value) -> list[Piece]:
    end = offset + layout.stored_size(member.type)
    pieces = [Piece(0, whole, 0, offset), Piece(offset, member, 0, end - offset)]
    return [each for each in (*pieces, Piece(end, whole, end, layout.stored_size(whole.type) - end)) if each.size > 0]


@model("llvm.extractvalue")
class ExtractValue(Calculating, Rearrangement):
    def pieces(self, op: ir.OpView) -> Sequence[Piece]:
        return [Piece(0, op.operands[0], *_member(op.operands[0].type, op))]


@model("llvm.insertvalue")
class InsertValue(Rearrangement):
    def pieces(self, op: ir.OpView) -> Sequence[Piece]:
        return _replacing(op.operands[0], _member(op.operands[0].type, op)[0], op.operands[1])


class ElementMove(Rearrangement):
    """An op that moves elements of vectors. Floats move as a whole vector of tangents; integers may carry anything."""

    def _has_floats(self, op: ir.OpView) -> bool:
        return layout.is_float(build.element_type(op.results[0].type))

    def float_adjoint(self, op: ir.OpView, ctx: Reverse, adjoint: ir.Value) -> None:
        raise NotImplementedError

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        if self._has_floats(op):
            # An element that is left out may be infinite, as when one lane of a quotient is wanted.
            floats = [operand for operand in op.operands if layout.is_float(build.element_type(operand.type))]
            flow.depends(op.results[0], *floats, conditional=True)
        elif self._is_static(op):
            super().activity(op, flow)
        else:
            flow.scrambles(op.results[0], *op.operands)

    @staticmethod
    def _is_static(op: ir.OpView) -> bool:
        return "mask" in op.attributes or build.constant_value(list(op.operands)[-1]) is not None

    def _require_static(self, op: ir.OpView) -> None:
        if not self._is_static(op):
            raise NoRule("it picks at run time among integers that carry floats", "keep the floats in a float vector")

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        if self._has_floats(op):
            Linear().tangent(op, ctx)
        else:
            self._require_static(op)
            super().tangent(op, ctx)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if not self._has_floats(op):
            self._require_static(op)
            super().adjoint(op, ctx)
        elif (adjoint := ctx.adjoint(op.results[0])) is not None:
            self.float_adjoint(op, ctx, adjoint)


def _element_offset(op: ir.OpView) -> int:
    return (build.constant_value(list(op.operands)[-1]) or 0) * layout.size_of(build.element_type(op.operands[0].type))


@model("llvm.extractelement")
class ExtractElement(ElementMove):
    def pieces(self, op: ir.OpView) -> Sequence[Piece]:
        return [Piece(0, op.operands[0], _element_offset(op), layout.size_of(op.results[0].type))]

    def float_adjoint(self, op: ir.OpView, ctx: Reverse, adjoint: ir.Value) -> None:
        vector, position = op.operands
        ctx.accumulate(vector, build.value("llvm.insertelement", [ctx.zero(vector), adjoint, ctx.primal(position)]))


@model("llvm.insertelement")
class InsertElement(ElementMove):
    def pieces(self, op: ir.OpView) -> Sequence[Piece]:
        return _replacing(op.operands[0], _element_offset(op), op.operands[1])

    def float_adjoint(self, op: ir.OpView, ctx: Reverse, adjoint: ir.Value) -> None:
        vector, element, position = op.operands
        ctx.accumulate(element, build.value("llvm.extractelement", [adjoint, ctx.primal(position)], element.type))
        ctx.accumulate(vector, build.value("llvm.insertelement", [adjoint, ctx.zero(element), ctx.primal(position)]))


@model("llvm.shufflevector")
class Shuffle(ElementMove):
    @staticmethod
    def _picks(op: ir.OpView) -> list[tuple[int, int, int]]:
        """For each defined element of the result: its position, its operand, and its position there."""
        length = ir.VectorType(op.operands[0].type).shape[0]
        return [
            (to, pick // length, pick % length)
            for to, pick in enumerate(ir.DenseI32ArrayAttr(op.attributes["mask"]))
            if pick >= 0
        ]

    def pieces(self, op: ir.OpView) -> Sequence[Piece]:
        size = layout.size_of(build.element_type(op.results[0].type))
        return [Piece(to * size, op.operands[side], at * size, size) for to, side, at in self._picks(op)]

    def float_adjoint(self, op: ir.OpView, ctx: Reverse, adjoint: ir.Value) -> None:
        """One shuffle back for each time that some element was repeated."""
        zero_at = ir.VectorType(adjoint.type).shape[0]
        for side, operand in enumerate(op.operands):
            masks: list[list[int]] = []
            for to, _, at in (pick for pick in self._picks(op) if pick[1] == side and ctx.is_active(operand)):
                if all(mask[at] != zero_at for mask in masks):
                    masks.append([zero_at] * ir.VectorType(operand.type).shape[0])
                next(mask for mask in masks if mask[at] == zero_at)[at] = to
            for mask in masks:
                sources = [adjoint, build.constant(adjoint.type, 0)]
                back = build.value("llvm.shufflevector", sources, operand.type, mask=ir.DenseI32ArrayAttr.get(mask))
                ctx.accumulate(operand, back)


@decomposition(*(f"llvm.intr.vector.reduce.f{name}" for name in ("add", "mul", "max", "min", "maximum", "minimum")))
def reduce_in_order(op: ir.OpView) -> Sequence[ir.Value]:
    name = op.operation.name.rpartition(".f")[2]
    *terms, vector = op.operands
    for index in range(ir.VectorType(vector.type).shape[0]):
        terms.append(
            build.value("llvm.extractelement", [vector, build.constant(build.i64(), index)], op.results[0].type)
        )
    total = terms[0]
    for term in terms[1:]:
        total = build.value(f"arith.{name}numf" if name in ("max", "min") else f"arith.{name}f", [total, term])
    return [total]


@model("llvm.getelementptr")
class ElementAddress(View):
    cost = Cost.INTEGER

    def calculation(self, op: ir.OpView) -> Calculation:
        attributes, dynamic = op.attributes, iter(list(op.operands))
        operands, scales, offset = [next(dynamic)], [], 0
        type, indices = attributes["elem_type"].value, attributes["rawConstantIndices"]
        # Iterating over an attribute ends in a C++ exception, which is slow.
        for depth in range(len(indices)):
            raw = indices[depth]
            index = next(dynamic) if raw == _DYNAMIC else None
            constant = raw if index is None else build.constant_value(index)
            if depth:
                within, type = layout.member_at(type, constant or 0)
            else:
                within = (constant or 0) * layout.size_of(type)
            offset += within
            if constant is None:
                operands.append(index)
                scales.append(layout.size_of(type))
        return Calculation("offset", tuple(operands), tuple(scales), offset)

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.integer(*list(op.operands)[1:])
        _, (base, *indices), scales, offset = self.calculation(op)
        stride, distance = 0, None
        low: float = 0
        high: float = 0
        for index, scale in zip(indices, scales, strict=True):
            if scale == 1 and distance is None and (distance := address_difference(index)):
                continue
            stride = gcd(stride, scale * _step_factor(index, scale))
            least, greatest = known_bounds(index)
            if _has_flag(op, _NO_UNSIGNED_WRAP):
                least = max(least, 0)
            if scale:
                low, high = low + least * scale, high + greatest * scale
        if "cotan.tape_slice" in op.attributes:
            offset = stride = 0
        flow.offsets(op.results[0], base, offset, stride, distance, (_bound(low), _bound(high)))

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        type = ir.TypeAttr(op.attributes["elem_type"]).value
        if layout.is_aggregate(type) or layout.is_float(type):
            is_single = len(op.attributes["rawConstantIndices"]) == 1
            base = op.operands[0]
            # LLVM may add the offset of a member first, and then step by the struct from the middle of one.
            is_offset = isinstance(base, ir.OpResult) and base.owner.operation.name == op.operation.name
            if is_single and is_offset and layout.is_aggregate(type):
                return
            memory.holds(op.results[0] if is_single else op.operands[0], type)

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        if isinstance(op.results[0].type, ir.VectorType):
            raise NoRule("it makes a scalable vector of addresses", "compile without vectorizing")
        super().shadow(op, ctx)


def _has_flag(op: ir.OpView, flag: int) -> bool:
    return bool(ir.IntegerAttr(op.attributes["noWrapFlags"]).value & flag) if "noWrapFlags" in op.attributes else False


def _bound(offset: float) -> int | None:
    return int(offset) if abs(offset) < 1 << 31 else None


def _step_factor(index: ir.Value, element_size: int) -> int:
    """Only an offset in bytes tells the element size. A scaled index into a typed array is still into that array."""
    return known_factor(index) if element_size == 1 else 1
