"""Finds the branches and selects that a tie may decide."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property

from mlir import ir

from cotan._analysis.model_table import callee_name
from cotan._analysis.points_to import Pointer
from cotan._analysis.summary import NO_RETURN
from cotan._autodiff.ties.flags import Flags, Test
from cotan._autodiff.ties.influence import Influence, effect_on
from cotan._autodiff.ties.logic import is_number
from cotan._autodiff.ties.sources import Sources, is_constant, set_of
from cotan._ir.walk import STRUCTURES, body_of, defining_block, nested_ops, producer
from cotan._prepare.last_steps import LAST_STEP
from cotan._prepare.ties import holds_when_equal, is_logic
from cotan.rules import build, is_address, is_select

_EXTREMA = ("max", "min")
_ZERO_FROM_ZERO = ("mulf", "fmul", "negf", "fneg", "absf", "fabs", "extf", "fpext", "truncf", "fptrunc")
_SINGULAR_AT_ZERO = ("sqrt", "rsqrt", "log", "log2", "log10", "cbrt")


@dataclass
class Site:
    """An `scf.if` or a select whose condition is `taken` at a tie of one of `comparisons`, and not so nearby."""

    sources: Sources
    function: str
    op: ir.OpView
    taken: bool
    comparisons: list[ir.Operation]
    logic: list[ir.Operation]
    """The ops that lead from the comparisons to the condition, in order."""
    is_two_way: bool
    """Whether other ties lead to the op's other side."""
    condition: ir.Value = field(init=False)

    def __post_init__(self) -> None:
        self.condition = self.op.operands[0]

    @property
    def is_select(self) -> bool:
        return is_select(self.op)

    def side(self, general: bool) -> ir.Block | None:
        return next(iter(self.op.regions[int(general == self.taken)]), None)

    def ops(self, general: bool) -> list[ir.OpView]:
        return self._ops[general]

    @cached_property
    def _ops(self) -> list[list[ir.OpView]]:
        sides = (None if self.is_select else self.side(general) for general in (False, True))
        return [[] if side is None else list(nested_ops(side)) for side in sides]

    def outcome(self, general: bool) -> list[ir.Value]:
        if self.is_select:
            return [self.op.operands[1 + (general == self.taken)]]
        side = self.side(general)
        return [] if side is None else list(build.last_op(side).operands)

    def captured(self, general: bool) -> list[ir.Value]:
        """The values that a side uses from outside."""
        if self.is_select:
            return self.outcome(general)
        ops = self.ops(general)
        inside = {op.operation.block for op in ops}
        return set_of(value for op in ops for value in op.operands if defining_block(value) not in inside)

    def is_varied(self, value: ir.Value) -> bool:
        return self.sources.is_varied(self.function, value)

    @cached_property
    def compared(self) -> list[ir.Value]:
        """The compared values, and what they are computed from."""
        return self.sources.cone((value for each in self.comparisons for value in each.operands), self.function)

    def _cells(self, compared: Iterable[ir.Value]) -> list[Pointer]:
        return self.sources.cells_and_terms(self.function, list(compared))

    @cached_property
    def derived(self) -> set[ir.Value | ir.OpView]:
        """The values and ops of both sides that may be computed from `compared`."""
        compared, sources = set(self.compared), self.sources
        if LAST_STEP in self.op.attributes:
            # The loop's results all come from the same step.
            compared |= {each for op in filter(None, map(producer, self.compared)) for each in op.results}
        cells = self._cells(compared)
        found: set[ir.Value | ir.OpView] = set()
        for general in (True, False):
            for value in self.captured(general):
                ancestors = sources.ancestors(value, self.function)
                ops = filter(None, map(producer, ancestors))
                if not compared.isdisjoint(ancestors) or any(sources.rereads(self.function, op, cells) for op in ops):
                    found.add(value)
            for op in self.ops(general):
                if not found.isdisjoint(op.operands) or sources.rereads(self.function, op, cells):
                    found.update([op, *op.results])
                    if op.operation.name in ("scf.yield", "scf.condition"):
                        found.update(op.operation.parent.results)
        return found

    @cached_property
    def taken_side_writes(self) -> bool:
        """To memory that has derivatives."""
        return any(self.sources.changes_shadows(self.function, op) for op in self.side(False) or ())

    @property
    def has_derivatives(self) -> bool:
        if any(self.sources.is_active(self.function, result) for result in self.op.results):
            return not self.is_select or is_number(self.op.results[0].type)
        return self.sources.changes_shadows(self.function, self.op)

    @property
    def is_switch(self) -> bool:
        """Whether the sides have nothing to do with the compared values, so that they can agree only by chance."""
        if self.derived:
            return False
        ops = [*self.ops(True), *self.ops(False)]
        is_call = [callee_name(op) is not None and any(is_address(each.type) for each in op.operands) for op in ops]
        return not any(is_call) and not self._is_fed_by(self.compared, self.function)

    def _is_fed_by(self, values: list[ir.Value], home: str) -> bool:
        ops = [*self.ops(True), *self.ops(False)]
        used = [*self.captured(True), *self.captured(False), *(result for op in ops for result in op.results)]
        return self.sources.is_fed_by(self.function, [each for each in used if not is_address(each.type)], values, home)

    @property
    def is_plain_guard(self) -> bool:
        """Whether the general side always divides by the zero that it tests for, or takes its root or logarithm."""
        if len(self.comparisons) != 1:
            return False
        left, right = self.comparisons[0].operands
        zeros = {one for one, other in ((left, right), (right, left)) if _is_zero(other)}
        if self.is_select:
            ops = [op for op in map(producer, self.sources.cone(self.outcome(True), self.function)[::-1]) if op]
        else:
            ops = [op.operation for op in self.side(True) or ()]
        for op in ops:
            kind, operands = op.name.rpartition(".")[2], list(op.operands)
            if kind in ("divf", "fdiv") and operands[1] in zeros or kind in _SINGULAR_AT_ZERO and operands[0] in zeros:
                return True
            is_difference = kind in ("subf", "fsub") and set(operands) == {left, right}
            if is_difference or (kind in _ZERO_FROM_ZERO and not zeros.isdisjoint(operands)):
                zeros.add(op.result)
        return False


