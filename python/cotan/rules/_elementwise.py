"""Scalar rules: one list of partial derivatives gives both modes."""

import inspect
from collections.abc import Callable, Sequence
from typing import TypeVar

from mlir import ir

from cotan.rules import build
from cotan.rules._constancy import may_be_constant
from cotan.rules._effects import Flow
from cotan.rules._model import Cost, Model
from cotan.rules._registry import Key, RegistrationError, library, model_of_type, register, registered
from cotan.rules._sweeps import Forward, NoRule, Reverse, Sweep
from cotan.rules.expr import Expr, Operand, _Where, scale


class Partials(dict[str, Operand]):
    """The partial derivative for each float operand, under the name of the rule's parameter."""


Rule = TypeVar("Rule", bound=Callable[..., Partials])


class Elementwise(Model):
    """The model that `elementwise` registers. `samples` are points at which the numerical check runs it."""

    def __init__(
        self,
        rule: Callable[..., Partials],
        samples: Sequence[Sequence[complex]],
        cost: int | None,
        summands: tuple[int, ...] = (),
    ) -> None:
        self.rule, self.samples, self.cost, self.summands = rule, samples, cost, summands
        parameters = list(inspect.signature(rule).parameters)
        self._takes_result = parameters[-1:] == ["out"]
        self.operand_names = parameters[:-1] if self._takes_result else parameters
        partials = self._state([Expr(build.poison) for _ in parameters])
        # A maximum's partials are all choices: each operand may go unused, as an arm of a select may.
        self.chooses = len(partials) > 1 and all(isinstance(each, _Where) for each in partials.values())
        self.is_linear = not any(isinstance(each, Expr) for each in partials.values())
        unknown = set(partials) - set(self.operand_names)
        if unknown:
            raise RegistrationError(f"rule '{rule.__name__}' has a partial for '{min(unknown)}', but no such operand")

    def _state(self, arguments: list[Expr]) -> Partials:
        return self.rule(*arguments[: len(self.operand_names) + self._takes_result])

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        for operand in op.operands:
            if model_of_type(operand.type) is None:
                flow.integer(operand)
            else:
                flow.depends(op.results[0], operand, conditional=self.chooses)

    def _active_partials(self, op: ir.OpView, ctx: Sweep) -> list[tuple[ir.Value, Operand]]:
        operands = list(op.operands)
        if len(operands) != len(self.operand_names) or len(op.results) != 1:
            raise NoRule(f"its rule is for {len(self.operand_names)} operands and one result")
        partials = self._state([Expr.of(ctx.primal(value)) for value in (*operands, op.results[0])])
        active = [
            (name, value) for name, value in zip(self.operand_names, operands, strict=True) if ctx.is_active(value)
        ]
        for name, value in active:
            if name not in partials:
                raise NoRule(f"its rule has no partial for '{name}'", f"add one, or state {name}=0")
            if value.type != op.results[0].type:
                raise NoRule(f"its rule needs '{name}' to have the result's type", "register a Model for it")
        return [(value, partials[name]) for name, value in active]

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        total = None
        for operand, partial in self._active_partials(op, ctx):
            tangent = ctx.tangent(operand)
            # Only roots and library functions have an infinite partial at a finite value.
            may_be_singular = self.cost is None or self.cost > Cost.DIVISION
            # In pow(-2, y) the partial in y is NaN. While y's tangent is zero, that must not spoil the base's term.
            may_rest = len(op.operands) > 1 and isinstance(operand.type, ir.FloatType)
            strong = ctx.needs_strong_zero(op) or (
                may_be_singular and (may_rest or may_be_constant(operand, ctx, _picks_an_operand))
            )
            term = None if tangent is None else scale(tangent, partial, strong)
            if term is not None:
                total = term if total is None else build.add(total, term)
        ctx.set_tangent(op.results[0], total)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        partials = self._active_partials(op, ctx)
        adjoint = ctx.adjoint(op.results[0])
        if adjoint is not None:
            for operand, partial in partials:
                ctx.accumulate(operand, scale(adjoint, partial, ctx.needs_strong_zero(op), conjugate=True))


def _picks_an_operand(op: ir.OpView) -> bool | None:
    callee = op.attributes.get("callee")
    model = registered().get(library(callee.value) if isinstance(callee, ir.FlatSymbolRefAttr) else op.operation.name)
    return model.chooses if isinstance(model, Elementwise) else None


def elementwise(
    *keys: Key,
    samples: Sequence[Sequence[complex]] = (),
    cost: int | None = Cost.LIBRARY,
    override: bool = False,
    summands: tuple[int, ...] = (),
) -> Callable[[Rule], Rule]:
    """Registers a pure op by its partial derivatives.

    The decorated function takes an `Expr` for each operand, and one for the result if its last parameter is `out`.
    On complex numbers the op must be holomorphic.
    """

    def decorate(rule: Rule) -> Rule:
        register(Elementwise(rule, samples, cost, summands), *keys, override=override)
        return rule

    return decorate
