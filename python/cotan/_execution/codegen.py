"""Optimizes LLVM IR for a CPU, and turns it into object code."""

import ctypes
import functools
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace

from mlir import ir

from cotan._execution import llvm_api as llvm
from cotan._execution.huge_blocks import split_huge_blocks
from cotan._execution.llvm_api import FUNCTION_INDEX, Handle
from cotan._execution.translate import translate
from cotan._execution.vector_math import offer_vector_variants
from cotan._ir.llvm_capi import attribute_kind, do, number, read_string, take_message, word
from cotan._ir.rewriting import symbols
from cotan.errors import CompileError, Diagnostic

_RELOCATION_PIC, _CODE_MODEL_DEFAULT, _OBJECT_FILE, _RETURN_STATUS, _SEVERITY_ERROR = 2, 0, 1, 2, 0
# LLVM 22's SROA can leave invalid IR when it merges stores of vectors, and code generation would abort on that.
_CLEAN_UP = "instcombine<no-verify-fixpoint>,simplifycfg"
_WITHOUT_SROA = (
    f"always-inline,cgscc(inline,function(mem2reg,early-cse,{_CLEAN_UP})),globaldce,"
    f"function(loop-mssa(loop-rotate,licm),loop(indvars),gvn,loop-vectorize,{_CLEAN_UP})"
)
_DiagnosticHandler = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)


@dataclass(frozen=True)
class CodegenOptions:
    level: int = 3
    """As in -O3. At level 0 the IR is left as translated, for another compiler to optimize."""
    keep: Collection[str] | None = None
    """The symbols to export. All that they do not reach is dropped. By default, every public one is kept."""
    vector_math: bool = False
    """Lets every loop call glibc's vector math functions, not only those that allow approximate functions."""
    cpu: str = "native"


@functools.cache
def _host() -> tuple[bytes, bytes, bytes]:
    triple, cpu, features = word.GetDefaultTargetTriple(), word.GetHostCPUName(), word.GetHostCPUFeatures()
    return take_message(triple).encode(), take_message(cpu).encode(), take_message(features).encode()


def host_description() -> str:
    """What native code depends on, as part of the key for caching it."""
    triple, cpu, features = _host()
    return b" ".join([triple, cpu, *sorted(features.split(b","))]).decode()


@dataclass
class Unit:
    """An LLVM module on its way to object code."""

    context: Handle
    module: Handle
    machine: Handle
    cpu: bytes
    features: bytes
    options: CodegenOptions
    errors: list[str]

    def keep_only(self, names: Collection[str]) -> None:
        """Exports those symbols, and drops everything that they do not reach."""
        kept = set(names)
        objects = {*llvm.functions(self.module), *llvm.variables(self.module)}
        for value in [*objects, *llvm.aliases(self.module)]:
            if number.IsDeclaration(value) or number.GetLinkage(value) == llvm.APPENDING:
                continue
            if value in objects:
                do.SetComdat(value, None)
            do.SetVisibility(value, 0)
            do.SetLinkage(value, llvm.EXTERNAL if llvm.name_of(value) in kept else llvm.INTERNAL)
        self.run_passes("globaldce")

    def optimize(self) -> None:
        if self.options.level:
            for function in llvm.functions(self.module):
                if not number.IsDeclaration(function):
                    self._retarget(function)
            offer_vector_variants(self.context, self.module, self.features, self.options.vector_math)
            original = word.CloneModule(self.module)
            self.run_passes(f"default<O{self.options.level}>")
            if _why_invalid(self.module):
                self.module = original
                self.run_passes(_WITHOUT_SROA)
                _verify(self.module)

    def run_passes(self, pipeline: str) -> None:
        options = word.CreatePassBuilderOptions()
        do.PassBuilderOptionsSetSLPVectorization(options, self.options.level > 1)
        error = word.RunPasses(self.module, pipeline.encode(), self.machine, options)
        do.DisposePassBuilderOptions(options)
        llvm.check(error, "optimize the module")

    def text(self) -> bytes:
        return take_message(word.PrintModuleToString(self.module)).encode()

    def object_code(self) -> bytes:
        message, buffer = ctypes.c_void_p(), ctypes.c_void_p()
        level = 0 if split_huge_blocks(self.context, self.module) else self.options.level
        with _target_machine(self.cpu, self.features, level) as machine:
            failed = number.TargetMachineEmitToMemoryBuffer(
                machine, self.module, _OBJECT_FILE, ctypes.byref(message), ctypes.byref(buffer)
            )
        if failed:
            raise CompileError(Diagnostic("", f"cannot generate code: {take_message(message)}"))
        code = ctypes.string_at(word.GetBufferStart(buffer), word.GetBufferSize(buffer))
        do.DisposeMemoryBuffer(buffer)
        if self.errors:
            raise CompileError(Diagnostic("", f"cannot generate code: {error}") for error in self.errors)
        return code

    def _retarget(self, function: Handle) -> None:
        """Overrides the CPU and the -O0 that a front end compiled a function for."""
        optnone = attribute_kind("optnone")
        if word.GetEnumAttributeAtIndex(function, FUNCTION_INDEX, optnone):
            do.RemoveEnumAttributeAtIndex(function, FUNCTION_INDEX, optnone)
            do.RemoveEnumAttributeAtIndex(function, FUNCTION_INDEX, attribute_kind("noinline"))
        # Its own features stay, since it may use their intrinsics behind a check at run time.
        own = [feature for feature in _take_attribute(function, b"target-features").split(b",") if feature[:1] == b"+"]
        missing = [feature for feature in own if feature not in self.features.split(b",")]
        _take_attribute(function, b"tune-cpu")
        features = b",".join(filter(None, [self.features, *missing]))
        for key, value in ((b"target-cpu", self.cpu), (b"target-features", features)):
            attribute = word.CreateStringAttribute(self.context, key, len(key), value, len(value))
            do.AddAttributeAtIndex(function, FUNCTION_INDEX, attribute)


