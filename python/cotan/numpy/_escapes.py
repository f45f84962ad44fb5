"""The ways out of a trace: into Python's numbers and NumPy's arrays. None of them drops a derivative."""

from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.graph import box, check_reachable
from cotan._frontends.python.number_types import exact
from cotan._frontends.python.tracer import Tracer, peek
from cotan.errors import DTypeError, ShapeError, TracedBranchError, TracerError

# An array of objects is computed one element at a time, and each element becomes code of its own.
_MOST_OBJECTS = 4096

_CONTROL_FLOW = "use `cotan.cond`, `cotan.while_loop` or `np.where`"
TRACED_STORAGE = "make the array with `np.zeros_like(x)`, `cotan.numpy.zeros` or `cotan.numpy.array`"


def known_value(x: Tracer, use: str, remedy: str = _CONTROL_FLOW) -> Any:
    check_reachable(x.current)
    value = peek(x.current)
    if value is None:
        if (graph := x.current.graph) and graph.is_immediate and graph.world is not None:
            remedy = (
                "a loaded call before it cannot be undone, so cannot be run early; use `cotan.cond` or eager tensors"
            )
        raise sites.error(
            TracedBranchError, f"{use} needs a value that is not known until the compiled code runs", remedy
        )
    return value


def inactive_value(x: Tracer, use: str, remedy: str) -> Any:
    check_reachable(x.current)
    if x.current.activity:
        remedy += "; if no derivative should pass, apply `cotan.stop_gradient` first"
        raise sites.error(TracerError, f"{use} would drop the derivative of an active value", remedy)
    return known_value(x, use, remedy)


def single(x: Tracer) -> Tracer:
    if x.size != 1:
        raise sites.error(ShapeError, "an array of several elements, or none, is not one number", "use `any` or `all`")
    return x


def to_bool(x: Tracer) -> bool:
    return bool(known_value(single(x), "a Python branch"))


def to_hash(x: Tracer) -> int:
    if x.shape or x.is_array:
        raise TypeError("unhashable type: 'numpy.ndarray'")
    return hash(known_value(x, "a key of a dict or a set").item())


def to_int(x: Tracer) -> int:
    return int(known_value(single(x), "`int`").item())


def to_index(x: Tracer) -> int:
    # NumPy ignores an error from here and asks for an array instead, which must then fail in the same words.
    x.refused_index = True
    if (x := exact(given := x)).shape or x.dtype.kind not in "iu":
        raise sites.error(DTypeError, "only an integer scalar can be used as an index or a count")
    index = int(known_value(x, "an index or a count in Python"))
    given.refused_index = False
    return index


def to_number(x: Tracer) -> Any:
    remedy = "use a function of `cotan.numpy` in place of this one"
    return inactive_value(single(x), "converting to a Python number", remedy).item()


def to_array(x: Tracer, dtype: Any = None, copy: bool | None = None) -> Any:
    """The values if no derivative is lost, else an array of traced scalars, on which much of NumPy still works."""
    check_reachable(x.current)
    was_index, x.refused_index = x.refused_index, False
    # NumPy takes the imaginary part of any array of objects to be zero.
    wants_objects = (dtype is None or np.dtype(dtype).kind == "O") and x.dtype.kind != "c"
    if wants_objects and not was_index and (x.current.activity or peek(x.current) is None) and x.size <= _MOST_OBJECTS:
        objects = np.empty(x.shape, object)
        for index in np.ndindex(objects.shape):
            # NumPy stores a scalar itself, whatever this returns for it.
            objects[index] = element = x[index] if index else x
            box(element.current)
        return objects
    if was_index:
        value = inactive_value(x, "indexing a plain NumPy array", "wrap the array in `cotan.numpy.asarray` first")
    else:
        value = inactive_value(x, "converting to, or storing into, a plain NumPy array", TRACED_STORAGE)
    return np.array(value, dtype)


def to_text(x: Tracer) -> str:
    value = peek(x.current) if x.current.graph is None or x.current.graph.is_open else None
    return f"Traced<{x.dtype}{list(x.shape)}>" + ("" if value is None else f"({value})")


def to_format(x: Tracer, spec: str) -> str:
    value = peek(x.current) if spec else None
    return to_text(x) if value is None else format(value, spec)
