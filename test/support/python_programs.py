"""Functions as people write them. Each takes a vector of six and a 6 x 6 matrix, which it may change."""

import cmath
import collections
import copy
import dataclasses
import functools
import itertools
import math
import operator

import numpy as np
from numpy import array, empty

# Those that are captured whole, and those of which some part runs in Python.
WHOLE, PARTLY = [], []
TABLE = np.linspace(1, 2, 6)
Point = collections.namedtuple("Point", "x y")


def whole(f):
    WHOLE.append(f)
    return f


def partly(f):
    PARTLY.append(f)
    return f


@whole
def heat(x, a):
    u = x.copy()
    for _ in range(50):
        u[1:-1] += 0.1 * (u[2:] - 2 * u[1:-1] + u[:-2])
    return u


@whole
def triangular_nest(x, a):
    for i in range(len(a)):
        for j in range(i):
            a[i, j] -= a[i, :j] @ a[:j, j]
            a[i, j] /= a[j, j]
        for j in range(i, len(a)):
            a[i, j] -= a[i, :i] @ a[:i, j]
    for i in reversed(range(6)):
        x[i] = (x[i] - np.dot(a[i, i + 1 :], x[i + 1 :])) / a[i, i]
    return a, x


@whole
def buffers_change_places(x, a):
    first, second = x.copy(), np.zeros(6)
    u, v = first, second
    for _ in range(7):
        v[1:] = np.sin(u[:-1])
        u, v = v, u
    u[0] = 5
    return first, second, u is second


@whole
def stores_and_then_replaces(x, a):
    u = x
    for _ in range(9):
        u[0] *= 0.5
        u = np.cos(u)
    return u, x


@whole
def newton(x, a):
    root, steps = x[0], 0
    while abs(root * root - x[1]) > 1e-14:
        root = (root + x[1] / root) / 2
        steps += 1
    return root, steps


@whole
def breaks_and_continues(x, a):
    total = 0
    for i, value in enumerate(a.ravel()):
        if value < 0.5:
            continue
        total += value * i
        if total > 40:
            break
    else:
        total = -total
    return total, i


@whole
def returns_from_a_nest(x, a):
    for i in range(6):
        for j in range(6):
            if i != j and a[i, j] > 0.9 and x[j] > 0:
                return a[i, j] * x[i], j
    return 0.0, -1


@whole
def endless_loop(x, a):
    k, term, total = 1, 1.0, 1.0
    while True:
        term *= x[0] / k
        total += term
        k += 1
        if not 1e-12 < term < 1e6:
            return total


@whole
def appends(x, a):
    states, times, pairs = [x], [], []
    for k in range(20):
        states.append(np.tanh(a @ states[-1]) / 4)
        times.append(0.1 * k)
        pairs.append((k, states[k][0]))
    return np.array(states), np.stack(states, 1), np.concatenate(states), np.array(times), np.array(pairs), len(times)


@whole
def recurrence_in_a_list(x, a):
    terms = [x[0], x[1]]
    for _ in range(30):
        terms.append(0.5 * terms[-1] + 0.25 * terms[-2])
    return sum(terms), max(terms), terms[7]


@whole
def comprehensions(x, a):
    product = array([[sum(a[i, k] * a[k, j] for k in range(j + 1)) for j in range(6)] for i in range(6)])
    return product, math.prod(p * q for p, q in zip(x, TABLE, strict=True)), {k: x[k] for k in range(2)}


@whole
def python_numbers(x, a):
    s, z = float(x[0]), complex(x[1], x[2])
    parts = [math.sin(s), math.log(s, 3), math.hypot(s, 2), abs(z), cmath.exp(z).imag, round(s * 10), round(s, 1)]
    return parts, min(s, 0.2), max(x[1], s, 0.3), int(s * 7) // 2, divmod(s, 0.3), (s > 0) + (s > 0), x[3].item()


@whole
def type_tests(x, a):
    s = float(x[0])
    kinds = [isinstance(s, float), type(x) is np.ndarray, type(x[0]) is np.float64, np.isscalar(x[0]), np.ndim(s)]
    return kinds, hasattr(s, "shape"), hasattr(x, "sin"), isinstance(x[0] > 0, np.bool_), a.T.flags.f_contiguous


