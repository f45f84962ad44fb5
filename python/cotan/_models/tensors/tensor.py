"""The tensor dialect. Its ops only move elements, so each is linear, and its adjoint moves them back."""

import itertools

from mlir import ir
from mlir.dialects import tensor

from cotan._models.tensors.values import has_derivative, link, volume, zeros_like
from cotan.dialects import shaped
from cotan.dialects.decompositions import DECOMPOSITIONS
from cotan.dialects.shaped import Extent, Slice
from cotan.rules import Cost, Flow, Linear, Reverse, build, decomposition, inactive, model

inactive("tensor.empty", "tensor.dim", "tensor.rank", cost=Cost.INTEGER)
for name, decompose in DECOMPOSITIONS.items():
    decomposition(name)(decompose)


class Movement(Linear):
    """A linear op with one result. A subclass gives `transpose`, which hands the result's adjoint to the operands."""

    cost = Cost.INTEGER

    def overwritten(self, op: ir.OpView) -> ir.Value | None:
        """The operand of which some elements are lost. Their adjoints are 0, even against an infinite partial."""
        return None

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        lost = self.overwritten(op)
        link(flow, op.results[0], *(value for value in op.operands if lost is None or value != lost))
        if lost is not None and has_derivative(lost):
            flow.depends(op.results[0], lost, conditional=True)
        flow.integer(
            *(value for value in op.operands if not (has_derivative(value) or isinstance(value.type, ir.ShapedType)))
        )

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if (adjoint := ctx.adjoint(op.results[0])) is not None:
            self.transpose(op, adjoint, ctx)

    def transpose(self, op: ir.OpView, adjoint: ir.Value, ctx: Reverse) -> None:
        raise NotImplementedError


class Copying(Movement):
    """A movement that makes a whole new tensor, rather than a view or an element."""

    def cost_of(self, op: ir.OpView) -> int | None:
        return None


def _box(op: ir.OpView, ctx: Reverse) -> Slice:
    box = Slice.of(op.operation)
    fields = (box.offsets, box.sizes, box.strides)
    return Slice(*([size if isinstance(size, int) else ctx.primal(size) for size in sizes] for sizes in fields))


class Selection(Movement):
    """A movement that takes part of a tensor."""

    def cost_of(self, op: ir.OpView) -> int | None:
        """To the planner of a branch, outer values are free. A loop around it would tape the whole for a part."""
        part = op.results[0].type
        is_small = not isinstance(part, ir.RankedTensorType) or 4 * volume(part) < volume(op.operands[0].type)
        return None if is_small and op.operation.parent.name == "scf.if" else self.cost


@model("tensor.extract")
class Extract(Selection):
    cost = Cost.LOAD

    def transpose(self, op: ir.OpView, adjoint: ir.Value, ctx: Reverse) -> None:
        source, *indices = op.operands
        ctx.accumulate(source, tensor.insert(adjoint, ctx.zero(source), list(map(ctx.primal, indices))))


@model("tensor.insert")
class Insert(Copying):
    def overwritten(self, op: ir.OpView) -> ir.Value:
        return op.operands[1]

    def transpose(self, op: ir.OpView, adjoint: ir.Value, ctx: Reverse) -> None:
        scalar, destination, *indices = op.operands
        at = list(map(ctx.primal, indices))
        ctx.accumulate(scalar, tensor.extract(adjoint, at))
        if ctx.is_active(destination):
            ctx.accumulate(destination, tensor.insert(build.constant(scalar.type, 0), adjoint, at))


@model("tensor.extract_slice")
class ExtractSlice(Selection):
    def transpose(self, op: ir.OpView, adjoint: ir.Value, ctx: Reverse) -> None:
        ctx.accumulate(op.operands[0], _box(op, ctx).insert(adjoint, ctx.zero(op.operands[0])))


@model("tensor.insert_slice")
class InsertSlice(Insert):
    def transpose(self, op: ir.OpView, adjoint: ir.Value, ctx: Reverse) -> None:
        source, destination, box = op.operands[0], op.operands[1], _box(op, ctx)
        part = box.extract(adjoint, source.type)
        ctx.accumulate(source, part)
        if ctx.is_active(destination):
            ctx.accumulate(destination, box.insert(zeros_like(part), adjoint))


@model("tensor.concat")
class Concatenate(Copying):
    def transpose(self, op: ir.OpView, adjoint: ir.Value, ctx: Reverse) -> None:
        offsets: list[Extent] = [0] * adjoint.type.rank
        axis = op.attributes["dim"].value
        for piece in op.operands:
            sizes = shaped.extents(ctx.primal(piece))
            if ctx.is_active(piece):
                ctx.accumulate(piece, Slice.box(offsets, sizes).extract(adjoint))
            offsets[axis] = shaped.plus(offsets[axis], sizes[axis])


@model("tensor.from_elements")
class FromElements(Movement):
    cost = Cost.ARITHMETIC

    def transpose(self, op: ir.OpView, adjoint: ir.Value, ctx: Reverse) -> None:
        for element, at in zip(op.operands, itertools.product(*map(range, adjoint.type.shape)), strict=True):
            if ctx.is_active(element):
                ctx.accumulate(element, tensor.extract(adjoint, list(map(shaped.index, at))))


@model("tensor.cast")
class TensorCast(Movement):
    def transpose(self, op: ir.OpView, adjoint: ir.Value, ctx: Reverse) -> None:
        ctx.accumulate(op.operands[0], shaped.cast(adjoint, op.operands[0].type))


@model("tensor.expand_shape")
class Expand(Movement):
    def transpose(self, op: ir.OpView, adjoint: ir.Value, ctx: Reverse) -> None:
        source, groups = op.operands[0], op.attributes["reassociation"]
        ctx.accumulate(source, shaped.create("tensor.collapse_shape", source.type, adjoint, reassociation=groups))


@model("tensor.collapse_shape")
class Collapse(Movement):
    def transpose(self, op: ir.OpView, adjoint: ir.Value, ctx: Reverse) -> None:
        source, groups = op.operands[0], op.attributes["reassociation"]
        static, dynamic = shaped.split_mixed(shaped.extents(ctx.primal(source)))
        ctx.accumulate(source, tensor.expand_shape(source.type, adjoint, groups, dynamic, static))
