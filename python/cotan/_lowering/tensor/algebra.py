"""Lowers factorizations and solves to calls on buffers.

LAPACK is column-major, so it is handed each row-major matrix as that matrix's transpose.
"""

import functools
from collections.abc import Callable, Sequence

from mlir import ir
from mlir.dialects import arith, func, memref
from mlir.dialects import complex as complex_dialect

from cotan._ir.locations import diagnostic
from cotan._lowering.tensor import blas
from cotan._lowering.tensor.blas import leading_dimension, type_letter
from cotan._lowering.tensor.bufferization import to_buffer, to_tensor
from cotan._lowering.tensor.cells import advance, base_pointer, load, loop, on_stack, store
from cotan._lowering.tensor.normalize import rewrite
from cotan._lowering.tensor.scalars import DISJOINT
from cotan._lowering.tensor.sharing import Split, run_in_shares
from cotan._lowering.tensor.symbols import LibrarySymbols
from cotan.dialects import cotan, cotan_linalg, shaped
from cotan.dialects.shaped import Extent, integer, times
from cotan.dialects.structured import elementwise, lower_triangle, transpose_matrices
from cotan.errors import CompileError
from cotan.rules import build

_LEFT, _LOWER, _NON_UNIT = 141, 122, 131
# The fewest right-hand sides that a thread solves for efficiently.
_LEAST_SIDES = 32
_DYNAMIC = ir.ShapedType.get_dynamic_size()


def lower_algebra(function: ir.Operation, symbols: LibrarySymbols) -> None:
    lowerings = {
        "lu_factor": _lu_factor,
        "lu_solve": _lu_solve,
        "cholesky": _cholesky,
        "triangular_solve": _triangular_solve,
        "call": _call,
    }
    rewrite(function, {f"cotan_linalg.{name}": functools.partial(lower, symbols) for name, lower in lowerings.items()})


def _disjoint(result: ir.Value) -> ir.Value:
    result.owner.attributes[DISJOINT] = ir.UnitAttr.get()
    return result


def _stacked(buffer: ir.Value, inner_rank: int) -> ir.Value:
    """A buffer with all its batch axes as one, and every extent dynamic, so that one routine serves all shapes."""
    sizes = shaped.extents(buffer)
    batch = functools.reduce(times, sizes[: len(sizes) - inner_rank], 1)
    sizes = [batch, *sizes[len(sizes) - inner_rank :]]
    strides = [shaped.index(functools.reduce(times, sizes[axis + 1 :], 1)) for axis in range(inner_rank)]
    type = ir.MemRefType.get([_DYNAMIC] * len(sizes), buffer.type.element_type)
    static = [[0], [_DYNAMIC] * len(sizes), [_DYNAMIC] * inner_rank + [1]]
    return memref.ReinterpretCastOp(type, buffer, [], list(map(shaped.index, sizes)), strides, *static).result


# Takes the element type's letter, and the extents and address of one item of each stack. May say whether it failed.
_Routine = Callable[[str, list[list[Extent]], list[ir.Value]], ir.Value | None]


def _for_each_matrix(
    symbols: LibrarySymbols, op: ir.Operation, routine: _Routine, stacks: Sequence[ir.Value]
) -> ir.Value:
    """Calls a function that applies a routine to each item of some stacks, and returns whether any failed."""
    if (letter := type_letter(stacks[0].type.element_type)) is None:
        cause = f"'{op.name}' has no routine for elements of type {stacks[0].type.element_type}"
        raise CompileError(diagnostic(op.location, cause, "convert the matrix to f32 or f64, real or complex"))
    flag = ir.IntegerType.get_signless(1)
    function = symbols.begin_function(op.name.partition(".")[2], [stack.type for stack in stacks], [flag])
    with ir.InsertionPoint(function.entry_block):
        failed = on_stack(shaped.constant(flag, 0))
        shapes = [shaped.extents(stack) for stack in function.arguments]
        with loop(0, shapes[0][0]) as item:
            pointers = [
                advance(base_pointer(stack), stack.type.element_type, functools.reduce(times, shape[1:], item))
                for stack, shape in zip(function.arguments, shapes, strict=True)
            ]
            if (failure := routine(letter, [shape[1:] for shape in shapes], pointers)) is not None:
                store(arith.ori(load(failed, flag), failure), failed)
        func.ReturnOp([load(failed, flag)])
    return func.CallOp([flag], symbols.end_function(function), list(stacks)).result


