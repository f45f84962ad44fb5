"""Rules for functions that pass structs by value.

The model of `cotan.rule` knows only numbers and pointers. So such a function is called through a flat one, which takes
the members of its structs one by one, and writes a struct result through a first parameter. That one gets the rules.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from cotan._frontends.native.enzyme.arguments import Misuse
from cotan._frontends.native.enzyme.custom_rules import adapter, call_rule, finish, result_of
from cotan._frontends.native.enzyme.glue import covers
from cotan._frontends.native.llvm.declared_types import passes_float_as_integer
from cotan._ir.llvm.builder import Builder, define
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Type, Value


@dataclass(frozen=True)
class _Parameter:
    """As the source has it. The ABI passes it in memory, or as the members of `type`."""

    type: Type
    in_memory: bool
    scalars: dict[int, Type]

    @property
    def types(self) -> list[Type]:
        return list(self.scalars.values())

    def take_apart(self, builder: Builder, given: Iterator[Value]) -> list[Value]:
        address = next(given) if self.in_memory else builder.slot(self.type)
        if not self.in_memory:
            builder.store(builder.pack([next(given) for _ in self.type.members]), address)
        return _load(builder, address, self.scalars)

    def put_together(self, builder: Builder, scalars: list[Value]) -> list[Value]:
        slot = builder.slot(self.type)
        _store(builder, scalars, slot, self.scalars)
        return [slot] if self.in_memory else builder.unpack(builder.load(self.type, slot))


def _load(builder: Builder, address: Value, scalars: dict[int, Type]) -> list[Value]:
    return [builder.load(type, builder.offset(address, offset)) for offset, type in scalars.items()]


def _store(builder: Builder, values: list[Value], address: Value, scalars: dict[int, Type]) -> None:
    for value, offset in zip(values, scalars, strict=True):
        builder.store(value, builder.offset(address, offset))


def _parameters(module: Module, function: Value) -> list[_Parameter]:
    found: list[_Parameter] = []
    for position, each in enumerate(function.parameters, 1):
        if ".coerce" in each.name and passes_float_as_integer(function, each.type, is_result=False):
            raise Misuse(f"'{function.name}' takes a struct whose floats are passed as an integer", "pass a pointer")
        if not function.attribute("sret", position):
            copied = function.type_attribute("byval", position)
            earlier = found.pop().type.members if each.name.endswith(".coerce1") else []
            type = copied or module.struct_type([*earlier, each.type])
            found.append(_Parameter(type, bool(copied), module.scalars_of(type)))
    return found


class FlatFunction:
    def __init__(self, module: Module, primal: Value) -> None:
        self._module, self._primal, self._parameters = module, primal, _parameters(module, primal)
        self._inputs = [type for parameter in self._parameters for type in parameter.types]
        self._type = result_of(primal)
        self._scalars = module.scalars_of(self._type)
        self._has_out = bool(self._type.members)
        if passes_float_as_integer(primal, primal.value_type.result, is_result=True):
            raise Misuse(f"'{primal.name}' returns a struct whose floats are passed as an integer", "pass a pointer")
        if any(type.is_pointer for type in self._scalars.values()):
            cause = f"a rule cannot be registered for '{primal.name}', which passes a struct and returns a pointer"
            raise Misuse(cause, "have it write the result through an argument")
        self._out = [module.pointer_type] * self._has_out
        self._outputs = [] if self._has_out else list(self._scalars.values())
        result = module.void_type if self._has_out else self._type
        self.function = self._declare("flat", result, self._out + self._inputs)
        self._redirect_calls()
        with define(module, self.function) as builder:
            given = self.function.parameters
            self._deliver(builder, given[:1], self._call_primal(builder, given[self._has_out :]), [])

    def _declare(self, role: str, result: Type, inputs: list[Type]) -> Value:
        function = self._module.add_function(f"cotan.{role}.{self._primal.name}", result, inputs)
        function.linkage = Linkage.INTERNAL
        function.inherit_code_generation(self._primal)
        return function

    def _redirect_calls(self) -> None:
        primal = self._primal
        entry = self._declare("entry", primal.value_type.result, primal.value_type.parameters)
        for position in range(len(primal.parameters) + 1):
            for attribute in primal.attributes(position):
                entry.attach(attribute, position)
        primal.replace_with(entry)
        with define(self._module, entry) as builder:
            given, in_memory = iter(entry.parameters), entry.value_type.result != self._type
            out = [next(given) if in_memory else builder.slot(self._type)] if self._has_out else []
            scalars = [value for parameter in self._parameters for value in parameter.take_apart(builder, given)]
            result = builder.call(self.function, out + scalars)
            builder.finish(builder.load(self._type, out[0]) if out else result)

    def _call_primal(self, builder: Builder, scalars: list[Value]) -> list[Value]:
        values = iter(scalars)
        groups = [each.put_together(builder, [next(values) for _ in each.scalars]) for each in self._parameters]
        return self._results(builder, self._primal, [value for group in groups for value in group], [], 1)

    def _results(
        self, builder: Builder, rule: Value, arguments: list[Value], tape: list[Type], count: int
    ) -> list[Value]:
        """The scalars of what a function returns: the tape, if there is one, and then `count` results of the primal."""
        types = tape + [self._type] * count * bool(self._scalars)
        found = []
        for value in call_rule(builder, rule, arguments, types):
            slot = builder.slot(value.type)
            builder.store(value, slot)
            found += _load(builder, slot, self._module.scalars_of(value.type))
        return found

    def _deliver(self, builder: Builder, out: list[Value], scalars: list[Value], tape: list[Value]) -> str:
        """`scalars` are those of the value, and then of its tangent if there is one."""
        count = len(self._scalars)
        if self._has_out:
            for address, start in zip(out, range(0, len(scalars), count), strict=False):
                # Memory that holds no active data is its own shadow.
                spare = builder.slot(self._type)
                place = builder.choose_if_equal(address, out[0], spare, address) if start else address
                _store(builder, scalars[start : start + count], place, self._scalars)
        return finish(builder, tape + ([] if self._has_out else scalars))

    def _received(self, builder: Builder, with_tangents: bool) -> tuple[list[Value], list[list[Value]], list[Value]]:
        """An adapter's parameters: the result's memory and its shadow; each scalar with its derivative; the rest."""
        given = iter(builder.function.parameters)
        out = [next(given) for _ in self._out * 2]
        return out, [[next(given) for _ in group] for group in self._doubled(with_tangents)], list(given)

    def _doubled(self, with_tangents: bool) -> list[list[Type]]:
        return [[type] * (1 + (type.is_pointer or (with_tangents and type.is_float))) for type in self._inputs]

    def _signature(self, with_tangents: bool) -> list[Type]:
        return self._out * 2 + [type for group in self._doubled(with_tangents) for type in group]

    def _pass(self, builder: Builder, rule: Value, scalars: list[list[Value]]) -> tuple[list[Value], list[_Parameter]]:
        """Each argument, followed by another of its type if it has derivatives. Gives the other parameters too."""
        parameters, arguments = _parameters(self._module, rule), []
        while scalars:
            count = len(parameters[0].scalars) if parameters else 1
            members, scalars = scalars[:count], scalars[count:]
            for side in range(max(map(len, members), default=1)):
                values = [member[-side] for member in members]
                if not parameters or parameters[0].types != [value.type for value in values]:
                    raise self._misfit(rule)
                arguments += parameters.pop(0).put_together(builder, values)
        return arguments, parameters

    def _misfit(self, rule: Value) -> Misuse:
        remedy = "follow each argument that has a shadow or a tangent by another of the same type"
        return Misuse(f"'{rule.name}' has the wrong parameters for a rule of '{self._primal.name}'", remedy)

    def _returns(self, rule: Value, types: list[Type]) -> bool:
        return covers(self._module, result_of(rule), self._module.struct_type(types))

    def adapt_tangent(self, rule: Value) -> dict[str, str]:
        outputs = [type for type in self._outputs for _ in range(1 + type.is_float)]
        with adapter(self._module, rule, self._signature(True), outputs) as builder:
            out, scalars, _ = self._received(builder, True)
            arguments, others = self._pass(builder, rule, scalars)
            if others:
                raise self._misfit(rule)
            if not self._scalars or len(outputs) == 1 or self._returns(rule, [self._type] * 2):
                results = self._results(builder, rule, arguments, [], 2 - (len(outputs) == 1))
            else:
                tangent = self._results(builder, rule, arguments, [], 1)
                results = self._call_primal(builder, [each[0] for each in scalars]) + tangent
            return {"tangent": self._deliver(builder, out, results, [])}

    def adapt_gradient(self, augmented: Value, reverse: Value) -> dict[str, str]:
        module, floats = self._module, [type for type in self._inputs if type.is_float]
        has_seed = any(type.is_float for type in self._scalars.values())
        after = _parameters(module, reverse)[len(_parameters(module, augmented)) :]
        if has_seed and (not after or after[0].types != list(self._scalars.values())) or len(after) > has_seed + 1:
            raise self._misfit(reverse)
        tape = after[has_seed:]
        tape_type = module.struct_type(tape[0].types if tape else [module.integer_type(8)])

        with adapter(module, augmented, self._signature(False), [tape_type, *self._outputs]) as builder:
            out, scalars, _ = self._received(builder, False)
            arguments, others = self._pass(builder, augmented, scalars)
            if others:
                raise self._misfit(augmented)
            kept, count = [each.type for each in tape], sum(len(each.scalars) for each in tape)
            has_value = self._returns(augmented, kept + [self._type] * bool(self._scalars))
            results = self._results(builder, augmented, arguments, kept, has_value)
            value = results[count:] if has_value else self._call_primal(builder, [each[0] for each in scalars])
            packed = builder.pack(results[:count]) if tape else builder.zero(tape_type)
            first_half = self._deliver(builder, out[:1], value, [packed])

        seeds = [type for type in self._outputs if type.is_float]
        with adapter(module, reverse, [*self._signature(False), *seeds, tape_type], floats) as builder:
            out, scalars, (*seed, packed) = self._received(builder, False)
            arguments, _ = self._pass(builder, reverse, scalars)
            if out and has_seed:
                shadow = builder.choose_if_equal(out[1], out[0], builder.slot(self._type), out[1])
                seed = _load(builder, shadow, self._scalars)
                builder.store(builder.zero(self._type), shadow)
            arguments += after[0].put_together(builder, seed) if has_seed else []
            arguments += tape[0].put_together(builder, builder.unpack(packed)) if tape else []
            return {"augmented": first_half, "reverse": finish(builder, self._gradients(builder, reverse, arguments))}

    def _gradients(self, builder: Builder, reverse: Value, arguments: list[Value]) -> list[Value]:
        """The rule returns one for each argument that holds floats, of that argument's type."""
        module, returned = self._module, result_of(reverse)
        found = module.scalars_of(returned)
        if [type for type in found.values() if type.is_float] != [type for type in self._inputs if type.is_float]:
            remedy = "return a struct with the gradient of each argument that holds floats"
            raise Misuse(f"'{reverse.name}' has the wrong result type for its rule", remedy)
        slot = builder.slot(returned, module.pointer_type) if found else None
        for value in call_rule(builder, reverse, arguments, [returned] * bool(found)):
            assert slot
            builder.store(value, slot)
        return [value for value in _load(builder, slot, found) if value.type.is_float] if slot else []
