"""Adapts an LLVM module to the JIT: packed entry points, constructors, and one runtime for the whole process."""

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass

from cotan._execution.codegen import Unit
from cotan._ir.llvm.builder import Builder, define
from cotan._ir.llvm.capi import do, number, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import WHOLE_FUNCTION, Type, Value
from cotan.errors import CompileError, Diagnostic

INITIALIZER = "cotan.initialize"
GUARD = "__cotan_guard"
SHARED_RUNTIME = (
    GUARD,
    "__cotan_count_bytes",
    "__cotan_fault",
    "__cotan_tape_alloc",
    "__cotan_tape_create",
    "__cotan_tape_destroy",
    "__cotan_tape_grow",
    "cotan_release_tapes",
)
# The section that marks a thread-local variable which several libraries share.
SHARED_THREAD_LOCAL = "cotan.shared"
FFTS = ("__cotan_fft_s", "__cotan_fft_d")

_SLOT = 8


def entry_name(function: str) -> str:
    return f"cotan.entry.{function}"


def use_shared_runtime(unit: Unit, names: Sequence[str] = (*SHARED_RUNTIME, *FFTS)) -> None:
    """Turns the module's copy of the runtime into declarations, leaving only the fast paths that are inlined."""
    for name in names:
        if definition := unit.module.lookup(name):
            definition.name = ""
            declaration = Value(word.AddFunction(unit.module.handle, name.encode(), definition.value_type))
            for position in (WHOLE_FUNCTION, *range(len(definition.parameters) + 1)):
                for attribute in definition.attributes(position):
                    declaration.attach(attribute, position)
            definition.replace_with(declaration)
            definition.erase()


def add_initializer(unit: Unit) -> None:
    """Gathers the global constructors into one function. Destructors never run, as the code may be gone by then."""
    module = unit.module
    table = module.lookup("llvm.global_ctors")
    records = [record.elements for record in table.initializer.elements] if table and table.initializer else []
    with define(module, module.add_function(INITIALIZER, module.void_type, [])) as builder:
        for record in sorted(records, key=lambda record: record[0].integer or 0):
            builder.call(record[1], [])
        builder.finish()
    for table in filter(None, map(module.lookup, ("llvm.global_ctors", "llvm.global_dtors"))):
        table.erase()
    for function in map(module.lookup, ("__cxa_atexit", "__cxa_thread_atexit", "atexit")):
        if function and function.is_declaration:
            with define(module, function) as builder:
                builder.finish()
    if (handle := module.lookup("__dso_handle")) and handle.is_declaration:
        do.SetInitializer(handle, word.ConstNull(handle.value_type))


def emulate_thread_locals(unit: Unit) -> None:
    """The JIT cannot link thread-local variables, so libgcc keeps each thread's copy of them.

    It finds that by a control record. The name of a variable in `SHARED_THREAD_LOCAL` passes to its record.
    """
    module, controls = unit.module, {}
    for variable in module.variables:
        section = word.GetSection(variable)
        if section and ctypes.string_at(section) == SHARED_THREAD_LOCAL.encode():
            do.SetSection(variable, b"")
            controls[variable] = _control_of(module, variable, variable.name)
    if intrinsic := module.lookup("llvm.threadlocal.address.p0"):
        locate = word.AddFunction(module.handle, b"__emutls_get_address", intrinsic.value_type)
        for call in intrinsic.calls:
            variable = call.operands[0]
            if variable not in controls and not variable.is_declaration:
                controls[variable] = _control_of(module, variable, "cotan.thread_local")
            if variable in controls:
                do.SetOperand(call, 0, controls[variable])
                do.SetOperand(call, 1, locate)


def _control_of(module: Module, variable: Value, name: str) -> Value:
    """A variable that is defined here stays, as the first contents of each thread's copy."""
    variable.name += ".thread_local"
    i64 = module.integer_type(64)
    if variable.is_declaration:
        return module.add_variable(name, i64)
    alignment = number.PreferredAlignmentOfGlobal(word.GetModuleDataLayout(module.handle), variable)
    fields = [word.ConstInt(i64, value, False) for value in (module.size_of(variable.value_type), alignment, 0)]
    contents = Value(word.ConstStructInContext(module.context.handle, [*fields, variable], False))
    control = module.add_variable(name, contents.type)
    do.SetInitializer(control, contents)
    do.SetThreadLocal(variable, False)
    return control


def add_entry(unit: Unit, name: str) -> None:
    """Adds `const char *entry(void *frame)`, which calls a function with packed arguments and returns any fault."""
    module, pointer = unit.module, unit.module.pointer_type
    function = module.lookup(name)
    if not function or not function.is_a("Function") or function.is_declaration:
        raise CompileError(Diagnostic("", f"the module defines no function '{name}'"))
    unpack = module.add_function(f"cotan.unpack.{name}", module.void_type, [pointer])
    with define(module, unpack) as builder:
        slots = _Slots(builder, unpack.parameters[0])
        call = builder.call(function, [slots.load(parameter.type) for parameter in function.parameters])
        # The function is exported as well, so inlining it would compile it twice.
        call.add_attribute("noinline")
        if not call.type.is_void:
            slots.store(call)
        builder.finish()

    entry = module.add_function(entry_name(name), pointer, [pointer])
    called = (function.name for function in module.functions if function.is_declaration)
    with define(module, entry) as builder:
        if any(name in SHARED_RUNTIME or name.startswith(("_Z", "__cxa_")) for name in called):
            guard = module.lookup(GUARD) or module.add_function(GUARD, pointer, [pointer] * 2)
            builder.finish(builder.call(guard, [unpack, *entry.parameters]))
        else:
            builder.call(unpack, entry.parameters)
            builder.finish()


@dataclass
class _Slots:
    """Reads and writes the scalars of values in successive slots."""

    builder: Builder
    base: Value
    offset: int = 0

    def load(self, type: Type) -> Value:
        if type.is_float or type.is_integer or type.is_pointer:
            return self.builder.load(type, self._advance(type))
        value, handle = word.GetPoison(type), self.builder.handle
        for index, member in enumerate(type.members):
            if type.is_vector:
                value = word.BuildInsertElement(handle, value, self.load(member), self.builder.integer(index), b"")
            else:
                value = word.BuildInsertValue(handle, value, self.load(member), index, b"")
        return Value(value)

    def store(self, value: Value) -> None:
        type = value.type
        if type.is_float or type.is_integer or type.is_pointer:
            self.builder.store(value, self._advance(type))
        elif type.is_vector:
            for index in range(len(type.members)):
                self.store(
                    Value(word.BuildExtractElement(self.builder.handle, value, self.builder.integer(index), b""))
                )
        else:
            for member in self.builder.unpack(value):
                self.store(member)

    def _advance(self, type: Type) -> Value:
        address = self.builder.offset(self.base, self.offset)
        self.offset += -(-self.builder.module.size_of(type) // _SLOT) * _SLOT
        return address
