"""Turns MLIR locations and errors into diagnostics that outlive their context."""

import re
from collections.abc import Iterable

from mlir import ir

from cotan.errors import CompileError, Diagnostic, Note


def file_location(name: str, line: int, column: int, context: ir.Context | None = None) -> ir.Location:
    """A file's name need not be valid UTF-8, which the bindings insist on."""
    return ir.Location.file(name.encode(errors="replace").decode(), line, column, context=context)


def file_name(location: ir.Location) -> str:
    """The bindings abort on a name that is not valid UTF-8, so it is read from the printed form."""
    escaped = str(location).split('"')[1].encode()
    return re.sub(rb"\\(\\|\w\w)", _unescaped, escaped).decode(errors="replace")


def _unescaped(code: re.Match[bytes]) -> bytes:
    return code[1] if code[1] == b"\\" else bytes.fromhex(code[1].decode())


def source_positions(location: ir.Location) -> list[str]:
    """The `file:line:col` of a location, followed by those of the calls that it was inlined through."""
    positions = []
    pending = [location]
    while pending:
        current = pending.pop()
        if current.is_a_file():
            positions.append(f"{file_name(current)}:{current.start_line}:{current.start_col}")
        elif current.is_a_callsite():
            pending += [current.caller, current.callee]
        elif current.is_a_name():
            pending.append(current.child_loc)
        elif current.is_a_fused():
            positions += next(filter(None, map(source_positions, current.locations)), [])
    return positions


def where(location: ir.Location) -> str:
    return next(iter(source_positions(location)), "")


def diagnostic(location: ir.Location, cause: str, remedy: str = "", notes: Iterable[Note] = ()) -> Diagnostic:
    first, *callers = source_positions(location) or [""]
    return Diagnostic(first, cause, remedy, (*(Note(caller, "called from here") for caller in callers), *notes))


def out_of_tape(location: ir.Location, subject: str = "the tape of this loop") -> str:
    """The message of the fault."""
    remedy = "give a budget, as with --tape-budget=1G or tape_budget=2**30, to recompute what does not fit"
    return str(Diagnostic(where(location), f"out of memory for {subject}", remedy))


def from_mlir_error(error: ir.MLIRError) -> CompileError:
    found = []
    for info in error.error_diagnostics:
        notes = [note for note in info.notes if not note.message.startswith("see current operation")]
        found.append(diagnostic(info.location, info.message, notes=[Note(where(n.location), n.message) for n in notes]))
    return CompileError(found or [Diagnostic("", error.message)])
