"""Imports C, C++ and Fortran source files."""

import hashlib
import io
import json
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

from mlir import ir

from cotan._execution import disk
from cotan._frontends.native import jobs, tools
from cotan._frontends.native.languages import language_of
from cotan._frontends.native.targets import require_64_bits
from cotan.errors import CompileError, Diagnostic

# -O2 runs no pass here. It has Clang describe types and lifetimes, and Flang expand array intrinsics.
_FLAGS = {"c": ["-O2", "-fno-math-errno"], "c++": ["-O2", "-fno-math-errno"], "fortran": ["-O2"]}


def _imported_once(bitcode: bytes, name: str, context: ir.Context) -> ir.Module:
    """Keeps on disk a line with the warnings, and then the module."""

    def build() -> bytes:
        from cotan._frontends.native.llvm_import import import_llvm

        said: list[str] = []
        module = import_llvm(bitcode, name, context, keep_inline=False, warn=said.append)
        module.operation.write_bytecode(bytecode := io.BytesIO())
        return f"{json.dumps(said)}\n".encode() + bytecode.getvalue()

    key = repr(("import", hashlib.sha256(bitcode).hexdigest(), name, tools.stamps()))
    said, _, bytecode = (disk.built_once(key, build) if disk.may_share() else build()).partition(b"\n")
    for warning in json.loads(said):
        warnings.warn(warning, stacklevel=2)
    return ir.Module.parse(bytecode, context)


def import_source(path: str | Path, context: ir.Context, flags: Sequence[str] = ()) -> ir.Module:
    language = language_of(path) or "c"
    # A name that starts with a dash or an at sign would be taken for an option.
    name = f"./{path}" if str(path).startswith(("-", "@")) else str(path)
    with tempfile.TemporaryDirectory(prefix="cotan-") as folder:
        scratch = Path(folder)
        output = scratch / "unit.bc"
        own = ["-module-dir", folder] if language == "fortran" else jobs.include_flags(language)
        command = [tools.compiler(language), *_FLAGS[language], "-fPIC", *flags, *own, "-c", name, "-o", str(output)]
        plan = jobs.plan(command, scratch)
        compiling = [job for job in plan.jobs if job.action]
        if plan.failed or len(compiling) != 1:
            fallback = Diagnostic(name, "these flags do not compile one source file")
            raise CompileError(tools.diagnostics_in("\n".join(plan.messages)) or fallback)
        plan.check_version()
        [job] = compiling
        require_64_bits(f"{name}:1:1", job.command[job.command.index("-triple") + 1])
        tools.run(job.front_half(job.preprocess(), output, scratch).command)
        return _imported_once(output.read_bytes(), name, context)
