"""Finds the stiffest beam that uses half of its material, by differentiating through a sparse finite-element solve.

Usage: python topology.py [PICTURE.png]
"""

import struct
import sys
import zlib

import numpy as np
from scipy import optimize, signal, sparse
from scipy.sparse.linalg import spsolve

import cotan

# The right half of a beam that is supported at its ends and loaded in the middle, in square elements.
HEIGHT, WIDTH, MATERIAL, STEPS = 24, 72, 0.5, 60


def element_stiffness(poisson=0.3):
    """Plane stress in a bilinear square, by Gauss's rule. Corners are in the order of `corners` below."""
    law = np.array([[1, poisson, 0], [poisson, 1, 0], [0, 0, (1 - poisson) / 2]]) / (1 - poisson**2)
    across, down = np.array([-1, 1, 1, -1]), np.array([-1, -1, 1, 1])
    total = np.zeros((8, 8))
    for x, y in zip(across / 3**0.5, down / 3**0.5, strict=True):
        strain = np.zeros((3, 8))
        strain[0, 0::2] = strain[2, 1::2] = across * (1 + down * y) / 2
        strain[1, 1::2] = strain[2, 0::2] = down * (1 + across * x) / 2
        total += strain.T @ law @ strain / 4
    return total


ELEMENT = element_stiffness()
nodes = np.arange((HEIGHT + 1) * (WIDTH + 1)).reshape(HEIGHT + 1, WIDTH + 1)
corners = np.stack([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, 1:], nodes[1:, :-1]], -1)
unknowns = (2 * corners[..., None] + [0, 1]).reshape(-1, 8)
rows, columns = np.repeat(unknowns, 8, 1).ravel(), np.tile(unknowns, 8).ravel()
free = np.setdiff1d(np.arange(2 * nodes.size), [*2 * nodes[:, 0], 2 * nodes[-1, -1] + 1])
load = (free == 1) * 1.0
cone = np.maximum(2 - np.hypot(*np.ogrid[-1:2, -1:2]), 0)


def density(design):
    """A blur, which keeps checkerboards out of the result."""
    return signal.convolve2d(design, cone / cone.sum(), "same", "symm")


def compliance(design):
    # The cube makes grey elements poor value for their weight.
    moduli = 1e-9 + density(design).ravel() ** 3
    stiffness = sparse.coo_array((np.outer(moduli, ELEMENT).ravel(), (rows, columns))).tocsc()
    return load @ spsolve(stiffness[free][:, free], load)


def improved(design, gradient):
    """The optimality criterion: material moves to where it helps most, at the price that keeps its total."""

    def at(price):
        return np.clip(design * np.sqrt(np.maximum(-gradient, 0) / price), design - 0.2, design + 0.2).clip(0, 1)

    return at(np.exp(optimize.brentq(lambda logarithm: at(np.exp(logarithm)).mean() - MATERIAL, -20, 20)))


def write_png(path, grey):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    lines = np.pad(np.rint(255 * grey).astype(np.uint8), ((0, 0), (1, 0)))
    header = struct.pack(">IIBBBBB", *grey.shape[::-1], 8, 0, 0, 0, 0)
    parts = [(b"IHDR", header), (b"IDAT", zlib.compress(lines.tobytes(), 9)), (b"IEND", b"")]
    with open(path, "wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*part) for part in parts))


design, history = np.full((HEIGHT, WIDTH), MATERIAL), []
value_and_gradient = cotan.value_and_grad(compliance)
for _ in range(STEPS):
    value, gradient = value_and_gradient(design)
    design = improved(design, gradient)
    history.append(value)

print(f"compliance {history[0]:.0f} -> {history[-1]:.0f}")
assert history[-1] < history[0] / 4
if sys.argv[1:]:
    half = density(design)
    write_png(sys.argv[1], 1 - np.kron(np.hstack([half[:, ::-1], half]), np.ones((5, 5))))
