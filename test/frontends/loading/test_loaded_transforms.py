"""Transforms of loaded functions."""

import gc
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import cotan
from cotan._frontends.loading import source
from cotan.errors import ArgumentError, CompileError, DTypeError, MissingRuleError, NonScalarOutputError, SeedError
from support.loading import load_text, watch_frees

C = """
#include <math.h>
#include <string.h>
double power(double x, double y) { return x * x * x * x * y; }
double cubes(const double *x, int n, double k) {
  double s = 0;
  for (int i = 0; i < n; i++) s += k * x[i] * x[i] * x[i];
  return s;
}
double through_scratch(const double *x, double *work, int *calls) {
  ++*calls;
  work[0] *= x[0] * x[1];
  return work[0] * work[0];
}
double write_then_read(double *a, const double *b) {
  a[1] = a[0] * a[0];
  return b[0] * a[0];
}
double either(const double *a, const double *b, int first) { return (first ? a : b)[0] * (first ? a : b)[1]; }
double dot(const double *a, const double *b) { return a[0] * b[0] + a[1] * b[1]; }
void squares(const double *x, int n, double *y) { for (int i = 0; i < n; i++) y[i] = x[i] * x[i] * x[0]; }
double step(float *state) { state[0] *= state[1]; return state[1]; }
void loss(const double *x, double *out) { *out = sin(x[0]) * x[1]; }
void move(void *to, const void *from, long bytes) { memcpy(to, from, bytes); }
typedef struct { double a, b; int n; } Large;
Large mix(Large p) { return (Large){p.a * p.b * p.n, p.a, p.n}; }
double weigh(const Large *p) { return p[0].a * p[1].b * p[1].n; }
static double gain = 1;
void configure(double g) { gain = g; }
double amplify(double x) { return gain * x * x; }
"""

MLIR = """
func.func @pair(%x: f64) -> (f64, f64, i32) {
  %y = arith.mulf %x, %x : f64
  %z = math.exp %x : f64
  %n = arith.fptosi %z : f64 to i32
  return %y, %z, %n : f64, f64, i32
}
!any = memref<?xf64, strided<[?], offset: ?>>
func.func @ends(%x: !any) -> f64 {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %a = memref.load %x[%c0] : !any
  %b = memref.load %x[%c2] : !any
  %p = arith.mulf %a, %b : f64
  return %p : f64
}
!even = memref<3xf64, strided<[2]>>
func.func @even_ends(%x: !even) -> f64 {
  %any = memref.cast %x : !even to !any
  %p = func.call @ends(%any) : (!any) -> f64
  return %p : f64
}
func.func @allocates(%x: f64) -> memref<2xf64> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = memref.alloc() : memref<2xf64>
  %y = arith.mulf %x, %x : f64
  memref.store %x, %m[%c0] : memref<2xf64>
  memref.store %y, %m[%c1] : memref<2xf64>
  return %m : memref<2xf64>
}
func.func @passes_on(%x: f64, %m: memref<4xf64>) -> (f64, memref<4xf64>) {
  return %x, %m : f64, memref<4xf64>
}
func.func @with_table(%x: f64) -> (f64, memref<2xf64>) {
  %m = func.call @allocates(%x) : (f64) -> memref<2xf64>
  %c1 = arith.constant 1 : index
  %y = memref.load %m[%c1] : memref<2xf64>
  return %y, %m : f64, memref<2xf64>
}
func.func @tensors(%x: tensor<3xf32>) -> tensor<3xf32> {
  %y = arith.mulf %x, %x : tensor<3xf32>
  return %y : tensor<3xf32>
}
func.func private @declared(f64) -> (f64, f64) attributes {cotan.derivative = {
  of = @pair, mode = "reverse", args = ["active"], results = ["const", "constnoneed", "constnoneed"]}}
"""

X = np.array([0.7, -1.3, 2.1, 0.4])
X.flags.writeable = False
V = np.array([0.3, 0.9, -0.5, 1.1])


