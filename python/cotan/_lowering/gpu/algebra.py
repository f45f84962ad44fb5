"""Kernels for factorizations, solves and Fourier transforms.

One block works on each matrix, or on some columns of its right-hand side. The factors are those of `P A = L U`,
with each row's pivot counted from 1.
"""

import functools
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from mlir import ir
from mlir.dialects import memref

from cotan._lowering.gpu.buffers import at_most, scratch, unsupported
from cotan._lowering.tensor.bufferization import to_buffer, to_tensor
from cotan._lowering.tensor.normalize import rewrite
from cotan.dialects import collectives, cotan, cotan_linalg, kernels, shaped
from cotan.dialects.kernels import BLOCK_SIZE, barrier
from cotan.dialects.shaped import Extent, conjugate, integer
from cotan.dialects.structured import lower_triangle
from cotan.rules import build

_COLUMNS_PER_BLOCK = 8


def lower_algebra(function: ir.Operation) -> None:
    lowerings = (_lu_factor, _lu_solve, _cholesky, _triangular_solve, _fft, _call)
    rewrite(function, {f"cotan_linalg.{each.__name__[1:]}": each for each in lowerings})


def _call(op: ir.Operation) -> list[ir.Value]:
    """A fault at run time, since the call may be in a branch that is never taken."""
    cotan.fault(build.constant(build.i1(), 1), "this function runs only on 'cpu', not on 'cuda'; move its operands")
    pairs = zip(cotan_linalg.call_parts(op)[1], op.results, strict=True)
    return [shaped.empty(sizes, result.type.element_type) for sizes, result in pairs]


def _arithmetic(name: str, left: ir.Value, right: ir.Value) -> ir.Value:
    return build.value(f"complex.{name}" if isinstance(left.type, ir.ComplexType) else f"arith.{name}f", [left, right])


def _part(name: str, number: ir.Value) -> ir.Value:
    return build.value(f"complex.{name}", [number], number.type.element_type)


def _size(number: ir.Value) -> ir.Value:
    return _part("abs", number) if isinstance(number.type, ir.ComplexType) else build.value("math.absf", [number])


def _next(index: ir.Value) -> ir.Value:
    return build.integer_op("addi", index, 1)


class _Item:
    """One matrix or vector of a batch. An adjoint one is read as its conjugate transpose."""

    def __init__(self, buffer: ir.Value, batch: Sequence[ir.Value], is_adjoint: bool = False) -> None:
        self._buffer, self._batch, self._is_adjoint = buffer, batch, is_adjoint

    def __getitem__(self, at: tuple[ir.Value, ...]) -> ir.Value:
        value = memref.load(self._buffer, [*self._batch, *(at[::-1] if self._is_adjoint else at)])
        return conjugate(value) if self._is_adjoint else value

    def __setitem__(self, at: tuple[ir.Value, ...], value: ir.Value) -> None:
        memref.store(value, self._buffer, [*self._batch, *at])

    def subtract_product(self, at: tuple[ir.Value, ...], left: ir.Value, right: ir.Value) -> None:
        self[at] = _arithmetic("sub", self[at], shaped.multiply(left, right))

    def swap_rows(self, first: ir.Value, second: ir.Value, column: ir.Value) -> None:
        self[first, column], self[second, column] = self[second, column], self[first, column]


@contextmanager
def _block_for_each(sizes: Sequence[Extent], name: str) -> Iterator[list[ir.Value]]:
    with kernels.launch([kernels.product(sizes)], [BLOCK_SIZE], name) as kernel:
        yield kernels.unflatten(kernel.block_ids[0], sizes)


@contextmanager
def _in_order(count: Extent) -> Iterator[ir.Value]:
    with build.counted_loop(shaped.index(count)) as step:
        yield step


@contextmanager
def _together(*spans: tuple[Extent, Extent]) -> Iterator[list[ir.Value]]:
    """The threads share the points of a box, given by the start and end of each side, and then wait for each other."""
    starts = [shaped.index(start) for start, _ in spans]
    sizes = [build.integer_op("subi", shaped.index(end), start) for start, (_, end) in zip(starts, spans, strict=True)]
    with kernels.strided_loop(kernels.thread_in_block(), kernels.product(sizes), BLOCK_SIZE) as number:
        yield [build.integer_op("addi", *each) for each in zip(starts, kernels.unflatten(number, sizes), strict=True)]
    barrier()


def _written(op: ir.Operation, tensor: ir.Value) -> ir.Value:
    if str(build.element_type(tensor.type)) not in ("f32", "f64", "complex<f32>", "complex<f64>"):
        raise unsupported(op, f"'{op.name}' on a {tensor.type}", "convert it to f32 or f64, real or complex")
    return to_buffer(tensor, is_written=True)


