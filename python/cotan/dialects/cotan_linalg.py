"""Builders for the `cotan_linalg` ops, which are defined and described in dialects/cotan_linalg.irdl.mlir.

They build at the current insertion point and location.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from mlir import ir
from mlir.dialects import arith
from mlir.dialects import complex as complex_dialect
from mlir.dialects import math as math_dialect

from cotan.dialects import shaped
from cotan.dialects.structured import Operand, generic, loop_index, projection, zeros

__all__ = [
    "Fourier",
    "call",
    "call_parts",
    "cholesky",
    "cumsum",
    "factorization",
    "fft",
    "fft_along",
    "fft_by_steps",
    "lu_factor",
    "lu_slogdet",
    "lu_solve",
    "needed",
    "scatter",
    "slogdet",
    "solve",
    "triangular_solve",
]


def _create(
    name: str, types: Sequence[ir.Type], operands: Sequence[ir.Value], **fields: ir.Attribute
) -> list[ir.Value]:
    return list(ir.Operation.create(f"cotan_linalg.{name}", list(types), list(operands), fields).results)


def _places(taken: int, optional: int, *variadic: int) -> ir.Attribute:
    return ir.DenseI32ArrayAttr.get([*[1] * taken, *[0] * (optional - taken), *variadic])


def scatter(
    destination: ir.Value, indices: Sequence[ir.Value], updates: ir.Value, combine: Literal["add", "set", "or"] = "add"
) -> ir.Value:
    operands = [destination, updates, *indices]
    return _create("scatter", [destination.type], operands, combine=ir.StringAttr.get(combine))[0]


def cumsum(values: ir.Value, axis: int, exclusive: bool = False, reverse: bool = False) -> ir.Value:
    return _create(
        "cumsum",
        [values.type],
        [values],
        axis=ir.IntegerAttr.get(ir.IntegerType.get_signless(64), axis),
        exclusive=ir.BoolAttr.get(exclusive),
        reverse=ir.BoolAttr.get(reverse),
    )[0]


def lu_factor(matrix: ir.Value) -> tuple[ir.Value, ir.Value]:
    pivots_type = ir.RankedTensorType.get(matrix.type.shape[:-1], ir.IntegerType.get_signless(32))
    factors, pivots = _create("lu_factor", [matrix.type, pivots_type], [matrix])
    return factors, pivots


def lu_solve(matrix: ir.Value, factors: ir.Value, pivots: ir.Value, right: ir.Value, adjoint: bool = False) -> ir.Value:
    return _create("lu_solve", [right.type], [matrix, factors, pivots, right], adjoint=ir.BoolAttr.get(adjoint))[0]


def lu_slogdet(matrix: ir.Value, factors: ir.Value, pivots: ir.Value) -> tuple[ir.Value, ir.Value]:
    batch, element = matrix.type.shape[:-2], matrix.type.element_type
    real = element.element_type if isinstance(element, ir.ComplexType) else element
    types = [ir.RankedTensorType.get(batch, element), ir.RankedTensorType.get(batch, real)]
    sign, logarithm = _create("lu_slogdet", types, [matrix, factors, pivots])
    return sign, logarithm


def solve(matrix: ir.Value, right: ir.Value) -> ir.Value:
    return lu_solve(matrix, *lu_factor(matrix), right)


def slogdet(matrix: ir.Value) -> tuple[ir.Value, ir.Value]:
    return lu_slogdet(matrix, *lu_factor(matrix))


def cholesky(matrix: ir.Value) -> ir.Value:
    return _create("cholesky", [matrix.type], [matrix])[0]


def factorization(kind: str, matrix: ir.Value, factors: Sequence[ir.Value], **options: str | bool) -> list[ir.Value]:
    fields = {
        name: ir.UnitAttr.get() if value is True else ir.StringAttr.get(value)
        for name, value in {"kind": kind, **options}.items()
        if value
    }
    fields["operandSegmentSizes"], fields["resultSegmentSizes"] = _places(1 + len(factors), 4), _places(len(factors), 3)
    return _create("factorization", [factor.type for factor in factors], [matrix, *factors], **fields)


def needed(condition: ir.Value) -> ir.Value:
    return _create("needed", [condition.type], [condition])[0]


def call(
    function: str, types: Sequence[ir.Type], tensors: Sequence[ir.Value], extents: Sequence[ir.Value], batch: int = 0
) -> list[ir.Value]:
    fields = {"function": ir.StringAttr.get(function), "batch": ir.IntegerAttr.get(ir.IndexType.get(), batch)}
    fields["operandSegmentSizes"] = _places(len(tensors), 5, len(extents))
    fields["resultSegmentSizes"] = _places(len(types), 4)
    return _create("call", types, [*tensors, *extents], **fields)


def call_parts(op: ir.Operation) -> tuple[list[ir.Value], list[list[shaped.Extent]]]:
    """The tensors that a `call` takes, and the extents of each result."""
    tensors = [value for value in op.operands if isinstance(value.type, ir.RankedTensorType)]
    flat = iter(
        shaped.mixed([size for result in op.results for size in result.type.shape], op.operands[len(tensors) :])
    )
    return tensors, [[next(flat) for _ in result.type.shape] for result in op.results]


def triangular_solve(matrix: ir.Value, right: ir.Value, adjoint: bool = False) -> ir.Value:
    return _create("triangular_solve", [right.type], [matrix, right], adjoint=ir.BoolAttr.get(adjoint))[0]


def fft(values: ir.Value, inverse: bool = False) -> ir.Value:
    return _create("fft", [values.type], [values], inverse=ir.BoolAttr.get(inverse))[0]


class Fourier(NamedTuple):
    """The attributes of `fft_along`."""

    axis: int = -1
    inverse: bool = False
    power: float = 0.0
    doubled: bool = False

    @classmethod
    def of(cls, op: ir.Operation) -> "Fourier":
        return cls(*(op.attributes[name].value for name in cls._fields))


def fft_along(values: ir.Value, type: ir.Type, how: Fourier) -> ir.Value:
    axis, power = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), how.axis), ir.FloatAttr.get_f64(how.power)
    flags = {"inverse": ir.BoolAttr.get(bool(how.inverse)), "doubled": ir.BoolAttr.get(bool(how.doubled))}
    return _create("fft_along", [type], [values], axis=axis, power=power, **flags)[0]


def fft_by_steps(values: ir.Value, extent: shaped.Extent, element: ir.Type, how: Fourier) -> ir.Value:
    """What `fft_along` gives, through `fft` and for any extents. The result has `extent` elements along the axis."""
    rank, sizes = values.type.rank, shaped.extents(values)
    axis = how.axis % rank
    given, order = sizes.pop(axis), [*range(axis), rank - 1, *range(axis, rank - 1)]
    from_real, to_real = (not isinstance(one, ir.ComplexType) for one in (values.type.element_type, element))
    number, n = ir.ComplexType.get(element) if to_real else element, given if from_real else extent
    real = number.element_type

    def scaled(x: ir.Value, factor: ir.Value) -> ir.Value:
        if x.type == real:
            return arith.mulf(x, factor)
        parts = complex_dialect.re(x), complex_dialect.im(x)
        return complex_dialect.create_(number, *(arith.mulf(part, factor) for part in parts))

    def weighted(x: ir.Value) -> ir.Value:
        twice, equal = shaped.index(shaped.times(loop_index(rank - 1), 2)), arith.CmpIPredicate.eq
        is_single = arith.ori(*(arith.cmpi(equal, twice, shaped.index(edge)) for edge in (0, n)))
        return scaled(x, arith.select(is_single, shaped.constant(real, 1), shaped.constant(real, 2)))

    def before(x: ir.Value, _: ir.Value) -> list[ir.Value]:
        if from_real:
            return [complex_dialect.create_(number, x, shaped.constant(real, 0))]
        return [weighted(x) if how.doubled else x]

    def after(x: ir.Value, _: ir.Value) -> list[ir.Value]:
        x = complex_dialect.re(x) if to_real else weighted(x) if how.doubled else x
        return [scaled(x, scale) if how.power else x]

    straight, moved = projection(rank), projection(rank, order)
    rows = generic([Operand(values, moved)], [Operand(shaped.empty([*sizes, given], number), straight)], before).result
    if to_real:
        rows = shaped.Slice.box([0] * rank, [*sizes, given]).insert(rows, zeros([*sizes, n], number))
    rows = fft(rows, how.inverse)
    if from_real:
        rows = shaped.Slice.box([0] * rank, [*sizes, extent]).extract(rows)
    if how.power:
        scale = math_dialect.powf(arith.sitofp(real, shaped.integer(n)), shaped.constant(real, -how.power))
    blank = shaped.empty([*sizes[:axis], extent, *sizes[axis:]], element)
    return generic([Operand(rows, straight)], [Operand(blank, moved)], after).result