def _call_lapack(symbols: LibrarySymbols, name: str, *arguments: ir.Value | str) -> ir.Value:
    """Passes everything by address, as Fortran does, and returns whether `info` reports a failure."""
    byte, info = ir.IntegerType.get_signless(8), on_stack(integer(0, 32))
    values = [shaped.constant(byte, ord(each)) if isinstance(each, str) else each for each in arguments]
    pointers = [on_stack(value) if isinstance(value.type, ir.IntegerType) else value for value in values]
    lengths = [integer(1) for each in arguments if isinstance(each, str)]
    symbols.call_external(f"{symbols.blas_prefix}{name}_", [*pointers, info, *lengths])
    return arith.cmpi(arith.CmpIPredicate.ne, load(info, ir.IntegerType.get_signless(32)), integer(0, 32))


def _on_right_sides(
    symbols: LibrarySymbols,
    right: ir.Value,
    solve: Callable[..., None],
    order: Extent,
    count: Extent,
    *pointers: ir.Value,
) -> None:
    """Calls `solve(order, count, *pointers, start, stop)` for ranges of the right-hand sides, on threads if many."""
    arguments = [shaped.index(order), shaped.index(count), *pointers]
    is_wide = not 0 <= right.type.shape[-1] < 2 * _LEAST_SIDES
    split = Split.of([count, order, order], 0, blas.SHARE, _LEAST_SIDES) if is_wide else None
    run_in_shares(symbols, "solve", solve, arguments, split or count)


def _lu_factor(symbols: LibrarySymbols, op: ir.Operation) -> list[ir.Value]:
    def factor(letter: str, shapes: list[list[Extent]], pointers: list[ir.Value]) -> None:
        order, leading = integer(shapes[0][0], 32), leading_dimension(1, shapes[0][0])
        _call_lapack(symbols, f"{letter}getrf", order, order, pointers[0], leading, pointers[1])

    factors = to_buffer(op.operands[0], is_written=True)
    pivots = to_buffer(shaped.empty(shaped.extents(factors)[:-1], op.results[1].type.element_type), is_written=True)
    _for_each_matrix(symbols, op, factor, [_stacked(factors, 2), _stacked(pivots, 1)])
    return [to_tensor(factors), to_tensor(pivots)]


def _lu_solve(symbols: LibrarySymbols, op: ir.Operation) -> list[ir.Value]:
    _, factors, pivots, right = op.operands
    is_adjoint, element = op.attributes["adjoint"].value, right.type.element_type

    def solve(letter: str, shapes: list[list[Extent]], pointers: list[ir.Value]) -> ir.Value:
        (count, order), zero = shapes[2], shaped.constant(element, 0)

        def solve_some(order: ir.Value, _: ir.Value, *rest: ir.Value) -> None:
            lu, swaps, sides, start, stop = rest
            sizes, leading = (integer(order, 32), integer(arith.subi(stop, start), 32)), leading_dimension(1, order)
            matrices = (lu, leading, swaps, advance(sides, element, times(start, order)), leading)
            _call_lapack(symbols, f"{letter}getrs", "N" if is_adjoint else "T", *sizes, *matrices)

        _on_right_sides(symbols, right, solve_some, order, count, *pointers)
        flag = ir.IntegerType.get_signless(1)
        is_singular = on_stack(shaped.constant(flag, 0))
        with loop(0, order) as row:
            pivot = load(advance(pointers[0], element, times(row, shaped.plus(order, 1))), element)
            is_complex = isinstance(element, ir.ComplexType)
            is_zero = (
                complex_dialect.eq(pivot, zero) if is_complex else arith.cmpf(arith.CmpFPredicate.OEQ, pivot, zero)
            )
            store(arith.ori(load(is_singular, flag), is_zero), is_singular)
        return load(is_singular, flag)

    # The factors are those of the transpose, and to solve with the conjugate transpose is to solve that for conjugates.
    columns = to_buffer(_disjoint(transpose_matrices(right, conjugate=is_adjoint)), is_written=True)
    stacks = [_stacked(to_buffer(factors), 2), _stacked(to_buffer(pivots), 1), _stacked(columns, 2)]
    cotan.fault(_for_each_matrix(symbols, op, solve, stacks), "cannot solve: the matrix is singular")
    return [_disjoint(transpose_matrices(to_tensor(columns), conjugate=is_adjoint))]


