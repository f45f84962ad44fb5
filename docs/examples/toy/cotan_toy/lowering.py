"""What each op and the type become in a back end. `toy.repeat` needs nothing, since its model says what it does."""

from mlir import ir
from mlir.dialects import arith, complex, memref, tensor

from cotan import rules
from cotan.rules import build


@rules.lowering("toy.cube")
def cube(op):
    x = op.operands[0]
    return [arith.mulf(arith.mulf(x, x), x)]


@rules.lowering("toy.flip")
def flip(op):
    x, index = op.operands[0], ir.IndexType.get()
    length = tensor.dim(x, arith.constant(index, 0))
    flipped = tensor.GenerateOp(x.type, [] if x.type.has_static_shape else [length])
    with ir.InsertionPoint(body := flipped.body.blocks.append(index)):
        mirrored = build.integer_op("subi", build.integer_op("subi", length, 1), body.arguments[0])
        tensor.yield_(tensor.extract(x, [mirrored]))
    return [flipped.result]


def wrapped(ring, at):
    return arith.remui(at, memref.dim(ring, arith.constant(at.type, 0)))


@rules.lowering("toy.load")
def load(op):
    ring, at = op.operands
    return [memref.load(ring, [wrapped(ring, at)])]


@rules.lowering("toy.store")
def store(op):
    value, ring, at = op.operands
    memref.store(value, ring, [wrapped(ring, at)])
    return []


@rules.lowering("!toy.point")
def point(type):
    return ir.ComplexType.get(ir.F64Type.get())


@rules.lowering("toy.pack")
def pack(op):
    return [complex.create_(point(op.results[0].type), *op.operands)]


@rules.lowering("toy.unpack")
def unpack(op):
    return [complex.re(op.operands[0]), complex.im(op.operands[0])]