def _pivot_row(matrix: _Item, column: ir.Value, order: Extent) -> ir.Value:
    """The first row, from the diagonal down, with the largest entry."""

    def search(row: ir.Value, largest: ir.Value, where: ir.Value) -> list[ir.Value]:
        is_larger = build.compare("ogt", size := _size(matrix[row, column]), largest)
        return [build.select(is_larger, size, largest), build.select(is_larger, row, where)]

    first = build.integer_op("addi", column, kernels.thread_in_block())
    own, where = kernels.fold(first, order, BLOCK_SIZE, [_size(matrix[column, column]), column], search)
    largest = collectives.block_reduction(own, lambda *pair: build.value("arith.maxnumf", pair), BLOCK_SIZE)
    where = build.select(build.compare("ueq", own, largest), where, shaped.index(order))
    return collectives.block_reduction(where, functools.partial(build.integer_op, "minui"), BLOCK_SIZE)


def _lu_factor(op: ir.Operation) -> list[ir.Value]:
    factors = _written(op, op.operands[0])
    *batch, order, _ = shaped.extents(factors)
    pivots = to_buffer(shaped.empty([*batch, order], word := op.results[1].type.element_type), is_written=True)
    with _block_for_each(batch, "lu") as item, _in_order(order) as k:
        matrix, rest = _Item(factors, item), (_next(k), order)
        row = _pivot_row(matrix, k, order)
        with build.when(build.compare("eq", kernels.thread_in_block(), 0)):
            memref.store(build.to_integer(_next(row), word), pivots, [*item, k])
        with _together((0, order)) as (j,):
            matrix.swap_rows(k, row, j)
        with _together(rest) as (i,), build.when(build.compare("une", _size(matrix[k, k]), 0)):
            matrix[i, k] = _arithmetic("div", matrix[i, k], matrix[k, k])
        with _together(rest, rest) as (i, j):
            matrix.subtract_product((i, j), matrix[i, k], matrix[k, j])
    return [to_tensor(factors), to_tensor(pivots)]


def _cholesky(op: ir.Operation) -> list[ir.Value]:
    lower = _written(op, lower_triangle(op.operands[0]))
    *batch, order, _ = shaped.extents(lower)
    with _block_for_each(batch, "cholesky") as item, _in_order(order) as k:
        matrix, rest = _Item(lower, item), (_next(k), order)
        is_complex = isinstance((square := matrix[k, k]).type, ir.ComplexType)
        real = _part("re", square) if is_complex else square
        cotan.fault(build.compare("ule", real, 0), "no Cholesky factor: the matrix is not positive definite")
        root = build.value("math.sqrt", [real])
        root = build.value("complex.create", [root, build.constant(real.type, 0)], square.type) if is_complex else root
        barrier()
        with _together((k, order)) as (i,):
            matrix[i, k] = build.select(build.compare("eq", i, k), root, _arithmetic("div", matrix[i, k], root))
        with _together(rest, rest) as (i, j), build.when(build.compare("ule", j, i)):
            matrix.subtract_product((i, j), matrix[i, k], conjugate(matrix[j, k]))
    return [to_tensor(lower)]


class _Columns:
    """Those of a right-hand side that one block solves for."""

    def __init__(self, buffer: ir.Value, item: Sequence[ir.Value], group: ir.Value) -> None:
        *_, self.order, count = shaped.extents(buffer)
        first = build.integer_op("muli", group, _COLUMNS_PER_BLOCK)
        self.values = _Item(buffer, item)
        self.span = first, at_most(build.integer_op("addi", first, _COLUMNS_PER_BLOCK), shaped.index(count))

    def _counted(self, step: ir.Value, is_backwards: bool) -> ir.Value:
        return build.integer_op("subi", shaped.index(self.order), _next(step)) if is_backwards else step

    def substitute(self, matrix: _Item, is_upper: bool, is_unit: bool = False) -> None:
        with _in_order(self.order) as step:
            k, values = self._counted(step, is_upper), self.values
            if not is_unit:
                with _together(self.span) as (j,):
                    values[k, j] = _arithmetic("div", values[k, j], matrix[k, k])
            with _together((0, k) if is_upper else (_next(k), self.order), self.span) as (i, j):
                values.subtract_product((i, j), matrix[i, k], values[k, j])

    def permute(self, pivots: _Item, is_backwards: bool) -> None:
        with _together(self.span) as (j,), _in_order(self.order) as step:
            k = self._counted(step, is_backwards)
            self.values.swap_rows(k, build.integer_op("subi", build.to_integer(pivots[k,], k.type), 1), j)


def _solve(op: ir.Operation, steps: Callable[[_Columns, list[ir.Value]], None]) -> list[ir.Value]:
    solution = _written(op, op.operands[len(op.operands) - 1])
    *batch, _, count = shaped.extents(solution)
    with _block_for_each([*batch, kernels.ceiling(count, _COLUMNS_PER_BLOCK)], "solve") as (*item, group):
        steps(_Columns(solution, item, group), item)
    return [to_tensor(solution)]


