"""Fuses tensor ops into as few loop nests as pays.

`nodes` reads each op as a formula for its elements, `planning` decides which formulas are evaluated in which loop nest,
and `emission` writes those nests back as `linalg.generic` ops.
"""

from mlir import ir

from cotan._lowering.tensor.fusion.emission import emit
from cotan._lowering.tensor.fusion.planning import FusionPlan
from cotan._lowering.tensor.fusion.reading import FusionGraph
from cotan.dialects.structured import is_structured, nested_ops


def fuse(function: ir.Operation) -> None:
    owners = [op for op in (function, *nested_ops(function)) if len(op.regions) and not is_structured(op)]
    # Inner blocks go first, since they stop using the outer tensors that they can make for themselves.
    for owner in reversed(owners):
        for region in owner.regions:
            for block in region:
                graph = FusionGraph(block)
                if graph.nodes:
                    emit(FusionPlan(graph))
