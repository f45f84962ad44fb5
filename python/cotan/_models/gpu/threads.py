"""What threads do together: ids, barriers and reductions."""

from collections.abc import Sequence

from mlir import ir

from cotan.dialects import collectives, kernels, shaped
from cotan.dialects.divergence import STRANDS_THREADS
from cotan.rules import (
    Callee,
    Cost,
    Forward,
    Inactive,
    Model,
    NoRule,
    Reverse,
    Synchronization,
    build,
    decomposition,
    inactive,
    library,
    model,
    register,
)

_SPECIAL_REGISTERS = [f"{name}.{axis}" for name in ("tid", "ntid", "ctaid", "nctaid") for axis in kernels.AXES]


class Position(Inactive):
    is_per_thread = True


register(
    Position(Cost.FREE),
    *(f"gpu.{name}" for name in ("thread_id", "block_id", "block_dim", "grid_dim")),
    *(f"nvvm.read.ptx.sreg.{name}" for name in (*_SPECIAL_REGISTERS, "warpsize")),
)
# These have no cost, so that they are stored, and never moved out of their kernel.
inactive(
    *(f"gpu.{name}" for name in ("lane_id", "global_id", "subgroup_id", "subgroup_size", "num_subgroups")),
    *("nvvm.read.ptx.sreg.laneid", "nvvm.read.ptx.sreg.warpid", library("llvm.nvvm.read.ptx.sreg.*")),
    *("nvvm.vote.sync", library("llvm.nvvm.vote.*"), library("llvm.nvvm.match.*"), library("llvm.nvvm.activemask")),
    repeatable=True,
)
inactive("gpu.printf")


def _intrinsics(names: str) -> list[Callee]:
    return [library(f"llvm.nvvm.{name}") for name in names.split()]


def expect_no_stranded_threads(op: ir.OpView) -> None:
    if STRANDS_THREADS in op.attributes:
        cause = "some threads may return before it, and it or another after it is for only a part of the threads"
        raise NoRule(cause, "follow it with a barrier that all threads of the block come to")


@model(
    *("gpu.barrier", "nvvm.barrier", "nvvm.barrier0", "nvvm.bar.warp.sync"),
    *_intrinsics("barrier0 barrier0.* barrier.cta.sync.* barrier.cta.red.* bar.warp.sync"),
)
class Barrier(Synchronization):
    """What one thread wrote for another before it, the other's adjoint hands back before its mirror image."""

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        expect_no_stranded_threads(op)
        ctx.clone(op)


@model(
    *("nvvm.barrier.arrive", "nvvm.cluster.wait", "nvvm.memory.barrier", "nvvm.mbarrier.init", "nvvm.exit"),
    *_intrinsics("barrier.* membar.* mbarrier.* fence.* cp.* exit"),
)
class OtherOrdering(Synchronization):
    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        raise NoRule("it orders or ends threads in a way that has no mirror image", "use a barrier, or two kernels")


@decomposition("gpu.all_reduce", "gpu.subgroup_reduce")
def reduce_by_shuffles(op: ir.OpView) -> Sequence[ir.Value] | None:
    """Sums and extrema have rules of their own."""
    if any(f" {kind}" in str(op.attributes.get("op")) for kind in ("add", "min", "max")):
        return None
    value, combine = op.operands[0], collectives.combiner_of(op.operation)
    if op.operation.name == "gpu.all_reduce":
        return [collectives.block_reduction(value, combine)]
    return [collectives.warp_reduction(value, combine, *collectives.cluster_of(op.operation))]


@model("gpu.all_reduce", "gpu.subgroup_reduce")
class Reduce(Model):
    """An extremum passes its derivative in equal parts to the threads that attain it."""

    @staticmethod
    def _sum(op: ir.OpView, ctx: Forward | Reverse, value: ir.Value) -> ir.Value:
        copy = ctx.clone(op, {0: value})
        copy.attributes["op"] = ir.Attribute.parse("#gpu<all_reduce_op add>")
        return copy.results[0]

    def _weighted(self, op: ir.OpView, ctx: Forward | Reverse, derivative: ir.Value) -> ir.Value:
        if "add" in str(op.attributes["op"]):
            return derivative
        is_attained = build.compare("oeq", ctx.primal(op.operands[0]), ctx.primal(op.results[0]))
        one, zero = (shaped.constant(derivative.type, number) for number in (1, 0))
        share = build.value("arith.divf", [derivative, self._sum(op, ctx, build.select(is_attained, one, zero))])
        return build.select(is_attained, share, zero)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        term = self._weighted(op, ctx, ctx.tangent_or_zero(op.operands[0]))
        ctx.set_tangent(op.results[0], self._sum(op, ctx, term))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if (seed := ctx.adjoint(op.results[0])) is not None:
            ctx.accumulate(op.operands[0], self._weighted(op, ctx, self._sum(op, ctx, seed)))
