"""Runs both sweeps of a summing loop in one, iteration by iteration, so that it needs no tape across iterations.

The seed of each iteration is that of the sum. If that seed does not depend on the sum, and all that does can wait, the
loop simply runs in the reverse sweep. Otherwise it runs in its own place, before the seed is known, or else twice.
"""

from collections.abc import Mapping, Sequence

from mlir import ir

from cotan import _tuning as tuning
from cotan._analysis.function_info import FunctionInfo
from cotan._analysis.graphs import reach
from cotan._autodiff.state import Frame
from cotan._autodiff.sweeps.forward import ForwardSweep
from cotan._autodiff.sweeps.reverse import ReverseSweep
from cotan._autodiff.tape.late_seeds import Blanks, scaled
from cotan._autodiff.tape.planner import Planner
from cotan._autodiff.tape.sinking import is_summing
from cotan._autodiff.tape.storage import hoist
from cotan._ir.editing import hold, is_holder, replace_values
from cotan._ir.walk import inner_first, is_inside
from cotan.dialects import cotan
from cotan.rules import Free, Part, Reverse, build

_MANY_OPS = 40
"""A flat loop with fewer stores little in each iteration."""
_ABANDONED = "cotan.abandoned"
"""Marks an op of the forward sweep that a fused one replaces. The frame still refers to values within it."""


def erase_abandoned(function: ir.OpView) -> None:
    for op in [op for op in inner_first(function.operation) if _ABANDONED in op.attributes]:
        op.erase()


def _only_reads_and_sums(op: ir.OpView, ctx: ReverseSweep) -> bool:
    """Holds beside threads and checkpoints too, where no op is found to be sinkable."""
    info, summary = ctx.info, ctx.summary
    number = summary.op_number[op]
    if not is_summing(info, op) or number in info.checkpoints:
        return False
    for inner in summary.ops_within(number):
        is_structure = summary.ops[inner].operation.name in ("scf.for", "scf.if") and inner not in info.checkpoints
        is_steady = inner in info.reloadable_ops and inner not in info.contended_ops
        is_steady &= all(
            (inner, each.place.value) not in info.overwritten for each in summary.touches_of.get(inner, ())
        )
        if not (is_structure or is_steady or summary.models[inner].cost is not None):
            return False
    return True


def _dependents(op: ir.OpView, ctx: ReverseSweep) -> tuple[set[ir.Value], list[ir.OpView]] | None:
    """All values that follow from an op's results, and the ops that use any; None if one has a side effect."""
    values, users, pending = set(op.results), [], list(op.results)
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
    """Builds the adjoint of an op together with the op itself, if it can. Returns whether it did."""
    assert isinstance(ctx, ReverseSweep)
    if not len(op.regions) or not tuning.current().fusion or ctx.summary.op_number[op] in ctx.info.nests:
        return False
    is_pure = _only_reads_and_sums(op, ctx)
    if not is_pure and ctx.summary.op_number[op] not in ctx.info.sinkable_ops:
        return False
    copy, here, is_branch = ctx.copy_of(op), ir.InsertionPoint.current.block, op.operation.name == "scf.if"
    values, users = (found := _dependents(copy, ctx)) or (set(), [])
    is_needed = any(map(is_holder, users)) or not values.isdisjoint(ctx.pending_adjoints())
    seeds = [ctx.adjoint(part) for _ in ctx.lanes() for each in op.results for part in ctx.active_parts(each)]
    if not found or not values.isdisjoint(seeds) or (is_needed and any(user.operation.block != here for user in users)):
        return not is_branch and _fuse_without_waiting(op, ctx)
    # A branch is fused only so that a loop within it can hand on its sum.
    if is_branch and not is_needed:
        return False
    fused = _FusedBranch(op, ctx) if is_branch else _FusedLoop(op, ctx, is_needed)
    results = fused.build()
    if is_needed:
        waiting = set(users)
        for user in [each for each in here if each in waiting]:
            here.append(user.operation)
    else:
        with ir.InsertionPoint(copy):
            results = [build.poison(each.type) for each in copy.results]
    for old, new in zip(copy.results, results, strict=True):
        old.replace_all_uses_with(new)
    if not is_pure:
        copy.attributes[_ABANDONED] = ir.UnitAttr.get()
    fused.pass_adjoints_on()
    return True


