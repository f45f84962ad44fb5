"""`np.matrix` with traced elements, which SciPy's sparse matrices give for sums and dense copies.

Each call is made on the bare array. NumPy is asked, on stand-ins, which results are matrices and of what shape.
"""

import importlib
import operator
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from cotan._frontends.python import tree
from cotan._frontends.python.arrays import Tracer
from cotan._frontends.python.capture import array_calls, plain
from cotan._frontends.python.capture.session import current

Function = Callable[..., Any]
_BUILTINS = (abs, complex, float)


class TracedMatrix:
    __array_ufunc__ = None

    def __init__(self, array: Any) -> None:
        self.A = array

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name in ("A1", "getA1", "getA"):
            found = self.A if name == "getA" else _call(np.ravel, self.A)
            return found if name == "A1" else plain.own_results(_Constant(found))
        if name in ("H", "I"):
            inverse = np.linalg.inv if self.A.shape[0] == self.A.shape[1] else np.linalg.pinv
            return wrapped(_call(inverse, self.A) if name == "I" else _call(np.conjugate, self.T.A))
        found = array_calls.attribute(self.A, name)
        return _MatrixMethod(self, name) if callable(found) else wrapped(found)

    def _specimen(self) -> Any:
        return np.zeros((1, 1)).view(np.matrix)

    def __getitem__(self, key: Any) -> Any:
        return _like_numpy(operator.getitem, array_calls.get_item, (self, key), {})

    def __setitem__(self, key: Any, value: Any) -> None:
        if type(part := self[key]) is TracedMatrix and part.A.size == np.size(value := bare(value)):
            value = _call(np.reshape, value, array_calls.get_item(self.A, key).shape)
        array_calls.set_item(self.A, key, bare(value))

    def __len__(self) -> int:
        return len(self.A)

    def __iter__(self) -> Iterator["TracedMatrix"]:
        return (self[row] for row in range(len(self)))

    def __neg__(self) -> "TracedMatrix":
        return TracedMatrix(-self.A)


tree.register_pytree_node(TracedMatrix, lambda x: ([x.A], None), lambda _, children: wrapped(children[0]))


class _Constant:
    def __init__(self, value: Any) -> None:
        self._value = value

    def __call__(self) -> Any:
        return self._value


class _MatrixMethod:
    def __init__(self, matrix: TracedMatrix, name: str) -> None:
        self._matrix, self._name = matrix, name

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        def theirs(x: Any, *args: Any, **kwargs: Any) -> Any:
            return getattr(x, self._name)(*args, **kwargs)

        def ours(x: Any, *args: Any, **kwargs: Any) -> Any:
            return array_calls.ArrayMethod(x, self._name)(*args, **kwargs)

        return _like_numpy(theirs, ours, (self._matrix, *args), kwargs)


def _call(function: Function, *args: Any) -> Any:
    return current().call(function, args, {})


def wrapped(x: Any) -> Any:
    """An array of two axes as a matrix."""
    if getattr(x, "ndim", 0) != 2:
        return x
    return TracedMatrix(x) if type(x) is Tracer else np.asmatrix(x) if type(x) is np.ndarray else x


def bare(x: Any) -> Any:
    return x.A if type(x) in (TracedMatrix, np.matrix) else x


def _stand_in(x: Any) -> Any:
    """A matrix that any routine can factor."""
    if type(array := current().lift(bare(x))) is not Tracer:
        return x.copy() if isinstance(x, np.ndarray) else x
    shape, is_inexact = [int(size) for size in array.shape], array.dtype.kind in "fc"
    if not is_inexact:
        return plain.value_of(array) if x is array else np.asmatrix(plain.value_of(array))
    found = np.eye(*shape, dtype=array.dtype) if len(shape) == 2 else np.ones(shape, array.dtype)
    return np.asmatrix(found) if type(x) is TracedMatrix else found


def _like_numpy(theirs: Function, ours: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    with np.errstate(all="ignore"):
        given, options = plain.mapped(_stand_in, (args, kwargs))
        like = theirs(*given, **options)
    given, options = plain.mapped(bare, (args, kwargs))

    def dressed(result: Any, like: Any) -> Any:
        if isinstance(like, tuple):
            return getattr(type(result), "_make", tuple)(map(dressed, result, like))
        if isinstance(like, np.ndarray) and result.shape != like.shape:
            result = _call(np.reshape, result, like.shape)
        return wrapped(result) if type(like) is np.matrix else result

    return dressed(ours(*given, **options), like)


def is_sparse(x: Any) -> bool:
    return type(x).__module__.startswith("scipy.sparse._")


def give_data(matrix: Any, data: Any) -> None:
    # It is built on the transforms, which import this.
    importlib.import_module("cotan._scipy").give_data(matrix, data)


def takes(function: Any, args: tuple[Any, ...]) -> bool:
    """Whether a call to NumPy has a traced matrix, makes one, or has a plain one beside traced values."""
    kinds = {type(item) for one in args for item in (one if type(one) in (list, tuple) and len(one) < 9 else [one])}
    if TracedMatrix in kinds:
        return any(function is one for one in _BUILTINS) or plain.module_of(function).startswith("numpy")
    if function is np.matrix or function is np.asmatrix or np.matrix in kinds:
        return plain.module_of(function).startswith("numpy") and plain.has_traced(args)
    return False


def call(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    if function is np.matrix or function is np.asmatrix:
        convert = np.array if function is np.matrix and kwargs.get("copy", True) else np.asarray
        return wrapped(_call(np.atleast_2d, _call(convert, bare(args[0]), *args[1:2] or [kwargs.get("dtype")])))
    return _like_numpy(function, lambda *args, **kwargs: current().call(function, args, kwargs), args, kwargs)


def meet(left: Any, right: Any) -> bool:
    """Whether an operator has a matrix, and something traced."""
    if TracedMatrix in (kinds := (type(left), type(right))):
        return True
    return np.matrix in kinds and any(current().is_traced(x) or hasattr(type(x), "tocsr") for x in (left, right))


def binary(operate: Function, name: str, left: Any, right: Any) -> Any:
    """`operate(name, left, right)` is the operator on arrays. Sparse matrices know their own products."""
    first, second = bare(left), bare(right)
    is_dense = all(isinstance(x, np.ndarray | Tracer | list | tuple) and np.ndim(x) for x in (first, second))
    if name == "pow" and first is not left:
        return wrapped(_call(np.linalg.matrix_power, first, second))
    if name == "mul" and is_dense:
        name, second = "matmul", _call(np.atleast_2d, second)
    result = operate(name, first, second)
    return wrapped(_call(np.atleast_2d, result) if getattr(result, "ndim", 0) == 1 else result)
