"""Which reads may find other contents by the reverse sweep, and which writes nothing reads back."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import product
from math import gcd
from typing import NamedTuple

from mlir import ir

from cotan._analysis.activity import Activity
from cotan._analysis.affine import Access, blocks_around
from cotan._analysis.constraints import AllocationLink, Touch
from cotan._analysis.dependence import Dependence
from cotan._analysis.effects import deep_reads
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.points_to import DUP, FOREIGN, GIVEN, GLOBAL, HEAP, OWNED, SHARED, STACK, TABLE, Pointer, Region
from cotan._analysis.polynomials import Polynomial
from cotan._analysis.summary import NO_RETURN
from cotan._analysis.swaps import Swaps
from cotan.dialects.kernels import is_for_device
from cotan.dialects.unwinding import marker_name
from cotan.rules import Store, Synchronization

_SHARED = "memory that the request did not allocate"
_MANY_FOOTPRINTS = 64


class Footprint(NamedTuple):
    """The memory that an access may touch: `size` bytes, or any number, at an offset plus any multiple of a stride."""

    where: Hashable
    alias_class: str | None = None
    offset: int = 0
    stride: int = 0
    size: int | None = None

    def may_overlap(self, other: "Footprint") -> bool:
        if self.alias_class and other.alias_class and self.alias_class != other.alias_class:
            return False
        if self.size is None or other.size is None:
            return True
        gap, step = other.offset - self.offset, gcd(self.stride, other.stride)
        return -other.size < gap < self.size if not step else gap % step < self.size or -gap % step < other.size


class Apart(NamedTuple):
    """What may be assumed once a test at run time has shown that no two of the caller's regions overlap."""

    arguments: set[ir.Value]
    """Those that overlap no other either, though a loop may swap them."""
    objects: set[Region]
    """Those that are one object each, within which offsets can be compared."""
    can_test: Callable[[Instance, ir.Value], bool]
    """Whether that test can take in a further condition on a value."""


