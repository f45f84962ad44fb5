"""A model for each op of the dialect, and for its type."""

from mlir import ir

from cotan import rules
from cotan.rules import build


@rules.elementwise("toy.cube", samples=[(0.7,), (-2.0,)])
def cube(x: rules.Expr) -> rules.Partials:
    return rules.Partials(x=3 * x * x)


@rules.model("toy.flip")
class Flip(rules.Linear):
    example = """
    func.func @check_flip(%x: tensor<?xf64>) -> tensor<?xf64> {
      %flipped = "toy.flip"(%x) : (tensor<?xf64>) -> tensor<?xf64>
      %y = arith.mulf %flipped, %x : tensor<?xf64>
      return %y : tensor<?xf64>
    }"""

    def adjoint(self, op, ctx):
        if (adjoint := ctx.adjoint(op.results[0])) is not None:
            ctx.accumulate(op.operands[0], build.value("toy.flip", [adjoint]))


class RingCell(rules.Cell):
    """Both ops end in a ring and an index. The same cell of the ring's shadow holds the derivative."""

    def address(self, op):
        return op.operands[len(op.operands) - 2]

    def read(self, op, ctx, address, type):
        return build.value("toy.load", [address, ctx.primal(op.operands[-1])], type)

    def write(self, op, ctx, address, value):
        build.op("toy.store", [value, address, ctx.primal(op.operands[-1])])


@rules.model("toy.load")
class Load(RingCell, rules.Load):
    pass


@rules.model("toy.store")
class Store(RingCell, rules.Store):
    pass


def pack(x, y):
    return build.value("toy.pack", [x, y], ir.Type.parse("!toy.point"))


def unpack(point):
    return build.op("toy.unpack", [point], [ir.F64Type.get()] * 2).results


@rules.type_model("!toy.point")
class Point(rules.ValueModel):
    def zero(self, type, like):
        zero = build.constant(ir.F64Type.get(), 0)
        return pack(zero, zero)

    def add(self, left, right):
        return pack(*map(build.add, unpack(left), unpack(right)))


@rules.model("toy.pack")
class Pack(rules.Linear):
    def adjoint(self, op, ctx):
        for operand, adjoint in zip(op.operands, unpack(ctx.adjoint_or_zero(op.results[0])), strict=True):
            ctx.accumulate(operand, adjoint)


@rules.model("toy.unpack")
class Unpack(rules.Linear):
    def adjoint(self, op, ctx):
        ctx.accumulate(op.operands[0], pack(*map(ctx.adjoint_or_zero, op.results)))


@rules.model("toy.repeat")
class Repeat(rules.Loop):
    def count(self, op):
        return op.operands[0]
