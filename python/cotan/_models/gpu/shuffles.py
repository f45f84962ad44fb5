"""Shuffles, by which the lanes of a warp read each other's values."""

from collections.abc import Callable

from mlir import ir

from cotan._models.gpu.threads import expect_no_stranded_threads
from cotan.dialects import collectives, kernels, shaped
from cotan.dialects.collectives import WARP
from cotan.dialects.divergence import WIDE_SHUFFLE, is_uniform
from cotan.rules import Flow, Forward, Model, NoRule, Reverse, build, call, decomposition, library, register

_MODES = ("down", "up", "bfly", "idx")
_INVERSES = {"down": "arith.subi", "up": "arith.addi", "bfly": "arith.xori", "xor": "arith.xori"}
_WIDE_SHUFFLE_TEXT = """
llvm.func internal @cotan.shfl.f64.MODE(%mask: i32, %value: f64, %distance: i32, %clamp: i32) -> f64 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %halves = llvm.bitcast %value : f64 to vector<2xi32>
  %low = llvm.extractelement %halves[%zero : i32] : vector<2xi32>
  %high = llvm.extractelement %halves[%one : i32] : vector<2xi32>
  %new_low = nvvm.shfl.sync MODE %mask, %low, %distance, %clamp : i32 -> i32
  %new_high = nvvm.shfl.sync MODE %mask, %high, %distance, %clamp : i32 -> i32
  %half_moved = llvm.insertelement %new_low, %halves[%zero : i32] : vector<2xi32>
  %moved = llvm.insertelement %new_high, %half_moved[%one : i32] : vector<2xi32>
  %result = llvm.bitcast %moved : vector<2xi32> to f64
  llvm.return %result : f64
}
"""


def _mode(op: ir.Operation | ir.OpView) -> str | None:
    """Of any spelling of a shuffle."""
    words = " ".join(str(op.attributes[name]) for name in ("mode", "kind", "intrin", "callee") if name in op.attributes)
    is_shuffle = "shfl" in words or "shuffle" in words
    return next((mode for mode in (*_MODES, "xor") if is_shuffle and mode in words), None)


class WarpShuffle(Model):
    """Each lane receives the value of some lane of its warp. The adjoint sends each seed back to that lane."""

    def __init__(self, position: int) -> None:
        self._position = position

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.depends(op.results[0], op.operands[self._position])

    def _again(self, op: ir.OpView, ctx: Forward | Reverse, value: ir.Value) -> ir.Value:
        if value.type != op.results[0].type:
            raise NoRule("it moves a float as an integer, or in parts", "shuffle the float itself")
        return ctx.clone(op, {self._position: value}).results[0]

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        ctx.set_tangent(op.results[0], self._again(op, ctx, ctx.tangent_or_zero(op.operands[self._position])))

    def from_lane(self, op: ir.OpView, ctx: Reverse, value: ir.Value, lane: ir.Value) -> ir.Value:
        raise NotImplementedError

    def members(self, op: ir.OpView, ctx: Reverse) -> Callable[[ir.Value], ir.Value]:
        """The test of whether a lane takes part."""
        raise NotImplementedError

    def _only_reader(self, op: ir.OpView, ctx: Reverse, lane: ir.Value) -> ir.Value | None:
        """If all lanes look the same distance away, only one other can have read this one."""
        distance, inverse = op.operands[self._position + 1], _INVERSES.get(_mode(op) or "")
        if inverse is None or not is_uniform(distance, op.operation):
            return None
        return build.integer_op("andi", build.value(inverse, [lane, ctx.primal(distance)]), WARP - 1)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if (seed := ctx.adjoint(op.results[0])) is None:
            return
        expect_no_stranded_threads(op)
        word, zero = ir.IntegerType.get_signless(32), build.constant(seed.type, 0)
        own, takes_part = build.to_integer(collectives.lane(), word), self.members(op, ctx)
        # Lane numbers travel as floats of the shuffle's own type, which hold them exactly.
        number = build.value("arith.uitofp", [own], seed.type)
        source = self._again(op, ctx, number)

        def add_from(lane: ir.Value, total: ir.Value) -> ir.Value:
            wanted, term = (self.from_lane(op, ctx, each, lane) for each in (source, seed))
            is_other = build.integer_op("andi", takes_part(lane), build.compare("ne", lane, own))
            is_mine = build.integer_op("andi", is_other, build.compare("oeq", wanted, number))
            return build.add(total, build.select(is_mine, term, zero))

        total = build.select(build.compare("oeq", source, number), seed, zero)
        if (reader := self._only_reader(op, ctx, own)) is not None:
            total = add_from(reader, total)
        else:
            (total,) = kernels.fold(0, WARP, 1, [total], lambda at, sum: [add_from(build.to_integer(at, word), sum)])
        ctx.accumulate(op.operands[self._position], total)


