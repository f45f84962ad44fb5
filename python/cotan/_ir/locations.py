"""Turns MLIR locations and errors into diagnostics that outlive their context."""

from collections.abc import Iterable

from mlir import ir

from cotan.errors import CompileError, Diagnostic, Note


def source_positions(location: ir.Location) -> list[str]:
    """The `file:line:col` of a location, followed by those of the calls that it was inlined through."""
    positions = []
    pending = [location]
    while pending:
        current = pending.pop()
        if current.is_a_file():
            positions.append(f"{current.filename}:{current.start_line}:{current.start_col}")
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


def from_mlir_error(error: ir.MLIRError) -> CompileError:
    found = []
    for info in error.error_diagnostics:
        notes = [note for note in info.notes if not note.message.startswith("see current operation")]
        found.append(diagnostic(info.location, info.message, notes=[Note(where(n.location), n.message) for n in notes]))
    return CompileError(found or [Diagnostic("", error.message)])
