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
    # Sums rows into some number of bins, given the bin of each.
    segment_sum: Callable[[Array, Array, int], Array]


@dataclass(frozen=True)
class Workload:
    name: str
    loss: Callable[..., Array]
    parameters: list[tuple[int, ...]]
    data: list[tuple[int, ...]]
    dtype: type = np.float32
    # The work is proportional to this extent, wherever it is an array's first.
    length: int | None = None
    # After the data come so many indices, each below a bound.
    indices: tuple[tuple[int, int], ...] = ()
    # PyTorch lacks some of NumPy's functions.
    suits_torch: bool = True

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
        return parameters, data + [random.integers(bound, size=count) for count, bound in self.indices]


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


def logistic_regression(lib: Library, parameters: list[Array], x: Array, labels: Array) -> Array:
    weights, bias = parameters
    scores = 0.05 * (x @ weights) + bias
    return (lib.np.log1p(lib.np.exp(scores)) - (labels > 0) * scores).mean() + 1e-3 * (weights @ weights)


def softmax_regression(lib: Library, parameters: list[Array], x: Array, labels: Array) -> Array:
    scores = 0.1 * (x @ parameters[0]) + parameters[1]
    return (lib.logsumexp(scores) - scores[lib.np.arange(len(labels)), labels]).mean()


def attention(lib: Library, parameters: list[Array]) -> Array:
    q, k, v = parameters
    scores = lib.np.einsum("hqd,hkd->hqk", q, k) / math.sqrt(q.shape[-1])
    weights = lib.np.exp(scores - scores.max(-1, keepdims=True))
    return (lib.np.einsum("hqk,hkd->hqd", weights / weights.sum(-1, keepdims=True), v) ** 2).mean()


def gaussian_process(lib: Library, parameters: list[Array], x: Array, y: Array) -> Array:
    log_lengths, log_noise = parameters
    z = x * lib.np.exp(0.1 * log_lengths)
    distances = ((z[:, None, :] - z[None, :, :]) ** 2).sum(-1)
    covariance = lib.np.exp(-0.5 * distances) + lib.np.exp(0.1 * log_noise) * lib.np.eye(len(y))
    return 0.5 * y @ lib.np.linalg.solve(covariance, y) + 0.5 * lib.np.linalg.slogdet(covariance)[1]


def kernel_regression(lib: Library, parameters: list[Array], x: Array, y: Array) -> Array:
    centres, weights = parameters
    distances = (x * x).sum(1)[:, None] - 2 * x @ centres.T + (centres * centres).sum(1)
    return ((lib.np.exp(-0.05 * distances) @ weights - y) ** 2).mean()


def spectral_flow(lib: Library, parameters: list[Array]) -> Array:
    """Steps of the vorticity equation on a periodic square."""
    (vorticity,), fft = parameters, lib.np.fft
    size = len(vorticity)
    kx = np.fft.fftfreq(size, 1 / size)[:, None].astype(vorticity.dtype)
    ky = np.fft.rfftfreq(size, 1 / size).astype(vorticity.dtype)
    squared = kx**2 + ky**2
    inverse, damping = 1 / np.maximum(squared, 1), np.exp(-1e-3 * squared)
    for _ in range(2):
        spectrum = fft.rfft2(vorticity)
        u, v = fft.irfft2(1j * ky * inverse * spectrum), fft.irfft2(-1j * kx * inverse * spectrum)
        advection = u * fft.irfft2(1j * kx * spectrum) + v * fft.irfft2(1j * ky * spectrum)
        vorticity = fft.irfft2(damping * (spectrum - 1e-2 * fft.rfft2(advection)))
    return (vorticity**2).mean()


def split_step(lib: Library, parameters: list[Array]) -> Array:
    """The nonlinear Schrodinger equation, on one long line."""
    start, potential = parameters
    phases = np.exp(-1j * np.fft.fftfreq(len(start)) ** 2)

    def step(wave: Array) -> Array:
        return lib.np.fft.ifft(phases * lib.np.fft.fft(wave * lib.np.exp(0.01j * (potential + lib.np.abs(wave) ** 2))))

    return (lib.np.abs(lib.iterate(step, start + 0j, 20)) ** 4).mean()


