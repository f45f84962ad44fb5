"""A few random programs that the compilers build, and the harness that judges them."""

import os
import shutil
import time

import pytest

from cotan.rules import Load
from support.native import needs_clang
from support.random_programs.isolation import Died, isolated
from support.random_programs.sources.cases import SourceCase
from support.random_programs.sources.outcomes import outcomes

pytestmark = needs_clang
needs_flang = pytest.mark.skipif(not (shutil.which("flang-22") or shutil.which("flang")), reason="no flang")


@pytest.mark.parametrize(
    ("flavour", "kinds"),
    [
        ("c-memory", ()),
        ("c-ties", ()),
        ("c-effects", ()),
        ("c++-exceptions", ()),
        pytest.param("fortran-mixed", ("guard", "shortcut", "logged", "forced"), marks=needs_flang),
    ],
)
def test_programs_match_their_meaning(flavour, kinds):
    cases = [SourceCase.of(seed, flavour, kinds) for seed in range(6)]
    assert not [(case.seed, outcome) for case, outcome in outcomes(cases) if outcome.verdict != "passed"]


def test_a_broken_rule_is_noticed(monkeypatch):
    monkeypatch.setattr(Load, "adjoint", lambda *arguments: None)
    [(_, outcome)] = outcomes([SourceCase.of(0, "c-ties", ["floored"])])
    assert outcome.cause == "wrong"
    assert outcome.details.startswith("reverse at")


class CallsUnknownCode(SourceCase):
    @property
    def text(self):
        return "double unknown(double);\n" + super().text.replace("sin(", "unknown(")


def test_an_error_is_laid_to_its_own_program_and_allowed_only_there():
    good, bad, allowed = (SourceCase.of(seed, "c-ties", ["floored"]) for seed in range(3))
    bad, allowed = (CallsUnknownCode(case.seed, case.flavour, case.block) for case in (bad, allowed))
    allowed.printer.may_refuse = True
    verdicts = {case.seed: outcome.verdict for case, outcome in outcomes([good, bad, allowed])}
    assert verdicts == {0: "passed", 1: "failed", 2: "refused"}


def test_work_goes_on_after_a_crash_and_a_hang():
    steps = [lambda: 1, lambda: os._exit(3), lambda: time.sleep(100), lambda: 4]
    first, crashed, hung, last = isolated(lambda step: step(), steps, 1)
    assert (first, crashed, last) == (1, Died(3, ""), 4)
    assert hung.status < 0
