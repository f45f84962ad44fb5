"""Makes Python 3.11 honour a class's `__buffer__`, as later versions do by themselves."""

import ctypes
import sys
from typing import Any

from mlir import ir

from cotan._execution import jit
from cotan._execution.codegen import CodegenOptions
from cotan._ir.context import new_context

# A ctypes callback cannot leave an exception set, so the slot needs native code.
_SLOT = """
llvm.mlir.global private constant @method("__buffer__\\00")
llvm.mlir.global private constant @format("i\\00")
llvm.func @PyObject_CallMethod(!llvm.ptr, !llvm.ptr, !llvm.ptr, ...) -> !llvm.ptr
llvm.func @PyObject_GetBuffer(!llvm.ptr, !llvm.ptr, i32) -> i32
llvm.func @Py_DecRef(!llvm.ptr)
llvm.func @get_buffer(%self: !llvm.ptr, %view: !llvm.ptr, %flags: i32) -> i32 {
  %method = llvm.mlir.addressof @method : !llvm.ptr
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %memory = llvm.call @PyObject_CallMethod(%self, %method, %format, %flags) vararg(!llvm.func<ptr (ptr, ptr, ptr, ...)>)
      : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %raised = llvm.icmp "eq" %memory, %null : !llvm.ptr
  llvm.cond_br %raised, ^fail, ^export
^fail:
  %failure = llvm.mlir.constant(-1 : i32) : i32
  llvm.return %failure : i32
^export:
  %status = llvm.call @PyObject_GetBuffer(%memory, %view, %flags) : (!llvm.ptr, !llvm.ptr, i32) -> i32
  llvm.call @Py_DecRef(%memory) : (!llvm.ptr) -> ()
  llvm.return %status : i32
}
"""
_GET_BUFFER_SLOT, _IS_BASE_TYPE = 1, 1 << 10


class _Slot(ctypes.Structure):
    _fields_ = (("number", ctypes.c_int), ("function", ctypes.c_void_p))


class _TypeSpec(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("size", ctypes.c_int),
        ("item_size", ctypes.c_int),
        ("flags", ctypes.c_uint),
        ("slots", ctypes.POINTER(_Slot)),
    )


def _exporter() -> Any:
    if sys.implementation.name != "cpython" or sys.version_info >= (3, 12):
        return object
    code = jit.compile_object(ir.Module.parse(_SLOT, new_context()), [], CodegenOptions(keep=("get_buffer",)))
    needed = ("PyObject_CallMethod", "PyObject_GetBuffer", "Py_DecRef")
    library = jit.Library(
        code, {name: ctypes.cast(ctypes.pythonapi[name], ctypes.c_void_p).value or 0 for name in needed}
    )
    slots = (_Slot * 2)(_Slot(_GET_BUFFER_SLOT, library.address("get_buffer")), _Slot())
    spec = _TypeSpec(b"cotan.BufferExporter", 0, 0, _IS_BASE_TYPE, slots)
    made = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.POINTER(_TypeSpec))(("PyType_FromSpec", ctypes.pythonapi))(spec)
    made._keeps_alive = library, spec
    return made


# The base for a class that has `__buffer__`.
Exporter: Any = _exporter()
