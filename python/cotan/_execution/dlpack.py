"""DLPack for arrays on the GPU. NumPy does the same for those on the CPU."""

import ctypes
import weakref
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._execution.cuda import DeviceArray, Driver, driver
from cotan.errors import DeviceError, DTypeError

CUDA = (2, 0)
_DEFAULT_STREAM = 1
_NAME, _USED_NAME = b"dltensor", b"used_dltensor"
_TYPE_CODES = {"i": 0, "u": 1, "f": 2, "c": 5, "b": 6}
_Deleter = ctypes.CFUNCTYPE(None, ctypes.c_void_p)


class _ManagedTensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_uint64),
        ("device", ctypes.c_int32 * 2),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
        ("context", ctypes.c_void_p),
        ("deleter", _Deleter),
    )


def _python(name: str, result: Any, *arguments: Any) -> Any:
    return ctypes.PYFUNCTYPE(result, *arguments)((name, ctypes.pythonapi))


_new_capsule = _python("PyCapsule_New", ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, _Deleter)
_is_unused = _python("PyCapsule_IsValid", ctypes.c_int, ctypes.c_void_p, ctypes.c_char_p)
_contents = _python("PyCapsule_GetPointer", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_char_p)
_contents_of_object = _python("PyCapsule_GetPointer", ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
_rename = _python("PyCapsule_SetName", ctypes.c_int, ctypes.py_object, ctypes.c_char_p)

# What each exported description keeps alive, by its address.
_exported: dict[int, Any] = {}


@_Deleter
def _release(address: int) -> None:
    del _exported[address]


@_Deleter
def _release_if_unused(capsule: int) -> None:
    if _is_unused(capsule, _NAME):
        del _exported[_contents(capsule, _NAME)]


# Another library may hold on to an array while the interpreter shuts down.
_python("Py_IncRef", None, ctypes.py_object)((_release, _release_if_unused))


def export(array: DeviceArray, loan: Any) -> Any:
    """A capsule that keeps `loan` alive. The device is idle afterwards, so any stream may use the array."""
    if not array.shape:
        # Its number is on the host, so the other library gets a copy.
        loan = memory = DeviceArray.of(array.to_host().reshape(1))
    else:
        memory = array
    driver().wait()
    shape = (ctypes.c_int64 * max(array.ndim, 1))(*array.shape)
    type = _TYPE_CODES[array.dtype.kind], 8 * array.dtype.itemsize, 1
    managed = _ManagedTensor(memory.address, CUDA, array.ndim, *type, shape, None, 0, None, _release)
    _exported[ctypes.addressof(managed)] = managed, shape, memory, loan
    return _new_capsule(ctypes.addressof(managed), _NAME, _release_if_unused)


def _give_back(device: Driver, deleter: Any, address: int) -> None:
    """The owner may reuse the memory at once, on any stream."""
    device.wait()
    deleter(address)


def borrow(source: Any) -> DeviceArray:
    """Shares the memory of another library's array, which must be in C order."""
    device = driver()
    capsule = source.__dlpack__(stream=_DEFAULT_STREAM)
    managed = _ManagedTensor.from_address(address := _contents_of_object(capsule, _NAME))
    shape = tuple(managed.shape[: managed.ndim])
    kind = next((kind for kind, code in _TYPE_CODES.items() if code == managed.code), None)
    if kind is None or managed.lanes != 1:
        raise sites.error(DTypeError, "the array has a dtype that NumPy lacks", "convert it to float32 first")
    dense = np.cumprod((1, *shape[:0:-1]))[::-1]
    if (
        managed.strides
        and 0 not in shape
        and any(n > 1 and managed.strides[i] != dense[i] for i, n in enumerate(shape))
    ):
        raise sites.error(DeviceError, "an array on device 'cuda' must be in C order", "make it contiguous first")
    array = DeviceArray(shape or (1,), np.dtype(f"{kind}{managed.bits // 8}"), managed.data + managed.byte_offset)
    _rename(capsule, _USED_NAME)
    if managed.deleter:
        weakref.finalize(array, _give_back, device, managed.deleter, address).atexit = False  # type: ignore[misc]
    return array if shape else DeviceArray((), array.dtype, scalar=array.to_host()[0])
