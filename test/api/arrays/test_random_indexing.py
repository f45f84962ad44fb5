"""Random keys, views and assignments, against NumPy."""

import numpy as np
import pytest

import cotan

SHAPE = (3, 4, 2, 5)


def random_key(rng, shape, basic=False):
    def bound():
        return None if rng.random() < 0.4 else int(rng.integers(-6, 7))

    def item(extent):
        kind = rng.integers(3 if basic else 6) if extent else 0
        if kind < 2:
            return slice(bound(), bound(), int(rng.choice([1, 1, 2, -1, -3])))
        if kind == 5:
            return np.arange(extent) % 2 == 0 if extent in (3, 4) else slice(None)
        return (
            int(rng.integers(-extent, extent)) if kind == 2 else rng.integers(-extent, extent, [(2,), (3, 1)][kind - 3])
        )

    items = [item(extent) for extent in shape]
    start, stop = sorted(rng.integers(len(shape) + 1, size=2))
    items[start:] = [..., *items[stop:]] if rng.random() < 0.5 else items[start:stop]
    for _ in range(rng.integers(2)):
        items.insert(rng.integers(len(items) + 1), None)
    return tuple(items)


def read_and_write(x, seed):
    rng = np.random.default_rng(seed)
    key = random_key(rng, SHAPE)
    part, written, added = x[key].copy(), x.copy(), x.copy()
    written[key] = rng.normal(size=SHAPE)[key]
    np.add.at(added, key, 2 * part)
    return part, written, added


def change_through_views(x, seed):
    rng = np.random.default_rng(seed)
    arrays = [x.copy()]
    for _ in range(6):
        chosen = arrays[rng.integers(len(arrays))]
        key = random_key(rng, tuple(map(int, chosen.shape)), basic=True)
        view = [chosen[key], chosen.T, np.flip(chosen), chosen[None], arrays[0].reshape(6, -1)][rng.integers(5)]
        if view.ndim:
            view += rng.normal()
            arrays.append(view)
    return arrays


def seen_while_tracing(function, x, seed):
    seen = []
    cotan.jit(lambda: seen.extend(map(np.asarray, function(cotan.numpy.asarray(x), seed)))).lower()
    return seen


def assert_same(found, wanted, seed):
    for one, other in zip(found, wanted, strict=True):
        np.testing.assert_allclose(one, other, rtol=1e-13, strict=True, err_msg=f"seed {seed}")


X = np.random.default_rng(0).normal(size=SHAPE)


@pytest.mark.parametrize("function", [read_and_write, change_through_views])
def test_keys_mean_what_they_do_in_numpy(function):
    for seed in range(200):
        assert_same(seen_while_tracing(function, X, seed), function(X, seed), seed)


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize("function", [read_and_write, change_through_views])
def test_compiled_code_agrees(function, dynamic):
    results = cotan.jit(lambda x: [function(x, seed) for seed in range(4)], dynamic=dynamic)(X)
    for seed, found in enumerate(results):
        assert_same(found, function(X, seed), seed)


def test_an_integer_index_beside_unit_axes():
    def f(x):
        x = x.copy()
        x[None, None, None][::-1, ::-1, 2::-3, None, ::-1, :-4:-1, 0, ::-1] += 1
        x[None][..., -6:6:-1, :, 1, 6:4:-1] += 1
        return x

    value, pullback = cotan.vjp(f, X)
    assert_same([value, cotan.jit(f, dynamic=True)(X), *pullback(X)], [f(X), f(X), X], None)
