"""Integer ops and constants. An integer may carry an address, or the bits of floats, so some of these have rules."""

import sys
from collections.abc import Sequence
from math import gcd

from mlir import ir

from cotan._models.llvm.simd import Blend, change_signs
from cotan.dialects import cotan
from cotan.rules import (
    Cost,
    Flow,
    Forward,
    Inactive,
    Model,
    NoRule,
    Part,
    Passive,
    Piece,
    Rearrangement,
    Reverse,
    build,
    decomposition,
    inactive,
    layout,
    model,
    register,
)

_WORD = 4
_DEPTH = 6
_ALIASES = {
    **dict.fromkeys(("llvm.add", "arith.addi"), "add"),
    **dict.fromkeys(("llvm.sub", "arith.subi"), "sub"),
    **dict.fromkeys(("llvm.mul", "arith.muli"), "mul"),
    **dict.fromkeys(("llvm.and", "arith.andi"), "and"),
    **dict.fromkeys(("llvm.or", "arith.ori"), "or"),
    **dict.fromkeys(("llvm.shl", "arith.shli"), "shl"),
    **dict.fromkeys(("llvm.lshr", "arith.shrui"), "lshr"),
    **dict.fromkeys(("llvm.zext", "arith.extui"), "zext"),
    **dict.fromkeys(("llvm.trunc", "arith.trunci"), "trunc"),
    **dict.fromkeys(("llvm.sext", "arith.extsi", "arith.index_cast", "arith.index_castui"), "resize"),
    **dict.fromkeys(("llvm.select", "arith.select"), "select"),
    **dict.fromkeys((f"llvm.intr.{sign}{end}" for sign in "su" for end in ("min", "max")), "either"),
    **dict.fromkeys((f"arith.{end}{sign}i" for sign in "su" for end in ("min", "max")), "either"),
    **dict.fromkeys(("llvm.bitcast", "arith.bitcast"), "bitcast"),
    "llvm.ptrtoint": "ptrtoint",
}


def _made_by(value: ir.Value) -> tuple[str, list[ir.Value]]:
    if not isinstance(value, ir.OpResult):
        return "", []
    return _ALIASES.get(value.owner.operation.name, ""), list(value.owner.operands)


def known_factor(value: ir.Value, depth: int = _DEPTH) -> int:
    """A number that an integer is certainly a multiple of; 0 for the constant 0."""
    if (constant := build.constant_value(value)) is not None:
        return abs(constant)
    kind, operands = _made_by(value) if depth else ("", [])
    if kind == "shl" and (shift := build.constant_value(operands[1])) is not None:
        return known_factor(operands[0], depth - 1) << min(max(shift, 0), 32)
    if kind == "and" and (mask := build.constant_value(operands[1])):
        return mask & -mask
    if kind == "mul":
        return known_factor(operands[0], depth - 1) * known_factor(operands[1], depth - 1)
    if kind in ("add", "sub", "or", "either", "select", "zext", "resize", "trunc"):
        return gcd(*(known_factor(operand, depth - 1) for operand in operands[kind == "select" :]))
    return 1


def address_difference(value: ir.Value) -> tuple[ir.Value, ir.Value] | None:
    """The two addresses whose distance an integer is."""
    kind, operands = _made_by(value)
    ends = [_made_by(operand) for operand in operands] if kind == "sub" else []
    return (ends[0][1][0], ends[1][1][0]) if [end[0] for end in ends] == ["ptrtoint"] * 2 else None


def _words(value: ir.Value) -> int:
    return layout.stored_size(value.type) // _WORD if isinstance(value.type, ir.IntegerType) else 0


