"""The memory of eager tensors: views, changes in place, and arrays lent to other libraries.

History holds NumPy arrays, and those must never change. So a change in place gives the tensor new memory, and its views
catch up when they are next used. Memory that is lent out has to stay where it is; then history takes a copy instead.
New memory has the strides of the old, so that each view can be made again.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from cotan._frontends.eager.history import Edge
from cotan._frontends.python.tracer import Eager

# Strides in elements, or None for C order.
Steps = tuple[int, ...] | None


def steps_of(array: Any) -> Steps:
    if type(array) is not np.ndarray or array.flags.c_contiguous:
        return None
    is_broadcast = any(not stride and extent > 1 for stride, extent in zip(array.strides, array.shape, strict=True))
    return None if is_broadcast else tuple(stride // array.itemsize for stride in array.strides)


def laid_out(array: Any, steps: Steps) -> Any:
    """A copy with given strides."""
    if steps is None:
        return array.copy()
    reaches, size = [(extent - 1) * step for extent, step in zip(array.shape, steps, strict=True)], array.itemsize
    memory, start = np.empty(1 + sum(map(abs, reaches)), array.dtype), -sum(min(reach, 0) for reach in reaches)
    copy = np.ndarray(array.shape, array.dtype, memory, start * size, [step * size for step in steps])
    copy[...] = array
    return copy


class TensorView(NamedTuple):
    parent: Any
    root: Any
    # Makes the view of a NumPy array.
    read: Callable[[Any], Any]
    # Makes the view of a tensor, with history. None if the view has no part in its parent's history.
    record: Callable[[Any], Any] | None


class Stored(Eager):
    """An array with a place in history.

    A root counts its `_writes`, and in `_version` also the moves of its memory. A view has the counts that it last saw.
    """

    __slots__ = (
        *("__weakref__", "_array", "_edge", "_element", "_is_array", "_is_recorded"),
        *("_kind", "_loans", "_version", "_view", "_writes"),
    )

    def __init__(
        self, array: Any, edge: "Edge | None" = None, view: TensorView | None = None, kind: str | None = None
    ) -> None:
        self._array, self._edge, self._view = array, edge, view
        # Its shape, dtype and strides as one key, once an op has needed that.
        self._kind = kind
        self._version = self._writes = self._loans = 0
        self._is_recorded = self._is_array = False
        # For an element of a tensor, that tensor and the index.
        self._element: tuple[Any, Any] | None = None
        if view:
            self._version, self._writes = view.root._version, view.root._writes

    @property
    def _root(self) -> "Stored":
        return self._view.root if self._view else self  # type: ignore[no-any-return]

    @property
    def _is_scalar(self) -> bool:
        """Whether NumPy would have a scalar here, which has no views and which `+=` replaces."""
        return not (self._array.shape or self._is_array or self._view or self._loans)

    @property
    def _layout(self) -> Any:
        """What decides, besides its shape, which of its reshapes are views and whether `+=` changes it."""
        array = self._array
        return array.strides if type(array) is np.ndarray and not array.flags.c_contiguous else self._is_scalar

    @property
    def _elements(self) -> Any:
        self._refresh()
        return self._array

    def _refresh(self) -> None:
        stale, tensor = [], self
        while tensor._view and tensor._version != tensor._view.root._version:
            stale.append((tensor, tensor._view))
            tensor = tensor._view.parent
        for tensor, view in reversed(stale):
            tensor._array, tensor._version = view.read(view.parent._array), view.root._version
            if tensor._writes == view.root._writes:
                continue
            tensor._writes = view.root._writes
            if view.record:
                tensor._edge = view.record(view.parent)._edge
            elif tensor._edge:
                tensor._edge[0].is_kept = True

    def _for_history(self) -> Any:
        """The present contents, in an array that will not change. The tensor must be up to date."""
        root = self._view.root if self._view else self
        if root._loans:
            return self._array.copy()
        root._is_recorded = True
        return self._array

    def _make_writable(self) -> None:
        root = self._root
        if root._is_recorded:
            root._array, root._is_recorded = laid_out(root._array, steps_of(root._array)), False
            root._version += 1

    def _overwrite(self, array: Any, is_unshared: bool = False) -> None:
        """Changes the contents, and not the history. An array that `is_unshared` may become the tensor's memory."""
        root = self._root
        if root._edge:
            root._edge[0].is_kept = True
        if self is root and not self._loans:
            steps = steps_of(self._array)
            is_fit = is_unshared and steps_of(array) == steps
            self._array, self._is_recorded = array if is_fit else laid_out(array, steps), False
        else:
            self._make_writable()
            # Bringing a view up to date may record its root again, so only its array is derived here.
            self._locate()[...] = array
        root._version += 1
        root._writes += 1

    def _locate(self) -> Any:
        reads, tensor = [], self
        while tensor._view:
            reads.append(tensor._view.read)
            tensor = tensor._view.parent
        array = tensor._array
        for read in reversed(reads):
            array = read(array)
        return array

    def _lend(self) -> Any:
        """A NumPy array that shares this tensor's memory for as long as it lives."""
        return np.asarray(self._loan())

    def _loan(self) -> "_Loan":
        self._make_writable()
        return _Loan(self._root, self._locate())


class _Loan:
    def __init__(self, root: Stored, array: Any) -> None:
        self._root, self._array = root, array
        root._loans += 1

    @property
    def __array_interface__(self) -> Any:
        return self._array.__array_interface__

    def __del__(self) -> None:
        self._root._loans -= 1
