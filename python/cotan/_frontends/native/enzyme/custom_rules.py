"""Adapts the rules that a program registers to the signatures that the model of `cotan.rule` calls them by."""

from collections.abc import Iterator
from contextlib import contextmanager

from cotan._frontends.native.enzyme.arguments import Misuse
from cotan._frontends.native.enzyme.glue import covers
from cotan._frontends.native.llvm.declared_types import declared_parameters
from cotan._frontends.native.llvm.simplify import allow_optimization
from cotan._ir.llvm.builder import Builder, define
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Type, Value


def _signature(primal: Value) -> tuple[list[Type], list[Type]]:
    result = primal.value_type.result
    inputs, outputs = primal.value_type.parameters, [] if result.is_void else [result]
    if any(type.members for type in inputs + outputs):
        raise Misuse(f"'{primal.name}' passes a struct by value")
    return inputs, outputs


def _doubled(types: list[Type], floats_too: bool) -> list[list[Type]]:
    return [[type] * (1 + (type.is_pointer or (floats_too and type.is_float))) for type in types]


def _flat(groups: list[list[Type]]) -> list[Type]:
    return [type for group in groups for type in group]


def _parameters(rule: Value) -> list[Type]:
    types = rule.value_type.parameters
    return types[1:] if types and rule.attribute("sret", 1) else types


def result_of(rule: Value) -> Type:
    return (rule.type_attribute("sret", 1) if rule.parameters else None) or rule.value_type.result


def _selection(module: Module, groups: list[list[Type]], rule: Value, role: str) -> list[int]:
    """Which of the adapter's parameters the rule takes, in order. Some rules expect shadows for integers too."""
    for repeats in (lambda _: False, lambda type: type == module.integer_type(64), lambda type: type.is_integer):
        chosen: list[int] = []
        start = 0
        for group in groups:
            chosen += [start, start] if repeats(group[0]) else range(start, start + len(group))
            start += len(group)
        if [_flat(groups)[index] for index in chosen] == _parameters(rule):
            return chosen
    expected = ", ".join(map(str, _flat(groups)))
    raise Misuse(f"'{rule.name}' has the wrong parameters for {role}", f"it must take ({expected})")


@contextmanager
def adapter(module: Module, rule: Value, inputs: list[Type], outputs: list[Type]) -> Iterator[Builder]:
    result = module.struct_type(outputs) if len(outputs) > 1 else outputs[0] if outputs else module.void_type
    function = module.add_function(f"cotan.rule.{rule.name}", result, inputs)
    function.linkage = Linkage.INTERNAL
    function.inherit_code_generation(rule)
    with define(module, function) as builder:
        try:
            yield builder
        except Misuse:
            function.erase()
            raise


def call_rule(builder: Builder, rule: Value, arguments: list[Value], outputs: list[Type]) -> list[Value]:
    """Calls a rule, and reads what it returns as a struct of `outputs`."""
    result, expected = result_of(rule), builder.module.struct_type(outputs)
    if not covers(builder.module, result, expected):
        raise Misuse(f"'{rule.name}' has the wrong result type for its rule", f"it must return {expected}")
    if result == rule.value_type.result:
        returned = builder.call(rule, arguments)
        return builder.unpack(builder.reinterpret(returned, expected)) if outputs else []
    slot = builder.slot(result)
    builder.call(rule, [slot, *arguments])
    return builder.unpack(builder.load(expected, slot))


def finish(builder: Builder, values: list[Value]) -> str:
    builder.finish(builder.pack(values) if len(values) > 1 else next(iter(values), None))
    return builder.function.name


def _primals(builder: Builder, groups: list[list[Type]]) -> list[Value]:
    return [builder.function.parameters[len(_flat(groups[:index]))] for index in range(len(groups))]


