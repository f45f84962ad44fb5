"""Turns whatever a user passes into operands: arrays of a supported dtype, promoted as NumPy would."""

import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np

from cotan import _sites as sites
from cotan._execution.masks import refuse_foreign
from cotan._frontends.python.graph import constant, state
from cotan._frontends.python.primitives.elementwise import ELEMENTWISE, broadcast_shapes, show
from cotan._frontends.python.primitives.layout import BROADCAST, CONCATENATE, LITERAL, RESHAPE, SIZE, SLICE, moved_axis
from cotan._frontends.python.sizes import Shape, Size, is_unit
from cotan._frontends.python.tracer import Array, Eager, Tracer, bind, concrete, own, var_of
from cotan.errors import AxisError, DeviceError, DTypeError, ShapeError
from cotan.numpy._extents import is_in_region, may_stay_open, size_of

DType = np.dtype[Any]
Axis = int | Sequence[int] | None
_Function = TypeVar("_Function", bound=Callable[..., Any])

PYTHON_SCALARS: dict[type, DType] = {kind: np.dtype(kind) for kind in (bool, int, float, complex)}
_WEAK_KINDS = {"i": int, "f": float, "c": complex}
SUPPORTED = frozenset(map(np.dtype, "?bhilBHILefdFD"))
_MOST_SCALAR_INPUTS = 64
_DLPACK_CPU = 1
_MANY_ROWS = 16


def operation(function: _Function) -> _Function:
    """Marks a public function on arrays. Given an eager tensor outside any trace, it runs as one eager op."""

    @functools.wraps(function)
    def dispatch(*args: Any, **kwargs: Any) -> Any:
        if state.graph is None:
            found = _find_eager(args) or _find_eager(kwargs.values())
            if found:
                return found._apply(function, args, kwargs)
        return function(*args, **kwargs)

    return dispatch  # type: ignore[return-value]


def _find_eager(values: Any) -> type[Eager] | None:
    for value in values:
        if isinstance(value, Eager):
            return type(value)
        if isinstance(value, (list, tuple)) and (found := _find_eager(value)):
            return found
    return None


def check_dtype(dtype: Any) -> DType:
    checked = np.dtype(dtype)
    if checked not in SUPPORTED:
        remedy = "use bool, an integer type, float16, float32, float64, complex64 or complex128"
        raise sites.error(DTypeError, f"dtype {checked} is not supported", remedy)
    return checked


def check_device(device: Any) -> None:
    if device is not None and str(device) != "cpu":
        raise sites.error(DeviceError, f"device '{device}' is not available: arrays are computed on 'cpu'")


def _holds_arrays(value: Any) -> bool:
    if isinstance(value, (list, tuple)):
        return any(map(_holds_arrays, value))
    return isinstance(value, (Array, Size)) or (type(value) is np.ndarray and _is_mirrored(value))


def _is_mirrored(array: Any) -> bool:
    return state.graph is not None and state.session is not None and state.session.is_traced(array)


def as_array(x: Any) -> Any:
    """A tracer or a NumPy array."""
    if type(x) is Tracer:
        return x if state.graph is not None else concrete(x)
    if isinstance(x, Eager):
        return x if state.graph is None else Tracer(var_of(x))
    if type(x) is Size or type(x) in PYTHON_SCALARS:
        return cast(x, dtype_of(x))
    if isinstance(x, (list, tuple)) and _holds_arrays(x):
        return _stacked(x)
    if isinstance(x, np.ndarray) and _is_mirrored(x):
        return state.session.lift(x)
    if type(x) is not np.ndarray:
        refuse_foreign(x)
        if hasattr(x, "__dlpack_device__") and x.__dlpack_device__()[0] != _DLPACK_CPU:
            cause = f"an array on device '{getattr(x, 'device', '?')}' is passed to code that runs on 'cpu'"
            raise sites.error(DeviceError, cause, "move it to the CPU first")
    array = np.asarray(x)
    if array.dtype in SUPPORTED:
        return array
    if array.dtype == object and _holds_arrays(array.tolist()):
        # This is what `np.array([a, b])` makes of traced values.
        return as_array(array.tolist())
    if array.dtype.kind not in "biufc":
        raise sites.error(DTypeError, f"expected an array or a number, not {type(x).__name__}")
    return array.astype(check_dtype(array.dtype.newbyteorder("=")))


def _stacked(items: Sequence[Any]) -> Any:
    is_table = len(items) > _MANY_ROWS and all(type(one) in (tuple, list) for one in items)
    if is_table and len({*map(len, items)}) == 1 and 0 < len(items[0]) < len(items) and state.graph is not None:
        return moved_axis(_stacked(list(zip(*items, strict=True))), 0, 1)
    parts = []
    for first, count in _runs(items):
        if count > 1:
            shape, start = (count, *first.shape), (first.view.row, *[0] * len(first.shape))
            parts.append(bind(SLICE, first.view.base, starts=start, shape=shape, steps=(1,) * len(shape)))
        else:
            parts.append(bind(RESHAPE, part := as_array(first), shape=(1, *part.shape)))
    if any(part.shape[1:] != parts[0].shape[1:] for part in parts):
        listed = ", ".join(dict.fromkeys(show(part.shape[1:]) for part in parts))
        raise sites.error(ShapeError, f"an array cannot be made of items with shapes {listed}")
    return bind(CONCATENATE, *promote(*parts), axis=0)


def _runs(items: Sequence[Any]) -> list[list[Any]]:
    """Each item with a count of 1; but for adjacent rows of an array that a loop filled, the first with their count."""
    runs: list[list[Any]] = []
    expected = None
    for item in items:
        view = item.view if type(item) is Tracer and item.view is not None and item.view.row is not None else None
        if view and (id(view.base), view.row) == expected:
            runs[-1][1] += 1
        else:
            runs.append([item, 1])
        expected = view and (id(view.base), (view.row or 0) + 1)
    return runs


