"""What hand-vectorized code, such as Eigen's, uses in place of float operations: sign masks and x86 intrinsics."""

import functools
from collections.abc import Sequence

from mlir import ir

from cotan.dialects import cotan
from cotan.rules import (
    Cost,
    Flow,
    Forward,
    Model,
    Part,
    Reverse,
    Sweep,
    build,
    decomposition,
    extract,
    inactive,
    layout,
    library,
)


def extremum(name: str, first: ir.Value, second: ir.Value) -> ir.Value:
    """x86's `min` and `max`, which give the second operand on a tie or a NaN."""
    return build.select(build.compare("olt" if name == "min" else "ogt", first, second), first, second)


_PACKED = [
    f"llvm.x86.{family}.{{}}.{form}" for family, form in (("sse", "ps"), ("sse2", "pd"), ("avx", "ps"), ("avx", "pd"))
]
_PACKED += [f"llvm.x86.avx512.{{}}.{form}.512" for form in ("ps", "pd")]


@decomposition(*(library(pattern.format(name)) for pattern in _PACKED for name in ("min", "max")))
def packed_extremum(op: ir.OpView) -> Sequence[ir.Value]:
    name = ir.StringAttr(op.attributes["intrin"]).value.split(".")[3]
    return [extremum(name, op.operands[0], op.operands[1])]


@decomposition(*(library(f"llvm.x86.{family}.hadd.{form}") for family in ("sse3", "avx") for form in ("ps", "pd")))
def horizontal_sum(op: ir.OpView) -> Sequence[ir.Value]:
    """Each 16 bytes of the result hold the sums of neighbours in the first operand, then those in the second."""
    type = ir.VectorType(op.results[0].type)
    length, group = type.shape[0], 16 // layout.size_of(type.element_type)
    evens = [
        side + start + at for start in range(0, length, group) for side in (0, length) for at in range(0, group, 2)
    ]
    masks = (ir.DenseI32ArrayAttr.get([each + odd for each in evens]) for odd in (0, 1))
    return [
        build.value("arith.addf", [build.value("llvm.shufflevector", list(op.operands), mask=mask) for mask in masks])
    ]


_ESTIMATES = [f"{family}.{kind}.ps" for family in ("sse", "avx") for kind in ("rsqrt", "rcp")]
_ESTIMATES += [f"avx512.{kind}14.{form}" for kind in ("rsqrt", "rcp") for form in ("ps", "pd")]


@decomposition(*(library(f"llvm.x86.{name}") for name in _ESTIMATES))
def exact_for_estimate(op: ir.OpView) -> Sequence[ir.Value] | None:
    """The exact value is among those that a processor may give."""
    value = op.operands[0]
    if len(op.operands) > 1 and build.constant_value(op.operands[2]) != -1:
        return None
    if "rsqrt" in build.callee(op):
        value = build.value("math.sqrt", [value])
    return [build.value("arith.divf", [build.constant(value.type, 1), value])]


inactive(
    *(library(f"llvm.x86.avx512.{name}") for name in ("mask.cmp", "mask.rndscale", "fpclass", "mask.cvttps2dq")),
    *(library(f"llvm.x86.{name}") for name in ("sse.cmp", "sse2.cmp", "avx.cmp", "sse41.round", "avx.round")),
    *(library(f"llvm.x86.{family}.movmsk") for family in ("sse", "sse2", "avx")),
    *(library(f"llvm.x86.sse2.cvt{cut}{form}2dq") for cut in ("", "t") for form in ("ps", "pd")),
    *(library(f"llvm.x86.avx.cvt{cut}.{form}2dq") for cut in ("", "t") for form in ("ps", "pd")),
    cost=Cost.ARITHMETIC,
)


def _elements(constant: ir.Value) -> list[int] | None:
    attribute = constant.owner.attributes.get("value") if isinstance(constant, ir.OpResult) else None
    if isinstance(attribute, ir.IntegerAttr):
        return [attribute.value]
    return list(attribute) if isinstance(attribute, ir.DenseIntElementsAttr) else None


def _float_behind(bits: ir.Value) -> ir.Value | None:
    if not isinstance(bits, ir.OpResult) or not bits.owner.operation.name.endswith(".bitcast"):
        return None
    source = bits.owner.operands[0]
    return source if isinstance(build.element_type(source.type), ir.FloatType) else None


