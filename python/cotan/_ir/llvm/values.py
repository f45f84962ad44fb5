"""LLVM's types and values. Each is the address of LLVM's object, so it hashes and compares by identity."""

import ctypes
import os
from collections.abc import Iterator
from enum import IntEnum

from cotan._ir.llvm.capi import (
    attribute_kind,
    chain,
    do,
    getter,
    number,
    read_array,
    read_string,
    sized,
    take_message,
    word,
)

# Attributes are kept by position: the function, its result, and then its parameters from 1.
WHOLE_FUNCTION = 0xFFFFFFFF
_VOID, _INTEGER, _STRUCT, _ARRAY, _POINTER, _VECTOR = 0, 8, 10, 11, 12, 13
_FLOATS = (1, 2, 3, 4, 5, 6, 18)
_INHERITED_FLAGS = ("sanitize_address", "sanitize_hwaddress", "sanitize_memory", "sanitize_thread", "uwtable")
_INHERITED_STRINGS = ("target-cpu", "target-features", "tune-cpu", "frame-pointer")
_CAST_OPCODES = (30, 31, 32, 39, 40, 41, 60)


class Linkage(IntEnum):
    EXTERNAL = 0
    AVAILABLE_EXTERNALLY = 1
    LINKONCE_ANY = 2
    LINKONCE_ODR = 3
    WEAK_ANY = 5
    WEAK_ODR = 6
    APPENDING = 7
    INTERNAL = 8
    PRIVATE = 9


class Type(int):
    def __str__(self) -> str:
        return take_message(word.PrintTypeToString(self))

    @property
    def _kind(self) -> int:
        return number.GetTypeKind(self)

    @property
    def is_void(self) -> bool:
        return self._kind == _VOID

    @property
    def is_float(self) -> bool:
        return self._kind in _FLOATS

    @property
    def is_integer(self) -> bool:
        return self._kind == _INTEGER

    @property
    def is_pointer(self) -> bool:
        return self._kind == _POINTER

    @property
    def is_struct(self) -> bool:
        return self._kind == _STRUCT

    @property
    def is_vector(self) -> bool:
        return self._kind == _VECTOR

    @property
    def members(self) -> list["Type"]:
        """The fields of a struct or the elements of an array or a vector; none for a scalar."""
        kind = self._kind
        if kind == _STRUCT:
            return list(map(Type, read_array(do.GetStructElementTypes, number.CountStructElementTypes(self), self)))
        if kind in (_ARRAY, _VECTOR):
            count = word.GetArrayLength2(self) if kind == _ARRAY else number.GetVectorSize(self)
            return [Type(word.GetElementType(self))] * count
        return []

    @property
    def parameters(self) -> list["Type"]:
        return list(map(Type, read_array(do.GetParamTypes, number.CountParamTypes(self), self)))

    @property
    def result(self) -> "Type":
        return Type(word.GetReturnType(self))


