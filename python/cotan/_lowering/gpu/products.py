"""The kernel for contractions.

A block of 16 by 16 threads computes a tile of the result, and each thread a patch of that in its registers. The factors
pass through shared memory in slabs, and the next slab is fetched while the last one is multiplied.
"""

import contextlib
import math
from collections.abc import Sequence
from typing import NamedTuple

from mlir import ir
from mlir.dialects import memref

from cotan._lowering.gpu import cublas
from cotan._lowering.gpu.buffers import cell_bytes, scratch
from cotan._lowering.gpu.nests import KernelNest, Point, depends_on, load, store
from cotan.dialects import kernels, shaped
from cotan.dialects.kernels import ceiling
from cotan.dialects.shaped import Extent
from cotan.dialects.structured import Operand
from cotan.rules import build

_SIDE, _SLAB = 16, 16
_TILES = ((128, 64), (64, 64), (64, 32), (32, 64), (32, 32), (64, 16), (16, 64), (32, 16), (16, 32), (16, 16))
_MOST_PATCH_BYTES, _VECTOR_BYTES = 128, 16
_ENOUGH_BLOCKS, _LEAST_GOOD_TILE = 128, 64 * 32
_LEAST_DEPTH_OF_SPLIT = 128


class _Factor(NamedTuple):
    operand: Operand
    loops: list[int]
    """Those of the result that only this factor follows."""
    size: Extent
    tile: int


def _plus(left: ir.Value, right: ir.Value | int) -> ir.Value:
    return build.integer_op("addi", left, right)


def _multiply_add(a: ir.Value, b: ir.Value, total: ir.Value) -> ir.Value:
    if isinstance(a.type, ir.FloatType):
        return build.value("math.fma", [a, b, total])
    return shaped.add(total, shaped.multiply(a, b))


