"""The strides that traced arrays would have in NumPy, and from those, which results are views and which are copies.

NumPy itself is asked, by making the same call on arrays of zeros that have the same shapes and strides. Few programs
can tell one layout from another, so the call is put off until a `reshape` or the like needs its answer.
"""

import math
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

import cotan.numpy as cnp
from cotan._frontends.python import number_types, sizes
from cotan._frontends.python.arrays import Eager, TracedView, Tracer, own
from cotan.numpy._elementwise import make_complex
from cotan.numpy._indexing import Reshaping, getitem, updated, view
from cotan.numpy._operands import same_shape

Function = Callable[..., Any]

# cotan's functions of these names give views, as NumPy's always do.
_ALWAYS_VIEWS = """
array_split atleast_1d atleast_2d atleast_3d dsplit expand_dims flip fliplr flipud getitem hsplit matrix_transpose
moveaxis permute_dims rollaxis rot90 split squeeze swapaxes transpose unstack vsplit
""".split()
# NumPy is asked about these. Every other function makes a new array.
_SOMETIMES_VIEWS = """
array asanyarray asarray ascontiguousarray asfortranarray astype broadcast_to conj conjugate diag diagonal diff einsum
imag matrix_power ravel real real_if_close reshape sliding_window_view view
""".split()
# Each result is a view of an argument in NumPy, and a copy here. After a store into one, the other cannot be read.
_MAY_SHARE = ("broadcast_arrays", "polyder", "trim_zeros")


class Strides:
    """Strides, in elements, or the call that will give them."""

    __slots__ = ("call", "is_ordered", "strides")

    def __init__(self, strides: tuple[int, ...] | None = None, call: Any = None, is_ordered: bool = False) -> None:
        self.strides, self.call = strides, call
        # Whether the strides are known to fall from the first axis to the last, as in any slice of a C array.
        self.is_ordered = is_ordered


class _Shaped(NamedTuple):
    """What NumPy's choice of layout can depend on."""

    shape: tuple[int, ...]
    dtype: Any
    layout: Strides | None
    is_scalar: bool = False


