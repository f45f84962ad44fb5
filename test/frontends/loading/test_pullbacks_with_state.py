"""The pullback of a loaded function belongs to the run that gave its value."""

import ctypes
import gc

import numpy as np
import pytest
from numpy.testing import assert_allclose

import cotan
from cotan._frontends.python import pullbacks
from cotan.errors import GraphError
from support.loading import load_text

C = """
#include <assert.h>
#include <math.h>
#include <stdlib.h>
static double gain = 1;
static int calls;
void set_gain(double g) { gain = g; }
int count(void) { return calls; }
double noisy(double x) { return drand48() * x * x; }
double amplified(double x) { calls++; return gain * x * x; }
double weighted(double x, const double *w) { return *w * x; }
double step(double *u, const double *v) { u[0] *= gain * v[0]; u[1] *= u[0]; return u[1] * v[1]; }
double pure(double *x, int n) { assert(n); double *t = malloc(8 * n), s = 0;
  for (int i = 0; i < n; i++) t[i] = sin(x[i]);
  for (int i = 0; i < n; i++) s += t[i] * t[n - 1 - i];
  free(t); return s; }
"""


@pytest.fixture(scope="module")
def c():
    return load_text(C, ".c")


def test_a_random_function_is_differentiated_at_its_own_draw(c):
    (first, pull_first), (second, pull_second) = cotan.vjp(c["noisy"], 2.0), cotan.vjp(c["noisy"], 2.0)
    assert first != second
    assert_allclose([pull_first(1.0), pull_second(3.0)], [[first], [3 * second]])
    with pytest.raises(GraphError, match="gave another result"):
        pull_first(1.0)
    for jacobian in (cotan.jacfwd, cotan.jacrev):
        with pytest.raises(GraphError, match="gave another result"):
            jacobian(c["noisy"])(2.0)


def test_a_global_may_change_before_the_pullback(c):
    c["set_gain"](3.0)
    before = c["count"]()
    value, pullback = cotan.vjp(c["amplified"], 2.0)
    c["set_gain"](5.0)
    assert (value, pullback(1.0), c["count"]() - before) == (12, (12,), 1)
    c["set_gain"](3.0)
    assert pullback(2.0) == (24,)


def test_memory_that_cannot_be_copied_may_change(c):
    weight = ctypes.c_double(3)
    _, pullback = cotan.vjp(c["weighted"], 2.0, ctypes.pointer(weight))
    weight.value = 5
    assert pullback(1.0) == (3, None)


@pytest.mark.parametrize("aliased", [False, True])
def test_the_recorded_pullback_agrees_with_running_again(c, aliased):
    c["set_gain"](1.5)
    u = np.array([0.5, 2.0])
    _, pullback = cotan.vjp(c["step"].with_outputs(0), u, u if aliased else np.array([3.0, -1.0]))
    seeds = (2.0, np.array([0.25, -4.0]))
    assert_allclose(pullback(seeds), pullback(seeds))


def test_an_unused_pullback_frees_its_tape(c, monkeypatch):
    gc.collect()
    finished = []
    monkeypatch.setattr(pullbacks, "_discard", lambda finish: finished.append(finish({})))
    for f in (c["noisy"], np.sin):
        cotan.vjp(f, 2.0)[1](1.0)
        cotan.vjp(f, 2.0)
    gc.collect()
    assert np.ravel(finished).tolist() == [0, 0]


def test_a_pure_function_has_no_effects(c):
    assert not c["pure"].origin.footprint.effects
