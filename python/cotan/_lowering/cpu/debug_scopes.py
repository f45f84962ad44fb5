"""Keeps the debug information of a module valid when functions have been made at the locations of others."""

from dataclasses import dataclass

from mlir import ir

from cotan._ir.capi import fused_metadata
from cotan._ir.editing import run_passes
from cotan._ir.walk import body_of, inner_first
from cotan._lowering.cpu.lower_scf import COMPACT
from cotan.passes._base import Pass

_LOOP_ENDS = ("llvm.br", "llvm.cond_br", "scf.for", "scf.while")


@dataclass(frozen=True)
class SeparateDebugScopes(Pass):
    """Strip the locations of functions that have another's debug scope, which LLVM does not allow."""

    name = "separate-debug-scopes"

    def run(self, module: ir.Module) -> None:
        claimed = set()
        for function in module.body:
            location = function.location
            if function.operation.name != "llvm.func" or not (location.is_a_fused() or location.is_a_callsite()):
                continue
            scope = fused_metadata(location)
            if scope is not None and scope not in claimed and body_of(function) is not None:
                claimed.add(scope)
            else:
                strip_locations(function)


def strip_locations(function: ir.OpView) -> None:
    run_passes(function.operation, "strip-debuginfo")
    # A loop's hints name its first and last lines, which would now have no scope.
    placeless = ir.Attribute.parse(COMPACT)
    for op in inner_first(function.operation):
        if op.name in _LOOP_ENDS and op.attributes.get("loop_annotation", placeless) != placeless:
            del op.attributes["loop_annotation"]
