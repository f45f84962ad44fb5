"""Adding 2^52 to a double and taking it away again rounds it. The two sums would give that the derivative 1."""

from collections.abc import Sequence

from mlir import ir

from cotan.rules import build, decomposition, layout

_SEEN = "cotan.rounds"
_SIGNS = {"llvm.fadd": 1, "arith.addf": 1, "llvm.fsub": -1, "arith.subf": -1}
_SIGNS |= dict.fromkeys(("llvm.intr.fma", "llvm.intr.fmuladd", "math.fma"), 1)
_FRACTION_BITS = {4: 23, 8: 52}


def _added_constant(op: ir.OpView) -> float | None:
    last = list(op.operands)[-1] if op.operation.name in _SIGNS else None
    attribute = last.owner.attributes.get("value") if isinstance(last, ir.OpResult) else None
    if isinstance(attribute, ir.DenseFPElementsAttr) and attribute.is_splat:
        attribute = attribute.get_splat_value()
    return _SIGNS[op.operation.name] * attribute.value if isinstance(attribute, ir.FloatAttr) else None


def _passed_through(op: ir.OpView) -> ir.Value | None:
    """What goes into the empty assembly, or the volatile variable, that keeps a compiler from cancelling the sums."""
    name = op.operation.name
    if name == "llvm.inline_asm" and len(op.operands) == 1 and not op.attributes["asm_string"].value.strip():
        return op.operands[0]
    if name != "llvm.load":
        return None
    users = [use.owner for use in op.operands[0].uses if use.owner.operation.name == "llvm.store"]
    is_local = isinstance(op.operands[0], ir.OpResult) and op.operands[0].owner.operation.name == "llvm.alloca"
    earlier = [each for each in users if each.operation.block == op.operation.block and each.is_before_in_block(op)]
    return earlier[0].operands[0] if is_local and len(earlier) == 1 else None


def _maker(value: ir.Value) -> ir.OpView | None:
    while isinstance(value, ir.OpResult) and (source := _passed_through(value.owner)) is not None:
        value = source
    return value.owner if isinstance(value, ir.OpResult) else None


@decomposition("llvm.fadd", "llvm.fsub", "arith.addf", "arith.subf")
def mark_rounding(op: ir.OpView) -> Sequence[ir.Value] | None:
    constant = None if _SEEN in op.attributes else _added_constant(op)
    bits = _FRACTION_BITS.get(layout.size_of(build.element_type(op.results[0].type)))
    if constant is None or bits is None or abs(constant) not in (2**bits, 1.5 * 2**bits):
        return None
    earlier = _maker(op.operands[0])
    if earlier is None or _added_constant(earlier) != -constant:
        return None
    rounded = op.operation.clone()
    rounded.attributes[_SEEN] = ir.UnitAttr.get()
    # On the integer that this is, floor changes nothing but the derivative.
    return [build.value("math.floor", [rounded.result])]
