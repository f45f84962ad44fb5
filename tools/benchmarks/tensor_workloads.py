"""Scalar losses, written once for any array library. Each is differentiated in its first argument, a list of arrays."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

Array = Any


@dataclass(frozen=True)
class Library:
    """NumPy's functions under `np`, and each library's own form of what NumPy lacks."""

    np: Any
    relu: Callable[[Array], Array]
    gelu: Callable[[Array], Array]
    softmax: Callable[[Array], Array]
    logsumexp: Callable[[Array], Array]
    # Applies a function to a state some number of times.
    iterate: Callable[[Callable[[Array], Array], Array, int], Array]


@dataclass(frozen=True)
class Workload:
    name: str
    loss: Callable[..., Array]
    parameters: list[tuple[int, ...]]
    data: list[tuple[int, ...]]
    dtype: type = np.float32
    # The work is proportional to this extent, wherever it is an array's first.
    length: int | None = None

    def grown(self, factor: int) -> "Workload":
        def grow(shapes: list[tuple[int, ...]]) -> list[tuple[int, ...]]:
            return [(first * factor if first == self.length else first, *rest) for first, *rest in shapes]

        return replace(self, parameters=grow(self.parameters), data=grow(self.data))

    def arguments(self) -> tuple[list[np.ndarray], list[np.ndarray]]:
        random = np.random.default_rng(0)
        parameters, data = (
            [random.normal(size=shape).astype(self.dtype) for shape in shapes]
            for shapes in (self.parameters, self.data)
        )
        return parameters, data


def mlp(lib: Library, parameters: list[Array], x: Array, labels: Array) -> Array:
    layers = list(zip(parameters[::2], parameters[1::2], strict=True))
    for number, (weight, bias) in enumerate(layers):
        x = (lib.relu(x) if number else x) @ weight / math.sqrt(weight.shape[0]) + bias
    return (lib.logsumexp(x) - (x * lib.softmax(labels)).sum(-1)).mean()


def transformer_block(lib: Library, parameters: list[Array], x: Array) -> Array:
    query, key, value, mix, up, down, gain, second_gain = parameters
    (batch, length, width), heads = x.shape, 4

    def normalized(x: Array, gain: Array) -> Array:
        centred = x - x.mean(-1)[..., None]
        return centred / lib.np.sqrt((centred * centred).mean(-1)[..., None] + 1e-5) * gain

    def dense(x: Array, weight: Array) -> Array:
        return x @ weight / math.sqrt(weight.shape[0])

    h = normalized(x, gain)
    q, k, v = (dense(h, weight).reshape(batch, length, heads, -1).swapaxes(1, 2) for weight in (query, key, value))
    attended = lib.softmax(q @ k.swapaxes(2, 3) / math.sqrt(width / heads)) @ v
    x = x + dense(attended.swapaxes(1, 2).reshape(batch, length, width), mix)
    x = x + dense(lib.gelu(dense(normalized(x, second_gain), up)), down)
    return (x * x).mean()


def gaussian_mixture(lib: Library, parameters: list[Array], points: Array) -> Array:
    weights, means, log_scales = parameters
    scaled = (points[:, None, :] - means) * lib.np.exp(-0.1 * log_scales)
    densities = weights - 0.1 * log_scales.sum(-1) - 0.5 * (scaled * scaled).sum(-1)
    return lib.logsumexp(densities).mean() - lib.logsumexp(weights)


def logsumexp(lib: Library, parameters: list[Array]) -> Array:
    return lib.logsumexp(parameters[0]).sum()


def rosenbrock(lib: Library, parameters: list[Array]) -> Array:
    (x,) = parameters
    return (100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2).sum()


def heat_equation(lib: Library, parameters: list[Array]) -> Array:
    start, conductivity = parameters

    def step(u: Array) -> Array:
        return u + (0.2 + 0.01 * conductivity) * (lib.np.roll(u, 1) - 2 * u + lib.np.roll(u, -1))

    return (lib.iterate(step, start, 500) ** 2).sum()


def pairwise_distances(lib: Library, parameters: list[Array]) -> Array:
    (x,) = parameters
    return lib.np.sqrt(((x[:, None, :] - x[None, :, :]) ** 2).sum(-1) + 1e-3).sum()


def image_stencil(lib: Library, parameters: list[Array], target: Array) -> Array:
    (u,) = parameters
    laplacian = u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2] - 4 * u[1:-1, 1:-1]
    return lib.np.sqrt(laplacian**2 + 1e-2).sum() + ((u - target) ** 2).sum()


WORKLOADS = [
    Workload(
        "mlp", mlp, [(784, 512), (512,), (512, 512), (512,), (512, 10), (10,)], [(128, 784), (128, 10)], length=128
    ),
    Workload(
        "transformer",
        transformer_block,
        [(256, 256)] * 4 + [(256, 1024), (1024, 256), (256,), (256,)],
        [(8, 128, 256)],
        length=8,
    ),
    Workload("mixture", gaussian_mixture, [(32,), (32, 16), (32, 16)], [(10_000, 16)], np.float64, 10_000),
    Workload("logsumexp", logsumexp, [(1024, 1024)], [], length=1024),
    Workload("rosenbrock", rosenbrock, [(1_000_000,)], [], np.float64, 1_000_000),
    Workload("heat", heat_equation, [(4096,), (4096,)], [], np.float64, 4096),
    Workload("pairwise", pairwise_distances, [(1024, 16)], []),
    Workload("stencil", image_stencil, [(1024, 1024)], [(1024, 1024)], length=1024),
]
# Its time is that of the call alone.
TRIVIAL = Workload("trivial", lambda lib, parameters: (parameters[0] * parameters[0]).sum(), [(4,)], [])


def chain(links: int) -> Workload:
    """A deep program. Each link has a constant of its own, so that not all of their code is shared."""

    def loss(lib: Library, parameters: list[Array]) -> Array:
        x, weight = parameters
        for link in range(links):
            x = x + lib.np.tanh(x @ weight) / (link + 2)
            x = x - x.mean(-1)[:, None] * lib.np.exp(-x * x)
        return (x * x).sum()

    return Workload(f"chain of {links}", loss, [(32, 32), (32, 32)], [], np.float64)