def adapt_tangent(module: Module, primal: Value, rule: Value) -> dict[str, str]:
    inputs, outputs = _signature(primal)
    groups, results = _doubled(inputs, floats_too=True), _flat(_doubled(outputs, floats_too=True))
    chosen = _selection(module, groups, rule, f"the tangent of '{primal.name}'")
    with adapter(module, rule, _flat(groups), results) as builder:
        parameters = builder.function.parameters
        arguments = [parameters[index] for index in chosen]
        if len(results) == 2 and result_of(rule) == results[0]:
            # The rule gives just the tangent, so the function gives the value.
            tangent = builder.call(rule, arguments)
            return {"tangent": finish(builder, [builder.call(primal, _primals(builder, groups)), tangent])}
        return {"tangent": finish(builder, call_rule(builder, rule, arguments, results))}


def adapt_gradient(module: Module, primal: Value, augmented: Value, reverse: Value) -> dict[str, str]:
    inputs, outputs = _signature(primal)
    groups, results = _doubled(inputs, floats_too=False), _flat(_doubled(outputs, floats_too=False))
    chosen = _selection(module, groups, augmented, f"the augmented form of '{primal.name}'")
    seeds = [type for type in outputs if type.is_float]
    leading = _parameters(augmented) + seeds
    if _parameters(reverse)[: len(leading)] != leading:
        raise Misuse(
            f"'{reverse.name}' has the wrong parameters for the reverse of '{primal.name}'",
            f"it must take ({', '.join(map(str, leading))}), and then the tape if there is one",
        )
    tape = _parameters(reverse)[len(leading) :]
    tape_type = module.struct_type(tape or [module.integer_type(8)])

    with adapter(module, augmented, _flat(groups), [tape_type, *results]) as builder:
        arguments = [builder.function.parameters[index] for index in chosen]
        if (
            outputs
            and not outputs[0].is_pointer
            and not covers(module, result_of(augmented), module.struct_type(tape + results))
        ):
            # The rule gives no value, so the function gives it.
            values = [*call_rule(builder, augmented, arguments, tape), builder.call(primal, _primals(builder, groups))]
        else:
            values = call_rule(builder, augmented, arguments, tape + results)
        packed = builder.pack(values[: len(tape)]) if tape else builder.zero(tape_type)
        first_half = finish(builder, [packed, *values[len(tape) :]])
    adjoints = [type for type in inputs if type.is_float]
    with adapter(module, reverse, [*_flat(groups), *seeds, tape_type], adjoints) as builder:
        *parameters, packed = builder.function.parameters
        arguments = [parameters[index] for index in chosen] + parameters[len(_flat(groups)) :]
        second_half = finish(
            builder, call_rule(builder, reverse, arguments + builder.unpack(packed)[: len(tape)], adjoints)
        )
    return {"augmented": first_half, "reverse": second_half}


def with_inferred_attributes(module: Module, names: list[str]) -> Module:
    """A copy in which LLVM has worked out what memory some functions touch."""
    copy = module.clone()
    allow_optimization(copy)
    for symbol in copy.definitions:
        symbol.linkage = Linkage.EXTERNAL if symbol.name in names else Linkage.INTERNAL
    for function in copy.functions:
        if function.name.startswith("__ubsan_handle"):
            function.add_attribute("memory", 0)
    copy.run("globaldce,inferattrs,function(sroa),cgscc(function-attrs)")
    return copy


def written_parameters(module: Module, names: list[str]) -> dict[str, list[int]]:
    """The pointers through which each function may write: those neither declared `const` nor seen to be only read."""
    if not names:
        return {}
    copy = with_inferred_attributes(module, names)
    found = {}
    for name in names:
        function, inferred = module.lookup(name), copy.lookup(name)
        assert function is not None
        found[name] = [
            index
            for index, (parameter, declared) in enumerate(
                zip(function.parameters, declared_parameters(function), strict=True)
            )
            if parameter.type.is_pointer
            and not declared.is_const
            and not (inferred and any(inferred.attribute(fact, index + 1) for fact in ("readonly", "readnone")))
        ]
    return found
