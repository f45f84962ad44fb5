"""Reads a program of any supported kind into a verified module."""

import codecs
import itertools
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from mlir import ir

from cotan._ir.locations import from_mlir_error
from cotan.errors import CompileError, Diagnostic, Note

MAX_NESTING = 1000
"""How deep brackets may nest in MLIR text. The parser recurses, and real programs stay below 100."""

_SOURCE_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".f", ".f90", ".f95", ".f03", ".f08")
_MLIR_BYTECODE = b"ML\xefR"
_LLVM_BITCODE = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
_LLVM_TEXT = re.compile(rb"\s*(;|source_filename|target |define |declare |@\S+ = |%\S+ = type )")
_NOT_BRACKETS = re.compile(rb'"(?:[^"\\\n]|\\.)*"|//[^\n]*|->|[<>]=')
_NESTING_STEPS = {**dict.fromkeys(b"([{<", 1), **dict.fromkeys(b")]}>", -1)}
_OTHER_BYTES = bytes(set(range(256)) - set(_NESTING_STEPS))
# What MLIR calls text that was parsed from memory.
_NO_NAME = "-"

_TRY_BYTECODE = """
import resource, sys
from mlir import ir
from cotan._ir.context import new_context
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
context = new_context()
context.allow_unregistered_dialects = True
try:
    ir.Module.parse(sys.stdin.buffer.read(), context).operation.get_asm(enable_debug_info=True)
except ir.MLIRError:
    pass
"""


def read_bytes(path: str | Path) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise CompileError(Diagnostic("", f"cannot read '{path}': {error.strerror}")) from None


def is_source(path: str | Path) -> bool:
    return Path(path).suffix.lower() in _SOURCE_SUFFIXES


def read_module(path: str | Path, context: ir.Context, flags: Sequence[str] = ()) -> ir.Module:
    """Reads MLIR or LLVM IR, as text or binary, or compiles C, C++ or Fortran with `flags`."""
    data = read_bytes(path)
    if is_source(path):
        from cotan._frontend.sources import import_source

        return import_source(Path(path), context, flags)
    return parse_module(data, str(path), context, is_whole_file=Path(path).is_file())


def parse_module(data: bytes | str, name: str, context: ir.Context, is_whole_file: bool = False) -> ir.Module:
    """Parses MLIR or LLVM IR, giving `name` as the file in locations."""
    original = data.encode() if isinstance(data, str) else data
    data = original.removeprefix(codecs.BOM_UTF8)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise CompileError(Diagnostic(f"{name}:1:1", "the file is encoded as UTF-16", "save it as UTF-8"))
    if _is_llvm(data, name):
        from cotan._frontend.llvm_import import import_llvm

        return import_llvm(data, name, context)
    if data.startswith(_MLIR_BYTECODE):
        _check_bytecode(data, name)
    else:
        _check_nesting(data, name)
    try:
        # The bindings can name the source only by opening it.
        if is_whole_file and data == original and name != _NO_NAME and name.isprintable():
            return ir.Module.parseFile(name, context)
        module = ir.Module.parse(data, context)
    except ir.MLIRError as error:
        raise CompileError(_in_file(found, name) for found in from_mlir_error(error).diagnostics) from None
    except UnicodeDecodeError:
        raise CompileError(Diagnostic(f"{name}:1:1", "cannot parse the file: it is damaged, or is not MLIR")) from None
    if not data.startswith(_MLIR_BYTECODE):
        _name_locations(module, name)
    return module


def _is_llvm(data: bytes, name: str) -> bool:
    suffix = Path(name).suffix
    if data.startswith(_LLVM_BITCODE) or suffix in (".ll", ".bc"):
        return True
    return suffix not in (".mlir", ".mlirbc") and bool(_LLVM_TEXT.match(data))


def _check_nesting(text: bytes, name: str) -> None:
    # The parser recurses for each sign in a row, too.
    code = _NOT_BRACKETS.sub(b"", text).replace(b"-" * MAX_NESTING, b"(" * (MAX_NESTING + 1))
    depths = itertools.accumulate(map(_NESTING_STEPS.__getitem__, code.translate(None, _OTHER_BYTES)))
    if max(depths, default=0) <= MAX_NESTING:
        return
    depths = itertools.accumulate(_NESTING_STEPS.get(byte, 0) for byte in code)
    position = next(position for position, depth in enumerate(depths) if depth > MAX_NESTING)
    line = code.count(b"\n", 0, position) + 1
    cause = f"regions, types or attributes nest more than {MAX_NESTING} deep"
    raise CompileError(Diagnostic(f"{name}:{line}:1", cause, "move the inner parts into functions or aliases"))


def _check_bytecode(data: bytes, name: str) -> None:
    """The bytecode reader trusts its input and may abort, so another process tries it first."""
    command = [sys.executable, "-P", "-c", _TRY_BYTECODE]
    try:
        survived = not subprocess.run(command, input=data, capture_output=True, timeout=60 + len(data) / 1e6).returncode
    except subprocess.TimeoutExpired:
        survived = False
    if not survived:
        raise CompileError(Diagnostic(f"{name}:0:0", "the bytecode is damaged", "write the file again"))


def _in_file(found: Diagnostic, name: str) -> Diagnostic:
    def rename(where: str) -> str:
        return name + where.removeprefix(_NO_NAME) if where.startswith(f"{_NO_NAME}:") else where

    notes = tuple(Note(rename(note.where), note.text) for note in found.notes)
    return Diagnostic(rename(found.where) or f"{name}:0:0", found.cause, found.remedy, notes)


def _name_locations(module: ir.Module, name: str) -> None:
    file_name = name.encode(errors="replace").decode()

    def renamed(location: ir.Location) -> ir.Location:
        if location.is_a_file() and location.filename == _NO_NAME:
            return ir.Location.file(file_name, location.start_line, location.start_col, context=module.context)
        return location

    def visit(op: ir.Operation) -> ir.WalkResult:
        op.location = renamed(op.location)
        for region in op.regions:
            for block in region.blocks:
                for argument in block.arguments:
                    argument.set_location(renamed(argument.location))
        return ir.WalkResult.ADVANCE

    module.operation.walk(visit, ir.WalkOrder.PRE_ORDER)
