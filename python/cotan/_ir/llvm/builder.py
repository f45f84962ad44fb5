"""Writes the bodies of small LLVM functions, and edits others."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cotan._ir.llvm.capi import do, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Type, Value

_EQUAL = 32
_SLOT_ALIGNMENT = 64


class Builder:
    def __init__(self, module: Module, handle: int, function: Value) -> None:
        self.module, self.handle, self.function = module, handle, function

    def new_block(self) -> int:
        return word.AppendBasicBlockInContext(self.module.context.handle, self.function, b"")

    def enter(self, block: int) -> None:
        do.PositionBuilderAtEnd(self.handle, block)

    def integer(self, number: int, bits: int = 64) -> Value:
        return Value(word.ConstInt(self.module.integer_type(bits), number, True))

    def local(self, type: Type) -> Value:
        """A variable, allocated once at the start of the function."""
        with _new_builder(self.module) as handle:
            entry = word.GetEntryBasicBlock(self.function)
            do.PositionBuilderAtEnd(handle, entry)
            if first := word.GetFirstInstruction(entry):
                do.PositionBuilderBefore(handle, first)
            address = Value(word.BuildAlloca(handle, type, b""))
        do.SetAlignment(address, _SLOT_ALIGNMENT)
        return address

    def copy(self, target: Value, source: Value, size: int) -> None:
        word.BuildMemCpy(self.handle, target, 1, source, 1, self.integer(size))

    def zero(self, type: Type) -> Value:
        return Value(word.ConstNull(type))

    def slot(self, *types: Type) -> Value:
        """Zeroed stack memory that is large enough for each of the types."""
        size = max(map(self.module.size_of, types))
        bytes_type = Type(word.ArrayType2(self.module.integer_type(8), size))
        address = Value(word.BuildAlloca(self.handle, bytes_type, b""))
        do.SetAlignment(address, _SLOT_ALIGNMENT)
        word.BuildMemSet(self.handle, address, self.zero(self.module.integer_type(8)), self.integer(size), 1)
        return address

    def offset(self, address: Value, distance: int | Value) -> Value:
        index = distance if isinstance(distance, Value) else self.integer(distance)
        return Value(word.BuildGEP2(self.handle, self.module.integer_type(8), address, [index], b""))

    def load(self, type: Type, address: Value) -> Value:
        value = Value(word.BuildLoad2(self.handle, type, address, b""))
        do.SetAlignment(value, 1)
        return value

    def store(self, value: Value, address: Value) -> None:
        do.SetAlignment(word.BuildStore(self.handle, value, address), 1)

    def ones(self, type: Type) -> Value:
        """A value of the type in which every float is one, and all else zero."""
        if type.is_float:
            return Value(word.BuildUIToFP(self.handle, self.integer(1), type, b""))
        slot = self.slot(type)
        for offset, scalar in self.module.scalars_of(type).items():
            if scalar.is_float:
                self.store(self.ones(scalar), self.offset(slot, offset))
        return self.load(type, slot)

    def reinterpret(self, value: Value, type: Type) -> Value:
        """The value of `type` that has the same leading bytes."""
        if value.type == type:
            return value
        slot = self.slot(value.type, type)
        self.store(value, slot)
        return self.load(type, slot)

    def convert(self, value: Value, type: Type) -> Value:
        """Converts between two float types, two integer types or two pointer types."""
        if type.is_float:
            return Value(word.BuildFPCast(self.handle, value, type, b""))
        if type.is_pointer:
            return Value(word.BuildPointerCast(self.handle, value, type, b""))
        if type == self.module.integer_type(1) and value.type != type:
            return Value(word.BuildIsNotNull(self.handle, value, b""))
        return Value(word.BuildIntCast2(self.handle, value, type, value.type != self.module.integer_type(1), b""))

    def multiply(self, value: Value, factor: int) -> Value:
        wide = self.convert(value, self.module.integer_type(64))
        return Value(word.BuildMul(self.handle, wide, self.integer(factor), b""))

    def add_to(self, address: Value, value: Value) -> None:
        self.store(Value(word.BuildFAdd(self.handle, self.load(value.type, address), value, b"")), address)

    def pack(self, values: Sequence[Value]) -> Value:
        packed = word.GetPoison(self.module.struct_type([value.type for value in values]))
        for index, value in enumerate(values):
            packed = word.BuildInsertValue(self.handle, packed, value, index, b"")
        return Value(packed)

    def unpack(self, packed: Value) -> list[Value]:
        count = len(packed.type.members)
        return [Value(word.BuildExtractValue(self.handle, packed, index, b"")) for index in range(count)]

    def call(self, function: Value, arguments: Sequence[Value]) -> Value:
        call = Value(word.BuildCall2(self.handle, function.value_type, function, list(arguments), b""))
        do.SetInstructionCallConv(call, word.GetFunctionCallConv(function) & 0xFFFF)
        for position in range(len(arguments) + 1):
            for attribute in function.attributes(position):
                call.attach(attribute, position)
        return call

    def branch_if_equal(self, left: Value, right: Value, then: int, otherwise: int) -> None:
        word.BuildCondBr(self.handle, word.BuildICmp(self.handle, _EQUAL, left, right, b""), then, otherwise)

    def choose_if_equal(self, left: Value, right: Value, then: Value, otherwise: Value) -> Value:
        is_equal = word.BuildICmp(self.handle, _EQUAL, left, right, b"")
        return Value(word.BuildSelect(self.handle, is_equal, then, otherwise, b""))

    def finish(self, result: Value | None = None) -> None:
        """Returns `result`, or if there is none, zero."""
        type = self.function.value_type.result
        if type.is_void:
            word.BuildRetVoid(self.handle)
        else:
            word.BuildRet(self.handle, result or self.zero(type))


@contextmanager
def _new_builder(module: Module) -> Iterator[int]:
    handle = word.CreateBuilderInContext(module.context.handle)
    try:
        yield handle
    finally:
        do.DisposeBuilder(handle)


@contextmanager
def define(module: Module, function: Value) -> Iterator[Builder]:
    with _new_builder(module) as handle:
        builder = Builder(module, handle, function)
        builder.enter(builder.new_block())
        yield builder


@contextmanager
def before(module: Module, instruction: Value) -> Iterator[Builder]:
    """Builds at an instruction's place and source position."""
    with _new_builder(module) as handle:
        do.PositionBuilderBefore(handle, instruction)
        yield Builder(module, handle, instruction.function)


def redirect_call(module: Module, call: Value, callee: Value, arguments: Sequence[Value]) -> None:
    """Replaces a call or an invoke by one of another function, with that function's parameter attributes."""
    with _new_builder(module) as handle:
        do.PositionBuilderBefore(handle, call)
        if call.is_a("InvokeInst"):
            targets = word.GetNormalDest(call), word.GetUnwindDest(call)
            new = Value(word.BuildInvoke2(handle, callee.value_type, callee, list(arguments), *targets, b""))
        else:
            new = Value(word.BuildCall2(handle, callee.value_type, callee, list(arguments), b""))
    do.InstructionSetDebugLoc(new, word.InstructionGetDebugLoc(call))
    for position in range(len(arguments) + 1):
        for attribute in callee.attributes(position):
            new.attach(attribute, position)
    if call.users:
        call.replace_with(new)
    call.erase()
