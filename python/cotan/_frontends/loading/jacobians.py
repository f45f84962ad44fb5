"""Whole Jacobians from products with basis vectors. As in JAX, the result nests inputs inside outputs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from cotan._frontends.loading.nesting import Nested, leaves, with_leaves
from cotan._sites import error
from cotan.errors import DTypeError

# Takes several tangents or seeds, and gives the product with each.
Batched = Callable[[Sequence[Any]], Sequence[Nested]]

# Directions that share one run of the function. They fill one vector register as floats, and two as doubles.
_WIDTH = 8


def by_rows(value: Nested, pull_back: Batched) -> Nested:
    outputs = leaves(value)

    def pull(place: int, seeds: Sequence[Any]) -> Sequence[Nested]:
        return pull_back([with_leaves(value, map({place: seed}.get, range(len(outputs)))) for seed in seeds])

    def block(place: int) -> Nested:
        output = _real(outputs[place], "output")
        rows = _over_basis(partial(pull, place), output)
        like = (rows or pull(place, [output]))[0]
        stacks = [
            np.array([leaves(row)[index] for row in rows], leaf.dtype).reshape(output.shape + leaf.shape)[()]
            for index, leaf in enumerate(leaves(like))
        ]
        return with_leaves(like, stacks)

    return with_leaves(value, [block(place) for place in range(len(outputs))])


def by_columns(
    value: Nested, varied: Nested, inputs: Sequence[Any], push: Callable[[int, Sequence[Any]], Sequence[Nested]]
) -> Nested:
    """`varied` holds numbers of `inputs`, and `push` gives the tangents of `value` for tangents of one of them."""
    columns = {
        index: list(map(leaves, _over_basis(partial(push, index), _real(inputs[index], "argument"))))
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


def _over_basis(function: Batched, like: np.ndarray[Any, Any]) -> list[Nested]:
    """The function's value at each unit vector. The last batch is filled up with zeros, to need no code of its own."""
    width = min(like.size, _WIDTH)
    found: list[Nested] = []
    while (start := len(found)) < like.size:
        found += function(list(np.eye(width, like.size, start, like.dtype).reshape(width, *like.shape)))
    return found[: like.size]
