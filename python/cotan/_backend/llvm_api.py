"""The C API of the LLVM that the MLIR bindings are linked to. The bindings offer no target machine of their own."""

import ctypes
import functools
import platform
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mlir import _mlir_libs

from cotan.errors import CompileError, Diagnostic

Handle = int
"""The address of an LLVM object."""

# p: pointer, s: C string, i: int or enum, z: size_t or uint64_t, v: void.
_C_TYPES = {"p": ctypes.c_void_p, "s": ctypes.c_char_p, "i": ctypes.c_int, "z": ctypes.c_uint64, "v": None}

# Each function, less its prefix `LLVM`, with its result type and then its parameter types.
_SIGNATURES = """
    ABISizeOfType z:pp  AddAttributeAtIndex v:pip  AddCallSiteAttribute v:pip  AddFunction p:psp  AddGlobal p:pps
    AppendBasicBlockInContext p:pps  ArrayType2 p:pz  BuildCall2 p:ppppis  BuildExtractElement p:ppps
    BuildExtractValue p:ppis  BuildGEP2 p:ppppis  BuildInsertElement p:pppps  BuildInsertValue p:pppis
    BuildLoad2 p:ppps  BuildRet p:pp  BuildRetVoid p:p  BuildStore p:ppp  CanValueUseFastMathFlags i:p
    ConstArray2 p:ppz  ConstInt p:pzi  ConstIntGetZExtValue z:p  ConstNull p:p  ContextCreate p:  ContextDispose v:p
    ContextSetDiagnosticHandler v:ppp  CopyStringRepOfTargetData p:p  CountParams i:p  CountStructElementTypes i:p
    CreateBinary p:ppp  CreateBuilderInContext p:p  CreateEnumAttribute p:piz
    CreateMemoryBufferWithMemoryRangeCopy p:szs  CreatePassBuilderOptions p:  CreateStringAttribute p:psisi
    CreateTargetDataLayout p:p  CreateTargetMachine p:psssiii  DeleteFunction v:p  DeleteGlobal v:p  DisposeBinary v:p
    DisposeBuilder v:p  DisposeErrorMessage v:p  DisposeMemoryBuffer v:p  DisposeMessage v:p
    DisposePassBuilderOptions v:p  DisposeSectionIterator v:p  DisposeSymbolIterator v:p  DisposeTargetData v:p
    DisposeTargetMachine v:p  FunctionType p:ppii  GetAggregateElement p:pi  GetArrayLength2 z:p
    GetAttributeCountAtIndex i:pi  GetAttributesAtIndex v:pip  GetBufferSize z:p  GetBufferStart p:p
    GetCalledValue p:p  GetDefaultTargetTriple p:  GetDiagInfoDescription p:p  GetDiagInfoSeverity i:p
    GetElementType p:p  GetEnumAttributeAtIndex p:pii  GetEnumAttributeKindForName i:sz  GetErrorMessage p:p
    GetFastMathFlags i:p  GetFirstFunction p:p  GetFirstGlobal p:p  GetFirstGlobalAlias p:p  GetFirstUse p:p
    GetFunctionCallConv i:p  GetHostCPUFeatures p:  GetHostCPUName p:  GetInitializer p:p  GetLinkage i:p
    GetModuleDataLayout p:p  GetNamedFunction p:ps  GetNamedGlobal p:ps  GetNextFunction p:p  GetNextGlobal p:p
    GetNextGlobalAlias p:p  GetNextUse p:p  GetParam p:pi  GetPoison p:p  GetReturnType p:p
    GetStringAttributeAtIndex p:pisi  GetStringAttributeValue p:pp  GetSymbolName s:p  GetTargetFromTriple i:spp
    GetTypeKind i:p  GetUser p:p  GetValueName2 p:pp  GetVectorSize i:p  GlobalGetValueType p:p
    Int64TypeInContext p:p  IsACallInst p:p  IsDeclaration i:p  MoveToContainingSection v:pp  MoveToNextSymbol v:p
    ObjectFileCopySectionIterator p:p  ObjectFileCopySymbolIterator p:p  ObjectFileIsSectionIteratorAtEnd i:pp
    ObjectFileIsSymbolIteratorAtEnd i:pp  OrcAbsoluteSymbols p:pz
    OrcCreateDynamicLibrarySearchGeneratorForPath p:psipp  OrcCreateLLJIT p:pp
    OrcCreateStaticLibrarySearchGeneratorForPath p:pps  OrcDisposeLLJIT p:p  OrcExecutionSessionSetErrorReporter v:ppp
    OrcJITDylibAddGenerator v:pp  OrcJITDylibDefine p:pp  OrcLLJITAddObjectFile p:ppp  OrcLLJITGetExecutionSession p:p
    OrcLLJITGetMainJITDylib p:p  OrcLLJITGetObjLinkingLayer p:p  OrcLLJITLookup p:pps  OrcLLJITMangleAndIntern p:ps
    PassBuilderOptionsSetSLPVectorization v:pi  PointerTypeInContext p:pi  PositionBuilderAtEnd v:pp
    PrintModuleToString p:p  RemoveEnumAttributeAtIndex v:pii  RemoveStringAttributeAtIndex v:pisi
    ReplaceAllUsesWith v:pp  RunPasses p:pspp  SetAlignment v:pi  SetComdat v:pp  SetInitializer v:pp
    SetInstructionCallConv v:pi  SetLinkage v:pi  SetSection v:ps  SetValueName2 v:psz  SetVisibility v:pi
    StructGetTypeAtIndex p:pi  TargetMachineEmitToMemoryBuffer i:ppipp  TypeOf p:p  VectorType p:pi
    VerifyModule i:pip  VoidTypeInContext p:p
    ConstStructInContext p:ppii  GetOperand p:pi  PreferredAlignmentOfGlobal i:pp  SetOperand v:pip  SetThreadLocal v:pi
"""

