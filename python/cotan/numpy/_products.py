"""Products of arrays. All come down to contractions of two operands with labelled axes."""

import itertools
import math
import string
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.primitives.elementwise import broadcast_shapes, show
from cotan._frontends.python.primitives.reductions import CONTRACT
from cotan._frontends.python.sizes import is_unit
from cotan._frontends.python.tracer import bind
from cotan.errors import ShapeError
from cotan.numpy import _reductions
from cotan.numpy._creation import zeros
from cotan.numpy._elementwise import add, conjugate, multiply
from cotan.numpy._operands import as_array, as_shape, cast, fresh, many_axes, operation, promote
from cotan.numpy._shapes import (
    diagonal,
    flip,
    moveaxis,
    pad,
    ravel,
    reshape,
    sliding_window_view,
    squeeze,
    stack,
    transpose,
    unsupported,
)

Labels = Sequence[Hashable]


class _Term(NamedTuple):
    array: Any
    labels: Labels


def _summed_to(term: _Term, needed: Labels) -> _Term:
    x, labels = term
    axes = [axis for axis, label in enumerate(labels) if label not in needed]
    return _Term(_reductions.sum(x, axes, x.dtype), [label for label in labels if label in needed]) if axes else term


def _arranged(term: _Term, out: Labels) -> Any:
    x, labels = _summed_to(term, out)
    return fresh(transpose(x, [labels.index(label) for label in out]))


def _contract(first: _Term, second: _Term, out: Labels) -> Any:
    (a, left), (b, right) = _summed_to(first, [*out, *second.labels]), _summed_to(second, [*out, *first.labels])
    if not left or not right:
        return _arranged(_Term(multiply(a, b), left or right), out)
    if a.dtype == np.float16:
        single = np.dtype(np.float32)
        return cast(_contract(_Term(cast(a, single), left), _Term(cast(b, single), right), out), a.dtype)
    numbers = {label: number for number, label in enumerate(dict.fromkeys([*left, *right]))}
    left_numbers, right_numbers, out_numbers = (tuple(map(numbers.get, labels)) for labels in (left, right, out))
    return bind(CONTRACT, a, b, left=left_numbers, right=right_numbers, out=out_numbers)


def _without_repeats(term: _Term) -> _Term:
    x, labels = term.array, list(term.labels)
    while repeated := [label for label in labels if labels.count(label) > 1]:
        first, second = [axis for axis, label in enumerate(labels) if label == repeated[0]][:2]
        if x.shape[first] != x.shape[second]:
            raise sites.error(ShapeError, f"label '{repeated[0]}' is repeated on unequal axes of shape {show(x.shape)}")
        x = diagonal(x, 0, first, second)
        labels = [label for axis, label in enumerate(labels) if axis not in (first, second)] + repeated[:1]
    return _Term(x, labels)


def _einsum(terms: Sequence[_Term], out: Labels) -> Any:
    terms = [_without_repeats(term) for term in terms]
    extents: dict[Hashable, Any] = {}
    for x, labels in terms:
        for label, extent in zip(labels, x.shape, strict=True):
            try:
                (extents[label],) = broadcast_shapes((extents.get(label, 1),), (extent,))
            except ShapeError:
                listed = " and ".join(show(term.array.shape) for term in terms)
                cause = f"shapes {listed} do not fit: extent {int(extents[label])} meets extent {int(extent)}"
                raise sites.error(ShapeError, cause) from None

    def unbroadcast(x: Any, labels: Labels) -> _Term:
        pairs = [(extent, extents[label]) for extent, label in zip(x.shape, labels, strict=True)]
        axes = [at for at, (own, full) in enumerate(pairs) if not is_unit(full) and (is_unit(own) or own != full)]
        return _Term(squeeze(x, axes) if axes else x, [label for at, label in enumerate(labels) if at not in axes])

    pending = [unbroadcast(*term) for term in terms]

    def kept(pair: tuple[int, int]) -> Labels:
        others = [label for at, term in enumerate(pending) if at not in pair for label in term.labels]
        joined = dict.fromkeys(label for at in pair for label in pending[at].labels)
        return [label for label in joined if label in others or label in out]

    def size(pair: tuple[int, int]) -> int:
        return math.prod(getattr(extents[label], "example", extents[label]) for label in kept(pair))

    while len(pending) > 2:
        pair = min(itertools.combinations(range(len(pending)), 2), key=size)
        product = _Term(_contract(pending[pair[0]], pending[pair[1]], kept(pair)), kept(pair))
        pending = [term for at, term in enumerate(pending) if at not in pair] + [product]
    return _contract(pending[0], pending[1], out) if len(pending) == 2 else _arranged(pending[0], out)


