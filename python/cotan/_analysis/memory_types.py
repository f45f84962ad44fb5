"""What may lie at each offset of some memory, or of a value's own bytes.

Nothing is ranked: each typed use adds a cell, and where different cells meet, the bytes may be any of them.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import gcd, lcm
from typing import Literal, NamedTuple

from mlir import ir
from mlir.dialects import llvm

from cotan._analysis.points_to import FAR
from cotan._analysis.summary import Shape, shape_of
from cotan._ir.layout import POINTER_SIZE, array_shape, size_of, struct_members

LONGEST_PERIOD = 4096
_WIDEST_CELL = 16
_MOST_OFFSETS = 1024
_GROWTHS_BEFORE_WIDENING = 6


class CellType(NamedTuple):
    """A `piece` is a byte of a float that was taken apart, or with no type, a byte computed from a float's bits."""

    kind: Literal["float", "piece", "address", "integer"]
    size: int
    type: ir.Type | None = None
    is_aligned: bool = False
    """Whether its address is known to be a multiple of its size."""
    is_strict: bool = False
    """Whether type-based aliasing keeps this float apart from the members of other types."""

    @property
    def has_float_bits(self) -> bool:
        return self.kind in ("float", "piece")

    @property
    def plain(self) -> "CellType":
        return CellType(self.kind, self.size, self.type) if self.is_aligned or self.is_strict else self

    @property
    def piece(self) -> "CellType":
        return CellType("piece" if self.kind == "float" else self.kind, 1, self.type, False, self.is_strict)


ADDRESS = CellType("address", POINTER_SIZE)
ADDRESS_PIECE = ADDRESS.piece
SCRAMBLED = CellType("piece", 1)


class Run(NamedTuple):
    """A cell at `first`, and every `stride` bytes from there to `last`. An end that is `FAR` away is unbounded."""

    first: int
    stride: int
    last: int
    cell: CellType

    @property
    def offsets(self) -> range:
        return range(self.first, self.last + 1, self.stride or 1)

    def shifted(self, by: int) -> "Run":
        return Run(self.first + by, self.stride, self.last + by, self.cell)


def run_between(low: int, high: int, phase: int, stride: int, cell: CellType) -> Run | None:
    """The cells from `low` to `high` that are in step with `phase`."""
    if not stride:
        return Run(phase, 0, phase, cell) if low <= phase <= high else None
    low, high = max(low, -FAR), min(high, FAR)
    first, last = low + (phase - low) % stride, high - (high - phase) % stride
    return None if first > last else Run(first, stride if first < last else 0, last, cell)


class OffsetSpan(NamedTuple):
    """Where an access may start: at `offset` plus a multiple of `stride`, from `low` to `high`."""

    offset: int
    stride: int
    low: int
    high: int
    alignment: int = 1

    def shifted(self, by: int) -> "OffsetSpan":
        return OffsetSpan(self.offset + by, self.stride, self.low + by, self.high + by, gcd(self.alignment, by))

    def place(self, run: Run) -> Run:
        """Where the cells may lie that are at some offsets from the start."""
        stride, cell = gcd(self.stride, run.stride), run.cell
        is_aligned = cell.size > 1 and gcd(self.alignment, run.first, run.stride) % cell.size == 0
        cell = cell if cell.is_aligned == is_aligned else CellType(*cell[:3], is_aligned, cell.is_strict)
        placed = run_between(self.low + run.first, self.high + run.last, self.offset + run.first, stride, cell)
        assert placed is not None
        return placed

    def see(self, run: Run, size: int | None) -> Run | None:
        """Where, from the start, the cells of a run may overlap an access of `size` bytes."""
        cell, stride, phase = run.cell, gcd(self.stride, run.stride), run.first - self.offset
        if cell.is_aligned and self.alignment % cell.size == 0 and stride % cell.size:
            # Both are aligned, so they are in step, though the offsets do not show it.
            stride, phase = lcm(stride, cell.size), 0
        low, high = max(run.first - self.high, 1 - cell.size), run.last - self.low
        return run_between(low, high if size is None else min(high, size - 1), phase, stride, cell)


