"""The few functions that MLIR's C API has and its Python bindings lack."""

import ctypes
from functools import cache
from pathlib import Path
from typing import Any

from mlir import _mlir_libs, ir

_TYPE_CAPSULE = b"mlir.ir.Type._CAPIPtr"
_open_capsule = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)
_new_capsule = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p)(
    ("PyCapsule_New", ctypes.pythonapi)
)


@cache
def mlir_library() -> ctypes.CDLL:
    return ctypes.CDLL(str(next(Path(_mlir_libs.__file__).parent.glob("libMLIRPythonCAPI.*"))))


@cache
def _function(name: str, *argument_types: Any) -> Any:
    # MLIR is not safe to use from two threads, so these calls keep the interpreter lock.
    return ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, *argument_types)((name, mlir_library()))


def _handle(type: ir.Type) -> int:
    return int(_open_capsule(type._CAPIPtr, _TYPE_CAPSULE))


def _type(handle: int) -> ir.Type:
    return ir.Type._CAPICreate(_new_capsule(handle, _TYPE_CAPSULE, None)).maybe_downcast()


def array_element(array: ir.Type) -> ir.Type:
    return _type(_function("mlirLLVMArrayTypeGetElementType")(_handle(array)))


def function_inputs(function: ir.Type) -> list[ir.Type]:
    count = _function("mlirLLVMFunctionTypeGetNumInputs")(_handle(function)) or 0
    return [
        _type(_function("mlirLLVMFunctionTypeGetInput", ctypes.c_ssize_t)(_handle(function), i)) for i in range(count)
    ]


def function_result(function: ir.Type) -> ir.Type:
    return _type(_function("mlirLLVMFunctionTypeGetReturnType")(_handle(function)))


def is_variadic(function: ir.Type) -> bool:
    return function != function_type(function_inputs(function), function_result(function))


def function_type(inputs: list[ir.Type], result: ir.Type) -> ir.Type:
    handles = (ctypes.c_void_p * len(inputs))(*map(_handle, inputs))
    get = _function("mlirLLVMFunctionTypeGet", ctypes.c_ssize_t, ctypes.c_void_p, ctypes.c_bool)
    return _type(get(_handle(result), len(inputs), handles, False))


def translate_to_llvm(module: ir.Module, llvm_context: int) -> int | None:
    """The address of a new LLVM module, or None after a diagnostic."""
    handle = _open_capsule(module.operation._CAPIPtr, b"mlir.ir.Operation._CAPIPtr")
    return _function("mlirTranslateModuleToLLVMIR", ctypes.c_void_p)(handle, llvm_context) or None


def fused_metadata(location: ir.Location) -> int | None:
    """The identity of the attribute that a fused location carries, such as a debug scope."""
    if not location.is_a_fused():
        return None
    handle = _open_capsule(location._CAPIPtr, b"mlir.ir.Location._CAPIPtr")
    return _function("mlirLocationFusedGetMetadata")(handle) or None
