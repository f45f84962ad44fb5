"""Loop nests over raw memory, and the functions that run them.

Each nest becomes a function of its own whose pointers are `noalias`. That is what lets LLVM keep sums in registers and
vectorize without run-time checks, and identical nests are compiled once.
"""

import itertools
import math
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace

from mlir import ir
from mlir.dialects import arith, func, memref

from cotan import _tuning as tuning
from cotan._ir.layout import size_of
from cotan._lowering.tensor.cells import advance, base_pointer, load, loop, store
from cotan._lowering.tensor.linear import Index
from cotan._lowering.tensor.scalars import estimate, vector_bytes
from cotan._lowering.tensor.sharing import Split, call_in_shares, can_share
from cotan._lowering.tensor.symbols import LibrarySymbols
from cotan.dialects import shaped
from cotan.dialects.shaped import Extent, plus, times
from cotan.dialects.structured import clone_op

# Strides beyond this many elements all cost the same: a cache line for each access.
_FAR = 64
_TILE = 16
# A loop this short is best unrolled entirely.
_SHORT = 16
# A body that costs no more than this takes less time than one addition takes to finish.
_LIGHT = 8
# LLVM takes long over several copies of a body that costs more than this.
_HEAVY = 160
# How many rows go through the innermost loop together, where they share a vector.
_JAM = 4
# The widest stride that LLVM vectorizes well, with shuffles.
_MOST_INTERLEAVED = 4
# Nests with fewer iterations are left for LLVM to inline.
_SMALL = 64
# The work, in additions, that is worth handing to another thread.
_SHARE = 200_000
# A share of the innermost loop must still fill many vectors and cache lines.
_LEAST_INNER_SHARE = 128
ROLLED = "unroll = <disable = true>, vectorize = <disable = true>"


@dataclass(frozen=True)
class NestAccess:
    """The cells `offset + sum(stride * loop)` after the aligned pointer of `buffer`."""

    buffer: ir.Value
    offset: Extent
    strides: Sequence[Extent]
    is_written: bool = False

    @classmethod
    def of(cls, buffer: ir.Value, at: Index, loop_count: int, is_written: bool = False) -> "NestAccess":
        static_strides, static_offset = buffer.type.get_strides_and_offset()
        layout: list[Extent] = [static_offset, *static_strides]
        if (dynamic := ir.ShapedType.get_dynamic_stride_or_offset()) in layout:
            _, offset, *rest = memref.ExtractStridedMetadataOp(buffer).results
            found = [offset, *rest[len(at) :]]
            layout = [value if static == dynamic else static for static, value in zip(layout, found, strict=True)]
        offset, strides = layout[0], list[Extent]([0] * loop_count)
        for axis, stride in zip(at, layout[1:], strict=True):
            offset = plus(offset, times(stride, axis.offset))
            for number, coefficient in axis.terms:
                strides[number] = plus(strides[number], times(stride, coefficient))
        while (view := shaped.producer(buffer)) and view.name == "memref.subview":
            buffer = view.operands[0]
        return cls(buffer, offset, strides, is_written)

    @property
    def element(self) -> ir.Type:
        return self.buffer.type.element_type

    def pointer(self) -> ir.Value:
        return advance(base_pointer(self.buffer), self.element, self.offset)


# Takes the index of each loop, the address of each access and the captured values, and builds one iteration.
Body = Callable[[dict[int, ir.Value], list[ir.Value], dict[ir.Value, ir.Value]], None]
# Takes a nest as a function sees it, the first address of each access, the captured values, and where a share starts.
Builder = Callable[["Nest", list[ir.Value], dict[ir.Value, ir.Value], dict[int, ir.Value]], None]


