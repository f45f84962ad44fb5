"""The table of ops that drives the tests of values, derivatives, batching, symbolic shapes and eager tensors."""

import math
import zlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

import cotan.numpy as cnp
from cotan import nn


def real(*shape, low=-2.0, high=2.0, dtype=np.float64):
    return lambda rng: rng.uniform(low, high, shape).astype(dtype)


def positive(*shape):
    return real(*shape, low=0.5)


def unit(*shape):
    return real(*shape, low=-0.8, high=0.8)


def cplx(*shape, dtype=np.complex128):
    return lambda rng: (rng.uniform(-0.9, 0.9, shape) + 1j * rng.uniform(0.2, 0.9, shape)).astype(dtype)


def integer(*shape, low=-9, high=9, dtype=np.int64):
    return lambda rng: rng.integers(low, high, shape).astype(dtype)


def boolean(*shape):
    return lambda rng: rng.random(shape) < 0.5


def invertible(*shape, of=real):
    return lambda rng: of(*shape)(rng) + 5 * np.eye(shape[-1])


@dataclass(frozen=True)
class Case:
    """`function` is plain NumPy and its own reference, unless it needs cotan and a `reference` is given."""

    name: str
    function: Callable
    makers: tuple
    reference: Callable

    def arguments(self, draw=0):
        rng = np.random.default_rng([zlib.crc32(self.name.encode()), draw])
        return tuple(np.asarray(make(rng)) for make in self.makers)


GROUPS: dict[str, list[Case]] = {}


def group(name):
    """The cases of a group are compiled together."""
    cases = GROUPS[name] = []

    def add(name, function, *makers, reference=None):
        cases.append(Case(name, function, makers, reference or function))

    return add


case = group("unary")
for name in "negative positive square abs sign exp exp2 expm1 sin cos tan sinh cosh tanh arctan arcsinh sinc".split():
    case(name, getattr(np, name), real(5))
for name in "floor ceil trunc rint deg2rad isnan isfinite".split():
    case(name, getattr(np, name), real(5))
for name in "log log2 log10 log1p sqrt cbrt reciprocal".split():
    case(name, getattr(np, name), positive(5))
for name in "arcsin arccos arctanh".split():
    case(name, getattr(np, name), unit(5))
case("arccosh", np.arccosh, real(5, low=1.2))
case("rsqrt", cnp.rsqrt, positive(5), reference=lambda x: x**-0.5)
case("erf", cnp.erf, real(5), reference=np.vectorize(math.erf))
case("erfc", cnp.erfc, real(5), reference=np.vectorize(math.erfc))
case("round", lambda x: np.round(x, 1), real(5))

case = group("binary")
for name in "add subtract multiply maximum minimum arctan2 hypot logaddexp copysign less equal".split():
    case(name, getattr(np, name), real(3, 1), real(4))
for name in "divide fmod remainder floor_divide".split():
    case(name, getattr(np, name), real(3, 4), positive(4))
case("power", np.power, positive(3, 4), real(4))
case("constant powers", lambda x: x**3 + x**-2 + x**0 + x**0.5 + x**1.7 + 2.0**x, positive(4))
case("scalars", lambda a, b: np.sin(a) * b - 3 / b, real(), positive())
case("scalar and array", lambda a, x: a * x + a, real(), real(2, 3))
case("clip", lambda x, high: np.clip(x, -1, high), real(6), positive())
case("where", lambda c, x, y: np.where(c, x, y * y), boolean(3, 4), real(4), real(3, 1))
case("mixed with integers", lambda i, x: i / 2 * x + x.astype(np.int32), integer(4), real(4))

case = group("complex")
for name in "exp log log1p expm1 sqrt sin cos tan tanh sinh cosh abs real imag conj angle sign".split():
    case(f"complex {name}", getattr(np, name), cplx(3))
for name in "arcsin arccos arctan arcsinh arccosh arctanh".split():
    case(f"complex {name}", getattr(np, name), cplx(3))
case("complex arithmetic", lambda z, w: z * w - z / w + z**2, cplx(3), cplx(2, 1))
case("complex power", np.power, cplx(3), cplx(3))
case("real to complex", lambda x, y: (x + 1j * y) * x.astype(complex), real(3), real())
case("complex reductions", lambda z: z.sum(0) + z.prod(0) + z.var(0), cplx(3, 2))
case("complex matmul", np.matmul, cplx(2, 3), cplx(3, 4))
case("vdot", np.vdot, cplx(3), cplx(3))

