"""The records in which a summary keeps what the models say. Values and ops go by their numbers there."""

from typing import NamedTuple

from mlir import ir

from cotan.rules._effects import AccessKind, BitOperation, Bounds


class Place(NamedTuple):
    """Bytes of a carrier, or of the memory behind an address."""

    value: int
    offset: int = 0


class Depends(NamedTuple):
    op: int
    target: int
    source: int
    conditional: bool


class DependsDeeply(NamedTuple):
    op: int
    targets: list[int]
    sources: list[int]


class Offsets(NamedTuple):
    op: int
    target: int
    base: int
    by: int = 0
    stride: int = 0
    distance: tuple[int, int] | None = None
    bounds: Bounds = (None, None)


class AccessLink(NamedTuple):
    """A float or an address is put into a place, or taken from it."""

    op: int
    value: int
    place: Place
    is_store: bool
    conditional: bool = False


class Copy(NamedTuple):
    """Bytes that may hold addresses go from one place to another."""

    op: int
    target: Place
    source: Place
    size: int | None


class Move(NamedTuple):
    """Bytes of any type go from one place to another. With no source they are constants."""

    op: int
    target: Place
    source: Place | None
    size: int | None
    to_memory: bool = False
    from_memory: bool = False
    unit: int = 1
    length: int | None = None
    """The value that gives a size which is not constant."""
    conditional: bool = False
    is_same: bool = False
    """Whether the target is the whole of this source or of another, as with a select or a loop's argument."""


class Scramble(NamedTuple):
    """An integer is computed from the bits of others."""

    op: int
    target: int
    sources: tuple[int, ...]
    how: BitOperation


class Promise(NamedTuple):
    alignment: int
    access: AccessKind


class Evidence(NamedTuple):
    """A place holds a `type`, or an array of them. It is written as that, read as that, or both."""

    place: Place
    type: ir.Type
    is_written: bool = True
    is_read: bool = True
    certain: bool = True
    is_array: bool = False


class Touch(NamedTuple):
    """An op reads or writes memory: `size` bytes of it, or any amount."""

    op: int
    place: Place
    size: int | None
    is_write: bool
    alias_class: str | None = None
    moves_floats: bool = False
    """Whether this is the only record of the op's dealings with floats in that memory."""
    is_whole: bool = False


class Reread(NamedTuple):
    op: int
    address: int
    directly: bool
    followed: frozenset[int | None]


class Exchange(NamedTuple):
    op: int
    sent: list[int]
    received: list[int]


class AllocationLink(NamedTuple):
    op: int
    value: int
    on_stack: bool
    fixed_size: bool


class Names(NamedTuple):
    value: int
    symbol: str | None
    """None for memory that is someone else's."""
    may_overlap: tuple[int, ...] = ()


class CallLink(NamedTuple):
    op: int
    callee: str | int | None
    """A symbol, a value that holds a function's address, or None for an opaque op."""
    arguments: tuple[int, ...]
    results: tuple[int, ...]


Link = Offsets | AccessLink | Copy | AllocationLink | Names | CallLink
