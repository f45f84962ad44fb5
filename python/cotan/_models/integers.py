"""Integer ops and constants. An integer may carry an address, or the bits of floats, so some of these have rules."""

from collections.abc import Sequence
from math import gcd, inf
from typing import get_args

from mlir import ir

from cotan._models.calculations import Calculating
from cotan._models.llvm.simd import Blend, change_signs
from cotan.rules import (
    BitOperation,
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
_LEADING_BITS = {"i32": 0xFFFF << 7, "i64": 0xFFFF << 36}
"""Of the mantissa of a float that an integer may hold."""
_OFFSETTING = ("add", "sub", "and", "or")
_BYTE_OPERATIONS: dict[str, BitOperation] = {
    **{name: name for name in get_args(BitOperation) if name != "resize"},
    **{"xor": "or", "zext": "resize", "trunc": "resize"},
}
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
    **dict.fromkeys(("llvm.xor", "arith.xori"), "xor"),
    **dict.fromkeys(("llvm.urem", "arith.remui"), "urem"),
    "llvm.intr.bswap": "bswap",
    "llvm.ptrtoint": "ptrtoint",
}


def _made_by(value: ir.Value) -> tuple[str, list[ir.Value]]:
    if not isinstance(value, ir.OpResult):
        return "", []
    op = value.owner.operation
    return _ALIASES.get(op.name, ""), list(op.operands)


def _alternatives(value: ir.Value) -> list[ir.Value]:
    """The values that a select or a branch chooses among."""
    if not isinstance(value, ir.OpResult):
        return []
    op = value.owner.operation
    if op.name == "scf.if":
        return [build.last_op(region.blocks[0]).operands[value.result_number] for region in op.regions]
    return list(op.operands)[1:] if _ALIASES.get(op.name) == "select" else []


def known_factor(value: ir.Value, depth: int = _DEPTH) -> int:
    """A number that an integer is certainly a multiple of; 0 for the constant 0."""
    if (constant := build.constant_value(value)) is not None:
        return abs(constant)
    if depth and (choices := _alternatives(value)):
        return gcd(*(known_factor(each, depth - 1) for each in choices))
    kind, operands = _made_by(value) if depth else ("", [])
    if kind == "shl" and (shift := build.constant_value(operands[1])) is not None:
        return known_factor(operands[0], depth - 1) << min(max(shift, 0), 32)
    if kind == "and" and (mask := build.constant_value(operands[1])):
        return mask & -mask
    if kind == "mul":
        return known_factor(operands[0], depth - 1) * known_factor(operands[1], depth - 1)
    if kind in ("add", "sub", "or", "either", "zext", "resize", "trunc"):
        return gcd(*(known_factor(operand, depth - 1) for operand in operands))
    return 1


def known_bounds(value: ir.Value, depth: int = _DEPTH) -> tuple[float, float]:
    """The least and the greatest that an index can be. Like all index arithmetic, it is taken not to overflow."""
    if (constant := build.constant_value(value)) is not None:
        return constant, constant
    if isinstance(value, ir.BlockArgument):
        loop = value.owner.owner
        if value.arg_number or loop.operation.name != "scf.for" or not depth:
            return -inf, inf
        return known_bounds(loop.operands[0], depth - 1)[0], known_bounds(loop.operands[1], depth - 1)[1] - 1
    if depth and (choices := _alternatives(value)):
        lows, highs = zip(*(known_bounds(each, depth - 1) for each in choices), strict=True)
        return min(lows), max(highs)
    kind, operands = _made_by(value) if depth else ("", [])
    if kind not in ("add", "mul", "shl", "and", "urem", "zext", "resize"):
        return -inf, inf
    (low, high), *others = (known_bounds(each, depth - 1) for each in operands)
    if kind in ("zext", "resize"):
        return (low, high) if low >= 0 or kind == "resize" else (0, inf)
    least, greatest = others[0]
    if kind == "add":
        return low + least, high + greatest
    if kind in ("and", "urem"):
        return (0, greatest - (kind == "urem")) if least >= 0 else (-inf, inf)
    factor = 0 if least != greatest else least if kind == "mul" else 2 ** min(least, 32)
    return (low * factor, high * factor) if factor > 0 else (-inf, inf)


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
    if depth and (choices := _alternatives(value)):
        return set().union(*(_nonzero_words(each, depth - 1) for each in choices))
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
    if (kind := _ALIASES.get(op.operation.name)) not in ("zext", "trunc", "shl", "lshr", "and", "or"):
        return None
    operands, words = list(op.operands), _words(op.results[0])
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
    if kind not in _OFFSETTING or _words(op.results[0]) != 2:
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


def _may_only_move_bytes(op: ir.OpView) -> bool:
    """Whether an op is one of those with which serializers take a number apart, byte by byte."""
    kind, operands = _made_by(op.results[0])
    constant = build.constant_value(operands[-1])
    if kind in ("shl", "lshr"):
        return constant is None or constant % 8 == 0
    if kind == "and" and constant is not None:
        return all(constant >> shift & 0xFF in (0, 0xFF) for shift in range(0, 64, 8))
    return kind in ("zext", "trunc", "bswap") or (kind in ("and", "or", "xor", "add", "sub") and constant is None)


