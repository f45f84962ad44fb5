"""Adapts an LLVM module to the JIT: packed entry points, constructors, and one runtime for the whole process."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from cotan._backend import llvm_api as llvm
from cotan._backend.codegen import Unit
from cotan._backend.llvm_api import FUNCTION_INDEX, Handle, api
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

_VOID, _STRUCT, _ARRAY, _VECTOR = 0, 10, 11, 13
_SLOT = 8


def entry_name(function: str) -> str:
    return f"cotan.entry.{function}"


def use_shared_runtime(unit: Unit) -> None:
    """Turns the module's copy of the runtime into declarations, leaving only the fast paths that are inlined."""
    for name in SHARED_RUNTIME:
        if definition := api.GetNamedFunction(unit.module, name.encode()):
            api.SetValueName2(definition, b"", 0)
            declaration = api.AddFunction(unit.module, name.encode(), api.GlobalGetValueType(definition))
            for index, attribute in _attributes(definition, FUNCTION_INDEX):
                api.AddAttributeAtIndex(declaration, index, attribute)
            api.ReplaceAllUsesWith(definition, declaration)
            api.DeleteFunction(definition)


def add_initializer(unit: Unit) -> None:
    """Gathers the global constructors into one function. Destructors never run, as the code may be gone by then."""
    constructors = []
    if table := api.GetNamedGlobal(unit.module, b"llvm.global_ctors"):
        records = llvm.elements(api.GetInitializer(table))
        records.sort(key=lambda record: api.ConstIntGetZExtValue(api.GetAggregateElement(record, 0)))
        constructors = [api.GetAggregateElement(record, 1) for record in records]
    for name in (b"llvm.global_ctors", b"llvm.global_dtors"):
        if table := api.GetNamedGlobal(unit.module, name):
            api.DeleteGlobal(table)
    with _define(unit, INITIALIZER, api.VoidTypeInContext(unit.context), []) as (_, builder):
        for constructor in constructors:
            _call(builder, constructor, [])
        api.BuildRetVoid(builder)

    for name in (b"__cxa_atexit", b"__cxa_thread_atexit", b"atexit"):
        if (function := api.GetNamedFunction(unit.module, name)) and api.IsDeclaration(function):
            with _body(unit, function) as builder:
                api.BuildRet(builder, api.ConstNull(api.GetReturnType(api.GlobalGetValueType(function))))
    if (handle := api.GetNamedGlobal(unit.module, b"__dso_handle")) and api.IsDeclaration(handle):
        api.SetInitializer(handle, api.ConstNull(api.GlobalGetValueType(handle)))


def emulate_thread_locals(unit: Unit) -> None:
    """The JIT cannot link thread-local variables, so libgcc keeps each thread's copy of them."""
    intrinsic = api.GetNamedFunction(unit.module, b"llvm.threadlocal.address.p0")
    if not intrinsic:
        return
    locate = api.AddFunction(unit.module, b"__emutls_get_address", api.GlobalGetValueType(intrinsic))
    layout, word = api.GetModuleDataLayout(unit.module), api.Int64TypeInContext(unit.context)
    controls = {}
    for call in llvm.calls_to(intrinsic):
        variable = api.GetOperand(call, 0)
        if api.IsDeclaration(variable):
            continue
        if variable not in controls:
            size = api.ABISizeOfType(layout, api.GlobalGetValueType(variable))
            numbers = (size, api.PreferredAlignmentOfGlobal(layout, variable), 0)
            fields = [*(api.ConstInt(word, number, False) for number in numbers), variable]
            control = api.ConstStructInContext(unit.context, llvm.array(fields), len(fields), False)
            controls[variable] = api.AddGlobal(unit.module, api.TypeOf(control), b"cotan.thread_local")
            api.SetInitializer(controls[variable], control)
            api.SetThreadLocal(variable, False)
        api.SetOperand(call, 0, controls[variable])
        api.SetOperand(call, 1, locate)


