"""Fits the three scales of a Gaussian process by its marginal likelihood, which is written with scipy.linalg."""

import numpy as np
from scipy import linalg, optimize

import cotan

random = np.random.default_rng(0)
NOISE = 0.1
points = np.sort(random.uniform(-5, 5, 200))
values = np.sin(2 * points) / (1 + points**2 / 10) + NOISE * random.normal(size=points.size)


def covariance(first, second, height, length):
    return height**2 * np.exp(-(((first[:, None] - second) / length) ** 2) / 2)


def surprise(logarithms):
    """The negative logarithm of the marginal likelihood, less a constant."""
    height, length, noise = np.exp(logarithms)
    factor = linalg.cho_factor(covariance(points, points, height, length) + noise**2 * np.eye(points.size))
    return values @ linalg.cho_solve(factor, values) / 2 + np.sum(np.log(np.diag(factor[0])))


fit = optimize.minimize(cotan.value_and_grad(surprise), np.zeros(3), jac=True, method="L-BFGS-B")
height, length, noise = np.exp(fit.x)
print(f"after {fit.nfev} gradients: height {height:.2f}, length {length:.2f}, noise {noise:.3f}")
assert fit.success and abs(noise / NOISE - 1) < 0.1
