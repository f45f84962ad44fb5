"""Vectors and matrices as they lie in memory. Sizes count elements."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Self

from mlir import ir

from cotan._models.numbers import Like, Number, integer, span, total
from cotan.rules import build, layout


@dataclass(frozen=True)
class Cells:
    address: ir.Value
    element: ir.Type

    def at(self, address: ir.Value) -> Self:
        return replace(self, address=address)

    def _parts(self, offset: Like) -> list[tuple[ir.Type, ir.Value]]:
        types = [self.element.element_type] * 2 if isinstance(self.element, ir.ComplexType) else [self.element]
        fields = {"elem_type": ir.TypeAttr.get(types[0]), "rawConstantIndices": ir.DenseI32ArrayAttr.get([-(2**31)])}
        places = [integer(offset)] if len(types) == 1 else [2 * integer(offset) + part for part in (0, 1)]
        return [(types[0], build.value("llvm.getelementptr", [self.address, at.value], **fields)) for at in places]

    def load(self, offset: Like = 0) -> Number:
        parts = [build.load(*part) for part in self._parts(offset)]
        return Number(build.value("complex.create", parts, self.element) if len(parts) == 2 else parts[0])

    def store(self, number: Number, offset: Like = 0) -> None:
        for part, (_, address) in zip(number.widened(self.element).parts(), self._parts(offset), strict=True):
            build.store(part.value, address)


@dataclass(frozen=True)
class Matrix(Cells):
    """`columns` runs of `rows` cells each. A vector is one run, and starts at its far end if its `step` is negative."""

    rows: Number
    step: Number
    columns: Number
    leading: Number

    def offset(self, at: Like | tuple[Like, Like]) -> Number:
        row, column = at if isinstance(at, tuple) else (at, 0)
        return ((1 - self.rows) * self.step).at_least(0) + self.step * row + self.leading * column

    def __getitem__(self, at: Like | tuple[Like, Like]) -> Number:
        return self.load(self.offset(at))

    def __setitem__(self, at: Like | tuple[Like, Like], number: Number) -> None:
        self.store(number, self.offset(at))

    @contextmanager
    def each_cell(self) -> Iterator[tuple[Number, Number]]:
        with span(0, self.columns) as column, span(0, self.rows) as row:
            yield row, column

    def bytes(self) -> ir.Value:
        """The size of a packed copy."""
        return (self.rows.at_least(0) * self.columns.at_least(0) * layout.size_of(self.element)).value

    def packed_at(self, address: ir.Value) -> "Matrix":
        return replace(self, address=address, step=integer(1), leading=self.rows.at_least(1))

    def scale(self, factor: Number) -> None:
        """As in BLAS, a factor of 0 clears the cells whatever they hold."""
        with self.each_cell() as at:
            self[at] = Number(build.value("cotan.strong_mul", factor.beside(self[at])))

    def dot(self, other: "Matrix") -> Number:
        def down(column: Number) -> Number:
            return total(0, self.rows, self.element, lambda row: self[row, column] * other[row, column])

        return total(0, self.columns, self.element, down)
