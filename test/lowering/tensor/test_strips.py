"""Strips and tiles change no result, and are used where they should be."""

import numpy as np
import pytest

import cotan
from cotan import _tuning as tuning

RNG = np.random.default_rng(0)


@pytest.fixture(autouse=True)
def _no_cache(monkeypatch):
    monkeypatch.setenv("COTAN_CACHE_DIR", "")
    cotan.cache.clear()


def many_kinds(x, w, at, images):
    h = np.tanh(x @ w + np.arange(len(x))[:, None] / 9)
    bins = np.zeros((5, w.shape[1]))
    np.add.at(bins, at, h * x[at, :1])
    windows = np.lib.stride_tricks.sliding_window_view(images, (2, 3), (1, 2))
    totals = h.max(0), h.min(), (1 + h / 9).prod(), (h * (1 + 2j)).sum(0), (h > 0).sum(), np.cumsum(h, 1)
    products = x.T @ np.exp(x @ w[:, 0]), h[:, 1::2].T @ x, h @ w.T, h.reshape(-1, 1, 13)[:, 0, ::-1] * h
    return h, bins, *totals, *products, np.einsum("bxycij,ijco->bxyo", windows, x[:18].reshape(2, 3, 3, -1))


@pytest.mark.parametrize("choice", ["always", "never"])
def test_results_are_numpys(choice):
    def loss(*arguments):
        return sum((np.abs(one) ** 2).mean() for one in many_kinds(*arguments))

    x, w, images = RNG.normal(size=(131, 7)), RNG.normal(size=(7, 13)) / 3, RNG.normal(size=(4, 9, 11, 3))
    arguments, step = (x, w, RNG.integers(5, size=131), images), 1e-6 * RNG.normal(size=x.shape)
    with tuning.overridden(strips=choice, tiles=choice):
        values, gradient = cotan.jit(lambda *given: (many_kinds(*given), cotan.grad(loss)(*given)))(*arguments)
    for found, wanted in zip(values, many_kinds(*arguments), strict=True):
        np.testing.assert_allclose(found, wanted, rtol=1e-11, atol=1e-12)
    change = loss(x + step, *arguments[1:]) - loss(x - step, *arguments[1:])
    assert np.vdot(gradient, step) == pytest.approx(change / 2)


@pytest.mark.parametrize("steps", [5, 32, 70])
def test_outer_products_in_a_loop_are_batched(steps):
    def loss(w, other, h):
        total = np.zeros(9)
        for step in range(len(other)):
            h = np.tanh(w @ h) + other[step] * np.sin(w.T @ h)
            total[step % 9 :] += h[step % 9 : 9]
        return (h**2).sum() + (total**2).sum()

    (w, step), other, h = RNG.normal(size=(2, 70, 70)) / 20, RNG.normal(size=steps) / 3, RNG.normal(size=70)
    gradient = cotan.jit(cotan.grad(loss))
    change = loss(w + 1e-6 * step, other, h) - loss(w - 1e-6 * step, other, h)
    assert np.vdot(gradient(w, other, h), step) == pytest.approx(change / 2e-6)
    assert steps < 32 or "32x70xf64" in gradient.lower(w, other, h).as_text("bufferized")


def test_an_index_is_checked_before_any_strip_uses_it():
    with tuning.overridden(strips="always"), pytest.raises(cotan.errors.IndexingError):
        cotan.jit(lambda x, table: (np.exp(x) * table[(np.exp(x) * 1e9).astype(int)]).sum())(np.ones(9), np.ones(3))


def test_what_lies_between_two_products_is_never_stored_whole():
    gradient = cotan.jit(cotan.grad(lambda w, x: np.tanh(x @ w).sum()))
    text = gradient.lower(np.zeros((40, 24)), np.zeros((50_000, 40))).as_text("bufferized")
    assert "50000x40" in text
    assert "50000x24" not in text