class Grid:
    def __init__(self, size):
        self.u, self.time = empty(size), 0.0
        self.inner = self.u[1:-1]

    @property
    def energy(self):
        return (self.u**2).sum()

    def step(self, dt):
        self.inner -= dt * np.diff(self.u)[1:]
        self.time += dt


class DampedGrid(Grid):
    def step(self, dt):
        super().step(dt)
        self.u *= 0.99


@whole
def objects(x, a):
    grid = DampedGrid(6)
    grid.u[:] = x
    while grid.time < a[0, 1] * 3:
        grid.step(0.125)
    return grid.energy, grid.time, copy.deepcopy(grid).u


@dataclasses.dataclass(frozen=True)
class Vector:
    x: float
    y: float

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y)

    def __rmul__(self, scale):
        return dataclasses.replace(self, x=scale * self.x, y=scale * self.y)


@whole
def carried_containers(x, a):
    v, p, items, state = Vector(x[0], 1.0), Point(0, x[1]), [1.0, x[2]], {"n": 0, "s": x[3]}
    for _ in range(8):
        v = v + 0.1 * Vector(v.y, -v.x)
        p = p._replace(x=p.x + p.y)
        items = [items[1], items[0] * 0.5]
        state["n"] += 2
        state["s"] *= 0.9
    return v.x, v.y, p, items, state


@whole
def windows_that_move(x, a):
    out, k = np.zeros((6, 3)), 0
    for i in range(6):
        out[i, 0] = x[max(0, i - 2) : i + 2].mean() + x[i::2].sum() + x[(i + 1) % 6] + x[i - 1] * TABLE[i]
        out[i, 1:] = a.ravel()[k : k + 2] * (-1) ** i * 2**-i
        k += 1 + (x[i] > 0.5)
    return out


@whole
def masks_in_a_loop(x, a):
    for k in range(5):
        a[a > 0.5] = a[a > 0.5] ** 0.5 * 0.9
        x[k] += a[a < x[k] + 0.2].sum() + np.arange(k).sum()
    return a, x


@whole
def masks_outside_a_loop(x, a):
    distance = np.sqrt((x[:, None] - x) ** 2)
    distance[distance > 0] = 1 / distance[distance > 0]
    large = x > 0.5
    x[large] *= np.sqrt(x[large] - 0.5) ** a[0, 0]
    return np.triu(distance, 1), x[large].mean(), x[large] @ x[large], len(x[large]), (a[large] ** 2).sum(0)


@partly
def returns_a_selection(x, a):
    return x[x > 0.5], np.sort(a[a > 0.5])[0]


@whole
def branches_on_arrays(x, a):
    y = x * 2
    if x[0] > 10:
        y = -y
    elif x[1] > 0 or x[2] < 0:
        a[0] = y
    scale = 2 if np.all(x > 0) else 0.5
    assert x.sum() > 0, "negative"
    return y * scale, a


@whole
def layouts(x, a):
    b, c, d = a.T * 2, np.asfortranarray(a), a[:, ::2].copy()
    b.ravel()[1] = c.reshape(-1)[2] = d.reshape(9, 2)[1, 1] = a[:, ::2].reshape(6, 3)[0, 1] = 7
    b.T.ravel()[3] = c.ravel("F")[4] = a[::2].ravel()[0] = 8
    np.einsum("ii->i", a)[:] += x
    windows, wide = np.lib.stride_tricks.sliding_window_view(x, 2), np.broadcast_to(x, (2, 6))
    x *= 3
    a.flat[::5] = 1
    return a, b, c, d, windows, wide, b.ravel("K"), b.flatten("A")


@whole
def rank_zero(x, a):
    total = np.zeros(())
    same, cell, number = total, x[2, ...], x[2]
    total += x[0]
    cell *= 2
    number *= 5
    return same, x, number


@whole
def plain_views(x, a):
    whole = np.ones((4, 6), order="F")
    column, corner, flat = whole[:, 2], whole[::-2, 1:4].T, whole.ravel("K")
    whole[1] = x
    column *= x[0]
    np.add(corner, x[1], out=corner)
    np.copyto(flat[3:6], x[:3])
    np.fill_diagonal(whole, x[5])
    return whole, column, corner, np.ascontiguousarray(corner), np.float64(x[0])


