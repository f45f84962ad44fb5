"""Layers and activations. Each is composed of `cotan.numpy`, and so is exact in every argument and to every order."""

import math
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.custom import stop_gradient
from cotan._frontends.python.primitives.elementwise import show
from cotan.errors import ShapeError
from cotan.numpy._operands import Axis, as_array, broadcast, cast, inexact, many_axes, operation

__all__ = [
    "attention",
    "gelu",
    "group_norm",
    "layer_norm",
    "log_softmax",
    "logsumexp",
    "relu",
    "rms_norm",
    "rope",
    "sigmoid",
    "silu",
    "softmax",
    "softplus",
]


@operation
def relu(x: Any) -> Any:
    """`max(x, 0)`, with derivative 0 at 0."""
    return cnp.where(cnp.less_equal(x, 0), 0, x)


@operation
def sigmoid(x: Any) -> Any:
    x = inexact(x)
    # The exponent is never positive, so nothing overflows. `abs` would give the wrong derivative at 0.
    negative = x < 0
    decay = cnp.exp(cnp.where(negative, x, -x))
    return cnp.where(negative, decay, 1) / (1 + decay)


@operation
def silu(x: Any) -> Any:
    return cnp.multiply(x, sigmoid(x))


@operation
def softplus(x: Any) -> Any:
    return cnp.logaddexp(x, 0)


@operation
def gelu(x: Any, approximate: bool = False) -> Any:
    x = inexact(x)
    if approximate:
        # 0.5 * (1 + tanh(u)) is sigmoid(2u), which keeps its precision in the tail.
        return x * sigmoid(math.sqrt(8 / math.pi) * (x + 0.044715 * (x * x * x)))
    return 0.5 * x * cnp.erfc(x * -math.sqrt(0.5))


def _shift(x: Any, axis: Axis) -> Any:
    """What to subtract so that no exponential overflows. The callers' results do not depend on it."""
    if any(x.shape[one] == 0 for one in many_axes(axis, x.ndim)):
        return cnp.sum(x, axis, keepdims=True)
    largest = cnp.max(stop_gradient(x), axis, keepdims=True)
    return cnp.where(cnp.isinf(largest), 0, largest)


@operation
def softmax(x: Any, axis: Axis = -1) -> Any:
    x = inexact(x)
    weights = cnp.exp(x - _shift(x, axis))
    return weights / cnp.sum(weights, axis, keepdims=True)


@operation
def log_softmax(x: Any, axis: Axis = -1) -> Any:
    x = inexact(x)
    shifted = x - _shift(x, axis)
    return shifted - cnp.log(cnp.sum(cnp.exp(shifted), axis, keepdims=True))


@operation
def logsumexp(x: Any, axis: Axis = -1, keepdims: bool = False) -> Any:
    x = inexact(x)
    axis = axis if x.ndim else None
    shift = _shift(x, axis)
    result = shift + cnp.log(cnp.sum(cnp.exp(x - shift), axis, keepdims=True))
    return result if keepdims else cnp.squeeze(result, many_axes(axis, x.ndim))


def _normalized(x: Any, eps: Any, centre: bool) -> Any:
    wide = inexact(x, np.float32)
    if centre:
        wide = wide - cnp.mean(wide, -1, keepdims=True)
    return cast(wide * cnp.rsqrt(cnp.mean(wide * wide, -1, keepdims=True) + eps), x.dtype)


def _affine(x: Any, weight: Any, bias: Any) -> Any:
    scaled = x if weight is None else cnp.multiply(x, weight)
    return scaled if bias is None else cnp.add(scaled, bias)


@operation
def layer_norm(x: Any, weight: Any = None, bias: Any = None, eps: Any = 1e-5) -> Any:
    """Gives the last axis mean 0 and variance 1, then scales and shifts it."""
    return _affine(_normalized(inexact(x), eps, centre=True), weight, bias)


@operation
def rms_norm(x: Any, weight: Any = None, eps: Any = 1e-5) -> Any:
    """Gives the last axis a root mean square of 1, then scales it."""
    return _affine(_normalized(inexact(x), eps, centre=False), weight, None)


@operation
def group_norm(x: Any, groups: int, weight: Any = None, bias: Any = None, eps: Any = 1e-5) -> Any:
    """Normalizes each group of the channels on axis 1, with all later axes. Weight and bias are per channel."""
    x, groups = inexact(x), int(groups)
    if x.ndim < 2 or groups < 1 or x.shape[1] % groups != 0:
        raise sites.error(ShapeError, f"axis 1 of shape {show(x.shape)} does not divide into {groups} groups")
    grouped = cnp.reshape(x, (x.shape[0], groups, x.shape[1] // groups * math.prod(x.shape[2:])))
    weight, bias = (
        one if one is None else cnp.reshape(one, (x.shape[1], *[1] * (x.ndim - 2))) for one in (weight, bias)
    )
    return _affine(cnp.reshape(_normalized(grouped, eps, centre=True), x.shape), weight, bias)


@operation
def rope(x: Any, cos: Any, sin: Any) -> Any:
    """Rotates features `[:h]` against `[h:2h]`, where h is the last extent of `cos`. Any others pass through."""
    x, cos, sin = as_array(x), as_array(cos), as_array(sin)
    if not x.ndim or not cos.ndim or 2 * cos.shape[-1] > x.shape[-1]:
        raise sites.error(
            ShapeError, f"shape {show(x.shape)} has too few features for angles of shape {show(cos.shape)}"
        )
    half = cos.shape[-1]
    first, second, rest = x[..., :half], x[..., half : 2 * half], x[..., 2 * half :]
    rotated = [first * cos - second * sin, second * cos + first * sin]
    return cnp.concatenate([*rotated, broadcast(rest, (*rotated[0].shape[:-1], rest.shape[-1]))], -1)


def _shared_among(heads: Any, x: Any) -> Any:
    """Gives each head of the queries its keys or values, where several share one."""
    if x.ndim < 3 or x.shape[-3] == heads or x.shape[-3] == 1 or heads % x.shape[-3] != 0 or heads == 1:
        return x
    return cnp.repeat(x, heads // x.shape[-3], -3)


@operation
def attention(
    q: Any,
    k: Any,
    v: Any,
    mask: Any = None,
    bias: Any = None,
    causal: bool = False,
    scale: Any = None,
    softcap: Any = None,
) -> Any:
    """Scaled dot-product attention on `[..., heads, length, depth]`.

    A query sees a key where `mask` is true and, if `causal`, where the key's position is not after its own. A query
    that sees none gives zeros. Keys and values may have fewer heads than the queries.
    """
    q, k, v = inexact(q), inexact(k), inexact(v)
    if q.ndim > 2:
        k, v = _shared_among(q.shape[-3], k), _shared_among(q.shape[-3], v)
    scores = cnp.matmul(q, cnp.matrix_transpose(k)) * (q.shape[-1] ** -0.5 if scale is None else scale)
    if softcap is not None:
        scores = softcap * cnp.tanh(scores / softcap)
    if bias is not None:
        scores = cnp.add(scores, bias)
    if mask is not None:
        scores = cnp.where(mask, scores, -math.inf)
    if causal:
        scores = cnp.where(cnp.tri(scores.shape[-2], scores.shape[-1], dtype=bool), scores, -math.inf)
    weights = cnp.exp(scores - _shift(scores, -1))
    total = cnp.sum(weights, -1, keepdims=True)
    return cnp.matmul(weights / cnp.where(total == 0, 1, total), v)