def change_signs(op: ir.OpView) -> Sequence[ir.Value] | None:
    """Restates an `and`, `or` or `xor` of floats with a constant, if for each float it keeps all but the sign."""
    value, mask = _float_behind(op.operands[0]), _elements(op.operands[1])
    name = op.operation.name.removeprefix("llvm.")
    if value is None or mask is None or name not in ("and", "or", "xor"):
        return None
    width, step = (
        8 * layout.size_of(build.element_type(value.type)),
        8 * layout.size_of(build.element_type(op.results[0].type)),
    )
    bits = sum((each % (1 << step)) << (index * step) for index, each in enumerate(mask))
    bits = ~bits if name == "and" else bits
    masks = [bits >> start & (1 << width) - 1 for start in range(0, step * len(mask), width)]
    if not set(masks) <= {0, 1 << width - 1}:
        return None
    changed = value if name == "xor" else build.value("math.absf", [value])
    changed = changed if name == "and" else build.value("arith.negf", [changed])
    if not all(masks):
        picks = [index + len(masks) * bool(each) for index, each in enumerate(masks)]
        is_vector = isinstance(value.type, ir.VectorType)
        changed = (
            build.value("llvm.shufflevector", [value, changed], mask=ir.DenseI32ArrayAttr.get(picks))
            if is_vector
            else value
        )
    return [build.value("llvm.bitcast", [changed], op.results[0].type)]


def _bitwise_rule(name: str, own: ir.Value, other: ir.Value, derivative: ir.Value) -> ir.Value:
    """The derivative through a bitwise op of one float, where the other operand turns out to be a mask."""
    sign = -(1 << ir.IntegerType(own.type).width - 1)
    zero, negated = build.constant(derivative.type, 0), build.value("arith.negf", [derivative])
    signed = [
        build.select(build.compare("slt", own, 0), *pair) for pair in ((negated, derivative), (derivative, negated))
    ]
    outcomes = {
        "and": {-1: derivative, ~sign: signed[0], 0: zero, sign: zero},
        "or": {0: derivative, sign: signed[1], -1: zero},
        "xor": {0: derivative, sign: negated},
    }[name]
    result = zero
    # The sign that was cut from another float is active too, but has no derivative.
    is_known = [build.compare("eq", own, mask) for mask in (0, sign)] + [build.compare("oeq", derivative, 0)]
    for mask, outcome in outcomes.items():
        is_known.append(build.compare("eq", other, mask))
        result = build.select(is_known[-1], outcome, result)
    is_unknown = build.integer_op("xori", functools.reduce(functools.partial(build.integer_op, "ori"), is_known), 1)
    message = f"cannot differentiate 'llvm.{name}': it changes more than the sign of an active float"
    cotan.fault(is_unknown, f"{message}; use floating-point operations, or give the function a custom rule")
    return result


class Blend(Model):
    """Bitwise ops on vectors, which choose among floats or change their signs by masks known only at run time."""

    cost = Cost.INTEGER

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        for operand in op.operands:
            flow.moves(op.results[0], 0, operand, 0, layout.stored_size(operand.type))

    @staticmethod
    def _through(op: ir.OpView, ctx: Sweep, side: int, part: Part, derivative: ir.Value) -> ir.Value:
        bits = ir.IntegerType.get_signless(8 * layout.size_of(part.type))
        own, other = (extract(ctx.primal(op.operands[each]), part.offset, bits) for each in (side, 1 - side))
        return _bitwise_rule(op.operation.name.removeprefix("llvm."), own, other, derivative)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        for part in ctx.active_parts(op.results[0]):
            tangents = [(side, ctx.tangent(part._replace(value=operand))) for side, operand in enumerate(op.operands)]
            terms = [self._through(op, ctx, side, part, tangent) for side, tangent in tangents if tangent is not None]
            ctx.set_tangent(part, functools.reduce(build.add, terms) if terms else None)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        for part in ctx.active_parts(op.results[0]):
            for side, operand in enumerate(op.operands):
                if (adjoint := ctx.adjoint(part)) is not None and ctx.is_active(operand):
                    ctx.accumulate(part._replace(value=operand), self._through(op, ctx, side, part, adjoint))