@dataclass
class Nest:
    sizes: list[Extent]
    accesses: list[NestAccess]
    # Loops whose index the body reads, and loops whose order among themselves matters.
    indexed: set[int] = field(default_factory=set)
    ordered: set[int] = field(default_factory=set)
    # Loops whose iterations write apart from each other, and so may run on different threads.
    independent: set[int] = field(default_factory=set)
    # The time that one iteration computes for, in additions.
    cost: int = 0
    # Whether it evaluates an inline form of `exp` or the like.
    has_series: bool = False

    @property
    def loops(self) -> list[int]:
        return [number for number, size in enumerate(self.sizes) if size != 1 or number in self.indexed]

    def merge_loops(self) -> None:
        """Makes one loop of any two that together step evenly through every access."""
        free = [number for number in self.loops if number not in self.indexed | self.ordered]
        for inner, outer in itertools.product(reversed(free), repeat=2):
            size = self.sizes[inner]
            if outer == inner or not isinstance(size, int) or 1 in (size, self.sizes[outer]):
                continue
            pairs = [(access.strides[outer], access.strides[inner]) for access in self.accesses]
            if all(isinstance(near, int) and far == near * size for far, near in pairs):
                self.sizes[inner], self.sizes[outer] = times(size, self.sizes[outer]), 1
                self.independent -= {inner} if outer not in self.independent else set()

    def order(self) -> list[int]:
        """The loops, outermost first: those that take the shortest steps through memory go innermost."""

        def distance(number: int) -> int:
            steps = ((abs(estimate(access.strides[number])), access.is_written) for access in self.accesses)
            return sum(min(step, _FAR) * (2 + is_written) for step, is_written in steps)

        ordered = iter(number for number in self.loops if number in self.ordered)
        nearest_last = sorted(self.loops, key=distance, reverse=True)
        return [next(ordered) if number in self.ordered else number for number in nearest_last]

    def tiled(self, order: list[int]) -> list[int]:
        """The two loops to tile, if the innermost jumps through memory that another loop would walk."""
        large = [number for number in order if estimate(self.sizes[number]) > 4 * _TILE]
        if self.ordered or not large or large[-1] != order[-1]:
            return []
        jumping = [access for access in self.accesses if estimate(access.strides[order[-1]]) >= _FAR]
        walking = [number for number in large for access in jumping if access.strides[number] == 1]
        return [walking[0], order[-1]] if walking else []

    def run(
        self, symbols: LibrarySymbols, body: Body, captured: Sequence[ir.Value] = (), is_disjoint: bool = True
    ) -> None:
        """Builds a call to a function that runs the nest."""
        order = self.order()
        shared = next(
            (number for number in order if number in self.independent and estimate(self.sizes[number]) > 1), None
        )
        split = None
        if shared is not None and all(map(can_share, captured)):
            least = _LEAST_INNER_SHARE if shared == order[-1] else 1
            split = Split.of(self.sizes, shared, _SHARE // (self.cost + 2 * len(self.accesses)), least)

        def build(
            nest: Nest, bases: list[ir.Value], values: dict[ir.Value, ir.Value], starts: dict[int, ir.Value]
        ) -> None:
            def shifted(
                indices: dict[int, ir.Value], pointers: list[ir.Value], values: dict[ir.Value, ir.Value]
            ) -> None:
                body(
                    indices | {number: arith.addi(indices[number], starts[number]) for number in starts},
                    pointers,
                    values,
                )

            apart = 0
            if is_disjoint and self._jams(order):
                # Rows that are far apart each walk on through memory, and are prefetched. A share must leave few over.
                rows = estimate(self.sizes[order[-2]])
                apart = max(rows // _JAM if isinstance(nest.sizes[order[-2]], int) else min(rows // 256, 64), 1)
            nest._build(bases, shifted, values, apart if nest.order() == order else 0)

        self.outline(symbols, build, split, captured, is_disjoint)

    def outline(
        self,
        symbols: LibrarySymbols,
        build: Builder,
        split: Split | None,
        captured: Sequence[ir.Value] = (),
        is_disjoint: bool = True,
    ) -> None:
        """Calls a new function that has the nest's addresses and extents: once, or for each share of a `split`."""
        # Reads of one buffer share its pointer, so that their constant offsets fold into the addressing.
        keys = [
            access.buffer if isinstance(access.offset, int) and not access.is_written else access.pointer()
            for access in self.accesses
        ]
        pointers = list(dict.fromkeys(keys))
        constants = [op for op in map(shaped.producer, captured) if op and op.name.endswith(".constant")]
        extents = [*self.sizes, *(stride for access in self.accesses for stride in access.strides)]
        scalars = [value for value in (*extents, *captured) if not isinstance(value, int)]
        scalars = [value for value in dict.fromkeys(scalars) if value not in [op.result for op in constants]]
        arguments = [base_pointer(key) if isinstance(key.type, ir.MemRefType) else key for key in pointers] + scalars
        bounds = [ir.IndexType.get()] * 2 if split else []
        function = symbols.begin_function("nest", [argument.type for argument in arguments] + bounds)
        if is_disjoint:
            noalias = ir.DictAttr.get({"llvm.noalias": ir.UnitAttr.get()})
            function.arg_attrs = [noalias] * len(pointers) + [ir.DictAttr.get({})] * len(scalars + bounds)
        if math.prod(map(estimate, self.sizes)) > _SMALL or not symbols.may_inline():
            function.attributes["passthrough"] = ir.ArrayAttr.get([ir.StringAttr.get("noinline")])
        with ir.InsertionPoint(function.entry_block):
            bases = [function.arguments[pointers.index(key)] for key in keys]
            inner = dict(zip(scalars, list(function.arguments)[len(pointers) : len(arguments)], strict=True))
            for op in constants:
                clone_op(op, inner)

            def inside(sizes: Sequence[Extent]) -> list[Extent]:
                return [size if isinstance(size, int) else inner[size] for size in sizes]

            accesses = [
                replace(access, offset=access.offset if key == access.buffer else 0, strides=inside(access.strides))
                for access, key in zip(self.accesses, keys, strict=True)
            ]
            sizes, starts = inside(self.sizes), {}
            if split:
                starts[split.loop], stop = list(function.arguments)[-2:]
                if split.loop in self.indexed:
                    # This changes nothing, but tells LLVM the range of the index, which it needs to simplify gathers.
                    extent = shaped.index(sizes[split.loop])
                    starts[split.loop], stop = (arith.minui(bound, extent) for bound in (starts[split.loop], stop))
                sizes[split.loop] = arith.subi(stop, starts[split.loop])
            for position, access in enumerate(accesses):
                skipped = times(access.strides[split.loop], starts[split.loop]) if split else 0
                bases[position] = advance(bases[position], access.element, plus(access.offset, skipped))
            build(replace(self, sizes=sizes, accesses=accesses), bases, inner, starts)
            func.ReturnOp([])
        if split:
            call_in_shares(symbols, symbols.end_function(function), arguments, split)
        else:
            func.CallOp([], symbols.end_function(function), arguments)

    def _hints(self, number: int, inner: list[int], is_jammed: bool = False) -> str:
        """Left to itself, LLVM unrolls a static loop into kilobytes of code, which is slow to compile and no faster."""
        size = estimate(self.sizes[number])
        if size <= _SHORT:
            return ""
        # Short inner loops are unrolled. If they fill a vector, packing them beats gathering across this loop.
        is_wide = math.prod(estimate(self.sizes[other]) for other in inner) > _MOST_INTERLEAVED
        # A loop down a column waits for a cache line in each access, however it computes.
        steps = [step for access in self.accesses if (step := access.strides[number]) != 0]
        if is_wide or (steps and all(isinstance(step, int) and abs(step) >= _FAR for step in steps)):
            return ROLLED
        # A reduction needs several accumulators to hide the latency of its one chain of additions.
        is_reduction = any(access.is_written and access.strides[number] == 0 for access in self.accesses)
        is_waiting = is_reduction and self.cost <= _LIGHT and isinstance(self.sizes[number], int)
        is_waiting &= not is_jammed
        count = 1 if size < 4 * _SHORT or inner else 4 if is_waiting else 2
        if self.has_series and not inner and self.cost <= _HEAVY:
            # So does a polynomial, as far as that leaves few iterations over.
            lanes = (vector_bytes() or 32) // min(max(size_of(access.element), 4) for access in self.accesses)
            count = next((one for one in (4, 2) if size % (one * lanes) == 0 or size >= 8 * one * lanes), count)
        return f"unroll = <disable = true>, interleave = <count = {count} : i32>"

    def _jams(self, order: list[int]) -> bool:
        """Whether rows should go through the innermost loop together, as in a product of a matrix and a vector.

        They then share the loads of the vector, or those and the stores of the sums.
        """
        choice = tuning.current().tiles
        if len(order) < 2 or self.ordered or self.cost > _LIGHT or choice == "never" or self.tiled(order):
            return False
        outer, inner = order[-2:]
        rows, length = self.sizes[outer], self.sizes[inner]
        is_large = estimate(length) > _SHORT and estimate(rows) >= 4 * _JAM
        is_summed = any(one.is_written and 0 in (one.strides[outer], one.strides[inner]) for one in self.accesses)
        is_shared = any(one.strides[outer] == 0 and one.strides[inner] == 1 for one in self.accesses)
        return choice == "always" or (is_large and is_summed and is_shared)

    def _build(self, bases: list[ir.Value], body: Body, captured: dict[ir.Value, ir.Value], apart: int) -> None:
        """Unless it is 0, `apart` is the distance between rows that go through the innermost loop together."""
        order = self.order()
        tiled = self.tiled(order)
        indices: dict[int, ir.Value] = {}
        pointers = list(bases)

        def moved(start: list[ir.Value], number: int, index: Extent) -> list[ir.Value]:
            pairs = zip(start, self.accesses, strict=True)
            return [advance(pointer, one.element, times(one.strides[number], index)) for pointer, one in pairs]

        with ExitStack() as stack:

            def enter(number: int, start: Extent, stop: Extent) -> None:
                hints = "" if number in tiled else self._hints(number, order[order.index(number) + 1 :])
                indices[number] = stack.enter_context(loop(start, stop, hints=hints))
                pointers[:] = moved(pointers, number, indices[number])

            for number in order[:-2] if apart else order:
                if number not in tiled:
                    enter(number, 0, self.sizes[number])
            starts = [stack.enter_context(loop(0, self.sizes[number], _TILE)) for number in tiled]
            for number, start in zip(tiled, starts, strict=True):
                enter(number, start, arith.minsi(shaped.index(plus(start, _TILE)), shaped.index(self.sizes[number])))
            if not apart:
                body(indices, pointers, captured)
                return
            (outer, inner), rows = order[-2:], self.sizes[order[-2]]
            whole = arith.muli(arith.divui(shaped.index(rows), step := shaped.index(_JAM * apart)), step)
            with (
                loop(0, whole, _JAM * apart, ROLLED) as start,
                loop(start, plus(start, apart), hints=ROLLED) as first,
                loop(0, self.sizes[inner], hints=self._hints(inner, [], is_jammed=True)) as column,
            ):
                corner = moved(moved(pointers, outer, first), inner, column)
                for skipped in range(0, _JAM * apart, apart):
                    at = indices | {outer: shaped.index(plus(first, skipped)), inner: column}
                    body(at, moved(corner, outer, skipped), dict(captured))
            if not isinstance(rows, int) or rows % (_JAM * apart):
                enter(outer, whole, rows)
                enter(inner, 0, self.sizes[inner])
                body(indices, pointers, captured)

    def copy(self, symbols: LibrarySymbols) -> None:
        """Runs the nest as a copy from its first access to its second."""
        element = self.accesses[0].element
        self.merge_loops()
        self.run(symbols, lambda _, pointers, __: store(load(pointers[0], element), pointers[1]))
