"""Vectors and matrices as they lie in memory. Sizes count elements."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Self

from mlir import ir

from cotan._models.numbers import Like, Number, flag, fold, integer, span, total, where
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
        """An integer comes as an `i64`."""
        parts = [build.load(*part) for part in self._parts(offset)]
        if isinstance(self.element, ir.IntegerType):
            return Number(build.to_integer(parts[0], build.i64()))
        return Number(build.value("complex.create", parts, self.element) if len(parts) == 2 else parts[0])

    def store(self, number: Number, offset: Like = 0) -> None:
        for part, (_, address) in zip(number.widened(self.element).parts(), self._parts(offset), strict=True):
            build.store(part.value, address)


@dataclass(frozen=True)
class Matrix(Cells):
    """Cells that are `step` apart down a column, and `leading` apart along a row.

    A vector is one column, and starts at its far end if its step is negative.
    """

    rows: Number
    step: Number
    columns: Number
    leading: Number
    start: Like = 0
    # Whether it stands for the conjugates of what is stored.
    conjugates: Number | bool = False

    def offset(self, at: Like | tuple[Like, Like]) -> Number:
        row, column = at if isinstance(at, tuple) else (at, 0)
        first = self.start if (self.step.known or 0) > 0 else ((1 - self.rows) * self.step).at_least(0) + self.start
        return self.step * row + self.leading * column + first

    def __getitem__(self, at: Like | tuple[Like, Like]) -> Number:
        return self.load(self.offset(at)).conjugate(self.conjugates)

    def __setitem__(self, at: Like | tuple[Like, Like], number: Number) -> None:
        self.store(number.conjugate(self.conjugates), self.offset(at))

    def part(self, row: Like, column: Like, rows: Like, columns: Like) -> "Matrix":
        start = self.step * row + self.leading * column + self.start
        return replace(self, rows=integer(rows), columns=integer(columns), start=start)

    def unless(self, condition: Number | bool, other: "Matrix") -> "Matrix":
        """The other one where the condition holds."""
        names = ("rows", "step", "columns", "leading", "start")
        numbers: Any = {name: where(condition, getattr(other, name), getattr(self, name)) for name in names}
        return replace(self, address=where(condition, Number(other.address), Number(self.address)).value, **numbers)

    def transposed_if(self, condition: Number | bool) -> "Matrix":
        return self.unless(
            condition, replace(self, rows=self.columns, step=self.leading, columns=self.rows, leading=self.step)
        )

    def conjugated_if(self, condition: Number | bool) -> "Matrix":
        return replace(self, conjugates=flag(condition) ^ self.conjugates)

    @contextmanager
    def each_cell(self) -> Iterator[tuple[Number, Number]]:
        with span(0, self.columns) as column, span(0, self.rows) as row:
            yield row, column

    def bytes(self) -> ir.Value:
        """The size of a packed copy."""
        return (self.rows.at_least(0) * self.columns.at_least(0) * layout.size_of(self.element)).value

    def packed_at(self, address: ir.Value) -> "Matrix":
        return replace(self, address=address, step=integer(1), start=0, leading=self.rows.at_least(1))

    def scale(self, factor: Number) -> None:
        """As in BLAS, a factor of 0 clears the cells whatever they hold."""
        with self.each_cell() as at:
            self[at] = factor.scaling(self[at])

    def fold(self, first: Number, step: Callable[[Number, Number], Number]) -> Number:
        """What `first` becomes when `step(cell, so_far)` replaces it for each cell."""
        return fold(
            0, self.columns, first, lambda j, x: fold(0, self.rows, x, lambda i, so_far: step(self[i, j], so_far))
        )

    def dot(self, other: "Matrix") -> Number:
        def down(column: Number) -> Number:
            return total(0, self.rows, self.element, lambda row: self[row, column] * other[row, column])

        return total(0, self.columns, self.element, down)
