"""Fourier transforms of real and complex numbers, in both precisions and along any axis."""

import ctypes
import itertools

import numpy as np
import pytest

import cotan
from cotan import _tuning as tuning
from cotan._execution import jit

INVERSE, REAL_SOURCE, REAL_TARGET, DOUBLED = 1, 2, 4, 8


def by_definition(x, wanted, options):
    n = x.shape[1] if options & REAL_SOURCE else wanted

    def weighted(z):
        k = np.arange(z.shape[1])[:, None]
        return z * np.where((k == 0) | (2 * k == n), 1, 2) if options & DOUBLED else z

    x = weighted(x.astype(complex)) if options & REAL_TARGET else x.astype(complex)
    y = (np.fft.ifft(x, n, 1, "forward") if options & INVERSE else np.fft.fft(x, n, 1))[:, :wanted]
    return y.real if options & REAL_TARGET else weighted(y)


@pytest.mark.parametrize(("letter", "real", "number"), [("s", "f", "F"), ("d", "d", "D")])
def test_every_form_of_the_routine(letter, real, number):
    word, rng = ctypes.c_uint64, np.random.default_rng(0)
    routine = ctypes.CFUNCTYPE(None, *[word] * 6, ctypes.c_double, word, word)(jit._find(f"__cotan_fft_{letter}"))
    batches = [(1, 1), (11, 1), (3, 3), (2, 19)]
    sizes = [*itertools.product((*range(1, 21), 37, 60, 62, 74, 77, 128, 150), batches), (20_000, (5, 1))]
    for n, (outer, inner) in sizes:
        half = n // 2 + 1
        forms = [(n, n, 0), (n, n, REAL_SOURCE), (n, n, REAL_TARGET)]
        forms += [(n, half, REAL_SOURCE | flag) for flag in (0, DOUBLED)]
        forms += [(half, n, REAL_TARGET | flag) for flag in (0, DOUBLED)]
        for (given, wanted, options), direction in itertools.product(forms, (0, INVERSE)):
            x = rng.normal(size=(outer, given, inner, 2)) @ [1, 1j]
            x = x.real.astype(real) if options & REAL_SOURCE else x.astype(number)
            y = np.full((outer + 1, wanted, inner), 7, real if options & REAL_TARGET else number)
            for start, stop in itertools.pairwise((0, outer * inner // 4, outer * inner)):
                routine(x.ctypes.data, y.ctypes.data, given, wanted, inner, options | direction, 0.5, start, stop)
            error = np.abs(2 * y[:-1] - by_definition(x, wanted, options | direction)).max()
            assert error < 40 * np.finfo(real).eps * n**0.5, (n, outer, inner, given, wanted, options | direction)
            assert (y[-1] == 7).all()


def transforms(x):
    fft = np.fft
    half = fft.rfft2(x, norm="ortho")
    return [
        half,
        fft.irfft2(half * x[:, :4]),
        fft.irfft(half, 7, 0),
        fft.ifft(x, 9),
        fft.hfft(half),
        fft.ihfft(x, axis=0),
    ]


@pytest.mark.parametrize("way", ["as such", "restated", "dynamic"])
def test_values_and_gradients(way, monkeypatch):
    def loss(x):
        return sum((np.abs(one + 1) ** 3).sum() for one in transforms(x))

    monkeypatch.setenv("COTAN_CACHE_DIR", "")
    cotan.cache.clear()
    x, step = np.random.default_rng(0).normal(size=(2, 5, 6))
    with tuning.overridden(real_ffts=way != "restated"):
        compiled = cotan.jit(lambda x, y: (transforms(y), cotan.grad(loss)(x)), dynamic=way == "dynamic")
        values, gradient = compiled(x, x.astype("f"))
    for found, wanted in zip(values, transforms(x.astype("f")), strict=True):
        np.testing.assert_allclose(found, wanted, atol=1e-5, strict=True)
    assert np.vdot(gradient, step) == pytest.approx((loss(x + 1e-6 * step) - loss(x - 1e-6 * step)) / 2e-6)
