"""Breaks parts of the compiler on purpose, to show that the checks of random programs can fail."""

import pytest

from cotan import _tuning as tuning
from cotan._analysis.overwrites import Overwrites
from cotan._autodiff.sweeps.forward import ForwardSweep
from cotan._autodiff.tape import repeated_loop
from cotan._autodiff.tape.planner import Planner
from cotan.dialects import cotan
from cotan.rules import Cost, Elementwise, Load, Store
from support.derivatives import check
from support.random_programs import checking

FORWARD, REVERSE, VARIANT = "forward mode against differences", "reverse mode against forward", "against the plain mode"


def left_out(_):
    return lambda *arguments: None


def twice(method):
    return lambda *arguments: (method(*arguments), method(*arguments))


def without_sines(method):
    return lambda self, op, ctx: None if op.operation.name == "math.sin" else method(self, op, ctx)


def repeating_loads_when_tuned(cost):
    def broken(self, op):
        is_tuned = tuning.current().planner == "recompute"
        return Cost.FREE if is_tuned and op.operation.name == "memref.load" else cost(self, op)

    return broken


def first_lane_only(tangent):
    return lambda self, value: None if self.lane else tangent(self, value)


DAMAGE = {
    "a tangent": (Elementwise, "tangent", without_sines, FORWARD),
    "an adjoint": (Elementwise, "adjoint", without_sines, REVERSE),
    "the tangent of a store": (Store, "tangent", left_out, FORWARD),
    "the adjoint of a store": (Store, "adjoint", left_out, REVERSE),
    "the adjoint of a load": (Load, "adjoint", twice, REVERSE),
    "the analysis of overwrites": (Overwrites, "is_overwritten", left_out, f"{REVERSE}|{VARIANT}"),
    "a choice of the planner": (Planner, "_cost", repeating_loads_when_tuned, VARIANT),
    "a width": (ForwardSweep, "tangent", first_lane_only, VARIANT),
    "a snapshot": (repeated_loop.StateBuffer, "restore", left_out, "reverse mode"),
}


def check_time_stepping_programs():
    for seed in range(1000):
        case = checking.Case.of(seed, "memref")
        if len(case.block) <= 4 and any(statement.kind == "stepping" for statement in case.block):
            checking.check(case, case.source())


@pytest.mark.parametrize(("owner", "method", "damage", "complaint"), DAMAGE.values(), ids=DAMAGE)
def test_random_programs_notice(monkeypatch, owner, method, damage, complaint):
    monkeypatch.setattr(owner, method, damage(getattr(owner, method)))
    with pytest.raises(AssertionError, match=complaint):
        check_time_stepping_programs()


def test_random_programs_notice_a_leak(monkeypatch):
    monkeypatch.setattr(cotan, "tape_destroy", lambda *arguments, **options: None)
    with pytest.raises(AssertionError, match="mode leaks"):
        check_time_stepping_programs()


def test_the_check_notices_a_dropped_derivative():
    text = """
      func.func private @frozen(%x: f64) -> f64 attributes {cotan.inactive} {
        return %x : f64
      }
      func.func @f(%x: f64) -> f64 {
        %y = call @frozen(%x) : (f64) -> f64
        %r = arith.mulf %x, %y : f64
        return %r : f64
      }"""
    with pytest.raises(AssertionError, match="forward mode against differences"):
        check(text, [0.8], second_order=False, variants=False)
