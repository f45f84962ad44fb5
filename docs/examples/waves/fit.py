"""Recovers a map of wave speeds from recordings. Every rank runs this, and takes the same steps.

Usage: mpirun -n RANKS python fit.py LIBRARY CELLS ITERATIONS PICTURE.png
"""

import ctypes
import struct
import sys
import zlib

import numpy as np
from scipy import optimize

library, n, iterations, picture = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4]
STEPS, SHOTS, SENSORS = 5 * n // 2, 8, 32

# Open MPI's plugins need its symbols to be global.
solver = ctypes.CDLL(library, ctypes.RTLD_GLOBAL)
array, integer = np.ctypeslib.ndpointer(np.float64, flags="C"), ctypes.c_int
solver.record.argtypes = [array, integer, integer, array]
solver.misfit_and_gradient.argtypes = [array, array, integer, integer, array]
solver.misfit_and_gradient.restype = ctypes.c_double
rank = solver.start()

# The truth: a fast ring around a slow spot, and a slow bar.
y, x = (np.indices((n, n)) + 0.5) / n - 0.5
radius = np.hypot(x + 0.06, y + 0.08)
truth = np.ones((n, n))
truth[(radius > 0.11) & (radius < 0.18)] = 1.1
truth[radius < 0.05] = 0.9
truth[(abs(x + y - 0.27) < 0.05) & (abs(x - y) < 0.25)] = 0.9

heard = np.zeros((STEPS, SHOTS, SENSORS))
solver.record(truth, n, STEPS, heard)
heard += np.random.default_rng(0).normal(0, 0.001, heard.shape)

# Only the cells within the ring of sensors are unknown.
unknown = np.hypot(x, y) < 0.35


def whole_map(speeds):
    speed = np.ones((n, n))
    speed[unknown] = speeds
    return speed


def misfit_and_gradient(speeds):
    gradient = np.zeros((n, n))
    misfit = solver.misfit_and_gradient(whole_map(speeds), gradient, n, STEPS, heard)
    return misfit, gradient[unknown]


def draw(path, maps):
    """A PNG of the maps side by side: blue for a speed of 0.88, white for 1 and red for 1.12."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    shades = np.linspace(-1, 1, 63)
    colours = np.transpose(
        [np.interp(shades, [-1, 0, 1], each) for each in ([30, 250, 180], [90, 250, 25], [170, 250, 40])]
    )
    framed = [np.pad(np.digitize(each, np.linspace(0.88, 1.12, 62)), 1, constant_values=63) for each in maps]
    pixels = np.hstack(framed).repeat(3, 0).repeat(3, 1).astype(np.uint8)
    parts = {
        b"IHDR": struct.pack(">IIBBBBB", *pixels.shape[::-1], 8, 3, 0, 0, 0),
        b"PLTE": colours.astype(np.uint8).tobytes() + bytes([120] * 3),
        b"IDAT": zlib.compress(np.pad(pixels, ((0, 0), (1, 0))).tobytes(), 9),
        b"IEND": b"",
    }
    with open(path, "wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*part) for part in parts.items()))


start = np.ones(unknown.sum())
first, gradient = misfit_and_gradient(start)

# Check the gradient along one direction before relying on it.
nudge = 1e-6 * np.random.default_rng(1).normal(size=start.size)
difference = (misfit_and_gradient(start + nudge)[0] - misfit_and_gradient(start - nudge)[0]) / 2
assert np.isclose(gradient @ nudge, difference, rtol=1e-6, atol=0)

# The time step is stable for speeds of up to 1.41.
bounds, options = optimize.Bounds(0.7, 1.3), {"maxiter": iterations}
fit = optimize.minimize(misfit_and_gradient, start, jac=True, method="L-BFGS-B", bounds=bounds, options=options)
solver.finish()

before, after = (np.sqrt(np.mean((speeds - truth[unknown]) ** 2)) for speeds in (start, fit.x))
if rank == 0:
    print(f"misfit {first:.3g} -> {fit.fun:.3g} in {fit.nfev} gradients; error of the map {before:.3f} -> {after:.3f}")
    draw(picture, [truth, whole_map(fit.x)])
assert fit.fun < first / 10 and after < 0.7 * before
