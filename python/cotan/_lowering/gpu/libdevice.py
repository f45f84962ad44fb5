"""Sends LLVM's math intrinsics and calls of libm to libdevice, where the back end has nothing for them."""

from functools import partial

from mlir import ir

from cotan._ir.editing import Rewrite
from cotan._ir.walk import FUNCTIONS, has_body, symbols
from cotan.dialects import kernels
from cotan.rules import build

_SAME_NAME = "acos asin atan atan2 ceil copysign cos cosh exp exp2 floor fma log log10 log2 round roundeven sin sinh"
_OPS = {f"llvm.intr.{name}": f"math.{name}" for name in f"{_SAME_NAME} sqrt tan tanh trunc".split()} | {
    "llvm.intr.fabs": "math.absf",
    "llvm.intr.pow": "math.powf",
    "llvm.intr.powi": "math.fpowi",
    "llvm.intr.rint": "math.roundeven",
    "llvm.intr.nearbyint": "math.roundeven",
    "llvm.frem": "arith.remf",
}


def _as_op(name: str, op: ir.Operation) -> list[ir.Value]:
    return [build.value(name, list(op.operands))]


REWRITES: dict[str, Rewrite] = {intrinsic: partial(_as_op, name) for intrinsic, name in _OPS.items()}


def rename_libm(device: ir.Module) -> None:
    table = symbols(device)
    for name, op in table.items():
        if op.name in FUNCTIONS and not has_body(op) and name in kernels.LIBM_IN_LIBDEVICE:
            ir.SymbolTable.replace_all_symbol_uses(name, f"__nv_{name}", device.operation)
            if f"__nv_{name}" in table:
                op.erase()
            else:
                ir.SymbolTable.set_symbol_name(op, f"__nv_{name}")
