"""Reads a program of any supported kind into a verified module."""

import codecs
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from mlir import ir

from cotan._frontends.native import screening
from cotan._frontends.native.languages import language_of
from cotan._frontends.native.targets import require_64_bits
from cotan._ir.locations import file_location, from_mlir_error
from cotan.dialects._enzyme.syntax import mentions_enzyme, to_generic
from cotan.dialects._unreadable import check_vector_sizes, refuse_unregistered, with_route
from cotan.errors import CompileError, Diagnostic, Note

MAX_BYTES = 2 << 30

_PART_BYTES = 1 << 20
_MLIR_BYTECODE = b"ML\xefR"
_LLVM_BITCODE = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
_LLVM_TEXT = re.compile(rb"\s*(;|source_filename|target |define |declare |@\S+ = |%\S+ = type )")
_POINTER_BITS = re.compile(r'(?:!llvm\.ptr(?:<0>)? = dense<\[?|["-]p0?:)(\d+)')
# What MLIR calls text that was parsed from memory.
_NO_NAME = "-"


def read_bytes(path: str | Path) -> bytes:
    try:
        with open(path, "rb") as file:
            return read_stream(file, str(path))
    except (OSError, ValueError) as error:
        raise CompileError(Diagnostic("", f"cannot read '{path}': {getattr(error, 'strerror', error)}")) from None


def read_stream(file: BinaryIO, name: str) -> bytes:
    parts = []
    size = os.fstat(file.fileno()).st_size
    while size <= MAX_BYTES and (part := file.read(_PART_BYTES)):
        parts.append(part)
        size = max(size, (len(parts) - 1) * _PART_BYTES + len(part))
    if size > MAX_BYTES:
        raise CompileError(Diagnostic("", f"cannot read '{name}': it is larger than {MAX_BYTES >> 30} GiB"))
    return b"".join(parts)


def is_source(path: str | Path) -> bool:
    return language_of(path) is not None


def read_module(path: str | Path, context: ir.Context, flags: Sequence[str] = ()) -> ir.Module:
    """Reads MLIR or LLVM IR, as text or binary, or compiles C, C++ or Fortran with `flags`."""
    data = read_bytes(path)
    if is_source(path):
        from cotan._frontends.native.sources import import_source

        return import_source(Path(path), context, flags)
    return parse_module(data, str(path), context, is_whole_file=Path(path).is_file())


def parse_module(data: bytes | str, name: str, context: ir.Context, is_whole_file: bool = False) -> ir.Module:
    """Parses MLIR or LLVM IR, giving `name` as the file in locations."""
    original = data.encode() if isinstance(data, str) else data
    data = original.removeprefix(codecs.BOM_UTF8)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise CompileError(Diagnostic(f"{name}:1:1", "the file is encoded as UTF-16", "save it as UTF-8"))
    if _is_llvm(data, name):
        from cotan._frontends.native.enzyme import refuse_ir_attributes
        from cotan._frontends.native.llvm_import import import_llvm

        screening.screen_llvm(data, name, is_text=not data.startswith(_LLVM_BITCODE))
        refuse_ir_attributes(data, name)
        module = import_llvm(data, name, context)
        check_vector_sizes(module)
        return _with_checked_target(module, name)
    if data.startswith(_MLIR_BYTECODE):
        screening.screen_mlir_bytecode(data, name)
    else:
        screening.screen_mlir_text(data, name)
    is_strict = not context.allow_unregistered_dialects
    if has_enzyme := not data.startswith(_MLIR_BYTECODE) and mentions_enzyme(data):
        data, context.allow_unregistered_dialects = to_generic(data), True
    try:
        # The bindings can name the source only by opening it.
        is_named = is_whole_file and data == original and name != _NO_NAME and name.isprintable()
        module = ir.Module.parseFile(name, context) if is_named else ir.Module.parse(data, context)
    except ir.MLIRError as error:
        found = [_in_file(with_route(each, data), name) for each in from_mlir_error(error).diagnostics]
        raise CompileError(found) from None
    except UnicodeDecodeError:
        raise CompileError(Diagnostic(f"{name}:1:1", "cannot parse the file: it is damaged, or is not MLIR")) from None
    _check_symbols(module, name)
    if not is_named and not data.startswith(_MLIR_BYTECODE):
        _name_locations(module, name)
    if has_enzyme and is_strict:
        refuse_unregistered(module)
    check_vector_sizes(module)
    return _with_checked_target(module, name)


def _with_checked_target(module: ir.Module, name: str) -> ir.Module:
    attributes = module.operation.attributes
    triple = attributes.get("llvm.target_triple")
    layout = _POINTER_BITS.search(f"{attributes.get('dlti.dl_spec')} {attributes.get('llvm.data_layout')}")
    bits = int(layout[1]) if layout else 64
    require_64_bits(f"{name}:1:1", triple.value if isinstance(triple, ir.StringAttr) else "", bits // 8)
    return module


def _is_llvm(data: bytes, name: str) -> bool:
    suffix = Path(name).suffix
    if data.startswith(_LLVM_BITCODE) or suffix in (".ll", ".bc"):
        return True
    return suffix not in (".mlir", ".mlirbc") and bool(_LLVM_TEXT.match(data))


def _check_symbols(module: ir.Module, name: str) -> None:
    for op in module.body.operations:
        if isinstance(symbol := op.attributes.get("sym_name"), ir.StringAttr):
            screening.screen_symbol(symbol.value_bytes, name)


def _in_file(found: Diagnostic, name: str) -> Diagnostic:
    def rename(where: str) -> str:
        return name + where.removeprefix(_NO_NAME) if where.startswith(f"{_NO_NAME}:") else where

    notes = tuple(Note(rename(note.where), note.text) for note in found.notes)
    return Diagnostic(rename(found.where) or f"{name}:0:0", found.cause, found.remedy, notes)


def _name_locations(module: ir.Module, name: str) -> None:
    def renamed(location: ir.Location) -> ir.Location:
        if location.is_a_file() and str(location).startswith(f'loc("{_NO_NAME}":'):
            return file_location(name, location.start_line, location.start_col, module.context)
        return location

    def visit(op: ir.Operation) -> ir.WalkResult:
        op.location = renamed(op.location)
        for region in op.regions:
            for block in region.blocks:
                for argument in block.arguments:
                    argument.set_location(renamed(argument.location))
        return ir.WalkResult.ADVANCE

    module.operation.walk(visit, ir.WalkOrder.PRE_ORDER)
