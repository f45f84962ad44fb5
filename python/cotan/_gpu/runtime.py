"""Calls of the host runtime, which is in runtime.mlir."""

from collections.abc import Sequence
from pathlib import Path

from mlir import ir

from cotan._ir.locations import diagnostic
from cotan._passes import run_pipeline
from cotan._passes.rewriting import Externals
from cotan._passes.runtime import LinkRuntime, link

_TO_LLVM = "convert-vector-to-llvm,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts,strip-debuginfo"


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


def link_runtime(module: ir.Module) -> None:
    library = ir.Module.parse(Path(__file__).with_suffix(".mlir").read_text())
    run_pipeline(library, _TO_LLVM, verify=False)
    link(module, library)
    LinkRuntime().apply(module)
