"""Loops and calls as people write them, each against a plain call."""

import collections
import contextlib
import dataclasses
import functools
import itertools
import math
import random
import statistics
import types

import numpy as np
import pytest

import cotan
from cotan._frontends.python import tree
from support.interpretation import captured

X = np.array([0.3, 1.7, 0.9])
WHOLE, PARTLY = [], []


def whole(f):
    WHOLE.append(f)
    return f


def partly(f):
    PARTLY.append(f)
    return f


def steps(y, count, log):
    for i in range(count):
        y += 0.1 * np.sin(y)
        yield i, y
        log[0] += y[0]
    yield -1, y * 2


@whole
def over_a_generator(x):
    total, log = 0, np.zeros(1)
    for i, y in steps(x, 300, log):
        total += i * y @ y + log[0]
        y[1] *= 0.9
    return total, x, log


@whole
def over_generators_of_generators(x):
    total = 0.0
    for at, value in enumerate(map(float, (x[0] * i for i in range(300))), 1):
        total += math.sin(at * value)
    return total


@whole
def over_a_generator_of_rows_and_columns(x):
    def cells():
        for i in range(3):
            for j in range(90):
                yield x[i] * j

    total = 0.0
    for value in cells():
        total = np.sin(total + value)
    return total


@partly
def over_a_generator_that_skips(x):
    total = 0.0
    for value in (x[0] * i for i in range(300) if i % 3):
        total = np.sin(total + value)
    return total


@partly
def leaves_a_generator_and_comes_back(x):
    total, values = 0.0, (x[0] * i for i in range(40))
    for value in values:
        if value > 4:
            break
        total += value
    return total, next(values)


@whole
def fills_a_list_of_arrays(x):
    states = [None] * 302
    states[0] = states[1] = x
    for i in range(1, 300):
        states[i + 1] = 1.9 * states[i] - states[i - 1] + 0.01 * states[0]
    return states[:301], states[301] is None


@whole
def fills_dicts_forwards_and_backwards(x):
    hidden, costs = {-1: x}, {200: 0.0}
    for t in range(200):
        hidden[t] = np.tanh(hidden[t - 1] * x)
    for t in reversed(range(200)):
        costs[t] = 0.9 * costs[t + 1] + hidden[t].sum()
    return list(hidden), list(costs.items())


@partly
def fills_a_dict_and_measures_it(x):
    found = {}
    for t in range(20):
        found[t] = x * len(found) * (t - 1 in found)
    return found


@partly
def fills_a_dict_and_reads_its_view(x):
    found, total = {}, 0.0
    values = found.values()
    for t in range(20):
        found[t] = x[0] * t
        total += sum(values)
    return total


@partly
def fills_a_list_and_reads_ahead(x):
    states = [x * i for i in range(21)]
    for i in range(20):
        states[i] = states[i + 1] + states[i]
    return states


@whole
def swaps_lists(x):
    first = old = [1.0] * 30
    new = [0.0] * 30
    for step in range(41):
        for i in range(1, 29):
            new[i] = old[i] + x[0] * (old[i - 1] - 2 * old[i] + old[i + 1]) + 0.01 * step
        old, new = new, old
    return old, new, first is new


@whole
def rotates_objects(x):
    a, b, c = (types.SimpleNamespace(value=one) for one in x)
    for _ in range(200):
        c.value = np.sin(a.value + b.value)
        a, b, c = b, c, a
    return a.value, b.value, c.value


@dataclasses.dataclass(frozen=True, slots=True)
class Point:
    x: float
    y: float


@whole
def replaces_objects(x):
    point, state, table = Point(1.0, 0.0), types.SimpleNamespace(sum=0.0), {"last": 0.0}
    for _ in range(300):
        point = Point(point.x + 0.01 * point.y, point.y - 0.01 * x[0] * point.x)
        state = types.SimpleNamespace(sum=state.sum + table["last"])
        table.update(last=point.x)
    return point.y, state.sum


@whole
def averages_the_last_items(x):
    history = list(x)
    for _ in range(300):
        history.append(np.sin(np.mean(history[-3:])) + history[-1] / 2)
    return history


