"""Ties: where `==` finds an active float exactly equal to something, and the program takes a shortcut.

In `if (b != 0) y -= b * a`, the side taken at b = 0 has no derivative in b, though the function has one. This rewrites
the prepared program, so one mechanism serves all modes and orders. At a tie, a dry run tells whether the other side is
safe, smooth and of the same value. If so, that side gives the derivatives, and the side taken still gives the values.
"""

from collections.abc import Collection

from mlir import ir

from cotan._analysis.request import Analysis
from cotan._autodiff.ties.branches import TiedBranch
from cotan._autodiff.ties.decisions import Decision, refuse_known_cut_off
from cotan._autodiff.ties.nearby import Nearby
from cotan._autodiff.ties.overwritten import guard_overwritten_values
from cotan._autodiff.ties.scratch import UNCOMPARED, Liveness, keep_patched_loads
from cotan._autodiff.ties.sites import DistantSite, find_influence, find_sites
from cotan._autodiff.ties.sources import Sources
from cotan._autodiff.ties.trial import Trials
from cotan._prepare.ties import SETTLED
from cotan.dialects.kernels import runs_on_device
from cotan.rules import build

__all__ = ["Rewritten", "guard_overwritten_values", "keep_patched_loads", "restate_ties"]


def restate_ties(analysis: Analysis, has_tangents: bool, is_inner: bool, names: Collection[str]) -> bool:
    """If it returns true, the program must be analysed again. New functions get none of the `names`."""
    sources = Sources(analysis, is_inner)
    influence = find_influence(sources)
    sites = [site for site in find_sites(influence) if site.has_derivatives]
    refused = [site for site in sites if site.comparisons and refuse_known_cut_off(site)]
    sites = [site for site in sites if not any(site is each for each in refused) and not site.is_plain_guard]
    sites = [site for site in sites if not site.is_switch]
    if not sites:
        return bool(refused)
    trials = Trials(sources, set(names), has_runtime=not any(runs_on_device(site.op) for site in sites))
    # Each step reads the program as the one before it found it, so all sites take a step before any takes the next.
    branches, liveness = [], Liveness(analysis)
    for site in sites:
        with site.op.location:
            instances = sources.instances[site.function]
            branches.append(None if site.is_select else TiedBranch(site, trials, liveness.scratch(instances, site.op)))
    nearby = Nearby(influence, trials, (site.condition for site in sites if isinstance(site, DistantSite)))
    nearby.build(analysis.root.summary.function)
    decisions: list[Decision] = []
    shortcuts: dict[ir.Value, list[ir.Value]] = {}
    for site, branch in zip(sites, branches, strict=True):
        decisions.append(Decision(site, branch, nearby, has_tangents, shortcuts))
        if site.is_select:
            shortcuts.setdefault(site.op.results[0], []).append(decisions[-1].takes)
    for decision in decisions:
        decision.apply()
    for comparison in (each for site in sites for each in site.comparisons):
        comparison.attributes[SETTLED] = ir.UnitAttr.get()
    for store in trials.uncompared:
        store.attributes[UNCOMPARED] = ir.UnitAttr.get()
    if trials.uses_memory:
        with ir.InsertionPoint.at_block_begin(build.block_of(analysis.root.summary.function)):
            trials.call_runtime("__cotan_trial_forget_pages")
    return True
