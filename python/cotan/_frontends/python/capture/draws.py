"""Random numbers that a captured loop draws in every iteration.

They do not depend on what the loop computes, so all are drawn before it runs, in the order in which it would draw them.
"""

import copy
import random
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from cotan._frontends.python.arrays import Tracer
from cotan._frontends.python.capture import plain, templates
from cotan._frontends.python.capture.session import current
from cotan._frontends.python.graph import constant
from cotan.numpy._indexing import getitem

_GENERATORS = (np.random.Generator, np.random.RandomState, random.Random)
# The methods whose result has one type and shape for given arguments, and that change no argument.
_DRAWING = """
beta betavariate binomial exponential expovariate gamma gammavariate gauss integers laplace lognormal lognormvariate
multivariate_normal normal normalvariate permutation poisson rand randint randn random random_sample randrange
standard_cauchy standard_exponential standard_normal standard_t triangular uniform
""".split()


class Draw(NamedTuple):
    call: Callable[[], Any]
    # Has an axis for each loop around the call.
    results: Any


class Repetition(NamedTuple):
    trips: int
    draws: Sequence[Any]


def is_draw(function: Any) -> bool:
    return getattr(function, "__name__", "") in _DRAWING and (
        isinstance(getattr(function, "__self__", None), _GENERATORS)
        and not isinstance(function.__self__, random.SystemRandom)
    )


def defer(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """The result of a draw in the present iteration, or `NotImplemented` if it cannot be drawn ahead."""
    session = current()
    if not session.regions or not all(type(one.trips) is int for one in session.regions):
        return NotImplemented
    if "out" in kwargs or plain.has_traced((args, kwargs)):
        return NotImplemented
    args, kwargs = copy.deepcopy((args, kwargs))
    leaf = templates.numeric(getattr(copy.deepcopy(function.__self__), function.__name__)(*args, **kwargs))
    if leaf is None:
        return NotImplemented
    var = constant(np.empty((*(one.trips for one in session.regions), *leaf.shape), leaf.dtype))
    var.varies = True
    session.regions[-1].draws.append(Draw(lambda: function(*args, **kwargs), var.value))
    return templates.tracer(leaf, getitem(Tracer(var), tuple(one.index for one in session.regions)).current)


def make(repetition: Repetition, outer: tuple[int, ...] = ()) -> None:
    for index in range(repetition.trips):
        for draw in repetition.draws:
            if type(draw) is Repetition:
                make(draw, (*outer, index))
            else:
                draw.results[(*outer, index)] = draw.call()