@whole
def functional_tools(x, a):
    def counted():
        nonlocal calls
        calls += 1
        return calls

    calls = 0
    for _ in range(5):
        counted()
    first, *middle, last = x
    doubled = list(map(functools.partial(operator.mul, 2), middle))
    steps = [q - p for p, q in itertools.pairwise(x)]
    return functools.reduce(lambda p, q: p * q + 1, x), first - last, doubled, steps, calls, f"{calls:03d}" == "005"


@whole
def handlers(x, a):
    for i in range(6):
        with np.errstate(all="ignore"):
            try:
                x[i] *= {"a": 2}["b"]
            except KeyError:
                x[i] *= 3
            finally:
                x[i] += 1
    return x


@whole
def duck_typing(x, a):
    def is_sequence(value, test):
        try:
            test(value)
        except TypeError:
            return False
        return True

    return [is_sequence(one, test) for one in (x, float(x[0])) for test in (len, iter, lambda one: one[0])]


@whole
def vectorized(x, a):
    return np.vectorize(lambda p, q: math.exp(p) if p > q else p * q)(x, a)


@whole
def list_of_numbers(x, a):
    weights, total = [0.5, 1, 2.5, 3.0, 4.0], 0.0
    for i in range(5):
        total += weights[i] * x[i]
    for weight, row in zip(weights, a, strict=False):
        total += weight * row[1]
    return total


@whole
def steps_until_a_time(x, a):
    time, y, path = 0, [1.0, x[0]], []
    while time < 1:
        y = y + 0.01 * np.r_[y[1], -math.sin(y[0])]
        time += 0.01
        path.append(y)
        if not np.isfinite(y).all():
            raise ValueError(f"{y} at {time}")
    return np.array(path), np.ones(int(time * 3))


@whole
def pivots(x, a):
    a = a[::-1].copy()
    for k in range(5):
        p = k + np.argmax(abs(a[k:, k]))
        if p != k:
            a[[k, p]] = a[[p, k]]
            x[k], x[p] = x[p], x[k]
        for i in range(k + 1, 6):
            x[i] -= a[i, k] / a[k, k] * x[k]
            a[i, k:] -= a[i, k] / a[k, k] * a[k, k:]
    return x


@functools.cache
def nodes(count):
    return np.linspace(0, 1, count)


@whole
def patterns_and_generators(x, a):
    def values():
        yield math.sin(x[0])
        yield from nodes(4) * x[:4]

    match Vector(x[0], 2.0), {"k": [x[1], 3]}:
        case Vector(float(p), y=2), {"k": [q, *_]}:
            return math.exp(p) * q, np.fromiter(values(), float)


@whole
def stores_into_lists(x, a):
    cells, counts, u, v = [0.0] * 6, [0] * 3, [0.5] * 40, [0.0] * 40
    for i in range(6):
        cells[i] = x[i] + cells[i - 1]
        counts[int(x[i] * 3)] += 1
    for _ in range(5):
        for i in range(1, 39):
            v[i] = u[i] + cells[2] * (u[i - 1] - 2 * u[i] + u[i + 1]) / 9
        u = v[:]
    return cells, counts, u


@whole
def lists_of_lists(x, a):
    grid, points = [[0.0] * 7 for _ in range(8)], [[0.1 * i, 1.0] for i in range(8)]
    for _ in range(4):
        for i in range(1, 7):
            left, right = points[i]
            right += np.dot(points[i], x[:2] - points[i - 1])
            for j in range(1, 6):
                grid[i][j] += 0.2 * (grid[i - 1][j] + grid[i][j - 1]) + x[j] * left - right
    return grid


@partly
def changes_the_rows_that_it_goes_over(x, a):
    rows = [[1.0 * i, 2.0] for i in range(6)]
    for row in rows:
        row[0] += x[0]
    for at, row in enumerate(rows):
        rows[(at + 1) % 6][1] += row[1] * x[1]
    return rows


