"""Calls of functions that bring their own rules, which the `cotan.rule` attribute names.

With `x` for each argument, followed by its shadow if it is a pointer, and `y` for a result, likewise:

    tangent(x, with a tangent after each float)   ->  y, with a tangent after a float
    augmented(x)                                  ->  tape, y
    reverse(x, the seed of a float result, tape)  ->  the adjoint of each float argument

`writes` lists the pointers that the function may write through. If it has a body, that tells which memory it
touches, and is differentiated in a mode that has no rule.
"""

import warnings
from collections.abc import Sequence

from mlir import ir

from cotan import rules
from cotan.rules import Flow, Forward, Memory, NoRule, Reverse, build, is_address

_REGISTRATIONS = {"tangent": "__enzyme_register_derivative", "augmented": "__enzyme_register_gradient"}


def _is_float(value: ir.Value) -> bool:
    return isinstance(value.type, ir.FloatType)


class _Rule:
    def __init__(self, call: ir.OpView) -> None:
        self.callee = ir.FlatSymbolRefAttr(call.attributes["callee"]).value
        module = call.operation
        while module.name != "builtin.module":
            module = module.parent
        function = ir.SymbolTable(module)[self.callee]
        self.entries = ir.DictAttr(function.attributes["cotan.rule"])
        self.written = [call.operands[index] for index in self.entries["writes"]] if "writes" in self.entries else []
        self.has_body = len(function.regions[0].blocks) > 0

    def has(self, part: str) -> bool:
        return part in self.entries

    def function(self, part: str, ctx: Forward | Reverse) -> ir.OpView:
        return ctx.symbol(ir.FlatSymbolRefAttr(self.entries[part]).value)

    def call(self, part: str, arguments: Sequence[ir.Value], ctx: Forward | Reverse) -> list[ir.Value]:
        function = self.function(part, ctx)
        return rules.function_model(function.operation.name).call(function, arguments)


def _members(results: list[ir.Value], count: int) -> list[ir.Value]:
    """An `llvm.func` packs several results into a struct."""
    if len(results) == count:
        return results
    [packed] = results
    positions = [ir.DenseI64ArrayAttr.get([index]) for index in range(count)]
    return [
        build.value("llvm.extractvalue", [packed], type, position=position)
        for type, position in zip(packed.type.body, positions, strict=True)
    ]


def _arguments(op: ir.OpView, ctx: Forward | Reverse, tangents: Forward | None = None) -> list[ir.Value]:
    arguments = []
    for operand in op.operands:
        arguments.append(ctx.primal(operand))
        if is_address(operand.type):
            arguments.append(ctx.shadow(operand))
        elif tangents and _is_float(operand):
            arguments.append(tangents.tangent_or_zero(operand))
    return arguments


def _warn_of_stale_reads(op: ir.OpView, rule: _Rule, ctx: Reverse) -> None:
    """Only of the function's own memory: an argument counts as overwritten whenever it might alias one that is."""
    parameters = iter(build.block_of(rule.function("reverse", ctx)).arguments)
    for number, operand in enumerate(op.operands, 1):
        is_read = any(True for _ in next(parameters).uses)
        if not is_address(operand.type):
            continue
        next(parameters)
        if is_read and operand not in rule.written and ctx.owns_shadow(operand) and ctx.is_overwritten(op, operand):
            warnings.warn(
                f"argument {number} of '{rule.callee}' may be overwritten before its reverse rule reads it; "
                "save what the rule needs on its tape",
                stacklevel=1,
            )


@rules.model(rules.marked("cotan.rule"))
class CustomRule(rules.Model):
    def activity(self, op: ir.OpView, flow: Flow) -> None:
        sources = [operand for operand in op.operands if _is_float(operand) or is_address(operand.type)]
        results = [result for result in op.results if _is_float(result) or is_address(result.type)]
        flow.depends_deeply([*results, *_Rule(op).written], sources)
        for result in op.results:
            for operand in op.operands:
                if is_address(result.type) and is_address(operand.type):
                    flow.same(result, operand)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        rule = _Rule(op)
        for operand in op.operands:
            if is_address(operand.type):
                memory.reads(operand)
        for address in rule.written:
            memory.writes(address)
        if rule.has_body:
            memory.calls(rule.callee, list(op.operands))
        elif any(is_address(result.type) for result in op.results):
            memory.allocates(op.results[0])

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        rule, part = _Rule(op), "tangent" if ctx.has_tangents else "augmented"
        if not rule.has(part):
            if not rule.has_body:
                raise NoRule("it has no rule for this mode", f"register one with {_REGISTRATIONS[part]}")
            ctx.call(op)
            return
        if ctx.width > 1 and rule.written:
            raise NoRule("its rule would write through a pointer once for each direction", "use a width of 1")
        derived = [
            result for result in op.results if is_address(result.type) or (ctx.has_tangents and _is_float(result))
        ]
        leading = 0 if ctx.has_tangents else 1
        tapes = []
        for _ in ctx.lanes():
            returned = rule.call(part, _arguments(op, ctx, ctx if ctx.has_tangents else None), ctx)
            values = _members(returned, leading + len(op.results) + len(derived))
            tapes += values[:leading]
            for result in op.results:
                ctx.set_primal(result, values[leading])
            for result in derived:
                (ctx.set_tangent if _is_float(result) else ctx.set_shadow)(result, values[-1])
        if tapes:
            # The reverse rule finds the tapes through the op that stands for this call.
            ctx.set_copy(op, build.op("builtin.unrealized_conversion_cast", tapes, [tape.type for tape in tapes]))

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        rule = _Rule(op)
        if not rule.has("reverse"):
            if rule.has_body:
                ctx.call(op)
            return
        _warn_of_stale_reads(op, rule, ctx)
        floats = list(filter(_is_float, op.operands))
        for lane in ctx.lanes():
            seeds = [ctx.adjoint_or_zero(result) for result in op.results if _is_float(result)]
            returned = rule.call("reverse", [*_arguments(op, ctx), *seeds, ctx.copy_of(op).operands[lane]], ctx)
            for operand, adjoint in zip(floats, _members(returned, len(floats)), strict=True):
                ctx.accumulate(operand, adjoint)
