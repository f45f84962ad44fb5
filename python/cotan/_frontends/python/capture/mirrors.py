"""Traced arrays that stand in for plain ones.

A NumPy array cannot hold a traced value. At the first such store, the array that owns the memory gets a mirror, and
from then on every array that shares that memory is read and written as a view of the mirror.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.python.arrays import TracedView, Tracer
from cotan._frontends.python.capture import layouts
from cotan._frontends.python.graph import Var
from cotan.errors import TracerError
from cotan.numpy._indexing import updated


@dataclass
class Mirror:
    array: Any
    tracer: Tracer
    # The contents that the plain array has.
    initial: Var
    # The session's count of `writes` when those were read.
    writes: int

    @property
    def is_changed(self) -> bool:
        return self.tracer._var is not self.initial


def owner_of(array: Any) -> Any:
    if array.base is None:
        return array
    # One of Cython's arrays is its own base.
    owner, link, seen = array, array, set()
    while link is not None and id(link) not in seen:
        seen.add(id(link))
        owner = link if isinstance(link, np.ndarray) else owner
        link = link.obj if type(link) is memoryview else getattr(link, "base", None)
    return owner


def _offset(array: Any, owner: Any) -> int:
    return array.__array_interface__["data"][0] - owner.__array_interface__["data"][0]  # type: ignore[no-any-return]


def view_of(mirror: Mirror, array: Any) -> Tracer:
    """The part of a mirror that corresponds to an array."""
    owner, whole = mirror.array, mirror.tracer
    if array is owner:
        return whole
    order = sorted(range(owner.ndim), key=lambda axis: -owner.strides[axis])
    offset = _offset(array, owner)
    if not owner.transpose(order).flags.c_contiguous:
        raise _refusal()
    if owner.dtype.kind == "c" and array.dtype == owner.real.dtype:
        whole, offset = layouts.complex_part(whole, offset % owner.itemsize > 0), offset - offset % owner.itemsize
    elif array.dtype != owner.dtype:
        raise _refusal()
    if any(step % owner.itemsize for step in (offset, *array.strides)):
        raise _refusal()
    steps = [stride // owner.itemsize for stride in array.strides]
    whole, start = cnp.transpose(whole, order), offset // owner.itemsize
    part = _sliced(whole, start, array.shape, steps) if array.size else cnp.zeros(array.shape, array.dtype)
    if part is None and array.flags.c_contiguous:
        part = cnp.reshape(layouts.flat_view(whole)[start : start + array.size], array.shape)
    if part is None:
        positions = start + sum(map(np.multiply, np.indices(array.shape, sparse=True), steps))
        flat = layouts.flat_view(whole)
        part = Tracer(flat[positions].current)
        part.view = TracedView(
            flat, lambda base: base[positions], lambda base, new: updated(base, positions, new), False
        )
    if part.view is not None and not array.flags.writeable:
        part.view.write = None
    part.layout, part.is_array = layouts.of_array(array), True
    return part  # type: ignore[no-any-return]


def _refusal() -> TracerError:
    cause = "an array that holds traced values is used through a view of another type or layout"
    return sites.error(TracerError, cause, "use a copy")


def _sliced(whole: Any, start: int, shape: tuple[int, ...], steps: list[int]) -> Any:
    """The elements as slices and a transposition of `whole`, if they are that."""
    key: list[Any] = [int(index) for index in np.unravel_index(start, whole.shape)] if whole.shape else []
    strides = [int(np.prod(whole.shape[axis + 1 :])) for axis in range(whole.ndim)]
    axes = []
    for extent, step in zip(shape, steps, strict=True):
        if extent == 1:
            continue
        axis = next((at for at, stride in enumerate(strides) if step and step % stride == 0), None)
        if axis is None or axis in axes:
            return None
        first, step = key[axis], step // strides[axis]
        last = first + (extent - 1) * step
        if not 0 <= last < whole.shape[axis]:
            return None
        key[axis] = slice(first, last + 1 if step > 0 else last - 1 if last else None, step)
        axes.append(axis)
    part = cnp.transpose(layouts.element_view(whole, (*key, ...)), [sorted(axes).index(axis) for axis in axes])
    return cnp.expand_dims(part, [axis for axis, extent in enumerate(shape) if extent == 1]) if 1 in shape else part