def _cholesky(symbols: LibrarySymbols, op: ir.Operation) -> list[ir.Value]:
    def factor(letter: str, shapes: list[list[Extent]], pointers: list[ir.Value]) -> ir.Value:
        order = shapes[0][0]
        return _call_lapack(
            symbols, f"{letter}potrf", "U", integer(order, 32), pointers[0], leading_dimension(1, order)
        )

    lower = to_buffer(_disjoint(lower_triangle(op.operands[0])), is_written=True)
    failed = _for_each_matrix(symbols, op, factor, [_stacked(lower, 2)])
    cotan.fault(failed, "no Cholesky factor: the matrix is not positive definite")
    return [to_tensor(lower)]


def _triangular_solve(symbols: LibrarySymbols, op: ir.Operation) -> list[ir.Value]:
    matrix, right = op.operands
    transposition = blas.CONJUGATE_TRANSPOSE if op.attributes["adjoint"].value else blas.NO_TRANSPOSE

    def solve(letter: str, shapes: list[list[Extent]], pointers: list[ir.Value]) -> None:
        def solve_some(order: ir.Value, count: ir.Value, *rest: ir.Value) -> None:
            (lower, sides, start, stop), element = rest, right.type.element_type
            options = blas.ROW_MAJOR, _LEFT, _LOWER, transposition, _NON_UNIT, order, arith.subi(stop, start)
            arguments = [*(integer(each, 32) for each in options), blas.scalar_argument(element, 1)]
            arguments += [
                lower,
                leading_dimension(1, order),
                advance(sides, element, start),
                leading_dimension(1, count),
            ]
            symbols.call_external(f"{symbols.blas_prefix}cblas_{letter}trsm", arguments)

        _on_right_sides(symbols, right, solve_some, shapes[1][0], shapes[1][1], *pointers)

    solution = to_buffer(_disjoint(elementwise(lambda x: x, right)), is_written=True)
    _for_each_matrix(symbols, op, solve, [_stacked(to_buffer(matrix), 2), _stacked(solution, 2)])
    return [to_tensor(solution)]


def _call(symbols: LibrarySymbols, op: ir.Operation) -> list[ir.Value]:
    tensors, shapes = cotan_linalg.call_parts(op)
    blanks = [shaped.empty(sizes, result.type.element_type) for sizes, result in zip(shapes, op.results, strict=True)]
    results = [to_buffer(blank, is_written=True) for blank in blanks]
    buffers, word = [*map(to_buffer, tensors), *results], build.i64()
    # In a function of its own, so that the planner of memory sees the buffers in use until the call returns.
    function = symbols.begin_function("call", [buffer.type for buffer in buffers], [build.i1()])
    with ir.InsertionPoint(function.entry_block):
        words: list[Extent] = []
        for buffer in function.arguments:
            words += [memref.extract_aligned_pointer_as_index(buffer), buffer.type.rank, *shaped.extents(buffer)]
        arrays = build.stack_cell(word, len(words))
        for place, number in enumerate(words):
            store(integer(number), advance(arrays, word, place))
        (status,) = symbols.call_external(op.attributes["function"].value, [arrays], [word])
        func.ReturnOp([build.compare("ne", status, 0)])
    cotan.fault(func.CallOp([build.i1()], symbols.end_function(function), buffers).result, "a library function failed")
    return list(map(to_tensor, results))