@pytest.fixture(scope="module")
def c():
    return load_text(C, ".c")


@pytest.fixture(scope="module")
def mlir():
    return load_text(MLIR)


def slope(f, along, step=1e-4):
    def at(steps):
        return np.asarray(f(X + steps * step * along))

    return (8 * (at(1) - at(-1)) - (at(2) - at(-2))) / (12 * step)


@pytest.mark.parametrize("path", sorted((Path(__file__).parent / "Inputs").iterdir()), ids=lambda path: path.name)
def test_grad_jvp_and_hvp_match_differences(path):
    f, x, close = cotan.load(path)["f"], X.copy(), {"rtol": 1e-6, "atol": 1e-7}
    expected = np.array([slope(f, axis) for axis in np.eye(4)])
    assert np.abs(expected).max() > 1e-3
    assert_allclose(cotan.grad(f)(x), expected, **close)
    assert_allclose(cotan.jvp(f, (x,), (V,))[1], expected @ V, **close)
    assert_allclose(cotan.hvp(f, (x,), (V,)), slope(cotan.grad(f), V), **close)
    assert_array_equal(x, X)


def test_gradients_compose(c):
    f = c["power"]
    assert cotan.grad(cotan.grad(cotan.grad(f)))(2.0, 3.0) == 24 * 2 * 3
    assert cotan.grad(cotan.grad(f), 1)(2.0, 3.0) == 32
    assert cotan.jvp(cotan.grad(f), (2.0, 3.0), (1.0, 10.0)) == (96, 144 + 320)


def test_argnums_mix_arrays_and_numbers(c):
    value, (by_k, by_x) = cotan.value_and_grad(c["cubes"], (-1, 0))(X, 4, 2.0)
    assert_allclose([value, by_k, *by_x], [2 * np.sum(X**3), np.sum(X**3), *(6 * X**2)])


def test_a_gradient_that_is_an_array_has_derivatives_of_both_modes(c):
    gradient = cotan.grad(c["cubes"])
    assert_allclose(cotan.hvp(c["cubes"], (X, 4, 2.0), (V,)), 12 * X * V)
    by_x, by_n, by_k = cotan.vjp(gradient, X, 4, 2.0)[1](V)
    assert by_n is None
    assert_allclose([*by_x, by_k], [*(12 * X * V), 3 * X**2 @ V])
    assert_allclose(cotan.hessian(c["cubes"])(X, 4, 2.0), np.diag(12 * X))


def test_has_aux_passes_the_other_results_on(mlir):
    f = mlir["pair"]
    assert cotan.grad(f, has_aux=True)(0.0) == (0, (1, 1))
    assert cotan.value_and_grad(f, has_aux=True)(3.0) == ((9, (pytest.approx(np.exp(3)), 20)), 6)
    assert cotan.jvp(f, (0.0,), (2.0,)) == ((0, 1, 1), (0, 2, None))
    value, pullback, aux = cotan.vjp(f, 1.0, has_aux=True)
    assert (value, pullback(2.0), aux[1]) == (1, (4,), 2)


def test_scratch_carries_derivatives_and_is_left_unchanged(c):
    work, calls = np.array([2.0]), np.zeros(1, np.int32)
    assert_allclose(cotan.grad(c["through_scratch"])(np.array([3.0, 5.0]), work, calls), [600, 360])
    assert (work[0], calls[0]) == (2, 0)


def test_overlapping_arguments_keep_their_aliasing(c):
    f, x = c["write_then_read"], np.array([3.0, 5.0])
    value, gradient = cotan.value_and_grad(f)(x, x[1:])
    assert (value, gradient.tolist()) == (27, [27, 0])
    assert cotan.hvp(f, (x, x[1:]), (np.array([1.0, 0.0]),)).tolist() == [18, 0]
    assert cotan.grad(f)(x, x[1:].copy()).tolist() == [5, 0]
    assert x.tolist() == [3, 5]


