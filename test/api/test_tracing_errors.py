"""Each mistake has its own error, which names the user's line and what to do."""

import contextvars
import math

import numpy as np
import pytest
from numpy import array

import cotan
from cotan import errors

X = np.array([0.3, -1.2, 2.0])
grad, jit = cotan.grad, cotan.jit


class OnAnotherDevice:
    device = "cuda:0"

    def __dlpack_device__(self):
        return 2, 0


def store(array, key, value):
    array[key] = value


# fmt: off
MISTAKES = {
    "array result": (lambda: grad(np.sin)(X), errors.NonScalarOutputError, r"shape \(3,\)"),
    "complex result": (lambda: grad(lambda x: x * 1j)(1.0), errors.NonScalarOutputError, "complex128"),
    "pair result": (lambda: grad(lambda x: (x, x))(1.0), errors.NonScalarOutputError, "has_aux"),
    "integer argument": (lambda: grad(np.square)(2), errors.DTypeError, "convert it to float"),
    "string argument": (lambda: jit(len)("abc"), errors.DTypeError, "not str"),
    "seed shape": (lambda: cotan.vjp(np.sin, X)[1](np.ones(2)), errors.SeedError, r"shape \(2,\)"),
    "tangent dtype": (lambda: cotan.jvp(np.sin, (X,), (X.astype("f4"),)), errors.SeedError, "float32"),
    "tangent structure": (lambda: cotan.jvp(np.add, (X, X), (X,)), errors.SeedError, "structure"),
    "broadcast": (lambda: jit(lambda x: x + np.ones(2))(X), errors.ShapeError, r"\(3,\) and \(2,\)"),
    "matmul": (lambda: jit(lambda x: x @ np.ones((1, 2)))(X), errors.ShapeError, "cannot contract"),
    "einsum": (lambda: jit(lambda x: np.einsum("i,i", x, x[1:]))(X), errors.ShapeError, "do not fit"),
    "empty maximum": (lambda: jit(lambda x: x[:0].max())(X), errors.ShapeError, "empty"),
    "batch extents": (lambda: cotan.vmap(np.add)(X, X[1:]), errors.ShapeError, r"\[3, 2\]"),
    "carry": (lambda: cotan.scan(lambda c, x: (c[1:], x), X, X), errors.ShapeError, "carry"),
    "branches": (lambda: cotan.cond(True, lambda: X, lambda: X > 0), errors.DTypeError, "branches"),
    "device": (lambda: jit(np.sin)(OnAnotherDevice()), errors.DeviceError, "cuda:0"),
    "axis": (lambda: jit(lambda x: x.sum(axis=1))(X), errors.AxisError, "axis 1"),
    "known index": (lambda: jit(lambda x: x[-4])(X), errors.IndexingError, "index -4"),
    "known indices": (lambda: jit(lambda x: x[[0, 3]])(X), errors.IndexingError, "index 3"),
    "traced index": (lambda: jit(lambda x, i: x[i])(X, 3), errors.IndexingError, "out of range"),
    "traced indices": (lambda: jit(lambda x, i: x.at[i].add(1))(X, np.array([0, -4])), errors.IndexingError, "axis 0"),
    "singular": (lambda: grad(lambda a: np.linalg.solve(a, X)[0])(np.ones((3, 3))), errors.SingularMatrixError, "sing"),
    "indefinite": (lambda: jit(lambda a: np.linalg.cholesky(a))(-np.eye(2)), errors.SingularMatrixError, "definite"),
    "function": (lambda: grad(lambda x: np.spacing(x))(X), errors.UnsupportedFunctionError, "numpy.spacing"),
    "ufunc": (lambda: grad(lambda x: np.spacing(x))(1.0), errors.UnsupportedFunctionError, "numpy.spacing"),
    "option": (lambda: grad(lambda x: np.pad(x, 1, stat_length=2))(X), errors.UnsupportedFunctionError, "stat_length"),
    "branch": (lambda: cotan.vmap(lambda x: X if x > 0 else None)(X), errors.TracedBranchError, "cotan.cond"),
    "mask": (lambda: cotan.vmap(lambda x: x[x > 0])(np.eye(2)), errors.TracedBranchError, "np.where"),
    "math": (lambda: grad(lambda x: math.ulp(x))(1.0), errors.UnsupportedFunctionError, "math.ulp"),
    "matrix": (lambda: grad(lambda x: x.sum())(X.view(np.matrix)), errors.DTypeError, "numpy.matrix"),
    "method": (lambda: grad(lambda x: len(x.tobytes()))(X), errors.UnsupportedFunctionError, "tobytes"),
    "read-only": (lambda: grad(lambda x: np.diag(x).fill(0))(np.eye(2)), ValueError, "read-only"),
}
# fmt: on


@pytest.mark.parametrize("name", MISTAKES)
def test_error_points_at_the_line(name):
    mistake, kind, text = MISTAKES[name]
    with pytest.raises(kind, match=text) as raised:
        mistake()
    assert f"test_tracing_errors.py:{mistake.__code__.co_firstlineno}:" in str(raised.value)


def test_inactive_values_may_leave_the_trace():
    assert grad(lambda x: x.sum() * math.exp(np.median(cotan.stop_gradient(x))))(X)[0] == pytest.approx(math.exp(0.3))


def test_a_leaked_tracer_is_an_error():
    leaked = []
    jit(lambda x: leaked.append(2 * x)).lower(X)
    for use in (np.sin, np.asarray, jit(np.sin), lambda x: grad(lambda y: (x * y).sum())(1.0)):
        with pytest.raises(errors.TracerError, match="outside the transform"):
            use(leaked[0])


def test_a_loop_body_cannot_change_an_outer_array():
    with pytest.raises(errors.TracerError, match="changed in place"):
        jit(lambda x: cotan.scan(lambda i, _: (i, store(x, i, 0)), 0, length=3))(X)


def test_code_that_is_not_captured_keeps_complex_values_out_of_arrays_of_objects():
    def uncaptured(f):
        return lambda x: contextvars.Context().run(f, x)

    assert grad(uncaptured(lambda x: (array([x[0], x[1]]) ** 2).sum()))(X)[1] == 2 * X[1]
    with pytest.raises(errors.TracerError):
        grad(uncaptured(lambda x: (array([x[0], x[1]]) * 1j).imag.sum()))(X)
