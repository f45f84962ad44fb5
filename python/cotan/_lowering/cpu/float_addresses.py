"""Keeps LLVM from taking a vector register for an address, where a pointer was kept in a float.

Its quick instruction selector, which serves -O0, looks through the casts of `inttoptr(bitcast double)`. The load then
goes through whichever general register has the same number, and reads other memory with no error.
"""

from dataclasses import dataclass

from mlir import ir
from mlir.dialects import llvm

from cotan._ir.editing import rewrite_ops
from cotan._ir.walk import producer
from cotan.passes._base import Pass


@dataclass(frozen=True)
class FreezeFloatAddresses(Pass):
    """Freeze the bits of a float before they become an address."""

    name = "freeze-float-addresses"

    def run(self, module: ir.Module) -> None:
        rewrite_ops(module, {"llvm.inttoptr": _freeze})


def _freeze(op: ir.Operation) -> None:
    source = producer(op.operands[0])
    while source is not None and source.name == "llvm.add":
        source = producer(source.operands[0])
    if source is not None and source.name == "llvm.bitcast":
        op.operands[0] = llvm.freeze(op.operands[0])
