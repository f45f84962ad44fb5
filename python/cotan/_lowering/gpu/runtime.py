"""Calls of the host's side of the run-time support, which is in runtime/cuda.c."""

from collections.abc import Sequence

from mlir import ir

from cotan._ir.calls import Externals
from cotan._ir.locations import diagnostic


class Runtime:
    def __init__(self, module: ir.Module) -> None:
        self.externals = Externals(module)

    def call(
        self,
        name: str,
        arguments: Sequence[ir.Value],
        at: ir.Operation,
        result: ir.Type | None = None,
        subject: str = "cannot run on the GPU",
    ) -> ir.Operation:
        """The last argument of each routine is the start of the message that it faults with."""
        message = self.externals.string(str(diagnostic(at.location, subject)))
        return self.externals.call(f"__cotan_gpu_{name}", [*arguments, message], result)
