"""Batches of matrices, and linear maps of them that are stated once and then run forwards or transposed."""

import functools
import itertools
import operator
from collections.abc import Callable, Sequence
from typing import Any

from mlir import ir
from mlir.dialects import tensor

from cotan._models.numbers import Number, constant, rough, where
from cotan._models.tensors.values import total
from cotan.dialects import cotan, cotan_linalg, shaped
from cotan.dialects.structured import Operand, generic, loop_index, projection, transpose_matrices, zeros
from cotan.rules import build

Body = Callable[..., Number]
Map = Callable[[ir.Value], ir.Value]
INDEX = None
"""As an operand of `each`, the index along one axis."""


def each(
    axes: str, body: Body, *operands: ir.Value | None, element: ir.Type | None = None, combine: Body = Number.__add__
) -> ir.Value:
    """A loop nest whose operands and result have these last axes, as in `"ij,j->i"`. The others are the batch.

    Along an axis that the result lacks, what `body` gives is combined with 0. A result of `!` lacks the batch too.
    """
    given, _, wanted = axes.partition("->")
    pairs = list(zip(given.split(","), operands, strict=True))
    tensors = [(letters, value) for letters, value in pairs if value is not None]
    batch = shaped.extents(tensors[0][1])[: tensors[0][1].type.rank - len(tensors[0][0])]
    sizes = {
        letter: shaped.extent(value, axis)
        for letters, value in tensors
        for axis, letter in enumerate(letters, len(batch))
    }
    order = list(dict.fromkeys([*wanted.strip("!"), *sizes]))

    def access(letters: str) -> ir.AffineMap:
        loops = [] if letters == "!" else [*range(len(batch)), *(len(batch) + order.index(one) for one in letters)]
        return projection(len(batch) + len(order), loops)

    def step(*values: ir.Value) -> list[ir.Value]:
        cells = iter(values)
        arguments = [
            shaped.integer(loop_index(len(batch) + order.index(letters))) if value is None else next(cells)
            for letters, value in pairs
        ]
        result = body(*map(Number, arguments))
        return [(combine(Number(values[-1]), result) if reduces else result).widened(values[-1].type).value]

    reduces = wanted == "!" or len(order) > len(wanted)
    shape = [] if wanted == "!" else [*batch, *(sizes[letter] for letter in wanted)]
    start = (zeros if reduces else shaped.empty)(shape, element or tensors[0][1].type.element_type)
    return generic(
        [Operand(value, access(letters)) for letters, value in tensors], [Operand(start, access(wanted))], step
    ).result


def real_type(values: ir.Value) -> ir.Type:
    element = values.type.element_type
    return element.element_type if isinstance(element, ir.ComplexType) else element


def epsilon(values: ir.Value) -> float:
    return 2.0**-52 if real_type(values).width == 64 else 2.0**-23


def largest(axes: str, values: ir.Value) -> ir.Value:
    """The greatest rough size along the axes that the result lacks."""
    return each(axes, rough, values, element=real_type(values), combine=lambda a, b: a.apply("arith.maxnumf", b))


def anywhere(axes: str, test: Body, *operands: ir.Value | None) -> ir.Value:
    """Whether a test holds at any index, of any matrix in the batch."""
    return tensor.extract(each(f"{axes}->!", test, *operands, element=build.i1(), combine=operator.or_), [])


def refuse(message: str, axes: str, test: Body, *operands: ir.Value | None) -> None:
    cotan.fault(anywhere(axes, test, *operands), message)


def product(left: ir.Value, right: ir.Value) -> ir.Value:
    return each("ik,kj->ij", lambda x, y: Number(build.multiply(x.value, y.value)), left, right)


def adjoint(matrices: ir.Value) -> ir.Value:
    """The conjugate transpose."""
    return transpose_matrices(matrices, conjugate=True)


def identity_like(matrices: ir.Value) -> ir.Value:
    return each("ij,i,j->ij", lambda x, i, j: where(i.equals(j), constant(x.type, 1), 0), matrices, INDEX, INDEX)