def _fuse_without_waiting(op: ir.OpView, ctx: ReverseSweep) -> bool:
    """For a loop whose sum is needed before the reverse sweep comes back to it."""
    info, summary, copy, request = ctx.info, ctx.summary, ctx.copy_of(op), ctx.frame.job.request
    inside = summary.ops_within(number := summary.op_number[op])
    is_nest = any(each in info.callees or summary.ops[each].operation.name == "scf.for" for each in inside)
    if len(copy.results) != len(op.results) or not (is_nest or len(info.reverse_ops.intersection(inside)) > _MANY_OPS):
        return False
    sums = [each for each in op.results if ctx.is_active(each)]
    runs_once = info.instance.caller is None and summary.loop_starts[number] > number
    is_plain = not (request.atomic_add or request.check_finite or ctx.frame.job.is_inner or ctx.frame.job.is_on_device)
    has_scalars = all(isinstance(part.type, ir.FloatType) for part in ctx.captured_parts(op))
    is_early = runs_once and is_plain and has_scalars and len(sums) == ctx.width == 1 and ctx.frame.fused_loop is None
    if is_early and number not in info.concurrent_ops and (blanks := Blanks(op, ctx)).are_possible:
        fused = _FusedLoop(op, ctx, keeps_sums=True)
        with ir.InsertionPoint(copy):
            results = fused.build_ahead(blanks)
        fused.scale(blanks)
    elif is_nest and ctx.frame.fused_loop is None and not _logs_stores(info, inside):
        # The forward sweep only needs the sum, and so runs the loop with no tape.
        with ir.InsertionPoint(copy):
            results = list((plain := ctx.annotated_clone(op)).results)
        for inner in inner_first(plain.operation):
            if (model := ctx.frame.job.models.of(inner.opview)).is_hint and model.always_applies:
                inner.erase()
        (fused := _FusedLoop(op, ctx, keeps_sums=False)).build()
    else:
        return False
    replace_values(copy.results, results)
    copy.attributes[_ABANDONED] = ir.UnitAttr.get()
    fused.pass_adjoints_on()
    return True


def _logs_stores(info: FunctionInfo, ops: range) -> bool:
    """Whether the reverse sweep must take back a store of some ops, which it cannot if they run with no tape."""
    called = reach((info.callees[each] for each in ops if each in info.callees), lambda each: each.callees.values())
    return not info.logged_stores.isdisjoint(ops) or any(each.logged_stores for each in called)


def _reuse_blocks(loop: ir.Operation, frame: Frame) -> None:
    """Allocates once, before a fused loop, those blocks of its tape that are of one size in all iterations."""
    body, tape, is_pure = build.block_of(loop), frame.get_tape(), Planner(frame).is_pure
    blocks = [op for op in body if op.operation.name == "cotan.tape_alloc" and op.operands[0] == tape]
    blocks = [op for op in blocks if hoist(op.operands[1], body, is_pure)]
    if not blocks:
        return
    with ir.InsertionPoint(loop):
        shared = cotan.tape_create()
        runs = build.compare("ult" if "unsignedCmp" in loop.attributes else "slt", *list(loop.operands)[:2])
        for block in blocks:
            block.operands[0] = shared
            block.operands[1] = build.select(runs, block.operands[1], build.constant(build.i64(), 0))
            block.move_before(loop)
    cotan.tape_destroy(shared, ip=ir.InsertionPoint.after(loop))
    if len(users := [use.owner for use in tape.uses]) == 1:
        users[0].erase()
        tape.owner.erase()


