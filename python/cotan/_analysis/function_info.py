"""All that the sweeps may ask about one function in one calling context.

Two contexts for which this is equal, as it is for their callees, get the same derivative.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import NamedTuple

from mlir import ir

from cotan._analysis.constraints import Scramble
from cotan._analysis.instances import Instance
from cotan._analysis.polynomials import Polynomial
from cotan._analysis.summary import Summary
from cotan.rules import Contents

PartTypes = tuple[tuple[int, ir.Type], ...]


class Shadowed(NamedTuple):
    """What is known of an address that has a shadow."""

    may_be_constant: bool
    holds_derivatives: bool
    escapes: bool
    is_own: bool
    is_pooled: bool
    leads_to_pooled: bool
    may_be_owned: bool
    is_in_context: bool
    is_behind_context: bool
    """Whether the caller's context may lead to it, whoever has its shadow."""
    is_watched_by_context: bool
    """Whether the context must hear of the pointers that are stored there."""


class Extent(NamedTuple):
    """The bytes from `start` to `end` after a pointer."""

    base: int
    start: Polynomial
    end: Polynomial


class Problem(NamedTuple):
    """Why an op cannot be differentiated."""

    cause: str = ""
    remedy: str = ""
    lacks_rule: bool = False


class Mark(IntEnum):
    """What an op does to the state of a checkpointed loop."""

    READS = auto()
    WRITES = auto()
    RECORDED = auto()
    """It runs once, and overwrites what its model's effects say."""
    EXCLUDED = auto()
    """It allocates memory that lasts for one step, and that logged accesses may reach."""
    ALLOCATES = auto()
    FREES = auto()
    HANDLE = auto()
    """It stands for the runtime's handle of the loop."""
    MEASURES = auto()
    """It asks for the room in a block, which must be the same in each pass."""
    WATCHES = auto()
    """It touches logged memory that unknown code may change."""
    FLOATS = auto()
    """It touches floats whose derivatives a fixed-point loop watches."""


class LoggedSpan(NamedTuple):
    """A mark, and the bytes that it concerns. With neither a size nor a length, the op's model tells them."""

    kind: Mark
    address: int = 0
    """The position of an operand."""
    size: int = 0
    length: int = -1
    """The position of the operand that gives a size which is not constant."""


class FloatAccess(NamedTuple):
    """Floats of `cell_size` bytes each, which lie `offset` bytes behind an address."""

    address: int
    span: LoggedSpan
    cell_size: int
    offset: int = 0


class StepOp(NamedTuple):
    """An op whose shadows are part of the state of some checkpointed loops."""

    kind: Mark
    marks: tuple[str, ...]
    has_structure: bool = False
    accesses: tuple[tuple[int, LoggedSpan], ...] = ()
    floats: tuple[FloatAccess, ...] = ()


class Checkpoint(NamedTuple):
    """A loop that is run again from snapshots, and the memory that those hold."""

    schedule: str
    snapshots: int
    addresses: tuple[tuple[int, int | None], ...]
    """Each with the op that tells its extent, unless its type does."""
    globals: tuple[str, ...]
    shadowing: "FunctionInfo"
    """Those of the loop's function for the passes that have no tape."""
    is_scheduled: bool
    """Whether the runtime decides its schedule."""
    mark: str | None
    """The attribute on the ops through which the run finds the rest of its state, if there is more."""
    watched: frozenset[int | str] = frozenset()
    """Those addresses and globals whose memory unknown code may change, which the loop then records."""
    read_only: frozenset[int] = frozenset()
    """Those addresses whose memory may not be writable, and so is restored only if it has changed."""
    checks_reads: bool = False
    """Whether the loop reads other memory that may change before it runs again, which is then a fault."""
    watches_log: bool = False
    """Whether unknown code may change logged memory, which the run then compares around each call."""
    has_log: bool = False
    """Whether the marked ops tell the run of memory that snapshots must hold."""
    sees_all_writes: bool = True
    """Whether the run of a fixed-point loop learns every derivative that a step writes."""


class Rematerialization(NamedTuple):
    """The ops of a block that its reverse first runs again, with no writes but `stores`."""

    ops: tuple[int, ...]
    stores: frozenset[int]


class CachedRange(NamedTuple):
    """Loads with one `leader` share a copy. It is made `depth` ops further out, and takes `size` bytes a load."""

    leader: int
    depth: int
    size: int


class NestArray(NamedTuple):
    """What a loop nest reaches through one pointer."""

    base: int
    group: int
    is_written: bool
    is_constant: bool
    """Whether the request never writes it, but perhaps under another name."""
    addresses: frozenset[int]
    offsets: tuple[tuple[int, Polynomial], ...]
    """Each access whose range the test needs, with what its distance from the base may be."""
    copied: frozenset[int]
    """The loads that could read a copy."""
    exact: frozenset[int]
    """Those of them whose ranges the test finds exactly."""
    uncertain: frozenset[int]
    """Those that may read beyond these ranges."""