EXTERNAL, APPENDING, INTERNAL = 0, 7, 8
FUNCTION_INDEX = -1


@functools.cache
def library() -> ctypes.CDLL:
    """MLIR's C API. Looking a name up in it also searches the LLVM that it depends on."""
    [path] = Path(_mlir_libs.__file__).parent.glob("libMLIRPythonCAPI*")
    loaded = ctypes.CDLL(str(path))
    target = "X86" if platform.machine() == "x86_64" else "AArch64"
    for part in ("TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser"):
        loaded[f"LLVMInitialize{target}{part}"]()
    return loaded


class _Api:
    """`api.Foo` is `LLVMFoo`, with its signature set."""

    def __getattr__(self, name: str) -> Any:
        words = _SIGNATURES.split()
        result, parameters = words[words.index(name) + 1].split(":")
        function = library()[f"LLVM{name}"]
        function.restype = _C_TYPES[result]
        function.argtypes = [_C_TYPES[code] for code in parameters]  # type: ignore[misc]
        setattr(self, name, function)
        return function


api = _Api()


def array(handles: list[Handle]) -> "ctypes.Array[ctypes.c_void_p]":
    return (ctypes.c_void_p * len(handles))(*handles)


def take_message(message: Handle | ctypes.c_void_p) -> bytes:
    """Copies a string that LLVM allocated, and frees it."""
    text = ctypes.string_at(message)
    api.DisposeMessage(message)
    return text


def take_error(error: Handle) -> str:
    message = api.GetErrorMessage(error)
    text = ctypes.string_at(message).decode(errors="replace")
    api.DisposeErrorMessage(message)
    return text


def check(error: Handle | None, doing: str) -> None:
    if error:
        raise CompileError(Diagnostic("", f"cannot {doing}: {take_error(error)}"))


def name_of(value: Handle) -> str:
    length = ctypes.c_size_t()
    start = api.GetValueName2(value, ctypes.byref(length))
    return ctypes.string_at(start, length.value).decode(errors="surrogateescape")


def encode(name: str) -> bytes:
    return name.encode(errors="surrogateescape")


def attribute_kind(name: str) -> int:
    return int(api.GetEnumAttributeKindForName(name.encode(), len(name)))


def _chain(first: Handle | None, following: Any) -> Iterator[Handle]:
    while first:
        yield first
        first = following(first)


def functions(module: Handle) -> list[Handle]:
    return list(_chain(api.GetFirstFunction(module), api.GetNextFunction))


def variables(module: Handle) -> list[Handle]:
    return list(_chain(api.GetFirstGlobal(module), api.GetNextGlobal))


def aliases(module: Handle) -> list[Handle]:
    return list(_chain(api.GetFirstGlobalAlias(module), api.GetNextGlobalAlias))


def calls_to(function: Handle) -> list[Handle]:
    users = map(api.GetUser, _chain(api.GetFirstUse(function), api.GetNextUse))
    return [user for user in users if api.IsACallInst(user) and api.GetCalledValue(user) == function]


def elements(constant: Handle) -> list[Handle]:
    """The elements of a constant array."""
    return [api.GetAggregateElement(constant, i) for i in range(api.GetArrayLength2(api.TypeOf(constant)))]


def undefined_symbols(code: bytes) -> list[str]:
    """The names that an object file uses and does not define."""
    buffer = api.CreateMemoryBufferWithMemoryRangeCopy(code, len(code), b"")
    message = ctypes.c_void_p()
    binary = api.CreateBinary(buffer, None, ctypes.byref(message))
    if not binary:
        api.DisposeMemoryBuffer(buffer)
        raise CompileError(Diagnostic("", f"cannot read object code: {take_message(message).decode()}"))
    names = []
    symbol, section = api.ObjectFileCopySymbolIterator(binary), api.ObjectFileCopySectionIterator(binary)
    while not api.ObjectFileIsSymbolIteratorAtEnd(binary, symbol):
        api.MoveToContainingSection(section, symbol)
        if api.ObjectFileIsSectionIteratorAtEnd(binary, section):
            names.append(api.GetSymbolName(symbol).decode(errors="surrogateescape"))
        api.MoveToNextSymbol(symbol)
    api.DisposeSymbolIterator(symbol)
    api.DisposeSectionIterator(section)
    api.DisposeBinary(binary)
    api.DisposeMemoryBuffer(buffer)
    return names