def add_entry(unit: Unit, name: str) -> None:
    """Adds `const char *entry(void *frame)`, which calls a function with packed arguments and returns any fault."""
    function = api.GetNamedFunction(unit.module, llvm.encode(name))
    if not function or api.IsDeclaration(function):
        raise CompileError(Diagnostic("", f"the module defines no function '{name}'"))
    pointer = api.PointerTypeInContext(unit.context, 0)
    with _define(unit, f"cotan.unpack.{name}", api.VoidTypeInContext(unit.context), [pointer]) as (unpack, builder):
        frame = _Frame(unit, builder, api.GetParam(unpack, 0))
        parameters = [api.GetParam(function, index) for index in range(api.CountParams(function))]
        call = _call(builder, function, [frame.load(api.TypeOf(parameter)) for parameter in parameters])
        # The function is exported as well, so inlining it would compile it twice.
        no_inline = api.CreateEnumAttribute(unit.context, llvm.attribute_kind("noinline"), 0)
        api.AddCallSiteAttribute(call, FUNCTION_INDEX, no_inline)
        if api.GetTypeKind(api.TypeOf(call)) != _VOID:
            frame.store(call)
        api.BuildRetVoid(builder)

    with _define(unit, entry_name(name), pointer, [pointer]) as (entry, builder):
        if _may_fault(unit):
            signature = api.FunctionType(pointer, llvm.array([pointer] * 2), 2, False)
            guard = api.GetNamedFunction(unit.module, GUARD.encode())
            guard = guard or api.AddFunction(unit.module, GUARD.encode(), signature)
            api.BuildRet(builder, _call(builder, guard, [unpack, api.GetParam(entry, 0)]))
        else:
            _call(builder, unpack, [api.GetParam(entry, 0)])
            api.BuildRet(builder, api.ConstNull(pointer))


def _may_fault(unit: Unit) -> bool:
    called = (llvm.name_of(function) for function in llvm.functions(unit.module) if api.IsDeclaration(function))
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
            scalar = api.BuildLoad2(self.builder, kind, self._advance(kind), b"")
            api.SetAlignment(scalar, _SLOT)
            return int(scalar)
        value = api.GetPoison(kind)
        for index, part in enumerate(parts):
            if api.GetTypeKind(kind) == _VECTOR:
                value = api.BuildInsertElement(self.builder, value, self.load(part), self._integer(index), b"")
            else:
                value = api.BuildInsertValue(self.builder, value, self.load(part), index, b"")
        return int(value)

    def store(self, value: Handle) -> None:
        kind = api.TypeOf(value)
        parts = _parts(kind)
        if parts is None:
            api.SetAlignment(api.BuildStore(self.builder, value, self._advance(kind)), _SLOT)
        for index in range(len(parts or ())):
            if api.GetTypeKind(kind) == _VECTOR:
                self.store(api.BuildExtractElement(self.builder, value, self._integer(index), b""))
            else:
                self.store(api.BuildExtractValue(self.builder, value, index, b""))

    def _integer(self, value: int) -> Handle:
        return int(api.ConstInt(api.Int64TypeInContext(self.unit.context), value, False))

    def _advance(self, kind: Handle) -> Handle:
        index = self._integer(self.slot)
        self.slot += -(-api.ABISizeOfType(api.GetModuleDataLayout(self.unit.module), kind) // _SLOT)
        return int(api.BuildGEP2(self.builder, api.TypeOf(index), self.base, llvm.array([index]), 1, b""))


def _parts(kind: Handle) -> list[Handle] | None:
    """The types in an aggregate or a vector; None for a scalar."""
    family = api.GetTypeKind(kind)
    if family == _STRUCT:
        return [api.StructGetTypeAtIndex(kind, index) for index in range(api.CountStructElementTypes(kind))]
    if family in (_ARRAY, _VECTOR):
        length = api.GetArrayLength2(kind) if family == _ARRAY else api.GetVectorSize(kind)
        return [api.GetElementType(kind) for _ in range(length)]
    return None


def _attributes(function: Handle, first_index: int) -> Iterator[tuple[int, Handle]]:
    for index in range(first_index, api.CountParams(function) + 1):
        found = llvm.array([0] * api.GetAttributeCountAtIndex(function, index))
        api.GetAttributesAtIndex(function, index, found)
        yield from ((index, attribute) for attribute in found if attribute)


def _call(builder: Handle, function: Handle, arguments: list[Handle]) -> Handle:
    signature = api.GlobalGetValueType(function)
    call = api.BuildCall2(builder, signature, function, llvm.array(arguments), len(arguments), b"")
    api.SetInstructionCallConv(call, api.GetFunctionCallConv(function))
    for index, attribute in _attributes(function, first_index=0):
        api.AddCallSiteAttribute(call, index, attribute)
    return int(call)


@contextmanager
def _body(unit: Unit, function: Handle) -> Iterator[Handle]:
    builder = api.CreateBuilderInContext(unit.context)
    api.PositionBuilderAtEnd(builder, api.AppendBasicBlockInContext(unit.context, function, b""))
    try:
        yield builder
    finally:
        api.DisposeBuilder(builder)


@contextmanager
def _define(unit: Unit, name: str, result: Handle, parameters: list[Handle]) -> Iterator[tuple[Handle, Handle]]:
    signature = api.FunctionType(result, llvm.array(parameters), len(parameters), False)
    function = api.AddFunction(unit.module, llvm.encode(name), signature)
    with _body(unit, function) as builder:
        yield function, builder
