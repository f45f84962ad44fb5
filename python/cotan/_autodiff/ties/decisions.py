"""Builds the code that decides, at a tie, which side gives the derivative. None of it runs where there is no tie."""

from collections.abc import Mapping

from mlir import ir

from cotan._autodiff.ties import logic
from cotan._autodiff.ties.branches import TiedBranch, with_derivative
from cotan._autodiff.ties.nearby import Nearby
from cotan._autodiff.ties.regularity import Earlier
from cotan._autodiff.ties.sites import DistantSite, Site
from cotan._autodiff.ties.trial import number
from cotan._ir import layout
from cotan._ir.editing import replace_op
from cotan._ir.locations import where
from cotan._ir.walk import producer
from cotan._prepare.last_steps import LAST_STEP
from cotan._prepare.ties import holds_when_equal
from cotan.dialects import cotan
from cotan.dialects.structured import clone_op
from cotan.rules import build, is_select

_REMEDY = "if the side taken is meant, compare cotan_stop_gradient(x) in place of x"
_CUT_OFF = (
    "a derivative is cut off at this tie: the values are exactly equal, and the other side cannot stand in for the one "
    f"taken, since it calls unknown code, adds to a list or has other effects; remove the shortcut, or {_REMEDY}"
)
_NO_AXIS = (
    "a derivative is cut off at this tie: a rotation by zero has no axis; compute the rotation vector by a series near "
    "the identity, or pass the quaternion's coefficients through cotan_stop_gradient"
)
_NO_STEPS = (
    "a derivative is cut off at this tie: the solver takes no step for a right side of zero; use a direct solver or a "
    "custom rule, or pass the right side through cotan_stop_gradient"
)
# The tests in these files are guards, but of a function that is smooth as a whole.
_HIDE_A_DERIVATIVE = {
    "Eigen/src/Geometry/AngleAxis.h": _NO_AXIS,
    "Eigen/src/IterativeLinearSolvers/ConjugateGradient.h": _NO_STEPS,
    "Eigen/src/IterativeLinearSolvers/BiCGSTAB.h": _NO_STEPS,
}
_MOST_LEAVES, _MOST_TIES = 24, 1 << 12


def _is_tied(comparison: ir.Operation) -> ir.Value:
    return comparison.result if holds_when_equal(comparison) else logic.negation(comparison.result)


