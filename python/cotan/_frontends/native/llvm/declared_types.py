"""What debug information says about the parameters of a function."""

import ctypes
import re
from dataclasses import dataclass

from cotan._frontends.native.languages import language_of
from cotan._ir.llvm.capi import do, number, read_array, read_string, word
from cotan._ir.llvm.values import Type, Value

_ARRAY, _ENUMERATION, _STRUCTURE, _BASE, _CONST = 0x01, 0x04, 0x13, 0x24, 0x26
_CLASS, _MEMBERS = 0x02, (0x0D, 0x1C)
_RECORDS = (_CLASS, _STRUCTURE, 0x17)
_HOLDERS = (*_RECORDS, _ARRAY, *_MEMBERS)
_VIRTUAL, _STATIC = 1 << 5, 1 << 12
_MOST_CONTENTS = 24
_POINTERS = (0x0F, 0x10, 0x42)
_QUALIFIERS = (0x16, _CONST, 0x35, 0x37, 0x47)
# Positions among the operands of DISubprogram, DISubroutineType, and the derived and composite types.
_SIGNATURE, _TYPES, _BASE_TYPE, _ELEMENTS, _DATA_LOCATION, _ASSOCIATED, _ALLOCATED, _RANK = 4, 5, 5, 6, 11, 12, 13, 14
_C_POINTER = "__builtin_c_ptr"
"""Flang describes a `c_ptr` as a struct of one integer."""
_FLOAT_NAME = re.compile(r"float|double|f32|f64|real(\(.*)?")
_INTEGER_NAME = re.compile(r"((un)?signed |short |long )*(int|short|long)|[iu](16|32|64|size)|integer(\(.*)?")


@dataclass(frozen=True)
class Parameter:
    element: str | None = None
    """The MLIR type of the scalars that a pointer is declared to address."""
    is_const: bool = False
    is_descriptor: bool = False
    """Whether it is a Fortran array whose shape travels with it."""
    is_allocatable: bool = False
    assumed_shape: str | None = None
    """The rank and the element of an assumed-shape array, as an MLIR tensor type."""
    contents: str | None = None
    """The structs that a pointer addresses and the memory that they lead to, as a `cotan.contents` attribute."""


def _operands(context: int, node: int) -> list[int]:
    value = word.MetadataAsValue(context, node)
    found = read_array(do.GetMDNodeOperands, number.GetMDNodeNumOperands(value), value)
    return [operand and word.ValueAsMetadata(operand) for operand in found]


def _tag(node: int) -> int:
    return ctypes.c_uint16(number.GetDINodeTag(node)).value if node else 0


def _unqualified(context: int, node: int) -> tuple[int, bool]:
    is_const = False
    while _tag(node) in _QUALIFIERS:
        is_const |= _tag(node) == _CONST
        node = _operands(context, node)[_BASE_TYPE]
    return node, is_const


def _scalar_type(node: int) -> str | None:
    if _tag(node) != _BASE:
        return None
    name, bits = read_string(word.DITypeGetName, node), word.DITypeGetSizeInBits(node)
    if _FLOAT_NAME.fullmatch(name) and bits in (32, 64):
        return f"f{bits}"
    return f"i{bits}" if _INTEGER_NAME.fullmatch(name) else None


def _described(context: int, array: list[int]) -> Parameter:
    if array[_ASSOCIATED] or array[_ALLOCATED]:
        return Parameter(is_descriptor=True, is_allocatable=True)
    element, rank = _scalar_type(array[_BASE_TYPE]), len(_operands(context, array[_ELEMENTS]))
    is_known = element and not array[_RANK]
    return Parameter(is_descriptor=True, assumed_shape=f"tensor<{'?x' * rank}{element}>" if is_known else None)


def _pointed_at(context: int, node: int) -> Parameter:
    node, is_const = _unqualified(context, node)
    while _tag(node) == _ARRAY:
        operands = _operands(context, node)
        if operands[_DATA_LOCATION]:
            return _described(context, operands)
        node, element_is_const = _unqualified(context, operands[_BASE_TYPE])
        is_const |= element_is_const
    return Parameter(_scalar_type(node), is_const, contents=_contents(context, node))


def _bytes(node: int) -> int:
    return int(word.DITypeGetSizeInBits(node) or 0) // 8


