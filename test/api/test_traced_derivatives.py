"""The derivative transforms on Python functions: signatures, structures, composition and conventions."""

import collections

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import cotan
import cotan.numpy as cnp

X = np.array([0.3, -1.2, 2.0])


def test_gradients_have_the_structure_of_their_arguments():
    Point = collections.namedtuple("Point", "x y")

    def f(tree, scale, point, power=1):
        return scale * np.sum(tree["w"] ** power) * tree["b"][0] + point.x

    tree = {"w": X, "b": [2.0, None], "a": np.ones(2, np.float32)}
    in_tree, in_point = cotan.grad(f, argnums=(0, -1))(tree, 3, Point(1.0, 2.0), power=2)
    assert list(in_tree) == ["w", "b", "a"]
    assert_allclose(in_tree["w"], 12 * X)
    assert in_tree["b"] == [pytest.approx(3 * X @ X), None]
    assert_array_equal(in_tree["a"], np.zeros(2, np.float32), strict=True)
    assert in_point == Point(1.0, 0.0)


def test_aux_is_carried_but_not_differentiated():
    def f(x):
        return x @ x, {"double": 2 * x, "count": (x > 0).sum(), "name": "loss"}

    (value, aux), gradient = cotan.value_and_grad(f, has_aux=True)(X)
    assert (value, aux["count"], aux["name"]) == (pytest.approx(X @ X), 2, "loss")
    assert_allclose([gradient, aux["double"]], [2 * X, 2 * X])
    for jacobian in (cotan.jacfwd, cotan.jacrev):
        found, aux = jacobian(f, has_aux=True)(X)
        assert_allclose([found, aux["double"]], [2 * X, 2 * X])


def test_derivatives_nest_without_confusing_their_directions():
    assert cotan.grad(cotan.grad(cotan.grad(np.sin)))(0.5) == pytest.approx(-np.cos(0.5))
    assert cotan.grad(lambda x: x * cotan.grad(lambda y: x + y)(1.0))(1.0) == 1.0
    assert cotan.grad(lambda x: cotan.jvp(lambda y: x * y * y, (x,), (x,))[1])(2.0) == pytest.approx(24.0)


def test_jacobians_have_a_block_for_each_result_and_argument():
    def f(a, x):
        return {"product": a @ x, "total": x.sum() ** 2}

    a = np.arange(6.0).reshape(2, 3)
    for jacobian in (cotan.jacfwd, cotan.jacrev):
        blocks = jacobian(f, argnums=(0, 1))(a, X)
        assert_allclose(blocks["product"][0], np.einsum("ij,k->ijk", np.eye(2), X))
        assert_allclose(blocks["product"][1], a)
        assert_array_equal(blocks["total"][0], np.zeros((2, 3)))
        assert_allclose(blocks["total"][1], np.full(3, 2 * X.sum()))


def test_second_derivatives_agree_in_every_order():
    def f(x, k=2):
        return np.sum(x**3) + k * x[0] * x[2]

    def all_ways(x):
        pairs = [(outer, inner) for outer in (cotan.jacfwd, cotan.jacrev) for inner in (cotan.jacfwd, cotan.jacrev)]
        by_rows = cotan.vmap(lambda v: cotan.hvp(f, (x, 2), (v,)))(np.eye(3))
        return [cotan.hessian(f)(x), by_rows, *(outer(inner(f))(x) for outer, inner in pairs)]

    for found in cotan.jit(all_ways)(X):
        assert_allclose(found, np.diag(6 * X) + [[0, 0, 2], [0, 0, 0], [2, 0, 0]])


def test_vmap_composes_with_gradients_on_either_side():
    def loss(w, x):
        return np.tanh(w @ x)

    xs = np.arange(12.0).reshape(3, 4) / 10
    each = cotan.vmap(cotan.grad(loss), in_axes=(None, 1), out_axes=1)(X, xs)
    assert_allclose(each, xs / np.cosh(X @ xs) ** 2)
    assert_allclose(cotan.grad(lambda w: cotan.jit(cotan.vmap(loss, (None, -1)))(w, xs).sum())(X), each.sum(1))