def exactly(offset: int) -> OffsetSpan:
    return OffsetSpan(offset, 0, offset, offset)


def cells_of(type: ir.Type) -> list[tuple[int, CellType]]:
    """The cells of a value that is not an aggregate."""
    shape = shape_of(type)
    if shape is Shape.ADDRESS:
        return [(0, ADDRESS)]
    if isinstance(type, ir.VectorType) and isinstance(type.element_type, llvm.PointerType):
        return [(index * POINTER_SIZE, ADDRESS) for index in range(type.shape[0])]
    if shape is not Shape.FLOAT:
        return [(0, CellType("integer", size_of(type)))]
    scalar = type.element_type if isinstance(type, ir.VectorType | ir.ComplexType) else type
    size = size_of(scalar)
    count = type.shape[-1] if isinstance(type, ir.VectorType) and type.rank == 1 else size_of(type) // size
    return [(index * size, CellType("float", size, scalar)) for index in range(count)]


def declared_runs(type: ir.Type) -> list[Run]:
    """The cells of a declared type, padding included. Unions and arrays of bytes may hold anything, so give none."""
    if isinstance(type, llvm.StructType):
        if (type.name or "").startswith("union."):
            return []
        runs, members = [], struct_members(type)
        for (offset, member), end in zip(members, [*(start for start, _ in members[1:]), size_of(type)], strict=False):
            runs += [run.shifted(offset) for run in declared_runs(member)]
            if gap := end - offset - size_of(member):
                runs.append(Run(end - gap, 0, end - gap, CellType("integer", gap)))
        return runs
    if shape := array_shape(type):
        (count, element), is_padding = shape, size_of(type) < POINTER_SIZE
        if not count or (size_of(element) <= 1 and not is_padding):
            return []
        elements = OffsetSpan(0, size_of(element), 0, size_of(element) * (count - 1))
        return [elements.place(each) for run in declared_runs(element) for each in _unrolled(run, elements.stride)]
    return [Run(offset, 0, offset, cell) for offset, cell in cells_of(type)]


def _unrolled(run: Run, record: int) -> list[Run]:
    """An array within each of many records must not seem to fill them."""
    if run.stride * len(run.offsets) in (0, record) or record > LONGEST_PERIOD:
        return [run]
    return [Run(offset, 0, offset, run.cell) for offset in run.offsets]


