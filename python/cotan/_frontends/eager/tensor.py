"""The eager tensor. `cotan.numpy` gives it the operators and methods that it shares with traced arrays."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._api.custom import stop_gradient
from cotan._api.staging import checked_derivative
from cotan._execution import dlpack
from cotan._execution.cuda import device_named, device_of, moved, on_host
from cotan._execution.masks import refuse_masked
from cotan._frontends.eager import backward, buffer_protocol, methods, ops
from cotan._frontends.eager.history import LeafNode, drop_intermediates
from cotan._frontends.eager.storage import Stored, TensorView
from cotan._frontends.python.graph import state
from cotan._frontends.python.record import type_of
from cotan._frontends.python.runtime import Runner
from cotan._frontends.python.tracer import Eager, Tracer
from cotan.errors import DeviceError, DTypeError, GraphError, ShapeError
from cotan.numpy._operands import as_array, check_device, check_dtype

_DLPACK_CPU = (1, 0)


class Tensor(Stored, buffer_protocol.Exporter):
    """An array whose ops run at once and, if it requires gradients, leave a history. Make one with `cotan.tensor`."""

    __slots__ = ()

    @staticmethod
    def _run(runner: Runner, values: Sequence[Any]) -> list[Any]:
        return ops.run(Tensor, "compiled function", runner, values)

    @staticmethod
    def _apply(function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        return ops.apply(Tensor, function, args, kwargs) if kwargs else ops.apply_plain(Tensor, function, args)

    def _snapshot(self) -> "Tensor":
        self._refresh()
        return Tensor(self._for_history(), self._edge)

    @property
    def shape(self) -> tuple[int, ...]:
        return self._array.shape  # type: ignore[no-any-return]

    @property
    def dtype(self) -> np.dtype[Any]:
        return self._array.dtype  # type: ignore[no-any-return]

    @property
    def device(self) -> str:
        return device_of(self._array)

    @property
    def requires_grad(self) -> bool:
        self._refresh()
        return self._edge is not None

    @requires_grad.setter
    def requires_grad(self, wanted: bool) -> None:
        if wanted == self.requires_grad:
            return
        if not self.is_leaf:
            raise sites.error(GraphError, "only a leaf can stop requiring gradients", "use `detach`")
        if self.dtype.kind not in "fc":
            raise sites.error(
                DTypeError, f"a tensor of dtype {self.dtype} cannot require gradients", "use a float dtype"
            )
        self._begin_history(LeafNode() if wanted else None)

    def _begin_history(self, leaf: LeafNode | None) -> None:
        self._edge, self._is_array, self._element = (leaf, 0) if leaf else None, True, None
        self._view = self._view and self._view._replace(record=None)

    def requires_grad_(self, wanted: bool = True) -> "Tensor":
        self.requires_grad = wanted
        return self

    @property
    def _leaf(self) -> LeafNode | None:
        node = self._edge and self._edge[0]
        return node if type(node) is LeafNode else None

    @property
    def is_leaf(self) -> bool:
        return not self.requires_grad or self._leaf is not None

    @property
    def grad(self) -> Any:
        """What `backward` has gathered in a leaf, or None. Setting it to None clears it."""
        leaf = self._leaf
        return leaf and leaf.grad

    @grad.setter
    def grad(self, value: Any) -> None:
        leaf = self._leaf
        if value is not None:
            if leaf is None:
                raise sites.error(GraphError, "only a leaf that requires gradients has a gradient to set")
            value = checked_derivative("gradient", value, type_of(self))
            value = value if isinstance(value, Tensor) else tensor(value)
            value._is_array = True
        if leaf is not None:
            leaf.grad = value

    def zero_grad(self) -> None:
        self.grad = None

    def backward(self, seed: Any = None, *, retain_graph: bool = True, create_graph: bool = False) -> None:
        """Adds to the `.grad` of every leaf that this depends on. History lasts as long as its tensors do."""
        backward.backward(self, seed, create_graph)

    def detach(self) -> Any:
        """The same memory, with no history."""
        if state.graph is not None:
            return stop_gradient(self)
        return Tensor(self._elements, None, TensorView(self, self._root, lambda array: array, None))

    @property
    def data(self) -> Any:
        return self.detach()

    @data.setter
    def data(self, value: Any) -> None:
        self.detach()[...] = value.detach() if isinstance(value, Tensor) else value

    def checkpoint(self) -> "Tensor":
        """Makes this a leaf, and frees the values that led to it. Gradients still pass, by computing those again."""
        if not self.is_leaf and self._edge:
            drop_intermediates(self._edge[0])
            self._begin_history(LeafNode(self._edge))
        return self

    def item(self) -> Any:
        if self.size != 1:
            raise sites.error(ShapeError, f"a tensor of shape {self.shape} is not one number")
        return on_host(self._elements).item()

    def tolist(self) -> Any:
        return on_host(self._elements).tolist()

    def numpy(self) -> Any:
        """A NumPy array that shares this tensor's memory."""
        if self.device == "cuda":
            raise sites.error(DeviceError, "a tensor on device 'cuda' has no NumPy array", "call `.to('cpu')` first")
        self._check_detached()
        return self._lend()

    def _check_detached(self) -> None:
        if self.requires_grad:
            cause = "a tensor that requires gradients would lose them in a plain array"
            raise sites.error(GraphError, cause, "call `detach` first")

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return np.array(self.numpy(), dtype, copy=copy)

    def __buffer__(self, flags: int) -> memoryview:
        return memoryview(self.numpy())

    def __dlpack__(self, **options: Any) -> Any:
        if self.device == "cpu":
            return self.numpy().__dlpack__(**options)
        self._check_detached()
        if options.get("dl_device") not in (None, dlpack.CUDA):
            raise BufferError("a tensor on device 'cuda' is exported only to that device")
        loan = (self.copy() if options.get("copy") else self)._loan()
        return dlpack.export(loan._array, loan)

    def __dlpack_device__(self) -> tuple[int, int]:
        return _DLPACK_CPU if self.device == "cpu" else dlpack.CUDA

    def __reduce__(self) -> Any:
        return functools.partial(tensor, device=self.device), (on_host(self._elements), self.requires_grad)

    def __bool__(self) -> bool:
        return bool(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __float__(self) -> float:
        return float(self.item())

    def __complex__(self) -> complex:
        return complex(self.item())

    def __index__(self) -> int:
        return on_host(self._elements).__index__()  # type: ignore[no-any-return]

    def __format__(self, spec: str) -> str:
        return format(on_host(self._elements), spec) if spec else repr(self)

    def __repr__(self) -> str:
        parts = [np.array2string(on_host(self._elements), separator=", ", prefix="tensor(")]
        parts += [f"shape={self.shape}"] * (self.size == 0)
        parts += ["device='cuda'"] * (self.device == "cuda")
        parts += [f"dtype={self.dtype}"] * (self.dtype.char not in "?ldD")
        return f"tensor({', '.join(parts + ['requires_grad=True'] * self.requires_grad)})"


def tensor(data: Any, requires_grad: bool = False, *, dtype: Any = None, device: str | None = None) -> Tensor:
    """A tensor that holds a copy of `data`, and has no history. It is on the device of `data` unless one is named."""
    device = device_named(device or (data.device if isinstance(data, Tensor) else "cpu"))
    array = (
        data._elements
        if isinstance(data, Eager)
        else data.__array__(data.dtype)
        if type(data) is Tracer
        else as_array(data)
    )
    array = array._elements if isinstance(array, Eager) else array
    dtype = check_dtype(array.dtype if dtype is None else dtype)
    result = Tensor(moved(np.array(on_host(array), dtype, order="K" if device == "cpu" else "C"), device))
    result._is_array = True
    return result.requires_grad_(bool(requires_grad))


def from_dlpack(source: Any) -> Tensor:
    """A tensor that shares the memory of another library's array, on the CPU or on the first CUDA device."""
    refuse_masked(source)
    place = tuple(source.__dlpack_device__())
    if place[0] != _DLPACK_CPU[0] and place != dlpack.CUDA:
        check_device(getattr(source, "device", "other than the CPU"))
    array = dlpack.borrow(source) if place == dlpack.CUDA else np.from_dlpack(source)
    check_dtype(array.dtype)
    result = Tensor(array)
    # Its owner may change it at any time, as if it were on loan for good.
    result._loans = 1
    return result


methods.install(Tensor)
