"""Kernels for reductions and running sums, in which several threads share the terms of one result.

If there are too few results to keep the device busy, the terms are also split among blocks, and a second kernel
combines what those leave. Nothing is added atomically, so each run rounds alike.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from mlir import ir
from mlir.dialects import memref

from cotan._lowering.gpu.buffers import at_most, quotient, scratch
from cotan._lowering.gpu.nests import KernelNest, Point, store
from cotan.dialects import collectives, kernels, shaped
from cotan.dialects.collectives import WARP
from cotan.dialects.kernels import BLOCK_SIZE
from cotan.dialects.shaped import Extent
from cotan.dialects.structured import PRODUCTS, SUMS
from cotan.rules import build

_ENOUGH_THREADS = 1 << 17
_MOST_SPLITS = 1024
# A second kernel pays once each thread would otherwise have this many terms.
_TERMS_TO_SPLIT = 64
_TERMS_PER_THREAD = 16


def _combine(combiner: ir.Operation, left: ir.Value, right: ir.Value) -> ir.Value:
    return build.value(combiner.name, [left, right])


def _splits(results: Extent, terms: Extent, lanes: int) -> Extent:
    if isinstance(terms, int) and terms < lanes * _TERMS_TO_SPLIT:
        return 1
    wanted = quotient(terms, lanes * _TERMS_PER_THREAD)
    return at_most(at_most(wanted, quotient(_ENOUGH_THREADS // lanes, results)), _MOST_SPLITS)


def _lanes(results: Extent, terms: Extent, is_contiguous: bool) -> int:
    """How many neighbouring threads share a result: one, a warp or a block."""
    is_few = isinstance(results, int) and results < WARP
    if (isinstance(terms, int) and terms < WARP) or not (is_contiguous or is_few):
        return 1
    is_many = not isinstance(results, int) or results * WARP >= _ENOUGH_THREADS
    return WARP if (terms <= (4096 if is_many else 256) if isinstance(terms, int) else is_many) else BLOCK_SIZE


@contextmanager
def _groups(results: Extent, lanes: int, splits: Extent) -> Iterator[tuple[ir.Value, ir.Value, ir.Value]]:
    """Builds its body as a kernel. Gives the number of the result, that of the split, and the thread's lane."""
    with kernels.launch([kernels.ceiling(results, BLOCK_SIZE // lanes), splits], [BLOCK_SIZE], "reduce") as kernel:
        group, lane = kernels.unflatten(kernel.thread_ids[0], [BLOCK_SIZE // lanes, lanes])
        result = kernels.flatten([kernel.block_ids[0], group], [1, BLOCK_SIZE // lanes])
        with build.when(build.compare("ult", result, shaped.index(results))):
            yield result, kernel.block_ids[1], lane


def _across_lanes(combiner: ir.Operation, value: ir.Value, lanes: int) -> ir.Value:
    return value if lanes == 1 else collectives.block_reduction(value, partial(_combine, combiner), lanes)


class _Totals:
    def __init__(self, nest: KernelNest, combiners: Sequence[ir.Operation]) -> None:
        self.nest, self.combiners = nest, combiners
        self.results, self.terms = nest.count(nest.parallel), nest.count(nest.serial)

    def neutral(self, point: Point) -> list[ir.Value]:
        """For the other combiners, taking the initial value many times changes nothing."""
        return [
            shaped.constant(op.result.type, int(op.name in PRODUCTS))
            if op.name in SUMS | PRODUCTS or op.name == "arith.xori"
            else self.nest.start(number, point)
            for number, op in zip(self.nest.carried, self.combiners, strict=True)
        ]

    def combined(self, left: Sequence[ir.Value], right: Sequence[ir.Value]) -> list[ir.Value]:
        return [_combine(*each) for each in zip(self.combiners, left, right, strict=True)]

    def across(self, values: Sequence[ir.Value], lanes: int) -> list[ir.Value]:
        return [_across_lanes(*each, lanes) for each in zip(self.combiners, values, strict=True)]

    def starts(self, point: Point) -> list[ir.Value]:
        return [self.nest.start(number, point) for number in self.nest.carried]

    def store(self, values: Sequence[ir.Value], point: Point) -> None:
        for number, value in zip(self.nest.carried, values, strict=True):
            store(value, self.nest.outputs[number], point)

    def new_rows(self, splits: Extent) -> list[ir.Value]:
        """Buffers for what each split of each result comes to."""
        return [scratch([self.results, splits], op.result.type) for op in self.combiners]

    def gather(
        self, rows: Sequence[ir.Value], result: ir.Value, count: Extent, lane: ir.Value, lanes: int
    ) -> list[ir.Value]:
        """Combines the first `count` splits."""

        def add(split: ir.Value, *totals: ir.Value) -> list[ir.Value]:
            return self.combined(totals, [memref.load(row, [result, split]) for row in rows])

        neutral = self.neutral(self.nest.point(self.nest.parallel, result))
        return self.across(kernels.fold(lane, count, lanes, neutral, add), lanes)


def lower_reduction(nest: KernelNest) -> bool:
    """Returns False for a nest that is no reduction, or for which a thread for each result is best."""
    combiners = [found.combiner for number in nest.carried if (found := nest.op.reduction(number))]
    if not (nest.is_only_carried and len(combiners) == len(nest.carried) > 0):
        return False
    totals = _Totals(nest, combiners)
    lanes = _lanes(totals.results, totals.terms, nest.has_contiguous_terms())
    splits = _splits(totals.results, totals.terms, lanes)
    is_split = not isinstance(splits, int) or splits > 1
    if lanes == 1 and not is_split:
        return False
    rows = totals.new_rows(splits) if is_split else []
    with _groups(totals.results, lanes, splits) as (result, split, lane):
        point, first = nest.point(nest.parallel, result), kernels.flatten([split, lane], [splits, lanes])
        own = nest.run_serial(point, first, shaped.times(splits, lanes), totals.neutral(point))
        values = totals.across(own, lanes)
        with build.when(build.compare("eq", lane, 0)):
            for row, value in zip(rows, values, strict=False):
                memref.store(value, row, [result, split])
            if not is_split:
                totals.store(totals.combined(totals.starts(point), values), point)
    if is_split:
        lanes = _lanes(totals.results, splits if isinstance(splits, int) else WARP, is_contiguous=True)
        with _groups(totals.results, lanes, 1) as (result, _, lane):
            point, values = nest.point(nest.parallel, result), totals.gather(rows, result, splits, lane, lanes)
            with build.when(build.compare("eq", lane, 0)):
                totals.store(totals.combined(totals.starts(point), values), point)
    for row in rows:
        memref.dealloc(row)
    return True


def _running_sum(nest: KernelNest) -> ir.Operation | None:
    """The addition, if the nest carries nothing but one sum, whose term does not depend on it."""
    op = nest.op
    if not nest.is_only_carried or len(nest.carried) != 1 or any(len(inner.regions) for inner in op.ops):
        return None
    total, adder = op.output_arguments[nest.carried[0]], shaped.producer(op.yielded[nest.carried[0]])
    if adder is None or adder.name not in SUMS or list(adder.operands).count(total) != 1:
        return None
    return None if total in op.needs(each for each in adder.operands if each != total) else adder


def _sums_before(term: ir.Value) -> tuple[ir.Value, ir.Value]:
    """Within a block: the sum of the terms of the threads before this one, and that of all."""
    lane, zero, total = collectives.lane(), shaped.constant(term.type, 0), term
    for distance in (1, 2, 4, 8, 16):
        moved = collectives.shuffle("up", total, distance)
        total = build.select(build.compare("uge", lane, distance), shaped.add(moved, total), total)
    before = build.select(build.compare("eq", lane, 0), zero, collectives.shuffle("up", total, 1))
    cells = memref.alloc(kernels.shared_type([BLOCK_SIZE // WARP], term.type), [], [])
    warp = build.integer_op("divui", kernels.thread_in_block(), WARP)
    with build.when(build.compare("eq", lane, WARP - 1)):
        memref.store(total, cells, [warp])
    kernels.barrier()
    earlier = whole = zero
    for number in range(BLOCK_SIZE // WARP):
        earlier = build.select(build.compare("eq", warp, number), whole, earlier)
        whole = shaped.add(whole, memref.load(cells, [shaped.index(number)]))
    kernels.barrier()
    return shaped.add(earlier, before), whole


def lower_scan(nest: KernelNest) -> bool:
    """Each block takes a stretch of one running sum, a term for each thread at a time."""
    if (adder := _running_sum(nest)) is None:
        return False
    totals = _Totals(nest, [adder])
    results, terms = totals.results, totals.terms
    is_few = isinstance(results, int) and results < BLOCK_SIZE
    if (isinstance(terms, int) and terms < 2 * WARP) or not (is_few or nest.has_contiguous_terms()):
        return False
    # The last block stores the final sum, so the others could not read the initial one from the same cell.
    splits = _splits(results, terms, BLOCK_SIZE // 8) if nest.is_preset(nest.carried[0]) and is_few else 1
    splits = at_most(splits, quotient(terms, 4 * BLOCK_SIZE))
    is_split = not isinstance(splits, int) or splits > 1
    length = shaped.index(
        shaped.times(kernels.ceiling(shaped.plus(quotient(terms, splits), 1), BLOCK_SIZE), BLOCK_SIZE)
    )
    zero, rows = shaped.constant(adder.result.type, 0), totals.new_rows(splits) if is_split else []

    def stretch(split: ir.Value) -> tuple[ir.Value, ir.Value]:
        start = build.integer_op("muli", split, length)
        return start, build.integer_op("minui", build.integer_op("addi", start, length), shaped.index(terms))

    def add_term(at: ir.Value, total: ir.Value, stores: bool = False) -> list[ir.Value]:
        return nest.run_body(point | nest.point(nest.serial, at), [total], stores)

    def scan_tile(first: ir.Value, total: ir.Value) -> list[ir.Value]:
        at = build.integer_op("addi", first, lane)
        is_term = build.compare("ult", at, end)
        before, whole = _sums_before(*build.choose(is_term, [zero.type], lambda: add_term(at, zero), lambda: [zero]))
        with build.when(is_term):
            add_term(at, shaped.add(total, before), stores=True)
        return [shaped.add(total, whole)]

    if is_split:
        with _groups(results, BLOCK_SIZE, splits) as (result, split, lane):
            point, (start, end) = nest.point(nest.parallel, result), stretch(split)
            own = kernels.fold(build.integer_op("addi", start, lane), end, BLOCK_SIZE, [zero], add_term)
            (total,) = totals.across(own, BLOCK_SIZE)
            with build.when(build.compare("eq", lane, 0)):
                memref.store(total, rows[0], [result, split])
    with _groups(results, BLOCK_SIZE, splits) as (result, split, lane):
        point, (start, end) = nest.point(nest.parallel, result), stretch(split)
        initial = totals.starts(point)
        if is_split:
            initial = totals.combined(initial, totals.gather(rows, result, split, lane, BLOCK_SIZE))
        final = kernels.fold(start, end, BLOCK_SIZE, initial, scan_tile)
        is_last = build.compare("eq", build.integer_op("addi", split, 1), shaped.index(splits))
        with build.when(build.integer_op("andi", is_last, build.compare("eq", lane, 0))):
            totals.store(final, point)
    for row in rows:
        memref.dealloc(row)
    return True
