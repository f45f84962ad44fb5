"""The one vector op that upstream has no pass for."""

from dataclasses import dataclass

from mlir import ir

from cotan import rules
from cotan._passes.base import Pass
from cotan._passes.rewriting import rewrite_ops


@dataclass(frozen=True)
class LowerVectorScan(Pass, name="lower-vector-scan"):
    """Restate vector.scan lane by lane."""

    def apply(self, module: ir.Module) -> None:
        rewrite_ops(module, {"vector.scan": lambda op: rules.decompositions()[op.name](op.opview)})
