"""Builders for requests, and for the ops of the `cotan` dialect, which dialects/cotan.irdl.mlir describes.

Call `load` on a context before building ops in it. Like those of `mlir.dialects`, builders take `loc` and `ip`.
"""

from collections.abc import Sequence
from typing import TypeAlias

from mlir import ir

from cotan._ir.context import load_dialects as load
from cotan._ir.layout import has_unknown_size
from cotan._ir.walk import producer
from cotan.dialects._request import Request, declare
from cotan.rules import build

__all__ = [
    "Request",
    "declare",
    "fault",
    "load",
    "size_hint",
    "strong_mul",
    "tape_alloc",
    "tape_buffer",
    "tape_create",
    "tape_defer_free",
    "tape_destroy",
    "tape_load",
    "tape_store",
]

ARRAY, BUFFER = "cotan.array", "cotan.buffer"
NOTE_FLAG = "__cotan_flags_note"
OF_TIE = "cotan.of_tie"
"""On a check that only the prepared copy of a function has."""
"""The function of runtime/flags.c that logs a write to a flag which a tie may set. Its kin start with this name."""
ARE_APART = "__cotan_are_apart"
"""The function of runtime/ranges.c that tests ranges for overlap."""
FALLBACK = "cotan.fallback"
"""Marks the version of a loop nest that runs if its arrays overlap."""
UNSIZED = "cotan.unsized"
"""On a store to a cell that has room for an address, it names the type whose size was not known."""
MEASURED = "cotan.measured"
"""Marks an op that makes a number of an address, which a derivative's own checks compare and never follow."""

SCOPES = ("alias_scopes", "noalias_scopes")
_ACCESS_ATTRIBUTES = ("alignment", "tbaa", *SCOPES)

_Location: TypeAlias = ir.Location | None
_Point: TypeAlias = ir.InsertionPoint | None


def _create(
    name: str,
    results: Sequence[ir.Type],
    operands: Sequence[ir.Value],
    loc: _Location,
    ip: _Point,
    **attributes: ir.Attribute,
) -> ir.Operation:
    return ir.Operation.create(f"cotan.{name}", list(results), list(operands), attributes, loc=loc, ip=ip)


def tape_create(*, loc: _Location = None, ip: _Point = None) -> ir.Value:
    return _create("tape_create", [build.pointer()], [], loc, ip).result


def tape_destroy(tape: ir.Value, *, loc: _Location = None, ip: _Point = None) -> ir.Operation:
    return _create("tape_destroy", [], [tape], loc, ip)


def tape_alloc(
    tape: ir.Value, bytes: ir.Value, alignment: int = 16, *, loc: _Location = None, ip: _Point = None
) -> ir.Value:
    return _create("tape_alloc", [tape.type], [tape, bytes], loc, ip, alignment=build.integer(alignment)).result


def tape_copy(tape: ir.Value, source: ir.Value, bytes: ir.Value) -> ir.Value:
    return build.value("cotan.tape_copy", [tape, source, bytes])


def tape_buffer(
    type: ir.Type, tape: ir.Value, sizes: Sequence[ir.Value] = (), *, loc: _Location = None, ip: _Point = None
) -> ir.Value:
    segments = ir.DenseI32ArrayAttr.get([1, len(sizes)])
    return _create("tape_buffer", [type], [tape, *sizes], loc, ip, operandSegmentSizes=segments).result


def accumulate(
    value: ir.Value, address: ir.Value, indices: Sequence[ir.Value] = (), **attributes: ir.Attribute
) -> ir.Operation:
    segments = ir.DenseI32ArrayAttr.get([1, 1, len(indices)])
    return build.op("cotan.accumulate", [value, address, *indices], operandSegmentSizes=segments, **attributes)


def expand_accumulate(op: ir.OpView | ir.Operation) -> list[ir.Value]:
    """Builds the load, the sum and the store that a `cotan.accumulate` stands for."""
    value, *cell = op.operands
    dialect = "memref" if isinstance(cell[0].type, ir.MemRefType) else "llvm"
    attributes = {name: op.attributes[name] for name in _ACCESS_ATTRIBUTES if name in op.attributes}
    total = build.add(build.value(f"{dialect}.load", cell, value.type, **attributes), value)
    build.op(f"{dialect}.store", [total, *cell], **attributes)
    return []


def tape_store(
    value: ir.Value,
    block: ir.Value,
    count: ir.Value,
    index: ir.Value,
    offset: int = 0,
    *,
    loc: _Location = None,
    ip: _Point = None,
) -> ir.Operation:
    op = _create("tape_store", [], [value, block, count, index], loc, ip, offset=build.integer(offset))
    if has_unknown_size(value.type):
        op.attributes[UNSIZED] = ir.StringAttr.get(str(value.type))
    return op


def tape_load(
    type: ir.Type,
    block: ir.Value,
    count: ir.Value,
    index: ir.Value,
    offset: int = 0,
    *,
    loc: _Location = None,
    ip: _Point = None,
) -> ir.Value:
    return _create("tape_load", [type], [block, count, index], loc, ip, offset=build.integer(offset)).result


def tape_defer_free(
    tape: ir.Value, memory: ir.Value, function: str | None = None, *, loc: _Location = None, ip: _Point = None
) -> ir.Operation:
    attributes = {"with": ir.FlatSymbolRefAttr.get(function)} if function else {}
    return _create("tape_defer_free", [], [tape, memory], loc, ip, **attributes)


def strong_mul(derivative: ir.Value, partial: ir.Value, *, loc: _Location = None, ip: _Point = None) -> ir.Value:
    return _create("strong_mul", [derivative.type], [derivative, partial], loc, ip).result


def fault(condition: ir.Value, message: str, *, loc: _Location = None, ip: _Point = None) -> ir.Operation:
    return _create("fault", [], [condition], loc, ip, message=ir.StringAttr.get(message))


def size_hint(pointer: ir.Value, bytes: ir.Value, *, loc: _Location = None, ip: _Point = None) -> ir.Operation:
    return _create("size_hint", [], [pointer, bytes], loc, ip)


def mark_measured(address: ir.Value) -> None:
    """If a value is the raw address of a memref, says that nothing is reached through it."""
    made = producer(address)
    while made is not None and made.name in ("llvm.inttoptr", "arith.index_cast"):
        made = producer(made.operands[0])
    if made is not None and made.name == "memref.extract_aligned_pointer_as_index":
        made.attributes[MEASURED] = ir.UnitAttr.get()