def _members(context: int, record: int) -> list[tuple[int, int]]:
    """The offset and type of each member and base class that has a fixed place."""
    elements = _operands(context, record)[_ELEMENTS]
    members = [each for each in _operands(context, elements) if _tag(each) in _MEMBERS] if elements else []
    placed = (each for each in members if not number.DITypeGetFlags(each) & (_VIRTUAL | _STATIC))
    found = (((word.DITypeGetOffsetInBits(each) or 0) // 8, _operands(context, each)[_BASE_TYPE]) for each in placed)
    return sorted(((offset, _unqualified(context, type)[0]) for offset, type in found), key=lambda member: member[0])


def _layout(context: int, node: int, pointers: list[tuple[int, int]], at: int = 0) -> tuple[str, int]:
    """The MLIR type and the size of a declared type. Adds the offset and the pointee of each pointer in it."""
    size = _bytes(node)
    if _tag(node) in _POINTERS:
        pointers.append((at, _unqualified(context, _operands(context, node)[_BASE_TYPE])[0]))
        return "ptr", 8
    if _tag(node) == _STRUCTURE and read_string(word.DITypeGetName, node) == _C_POINTER:
        return "ptr", 8
    if _tag(node) == _ENUMERATION or (_tag(node) == _BASE and size <= 2):
        return f"i{8 * size}", size
    if scalar := _scalar_type(node):
        return scalar, size
    if _tag(node) == _ARRAY and size:
        element, step = _layout(context, _unqualified(context, _operands(context, node)[_BASE_TYPE])[0], [])
        if step:
            return f"array<{size // step} x {element}>", size
    members = _members(context, node) if _tag(node) in (_CLASS, _STRUCTURE) else []
    if not members:
        # The analyses take a union to hold anything. An empty class takes no room.
        return f'struct<"union.of_{size}", (array<{size} x i8>)>', size * (size > 1)
    fields, end = [], 0
    for offset, member in members:
        type, length = _layout(context, member, pointers, at + offset)
        if offset >= end and length:
            fields += [f"array<{offset - end} x i8>", type]
            end = offset + length
    return f"struct<packed ({', '.join([*fields, f'array<{max(size - end, 0)} x i8>'])})>", max(size, end)


def _contents(context: int, node: int) -> str | None:
    """Pairs of a path, which lists the offsets of the pointers to follow, and the type that is found there."""
    entries: list[str] = []
    pending: list[tuple[list[int], int]] = [([], node)] if _scalar_type(node) is None else []
    while pending and len(entries) < _MOST_CONTENTS:
        path, node = pending.pop(0)
        pointers: list[tuple[int, int]] = []
        type, size = _layout(context, node, pointers) if node else ("", 0)
        if size > 1:
            entries.append(f"[{path}, {type if type[0] in 'if' else '!llvm.' + type}]")
            pending += [([*path, offset], pointee) for offset, pointee in pointers]
    return f"[{', '.join(entries)}]" if entries else None


def _declared_types(function: Value) -> list[int]:
    """That of the result, and then those of the parameters."""
    context, subprogram = word.GetValueContext(function), word.GetSubprogram(function)
    signature = subprogram and _operands(context, subprogram)[_SIGNATURE]
    types = signature and _operands(context, signature)[_TYPES]
    return _operands(context, types) if types else []


def hidden_parameters(function: Value) -> int:
    """How many lengths of strings Flang has put after the declared parameters."""
    declared = _declared_types(function)
    return max(len(function.parameters) - len(declared[1:]), 0) if declared and is_fortran(function) else 0


def declared_parameters(function: Value) -> list[Parameter]:
    """One entry for each LLVM parameter; blank ones where the ABI hides which declared parameter is which."""
    parameters = function.parameters
    unknown = [Parameter()] * len(parameters)
    context, declared = word.GetValueContext(function), _declared_types(function)[1:]
    found = [Parameter()] if parameters and function.attribute("sret", 1) else []
    hidden = 0 if found else hidden_parameters(function)
    if len(found) + len(declared) + hidden != len(parameters):
        return unknown
    for parameter, node in zip(parameters[len(found) :], declared, strict=False):
        node, _ = _unqualified(context, node)
        if not parameter.type.is_pointer:
            if _tag(node) not in (_BASE, _ENUMERATION):
                return unknown
            found.append(Parameter())
        elif hidden and any(user.is_a("InsertValueInst") and len(user.type.members) == 2 for user in parameter.users):
            # Flang describes a string as an integer.
            found.append(Parameter())
        elif is_fortran(function):
            # Flang describes a polymorphic argument, which has a descriptor, as a pointer to its declared type.
            is_polymorphic = _tag(node) in _POINTERS and _tag(_operands(context, node)[_BASE_TYPE]) == _STRUCTURE
            found.append(Parameter(is_descriptor=True) if is_polymorphic else _pointed_at(context, node))
        elif _tag(node) in _POINTERS:
            found.append(_pointed_at(context, _operands(context, node)[_BASE_TYPE]))
        else:
            found.append(Parameter())
    return found + [Parameter()] * hidden


def _contains_single(context: int, node: int) -> bool:
    pending, seen = [node], set()
    while pending:
        node, _ = _unqualified(context, pending.pop())
        if node in seen or not node:
            continue
        seen.add(node)
        if _scalar_type(node) == "f32":
            return True
        if _tag(node) in _HOLDERS:
            operands = _operands(context, node)
            members = _tag(node) in _RECORDS and operands[_ELEMENTS]
            pending += _operands(context, members) if members else [operands[_BASE_TYPE]]
    return False


def passes_float_as_integer(function: Value, value_type: Type, *, is_result: bool) -> bool:
    """The ABI puts a `float` and a small integer that are neighbours in a struct into one integer register."""
    context, declared = word.GetValueContext(function), _declared_types(function)
    if not any(str(member) == "i64" for member in value_type.members or [value_type]):
        return False
    records = (_unqualified(context, node)[0] for node in (declared[:1] if is_result else declared[1:]))
    return any(_tag(node) in _RECORDS and _contains_single(context, node) for node in records)


def is_fortran(function: Value) -> bool:
    # Flang starts the name of any procedure but a global one with _Q.
    return function.name.startswith("_Q") or language_of(function.position.rsplit(":", 2)[0]) == "fortran"
