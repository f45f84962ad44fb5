"""Adapts an LLVM module to the JIT: packed entry points, constructors, and one runtime for the whole process."""

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from cotan._execution import llvm_api as llvm
from cotan._execution.codegen import Unit
from cotan._execution.llvm_api import FUNCTION_INDEX, Handle
from cotan._ir.llvm_capi import attribute_kind, do, number, read_array, word
from cotan.errors import CompileError, Diagnostic

INITIALIZER = "cotan.initialize"
GUARD = "__cotan_guard"
SHARED_RUNTIME = (
    GUARD,
    "__cotan_fault",
    "__cotan_tape_alloc",
    "__cotan_tape_create",
    "__cotan_tape_destroy",
    "__cotan_tape_grow",
    "cotan_release_tapes",
)
# The section that marks a thread-local variable which several libraries share.
SHARED_THREAD_LOCAL = "cotan.shared"
FFT = "__cotan_fft_rows"

_VOID, _STRUCT, _ARRAY, _VECTOR = 0, 10, 11, 13
_SLOT = 8


def entry_name(function: str) -> str:
    return f"cotan.entry.{function}"


def use_shared_runtime(unit: Unit, names: Sequence[str] = (*SHARED_RUNTIME, FFT)) -> None:
    """Turns the module's copy of the runtime into declarations, leaving only the fast paths that are inlined."""
    for name in names:
        if definition := word.GetNamedFunction(unit.module, name.encode()):
            do.SetValueName2(definition, b"", 0)
            declaration = word.AddFunction(unit.module, name.encode(), word.GlobalGetValueType(definition))
            for index, attribute in _attributes(definition, FUNCTION_INDEX):
                do.AddAttributeAtIndex(declaration, index, attribute)
            do.ReplaceAllUsesWith(definition, declaration)
            do.DeleteFunction(definition)


def add_initializer(unit: Unit) -> None:
    """Gathers the global constructors into one function. Destructors never run, as the code may be gone by then."""
    constructors = []
    if table := word.GetNamedGlobal(unit.module, b"llvm.global_ctors"):
        records = llvm.elements(word.GetInitializer(table))
        records.sort(key=lambda record: word.ConstIntGetZExtValue(word.GetAggregateElement(record, 0)))
        constructors = [word.GetAggregateElement(record, 1) for record in records]
    for name in (b"llvm.global_ctors", b"llvm.global_dtors"):
        if table := word.GetNamedGlobal(unit.module, name):
            do.DeleteGlobal(table)
    with _define(unit, INITIALIZER, word.VoidTypeInContext(unit.context), []) as (_, builder):
        for constructor in constructors:
            _call(builder, constructor, [])
        word.BuildRetVoid(builder)

    for name in (b"__cxa_atexit", b"__cxa_thread_atexit", b"atexit"):
        if (function := word.GetNamedFunction(unit.module, name)) and number.IsDeclaration(function):
            with _body(unit, function) as builder:
                word.BuildRet(builder, word.ConstNull(word.GetReturnType(word.GlobalGetValueType(function))))
    if (handle := word.GetNamedGlobal(unit.module, b"__dso_handle")) and number.IsDeclaration(handle):
        do.SetInitializer(handle, word.ConstNull(word.GlobalGetValueType(handle)))


def emulate_thread_locals(unit: Unit) -> None:
    """The JIT cannot link thread-local variables, so libgcc keeps each thread's copy of them.

    It finds that by a control record. The name of a variable in `SHARED_THREAD_LOCAL` passes to its record.
    """
    controls = {}
    for variable in llvm.variables(unit.module):
        section = word.GetSection(variable)
        if section and ctypes.string_at(section) == SHARED_THREAD_LOCAL.encode():
            do.SetSection(variable, b"")
            controls[variable] = _control_of(unit, variable, llvm.encode(llvm.name_of(variable)))
    if intrinsic := word.GetNamedFunction(unit.module, b"llvm.threadlocal.address.p0"):
        locate = word.AddFunction(unit.module, b"__emutls_get_address", word.GlobalGetValueType(intrinsic))
        for call in llvm.calls_to(intrinsic):
            variable = word.GetOperand(call, 0)
            if variable not in controls and not number.IsDeclaration(variable):
                controls[variable] = _control_of(unit, variable, b"cotan.thread_local")
            if variable in controls:
                do.SetOperand(call, 0, controls[variable])
                do.SetOperand(call, 1, locate)


def _control_of(unit: Unit, variable: Handle, name: bytes) -> Handle:
    """A variable that is defined here stays, as the first contents of each thread's copy."""
    renamed = llvm.encode(f"{llvm.name_of(variable)}.thread_local")
    do.SetValueName2(variable, renamed, len(renamed))
    layout, i64 = word.GetModuleDataLayout(unit.module), word.Int64TypeInContext(unit.context)
    if number.IsDeclaration(variable):
        return word.AddGlobal(unit.module, i64, name)
    size = word.ABISizeOfType(layout, word.GlobalGetValueType(variable))
    numbers = (size, number.PreferredAlignmentOfGlobal(layout, variable), 0)
    fields = [*(word.ConstInt(i64, value, False) for value in numbers), variable]
    contents = word.ConstStructInContext(unit.context, fields, False)
    control = word.AddGlobal(unit.module, word.TypeOf(contents), name)
    do.SetInitializer(control, contents)
    do.SetThreadLocal(variable, False)
    return control


