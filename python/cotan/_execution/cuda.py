"""The CUDA driver, as far as arrays need it, and arrays in the memory of device 0.

Compiled code has its own way to the same driver, context and stream.
"""

import ctypes
import functools
import math
import os
import weakref
from types import SimpleNamespace
from typing import Any, NamedTuple, NoReturn

import numpy as np

from cotan import _sites as sites
from cotan.errors import DeviceError

_COMPUTE_CAPABILITY = (75, 76)
_HAS_POOLS, _RELEASE_THRESHOLD = 115, 4
_Word = ctypes.c_uint64


class Gpu(NamedTuple):
    """What code for the GPU is compiled for: a compute capability such as 90, and the stem of its kernels' names."""

    capability: int
    name: str


class Driver:
    def __init__(self, path: str) -> None:
        self.path = path
        try:
            self._library = ctypes.CDLL(path)
        except OSError:
            cause = f"device 'cuda' is not available: no CUDA driver was found ({path})"
            raise sites.error(DeviceError, cause, "install NVIDIA's driver, or use device 'cpu'") from None
        device, self._context = ctypes.c_int(), ctypes.c_void_p()
        self._check("cuInit", 0)
        self._check("cuDeviceGet", ctypes.byref(device), 0)
        self._check("cuDevicePrimaryCtxRetain", ctypes.byref(self._context), device)
        self._failed_release: DeviceError | None = None
        major, minor, pools = ctypes.c_int(), ctypes.c_int(), ctypes.c_int()
        for number, attribute in zip((major, minor, pools), (*_COMPUTE_CAPABILITY, _HAS_POOLS), strict=True):
            self._check("cuDeviceGetAttribute", ctypes.byref(number), attribute, device)
        self.capability, self._has_pools = 10 * major.value + minor.value, bool(pools.value)
        if self._has_pools:
            # By default the pool would hand its memory back to the system at every wait.
            pool, everything = ctypes.c_void_p(), _Word(2**64 - 1)
            self._check("cuDeviceGetDefaultMemPool", ctypes.byref(pool), device)
            self._check("cuMemPoolSetAttribute", pool, _RELEASE_THRESHOLD, ctypes.byref(everything))

    def _check(self, name: str, *arguments: Any) -> None:
        if not hasattr(self._library, name):
            raise sites.error(DeviceError, f"the CUDA driver is too old, and lacks {name}")
        if code := getattr(self._library, name)(*arguments):
            text = ctypes.c_char_p()
            is_known = self._library.cuGetErrorString(code, ctypes.byref(text)) == 0
            reason = (text.value or b"").decode(errors="replace") if is_known else f"error {code}"
            raise sites.error(DeviceError, f"cannot use device 'cuda': {name} failed: {reason}")

    def call(self, name: str, *arguments: Any) -> None:
        """Leaves the thread's own context current, which may be that of another device."""
        self._check("cuCtxPushCurrent_v2", self._context)
        try:
            self._check(name, *arguments)
        finally:
            self._check("cuCtxPopCurrent_v2", ctypes.byref(ctypes.c_void_p()))

    def wait(self) -> None:
        self.call("cuStreamSynchronize", None)

    def allocate(self, size: int) -> int:
        address, failure, self._failed_release = _Word(), self._failed_release, None
        if failure is not None:
            raise failure
        if self._has_pools:
            self.call("cuMemAllocAsync", ctypes.byref(address), _Word(max(size, 1)), None)
        else:
            self.call("cuMemAlloc_v2", ctypes.byref(address), _Word(max(size, 1)))
        return address.value

    def free(self, address: int) -> None:
        """Finalizers cannot raise, so a failure is kept for the next allocation."""
        try:
            if self._has_pools:
                self.call("cuMemFreeAsync", _Word(address), None)
            else:
                self.wait()
                self.call("cuMemFree_v2", _Word(address))
        except DeviceError as failure:
            self._failed_release = failure.with_traceback(None)

    def copy(self, target: int, source: int, size: int) -> None:
        if size:
            self.call("cuMemcpy", _Word(target), _Word(source), _Word(size))


_open = functools.cache(Driver)


def driver() -> Driver:
    return _open(os.environ.get("COTAN_CUDA_DRIVER", "libcuda.so.1"))


class DeviceArray:
    """The data of a tensor on the device, in C order. One of rank 0 keeps its number on the host, in `scalar`."""

    __slots__ = ("__weakref__", "address", "dtype", "flags", "scalar", "shape")

    # Until there is one, calls need not look for it among their operands.
    any_made = False

    def __init__(self, shape: tuple[int, ...], dtype: np.dtype[Any], address: int = 0, scalar: Any = None) -> None:
        self.shape, self.dtype, self.address, self.scalar = shape, dtype, address, scalar
        self.flags = SimpleNamespace(writeable=True, fnc=False)
        if not self.any_made:
            DeviceArray.any_made = True

    @classmethod
    def owning(cls, shape: tuple[int, ...], dtype: np.dtype[Any], address: int, block: int) -> "DeviceArray":
        array = cls(shape, dtype, address)
        # The driver releases everything when the process ends.
        weakref.finalize(array, driver().free, block).atexit = False  # type: ignore[misc]
        return array

    @classmethod
    def of(cls, source: Any) -> "DeviceArray":
        """A copy of an array of either kind."""
        source = source if type(source) is cls else np.asarray(source)
        device, array = driver(), cls((), source.dtype)
        if source.shape:
            address = device.allocate(source.nbytes)
            array = cls.owning(source.shape, source.dtype, address, address)
        array[...] = source
        return array

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.itemsize

    def copy(self) -> "DeviceArray":
        return DeviceArray.of(self)

    def __setitem__(self, everything: Any, source: Any) -> None:
        """Overwrites it with an array of the same shape and dtype."""
        if not self.shape:
            self.scalar = source.scalar if type(source) is DeviceArray else source[()]
        elif type(source) is DeviceArray:
            driver().copy(self.address, source.address, self.nbytes)
        else:
            dense = np.ascontiguousarray(source)
            driver().copy(self.address, dense.ctypes.data, self.nbytes)

    def to_host(self) -> Any:
        if not self.shape:
            return np.array(self.scalar)
        array = np.empty(self.shape, self.dtype)
        driver().copy(array.ctypes.data, self.address, self.nbytes)
        return array

    def __array__(self, *options: Any, **more: Any) -> NoReturn:
        cause = "a tensor on device 'cuda' is passed to code that runs on 'cpu'"
        raise sites.error(DeviceError, cause, "call `.to('cpu')` first")


def device_named(device: Any) -> str:
    """Either "cpu" or "cuda"."""
    if str(device) not in ("cpu", "cuda", "cuda:0"):
        raise sites.error(DeviceError, f"device '{device}' is not available", "use 'cpu' or 'cuda'")
    return str(device).partition(":")[0]


def device_of(array: Any) -> str:
    return "cuda" if type(array) is DeviceArray else "cpu"


def moved(array: Any, device: str) -> Any:
    if device == "cpu":
        return on_host(array)
    return array if type(array) is DeviceArray else DeviceArray.of(array)


def on_host(array: Any) -> Any:
    return array.to_host() if type(array) is DeviceArray else array


def boxed(value: Any) -> Any:
    """A result as the data of a tensor."""
    return value if type(value) is DeviceArray else np.asarray(value)
