"""Finite differences that choose their own step, for checking derivatives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]

_FIRST_STEP = 2.0**-4
_EXTRAPOLATIONS = 3  # Each raises the order by two, so the last has order eight.


@dataclass(frozen=True)
class Slope:
    """An estimate for each element, and two bounds on its error."""

    value: Array
    truncation: Array  # How far it is from the estimates next to it.
    rounding: Array  # What the last bits of the function's values, and of the point, may add.

    def allowance(self, scale: Array | float, rtol: float) -> Array:
        """How far a right derivative of size `scale` may be from this. Failing to converge excuses only so much."""
        excused = np.minimum(4 * self.truncation, np.sqrt(rtol) * scale)
        return np.asarray(rtol * scale + excused + 4 * self.rounding)


def slope(along: Callable[[float], Array], epsilon: float) -> Slope:
    """The derivative at 0 of a function whose values have relative precision `epsilon`.

    Central differences are extrapolated by Richardson's rule as the step is halved, and each element takes the estimate
    with the least error. Steps that leave the domain, or cross a kink, lose out by themselves.
    """
    best = None
    previous: list[Array] = []
    step = _FIRST_STEP
    with np.errstate(all="ignore"):
        while step > epsilon**0.65:
            ahead, behind = along(step), along(-step)
            row = [(ahead - behind) / (2 * step)]
            rounding = epsilon * (np.abs(ahead) + np.abs(behind) + np.abs(row[0])) / step
            for order, coarser in enumerate(previous[:_EXTRAPOLATIONS], start=1):
                row.append(row[-1] + (row[-1] - coarser) / (4**order - 1))
                truncation = np.maximum(np.abs(row[-1] - row[-2]), np.abs(row[-1] - coarser))
                best = _better(best, Slope(row[-1], truncation, rounding), epsilon)
            if best is not None and np.all(_is_settled(best, epsilon)):
                break
            previous = row
            step /= 2
    assert best is not None
    return best


def _is_settled(found: Slope, epsilon: float) -> Array:
    """Going on would risk steps so small that rounded values agree by chance."""
    return found.truncation <= np.maximum(found.rounding, default_tolerance(epsilon) / 64 * np.abs(found.value))


def _better(old: Slope | None, new: Slope, epsilon: float) -> Slope:
    if old is None:
        return new
    old_error = old.truncation + old.rounding
    wins = ~np.isfinite(old_error) | (~_is_settled(old, epsilon) & (new.truncation + new.rounding < old_error))
    return Slope(
        np.where(wins, new.value, old.value),
        np.where(wins, new.truncation, old.truncation),
        np.where(wins, new.rounding, old.rounding),
    )


def default_tolerance(epsilon: float) -> float:
    """About 1e-8 in double precision, and 3e-4 in single."""
    return float(np.sqrt(epsilon))


def random_like(value: Any, random: np.random.Generator) -> Any:
    """Numbers of size about 1, none so near 0 that its element would go unchecked."""
    made = np.empty_like(value)
    sign = (
        np.exp(2j * np.pi * random.random(made.shape)) if made.dtype.kind == "c" else random.choice([-1, 1], made.shape)
    )
    made[...] = sign * random.uniform(0.5, 1, made.shape)
    return made[()]


def joined(arrays: Sequence[Any]) -> Array:
    """All elements in one vector, of at least double precision."""
    return np.concatenate([np.ravel(array) * np.ones(1) for array in arrays])