def test_arguments_that_are_only_read_get_partial_derivatives_even_if_the_same(c):
    x = np.array([3.0, 5.0])
    assert cotan.grad(c["dot"])(x, x).tolist() == [3, 5]


@pytest.mark.parametrize("x", [np.arange(1.0, 7)[::2], np.arange(1.0, 7)[::-2], np.broadcast_to(2.0, 3)])
def test_strided_arguments(mlir, x):
    assert cotan.grad(mlir["ends"])(x).tolist() == [x[2], 0, x[0]]
    assert cotan.jvp(mlir["ends"], (x,), (V[:3],))[1] == pytest.approx(x[2] * V[0] + x[0] * V[2])


def test_a_shadow_has_the_strides_that_the_type_demands(mlir):
    assert cotan.grad(mlir["even_ends"])(np.arange(1.0, 7)[::2]).tolist() == [5, 0, 1]


def test_returned_memrefs_and_tensors(mlir):
    assert_array_equal(cotan.jvp(mlir["allocates"], (3.0,), (1.0,)), [[3, 9], [1, 6]])
    assert cotan.vjp(mlir["allocates"], 3.0)[1](np.array([10.0, 1.0])) == (16,)
    x = np.array([1, 2, 3], np.float32)
    assert_array_equal(cotan.vjp(mlir["tensors"], x)[1](x)[0], 2 * x * x, strict=True)


def test_constant_memory_that_is_returned_has_a_zero_tangent(mlir):
    assert_array_equal(cotan.jvp(mlir["passes_on"], (1.0, X), (1.0, None))[1][1], np.zeros(4))
    assert_array_equal(cotan.jvp(mlir["passes_on"], (1.0, X), (1.0, V))[1][1], V)


def test_an_array_may_be_its_own_tangent(c, mlir):
    assert cotan.jvp(c["either"], (X, V, 1), (X, None, None))[1] == pytest.approx(2 * X[0] * X[1])
    assert_array_equal(cotan.jvp(mlir["passes_on"], (1.0, X), (1.0, X))[1][1], X)


def test_the_shadow_of_an_auxiliary_memref_is_freed(mlir, monkeypatch):
    freed = watch_frees(monkeypatch)
    assert cotan.jvp(mlir["with_table"], (3.0,), (1.0,), has_aux=True)[:2] == (9, 6)
    assert len(freed) == 2


def test_structs(c):
    _, pullback = cotan.vjp(c["mix"], (2.0, 3.0, 5))
    assert pullback((1.0, 100.0, None)) == ((115, 10, None),)
    records = np.array([(2, 0, 0), (0, 3, 5)], np.dtype("f8,f8,i4", align=True))
    assert cotan.grad(c["weigh"])(records).tolist() == [(15, 0, 0), (0, 10, 0)]


def test_a_pullback_can_be_called_again_after_its_arguments_change(c):
    x = X.copy()
    _, pullback = cotan.vjp(c["cubes"], x, 4, 1.0)
    x[:] = 0
    assert_allclose([pullback(1.0)[0], pullback(2.0)[0]], [3 * X**2, 6 * X**2])


def test_an_unused_pullback_may_be_collected_together_with_its_code():
    cycle = [cotan.vjp(load_text(MLIR)["ends"], X)[1]]
    cycle.append(cycle)
    del cycle
    assert gc.collect()


def test_with_outputs_returns_a_filled_array(c):
    f = c["squares"].with_outputs({2: lambda x, n: n})
    assert_allclose(f(X, 4), X * X * X[0])
    expected = np.diag(2 * X * X[0]) + np.outer(X * X, np.eye(4)[0])
    assert_allclose(cotan.jacfwd(f)(X, 4), expected)
    assert_allclose(cotan.jacrev(f)(X, 4), expected)
    assert_allclose(cotan.grad(c["loss"].with_outputs({1: ()}))(X), [np.cos(X[0]) * X[1], np.sin(X[0]), 0, 0])


