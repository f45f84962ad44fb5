"""Times the sparse Jacobian of five-point stencils, in runs of the compiled function; beside asdex, if installed."""

import argparse
import importlib.util
import tempfile
import time
from pathlib import Path

import numpy as np

import cotan

SOURCE = """
#include <math.h>
#define STENCIL(name, source) \\
  void name(const double *u, int n, double *r) { \\
    for (int i = 1; i < n - 1; i++) \\
      for (int j = 1; j < n - 1; j++) { \\
        const double *c = u + i * n + j; \\
        r[(i - 1) * (n - 2) + j - 1] = 4 * *c - c[-n] - c[n] - c[-1] - c[1] - source; \\
      } \\
  }
STENCIL(bratu, exp(*c))
STENCIL(cubic, *c * *c * *c)
STENCIL(linear, *c)
"""


def stencil(name, xp):
    def residual(u):
        c = u[1:-1, 1:-1]
        source = xp.exp(c) if name == "bratu" else c * c * c if name == "cubic" else c
        return 4 * c - u[:-2, 1:-1] - u[2:, 1:-1] - u[1:-1, :-2] - u[1:-1, 2:] - source

    return residual


def timed(function):
    """In seconds of CPU time."""
    start = time.process_time()
    result = function()
    return time.process_time() - start, result


def report(label, first, run, jacobian):
    run()
    rounds = [(timed(run)[0], timed(jacobian)[0]) for _ in range(5)]
    function, whole = np.min(rounds, axis=0)
    print(f"| {label} | {first:.1f} s | {1e3 * function:.2f} ms | {1e3 * whole:.1f} ms | {whole / function:.0f} |")


def time_cotan(label, name, f, u, *rest):
    jacobian = cotan.sparse_jacobian(f)
    first, matrix = timed(lambda: jacobian(u, *rest))
    c = u[1:-1, 1:-1].ravel()
    assert matrix.nnz == 5 * c.size and np.allclose(
        matrix.sum(1), {"bratu": -np.exp(c), "cubic": -3 * c * c}.get(name, -1)
    )
    report(f"{name}, {label}", first, lambda: f(u, *rest), lambda: jacobian(u, *rest))


def time_asdex(name, u):
    import asdex
    import jax

    jax.config.update("jax_enable_x64", True)
    shape, u = u.shape, jax.numpy.asarray(u.ravel())

    def f(u):
        return stencil(name, jax.numpy)(u.reshape(shape)).ravel()

    run = jax.jit(f)

    def prepare():
        jacobian = jax.jit(asdex.jacobian(f, u))
        return jax.block_until_ready(jacobian(u)) is not None and jacobian

    first, jacobian = timed(prepare)
    report(f"{name}, asdex", first, lambda: jax.block_until_ready(run(u)), lambda: jax.block_until_ready(jacobian(u)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=int, default=1000, help="the grid has this many points each way")
    parser.add_argument(
        "--peer", nargs="*", default=["bratu", "cubic", "linear"], help="the stencils that asdex runs too"
    )
    options = parser.parse_args()
    side = options.side
    u = np.random.default_rng(0).random((side, side))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "stencils.c").write_text(SOURCE)
        library = cotan.load(Path(folder, "stencils.c"))
    print("| Stencil | First call | Function | Jacobian | In runs of the function |\n| --- | --- | --- | --- | --- |")
    for name in ("bratu", "cubic", "linear"):
        time_cotan("C", name, library[name].with_outputs({2: (side - 2) ** 2}), u, side)
        time_cotan("NumPy", name, cotan.jit(stencil(name, np)), u)
        if name in options.peer and importlib.util.find_spec("asdex"):
            time_asdex(name, u)


if __name__ == "__main__":
    main()