class PortableShuffle(WarpShuffle):
    def from_lane(self, op: ir.OpView, ctx: Reverse, value: ir.Value, lane: ir.Value) -> ir.Value:
        width, mode = ctx.primal(op.operands[2]), ir.Attribute.parse("#gpu<shuffle_mode idx>")
        return build.op("gpu.shuffle", [value, lane, width], [value.type, build.i1()], mode=mode).results[0]

    def members(self, op: ir.OpView, ctx: Reverse) -> Callable[[ir.Value], ir.Value]:
        width, first = ctx.primal(op.operands[2]), build.integer_op("andi", kernels.thread_in_block(), -WARP)
        rest = build.to_integer(build.integer_op("subi", kernels.threads_in_block(), first), width.type)
        return lambda lane: build.compare("ult", lane, build.integer_op("minui", rest, width))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        _, offset, width = op.operands
        if _mode(op) != "xor" or build.constant_value(width) != WARP or not is_uniform(offset, op.operation):
            super().adjoint(op, ctx)
        elif (seed := ctx.adjoint(op.results[0])) is not None:
            ctx.accumulate(op.operands[0], self._again(op, ctx, seed))


def _masked_shuffle(mode: str, mask: ir.Value, value: ir.Value, *how: ir.Value) -> ir.Value:
    """One of 64 bits is a call of a function that shuffles each half, and that has the rule of a shuffle."""
    if value.type.width == 32:
        kind = ir.Attribute.parse(f"#nvvm<shfl_kind {mode}>")
        return build.value("nvvm.shfl.sync", [mask, value, *how], value.type, kind=kind)
    name, module = WIDE_SHUFFLE + mode, build.enclosing_module()
    if name not in ir.SymbolTable(module):
        holder = ir.Module.parse(_WIDE_SHUFFLE_TEXT.replace("MODE", mode))
        build.block_of(module).append(holder.body.operations[0])
    return build.call_library(name, [mask, value, *how], [value.type])[0]


class MaskedShuffle(WarpShuffle):
    def from_lane(self, op: ir.OpView, ctx: Reverse, value: ir.Value, lane: ir.Value) -> ir.Value:
        return _masked_shuffle("idx", ctx.primal(op.operands[0]), value, lane, build.constant(lane.type, WARP - 1))

    def members(self, op: ir.OpView, ctx: Reverse) -> Callable[[ir.Value], ir.Value]:
        """A mask may name lanes that have exited."""
        operands = [ctx.primal(op.operands[0]), build.constant(build.i1(), 1)]
        present = build.value("nvvm.vote.sync", operands, kind=ir.Attribute.parse("#nvvm<vote_sync_kind ballot>"))
        return lambda lane: build.to_integer(build.integer_op("shrui", present, lane), build.i1())


register(PortableShuffle(0), "gpu.shuffle")
register(
    MaskedShuffle(1), "nvvm.shfl.sync", library("llvm.nvvm.shfl.sync.*"), *(call(WIDE_SHUFFLE + m) for m in _MODES)
)


def _operand_of(value: ir.Value | None, name: str, by: int | None = None) -> ir.Value | None:
    op = None if value is None else shaped.producer(value)
    if op is None or op.name != name or (by is not None and build.constant_value(op.operands[1]) != by):
        return None
    return op.operands[0]


def _users(value: ir.Value, name: str) -> list[ir.Operation]:
    return [use.owner.operation for use in value.uses if use.owner.operation.name == name]


def _leads_only_to(value: ir.Value, end: ir.Operation) -> bool:
    while len(uses := list(value.uses)) == 1 and len(uses[0].owner.results) == 1 and uses[0].owner.operation != end:
        value = uses[0].owner.results[0]
    return len(uses) == 1 and uses[0].owner.operation == end


@decomposition("nvvm.shfl.sync", library("llvm.nvvm.shfl.sync.*"))
def join_halves(low: ir.OpView) -> None:
    """CUDA's headers shuffle a double as two integers. Those are left unused."""
    mask, part, *how = low.operands
    if (whole := _operand_of(part, "llvm.trunc")) is None or whole.type != build.i64():
        return
    for joined in (op for widened in _users(low.results[0], "llvm.zext") for op in _users(widened.result, "llvm.or")):
        halves = (_operand_of(_operand_of(each, "llvm.shl", 32), "llvm.zext") for each in joined.operands)
        high = next((shaped.producer(each) for each in halves if each is not None), None)
        if high is None or _mode(high) != _mode(low) or joined.result.type != build.i64():
            continue
        is_upper = _operand_of(_operand_of(high.operands[1], "llvm.trunc"), "llvm.lshr", 32) == whole
        views = [_operand_of(whole, "llvm.bitcast"), *(op.result for op in _users(joined.result, "llvm.bitcast"))]
        is_double = any(each is not None and isinstance(each.type, ir.F64Type) for each in views)
        if is_upper and is_double and list(high.operands) == [mask, high.operands[1], *how]:
            number = build.value("llvm.bitcast", [whole], ir.F64Type.get())
            moved = _masked_shuffle(str(_mode(low)), mask, number, *how)
            joined.result.replace_all_uses_with(build.value("llvm.bitcast", [moved], build.i64()))
            if all(_leads_only_to(half.results[0], joined) for half in (low, high)):
                # Otherwise the double would still be read as two integers.
                low.operands[1] = high.operands[1] = mask
                return
