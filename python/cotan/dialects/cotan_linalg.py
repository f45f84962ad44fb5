"""Builders for the `cotan_linalg` ops, which are defined and described in dialects/cotan_linalg.irdl.mlir.

They build at the current insertion point and location.
"""

from collections.abc import Sequence
from typing import Literal

from mlir import ir

__all__ = [
    "cholesky",
    "cumsum",
    "fft",
    "lu_factor",
    "lu_slogdet",
    "lu_solve",
    "scatter",
    "slogdet",
    "solve",
    "triangular_solve",
]


def _create(
    name: str, types: Sequence[ir.Type], operands: Sequence[ir.Value], **fields: ir.Attribute
) -> list[ir.Value]:
    return list(ir.Operation.create(f"cotan_linalg.{name}", list(types), list(operands), fields).results)


def scatter(
    destination: ir.Value, indices: Sequence[ir.Value], updates: ir.Value, combine: Literal["add", "set"] = "add"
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


def triangular_solve(matrix: ir.Value, right: ir.Value, adjoint: bool = False) -> ir.Value:
    return _create("triangular_solve", [right.type], [matrix, right], adjoint=ir.BoolAttr.get(adjoint))[0]


def fft(values: ir.Value, inverse: bool = False) -> ir.Value:
    return _create("fft", [values.type], [values], inverse=ir.BoolAttr.get(inverse))[0]
