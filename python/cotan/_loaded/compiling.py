"""From IR with requests to code in this process."""

from collections.abc import Mapping, Sequence

from mlir import ir

from cotan._backend import CodegenOptions, jit
from cotan._loaded.externals import external_addresses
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


def load_library(
    lowered: ir.Module, entries: Sequence[str], symbols: Mapping[str, int], options: CodegenOptions
) -> jit.Library:
    code = jit.compile_object(lowered, entries, options)
    return jit.Library(code, {**external_addresses(lowered), **symbols})