class VersionedNest(NamedTuple):
    """A loop that has a second version, for when its arrays are apart. The test may run the `early` loads."""

    arrays: tuple[NestArray, ...]
    early: frozenset[int]
    cached_outside: frozenset[int]
    """The loads whose range is copied once for many runs of the nest, which no copy of its own could better."""


class TaggedMemory(NamedTuple):
    """What is known of memory whose bytes are followed by run-time tags."""

    is_array: bool
    """Whether it is an aligned array of floats, whose tags follow from their addresses."""
    float_sizes: frozenset[int]
    has_addresses: bool
    is_own: bool
    has_floats: bool
    """Whether the bytes in question may be floats."""
    is_float_output: bool


class Side(NamedTuple):
    """Bytes of a value, or of the `memory` that it addresses."""

    value: int
    offset: int
    memory: TaggedMemory | None


class TaggedMove(NamedTuple):
    target: Side
    source: Side | None
    size: int | None
    length: int | None
    """The value that gives a size which is not constant."""


class TaggedOp(NamedTuple):
    """What an op does with tags. One that only passes boxes on, as a loop or a call does, has none of these."""

    moves: tuple[TaggedMove, ...] = ()
    scrambles: tuple[Scramble, ...] = ()
    allocated: int | None = None


class SettledWrite(NamedTuple):
    """A write by a fixed-point loop to memory that outlives a step."""

    op: ir.OpView
    address: ir.Value
    size: ir.Value | int
    cell_size: int
    """That of its floats, or 1 if it writes none."""


class SuspectBits(NamedTuple):
    """An integer that `conversion` takes for a number, and that may be the bits of an active float."""

    conversion: int
    integer: int
    is_use: bool
    """Otherwise this is the conversion, where the bits are looked at."""
    choices: tuple[tuple[int, bool], ...] = ()
    """The number is used only if these conditions have these values."""


class Box(NamedTuple):
    """The tags of a value's bytes."""

    is_derived: bool
    """Whether the value's derivatives come from its box. Otherwise the box is made from them."""
    is_used: bool
    """Whether the floats that are read from it are certainly used as such."""


