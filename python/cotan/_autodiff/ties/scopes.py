"""Chooses the ties that are judged over a *scope*: the ops from the tie to the last one that it steers."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from mlir import ir

from cotan._analysis.graphs import reach
from cotan._analysis.program import CHECKPOINT
from cotan._autodiff.ties.influence import Influence, IntegerMember
from cotan._autodiff.ties.sources import Sources, is_constant
from cotan._autodiff.ties.steering import TieSteering, ancestors_of, is_choice, is_loop
from cotan._ir.editing import replace_op
from cotan._ir.walk import STRUCTURES, producer, with_nested
from cotan._prepare.last_steps import LAST_STEP
from cotan._prepare.simplify import has_own_rule
from cotan._prepare.ties import holds_when_equal, is_logic
from cotan.dialects.kernels import runs_on_device
from cotan.dialects.structured import clone_op
from cotan.rules import Allocation, Load, Store, build, is_select

_MOST_COPIED_OPS, _MOST_INLINED_OPS = 12_000, 3000


def _ends_iteration(influence: Influence, function: str, comparison: ir.Operation) -> bool:
    """Without its tie such a loop might never end. It gets one more step instead."""
    for loop in (each for each in ancestors_of(comparison.opview) if each.operation.name == "scf.while"):
        change = influence.changes.get(IntegerMember(build.last_op(build.block_of(loop)).operands[0]))
        if change and change.rises == {False} and (function, comparison) in change.tests:
            return True
    return False


def _is_of_last_step(comparison: ir.Operation) -> bool:
    def results(value: ir.Value) -> list[ir.Value]:
        return [each for use in value.uses if is_logic(use.owner.operation) for each in use.owner.results]

    users = [use.owner for value in reach([comparison.result], results) for use in value.uses]
    return any(LAST_STEP in op.attributes for op in (*users, *ancestors_of(comparison.opview)))


def _needs_scope(steering: TieSteering, influence: Influence) -> bool:
    """A flag that decides one branch, and nothing else, is judged at that branch."""
    steered = list(steering.steered)
    if steering.takes_mean:
        return False
    if steering.sized or steering.factors or (steered and steering.local):
        return True
    is_followed = all(is_choice(op) and (change := influence.of(op.operation)) and change.rises for op in steered)
    return not steering.escapes and (len(steered) > 1 or not is_followed)


def find_steerings(influence: Influence, may_tie: Callable[[str, ir.Operation], bool]) -> list[TieSteering]:
    sources = influence.sources
    found = (
        TieSteering(sources, function, op.operation)
        for function, instances in list(sources.instances.items())
        for op in instances[0].summary.ops
        if may_tie(function, op.operation)
        if not _is_of_last_step(op.operation) and not _ends_iteration(influence, function, op.operation)
    )
    return [each for each in found if _needs_scope(each, influence)]


def _may_have_scope(steering: TieSteering) -> bool:
    return steering.is_complete and not runs_on_device(steering.comparison.opview)


def inline_escaping(sources: Sources, steerings: Iterable[TieSteering]) -> bool:
    """A scope lies within one function, so one that only finds a length goes into its callers."""
    inlined: list[tuple[ir.OpView, list[ir.OpView]]] = []
    names = dict.fromkeys(each.function for each in steerings if each.escapes and _may_have_scope(each))
    for name in names:
        summary, calls = sources.instances[name][0].summary, sources.calls(name)
        sizes = (op.operands for op in summary.ops if _is_variable(sources, op))
        # Callees go first, and their callers in the next round.
        is_ready = names.keys().isdisjoint(sources.calls_leading_from(name))
        is_plain = not has_own_rule(summary.function) and all(len(each) == 1 and is_constant(each[0]) for each in sizes)
        if is_ready and is_plain and len(summary.ops) * len(calls) <= _MOST_INLINED_OPS:
            types = list(summary.block.arguments.types)
            inlined.append((summary.function, [op for op in calls if [v.type for v in op.operands] == types]))
    for function, calls in inlined:
        for call in calls:
            _inline(sources, build.block_of(function), call)
    return any(calls for _, calls in inlined)


def _is_variable(sources: Sources, op: ir.OpView) -> bool:
    return isinstance(model := sources.model(op), Allocation) and model.on_stack


def frame_of(op: ir.OpView) -> ir.Operation:
    """The function, or the region of one thread, whose stack an op uses."""
    around = op.operation.parent
    while around.name in STRUCTURES:
        around = around.parent
    return around


def _inline(sources: Sources, body: ir.Block, call: ir.OpView) -> None:
    *ops, end = body
    values = dict(zip(body.arguments, call.operands, strict=True))
    for op in ops:
        is_hoisted = _is_variable(sources, op) or sources.model(op).is_constant
        top = ir.InsertionPoint.at_block_begin(build.block_of(frame_of(call)))
        with top if is_hoisted else ir.InsertionPoint(call):
            for size in op.operands if is_hoisted else ():
                clone_op(size.owner.operation, values)
            clone_op(op.operation, values)
    replace_op(call.operation, [values[each] for each in end.operands])


class TieScope:
    """Consecutive ops of one block. All of its ties are judged together, when the first is met."""

    def __init__(self, steerings: Sequence[TieSteering]) -> None:
        self.steerings, self.sources, self.function = steerings, steerings[0].sources, steerings[0].function
        self.changed = {node for each in steerings for node in each.homes}
        chains = [ancestors_of(op)[::-1] for each in steerings for op in each.places()]
        depth = 0
        while (
            all(len(each) > depth + 1 for each in chains)
            and len({each[depth + 1].operation.block for each in chains}) == 1
        ):
            depth += 1
        tops = {each[depth] for each in chains}
        *ops, _ = chains[0][depth].operation.block
        inside = [at for at, op in enumerate(ops) if op in tops]
        self.ops = ops[inside[0] : inside[-1] + 1]
        self._extend(ops[inside[-1] + 1 :])
        summary = self.sources.instances[self.function][0].summary
        self.numbers = range(summary.op_number[self.ops[0]], summary.ops_within(summary.op_number[self.ops[-1]]).stop)
        self.inner = summary.ops[self.numbers.start : self.numbers.stop]

    def _extend(self, later: list[ir.OpView]) -> None:
        """To the last use of an address that the sides may not share, and over the arithmetic that follows."""
        sources, end = self.sources, 0
        for at, op in enumerate(later):
            operands = (each for inner in with_nested(op) for each in inner.operands)
            if any(each in self.changed and each.type == build.pointer() for each in operands):
                end = at + 1
        for op in later[end:]:
            is_pure = sources.is_computed(op.operation) or is_select(op) or isinstance(sources.model(op), Load)
            if not is_pure or len(op.regions) or holds_when_equal(op.operation) is not None:
                break
            end += 1
        self.ops += later[:end]

    @cached_property
    def results(self) -> list[ir.Value]:
        """The values that are used after it."""
        inner = {each for op in self.ops for each in with_nested(op)}
        made = (each for op in self.ops for each in op.results if not is_constant(each))
        return [each for each in made if any(use.owner not in inner for use in each.uses)]

    @cached_property
    def comparisons(self) -> list[ir.Operation]:
        """Those that must not tie on the general side. A loop's test is repeated after it, for its last step."""
        found = [each.comparison for each in self.steerings]
        places = [op.location for op in found if op.parent.name == "scf.while"]
        again = (op.operation for op in self.inner if holds_when_equal(op.operation) is not None)
        return found + [op for op in again if op.location in places and _is_of_last_step(op)]

    def around(self, op: ir.OpView) -> list[ir.OpView]:
        """An op and those around it within the scope, the innermost first."""
        chain, block = ancestors_of(op), self.ops[0].operation.block
        return chain[: 1 + next(at for at, each in enumerate(chain) if each.operation.block == block)]

    @property
    def can_be_judged(self) -> bool:
        sources, loops = self.sources, [op for each in self.steerings for op in self.around(each.comparison.opview)[1:]]
        if any(op.operation.name not in STRUCTURES or CHECKPOINT in op.attributes for op in loops):
            return False
        if any(_is_variable(sources, each.owner) or isinstance(each.type, ir.ComplexType) for each in self.results):
            return False
        # Nothing could tell whether a callee's longer list of indices fits its array.
        writes = ((op, home) for each in self.steerings for op, home in each.homes.items() if isinstance(op, ir.OpView))
        if any(home != self.function and op.operands[1] in self.changed for op, home in writes):
            return False
        return len(self.inner) * len(self.steerings) <= _MOST_COPIED_OPS

    @cached_property
    def _readers(self) -> list[ir.OpView]:
        """The ops that take a compared value again, from memory or as it is."""
        sources, compared = self.sources, {value for each in self.steerings for value in each.compared}
        cells = sources.cells_and_terms(self.function, compared)
        return [
            op for op in self.inner if not compared.isdisjoint(op.operands) or sources.rereads(self.function, op, cells)
        ]

    @property
    def is_switch(self) -> bool:
        """Whether its work has nothing to do with the compared values, so that its sides can agree only by chance."""
        sources, function = self.sources, self.function
        return not any(each.is_fed_here for each in self.steerings) and not any(
            sources.changes_shadows(function, op) or any(sources.is_active(function, each) for each in op.results)
            for op in self._readers
        )

    def may_write_more(self, write: ir.OpView) -> bool:
        """Whether the general side may write cells by an op that the side taken does not."""
        address = write.operands[isinstance(self.sources.model(write), Store)]
        if address in self.changed or (producer(address) and not self.changed.isdisjoint(list(write.operands)[2:])):
            return True
        return any(is_loop(op) and op in each.sized for op in self.around(write) for each in self.steerings)


def find_scopes(steerings: Iterable[TieSteering]) -> list[TieScope]:
    """Those that overlap become one."""
    found: list[TieScope] = []
    for steering in (each for each in steerings if _may_have_scope(each) and not each.escapes):
        scope = TieScope([steering])
        if scope.is_switch or not scope.can_be_judged:
            continue
        while met := [each for each in found if _overlap(each, scope)]:
            found = [each for each in found if each not in met]
            scope = TieScope([each for other in (*met, scope) for each in other.steerings])
        found.append(scope)
    return [each for each in found if each.can_be_judged]


def _overlap(first: TieScope, second: TieScope) -> bool:
    meets = first.numbers.start < second.numbers.stop and second.numbers.start < first.numbers.stop
    return first.function == second.function and meets
