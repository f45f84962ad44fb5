"""scan, cond and while_loop, alone and under the other transforms."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import cotan

XS = np.linspace(-1, 1, 12).reshape(6, 2)
W = np.array([[0.5, -0.3], [0.2, 0.9]])


def python_scan(f, carry, xs, reverse=False, **options):
    ys = []
    for x in xs[::-1] if reverse else xs:
        carry, y = f(carry, x)
        ys.append(y)
    return carry, np.stack(ys[::-1] if reverse else ys)


def recurrent(scan, **options):
    def loss(w, xs):
        def step(carry, x):
            state = np.tanh(w @ carry["state"] + x)
            return {"state": state, "total": carry["total"] + state[0] * x[1]}, state**2

        last, ys = scan(step, {"state": np.ones(2), "total": 0}, xs, **options)
        return last["total"] + np.sum(ys * XS)

    return loss


@pytest.mark.parametrize("options", [{}, {"reverse": True}, {"snapshots": 2}], ids=str)
def test_scan_matches_the_unrolled_loop(options):
    def derivatives(loss):
        return cotan.jit(lambda w, xs: (loss(w, xs), *cotan.grad(loss, (0, 1))(w, xs), cotan.hvp(loss, (w, xs), (W,))))

    found, wanted = (derivatives(recurrent(scan, **options))(W, XS) for scan in (cotan.scan, python_scan))
    for one, other in zip(found, wanted, strict=True):
        assert_allclose(one, other, rtol=1e-12)


def test_snapshots_mark_the_loop():
    text = cotan.jit(recurrent(cotan.scan, snapshots=3)).lower(W, XS).as_text()
    assert 'cotan.checkpoint = {schedule = "binomial", snapshots = 3' in text


def test_scan_under_vmap():
    loss, ws = recurrent(cotan.scan), np.stack([W, -W, W.T])
    values, gradients = cotan.vmap(cotan.value_and_grad(loss), (0, None))(ws, XS)
    assert_allclose(values, [recurrent(python_scan)(w, XS) for w in ws])
    assert_allclose(gradients[2], cotan.grad(loss)(W.T, XS))


def test_scan_by_length_and_of_nothing():
    assert cotan.grad(lambda a: cotan.scan(lambda x, _: (x * a, None), 1.0, length=5)[0])(2.0) == 80
    carry, ys = cotan.scan(lambda total, x: (total + x, x), 0.0, np.zeros(0, np.float32))
    assert (carry, carry.dtype, ys.shape) == (0, np.float32, (0,))


def root_or_square(x):
    return cotan.cond(x > 0, np.sqrt, lambda y: y * y, x)


def test_cond_differentiates_only_the_side_taken():
    points = np.array([4.0, -3.0, 0.0])
    slope = cotan.jit(cotan.grad(root_or_square))
    assert [slope(x) for x in points] == [0.25, -6, 0]
    assert_allclose(cotan.grad(lambda x: cotan.vmap(root_or_square)(x).sum())(points), [0.25, -6, 0])


def test_an_untaken_branch_cannot_fault_under_vmap():
    def pick(table, i):
        return cotan.cond(i < len(table), lambda t: t[i], lambda t: 0, table)

    assert_allclose(cotan.vmap(pick, (None, 0))(np.arange(3.0), np.array([2, 7])), [2, 0])


def newton_root(a):
    return cotan.while_loop(lambda x: abs(x * x - a) > 1e-14 * a, lambda x: (x + a / x) / 2, 1.0)


def test_while_loop_in_both_modes_and_under_vmap():
    points = np.array([2.0, 900.0])
    assert cotan.jvp(newton_root, (4.0,), (1.0,)) == pytest.approx((2, 0.25))
    assert_allclose(cotan.vmap(cotan.grad(newton_root))(points), 0.5 / np.sqrt(points))


def test_while_loop_carries_arrays():
    def power_sum(w):
        return cotan.while_loop(lambda s: s[0] < 3, lambda s: (s[0] + 1, s[1] @ w), (0, np.eye(2)))[1].sum()

    assert_allclose(cotan.grad(power_sum)(W), cotan.grad(lambda w: (w @ w @ w).sum())(W))


def test_a_scan_over_rows_that_have_no_elements():
    total, rows = cotan.scan(lambda total, row: (total + row.sum() + 1, 2 * row), 0.0, np.ones((3, 2, 0)))
    assert (total, rows.shape) == (3, (3, 2, 0))
