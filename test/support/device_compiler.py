"""The half of `device_programs` that needs the compiler."""

import subprocess
import tempfile
from pathlib import Path

from cotan import passes
from cotan._execution import jit
from cotan._frontends.native.read import read_module
from cotan._ir.context import new_context
from cotan._ir.walk import symbols
from cotan._lowering.gpu.ptx import ptx_of
from support.native import CLANG, lowered

_CUDA_FLAGS = "-x cuda --cuda-device-only --cuda-gpu-arch=sm_80 --cuda-feature=+ptx70 -nocudainc -nocudalib -w".split()


def _cuda_module(text, level):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "kernel.ll")
        command = [CLANG, *_CUDA_FLAGS, level, "-S", "-emit-llvm", "-", "-o", path]
        subprocess.run(command, input=text, text=True, check=True)
        return read_module(path, new_context())


def compile_for_device(source, pipeline):
    """Gives the PTX and the object code."""
    module = lowered(source, "") if isinstance(source, str) else _cuda_module(*source)
    passes.run(module, ",".join(filter(None, [pipeline, "lower-to-gpu"])))
    ptx, functions = (
        ptx_of(module).decode(),
        {name: op for name, op in symbols(module).items() if op.name == "llvm.func"},
    )
    names = [name for name, op in functions.items() if len(op.regions[0].blocks) and "cotan" not in name]
    return ptx, jit.compile_object(module, names, jit.CodegenOptions(level=1))
