"""Calls of functions that bring their own rules, which the `cotan.rule` attribute names.

With `x` for each argument, followed by its shadow if it is a pointer, and `y` for a result, likewise:

    tangent(x, with a tangent after each float)   ->  y, with a tangent after a float
    augmented(x)                                  ->  tape, y
    reverse(x, the seed of a float result, tape)  ->  the adjoint of each float argument

`writes` lists the pointers that the function may write through. If it has a body, that tells which memory it
touches, and is differentiated in a mode that has no rule.
"""

from collections.abc import Sequence
from itertools import accumulate

from mlir import ir
from mlir.dialects import llvm

from cotan import rules
from cotan._models.rule_reads import Reads, base_of, distance, saved
from cotan._models.rule_shadows import zero_shadows
from cotan.errors import CompileError, Diagnostic
from cotan.rules import Flow, Forward, Memory, NoRule, Reverse, build, is_address, layout

_REGISTRATIONS = {"tangent": "__enzyme_register_derivative", "augmented": "__enzyme_register_gradient"}


def _is_float(value: ir.Value) -> bool:
    """Or a tensor, or any other value that has a tangent."""
    return isinstance(rules.model_of_type(value.type), rules.ValueModel)


def _has_derivative(value: ir.Value) -> bool:
    return any(rules.model_of_type(leaf.type) for leaf in layout.leaves(value.type))


def _check_entries(function: ir.OpView, symbols: ir.SymbolTable, count: int) -> None:
    def malformed(cause: str) -> CompileError:
        remedy = "write it as {tangent = @t, augmented = @a, reverse = @r, writes = array<i32: 0>}, or a part of that"
        return CompileError(Diagnostic(build.where(function), f"'cotan.rule' {cause}", remedy))

    entries = function.attributes["cotan.rule"]
    if not isinstance(entries, ir.DictAttr):
        raise malformed("must be a dictionary")
    for entry in entries:
        if entry.name == "writes":
            if not isinstance(entry.attr, ir.DenseI32ArrayAttr) or not all(0 <= each < count for each in entry.attr):
                raise malformed("needs 'writes' to list positions of arguments")
        elif entry.name not in ("tangent", "augmented", "reverse"):
            raise malformed(f"has an unknown field '{entry.name}'")
        elif not isinstance(entry.attr, ir.FlatSymbolRefAttr) or entry.attr.value not in symbols:
            raise malformed(f"needs '{entry.name}' to name a function of this module")
    if ("reverse" in entries) != ("augmented" in entries):
        raise malformed("needs both an 'augmented' rule and a 'reverse' one, or neither")


class _Rule:
    def __init__(self, call: ir.OpView) -> None:
        self.callee = ir.FlatSymbolRefAttr(call.attributes["callee"]).value
        module = call.operation
        while module.name != "builtin.module":
            module = module.parent
        self._call, self._symbols = call, ir.SymbolTable(module)
        function = self._symbols[self.callee]
        _check_entries(function, self._symbols, len(call.operands))
        self.entries = ir.DictAttr(function.attributes["cotan.rule"])
        self.written = [call.operands[index] for index in self.entries["writes"]] if "writes" in self.entries else []
        self.has_body = len(function.regions[0].blocks) > 0

    def has(self, part: str) -> bool:
        return part in self.entries

    def reverse_reads(self) -> dict[int, Reads]:
        """What the reverse rule reads through each primal pointer, by the position of the operand."""
        function = self._symbols[ir.FlatSymbolRefAttr(self.entries["reverse"]).value] if self.has("reverse") else None
        if function is None or not function.regions[0].blocks:
            return {}
        parameters = list(build.block_of(function).arguments)
        *starts, count = _starts(self._call)
        primals = [parameters[start] for start in starts]
        pointers = ((position, each) for position, each in enumerate(primals) if is_address(each.type))
        return {position: reads for position, each in pointers if (reads := Reads(each, parameters[:count], primals))}

    def function(self, part: str, ctx: Forward | Reverse) -> ir.OpView:
        return ctx.symbol(ir.FlatSymbolRefAttr(self.entries[part]).value)

    def call(
        self, part: str, arguments: Sequence[ir.Value], results: Sequence[ir.Type], ctx: Forward | Reverse
    ) -> list[ir.Value]:
        """`results` are the types that the rule must return, after its tape if it is the augmented one."""
        function = self.function(part, ctx)
        model = rules.function_model(function.operation.name)
        inputs, outputs = model.signature(function)
        if part == "augmented":
            is_packed = len(results) and len(outputs) == 1 and isinstance(outputs[0], llvm.StructType)
            results = [*(outputs[0].body if is_packed else outputs or [build.pointer()])[:1], *results]
        expected = [each.type for each in arguments], model.pack(results)
        if (inputs, outputs) != expected:
            raise NoRule(f"its {part} rule has the wrong type", f"give it the type {ir.FunctionType.get(*expected)}")
        operands, position, pointers = self._call.operands, 0, {}
        for operand in operands:
            if operand.type == build.pointer():
                pointers[position] = operand
            position += 1 + (is_address(operand.type) or (part == "tangent" and _is_float(operand)))
        prepared = self._symbols[ir.FlatSymbolRefAttr(self.entries[part]).value]
        with zero_shadows(prepared, self._symbols, pointers, arguments, ctx) as safe:
            return _members(model.call(function, safe), len(results))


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


