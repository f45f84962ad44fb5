"""Gives each variadic function a twin that takes its `va_list`, and has direct calls lay one out in memory."""

from collections.abc import Collection

from cotan._ir.llvm.builder import Builder, before, define, redirect_call
from cotan._ir.llvm.capi import number, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Type, Value

# A list on x86-64 has two offsets into the saved registers, and then the address of the arguments that are in memory.
_NO_REGISTERS_LEFT = (48, 176)
_LIST_BYTES = 24
_SLOT = 8


def _calls_of(module: Module, intrinsic: str) -> list[Value]:
    return [call for each in module.functions if each.name.startswith(f"llvm.{intrinsic}") for call in each.calls]


def _new_list(builder: Builder) -> Value:
    return builder.local(Type(word.ArrayType2(builder.module.integer_type(8), _LIST_BYTES)))


def _twin(module: Module, function: Value) -> Value:
    type = function.value_type
    twin = module.add_function(f"{function.name}.listed", type.result, [*type.parameters, module.pointer_type])
    twin.linkage = Linkage.INTERNAL
    twin.take_body_of(function)
    starts = _calls_of(module, "va_start")
    start = starts[0].callee if starts else None
    for call in starts + _calls_of(module, "va_copy") + _calls_of(module, "va_end"):
        if call.function == twin:
            with before(module, call) as builder:
                if "va_end" not in call.callee.name:
                    builder.copy(call.arguments[0], [*call.arguments, twin.parameters[-1]][1], _LIST_BYTES)
            call.erase()
    with define(module, function) as builder:
        arguments = _new_list(builder)
        if start is not None:
            builder.call(start, [arguments])
        builder.finish(builder.call(twin, [*function.parameters, arguments]))
    return twin


def _call_twin(module: Module, call: Value, twin: Value) -> None:
    fixed, places, end = len(twin.parameters) - 1, [], 0
    for position, argument in enumerate(call.arguments[fixed:], fixed + 1):
        copied = call.type_attribute("byval", position)
        type = copied or argument.type
        end += -end % max(_SLOT, module.alignment_of(type))
        places.append((argument, end, copied))
        end += module.size_of(type)
    with before(module, call) as builder:
        memory, arguments = (
            builder.local(Type(word.ArrayType2(module.integer_type(8), end + _SLOT))),
            _new_list(builder),
        )
        for argument, offset, copied in places:
            if copied:
                builder.copy(builder.offset(memory, offset), argument, module.size_of(copied))
            else:
                builder.store(argument, builder.offset(memory, offset))
        for index, offset in enumerate(_NO_REGISTERS_LEFT):
            builder.store(builder.integer(offset, 32), builder.offset(arguments, 4 * index))
        builder.store(memory, builder.offset(arguments, _SLOT))
    redirect_call(module, call, twin, [*call.arguments[:fixed], arguments])


def expand_variadics(module: Module, but: Collection[str]) -> None:
    for function in module.functions if module.target.startswith("x86_64") and "windows" not in module.target else ():
        if function.is_declaration or function.name in but or not number.IsFunctionVarArg(function.value_type):
            continue
        if function.calls:
            twin = _twin(module, function)
            for call in function.calls:
                _call_twin(module, call, twin)
