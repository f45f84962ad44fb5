"""Compiles MLIR text, and calls its functions by their lowered signatures."""

import ctypes
import shutil
import struct
from typing import NamedTuple

import numpy as np
import pytest
from mlir import ir

from cotan import passes
from cotan._execution import jit
from cotan._frontends.loading.externals import external_addresses
from cotan._frontends.native.read import parse_module
from cotan._ir.context import new_context
from cotan._ir.walk import symbols

CLANG = shutil.which("clang-22") or shutil.which("clang")
needs_clang = pytest.mark.skipif(CLANG is None, reason="clang is not installed")

_FORMATS = {"f64": "d", "f32": "f4x", "i64": "q", "index": "q", "i32": "i4x", "i1": "?7x", "!llvm.ptr": "Q"}


class Constant(NamedTuple):
    """An array that has no derivative."""

    cells: np.ndarray


def lowered(text, pipeline="lower-to-cpu"):
    """`pipeline` names passes, or is a function that changes the module."""
    module = parse_module(text, "test.mlir", new_context())
    if callable(pipeline):
        pipeline(module)
    else:
        passes.run(module, pipeline)
    return module


class Program:
    """The `func.func`s of a module. Arrays stand for memrefs and pointers, and several results come as a tuple."""

    def __init__(self, text, pipeline="", options=None):
        module = lowered(text, pipeline)
        self._types = {
            name: ir.TypeAttr(op.attributes["function_type"]).value
            for name, op in symbols(module).items()
            if op.name == "func.func" and len(op.regions[0].blocks) and _is_wanted(op, name, text)
        }
        passes.run(module, "lower-to-cpu", verify=False)
        module.operation.verify()
        self.library = jit.Library(jit.compile_object(module, list(self._types), options), external_addresses(module))

    def __getattr__(self, name):
        signature, call = self._types[name], self.library.function(name)
        results = struct.Struct("=" + "".join(_FORMATS[str(kind)] for kind in signature.results))

        def run(*arguments):
            packed = b"".join(_pack(*pair) for pair in zip(signature.inputs, arguments, strict=True))
            frame = ctypes.create_string_buffer(packed, len(packed) + results.size + 8)
            call(frame)
            values = results.unpack_from(frame, len(packed))
            return values[0] if len(values) == 1 else values

        return run


class _HeapStatistics(ctypes.Structure):
    _fields_ = (("counts", ctypes.c_size_t * 10),)


_mallinfo = ctypes.CFUNCTYPE(_HeapStatistics)(("mallinfo2", ctypes.CDLL(None)))


def heap_in_use():
    """The bytes that `malloc` has handed out, from the heap and as mappings."""
    counts = _mallinfo().counts
    return counts[7] + counts[4]


def _pack(kind, value):
    value = value.cells if isinstance(value, Constant) else value
    if isinstance(kind, ir.MemRefType):
        strides = [stride // value.itemsize for stride in value.strides]
        return np.array([value.ctypes.data, value.ctypes.data, 0, *value.shape, *strides], np.int64).tobytes()
    return struct.pack("=" + _FORMATS[str(kind)], value.ctypes.data if isinstance(value, np.ndarray) else value)


def _is_wanted(function, name, text):
    """Leaves out the private helpers that passes add."""
    return (
        "sym_visibility" not in function.attributes
        or "public" in str(function.attributes["sym_visibility"])
        or f"@{name}(" in text
    )
