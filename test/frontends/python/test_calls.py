"""What holds from one call to the next: guards, effects, errors and containers."""

import dataclasses
import io
import logging
import math
import random
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_allclose

import cotan
from cotan import errors
from cotan._frontends.python.capture import machine
from support.python_gradients import check_gradient

X = np.array([0.5, 1.5, 2.0])
SCALE = 1.0


@pytest.fixture
def frames(monkeypatch):
    """Has an entry for each frame that the interpreter has run."""
    found, run = [], machine.run
    monkeypatch.setattr(machine, "run", lambda frame, *rest: found.append(frame) or run(frame, *rest))
    return found


@pytest.mark.parametrize("transform", [cotan.grad, lambda f: cotan.jit(cotan.grad(f)), cotan.jacrev])
def test_python_runs_again_only_if_something_that_it_read_has_changed(transform, frames, monkeypatch):
    class Settings:
        shared = 1.0

        def __init__(self):
            self.own = 1.0

        def factor(self, default=1.0):
            return self.own * self.shared * default

    settings, items, table, direct, read, cell = Settings(), [[1.0]], {"k": 1.0}, np.ones(3), np.ones(3), 1.0

    def f(x):
        return (x @ direct) * (settings.factor() * items[0][0] * table["k"] * read.sum() * cell * SCALE)

    def rebind():
        nonlocal cell
        cell = 2.0

    changes = [
        lambda: setattr(settings, "own", 2.0),
        lambda: setattr(Settings, "shared", 2.0),
        lambda: setattr(Settings.factor, "__defaults__", (2.0,)),
        lambda: items[0].insert(0, 2.0),
        lambda: table.update(k=2.0),
        lambda: read.fill(2),
        lambda: monkeypatch.setitem(globals(), "SCALE", 2.0),
        rebind,
    ]
    gradient = transform(f)
    gradient(X)
    for change in changes:
        frames.clear()
        direct += 1
        assert_allclose(gradient(2 * X), f(np.eye(3)))
        assert not frames
        change()
        assert_allclose(gradient(X), f(np.eye(3)))


def test_a_call_that_has_been_made_often_still_sees_what_has_changed():
    def f(x, data, count, scale):
        if x[0] > 9:
            raise KeyError("large")
        return (x @ data) * count * scale * weights.sum()

    gradient, weights = cotan.grad(f, (3, 0)), np.ones(2)
    for count, size, weight in [(1, 1.0, 1)] * 3 + [(1, 2.0, 1), (2, 2.0, 1), *[(1, 1.0, 3)] * 3]:
        weights[0] = weight
        slopes = gradient(X, np.full(3, size), count, 0.5)
        assert_allclose([slopes[0], *slopes[1]], np.array([4, 0.5, 0.5, 0.5]) * count * size * (weight + 1))
    with pytest.raises(KeyError):
        gradient(20 * X, np.ones(3), 1, 0.5)


def test_other_arguments_are_read_at_each_call_and_never_changed(frames):
    def f(x, data, count, options):
        options["weights"][0] = x[0]
        options["weights"][1] += 1
        return (x * data * options["weights"]).sum() * count

    gradient, options = cotan.grad(f), {"weights": np.ones(3)}
    assert gradient(X, np.ones(3), 1, options).tolist() == [1, 2, 1]
    frames.clear()
    assert gradient(X, np.full(3, 2.0), 1, options).tolist() == [2, 4, 2] and not frames
    assert gradient(X, np.ones(3), 2, options).tolist() == [2, 4, 2]
    assert options["weights"].tolist() == [1, 1, 1]


@pytest.mark.parametrize("transform", [cotan.value_and_grad, lambda f: cotan.jit(cotan.value_and_grad(f))])
def test_effects_happen_as_often_as_in_a_plain_call(transform, capsys):
    def f(x):
        for step in range(5):
            x = x * generator.uniform()
            if step % 2:
                print(f"{step}: {x[0]:.3f}")
        scratch[:] = x
        losses.append(float(x.sum()))
        return scratch.sum()

    outcomes = []
    for function in (f, lambda x, g=transform(f): g(x)[0]):  # noqa: B008
        generator, losses, scratch = np.random.default_rng(0), [], np.zeros(3)
        outcomes.append(([function(X), function(X), *losses, *scratch], capsys.readouterr().out))
        assert type(losses[0]) is float
    assert_allclose(outcomes[0][0], outcomes[1][0])
    assert outcomes[0][1] == outcomes[1][1]