def _labels(text: str, rank: int) -> list[Hashable]:
    """Letters stand for themselves, and the axes of an ellipsis are numbered from the last one back."""
    before, ellipsis, after = text.partition("...")
    spare = rank - len(before) - len(after)
    if (before + after and not (before + after).isalpha()) or spare < 0 or (spare and not ellipsis):
        raise sites.error(ShapeError, f"subscripts '{text}' do not fit an array of rank {rank}")
    return [*before, *range(-spare, 0), *after]


def _as_letters(labels: Sequence[Any]) -> str:
    letters = string.ascii_uppercase + string.ascii_lowercase
    return "".join("..." if label is Ellipsis else letters[label] for label in labels)


@operation
def einsum(subscripts: Any, /, *operands: Any, optimize: Any = True) -> Any:
    """Like `numpy.einsum`. Pairs are always contracted smallest result first, whatever `optimize` says."""
    if not isinstance(subscripts, str):
        every = [subscripts, *operands]
        texts = [_as_letters(labels) for labels in every[1::2]]
        output = f"->{_as_letters(every.pop())}" if len(every) % 2 else ""
        return einsum(",".join(texts) + output, *every[0::2])
    inputs, arrow, output = subscripts.replace(" ", "").partition("->")
    if inputs.count(",") + 1 != len(operands):
        raise sites.error(ShapeError, f"subscripts '{subscripts}' do not fit {len(operands)} operands")
    arrays = promote(*operands)
    terms = [_Term(x, _labels(text, x.ndim)) for x, text in zip(arrays, inputs.split(","), strict=True)]
    used = [label for term in terms for label in term.labels]
    spare = len({label for label in used if isinstance(label, int)})
    if not arrow:
        output = "..." + "".join(sorted(label for label in used if isinstance(label, str) and used.count(label) == 1))
    out = _labels(output, len(output.replace("...", "")) + spare)
    if len(set(out)) < len(out) or not set(out) <= set(used):
        raise sites.error(ShapeError, f"the result of '{subscripts}' repeats a label, or has one that no operand has")
    return _einsum(terms, out)


def _check_inner(name: str, a: Any, b: Any, left: Sequence[int], right: Sequence[int]) -> None:
    if [a.shape[axis] for axis in left] != [b.shape[axis] for axis in right]:
        cause = (
            f"{name} cannot contract axes {tuple(left)} of shape {show(a.shape)} with {tuple(right)} of {show(b.shape)}"
        )
        raise sites.error(ShapeError, cause)


@operation
def matmul(x1: Any, x2: Any, /) -> Any:
    a, b = promote(x1, x2)
    if not a.ndim or not b.ndim:
        raise sites.error(ShapeError, "matmul does not take scalars", "use `*`")
    _check_inner("matmul", a, b, [a.ndim - 1], [max(b.ndim - 2, 0)])
    rows, columns = "i" * (a.ndim > 1), "j" * (b.ndim > 1)
    terms = [_Term(a, _labels(f"...{rows}k", a.ndim)), _Term(b, _labels(f"...k{columns}", b.ndim))]
    return _einsum(terms, [*range(2 - max(a.ndim, b.ndim), 0), *rows, *columns])


