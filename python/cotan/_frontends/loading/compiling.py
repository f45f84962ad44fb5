"""From IR with requests to code in this process."""

from collections.abc import Mapping, Sequence

from mlir import ir

from cotan import passes
from cotan._execution import jit
from cotan._frontends.loading.externals import find_externals
from cotan._ir.calls import make_public
from cotan._ir.llvm.capi import undefined_symbols


def fill_requests(module: ir.Module) -> None:
    # Plain calls need not pay for importing the engine.
    if any("cotan.derivative" in op.attributes for op in module.body.operations):
        passes.run(module, "differentiate")


def lower(module: ir.Module, entries: Sequence[str]) -> None:
    symbols = ir.SymbolTable(module.operation)
    for name in entries:
        make_public(symbols[name].operation)
    fill_requests(module)
    passes.run(module, "lower-to-cpu")


def load_library(code: bytes, symbols: Mapping[str, int]) -> jit.Library:
    return jit.Library(code, {**find_externals(undefined_symbols(code)), **symbols})
