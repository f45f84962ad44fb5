"""Vectors and matrices as BLAS describes them, and loops over their cells."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from mlir import ir

from cotan.rules import build, layout


def index(number: int) -> ir.Value:
    return build.constant(build.i64(), number)


@dataclass(frozen=True)
class Strided:
    """`columns` runs of `rows` cells each, as they lie in memory. All sizes are `i64`, and count elements.

    A vector is one run, whose `step` may be negative: it then starts at the far end. A matrix has a `step` of 1, and
    stands for the transpose of what is in memory where the `i1` `transposed` holds.
    """

    address: ir.Value
    element: ir.Type
    rows: ir.Value
    step: ir.Value
    columns: ir.Value | None = None
    leading: ir.Value | None = None
    transposed: ir.Value | None = None

    def at(self, address: ir.Value) -> "Strided":
        return replace(self, address=address)

    def transpose(self) -> "Strided":
        assert self.transposed is not None
        return replace(self, transposed=build.integer_op("xori", self.transposed, 1))

    def bytes(self) -> ir.Value:
        """The size of a packed copy."""
        count = build.integer_op("maxsi", self.rows, 0)
        if self.columns is not None:
            count = build.integer_op("muli", count, build.integer_op("maxsi", self.columns, 0))
        return build.integer_op("muli", count, layout.size_of(self.element))

    def packed_at(self, address: ir.Value) -> "Strided":
        leading = None if self.columns is None else build.integer_op("maxsi", self.rows, 1)
        return replace(self, address=address, step=index(1), leading=leading)

    def cell(self, row: ir.Value, column: ir.Value | None = None) -> ir.Value:
        span = build.integer_op("muli", build.integer_op("subi", index(1), self.rows), self.step)
        offset = build.integer_op("addi", build.integer_op("maxsi", span, 0), build.integer_op("muli", row, self.step))
        if column is not None and self.leading is not None:
            offset = build.integer_op("addi", row, build.integer_op("muli", column, self.leading))
        return build.value(
            "llvm.getelementptr",
            [self.address, offset],
            elem_type=ir.TypeAttr.get(self.element),
            rawConstantIndices=ir.DenseI32ArrayAttr.get([-(2**31)]),  # Marks an index that is an operand.
        )

    def load(self, row: ir.Value, column: ir.Value | None = None) -> ir.Value:
        return build.load(self.element, self.cell(row, column))

    @contextmanager
    def each_cell(self) -> Iterator[tuple[ir.Value, ir.Value | None]]:
        if self.columns is None:
            with build.counted_loop(self.rows) as row:
                yield row, None
        else:
            with build.counted_loop(self.columns) as column, build.counted_loop(self.rows) as row:
                yield row, column


def copy(target: Strided, source: Strided) -> None:
    with target.each_cell() as at:
        build.store(source.load(*at), target.cell(*at))


def clear(target: Strided) -> None:
    with target.each_cell() as at:
        build.store(build.constant(target.element, 0), target.cell(*at))


def scale(target: Strided, factor: ir.Value) -> None:
    """As in BLAS, a factor of 0 clears the cells whatever they hold."""
    with target.each_cell() as at:
        build.store(build.value("cotan.strong_mul", [factor, target.load(*at)]), target.cell(*at))


def add_scaled(target: Strided, factor: ir.Value, source: Strided) -> None:
    with target.each_cell() as at:
        term = build.value("cotan.strong_mul", [factor, source.load(*at)])
        build.store(build.add(target.load(*at), term), target.cell(*at))


def add_outer(target: Strided, factor: ir.Value, left: Strided, right: Strided) -> None:
    """Adds `factor * left * right^T` to a matrix."""

    def update(down: Strided, across: Strided) -> list[ir.Value]:
        with target.each_cell() as (row, column):
            term = build.multiply(build.multiply(factor, across.load(column)), down.load(row))
            build.store(build.add(target.load(row, column), term), target.cell(row, column))
        return []

    build.choose(target.transposed, [], lambda: update(right, left), lambda: update(left, right))


def dot(left: Strided, right: Strided) -> ir.Value:
    def down(column: ir.Value | None) -> ir.Value:
        return _sum(
            left.rows, left.element, lambda row: build.multiply(left.load(row, column), right.load(row, column))
        )

    return down(None) if left.columns is None else _sum(left.columns, left.element, down)


def _sum(count: ir.Value, type: ir.Type, term: Callable[[ir.Value], ir.Value]) -> ir.Value:
    loop = build.op("scf.for", [index(0), count, index(1), build.constant(type, 0)], [type], regions=1)
    body = loop.regions[0].blocks.append(count.type, type)
    with ir.InsertionPoint(body):
        build.op("scf.yield", [build.add(body.arguments[1], term(body.arguments[0]))])
    return loop.results[0]
