"""libdevice and NVVM's arithmetic intrinsics, restated as the math ops whose rules they share.

Approximate forms become the accurate ones in a derivative. Forms that round in a given direction have no rule.
"""

import math
from collections.abc import Callable, Sequence

from mlir import ir

from cotan.dialects import kernels
from cotan.rules import Cost, Flow, Forward, Model, NoRule, Reverse, build, decomposition, inactive, library, model
from cotan.rules.expr import Expr, apply, where

Formula = Callable[..., ir.Value]


def _op(name: str) -> Formula:
    return lambda *operands: build.value(name, operands)


def _reciprocal(x: ir.Value) -> ir.Value:
    return build.value("arith.divf", [build.constant(x.type, 1), x])


def _scaled(x: ir.Value, factor: float) -> ir.Value:
    return build.value("arith.mulf", [x, build.constant(x.type, factor)])


def _length(first: ir.Value, *others: ir.Value) -> ir.Value:
    for other in others:
        (first,) = build.call_library("hypot" + "f" * (first.type.width == 32), [first, other], [first.type])
    return first


def _reinterpreted(x: ir.Value) -> ir.Value:
    floats = ir.F32Type.get() if x.type.width == 32 else ir.F64Type.get()
    return build.value("llvm.bitcast", [x], ir.IntegerType.get_signless(x.type.width) if x.type == floats else floats)


def _word(x: ir.Value, shift: int) -> ir.Value:
    shifted = build.integer_op("shrui", _reinterpreted(x), shift)
    return build.to_integer(shifted, ir.IntegerType.get_signless(32))


def _power_of_ten(x: ir.Value) -> ir.Value:
    return build.value("math.powf", [build.constant(x.type, 10), x])


def _sine_of_turns(x: ir.Value, quarters: int) -> ir.Value:
    """sin(π x + quarters π / 2). The argument is reduced before π is rounded into it, so that zeros stay exact."""
    within = apply("arith.remf", Expr.of(x), 2)
    halves = apply("math.round", 2 * within)
    angle, quadrant = math.pi * (within - 0.5 * halves), apply("arith.remf", halves + (4 + quarters), 4)
    size = where(quadrant.equals(0) | quadrant.equals(2), apply("math.sin", angle), apply("math.cos", angle))
    return where(quadrant < 2, size, -size).build(x.type)


def _saturate(x: ir.Value) -> ir.Value:
    floor = build.value("arith.maxnumf", [x, build.constant(x.type, 0)])
    return build.value("arith.minnumf", [floor, build.constant(x.type, 1)])


_SAME_NAME = "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 expm1 floor fma"
_SAME_NAME += " log log10 log1p log2 round rsqrt sin sinh sqrt tan tanh trunc"
_FUNCTIONS: dict[str, Formula] = {name: _op(f"math.{name}") for name in _SAME_NAME.split()} | {
    "fabs": _op("math.absf"),
    "pow": _op("math.powf"),
    "powi": _op("math.fpowi"),
    "rint": _op("math.roundeven"),
    "fmax": _op("arith.maxnumf"),
    "fmin": _op("arith.minnumf"),
    "fmod": _op("arith.remf"),
    "exp10": _power_of_ten,
    "sinpi": lambda x: _sine_of_turns(x, 0),
    "cospi": lambda x: _sine_of_turns(x, 1),
    "normcdf": lambda x: _scaled(build.value("math.erfc", [_scaled(x, -math.sqrt(0.5))]), 0.5),
    "rcbrt": lambda x: _reciprocal(build.value("math.cbrt", [x])),
    **dict.fromkeys(("norm3d", "norm4d"), _length),
    **dict.fromkeys(("rhypot", "rnorm3d", "rnorm4d"), lambda *parts: _reciprocal(_length(*parts))),
}
_ROUNDED: dict[str, Formula] = {name: _op(f"arith.{name}f") for name in ("add", "sub", "mul", "div")}
_ROUNDED |= {"sqrt": _FUNCTIONS["sqrt"], "rcp": _reciprocal}
_REINTERPRETATIONS = (
    "float_as_int float_as_uint int_as_float uint_as_float double_as_longlong longlong_as_double".split()
)
_FAST = ("sin", "cos", "tan", "exp", "exp10", "log", "log2", "log10", "pow")
_APPROXIMATE = {name: _FUNCTIONS[name] for name in ("sin", "cos", "sqrt", "rsqrt")}
_APPROXIMATE |= {"ex2": _FUNCTIONS["exp2"], "lg2": _FUNCTIONS["log2"], "rcp": _reciprocal, "div": _ROUNDED["div"]}

