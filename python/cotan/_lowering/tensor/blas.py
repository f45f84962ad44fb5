"""Runs contractions through BLAS.

A contraction is judged by its strides alone, so transposes, batches, slices and convolutions need no cases of their
own: three loops go to `gemm`, and the others run around it.
"""

import itertools
import math
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace

from mlir import ir
from mlir.dialects import arith, memref

from cotan._lowering.tensor import linear
from cotan._lowering.tensor.cells import advance, loop, on_stack
from cotan._lowering.tensor.nests import Nest, NestAccess
from cotan._lowering.tensor.scalars import estimate
from cotan._lowering.tensor.sharing import Split
from cotan._lowering.tensor.symbols import LibrarySymbols
from cotan.dialects import shaped
from cotan.dialects.shaped import Extent, integer, times
from cotan.dialects.structured import Operand

_LETTERS = {"f32": "s", "f64": "d", "complex<f32>": "c", "complex<f64>": "z"}
ROW_MAJOR, NO_TRANSPOSE, TRANSPOSE, CONJUGATE_TRANSPOSE = 101, 111, 112, 113
# Below this many multiplications, a call costs more than plain loops.
_LEAST_WORK = 2048
# The multiplications that are worth handing to another thread, and the fewest rows that BLAS is efficient on.
SHARE, _LEAST_ROWS = 1 << 20, 32


def type_letter(element: ir.Type) -> str | None:
    return _LETTERS.get(str(element))


def is_worth_blas(left: Operand, right: Operand, output: Operand, sizes: Sequence[Extent]) -> bool:
    indices = [linear.from_map(operand.map) for operand in (left, right, output)]
    if type_letter(output.value.type.element_type) is None or None in indices:
        return False
    a, b, c = (linear.loops_of(at or ()) for at in indices)
    extents = [math.prod(estimate(sizes[number]) for number in loops) for loops in (a & c - b, b & c - a, a & b - c)]
    return min(extents) >= 2 and math.prod(extents) >= _LEAST_WORK


def scalar_argument(element: ir.Type, number: int) -> ir.Value:
    """A coefficient as CBLAS takes it: by value if real, and by address if complex."""
    if not isinstance(element, ir.ComplexType):
        return shaped.constant(element, number)
    return on_stack(shaped.constant(element, number))


def leading_dimension(stride: Extent, width: Extent) -> ir.Value:
    """BLAS checks this even where the matrix has no second row, or no cells, and the stride means nothing."""
    return integer(arith.maxsi(arith.maxsi(shaped.index(stride), shaped.index(width)), shaped.index(1)), 32)


def _unit_loop(nest: Nest, access: NestAccess, pair: tuple[int, int]) -> int | None:
    """Which of two loops is contiguous, if an access over them is a matrix that BLAS can take."""
    for near, far in (pair[::-1], pair):
        stride, width = access.strides[far], nest.sizes[near]
        if access.strides[near] == 1 and (not isinstance(stride, int) or (isinstance(width, int) and stride >= width)):
            return near
    return None


def _choose_loops(nest: Nest) -> tuple[int, int, int] | None:
    """The loops m, n and k that give the largest product, counting one that needs a packed copy as smaller."""

    def absent_from(position: int) -> list[int]:
        wanted = [number != position for number in range(3)]
        return [number for number in nest.loops if [each.strides[number] != 0 for each in nest.accesses] == wanted]

    def merit(loops: tuple[int, int, int]) -> float:
        m, n, k = loops
        copies = sum(
            _unit_loop(nest, *matrix) is None for matrix in zip(nest.accesses, ((m, k), (k, n), (m, n)), strict=True)
        )
        return math.prod(estimate(nest.sizes[number]) for number in loops) / 64**copies

    return max(itertools.product(absent_from(1), absent_from(0), absent_from(2)), key=merit, default=None)


def packed(nest: Nest, access: NestAccess, pair: tuple[int, int]) -> tuple[NestAccess, list[Extent]]:
    """New memory for the cells of an access, with two loops innermost, and the extents of a nest that copies them."""
    loops = [number for number in nest.loops if access.strides[number] != 0 and number not in pair] + list(pair)
    strides: list[Extent] = [0] * len(nest.sizes)
    cells: Extent = 1
    for number in reversed(loops):
        strides[number], cells = cells, times(cells, nest.sizes[number])
    buffer = memref.alloc(
        ir.MemRefType.get([ir.ShapedType.get_dynamic_size()], access.element), [shaped.index(cells)], []
    )
    return NestAccess(buffer, 0, strides, access.is_written), [
        size if number in loops else 1 for number, size in enumerate(nest.sizes)
    ]


