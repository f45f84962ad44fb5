"""Lowers the math ops that LLVM has no accurate intrinsic for."""

import functools
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import arith, llvm, math, vector

from cotan._ir.calls import Externals
from cotan._ir.editing import Rewrite, rewrite_ops
from cotan._lowering.cpu.elementary import expand_elementary
from cotan.passes._base import Pass

# Upstream expands expm1 and log1p into forms that lose every digit near zero, and its pass for libm takes all math
# ops or none, which would hide the others from the vectorizer.
_LIBM_ONLY = ("acosh", "asinh", "atanh", "cbrt", "erf", "erfc", "expm1", "log1p")
_LIBM_SUFFIXES = {32: "f", 64: "", 80: "l", 128: "f128"}
_NO_MEMORY_EFFECTS = (
    "#llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none,"
    " errnoMem = none, targetMem0 = none, targetMem1 = none>"
)
# Masks of llvm.is.fpclass.
_CLASSES = {"math.isinf": 0b1000000100, "math.isnormal": 0b0100001000}


@dataclass(frozen=True)
class LowerMath(Pass):
    """Lower the math ops that have no accurate LLVM intrinsic, mostly to calls of libm."""

    name = "lower-math"

    def run(self, module: ir.Module) -> None:
        call = functools.partial(_call_libm, Externals(module))
        rewrites: dict[str, Rewrite] = {f"math.{name}": _per_element(call) for name in _LIBM_ONLY}
        rewrites |= dict.fromkeys(_CLASSES, _per_element(_test_class))
        rewrites["math.exp"] = _inline_if_marked
        rewrite_ops(module, rewrites | {"math.fpowi": _integer_power, "math.clampf": _clamp, "arith.truncf": _truncate})


def _inline_if_marked(op: ir.Operation) -> Sequence[ir.Value] | None:
    """A rule marks an exponential of its own, which as a call would keep the reverse sweep from vectorizing."""
    expanded = expand_elementary(op, {op.operands[0]: op.operands[0]}) if "cotan.inline" in op.attributes else None
    return None if expanded is None else [expanded]


def _per_element(lower: Callable[[ir.Operation, ir.Value], ir.Value]) -> Rewrite:
    def rewrite(op: ir.Operation) -> Sequence[ir.Value] | None:
        [operand] = op.operands
        if not isinstance(operand.type, ir.ShapedType):
            return [lower(op, operand)]
        if not isinstance(operand.type, ir.VectorType):
            return None
        positions = itertools.product(*map(range, operand.type.shape))
        elements = [lower(op, vector.extract(operand, [], list(position))) for position in positions]
        return [vector.from_elements(op.result.type, elements)]

    return rewrite


def _call_libm(externals: Externals, op: ir.Operation, value: ir.Value) -> ir.Value:
    narrow = ir.FloatType(value.type).width < 32
    argument = arith.extf(ir.F32Type.get(), value) if narrow else value
    name = op.name.removeprefix("math.") + _LIBM_SUFFIXES[ir.FloatType(argument.type).width]
    call = externals.call(name, [argument], argument.type)
    # A math op sets no errno, so the call may be hoisted, merged, dropped or vectorized.
    call.attributes["memory_effects"] = ir.Attribute.parse(_NO_MEMORY_EFFECTS)
    call.attributes["no_unwind"] = call.attributes["will_return"] = ir.UnitAttr.get()
    flags = str(op.attributes["fastmath"]).removeprefix("#arith.")
    call.attributes["fastmathFlags"] = ir.Attribute.parse(f"#llvm.{flags}")
    return arith.truncf(value.type, call.result) if narrow else call.result


def _test_class(op: ir.Operation, value: ir.Value) -> ir.Value:
    return llvm.intr_is_fpclass(ir.IntegerType.get_signless(1), value, _CLASSES[op.name])


def _clamp(op: ir.Operation) -> Sequence[ir.Value]:
    value, low, high = op.operands
    return [arith.maximumf(arith.minimumf(value, high), low)]


def _truncate(op: ir.Operation) -> Sequence[ir.Value] | None:
    """Goes to bf16 by way of f32, which upstream expands in line. Any other way needs a recent libgcc."""
    [value], result = op.operands, op.result.type
    is_vector = isinstance(result, ir.VectorType)
    single = ir.VectorType.get(result.shape, ir.F32Type.get()) if is_vector else ir.F32Type.get()
    if not isinstance(result.element_type if is_vector else result, ir.BF16Type) or value.type == single:
        return None
    return [arith.truncf(result, arith.truncf(single, value))]


def _integer_power(op: ir.Operation) -> Sequence[ir.Value] | None:
    """LLVM's powi takes only a scalar i32. Wider exponents are left to convert-math-to-funcs."""
    base, power = op.operands
    if isinstance(base.type, ir.VectorType):
        positions = [list(position) for position in itertools.product(*map(range, base.type.shape))]
        elements = [_scalar_power(vector.extract(base, [], at), vector.extract(power, [], at)) for at in positions]
        return [vector.from_elements(base.type, elements)]
    return None if isinstance(base.type, ir.ShapedType) else [_scalar_power(base, power)]


def _scalar_power(base: ir.Value, power: ir.Value) -> ir.Value:
    if ir.IntegerType(power.type).width < 32:
        power = arith.extsi(ir.IntegerType.get_signless(32), power)
    return math.fpowi(base, power)
