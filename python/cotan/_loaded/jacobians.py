"""Whole Jacobians from products with basis vectors. As in JAX, the result nests inputs inside outputs."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from cotan._loaded.nesting import Nested, leaves, with_leaves
from cotan._trace.sites import error
from cotan.errors import DTypeError


def by_rows(value: Nested, pullback: Callable[[Nested], Nested]) -> Nested:
    outputs = leaves(value)

    def seeded(place: int, seed: Any) -> Nested:
        return with_leaves(value, [seed if other == place else None for other in range(len(outputs))])

    def block(place: int) -> Nested:
        output = _real(outputs[place], "output")
        rows = [pullback(seeded(place, seed)) for seed in _basis(output)]
        like = rows[0] if rows else pullback(seeded(place, output))
        stacks = [
            np.array([leaves(row)[index] for row in rows], leaf.dtype).reshape(output.shape + leaf.shape)[()]
            for index, leaf in enumerate(leaves(like))
        ]
        return with_leaves(like, stacks)

    return with_leaves(value, [block(place) for place in range(len(outputs))])


def by_columns(value: Nested, varied: Nested, inputs: Sequence[Any], push: Callable[[int, Any], Nested]) -> Nested:
    """`varied` holds numbers of `inputs`, and `push` gives the tangent of `value` for the tangent of one of them."""
    columns = {
        index: [leaves(push(index, tangent)) for tangent in _basis(_real(inputs[index], "argument"))]
        for index in leaves(varied)
    }

    def block(place: int, output: Any, index: int) -> Any:
        stacked = np.array([column[place] for column in columns[index]], output.dtype)
        by_column = stacked.reshape(len(stacked), *output.shape)
        return np.moveaxis(by_column, 0, -1).reshape(output.shape + np.shape(inputs[index]))[()]

    outputs = [_real(output, "output") for output in leaves(value)]
    blocks = [
        with_leaves(varied, [block(place, output, index) for index in leaves(varied)])
        for place, output in enumerate(outputs)
    ]
    return with_leaves(value, blocks)


def _real(value: Any, role: str) -> Any:
    array = np.asarray(value)
    if array.dtype.kind != "f":
        raise error(DTypeError, f"a Jacobian needs real floating-point values, but an {role} has dtype {array.dtype}")
    return array


def _basis(like: np.ndarray[Any, Any]) -> Iterator[Any]:
    for index in np.ndindex(like.shape):
        vector = np.zeros(like.shape, like.dtype)
        vector[index] = 1
        yield vector[()]