_FORMULAS: dict[str, Formula] = {
    **{f"__nv_{name}{suffix}": formula for name, formula in _FUNCTIONS.items() for suffix in ("", "f")},
    **{f"__nv_{name}": _op("math.fma") for name in ("fma_rn", "fmaf_rn", "fmaf_ieee_rn")},
    **{f"__nv_{name}": _reinterpreted for name in _REINTERPRETATIONS},
    "__nv_double2loint": lambda x: _word(x, 0),
    "__nv_double2hiint": lambda x: _word(x, 32),
    "__nv_frsqrt_rn": _FUNCTIONS["rsqrt"],
    "__nv_double2float_rn": lambda x: build.value("arith.truncf", [x], ir.F32Type.get()),
    **{f"__nv_fast_{name}f": _FUNCTIONS[name] for name in _FAST},
    **{f"__nv_{letter}{name}_rn": formula for name, formula in _ROUNDED.items() for letter in "fd"},
    "__nv_fast_fdividef": _ROUNDED["div"],
    "__nv_saturatef": _saturate,
    **{f"llvm.nvvm.{name}.approx.*": formula for name, formula in _APPROXIMATE.items()},
    **{f"llvm.nvvm.{name}.rn.*": formula for name, formula in (_ROUNDED | {"fma": _FUNCTIONS["fma"]}).items()},
    **{f"llvm.nvvm.{name}.{letter}": _FUNCTIONS[name] for name in ("fmax", "fmin") for letter in "fd"},
    "llvm.nvvm.fabs.*": _FUNCTIONS["fabs"],
    "llvm.nvvm.sqrt.f": _FUNCTIONS["sqrt"],
}


def _restated(formula: Formula) -> Callable[[ir.OpView], Sequence[ir.Value]]:
    return lambda op: [formula(*op.operands)]


for _name, _formula in _FORMULAS.items():
    decomposition(library(_name))(_restated(_formula))


def _as_libm(name: str) -> Callable[[ir.OpView], Sequence[ir.Value]]:
    """Lowering turns the calls back, along with those that their rules make."""
    return lambda op: build.call_library(name, list(op.operands), [result.type for result in op.results])


for _name in sorted(kernels.LIBM_IN_LIBDEVICE):
    if f"__nv_{_name}" not in _FORMULAS:
        decomposition(library(f"__nv_{_name}"))(_as_libm(_name))
decomposition(library("__nv_fast_sincosf"))(_as_libm("sincosf"))

_TO_INTEGERS = [f"{source}2{target}_*" for source in ("float", "double") for target in ("int", "uint", "ll", "ull")]
_ON_INTEGERS = "min max umin umax llmin llmax abs llabs popc* clz* ffs* brev* mul24 umul24 mulhi umulhi".split()
_TESTS = "isnan* isinf* isfinited finitef signbit*".split()
inactive(*(library(f"__nv_{name}") for name in (*_TO_INTEGERS, *_ON_INTEGERS, *_TESTS)), cost=Cost.INTEGER)


@model(*(library(f"llvm.nvvm.{name}") for name in "d2i.hi d2i.lo saturate.f fma.rm.f add.rz.f round.f".split()))
class InlinedLibdevice(Model):
    """Clang has put in the body of a math function, which works on the bits of its argument."""

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.depends(op.results[0], *op.operands)

    def tangent(self, op: ir.OpView, ctx: Forward | Reverse) -> None:
        raise NoRule("it looks like part of a function of libdevice", "compile with -nocudalib, which keeps the calls")

    adjoint = tangent
