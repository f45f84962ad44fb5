"""Random numbers whose law has traced parameters, and those that a captured loop draws in every iteration.

The first are standard draws, shifted and scaled. The others do not depend on what the loop computes, so all are drawn
before it runs, in the order in which it would draw them.
"""

import copy
import random
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from cotan._frontends.python.arrays import Tracer
from cotan._frontends.python.capture import plain, prelude, templates
from cotan._frontends.python.capture.session import current
from cotan._frontends.python.graph import constant
from cotan.numpy._indexing import getitem

_GENERATORS = (np.random.Generator, np.random.RandomState, random.Random)
# The methods whose result has one type and shape for given arguments, and that change no argument.
_DRAWING = """
beta betavariate binomial chisquare choice dirichlet exponential expovariate gamma gammavariate gauss geometric gumbel
integers laplace logistic lognormal lognormvariate multinomial multivariate_normal normal normalvariate permutation
poisson rand randint randn random random_sample randrange rayleigh standard_cauchy standard_exponential standard_gamma
standard_normal standard_t triangular uniform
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


def call(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """The result of a draw, or `NotImplemented` if the generator is to be called as usual."""
    name, is_python = function.__name__, isinstance(function.__self__, random.Random)
    if not plain.has_traced((args, kwargs)):
        # Python's `choice` gives the item itself, which may be of any type.
        return NotImplemented if is_python and name == "choice" else _defer(function, args, kwargs)
    restated = (prelude.PYTHON_DRAWS if is_python else prelude.NUMPY_DRAWS).get(name)
    return NotImplemented if restated is None else current().call(restated, (function, *args), kwargs)


def _defer(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """The result of a draw in the present iteration, or `NotImplemented` if it cannot be drawn ahead."""
    session = current()
    if not session.regions or not all(type(one.trips) is int for one in session.regions):
        return NotImplemented
    if "out" in kwargs:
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
