"""Says what the planner chose to store, how large that is, and why."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace

from mlir import ir

from cotan._autodiff.state import Frame
from cotan._ir.locations import where
from cotan.dialects.cotan import FALLBACK
from cotan.rules import Cell, Model


@dataclass(frozen=True)
class TapeEntry:
    """One value that a derivative stores."""

    where: str
    """The `file:line:col` of what makes the value."""
    derivative: str
    value: str
    bytes: int | None
    """The size of one, or None if that is known only at run time."""
    loops: tuple[str, ...]
    """The loops around it, outermost first. It is stored once for each iteration of the innermost, or for each call."""
    reason: str

    def __str__(self) -> str:
        size = "a size known at run time" if self.bytes is None else f"{self.bytes} bytes"
        often = f"iteration of the loop at {self.loops[-1]} (depth {len(self.loops)})" if self.loops else "call"
        return f"{self.where}: remark: '{self.derivative}' stores {self.value}, {size} for each {often}: {self.reason}"


_entries: ContextVar[list[TapeEntry] | None] = ContextVar("entries", default=None)


@contextmanager
def explaining_tape() -> Iterator[list[TapeEntry]]:
    """Collects what the derivatives built within it store."""
    entries: list[TapeEntry] = []
    token = _entries.set(entries)
    try:
        yield entries
    finally:
        _entries.reset(token)


def is_explaining() -> bool:
    return _entries.get() is not None


def keep_entries(entries: list[TapeEntry], functions: set[str]) -> None:
    """Of a version that is not explained, those of the functions that it shares with the one that is."""
    if (kept := _entries.get()) is not None:
        kept += (entry for entry in entries if entry.derivative in functions)


def _loops_around(op: ir.Operation | None) -> tuple[str, ...]:
    loops = []
    while op is not None:
        if op.name in ("scf.for", "scf.while", "scf.parallel"):
            loops.append(where(op.location) or "an unknown place")
        op = op.parent
    return tuple(reversed(loops))


def is_in_fallback(op: ir.Operation) -> bool:
    """Whether an op is within such a nest, or beside it."""
    while op.parent is not None:
        if op.parent.name == "scf.if" and any(FALLBACK in each.attributes for each in op.block):
            return True
        op = op.parent
    return False


def _reason(op: ir.OpView | None, model: Model | None) -> str:
    if op is None or model is None:
        return "each iteration replaces it"
    if op.operation.name == "cotan.tape_alloc":
        return "it leads to other data on the tape"
    if isinstance(model, Cell):
        return "the memory that it was loaded from may be overwritten"
    return "it cannot be computed again" if model.cost_of(op) is None else "computing it again would cost more"


def explain(
    frame: Frame, block: ir.Block, value: ir.Value, op: ir.OpView | None, model: Model | None, size: int
) -> None:
    if is_in_fallback(block.operations[0].operation):
        return
    described = f"the {value.type} that a loop carries" if op is None else f"the {value.type} from {op.operation.name}"
    is_dynamic = isinstance(value.type, ir.RankedTensorType) and not value.type.has_static_shape
    place = (where(op.location) if op is not None else "") or where(block.owner.location)
    loops = _loops_around(block.owner.operation)
    _record(frame, TapeEntry(place, frame.name, described, None if is_dynamic else size, loops, _reason(op, model)))


def explain_range(frame: Frame, load: ir.OpView, depth: int) -> None:
    if not is_explaining() or is_in_fallback(load.operation):
        return
    reason = "it is read many times in a nest of loops, and overwritten later"
    scope = load.operation
    for _ in range(depth):
        scope = scope.parent
    loops = _loops_around(scope.parent)
    _record(
        frame,
        TapeEntry(where(load.location), frame.name, "a copy of the memory that this load reads", None, loops, reason),
    )


def _record(frame: Frame, entry: TapeEntry) -> None:
    if frame.fused_loop is not None:
        loop = where(frame.fused_loop) or "an unknown place"
        entry = replace(entry, reason=f"{entry.reason}; it is dropped after each iteration of the fused loop at {loop}")
    if (entries := _entries.get()) is not None:
        entries.append(entry)
