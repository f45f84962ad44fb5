"""Builds the code that tells whether the values of a comparison depend on the inputs, and that faults if they do."""

from collections.abc import Mapping

from mlir import ir

from cotan._autodiff.ties import logic
from cotan._autodiff.ties.trial import Trials
from cotan._ir import layout
from cotan._ir.walk import producer
from cotan._prepare.ties import holds_when_equal
from cotan.dialects import cotan
from cotan.rules import build, is_select

_REMEDY = "if the side taken is meant, compare cotan_stop_gradient(x) in place of x"
CUT_OFF = (
    "a derivative is cut off at this tie: the values are exactly equal, and the other side cannot stand in for the one "
    "taken, since it calls unknown code, adds to a list, steers code that is out of reach or has other effects; "
    f"remove the shortcut, or {_REMEDY}"
)
_MOST_LEAVES, _MOST_TIES = 24, 1 << 12


def is_tied(comparison: ir.Operation) -> ir.Value:
    return comparison.result if holds_when_equal(comparison) else logic.negation(comparison.result)


def _compares_its_arms(op: ir.Operation | None) -> bool:
    test = producer(op.operands[0]) if op is not None and is_select(op) else None
    return op is not None and test is not None and set(test.operands) == set(list(op.operands)[1:])


class TieVariation:
    def __init__(
        self, trials: Trials, function: str, has_tangents: bool, earlier: Mapping[ir.Value, list[ir.Value]]
    ) -> None:
        """`earlier` says, for the result of each select before the tie, when its general side stands in."""
        self._trials, self._sources, self._function = trials, trials.sources, function
        self._has_tangents, self._earlier, self._number = has_tangents, earlier, next(trials.tie_numbers)

    def _is_varied(self, value: ir.Value) -> bool:
        return self._sources.is_varied(self._function, value)

    def _leaves(self, comparison: ir.Operation, weighs: bool) -> list[tuple[ir.Value, ir.Value]]:
        """The values that a comparison's operands are computed from, each with whether it counts on this path.

        With `weighs`, one does not count that is multiplied by zero on the way.
        """
        found, steps = [], 0
        pending = [(each, logic.truth(True)) for each in comparison.operands]
        while pending:
            value, counts = pending.pop()
            op, steps = producer(value), steps + 1
            if not self._is_varied(value):
                continue
            if op is None or steps > _MOST_LEAVES or not all(logic.is_real(each.type) for each in op.operands[1:]):
                found.append((value, counts))
            elif is_select(op):
                condition, then, otherwise = self._side_of_derivative(op), *list(op.operands)[1:]
                # The larger of two equal values moves with either.
                are_equal = [build.compare("oeq", then, otherwise)] if _compares_its_arms(op) else []
                for arm, is_taken in ((then, condition), (otherwise, logic.negation(condition))):
                    pending.append((arm, logic.both(counts, logic.either(is_taken, *are_equal))))
            elif self._sources.is_arithmetic(op) and layout.is_float(op.operands[0].type):
                partials = logic.partials(op.opview, self._sources.model(op), lambda _: weighs)
                for position, operand in enumerate(op.operands):
                    if (partial := partials.get(position)) is not None:
                        is_finite = logic.everywhere(logic.finite(partial))
                        pending.append((operand, logic.both(counts, logic.is_nonzero(partial), is_finite)))
                    elif position not in partials:
                        pending.append((operand, counts))
            else:
                found.append((value, counts))
        return found

    def _side_of_derivative(self, select: ir.Operation) -> ir.Value:
        """A select's condition, but the opposite where it is a shortcut itself."""
        takes = self._earlier.get(select.result)
        return build.integer_op("xori", select.operands[0], logic.either(*takes)) if takes else select.operands[0]

    def _can_observe(self, value: ir.Value) -> bool:
        return self._sources.can_observe(self._function, value)

    def _difference(self, comparison: ir.Operation, leaves: list[tuple[ir.Value, ir.Value]]) -> ir.Value | None:
        """Of two variables, which make no tie if they move together."""
        if any(_compares_its_arms(producer(each)) for each in comparison.operands):
            return None
        if all(map(self._is_varied, comparison.operands)) and all(self._can_observe(each) for each, _ in leaves):
            is_real = logic.is_real(comparison.operands[0].type)
            return build.value("arith.subf" if is_real else "complex.sub", list(comparison.operands))
        return None

    def varies(self, comparison: ir.Operation) -> ir.Value:
        def varies(value: ir.Value) -> ir.Value:
            return build.value("cotan.varies", [value], build.i1())

        leaves = self._leaves(comparison, weighs=False)
        # A sum of squares has no tangent at zero, though its terms have.
        told = [v for v, _ in leaves if self._can_observe(v) and not self._sources.total(self._function, v).cells]
        if len(told) == len(leaves) and (difference := self._difference(comparison, leaves)) is not None:
            return varies(difference)
        return logic.either(*(logic.both(counts, *[varies(each)] if each in told else []) for each, counts in leaves))

    def cut_off(self, comparison: ir.Operation, condition: ir.Value) -> None:
        leaves = self._leaves(comparison, weighs=True)
        certain = [self._sources.is_certain(self._function, each) for each, _ in leaves]
        if (difference := self._difference(comparison, leaves)) is not None:
            leaves, certain = [(difference, logic.truth(True))], [all(certain)]
        for (value, counts), is_certain in zip(leaves, certain, strict=True):
            is_lost = logic.both(condition, counts)
            with comparison.location:
                is_total = self._sources.total(self._function, value).is_plain
                if difference is not None or is_total or self._can_observe(value):
                    marks = dict.fromkeys([cotan.OF_TIE, *["certain"] * is_certain], ir.UnitAttr.get())
                    if not (is_certain or self._has_tangents) and self._trials.has_runtime:
                        marks["tie"] = build.integer(self._number % _MOST_TIES)
                        with build.when(is_lost):
                            self._trials.call_runtime("__cotan_note_cut_off")
                    build.value("cotan.cut_off", [value, is_lost], message=ir.StringAttr.get(CUT_OFF), **marks)
                elif is_certain:
                    logic.fault(is_lost, CUT_OFF)
