"""Specialization, symbolic extents, and the cache of compiled code."""

import gc
import os
import resource
import threading

import numpy as np
import pytest
from mlir import ir
from numpy.testing import assert_allclose

import cotan
from cotan import errors


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("COTAN_CACHE_DIR", str(tmp_path / "cache"))
    # Models that other tests registered in this process would keep its code off the disk.
    monkeypatch.setattr("cotan.rules._registry.added_models", 0)
    cotan.cache.clear()
    yield
    cotan.cache.set_limit(entries=1024, bytes=256 << 20)


def misses():
    return cotan.cache.stats().misses


def test_jit_compiles_once_for_each_kind_of_call():
    @cotan.jit(static_argnames="power")
    def f(x, scale, power=1):
        return x**power * scale

    x = np.arange(3, dtype=np.float32)
    results = [f(x, 2.0, 2), f(x + 1, 0.5, 2), f(x, 2.0, power=3), f(x[:2], 2.0, 2)]
    assert misses() == 3
    assert [result.dtype for result in results] == [np.float32] * 4
    assert_allclose(results[1], [0.5, 2, 4.5])


def test_code_is_found_by_structure_and_not_by_data():
    for scale in (0.1, 0.2, 0.3):
        weights = np.full(3, scale)
        assert_allclose(cotan.grad(lambda x: scale * (x @ weights))(np.ones(3)), scale * weights)  # noqa: B023
    stats = cotan.cache.stats()
    assert (stats.misses, stats.hits, stats.entries) == (1, 2, 1)
    assert stats.retained_bytes > 0


def rosenbrock(x):
    return np.mean(100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2) / np.sqrt(x.shape[0])


@pytest.mark.parametrize(
    "f",
    [
        cotan.jit(cotan.value_and_grad(rosenbrock), dynamic=True),
        cotan.value_and_grad(cotan.jit(rosenbrock, dynamic=True)),
    ],
    ids=["jit outside", "jit inside"],
)
def test_one_compilation_serves_all_extents_above_1(f):
    for n in (5, 2, 3, 100):
        x = np.linspace(0, 1, n)
        value, gradient = f(x)
        assert value == pytest.approx(rosenbrock(x))
        assert gradient.sum() == pytest.approx((rosenbrock(x + 1e-6) - rosenbrock(x - 1e-6)) / 2e-6, rel=1e-6)
    assert misses() == 1


def test_symbolic_constraints_are_checked_at_the_call():
    f = cotan.jit(lambda a, b: (a @ b).reshape(-1, 2), dynamic=True)
    assert f(np.ones((2, 3)), np.ones((3, 4))).shape == (4, 2)
    assert f(np.ones((6, 6)), np.ones((6, 5))).shape == (15, 2)
    assert misses() == 1
    with pytest.raises(errors.ShapeError, match=r"shape \(2, 3\) with .* of \(4, 4\)"):
        f(np.ones((2, 3)), np.ones((4, 4)))
    with pytest.raises(errors.ShapeError, match="cannot be reshaped"):
        f(np.ones((3, 3)), np.ones((3, 3)))


def test_extents_of_0_and_1_and_python_branches_specialize():
    f = cotan.jit(lambda x, y: x[1:] + y if x.shape[0] < 5 else x[1:] - y, dynamic=True)
    for n, m, sign in ((3, 2, 1), (4, 1, 1), (2, 3, 1), (6, 5, -1), (1, 0, 1), (4, 3, 1)):
        x, y = np.arange(float(n)), np.ones(m)
        assert_allclose(f(x, y), x[1:] + sign * y, strict=True)
    assert misses() == 5


def test_the_least_recently_used_code_goes_first():
    first, second, third = (cotan.jit(f) for f in (np.sin, np.cos, np.exp))
    cotan.cache.set_limit(entries=2)
    for f in (first, second, first, third, first):
        f(1.0)
    assert (misses(), cotan.cache.stats().evictions) == (3, 1)
    assert second(0.0) == 1
    assert (misses(), cotan.cache.stats().disk_hits) == (4, 1)
    cotan.cache.set_limit(bytes=0)
    assert (cotan.cache.stats().entries, cotan.cache.stats().retained_bytes, first(0.0)) == (0, 0, 0)


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data[:200] + b"?" + data[201:], lambda data: b""]
)
def test_a_damaged_entry_on_disk_is_rebuilt(damage):
    f = cotan.jit(np.square)
    f(2.0)
    (entry,) = cotan.cache.directory().iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    for disk_hits in (0, 1):
        cotan.cache.clear()
        assert (f(3.0), cotan.cache.stats().disk_hits) == (9, disk_hits)
    cotan.cache.clear(disk=True)
    assert not entry.exists()


def test_a_cache_that_is_unusable_or_not_private_is_left_alone(tmp_path, monkeypatch, caplog):
    assert os.stat(cotan.cache.directory()).st_mode & 0o777 == 0o700
    (tmp_path / "cache").chmod(0o777)
    (tmp_path / "file").touch()
    for folder in (tmp_path / "cache", tmp_path / "file" / "cache"):
        monkeypatch.setenv("COTAN_CACHE_DIR", str(folder))
        cotan.cache.clear()
        assert (cotan.jit(np.square)(3.0), cotan.cache.directory()) == (9, None)
    assert not list((tmp_path / "cache").iterdir())
    assert "other users can write to it" in caplog.text and "Not a directory" in caplog.text


def test_a_full_cache_is_reported_once_and_keeps_no_part_of_an_entry(caplog):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        results = cotan.jit(np.square)(3.0), cotan.jit(np.negative)(3.0)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (results, caplog.text.count("File too large")) == ((9, -3), 1)
    assert not list(cotan.cache.directory().iterdir())


def test_threads_share_one_compilation():
    results = {}
    threads = [
        threading.Thread(target=lambda x=x: results.update({x: cotan.grad(np.square)(x)})) for x in (1.0, 2.0, 3.0)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (results, misses()) == ({1: 2, 2: 4, 3: 6}, 1)


def test_every_stage_can_be_printed():
    lowered = cotan.jit(cotan.grad(lambda x: np.sin(x).sum())).lower(np.ones(3))
    marks = {"traced": "cotan.derivative", "differentiated": "math.cos", "bufferized": "memref<3xf64>"}
    for stage, mark in (marks | {"lowered": "llvm.func", "llvm": "define "}).items():
        assert mark in lowered.as_text(stage)
    assert misses() == 0


def test_results_are_ordinary_arrays_that_share_nothing():
    x = np.ones(3)
    first, second = cotan.jit(lambda x: (x, x))(x)
    first += 1
    assert (type(first), first.tolist(), second.tolist(), x.tolist()) == (np.ndarray, [2] * 3, [1] * 3, [1] * 3)


def test_a_symbolic_extent_that_is_zero_may_meet_a_literal_zero():
    def pullback(x, rows, seed):
        stacked = lambda x: cotan.scan(lambda state, _: (np.tanh(state), state), x[2:], rows)[1]  # noqa: E731
        return cotan.vjp(stacked, x)[1](seed)[0]

    found = cotan.jit(pullback, dynamic=True)(np.ones((2, 1)), np.ones(5), np.ones((5, 0, 1)))
    assert found.tolist() == [[0], [0]]


def test_compiling_keeps_no_more_mlir_contexts_alive_each_time():
    def live_after_compiling(factor):
        cotan.grad(lambda x: np.tanh(x).sum() * factor)(np.ones(factor))
        gc.collect()
        return ir.Context._get_live_count()

    first = live_after_compiling(11)
    assert max(live_after_compiling(12), live_after_compiling(13)) <= first
