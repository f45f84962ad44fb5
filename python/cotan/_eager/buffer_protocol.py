"""Makes Python 3.11 honour a class's `__buffer__`, as later versions do by themselves."""

import ctypes
import sys

from mlir import ir

from cotan._backend import CodegenOptions, jit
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
_AS_BUFFER_OFFSET = 20 * ctypes.sizeof(ctypes.c_void_p)
"""Of `tp_as_buffer` in a `PyTypeObject`. A class defined in Python has a table of its own there."""


def enable(cls: type) -> None:
    if sys.implementation.name != "cpython" or sys.version_info >= (3, 12):
        return
    code = jit.compile_object(ir.Module.parse(_SLOT, new_context()), [], CodegenOptions(keep=("get_buffer",)))
    needed = ("PyObject_CallMethod", "PyObject_GetBuffer", "Py_DecRef")
    library = jit.Library(
        code, {name: ctypes.cast(ctypes.pythonapi[name], ctypes.c_void_p).value or 0 for name in needed}
    )
    cls._buffer_code = library  # type: ignore[attr-defined]
    table = ctypes.c_void_p.from_address(id(cls) + _AS_BUFFER_OFFSET).value
    assert table is not None
    ctypes.c_void_p.from_address(table).value = library.address("get_buffer")