def test_a_captured_loop_prints_what_a_plain_one_does(capsys, caplog):
    def f(x, file):
        time = 0
        for step in range(40):
            if step % 9 == 0:
                print(f"{step:3d}: {x[0]:.4f}".ljust(12), time, np.round(x, 3), "t=%.2f" % time, sep=" | ")  # noqa: UP031
                logging.getLogger("steps").warning("%d of %s", step, [40])
            while x.sum() > 4.1:
                x = 0.9 * x
                file.write(", ".join([str(step), "halved"]) + "\n")
            x, time = x + 0.1 * np.sin(x), time + 0.25
        return x.sum()

    outcomes = []
    for function in (f, cotan.grad(f)):
        caplog.clear()
        result = function(X, file := io.StringIO())
        outcomes.append((capsys.readouterr().out, file.getvalue(), caplog.messages))
    assert outcomes[0] == outcomes[1] and all(outcomes[0])
    assert_allclose(result.sum(), (f(X + 1e-6, file) - f(X - 1e-6, file)) / 2e-6, rtol=1e-5)
    (note,) = cotan.explain(f, X, file).notes
    assert note.text.startswith("Python runs at every call")


def test_a_captured_loop_draws_what_a_plain_one_does():
    def f(x, generator):
        for _ in range(40):
            x = x * 0.9 + generator.normal(size=3) + np.random.rand()
            for _ in range(5):
                x = np.sin(x + generator.uniform(0, 1) * random.gauss(0, 1))
        return x.sum()

    def outcomes(function):
        np.random.seed(1)
        random.seed(2)
        generator = np.random.default_rng(3)
        return [function(X, generator), function(X, generator), generator.random(), np.random.rand(), random.random()]

    assert_allclose(outcomes(lambda *args: cotan.value_and_grad(f)(*args)[0]), outcomes(f))
    assert [note.text for note in cotan.explain(f, X, np.random.default_rng()).notes] == [
        "Python runs at every call, since the function draws random numbers"
    ]


def decay(x, steps):
    for _ in range(steps):
        x = np.sin(x)
    return x.sum()


def test_a_program_does_not_grow_with_its_trip_count():
    short, long = (cotan.jit(decay, static_argnums=1).lower(X, steps).as_text() for steps in (10, 10**6))
    assert short.count("\n") == long.count("\n") and "scf.for" in long
    compiled, before = cotan.jit(decay), cotan.cache.stats().misses
    assert_allclose([compiled(X, 5), compiled(X, 50)], [decay(X, 5), decay(X, 50)])
    assert cotan.cache.stats().misses <= before + 1


def test_a_long_loop_that_is_not_captured_runs_op_by_op():
    def f(x, log=None):
        x = x.copy()
        for step in range(120):
            x[step % 3] += 0.01 * np.sin(x[step % 2 :] @ x[step % 2 :])
            if log is not None:
                log.seekable()
        return x.sum()

    notes = cotan.explain(f, X, sys.stdout).notes
    assert f"test_calls.py:{f.__code__.co_firstlineno + 5}:" in notes[0].where and "op by op" in notes[-1].text
    assert not cotan.explain(f, X).notes
    assert_allclose(cotan.grad(f)(X, sys.stdout), cotan.grad(f)(X))
    assert_allclose(cotan.hvp(f, (X, sys.stdout), (X,)), cotan.hvp(f, (X,), (X,)))


def test_a_loop_within_one_that_runs_in_python_is_the_same_each_time():
    def f(x, log):
        for _ in range(20):
            log.seekable()
            for i in range(500):
                x = np.sin(x) + 1e-3 * i
        return x.sum()

    assert not [note for note in cotan.explain(f, X, sys.stdout).notes if "compiled anew" in note.text]


def test_a_batch_may_differ_in_its_branches_and_trip_counts():
    def f(x):
        while x < 10:
            x = x * x if x > 1 else x + 1
        for i in range(int(x) % 7):
            x += math.sin(i * x)
        return x

    assert_allclose(cotan.vmap(f)(X), [f(x) for x in X])


