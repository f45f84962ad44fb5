"""Lowers structured control flow to branches, in linear time."""

from dataclasses import dataclass

from mlir import ir

from cotan._ir.editing import run_passes
from cotan._ir.walk import inner_first
from cotan.dialects.cotan import FALLBACK
from cotan.passes._base import Pass

_RUN = 64
"""How many loops and branches may share a block."""
COMPACT = "#llvm.loop_annotation<vectorize = <disable = true>, unroll = <runtimeDisable = true>>"
"""For a nest's fallback, whose loops are short, strided or overlapping. More versions of those would gain nothing."""


@dataclass(frozen=True)
class LowerScf(Pass):
    """Run convert-scf-to-cf, without its quadratic cost on blocks that hold thousands of loops and branches.

    That pass moves the whole rest of a block at each loop or branch, and keeps a record of every move. So runs of ops
    are first put in regions of their own. Their values escape those regions, but only until the pass dissolves them.
    """

    name = "lower-scf"

    def run(self, module: ir.Module) -> None:
        by_block: dict[ir.Block, list[ir.Operation]] = {}

        def visit(op: ir.Operation) -> ir.WalkResult:
            if op.name in ("scf.for", "scf.while", "scf.if") and op.parent.name.startswith(("scf.", "func.", "llvm.")):
                by_block.setdefault(op.block, []).append(op)
                for loop in inner_first(op) if FALLBACK in op.attributes else ():
                    if loop.name == "scf.for":
                        loop.attributes["loop_annotation"] = ir.Attribute.parse(COMPACT)
            return ir.WalkResult.ADVANCE

        module.operation.walk(visit)
        for block, ops in by_block.items():
            if len(ops) > _RUN:
                _wrap_runs(block, ops[::_RUN])
        run_passes(module.operation, "convert-scf-to-cf")


def _wrap_runs(block: ir.Block, starts: list[ir.Operation]) -> None:
    """Each run ends where the next starts. The last stays where it is."""
    following, body = starts[::-1], None
    for op in list(block.operations):
        if op.operation == following[-1]:
            if body is not None:
                ir.Operation.create("scf.yield", loc=op.location, ip=ir.InsertionPoint(body))
            following.pop()
            if not following:
                return
            wrapper = ir.Operation.create("scf.execute_region", regions=1, loc=op.location, ip=ir.InsertionPoint(op))
            body = wrapper.regions[0].blocks.append()
        if body is not None:
            body.append(op)
