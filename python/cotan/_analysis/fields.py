"""Describes the bytes of a move as fields, where what they may be allows that."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import gcd, lcm

from cotan._analysis.memory_types import ADDRESS, LONGEST_PERIOD, CellType, Run
from cotan._analysis.points_to import FAR
from cotan._ir.layout import POINTER_SIZE, round_up
from cotan.rules import Field

_LONGEST_UNIT = 256
_SMALLEST_FLOAT = 4


@dataclass
class Moved:
    """What a move may move. If its size varies, the fields repeat every `period` bytes."""

    period: int
    fields: list[Field] = field(default_factory=list)
    mixes_floats: bool = False
    """Whether it takes a float apart, or different floats may lie in the same bytes."""
    hides_float: bool = False
    """Whether an address may lie where a float does, and the bits do not tell which."""
    has_gaps: bool = False
    """Whether it has room for a float of which nothing is known."""

    @property
    def is_ambiguous(self) -> bool:
        return self.mixes_floats or self.hides_float


def _period(runs: frozenset[Run], unit: int) -> int:
    """A length by which contents of unknown length can be folded. Any is right, but a poor one makes cells clash."""
    unit = unit if unit <= _LONGEST_UNIT else gcd(unit, _LONGEST_UNIT)
    widest = lcm(*(run.cell.size for run in runs if run.cell.kind != "integer"))
    strides = [run.stride for run in runs if run.last > min(FAR // 2, LONGEST_PERIOD) and run.stride]
    if strides or len({run.cell for run in runs}) < 2:
        period = lcm(widest, unit, *strides)
    else:
        period = round_up(max(run.last + run.cell.size for run in runs), lcm(widest, unit))
    return period if period <= LONGEST_PERIOD else lcm(widest, POINTER_SIZE)


def _offsets(run: Run, period: int, repeats: bool) -> Iterable[int]:
    if not repeats:
        return run.offsets
    step = gcd(run.stride, period)
    return (
        {at % period for at in run.offsets}
        if len(run.offsets) < period // step
        else range(run.first % step, period, step)
    )


def describe(runs: frozenset[Run], size: int | None, unit: int, is_callers: bool) -> Moved:
    """`is_callers` says that bytes of which nothing is known may still be floats, in a shadow that the caller reads."""
    moved = Moved(_period(runs, unit) if size is None else size)
    period = moved.period
    starts: dict[int, set[CellType]] = defaultdict(set)
    integers: set[int] = set()
    known: set[int] = set()
    for run in runs:
        for at in _offsets(run, period, size is None):
            if run.cell.kind == "integer":
                integers.update(range(at, at + run.cell.size))
            else:
                starts[at].add(run.cell)
            # An array of characters does not say where it ends.
            if run.cell.size > 1 or run.cell.kind != "integer" or run.last < LONGEST_PERIOD:
                known.update(range(at, at + run.cell.size))
    floats: dict[int, int] = defaultdict(int)
    addresses: dict[int, int] = defaultdict(int)
    for at, cells in starts.items():
        for cell in cells:
            for byte in range(at, at + cell.size):
                (floats if cell.has_float_bits else addresses)[byte % period] += 1

    taken: set[int] = set()
    for at, cells in sorted(starts.items()):
        for cell in filter(lambda each: each.has_float_bits, cells):
            bytes_ = range(at, at + cell.size)
            is_word = cell.size == POINTER_SIZE and ADDRESS in cells
            if any(addresses.get(byte % period, 0) > is_word for byte in bytes_):
                moved.hides_float = True
            elif cell.kind == "piece" or bytes_.stop > period or any(floats[byte] > 1 for byte in bytes_):
                moved.mixes_floats = True
            else:
                is_shared = is_word or (cell.size in (4, 8) and not integers.isdisjoint(bytes_))
                moved.fields.append(Field(at, cell.size, "union" if is_shared else "float", cell.type))
                taken.update(bytes_)

    for start in range(0, period, _SMALLEST_FLOAT):
        word = range(start, min(start + _SMALLEST_FLOAT, period))
        free = [byte for byte in word if byte not in taken]
        if not free:
            continue
        is_gap = known.isdisjoint(word)
        moved.has_gaps |= is_gap
        if any(byte in addresses for byte in free):
            kind = "address"
        elif any(byte in floats for byte in free):
            kind = "union" if len(free) == _SMALLEST_FLOAT and integers.issuperset(free) else "unknown"
        else:
            kind = "unknown" if is_gap and is_callers and integers.isdisjoint(word) else "integer"
        moved.fields.append(Field(free[0], free[-1] + 1 - free[0], kind))  # type: ignore[arg-type]
    moved.fields = _joined(moved.fields)
    return moved


def _joined(fields: list[Field]) -> list[Field]:
    joined: list[Field] = []
    for each in sorted(fields, key=lambda each: each.offset):
        last = joined[-1] if joined else None
        is_stretch = each.kind in ("integer", "address", "unknown")
        if last and is_stretch and last.kind == each.kind and last.offset + last.size == each.offset:
            joined[-1] = last._replace(size=last.size + each.size)
        else:
            joined.append(each)
    return joined
