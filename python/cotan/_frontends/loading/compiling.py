"""From IR with requests to code in this process."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext

from mlir import ir

from cotan._execution import jit
from cotan._frontends.loading.externals import find_externals
from cotan._ir.calls import make_public
from cotan._ir.llvm.capi import undefined_symbols


def fill_requests(module: ir.Module) -> None:
    # Plain calls need not pay for importing the engine.
    if any("cotan.derivative" in op.attributes for op in module.body.operations):
        from cotan import passes

        passes.run(module, "differentiate")


def lower(module: ir.Module, entries: Sequence[str], uses_disk: bool = False) -> None:
    from cotan._execution import function_cache

    symbols = ir.SymbolTable(module.operation)
    for name in entries:
        make_public(symbols[name].operation)
    with function_cache.deferring_transforms() if uses_disk else nullcontext():
        fill_requests(module)
    function_cache.lower(module, verify=True)


def load_library(code: bytes, symbols: Mapping[str, int]) -> jit.Library:
    return jit.Library(code, {**find_externals(undefined_symbols(code)), **symbols})