@whole
def remembers_all_earlier_items(x):
    values = [1]
    for n in range(1, 60):
        values.append(values[0] - 0.01 * sum(np.exp(-x[0] * (n - k)) * values[k] for k in range(n)))
        values.append(values[-1] + values[len(values) - 1 - n % 2] / 10 + values[n // 3 - n] / 7)
    return values


@whole
def converges_by_allclose(x):
    old = np.zeros(3)
    while not np.allclose(old, x, rtol=1e-12, atol=0):
        old, x = x, np.cos(x)
    return x


@whole
def assembles_and_reflects(x):
    matrix = np.zeros((41, 41))
    for e in range(40):
        matrix[np.ix_([e, e + 1], [e, e + 1])] += x[0] * np.array([[1, -1], [-1, 1]])
        x += 0.3
        x[np.where(x > 2)[0]] *= -0.5
    return matrix, x


@whole
def adds_an_array_to_a_list(x):
    first = moved = [1.0, 2.0, 3.0]
    moved += x
    scaled = [1.0, 2.0, 3.0]
    scaled *= x
    return first, moved, scaled


@whole
def compares_truths_by_identity(x):
    total = 0.0
    for i in range(20):
        if (float(x[0]) * i > 3) is False:
            total += x[1]
    return total, (x[0] > 0) is True, bool(x[0] > 0) is not False


class Doubling(list):
    def append(self, value):
        super().append(2 * value)

    @functools.singledispatchmethod
    def measure(self, value):
        return value

    @measure.register
    def _(self, value: np.ndarray):
        return value.sum()


class DoublingTable(dict):
    def __setitem__(self, key, value):
        super().__setitem__(key, 2 * value)


@contextlib.contextmanager
def type_test(value):
    yield isinstance(value, np.ndarray)


@partly
def subclasses_and_decorators(x):
    items, table, settings = Doubling(), DoublingTable(), Settings(a=0.0)
    table["a"] = x[0]
    for _ in range(10):
        items.append(x[0])
        table["a"] = np.sin(table["a"])
        settings.a += table["a"]
    with type_test(x) as is_array:
        return [*items, items.measure(x), items.measure(x[0]), table["a"], settings["a"], is_array]


def _check(found, expected):
    for one, other in zip(tree.leaves(found), tree.leaves(expected), strict=True):
        np.testing.assert_allclose(one, other, rtol=1e-11)


@pytest.mark.parametrize("f", WHOLE + PARTLY, ids=lambda f: f.__name__)
def test_loops(f):
    found, notes = captured(f, X.copy())
    _check(found, f(X.copy()))
    assert bool(notes) == (f in PARTLY), notes


def test_a_missing_key_is_a_key_error():
    table = dict(enumerate(np.arange(30.0)))
    with pytest.raises(KeyError):
        captured(lambda x: sum(x * table[t - 1] for t in reversed(range(30))), 1.0)


def shown(x):
    with np.printoptions(precision=1):
        print(x)
    return x


EXPRESSIONS = """
np.arange(x[0], 3 * x[1], x[2]); np.emath.sqrt(x - 1); np.union1d(x, 2 * x); x.nonzero(); x.compress([1, 0, 1])
np.polynomial.polynomial.polyval2d(*x[:2], [x, x]); x[x[0] > 0]; x[0].is_integer(); sum(np.nditer(np.outer(x, x)))
np.piecewise(np.arange(3.0), [np.arange(3) > 0], [lambda t: t * x[0], 0]); [*itertools.starmap(math.hypot, [x])]
np.add(x, 1, out=np.zeros(3, int), casting="unsafe"); np.vecdot(np.outer(x, x + 1), x[:, None], axis=0)
statistics.mean(x); statistics.stdev(x); statistics.pvariance(x, 1.0); math.gamma(x[0]); math.lgamma(x[1])
math.remainder(x[1], x[0]); math.modf(x[1]); math.ldexp(x[0], 3); own.uniform(*x[:2]); own.expovariate(x[0])
rng.normal(x[0], x); rng.normal(scale=x[0], size=(2, 2)); rng.uniform(-x[0], x[1]); rng.exponential(x)
rng.gamma(2.0, x[0], 4); rng.laplace(x, x); rng.gumbel(x, x); rng.logistic(x); rng.rayleigh(x); rng.permutation(x)
old.normal(0, x); [rng.normal(i, x[0]) + rng.choice(5) for i in range(30)]; [own.gauss(0, x[0]) for _ in range(30)]
rng.lognormal(x, 1); rng.normal(0, 1, int(x[1] * 2)); rng.permutation(int(x[1] * 2)); rng.normal(x, 1, (int(x[1]), 3))
np.apply_along_axis(lambda r: math.sin(r[0]) * isinstance(r, np.ndarray), 0, x); np.broadcast_arrays(x, 1)[0] is x
np.nan_to_num(x, copy=False) is x; [x.flags.owndata, np.diag(x).diagonal().flags.writeable, isinstance(zip(x), zip)]
x[x != None]; dict(collections.UserDict(a=x), b=1); [shown(x * i) for i in range(5)]
"""


@pytest.mark.parametrize("expression", EXPRESSIONS.strip().replace("\n", "; ").split("; "))
def test_calls(expression, capsys):
    def function():
        generators = {"rng": np.random.default_rng(0), "old": np.random.RandomState(0), "own": random.Random(0)}
        modules = {one.__name__: one for one in (collections, itertools, math, statistics)} | {"shown": shown}
        return eval(f"lambda x: ({expression}, rng.random())", {"np": np} | modules | generators)

    expected, text = function()(X.copy()), capsys.readouterr().out
    _check(captured(function(), X.copy())[0], expected)
    assert capsys.readouterr().out == text


def test_gradients():
    def f(x):
        rng, total = np.random.default_rng(0), math.gamma(x[0]) + np.sum(np.arange(x[0], 3.5, x[2]) ** 2)
        for _ in range(10):
            total += rng.normal(x[1], x[2]) ** 2
        return total + over_generators_of_generators(x / 1e3) + fills_dicts_forwards_and_backwards(x)[1][-1][1]

    direction = np.array([1.0, -2.0, 0.5])
    difference = (f(X + 1e-6 * direction) - f(X - 1e-6 * direction)) / 2e-6
    assert cotan.grad(f)(X) @ direction == pytest.approx(difference, rel=1e-6)


class Settings(dict):
    __getattr__, __setattr__ = dict.__getitem__, dict.__setitem__


CHANGES = """
o = collections.OrderedDict(a=2.0, b=1.0) | next(iter(o.values())) | o.move_to_end("a")
o = memoryview(np.ones(3)) | o[0] | o[0] = 3.0
k = {"a": 2.0}; o = k.values() | sum(o) | k["a"] = 3.0
o = np.ones(3, [("a", float)])[0] | o["a"] | o["a"] = 3.0
o = scipy.sparse.dok_array(np.eye(3)) | o @ x | o[0, 1] = 5
k = np.eye(3); o = scipy.sparse.linalg.aslinearoperator(k) | o @ x | k[0, 0] = 5
o = scipy.interpolate.CubicSpline([0, 1, 2.0], [1.0, 2, 0]) | o(x) + o(0.5) | o.c[-1] += 1
o = threading.local(); o.a = 2.0 | o.a | o.a = 3.0
k = [2.0]; o = functools.singledispatch(lambda a: k[0]) | o(1) | k[0] = 3.0
o = types.SimpleNamespace(a=2.0) | copy.copy(o).a | o.a = 3.0
o = Settings(a=2.0) | o.a | o.a = 3.0
o = type("Pair", (tuple,), {})(); o.a = 2.0 | o.a | o.a = 3.0
"""


@pytest.mark.parametrize("line", CHANGES.strip().splitlines())
def test_a_change_to_an_object_is_seen(line):
    setup, factor, change = line.split(" | ")
    modules = "collections copy functools scipy threading types".split()
    names = {"__name__": "user", "np": np, "Settings": Settings} | {name: __import__(name) for name in modules}
    exec(setup, names)
    f = eval(f"lambda x: np.sum(x * ({factor}))", names)
    compiled = cotan.jit(f)
    assert compiled(X) == pytest.approx(f(X))
    exec(change, names)
    assert compiled(X) == pytest.approx(f(X))
