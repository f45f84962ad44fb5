"""The harness rejects rules that are wrong on purpose, each for the right reason."""

from unittest.mock import patch

import pytest

from cotan import rules, testing
from cotan.rules import Expr, Partials, _registry, build
from cotan.rules.expr import apply, where

EXAMPLE = "func.func @check_it(%x: f64) -> f64 { %y = math.sinh %x : f64 return %y : f64 }"


@pytest.fixture(autouse=True)
def own_registry():
    with patch.dict(_registry._ops, rules.registered()):
        yield


class Sinh(rules.Model):
    example = EXAMPLE

    def partial(self, op, ctx):
        return build.value("math.cosh", [ctx.primal(op.operands[0])])

    def tangent(self, op, ctx):
        ctx.set_tangent(op.results[0], build.multiply(ctx.tangent_or_zero(op.operands[0]), self.partial(op, ctx)))

    def adjoint(self, op, ctx):
        ctx.accumulate(op.operands[0], build.multiply(ctx.adjoint_or_zero(op.results[0]), self.partial(op, ctx)))


class WrongAdjoint(Sinh):
    def adjoint(self, op, ctx):
        ctx.accumulate(op.operands[0], ctx.adjoint(op.results[0]))


class OneLane(Sinh):
    def adjoint(self, op, ctx):
        if ctx.lane == 0:
            super().adjoint(op, ctx)


class WrongValue(Sinh):
    def forward(self, op, ctx):
        super().forward(op, ctx)
        ctx.set_primal(op.results[0], ctx.primal(op.operands[0]))


def test_a_right_model_passes_by_its_example():
    model = Sinh()
    rules.register(model, "math.sinh", override=True)
    assert "math.sinh" in testing.unchecked_rules(set())
    assert "math.sinh" not in testing.unchecked_rules(testing.check_rules("math.sinh"))


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (WrongAdjoint, "reverse mode gives the inner product"),
        (OneLane, "reverse mode at width 2 gives the inner product"),
        (WrongValue, "forward mode gives the value"),
    ],
)
def test_a_wrong_model_fails(model, message):
    rules.register(model(), "math.sinh", override=True)
    with pytest.raises(AssertionError, match=message):
        testing.check_rules("math.sinh")


def test_a_partial_that_is_off_by_a_part_in_a_million_fails_alone_in_its_batch():
    @rules.elementwise("math.sinh", samples=[(0.7,)], override=True)
    def sinh(x):
        return Partials(x=1.000001 * apply("math.cosh", x))

    with pytest.raises(AssertionError, match=r"^math.sinh at \(0.7,\) in float64: forward mode gives [^\n]*$"):
        testing.check_rules("math.exp", "math.sinh", "arith.mulf")


def test_a_guard_that_is_right_only_at_first_order_fails():
    @rules.elementwise("math.cosh", samples=[(0.0,)], override=True)
    def cosh(x: Expr):
        return Partials(x=where(x <= 0, 0, apply("math.sinh", x)))

    with pytest.raises(AssertionError, match="forward mode over forward mode"):
        testing.check_rules("math.cosh")


def test_a_rule_needs_samples_or_an_example_that_reaches_it():
    rules.elementwise("math.sinh", override=True)(lambda x: Partials(x=1))
    with pytest.raises(AssertionError, match="no samples or example"):
        testing.check_rules("math.sinh")
    rules.register(Sinh(), "math.tanh", override=True)
    rules.register(Sinh(), "math.sinh", override=True)
    with pytest.raises(AssertionError, match="no derivative passes through it"):
        testing.check_rules("math.tanh")
