"""The stages of tensor lowering, in order."""

import functools
from collections.abc import Callable

from mlir import ir
from mlir.passmanager import PassManager

from cotan import _tuning as tuning
from cotan._ir.locations import from_mlir_error
from cotan._ir.walk import symbol_name
from cotan._lowering.tensor.accumulation import (
    batch_outer_products,
    fold_sums_into_products,
    transpose_products,
    update_slices_in_place,
)
from cotan._lowering.tensor.algebra import lower_algebra
from cotan._lowering.tensor.allocation_checks import check_allocations
from cotan._lowering.tensor.bufferization import prepare_bufferization, tensor_results
from cotan._lowering.tensor.fourier import lower_transforms, restate_transforms
from cotan._lowering.tensor.fusion import fuse
from cotan._lowering.tensor.inlining import inline_calls
from cotan._lowering.tensor.loops import copies_to_structured, lower_structured
from cotan._lowering.tensor.memory import plan_memory
from cotan._lowering.tensor.normalize import (
    normalize,
    share_factorizations,
    take_snapshots,
    widen_long_sums,
)
from cotan._lowering.tensor.repeats import REPEATS, compute_repeats_once
from cotan._lowering.tensor.strips import mine_strips
from cotan._lowering.tensor.symbols import LibrarySymbols
from cotan._lowering.tensor_functions import tensor_functions
from cotan.dialects.structured import nested_ops

_SIMPLIFY = "convert-elementwise-to-linalg,canonicalize,cse"
_BUFFERIZE = """
    one-shot-bufferize{
        bufferize-function-boundaries allow-return-allocs-from-loops
        function-boundary-type-conversion=identity-layout-map unknown-type-conversion=identity-layout-map
    }
"""
# Removes the copies of a slice onto itself, and buffers that loops carry unchanged.
_CLEAN_UP = "cse,canonicalize,convert-bufferization-to-memref"


def lower_tensors(module: ir.Module) -> None:
    """Does nothing to a module that has neither tensors nor linalg ops."""
    if not (functions := tensor_functions(module)):
        return
    with module.context, ir.Location.unknown():
        for function in functions:
            widen_long_sums(function)
            if not tuning.current().real_ffts:
                restate_transforms(function)
        symbols = functools.cache(lambda: LibrarySymbols(module))
        outlined: list[ir.Operation] = []

        def make_calls(function: ir.Operation) -> None:
            outlined.extend(mine_strips(function, symbols()))
            lower_algebra(function, symbols())
            lower_transforms(function, symbols())

        for function in bufferize_tensors(module, make_calls, for_cpu=True) + outlined:
            copies_to_structured(function)
            if not lower_structured(function, symbols()):
                _run(function, "convert-linalg-to-loops")
            check_allocations(function)
        module.operation.attributes["cotan.vector_math"] = ir.UnitAttr.get()


def bufferize_tensors(
    module: ir.Module, lower_library_ops: Callable[[ir.Operation], None], for_cpu: bool = False
) -> list[ir.Operation]:
    """The stages that every target shares. Returns the functions that are left with structured ops on memrefs."""
    if not tensor_functions(module):
        return []
    fuse_tensors(module, for_cpu)
    functions = tensor_functions(module)
    fresh_results = {symbol_name(function): tensor_results(function) for function in functions}
    for function in functions:
        lower_library_ops(function)
        prepare_bufferization(function)
    _run(module.operation, _BUFFERIZE)
    defined = [function for function in functions if len(function.regions[0].blocks)]
    for function in defined:
        _run(function, _CLEAN_UP)
        plan_memory(function, lambda name: fresh_results.get(name, []))
    return defined


def fuse_tensors(module: ir.Module, for_cpu: bool = True) -> None:
    """The stages that keep tensors as values. The module's context and a location must be active."""
    functions, symbols = tensor_functions(module), ir.SymbolTable(module.operation)
    for function in functions:
        if len(function.regions[0].blocks) > 1:
            _run(function, "lift-cf-to-scf")
    for function in functions:
        inline_calls(function, symbols)
    _run(module.operation, "symbol-dce")
    for function in tensor_functions(module):
        if any(op.name == "affine.for" for op in nested_ops(function)):
            _run(function, "lower-affine")
        _run(function, "canonicalize")
        normalize(function)
        _run(function, _SIMPLIFY)
        if REPEATS in module.operation.attributes:
            compute_repeats_once(function)
            _run(function, _SIMPLIFY)
        share_factorizations(function)
        if for_cpu:
            transpose_products(function)
            batch_outer_products(function)
        fold_sums_into_products(function)
        take_snapshots(function)
        fuse(function)
        if for_cpu:
            update_slices_in_place(function)


def _run(op: ir.Operation, passes: str) -> None:
    try:
        PassManager.parse(f"{op.name}({' '.join(passes.split())})", op.context).run(op)
    except ir.MLIRError as error:
        raise from_mlir_error(error) from None
