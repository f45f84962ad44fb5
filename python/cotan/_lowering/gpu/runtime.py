"""Calls of the host runtime, which is in runtime.mlir."""

from collections.abc import Sequence
from pathlib import Path
from string import Template

from mlir import ir

from cotan import passes
from cotan._ir.calls import Externals
from cotan._ir.locations import diagnostic
from cotan._ir.walk import symbols
from cotan._lowering.cpu.runtime import LinkRuntime, link

_TO_LLVM = "convert-vector-to-llvm,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts,strip-debuginfo"

# The parameters of the driver's functions: pointers and handles, ints, and sizes.
_WITHOUT_CONTEXT = {
    "cuGetErrorString": "ip",
    "cuInit": "i",
    "cuDeviceGet": "pi",
    "cuDeviceGetAttribute": "pii",
    "cuDevicePrimaryCtxRetain": "pi",
    "cuDeviceGetDefaultMemPool": "pi",
    "cuMemPoolSetAttribute": "pip",
    "cuCtxPushCurrent_v2": "p",
    "cuCtxPopCurrent_v2": "p",
}
_DRIVER = _WITHOUT_CONTEXT | {
    "cuMemAlloc_v2": "ps",
    "cuMemFree_v2": "p",
    "cuMemAllocAsync": "psp",
    "cuMemFreeAsync": "pp",
    "cuMemcpy": "pps",
    "cuMemsetD8_v2": "pis",
    "cuPointerGetAttributes": "ippp",
    "cuModuleLoadData": "pp",
    "cuModuleLoadDataEx": "ppipp",
    "cuModuleGetFunction": "ppp",
    "cuFuncSetAttribute": "pii",
    "cuLaunchKernel": "piiiiiiippp",
    "cuStreamSynchronize": "p",
}
_TYPES = {"p": "!llvm.ptr", "i": "i32", "s": "i64"}
_WRAPPERS = Template("""
llvm.mlir.global private constant @__cotan_name_$name("$name\\00")
llvm.mlir.global internal @__cotan_address_$name(0 : i64) : i64
llvm.func internal @__cotan_try_$name($parameters, %what: !llvm.ptr) -> i32 attributes {no_inline} {
  %cell = llvm.mlir.addressof @__cotan_address_$name : !llvm.ptr
  %find = llvm.mlir.addressof @__cotan_gpu_symbol : !llvm.ptr
  %name = llvm.mlir.addressof @__cotan_name_$name : !llvm.ptr
  %function = llvm.call @__cotan_gpu_once(%cell, %find, %name, %what)
      : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr
  $enter
  %code = llvm.call %function($arguments) : !llvm.ptr, ($types) -> i32
  $leave
  llvm.return %code : i32
}
llvm.func internal @__cotan_$name($parameters, %what: !llvm.ptr) {
  %name = llvm.mlir.addressof @__cotan_name_$name : !llvm.ptr
  %code = llvm.call @__cotan_try_$name($arguments, %what) : ($types, !llvm.ptr) -> i32
  llvm.call @__cotan_gpu_check(%code, %name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
""")


def _wrappers(name: str, letters: str) -> str:
    types = {f"%{position}": _TYPES[letter] for position, letter in enumerate(letters)}
    steps = {step: f"llvm.call @__cotan_gpu_{step}(%what) : (!llvm.ptr) -> ()" for step in ("enter", "leave")}
    return _WRAPPERS.substitute(
        dict.fromkeys(steps, "") if name in _WITHOUT_CONTEXT else steps,
        name=name,
        parameters=", ".join(f"{value}: {type}" for value, type in types.items()),
        arguments=", ".join(types),
        types=", ".join(types.values()),
    )


class Runtime:
    def __init__(self, module: ir.Module) -> None:
        self.externals = Externals(module)

    def call(
        self,
        name: str,
        arguments: Sequence[ir.Value],
        at: ir.Operation,
        result: ir.Type | None = None,
        subject: str = "cannot run on the GPU",
    ) -> ir.Operation:
        """The last argument of each routine is the start of the message that it faults with."""
        message = self.externals.string(str(diagnostic(at.location, subject)))
        return self.externals.call(f"__cotan_gpu_{name}", [*arguments, message], result)


def link_runtime(module: ir.Module) -> None:
    parts = ["runtime.mlir", *["cublas.mlir"] * ("__cotan_gpu_multiply" in symbols(module))]
    text = "".join(Path(__file__).with_name(part).read_text() for part in parts)
    library = ir.Module.parse(text + "".join(_wrappers(*each) for each in _DRIVER.items()))
    passes.run(library, _TO_LLVM, verify=False)
    link(module, library)
    LinkRuntime().run(module)
