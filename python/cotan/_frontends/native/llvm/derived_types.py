"""Writes Flang's tables of derived types as macros, from which fortran_types.h makes code for each type."""

import math
import re
from collections.abc import Iterator

from cotan._ir.llvm.capi import word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Value

_TABLE = re.compile(r"_Q.*E(X|\.)dt(X|\.)")
# Positions in the types of Flang's module `__fortran_type_info`.
_SIZE, _COMPONENTS, _HAS_PARENT, _NO_DESTRUCTION, _NO_FINALIZATION, _NO_DEFINED_ASSIGNMENT = 2, 6, 10, 12, 13, 14
_GENRE, _CATEGORY, _RANK, _OFFSET, _DERIVED, _BOUNDS = 1, 2, 4, 6, 8, 10
_DATA, _ALLOCATABLE = 1, 3
_OF_DERIVED_TYPE = 6
NO_OWNERS = "#define OWNERS(X) \n"


def _member(constant: Value, position: int) -> Value:
    return Value(word.GetAggregateElement(constant, position))


def _number(constant: Value, position: int) -> int:
    return _member(constant, position).integer or 0


def _target(constant: Value, position: int) -> Value:
    """What a pointer component points to."""
    return _member(_member(constant, position), 0)


def _elements(array: Value | None) -> list[Value]:
    return [_member(array, index) for index in range(len(array.type.members))] if array else []


def _count(component: Value) -> int:
    bounds = [
        _number(each, 2) for pair in _elements(_target(component, _BOUNDS).initializer) for each in _elements(pair)
    ]
    return math.prod(max(upper - lower + 1, 0) for lower, upper in zip(bounds[::2], bounds[1::2], strict=True))


class _Types:
    def __init__(self, module: Module) -> None:
        self._tables = {
            each: held for each in module.variables if _TABLE.match(each.name) and (held := each.initializer)
        }
        self._extended = {parent for table in self._tables for parent in self._ancestors(table)}
        # A type comes before those that it extends, since a test for those would accept it too.
        self.owners = sorted(filter(self._only_owns_memory, self._tables), key=lambda each: -len(self._ancestors(each)))

    def _only_owns_memory(self, table: Value) -> bool:
        flags = (_NO_DESTRUCTION, _NO_FINALIZATION, _NO_DEFINED_ASSIGNMENT)
        return [_number(self._tables[table], flag) for flag in flags] == [0, 1, 1]

    def _components(self, table: Value) -> list[Value]:
        return _elements(_target(self._tables[table], _COMPONENTS).initializer)

    def _ancestors(self, table: Value) -> list[Value]:
        if table not in self._tables or not _number(self._tables[table], _HAS_PARENT):
            return []
        parent = _target(self._components(table)[0], _DERIVED)
        return [parent, *self._ancestors(parent)]

    def parts(self, table: Value) -> Iterator[str]:
        for component in self._components(table):
            genre, offset, inner = _number(component, _GENRE), _number(component, _OFFSET), _target(component, _DERIVED)
            name = f"type{self.owners.index(inner)}" if inner in self.owners else "plain"
            if genre == _DATA and inner in self.owners:
                yield f"MEMBER({offset}, {_count(component)}, {name})"
            elif genre == _ALLOCATABLE:
                is_unknown = _number(component, _CATEGORY) == _OF_DERIVED_TYPE and inner not in self._tables
                name = "any" if is_unknown or inner in self._extended else name
                yield f"OWNED({offset}, {_number(component, _RANK)}, {name})"

    def size(self, table: Value) -> int:
        return _number(self._tables[table], _SIZE)


def derived_type_macros(module: Module) -> str:
    types = _Types(module)
    entries = (f'X(type{index}, "{each.name}", {types.size(each)})' for index, each in enumerate(types.owners))
    lines = [f"#define OWNERS(X) {' '.join(entries)}"]
    for index, table in enumerate(types.owners):
        lines.append(f"#define PARTS_type{index}(MEMBER, OWNED) {' '.join(types.parts(table))}")
    return "\n".join(lines) + "\n"
