"""Builds the code that decides, at a tie, which side gives the derivative. None of it runs where there is no tie."""

from collections.abc import Mapping

from mlir import ir

from cotan._autodiff.ties import logic
from cotan._autodiff.ties.branches import TiedBranch, with_derivative
from cotan._autodiff.ties.nearby import Nearby
from cotan._autodiff.ties.regularity import Earlier
from cotan._autodiff.ties.sites import DistantSite, Site
from cotan._autodiff.ties.status import number
from cotan._autodiff.ties.variation import CUT_OFF, TieVariation, is_tied
from cotan._ir.editing import replace_op
from cotan._ir.locations import where
from cotan._prepare.last_steps import LAST_STEP
from cotan._prepare.ties import compares_bits, holds_when_equal
from cotan.dialects.structured import clone_op
from cotan.rules import build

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
        self._site, self._branch, self._has_tangents = site, branch, has_tangents
        self._variation = TieVariation(nearby.trials, site.function, has_tangents, earlier)
        self._sources, self._function = site.sources, site.function
        with ir.InsertionPoint(site.op), (site.comparisons or [site.op])[0].location:
            is_taken = site.condition if site.taken else logic.negation(site.condition)
            if isinstance(site, DistantSite):
                is_tie = logic.both(is_taken, build.integer_op("xori", site.condition, nearby.of(site.condition)))
            else:
                is_tie = logic.both(is_taken, logic.either(*map(is_tied, site.comparisons)))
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
            is_broken = logic.both(is_tied(comparison), self._variation.varies(comparison))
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

    def _cut_off(self, condition: ir.Value) -> None:
        if isinstance(self._site, DistantSite):
            # The compared values are out of reach, so nothing can tell whether they vary on this path.
            tests = (op for _, op in self._site.tests if holds_when_equal(op) is not None or compares_bits(op))
            with min((op.location for op in tests), key=where):
                logic.fault(condition, CUT_OFF)
        for comparison in self._site.comparisons:
            self._variation.cut_off(comparison, logic.both(condition, is_tied(comparison)))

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
            logic.fault(is_tied(comparison), message)
    return message is not None
