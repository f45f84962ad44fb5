"""From IR with requests to code in this process."""

from collections.abc import Mapping, Sequence

from mlir import ir

from cotan._backend import jit, llvm_api
from cotan._loaded.externals import find_externals
from cotan._loaded.functions import make_public
from cotan._passes import run_pipeline


def fill_requests(module: ir.Module) -> None:
    # Plain calls need not pay for importing the engine.
    if any("cotan.derivative" in op.attributes for op in module.body.operations):
        run_pipeline(module, "differentiate")


def lower(module: ir.Module, entries: Sequence[str]) -> None:
    symbols = ir.SymbolTable(module.operation)
    for name in entries:
        make_public(symbols[name].operation)
    fill_requests(module)
    run_pipeline(module, "lower-to-cpu")


def load_library(code: bytes, symbols: Mapping[str, int]) -> jit.Library:
    return jit.Library(code, {**find_externals(llvm_api.undefined_symbols(code)), **symbols})
