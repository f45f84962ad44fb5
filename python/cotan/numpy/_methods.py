"""Gives traced arrays and eager tensors the operators and methods of NumPy's arrays."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._execution.masks import refuse_masked
from cotan._frontends.python.sizes import Size
from cotan._frontends.python.tracer import Array, Tracer
from cotan.errors import DTypeError
from cotan.numpy import _dispatch, _elementwise, _escapes, _extents, _products
from cotan.numpy._elementwise import as_operator
from cotan.numpy._indexing import At, assign, getitem
from cotan.numpy._operands import as_array

Function = Callable[..., Any]

ARITHMETIC = {
    "add": _elementwise.add,
    "sub": _elementwise.subtract,
    "mul": _elementwise.multiply,
    "truediv": _elementwise.divide,
    "floordiv": _elementwise.floor_divide,
    "mod": _elementwise.remainder,
    "pow": _elementwise.power,
    "matmul": _products.matmul,
    "and": _elementwise.bitwise_and,
    "or": _elementwise.bitwise_or,
    "xor": _elementwise.bitwise_xor,
    "lshift": _elementwise.left_shift,
    "rshift": _elementwise.right_shift,
}
_OTHER_OPERATORS = {
    "lt": _elementwise.less,
    "le": _elementwise.less_equal,
    "gt": _elementwise.greater,
    "ge": _elementwise.greater_equal,
    "neg": _elementwise.negative,
    "pos": _elementwise.positive,
    "abs": _elementwise.absolute,
    "invert": _elementwise.invert,
}
# NumPy computes `np.sin` of an array of objects by calling their `sin` methods, so these go beyond an ndarray's.
_METHODS = """
abs all any arccos arccosh arcsin arcsinh arctan arctan2 arctanh argmax argmin astype cbrt ceil clip conj conjugate copy
cos cosh cumprod cumsum deg2rad diagonal dot exp exp2 expm1 fabs floor hypot index_add index_select log log10 log1p log2
matmul max mean min narrow prod rad2deg ravel repeat rint round rsqrt sign sin sinh sqrt square squeeze std sum swapaxes
take tan tanh trace var argpartition argsort choose searchsorted
"""


def _in_place(function: Function) -> Function:
    def update(x: Tracer, other: Any) -> Any:
        # Scalars are immutable in NumPy too.
        return _dispatch.store(x, function(x, other)) if x.shape or x.is_array else as_operator(function)(x, other)

    return update


def _equality(function: Function) -> Function:
    return lambda x, other: NotImplemented if other is None or isinstance(other, str) else function(x, other)


def _length(x: Array) -> int:
    if not x.shape:
        raise sites.error(DTypeError, "an array of rank 0 has no length")
    return int(x.shape[0])


def _rows(x: Array) -> Iterator[Any]:
    return map(x.__getitem__, range(_length(x)))


def _unpacked(values: tuple[Any, ...]) -> Any:
    return values[0] if len(values) == 1 else values


def _size_as_value(size: Size) -> Tracer:
    return Tracer(as_array(size).current, weak=True)


def _install(target: type, members: dict[str, Any]) -> None:
    for name, member in members.items():
        setattr(target, name, member)


def install(cnp: Any) -> None:
    """`cnp` is the package, once it has all its functions."""
    _dispatch.add_counterparts(cnp)
    _install(Array, {name: getattr(cnp, name) for name in _METHODS.split()})
    _install(
        Array, {f"__{name}__": as_operator(function) for name, function in (ARITHMETIC | _OTHER_OPERATORS).items()}
    )
    _install(Array, {f"__r{name}__": as_operator(function, reflected=True) for name, function in ARITHMETIC.items()})
    _install(
        Array,
        {
            "__eq__": _equality(cnp.equal),
            "__ne__": _equality(cnp.not_equal),
            "__divmod__": lambda x, other: (x // other, x % other),
            "__round__": lambda x, ndigits=0: cnp.round(x, ndigits),
            "__len__": _length,
            "__iter__": _rows,
            "__getitem__": getitem,
            # What `numpy.ma` asks of an operand first. Its operators do not defer to ours.
            "_data": property(lambda x: refuse_masked(np.ma.masked)),
            "__array_ufunc__": _dispatch.array_ufunc,
            "__array_function__": _dispatch.array_function,
            "ndim": property(lambda x: len(x.shape)),
            "size": property(lambda x: math.prod(x.shape)),
            "device": "cpu",
            "T": property(cnp.transpose),
            "mT": property(cnp.matrix_transpose),
            "real": property(cnp.real),
            "imag": property(cnp.imag),
            "at": property(At),
            "flatten": lambda x, order="C": cnp.ravel(x, order).copy(),
            "reshape": lambda x, *shape, order="C": cnp.reshape(x, _unpacked(shape), order),
            "transpose": lambda x, *axes: cnp.transpose(x, _unpacked(axes) if axes else None),
            "fill": lambda x, value: x.__setitem__(..., value),
        },
    )
    _install(Tracer, {f"__i{name}__": _in_place(function) for name, function in ARITHMETIC.items()})
    _install(
        Tracer,
        {
            "__hash__": _escapes.to_hash,
            "__setitem__": assign,
            "__copy__": cnp.copy,
            "__deepcopy__": lambda x, memo: cnp.copy(x),
            "__bool__": _escapes.to_bool,
            "__int__": _escapes.to_int,
            "__index__": _escapes.to_index,
            "__float__": lambda x: float(_escapes.to_number(x)),
            "__complex__": lambda x: complex(_escapes.to_number(x)),
            "__floor__": lambda x: _escapes.to_int(cnp.floor(x)),
            "__ceil__": lambda x: _escapes.to_int(cnp.ceil(x)),
            "__array__": _escapes.to_array,
            "__repr__": _escapes.to_text,
            "__format__": _escapes.to_format,
            "item": _escapes.to_number,
            "tolist": lambda x: [row.tolist() for row in x] if x.shape else x,
        },
    )
    _install(Size, {"as_value": _size_as_value, "expect_zero": _extents.expect_zero})
