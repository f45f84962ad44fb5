"""Fits a Gaussian mixture by the gradient of a log-likelihood that is written in C."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

import cotan

DIMENSIONS, COMPONENTS, POINTS = 20, 25, 1000
PARAMETERS = (0, 1, 2)  # The positions of the logits, the means and the factors.
STEPS, LEARNING_RATE = 60, 0.03


def sample_points(random: np.random.Generator) -> np.ndarray:
    centres = random.normal(0, 1.5, (COMPONENTS, DIMENSIONS))
    shapes = random.normal(0, 0.15, (COMPONENTS, DIMENSIONS, DIMENSIONS)) + 0.5 * np.eye(DIMENSIONS)
    chosen = random.integers(COMPONENTS, size=POINTS)
    return centres[chosen] + np.einsum("nij,nj->ni", shapes[chosen], random.normal(size=(POINTS, DIMENSIONS)))


def first_guess(points: np.ndarray, random: np.random.Generator) -> list[np.ndarray]:
    means = points[random.choice(POINTS, COMPONENTS, replace=False)] + random.normal(0, 0.1, (COMPONENTS, DIMENSIONS))
    factors = random.normal(0, 0.01, (COMPONENTS, DIMENSIONS * (DIMENSIONS + 1) // 2))
    return [random.normal(0, 0.1, COMPONENTS), means, factors]


def fit(value_and_grad: Callable, parameters: list[np.ndarray], data: tuple) -> None:
    """Climbs by Adam, updating the parameters in place."""
    moments = [(np.zeros_like(each), np.zeros_like(each)) for each in parameters]
    for step in range(1, STEPS + 1):
        value, gradients = value_and_grad(*parameters, *data)
        if step == 1 or step % 15 == 0:
            print(f"  step {step:3}: log-likelihood per point {value / POINTS:8.3f}")
        for parameter, gradient, (mean, square) in zip(parameters, gradients, moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            parameter += LEARNING_RATE * mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.999**step)) + 1e-8)


def best_times(*calls: Callable[[], object], rounds: int = 15) -> list[float]:
    """Takes turns, so that a busy machine slows all alike."""
    times = np.empty((rounds, len(calls)))
    for turn, index in np.ndindex(times.shape):
        start = time.perf_counter()
        calls[index]()
        times[turn, index] = time.perf_counter() - start
    return list(times.min(axis=0))


def main() -> None:
    random = np.random.default_rng(0)
    points = sample_points(random)
    parameters = first_guess(points, random)
    data = (points, DIMENSIONS, COMPONENTS, POINTS)
    args = (*parameters, *data)

    start = time.perf_counter()
    log_likelihood = cotan.load(Path(__file__).with_name("gmm.c"))["log_likelihood"]
    value_and_grad = cotan.value_and_grad(log_likelihood, argnums=PARAMETERS)
    value_and_grad(*args)
    print(f"Imported clang's LLVM IR for gmm.c, differentiated and compiled it in {time.perf_counter() - start:.1f} s.")

    cotan.gradcheck(log_likelihood, args, argnums=PARAMETERS, modes=["reverse"])
    print(f"The gradient in {sum(each.size for each in parameters)} parameters agrees with finite differences.")

    print(f"Fitting {COMPONENTS} components to {POINTS} points in {DIMENSIONS} dimensions:")
    fit(value_and_grad, parameters, data)

    primal, gradient = best_times(lambda: log_likelihood(*args), lambda: value_and_grad(*args))
    print(f"The function takes {1e3 * primal:.2f} ms, and its gradient {1e3 * gradient:.2f} ms.")
    print(f"The gradient costs {gradient / primal:.1f} times the function.")


if __name__ == "__main__":
    main()
