"""Checks the gradient of a Python function against central differences."""

import numpy as np

import cotan


def total(result):
    """One number that depends on all that a function returns."""
    if isinstance(result, (tuple, list, dict)):
        items = list(result.values()) if isinstance(result, dict) else result
        return sum(np.sin(at + total(item)) for at, item in enumerate(items))
    return np.sum(np.sin(np.asarray(result, float) + np.arange(np.size(result)).reshape(np.shape(result))))


def check_gradient(f, *args):
    def loss(*args):
        return total(f(*args))

    def moved(step):
        pairs = zip(args, directions, strict=True)
        return loss(*(np.add(one, step * direction, out=np.empty_like(one)) for one, direction in pairs))

    directions = [np.cos(np.arange(one.size)).reshape(one.shape) for one in args]
    value, gradients = cotan.value_and_grad(loss, range(len(args)))(*args)
    np.testing.assert_allclose(value, moved(0), rtol=1e-9, atol=1e-9)
    slope = sum(np.vdot(gradient, direction) for gradient, direction in zip(gradients, directions, strict=True))
    np.testing.assert_allclose(slope, (moved(1e-7) - moved(-1e-7)) / 2e-7, rtol=1e-4, atol=1e-5)
