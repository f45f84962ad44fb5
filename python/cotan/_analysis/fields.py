"""Settles which fields each untyped copy moves, and finds those that cannot be differentiated."""

from dataclasses import dataclass, field

from cotan._analysis.contents import Contents, End, Transfer
from cotan._analysis.memory_types import ADDRESS, Cell, Found
from cotan._analysis.points_to import DUP
from cotan.rules import Field

_SMALLEST_FLOAT = 4


@dataclass
class Moved:
    """What a transfer moves."""

    fields: list[Field] = field(default_factory=list)
    period: int = 0
    has_gaps: bool = False
    """Whether it has room for a float of which nothing is known."""
    splits_float: bool = False
    mixes_floats: bool = False

    @property
    def has_floats(self) -> bool:
        return self.splits_float or any(each.kind in ("float", "union") for each in self.fields)

    @property
    def is_ambiguous(self) -> bool:
        """Whether not even the run can tell what some of the bytes are."""
        return self.mixes_floats or any(each.kind == "union" and not each.is_double_or_address for each in self.fields)


def field_of(found: Found) -> Field:
    floats = [cell for cell in found.cells if cell.kind == "float"]
    is_address = any(cell.kind == "address" for cell in found.cells)
    if floats:
        return Field(found.offset, found.size, "union" if is_address else "float", floats[0].type)
    return Field(found.offset, found.size, "address" if is_address else "integer")


def _is_low_integer(transfer: Transfer, found: Found) -> bool:
    """Whether the bytes are a narrow member of a union. Whatever moves a float in pieces also moves a later piece."""
    steps_through = transfer.is_in_loop_body and any(0 < end.pointer.stride < found.size for end in transfer.ends)
    return found.offset == 0 and not steps_through and not any(end.is_memref for end in transfer.ends)


def _admit(moved: Moved, cells: dict[int, Found], taken: set[int], offset: int, cell: Cell) -> None:
    """At run time, an integer passes for an address beside a double, and for a single-precision float."""

    def overlaps(start: int, size: int) -> bool:
        return start < offset + cell.size and offset < start + size

    nearby = (cells[start] for start in range(offset - ADDRESS.size + 1, offset + cell.size) if start in cells)
    known = [each for found in nearby if overlaps(found.offset, found.size) for each in found.derivable]
    if cell in known or not taken.isdisjoint(range(offset, offset + cell.size)):
        return
    if any(each.size != cell.size for each in known):
        moved.mixes_floats = True
    elif not known or offset in cells:
        has_integer = cell.size == ADDRESS.size and any(overlaps(*each[:2]) for each in moved.fields)
        cells[offset] = Found(offset, tuple(dict.fromkeys([*known, cell, *[ADDRESS] * has_integer])))


def settle(contents: Contents, transfer: Transfer) -> Moved:
    moved = Moved(period=contents.period(transfer))
    cells: dict[int, Found] = {}
    taken: set[int] = set()
    for end in transfer.ends:
        for found in contents.scan(transfer, end):
            inside = range(max(found.offset, 0), min(found.offset + found.size, moved.period))
            if len(inside) == found.size and found.derivable:
                earlier = cells.get(found.offset, found)
                cells[found.offset] = Found(found.offset, tuple(dict.fromkeys(earlier.cells + found.cells)))
            elif any(cell.kind == "float" for cell in found.cells):
                moved.splits_float |= not _is_low_integer(transfer, found)
                taken.update(inside)
            else:
                moved.fields.append(Field(inside.start, len(inside), "integer"))
    for offset, cell in contents.possible_cells(transfer):
        _admit(moved, cells, taken, offset, cell)
    integers, moved.fields = moved.fields, []
    for _, found in sorted(cells.items()):
        covered = range(found.offset, found.offset + found.size)
        moved.mixes_floats |= len({cell.type for cell in found.cells if cell.kind == "float"}) > 1
        if taken.isdisjoint(covered):
            moved.fields.append(field_of(found))
            taken.update(covered)
        else:
            moved.mixes_floats = True
    numbers = {byte for each in integers for byte in range(each.offset, each.offset + each.size)}
    _fill_gaps(moved, transfer.target, taken, numbers)
    return moved


def _fill_gaps(moved: Moved, target: End, taken: set[int], numbers: set[int]) -> None:
    """Describes the bytes that are neither floats nor addresses, a word at a time."""
    for start in range(0, moved.period, _SMALLEST_FLOAT):
        word = range(start, min(start + _SMALLEST_FLOAT, moved.period))
        free = [byte for byte in word if byte not in taken]
        if not free:
            continue
        is_gap = len(free) == len(word) and numbers.isdisjoint(word)
        moved.has_gaps |= is_gap and (len(word) == _SMALLEST_FLOAT or len(word) == moved.period == 1)
        is_unknown = is_gap and target.in_memory and target.pointer.origins & DUP
        moved.fields.append(Field(free[0], free[-1] + 1 - free[0], "unknown" if is_unknown else "integer"))
    merged: list[Field] = []
    for each in sorted(moved.fields, key=lambda each: each.offset):
        last = merged[-1] if merged else None
        if (
            last
            and last.kind == each.kind
            and each.kind in ("integer", "unknown")
            and last.offset + last.size == each.offset
        ):
            merged[-1] = last._replace(size=last.size + each.size)
        else:
            merged.append(each)
    moved.fields = merged
