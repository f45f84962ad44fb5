"""Ops with regions, an op that has only a decomposition, and a pass that every tool runs."""

from dataclasses import dataclass

from mlir import ir

from cotan import passes, rules
from cotan.rules import build

OP = """irdl.operation @{} {{
  %any = irdl.any
  %other = irdl.any
  %body = irdl.region
  irdl.operands(first: %any, second: %other)
  irdl.results(result: %other)
  irdl.regions(body: %body)
}}"""
SQUARE = "irdl.operation @square { %any = irdl.any  irdl.operands(x: %any)  irdl.results(y: %any) }"
rules.load_dialect(f"irdl.dialect @flow {{ {' '.join(map(OP.format, ('when', 'below', 'raw')))} {SQUARE} }}")
rules.register(rules.Branch(), "flow.when")


@rules.model("flow.below")
class Below(rules.ConditionalLoop):
    def continues(self, op, values):
        return build.compare("olt", values[0], op.operands[0])


@rules.model("flow.raw")
class Raw(rules.Model):
    def reverse(self, op, ctx):
        ctx.sweep(build.block_of(op), rules.BranchScope(build.block_of(ctx.copy_of(op))))

    def forward(self, op, ctx):
        ctx.copy(op)


@rules.decomposition("flow.square")
def square(op):
    return [build.value("arith.mulf", [op.operands[0]] * 2)]


@rules.elementwise(rules.library("twice"))
def twice(x):
    return rules.Partials(x=rules.expr.apply("flow.square", x) / x / x * 2)


@dataclass(frozen=True)
class Stamp(passes.Pass):
    name = "stamp"
    runs_before = "differentiate"
    text: str = "seen"

    def run(self, module):
        module.operation.attributes["flow.stamp"] = ir.StringAttr.get(self.text)
