"""How to launch each kernel of gpu_kernels.cu for a size `n`, and what it computes."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

Array = Any


class Kernel(NamedTuple):
    name: str
    reference: Callable[[Array, Array], Array]
    shapes: Callable[[int], list[tuple[int, ...]]]
    """Of x, w and y."""
    launch: Callable[[int], tuple[int, ...]]
    """The grid and the block."""
    small: int
    large: int


def _line(n: int) -> tuple[int, ...]:
    return math.ceil(n / 256), 1, 1, 256, 1, 1


def _square(n: int) -> tuple[int, ...]:
    return n // 32, n // 8, 1, 32, 8, 1


def _blocks(n: int) -> int:
    return math.ceil(n / 256 / 16)


def diffusion(x: Array, w: Array) -> Array:
    inner = x[1:-1, 1:-1]
    return np.pad(inner + w[1:-1, 1:-1] * (x[:-2, 1:-1] + x[2:, 1:-1] + x[1:-1, :-2] + x[1:-1, 2:] - 4 * inner), 1)


def dot(x: Array, w: Array) -> Array:
    return np.bincount(np.arange(len(x)) // 256 % _blocks(len(x)), x * w)


def nbody(x: Array, w: Array) -> Array:
    return (((x[:, None] - x) ** 2).sum(-1) + 0.1) ** -0.5 @ w


def lookup(x: Array, w: Array) -> Array:
    at = np.arange(8 * len(x)).reshape(-1, 8) * 2654435761 % 2**32 % (len(x) - 1)
    return (x[at] + w[:, None] * (x[at + 1] - x[at])).sum(1)


def boltzmann(f: Array, w: Array) -> Array:
    cy, cx = (np.indices((3, 3)) - 1).reshape(2, 9, 1, 1)
    density = f.sum(0)
    ux, uy = (cx * f).sum(0) / density, (cy * f).sum(0) / density
    along, weights = cx * ux + cy * uy, np.where(cx, 1, 4) * np.where(cy, 1, 4) / 36
    f = f + w * (weights * density * (1 + 3 * along + 4.5 * along**2 - 1.5 * (ux**2 + uy**2)) - f)
    return np.stack([np.roll(f[q], (q // 3 - 1, q % 3 - 1), (0, 1)) for q in range(9)])


KERNELS = [
    Kernel("elementwise", lambda x, w: w * np.sin(x), lambda n: [(n,)] * 3, _line, 300, 2**26),
    Kernel("diffusion", diffusion, lambda n: [(n, n)] * 3, _square, 32, 8192),
    Kernel("dot", dot, lambda n: [(n,), (n,), (_blocks(n),)], lambda n: (_blocks(n), 1, 1, 256, 1, 1), 4200, 2**26),
    Kernel("matmul", np.matmul, lambda n: [(n, n)] * 3, lambda n: (n // 16, n // 16, 1, 16, 16, 1), 32, 512),
    Kernel("nbody", nbody, lambda n: [(n, 3), (n,), (n,)], _line, 40, 2**15),
    Kernel("lookup", lookup, lambda n: [(n,)] * 3, _line, 300, 2**22),
    Kernel("boltzmann", boltzmann, lambda n: [(9, n, n), (n, n), (9, n, n)], _square, 32, 2048),
]
