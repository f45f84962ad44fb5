"""Turns C functions of the form `double f(double *x, double s, int n)` into subjects of `support.derivatives`."""

import subprocess
import tempfile
from pathlib import Path

from mlir import ir
from mlir.passmanager import PassManager

from cotan._frontend.read import read_module
from cotan._ir.context import new_context
from cotan._ir.walk import symbols_of
from cotan._resources import resource
from support.native import CLANG

C_FLAGS = {"c-O0": ["-O0"], "c-O2": ["-O2"], "c-optimized": ["-O3", "-fno-math-errno"]}
"""With the last, cotan is given IR that has been through all of Clang's optimizer, its vectorizers too."""
_ENTRY = """
  llvm.func @{0}(!llvm.ptr, f64, i32) -> f64
  func.func @{1}(%x: !llvm.ptr {{cotan.pointee = f64}}, %s: f64, %n: i32) -> f64 {{
    %r = llvm.call @{0}(%x, %s, %n) : (!llvm.ptr, f64, i32) -> f64
    return %r : f64
  }}"""


def compiled(source, flavour):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "programs.c")
        path.write_text(source)
        if flavour == "c-optimized":
            command = [CLANG, *C_FLAGS[flavour], "-w", "-I", resource("include"), "-emit-llvm", "-c", path.name]
            subprocess.run(command, cwd=folder, check=True)
            path = path.with_suffix(".bc")
        return read_module(path, new_context(), C_FLAGS[flavour])


def extracted(module, name, twin=None):
    """The text of a module in which `@f` calls `name`, and `@twin` calls `twin`."""
    with module.context:
        copy = module.operation.clone(ip=False)
        for symbol in symbols_of(copy).values():
            symbol.attributes["sym_visibility"] = ir.StringAttr.get("private")
        for callee, caller in [(name, "f"), *[(twin, "twin")] * bool(twin)]:
            entry = ir.Module.parse(_ENTRY.format(callee, caller))
            entry.body.operations[1].clone(ir.InsertionPoint(copy.body))
        PassManager.parse("builtin.module(symbol-dce)").run(copy.operation)
        return copy.operation.get_asm(enable_debug_info=True)