class CellLayout:
    """A set of runs. It grows only so many times, as offsets that keep coming are merged and bounds are dropped."""

    __slots__ = ("_answers", "_exact", "_strided", "has_floats")

    def __init__(self) -> None:
        self._exact: dict[int, tuple[CellType, ...]] = {}
        self._strided: dict[tuple[int, int, CellType], tuple[Run, int]] = {}
        self._answers: dict[tuple[OffsetSpan, int | None], tuple[Run, ...]] = {}
        """Of `within`, since the last change."""
        self.has_floats = False

    def __iter__(self) -> Iterator[Run]:
        yield from (Run(offset, 0, offset, cell) for offset, cells in self._exact.items() for cell in cells)
        yield from (run for run, _ in self._strided.values())

    def add(self, run: Run, span: OffsetSpan | None = None) -> bool:
        """Records cells, at offsets from the start of a `span`. Returns whether that is news."""
        if span is None:
            is_news = self._add(run)
        else:
            is_news = sum(self._add(span.place(each)) for each in _unrolled_for(run, span)) > 0
        if is_news:
            self._answers.clear()
        return is_news

    def _add(self, run: Run) -> bool:
        first, stride, last, cell = run
        self.has_floats |= cell.has_float_bits
        if not stride:
            known = self._exact.get(first, ())
            if cell in known or (self._strided and self._has_strided(run)):
                return False
            if known or len(self._exact) < _MOST_OFFSETS:
                self._exact[first] = (*known, cell)
                return True
            stride = cell.size
        key = (stride, first % stride, cell)
        old, growths = self._strided.get(key, (None, 0))
        if old is not None:
            if old.first <= first and last <= old.last:
                return False
            is_tired = growths >= _GROWTHS_BEFORE_WIDENING
            first = old.first if old.first <= first else -FAR if is_tired else first
            last = old.last if last <= old.last else FAR if is_tired else last
        grown = run_between(
            -FAR if first < -FAR // 2 else first, FAR if last > FAR // 2 else last, key[1], stride, cell
        )
        assert grown is not None
        if grown._replace(stride=stride) == old:
            return False
        self._strided[key] = (grown._replace(stride=stride), growths + 1)
        return True

    def _has_strided(self, one: Run) -> bool:
        return any(run.cell == one.cell and one.first in run.offsets for run, _ in self._strided.values())

    def within(self, span: OffsetSpan, size: int | None) -> tuple[Run, ...]:
        """The cells that an access may overlap, with offsets from its start."""
        if not self._exact and not self._strided:
            return ()
        if (found := self._answers.get((span, size))) is None:
            runs = [*self._near(span, size), *(run for run, _ in self._strided.values())]
            found = self._answers[span, size] = tuple(dict.fromkeys(filter(None, [span.see(r, size) for r in runs])))
        return found

    def _near(self, span: OffsetSpan, size: int | None) -> list[Run]:
        """Leaves out single cells that are clearly out of reach, such as the other members of a large record."""
        exact, start, stride = self._exact, span.offset, span.stride
        low, high = span.low - _WIDEST_CELL, FAR if size is None else span.high + size
        offsets = range(low, high) if high - low < len(exact) else [each for each in exact if each < high]
        return [
            Run(offset, 0, offset, cell)
            for offset in offsets
            for cell in exact.get(offset, ())
            if not (stride and size and cell.size)
            or stride % cell.size
            or (offset - start + cell.size - 1) % stride < size + cell.size - 1
        ]

    def covers(self, run: Run) -> bool:
        """Whether whole floats fill all the bytes of a run."""
        return any(
            each.cell.kind == "float"
            and each.stride <= each.cell.size
            and (each.first <= run.first or each.first < -FAR // 2)
            and (run.last < each.last + each.cell.size or each.last > FAR // 2)
            for each in self
        )


def _unrolled_for(run: Run, span: OffsetSpan) -> list[Run]:
    return _unrolled(run, span.stride) if span.stride > run.stride and run.last < LONGEST_PERIOD else [run]


def widened(runs: list[Run], size: int | None) -> list[Run]:
    """For each cell one run, which has all of its offsets and goes on to the end of a range."""
    by_cell: dict[CellType, list[Run]] = defaultdict(list)
    for run in runs:
        by_cell[run.cell].append(run)
    found = []
    for cell, alike in by_cell.items():
        stride = gcd(*(run.stride for run in alike), *(run.first - alike[0].first for run in alike))
        found.append(run_between(0, FAR if size is None else size - cell.size, alike[0].first, stride, cell))
    return list(filter(None, found))


def whole_and_pieces(run: Run, size: int | None) -> list[Run]:
    """Splits the cells that an access overlaps into those that it takes whole, and its bytes of the others."""
    cell, end = run.cell, FAR if size is None else size
    if run.first >= 0 and run.last + cell.size <= end:
        return [run]
    whole = run_between(max(run.first, 0), min(run.last, end - cell.size), run.first, run.stride, cell)
    found = [whole] if whole else []
    if run.first < 0:
        last_cut = min(run.last, run.first + (-1 - run.first) // (run.stride or 1) * run.stride)
        found += filter(None, [run_between(0, min(last_cut + cell.size, end) - 1, 0, 1, cell.piece)])
    if size is not None and (tail := run_between(max(run.first, 0, size - cell.size + 1), run.last, *run[:2], cell)):
        found += filter(None, [run_between(tail.first, size - 1, 0, 1, cell.piece)])
    return found