def as_operand(x: Any) -> Any:
    """Like `as_array`, but Python's scalars stay as they are, since they have no precision of their own."""
    return x if type(x) in PYTHON_SCALARS or type(x) is Size else as_array(x)


def is_weak(x: Any) -> bool:
    return x.weak if type(x) is Tracer else type(x) in PYTHON_SCALARS or type(x) is Size


def dtype_of(operand: Any) -> DType:
    dtype = PYTHON_SCALARS.get(int if type(operand) is Size else type(operand))
    return operand.dtype if dtype is None else dtype


def promotion_key(operand: Any) -> Any:
    """The dtype of an operand, or its Python type if it is weak."""
    dtype = dtype_of(operand)
    return _WEAK_KINDS.get(dtype.kind, dtype) if is_weak(operand) else dtype


def result_dtype(*operands: Any) -> DType:
    keys = dict.fromkeys(map(promotion_key, operands))
    return np.result_type(*(key() if isinstance(key, type) else key for key in keys))


def literal(value: Any, dtype: DType) -> Any:
    return bind(LITERAL, value=np.array(value, dtype).item(), dtype=dtype.str)


def cast(operand: Any, dtype: DType) -> Any:
    kind = type(operand)
    if kind is Size:
        operand = bind(SIZE, size=operand)
    elif kind in PYTHON_SCALARS:
        return _scalar(operand, dtype)
    if operand.dtype == dtype:
        return operand
    return bind(ELEMENTWISE, operand, op="convert", dtype=dtype.str)


def _runs_each_time() -> bool:
    return state.session is not None and not state.session.guards.suffice


def _scalar(value: Any, dtype: DType) -> Any:
    graph = state.graph
    if graph is None or not isinstance(value, (float, complex)) or (graph.compiled_once and not _runs_each_time()):
        return literal(value, dtype)
    # By identity, since sharing by value would make the program depend on which values happen to be equal.
    key = id(value), dtype.str
    if key not in graph.scalars:
        if len(graph.scalars) >= _MOST_SCALAR_INPUTS and not graph.is_captured:
            return literal(value, dtype)
        graph.scalars[key] = value, constant(np.array(value, dtype))
    return Tracer(graph.scalars[key][1])


def promote(*values: Any) -> list[Any]:
    operands = [as_operand(value) for value in values]
    dtype = result_dtype(*operands)
    return [cast(operand, dtype) for operand in operands]


def inexact(x: Any, least: Any = np.float16) -> Any:
    """Integers and bools become float64, and narrow floats are widened to `least`."""
    x = as_array(x)
    return cast(x, np.promote_types(x.dtype, least) if x.dtype.kind in "fc" else np.dtype(float))


def fresh(x: Any) -> Any:
    """An array that shares nothing with `x`."""
    return own(x) if state.graph is not None else x.copy()


def elementwise(op: str, *operands: Any, dtype: DType | None = None) -> Any:
    """Applies a primitive op to promoted operands."""
    if any(type(extent) is Size for operand in operands for extent in operand.shape):
        shape = broadcast_shapes(*(operand.shape for operand in operands))
        operands = tuple(_with_literal_units(operand, shape) for operand in operands)
    return bind(ELEMENTWISE, *operands, op=op, dtype=(operands[-1].dtype if dtype is None else dtype).str)


def _with_literal_units(x: Any, shape: Shape) -> Any:
    """A symbolic extent that is broadcast must be seen to be 1."""
    pairs = zip(x.shape, shape[len(shape) - len(x.shape) :], strict=True)
    units = [type(extent) is Size and extent != wanted for extent, wanted in pairs]
    if not any(units):
        return x
    return bind(RESHAPE, x, shape=tuple(1 if unit else extent for unit, extent in zip(units, x.shape, strict=True)))


def broadcast(x: Any, shape: Shape) -> Any:
    pairs = zip(reversed(x.shape), reversed(shape), strict=False)
    if len(x.shape) > len(shape) or not all(
        is_unit(extent) or extent == wanted or extent == 1 for extent, wanted in pairs
    ):
        raise sites.error(ShapeError, f"shape {show(x.shape)} cannot be broadcast to {show(shape)}")
    return x if same_shape(x.shape, shape) else bind(BROADCAST, _with_literal_units(x, shape), shape=shape)


def same_shape(first: Shape, second: Shape) -> bool:
    """Whether two shapes are equal in every call. Unlike `==`, this makes no guard."""
    return repr(first) == repr(second)


def as_extent(value: Any) -> Any:
    is_integer = type(value) is Tracer and not value.shape and value.dtype.kind in "iu"
    if is_integer and is_in_region() and may_stay_open(value):
        return size_of(value.current)
    return value if type(value) is Size else operator.index(value)


def as_shape(shape: Any) -> Shape:
    is_sequence = isinstance(shape, (tuple, list)) or getattr(shape, "ndim", 0) > 0
    return tuple(map(as_extent, shape)) if is_sequence else (as_extent(shape),)


def one_axis(axis: Any, rank: int) -> int:
    axis = operator.index(axis)
    if not -rank <= axis < rank:
        raise sites.error(AxisError, f"axis {axis} is out of range for an array of rank {rank}")
    return axis % rank  # type: ignore[no-any-return]


def many_axes(axis: Any, rank: int) -> tuple[int, ...]:
    if axis is None:
        return tuple(range(rank))
    axes = tuple(one_axis(one, rank) for one in as_shape(axis))
    if len(set(axes)) < len(axes):
        raise sites.error(AxisError, f"an axis is repeated in {tuple(axis)}")
    return axes
