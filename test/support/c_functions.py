"""Turns C functions that return a double into subjects of `support.derivatives`."""

import subprocess
import tempfile
from pathlib import Path

from mlir import ir
from mlir.passmanager import PassManager

from cotan._frontends.native.read import read_module
from cotan._ir.context import new_context
from cotan._ir.walk import symbols_of
from cotan._resources import resource
from support.native import CLANG

C_FLAGS = {"c-O0": ["-O0"], "c-O2": ["-O2"], "c-openmp": ["-O2", "-fopenmp"]}
# With these, cotan is given IR that has been through all of Clang's optimizer, its vectorizers too.
_OPTIMIZED = {"c-O3": ["-O3", "-fno-math-errno"], "c-fast-math": ["-O3", "-ffast-math", "-march=native"]}
C_FLAGS |= _OPTIMIZED


def compiled(source, flavour):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "programs.c")
        path.write_text(source)
        if flavour in _OPTIMIZED:
            command = [CLANG, *C_FLAGS[flavour], "-w", "-I", resource("include"), "-emit-llvm", "-c", path.name]
            subprocess.run(command, cwd=folder, check=True)
            path = path.with_suffix(".bc")
        return read_module(path, new_context(), C_FLAGS[flavour])


def _entry(caller, callee, function, integers):
    """A `func.func` that passes its arguments on, with the promises that the callee's make."""
    types = [str(argument.type) for argument in function.regions[0].blocks[0].arguments]
    parameters = []
    for position, (type, attributes) in enumerate(zip(types, function.attributes["arg_attrs"], strict=True)):
        promises = [f"cotan.pointee = {'i32' if position in integers else 'f64'}"] * (type == "!llvm.ptr")
        promises += ["llvm.noalias"] * ("llvm.noalias" in attributes)
        parameters.append(f"%{position}: {type} {{{', '.join(promises)}}}")
    names, inputs = ", ".join(f"%{position}" for position in range(len(types))), ", ".join(types)
    return f"""
      llvm.func @{callee}({inputs}) -> f64
      func.func @{caller}({", ".join(parameters)}) -> f64 {{
        %result = llvm.call @{callee}({names}) : ({inputs}) -> f64
        return %result : f64
      }}"""


def extracted(module, name, twin=None, integers=()):
    """The text of a module in which `@f` calls `name`, and `@twin` calls `twin`.

    Their pointers are to doubles, but for those at the positions `integers`.
    """
    with module.context:
        copy = module.operation.clone(ip=False)
        for symbol in symbols_of(copy).values():
            symbol.attributes["sym_visibility"] = ir.StringAttr.get("private")
        for callee, caller in [(name, "f"), *[(twin, "twin")] * bool(twin)]:
            entry = ir.Module.parse(_entry(caller, callee, symbols_of(copy)[callee], integers))
            entry.body.operations[1].clone(ir.InsertionPoint(copy.body))
        PassManager.parse("builtin.module(symbol-dce)").run(copy.operation)
        return copy.operation.get_asm(enable_debug_info=True)