def _is_used_where_made(value: ir.Value, op: ir.OpView) -> bool:
    """Whether an op is sure to run, and its result to be read as a float, once a value has been made."""
    pending, seen = list(op.results), set()
    while pending:
        for user in (use.owner for use in pending.pop().uses):
            if (
                user.operation.block == value.owner.operation.block
                and len(user.results) == 1
                and user.results[0] not in seen
            ):
                kind, result = _made_by(user.results[0])[0], user.results[0]
                seen.add(result)
                if kind == "bitcast" and layout.is_float(build.element_type(result.type)):
                    return True
                pending += [result] if kind and kind != "select" else []
    return False


def _shadow_at_same_distance(result: Part, base: Part, ctx: Forward) -> ir.Value:
    distance = build.value("arith.subi", [ctx.primal(result.value), ctx.primal(base.value)])
    return build.byte_offset(ctx.shadow(base), distance)


class Arithmetic(Calculating, Rearrangement):
    """Arithmetic on the bits of an active float has no derivative.

    That is an error where it is plain to see. Whether a union holds a float or an integer is known only at run time.
    """

    def __init__(self, cost: int) -> None:
        self.cost = cost

    def pieces(self, op: ir.OpView) -> Sequence[Piece]:
        return _packing(op) or ()

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        if _packing(op):
            super().activity(op, flow)
            return
        kind, operands, results = _ALIASES.get(op.operation.name, ""), list(op.operands), list(op.results)
        flow.integer(*operands, *results)
        for result in results:
            flow.scrambles(result, *operands, how=_BYTE_OPERATIONS.get(kind, "other"))
        if kind == "sub" and (ends := address_difference(results[0])):
            flow.measures(results[0], *ends)
        for base in _possible_addresses(op) if kind in _OFFSETTING else ():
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
        floats = [each for each in op.operands if _is_float_bits(each) and ctx.is_active(each.owner.operands[0])]
        if floats and not _may_only_move_bytes(op) and _is_used_where_made(floats[0], op) and ctx.is_followed(op):
            cause = "it does integer arithmetic on the bits of an active float"
            raise NoRule(cause, "use floating-point operations, or give the function a custom rule")
        bases = [part for base in _possible_addresses(op) for part in ctx.shadowed_parts(base)]
        for part in ctx.shadowed_parts(op.results[0]) if bases else ():
            shadows = [_shadow_at_same_distance(part, base, ctx) for base in bases]
            if len(bases) > 1:
                # The shadow of a number is that number, or zero.
                first = build.value("llvm.ptrtoint", [ctx.shadow(bases[0])], build.i64())
                differs = [build.compare("ne", first, each) for each in (ctx.primal(bases[0].value), 0)]
                shadows[0] = build.select(build.integer_op("andi", *differs), *shadows)
            ctx.set_shadow(part, shadows[0])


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


class Bitwise(Calculating):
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


@decomposition(*_names("llvm", "add sub or xor shl lshr ashr mul and"))
def uncover_floats(op: ir.OpView) -> Sequence[ir.Value] | None:
    return change_signs(op)


class Measure(Calculating, Inactive):
    """An op that reads its integer operands as numbers, and gives nothing that a derivative could follow."""

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.integer(*op.operands, *op.results)


def _converted_bits(integer: ir.Value) -> ir.Value | None:
    """What a number is cut from. None if that leaves too little of a mantissa to have a slope, as for an exponent."""
    if not isinstance(integer.type, ir.IntegerType):
        return integer
    kept = -1
    while True:
        kind, operands = _made_by(integer)
        kind = kind or ("lshr" if operands and integer.owner.name in ("llvm.ashr", "arith.shrsi") else "")
        constant = build.constant_value(operands[-1]) if operands else None
        if kind in ("add", "sub", "zext", "resize"):
            integer = next((each for each in operands if build.constant_value(each) is None), operands[0])
        elif kind == "trunc":
            integer, kept = operands[0], kept & ~(-1 << integer.type.width)
        elif kind in ("and", "or") and constant is not None:
            integer, kept = operands[0], kept & (constant if kind == "and" else ~constant)
        elif kind == "lshr" and constant is not None and 0 <= constant < 64:
            integer, kept = operands[0], kept << constant
        else:
            leading = _LEADING_BITS.get(str(integer.type), -1)
            return integer if kept & leading == leading else None


class Conversion(Measure):
    def activity(self, op: ir.OpView, flow: Flow) -> None:
        super().activity(op, flow)
        if (integer := _converted_bits(op.operands[0])) is not None:
            flow.converts(op.results[0], integer)


register(Conversion(Cost.INTEGER), *(f"{dialect}.{sign}itofp" for dialect in ("arith", "llvm") for sign in "su"))
register(
    Measure(Cost.INTEGER),
    *_names("arith", "cmpi index_cast index_castui"),
    "llvm.icmp",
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
    cost, is_constant = Cost.FREE, True

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.literal(op.results[0])