case = group("dtypes")
case("float32", lambda x, y: np.tanh(x * 2.5) @ y + 1, real(3, 4, dtype="f4"), real(4, dtype="f4"))
case("float32 and float64", np.multiply, real(3, dtype="f4"), real(3))
case("float16", lambda x: (x * x).sum() + x, real(3, dtype="f2"))
case("complex64", lambda z, x: np.exp(z) * x * 1j, cplx(3, dtype="c8"), real(3, dtype="f4"))
case("int32 and float32", np.add, integer(3, dtype="i4"), real(3, dtype="f4"))
case("integer arithmetic", lambda i, j: i * j - abs(i) + i**2 + np.sign(j), integer(6, dtype="i4"), integer(6))
case("integer division", lambda i, j: np.stack([i // j, i % j]), integer(40), integer(40, low=-2, high=3))
case("integer power", np.power, integer(6, low=-3, high=4), integer(6, low=0))
case("unsigned", lambda i, j: np.maximum(i - j, j) // 3 + (i > j), *[integer(9, low=0, high=255, dtype="u1")] * 2)
case("bits", lambda i, j: (i << j) ^ (i >> j) | ~i & 6, integer(6), integer(6, low=0, high=70))
case("logic", lambda a, b: np.logical_xor(a & b, ~a) + b, boolean(6), boolean(6))
case("counts", lambda a: a.sum(0) + a.any(0) + a.all(0) + a.mean(0), boolean(3, 5))
case("integer matmul", np.matmul, integer(2, 3), integer(3, 2))
case("integer extremes", lambda i: i.max(0) - i.min(0) + i.argmax(0) + i.cumsum(0), integer(4, 3, dtype="i1"))

case = group("reductions")
for name in "sum mean var std prod max min argmax argmin".split():
    case(name, getattr(np, name), real(3, 4))
    case(f"{name} of one axis", lambda x, name=name: getattr(np, name)(x, axis=1, keepdims=True), real(2, 3, 4))
case("several axes", lambda x: x.sum((0, 2)) * x.max((-1, 0)) + x.var((0, 2), ddof=1), real(2, 3, 4))
case("empty", lambda x: x.sum(0) + x.prod(0), real(0, 3))
case("cumsum", lambda x: np.cumsum(x, 0) * np.cumsum(x)[:4], real(3, 4))
case("exclusive", lambda x: cnp.cumsum(x, 1, exclusive=True), real(2, 4), reference=lambda x: x.cumsum(1) - x)
case("cumprod", np.cumprod, real(5))
case("average", lambda x, w: np.average(x, 0, w), real(3, 2), positive(3))
case("trapezoid", np.trapezoid, real(5), real(5))
case("ufunc methods", lambda x: np.add.reduce(np.subtract.outer(x, x * x)), real(3))

case = group("shapes")
case("reshape", lambda x: x.reshape(4, -1) * x.reshape(2, 6).T.reshape(4, 3), real(2, 3, 2))
case("transpose", lambda x: np.transpose(x, (1, 2, 0)) * np.swapaxes(np.moveaxis(x, 0, 1), 1, 2), real(2, 3, 4))
case("unit axes", lambda x: np.expand_dims(np.squeeze(x), (0, 2)), real(1, 3, 1))
case("broadcast_to", lambda x: np.broadcast_to(x, (2, 3, 4)), real(3, 1))
case("concatenate", lambda x, y: np.concatenate([x, y, x], -1), real(2, 3), real(2, 2))
case("stack", lambda x, y: np.stack([x, y], 1) * np.vstack([y, x]).T, real(3), real(3))
case("split", lambda x: np.split(x, 2, 1)[1] * np.split(x, [1, 4], 1)[1], real(2, 6))
case(
    "pad",
    lambda x, v: np.pad(x, ((1, 2), (0, 1))) + np.pad(x, [(2, 1), (1, 0)], constant_values=3) * v,
    real(2, 3),
    real(),
)
for mode in ("edge", "wrap", "reflect", "symmetric"):
    case(f"pad {mode}", lambda x, mode=mode: np.pad(x, (2, 5), mode), real(3))
case("roll", lambda x: np.roll(x, 1) * np.roll(x, (-1, 5), (0, 1)), real(3, 4))
case("flip", lambda x: np.flip(x, 1) * np.flip(x), real(2, 3))
case("tile and repeat", lambda x: np.tile(x, (2, 1)) * np.repeat(x, 2, 0), real(2, 3))
case("triangles of a vector", lambda x: np.tril(x) - np.triu(x, 1), real(3))
case("windows", lambda x: np.lib.stride_tricks.sliding_window_view(x, (2, 3)) ** 2, real(3, 4))
case("diagonals", lambda x: np.diag(np.diag(x, 1), -1) + np.trace(x) + np.tril(x) * np.triu(x, -1), real(3, 3))
case("diff", lambda x: np.diff(x, 2), real(2, 5))
case("meshgrid", lambda x, y: np.multiply(*np.meshgrid(x, y)), real(2), real(3))
case("like", lambda x: np.zeros_like(x) + np.ones_like(x) * np.full_like(x, x[0]), real(3))
case(
    "constructors",
    lambda x: x * cnp.eye(3, k=1) + cnp.arange(1, 7, 2) + cnp.zeros(3) + cnp.linspace(0, x[0], 3),
    real(3),
    reference=lambda x: x * np.eye(3, k=1) + np.arange(1, 7, 2) + np.linspace(0, x[0], 3),
)


def assigned(x, key, value):
    x = x.copy()
    x[key] = value
    return x


def added(x, key, value):
    x = x.copy()
    np.add.at(x, key, value)
    return x


def through_views(x, v):
    x = x * 1
    row, column = x[0], x.T[1]
    row[1:] += v
    x[2][0] = column[0] * v
    x.reshape(-1)[-1] *= row[2]
    return x * column


case = group("indexing")
case("slices", lambda x: x[1:, ::2] * x[:-1, 1::2], real(3, 4))
case("negative steps", lambda x: x[::-1, 4:0:-2], real(3, 5))
case("integers and new axes", lambda x: x[1, None, ..., -1] * x[0, 1, 2], real(2, 3, 4))
case("empty slice", lambda x: x[2:2], real(3, 2))
case("index array", lambda x, i: x[i], real(4, 2), integer(3, 2, low=-4, high=4))
case("traced scalar index", lambda x, i: x[i] * x[i, i], real(3, 3), integer(low=-3, high=3))
case("adjacent arrays", lambda x, i: x[:, i, [[0], [1]]], real(2, 3, 2), integer(4, low=0, high=3))
case("separated arrays", lambda x, i: x[0, 1:, i], real(2, 3, 3), integer(4, low=0, high=3))
case("constant mask", lambda x: x[np.array([True, False, True])], real(3, 2))
case("take", lambda x, i: np.take(x, i, 1), real(2, 3), integer(5, low=0, high=3))
case("take_along_axis", lambda x, i: np.take_along_axis(x, i, 1), real(2, 3), integer(2, 4, low=0, high=3))
case("assign slice", lambda x, v: assigned(x, np.s_[1:, ::-2], v), real(3, 4), real(2))
case("assign element", lambda x, i, v: assigned(x, (i, 1), v), real(3, 2), integer(low=0, high=3), real())
case("assign repeated", lambda x, v: assigned(x, [0, 2, 0], v), real(3, 2), real(3, 2))
case("assign by mask", lambda x, v: assigned(x, x > 0, v), real(6), real())
case("scatter-add", added, real(3, 2), integer(6, low=-3, high=3), real(6, 2))
case(
    "at",
    lambda x, i, v: cnp.asarray(x).at[:, i].add(v).at[0].set(v[0]),
    real(2, 3),
    integer(4, low=0, high=3),
    real(4),
    reference=lambda x, i, v: assigned(added(x, np.s_[:, i], v), 0, v[0]),
)
case("views", through_views, real(3, 3), real())

case = group("products")
case("matmul", np.matmul, real(3, 4), real(4, 2))
case("matmul of vectors", lambda a, x: x @ a @ x + (a @ x) @ x, real(3, 3), real(3))
case("matmul of batches", np.matmul, real(2, 1, 3, 4), real(3, 4, 2))
case("matmul of nothing", np.matmul, real(3, 0), real(0, 2))
case("dot", np.dot, real(2, 3), real(4, 3, 2))
case("tensordot", lambda a, b: np.tensordot(a, b, ([0, 2], [2, 1])), real(2, 3, 4), real(2, 4, 2))
case("einsum", lambda a, b, c: np.einsum("ij,...jk,k->...i", a, b, c), real(2, 3), real(2, 3, 4), real(4))
case("einsum with repeats", lambda a, b: np.einsum("iij,kj", a, b), real(3, 3, 2), real(4, 2))
case("outer and kron", lambda x, y: np.outer(x, y).ravel() * np.kron(y, x), real(2), real(3))
case("cross", np.cross, real(2, 3), real(3))
case("convolve", lambda x, k: np.convolve(x, k, "same"), real(6), real(4))
case("polyval", np.polyval, real(3), real(4))

case = group("linalg")
case("solve", np.linalg.solve, invertible(3, 3), real(3))
case("solve of batches", np.linalg.solve, invertible(2, 1, 3, 3), real(2, 3, 2))
case("solve with one matrix", np.linalg.solve, invertible(3, 3), real(2, 3, 2))
case("complex solve", np.linalg.solve, invertible(3, 3, of=cplx), cplx(3, 2))
case("inv", np.linalg.inv, invertible(3, 3))
case("cholesky", np.linalg.cholesky, invertible(2, 3, 3, of=unit))
case("complex cholesky", lambda a: np.linalg.cholesky(a @ a.conj().T), invertible(3, 3, of=cplx))
case("slogdet", lambda a: np.multiply(*np.linalg.slogdet(-a)), invertible(2, 3, 3))
case("complex det", np.linalg.det, invertible(3, 3, of=cplx))
case("matrix_power", lambda a: np.linalg.matrix_power(a, 5), unit(2, 2))
case("norm", lambda x: np.linalg.norm(x) + sum(np.linalg.norm(x, p, 1) for p in (1, 3, np.inf)), real(2, 3))
case("matrix norm", lambda x: sum(np.linalg.norm(x, p, keepdims=True) for p in ("fro", 1, -np.inf)), real(2, 3))

case = group("fft")
for norm, length in ((None, 8), ("ortho", 7), ("forward", 6)):
    case(f"fft {norm}", lambda z, norm=norm: np.fft.fft(z, norm=norm), cplx(2, length))
    case(f"ifft {norm}", lambda z, norm=norm: np.fft.ifft(z, axis=0, norm=norm), cplx(length, 2))
case("fft of reals", lambda x: np.fft.fft(x, 7) * np.fft.fft(x, 1), real(5))
case("rfft", lambda x: np.fft.irfft(np.fft.rfft(x) ** 2), real(6))
case("fft2", lambda x: np.fft.fftshift(np.fft.fft2(x)), real(3, 4))


def softmax(x, axis=-1):
    return np.exp(x) / np.exp(x).sum(axis, keepdims=True)


def standardized(x):
    return (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5)


def rope(x, cos, sin):
    turned = (x[..., :2] + 1j * x[..., 2:4]) * (cos + 1j * sin)
    return np.concatenate([turned.real, turned.imag, x[..., 4:]], -1)


def attention(q, k, v, bias):
    scores = 2 * np.tanh(q @ k.mT / math.sqrt(q.shape[-1]) / 2) + bias
    return softmax(np.where(np.tri(3, dtype=bool) & KEYS_SEEN, scores, -np.inf)) @ v


KEYS_SEEN = np.array([True, False, True])
case = group("nn")
case("relu", nn.relu, real(6), reference=lambda x: np.maximum(x, 0))
case("sigmoid", nn.sigmoid, real(6), reference=lambda x: 1 / (1 + np.exp(-x)))
case("silu", nn.silu, real(6), reference=lambda x: x / (1 + np.exp(-x)))
case("softplus", nn.softplus, real(6), reference=lambda x: np.log1p(np.exp(x)))
case("gelu", nn.gelu, real(6), reference=np.vectorize(lambda x: x * (1 + math.erf(x / 2**0.5)) / 2))
case(
    "approximate gelu",
    lambda x: nn.gelu(x, approximate=True),
    real(6),
    reference=lambda x: x * (1 + np.tanh((2 / np.pi) ** 0.5 * (x + 0.044715 * x**3))) / 2,
)
case("softmax", lambda x: nn.softmax(x, 0), real(3, 2), reference=lambda x: softmax(x, 0))
case("log_softmax", nn.log_softmax, real(2, 3), reference=lambda x: np.log(softmax(x)))
case("logsumexp", nn.logsumexp, real(2, 3), reference=lambda x: np.log(np.exp(x).sum(-1)))
case("layer_norm", nn.layer_norm, real(2, 4), real(4), real(4), reference=lambda x, w, b: standardized(x) * w + b)
case(
    "rms_norm",
    nn.rms_norm,
    real(2, 4),
    real(4),
    reference=lambda x, w: x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-5) * w,
)
case(
    "group_norm",
    lambda x, w, b: nn.group_norm(x, 2, w, b),
    real(2, 4, 3),
    real(4),
    real(4),
    reference=lambda x, w, b: standardized(x.reshape(2, 2, 6)).reshape(x.shape) * w[:, None] + b[:, None],
)
case("rope", nn.rope, real(2, 3, 5), real(3, 2), real(3, 2), reference=rope)
case(
    "attention",
    lambda q, k, v, bias: nn.attention(q, k, v, KEYS_SEEN, bias, causal=True, softcap=2.0),
    *[real(2, 3, 4)] * 3,
    real(3, 3),
    reference=attention,
)
