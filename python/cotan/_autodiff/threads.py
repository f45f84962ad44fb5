"""What a derivative needs where it runs on several threads."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from mlir import ir

from cotan._analysis.function_info import Extent
from cotan._autodiff.state import Frame
from cotan._autodiff.sweeps.base import BaseSweep
from cotan._ir.walk import with_nested
from cotan.rules import Concurrent, Reverse, build, model_of


@contextmanager
def deferrable_sums() -> Iterator[None]:
    """Marks the atomic sums that its body appends as ones that a thread may gather before it makes them."""
    block = ir.InsertionPoint.current.block
    first = len(block.operations)
    yield
    for op in (inner for new in list(block)[first:] for inner in with_nested(new)):
        if model_of(op).ordering(op):
            op.attributes["cotan.deferrable"] = ir.UnitAttr.get()


def settle_cell(store: ir.OpView, ctx: Reverse) -> None:
    _, address, *indices = store.operands
    for _ in ctx.lanes():
        operands = [ctx.shadow(address), *map(ctx.primal, indices)]
        build.op("cotan.settle", operands, operandSegmentSizes=ir.DenseI32ArrayAttr.get([1, len(indices)]))


def extents_overlap(pairs: Collection[tuple[Extent, Extent]], ctx: BaseSweep) -> ir.Value:
    """Builds the test of whether the shadows of any pair overlap."""

    def ends(extent: Extent) -> list[ir.Value]:
        base = ctx.shadow(ctx.summary.values[extent.base])
        offsets = (ctx.summary.affine.build(each, ctx.primal) for each in extent[1:])
        return [build.byte_offset(base, each) for each in offsets]

    found = build.constant(build.i1(), 0)
    for _ in ctx.lanes():
        for pair in sorted(pairs, key=lambda pair: [(each.base, sorted(each.start.terms)) for each in pair]):
            (start, end), (other_start, other_end) = map(ends, pair)
            meet = [build.compare("ult", start, other_end), build.compare("ult", other_start, end)]
            found = build.integer_op("ori", found, build.integer_op("andi", *meet))
    return found


def _is_within(op: ir.Operation, home: ir.Block) -> bool:
    """Whether there is a region between an op and the block that makes the tape, or the op's function."""
    return op.parent is not None and op.block != home


def separate_tapes(frame: Frame) -> None:
    """Gives each thread a tape of its own. Which regions need one is known only after planning."""
    if frame.tape is None or not any(isinstance(model, Concurrent) for model in frame.info.summary.models):
        return
    own: dict[ir.Block, ir.Value] = {}
    maker = frame.tape.owner
    home = maker if isinstance(maker, ir.Block) else maker.operation.block
    for user, position in [(use.owner.operation, use.operand_number) for use in frame.tape.uses]:
        inner = user
        while _is_within(inner, home) and not isinstance(frame.job.models.of(inner.parent.opview), Concurrent):
            inner = inner.parent
        if not _is_within(inner, home):
            continue
        if inner.block not in own:
            with ir.InsertionPoint.at_block_begin(inner.block), inner.parent.location:
                own[inner.block] = build.value("cotan.tape_of_thread", [frame.tape])
        user.operands[position] = own[inner.block]
