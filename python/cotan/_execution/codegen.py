"""Optimizes LLVM IR for a CPU, and turns it into object code."""

import ctypes
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from mlir import ir

from cotan._execution.huge_blocks import split_huge_blocks
from cotan._execution.translate import translate
from cotan._execution.vector_math import offer_vector_variants
from cotan._ir.llvm.capi import do, host, initialize_host_target, number, read_string, take_message, word
from cotan._ir.llvm.module import Module, new_context
from cotan._ir.llvm.values import WHOLE_FUNCTION, Linkage, Value
from cotan._ir.walk import symbols
from cotan.errors import CompileError, Diagnostic

_RELOCATION_PIC, _CODE_MODEL_DEFAULT, _OBJECT_FILE = 2, 0, 1
# LLVM 22's SROA can leave invalid IR when it merges stores of vectors, and code generation would abort on that.
_CLEAN_UP = "instcombine<no-verify-fixpoint>,simplifycfg"
_WITHOUT_SROA = (
    f"always-inline,cgscc(inline,function(mem2reg,early-cse,{_CLEAN_UP})),globaldce,"
    f"function(loop-mssa(loop-rotate,licm),loop(indvars),gvn,loop-vectorize,{_CLEAN_UP})"
)


@dataclass(frozen=True)
class CodegenOptions:
    level: int = 3
    """As in -O3. At level 0 the IR is left as translated, for another compiler to optimize."""
    keep: Collection[str] | None = None
    """The symbols to export. All that they do not reach is dropped. By default, every public one is kept."""
    vector_math: bool = False
    """Lets every loop call glibc's vector math functions, not only those that allow approximate functions."""
    cpu: str = "native"
    in_parts: bool = False
    """Whether the JIT compiles each large derivative by itself, and keeps its code on disk."""


@dataclass
class Unit:
    """An LLVM module on its way to object code."""

    module: Module
    machine: int
    cpu: bytes
    features: bytes
    options: CodegenOptions

    def keep_only(self, names: Collection[str]) -> None:
        """Exports those symbols, and drops everything that they do not reach."""
        kept = set(names)
        aliases = set(self.module.aliases)
        for value in [*self.module.definitions, *aliases]:
            if value not in aliases:
                do.SetComdat(value, None)
            do.SetVisibility(value, 0)
            value.linkage = Linkage.EXTERNAL if value.name in kept else Linkage.INTERNAL
        self.run_passes("globaldce")

    def optimize(self) -> None:
        if self.options.level:
            for function in self.module.functions:
                if not function.is_declaration:
                    self._retarget(function)
            offer_vector_variants(self.module, self.features, self.options.vector_math)
            original = self.module.clone()
            self.run_passes(f"default<O{self.options.level}>")
            if self.module.why_invalid():
                self.module = original
                self.run_passes(_WITHOUT_SROA)
                self.module.verify()

    def run_passes(self, pipeline: str) -> None:
        self.module.run(pipeline, machine=self.machine, slp=self.options.level > 1)

    def text(self) -> bytes:
        return take_message(word.PrintModuleToString(self.module.handle)).encode()

    def object_code(self) -> bytes:
        message, buffer = ctypes.c_void_p(), ctypes.c_void_p()
        level = 0 if split_huge_blocks(self.module) else self.options.level
        with _target_machine(self.cpu, self.features, level) as machine:
            failed = number.TargetMachineEmitToMemoryBuffer(
                machine, self.module.handle, _OBJECT_FILE, ctypes.byref(message), ctypes.byref(buffer)
            )
        if failed:
            raise CompileError(Diagnostic("", f"cannot generate code: {take_message(message)}"))
        code = ctypes.string_at(word.GetBufferStart(buffer), word.GetBufferSize(buffer))
        do.DisposeMemoryBuffer(buffer)
        if errors := self.module.context.errors:
            raise CompileError(Diagnostic("", f"cannot generate code: {error}") for error in errors)
        return code

    def _retarget(self, function: Value) -> None:
        """Overrides the CPU and the -O0 that a front end compiled a function for."""
        if function.attribute("optnone"):
            function.remove_attribute("optnone")
            function.remove_attribute("noinline")
        # Its own features stay, since it may use their intrinsics behind a check at run time.
        own = [feature for feature in _take_attribute(function, b"target-features").split(b",") if feature[:1] == b"+"]
        missing = [feature for feature in own if feature not in self.features.split(b",")]
        _take_attribute(function, b"tune-cpu")
        features = b",".join(filter(None, [self.features, *missing]))
        function.add_string_attribute("target-cpu", self.cpu.decode())
        function.add_string_attribute("target-features", features.decode())


def _take_attribute(function: Value, key: bytes) -> bytes:
    attribute = word.GetStringAttributeAtIndex(function, WHOLE_FUNCTION, key, len(key))
    if not attribute:
        return b""
    value = read_string(word.GetStringAttributeValue, attribute).encode()
    do.RemoveStringAttributeAtIndex(function, WHOLE_FUNCTION, key, len(key))
    return value


@contextmanager
def _target_machine(cpu: bytes, features: bytes, level: int) -> Iterator[int]:
    triple, target = host()[0], ctypes.c_void_p()
    number.GetTargetFromTriple(triple, ctypes.byref(target), None)
    machine = word.CreateTargetMachine(target, triple, cpu, features, level, _RELOCATION_PIC, _CODE_MODEL_DEFAULT)
    try:
        yield machine
    finally:
        do.DisposeTargetMachine(machine)


@contextmanager
def translated(module: ir.Module, options: CodegenOptions) -> Iterator[Unit]:
    """The LLVM IR of a module in the LLVM dialect, verified and not yet optimized."""
    initialize_host_target()
    triple, cpu, features = host()
    if options.cpu != "native":
        cpu, features = options.cpu.encode(), b""
    if "cotan.vector_math" in module.operation.attributes:
        options = replace(options, vector_math=True)
    with _target_machine(cpu, features, options.level) as machine, new_context() as context:
        layout = word.CreateTargetDataLayout(machine)
        layout_text = take_message(word.CopyStringRepOfTargetData(layout))
        do.DisposeTargetData(layout)
        result = Module(context, translate(module, context.handle, triple.decode(), layout_text))
        result.verify()
        _hide_private_functions(module, result)
        yield Unit(result, machine, cpu, features, options)


def _hide_private_functions(source: ir.Module, module: Module) -> None:
    """Upstream exports private functions, so two objects would clash. One that nothing calls is meant for outside."""
    for name, op in symbols(source).items():
        is_private = "sym_visibility" in op.attributes and op.attributes["sym_visibility"].value == "private"
        if is_private and op.name == "llvm.func" and (function := module.lookup(name)):
            is_exported = not function.is_declaration and function.linkage == Linkage.EXTERNAL
            if is_exported and word.GetFirstUse(function) and "llvm.emit_c_interface" not in op.attributes:
                function.linkage = Linkage.INTERNAL
