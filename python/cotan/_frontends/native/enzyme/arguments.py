"""Matches the operands of a hook with the parameters of the function that it differentiates."""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass

from cotan._frontends.native.enzyme import operands
from cotan._frontends.native.llvm.declared_types import Parameter, declared_parameters, passes_float_as_integer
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
class Operand:
    """An operand that is not a marker. `value` is the parameter of the glue function that receives `original`."""

    original: Value
    value: Value
    is_copy: bool = False
    """Whether it is a struct passed by value, in memory."""
    allocatable: Value | None = None


@dataclass(frozen=True)
class Argument:
    activity: str
    primal: Value
    shadows: list[Value]


def _is_second_half(operand: Operand) -> bool:
    """Whether Clang made this operand by splitting a small struct over two registers."""
    if not operand.original.is_a("LoadInst"):
        return False
    address = operand.original.operands[0]
    if not address.is_a("GetElementPtrInst") or address.operands[-1].integer != 1:
        return False
    struct = Type(word.GetGEPSourceElementType(address))
    return struct.is_struct and bool(word.IsLiteralStruct(struct) & 1)


class Reader:
    """Consumes the operands from left to right, emitting what conversions they need.

    `convention` is "c"; "reference", as in a Fortran call without an interface; or "descriptor".
    """

    def __init__(self, builder: Builder, tokens: list[str | Operand], convention: str) -> None:
        self.builder, self.tokens, self.convention = builder, deque(tokens), convention

    def operand(self, what: str) -> Operand:
        if not self.tokens or isinstance(self.tokens[0], str):
            raise Misuse(f"{what} is missing", "pass each argument, and after each one that is 'dup' its shadow")
        operand = self.tokens.popleft()
        assert isinstance(operand, Operand)
        return operand

    def take(self, type: Type, what: str, declared: Parameter | None = None) -> Value:
        operand = self.operand(what)
        value = operand.value
        if declared is not None and declared.is_descriptor and self.convention == "descriptor":
            if declared.is_allocatable and operand.allocatable is None:
                raise Misuse(f"{what} must be an allocatable array", "pass the allocatable variable itself")
            return operand.allocatable if declared.is_allocatable and operand.allocatable else value
        if declared is not None and declared.is_descriptor and self.convention == "reference":
            raise Misuse(f"{what} is an array whose shape this call does not pass", "add 'use enzyme' to the caller")
        if self.convention == "descriptor":
            value = self.builder.load(self.builder.module.pointer_type, value)
        if not type.is_pointer and value.type.is_pointer and (self.convention != "c" or operand.is_copy):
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

    def _take_group(self, types: list[Type], what: str, declared: Parameter) -> list[Value]:
        """One source-level value, which the ABI may have split in two."""
        first = self.tokens[0] if self.tokens else None
        if len(types) > 1 and isinstance(first, Operand) and first.is_copy:
            address = self.operand(what).value
            return [
                self.builder.load(type, self.builder.offset(address, _EIGHTBYTE * i)) for i, type in enumerate(types)
            ]
        return [self.take(type, what, declared) for type in types]

    def _starts_split_struct(self) -> bool:
        upcoming = [token for token in self.tokens if isinstance(token, Operand)][:2]
        return bool(upcoming) and (upcoming[0].is_copy or (len(upcoming) == 2 and _is_second_half(upcoming[1])))

    def arguments(self, target: Value, first: int, mode: str, width: int) -> list[Argument]:
        """Reads the target's parameters from position `first` on."""
        parameters, declared = target.parameters, declared_parameters(target)
        found: list[Argument] = []
        number = 0
        while (position := first + len(found)) < len(parameters):
            number += 1
            is_split = parameters[position].name.endswith(".coerce0") and self._starts_split_struct()
            group = parameters[position : position + 1 + is_split]
            found += self._argument(group, declared[position], f"argument {number} of '{target.name}'", mode, width)
        return found

    def _argument(self, group: list[Value], declared: Parameter, what: str, mode: str, width: int) -> list[Argument]:
        module = self.builder.module
        types = [parameter.type for parameter in group]
        marker = self.tokens.popleft() if self.tokens and isinstance(self.tokens[0], str) else None
        defaults = [default_activity(module.scalars_of(type).values(), mode) for type in types]
        activity = operands.ACTIVITY_MARKERS[str(marker)] if marker else max(defaults, key=_STRENGTH.index)
        hides_float = any(
            ".coerce" in each.name
            and passes_float_as_integer(Value(word.GetParamParent(each)), each.type, is_result=False)
            for each in group
        )
        if hides_float and marker != "enzyme_const":
            raise Misuse(f"{what} is a struct whose floats are passed as an integer", "pass it by pointer")
        stride = self.take(module.integer_type(64), f"the stride of {what}") if str(marker).endswith("v") else None
        primals = self._take_group(types, what, declared)
        if not activity.startswith("dup"):
            lanes = []
        elif stride is not None:
            if not types[0].is_pointer:
                raise Misuse(f"{what} is not a pointer, so it cannot be '{marker}'", "use enzyme_dup")
            base = self.take(types[0], f"the shadow of {what}")
            lanes = [[self.builder.offset(base, self.builder.multiply(stride, lane))] for lane in range(width)]
        else:
            upcoming = self.tokens[0] if self.tokens else None
            if mode != "forward" and isinstance(upcoming, Operand) and upcoming.is_copy and types[0].is_pointer:
                raise Misuse(
                    f"the shadow of {what} is passed by value, so its gradient would be lost", "pass its address"
                )
            lanes = [self._take_group(types, f"the shadow of {what}", declared) for _ in range(width)]

        found = []
        for index, default in enumerate(defaults):
            if default == "const" and activity != "const":
                found.append(Argument("const", primals[index], []))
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