@operation
def tensordot(a: Any, b: Any, axes: Any = 2) -> Any:
    a, b = promote(a, b)
    if not isinstance(axes, (tuple, list)):
        axes = list(range(-int(axes), 0)), list(range(int(axes)))
    left, right = many_axes(as_shape(axes[0]), a.ndim), many_axes(as_shape(axes[1]), b.ndim)
    _check_inner("the product", a, b, left, right)
    second = [left[right.index(axis)] if axis in right else a.ndim + axis for axis in range(b.ndim)]
    out = [label for label in (*range(a.ndim), *second) if label not in left]
    return _contract(_Term(a, range(a.ndim)), _Term(b, second), out)


@operation
def dot(a: Any, b: Any) -> Any:
    a, b = as_array(a), as_array(b)
    return tensordot(a, b, (-1, max(b.ndim - 2, 0))) if a.ndim and b.ndim else multiply(a, b)


@operation
def inner(a: Any, b: Any, /) -> Any:
    a, b = as_array(a), as_array(b)
    return tensordot(a, b, (-1, -1)) if a.ndim and b.ndim else multiply(a, b)


@operation
def vdot(a: Any, b: Any, /) -> Any:
    return dot(conjugate(ravel(a)), ravel(b))


@operation
def vecdot(x1: Any, x2: Any, /, *, axis: int = -1) -> Any:
    a, b = moveaxis(x1, axis, -1), moveaxis(x2, axis, -1)
    _check_inner("vecdot", a, b, [-1], [-1])
    return einsum("...i,...i->...", conjugate(a), b)


@operation
def outer(a: Any, b: Any) -> Any:
    return multiply(reshape(a, (-1, 1)), ravel(b))


@operation
def kron(a: Any, b: Any) -> Any:
    a, b = as_array(a), as_array(b)
    pairs = list(zip((1,) * (b.ndim - a.ndim) + a.shape, (1,) * (a.ndim - b.ndim) + b.shape, strict=True))
    blocks = reshape(a, [extent for size, _ in pairs for extent in (size, 1)])
    cells = reshape(b, [extent for _, size in pairs for extent in (1, size)])
    return reshape(multiply(blocks, cells), [first * second for first, second in pairs])


@operation
def cross(a: Any, b: Any, axisa: int = -1, axisb: int = -1, axisc: int = -1, axis: int | None = None) -> Any:
    axisa, axisb, axisc = (axisa, axisb, axisc) if axis is None else (axis,) * 3
    u, v = list(moveaxis(a, axisa, 0)), list(moveaxis(b, axisb, 0))
    if len(u) not in (2, 3) or len(v) not in (2, 3):
        raise sites.error(ShapeError, "a cross product takes vectors of length 2 or 3")
    if len(u) == len(v) == 2:
        return u[0] * v[1] - u[1] * v[0]
    u, v = [*u, 0], [*v, 0]
    return stack([u[i] * v[j] - u[j] * v[i] for i, j in ((1, 2), (2, 0), (0, 1))], axisc)


@operation
def convolve(a: Any, v: Any, mode: str = "full") -> Any:
    signal, kernel = sorted(promote(a, v), key=lambda x: x.size, reverse=True)
    if signal.ndim != 1 or kernel.ndim != 1 or kernel.size == 0:
        raise sites.error(ShapeError, "convolve takes two vectors that are not empty")
    margin = kernel.size - 1
    widths = {"full": (margin, margin), "same": (margin - margin // 2, margin // 2), "valid": (0, 0)}
    if mode not in widths:
        raise unsupported(f"mode='{mode}'")
    return matmul(sliding_window_view(pad(signal, widths[mode]), kernel.size), flip(kernel))


@operation
def polyval(p: Any, x: Any) -> Any:
    x = as_array(x)
    total = zeros(x.shape, x.dtype)
    for coefficient in as_array(p):
        total = add(multiply(total, x), coefficient)
    return total
