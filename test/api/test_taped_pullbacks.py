"""The first pullback comes from the tape, and the second from a new run. Generated programs show that they agree."""

import pytest

import cotan
from cotan._frontends.python import pullbacks
from support.array_checks import Case, steps_of, write


@pytest.mark.parametrize("seed", range(4))
def test_a_pullback_from_the_tape_agrees_with_one_in_one_piece(seed, monkeypatch):
    case = Case(write(steps_of(seed), seed), seed)
    values, pullback = cotan.vjp(lambda x: case.traced(x, case.i), case.x)
    seeds = tuple(case.like(values))
    with monkeypatch.context() as patch:
        patch.delattr(pullbacks.RecordedRun, "by_running_again")
        (from_tape,) = pullback(seeds)
    case.agree("the values differ", values, case.reference())
    case.agree("the adjoints differ", from_tape, pullback(seeds)[0])
