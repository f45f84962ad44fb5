"""What threads do together: ids, barriers, shuffles and reductions."""

from mlir import ir

from cotan.dialects import kernels, shaped
from cotan.rules import (
    Callee,
    Cost,
    Flow,
    Forward,
    Model,
    NoRule,
    Reverse,
    Synchronization,
    build,
    inactive,
    library,
    model,
    register,
)

_WARP = 32
_SPECIAL_REGISTERS = [f"{name}.{axis}" for name in ("tid", "ntid", "ctaid", "nctaid") for axis in kernels.AXES]

inactive(
    *(f"gpu.{name}" for name in ("thread_id", "block_id", "block_dim", "grid_dim")),
    *(f"nvvm.read.ptx.sreg.{name}" for name in (*_SPECIAL_REGISTERS, "warpsize")),
    cost=Cost.FREE,
)
# These have no cost, so that they are stored, and never moved out of their kernel.
inactive("gpu.lane_id", "gpu.global_id", "gpu.subgroup_size", "nvvm.read.ptx.sreg.laneid", "gpu.printf")
inactive("nvvm.vote.sync", library("llvm.nvvm.vote.*"), library("llvm.nvvm.activemask"))


def _intrinsics(names: str) -> list[Callee]:
    return [library(f"llvm.nvvm.{name}") for name in names.split()]


@model(
    *("gpu.barrier", "nvvm.barrier", "nvvm.barrier0", "nvvm.bar.warp.sync"),
    *_intrinsics("barrier0 barrier0.* barrier.cta.sync.* barrier.cta.red.* bar.warp.sync"),
)
class Barrier(Synchronization):
    """What one thread wrote for another before it, the other's adjoint hands back before its mirror image."""

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        ctx.clone(op)


@model(
    *("nvvm.barrier.arrive", "nvvm.cluster.wait", "nvvm.memory.barrier", "nvvm.mbarrier.init", "nvvm.exit"),
    *_intrinsics("barrier.* membar.* mbarrier.* fence.* cp.* exit"),
)
class OtherOrdering(Synchronization):
    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        raise NoRule("it orders or ends threads in a way that has no mirror image", "use a barrier, or two kernels")


class Shuffle(Model):
    """Each lane receives the value of some lane of its warp. The adjoint sends each seed back to that lane."""

    def __init__(self, position: int) -> None:
        self._position = position

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.depends(op.results[0], op.operands[self._position])

    def _again(self, op: ir.OpView, ctx: Forward | Reverse, value: ir.Value) -> ir.Value:
        if value.type != op.results[0].type:
            raise NoRule("it moves a float as an integer, or in parts", "shuffle an f32, or use gpu.shuffle")
        return ctx.clone(op, {self._position: value}).results[0]

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        ctx.set_tangent(op.results[0], self._again(op, ctx, ctx.tangent_or_zero(op.operands[self._position])))

    def from_lane(self, op: ir.OpView, ctx: Reverse, value: ir.Value, lane: ir.Value) -> tuple[ir.Value, ir.Value]:
        """The value of one lane, and whether that lane takes part."""
        raise NotImplementedError

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if (seed := ctx.adjoint(op.results[0])) is None:
            return
        word, thread = ir.IntegerType.get_signless(32), kernels.thread_in_block()
        place = build.integer_op("remui", thread, _WARP)
        lanes = build.integer_op("subi", kernels.threads_in_block(), build.integer_op("subi", thread, place))
        # Lane numbers travel as floats of the shuffle's own type, which hold them exactly.
        own = build.value("arith.uitofp", [build.to_integer(place, word)], seed.type)
        source, zero = self._again(op, ctx, own), build.constant(seed.type, 0)
        bounds = [build.constant(word, 0), build.to_integer(build.integer_op("minui", lanes, _WARP), word)]
        loop = build.op("scf.for", [*bounds, build.constant(word, 1), zero], [seed.type], regions=1)
        with ir.InsertionPoint(body := loop.regions[0].blocks.append(word, seed.type)):
            lane, total = body.arguments
            (wanted, takes_part), (term, _) = (self.from_lane(op, ctx, each, lane) for each in (source, seed))
            is_mine = build.integer_op("andi", takes_part, build.compare("oeq", wanted, own))
            build.op("scf.yield", [build.add(total, build.select(is_mine, term, zero))])
        ctx.accumulate(op.operands[self._position], loop.result)


class PortableShuffle(Shuffle):
    def from_lane(self, op: ir.OpView, ctx: Reverse, value: ir.Value, lane: ir.Value) -> tuple[ir.Value, ir.Value]:
        width, mode = ctx.primal(op.operands[2]), ir.Attribute.parse("#gpu<shuffle_mode idx>")
        moved = build.op("gpu.shuffle", [value, lane, width], [value.type, build.i1()], mode=mode).results[0]
        return moved, build.compare("ult", lane, width)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        _, offset, width = map(build.constant_value, op.operands)
        is_exchange = "xor" in str(op.attributes["mode"]) and offset is not None and width == _WARP
        if not is_exchange:
            super().adjoint(op, ctx)
        elif (seed := ctx.adjoint(op.results[0])) is not None:
            ctx.accumulate(op.operands[0], self._again(op, ctx, seed))


class MaskedShuffle(Shuffle):
    def from_lane(self, op: ir.OpView, ctx: Reverse, value: ir.Value, lane: ir.Value) -> tuple[ir.Value, ir.Value]:
        mask, kind = ctx.primal(op.operands[0]), ir.Attribute.parse("#nvvm<shfl_kind idx>")
        operands = [mask, value, lane, build.constant(lane.type, _WARP - 1)]
        bit = build.to_integer(build.integer_op("shrui", mask, lane), build.i1())
        return build.value("nvvm.shfl.sync", operands, value.type, kind=kind), bit


register(PortableShuffle(0), "gpu.shuffle")
register(MaskedShuffle(1), "nvvm.shfl.sync", library("llvm.nvvm.shfl.sync.*"))


@model("gpu.all_reduce")
class AllReduce(Model):
    """An extremum passes its derivative in equal parts to the threads that attain it."""

    @staticmethod
    def _weighted(op: ir.OpView, ctx: Forward | Reverse, derivative: ir.Value) -> ir.Value:
        kind = str(op.attributes.get("op"))
        if "add" in kind:
            return derivative
        if "min" not in kind and "max" not in kind:
            raise NoRule("only sums, minima and maxima have rules", "reduce in shared memory")
        is_attained = build.compare("oeq", ctx.primal(op.operands[0]), ctx.primal(op.results[0]))
        one, zero = (shaped.constant(derivative.type, number) for number in (1, 0))
        share = build.value("arith.divf", [derivative, kernels.block_sum(build.select(is_attained, one, zero))])
        return build.select(is_attained, share, zero)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        ctx.set_tangent(op.results[0], kernels.block_sum(self._weighted(op, ctx, ctx.tangent_or_zero(op.operands[0]))))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if (seed := ctx.adjoint(op.results[0])) is not None:
            ctx.accumulate(op.operands[0], self._weighted(op, ctx, kernels.block_sum(seed)))