def _nonzero_words(value: ir.Value, depth: int = _DEPTH) -> set[int]:
    """The four-byte words of an integer that may not be zero."""
    everything = set(range(_words(value)))
    if (constant := _wide_constant(value)) is not None:
        return {word for word in everything if constant >> 32 * word & 0xFFFFFFFF}
    kind, operands = _made_by(value) if depth else ("", [])
    if kind == "zext":
        return set(range(-(-layout.stored_size(operands[0].type) // _WORD)))
    if kind in ("and", "or"):
        left, right = (_nonzero_words(operand, depth - 1) for operand in operands)
        return left & right if kind == "and" else left | right
    if kind in ("shl", "lshr") and (shift := _word_shift(operands[1])) is not None:
        return everything & {
            word + (shift if kind == "shl" else -shift) for word in _nonzero_words(operands[0], depth - 1)
        }
    return everything


def _wide_constant(value: ir.Value) -> int | None:
    if _words(value) <= 2:
        return build.constant_value(value)
    attribute = value.owner.attributes.get("value") if isinstance(value, ir.OpResult) else None
    return int(str(attribute).partition(" ")[0]) if isinstance(attribute, ir.IntegerAttr) else None


def _word_shift(amount: ir.Value) -> int | None:
    bits = _wide_constant(amount)
    return bits // 32 if bits is not None and bits % 32 == 0 else None


def _packing(op: ir.OpView) -> list[Piece] | None:
    """The words that an op moves, if it is one of those with which compilers pack floats into wide integers."""
    kind, operands = _made_by(op.results[0])
    words = _words(op.results[0])
    if kind in ("zext", "trunc"):
        size = min(words, _words(operands[0])) * _WORD
        return [Piece(0, operands[0], 0, size)] if size else None
    if words < 2:
        return None
    if kind in ("shl", "lshr") and (shift := _word_shift(operands[1])) is not None and 0 <= shift < words:
        size, offset = (words - shift) * _WORD, shift * _WORD
        return [Piece(offset, operands[0], 0, size) if kind == "shl" else Piece(0, operands[0], offset, size)]
    if kind == "and" and (mask := _wide_constant(operands[1])) is not None:
        masks = [mask >> 32 * word & 0xFFFFFFFF for word in range(words)]
        if set(masks) == {0, 0xFFFFFFFF}:
            return _runs(operands[0], {word for word, each in enumerate(masks) if each})
    if kind == "or":
        left, right = map(_nonzero_words, operands)
        if left.isdisjoint(right):
            return _runs(operands[0], left) + _runs(operands[1], right)
    return None


def _runs(operand: ir.Value, words: set[int]) -> list[Piece]:
    starts, ends = sorted(words - {word + 1 for word in words}), sorted({word + 1 for word in words} - words)
    return [Piece(a * _WORD, operand, a * _WORD, (b - a) * _WORD) for a, b in zip(starts, ends, strict=True)]


def _possible_addresses(op: ir.OpView) -> list[ir.Value]:
    """The operands that the result would be at an offset from, if they carried an address."""
    kind, operands = _made_by(op.results[0])
    if kind not in ("add", "sub", "and", "or") or _words(op.results[0]) != 2:
        return []
    if kind == "sub":
        operands = [] if _made_by(operands[1])[0] == "ptrtoint" else operands[:1]
    if kind == "and" and (build.constant_value(operands[1]) or 0) >= 0:
        return []
    numbers = ("mul", "shl", "lshr", "zext", "resize")
    return [each for each in operands if _made_by(each)[0] not in numbers and build.constant_value(each) is None]


def _is_float_bits(value: ir.Value) -> bool:
    kind, operands = _made_by(value)
    return kind == "bitcast" and layout.is_float(build.element_type(operands[0].type))


def _only_if_selected(op: ir.OpView, ctx: Forward | Reverse, condition: ir.Value) -> ir.Value:
    """Narrows a condition to where the op's result is used, if all that it feeds is one arm of a select."""
    value = op.results[0]
    while len(uses := list(value.uses)) == 1 and len(uses[0].owner.results) == 1:
        user, value = uses[0].owner, uses[0].owner.results[0]
        if _made_by(value)[0] != "select" or uses[0].operand_number == 0:
            continue
        chooser = user.operands[0]
        if chooser.type == build.i1() and _precedes(chooser, op):
            is_chosen = build.compare("eq", ctx.primal(chooser), int(uses[0].operand_number == 1))
            condition = build.integer_op("andi", condition, is_chosen)
    return condition


def _precedes(value: ir.Value, op: ir.OpView) -> bool:
    block = op.operation.block
    if isinstance(value.owner, ir.Block):
        return bool(value.owner == block)
    return bool(value.owner.operation.block == block and value.owner.is_before_in_block(op))


def _shadow_at_same_distance(result: Part, base: Part, ctx: Forward) -> ir.Value:
    distance = build.value("arith.subi", [ctx.primal(result.value), ctx.primal(base.value)])
    return build.byte_offset(ctx.shadow(base), distance)


class Arithmetic(Rearrangement):
    """Arithmetic on the bits of an active float has no derivative, and is an error.

    Whether a union holds a float or an integer is known only at run time, so there the error is a fault.
    """

    _CAUSE = "it does integer arithmetic on the bits of an active float"
    _REMEDY = "use floating-point operations, or give the function a custom rule"

    def __init__(self, cost: int) -> None:
        self.cost = cost

    def pieces(self, op: ir.OpView) -> Sequence[Piece]:
        return _packing(op) or ()

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        if _packing(op):
            super().activity(op, flow)
            return
        flow.integer(*op.operands, *op.results)
        for result in op.results:
            flow.scrambles(result, *op.operands)
        kind, operands = _made_by(op.results[0])
        for base in _possible_addresses(op):
            other = operands[operands[0] == base]
            constant = build.constant_value(other) if kind in ("add", "sub") else None
            if constant is None:
                flow.offsets(op.results[0], base, stride=known_factor(other) if kind in ("add", "sub") else 1)
            else:
                flow.offsets(op.results[0], base, constant if kind == "add" else -constant)

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        if _packing(op):
            super().shadow(op, ctx)
            return
        bases = [part for base in _possible_addresses(op) for part in ctx.shadowed_parts(base)]
        for part in ctx.shadowed_parts(op.results[0]) if bases else ():
            shadows = [_shadow_at_same_distance(part, base, ctx) for base in bases]
            if len(bases) > 1:
                # The shadow of a number is that number, or zero.
                first = build.value("llvm.ptrtoint", [ctx.shadow(bases[0])], build.i64())
                differs = [build.compare("ne", first, each) for each in (ctx.primal(bases[0].value), 0)]
                shadows[0] = build.select(build.integer_op("andi", *differs), *shadows)
            ctx.set_shadow(part, shadows[0])

    def _check(self, op: ir.OpView, ctx: Forward | Reverse, derivatives: list[ir.Value | None]) -> None:
        if any(ctx.is_active(operand) and _is_float_bits(operand) for operand in op.operands):
            raise NoRule(self._CAUSE, self._REMEDY)
        for derivative in filter(None, derivatives):
            message = f"cannot differentiate '{op.operation.name}': {self._CAUSE}; {self._REMEDY}"
            # A small integer that was mirrored into the shadow reads as a subnormal.
            smallest = sys.float_info.min if layout.size_of(derivative.type) >= 8 else 2.0**-126
            is_lost = build.compare("uge", build.value("math.absf", [derivative]), smallest)
            cotan.fault(_only_if_selected(op, ctx, is_lost), message)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        if _packing(op):
            super().tangent(op, ctx)
        else:
            self._check(op, ctx, [ctx.tangent(part) for operand in op.operands for part in ctx.active_parts(operand)])

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if _packing(op):
            super().adjoint(op, ctx)
        else:
            self._check(op, ctx, [ctx.adjoint(part) for result in op.results for part in ctx.active_parts(result)])


def _names(dialect: str, names: str) -> list[str]:
    return [f"{dialect}.{name}" for name in names.split()]


register(
    Arithmetic(Cost.INTEGER),
    *_names("arith", "addi subi muli andi ori xori shli shrui shrsi extui extsi trunci maxsi maxui minsi minui"),
    *_names("arith", "addui_extended mulsi_extended mului_extended"),
    *_names("llvm", "add sub mul shl lshr ashr zext sext trunc"),
    *_names("llvm.intr", "abs smax smin umax umin bswap bitreverse fshl fshr"),
    *(f"llvm.intr.{sign}{name}.sat" for sign in "su" for name in ("add", "sub", "shl")),
    *(f"llvm.intr.{sign}{name}.with.overflow" for sign in "su" for name in ("add", "sub", "mul")),
    *_names("llvm.intr.vector.reduce", "add mul and or xor smax smin umax umin"),
    "math.absi",
)
register(
    Arithmetic(Cost.DIVISION),
    *_names("arith", "divsi divui remsi remui ceildivsi ceildivui floordivsi"),
    *_names("llvm", "sdiv udiv srem urem"),
    "math.ipowi",
)


class Bitwise(Model):
    """On vectors these ops apply masks to floats. On scalars they are arithmetic like any other."""

    cost = Cost.INTEGER

    def _model(self, op: ir.OpView) -> Model:
        return Blend() if isinstance(op.results[0].type, ir.VectorType) else Arithmetic(Cost.INTEGER)

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        self._model(op).activity(op, flow)

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        self._model(op).shadow(op, ctx)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        self._model(op).tangent(op, ctx)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        self._model(op).adjoint(op, ctx)


register(Bitwise(), *_names("llvm", "and or xor"))

_IDENTITIES = {"add": 0, "sub": 0, "or": 0, "xor": 0, "shl": 0, "lshr": 0, "ashr": 0, "mul": 1, "and": -1}
_UNFOLDED = "cotan.unfolded"


@decomposition(*(f"llvm.{name}" for name in _IDENTITIES))
def uncover_floats(op: ir.OpView) -> Sequence[ir.Value] | None:
    return change_signs(op) or _unfold_select(op)


def _unfold_select(op: ir.OpView) -> Sequence[ir.Value] | None:
    """LLVM turns `c ? x + 1 : x` into `x + c`. Where `x` is a union, the side that leaves it alone may hold a float."""
    name, operands = op.operation.name.removeprefix("llvm."), list(op.operands)
    if _UNFOLDED in op.attributes or _words(op.results[0]) not in (1, 2):
        return None
    for changed, amount in [operands, *([operands[::-1]] if name in ("add", "or", "xor", "mul", "and") else [])]:
        kind, inputs = _made_by(amount)
        if kind in ("zext", "resize", "select") and inputs[0].type == build.i1():
            is_identity = build.compare("eq", amount, _IDENTITIES[name])
            folded = op.operation.clone()
            folded.attributes[_UNFOLDED] = ir.UnitAttr.get()
            return [build.select(is_identity, changed, folded.result)]
    return None


class Measure(Inactive):
    """An op that reads its integer operands as numbers, and gives nothing that a derivative could follow."""

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.integer(*op.operands, *op.results)


register(
    Measure(Cost.INTEGER),
    *_names("arith", "cmpi index_cast index_castui sitofp uitofp"),
    *_names("llvm", "icmp sitofp uitofp"),
    *_names("llvm.intr", "ctlz cttz ctpop scmp ucmp is.constant"),
    *_names("math", "ctlz cttz ctpop"),
    *_names("index", "add sub mul and or xor shl shrs shru maxs maxu mins minu cmp casts castu sizeof"),
)
inactive(*_names("index", "divs divu rems remu ceildivs ceildivu floordivs"), cost=Cost.DIVISION)
inactive(*_names("affine", "apply min max"), cost=Cost.INTEGER)


@model(
    *_names("llvm.mlir", "constant zero poison undef none"),
    *_names("index", "constant bool.constant"),
    "arith.constant",
    "ub.poison",
)
class Constant(Passive):
    cost = Cost.FREE

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.literal(op.results[0])
