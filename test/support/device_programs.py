"""Compiles MLIR text for the GPU, and calls its functions on NumPy arrays, which are copied there and back."""

import ctypes
import struct

import numpy as np
from mlir import ir

from cotan._backend import jit
from cotan._gpu.ptx import ptx_of
from cotan._passes import run_pipeline
from cotan._passes.rewriting import symbols
from cotan._trace.cuda import DeviceArray
from support.native import lowered

_FORMATS = {np.float64: "d", float: "d", np.float32: "f4x", int: "q"}


class DeviceProgram:
    """An array stands for a memref, or with `pointers` for a pointer. One in `Host` stays where it is."""

    def __init__(self, text, pipeline="differentiate", pointers=False):
        module = text if isinstance(text, ir.Module) else lowered(text, "")
        run_pipeline(module, ",".join(filter(None, [pipeline, "lower-to-gpu"])))
        self.ptx, self._pointers = ptx_of(module).decode(), pointers
        functions = {name: op for name, op in symbols(module).items() if op.name == "llvm.func"}
        names = [name for name, op in functions.items() if len(op.regions[0].blocks) and "cotan" not in name]
        self._library = jit.Library(jit.compile_object(module, names, jit.CodegenOptions(level=1)))

    def kernel(self, name):
        """The PTX of one kernel."""
        (text,) = (each for each in self.ptx.split(".entry ")[1:] if each.startswith(f"{name}("))
        return text.partition("\n}")[0]

    def _pack(self, value, copies):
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
            self._library.function(name)(frame)
            for array, copy in copies.values():
                array[...] = copy.to_host()
            return struct.unpack_from(f"{results}d", frame, len(packed))

        return run


class Host:
    def __init__(self, array):
        self.array = array


def derive(args, name="df", mode="reverse", of="f", more=""):
    return f"derive{{of={of} name={name} mode={mode} args={args} {more}}}"