def _starts(op: ir.OpView) -> list[int]:
    """Where each operand is among the arguments of a reverse rule, and then where they end."""
    return list(accumulate((1 + is_address(operand.type) for operand in op.operands), initial=0))


def _size_of_local(address: ir.Value) -> int | None:
    """That of the local variable which an address points into."""
    slot = base_of(address)
    if not isinstance(slot, ir.OpResult) or slot.owner.operation.name != "llvm.alloca":
        return None
    count = build.constant_value(slot.owner.operands[0])
    return count and count * layout.size_of(ir.TypeAttr(slot.owner.attributes["elem_type"]).value)


def _save_for_reverse(op: ir.OpView, rule: _Rule, ctx: Reverse) -> dict[int, ir.Value]:
    """Copies what the reverse rule reads, as the augmented rule left it, where that may be overwritten."""
    copies = {}
    for position, reads in rule.reverse_reads().items():
        address = op.operands[position]
        if not ctx.is_overwritten(op, address):
            continue
        with ctx.after(op):
            if reads.is_measurable:
                span = reads.measure(_arguments(op, ctx))
            elif size := _size_of_local(address):
                start = distance(ctx.primal(base_of(address)), ctx.primal(address))
                span = [start, build.integer_op("addi", start, size)]
            else:
                continue
            copies[position] = saved(ctx.primal(address), span, ctx.tape())
    return copies


def _reverse_arguments(op: ir.OpView, copies: dict[int, ir.Value], ctx: Reverse) -> list[ir.Value]:
    arguments, starts = _arguments(op, ctx), _starts(op)
    for position, copy in copies.items():
        primal, shadow = arguments[starts[position] : starts[position] + 2]
        # Constant memory is still its own shadow.
        shadow = build.select(build.compare("eq", shadow, primal), copy, shadow)
        arguments[starts[position] : starts[position] + 2] = copy, shadow
    return arguments


@rules.model(rules.library("cotan.iter"))
class Iterations(rules.Inactive):
    """Enzyme's `__enzyme_iter(count, more)`. Each derivative of a truncated series takes `more` further terms."""

    always_applies = True

    def __init__(self) -> None:
        super().__init__(cost=rules.Cost.INTEGER)

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        count = build.value("arith.addi", [ctx.primal(each) for each in op.operands])
        ctx.set_primal(op.results[0], ctx.clone(op, {0: count}).results[0])


@rules.model(rules.marked("cotan.rule"))
class CustomRule(rules.Model):
    def activity(self, op: ir.OpView, flow: Flow) -> None:
        sources, results = list(filter(_has_derivative, op.operands)), list(filter(_has_derivative, op.results))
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
        for position, reads in rule.reverse_reads().items():
            address = op.operands[position]
            memory.rereads(address, not (reads.is_measurable or _size_of_local(address)), reads.followed)
        for address in rule.written:
            memory.writes(address)
        if rule.has_body:
            memory.calls(rule.callee, list(op.operands))
        elif any(is_address(result.type) for result in op.results):
            memory.allocates(op.results[0])

    def derives_callee(self, op: ir.OpView, has_tangents: bool) -> bool:
        return not _Rule(op).has("tangent" if has_tangents else "augmented")

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        rule, part = _Rule(op), "tangent" if ctx.has_tangents else "augmented"
        if not rule.has(part):
            if not rule.has_body:
                raise NoRule(
                    "it has no rule for this mode",
                    f"register one with {_REGISTRATIONS[part]}, or as '{part}' in 'cotan.rule'",
                )
            ctx.call(op)
            return
        if ctx.width > 1 and rule.written:
            raise NoRule("its rule would write through a pointer once for each direction", "use a width of 1")
        for value in (*op.operands, *op.results):
            if layout.is_aggregate(value.type) and (ctx.is_active(value) or ctx.has_shadow(value)):
                raise NoRule("its rule takes or gives a struct or an array by value", "pass the members one by one")
        is_derived = [is_address(result.type) or (ctx.has_tangents and _is_float(result)) for result in op.results]
        types = [type for type, derived in zip(op.results.types, is_derived, strict=True) for _ in range(1 + derived)]
        tapes = []
        for _ in ctx.lanes():
            values = iter(rule.call(part, _arguments(op, ctx, ctx if ctx.has_tangents else None), types, ctx))
            tapes += [] if ctx.has_tangents else [next(values)]
            for result, derived in zip(op.results, is_derived, strict=True):
                ctx.set_primal(result, next(values))
                if derived:
                    (ctx.set_tangent if _is_float(result) else ctx.set_shadow)(result, next(values))
        if tapes:
            # The reverse rule finds the tapes through the op that stands for this call.
            ctx.set_copy(op, build.op("builtin.unrealized_conversion_cast", tapes, [tape.type for tape in tapes]))

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        rule = _Rule(op)
        if not rule.has("reverse"):
            if rule.has_body:
                ctx.call(op)
            return
        copies = _save_for_reverse(op, rule, ctx)
        floats = list(filter(_is_float, op.operands))
        for lane in ctx.lanes():
            seeds = [ctx.adjoint_or_zero(result) for result in op.results if _is_float(result)]
            arguments = _reverse_arguments(op, copies, ctx)
            arguments += [*seeds, ctx.copy_of(op).operands[lane]]
            adjoints = rule.call("reverse", arguments, [each.type for each in floats], ctx)
            for operand, adjoint in zip(floats, adjoints, strict=True):
                ctx.accumulate(operand, adjoint)
