"""Imports C, C++ and Fortran source files."""

import functools
import hashlib
import io
import json
import os
import re
import tempfile
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path

from mlir import ir

from cotan._execution import disk
from cotan._frontends.native import jobs, tools
from cotan._frontends.native.languages import language_of
from cotan._frontends.native.targets import require_64_bits
from cotan.errors import CompileError, Diagnostic

# -O2 runs no pass here. It has Clang describe types and lifetimes, and Flang expand array intrinsics.
_FLAGS = {"c": ["-O2", "-fno-math-errno"], "c++": ["-O2", "-fno-math-errno"], "fortran": ["-O2"]}
# Those with which Clang reads no file but the ones that it preprocesses.
_PLAIN_FLAG = re.compile(
    r"[^-@]|-[DUIOw]|-isystem|-std=|-m(arch|tune)=|-f(no-)?(fast-math|math-errno|openmp|exceptions)$"
)


def _imported_once(identity: bytes, bitcode: Callable[[], bytes], name: str, context: ir.Context) -> ir.Module:
    """Keeps on disk a line with the warnings, and then the module."""

    def build() -> bytes:
        from cotan._frontends.native.llvm_import import import_llvm

        said: list[str] = []
        module = import_llvm(bitcode(), name, context, keep_inline=False, warn=said.append)
        module.operation.write_bytecode(bytecode := io.BytesIO())
        return f"{json.dumps(said)}\n".encode() + bytecode.getvalue()

    key = repr(("import", hashlib.sha256(identity).hexdigest(), name, tools.stamps()))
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
        text = job.preprocess()

        @functools.cache
        def bitcode() -> bytes:
            tools.run(job.front_half(text, output, scratch).command)
            return output.read_bytes()

        # Fortran's text lacks the modules that it uses. The source itself has the columns that preprocessing loses.
        is_told = language != "fortran" and Path(path).is_file() and all(_PLAIN_FLAG.match(str(each)) for each in flags)
        if not is_told:
            return _imported_once(bitcode(), bitcode, name, context)
        settings = [word.replace(folder, "") for word in job.command], tools.stamps(job.command[0]), os.getcwd()
        return _imported_once(repr((settings, Path(path).read_bytes(), text)).encode(), bitcode, name, context)