def _lu_solve(op: ir.Operation) -> list[ir.Value]:
    factors, pivots, is_adjoint = to_buffer(op.operands[1]), to_buffer(op.operands[2]), op.attributes["adjoint"].value

    def steps(columns: _Columns, item: list[ir.Value]) -> None:
        matrix = _Item(factors, item, is_adjoint)
        with _together((0, columns.order)) as (k,):
            cotan.fault(build.compare("oeq", _size(matrix[k, k]), 0), "cannot solve: the matrix is singular")
        if not is_adjoint:
            columns.permute(_Item(pivots, item), is_backwards=False)
        columns.substitute(matrix, is_upper=False, is_unit=not is_adjoint)
        columns.substitute(matrix, is_upper=True, is_unit=is_adjoint)
        if is_adjoint:
            columns.permute(_Item(pivots, item), is_backwards=True)

    return _solve(op, steps)


def _triangular_solve(op: ir.Operation) -> list[ir.Value]:
    lower, is_adjoint = to_buffer(op.operands[0]), op.attributes["adjoint"].value
    return _solve(op, lambda columns, item: columns.substitute(_Item(lower, item, is_adjoint), is_upper=is_adjoint))


def _radix(rest: ir.Value) -> ir.Value:
    """4 if that divides a number, and otherwise its least factor."""

    def divides(factor: ir.Value | int) -> ir.Value:
        return build.compare("eq", build.integer_op("remui", rest, factor), 0)

    def least(factor: ir.Value, found: ir.Value) -> list[ir.Value]:
        return [build.select(divides(factor), build.integer_op("minui", found, factor), found)]

    root = build.value(
        "math.sqrt", [build.value("arith.uitofp", [build.to_integer(rest, build.i64())], ir.F64Type.get())]
    )
    end = _next(build.to_integer(build.value("arith.fptoui", [root], build.i64()), rest.type))
    return build.select(divides(4), shaped.index(4), *kernels.fold(2, end, 1, [rest], least))


def _fft_pass(source: ir.Value, target: ir.Value, roots: ir.Value, done: ir.Value, radix: ir.Value) -> None:
    """Stockham's step from transforms of length `done` to `radix` times that, with a thread for each result."""
    *batch, length = shaped.extents(target)
    merged = build.integer_op("muli", done, radix)
    stride, turn = (build.integer_op("divui", shaped.index(length), each) for each in (radix, merged))
    with kernels.each_element([*batch, length], "fft") as (*item, place):
        group, frequency = kernels.unflatten(place, [1, merged])
        first = kernels.flatten([group, build.integer_op("remui", frequency, done)], [1, done])

        def add(part: ir.Value, total: ir.Value, angle: ir.Value) -> list[ir.Value]:
            term = memref.load(source, [*item, kernels.flatten([part, first], [1, stride])])
            term = shaped.multiply(term, memref.load(roots, [build.integer_op("muli", angle, turn)]))
            angle = build.integer_op("addi", angle, frequency)
            return [
                shaped.add(total, term),
                build.integer_op("minui", angle, build.value("arith.subi", [angle, merged])),
            ]

        start = [memref.load(source, [*item, first]), frequency]
        memref.store(kernels.fold(1, radix, 1, start, add)[0], target, [*item, place])


def _roots_of_unity(length: Extent, element: ir.ComplexType, is_inverse: bool) -> ir.Value:
    roots, double = scratch([length], element), ir.F64Type.get()
    with kernels.each_element([length], "roots") as (at,):
        part, whole = (build.value("arith.uitofp", [integer(each)], double) for each in (at, length))
        full_turn = build.constant(double, math.tau if is_inverse else -math.tau)
        angle = shaped.multiply(full_turn, _arithmetic("div", part, whole))
        parts = [build.value(name, [angle]) for name in ("math.cos", "math.sin")]
        if element.element_type != double:
            parts = [build.value("arith.truncf", [each], element.element_type) for each in parts]
        memref.store(build.value("complex.create", parts, element), roots, [at])
    return roots


def _fft(op: ir.Operation) -> list[ir.Value]:
    """A pass for each factor of the length, whose cost is in proportion to that factor."""
    element = op.result.type.element_type
    if not isinstance(element, ir.ComplexType) or op.result.type.rank == 0:
        raise unsupported(op, f"the Fourier transform of a {op.result.type}", "give it complex elements and an axis")
    rows = _written(op, op.operands[0])
    sizes, index = shaped.extents(rows), ir.IndexType.get()
    spare, roots = scratch(sizes, element), _roots_of_unity(sizes[-1], element, op.attributes["inverse"].value)

    def one_pass(done: ir.Value, source: ir.Value, target: ir.Value) -> ir.Value:
        """Once the transform is whole, it copies."""
        radix = _radix(build.integer_op("divui", shaped.index(sizes[-1]), done))
        _fft_pass(source, target, roots, done, radix)
        return build.integer_op("muli", done, radix)

    loop = build.op("scf.while", [shaped.index(1)], [index], regions=2)
    with ir.InsertionPoint(test := loop.regions[0].blocks.append(index)):
        build.op("scf.condition", [build.compare("ult", test.arguments[0], shaped.index(sizes[-1])), *test.arguments])
    with ir.InsertionPoint(body := loop.regions[1].blocks.append(index)):
        build.op("scf.yield", [one_pass(one_pass(body.arguments[0], rows, spare), spare, rows)])
    for buffer in (spare, roots):
        memref.dealloc(buffer)
    return [to_tensor(rows)]
