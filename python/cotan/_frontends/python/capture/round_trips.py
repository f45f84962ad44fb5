"""Numbers that go into a string with all their digits, and come back from it without their derivatives."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.arrays import Tracer
from cotan._frontends.python.capture import plain
from cotan._frontends.python.capture.session import current
from cotan.errors import TracerError

# Only so many of a text's numbers are looked for.
_MOST_NUMBERS = 16


def note_text(text: Any, arguments: Any, is_rounded: bool) -> None:
    """`text` shows the arguments. If it `is_rounded`, a short number in it says nothing of its last digits."""
    active = [x for x in plain.leaves(arguments) if type(x) is Tracer and x.current.activity and x.dtype.kind == "f"]
    known = [x.current.value for x in active[:_MOST_NUMBERS] if isinstance(x.current.value, (np.ndarray, np.generic))]
    numbers = [float(one) for value in known for one in np.ravel(value)[:_MOST_NUMBERS]]
    shown = {
        x for x in numbers for digits in (repr(x), f"{x:.17g}") if digits in text and len(digits) > 15 * is_rounded
    }
    if shown:
        current().shown[id(text)] = text, shown
    follow(arguments, text)


def _items(value: Any, depth: int = 3) -> Iterator[Any]:
    if type(value) in (tuple, list, dict) and depth:
        for one in islice(value.values() if type(value) is dict else value, _MOST_NUMBERS):
            yield from _items(one, depth - 1)
    elif type(value) is np.ndarray and value.dtype.kind == "f":
        yield from value.flat[:_MOST_NUMBERS].tolist()
    else:
        yield value


def follow(arguments: Any, result: Any, is_formula: bool = False) -> Any:
    """After code that is not interpreted has made `result`. Strings that are made of such strings are like them."""
    if not (table := current().shown):
        return result
    shown = {x for one in _items(arguments) if type(one) is str and id(one) in table for x in table[id(one)][1]}
    if shown and is_formula:
        raise _refusal()
    for one in _items(result) if shown else ():
        if type(one) is str and len(one) > 1:
            table[id(one)] = one, shown | table.get(id(one), (one, shown))[1]
        elif isinstance(one, float) and one in shown:
            raise _refusal()
    return result


def _refusal() -> TracerError:
    cause = "a value is turned into text and back, which would drop its derivative"
    return sites.error(TracerError, cause, "use the value itself, `round` it, or apply `cotan.stop_gradient`")
