"""Ties: where `==` finds an active float exactly equal to something, and the program takes a shortcut.

In `if (b != 0) y -= b * a`, the side taken at b = 0 has no derivative in b, though the function has one. This rewrites
the prepared program, so one mechanism serves all modes and orders. At a tie, a dry run tells whether the other side is
safe, smooth and of the same value. If so, that side gives the derivatives, and the side taken still gives the values.
"""

from collections.abc import Collection
from functools import partial
from itertools import chain

from mlir import ir

from cotan._analysis.request import Analysis
from cotan._autodiff.ties.branches import TiedBranch
from cotan._autodiff.ties.continuations import Continuations, refuse_unjudged
from cotan._autodiff.ties.decisions import Decision, refuse_known_cut_off
from cotan._autodiff.ties.influence import Influence
from cotan._autodiff.ties.nearby import Nearby
from cotan._autodiff.ties.overwritten import guard_overwritten_values
from cotan._autodiff.ties.scopes import find_scopes, find_steerings, inline_escaping
from cotan._autodiff.ties.scratch import UNCOMPARED, Liveness, keep_patched_loads
from cotan._autodiff.ties.sites import DistantSite, find_influence, find_sites, may_set_flag
from cotan._autodiff.ties.sources import Sources
from cotan._autodiff.ties.steering import TieSteering
from cotan._autodiff.ties.trial import Trials
from cotan._prepare.ties import SETTLED
from cotan.dialects.kernels import runs_on_device
from cotan.rules import build

__all__ = ["Ties", "guard_overwritten_values", "keep_patched_loads"]


class Ties:
    """Those of a program, as one analysis found it."""

    def __init__(self, analysis: Analysis, is_inner: bool) -> None:
        self._analysis, self._sources = analysis, Sources(analysis, is_inner)
        self._influence = find_influence(self._sources)
        self._steerings = find_steerings(self._influence, partial(may_set_flag, self._sources))

    def inline_escaping(self) -> bool:
        """If it returns true, the program must be analysed again."""
        return inline_escaping(self._sources, self._steerings)

    def restate(self, has_tangents: bool, names: Collection[str]) -> bool:
        """The same. New functions get none of the `names`."""
        return _restate(self._analysis, self._influence, self._steerings, has_tangents, names)


def _restate(
    analysis: Analysis, influence: Influence, steerings: list[TieSteering], has_tangents: bool, names: Collection[str]
) -> bool:
    sources = influence.sources
    sites = [site for site in find_sites(influence) if site.has_derivatives]
    refused = [site for site in sites if site.comparisons and refuse_known_cut_off(site)]
    guards = [site.comparisons[0] for site in sites if site.is_plain_guard or any(site is each for each in refused)]
    steerings = [each for each in steerings if each.comparison not in guards]
    sites = [site for site in sites if not any(site is each for each in refused) and not site.is_plain_guard]
    sites = [site for site in sites if not site.is_switch]
    at_risk = [each for each in steerings if each.may_lose_derivative]
    has_runtime = not any(map(runs_on_device, [*(site.op for site in sites), *(s.comparison.opview for s in at_risk)]))
    scopes = find_scopes(steerings) if has_runtime else []
    unjudged = [each for each in at_risk if not any(each in scope.steerings for scope in scopes)]
    if not sites and not scopes and not unjudged:
        return bool(refused)
    trials = Trials(sources, set(names), has_runtime)
    # Each step reads the program as the one before it found it, so all sites take a step before any takes the next.
    branches, liveness = [], Liveness(analysis)
    for site in sites:
        with site.op.location:
            instances = sources.instances[site.function]
            branches.append(None if site.is_select else TiedBranch(site, trials, liveness.scratch(instances, site.op)))
    continuations = []
    for scope in scopes:
        with scope.ops[0].location:
            scratch = liveness.scratch_within(sources.instances[scope.function], scope.numbers)
            continuations.append(Continuations(scope, trials, scratch))
    nearby = Nearby(influence, trials, (site.condition for site in sites if isinstance(site, DistantSite)))
    for each in continuations:
        each.mark()
        each.add_tests(has_tangents)
    for steering in unjudged:
        refuse_unjudged(steering, trials, has_tangents)
    nearby.build(analysis.root.summary.function)
    decisions: list[Decision] = []
    shortcuts: dict[ir.Value, list[ir.Value]] = {}
    for site, branch in zip(sites, branches, strict=True):
        decisions.append(Decision(site, branch, nearby, has_tangents, shortcuts))
        if site.is_select:
            shortcuts.setdefault(site.op.results[0], []).append(decisions[-1].takes)
    for decision in decisions:
        decision.apply()
    for each in continuations:
        each.apply()
    for comparison in chain(*(site.comparisons for site in sites), *(each.comparisons for each in continuations)):
        comparison.attributes[SETTLED] = ir.UnitAttr.get()
    for store in trials.uncompared:
        store.attributes[UNCOMPARED] = ir.UnitAttr.get()
    if trials.uses_memory:
        with ir.InsertionPoint.at_block_begin(build.block_of(analysis.root.summary.function)):
            trials.call_runtime("__cotan_trial_forget_pages")
    return True
