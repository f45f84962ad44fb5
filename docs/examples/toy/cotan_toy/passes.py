"""A pass on the dialect."""

from dataclasses import dataclass

from mlir import ir

from cotan import passes


@dataclass(frozen=True)
class CancelFlips(passes.Pass):
    """Remove each toy.flip of a toy.flip."""

    name = "toy-cancel-flips"
    count: bool = False

    def run(self, module: ir.Module) -> None:
        flips = []

        def visit(op):
            if op.name == "toy.flip":
                flips.append(op)
            return ir.WalkResult.ADVANCE

        module.operation.walk(visit)
        removed = 0
        for outer in flips:
            inner = outer.operands[0].owner
            if not isinstance(inner, ir.Block) and inner.operation.name == "toy.flip":
                outer.result.replace_all_uses_with(inner.operands[0])
                outer.erase()
                removed += 1
        if self.count:
            module.operation.attributes["toy.cancelled"] = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), removed)
