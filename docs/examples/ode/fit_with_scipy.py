"""Recovers the rates of a C simulation from noisy observations, with SciPy's optimizers."""

from pathlib import Path

import numpy as np
from scipy import optimize

import cotan
from cotan.interop import Objective

STEPS, DT = 40, 0.1
TRUE_RATES = np.array([1.5, 1.0, 0.8, 1.2])


def main():
    simulate = cotan.load(Path(__file__).with_name("predators.c"))["simulate"].with_outputs({3: (STEPS, 2)})
    observed = simulate(TRUE_RATES, STEPS, DT) + np.random.default_rng(0).normal(0, 0.01, (STEPS, 2))

    def residuals(rates):
        return (simulate(rates, STEPS, DT) - observed).ravel()

    start = np.array([1.3, 1.1, 1.0, 1.0])
    misfit, squares = Objective(residuals), Objective(lambda rates: np.sum(residuals(rates) ** 2))
    fits = {
        "least_squares": optimize.least_squares(misfit.fun, start, jac=misfit.jac),
        "minimize": optimize.minimize(squares.fun, start, jac=squares.jac, hessp=squares.hessp, method="trust-ncg"),
    }
    for name, fit in fits.items():
        print(f"{name}: {fit.x.round(3)}")
    return [fit.x for fit in fits.values()]


if __name__ == "__main__":
    main()