class _Fused:
    """An op that gives its own results and their shadows, and then the adjoints of what it captures."""

    def __init__(self, op: ir.OpView, ctx: ReverseSweep, outputs: Sequence[ir.Value], keeps_sums: bool) -> None:
        self._op, self._ctx, self._outputs, self._keeps_sums = op, ctx, outputs, keeps_sums
        self._captured, self._seeds = ctx.captured_parts(op), ctx.take(self._parts(list(op.results)))
        self._adjoints: list[ir.Value] = []

    def _parts(self, values: Sequence[ir.Value]) -> list[Part]:
        pairs = zip(values, self._outputs, strict=True)
        return [part._replace(value=value) for value, output in pairs for part in self._ctx.active_parts(output)]

    def _passed(self, values: Sequence[ir.Value], forward: ForwardSweep) -> list[ir.Value]:
        """A sum that nothing needs is left at zero, so that the loops inside can be fused too."""
        primals = [
            forward.primal(value)
            if self._keeps_sums or not self._ctx.is_active(output)
            else build.constant(value.type, 0)
            for value, output in zip(values, self._outputs, strict=True)
        ]
        return primals + forward.carried(values, self._outputs)

    def _zeros(self) -> list[ir.Value]:
        return [self._ctx.zero(part) for _ in self._ctx.lanes() for part in self._captured]

    def _fill(self, new: ir.Block, old: ir.Block, forward: ForwardSweep, adjoints: Sequence[ir.Value]) -> None:
        """Builds both sweeps of a block, with a tape of their own."""
        frame, yielded = forward.frame, list(build.last_op(old).operands)
        frame.make_tape = lambda: cotan.tape_create(ip=ir.InsertionPoint.at_block_begin(new))
        with ir.InsertionPoint(new):
            forward.sweep(old)
            self._own_blocks(forward, old)
            holder, reverse = hold(self._passed(yielded, forward)), ReverseSweep(frame)
            reverse.give(self._captured if adjoints else [], adjoints)
            reverse.give(self._parts(yielded), self._seeds)
            reverse.sweep(old)
            taken = reverse.take(self._captured)
            build.op("scf.yield", [*holder.operands, *taken])
            holder.erase()
        if not frame.job.errors:
            Planner(frame).plan_scopes()
        if frame.tape is not None:
            cotan.tape_destroy(frame.tape, ip=ir.InsertionPoint(build.last_op(new)))

    def _own_blocks(self, forward: ForwardSweep, block: ir.Block) -> None:
        """Hands heap blocks to the tape as soon as they are made, so that an exception frees them with it."""
        summary, models, owned = self._ctx.summary, forward.frame.job.models, set[ir.Value]()
        for number in self._ctx.info.held_blocks.get(summary.op_number[self._op], ()):
            free, model = summary.ops[number], summary.models[number]
            assert isinstance(model, Free)
            if (address := model.address(free)) in owned or not is_inside(address, block):
                continue
            owned.add(address)
            address = forward.primal(address)
            for user in [use.owner for use in address.uses]:
                if user.operation.name == "cotan.tape_defer_free" or isinstance(models.of(user), Free):
                    user.erase()
            with ir.InsertionPoint.after(address.owner):
                model.defer(free, forward, address)

    def _split(self, new: ir.Operation) -> list[ir.Value]:
        count = len(self._ctx.copy_of(self._op).results)
        self._adjoints = list(new.results)[count:]
        return list(new.results)[:count]

    def pass_adjoints_on(self) -> None:
        self._ctx.give(self._captured, self._adjoints)


class _FusedBranch(_Fused):
    def __init__(self, op: ir.OpView, ctx: ReverseSweep) -> None:
        super().__init__(op, ctx, list(op.results), keeps_sums=True)

    def build(self) -> list[ir.Value]:
        op, ctx = self._op, self._ctx
        types = [*ctx.copy_of(op).results.types, *[part.type for part in self._captured] * ctx.width]
        new = build.op("scf.if", [ctx.primal(op.operands[0])], types, regions=2)
        for side, region in zip(op.regions, new.regions, strict=True):
            self._fill(region.blocks.append(), side.blocks[0], ForwardSweep(ctx.frame.fork(None)), [])
        return self._split(new)


class _FusedLoop(_Fused):
    def __init__(self, op: ir.OpView, ctx: ReverseSweep, keeps_sums: bool) -> None:
        super().__init__(op, ctx, list(build.block_of(op).arguments)[1:], keeps_sums)

    def build_ahead(self, blanks: Blanks) -> list[ir.Value]:
        seeds, self._seeds = self._seeds, [build.constant(self._seeds[0].type, 1)]
        results = self.build(blanks.allocate())
        self._seeds = seeds
        return results

    def scale(self, blanks: Blanks) -> None:
        blanks.add_scaled(self._seeds[0])
        self._adjoints = [scaled(self._seeds[0], each) for each in self._adjoints]

    def build(self, shadows: Mapping[ir.Value, ir.Value] = {}) -> list[ir.Value]:
        op, ctx, body = self._op, self._ctx, build.block_of(self._op)
        forward, operands = ForwardSweep(ctx.frame.fork(None)), list(op.operands)
        for address, shadow in shadows.items():
            forward.set_shadow(address, shadow)
        forward.frame.fused_loop = op.location
        state = self._passed(operands[3:], forward)
        inputs = state + self._zeros()
        types = [value.type for value in inputs]
        loop = build.op("scf.for", [*map(ctx.primal, operands[:3]), *inputs], types, 1, **dict(op.attributes.items()))
        block = loop.regions[0].blocks.append(body.arguments[0].type, *types)
        counter, *arguments = block.arguments
        forward.set_primal(body.arguments[0], counter)
        forward.receive(self._outputs, arguments[: len(state)])
        self._fill(block, body, forward, arguments[len(state) :])
        if forward.frame.tape is not None and not ctx.frame.job.errors:
            _reuse_blocks(loop, forward.frame)
        return self._split(loop)

    def pass_adjoints_on(self) -> None:
        super().pass_adjoints_on()
        self._ctx.give(self._parts(list(self._op.operands)[3:]), self._seeds)
