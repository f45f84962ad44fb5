"""The emission of calls: to programs, to requests for their derivatives, and to functions with rules of their own."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

from mlir import ir
from mlir.dialects import func

from cotan._frontends.python.effects import CHANGES, READS_UNSAVED
from cotan._frontends.python.emit.module import Emitted, Emitter, conform, conform_all, emits, value_type
from cotan._frontends.python.primitives import calls
from cotan._frontends.python.primitives.layout import Flags
from cotan._frontends.python.record import ArrayType, Foreign, Program
from cotan._ir.locations import where
from cotan.dialects.cotan import Request, declare, fault
from cotan.errors import Diagnostic, GraphError
from cotan.rules import build

Types = Sequence[ArrayType]


def _call_program(
    emitter: Emitter, program: Program, operands: Sequence[Emitted], attributes: dict[str, ir.Attribute] | None = None
) -> list[ir.Value]:
    arguments = [*emitter.symbols, *conform_all([x.value for x in operands], program.inputs)]
    return emitter.call(emitter.function(program, attributes), arguments, [*map(value_type, program.output_types)])


@emits("call")
def _call(
    emitter: Emitter, results: Types, *operands: Emitted, program: Program, is_repeated: bool = False
) -> list[ir.Value]:
    outer, emitter.is_repeated = emitter.is_repeated, emitter.is_repeated or is_repeated
    values = _call_program(emitter, program, operands)
    emitter.is_repeated = outer
    return values


@emits("stop_gradient")
def _stop_gradient(emitter: Emitter, result: ArrayType, x: Emitted) -> ir.Value:
    identity = Program([result], [], [0], [result])
    return _call_program(emitter, identity, [x], {"cotan.inactive": ir.UnitAttr.get()})[0]


@emits("require")
def _require(emitter: Emitter, results: Types, x: Emitted, holds: Emitted, message: str) -> list[ir.Value]:
    fault(build.compare("eq", holds.value, 0), message)
    return [x.value]


@emits("derivative")
def _derivative(
    emitter: Emitter,
    results: Types,
    *operands: Emitted,
    program: Program,
    mode: str,
    inputs: Flags,
    outputs: Flags,
    keep: Flags,
    check_finite: bool = False,
    tape_budget: int = 0,
    strong_zero: bool = False,
    joins_nans: bool = False,
) -> list[ir.Value]:
    forward = mode == "forward"
    kinds = ("const", "dup" if forward else "active")
    request = Request(
        emitter.function(program),
        mode,
        ["const"] * emitter.symbol_count + [kinds[flag] for flag in inputs],
        [kinds[flag] + "noneed" * (not kept) for flag, kept in zip(outputs, keep, strict=True)],
        check_finite=check_finite,
        tape_budget=tape_budget,
        strong_zero=strong_zero,
        joins_nans=joins_nans,
    )
    name = emitter.once(request, mode, lambda symbol: declare(emitter.module, symbol, request, "private"))

    given_types = compress(program.inputs, inputs) if forward else compress(program.output_types, outputs)
    values = conform_all([x.value for x in operands], [*program.inputs, *given_types])
    primals, given = values[: len(inputs)], iter(values[len(inputs) :])
    if not forward:
        return emitter.call(name, [*emitter.symbols, *primals, *given], [*map(value_type, results)])

    # A request has each tangent directly after its primal.
    arguments = [
        one
        for primal, flag in zip(primals, inputs, strict=True)
        for one in ([primal, next(given)] if flag else [primal])
    ]
    returned = [
        (is_tangent, value_type(one))
        for one, flag, kept in zip(program.output_types, outputs, keep, strict=True)
        for is_tangent in [False] * kept + [True] * flag
    ]
    computed = emitter.call(name, [*emitter.symbols, *arguments], [one for _, one in returned])
    return [computed[at] for at in sorted(range(len(computed)), key=lambda at: returned[at][0])]


@emits("augmented")
def _augmented(
    emitter: Emitter,
    results: Types,
    *operands: Emitted,
    program: Program,
    inputs: Flags,
    outputs: Flags,
    **options: int,
) -> list[ir.Value]:
    def half(mode: str) -> str:
        args, returned = ([("const", "active")[flag] for flag in flags] for flags in (inputs, outputs))
        request = Request(emitter.function(program), mode, ["const"] * emitter.symbol_count + args, returned)
        request = replace(
            request, check_finite=bool(options.get("check_finite")), tape_budget=options.get("tape_budget", 0)
        )
        return emitter.once(request, mode, lambda symbol: declare(emitter.module, symbol, request, "private"))

    given = [*map(value_type, [*program.inputs, *compress(program.output_types, outputs), calls.TAPE])]
    adjoints = [*map(value_type, compress(program.inputs, inputs))]
    with emitter.function_body(calls.ADJOINT_ENTRY, given, adjoints) as (*arguments, address):
        tape = build.value("llvm.inttoptr", [address], build.pointer())
        func.return_(emitter.call(half("adjoint"), [*emitter.symbols, *arguments, tape], adjoints))
    arguments = [*emitter.symbols, *conform_all([x.value for x in operands], program.inputs)]
    tape, *values = emitter.call(half("augmented"), arguments, [build.pointer(), *map(value_type, results[1:])])
    return [build.value("llvm.ptrtoint", [tape], build.i64()), *values]


def _call_with_rules(
    emitter: Emitter, program: Program, operands: Sequence[Emitted], inputs: Flags, rules: dict[str, str]
) -> list[ir.Value]:
    def positions(flags: Flags, first: int = 0) -> ir.Attribute:
        return ir.DenseI64ArrayAttr.get([at for at, flag in enumerate(flags, first) if flag])

    fields = {name: ir.FlatSymbolRefAttr.get(symbol) for name, symbol in rules.items()}
    fields["arguments"] = positions(inputs, emitter.symbol_count)
    fields["results"] = positions([one.is_inexact for one in program.output_types])
    return _call_program(emitter, program, operands, {"cotan.value_rules": ir.DictAttr.get(fields)})


@emits("custom")
def _custom(
    emitter: Emitter,
    results: Types,
    *operands: Emitted,
    arity: int,
    reruns: bool,
    program: Program,
    **rules: Program | None,
) -> list[ir.Value]:
    if reruns and emitter.effects & CHANGES:
        cause = "a custom rule would call a loaded function again, or late, in a program that changes loaded state"
        remedy = "use `custom_vjp`, with residuals that do not come from that call; or pass the state as arguments"
        raise GraphError(Diagnostic(where(ir.Location.current), cause, remedy))
    symbols = {name: emitter.function(rule) for name, rule in rules.items() if rule}
    return _call_with_rules(emitter, program, operands, [one.is_inexact for one in program.inputs[:arity]], symbols)


@emits("checkpoint")
def _checkpoint(
    emitter: Emitter, results: Types, *operands: Emitted, program: Program, inputs: Flags, modes: Sequence[str]
) -> list[ir.Value]:
    if program.effects and emitter.effects & (CHANGES | READS_UNSAVED):
        # A second run could differ from the first, so the first is taped after all.
        return _call_program(emitter, program, operands)
    outputs = [one.is_inexact for one in results]
    rules = {}
    if "forward" in modes:
        rules["tangent"] = emitter.function(calls.derivative_program(program, "forward", inputs, outputs))
    if "reverse" in modes:
        # Once inlined, the second run would be merged with the first, whose values would be kept after all.
        adjoint = calls.derivative_program(program, "reverse", inputs, outputs)
        rules["adjoint"] = emitter.function(adjoint, {"no_inline": ir.UnitAttr.get()})
    return _call_with_rules(emitter, program, operands, inputs, rules)


@emits("foreign")
def _foreign(emitter: Emitter, results: Types, *operands: Emitted, function: Foreign) -> list[ir.Value]:
    name = ((emitter.is_repeated and function.define_repeatable) or function.define)(emitter.module)
    signature = ir.SymbolTable(emitter.module.operation)[name].type
    arguments = [conform(x.value, wanted) for x, wanted in zip(operands, signature.inputs, strict=True)]
    return emitter.call(name, arguments, signature.results)
