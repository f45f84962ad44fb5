"""LLVM modules."""

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cotan._ir.llvm.capi import chain, check, do, getter, number, sized, take_message, word
from cotan._ir.llvm.values import Linkage, Type, Value
from cotan.errors import CompileError, Diagnostic

_RETURN_STATUS = 2
_SEVERITY_ERROR = 0
_Handler = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)


def is_bitcode(data: bytes) -> bool:
    return data.startswith((b"BC\xc0\xde", b"\xde\xc0\x17\x0b"))


class Context:
    """Owns modules. LLVM's own handler would end the process on an error, so this one collects them."""

    def __init__(self) -> None:
        self.handle = word.ContextCreate()
        self.errors: list[str] = []
        self._handler = _Handler(self._report)
        do.ContextSetDiagnosticHandler(self.handle, self._handler, None)

    def _report(self, info: int, _: int) -> None:
        if number.GetDiagInfoSeverity(info) == _SEVERITY_ERROR:
            self.errors.append(take_message(word.GetDiagInfoDescription(info)).strip())

    def parse(self, data: bytes, name: str) -> "Module":
        buffer = word.CreateMemoryBufferWithMemoryRangeCopy(data, len(data), sized(name)[0])
        handle, message = ctypes.c_size_t(), ctypes.c_size_t()
        failed = number.ParseIRInContext2(self.handle, buffer, ctypes.byref(handle), ctypes.byref(message))
        do.DisposeMemoryBuffer(buffer)
        if failed:
            where, _, cause = take_message(message.value).partition("\n")[0].rpartition("error: ")
            raise CompileError(Diagnostic(where.rstrip(": ") or name, cause))
        return Module(self, handle.value)

    def parse_lazily(self, bitcode: bytes) -> "Module":
        """For bitcode of our own. The body of a function is read only if it is linked into another module."""
        buffer, handle = word.CreateMemoryBufferWithMemoryRangeCopy(bitcode, len(bitcode), b""), ctypes.c_size_t()
        if number.GetBitcodeModuleInContext2(self.handle, buffer, ctypes.byref(handle)):
            raise CompileError(Diagnostic("", error) for error in self.errors)
        return Module(self, handle.value)


@contextmanager
def new_context() -> Iterator[Context]:
    context = Context()
    try:
        yield context
    finally:
        do.ContextDispose(context.handle)


class Module:
    def __init__(self, context: Context, handle: int) -> None:
        self.context, self.handle = context, handle

    def clone(self) -> "Module":
        return Module(self.context, word.CloneModule(self.handle))

    def bitcode(self) -> bytes:
        buffer = word.WriteBitcodeToMemoryBuffer(self.handle)
        data = ctypes.string_at(word.GetBufferStart(buffer), word.GetBufferSize(buffer))
        do.DisposeMemoryBuffer(buffer)
        return data

    def why_invalid(self) -> str | None:
        message = ctypes.c_size_t()
        broken = number.VerifyModule(self.handle, _RETURN_STATUS, ctypes.byref(message))
        text = take_message(message.value).strip()
        return text if broken else None

    def verify(self, name: str = "") -> None:
        if reason := self.why_invalid():
            raise CompileError(Diagnostic(name, f"invalid LLVM IR: {reason[:2000]}"))

    def link(self, other: "Module") -> None:
        """Moves `other` into this module."""
        if number.LinkModules2(self.handle, other.handle):
            raise CompileError(Diagnostic("", error) for error in self.context.errors)

    def run(self, pipeline: str, function: Value | None = None, machine: int | None = None, slp: bool = False) -> None:
        options = word.CreatePassBuilderOptions()
        do.PassBuilderOptionsSetSLPVectorization(options, slp)
        runner = word.RunPasses if function is None else word.RunPassesOnFunction
        error = runner(function or self.handle, pipeline.encode(), machine, options)
        do.DisposePassBuilderOptions(options)
        check(error, "optimize the module")

    @property
    def target(self) -> str:
        return ctypes.string_at(word.GetTarget(self.handle)).decode()

    @property
    def data_layout(self) -> str:
        return ctypes.string_at(word.GetDataLayoutStr(self.handle)).decode()

    def take_target_of(self, other: "Module") -> None:
        do.SetTarget(self.handle, word.GetTarget(other.handle))
        do.SetDataLayout(self.handle, word.GetDataLayoutStr(other.handle))

    # Symbols.

    @property
    def functions(self) -> list[Value]:
        return list(map(Value, chain(word.GetFirstFunction(self.handle), getter("GetNextFunction"))))

    @property
    def variables(self) -> list[Value]:
        return list(map(Value, chain(word.GetFirstGlobal(self.handle), word.GetNextGlobal)))

    @property
    def aliases(self) -> list[Value]:
        return list(map(Value, chain(word.GetFirstGlobalAlias(self.handle), word.GetNextGlobalAlias)))

    @property
    def definitions(self) -> list[Value]:
        """The functions and variables that are defined here, but for LLVM's own tables."""
        symbols = self.functions + self.variables
        return [symbol for symbol in symbols if not symbol.is_declaration and symbol.linkage != Linkage.APPENDING]

    def lookup(self, name: str) -> Value | None:
        key = sized(name)[0]
        found = word.GetNamedFunction(self.handle, key) or word.GetNamedGlobal(self.handle, key)
        return Value(found) if found else None

    def add_function(self, name: str, result: Type, parameters: Sequence[Type]) -> Value:
        type = word.FunctionType(result, list(parameters), False)
        return Value(word.AddFunction(self.handle, sized(name)[0], type))

    def intrinsic(self, name: str, overloads: Sequence[Type]) -> Value:
        return Value(word.GetIntrinsicDeclaration(self.handle, number.LookupIntrinsicID(*sized(name)), list(overloads)))

    def add_variable(self, name: str, type: Type) -> Value:
        return Value(word.AddGlobal(self.handle, type, sized(name)[0]))

    def add_table(self, name: str, symbols: Sequence[Value]) -> Value:
        """Adds a public array of the addresses of `symbols`, which keeps them alive."""
        contents = Value(word.ConstArray2(self.pointer_type, list(symbols)))
        table = self.add_variable(name, contents.type)
        do.SetInitializer(table, contents)
        return table

    # Types and their layout.

    @property
    def pointer_type(self) -> Type:
        return Type(word.PointerTypeInContext(self.context.handle, 0))

    @property
    def void_type(self) -> Type:
        return Type(word.VoidTypeInContext(self.context.handle))

    def integer_type(self, bits: int) -> Type:
        return Type(word.IntTypeInContext(self.context.handle, bits))

    def struct_type(self, members: Sequence[Type]) -> Type:
        return Type(word.StructTypeInContext(self.context.handle, list(members), False))

    def size_of(self, type: Type) -> int:
        return word.ABISizeOfType(word.GetModuleDataLayout(self.handle), type)

    def alignment_of(self, type: Type) -> int:
        return number.ABIAlignmentOfType(word.GetModuleDataLayout(self.handle), type)

    def offset_of(self, struct: Type, index: int) -> int:
        return word.OffsetOfElement(word.GetModuleDataLayout(self.handle), struct, index)

    def scalars_of(self, type: Type) -> dict[int, Type]:
        """The scalars that make up a type, by their offsets."""
        if type.is_float or type.is_integer or type.is_pointer:
            return {0: type}
        scalars = {}
        for index, member in enumerate(type.members):
            start = self.offset_of(type, index) if type.is_struct else index * self.size_of(member)
            scalars.update({start + offset: scalar for offset, scalar in self.scalars_of(member).items()})
        return scalars
