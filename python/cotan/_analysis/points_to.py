"""Where addresses point: unification of memory into regions, with offsets and strides within them."""

from collections import deque
from collections.abc import Callable, Iterable
from enum import IntFlag, auto
from math import gcd

from cotan._ir.layout import POINTER_SIZE
from cotan.rules._effects import Bounds

FAR = 1 << 60
"""An offset that stands for no bound."""
_MANY_LINKS = 256
_GROWTHS_BEFORE_WIDENING = 3
_FEW_PLACES = 4


class Origin(IntFlag):
    """Where the memory behind an address may have come from."""

    HEAP = auto()
    STACK = auto()
    GLOBAL = auto()
    """A mutable global, by name."""
    TABLE = auto()
    """A constant global, or a function."""
    DUP = auto()
    """A `dup` argument, or what it leads to."""
    FOREIGN = auto()
    """Memory that the caller called constant, or that is someone else's."""
    SHARED = auto()
    """It may overlap other memory that the request did not allocate."""
    NEEDED = auto()
    """Its primal contents matter to the caller: any argument but a `dupnoneed` one."""
    GIVEN = auto()
    """The caller has built its shadow."""
    OWNED = auto()
    """A context has its shadow. It counts as global too, and as `dup` if the caller can get at that context."""
    OWNABLE = auto()
    """Constant only for want of a context: a global or a `shadowed` argument leads to it."""


# Plain integers, since arithmetic on flags is slow.
HEAP, STACK, GLOBAL, TABLE, DUP, FOREIGN, SHARED, NEEDED, GIVEN, OWNED, OWNABLE = map(int, Origin)
CAN_BE_SHADOWED = HEAP | STACK | GLOBAL | DUP
CONSTANT = TABLE | FOREIGN

Constraint = Callable[[], None]


class Region:
    """Objects that cannot be told apart. `links` holds the addresses stored at each offset and stride."""

    __slots__ = ("delta", "links", "parent", "strided", "symbols", "watchers")

    def __init__(self) -> None:
        self.parent: Region | None = None
        self.delta = 0
        self.links: dict[tuple[int, int], Pointer] = {}
        self.strided = False
        self.symbols: dict[str, None] = {}
        self.watchers: list[Constraint] = []


class Pointer:
    """An address: `offset`, plus any multiple of `stride`, within a region.

    It lies at most `below` bytes before that offset, and `above` after it. Without such bounds, an array within a
    struct would seem to reach all the other members.
    """

    __slots__ = ("above", "below", "growths", "offset", "origins", "region", "stride", "watchers")

    def __init__(self) -> None:
        self.region = Region()
        self.offset = self.stride = self.origins = self.below = self.above = self.growths = 0
        self.watchers: list[Constraint] = []

    def locate(self) -> Region:
        """Brings the region and the offset up to date with the merges made so far."""
        region = self.region
        while region.parent is not None:
            self.offset += region.delta
            region = self.region = region.parent
        return region


def _may_coincide(first: tuple[int, int], second: tuple[int, int]) -> bool:
    step = gcd(first[1], second[1])
    return (first[0] - second[0]) % step == 0 if step else first[0] == second[0]