@dataclass(eq=False)
class FunctionInfo:
    """Values and ops are numbered as in the summary. Only what is active or shadowed is listed."""

    instance: Instance
    active: dict[int, PartTypes] = field(default_factory=dict)
    shadowed: dict[int, PartTypes] = field(default_factory=dict)
    addresses: dict[int, Shadowed] = field(default_factory=dict)
    looked_up: set[tuple[int, int]] = field(default_factory=set)
    """Each a value and the offset of an address in it, whose shadow a context may have."""
    contents: dict[int, Contents] = field(default_factory=dict)
    exchanged: dict[tuple[int, int], Contents | None] = field(default_factory=dict)
    """By op and address."""
    tagged: dict[int, TaggedOp] = field(default_factory=dict)
    boxes: dict[int, Box] = field(default_factory=dict)
    ops_with_tags: set[int] = field(default_factory=set)
    """Those that use tags, themselves or in their regions or callees."""
    faults: dict[int, str] = field(default_factory=dict)
    """Ops that must not be reached, each with its message."""
    suspect_bits: set[tuple[int, SuspectBits]] = field(default_factory=set)
    """Each with the op before which it is tested."""
    problems: dict[int, Problem] = field(default_factory=dict)
    forward_ops: set[int] = field(default_factory=set)
    """Those whose models the forward sweep consults."""
    reverse_ops: set[int] = field(default_factory=set)
    guarded_ops: set[int] = field(default_factory=set)
    unneeded_ops: set[int] = field(default_factory=set)
    lasting_ops: set[int] = field(default_factory=set)
    reloadable_ops: set[int] = field(default_factory=set)
    """Loads that would give the same result in the reverse sweep."""
    checkpoints: dict[int, Checkpoint] = field(default_factory=dict)
    step_ops: dict[int, StepOp] = field(default_factory=dict)
    only_shadows: bool = False
    """Whether these serve a pass of a checkpointed loop that has no reverse."""
    replayed: set[int] = field(default_factory=set)
    """Addresses, allocated or freed here, of memory that ops use when they run again."""
    spent: set[int] = field(default_factory=set)
    """Addresses, freed here, of memory that the reverse sweep never reads."""
    rematerializations: dict[int, Rematerialization] = field(default_factory=dict)
    """By the first op of the block."""
    rematerialized_loads: dict[int, int] = field(default_factory=dict)
    """Those that a rematerialization makes reloadable, each with its key."""
    sinkable_ops: dict[int, frozenset[tuple[int, int]]] = field(default_factory=dict)
    """Summing loops, and branches around them, that would do the same if they ran just before their reverse.

    Each has the ops that use its scratch memory, with the bases of their instances.
    """
    held_blocks: dict[int, list[int]] = field(default_factory=dict)
    """For each of those, the frees of its own heap blocks that an exception would have run."""
    cached_ranges: dict[int, CachedRange] = field(default_factory=dict)
    """For overwritten loads that could read a copy instead."""
    nests: dict[int, VersionedNest] = field(default_factory=dict)
    tracked: dict[int, int] = field(default_factory=dict)
    """The accesses that note the range of their addresses, each with its place in the table."""
    settled_loops: dict[int, list[SettledWrite]] = field(default_factory=dict)
    """The fixed-point loops of a derivative that is differentiated again, which must be restated first."""
    watched: set[int] = field(default_factory=set)
    """The loads of constant pointers that must be compared with the active memory when they are made."""
    recycling_ops: set[int] = field(default_factory=set)
    """Allocations and frees of arrays that share their shadows with others."""
    logged_stores: set[int] = field(default_factory=set)
    """Stores that the reverse sweep takes back for good, as no one else sees their memory."""
    undone_ops: set[int] = field(default_factory=set)
    postponed_ops: list[int] = field(default_factory=list)
    """Stores of the root's results, which wait for the end of the reverse sweep."""
    alias_groups: dict[int, int] = field(default_factory=dict)
    """For each address that is accessed, a number that it shares with all those that it may overlap."""
    buffers: dict[int, str] = field(default_factory=dict)
    """For addresses in buffers that a loop swaps, the loop and the buffer's place in it, as in "12.0"."""
    updates: set[int] = field(default_factory=set)
    """The loads and stores of `x += y`."""
    reused: set[int] = field(default_factory=set)
    """Addresses whose memory has other types at other times."""
    overwritten: set[tuple[int, int]] = field(default_factory=set)
    """Pairs of an op and an address that it reads."""
    concurrent_ops: set[int] = field(default_factory=set)
    """Those that may run on several threads at once."""
    contended_ops: set[int] = field(default_factory=set)
    """Reads whose adjoints must add atomically."""
    deferrable_ops: set[int] = field(default_factory=set)
    """Contended reads whose sums a thread may gather before it adds them."""
    settling_ops: set[int] = field(default_factory=set)
    """Stores whose adjoints must first see such a sum added."""
    owned_if_apart: dict[int, frozenset[tuple[Extent, Extent]]] = field(default_factory=dict)
    """Reads that are contended only if the shadows of one of these pairs overlap."""
    assumed_apart: dict[int, frozenset[tuple[int, int]]] = field(default_factory=dict)
    """For a concurrent region, the pairs of memrefs whose shadows were taken not to overlap."""
    callees: "dict[int, FunctionInfo]" = field(default_factory=dict)
    """For the calls that are differentiated."""

    @property
    def summary(self) -> Summary:
        return self.instance.summary

    @property
    def is_final(self) -> bool:
        """Whether its derivative uses parts of the runtime that cannot be differentiated again."""
        return bool(self.nests or self.recycling_ops) or any(each.is_scheduled for each in self.checkpoints.values())

    def fingerprint(self) -> Hashable:
        """Equal for contexts of one function whose own info is equal."""
        tables = (
            self.active,
            self.shadowed,
            self.addresses,
            self.contents,
            self.exchanged,
            self.tagged,
            self.boxes,
            self.faults,
            self.problems,
            self.alias_groups,
            self.buffers,
            self.checkpoints,
            self.step_ops,
            self.rematerializations,
            self.cached_ranges,
            self.nests,
            self.tracked,
            dict.fromkeys(self.sinkable_ops),
        )
        sets = (
            self.suspect_bits,
            self.watched,
            self.forward_ops,
            self.reverse_ops,
            self.guarded_ops,
            self.unneeded_ops,
            self.lasting_ops,
            self.replayed,
            self.spent,
            self.reused,
            self.looked_up,
            self.updates,
            self.logged_stores,
            self.recycling_ops,
            self.reloadable_ops,
        )
        apart = (frozenset(self.assumed_apart.items()), frozenset(self.owned_if_apart.items()))
        threads = (self.concurrent_ops, self.contended_ops, self.deferrable_ops, self.settling_ops)
        return (
            *(frozenset(table.items()) for table in tables),
            *(frozenset[object](each) for each in (*sets, *threads)),
            frozenset(self.overwritten),
            *apart,
        )