class Change:
    """A linear function of the change of a matrix. Nothing is built until it is `pushed` or `pulled`."""

    _numbers = itertools.count()

    def __init__(self, *terms: tuple["Change", Map, Map]) -> None:
        """Each term is an earlier change, a linear map of it, and the adjoint of that map."""
        self._terms, self._number = terms, next(self._numbers)

    def mapped(self, push: Map, pull: Map | None = None) -> "Change":
        """By default, the map is its own adjoint."""
        return Change((self, push, pull or push))

    def __add__(self, other: "Change") -> "Change":
        return Change((self, _same, _same), (other, _same, _same))

    def __neg__(self) -> "Change":
        return self.mapped(lambda x: each("ij->ij", Number.__neg__, x))

    def __sub__(self, other: "Change") -> "Change":
        return self + -other

    def __matmul__(self, right: ir.Value) -> "Change":
        return self.mapped(lambda x: product(x, right), lambda x: product(x, adjoint(right)))

    def __rmatmul__(self, left: ir.Value) -> "Change":
        return self.mapped(lambda x: product(left, x), lambda x: product(adjoint(left), x))

    @property
    def H(self) -> "Change":
        return self.mapped(adjoint)

    def weighted(self, axes: str, weight: Body, *operands: ir.Value | None) -> "Change":
        """Each entry times what `weight` makes of the operands, which have these axes."""

        def scale(conjugates: bool, matrices: ir.Value) -> ir.Value:
            def body(x: Number, *others: Number) -> Number:
                return x * (weight(*others).conjugate() if conjugates else weight(*others))

            return each(f"ij,{axes}->ij", body, matrices, *operands)

        return self.mapped(functools.partial(scale, False), functools.partial(scale, True))

    def triangles(self, below: Body | None, diagonal: Body | None, above: Body | None = None) -> "Change":
        """Applies a map, which is its own adjoint, to the entries of each part. None clears the part."""

        def body(x: Number, i: Number, j: Number) -> Number:
            parts = [constant(x.type, 0) if part is None else part(x) for part in (below, diagonal, above)]
            return where(i > j, parts[0], where(i < j, parts[2], parts[1]))

        return self.mapped(lambda x: each("ij,i,j->ij", body, x, INDEX, INDEX))

    def diagonal(self, like: ir.Value, element: ir.Type) -> "Change":
        """The diagonal of matrices of this element type, or its real part if `like` is real."""
        wanted = like.type.element_type

        def push(x: ir.Value) -> ir.Value:
            return each("ii->i", lambda x: x if x.type == wanted else x.real, x, element=wanted)

        def pull(x: ir.Value) -> ir.Value:
            return each("i,j,i,j->ij", lambda x, _, i, j: where(i.equals(j), x, 0), x, x, INDEX, INDEX, element=element)

        return self.mapped(push, pull)

    def solved(self, lower: ir.Value, conjugate_transpose: bool = False) -> "Change":
        """Multiplied from the left by the inverse of a lower triangular matrix, or of its conjugate transpose."""
        return self.mapped(
            lambda x: cotan_linalg.triangular_solve(lower, x, conjugate_transpose),
            lambda x: cotan_linalg.triangular_solve(lower, x, not conjugate_transpose),
        )

    def watched(self, check: Callable[[ir.Value], Any]) -> "Change":
        """The same change, which forward mode shows to `check`."""
        return self.mapped(lambda x: (check(x), x)[1], _same)

    def pushed(self, known: dict["Change", ir.Value]) -> ir.Value:
        if self not in known:
            known[self] = total(*(push(source.pushed(known)) for source, push, _ in self._terms))
        return known[self]

    def pulled(self, seeds: Sequence[tuple["Change", ir.Value]]) -> ir.Value:
        """The adjoint of this change, from those of some later ones."""
        pending: dict[Change, ir.Value] = {}
        for change, seed in seeds:
            pending[change] = total(pending.get(change), seed)
        while (last := max(pending, key=lambda change: change._number)) is not self:
            seed = pending.pop(last)
            for source, _, pull in last._terms:
                pending[source] = total(pending.get(source), pull(seed))
        return pending[self]


def _same(matrices: ir.Value) -> ir.Value:
    return matrices
