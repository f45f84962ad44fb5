"""The files that the CPU back end can write."""

import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from mlir import ir

from cotan._execution.codegen import CodegenOptions, translated
from cotan._ir.llvm.capi import undefined_symbols
from cotan.errors import CompileError, Diagnostic

_CXX_PREFIXES = ("_ZN", "_ZS", "_ZT", "_Zn", "_Zd", "__cxa_", "__gxx_")


def emit(module: ir.Module, kind: str, options: CodegenOptions | None = None, libraries: Sequence[Path] = ()) -> bytes:
    """Compiles a module in the LLVM dialect to `llvm` (text), `bitcode`, `obj`, or `shared`, with `libraries`."""
    options = options or CodegenOptions()
    with translated(module, options) as unit:
        if options.keep is not None:
            unit.keep_only(options.keep)
        unit.optimize()
        if kind in ("llvm", "bitcode"):
            return unit.text() if kind == "llvm" else unit.module.bitcode()
        code = unit.object_code()
    return _link_shared(code, libraries) if kind == "shared" else code


def _link_shared(code: bytes, libraries: Sequence[Path]) -> bytes:
    linker = next(filter(None, map(shutil.which, ("cc", "gcc", "clang", "clang-22"))), None)
    if linker is None:
        cause = "cannot link a shared library: there is no 'cc', 'gcc' or 'clang' on the PATH"
        raise CompileError(Diagnostic("", cause, "install one of them, or emit an object"))
    flags = [flag for path in libraries for flag in (str(path), "-Xlinker", f"-rpath={path.parent}")]
    if any(name.startswith(_CXX_PREFIXES) for name in undefined_symbols(code)):
        flags.append("-l:libstdc++.so.6")
    if any(name.startswith(("__kmpc_", "omp_")) for name in undefined_symbols(code)):
        flags.append("-l:libomp.so.5")
    with tempfile.TemporaryDirectory(prefix="cotan-") as folder:
        source, result = Path(folder, "code.o"), Path(folder, "code.so")
        source.write_bytes(code)
        command = [linker, "-shared", str(source), "-o", str(result), *flags, "-lm", "-pthread"]
        linked = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        if linked.returncode:
            raise CompileError(Diagnostic("", f"cannot link a shared library: {linked.stderr.strip()}"))
        return result.read_bytes()