class Decision:
    """Making one only adds ops before the site, so that what the analyses said of the others still holds."""

    def __init__(
        self,
        site: Site,
        branch: TiedBranch | None,
        nearby: Nearby,
        has_tangents: bool,
        earlier: Mapping[ir.Value, list[ir.Value]],
    ) -> None:
        """`earlier` says, for the result of each select before this site, when its general side stands in."""
        self._site, self._branch, self._has_tangents, self._earlier = site, branch, has_tangents, earlier
        self._trials, self._number = nearby.trials, next(nearby.trials.tie_numbers)
        self._sources, self._function = site.sources, site.function
        with ir.InsertionPoint(site.op), (site.comparisons or [site.op])[0].location:
            is_taken = site.condition if site.taken else logic.negation(site.condition)
            if isinstance(site, DistantSite):
                is_tie = logic.both(is_taken, build.integer_op("xori", site.condition, nearby.of(site.condition)))
            else:
                is_tie = logic.both(is_taken, logic.either(*map(_is_tied, site.comparisons)))
            if isinstance(is_tie.type, ir.VectorType):
                self.takes, self._outputs = logic.both(is_tie, *self._agreement(is_tie.type)), []
                return
            types = [build.i1(), *(branch.types[2:] if branch else ())]
            self.takes, *self._outputs = build.choose(is_tie, types, self._decide, self._nothing)

    def _nothing(self) -> list[ir.Value]:
        return [logic.truth(False), *map(logic.zero_of, self._branch.types[2:] if self._branch else ())]

    def _decide(self) -> list[ir.Value]:
        """The condition as it is at neighbouring inputs tells whether there is a tie at all."""
        site, nearby = self._site, {}
        for comparison in site.comparisons:
            is_broken = logic.both(_is_tied(comparison), self._varies(comparison))
            nearby[comparison.result] = build.integer_op("xori", comparison.result, is_broken)
        for op in site.logic:
            clone_op(op, nearby)
        is_distant = isinstance(site, DistantSite)
        differs = logic.truth(True) if is_distant else build.integer_op("xori", nearby[site.condition], site.condition)
        is_tie = differs if self._branch else logic.both(differs, logic.everywhere(self._regularity()))
        types = [build.i1(), *(self._branch.types[2:] if self._branch else ())]
        return build.choose(is_tie, types, self._try, self._nothing)

    def _try(self) -> list[ir.Value]:
        site, branch = self._site, self._branch
        if branch is None:
            is_shortcut, is_undecided, outputs = logic.everywhere(self._same()), logic.truth(False), []
        else:
            is_shortcut, is_undecided, *outputs = branch.call()
        compared = [value for each in site.comparisons for value in each.operands]
        compared = [each for each in compared if self._sources.is_varied_here(self._function, each)]
        is_certain = self._has_tangents or all(self._sources.is_certain(self._function, each) for each in compared)
        # In `if (mask[i] != 0) sum += x[i]` at x = 0, the sides may agree by chance, and mask[i] may be a constant.
        is_doubtful = not site.derived and not is_certain
        takes = logic.truth(False) if is_doubtful else is_shortcut
        if branch is not None:
            with build.when(logic.truth(True) if branch.runs_both else logic.negation(takes)):
                branch.finish_trial(outputs[0], number(0))
        if LAST_STEP not in site.op.attributes and (is_doubtful or (site.derived and branch)):
            self._cut_off(is_shortcut if is_doubtful else is_undecided)
        return [takes, *outputs]

    def _same(self) -> list[ir.Value]:
        (general,), (taken,) = self._site.outcome(True), self._site.outcome(False)
        return logic.same(general, taken, self._sources.rounding_sizes(general))

    def _agreement(self, type: ir.Type) -> list[ir.Value]:
        """For a select on vectors, element by element."""
        return [each for each in (*self._same(), *self._regularity()) if each.type == type]

    def _regularity(self) -> list[ir.Value]:
        """Of the general side of a select."""
        return Earlier(self._sources, self._function).of(*self._site.outcome(True))

    def _leaves(self, comparison: ir.Operation, weighs: bool) -> list[tuple[ir.Value, ir.Value]]:
        """The values that a comparison's operands are computed from, each with whether it counts on this path.

        With `weighs`, one does not count that is multiplied by zero on the way.
        """
        found, steps = [], 0
        pending = [(each, logic.truth(True)) for each in comparison.operands]
        while pending:
            value, counts = pending.pop()
            op, steps = producer(value), steps + 1
            if not self._site.is_varied(value):
                continue
            if op is None or steps > _MOST_LEAVES or not all(logic.is_real(each.type) for each in op.operands[1:]):
                found.append((value, counts))
            elif is_select(op):
                condition, then, otherwise = self._side_of_derivative(op), *list(op.operands)[1:]
                pending += [
                    (then, logic.both(counts, condition)),
                    (otherwise, logic.both(counts, logic.negation(condition))),
                ]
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
        if all(map(self._site.is_varied, comparison.operands)) and all(self._can_observe(each) for each, _ in leaves):
            is_real = logic.is_real(comparison.operands[0].type)
            return build.value("arith.subf" if is_real else "complex.sub", list(comparison.operands))
        return None

    def _varies(self, comparison: ir.Operation) -> ir.Value:
        def varies(value: ir.Value) -> ir.Value:
            return build.value("cotan.varies", [value], build.i1())

        leaves = self._leaves(comparison, weighs=False)
        if (difference := self._difference(comparison, leaves)) is not None:
            return varies(difference)
        return logic.either(
            *(logic.both(counts, *[varies(each)] if self._can_observe(each) else []) for each, counts in leaves)
        )

    def _cut_off(self, condition: ir.Value) -> None:
        if isinstance(self._site, DistantSite):
            # The compared values are out of reach, so nothing can tell whether they vary on this path.
            tests = (op for _, op in self._site.tests if holds_when_equal(op) is not None)
            with min((op.location for op in tests), key=where):
                cotan.fault(condition, _CUT_OFF)
        for comparison in self._site.comparisons:
            leaves = self._leaves(comparison, weighs=True)
            certain = [self._sources.is_certain(self._function, each) for each, _ in leaves]
            if (difference := self._difference(comparison, leaves)) is not None:
                leaves, certain = [(difference, logic.truth(True))], [all(certain)]
            for (value, counts), is_certain in zip(leaves, certain, strict=True):
                is_lost = logic.both(condition, counts, _is_tied(comparison))
                with comparison.location:
                    if difference is not None or self._can_observe(value):
                        marks: dict[str, ir.Attribute] = {"certain": ir.UnitAttr.get()} if is_certain else {}
                        if not (is_certain or self._has_tangents) and self._trials.has_runtime:
                            marks["tie"] = build.integer(self._number % _MOST_TIES)
                            with build.when(is_lost):
                                self._trials.call_runtime("__cotan_note_cut_off")
                        build.value("cotan.cut_off", [value, is_lost], message=ir.StringAttr.get(_CUT_OFF), **marks)
                    elif is_certain:
                        cotan.fault(is_lost, _CUT_OFF)

    def apply(self) -> None:
        op = self._site.op
        with ir.InsertionPoint.after(op), op.location:
            old = list(op.results)
            # Under other names, the results keep their uses here when all others are replaced.
            names = [ir.Operation.create("builtin.unrealized_conversion_cast", [each.type], [each]) for each in old]
            results = [each.result for each in names]
            if self._branch is not None:
                new = self._branch.restate(self.takes, self._outputs, results)
            else:
                (general,) = self._site.outcome(True)
                new = [with_derivative(results[0], build.select(self.takes, general, results[0]))]
            for before, after, name in zip(old, new, names, strict=True):
                before.replace_all_uses_except(after, name)
                replace_op(name, [before])


def refuse_known_cut_off(site: Site) -> bool:
    """Returns whether the site is one."""
    comparison = site.comparisons[0]
    file = where(comparison.location).rsplit(":", 2)[0]
    message = next((message for name, message in _HIDE_A_DERIVATIVE.items() if file.endswith(name)), None)
    if message is not None:
        with ir.InsertionPoint(site.op), comparison.location:
            cotan.fault(_is_tied(comparison), message)
    return message is not None