def test_vmap_takes_axes_for_parts_of_a_structure():
    def f(pair, scale):
        return pair["a"] * pair["b"] * scale, pair["b"] + 1

    products, shared = cotan.vmap(cotan.vmap(f, ({"a": 0, "b": None}, None), (0, None)), (0, None))(
        {"a": np.eye(3), "b": X}, 2
    )
    assert_allclose([products, np.diag(shared)], [np.diag(2 * X), np.diag(X + 1)])


def test_python_may_branch_and_loop_on_values():
    def f(x):
        while np.abs(x).max() < 10:
            x = 2 * x
        return np.sum(x[x > 0] ** 2) if x[0] > 0 else x[np.argsort(x)][int(x[0] < 0)]

    assert_allclose(cotan.grad(f)(X), 128 * X * (X > 0))
    assert_allclose(cotan.grad(f)(-X), [8, 0, 0])
    assert cotan.grad(cotan.grad(lambda x: x**3 if cotan.grad(np.square)(x) > 0 else x))(2.0) == 12


def test_arrays_are_built_as_people_write_them():
    def f(x):
        out, total = np.zeros_like(x), np.zeros(2)
        for i in range(len(x)):
            out[i] = x[i] * i
            total += np.array([x[i], 1.0]) * out[i]
        turned = np.array([[np.cos(x[0]), -np.sin(x[0])], [np.sin(x[0]), np.cos(x[0])]]) @ total
        return np.sum(np.exp(np.array([x[1], x[2]]))) + turned[0]

    steps = 1e-6 * np.eye(3)
    assert_allclose(cotan.grad(f)(X), [(f(X + step) - f(X - step)) / 2e-6 for step in steps], rtol=1e-7)


def test_lists_of_traced_values_become_traced_arrays():
    from numpy import array

    def f(x):
        solved = np.linalg.solve(np.array([[x[0], 1], [0, x[1]]], dtype=float), np.ones(2))
        waves = np.exp(1j * np.array([x[2], 1.0])).imag
        return np.mean([solved[0], waves[0]]) + np.asarray(x, float).max() + np.sin(array([x[0], x[1]])).sum()

    assert_allclose(cotan.jit(cotan.grad(f))(X), [(f(X + h) - f(X - h)) / 2e-6 for h in 1e-6 * np.eye(3)], rtol=1e-7)
    assert np.array is array


def test_a_plain_array_is_read_when_it_is_used():
    def f(x):
        pick, total = np.zeros(3), 0.0
        for i in range(3):
            pick[:] = 0
            pick[i] = i + 1
            total = total + pick @ x
        return total

    assert_array_equal(cotan.grad(f)(X), [1, 2, 3])


def test_a_transform_never_changes_its_callers_arrays():
    def f(x, scratch):
        x *= 2
        scratch[0] = 5
        return x @ scratch

    x, scratch = X.copy(), np.ones(3)
    assert_array_equal(cotan.grad(f)(x, scratch), [10, 2, 2])
    assert cotan.jit(f)(x, scratch) == pytest.approx(2 * X @ [5, 1, 1])
    assert_array_equal([x, scratch], [X, np.ones(3)])


def test_a_pullback_keeps_the_primals_that_it_was_given():
    x = X.copy()
    value, pullback = cotan.vjp(lambda x, i: x[i] ** 2, x, np.array([2, 2]))
    x[:] = 0
    assert_array_equal(value, [4, 4])
    adjoint, of_indices = pullback(np.ones(2))
    assert_array_equal(adjoint, [0, 0, 8])
    assert of_indices is None


def test_strided_read_only_empty_and_scalar_arrays():
    f = cotan.jit(cotan.grad(lambda *arrays: sum(np.sum(x * x) for x in arrays), argnums=range(5)))
    base = np.arange(12.0).reshape(3, 4)
    arrays = base.T[::-2], np.broadcast_to(X, (2, 3)), np.zeros((0, 2)), np.array(1.5), X.astype(">f8")
    for gradient, array in zip(f(*arrays), arrays, strict=True):
        assert_array_equal(gradient, 2 * array, strict=True)