def _take_attribute(function: Handle, key: bytes) -> bytes:
    attribute = word.GetStringAttributeAtIndex(function, FUNCTION_INDEX, key, len(key))
    if not attribute:
        return b""
    value = read_string(word.GetStringAttributeValue, attribute).encode()
    do.RemoveStringAttributeAtIndex(function, FUNCTION_INDEX, key, len(key))
    return value


@contextmanager
def _target_machine(cpu: bytes, features: bytes, level: int) -> Iterator[Handle]:
    triple, target = _host()[0], ctypes.c_void_p()
    number.GetTargetFromTriple(triple, ctypes.byref(target), None)
    machine = word.CreateTargetMachine(target, triple, cpu, features, level, _RELOCATION_PIC, _CODE_MODEL_DEFAULT)
    try:
        yield machine
    finally:
        do.DisposeTargetMachine(machine)


@contextmanager
def translated(module: ir.Module, options: CodegenOptions) -> Iterator[Unit]:
    """The LLVM IR of a module in the LLVM dialect, verified and not yet optimized."""
    llvm.initialize_host_target()
    triple, cpu, features = _host()
    if options.cpu != "native":
        cpu, features = options.cpu.encode(), b""
    if "cotan.vector_math" in module.operation.attributes:
        options = replace(options, vector_math=True)
    errors = []

    @_DiagnosticHandler
    def handle(info: Handle, _: Handle) -> None:
        if number.GetDiagInfoSeverity(info) == _SEVERITY_ERROR:
            errors.append(take_message(word.GetDiagInfoDescription(info)).strip())

    with ExitStack() as cleanup:
        machine = cleanup.enter_context(_target_machine(cpu, features, options.level))
        layout = word.CreateTargetDataLayout(machine)
        cleanup.callback(do.DisposeTargetData, layout)
        context = word.ContextCreate()
        cleanup.callback(do.ContextDispose, context)
        do.ContextSetDiagnosticHandler(context, handle, None)

        layout_text = take_message(word.CopyStringRepOfTargetData(layout))
        result = translate(module, context, triple.decode(), layout_text)
        _verify(result)
        _hide_private_functions(module, result)
        yield Unit(context, result, machine, cpu, features, options, errors)


def _why_invalid(module: Handle) -> str | None:
    message = ctypes.c_void_p()
    broken = number.VerifyModule(module, _RETURN_STATUS, ctypes.byref(message))
    reason = take_message(message).strip()
    return reason if broken else None


def _verify(module: Handle) -> None:
    if reason := _why_invalid(module):
        raise CompileError(Diagnostic("", f"the module is not valid LLVM IR: {reason}"))


def _hide_private_functions(source: ir.Module, module: Handle) -> None:
    """Upstream exports private functions, so two objects would clash. One that nothing calls is meant for outside."""
    for name, op in symbols(source).items():
        if op.name == "llvm.func" and str(op.attributes.get("sym_visibility")) == '"private"':
            function = word.GetNamedFunction(module, llvm.encode(name))
            is_exported = not number.IsDeclaration(function) and number.GetLinkage(function) == llvm.EXTERNAL
            if is_exported and word.GetFirstUse(function) and "llvm.emit_c_interface" not in op.attributes:
                do.SetLinkage(function, llvm.INTERNAL)