class PointsTo:
    """Solves constraints as they are added. Each runs again only when something that it read has changed."""

    def __init__(self) -> None:
        self.pointers: list[Pointer] = []
        self.nested_origins = DUP | SHARED | NEEDED
        """Of the addresses found in the memory of a `dup` argument."""
        self.behind_globals = FOREIGN | SHARED | OWNABLE
        """Of those found in globals."""
        self._queue: deque[Constraint] = deque()
        self._waiting: set[Constraint] = set()
        self._connected: set[tuple[Pointer, Pointer]] = set()
        self._distances: list[tuple[Pointer, Pointer, Pointer]] = []

    def new_pointer(self) -> Pointer:
        self.pointers.append(Pointer())
        return self.pointers[-1]

    def _add(self, constraint: Constraint, *reads: Pointer) -> None:
        for pointer in reads:
            pointer.watchers.append(constraint)
        self._wake([constraint])

    def _wake(self, constraints: Iterable[Constraint]) -> None:
        """Each is queued once. Where objects of many types merge, one change wakes thousands, again and again."""
        for each in constraints:
            if each not in self._waiting:
                self._waiting.add(each)
                self._queue.append(each)

    def solve(self) -> None:
        queue = self._queue
        while queue:
            self._waiting.remove(constraint := queue.popleft())
            constraint()

    def finish(self) -> None:
        """Gives up on the distances between addresses that turned out to be unrelated."""
        self.solve()
        while unrelated := [
            target
            for target, end, start in self._distances
            if target.stride != 1 and end.locate() is not start.locate()
        ]:
            for target in unrelated:
                self.widen(target, stride=1)
            self.solve()
        for pointer in self.pointers:
            pointer.locate()

    def distrust_nested_shadows(self) -> None:
        """From now on, any address found in a `dup` argument may be its own shadow."""
        self.nested_origins |= FOREIGN
        self._wake(each for pointer in self.pointers if pointer.origins & DUP for each in pointer.watchers)

    def inherited(self, origins: int) -> int:
        """The origins of an address that was already in memory of these origins."""
        found = origins & (GIVEN | OWNABLE) | (self.behind_globals if origins & GLOBAL else 0)
        return found | (self.nested_origins if origins & GIVEN else 0) | (FOREIGN | SHARED if origins & FOREIGN else 0)

    def widen(self, pointer: Pointer, origins: int = 0, stride: int = 0) -> None:
        if stride:
            self._extend(pointer, FAR, FAR)
        self._update(pointer, origins, stride)

    def _update(self, pointer: Pointer, origins: int, stride: int) -> None:
        origins, stride = origins | pointer.origins, gcd(stride, pointer.stride)
        if origins != pointer.origins or stride != pointer.stride:
            pointer.origins, pointer.stride = origins, stride
            self._wake(pointer.watchers)

    def _extend(self, pointer: Pointer, below: int, above: int) -> None:
        """A bound that keeps moving, as in a loop, is dropped."""
        if (below > pointer.below and pointer.below < FAR) or (above > pointer.above and pointer.above < FAR):
            pointer.growths += 1
            most = FAR // 2 if pointer.growths <= _GROWTHS_BEFORE_WIDENING else 0
            pointer.below = pointer.below if below <= pointer.below else below if below <= most else FAR
            pointer.above = pointer.above if above <= pointer.above else above if above <= most else FAR
            self._wake(pointer.watchers)

    def _flow(self, target: Pointer, source: Pointer, by: int, stride: int, below: int, above: int) -> None:
        into, out_of = target.locate(), source.locate()
        gap = source.offset + by - target.offset
        if into is not out_of:
            self._merge(into, out_of, gap)
            gap = 0
        stride = gcd(stride, source.stride, gap)
        if gap < 0 and gcd(stride, target.stride) != target.stride:
            target.offset += gap
            target.below = target.below if target.below == FAR else max(target.below + gap, 0)
            target.above = min(target.above - gap, FAR)
            gap = 0
        self._extend(target, source.below + below - gap, source.above + above + gap)
        self._update(target, source.origins, stride)

    def offsets(
        self, target: Pointer, source: Pointer, by: int = 0, stride: int = 0, bounds: Bounds = (None, None)
    ) -> None:
        least, greatest = bounds if stride else (0, 0)
        first = -(-least // stride) * stride if least and stride else 0
        below, above = FAR if least is None else 0, FAR if greatest is None else max(greatest - first, 0)
        self._add(lambda: self._flow(target, source, by + first, stride, below, above), source)

    def offsets_by_distance(self, target: Pointer, end: Pointer, start: Pointer) -> None:
        def run() -> None:
            gap = end.offset - start.offset if end.locate() is start.locate() else 0
            self.widen(target, stride=gcd(end.stride, start.stride, gap))

        self._distances.append((target, end, start))
        self._add(run, end, start)
        end.locate().watchers.append(run)

    def _connect(self, target: Pointer, source: Pointer) -> None:
        if target is not source and (target, source) not in self._connected:
            self._connected.add((target, source))
            self.offsets(target, source)

    def _merge(self, first: Region, second: Region, gap: int) -> None:
        """Makes offset 0 of `first` the same as offset `gap` of `second`."""
        if len(first.links) + len(first.watchers) > len(second.links) + len(second.watchers):
            first, second, gap = second, first, -gap
        first.parent, first.delta = second, gap
        second.symbols |= first.symbols
        for (offset, stride), pointer in first.links.items():
            self._insert_link(second, (offset + gap, stride), pointer)
        second.watchers += first.watchers
        if first.links or second.links:
            self._wake(first.watchers)

    def _insert_link(self, region: Region, key: tuple[int, int], pointer: Pointer) -> None:
        candidates = list(region.links) if key[1] or region.strided else [key] * (key in region.links)
        for other in candidates:
            if _may_coincide(key, other):
                self._connect(pointer, region.links[other])
                self._connect(region.links[other], pointer)
        if key not in region.links:
            region.links[key] = pointer
            region.strided |= key[1] != 0
            self._wake(region.watchers)

    def link(self, holder: Pointer, offset: int, stride: int = 0) -> Pointer:
        """The address stored `offset` bytes after where `holder` points."""
        region = holder.locate()
        stride = gcd(stride, holder.stride)
        start = holder.offset + offset
        return self._link_at(region, (start % stride, stride) if stride else (start, 0))

    def _link_at(self, region: Region, key: tuple[int, int]) -> Pointer:
        if key not in region.links:
            self._insert_link(region, key, self.new_pointer())
        return region.links[key]

    def _links(self, holder: Pointer, offset: int) -> list[Pointer]:
        """The same, but one for each place if there are few, such as the left and the right child of a node."""
        if not holder.stride or holder.below + holder.above >= _FEW_PLACES * holder.stride:
            return [self.link(holder, offset)]
        region, start = holder.locate(), holder.offset + offset
        places = range(start - holder.below // holder.stride * holder.stride, start + holder.above + 1, holder.stride)
        return [self._link_at(region, (each, 0)) for each in places]

    def held(self, carrier: Pointer, offset: int) -> Pointer | None:
        """The address at an offset of a carrier, if it may hold one there."""
        links = carrier.locate().links
        return links.get((offset, 0)) or next((links[key] for key in links if _may_coincide(key, (offset, 0))), None)

    def loads(self, result: Pointer, holder: Pointer, offset: int) -> None:
        def run() -> None:
            for link in self._links(holder, offset):
                self._connect(result, link)
            self.widen(result, self.inherited(holder.origins))

        self._add(run, holder)

    def stores(self, value: Pointer, holder: Pointer, offset: int) -> None:
        def run() -> None:
            for link in self._links(holder, offset):
                self._connect(link, value)

        self._add(run, holder)

    def carried_offsets(self, target: Pointer, source: Pointer, by: int, stride: int) -> None:
        """If the integer `source` carries an address, the integer `target` carries one at an offset from it."""
        done = False

        def run() -> None:
            nonlocal done
            if not done and self.held(source, 0):
                done = True
                self.offsets(self.link(target, 0), self.link(source, 0), by, stride)

        self._add(run)
        source.locate().watchers.append(run)

    def copies(self, target: Pointer, at: int, source: Pointer, start: int, size: int | None) -> None:
        def run() -> None:
            shift = 0
            if size is None and target.locate() is source.locate():
                shift = target.offset + at - source.offset - start
            places = self._links_within(source, start, size) + self._links_within(target, at, size)
            for offset, stride in dict.fromkeys(places):
                stride = gcd(stride, shift)
                if size is None and len(target.locate().links) > _MANY_LINKS:
                    stride = gcd(stride, POINTER_SIZE)
                moved = self.link(target, at + offset, stride)
                self._connect(moved, self.link(source, start + offset, stride))
                self.widen(moved, self.inherited(source.origins))

        if size is None or size >= POINTER_SIZE:
            self._add(run, target, source)
            target.locate().watchers.append(run)
            source.locate().watchers.append(run)

    def overlapping(self, holder: Pointer, offset: int, size: int) -> list[Pointer]:
        """The addresses of which some bytes may lie in a range."""
        links, start = holder.locate().links, holder.offset + offset
        starts = [(each, holder.stride) for each in range(start - POINTER_SIZE + 1, start + size)]
        return [link for key, link in links.items() if any(_may_coincide(key, each) for each in starts)]

    def copies_pieces(self, target: Pointer, at: int, source: Pointer, start: int, size: int) -> None:
        """Bytes of any address in one range may become part of any in another."""

        def run() -> None:
            sources = self.overlapping(source, start, size) or [self.link(source, start)]
            for moved in self.overlapping(target, at, size) or [self.link(target, at)]:
                self.widen(moved, self.inherited(source.origins))
                for each in sources:
                    self._connect(moved, each)

        self._add(run, target, source)
        target.locate().watchers.append(run)
        source.locate().watchers.append(run)

    @staticmethod
    def _links_within(holder: Pointer, start: int, size: int | None) -> list[tuple[int, int]]:
        """The offsets and strides, from `start`, at which a range of memory may hold addresses."""
        region = holder.locate()
        start += holder.offset
        found = []
        for offset, stride in region.links:
            step = gcd(stride, holder.stride)
            if not step:
                if offset >= start and (size is None or offset - start + POINTER_SIZE <= size):
                    found.append((offset - start, 0))
                continue
            first = (offset - start) % step
            if size is None or size > 8 * max(step, POINTER_SIZE):
                found.append((first, step))
            else:
                found += [(each, 0) for each in range(first, size - POINTER_SIZE + 1, max(step, POINTER_SIZE))]
        return found