@whole
def iteration_tools(x, a):
    total = 0.0
    for i, j in itertools.product(range(6), [1, 3]):
        total += a[i, j] * i
    for i, j in itertools.combinations(range(6), 2):
        total += x[i] * x[j] ** 2
    for place in np.ndindex(a.shape):
        a[place] *= place[0] - place[1]
    for (i, _), value in np.ndenumerate(a):
        total += value * x[i]
    for step in itertools.count(1):
        if (total := total / 2) < 1 and step > 5:
            break
    return total, step


@whole
def keeps_some_steps(x, a):
    snapshots, records = [x.copy()], []
    for step in range(30):
        x[1:] += 0.1 * np.sin(x[:-1])
        if step % 7 == 3:
            snapshots.append(x.copy())
            records.append((step, len(snapshots), x[2]))
    return np.array(snapshots), records, [a[0, i % 6] for i in range(40) if i % 3]


@partly
def changes_a_record_that_it_appended(x, a):
    records, others = [], []
    for step in range(9):
        record = [x[0] * step]
        records.append(record)
    for step in range(9):
        other = {"value": x[1] * step}
        if step % 4 == 0:
            others.append(other)
    record[0] = other["value"] = 7.0
    return records, others


@partly
def changes_a_step_that_it_kept(x, a):
    snapshots = []
    for step in range(9):
        if step % 2:
            snapshots.append(x)
        x *= 0.9
        if step % 3 == 0:
            x = x + 1
    return np.array(snapshots)


@whole
def tests_a_generator(x, a):
    if any(value < 0 for value in x) or not all(a[i, j] > 0 for i in range(6) for j in range(i)):
        raise ValueError("negative")
    return (
        any(x[i + 1] > 0.1 for i in range(9)),
        all(value > 0.5 for value in x),
        [*(2 * value for value in a.ravel())][7],
    )


@functools.cache
def cached_square(value):
    return value * value


@partly
def numbers_as_keys(x, a):
    counts = collections.Counter([x[0], x[1], x[0]])
    return sum({x[0], x[2]}), sum(key * count for key, count in counts.items()), sum(set(x)), cached_square(x[3])


@partly
def appends_until_it_converges(x, a):
    errors = []
    while x @ x > 1e-9:
        x = np.sin(x) / 2
        errors.append(x @ x)
    return errors


@partly
def integers_outgrow_a_word(x, a):
    total, factorial = 0.0, 1
    for k in range(1, 30):
        factorial *= k
        total += x[0] ** k / factorial
    return total


@partly
def appended_array_changes_later(x, a):
    states = []
    for _ in range(5):
        x *= 0.5
        states.append(x)
    return np.array(states)


@partly
def chosen_array_is_changed(x, a):
    y = np.zeros(6)
    target = x if x[0] > 0 else y
    target[1] = 9
    return x, y


@partly
def cholesky_retry(x, a):
    shift = 1.0
    while True:
        try:
            return np.linalg.cholesky(a + a.T + (shift - 20) * np.eye(6))
        except np.linalg.LinAlgError:
            shift *= 2


@partly
def floating_point_error(x, a):
    try:
        with np.errstate(invalid="raise"):
            return np.sqrt(x - 1)
    except FloatingPointError:
        return x * x


@partly
def raises_and_catches(x, a):
    def checked(value):
        if value > 0.5:
            raise ValueError("too large")
        return math.sqrt(value - 0.3)

    total = 0.0
    for value in x:
        try:
            total += checked(value)
        except ValueError:
            total += value * value
    return total


@partly
def sorts_and_recurses(x, a):
    def halvings(value):
        return value if value < 0.1 else halvings(value / 2) + value

    return sorted(x)[2], halvings(x[0]), x[x > 0.5].sum()


@partly
def list_that_grows_by_values(x, a):
    kept, cells = [], [0.0] * 6
    for i in range(6):
        cells[i] = x[i] + cells[i - 1]
        if x[i] > 0.5:
            kept.append(x[i])
    return kept, cells


def arguments():
    random = np.random.default_rng(3)
    return random.uniform(0.1, 1, 6), random.uniform(0.1, 1, (6, 6)) + 3 * np.eye(6)
