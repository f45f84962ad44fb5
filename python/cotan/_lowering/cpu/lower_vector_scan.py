"""The one vector op that upstream has no pass for."""

from dataclasses import dataclass

from mlir import ir

from cotan import rules
from cotan._ir.editing import rewrite_ops
from cotan.passes._base import Pass


@dataclass(frozen=True)
class LowerVectorScan(Pass):
    """Restate vector.scan lane by lane."""

    name = "lower-vector-scan"

    def run(self, module: ir.Module) -> None:
        rewrite_ops(module, {"vector.scan": lambda op: rules.decompositions()[op.name](op.opview)})