@pytest.mark.parametrize("jacobian", [cotan.jacfwd, cotan.jacrev])
def test_jacobians_of_any_size_and_nesting(c, mlir, jacobian):
    x = np.arange(1.0, 7)
    expected = np.diag(2 * x) + np.outer(x * x, np.eye(6)[0])
    assert_array_equal(
        jacobian(c["squares"].with_outputs({2: (3, 2)}))(x.reshape(2, 3), 6), expected.reshape(3, 2, 2, 3)
    )
    assert jacobian(c["squares"].with_outputs({2: 0}))(x[:0], 0).shape == (0, 0)
    assert_array_equal(jacobian(mlir["allocates"])(3.0), [1, 6])
    (by_a, by_b), aux = jacobian(c["write_then_read"].with_outputs(0), (0, 1), has_aux=True)(x[:2], x[1:2])
    assert (by_a.tolist(), by_b.tolist(), aux.tolist()) == ([3, 0], [0], [1, 1])


def test_with_outputs_returns_an_updated_array_after_the_results(c):
    state = np.array([2, 3], np.float32)
    (result, updated), pullback = cotan.vjp(c["step"].with_outputs(0), state)
    assert (result, updated.tolist(), state.tolist()) == (3, [6, 3], [2, 3])
    assert pullback((100.0, np.array([1, 10], np.float32)))[0].tolist() == [3, 112]


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_the_dtype_tells_what_untyped_memory_holds(c, dtype):
    x = X.astype(dtype)
    _, pullback = cotan.vjp(c["move"].with_outputs({0: x}), x, x.nbytes)
    assert_array_equal(pullback(V.astype(dtype))[0], V.astype(dtype), strict=True)


def test_a_derivative_sees_the_modules_globals(c):
    c["configure"](5.0)
    assert cotan.grad(c["amplify"])(3.0) == 30


def test_each_request_is_compiled_once(c, monkeypatch):
    cotan.grad(c["cubes"])(X, 4, 1.0), cotan.hvp(c["cubes"], (X, 4, 1.0), (V,))
    monkeypatch.setattr(source, "load_library", pytest.fail)
    assert cotan.grad(c["cubes"])(np.ones(2), 2, 1.0).tolist() == [3, 3]
    assert cotan.hvp(c["cubes"], (np.ones(1), 1, 1.0), (np.ones(1),)).tolist() == [6]


