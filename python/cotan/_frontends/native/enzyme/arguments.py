"""Matches the operands of a hook with the parameters of the function that it differentiates."""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

from cotan._frontends.native.enzyme import fortran, operands
from cotan._frontends.native.llvm.declared_types import (
    Parameter,
    declared_parameters,
    hidden_parameters,
    is_fortran,
    passes_float_as_integer,
)
from cotan._ir.llvm.builder import Builder
from cotan._ir.llvm.capi import word
from cotan._ir.llvm.values import Type, Value

_EIGHTBYTE = 8
_STRENGTH = ("const", "active", "dup")


class Misuse(Exception):
    """A hook or a registration is used wrongly. It becomes an error at that place."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(cause)
        self.cause, self.remedy = cause, remedy


@dataclass(frozen=True)
class HookOperand:
    """An operand that is not a marker. `value` is the parameter of the glue function that receives `original`."""

    original: Value
    value: Value
    is_copy: bool = False
    """Whether it is a struct passed by value, in memory."""
    allocatable: Value | None = None


Token = str | HookOperand


@dataclass(frozen=True)
class Argument:
    activity: str
    """As in a request; or "shadowed", for a pointer whose shadow cotan owns."""
    primal: Value
    shadows: list[Value] = field(default_factory=list)
    """In a batch, the arguments of the calls after the first."""
    sums: list[Value] = field(default_factory=list)
    """The addresses to which the gradient of a value is added, where the hook can return nothing."""
    known: Value | None = None
    """The function that it is sure to be."""


@dataclass(frozen=True)
class _Formal:
    """A parameter as the source has it. The ABI may have split it in two."""

    parts: list[Value]
    declared: Parameter
    what: str
    length: Value | None
    """The hidden parameter that holds the length of a Fortran string."""

    @property
    def types(self) -> list[Type]:
        return [part.type for part in self.parts]


def _is_second_half(operand: HookOperand) -> bool:
    """Whether Clang made this operand by splitting a small struct over two registers."""
    if not operand.original.is_a("LoadInst"):
        return False
    address = operand.original.operands[0]
    if not address.is_a("GetElementPtrInst") or address.operands[-1].integer != 1:
        return False
    struct = Type(word.GetGEPSourceElementType(address))
    return struct.is_struct and bool(word.IsLiteralStruct(struct) & 1)


def _is_descriptor(address: Value) -> bool:
    """Whether a Fortran call passes a descriptor here, as it does when the program gave the hook an interface."""
    if address.is_a("Argument"):
        function = Value(word.GetParamParent(address))
        return declared_parameters(function)[function.parameters.index(address)].is_descriptor
    if address.is_a("PHINode") or address.is_a("SelectInst"):
        return any(_is_descriptor(each) for each in operands.alternatives(address))
    type = address.addressed_type
    return type is not None and fortran.is_descriptor_type(type)


class Reader:
    """Consumes the operands from left to right, emitting what conversions they need.

    `convention` is "c"; "reference", as in a Fortran call; or "descriptor", as in a call through the `enzyme` module.
    `host` holds the variables that an internal procedure shares with its host.
    """

    def __init__(self, builder: Builder, tokens: list[Token], convention: str, host: Value | None = None) -> None:
        self.builder, self.convention, self._host = builder, convention, host
        self._is_interleaved = "enzyme_interleave" in tokens
        end = tokens.index("enzyme_interleave") if self._is_interleaved else 0
        self.tokens = deque(tokens[end + self._is_interleaved :])
        self._primals = deque(tokens[:end]) if self._is_interleaved else self.tokens
        self._last_marker = "enzyme_dup"
        self._by_reference = False
        self._strings: list[tuple[Value, HookOperand]] = []

    @property
    def has_more(self) -> bool:
        return bool(self.tokens or self._primals)

    @staticmethod
    def _operand(tokens: deque[Token], what: str) -> HookOperand:
        if not tokens or isinstance(operand := tokens.popleft(), str):
            raise Misuse(f"{what} is missing", "pass each argument, and after each one that is 'dup' its shadow")
        return operand

    def operand(self, what: str) -> HookOperand:
        return self._operand(self.tokens, what)

    def take(self, type: Type, what: str) -> Value:
        return self.value_of(self.operand(what), type, what)

    def _field_of_descriptor(self, operand: HookOperand, type: Type, offset: int = 0) -> Value:
        """An optional argument that is absent has no descriptor, and so its fields read as zero."""
        builder, descriptor = self.builder, operand.value
        if not operand.original.is_a("AllocaInst"):
            zeros = builder.slot(builder.module.struct_type([descriptor.type] * 2))
            descriptor = builder.choose_if_equal(descriptor, builder.zero(descriptor.type), zeros, descriptor)
        return builder.load(type, builder.offset(descriptor, offset))

    def _is_described(self, operand: HookOperand) -> bool:
        return self.convention == "descriptor" or (self.convention == "reference" and _is_descriptor(operand.original))

    def value_of(self, operand: HookOperand, type: Type, what: str, declared: Parameter | None = None) -> Value:
        value = operand.value
        if declared is not None and declared.is_descriptor and self.convention != "c":
            if operand.original.is_a("ConstantPointerNull"):
                return value
            if not self._is_described(operand):
                raise Misuse(
                    f"{what} is an array whose shape this call does not pass", "add 'use enzyme' to the caller"
                )
            if not declared.is_allocatable or self.convention == "reference":
                return value
            if operand.allocatable is None:
                raise Misuse(f"{what} must be an allocatable array", "pass the allocatable variable itself")
            return operand.allocatable
        if self._is_described(operand):
            value = self._field_of_descriptor(operand, self.builder.module.pointer_type)
        if self._by_reference and not value.type.is_pointer:
            raise Misuse(f"{what} is marked 'enzyme_byref', but is not a pointer", "pass its address")
        is_address = not type.is_pointer and value.type.is_pointer and (self.convention != "c" or operand.is_copy)
        if is_address or self._by_reference:
            return self.builder.load(type, value)
        return self._convert(value, type, what, is_zero=operand.original.integer == 0)

    def _convert(self, value: Value, type: Type, what: str, is_zero: bool) -> Value:
        given, size_of = value.type, self.builder.module.size_of
        if given == type:
            return value
        if any(getattr(given, kind) and getattr(type, kind) for kind in ("is_float", "is_integer", "is_pointer")):
            return self.builder.convert(value, type)
        if type.is_pointer and is_zero:
            return self.builder.zero(type)
        if (given.members or type.members) and size_of(given) == size_of(type):
            return self.builder.reinterpret(value, type)
        raise Misuse(f"{what} has type '{given}', but must have type '{type}'", "check the order of the arguments")

    def _take_parts(self, tokens: deque[Token], formal: _Formal, what: str) -> list[Value]:
        first, types = tokens[0] if tokens else None, formal.types
        if isinstance(first, HookOperand) and formal.length is not None:
            self._strings.append((formal.length, first))
        if len(types) > 1 and isinstance(first, HookOperand) and (first.is_copy or self._by_reference):
            address = self._operand(tokens, what).value
            return [
                self.builder.load(type, self.builder.offset(address, _EIGHTBYTE * i)) for i, type in enumerate(types)
            ]
        return [self.value_of(self._operand(tokens, what), type, what, formal.declared) for type in types]

    def _starts_split_struct(self) -> bool:
        upcoming = [token for token in self._primals if isinstance(token, HookOperand)][:2]
        if self._by_reference or not upcoming:
            return self._by_reference
        return upcoming[0].is_copy or (len(upcoming) == 2 and _is_second_half(upcoming[1]))

    def _read_byref(self, what: str) -> None:
        self._by_reference = False
        if self._primals and self._primals[0] == "enzyme_byref":
            self._primals.popleft()
            if not self._operand(self._primals, f"the size of {what}").value.type.is_integer:
                raise Misuse("'enzyme_byref' must be followed by a size", "pass the size, and then the address")
            self._by_reference = True

    def _read_all(self, target: Value, first: int, read: Callable[[_Formal], list[Argument]]) -> list[Argument]:
        parameters, declared, zero = target.parameters, declared_parameters(target), self.builder.zero
        lengths = fortran.length_parameters(target) if self.convention != "c" else {}
        hidden = hidden_parameters(target) if self.convention != "c" else 0
        found: list[Argument] = []
        number = 0
        while (position := first + len(found)) < len(parameters) - hidden:
            parameter, number = parameters[position], number + 1
            what = f"argument {number} of '{target.name}'"
            if self._host and target.attribute("nest", position + 1):
                found.append(Argument("shadowed", self._host))
            elif not self._primals and is_fortran(target) and fortran.is_optional(parameter):
                found.append(Argument("const", zero(parameter.type)))
            else:
                self._read_byref(what)
                is_split = parameter.name.endswith(".coerce0") and self._starts_split_struct()
                parts = parameters[position : position + 1 + is_split]
                # A large struct is passed as an address in any case.
                self._by_reference &= not target.attribute("byval", position + 1)
                found += read(_Formal(parts, declared[position], what, lengths.get(parameter)))
        self._by_reference = False
        return found + self._lengths(parameters[len(parameters) - hidden :])

    def _lengths(self, hidden: list[Value]) -> list[Argument]:
        """A call has the lengths of its strings in their descriptors, or else after all its other operands."""
        integer, given = self.builder.module.integer_type(64), dict[Value, list[Value]]()
        for parameter, string in reversed(self._strings):
            if self._is_described(string):
                length = self._field_of_descriptor(string, integer, fortran.LENGTH_OFFSET)
            elif self.tokens and isinstance(last := self.tokens.pop(), HookOperand) and last.value.type == integer:
                length = last.value
            else:
                raise Misuse("a character argument is given something else", "check the order of the arguments")
            given.setdefault(parameter, []).insert(0, length)
        found = (given.get(parameter, [self.builder.integer(0)]) for parameter in hidden)
        return [Argument("const", first, others) for first, *others in found]

    def _marker(self, known: Collection[str], what: str) -> str | None:
        if not self._primals or not isinstance(marker := self._primals[0], str):
            return None
        if marker not in known:
            raise Misuse(f"{what} cannot be '{marker}' in this call", f"use one of {', '.join(known)}")
        self._primals.popleft()
        return marker

    def _strided(self, tokens: deque[Token], formal: _Formal, stride: Value, width: int) -> list[list[Value]]:
        if not formal.types[0].is_pointer:
            raise Misuse(f"{formal.what} is not a pointer, so it cannot have a stride", "pass each value by itself")
        (base,) = self._take_parts(tokens, formal, f"the shadow of {formal.what}")
        return [[self.builder.offset(base, self.builder.multiply(stride, lane))] for lane in range(width)]

    def _stride(self, formal: _Formal) -> Value:
        what, was_by_reference, self._by_reference = f"the stride of {formal.what}", self._by_reference, False
        operand = self._operand(self._primals, what)
        # Fortran's default integer is the narrower one.
        given = fortran.described_address(operand.original) if self.convention == "descriptor" else operand.original
        held = given.addressed_type if given and self.convention != "c" else None
        bits = 32 if self.convention != "c" and operand.value.type.is_pointer and str(held) != "i64" else 64
        stride = self.value_of(operand, self.builder.module.integer_type(bits), what)
        self._by_reference = was_by_reference
        return stride

    def batch(self, target: Value, first: int, width: int) -> list[list[Value]]:
        """The arguments of each of `width` plain calls, from position `first` on."""

        def read(formal: _Formal) -> list[Argument]:
            marker = self._marker(operands.BATCH_MARKERS, formal.what)
            if marker == "enzyme_buffer":
                lanes = self._strided(self.tokens, formal, self._stride(formal), width)
            else:
                count = 1 if marker == "enzyme_scalar" else width
                lanes = [self._take_parts(self.tokens, formal, formal.what) for _ in range(count)]
            return [Argument("const", value, others) for value, *others in zip(*lanes, strict=True)]

        found = [[each.primal, *each.shadows] for each in self._read_all(target, first, read)]
        return [[values[lane % len(values)] for values in found] for lane in range(width)]

    def arguments(self, target: Value, first: int, mode: str, width: int, returns: bool) -> list[Argument]:
        """Reads the target's parameters from position `first` on. `returns` says whether the hook has a result."""
        found = self._read_all(target, first, lambda formal: self._argument(formal, mode, width, returns))
        return [replace(each, shadows=[]) if each.activity == "const" else each for each in found]

    def _argument(self, formal: _Formal, mode: str, width: int, returns: bool) -> list[Argument]:
        module, what, types = self.builder.module, formal.what, formal.types
        marker = self._marker(operands.ACTIVITY_MARKERS, what)
        if self._is_interleaved:
            marker = self._last_marker = marker or self._last_marker
        defaults = [default_activity(module.scalars_of(type).values(), mode) for type in types]
        defaults = defaults if formal.length is None else ["const"]
        activity = operands.ACTIVITY_MARKERS[marker] if marker else max(defaults, key=_STRENGTH.index)
        hides_float = any(
            ".coerce" in each.name
            and passes_float_as_integer(Value(word.GetParamParent(each)), each.type, is_result=False)
            for each in formal.parts
        )
        if hides_float and marker != "enzyme_const":
            raise Misuse(f"{what} is a struct whose floats are passed as an integer", "pass it by pointer")
        stride = self._stride(formal) if str(marker).endswith("v") else None
        given = self._primals[0] if self._primals else None
        primals = self._take_parts(self._primals, formal, what)
        if marker == "cotan_callee" and isinstance(given, HookOperand):
            return [Argument("const", primals[0], known=operands.known_function(given.original))]
        if activity == "shadowed" and (len(types) > 1 or not types[0].is_pointer or getattr(given, "is_copy", False)):
            raise Misuse(f"{what} is not a pointer, so it cannot be 'cotan_shadowed'", "pass its address")
        if self.convention != "c" and not returns and defaults == ["active"] and activity != "const" and self.tokens:
            sums = [self.take(module.pointer_type, f"the shadow of {what}") for _ in range(width)]
            return [Argument("active", primals[0], sums=sums)]

        if not activity.startswith("dup"):
            lanes = []
        elif stride is not None:
            lanes = self._strided(self.tokens, formal, stride, width)
        else:
            upcoming = self.tokens[0] if self.tokens else None
            if mode != "forward" and isinstance(upcoming, HookOperand) and upcoming.is_copy and types[0].is_pointer:
                raise Misuse(
                    f"the shadow of {what} is passed by value, so its gradient would be lost", "pass its address"
                )
            lanes = [self._take_parts(self.tokens, formal, f"the shadow of {what}") for _ in range(width)]

        found = []
        for index, default in enumerate(defaults):
            if default == "const" and activity != "const":
                found.append(Argument("const", primals[index]))
            elif activity == "active" and default == "dup":
                raise Misuse(f"{what} cannot be 'enzyme_out'", "mark it enzyme_dup, and pass its shadow or tangent")
            elif activity.startswith("dup") and default == "active":
                raise Misuse(f"{what} is a value, and has no shadow in reverse mode", "mark it enzyme_out")
            else:
                found.append(Argument(activity, primals[index], [lane[index] for lane in lanes]))
        return found


def default_activity(scalars: Collection[Type], mode: str) -> str:
    if any(scalar.is_pointer for scalar in scalars):
        return "dup"
    if any(scalar.is_float for scalar in scalars):
        return "dup" if mode == "forward" else "active"
    return "const"