class Value(int):
    """A constant, a global, a function, an argument or an instruction. Use what applies to the kind at hand."""

    def is_a(self, kind: str) -> bool:
        return bool(getter("IsA" + kind)(self))

    @property
    def name(self) -> str:
        return read_string(word.GetValueName2, self)

    @name.setter
    def name(self, name: str) -> None:
        do.SetValueName2(self, *sized(name))

    @property
    def type(self) -> Type:
        return Type(word.TypeOf(self))

    @property
    def operands(self) -> list["Value"]:
        operand = getter("GetOperand", 2)
        return [Value(operand(self, index)) for index in range(getter("GetNumOperands", 1, ctypes.c_int)(self))]

    @property
    def users(self) -> list["Value"]:
        uses = chain(getter("GetFirstUse")(self), getter("GetNextUse"))
        return list(map(Value, dict.fromkeys(map(getter("GetUser"), uses))))

    @property
    def integer(self) -> int | None:
        return ctypes.c_int64(word.ConstIntGetSExtValue(self)).value if self.is_a("ConstantInt") else None

    def without_casts(self) -> "Value":
        value = self
        while (
            value.is_a("GlobalAlias")
            or (value.is_a("Instruction") and number.GetInstructionOpcode(value) in _CAST_OPCODES)
            or (value.is_a("ConstantExpr") and number.GetConstOpcode(value) in _CAST_OPCODES)
        ):
            value = value.operands[0]
        return value

    @property
    def addressed_type(self) -> Type | None:
        """The type of the variable, or of the member of one, whose address this is."""
        if self.is_a("AllocaInst"):
            return Type(word.GetAllocatedType(self))
        if self.is_a("GlobalVariable"):
            return self.value_type
        if not self.is_a("GetElementPtrInst"):
            return None
        type = Type(word.GetGEPSourceElementType(self))
        for index in self.operands[2:]:
            type = type.members[index.integer or 0] if type.is_struct else Type(word.GetElementType(type))
        return type

    def replace_with(self, other: "Value") -> None:
        do.ReplaceAllUsesWith(self, other)

    def erase(self) -> None:
        if self.is_a("Function"):
            do.DeleteFunction(self)
        elif self.is_a("GlobalVariable"):
            do.DeleteGlobal(self)
        else:
            do.InstructionEraseFromParent(self)

    # Globals and functions.

    @property
    def linkage(self) -> int:
        return getter("GetLinkage", 1, ctypes.c_int)(self)

    @linkage.setter
    def linkage(self, linkage: int) -> None:
        do.SetLinkage(self, linkage)

    @property
    def is_local(self) -> bool:
        return self.linkage in (Linkage.INTERNAL, Linkage.PRIVATE)

    @property
    def is_declaration(self) -> bool:
        return bool(getter("IsDeclaration", 1, ctypes.c_int)(self))

    @property
    def value_type(self) -> Type:
        return Type(word.GlobalGetValueType(self))

    @property
    def initializer(self) -> "Value | None":
        found = word.GetInitializer(self) if self.is_a("GlobalVariable") else 0
        return Value(found) if found else None

    @property
    def elements(self) -> list["Value"]:
        """Of a constant aggregate."""
        return [Value(word.GetAggregateElement(self, index)) for index in range(len(self.type.members))]

    @property
    def text(self) -> str | None:
        """The C string that a global holds."""
        data = self.without_casts().initializer
        if data is None or not data.is_a("ConstantDataArray") or not number.IsConstantString(data):
            return None
        return read_string(word.GetAsString, data).rstrip("\0")

    @property
    def parameters(self) -> list["Value"]:
        return [Value(word.GetParam(self, index)) for index in range(number.CountParams(self))]

    @property
    def instructions(self) -> Iterator["Value"]:
        for block in chain(word.GetFirstBasicBlock(self), word.GetNextBasicBlock):
            yield from map(Value, chain(getter("GetFirstInstruction")(block), getter("GetNextInstruction")))

    @property
    def terminators(self) -> Iterator["Value"]:
        blocks = chain(word.GetFirstBasicBlock(self), word.GetNextBasicBlock)
        return (Value(word.GetBasicBlockTerminator(block)) for block in blocks)

    def take_body_of(self, other: "Value") -> None:
        """Moves here all of a function whose parameters are the first of this one's."""
        for block in list(chain(word.GetFirstBasicBlock(other), word.GetNextBasicBlock)):
            do.RemoveBasicBlockFromParent(block)
            do.AppendExistingBasicBlock(self, block)
        for old, new in zip(other.parameters, self.parameters, strict=False):
            old.replace_with(new)
        for position in (WHOLE_FUNCTION, *range(len(other.parameters) + 1)):
            for attribute in other.attributes(position):
                self.attach(attribute, position)
        if number.HasPersonalityFn(other) & 1:
            do.SetPersonalityFn(self, word.GetPersonalityFn(other))
        if described := word.GetSubprogram(other):
            do.GlobalClearMetadata(other)
            do.SetSubprogram(self, described)

    # Instructions.

    @property
    def function(self) -> "Value":
        return Value(word.GetBasicBlockParent(word.GetInstructionParent(self)))

    @property
    def is_call(self) -> bool:
        return self.is_a("CallInst") or self.is_a("InvokeInst")

    @property
    def callee(self) -> "Value":
        return Value(getter("GetCalledValue")(self))

    @property
    def arguments(self) -> list["Value"]:
        return self.operands[: number.GetNumArgOperands(self)]

    @property
    def calls(self) -> list["Value"]:
        """The direct calls of a function."""
        return [user for user in self.users if user.is_call and user.callee == self]

    @property
    def file_name(self) -> str:
        """As debug information has it: perhaps relative to a folder that is not the current one."""
        return read_string(word.GetDebugLocFilename, self)

    @property
    def path(self) -> str:
        """The same file, by a name that opens from here."""
        folder = read_string(word.GetDebugLocDirectory, self)
        return self.file_name if folder in (".", os.getcwd()) else os.path.join(folder, self.file_name)

    @property
    def position(self) -> str:
        """`file:line:col` of an instruction, a function or a global, or nothing."""
        file = self.file_name and self.path
        column = number.GetDebugLocColumn(self) if self.is_a("Instruction") else 0
        return file and f"{file}:{number.GetDebugLocLine(self)}:{column}"

    # Attributes, of a function or of a call.

    def attribute(self, name: str, position: int = WHOLE_FUNCTION) -> int:
        getter = word.GetEnumAttributeAtIndex if self.is_a("Function") else word.GetCallSiteEnumAttribute
        return getter(self, position, attribute_kind(name))

    def type_attribute(self, name: str, position: int) -> Type | None:
        found = self.attribute(name, position)
        return Type(word.GetTypeAttributeValue(found)) if found else None

    def attributes(self, position: int = WHOLE_FUNCTION) -> list[int]:
        if self.is_a("Function"):
            return read_array(do.GetAttributesAtIndex, number.GetAttributeCountAtIndex(self, position), self, position)
        return read_array(do.GetCallSiteAttributes, number.GetCallSiteAttributeCount(self, position), self, position)

    def attach(self, attribute: int, position: int = WHOLE_FUNCTION) -> None:
        (do.AddAttributeAtIndex if self.is_a("Function") else do.AddCallSiteAttribute)(self, position, attribute)

    def add_attribute(self, name: str, value: int = 0, position: int = WHOLE_FUNCTION) -> None:
        self.attach(word.CreateEnumAttribute(word.GetValueContext(self), attribute_kind(name), value), position)

    def add_string_attribute(self, key: str, text: str) -> None:
        self.attach(word.CreateStringAttribute(word.GetValueContext(self), *sized(key), *sized(text)))

    def remove_attribute(self, name: str, position: int = WHOLE_FUNCTION) -> None:
        remover = do.RemoveEnumAttributeAtIndex if self.is_a("Function") else do.RemoveCallSiteEnumAttribute
        remover(self, position, attribute_kind(name))

    def inherit_code_generation(self, model: "Value") -> None:
        """The user's -march and -fsanitize reach a function only as attributes."""
        strings = (word.GetStringAttributeAtIndex(model, WHOLE_FUNCTION, *sized(key)) for key in _INHERITED_STRINGS)
        for attribute in filter(None, (*map(model.attribute, _INHERITED_FLAGS), *strings)):
            self.attach(attribute)
