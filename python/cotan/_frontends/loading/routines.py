"""Functions whose arguments and results are single values, not structs."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from mlir import ir
from mlir.dialects import func, memref

from cotan._execution.codegen import CodegenOptions
from cotan._execution.frames import EntryFrame
from cotan._execution.kinds import ArgumentPromise, Kind, Memory, PointerKind
from cotan._frontends.loading.conventions import Convention, numbered
from cotan._frontends.loading.source import Source, derived_symbol
from cotan._frontends.loading.types import as_unsigned, kind_of, pointee_of
from cotan._frontends.python.tree import Nested, leaves
from cotan._ir.calls import argument_attributes, call_function, clone_as, function_signature, set_argument_attributes
from cotan._ir.locations import diagnostic
from cotan._ir.walk import has_body, is_variadic
from cotan.dialects.cotan import Request
from cotan.errors import CompileError


@dataclass(frozen=True)
class Routine:
    source: Source
    symbol: str
    parameters: tuple[Kind, ...]
    results: tuple[Kind, ...]

    def compile(self, together_with: Sequence["Routine"] = (), level: int = 3) -> Callable[[Sequence[Any]], list[Any]]:
        symbols = [self.symbol, *(other.symbol for other in together_with)]
        library = self.source.library(symbols, CodegenOptions(level, in_parts=self.source.uses_disk))
        return functools.partial(
            EntryFrame(self.parameters, self.results, owner=self.source).call, library.function(self.symbol)
        )

    def derive(
        self, mode: str, args: tuple[str, ...], results: tuple[str, ...], width: int = 1, **options: Any
    ) -> "Routine":
        return flatten(
            self.source, self.source.request(Request(self.symbol, mode, args, results, width, **options))
        ).routine

    def promising(self, promises: Sequence[ArgumentPromise]) -> "Routine":
        """A copy whose arguments carry `promises`. Recursive calls still go to the original, which has none."""
        symbol = derived_symbol(self.symbol, "for", promises)
        with self.source.editing():
            if symbol not in self.source:
                copy = clone_as(self.source[self.symbol], symbol)
                attributes = argument_attributes(copy)
                for kind, promise, known in zip(self.parameters, promises, attributes, strict=True):
                    if isinstance(kind, Memory) and promise.noalias:
                        known["llvm.noalias"] = ir.UnitAttr.get()
                    if (
                        isinstance(kind, PointerKind)
                        and promise.dtype is not None
                        and (held := pointee_of(promise.dtype))
                    ):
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
                inputs, results = function_signature(callee)
                buffer = ir.MemRefType.get(results[index].shape, results[index].element_type)
                wrapper = func.FuncOp(symbol, ([*inputs, buffer], results), loc=callee.location, ip=False)
                with ir.InsertionPoint(wrapper.add_entry_block()), callee.location:
                    *operands, destination = wrapper.arguments
                    returned = call_function(callee, operands)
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
        convention = Convention(function)
        for type_ in leaves((convention.arguments, convention.results)):
            if kind_of(type_) is None:
                cause = f"cannot call '{symbol}' from Python: no NumPy value stands for {type_}"
                raise CompileError(diagnostic(function.location, cause, "call it from a function that converts it"))
        if not convention.is_flat() or not has_body(function):
            symbol = derived_symbol(symbol, "flat", None)
            if symbol not in source:
                source.add(convention.wrap(symbol))
        return Signature(_routine(source, symbol), convention.numbered_arguments(), numbered(convention.results))


def _routine(source: Source, symbol: str) -> Routine:
    with source.editing():
        parameters, results = (tuple(filter(None, map(kind_of, types))) for types in function_signature(source[symbol]))
        # The C ABI extends a narrow result with zeros if it is unsigned.
        if any("llvm.zeroext" in each for each in source[symbol].attributes.get("res_attrs", ())):
            results = tuple(map(as_unsigned, results))
    return Routine(source, symbol, parameters, results)
