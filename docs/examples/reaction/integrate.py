"""Integrates a stiff reaction-diffusion model, written in C, with SciPy's BDF method and a sparse Jacobian."""

from pathlib import Path

import numpy as np
from scipy.integrate import solve_ivp

import cotan
from cotan.interop import Objective

DIFFUSION, END = 1.0, 3.0


def main(n=32):
    rates = cotan.load(Path(__file__).with_name("brusselator.c"))["rates"]
    model = Objective(rates.with_outputs({4: lambda t, y, n, diffusion: y}), sparse=True, argnums=1)
    a, b = np.meshgrid(*[np.linspace(0, 1, n)] * 2)
    start = np.concatenate([22 * (a * (1 - a)) ** 1.5, 27 * (b * (1 - b)) ** 1.5]).ravel()

    options = {"t_span": (0, END), "y0": start, "args": (n, DIFFUSION), "rtol": 1e-6, "atol": 1e-8}
    stiff = solve_ivp(model.fun, method="BDF", jac=model.jac, **options)
    explicit = solve_ivp(model.fun, method="RK45", t_eval=[END], **options)
    jacobian = model.jac(0.0, start, n, DIFFUSION)
    print(f"{start.size} unknowns, and {jacobian.nnz} entries in the Jacobian")
    print(f"BDF: {stiff.nfev} calls and {stiff.njev} Jacobians. RK45: {explicit.nfev} calls")
    return stiff, explicit, jacobian


if __name__ == "__main__":
    main()
