"""Small helpers over LLVM's C API, which the back end uses since the MLIR bindings offer no target machine."""

import ctypes
import functools
import platform

from cotan._ir.llvm_capi import LOCAL_OVERLAP_CHECKS, chain, do, number, read_string, take_message, word
from cotan.errors import CompileError, Diagnostic

Handle = int
"""The address of an LLVM object."""

EXTERNAL, APPENDING, INTERNAL = 0, 7, 8
FUNCTION_INDEX = -1


@functools.cache
def initialize_host_target() -> None:
    target = "X86" if platform.machine() == "x86_64" else "AArch64"
    for part in ("TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser"):
        getattr(do, f"Initialize{target}{part}")()
    do.ParseCommandLineOptions(2, (ctypes.c_char_p * 2)(b"cotan", LOCAL_OVERLAP_CHECKS.encode()), None)


def take_error(error: Handle) -> str:
    message = word.GetErrorMessage(error)
    text = ctypes.string_at(message).decode(errors="replace")
    do.DisposeErrorMessage(message)
    return text


def check(error: Handle | None, doing: str) -> None:
    if error:
        raise CompileError(Diagnostic("", f"cannot {doing}: {take_error(error)}"))


def name_of(value: Handle) -> str:
    return read_string(word.GetValueName2, value)


def encode(name: str) -> bytes:
    return name.encode(errors="surrogateescape")


def functions(module: Handle) -> list[Handle]:
    return list(chain(word.GetFirstFunction(module), word.GetNextFunction))


def variables(module: Handle) -> list[Handle]:
    return list(chain(word.GetFirstGlobal(module), word.GetNextGlobal))


def aliases(module: Handle) -> list[Handle]:
    return list(chain(word.GetFirstGlobalAlias(module), word.GetNextGlobalAlias))


def blocks(function: Handle) -> list[Handle]:
    return list(chain(word.GetFirstBasicBlock(function), word.GetNextBasicBlock))


def instructions(block: Handle) -> list[Handle]:
    return list(chain(word.GetFirstInstruction(block), word.GetNextInstruction))


def calls_to(function: Handle) -> list[Handle]:
    users = map(word.GetUser, chain(word.GetFirstUse(function), word.GetNextUse))
    return [user for user in users if word.IsACallInst(user) and word.GetCalledValue(user) == function]


def elements(constant: Handle) -> list[Handle]:
    """The elements of a constant array."""
    return [word.GetAggregateElement(constant, i) for i in range(word.GetArrayLength2(word.TypeOf(constant)))]


def undefined_symbols(code: bytes) -> list[str]:
    """The names that an object file uses and does not define."""
    buffer = word.CreateMemoryBufferWithMemoryRangeCopy(code, len(code), b"")
    message = ctypes.c_void_p()
    binary = word.CreateBinary(buffer, None, ctypes.byref(message))
    if not binary:
        do.DisposeMemoryBuffer(buffer)
        raise CompileError(Diagnostic("", f"cannot read object code: {take_message(message)}"))
    names = []
    symbol, section = word.ObjectFileCopySymbolIterator(binary), word.ObjectFileCopySectionIterator(binary)
    while not number.ObjectFileIsSymbolIteratorAtEnd(binary, symbol):
        do.MoveToContainingSection(section, symbol)
        if number.ObjectFileIsSectionIteratorAtEnd(binary, section):
            names.append(ctypes.string_at(word.GetSymbolName(symbol)).decode(errors="surrogateescape"))
        do.MoveToNextSymbol(symbol)
    do.DisposeSymbolIterator(symbol)
    do.DisposeSectionIterator(section)
    do.DisposeBinary(binary)
    do.DisposeMemoryBuffer(buffer)
    return names
