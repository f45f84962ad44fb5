"""Functions whose arguments and results are single values, not structs, and the wrappers that make them so."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from mlir import ir
from mlir.dialects import func, llvm, memref

from cotan._backend import CodegenOptions
from cotan._ir.locations import diagnostic
from cotan._loaded import aggregates
from cotan._loaded.executable import Executable
from cotan._loaded.functions import (
    argument_attributes,
    call,
    clone_as,
    has_body,
    is_variadic,
    set_argument_attributes,
    signature,
)
from cotan._loaded.kinds import Kind, Memory, Pointer
from cotan._loaded.nesting import Nested, leaves, numbered
from cotan._loaded.source import Source, derived_symbol
from cotan._loaded.types import as_unsigned, kind_of, pointee_of
from cotan.dialects.cotan import Request
from cotan.errors import CompileError
from cotan.rules import build


class Promise(NamedTuple):
    """What is known of an argument at the call, but not from its type."""

    dtype: np.dtype[Any] | None
    noalias: bool


@dataclass(frozen=True)
class Routine:
    source: Source
    symbol: str
    parameters: tuple[Kind, ...]
    results: tuple[Kind, ...]

    def compile(self, together_with: Sequence["Routine"] = (), level: int = 3) -> Executable:
        symbols = [self.symbol, *(other.symbol for other in together_with)]
        return Executable(
            self.source.library(symbols, CodegenOptions(level)), self.symbol, self.parameters, self.results
        )

    def derive(self, mode: str, args: tuple[str, ...], results: tuple[str, ...], width: int = 1) -> "Routine":
        return flatten(self.source, self.source.request(Request(self.symbol, mode, args, results, width))).routine

    def promising(self, promises: Sequence[Promise]) -> "Routine":
        """A copy whose arguments carry `promises`. Recursive calls still go to the original, which has none."""
        symbol = derived_symbol(self.symbol, "for", promises)
        with self.source.editing():
            if symbol not in self.source:
                copy = clone_as(self.source[self.symbol], symbol)
                attributes = argument_attributes(copy)
                for kind, promise, known in zip(self.parameters, promises, attributes, strict=True):
                    if isinstance(kind, Memory) and promise.noalias:
                        known["llvm.noalias"] = ir.UnitAttr.get()
                    if isinstance(kind, Pointer) and promise.dtype is not None and (held := pointee_of(promise.dtype)):
                        known["cotan.pointee"] = ir.TypeAttr.get(held)
                set_argument_attributes(copy, attributes)
                self.source.add(copy)
        return _routine(self.source, symbol)

    def copying_out(self, index: int) -> "Routine":
        """A wrapper that also copies a returned memref to a further argument."""
        symbol = derived_symbol(self.symbol, "copying", index)
        with self.source.editing():
            if symbol not in self.source:
                callee = self.source[self.symbol]
                inputs, results = signature(callee)
                buffer = ir.MemRefType.get(results[index].shape, results[index].element_type)
                wrapper = func.FuncOp(symbol, ([*inputs, buffer], results), loc=callee.location, ip=False)
                with ir.InsertionPoint(wrapper.add_entry_block()), callee.location:
                    *operands, destination = wrapper.arguments
                    returned = call(callee, operands)
                    memref.copy(returned[index], destination)
                    func.return_(returned)
                self.source.add(wrapper.operation)
        return _routine(self.source, symbol)


@dataclass(frozen=True)
class Signature:
    """A function's arguments and results, each the number of one of `routine`'s, or a tuple of such for a struct."""

    routine: Routine
    arguments: tuple[Nested, ...]
    results: tuple[Nested, ...]


def flatten(source: Source, symbol: str) -> Signature:
    with source.editing():
        function = source[symbol]
        if is_variadic(function):
            cause = f"cannot call '{symbol}' from Python: it takes a variable number of arguments"
            raise CompileError(diagnostic(function.location, cause, "call it from a function that does not"))
        convention = _Convention(function)
        arguments = tuple(map(aggregates.fields, convention.arguments))
        results = tuple(map(aggregates.fields, convention.results))
        for type_ in leaves((arguments, results)):
            if kind_of(type_) is None:
                cause = f"cannot call '{symbol}' from Python: no NumPy value stands for {type_}"
                raise CompileError(diagnostic(function.location, cause, "call it from a function that converts it"))
        is_flat = (list(arguments), list(results)) == tuple(map(list, signature(function)))
        if not is_flat or not has_body(function):
            symbol = derived_symbol(symbol, "flat", None)
            if symbol not in source:
                source.add(convention.wrap(symbol, leaves(arguments), leaves(results)))
        return Signature(_routine(source, symbol), numbered(arguments), numbered(results))


class _Convention:
    """A function as its source language has it: C passes and returns large structs through pointers."""

    def __init__(self, function: ir.Operation) -> None:
        self._function = function
        self._inputs, results = signature(function)
        self._attributes = argument_attributes(function)
        self.arguments = [
            known["llvm.byval"].value if "llvm.byval" in known else type_
            for type_, known in zip(self._inputs, self._attributes, strict=True)
            if "llvm.sret" not in known
        ]
        self.results = [*(known["llvm.sret"].value for known in self._attributes if "llvm.sret" in known), *results]

    def wrap(self, symbol: str, inputs: Sequence[ir.Type], results: Sequence[ir.Type]) -> ir.Operation:
        location = self._function.location
        wrapper = func.FuncOp(symbol, (inputs, results), loc=location, ip=False)
        with ir.InsertionPoint(wrapper.add_entry_block()), location:
            given = iter(wrapper.arguments)
            operands = [self._operand(*pair, given) for pair in zip(self._inputs, self._attributes, strict=True)]
            returned = call(self._function, operands)
            slots = [
                (slot, known) for slot, known in zip(operands, self._attributes, strict=True) if "llvm.sret" in known
            ]
            parts = [
                part for slot, known in slots for part in aggregates.unpack(build.load(known["llvm.sret"].value, slot))
            ]
            func.return_([*parts, *(part for value in returned for part in aggregates.unpack(value))])
        hints: list[dict[str, ir.Attribute]] = [{} for _ in inputs]
        for operand, known in zip(operands, self._attributes, strict=True):
            if isinstance(operand, ir.BlockArgument):
                hints[operand.arg_number] = {name: known[name] for name in known.keys() & _PASSED_ON}
        set_argument_attributes(wrapper.operation, hints)
        return wrapper.operation

    @staticmethod
    def _operand(type_: ir.Type, known: dict[str, ir.Attribute], given: Iterator[ir.Value]) -> ir.Value:
        held = known.get("llvm.byval", known.get("llvm.sret"))
        if held is None:
            return aggregates.pack(type_, given)
        one = llvm.mlir_constant(build.integer(1))
        slot = llvm.alloca(type_, one, held.value, alignment=_SLOT_ALIGNMENT)
        if "llvm.byval" in known:
            build.store(aggregates.pack(held.value, given), slot)
        return slot


_PASSED_ON = {"cotan.pointee", "llvm.dereferenceable"}
_SLOT_ALIGNMENT = 64


def _routine(source: Source, symbol: str) -> Routine:
    with source.editing():
        parameters, results = (tuple(filter(None, map(kind_of, types))) for types in signature(source[symbol]))
        # The C ABI extends a narrow result with zeros if it is unsigned.
        if "llvm.zeroext" in str(source[symbol].attributes.get("res_attrs")):
            results = tuple(map(as_unsigned, results))
    return Routine(source, symbol, parameters, results)
