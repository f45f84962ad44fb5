"""Emits the code that stands for one hook: it calls a request, and fits the results to the declared type."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cotan._frontends.native.enzyme import fortran, operands
from cotan._frontends.native.enzyme.arguments import Argument, HookOperand, Misuse, Reader, Token, default_activity
from cotan._frontends.native.enzyme.findings import Findings
from cotan._frontends.native.llvm.declared_types import passes_float_as_integer
from cotan._ir.llvm.builder import Builder, define
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Type, Value
from cotan.dialects.cotan import Request
from cotan.errors import Diagnostic

_MAX_WIDTH = 1024
TAPE_BYTES = 8
"""A caller-owned tape holds just the address of the real one."""


@dataclass
class HookSite:
    """One call of a hook, taken apart."""

    call: Value
    mode: str
    convention: str
    tokens: list[Token] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)
    settings: dict[str, HookOperand] = field(default_factory=dict)
    result_slot: Value | None = None
    result_type: Type | None = None
    """The type that the program expects back; None if it ignores the result."""
    host: Value | None = None
    """The variables that the target, a Fortran internal procedure, shares with its host."""
    default_width: int = 1
    takes_tape: bool = False
    """Whether it is forward mode that is given the tape of a first half."""
    may_wait: bool = False
    """Whether inlining may yet tell more about the operands."""

    @property
    def width(self) -> int:
        width = self.constant("enzyme_width", 0)
        if "enzyme_width" not in self.settings:
            return self.default_width
        if not 1 <= width <= _MAX_WIDTH:
            raise Misuse(f"the width {width} is out of range", f"use a width from 1 to {_MAX_WIDTH}")
        return width

    def constant(self, marker: str, default: int) -> int:
        if marker not in self.settings:
            return default
        original = self.settings[marker].original
        given = fortran.described_address(original) if self.convention == "descriptor" else original
        number = given and operands.constant_integer(given)
        if number is None:
            raise Misuse(f"the value after '{marker}' is not a constant", "pass an integer constant")
        return number


def wrap(module: Module, target: Value, name: str, known: Mapping[int, Value] | None = None) -> Value:
    """A function with the same LLVM parameters and none of their ABI attributes, which calls `target`.

    It passes the `known` constants in place of the parameters at their positions.
    """
    wrapper = module.add_function(name, target.value_type.result, target.value_type.parameters)
    wrapper.linkage = Linkage.INTERNAL
    wrapper.inherit_code_generation(target)
    for position in range(1, len(target.parameters) + 1):
        if target.attribute("noalias", position) and not target.attribute("byval", position):
            wrapper.add_attribute("noalias", position=position)
    with define(module, wrapper) as builder:
        builder.finish(builder.call(target, [(known or {}).get(*each) for each in enumerate(wrapper.parameters)]))
    return wrapper


class Expansion:
    def __init__(self, builder: Builder, site: HookSite, target: Value, findings: Findings) -> None:
        self.builder, self.module = builder, builder.module
        self.site, self.target, self.findings = site, target, findings
        self.width = site.width
        if site.constant("enzyme_allocated", TAPE_BYTES) < TAPE_BYTES:
            raise Misuse("the tape is too small", "allocate as many bytes as __enzyme_augmentsize gives")
        if site.mode == "adjoint" and "enzyme_primal_return" in site.flags:
            raise Misuse("__enzyme_reverse cannot return the function's value", "take it from __enzyme_augmentfwd")

    def _reader(self) -> Reader:
        return Reader(self.builder, self.site.tokens, self.site.convention, self.site.host)

    def emit_calls(self, callee: Value) -> None:
        """Calls a function like the target once for each lane of a batch, and differentiates nothing."""
        builder, reader = self.builder, self._reader()
        in_memory = self.target.type_attribute("sret", 1) if self.target.parameters else None
        lanes, values = reader.batch(self.target, bool(in_memory), self.width), []
        if reader.has_more:
            raise Misuse(f"too many arguments for '{self.target.name}'", "check them against its parameters")
        if in_memory and self.width == 1 and self.site.result_slot:
            # An object may point into itself, so it is built where it is to stay.
            builder.call(callee, [self.site.result_slot, *lanes[0]])
            builder.finish()
            return
        for arguments in lanes:
            slots = [builder.slot(in_memory)] if in_memory else []
            result = builder.call(callee, slots + arguments)
            values.append(builder.load(in_memory, slots[0]) if in_memory else result)
        self._finish([value for value in values if not value.type.is_void])

    def emit(self) -> None:
        in_memory = self.target.type_attribute("sret", 1) if self.target.parameters else None
        if in_memory is None or self.site.mode in ("augmented", "adjoint"):
            self._finish(self._run([]))
            return
        try:
            self._finish(self._run_with_result_in_memory(in_memory))
        except Misuse as misuse:
            # The program may itself pass the memory for the result, and its shadow, as a first argument.
            try:
                self._finish(self._run([]))
            except Misuse:
                raise misuse from None

    def _run_with_result_in_memory(self, type: Type) -> list[Value]:
        builder, is_forward = self.builder, self.site.mode == "forward"
        value, *shadows = (builder.slot(type) for _ in range(self.width + 1))
        if not is_forward and "enzyme_const_return" not in self.site.flags:
            if any(scalar.is_pointer for scalar in self.module.scalars_of(type).values()):
                raise self._cannot_seed()
            for shadow in shadows:
                builder.store(builder.ones(type), shadow)
        gradients = self._run([Argument("dup", value, shadows)])
        kept = [value] * ("enzyme_primal_return" in self.site.flags) + shadows * is_forward
        return [builder.load(type, slot) for slot in kept] + gradients

    def _cannot_seed(self) -> Misuse:
        cause = f"cannot seed the result of '{self.target.name}', which holds pointers"
        return Misuse(cause, "have it write the result through an argument, and seed that argument's shadow")

    def _result_activity(self) -> str:
        type, mode = self.target.value_type.result, self.site.mode
        default = default_activity(self.module.scalars_of(type).values(), mode)
        chosen = [activity for marker, activity in operands.RESULT_MARKERS.items() if marker in self.site.flags]
        if "const" not in chosen and passes_float_as_integer(self.target, type, is_result=True):
            cause = f"'{self.target.name}' returns a struct whose floats are passed as an integer"
            raise Misuse(cause, "have it write the result through a pointer")
        if "const" in chosen or default == "const":
            return "const"
        if default == "dup" and mode == "reverse" and not type.is_pointer:
            if any(scalar.is_float for scalar in self.module.scalars_of(type).values()):
                raise self._cannot_seed()
            return "const"
        if chosen and chosen != [default]:
            raise Misuse(f"the result of '{self.target.name}' cannot be '{chosen[0]}' here", "leave that marker out")
        return default

    def _run(self, leading: list[Argument]) -> list[Value]:
        """Calls the request, and gives the values that the hook returns."""
        site, builder, width = self.site, self.builder, self.width
        reader, returns = self._reader(), not site.call.type.is_void or bool(site.result_slot)
        arguments = leading + reader.arguments(self.target, len(leading), site.mode, width, returns)
        if site.may_wait and "cotan_callee" in site.tokens and not any(each.known for each in arguments):
            raise Misuse("cannot tell yet which function is called")
        inputs = [value for argument in arguments for value in (argument.primal, *argument.shadows)]
        if context := site.settings.get("enzyme_context"):
            inputs.append(self._handle(reader, context, "the context"))
        type, activity = self.target.value_type.result, self._result_activity()
        is_split = site.mode in ("augmented", "adjoint")
        keeps_value = not type.is_void and (is_split or "enzyme_primal_return" in site.flags)

        if activity == "active" and site.mode == "reverse":
            inputs += [builder.ones(type)] * width
        elif activity == "active" and site.mode == "adjoint":
            inputs += [reader.take(type, "the seed of the result") for _ in range(width)]
        pointer = self.module.pointer_type
        owned_tape = self._setting(reader, "enzyme_tape")
        if site.mode == "adjoint" or site.takes_tape:
            tape = (
                builder.load(pointer, owned_tape)
                if owned_tape
                else self._handle(reader, reader.operand("the tape"), "the tape")
            )
            if site.mode == "adjoint":
                inputs.append(tape)
            elif "enzyme_nofree" not in site.flags:
                builder.call(self.findings.runtime_function(self.module, "__cotan_tape_drop", "p", ""), [tape])
        if reader.has_more:
            raise Misuse(
                f"too many arguments for '{self.target.name}'",
                "only a pointer, or in forward mode a float, is followed by a shadow, and not if it is enzyme_const",
            )

        kept = [type] * (keeps_value + width * (activity == "dup"))
        adjoints = [each.primal.type for each in arguments if each.activity == "active" for _ in range(width)]
        outputs = {"augmented": [pointer, *kept], "adjoint": adjoints}.get(site.mode, kept + adjoints)
        results = () if type.is_void else (activity if keeps_value else f"{activity}noneed",)
        call = builder.call(self._request(arguments, results, inputs, outputs), inputs)
        values = builder.unpack(call) if len(outputs) > 1 else [call] * len(outputs)
        if site.mode == "reverse" and activity == "dup":
            del values[keeps_value : len(kept)]
        sums = [
            each.sums[lane] if each.sums else None
            for each in arguments
            if each.activity == "active"
            for lane in range(width)
        ]
        for address, adjoint in zip(sums[::-1], values[::-1], strict=False) if site.mode != "augmented" else ():
            if address:
                builder.add_to(address, adjoint)
        if site.mode == "augmented":
            if keeps_value and "enzyme_noret" in site.flags:
                del values[1]
            if owned_tape:
                builder.store(values.pop(0), owned_tape)
            elif not returns and site.convention != "c":
                raise Misuse("this call has nowhere to put its tape", "pass enzyme_tape and a type(c_ptr) variable")
        return values

    def _setting(self, reader: Reader, marker: str) -> Value | None:
        given = self.site.settings.get(marker)
        return reader.value_of(given, self.module.pointer_type, f"the value after '{marker}'") if given else None

    def _handle(self, reader: Reader, given: HookOperand, what: str) -> Value:
        """Fortran passes a `c_ptr` by its address, unless the hook's own interface says otherwise."""
        # A struct, such as the bytes of `enzyme_allocated`, holds it at its start. It may be passed in memory.
        if given.value.type.members and self.module.size_of(given.value.type) > TAPE_BYTES:
            return self.builder.reinterpret(given.value, self.module.pointer_type)
        convention, value = self.site.convention, reader.value_of(given, self.module.pointer_type, what)
        is_address = (
            given.is_copy
            or convention == "descriptor"
            or (convention == "reference" and not given.original.is_a("IntToPtrInst"))
        )
        return self.builder.load(value.type, value) if is_address else value

    def _primal_name(self, arguments: list[Argument]) -> str:
        """Requests differentiate a body and know nothing of the ABI, so some targets are reached through a call."""
        target, known = self.target, {index: each.known for index, each in enumerate(arguments) if each.known}
        positions = range(1, len(target.parameters) + 1)
        has_abi = any(target.attribute(name, position) for name in ("sret", "byval", "nest") for position in positions)
        if not (has_abi or known or target.is_declaration or target.name in self.findings.special):
            return target.name
        name = ".".join(["cotan.call", target.name, *(each.name for each in known.values())])
        self.findings.wrappers.setdefault(name, self.site.call.position)
        return (self.module.lookup(name) or wrap(self.module, target, name, known)).name

    def _request(
        self, arguments: list[Argument], results: tuple[str, ...], inputs: list[Value], outputs: list[Type]
    ) -> Value:
        module, flags, settings = self.module, self.site.flags, self.findings.settings
        request = Request(
            self._primal_name(arguments),
            self.site.mode,
            [argument.activity.replace("shadowed", "const") for argument in arguments],
            results,
            self.width,
            strong_zero="enzyme_strong_zero" in flags or "strong_zero" in settings,
            runtime_activity="enzyme_runtime_activity" in flags or "runtime_activity" in settings,
            check_finite="check_finite" in settings,
            context="enzyme_context" in self.site.settings,
            # The other half may be in another file, which tells nothing of whether it keeps the tape.
            reusable_tape=self.site.mode in ("augmented", "adjoint"),
            keep_tape=self.site.mode == "adjoint" and "enzyme_nofree" in flags,
            shadowed=[index for index, argument in enumerate(arguments) if argument.activity == "shadowed"],
        )
        for name, (earlier, _) in self.findings.requests.items():
            if earlier == request and (function := module.lookup(name)):
                return function
        result = module.struct_type(outputs) if len(outputs) > 1 else outputs[0] if outputs else module.void_type
        name = f"{self.target.name}.{self.site.mode}.{len(self.findings.requests)}"
        function = module.add_function(name, result, [value.type for value in inputs])
        self.findings.requests[function.name] = request, self.site.call.position
        return function

    def _finish(self, values: list[Value]) -> None:
        site, builder = self.site, self.builder
        result = self._fit(values, site.result_type) if site.result_type and values else None
        if site.result_slot and site.result_type:
            builder.store(result or builder.zero(site.result_type), site.result_slot)
        builder.finish(result)

    def _fit(self, values: list[Value], type: Type) -> Value:
        module, builder = self.module, self.builder
        packed = builder.pack(values)
        if covers(module, type, packed.type):
            return builder.reinterpret(packed, type)
        if len(values) == 1 and type.is_float and values[0].type.is_float:
            return builder.convert(values[0], type)
        if self.site.mode == "augmented" and type.members == [each.type for each in reversed(values)]:
            # The value comes first, and then the tape. Their types tell them apart.
            return builder.reinterpret(builder.pack(values[::-1]), type)
        if values[0].type == type:
            if self.site.mode != "augmented":
                cause = f"this call gives {len(values)} results, but is declared to return only the first"
                self.findings.warnings.append(Diagnostic(self.site.call.position, cause))
            return values[0]
        raise Misuse(
            f"this call gives '{packed.type}', which does not fit its declared result type '{type}'",
            "declare the hook to return a struct of those members",
        )


def covers(module: Module, declared: Type, actual: Type) -> bool:
    """Whether `declared` can be how the ABI returns a struct of the members of `actual`."""
    theirs, ours = module.scalars_of(declared), module.scalars_of(actual)

    def is_held(offset: int, scalar: Type) -> bool:
        if theirs.get(offset) == scalar:
            return True
        # Registers hold mixed members as integers.
        mixed = not all(each.is_float for each in ours.values())
        return mixed and any(
            not each.is_float and start <= offset < start + module.size_of(each) for start, each in theirs.items()
        )

    return all(is_held(*member) for member in ours.items())
