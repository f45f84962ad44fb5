#!/usr/bin/env python3
"""Times the gradient of each dense factorization beside JAX's, in CPU time on one core.

Usage: factorizations.py [ORDER [WORKLOAD...]]
"""

import os
import sys
import time

# Libraries size their thread pools when they are imported.
os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])

import jax  # noqa: E402
import numpy as np  # noqa: E402
import scipy.linalg  # noqa: E402

import cotan  # noqa: E402

ORDER = int(sys.argv[1]) if sys.argv[1:] else 300
# Each takes NumPy and SciPy's linalg, or JAX's, and gives the arrays whose weighted squares are summed.
WORKLOADS = {
    "solve": lambda np, linalg, a: [np.linalg.solve(a, a[0])],
    "det": lambda np, linalg, a: [np.linalg.det(a / ORDER**0.5 + np.eye(ORDER))],
    "cholesky": lambda np, linalg, a: [np.linalg.cholesky(a + a.T + ORDER * np.eye(ORDER))],
    "lu": lambda np, linalg, a: linalg.lu_factor(a)[:1],
    "qr": lambda np, linalg, a: np.linalg.qr(a),
    "eigh": lambda np, linalg, a: np.linalg.eigh(a + a.T),
    "eigvalsh": lambda np, linalg, a: [np.linalg.eigvalsh(a + a.T)],
    "eigvals": lambda np, linalg, a: [abs(np.linalg.eigvals(a)).sum()],
    "svd": lambda np, linalg, a: np.linalg.svd(a),
    "lstsq": lambda np, linalg, a: np.linalg.lstsq(a[:, : ORDER // 2], a[:, -1])[:1],
    "expm": lambda np, linalg, a: [linalg.expm(a / ORDER**0.5)],
}


def loss(workload, np, linalg):
    return lambda a: sum(np.sum(np.cos(np.arange(x.size)) * np.ravel(x) ** 2) for x in workload(np, linalg, a))


def seconds(function, a):
    start = time.process_time()
    np.asarray(function(a))
    return time.process_time() - start


def main():
    jax.config.update("jax_enable_x64", True)
    a = np.random.default_rng(0).normal(size=(ORDER, ORDER))
    print("| Gradient through | cotan, ms | JAX / cotan |\n| --- | --- | --- |")
    for name in sys.argv[2:] or WORKLOADS:
        workload = WORKLOADS[name]
        ours = cotan.jit(cotan.grad(loss(workload, np, scipy.linalg)))
        theirs = jax.jit(jax.grad(loss(workload, jax.numpy, jax.scipy.linalg)))
        assert np.linalg.norm(ours(a) - theirs(a)) < 1e-6 * np.linalg.norm(ours(a)), name
        best = np.min([[seconds(ours, a), seconds(theirs, a)] for _ in range(5)], 0)
        print(f"| `{name}` | {1e3 * best[0]:.1f} | {best[1] / best[0]:.2f} |", flush=True)


if __name__ == "__main__":
    main()
