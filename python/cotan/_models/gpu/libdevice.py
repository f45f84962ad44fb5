"""libdevice and NVVM's arithmetic intrinsics, restated as the math ops whose rules they share.

Approximate forms become the accurate ones in a derivative. Forms that round in a given direction have no rule.
"""

from collections.abc import Callable, Sequence

from mlir import ir

from cotan.rules import Cost, build, decomposition, inactive, library

Formula = Callable[..., ir.Value]


def _op(name: str) -> Formula:
    return lambda *operands: build.value(name, operands)


def _reciprocal(x: ir.Value) -> ir.Value:
    return build.value("arith.divf", [build.constant(x.type, 1), x])


def _power_of_ten(x: ir.Value) -> ir.Value:
    return build.value("math.powf", [build.constant(x.type, 10), x])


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
}
_ROUNDED: dict[str, Formula] = {name: _op(f"arith.{name}f") for name in ("add", "sub", "mul", "div")}
_ROUNDED |= {"sqrt": _FUNCTIONS["sqrt"], "rcp": _reciprocal}
_FAST = ("sin", "cos", "tan", "exp", "exp10", "log", "log2", "log10", "pow")
_APPROXIMATE = {name: _FUNCTIONS[name] for name in ("sin", "cos", "sqrt", "rsqrt")}
_APPROXIMATE |= {"ex2": _FUNCTIONS["exp2"], "lg2": _FUNCTIONS["log2"], "rcp": _reciprocal, "div": _ROUNDED["div"]}

_FORMULAS: dict[str, Formula] = {
    **{f"__nv_{name}{suffix}": formula for name, formula in _FUNCTIONS.items() for suffix in ("", "f")},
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

inactive(
    *map(library, ("__nv_isnan*", "__nv_isinf*", "__nv_isfinited", "__nv_finitef", "__nv_signbit*")), cost=Cost.INTEGER
)
inactive(*(library(f"__nv_{name}") for name in ("min", "max", "umin", "umax", "abs", "popc", "clz")), cost=Cost.INTEGER)
