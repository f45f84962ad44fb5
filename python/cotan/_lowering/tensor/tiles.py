"""Runs products with a short side in tiles of vector registers.

BLAS copies both factors before it multiplies them, which pays only if every side is long. Here a tile of the result
stays in registers while the factors are read where they lie: an element of the left one at a time, whatever its
strides, and vectors of the right one. All loops of the sum can run within the tile, as a convolution's do.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import Any

from mlir import ir
from mlir.dialects import arith, llvm, memref, scf

from cotan import _tuning as tuning
from cotan._lowering.tensor.blas import SHARE, packed
from cotan._lowering.tensor.cells import advance, load, loop
from cotan._lowering.tensor.nests import ROLLED, Nest
from cotan._lowering.tensor.scalars import vector_bytes
from cotan._lowering.tensor.sharing import Split
from cotan._lowering.tensor.symbols import LibrarySymbols
from cotan.dialects import shaped
from cotan.dialects.shaped import Extent, index, times

# With the vectors of one row of the right factor and an element of the left, these fill sixteen registers.
_ACCUMULATORS, _MOST_ROWS = 12, 8
# The terms that a tile sums at one go. Their part of a factor must stay in the first cache.
_DEPTH = 128
_SHORT_SIDE = 32
# A larger right factor with long rows is better packed, since its columns would miss the cache.
_MOST_RIGHT_BYTES = 256 << 10
# Each tile takes time to compile, which fewer multiplications do not repay.
_LEAST_WORK = 1 << 13
_LEAST_ROWS = 32
_LINE = 64


@dataclass(frozen=True)
class TiledProduct:
    """Adds the product of a nest's first two accesses to its third, or if `overwrites`, stores it there."""

    nest: Nest
    # The loops down and across a tile, and those of the sum, outermost first.
    m: int
    n: int
    summed: list[int]
    overwrites: bool

    @classmethod
    def of(cls, nest: Nest, is_zero: bool) -> "TiledProduct | None":
        """None if BLAS would do better. The nest's loops must have been merged."""
        choice, (a, b, c) = tuning.current().tiles, nest.accesses
        is_static = all(isinstance(one, int) for one in (*nest.sizes, *a.strides, *b.strides, *c.strides))
        if choice == "never" or not is_static or str(c.element) not in ("f32", "f64") or 0 in nest.sizes:
            return None
        n = next((one for one in nest.loops if c.strides[one] == 1 and 0 in (a.strides[one], b.strides[one])), None)
        if n is None:
            return None
        a, b = (b, a) if a.strides[n] else (a, b)
        sizes: Any = nest.sizes
        steps: Any = [a.strides, b.strides, c.strides]
        down = [one for one in nest.loops if not steps[1][one] and steps[2][one] >= sizes[n]]
        summed = [one for one in nest.loops if not steps[2][one]]
        if not down or not summed or not b.strides[n]:
            return None
        m = min(down, key=lambda one: (-min(sizes[one], _MOST_ROWS), steps[2][one]))
        summed.sort(key=lambda one: -abs(steps[0][one]) - abs(steps[1][one]))
        height, depth = (math.prod(sizes[one] for one in loops) for loops in (down, summed))
        product = cls(replace(nest, accesses=[a, b, c]), m, n, summed, is_zero and depth <= _DEPTH)
        return product if choice == "always" or product._pays(height, sizes[n], depth) else None

    def _pays(self, height: int, width: int, depth: int) -> bool:
        work = math.prod(self.nest.sizes)
        if not vector_bytes() or work < _LEAST_WORK or min(height, width, depth) > _SHORT_SIDE:
            return False
        right = self.nest.accesses[1]
        is_small = width * depth * right.element.width // 8 <= _MOST_RIGHT_BYTES
        if not (is_small or width <= _SHORT_SIDE) or (right.strides[self.n] != 1 and height < 4 * _SHORT_SIDE):
            return False
        # BLAS can also be shared across the result.
        is_unshared = self.n in self.nest.independent and work >= 2 * SHARE and not self._split()
        return not (is_unshared and width >= 2 * _LEAST_ROWS)

    def _split(self) -> Split | None:
        nest, strides = self.nest, self.nest.accesses[2].strides
        shared = max(nest.independent & set(nest.loops) - {self.n}, key=strides.__getitem__, default=None)
        return None if shared is None else Split.of(nest.sizes, shared, SHARE, _LEAST_ROWS if shared == self.m else 1)

    def run(self, symbols: LibrarySymbols) -> None:
        nest, (a, b, c) = self.nest, self.nest.accesses
        right = b
        if b.strides[self.n] != 1:
            right, sizes = packed(nest, b, (self.summed[-1], self.n))
            Nest(sizes, [b, replace(right, is_written=True)]).copy(symbols)

        def build(share: Nest, pointers: list[ir.Value], *_: object) -> None:
            replace(self, nest=share)._build(pointers)

        replace(nest, accesses=[a, right, c]).outline(symbols, build, self._split(), is_disjoint=False)
        if right is not b:
            memref.dealloc(right.buffer)

    def _moved(self, pointers: Sequence[ir.Value], number: int, count: Extent) -> list[ir.Value]:
        pairs = zip(pointers, self.nest.accesses, strict=True)
        return [advance(pointer, one.element, times(one.strides[number], count)) for pointer, one in pairs]

    def _build(self, pointers: list[ir.Value]) -> None:
        sizes: Any = self.nest.sizes
        within = self.summed[-1:]
        for number in reversed(self.summed[:-1]):
            if math.prod(sizes[one] for one in (number, *within)) > _DEPTH:
                break
            within.insert(0, number)
        around = [one for one in self.nest.loops if one not in (self.m, self.n, *self.summed)]
        around.sort(key=lambda one: -abs(self.nest.accesses[2].strides[one]))
        depths = {number: sizes[number] for number in within}
        with ExitStack() as stack:
            for number in around + self.summed[: -len(within)]:
                pointers = self._moved(pointers, number, stack.enter_context(loop(0, sizes[number], hints=ROLLED)))
            if (length := sizes[last := within[-1]]) > _DEPTH:
                step = math.ceil(length / math.ceil(length / _DEPTH))
                start = stack.enter_context(loop(0, length, step, ROLLED))
                pointers = self._moved(pointers, last, start)
                depths[last] = arith.minsi(index(step), arith.subi(index(length), start)) if length % step else step
            self._cover(pointers, depths)

    def _cover(self, pointers: list[ir.Value], depths: dict[int, Extent]) -> None:
        height, width = self.nest.sizes[self.m], self.nest.sizes[self.n]
        lanes = (vector_bytes() or 32) * 8 // self.nest.accesses[2].element.width
        vectors = math.ceil(width / lanes)
        vectors = min(vectors, 3 if vectors == 3 or height in (2, 3, 4) else 2)
        cuts = [(self.m, min(_ACCUMULATORS // vectors, _MOST_ROWS)), (self.n, vectors * lanes)]
        # The outer loop goes over the longer side, whose factor is then read from memory once.
        if isinstance(height, int) and height < width:
            cuts.reverse()
        for outer, first in self._parts(pointers, *cuts[0]):
            for inner, second in self._parts(outer, *cuts[1]):
                rows, columns = (first, second) if cuts[0][0] == self.m else (second, first)
                self._tile(inner, rows, [(at, min(lanes, columns - at)) for at in range(0, columns, lanes)], depths)

    def _parts(self, pointers: list[ir.Value], number: int, step: int) -> Iterator[tuple[list[ir.Value], int]]:
        """Yields within a loop over the whole tiles along a side, and again for what is left."""
        size = self.nest.sizes[number]
        whole = size - size % step if isinstance(size, int) else arith.subi(size, arith.remui(size, index(step)))
        if whole != 0:
            with loop(0, whole, step, ROLLED) as start:
                yield self._moved(pointers, number, start), step
        if not isinstance(size, int):
            with loop(whole, size, 1, ROLLED) as start:
                yield self._moved(pointers, number, start), 1
        elif size % step:
            yield self._moved(pointers, number, whole), size % step

    def _tile(self, pointers: list[ir.Value], rows: int, pieces: list[tuple[int, int]], depths: Any) -> None:
        """Each piece of a row is one vector: where it starts, and its lanes."""
        (a, _, c), element = self.nest.accesses, self.nest.accesses[2].element
        alignment, types = element.width // 8, [ir.VectorType.get([lanes], element) for _, lanes in pieces]

        is_chunked = self.nest.sizes[self.summed[-1]] > _DEPTH

        def vectors_at(row: ir.Value) -> list[ir.Value]:
            pairs = zip(pieces, types, strict=True)
            return [llvm.load(type, advance(row, element, at), alignment=alignment) for (at, _), type in pairs]

        def add_terms(at: list[ir.Value], sums: list[ir.Value]) -> list[ir.Value]:
            last = self.summed[-1]
            for pointer, access in zip(at[:2], self.nest.accesses, strict=False) if is_chunked else ():
                # The processor does not see that the next terms of a column will be wanted.
                if abs(access.strides[last]) * alignment > 2 * _LINE:
                    _prefetch(advance(pointer, element, access.strides[last] * _DEPTH))
            right, remaining, updated = vectors_at(at[1]), iter(sums), []
            for row in range(rows):
                factor = load(advance(at[0], element, times(a.strides[self.m], row)), element)
                spread = {type: _splat(factor, type) for type in dict.fromkeys(types)}
                for vector in right:
                    terms = spread[vector.type], vector, next(remaining)
                    updated.append(shaped.create("llvm.intr.fmuladd", vector.type, *terms))
            return updated

        results = [advance(pointers[2], element, times(c.strides[self.m], row)) for row in range(rows)]
        if self.overwrites:
            starts = [llvm.mlir_zero(type) for type in types] * rows
        else:
            starts = [vector for row in results for vector in vectors_at(row)]
        sums = iter(self._summed(list(depths.items()), pointers, starts, add_terms))
        for row in results:
            for at, _ in pieces:
                llvm.store(next(sums), advance(row, element, at), alignment=alignment)

    def _summed(
        self, loops: list[tuple[int, Extent]], at: list[ir.Value], sums: list[ir.Value], add: Callable[..., Any]
    ) -> list[ir.Value]:
        if not loops:
            return add(at, sums)  # type: ignore[no-any-return]
        (number, size), *inner = loops
        op = scf.ForOp(index(0), index(size), index(1), sums)
        op.attributes["loop_annotation"] = ir.Attribute.parse(f"#llvm.loop_annotation<{ROLLED}>")
        with ir.InsertionPoint(op.body):
            moved = self._moved(at, number, op.induction_variable)
            scf.YieldOp(self._summed(inner, moved, list(op.inner_iter_args), add))
        return list(op.results)


def _prefetch(address: ir.Value) -> None:
    fields = {"rw": 0, "hint": 2, "cache": 1}
    attributes = {name: ir.IntegerAttr.get(ir.IntegerType.get_signless(32), value) for name, value in fields.items()}
    ir.Operation.create("llvm.intr.prefetch", [], [address], attributes)


def _splat(scalar: ir.Value, type: ir.VectorType) -> ir.Value:
    first = llvm.insertelement(llvm.mlir_poison(type), scalar, shaped.integer(0, 32))
    return shaped.create("llvm.shufflevector", type, first, first, mask=ir.DenseI32ArrayAttr.get([0] * type.shape[0]))