def graph_network(lib: Library, parameters: list[Array], x: Array, senders: Array, receivers: Array) -> Array:
    for own, passed in zip(parameters[::2], parameters[1::2], strict=True):
        messages = lib.np.tanh((x @ passed)[senders] * 0.2 - x[receivers])
        x = lib.relu(0.2 * (x @ own) + lib.segment_sum(messages, receivers, len(x)))
    return (x * x).mean()


def spring_mesh(lib: Library, parameters: list[Array], first: Array, second: Array) -> Array:
    (positions,) = parameters
    lengths = lib.np.sqrt(((positions[first] - positions[second]) ** 2).sum(1) + 1e-6)
    return ((lengths - 1) ** 2).sum()


def convolutional_net(lib: Library, parameters: list[Array], x: Array, labels: Array) -> Array:
    *filters, dense = parameters
    for weight in filters:
        size = x.shape[1] - 2
        x = lib.relu(0.2 * sum(x[:, i : i + size, j : j + size] @ weight[i, j] for i in range(3) for j in range(3)))
        x = x.reshape(len(x), size // 2, 2, size // 2, 2, -1).mean((2, 4))
    scores = 0.05 * x.reshape(len(x), -1) @ dense
    return (lib.logsumexp(scores) - scores[lib.np.arange(len(labels)), labels]).mean()


def matrix_completion(lib: Library, parameters: list[Array], ratings: Array, seen: Array) -> Array:
    left, right = parameters
    return ((seen > 0) * (left @ right.T - ratings) ** 2).sum() + 0.1 * ((left**2).sum() + (right**2).sum())


def recurrent_net(lib: Library, parameters: list[Array], start: Array) -> Array:
    weight, bias = parameters
    return (lib.iterate(lambda state: lib.np.tanh(0.08 * (weight @ state) + bias), start, 100) ** 2).sum()


def narrow_net(lib: Library, parameters: list[Array], x: Array, y: Array) -> Array:
    for weight, bias in zip(parameters[:-1:2], parameters[1::2], strict=True):
        x = lib.np.tanh(0.2 * (x @ weight) + bias)
    return ((x @ parameters[-1] - y) ** 2).mean()


def _numpy_only(name: str, loss: Callable[..., Array], *shapes: Any, **options: Any) -> Workload:
    return Workload(name, loss, *shapes, **options, suits_torch=False)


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
    _numpy_only("logistic", logistic_regression, [(200,), ()], [(50_000, 200), (50_000,)], np.float64),
    _numpy_only("softmax", softmax_regression, [(100, 10), (10,)], [(20_000, 100)], indices=((20_000, 10),)),
    _numpy_only("attention", attention, [(8, 512, 32)] * 3, []),
    _numpy_only("process", gaussian_process, [(4,), ()], [(500, 4), (500,)], np.float64),
    _numpy_only("kernel", kernel_regression, [(500, 10), (500,)], [(4000, 10), (4000,)], np.float64),
    _numpy_only("spectral", spectral_flow, [(256, 256)], []),
    _numpy_only("splitstep", split_step, [(4096,), (4096,)], [], np.float64),
    _numpy_only("graph", graph_network, [(32, 32)] * 4, [(5000, 32)], indices=((50_000, 5000),) * 2),
    _numpy_only("springs", spring_mesh, [(50_000, 3)], [], np.float64, indices=((300_000, 50_000),) * 2),
    _numpy_only(
        "convnet",
        convolutional_net,
        [(3, 3, 3, 16), (3, 3, 16, 32), (1152, 10)],
        [(32, 30, 30, 3)],
        indices=((32, 10),),
    ),
    _numpy_only("completion", matrix_completion, [(2000, 16), (1000, 16)], [(2000, 1000)] * 2, np.float64),
    _numpy_only("recurrent", recurrent_net, [(256, 256), (256,)], [(256,)], np.float64),
    _numpy_only(
        "narrow", narrow_net, [(2, 32), (32,), *[(32, 32), (32,)] * 2, (32,)], [(10_000, 2), (10_000,)], np.float64
    ),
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
