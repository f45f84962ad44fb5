"""Runs both sweeps of a summing loop in one, iteration by iteration, so that it needs no tape across iterations.

The seed of each iteration is that of the sum. So this works if the seed does not depend on the sum, and if all that
does depend on it can wait until the reverse sweep has come back to the loop.
"""

from collections.abc import Sequence

from mlir import ir

from cotan._autodiff import tuning
from cotan._autodiff.forward import ForwardSweep
from cotan._autodiff.planner import Planner
from cotan._autodiff.reverse import ReverseSweep
from cotan._ir.loop_order import only_sums
from cotan._ir.rebuild import hold, is_holder
from cotan.dialects import cotan
from cotan.rules import Part, Reverse, build


def _only_reads_and_sums(op: ir.OpView, ctx: ReverseSweep) -> bool:
    facts, summary = ctx.facts, ctx.summary
    number = summary.op_number[op]
    if op.operation.name != "scf.for" or number in facts.checkpoints or not tuning.current().fusion:
        return False
    for inner in summary.ops_within(number):
        is_structure = summary.ops[inner].operation.name in ("scf.for", "scf.if") and inner not in facts.checkpoints
        is_steady = inner in facts.reloadable_ops and inner not in facts.contended_ops
        is_steady &= all(
            (inner, each.place.value) not in facts.overwritten for each in summary.touches_of.get(inner, ())
        )
        if not (is_structure or is_steady or summary.models[inner].cost is not None):
            return False
    sums = [value for value in list(build.block_of(op).arguments)[1:] if ctx.is_active(value)]
    return bool(sums) and all(isinstance(value.type, ir.FloatType) and only_sums(value) for value in sums)


def _dependents(loop: ir.OpView, ctx: ReverseSweep) -> tuple[set[ir.Value], list[ir.OpView]] | None:
    """All values that follow from a loop's results, and the ops that use any; None if one has a side effect."""
    values, users, pending = set(loop.results), [], list(loop.results)
    while pending:
        for use in pending.pop().uses:
            user = use.owner
            if user.operation.name == "scf.yield" and user.operation.parent.name == "scf.if":
                results = [user.operation.parent.results[use.operand_number]]
            elif is_holder(user) or (len(user.results) and ctx.frame.job.models.of(user).cost_of(user) is not None):
                results = list(user.results)
            else:
                return None
            users.append(user)
            pending += (each for each in results if each not in values)
            values.update(results)
    return values, users


def try_fusing(op: ir.OpView, ctx: Reverse) -> bool:
    """Builds the adjoint of an op as a fused loop, if it can. Returns whether it did."""
    assert isinstance(ctx, ReverseSweep)
    found = _dependents(ctx.copy_of(op), ctx) if _only_reads_and_sums(op, ctx) else None
    if found is None:
        return False
    values, users = found
    if any(ctx.adjoint(result) in values for _ in ctx.lanes() for result in op.results):
        return False
    is_needed = any(map(is_holder, users)) or not values.isdisjoint(ctx.pending_adjoints())
    here = ir.InsertionPoint.current.block
    if is_needed and any(user.operation.block != here for user in users):
        return False
    fused = _FusedLoop(op, ctx, is_needed)
    results = fused.build()
    if is_needed:
        waiting = set(users)
        for user in [each for each in here if each in waiting]:
            here.append(user.operation)
        for old, new in zip(ctx.copy_of(op).results, results, strict=False):
            old.replace_all_uses_with(new)
    fused.pass_adjoints_on()
    return True


class _FusedLoop:
    """It carries the loop's values and their shadows, then the adjoints of what the loop captures."""

    def __init__(self, op: ir.OpView, ctx: ReverseSweep, keeps_sums: bool) -> None:
        self._op, self._ctx, self._keeps_sums = op, ctx, keeps_sums
        self._body = build.block_of(op)
        self._counter, *self._carried = self._body.arguments
        self._frame = ctx.frame.fork(None)
        self._forward = ForwardSweep(self._frame)

    def _sums(self, values: Sequence[ir.Value]) -> list[Part]:
        pairs = zip(values, self._carried, strict=True)
        return [part._replace(value=value) for value, carried in pairs for part in self._ctx.active_parts(carried)]

    def _passed(self, values: Sequence[ir.Value]) -> list[ir.Value]:
        """A sum that nothing needs is left at zero, so that the loops inside can be fused too."""
        primals = [
            self._forward.primal(value)
            if self._keeps_sums or not self._ctx.is_active(carried)
            else build.constant(value.type, 0)
            for value, carried in zip(values, self._carried, strict=True)
        ]
        return primals + self._forward.carried(values, self._carried)

    def build(self) -> list[ir.Value]:
        op, ctx, frame = self._op, self._ctx, self._frame
        bounds, initial = list(op.operands)[:3], list(op.operands)[3:]
        captured, seeds = ctx.captured_parts(op), ctx.take(self._sums(list(op.results)))
        state = self._passed(initial)
        inputs = state + [ctx.zero(part) for _ in ctx.lanes() for part in captured]
        types = [value.type for value in inputs]
        loop = build.op("scf.for", [*map(ctx.primal, bounds), *inputs], types, 1, **dict(op.attributes.items()))
        block = loop.regions[0].blocks.append(self._counter.type, *types)
        frame.make_tape = lambda: cotan.tape_create(ip=ir.InsertionPoint.at_block_begin(block))
        with ir.InsertionPoint(block):
            end = self._iterate(list(block.arguments), len(state), captured, seeds)
        if not frame.job.errors:
            Planner(frame).plan_scopes()
        if frame.tape is not None:
            cotan.tape_destroy(frame.tape, ip=ir.InsertionPoint(end))
        self._adjoints = list(loop.results)[len(state) :]
        self._captured, self._seeds = captured, seeds
        return list(loop.results)[: len(state)]

    def _iterate(
        self, arguments: list[ir.Value], split: int, captured: list[Part], seeds: list[ir.Value]
    ) -> ir.Operation:
        forward, reverse = self._forward, ReverseSweep(self._frame)
        yielded = list(build.last_op(self._body).operands)
        forward.set_primal(self._counter, arguments[0])
        forward.receive(self._carried, arguments[1 : 1 + split])
        forward.sweep(self._body)
        holder = hold(self._passed(yielded))
        reverse.give(captured, arguments[1 + split :])
        reverse.give(self._sums(yielded), seeds)
        reverse.sweep(self._body)
        adjoints = reverse.take(captured)
        end = build.op("scf.yield", [*holder.operands, *adjoints])
        holder.erase()
        return end

    def pass_adjoints_on(self) -> None:
        self._ctx.give(self._captured, self._adjoints)
        self._ctx.give(self._sums(list(self._op.operands)[3:]), self._seeds)
