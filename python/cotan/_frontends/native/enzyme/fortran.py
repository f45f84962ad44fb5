"""What Flang passes besides the arguments that a Fortran program writes: descriptors, lengths and host variables."""

import ctypes

from cotan._frontends.native.enzyme.operands import alternatives, held_at, sole_write
from cotan._ir.llvm.capi import number, word
from cotan._ir.llvm.values import Type, Value

LENGTH_OFFSET = 8
"""Where a descriptor has the size of an element, which is the length of a string."""
_DESCRIPTOR_HEAD = ["ptr", "i64", "i32", "i8", "i8", "i8", "i8"]


def _inserted_at(value: Value) -> int | None:
    is_simple = value.is_a("InsertValueInst") and number.GetNumIndices(value) == 1
    return ctypes.c_uint.from_address(word.GetIndices(value)).value if is_simple else None


def _stored_base(descriptor: Value) -> Value | None:
    held = held_at(descriptor)
    while held is not None and held.is_a("InsertValueInst"):
        if _inserted_at(held) == 0:
            return held.operands[1]
        held = held.operands[0]
    return held.operands[0] if held is not None and held.is_a("ConstantStruct") else None


def _first_descriptor(descriptor: Value) -> Value:
    """Flang passes an array on by filling a new descriptor from the last."""
    while (base := _stored_base(descriptor)) is not None and base.is_a("LoadInst"):
        field = base.operands[0]
        if not field.is_a("GetElementPtrInst"):
            break
        descriptor = field.operands[0]
    return descriptor


def described_address(descriptor: Value) -> Value | None:
    """The address that a descriptor holds."""
    return _stored_base(_first_descriptor(descriptor))


def allocatable_behind(descriptor: Value) -> Value | None:
    """The descriptor of the allocatable array from which Flang made this one. It works from a copy of that."""
    pending = [descriptor]
    seen: set[Value] = set()
    while pending:
        for candidate in set(alternatives(pending.pop())) - seen:
            seen.add(candidate)
            first = _first_descriptor(candidate)
            copy = sole_write(first) if first.is_a("AllocaInst") else None
            if copy is not None and copy.is_call:
                return copy.operands[1]
            pending.append(first)
    return None


def is_descriptor_type(type: Type) -> bool:
    return type.is_struct and list(map(str, type.members[: len(_DESCRIPTOR_HEAD)])) == _DESCRIPTOR_HEAD


def length_parameters(function: Value) -> dict[Value, Value]:
    """The character parameters, each with the one that holds its length. The body starts by pairing them."""
    found = {}
    for parameter in function.parameters:
        for first in (each for each in parameter.users if _inserted_at(each) == 0):
            for second in (each for each in first.users if _inserted_at(each) == 1):
                if str(second.type) == "{ ptr, i64 }" and second.operands[1].is_a("Argument"):
                    found[parameter] = second.operands[1]
    return found


def is_optional(parameter: Value, callers: tuple[Value, ...] = ()) -> bool:
    """Only the code tells: it tests the address for null, or hands it to a procedure that does."""
    for user in parameter.users:
        if user.is_a("PtrToIntInst") and any(each.is_a("ICmpInst") for each in user.users):
            return True
        if _inserted_at(user) == 0 and parameter.is_a("Argument"):
            # A string's address comes back out of the pair that it makes with its length.
            parts = (part for pair in user.users for part in pair.users if part.is_a("ExtractValueInst"))
            if any(is_optional(part, callers) for part in parts if part.type.is_pointer):
                return True
        if user.is_call and user.callee.is_a("Function") and user.callee not in callers:
            pairs = zip(user.callee.parameters, user.arguments, strict=False)
            if any(given == parameter and is_optional(inner, (*callers, user.callee)) for inner, given in pairs):
                return True
    return False


def trampoline_setup(operand: Value) -> Value | None:
    """An internal procedure is passed as a trampoline, filled with the procedure and its host's variables."""
    if not operand.is_call or operand.callee.name != "llvm.adjust.trampoline":
        return None
    calls = (user for user in operand.arguments[0].users if user.is_call)
    return next((call for call in calls if call.callee.name == "llvm.init.trampoline"), None)
