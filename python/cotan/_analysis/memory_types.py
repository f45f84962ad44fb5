"""What one region of memory holds at each offset, from the evidence gathered about it."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from math import gcd, lcm
from typing import Literal, NamedTuple

from mlir import ir
from mlir.dialects import llvm

from cotan._analysis.summary import Shape, shape_of
from cotan._ir.layout import POINTER_SIZE, array_shape, size_of, struct_members

LONGEST_PERIOD = 4096
_UNBOUNDED = 1 << 62


class Cell(NamedTuple):
    kind: Literal["float", "address", "integer"]
    size: int
    type: ir.Type | None = None


ADDRESS = Cell("address", POINTER_SIZE)
CHARACTER = Cell("integer", 1)


class Certainty(IntEnum):
    """Why a cell is thought to be at an offset, best reason first.

    Optimized code does not say where an array within a struct ends, so an array gives way to what is seen after it.
    """

    SEEN = auto()
    SEEN_INTEGER = auto()
    FIELD_OF_ARRAY_ELEMENT = auto()
    DECLARED_ADDRESS = auto()
    ARRAY_ELEMENT = auto()
    DECLARED = auto()
    BEFORE_ARRAY = auto()


class Found(NamedTuple):
    """The cells that start at an offset; more than one if that memory is a union."""

    offset: int
    cells: tuple[Cell, ...]

    @property
    def size(self) -> int:
        return max(cell.size for cell in self.derivable or self.cells)

    @property
    def derivable(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.kind != "integer"]


class Run(NamedTuple):
    """Cells of one kind, every `stride` bytes from `start` until before `end`."""

    start: int
    stride: int
    end: int
    cell: Cell


def cells_of(type: ir.Type) -> list[tuple[int, Cell]]:
    """The cells of a value that is not an aggregate."""
    shape = shape_of(type)
    if shape is Shape.ADDRESS:
        return [(0, ADDRESS)]
    if isinstance(type, ir.VectorType) and isinstance(type.element_type, llvm.PointerType):
        return [(index * POINTER_SIZE, ADDRESS) for index in range(type.shape[0])]
    if shape is not Shape.FLOAT:
        return [(0, Cell("integer", size_of(type)))]
    scalar = type.element_type if isinstance(type, ir.VectorType | ir.ComplexType) else type
    size = size_of(scalar)
    count = type.shape[-1] if isinstance(type, ir.VectorType) and type.rank == 1 else size_of(type) // size
    return [(index * size, Cell("float", size, scalar)) for index in range(count)]


def declared_runs(type: ir.Type) -> list[Run]:
    """The cells of a declared type, padding included. Unions and arrays of bytes may hold anything, so give none."""
    if isinstance(type, llvm.StructType):
        if (type.name or "").startswith("union."):
            return []
        runs, members = [], struct_members(type)
        for (offset, member), end in zip(members, [*(start for start, _ in members[1:]), size_of(type)], strict=False):
            runs += [Run(offset + run.start, run.stride, offset + run.end, run.cell) for run in declared_runs(member)]
            if gap := end - offset - size_of(member):
                runs.append(Run(end - gap, gap, end, Cell("integer", gap)))
        return runs
    if shape := array_shape(type):
        is_padding = size_of(type) < POINTER_SIZE
        return (
            repeat(declared_runs(shape[1]), size_of(shape[1]), shape[0]) if size_of(shape[1]) > 1 or is_padding else []
        )
    return [Run(offset, cell.size, offset + cell.size, cell) for offset, cell in cells_of(type)]


def has_struct(type: ir.Type) -> bool:
    shape = array_shape(type)
    return has_struct(shape[1]) if shape else isinstance(type, llvm.StructType)


def repeat(runs: list[Run], stride: int, count: int = _UNBOUNDED) -> list[Run]:
    if len(runs) == 1 and runs[0].end - runs[0].start == stride:
        return [runs[0]._replace(end=runs[0].start + stride * count)]
    return [
        Run(start, stride, start + stride * (count - 1) + 1, run.cell)
        for run in runs
        for start in range(run.start, min(run.end, run.start + LONGEST_PERIOD), run.stride)
    ]


def _positions(start: int, stride: int, low: int, high: int) -> range:
    return range(low + (start - low) % stride, high, stride)


def _unique(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(cells))


class Runs:
    """A set of runs, in which those that are in step with an offset are quick to find."""

    def __init__(self, runs: Iterable[Run] = ()) -> None:
        self._all: dict[Run, None] = {}
        self._by_phase: dict[int, dict[int, list[Run]]] = {}
        for run in runs:
            self.add(run)

    def __iter__(self) -> Iterator[Run]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def add(self, run: Run) -> None:
        if run not in self._all:
            self._all[run] = None
            self._by_phase.setdefault(run.stride, {}).setdefault(run.start % run.stride, []).append(run)

    def in_step_with(self, offset: int) -> list[Run]:
        return [run for stride, phases in self._by_phase.items() for run in phases.get(offset % stride, ())]

    def at(self, offset: int) -> list[Run]:
        return [run for run in self.in_step_with(offset) if run.start <= offset < run.end]


class MemoryTypes:
    def __init__(self) -> None:
        self.exact: dict[int, tuple[Cell, ...]] = {}
        self.strided: dict[tuple[int, int, Cell], None] = {}
        self.has_floats = False
        self._declared = Runs()
        self._members = Runs()
        """Those of the declared cells that belong to a struct. Only they tell where an array within it ends."""
        self._repeated = Runs()
        """The same as `strided`."""
        self._array_cells: set[Cell] = set()
        self._strided_kinds: set[str] = set()
        self._answers: dict[int, tuple[Certainty, tuple[Cell, ...]] | None] = {}

    def declare(self, run: Run, is_member: bool) -> None:
        self._answers.clear()
        self._declared.add(run)
        if is_member:
            self._members.add(run)

    def add(self, offset: int, stride: int, cell: Cell) -> bool:
        """Records that a cell was seen at an offset, plus any multiple of `stride`. Returns whether that is news."""
        self.has_floats |= cell.kind == "float"
        if stride:
            key = (offset, stride if stride > cell.size and stride % gcd(cell.size, 4) == 0 else cell.size, cell)
            if key in self.strided:
                return False
            self.strided[key] = None
            self._repeated.add(Run(offset, key[1], _UNBOUNDED, cell))
            self._array_cells.update([cell] * (key[1] == cell.size))
            self._strided_kinds.add(cell.kind)
        elif cell in (known := self.exact.get(offset, ())):
            return False
        else:
            self.exact[offset] = (*known, cell)
        self._answers.clear()
        return True

    def without(self, type: ir.Type) -> "MemoryTypes":
        """A copy that takes the floats of a type for integers."""

        def changed(cell: Cell) -> Cell:
            return Cell("integer", cell.size) if cell.type == type else cell

        copy = MemoryTypes()
        seen = [(offset, 0, cell) for offset, cells in self.exact.items() for cell in cells]
        for offset, stride, cell in (*seen, *self.strided):
            copy.add(offset, stride, changed(cell))
        for runs in (self._declared, self._members):
            for run in runs:
                copy.declare(run._replace(cell=changed(run.cell)), runs is self._members)
        return copy

    def _arrays_at(self, offset: int) -> tuple[Certainty, tuple[Cell, ...]] | None:
        best: tuple[Certainty, int] | None = None
        cells: list[Cell] = []
        for start, stride, _, cell in self._repeated.in_step_with(offset):
            if stride > cell.size:
                rank = (Certainty.FIELD_OF_ARRAY_ELEMENT, -stride)
            else:
                rank = (Certainty.ARRAY_ELEMENT if start <= offset else Certainty.BEFORE_ARRAY, abs(offset - start))
            if best is None or rank < best:
                best, cells = rank, []
            if rank == best:
                cells.append(cell)
        return best and (best[0], _unique(cells))

    def _member_around(self, offset: int) -> tuple[int, Cell] | None:
        """The start and the kind of the member that covers a byte, if all declarations agree."""
        starts = range(offset - POINTER_SIZE + 1, offset + 1) if self._members else ()
        found = {
            (start, run.cell) for start in starts for run in self._members.at(start) if offset < start + run.cell.size
        }
        return found.pop() if len(found) == 1 else None

    def mixes_arrays(self) -> bool:
        """Whether floats and something else both seem to fill the memory, and no struct tells them apart."""
        cells = self._array_cells
        return len(cells) > 1 and any(cell.kind == "float" for cell in cells) and not self._members

    def at(self, offset: int) -> tuple[Certainty, tuple[Cell, ...]] | None:
        if offset not in self._answers:
            self._answers[offset] = self._as_declared(offset)
        return self._answers[offset]

    def _fields_at(self, offset: int) -> list[Cell]:
        return [run.cell for run in self._repeated.in_step_with(offset) if run.stride > run.cell.size]

    def _as_declared(self, offset: int) -> tuple[Certainty, tuple[Cell, ...]] | None:
        found = self._as_used(offset)
        member = self._member_around(offset) if found and self.strided else None
        if found is None or member is None:
            return found
        start, cell = member
        if start == offset and found[1] == (cell,):
            return min(found[0], Certainty.FIELD_OF_ARRAY_ELEMENT), found[1]
        placed = {*self.exact.get(offset, ()), *self._fields_at(offset)} - ({cell} if start == offset else set())
        if placed or not self._array_cells.issuperset(set(found[1]) - {cell}):
            return found
        # All that speaks against the member is an array, which may end before it or start after it.
        if cell.kind in self._strided_kinds or all(each.kind == "integer" for each in found[1]):
            return (Certainty.FIELD_OF_ARRAY_ELEMENT, (cell,)) if start == offset else None
        return (found[0], _unique([*found[1], cell])) if start == offset else found

    def _as_used(self, offset: int) -> tuple[Certainty, tuple[Cell, ...]] | None:
        seen = self.exact.get(offset, ())
        arrays = None
        if self.strided:
            seen = _unique([*seen, *(run.cell for run in self._repeated.in_step_with(offset) if run.start == offset)])
            arrays = self._arrays_at(offset)
        if seen:
            if arrays and not set(arrays[1]).isdisjoint(seen):
                seen = _unique(seen + arrays[1])
            is_integer = all(cell.kind == "integer" for cell in seen)
            return Certainty.SEEN_INTEGER if is_integer else Certainty.SEEN, seen
        declared = _unique(run.cell for run in self._declared.at(offset))
        if len({cell.kind for cell in declared}) != 1:
            return arrays
        certainty = Certainty.DECLARED_ADDRESS if declared == (ADDRESS,) else Certainty.DECLARED
        return arrays if arrays and arrays[0] < certainty else (certainty, declared)

    def _others_at(self, offset: int) -> bool:
        """Whether anything but a float is seen at an offset, or is a struct's member there."""
        members = (run.cell for run in self._members.at(offset))
        return any(cell.kind != "float" for cell in (*self.exact.get(offset, ()), *self._fields_at(offset), *members))

    def arrays_of_doubles(self) -> list[Run]:
        """Those that nothing else is known to follow, or that start where something else does too, as in an arena."""
        runs = list(self._repeated)
        runs += (run for run in self._declared if run.end >= _UNBOUNDED)
        arrays = [run for run in runs if run.cell.kind == "float" and run.stride == run.cell.size == POINTER_SIZE]
        cells = (
            *(cell for cells in self.exact.values() for cell in cells),
            *(run.cell for run in (*runs, *self._declared)),
        )
        is_pure = bool(arrays) and all(cell.kind == "float" for cell in cells)
        return [run for run in arrays if is_pure or self._others_at(run.start)]

    def _candidates(self, low: int, high: int) -> Iterator[int]:
        yield from range(low, high) if high - low < len(self.exact) else (at for at in self.exact if low <= at < high)
        for phase, stride in {(start % stride, stride) for start, stride, _ in self.strided}:
            yield from _positions(phase, stride, low, high)
        for run in self._declared:
            yield from _positions(run.start, run.stride, max(low, run.start), min(high, run.end))

    def scan(self, start: int, size: int, stride: int = 0, worst: Certainty = Certainty.BEFORE_ARRAY) -> list[Found]:
        """What lies in a range, with offsets from its start. A cell that begins before it has a negative offset."""
        ranked = []
        for offset in set(self._candidates(start - POINTER_SIZE + 1, start + size)):
            if (found := self.at(offset)) and found[0] <= worst:
                ranked.append((found[0], offset - start, found[1]))
        if stride and worst is Certainty.BEFORE_ARRAY:
            # The range is any element of an array, so what was seen of another element holds for it too.
            others = ((worst, (offset - start) % stride, cells) for offset, cells in self.exact.items())
            ranked += (other for other in others if other[1] < size)
        owner: set[int] = set()
        chosen = []
        for certainty, offset, cells in sorted(ranked, key=lambda each: each[:2]):
            found_here = Found(offset, cells)
            covered = range(offset, offset + found_here.size)
            if certainty is Certainty.SEEN or owner.isdisjoint(covered):
                owner.update(covered)
                if covered.stop > 0:
                    chosen.append(found_here)
        return sorted(chosen, key=lambda each: each.offset)

    def is_text_at(self, offset: int) -> bool:
        """Whether an array of characters is all that is seen to start at an offset."""
        seen = self.at(offset)
        return (offset, 1, CHARACTER) in self.strided and seen is not None and seen[0] is Certainty.SEEN_INTEGER

    def record_length(self, start: int) -> int:
        """The length of the struct at an offset, if the contents from there are no array but cells of several kinds."""
        cells = [(offset, cell) for offset, cells in self.exact.items() if offset >= start for cell in cells]
        if self.strided or any(run.end >= _UNBOUNDED for run in self._declared) or len({cell for _, cell in cells}) < 2:
            return 0
        return max(offset + cell.size for offset, cell in cells) - start

    def period(self) -> int:
        """A length with which the contents repeat, as far as the evidence shows; 1 if it shows none."""
        strides = [stride for _, stride, _ in self.strided]
        strides = strides or [run.stride for run in self._declared if run.end >= _UNBOUNDED]
        record = max((run.stride for run in self._members if run.stride > run.cell.size), default=1)
        return lcm(
            record, *strides, *(cell.size for cells in self.exact.values() for cell in cells if cell.kind != "integer")
        )

    def scan_array(self, start: int, period: int, worst: Certainty = Certainty.BEFORE_ARRAY) -> list[Found]:
        """What each `period` bytes of an array of unknown length hold."""
        found = {each.offset: each.cells for each in self.scan(start, period, period, worst) if each.offset >= 0}
        later = [(offset, cell) for offset, stride, cell in self.strided if stride == cell.size]
        if not any(start <= offset < start + period for offset, _, _ in self.strided):
            later += [(offset, cell) for offset, cells in self.exact.items() for cell in cells]
        for offset, cell in later:
            if offset >= start + period and cell.kind != "integer":
                folded = (offset - start) % period
                found[folded] = _unique([*found.get(folded, ()), cell])
        return [Found(offset, cells) for offset, cells in sorted(found.items())]