def _choose_tile(batch: Extent, sizes: Sequence[Extent], depth: Extent, element: ir.Type) -> tuple[Sequence[int], int]:
    """The largest tile that leaves enough blocks, and among how many blocks the sum is split for that."""
    count, height, width = (
        each if isinstance(each, int) else guess for each, guess in zip((batch, *sizes), (1, 768, 768), strict=True)
    )
    most_splits = max(depth // _LEAST_DEPTH_OF_SPLIT, 1) if isinstance(depth, int) else 1
    tiles = [
        tile
        for tile in _TILES
        if math.prod(tile) * max(cell_bytes(element), 4) <= _MOST_PATCH_BYTES * _SIDE**2
        and all(side == _SIDE or side < 2 * size for side, size in zip(tile, (height, width), strict=True))
    ]
    wanted = {
        tile: -(-_ENOUGH_BLOCKS // max(count * -(-height // tile[0]) * -(-width // tile[1]), 1)) for tile in tiles
    }
    unsplit = [tile for tile in tiles if wanted[tile] == 1 and math.prod(tile) >= _LEAST_GOOD_TILE]
    tile = [*unsplit, *(tile for tile in tiles if wanted[tile] <= most_splits), tiles[-1]][0]
    return tile, min(wanted[tile], most_splits)


class _Product:
    def __init__(self, nest: KernelNest, batch: list[int], factors: Sequence[_Factor], splits: int) -> None:
        self._nest, self._batch, self._factors, self._splits = nest, batch, factors, splits
        ((self._number, self._output),) = nest.outputs.items()
        self._element = self._output.value.type.element_type
        self._depth = nest.count(nest.serial)
        self._run = max(_VECTOR_BYTES // max(cell_bytes(self._element), 4), 1)

    def lower(self) -> None:
        nest, sizes = self._nest, [factor.size for factor in self._factors]
        whole = [nest.count(self._batch), *sizes]
        parts = scratch([self._splits, *whole], self._element) if self._splits > 1 else None
        tiles = [whole[0], *(ceiling(factor.size, factor.tile) for factor in self._factors)]
        # The padding keeps transposed stores off one bank, and rows aligned for vector loads.
        slabs = [kernels.shared_type([_SLAB, factor.tile + self._run], self._element) for factor in self._factors]
        with kernels.launch([kernels.product(tiles), self._splits], [_SIDE, _SIDE], "matmul", slabs) as kernel:
            item, *corner = kernels.unflatten(kernel.block_ids[0], tiles)
            corner = [build.integer_op("muli", at, each.tile) for at, each in zip(corner, self._factors, strict=True)]
            own = [self._own(*each) for each in zip(self._factors, kernel.thread_ids[1::-1], strict=True)]
            totals = iter(self._multiply(kernel, nest.point(self._batch, item), corner, own))
            rows, columns = ([_plus(start, at) for at in places] for start, places in zip(corner, own, strict=True))
            for at in ([item, row, column] for row in rows for column in columns):
                with build.when(build.integer_op("andi", *map(self._is_within, self._factors, at[1:]))):
                    if parts is None:
                        self._finish(at, next(totals))
                    else:
                        memref.store(next(totals), parts, [kernel.block_ids[1], *at])
        if parts is not None:
            with kernels.each_element(whole, "sum") as at:
                zero = shaped.constant(self._element, 0)
                add = lambda split, total: [shaped.add(total, memref.load(parts, [split, *at]))]  # noqa: E731
                self._finish(at, *kernels.fold(0, self._splits, 1, [zero], add))
            memref.dealloc(parts)

    def _finish(self, at: Sequence[ir.Value], total: ir.Value) -> None:
        point: Point = {}
        for loops, number in zip([self._batch, *(factor.loops for factor in self._factors)], at, strict=True):
            point |= self._nest.point(loops, number)
        store(shaped.add(self._nest.start(self._number, point), total), self._output, point)

    def _own(self, factor: _Factor, thread: ir.Value) -> list[ir.Value]:
        """A thread's places along one side of the tile: short runs, which neighbouring threads continue."""
        count = factor.tile // _SIDE
        run = min(count, self._run)
        first = build.integer_op("muli", thread, run)
        return [_plus(first, number // run * run * _SIDE + number % run) for number in range(count)]

    @staticmethod
    def _is_within(factor: _Factor, at: ir.Value) -> ir.Value:
        if isinstance(factor.size, int) and factor.size % factor.tile == 0:
            return build.constant(build.i1(), 1)
        return build.compare("ult", at, shaped.index(factor.size))

    def _staged(self, factor: _Factor, thread: ir.Value) -> list[list[ir.Value]]:
        """The cells of a slab that a thread fetches. Neighbouring threads follow the factor's last axis."""
        is_along_side = any(depends_on(_last_axis(factor.operand), loop) for loop in factor.loops)
        sizes, order = ([_SLAB, factor.tile], 1) if is_along_side else ([factor.tile, _SLAB], -1)
        major, minor = kernels.unflatten(thread, sizes)
        return [[_plus(major, step), minor][::order] for step in range(0, sizes[0], _SIDE**2 // sizes[1])]

    def _multiply(
        self, kernel: kernels.Launch, base: Point, corner: Sequence[ir.Value], own: Sequence[Sequence[ir.Value]]
    ) -> list[ir.Value]:
        nest, zero = self._nest, shaped.constant(self._element, 0)
        thread = kernels.flatten(kernel.thread_ids[1::-1], [_SIDE, _SIDE])
        sides = zip(self._factors, corner, kernel.shared, strict=True)
        cells = [(factor, start, slab, at) for factor, start, slab in sides for at in self._staged(factor, thread)]

        def fetch_one(factor: _Factor, place: ir.Value, term: ir.Value) -> ir.Value:
            is_term = build.compare("ult", term, shaped.index(self._depth))
            point = base | nest.point(factor.loops, place) | nest.point(nest.serial, term)
            is_valid = build.integer_op("andi", self._is_within(factor, place), is_term)
            return build.choose(is_valid, [zero.type], lambda: [load(factor.operand, point)], lambda: [zero])[0]

        def fetch(first: ir.Value) -> list[ir.Value]:
            return [fetch_one(factor, _plus(start, at[1]), _plus(first, at[0])) for factor, start, _, at in cells]

        def add_term(term: ir.Value, *totals: ir.Value) -> list[ir.Value]:
            pairs = zip(kernel.shared, own, strict=True)
            left, right = ([memref.load(slab, [term, at]) for at in places] for slab, places in pairs)
            factors = ((a, b) for a in left for b in right)
            return [_multiply_add(*pair, total) for pair, total in zip(factors, totals, strict=True)]

        def add_slab(first: ir.Value, *carried: ir.Value) -> list[ir.Value]:
            for (_, _, slab, at), value in zip(cells, carried, strict=False):
                memref.store(value, slab, at)
            kernels.barrier()
            fetched = fetch(_plus(first, step))
            totals = kernels.fold(0, _SLAB, 1, carried[len(cells) :], add_term)
            kernels.barrier()
            return fetched + totals

        start, step = build.integer_op("muli", kernel.block_ids[1], _SLAB), _SLAB * self._splits
        initial = fetch(start) + [zero] * (len(own[0]) * len(own[1]))
        return kernels.fold(start, self._depth, step, initial, add_slab)[len(cells) :]


def _last_axis(operand: Operand) -> Operand:
    wide = [at for at, size in zip(operand.map.results, operand.value.type.shape, strict=True) if size != 1]
    return Operand(operand.value, ir.AffineMap.get(operand.map.n_dims, 0, wide[-1:]))


def lower_product(nest: KernelNest) -> bool:
    """Returns False for any nest but a product of matrices."""
    operands = nest.op.contracted()
    if not (operands and nest.is_only_carried and nest.carried and nest.parallel):
        return False
    if not all(isinstance(each.value.type, ir.MemRefType) for each in operands):
        return False
    left, right = operands[:: -1 if depends_on(operands[0], nest.parallel[-1]) else 1]
    rows = [loop for loop in nest.parallel if not depends_on(right, loop)]
    columns = [loop for loop in nest.parallel if loop not in rows and not depends_on(left, loop)]
    batch = [loop for loop in nest.parallel if loop not in rows + columns]
    sizes = [nest.count(rows), nest.count(columns)]
    if not rows or not columns or all(isinstance(size, int) and size <= _SIDE // 4 for size in sizes):
        return False
    tile, splits = _choose_tile(nest.count(batch), sizes, nest.count(nest.serial), left.value.type.element_type)
    factors = [_Factor(*each) for each in zip((left, right), (rows, columns), sizes, tile, strict=True)]
    is_left = cublas.offer(nest, left, right, batch, rows, columns)
    with contextlib.nullcontext() if is_left is None else build.when(is_left):
        _Product(nest, batch, factors, splits).lower()
    return True