def add_entry(unit: Unit, name: str) -> None:
    """Adds `const char *entry(void *frame)`, which calls a function with packed arguments and returns any fault."""
    function = word.GetNamedFunction(unit.module, llvm.encode(name))
    if not function or number.IsDeclaration(function):
        raise CompileError(Diagnostic("", f"the module defines no function '{name}'"))
    pointer = word.PointerTypeInContext(unit.context, 0)
    with _define(unit, f"cotan.unpack.{name}", word.VoidTypeInContext(unit.context), [pointer]) as (unpack, builder):
        frame = _Frame(unit, builder, word.GetParam(unpack, 0))
        parameters = [word.GetParam(function, index) for index in range(number.CountParams(function))]
        call = _call(builder, function, [frame.load(word.TypeOf(parameter)) for parameter in parameters])
        # The function is exported as well, so inlining it would compile it twice.
        no_inline = word.CreateEnumAttribute(unit.context, attribute_kind("noinline"), 0)
        do.AddCallSiteAttribute(call, FUNCTION_INDEX, no_inline)
        if number.GetTypeKind(word.TypeOf(call)) != _VOID:
            frame.store(call)
        word.BuildRetVoid(builder)

    with _define(unit, entry_name(name), pointer, [pointer]) as (entry, builder):
        if _may_fault(unit):
            signature = word.FunctionType(pointer, [pointer] * 2, False)
            guard = word.GetNamedFunction(unit.module, GUARD.encode())
            guard = guard or word.AddFunction(unit.module, GUARD.encode(), signature)
            word.BuildRet(builder, _call(builder, guard, [unpack, word.GetParam(entry, 0)]))
        else:
            _call(builder, unpack, [word.GetParam(entry, 0)])
            word.BuildRet(builder, word.ConstNull(pointer))


def _may_fault(unit: Unit) -> bool:
    called = (llvm.name_of(function) for function in llvm.functions(unit.module) if number.IsDeclaration(function))
    return any(name in SHARED_RUNTIME or name.startswith(("_Z", "__cxa_")) for name in called)


@dataclass
class _Frame:
    """Reads and writes the scalars of values in successive slots."""

    unit: Unit
    builder: Handle
    base: Handle
    slot: int = 0

    def load(self, kind: Handle) -> Handle:
        parts = _parts(kind)
        if parts is None:
            scalar = word.BuildLoad2(self.builder, kind, self._advance(kind), b"")
            do.SetAlignment(scalar, _SLOT)
            return scalar
        value = word.GetPoison(kind)
        for index, part in enumerate(parts):
            if number.GetTypeKind(kind) == _VECTOR:
                value = word.BuildInsertElement(self.builder, value, self.load(part), self._integer(index), b"")
            else:
                value = word.BuildInsertValue(self.builder, value, self.load(part), index, b"")
        return value

    def store(self, value: Handle) -> None:
        kind = word.TypeOf(value)
        parts = _parts(kind)
        if parts is None:
            do.SetAlignment(word.BuildStore(self.builder, value, self._advance(kind)), _SLOT)
        for index in range(len(parts or ())):
            if number.GetTypeKind(kind) == _VECTOR:
                self.store(word.BuildExtractElement(self.builder, value, self._integer(index), b""))
            else:
                self.store(word.BuildExtractValue(self.builder, value, index, b""))

    def _integer(self, value: int) -> Handle:
        return word.ConstInt(word.Int64TypeInContext(self.unit.context), value, False)

    def _advance(self, kind: Handle) -> Handle:
        index = self._integer(self.slot)
        self.slot += -(-word.ABISizeOfType(word.GetModuleDataLayout(self.unit.module), kind) // _SLOT)
        return word.BuildGEP2(self.builder, word.TypeOf(index), self.base, [index], b"")


def _parts(kind: Handle) -> list[Handle] | None:
    """The types in an aggregate or a vector; None for a scalar."""
    family = number.GetTypeKind(kind)
    if family == _STRUCT:
        return [word.StructGetTypeAtIndex(kind, index) for index in range(number.CountStructElementTypes(kind))]
    if family in (_ARRAY, _VECTOR):
        length = word.GetArrayLength2(kind) if family == _ARRAY else number.GetVectorSize(kind)
        return [word.GetElementType(kind) for _ in range(length)]
    return None


def _attributes(function: Handle, first_index: int) -> Iterator[tuple[int, Handle]]:
    for index in range(first_index, number.CountParams(function) + 1):
        count = number.GetAttributeCountAtIndex(function, index)
        yield from ((index, found) for found in read_array(do.GetAttributesAtIndex, count, function, index))


def _call(builder: Handle, function: Handle, arguments: list[Handle]) -> Handle:
    signature = word.GlobalGetValueType(function)
    call = word.BuildCall2(builder, signature, function, arguments, b"")
    do.SetInstructionCallConv(call, number.GetFunctionCallConv(function))
    for index, attribute in _attributes(function, first_index=0):
        do.AddCallSiteAttribute(call, index, attribute)
    return call


@contextmanager
def _body(unit: Unit, function: Handle) -> Iterator[Handle]:
    builder = word.CreateBuilderInContext(unit.context)
    do.PositionBuilderAtEnd(builder, word.AppendBasicBlockInContext(unit.context, function, b""))
    try:
        yield builder
    finally:
        do.DisposeBuilder(builder)


@contextmanager
def _define(unit: Unit, name: str, result: Handle, parameters: list[Handle]) -> Iterator[tuple[Handle, Handle]]:
    signature = word.FunctionType(result, parameters, False)
    function = word.AddFunction(unit.module, llvm.encode(name), signature)
    with _body(unit, function) as builder:
        yield function, builder
