"""Matrices in memory as tensors, on which products, solves and factorizations have their rules."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mlir import ir
from mlir.dialects import memref

from cotan._models.libraries.blas.arrays import Matrix
from cotan._models.numbers import Like, Number, integer, span, when, where
from cotan._models.tensors.matrices import INDEX, each
from cotan._models.tensors.values import read_buffer, write_buffer
from cotan.dialects import cotan, cotan_linalg, shaped
from cotan.rules import build

_MOST_ROWS = 2**31 - 1


def extent(size: Like) -> ir.Value:
    return build.to_integer(integer(size).at_least(0).value, ir.IndexType.get())


def size_of(values: ir.Value, axis: int) -> Number:
    return Number(shaped.integer(shaped.extent(values, axis)))


@contextmanager
def _each_index(sizes: list[Number]) -> Iterator[tuple[list[Number], list[ir.Value]]]:
    with span(0, sizes[0]) as i, span(0, sizes[1] if sizes[1:] else 1) as j:
        at = [i, j][: len(sizes)]
        yield at, [build.to_integer(one.value, ir.IndexType.get()) for one in at]


def _buffer(sizes: list[Number], element: ir.Type) -> ir.Value:
    type = ir.MemRefType.get([ir.ShapedType.get_dynamic_size()] * len(sizes), element)
    return memref.alloc(type, list(map(extent, sizes)), [])


def tabulate(element: ir.Type, entry: Callable[..., Number], *sizes: Number) -> ir.Value:
    """A vector or a matrix of what `entry` reads for each index."""
    for size in sizes:
        cotan.fault((size > _MOST_ROWS).value, "a derivative cannot take a matrix of 2^31 rows or columns; split it")
    buffer = _buffer(list(sizes), element)
    with _each_index(list(sizes)) as (at, indices):
        memref.store(entry(*at).widened(element).value, buffer, indices)
    values = read_buffer(buffer)
    memref.dealloc(buffer)
    return values


@contextmanager
def entries(values: ir.Value) -> Iterator[tuple[Number, ...]]:
    """Builds its body for each entry, which it gives after its index."""
    sizes = [size_of(values, axis) for axis in range(values.type.rank)]
    buffer = _buffer(sizes, values.type.element_type)
    write_buffer(values, buffer)
    with _each_index(sizes) as (at, indices):
        yield *at, Number(memref.load(buffer, indices))
    memref.dealloc(buffer)


def read(a: Matrix) -> ir.Value:
    return tabulate(a.element, lambda i, j: a[i, j], a.rows, a.columns)


def read_vector(x: Matrix) -> ir.Value:
    return tabulate(x.element, x.__getitem__, x.rows)


def read_triangle(a: Matrix, is_lower: Number | bool, is_unit: Number | bool = False) -> ir.Value:
    """The other part is zero. What memory holds there may be anything, and is not used."""

    def entry(i: Number, j: Number) -> Number:
        return where(where(is_lower, i < j, i > j), 0, where(i.equals(j) & is_unit, 1, a[i, j]))

    return tabulate(a.element, entry, a.rows, a.columns)


def read_mirrored(a: Matrix, is_lower: Number | bool, is_hermitian: bool = True) -> ir.Value:
    """The symmetric or Hermitian matrix that one triangle stands for."""

    def entry(i: Number, j: Number) -> Number:
        mirrors = where(is_lower, i < j, i > j)
        cell = a[where(mirrors, j, i), where(mirrors, i, j)]
        return where(i.equals(j), cell.real, cell.conjugate(mirrors)) if is_hermitian and cell.is_complex else cell

    return tabulate(a.element, entry, a.rows, a.columns)


def write(values: ir.Value, a: Matrix, wanted: Callable[[Number, Number], Number] | None = None) -> None:
    with entries(values) as (*at, value), when(wanted(*at) if wanted else True):
        a[at[0], at[1] if at[1:] else 0] = value


def _reversed_if(values: ir.Value, rows: Number, columns: Number | bool) -> ir.Value:
    ends = [size_of(values, axis) - 1 for axis in (0, 1)]

    def entry(_: Number, i: Number, j: Number) -> Number:
        at = [
            extent(where(flips, end - one, one)) for flips, end, one in zip((rows, columns), ends, (i, j), strict=True)
        ]
        return Number(shaped.create("tensor.extract", values.type.element_type, values, *at))

    return values if rows.known == 0 else each("ij,i,j->ij", entry, values, INDEX, INDEX)


def solve_triangular(a: ir.Value, is_lower: Number, b: ir.Value) -> ir.Value:
    """With its rows and columns in reverse, an upper triangle is a lower one."""
    solved = cotan_linalg.triangular_solve(_reversed_if(a, ~is_lower, ~is_lower), _reversed_if(b, ~is_lower, False))
    return _reversed_if(solved, ~is_lower, False)
