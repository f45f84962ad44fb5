"""Random NumPy programs that mix what fusion must get right: shared values, slices, pads, broadcasts and reductions."""

import random

import numpy as np

import cotan.numpy as cnp

# Large enough for nests to be split into boxes, and for products to go to BLAS.
SIZE = 20


def _set(x, index, value):
    if isinstance(x, np.ndarray) and isinstance(value, np.ndarray):
        x = x.copy()
        x[index] = value
        return x
    return cnp.asarray(x).at[index].set(value)


ROWS = np.array([3, 3, 0, 19, 7] * 4)
STEPS = [
    lambda a, b: a + b,
    lambda a, b: a * b,
    lambda a, b: np.tanh(a) - b,
    lambda a, b: np.exp(-a * a),
    lambda a, b: np.sin(a) + a,
    lambda a, b: np.where(a > b + 0.123, a, 0.5 * b),
    lambda a, b: a.T,
    lambda a, b: a @ b / SIZE,
    lambda a, b: a.T @ b.T / SIZE,
    lambda a, b: a - b.mean(axis=0),
    lambda a, b: a * b.mean(axis=1, keepdims=True),
    lambda a, b: a + b.max(axis=1),
    lambda a, b: a + b.mean(),
    lambda a, b: a * b[3],
    lambda a, b: a * b[2, 5],
    lambda a, b: np.roll(a, 1, axis=0) + np.roll(a, -2, axis=1),
    lambda a, b: np.pad(a[1:, :-2], ((0, 1), (1, 1))) + b,
    lambda a, b: np.pad(a[2:] - a[:-2] + b[1:-1], ((1, 1), (0, 0))),
    lambda a, b: np.concatenate([a[::2], b[1::2]]),
    lambda a, b: np.concatenate([a, b], axis=1)[:, 5:25],
    lambda a, b: np.concatenate([a, b], axis=1)[:, 1::2],
    lambda a, b: _set(a, np.s_[1:-1, 1:-1], b[2:, 2:]),
    lambda a, b: _set(a, 4, b[:, 7]),
    lambda a, b: a[::-1],
    lambda a, b: a[ROWS],
    lambda a, b: np.cumsum(a, axis=1) / SIZE,
    lambda a, b: a.reshape(4, 5, SIZE).transpose(1, 0, 2).reshape(SIZE, SIZE),
    lambda a, b: (a.reshape(SIZE, 4, 5) * b[:4, :5]).reshape(SIZE, SIZE),
    lambda a, b: ((a[:, None, :3] - b[None, :, :3]) ** 2).mean(axis=2) / 4,
]


def random_program(seed, length=12):
    """A function of two square matrices that returns three."""
    choices = random.Random(seed)
    steps = [(choices.choice(STEPS), choices.randint(1, 3), choices.randint(1, 4)) for _ in range(length)]
    kept = choices.sample(range(length + 2), 2)

    def program(x, y):
        values = [x, y]
        for step, first, second in steps:
            values.append(step(values[-min(first, len(values))], values[-min(second, len(values))]))
        return values[-1], values[kept[0]], values[kept[1]]

    return program


def random_loop(seed, scan, cond):
    """A random program as the body of a loop, with another on one side of a branch within it."""
    body, side = random_program(seed, length=5), random_program(seed + 1, length=3)

    def step(state, row):
        x, y = state
        a, b, c = body(x + row, y)
        a, c = cond(row[0] > 0, lambda a, c: side(a, c)[:2], lambda a, c: (c, y), np.tanh(a), np.tanh(c))
        return (a, c), b[2]

    def program(x, y):
        (a, b), rows = scan(step, (x, y), x[:4])
        return a, b, np.concatenate([rows] * (SIZE // 4))

    return program


def plain_scan(step, state, rows):
    outputs = []
    for row in rows:
        state, output = step(state, row)
        outputs.append(output)
    return state, np.array(outputs)


def plain_cond(is_true, then, otherwise, *operands):
    return (then if is_true else otherwise)(*operands)


def random_matrices(seed, count=2):
    return tuple(np.random.default_rng(seed).uniform(-1, 1, (count, SIZE, SIZE)))
