"""Large loops and products are shared among threads, without changing their results."""

import os
import subprocess
import sys

import numpy as np
import pytest

import cotan

# Extents that no number of threads divides, in nests that read their index, sum along either axis, and go to BLAS;
# and in totals, scatters, transforms, tiles and solves.
PROGRAM = """
import concurrent.futures, os
import numpy as np
import cotan

def f(x, w, batch):
    y = np.tanh(x + np.eye(*x.shape))
    bins = np.zeros((9, x.shape[1]))
    np.add.at(bins, (x[:, 0] % 9).astype(int), np.exp(x))
    totals = bins, np.cos(x).max(), np.sin(batch).sum(), x.T @ np.sin(x @ w[:, 0])
    square = x[:200, :200] + 40 * np.eye(200)
    others = np.fft.rfft2(x), x[:, :9] @ w[:9], np.linalg.solve(square, x[:200])
    return y @ w, w.T @ y.T, y.sum(axis=0), np.cumsum(y, axis=1), batch @ batch.swapaxes(1, 2), *totals, *others

random = np.random.default_rng(0)
arguments = random.normal(size=(701, 523)), random.normal(size=(523, 67)), random.normal(size=(5, 131, 67))
before, expected = len(os.listdir("/proc/self/task")), f(*arguments)

def check(compiled):
    for found, wanted in zip(compiled(*arguments), expected, strict=True):
        np.testing.assert_allclose(found, wanted, atol=1e-10)

compiled = cotan.jit(f)
check(compiled)
assert len(os.listdir("/proc/self/task")) == before + 2
with concurrent.futures.ThreadPoolExecutor(4) as callers:
    list(callers.map(check, [compiled] * 12))
if os.fork() == 0:
    check(compiled)
    os._exit(0)
assert os.wait()[1] == 0
"""


def run(program, threads):
    environment = os.environ | {"COTAN_NUM_THREADS": threads, "OPENBLAS_NUM_THREADS": "1"}
    return subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True, check=False)


@pytest.mark.skipif(not os.path.isdir("/proc/self/task"), reason="counts threads through /proc")
def test_three_threads_serve_several_callers_and_a_forked_child():
    done = run(PROGRAM, "3")
    assert done.returncode == 0, done.stderr


def test_a_triangular_solve_is_shared_by_columns():
    x, step = np.random.default_rng(0).normal(size=(2, 200, 200))

    def f(x):
        return (np.linalg.cholesky(x @ x.T + 200 * np.eye(200)) ** 3).sum()

    change = f(x + 1e-6 * step) - f(x - 1e-6 * step)
    assert np.vdot(cotan.grad(f)(x), step) == pytest.approx(change / 2e-6)


def test_a_bad_thread_count_is_an_error():
    done = run("import cotan, numpy; cotan.jit(numpy.exp)(numpy.ones(10**6))", "many")
    assert "COTAN_NUM_THREADS must be a positive integer" in done.stderr


def test_dynamic_extents_are_shared_only_when_large():
    compiled = cotan.jit(lambda x: np.exp(x) @ x.T, dynamic=True)
    for shape in [(2, 3), (65, 2), (333, 257)]:
        x = np.random.default_rng(0).normal(size=shape)
        np.testing.assert_allclose(compiled(x), np.exp(x) @ x.T, atol=1e-10)
