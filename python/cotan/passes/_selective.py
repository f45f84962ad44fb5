"""Keeps upstream passes away from the functions that do not need them."""

from dataclasses import dataclass

from mlir import ir
from mlir.passmanager import PassManager

from cotan._ir.walk import FUNCTIONS
from cotan.passes._base import Pass, PipelineError


@dataclass(frozen=True)
class FunctionsWith(Pass):
    """Run upstream passes on just the functions that hold an op of the given dialects.

    A greedy rewrite also merges similar blocks, which can make imported LLVM IR invalid: two lifetime markers become
    one, on a block argument.
    """

    name = "functions-with"
    dialects: tuple[str, ...]
    run_: str

    def run(self, module: ir.Module) -> None:
        try:
            manager = PassManager.parse(f"any({self.run_})")
        except ValueError as error:
            raise PipelineError(str(error).strip()) from None
        for function in [op.operation for op in module.body.operations]:
            if function.name in FUNCTIONS and self._applies_to(function):
                manager.run(function)

    def _applies_to(self, function: ir.Operation) -> bool:
        prefixes = tuple(f"{dialect}." for dialect in self.dialects)
        found = False

        def visit(op: ir.Operation) -> ir.WalkResult:
            nonlocal found
            found = op.name.startswith(prefixes)
            return ir.WalkResult.INTERRUPT if found else ir.WalkResult.ADVANCE

        function.walk(visit, ir.WalkOrder.PRE_ORDER)
        return found