def test_an_exception_of_the_function_is_raised_at_its_line():
    def f(x):
        for value in x.repeat(2):
            if value > 3:
                raise KeyError("large")
        return x.sum()

    gradient = cotan.grad(f)
    assert gradient(X).tolist() == [1, 1, 1]
    with pytest.raises(KeyError, match="large") as raised:
        gradient(2 * X)
    assert traceback.extract_tb(raised.tb)[-1].line == 'raise KeyError("large")'
    with pytest.raises(np.linalg.LinAlgError):
        cotan.grad(lambda x: (np.linalg.cholesky(-np.diag(x)), x.sum())[1])(X)


def test_a_refusal_that_the_function_catches_is_raised_again():
    def f(x):
        try:
            return np.spacing(x).sum()
        except Exception:
            return 1e10

    with pytest.raises(errors.UnsupportedFunctionError, match="spacing"):
        cotan.grad(f)(X)


def test_code_that_is_not_captured_never_reads_old_numbers():
    class Wrapped:
        def __init__(self):
            self.values = np.zeros(3)

        def __array__(self, dtype=None, copy=None):
            return self.values

    def f(x):
        wrapped = Wrapped()
        wrapped.values[:] = x
        return np.sum(wrapped)

    with pytest.raises(errors.TracerError, match="holds traced values"):
        cotan.grad(f)(X)


def test_functions_need_no_source_and_run_in_threads():
    namespace = {"np": np}
    exec("def f(x):\n y = np.empty(9)\n for i in range(9): y[i] = i * x\n return y @ y", namespace)
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(cotan.grad(namespace["f"]), [1.0, 2.0, 3.0])) == [408, 816, 1224]
        with pytest.raises(errors.TracerError, match="outside the transform"):
            cotan.grad(lambda x: pool.submit(cotan.jit(lambda: 2 * x)).result())(1.0)


@dataclasses.dataclass(frozen=True, slots=True)
class Line:
    slope: float
    offsets: list
    power: int = 2


@cotan.register_pytree_node_class
class Pair:
    def __init__(self, first, second):
        self.first, self.second = first, second

    def tree_flatten(self):
        return (self.first, self.second), None

    @classmethod
    def tree_unflatten(cls, data, children):
        return cls(*children)


def test_dataclasses_and_registered_classes_are_containers():
    def f(pair):
        return (pair.first.slope * pair.second + pair.first.offsets[0]) ** pair.first.power

    point = Pair(Line(1.0, [1.0]), 3.0)
    gradient = cotan.jit(cotan.grad(f))(point)
    assert (gradient.first, gradient.second) == (Line(24, [8]), 8)
    assert cotan.jvp(f, (point,), (point,))[1] == 56
    assert cotan.vmap(f, (Pair(None, 0),))(Pair(point.first, np.ones(2))).tolist() == [4, 4]


def test_a_row_that_is_stored_twice_is_updated_in_place():
    def f(x):
        y = np.zeros((500, 3))
        for i in range(1, 500):
            y[i] = y[i - 1] + x
            y[i] /= 1 + y[i - 1] * y[i]
        return y.sum()

    text = cotan.jit(cotan.grad(f)).lower(X).as_text("bufferized")
    in_loops = [line for line in text.splitlines() if line.startswith(" " * 6) and "memref<500x3xf64>" in line]
    assert in_loops and not [line for line in in_loops if "memref.copy" in line or "memref.alloc" in line]


def test_the_adjoint_of_part_of_a_column_touches_only_that_part():
    def f(a):
        for i in range(40):
            a[i, 0] += a[i + 1 :, 1] @ a[i + 1 :, 2]
        return a.sum()

    assert "into tensor<40xf64>" not in cotan.jit(cotan.grad(f)).lower(np.ones((40, 3))).as_text("differentiated")


def test_products_from_both_sides_of_a_matrix_are_right_in_one_nest():
    def f(a, x):
        return np.sin(a @ x) @ np.cos(x @ a)

    check_gradient(f, np.cos(np.arange(1600.0) ** 2).reshape(40, 40), np.linspace(0, 0.3, 40))
