"""Checks the derivatives of a function against differences of its values."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from cotan._api import derivatives as transforms
from cotan._differences import Array, Slope, default_tolerance, joined, random_like, slope
from cotan._frontends.loading.function import LoadedFunction
from cotan._frontends.python import tracer, tree

_MODES = ("forward", "reverse")


def gradcheck(
    f: Callable[..., Any],
    args: Sequence[Any],
    *,
    argnums: int | Sequence[int] | None = None,
    order: int = 1,
    modes: Sequence[str] = _MODES,
    rtol: float | None = None,
    atol: float = 0.0,
    seed: int = 0,
) -> bool:
    """Returns True if the derivatives of `f` at `args` agree with differences, and raises AssertionError if not.

    Each floating-point array or number in the arguments that `argnums` names (by default, all) is moved in a random
    direction. `rtol` defaults to the square root of the precision. With `order` 2, the derivatives are checked in turn.
    """
    if not isinstance(args, tuple | list):
        raise TypeError(f"args must be a tuple or a list of arguments, not {type(args).__name__}")
    if order < 1 or not modes or not set(modes) <= set(_MODES):
        raise ValueError(f"order must be at least 1, and modes one or both of {_MODES}")
    point = _Point(f, tuple(args), argnums)
    random = np.random.default_rng(seed)
    directions = [_direction(value, random) for value in point.values]
    seeds = [random_like(output, random) for output in point.outputs]
    epsilon = max(float(np.finfo(np.result_type(value)).eps) for value in (*point.values, *point.outputs))
    relative = default_tolerance(epsilon) if rtol is None else rtol

    adjoints = point.pull_back(point.values, seeds) if "reverse" in modes else None
    for index, direction in enumerate(directions):
        found = slope(partial(point.moved, index, direction), epsilon)
        size = np.max(np.abs(found.value), initial=0, where=np.isfinite(found.value))
        allowed = found.allowance(size, relative) + atol
        if "forward" in modes:
            only = [each if each is direction else np.zeros_like(each) for each in directions]
            tangent = joined(point.push_forward(point.values, only))
            _compare("forward", point.names[index], tangent, found.value, allowed, found)
        if adjoints is not None:
            weights = joined(seeds)
            product = np.vdot(joined([adjoints[index]]), joined([direction])).real
            expected = np.vdot(weights, found.value).real
            # The errors of the elements are independent, and the product has rounding errors of its own.
            rounding = epsilon * np.linalg.norm(joined([adjoints[index]]) * joined([direction]))
            _compare(
                "reverse", point.names[index], product, expected, np.linalg.norm(weights * allowed) + rounding, found
            )

    if order > 1:
        firsts = {
            "forward": lambda *values: point.push_forward(values, directions),
            "reverse": lambda *values: point.pull_back(values, seeds),
        }
        for mode in modes:
            gradcheck(firsts[mode], point.values, order=order - 1, modes=modes, rtol=rtol, atol=atol, seed=seed + 1)
    return True


class _Point:
    """`f` as a function from the floating-point leaves of its arguments to those of its result."""

    def __init__(self, f: Callable[..., Any], args: tuple[Any, ...], argnums: int | Sequence[int] | None) -> None:
        self._f = f
        self._leaves, self._structure = tree.flatten(args)
        positions = [position for position, arg in enumerate(args) for _ in tree.leaves(arg)]
        chosen = range(len(args)) if argnums is None else np.arange(len(args))[np.atleast_1d(argnums)]
        self._places = [i for i, leaf in enumerate(self._leaves) if positions[i] in chosen and _is_inexact(leaf)]
        self.values = [np.array(self._leaves[place])[()] for place in self._places]
        self.names = [_name(positions, place) for place in self._places]
        if not self.values:
            raise TypeError("there is no floating-point argument to check")
        self.outputs = [np.asarray(output) for output in self._evaluate(*self.values)]
        if not self.outputs:
            raise TypeError("the function has no floating-point result to check")

    def moved(self, index: int, direction: Array, step: float) -> Array:
        values = [np.array(value) for value in self.values]
        values[index] += step * direction
        return joined(self._evaluate(*(value[()] for value in values)))

    def push_forward(self, values: Sequence[Any], directions: Sequence[Any]) -> list[Any]:
        if not self._is_loaded(values):
            return list(transforms.jvp(self._evaluate, tuple(values), tuple(directions))[1])
        tangents = self._arguments(directions, [None] * len(self._leaves))
        return tree.leaves(transforms.jvp(self._f, self._arguments(values, self._leaves), tangents)[1])

    def pull_back(self, values: Sequence[Any], seeds: Sequence[Any]) -> list[Any]:
        if not self._is_loaded(values):
            return list(transforms.vjp(self._evaluate, *values)[1](tuple(seeds)))
        output, pullback = transforms.vjp(self._f, *self._arguments(values, self._leaves))
        remaining = iter(seeds)
        adjoints = pullback(tree.map_leaves(lambda leaf: next(remaining) if _is_inexact(leaf) else None, output))
        numbers = self._arguments([], list(range(len(self._leaves))))
        by_place = dict(_matched(numbers, adjoints))
        return [by_place[place] for place in self._places]

    def _is_loaded(self, values: Sequence[Any]) -> bool:
        return isinstance(self._f, LoadedFunction) and not any(isinstance(value, tracer.Array) for value in values)

    def _evaluate(self, *values: Any) -> tuple[Any, ...]:
        args = self._arguments(values, self._leaves)
        if isinstance(self._f, LoadedFunction) and self._is_loaded(values):
            result = self._f.evaluate(args)
        else:
            result = self._f(
                *tree.map_leaves(lambda leaf: leaf.copy("K") if isinstance(leaf, np.ndarray) else leaf, args)
            )
        return tuple(filter(_is_inexact, tree.leaves(result)))

    def _arguments(self, values: Sequence[Any], others: list[Any]) -> Any:
        replaced = dict(zip(self._places, values, strict=False))
        return tree.unflatten(self._structure, [replaced.get(place, other) for place, other in enumerate(others)])


def _matched(numbers: Any, adjoints: Any) -> list[tuple[int, Any]]:
    """Pairs the leaves of a loaded function's arguments with their adjoints, some of which are None."""
    if isinstance(numbers, tuple | list):
        parts = zip(numbers, adjoints, strict=True) if isinstance(adjoints, tuple) else ()
        return [pair for part in parts for pair in _matched(*part)]
    return [(numbers, adjoints)]