def test_narrow_dtypes_keep_their_precision():
    f = cotan.grad(lambda x, z, h: np.sum(x * 2.5) + abs(z) ** 2 + (h * h).sum(), argnums=(0, 1, 2))
    gradients = f(X.astype("f4"), np.complex64(3 + 4j), np.ones(2, "f2"))
    assert [gradient.dtype for gradient in gradients] == ["f4", "c8", "f2"]
    assert_allclose(np.hstack(gradients), [2.5, 2.5, 2.5, 6 + 8j, 2, 2], rtol=1e-6)


CONVENTIONS = {
    "ties in a reduction": (np.max, [1.0, 3.0, 3.0, 3.0], [0, 1 / 3, 1 / 3, 1 / 3]),
    "ties in one op": (lambda x: np.minimum(x[0], x[1]), [2.0, 2.0], [0.5, 0.5]),
    "abs and relu at 0": (lambda x: abs(x[0]) + cotan.nn.relu(x[1]), [0.0, 0.0], [0, 0]),
    "norm at 0": (np.linalg.norm, [0.0, 0.0], [0, 0]),
    "rounding": (lambda x: np.sum(np.round(x) + x.astype(int) + (x > 1)), [1.3], [0]),
    "untaken side": (lambda x: np.where(x > 0, np.sqrt(x) * np.log(x), 0).sum(), [-1.0, 0.0, 1.0], [0, 0, 1]),
    "untaken scalar": (lambda x: np.where(x[0] > 0, 1 / x[0], x[0]), [0.0], [1]),
    "power at 0": (lambda x: x[0] ** x[1] + x[0] ** 0 + x[0] ** 2.5, [0.0, 2.0], [0, 0]),
    "product over one zero": (np.prod, [2.0, 0.0, 3.0], [0, 6, 0]),
    "product over two zeros": (np.prod, [2.0, 0.0, 0.0], [0, 0, 0]),
    "Hermitian adjoint": (lambda z: (z * z).real.sum(), [1 + 2j], [2 - 4j]),
    "saturated activations": (
        lambda x: (cotan.nn.sigmoid(x) + cotan.nn.softplus(x)).sum(),
        [-1e3, 0, 1e3],
        [0, 0.75, 1],
    ),
    "masked logits": (cotan.nn.logsumexp, [-np.inf, 1e4, 1e4], [0, 0.5, 0.5]),
    "stopped": (lambda x: (x * cotan.stop_gradient({"x": x})["x"]).sum(), [3.0], [3]),
}


@pytest.fixture(scope="module")
def conventional_gradients():
    points = {name: np.array(point) for name, (_, point, _) in CONVENTIONS.items()}
    return cotan.jit(lambda points: {name: cotan.grad(CONVENTIONS[name][0])(x) for name, x in points.items()})(points)


@pytest.mark.parametrize("name", CONVENTIONS)
def test_conventions(name, conventional_gradients):
    assert_allclose(conventional_gradients[name], CONVENTIONS[name][2], rtol=1e-14)


def test_product_over_zeros_at_second_order():
    assert_array_equal(cotan.hessian(np.prod)(np.array([2.0, 0.0, 0.0])), [[0, 0, 0], [0, 0, 2], [0, 2, 0]])


def test_a_query_that_sees_no_key_gives_zeros():
    q, mask = np.ones((1, 2, 3)), np.array([[True, True], [False, False]])
    value, gradient = cotan.value_and_grad(lambda q: cotan.nn.attention(q, q, q, mask)[0, 1].sum())(q)
    assert value == 0
    assert not gradient.any()


def test_tracing_a_long_chain_needs_no_recursion():
    def chain(x):
        for _ in range(5000):
            x = np.sin(x) * 1.0001
        return x if x > 0 else -x

    assert cotan.jit(lambda: chain(cnp.asarray(0.5))).lower().as_text().count("math.sin") == 5000