def test_another_load_takes_its_code_from_disk_and_has_its_own_variables(tmp_path, monkeypatch):
    monkeypatch.setattr("cotan.rules._registry.added_models", 0)
    monkeypatch.setenv("COTAN_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "model.c").write_text(C)
    for gain in (2.0, 3.0):
        c = cotan.load(tmp_path / "model.c")
        c["configure"](gain)
        assert cotan.grad(c["amplify"])(1.0) == 2 * gain
        monkeypatch.setattr(source.Source, "_compile", pytest.fail)


def test_derive_adds_into_the_callers_shadows(c):
    shadows = np.ones((2, 4))
    reverse = c["cubes"].derive(mode="reverse", args=["dup", "const", "active"], results=["activenoneed"], width=2)
    assert_allclose(reverse(X, *shadows, 4, 1.0, 1.0, 2.0), [np.sum(X**3), 2 * np.sum(X**3)])
    assert_allclose(shadows, [1 + 3 * X**2, 1 + 6 * X**2])
    with pytest.raises(ArgumentError, match="argument 1 .* is read-only"):
        reverse(X, X, V, 4, 1.0, 1.0, 2.0)


def test_a_raw_derivative_can_be_derived_and_transformed(c, mlir):
    first = c["power"].derive(mode="forward", args=["dup", "const"], results=["dupnoneed"])
    second = first.derive(mode="reverse", args=["active", "const", "const"], results=["activenoneed"])
    assert second(2.0, 1.0, 3.0, 1.0) == cotan.grad(first)(2.0, 1.0, 3.0) == 144
    assert mlir["declared"](3.0) == (9, 0)


def test_split_mode(c):
    request = {"args": ["dup", "const", "dup"], "results": []}
    augmented, adjoint = (c["squares"].derive(mode=mode, **request) for mode in ("augmented", "adjoint"))
    x, dx, y, dy = np.array([2.0, 3.0]), np.zeros(2), np.zeros(2), np.zeros(2)
    tape = augmented(x, dx, 2, y, dy)
    assert y.tolist() == [8, 18]
    dy[:] = 1
    adjoint(x, dx, 2, y, dy, tape)
    assert (dx.tolist(), dy.tolist()) == ([21, 12], [0, 0])


def test_a_loaded_function_is_differentiated_inside_a_traced_one(c):
    squares = c["squares"].with_outputs({2: lambda x, n: n})

    def f(w):
        return c["cubes"](np.sin(squares(w, 4)), 4, w[1]) * c["amplify"](w[2])

    def reference(w):
        return w[1] * np.sum(np.sin(w * w * w[0]) ** 3) * 2 * w[2] ** 2

    c["configure"](2.0)
    assert_allclose(cotan.grad(f)(X), [slope(reference, axis) for axis in np.eye(4)], rtol=1e-7)


def test_errors_name_functions_as_the_source_does():
    module = load_text("double g(double); double f(double x) { return g(x); }", ".cpp")
    with pytest.raises(MissingRuleError, match=r"source.cpp:1:\d+: error: .*'g\(double\)'"):
        cotan.grad(module["f"])(1.0)


@pytest.mark.parametrize(
    ("use", "kind", "message"),
    [
        (lambda c, m: cotan.grad(c["cubes"], 1)(X, 4, 1.0), DTypeError, "argument 1 of cubes.*holds no floats"),
        (lambda c, m: cotan.grad(c["cubes"], 3)(X, 4, 1.0), ArgumentError, "argnums=3 needs more"),
        (lambda c, m: cotan.grad(c["cubes"], (0, -3))(X, 4, 1.0), ArgumentError, "twice"),
        (lambda c, m: cotan.grad(c["cubes"], has_aux=True)(X, 4, 1.0), ArgumentError, "has_aux needs"),
        (lambda c, m: cotan.grad(c["squares"])(X, 4, V), NonScalarOutputError, "with_outputs"),
        (lambda c, m: cotan.grad(c["squares"].with_outputs({2: 4}))(X, 4), NonScalarOutputError, r"shape \(4,\)"),
        (lambda c, m: cotan.grad(m["pair"])(1.0), NonScalarOutputError, r"is \(\*, \*, \*\)"),
        (lambda c, m: cotan.grad(m["allocates"])(1.0), NonScalarOutputError, r"shape \(2,\)"),
        (lambda c, m: cotan.jvp(c["dot"], (X, X), (V,)), SeedError, r"must have \(\*, \*\)"),
        (lambda c, m: cotan.jvp(c["dot"], (X, X), (V, V[:2])), SeedError, r"must be float64 of shape \(4,\)"),
        (lambda c, m: cotan.jvp(c["dot"], (X, X), (V, np.ones(4, "f4"))), SeedError, "is float32"),
        (lambda c, m: cotan.vjp(m["pair"], 1.0)[1](1.0), SeedError, r"must have \(\*, \*, \*\)"),
        (lambda c, m: cotan.jit(lambda x: c["write_then_read"](x, x))(V), ArgumentError, "an array twice"),
        (lambda c, m: c["squares"].with_outputs(1), ArgumentError, "not a pointer or a memref"),
        (lambda c, m: c["move"].with_outputs({0: 4})(X, 32), DTypeError, "describe it by an array"),
        (lambda c, m: c["power"].derive(mode="reverse", args=["active"]), CompileError, "has 2 arguments"),
    ],
)
def test_a_transform_that_does_not_fit_is_refused(c, mlir, use, kind, message):
    with pytest.raises(kind, match=message):
        use(c, mlir)