def _name(positions: list[int], place: int) -> str:
    position = positions[place]
    leaf = f"leaf {place - positions.index(position)} of " if positions.count(position) > 1 else ""
    return f"{leaf}argument {position}"


def _is_inexact(value: Any) -> bool:
    return isinstance(value, float | complex) or getattr(getattr(value, "dtype", None), "kind", "") in ("f", "c")


def _direction(value: Any, random: np.random.Generator) -> Any:
    sizes = np.abs(np.nan_to_num(value, posinf=0, neginf=0))
    typical = np.median(sizes[sizes > 0]) if np.any(sizes > 0) else 1
    return (random_like(value, random) * np.maximum(sizes, typical)).astype(value.dtype)


def _compare(mode: str, name: str, actual: Any, expected: Any, allowed: Any, found: Slope) -> None:
    wrong = np.flatnonzero(~(np.abs(actual - expected) <= allowed))
    if not wrong.size:
        return
    at = wrong[0]
    element = f" in element {at} of the result" if np.size(actual) > 1 else ""
    message = (
        f"{mode} mode disagrees with differences along {name}{element}: "
        f"it gives {np.ravel(actual)[at]:.10g}, and differences {np.ravel(expected)[at]:.10g}"
    )
    if not np.all(found.truncation <= np.max(allowed)):
        message += "; the differences do not converge, so the function may not be smooth there"
    raise AssertionError(message)
