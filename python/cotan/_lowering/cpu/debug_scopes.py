"""Keeps the debug information of a module valid when functions have been made at the locations of others."""

from dataclasses import dataclass

from mlir import ir
from mlir.passmanager import PassManager

from cotan._ir.capi import fused_metadata
from cotan._ir.walk import body_of, inner_first
from cotan._lowering.cpu.lower_scf import COMPACT
from cotan.passes._base import Pass


@dataclass(frozen=True)
class SeparateDebugScopes(Pass):
    """Strip the locations of functions that have another's debug scope, which LLVM does not allow."""

    name = "separate-debug-scopes"

    def run(self, module: ir.Module) -> None:
        strip = PassManager.parse("any(strip-debuginfo)", module.context)
        strip.enable_verifier(False)
        claimed, placeless = set(), ir.Attribute.parse(COMPACT)
        for function in module.body:
            location = function.location
            if function.operation.name != "llvm.func" or not (location.is_a_fused() or location.is_a_callsite()):
                continue
            scope = fused_metadata(location)
            if scope is not None and scope not in claimed and body_of(function) is not None:
                claimed.add(scope)
                continue
            strip.run(function)
            # A loop's hints name its first and last lines, which would now have no scope.
            for op in inner_first(function.operation):
                if op.name.endswith("br") and op.attributes.get("loop_annotation", placeless) != placeless:
                    del op.attributes["loop_annotation"]
