"""Keeps the debug information of a module valid when its functions have been copied."""

from dataclasses import dataclass

from mlir import ir
from mlir.passmanager import PassManager

from cotan._ir.walk import body_of, nested_ops
from cotan._passes.base import Pass


@dataclass(frozen=True)
class SeparateDebugScopes(Pass, name="separate-debug-scopes"):
    """Strip the locations of each function that has those of an earlier one, as LLVM lets no two share a scope."""

    def apply(self, module: ir.Module) -> None:
        seen: list[ir.Location] = []
        for function in module.body:
            if function.operation.name != "llvm.func" or not body_of(function) or not function.location.is_a_fused():
                continue
            if function.location not in seen:
                seen.append(function.location)
                continue
            PassManager.parse("any(strip-debuginfo)", module.context).run(function)
            # A loop's hints name its first and last lines, which would now have no scope.
            for op in (op for block in function.regions[0] for op in nested_ops(block)):
                if "loop_annotation" in op.attributes:
                    del op.attributes["loop_annotation"]