@dataclass
class DistantSite(Site):
    """One whose condition comes by way of a loop, memory or a call. Its comparisons are out of reach."""

    tests: set[Test]

    @cached_property
    def compared(self) -> list[ir.Value]:
        here = (value for function, op in self.tests if function == self.function for value in op.operands)
        return self.sources.cone(here, self.function)

    def _cells(self, compared: Iterable[ir.Value]) -> list[Pointer]:
        return [cell for function, op in self.tests for cell in self.sources.compared_cells(function, op)]

    @property
    def is_switch(self) -> bool:
        if self.derived:
            return False
        # One function may set a flag by its argument, and another branch on that and use the same number.
        return not any(self._is_fed_by(self.sources.cone(op.operands, home), home) for home, op in self.tests)


def _is_zero(value: ir.Value) -> bool:
    number = value.owner.attributes.get("value") if is_constant(value) else None
    return isinstance(number, ir.FloatAttr) and number.value == 0


def _is_chosen(sources: Sources, value: ir.Value) -> bool:
    """Whether a value is the larger or smaller of others, perhaps by way of a loop or a call."""
    pending, seen = [value], set()
    while pending:
        if (current := pending.pop()) in seen or current.type != value.type:
            continue
        seen.add(current)
        op = producer(current) or current.owner.owner.operation
        callee = sources.program.symbols.get(callee_name(op.opview) or "")
        if is_select(op):
            test, arms = producer(op.operands[0]), list(op.operands)[1:]
            if test is not None and holds_when_equal(test) is None and set(test.operands) == set(arms):
                return True
            pending += arms
        elif op.name in STRUCTURES:
            pending += (each for region in op.regions for block in region for each in build.last_op(block).operands)
        elif callee is not None and (body := body_of(callee)) is not None:
            pending += build.last_op(body).operands
        elif op.name.rpartition(".")[2].startswith(_EXTREMA):
            return True
    return False


def _may_tie(sources: Sources, function: str, op: ir.Operation) -> bool:
    if holds_when_equal(op) is None or op.operands[0] == op.operands[1]:
        return False
    varied = [each for each in op.operands if sources.is_varied(function, each)]
    # `x == fmax(x, y)` is an ordered comparison in other words, and holds nearby too.
    return len(varied) == 1 or (len(varied) == 2 and not any(_is_chosen(sources, each) for each in varied))


def may_set_flag(sources: Sources, function: str, op: ir.Operation) -> bool:
    if not _may_tie(sources, function, op) or str(op.result.type) != "i1" or _is_in_tensor_code(op):
        return False
    return any(sources.is_varied_here(function, each) for each in op.operands)


def find_influence(sources: Sources) -> Influence:
    @cache
    def is_test(function: str, op: ir.Operation) -> bool:
        return may_set_flag(sources, function, op) or sources.compares_float_bits(function, op)

    return Influence(sources, Flags(sources, is_test))


def find_sites(influence: Influence) -> list[Site]:
    sources = influence.sources
    return [site for function in list(sources.instances) for site in _sites_in(sources, function, influence)]


def _sites_in(sources: Sources, function: str, influence: Influence) -> Iterator[Site]:
    # For each value that ties decide: the comparisons, by what they make of it at a tie, and the ops in between.
    decided: dict[ir.Value, tuple[dict[bool, list[ir.Operation]], list[ir.Operation]]] = {}
    for view in sources.instances[function][0].summary.ops:
        op = view.operation
        is_choice = (op.name == "scf.if" or is_select(op)) and NO_RETURN not in op.attributes
        if is_choice and op.operands[0] not in decided and (change := influence.of(op)):
            for taken in sorted(change.rises):
                yield DistantSite(sources, function, view, taken, [], [], len(change.rises) > 1, change.tests)
        if _may_tie(sources, function, op):
            if not _is_in_tensor_code(op):
                decided[op.result] = ({bool(holds_when_equal(op)): [op]}, [])
        elif not decided or not any(each in decided for each in op.operands):
            continue
        elif is_logic(op):
            comparisons: dict[bool, list[ir.Operation]] = {}
            logic: list[ir.Operation] = []
            for position, operand in enumerate(op.operands):
                earlier, between = decided.get(operand, ({}, []))
                logic += [each for each in between if each not in logic]
                for taken, follows in ((taken, follows) for taken in earlier for follows in effect_on(op, position)):
                    known = comparisons.setdefault(taken == follows, [])
                    known += [each for each in earlier[taken] if each not in known]
            decided[op.result] = (comparisons, [*logic, op])
        elif is_choice and op.operands[0] in decided:
            comparisons, logic = decided[op.operands[0]]
            for taken, some in comparisons.items():
                yield Site(sources, function, view, taken, some, logic, is_two_way=len(comparisons) > 1)


def _is_in_tensor_code(op: ir.Operation) -> bool:
    """There a comparison and a `where` are ops of their own, and whether they are fused must not change a result."""
    if isinstance(op.result.type, ir.RankedTensorType):
        return True
    while (op := op.parent) is not None:
        if op.name.startswith(("linalg.", "tensor.")):
            return True
    return False