class Events:
    """Accesses of one kind throughout a call tree, and which of them may run after a given op.

    A set of accesses is an integer, with a bit for each distinct footprint.
    """

    def __init__(self, tree: CallTree, globals_: set[Region]) -> None:
        self._tree, self._globals = tree, globals_
        self._bits: dict[Hashable, dict[Footprint, int]] = defaultdict(dict)
        self._count = 0
        self._at: dict[Instance, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        self._from: dict[Instance, list[int]] = {}
        self._after: dict[Instance, int] = defaultdict(int)
        self._overlapping: dict[Footprint, int] = {}

    def add(self, instance: Instance, op: int, footprint: Footprint) -> None:
        """`op` may be the number of ops, which stands for the function's return."""
        bits = self._bits[footprint.where]
        if footprint not in bits and len(bits) >= _MANY_FOOTPRINTS:
            footprint = Footprint(footprint.where, footprint.alias_class)
        if footprint not in bits:
            bits[footprint] = 1 << self._count
            self._count += 1
        self._at[instance][op] |= bits[footprint]

    def solve(self) -> None:
        instances = self._tree.instances
        within = dict.fromkeys(instances, 0)

        def gather(instance: Instance) -> bool:
            for op, callee in instance.callees.items():
                self._at[instance][op] |= within[callee]
            before = within[instance]
            for bits in self._at[instance].values():
                within[instance] |= bits
            return within[instance] != before

        def hand_down(instance: Instance) -> bool:
            before = [self._after[callee] for callee in instance.callees.values()]
            for op, callee in instance.callees.items():
                self._after[callee] |= self._following(instance, op)
            return before != [self._after[callee] for callee in instance.callees.values()]

        _repeat(gather, instances[::-1])
        for instance in instances:
            suffix = self._from[instance] = [0] * (len(instance.summary.ops) + 2)
            at = self._at[instance]
            for op in range(len(suffix) - 2, -1, -1):
                suffix[op] = suffix[op + 1] | at[op] if op in at else suffix[op + 1]
        _repeat(hand_down, instances)

    def _following(self, instance: Instance, op: int) -> int:
        return self._from[instance][instance.summary.loop_starts[op]] | self._after[instance]

    def _overlapping_bits(self, footprint: Footprint) -> int:
        if footprint not in self._overlapping:
            bits = sum(bit for other, bit in self._bits[footprint.where].items() if footprint.may_overlap(other))
            others = self._globals if footprint.where == _SHARED else [_SHARED] * (footprint.where in self._globals)
            anywhere = footprint._replace(size=None)
            bits |= sum(
                bit for where in others for other, bit in self._bits[where].items() if anywhere.may_overlap(other)
            )
            self._overlapping[footprint] = bits
        return self._overlapping[footprint]

    def may_follow(self, instance: Instance, op: int, footprint: Footprint, or_accompany: bool = False) -> bool:
        own = self._at[instance].get(op, 0) if or_accompany else 0
        return bool((self._following(instance, op) | own) & self._overlapping_bits(footprint))

    def may_follow_return(self, instance: Instance, footprint: Footprint) -> bool:
        return bool(self._after[instance] & self._overlapping_bits(footprint))

    def among(self, instance: Instance, ops: range, footprint: Footprint) -> Iterator[int]:
        """Those of some ops that may meet a footprint."""
        wanted = self._overlapping_bits(footprint)
        return (op for op, bits in self._at[instance].items() if bits & wanted and op in ops)


def _repeat(step: Callable[[Instance], bool], instances: list[Instance]) -> None:
    while sum(map(step, instances)):
        pass


class Overwrites:
    def __init__(self, tree: CallTree, activity: Activity, mode: str, apart: Apart | None = None) -> None:
        self._tree, self._activity, self._mode, self._apart = tree, activity, mode, apart
        self._dependences: dict[Instance, Dependence] = {}
        self.swaps = Swaps(tree, apart.arguments if apart else ())
        # A thread's subscripts say nothing of what the others write while it waits for them.
        models = (model for summary in {each.summary for each in tree.instances} for model in summary.models)
        self._has_rivals = is_for_device(tree.program.module) or any(isinstance(m, Synchronization) for m in models)
        self._globals = {each.region for each in tree.globals.values() if each.origins & GLOBAL} - activity.shared
        self.is_split = mode not in ("forward", "reverse")
        self.unneeded = self._find_unneeded()
        """Writes to `dupnoneed` memory that nothing reads back."""
        results = self._find_result_stores() if mode == "reverse" else []
        self.postponed = self._find_postponed(results)
        """Stores of the root that nothing reads back, and that can wait for the end of the reverse sweep."""
        self.unneeded |= {(tree.root, op) for op in self.postponed}
        self.undone = {each.op for each in results if self._footprint(tree.root, each).where == _SHARED}
        self.undone -= set(self.postponed)
        """Stores of the root that the reverse sweep takes back, so that they overwrite nothing."""
        self._writes = Events(tree, self._globals)
        if mode != "forward":
            self._gather_writes()

    def _whole(self, pointer: Pointer, alias_class: str | None = None) -> Footprint:
        is_shared = pointer.region in self._activity.shared and not self._apart
        return Footprint(_SHARED if is_shared else pointer.region, alias_class)

    def _footprint(self, instance: Instance, touch: Touch) -> Footprint:
        pointer = self._tree.pointer(instance.base + touch.place.value)
        whole = self._whole(pointer, self._activity.alias_class(instance, touch))
        is_shared = pointer.region in self._activity.shared
        if touch.size is None or (is_shared and not (self._apart and pointer.region in self._apart.objects)):
            return whole
        return whole._replace(offset=pointer.offset + touch.place.offset, stride=pointer.stride, size=touch.size)

    def _add_opaque_calls(self, events: Events, instance: Instance) -> None:
        for call in self._activity.opaque.open_calls(instance):
            events.add(instance, call.op, Footprint(_SHARED))

    def _find_unneeded(self) -> set[tuple[Instance, int]]:
        tree = self._tree
        writes = [
            (instance, touch)
            for instance in tree.instances
            for touch in instance.summary.touches
            if touch.is_write
            and instance.summary.models[touch.op].can_drop(instance.summary.ops[touch.op])
            and tree.pointer(instance.base + touch.place.value).origins & ~(SHARED | GIVEN) == DUP
            and not tree.pointer(instance.base + touch.place.value).region.links
        ]
        if not writes:
            return set()
        reads = Events(tree, self._globals)
        for instance in tree.instances:
            self._add_opaque_calls(reads, instance)
            for op, address in deep_reads(instance):
                if tree.pointer(instance.base + address).region.links:
                    reads.add(instance, op, Footprint(_SHARED))
            for touch in instance.summary.touches:
                if not touch.is_write:
                    reads.add(instance, touch.op, self._footprint(instance, touch))
        reads.solve()
        return {
            (instance, touch.op)
            for instance, touch in writes
            if not reads.may_follow(instance, touch.op, self._footprint(instance, touch))
        }

    def alias_group(self, pointer: Pointer) -> Hashable:
        is_shared = not self._apart and (pointer.region in self._globals or pointer.region in self._activity.shared)
        return _SHARED if is_shared or not pointer.origins else pointer.region

    def _find_result_stores(self) -> list[Touch]:
        """A result stored after the loops would otherwise put every input that it may alias on the tape."""
        root = self._tree.root
        summary = root.summary
        for instance in self._tree.instances:
            freed = (self._tree.pointer(instance.base + value) for _, value in instance.summary.freed)
            if self._activity.opaque.open_calls(instance) or any(
                each.origins & (DUP | FOREIGN | OWNED) for each in freed
            ):
                return []
        first_work = min(
            [*root.callees, *(op for op, start in enumerate(summary.loop_starts) if start <= op)], default=None
        )
        return [
            touch
            for touch in summary.touches
            if touch.is_write
            and first_work is not None
            and touch.op > first_work
            and summary.parents[touch.op] < 0
            and isinstance(model := summary.models[touch.op], Store)
            and model.can_drop(summary.ops[touch.op])
            and isinstance(model.value(summary.ops[touch.op]).type, ir.FloatType)
            and (root, touch.op) not in self.unneeded
            and not self._tree.pointer(touch.place.value).origins & (HEAP | STACK)
        ]

    def _find_postponed(self, results: list[Touch]) -> list[int]:
        """Those after which nothing else touches memory. A sum that only they need can then be fused."""
        summary, candidates, found = self._tree.root.summary, {touch.op for touch in results}, []
        for op in reversed(range(min(candidates, default=len(summary.ops)), len(summary.ops))):
            touches = [each for each in summary.touches_of.get(op, ()) if (self._tree.root, op) not in self.unneeded]
            is_visible = any(self._tree.pointer(each.place.value).origins & ~(HEAP | STACK) for each in touches)
            may_throw = NO_RETURN in summary.ops[op].attributes or marker_name(summary.ops[op])
            if op in candidates:
                found.append(op)
            elif is_visible or may_throw or op in self._tree.root.callees:
                break
        return found[::-1]

    def lasts(self, instance: Instance, allocation: AllocationLink) -> bool:
        """Whether a stack allocation is still there in the reverse sweep."""
        at_top = instance.summary.parents[allocation.op] < 0
        return self._mode == "reverse" and instance is self._tree.root and at_top and allocation.fixed_size

    def _gather_writes(self) -> None:
        tree, writes = self._tree, self._writes
        late = {self._footprint(each, touch): None for each in tree.instances for touch in each.summary.late_writes}
        for instance in tree.instances:
            summary, end = instance.summary, len(instance.summary.ops)
            self._add_opaque_calls(writes, instance)
            for op, footprint in product(summary.completions, late):
                writes.add(instance, op, footprint)
            for touch in summary.touches:
                is_undone = instance is tree.root and touch.op in self.undone
                if touch.is_write and (instance, touch.op) not in self.unneeded and not is_undone:
                    writes.add(instance, touch.op, self._footprint(instance, touch))
            for op, value in summary.freed:
                pointer = tree.pointer(instance.base + value)
                if not self._activity.has_shadow(pointer) and not summary.models[op].always_applies:
                    writes.add(instance, op, self._whole(pointer))
            for link in summary.links:
                if isinstance(link, AllocationLink) and link.on_stack and not self.lasts(instance, link):
                    writes.add(instance, end, self._whole(tree.pointer(instance.base + link.value)))
        if self._mode != "reverse":
            # The caller runs between the two halves.
            visible = [each for each in tree.solver.pointers if each.origins & (DUP | FOREIGN | GLOBAL)]
            returned = [Footprint(region) for region in self._activity.escaping]
            returned += [self._whole(tree.pointer(value)) for value in tree.root.summary.returned]
            for footprint in dict.fromkeys([Footprint(_SHARED), *map(self._whole, visible), *returned]):
                writes.add(tree.root, len(tree.root.summary.ops), footprint)
        writes.solve()

    def conditions(self, instance: Instance) -> set[Polynomial]:
        """The answers given so far hold if none of these is negative."""
        return self._dependences[instance].conditions if instance in self._dependences else set()

    def assume(self, instance: Instance, margin: Polynomial) -> bool:
        """Makes it a condition that a size is at least some small number. False if that cannot be tested."""
        sizes, values = margin - Polynomial.number(margin.constant_term), instance.summary.values
        if (
            not self._apart
            or not sizes.terms
            or not sizes.is_never_negative(sizes.variables)
            or margin.constant_term < -64
        ):
            return False
        if is_testable := all(self._apart.can_test(instance, values[each]) for each in sizes.variables):
            self._dependence(instance).conditions.add(margin)
        return is_testable

    def _dependence(self, instance: Instance) -> Dependence:
        if instance not in self._dependences:
            can_test = self._apart and partial(self._apart.can_test, instance)
            self._dependences[instance] = Dependence(instance.summary.affine, can_test)
        return self._dependences[instance]

    def _access(self, instance: Instance, op: int) -> Access | None:
        is_op = op < len(instance.summary.ops)
        return instance.summary.access(op) if is_op and not self._has_rivals else None

    def finds_start_of(self, instance: Instance, loop: int, touch: Touch) -> bool:
        """Whether a load within a loop finds its cell as it was when the loop started."""
        summary, read = instance.summary, self._access(instance, touch.op)
        outside, place = (
            len(blocks_around(summary.ops[loop])),
            self.swaps.place(instance, summary.values[touch.place.value]),
        )
        for op in self._writes.among(instance, summary.ops_within(loop), self._footprint(instance, touch)):
            if read is None or (write := self._access(instance, op)) is None or write.base is None:
                return False
            other = self.swaps.place(instance, summary.values[write.base])
            if place and other and place[0] == other[0] and place != other and summary.defining_op[write.base] < loop:
                continue
            if self._dependence(instance).may_precede(write, read, op < touch.op, outside):
                return False
        return True

    def is_overwritten(self, instance: Instance, touch: Touch) -> bool:
        origins, summary = self._tree.pointer(instance.base + touch.place.value).origins, instance.summary
        if self._mode == "forward" or origins == TABLE:
            return False
        footprint = self._footprint(instance, touch)
        if not self._writes.may_follow(instance, touch.op, footprint, or_accompany=True):
            return False
        if summary.loop_starts[touch.op] > touch.op or self._writes.may_follow_return(instance, footprint):
            return True
        later = [*self._writes.among(instance, range(summary.loop_starts[touch.op], len(summary.ops) + 1), footprint)]
        read, writes = self._access(instance, touch.op), [self._access(instance, op) for op in later]
        if read is None or touch.op in later or any(each is None or each.base != read.base for each in writes):
            return True
        dependence = self._dependence(instance)
        earlier, pairs = set(dependence.conditions), zip(later, filter(None, writes), strict=True)
        if any(dependence.may_precede(read, write, touch.op < op) for op, write in pairs):
            dependence.conditions = earlier
            return True
        return False