def of_array(array: Any) -> Strides | None:
    if array.flags.c_contiguous:
        return None
    return Strides(tuple(stride // array.itemsize for stride in array.strides))


def like(x: Tracer, original: Any) -> Tracer:
    """Has a traced array take after the array that it stands for."""
    if type(original) is Tracer:
        x.layout, x.is_array = original.layout, original.is_array
    elif isinstance(original, np.ndarray):
        x.layout, x.is_array = of_array(original), True
    elif isinstance(original, Eager) and type(original._array) is np.ndarray:
        x.layout, x.is_array = of_array(original._array), not original._is_scalar
    return x


def _described(value: Any, found: list[Strides]) -> Any:
    value = value._array if isinstance(value, Eager) and type(value._array) is np.ndarray else value
    kind = type(value)
    if kind is Tracer or (kind is np.ndarray and value.dtype.kind in "fc"):
        layout = value.layout if kind is Tracer else of_array(value)
        found += [layout] if layout else []
        shape = tuple(max(sizes.example_of(extent), 2 * sizes.is_local(extent)) for extent in value.shape)
        return _Shaped(shape, value.dtype, layout, kind is Tracer and not shape and not value.is_array)
    if kind is slice:
        return slice(*(_described(one, found) for one in (value.start, value.stop, value.step)))
    if kind in (list, tuple):
        return kind(_described(one, found) for one in value)
    return sizes.example_of(value)


def _made(value: Any) -> Any:
    kind = type(value)
    if kind is slice:
        return slice(*map(_made, (value.start, value.stop, value.step)))
    if kind is not _Shaped:
        return kind(map(_made, value)) if kind in (list, tuple) else value
    strides = _strides(value.layout)
    if strides is None or 0 in value.shape:
        return np.zeros(value.shape, value.dtype)[() if value.is_scalar else ...]
    reaches = [(extent - 1) * stride for extent, stride in zip(value.shape, strides, strict=True)]
    memory, size = np.zeros(1 + sum(map(abs, reaches)), value.dtype), value.dtype.itemsize
    start = -sum(reach for reach in reaches if reach < 0) * size
    return np.ndarray(value.shape, value.dtype, memory, start, [stride * size for stride in strides])


def stand_in(x: Tracer) -> Any:
    """A NumPy array of zeros with the shape and strides of `x`."""
    return _made(_described(x, []))


def _ask(function: Function, args: Any, kwargs: dict[str, Any]) -> Any:
    """None if NumPy rejects the zeros, as it does a singular matrix."""
    try:
        with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
            return function(*args, **kwargs)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return None


def narrowest_dtype(function: Function, args: Any, kwargs: dict[str, Any]) -> Any:
    """That of NumPy's result, where each argument that has several types has the narrowest."""

    def example(value: Any) -> Any:
        if type(value) in (list, tuple):
            return type(value)(map(example, value))
        made = _made(_described(value, []))
        if type(value) is not Tracer:
            return made
        kind = min(value.types or [number_types.held_type(value)], key=lambda one: "buifc".index(np.dtype(one).kind))
        return np.ones_like(made, kind) if type(made) is np.ndarray else kind(1)

    answer = _ask(function, example(args), {name: example(one) for name, one in kwargs.items()})
    return None if answer is None else np.asarray(answer).dtype


def _strides(layout: Strides | None) -> tuple[int, ...] | None:
    pending = [layout] if layout else []
    while pending:
        last = pending[-1]
        if last.call is None:
            pending.pop()
            continue
        function, args, kwargs, sources, index, shape, is_view = last.call
        if unknown := [one for one in sources if one.call is not None]:
            pending += unknown
            continue
        result = _ask(function, _made(args), {name: _made(one) for name, one in kwargs.items()})
        result = result if index is None or result is None else result[index]
        last.call, last.strides = None, _strides_like(result, shape, is_view)
    return layout and layout.strides  # type: ignore[return-value]


def strides_of(layout: Strides) -> Any:
    return layout.strides if layout.call is None else _strides(layout), layout.is_ordered


def _strides_like(result: Any, shape: tuple[int, ...], is_view: bool) -> tuple[int, ...] | None:
    if not isinstance(result, np.ndarray) or result.ndim != len(shape):
        return None
    if is_view:
        return tuple(stride // result.itemsize for stride in result.strides)
    order = sorted(range(len(shape)), key=lambda axis: -abs(result.strides[axis]))
    return tuple(math.prod(shape[one] for one in order[order.index(axis) + 1 :]) for axis in range(len(shape)))


def is_ordered(x: Any) -> bool:
    if type(x) is Tracer:
        return x.layout is None or len(x.shape) < 2 or x.layout.is_ordered
    x = x._array if isinstance(x, Eager) else x
    return not isinstance(x, np.ndarray) or x.ndim < 2 or x.flags.c_contiguous


def same_layout(first: Strides | None, second: Strides | None, like: Any) -> bool:
    shape = _described(Tracer(like), []).shape
    return bool(_made(_Shaped(shape, like.dtype, first)).strides == _made(_Shaped(shape, like.dtype, second)).strides)


def same_as(layout: Strides | None, like: Any) -> Strides:
    """A layout that copies another once it is asked for, after which its `call` is None."""
    found: list[Strides] = []
    x = Tracer(like)
    x.layout = layout
    described = _described(x, found)
    return Strides(call=(np.asarray, (described,), {}, found, None, described.shape, True))


def flat_view(x: Tracer) -> Any:
    """The elements in C order, as a view whatever the layout."""
    return view(x, [Reshaping((math.prod(x.shape),))], keeps_order=True)


def element_view(x: Tracer, key: Any) -> Any:
    """`x[key]` for a basic key, as a view even of one element."""
    result = getitem(x, key)
    if result.view is None:
        result.view = TracedView(x, lambda base: getitem(base, key), lambda base, new: updated(base, key, new), True)
        result.is_array = True
    return result


def complex_part(z: Tracer, is_imaginary: bool) -> Tracer:
    read = cnp.imag if is_imaginary else cnp.real

    def write(base: Any, new: Any) -> Any:
        return make_complex(cnp.real(base), new) if is_imaginary else make_complex(new, cnp.imag(base))

    part = Tracer(read(z).current)
    part.view = TracedView(z, read, write, False)
    return part


def _as_view(source: Tracer, result: Tracer, read: Function) -> Tracer:
    """`read` selects elements. On an array of positions, it tells where to write them back."""

    def write(base: Any, new: Any) -> Any:
        positions = read(cnp.arange(math.prod(base.shape)).reshape(base.shape))
        return updated(cnp.ravel(base), positions, new).reshape(base.shape)

    part = Tracer(result.current)
    part.view = TracedView(source, read, write, False)
    return part


def _as_numpy_says(name: str, theirs: Function, ours: Function, args: Any, kwargs: Any, result: Tracer) -> Tracer:
    at = int(name == "einsum")
    source, given = args[at], _made(_described(list(args), []))
    answer = _ask(theirs, given, {key: _made(_described(one, [])) for key, one in kwargs.items()})
    if answer is given[at] and type(answer) is np.ndarray:
        return source  # type: ignore[no-any-return]
    is_view = type(answer) is np.ndarray and np.may_share_memory(answer, given[at])
    if not is_view:
        result = own(result, result.weak and answer is given[at])
    elif name in ("real", "imag"):
        result = complex_part(source, name == "imag")
    elif result is source or result.root is not source.root or not answer.flags.writeable:
        if name in ("reshape", "ravel") and _order(args, kwargs) == "C":
            result = view(source, [Reshaping(result.shape)], keeps_order=True)
        elif result is source:
            result = view(source, [], keeps_order=False)
        else:
            result = _as_view(source, result, lambda base: ours(*args[:at], base, *args[at + 1 :], **kwargs))
    if result.view is not None and not answer.flags.writeable:
        result.view.write = None
    if not is_view and name in ("reshape", "ravel") and any(map(sizes.is_local, source.shape)):
        # In an iteration where the slice has no gaps, this is a view after all.
        entangle(result, source.root)
    result.is_array = type(answer) is np.ndarray
    strides = _strides_like(answer, _described(result, []).shape, is_view)
    result.layout = None if strides is None or answer.flags.c_contiguous else Strides(strides)
    return result


def _order(args: Any, kwargs: dict[str, Any]) -> Any:
    return next((one for one in args if type(one) is str), kwargs.get("order") or "C").upper()


def _in_memory_order(name: str, ours: Function, args: Any, kwargs: dict[str, Any]) -> Function:
    """Spells out the orders "A" and "K", which depend on the layout."""
    order = _order(args, kwargs)
    if order in ("C", "F"):
        return ours
    example, rest = stand_in(args[0]), [one for one in args[1:] if type(one) is not str]
    if order == "A" or name == "reshape":
        options = kwargs | {"order": "F" if example.flags.fnc else "C"}
        return lambda x, *_, **__: ours(x, *rest, **options)
    axes = sorted(range(example.ndim), key=lambda axis: -abs(example.strides[axis]))
    return lambda x, *_, **__: ours(cnp.transpose(x, axes))


def entangle(first: Tracer, second: Tracer) -> None:
    """Has a store into either array make the other unreadable."""
    if not any(twin is second for twin in first.twins):
        first.twins += (second,)
        second.twins += (first,) * (first is not second)


def like_numpy(theirs: Function, ours: Function, args: Any, kwargs: dict[str, Any], name: str = "") -> Any:
    """Calls `ours`, and has the results share memory with the arguments just where those of `theirs` would."""
    name, is_ufunc = name or theirs.__name__, type(theirs) is np.ufunc
    if is_ufunc and not kwargs and len(args) == theirs.nin and theirs.nout == 1 and all(map(is_ordered, args)):  # type: ignore[attr-defined]
        result = ours(*args)
        return own(result) if type(result) is Tracer else result
    if name in ("flatten", "ravel", "reshape") and type(args[0]) is Tracer:
        ours = _in_memory_order(name, ours, args, kwargs)
    result = ours(*args, **kwargs)
    arrays = [one for one in (*args, *kwargs.values()) if type(one) is Tracer and (one.shape or one.is_array)]
    if any(result is one for one in (*args[getattr(theirs, "nin", len(args)) :], kwargs.get("out"))):
        return result
    if name == "nan_to_num" and not kwargs.get("copy", True):
        return result
    is_one_operand = type(args[name == "einsum"] if args else None) is Tracer and (name != "einsum" or len(args) == 2)
    if name in _SOMETIMES_VIEWS and not is_ufunc and is_one_operand and type(result) is Tracer:
        return _as_numpy_says(name, theirs, ours, args, kwargs, result)

    def settled(one: Any, index: int | None) -> Any:
        if type(one) is not Tracer:
            return one
        is_shared = any(one.root is array.root for array in arrays)
        is_view = is_shared and name in _ALWAYS_VIEWS
        if not is_view and (is_shared or one.view is not None or any(one is arg for arg in args)):
            one = own(one)
        if name in _MAY_SHARE or (name == "meshgrid" and not kwargs.get("copy", True)):
            source: Any = args[index or 0] if args else None
            is_array = type(source) is Tracer and bool(source.shape)
            if is_array and name in ("broadcast_arrays", "polyder") and same_shape(source.shape, one.shape):
                return source
            if is_array and name != "polyder":
                entangle(one, source.root)
        if not one.shape:
            one.is_array = one.is_array or name in _MAKE_ARRAYS
        elif is_view or len(one.shape) > 1:
            found: list[Strides] = []
            given, options = _described(args, found), {key: _described(x, found) for key, x in kwargs.items()}
            call = theirs, given, options, found, index, _described(one, []).shape, is_view
            one.layout = Strides(call=call, is_ordered=is_view and name == "getitem" and is_ordered(args[0]))
        return one

    if not isinstance(result, (tuple, list)):
        return settled(result, None)
    parts = [settled(one, index) for index, one in enumerate(result)]
    return type(result)(*parts) if hasattr(result, "_fields") else type(result)(parts)


# These give an array even at rank 0, where other functions give a scalar.
_MAKE_ARRAYS = "empty empty_like full full_like ones ones_like squeeze where zeros zeros_like".split()
