"""Times the Jacobians of a C function, whose directions share vector registers, beside one product for each."""

import tempfile
import time
from pathlib import Path

import numpy as np

import cotan

SOURCE = """
#include <math.h>
#include <stdlib.h>

// A row of pendulums, of which each is driven by the one before.
void swing(const double *start, double *end, int n, int steps) {
  double *angle = malloc(n * sizeof *angle), *speed = calloc(n, sizeof *speed);
  for (int i = 0; i < n; i++) angle[i] = start[i];
  for (int t = 0; t < steps; t++)
    for (int i = 1; i < n; i++) {
      speed[i] += 1e-3 * (angle[i - 1] - angle[i] - sin(angle[i]));
      angle[i] += 1e-3 * speed[i];
    }
  for (int i = 0; i < n; i++) end[i] = angle[i];
  free(angle), free(speed);
}
"""
SIZE, STEPS = 32, 2000


def seconds(function):
    start = time.perf_counter()
    function()
    return time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "swing.c")
        path.write_text(SOURCE)
        swing = cotan.load(path)["swing"].with_outputs({1: (SIZE,)})
    arguments, basis = (np.linspace(-1, 1, SIZE), SIZE, STEPS), np.eye(SIZE)
    ways = {
        "jacfwd": lambda: cotan.jacfwd(swing)(*arguments),
        "jvp": lambda: np.transpose([cotan.jvp(swing, arguments, (each, None, None))[1] for each in basis]),
        "jacrev": lambda: cotan.jacrev(swing)(*arguments),
        "vjp": lambda: np.array([cotan.vjp(swing, *arguments)[1](each)[0] for each in basis]),
    }
    first, *others = (way() for way in ways.values())
    assert all(np.allclose(first, other, rtol=1e-10, atol=1e-14) for other in others)
    rounds = [[seconds(way) for way in ways.values()] for _ in range(7)]
    best = dict(zip(ways, np.min(rounds, axis=0), strict=True))
    for whole, single in (("jacfwd", "jvp"), ("jacrev", "vjp")):
        print(
            f"{whole} {1e3 * best[whole]:.1f} ms: {best[single] / best[whole]:.1f} times as fast as {SIZE} of {single}."
        )


if __name__ == "__main__":
    main()