@dataclass(frozen=True)
class LoweredProduct:
    """Adds the product of a nest's first two accesses to its third, or if `overwrites`, stores it there."""

    nest: Nest
    loops: tuple[int, int, int]
    outer: list[int]
    overwrites: bool

    @classmethod
    def of(cls, nest: Nest, is_dense: bool, is_zero: bool) -> "LoweredProduct | None":
        """None if BLAS cannot do it. An output is dense if each of its axes follows a loop of its own."""
        if (loops := _choose_loops(nest)) is None:
            return None
        output = nest.accesses[2]
        if not is_dense and _unit_loop(nest, output, loops[:2]) is None:
            return None
        outer = [number for number in nest.loops if number not in loops]
        return cls(nest, loops, outer, is_zero and all(output.strides[number] != 0 for number in outer))

    def run(self, symbols: LibrarySymbols) -> None:
        nest, (m, n, k) = self.nest, self.loops
        accesses, copies = list(nest.accesses), {}
        for position, (access, pair) in enumerate(zip(nest.accesses, ((m, k), (k, n), (m, n)), strict=True)):
            if _unit_loop(nest, access, pair) is None:
                accesses[position], copies[position] = packed(nest, access, pair)
                if not (access.is_written and self.overwrites):
                    Nest(
                        list(copies[position]),
                        [replace(access, is_written=False), replace(accesses[position], is_written=True)],
                    ).copy(symbols)
        _gemm(symbols, replace(nest, accesses=accesses), self.loops, self.outer, self.overwrites)
        if 2 in copies:
            Nest(copies[2], [replace(accesses[2], is_written=False), nest.accesses[2]]).copy(symbols)
        for position in copies:
            memref.dealloc(accesses[position].buffer)


def _split(nest: Nest, m: int, n: int, outer: list[int]) -> Split | None:
    """Threads take whole products if there are several. Each packs all of the factor that is not split."""
    batches = [number for number in outer if number in nest.independent]
    candidates = batches or [number for number in (m, n) if number in nest.independent]
    if not candidates:
        return None
    shared = max(candidates, key=lambda number: estimate(nest.sizes[number]))
    return Split.of(nest.sizes, shared, SHARE, 1 if batches else _LEAST_ROWS)


def _gemm(symbols: LibrarySymbols, nest: Nest, loops: tuple[int, int, int], outer: list[int], overwrites: bool) -> None:
    (m, n, k), (a, b, c) = loops, nest.accesses
    if _unit_loop(nest, c, (m, n)) == m:
        m, n, a, b = n, m, b, a
    pairs = ((m, k), (k, n), (m, n))
    transposed = [_unit_loop(nest, access, pair) == pair[0] for access, pair in zip((a, b, c), pairs, strict=True)]

    def build(share: Nest, pointers: list[ir.Value], *_: object) -> None:
        alpha, beta = scalar_argument(c.element, 1), scalar_argument(c.element, 0 if overwrites else 1)
        leading = []
        for access, pair, is_transposed in zip(share.accesses, pairs, transposed, strict=True):
            far, near = pair[::-1] if is_transposed else pair
            leading.append(leading_dimension(access.strides[far], share.sizes[near]))
        flags = [ROW_MAJOR, *(TRANSPOSE if is_transposed else NO_TRANSPOSE for is_transposed in transposed[:2])]
        integers = [integer(size, 32) for size in (*flags, share.sizes[m], share.sizes[n], share.sizes[k])]
        with ExitStack() as stack:
            for number in outer:
                index = stack.enter_context(loop(0, share.sizes[number]))
                steps = [times(access.strides[number], index) for access in share.accesses]
                pointers = [advance(pointer, c.element, step) for pointer, step in zip(pointers, steps, strict=True)]
            matrices = [alpha, pointers[0], leading[0], pointers[1], leading[1], beta, pointers[2], leading[2]]
            symbols.call_external(f"{symbols.blas_prefix}cblas_{type_letter(c.element)}gemm", integers + matrices)

    replace(nest, accesses=[a, b, c]).outline(symbols, build, _split(nest, m, n, outer), is_disjoint=False)
