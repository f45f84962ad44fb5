"""Calls to a function on values that names the functions which give its derivatives.

    cotan.value_rules = {arguments = array<i64: ...>, results = array<i64: ...>, tangent = @t, adjoint = @a}

`arguments` and `results` list the positions that have derivatives. Both rules take all the function's arguments. `t`
then takes the tangents of `arguments` and returns those of `results`; `a` does the reverse with adjoints. Either may be
missing. A higher derivative differentiates the rule.
"""

from collections.abc import Sequence

from mlir import ir

from cotan.rules import Flow, Forward, Model, NoRule, Reverse, Sweep, function_model, marked, model

ATTRIBUTE = "cotan.value_rules"


def _fields(op: ir.OpView) -> ir.DictAttr:
    module = op.operation
    while module.name != "builtin.module":
        module = module.parent
    return ir.DictAttr(ir.SymbolTable(module)[op.attributes["callee"].value].attributes[ATTRIBUTE])


def _differentiable(op: ir.OpView, fields: ir.DictAttr) -> tuple[list[ir.Value], list[ir.Value]]:
    return [op.operands[at] for at in fields["arguments"]], [op.results[at] for at in fields["results"]]


def _run_rule(op: ir.OpView, ctx: Sweep, fields: ir.DictAttr, name: str, given: Sequence[ir.Value]) -> list[ir.Value]:
    if name not in fields:
        raise NoRule(f"the function has no {name} rule for this order", "take the derivative with nested transforms")
    rule = ctx.symbol(fields[name].value)
    return function_model(rule.operation.name).call(rule, [*map(ctx.primal, op.operands), *given])


@model(marked(ATTRIBUTE))
class CallWithRules(Model):
    def activity(self, op: ir.OpView, flow: Flow) -> None:
        arguments, results = _differentiable(op, _fields(op))
        for result in results:
            flow.depends(result, *arguments, conditional=True)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        fields = _fields(op)
        arguments, results = _differentiable(op, fields)
        tangents = _run_rule(op, ctx, fields, "tangent", [ctx.tangent_or_zero(one) for one in arguments])
        for result, tangent in zip(results, tangents, strict=True):
            if ctx.is_active(result):
                ctx.set_tangent(result, tangent)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        fields = _fields(op)
        arguments, results = _differentiable(op, fields)
        adjoints = _run_rule(op, ctx, fields, "adjoint", [ctx.adjoint_or_zero(one) for one in results])
        for argument, adjoint in zip(arguments, adjoints, strict=True):
            ctx.accumulate(argument, adjoint)
