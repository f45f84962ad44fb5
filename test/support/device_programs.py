"""Compiles MLIR or CUDA for the GPU, and calls its functions on NumPy arrays, which are copied there and back."""

import ctypes
import functools
import struct
from typing import NamedTuple

import numpy as np

import cotan
from cotan._execution.cuda import DeviceArray
from support.bundle import prebuilt

_FORMATS = {np.float64: "d", float: "d", np.float32: "f4x", int: "q"}


class Cuda(NamedTuple):
    """Source that needs no CUDA headers."""

    text: str
    level: str = "-O2"


class DeviceProgram:
    """An array stands for a memref, or with `pointers` or CUDA for a pointer. One in `Host` stays where it is."""

    def __init__(self, source, pipeline="differentiate", pointers=False):
        @functools.cache
        def compiled():
            from support.device_compiler import compile_for_device

            return compile_for_device(source, pipeline)

        key, self._pointers = f"{pipeline} {source}", pointers or isinstance(source, Cuda)
        self.ptx = prebuilt.value(key, lambda: compiled()[0])
        self._function = functools.cache(prebuilt.library(key, lambda: compiled()[1]))

    def kernel(self, name):
        """The PTX of one kernel."""
        (text,) = (each for each in self.ptx.split(".entry ")[1:] if each.startswith(f"{name}("))
        return text.partition("\n}")[0]

    def _pack(self, value, copies):
        if isinstance(value, DeviceArray) and self._pointers:
            return struct.pack("Q", value.address)
        if isinstance(value, Host):
            address, value = value.array.ctypes.data, value.array
        elif isinstance(value, np.ndarray):
            address = copies.setdefault(id(value), (value, DeviceArray.of(value)))[1].address
        else:
            return struct.pack("=" + _FORMATS[type(value)], value)
        layout = [address, 0, *value.shape, *(stride // value.itemsize for stride in value.strides)]
        return np.array([address, *([] if self._pointers else layout)], np.int64).tobytes()

    def __getattr__(self, name):
        def run(*arguments, results=0):
            """Returns that many f64 results."""
            copies = {}
            packed = b"".join(self._pack(each, copies) for each in arguments)
            frame = ctypes.create_string_buffer(packed, len(packed) + 8 * results + 8)
            self._copies = copies  # If a kernel spoils the context, they cannot be freed just yet.
            self._function(name)(frame)
            for array, copy in copies.values():
                array[...] = copy.to_host()
            return struct.unpack_from(f"{results}d", frame, len(packed))

        return run


class Host:
    def __init__(self, array):
        self.array = array


def pulled_back(function, inputs, seed):
    """By the CPU back end, in one call, whose results a bundle can keep."""
    return cotan.jit(lambda inputs, seed: cotan.vjp(function, *inputs)[1](seed))(inputs, seed)


def derive(args, name="df", mode="reverse", of="f", more=""):
    return f"derive{{of={of} name={name} mode={mode} args={args} {more}}}"
