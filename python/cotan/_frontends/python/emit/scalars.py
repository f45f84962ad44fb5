"""Elementwise ops on MLIR scalars. MLIR's integers have no sign, so each op is chosen by the NumPy dtype."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from mlir import ir
from mlir.dialects import arith

DType = np.dtype[Any]


def create(name: str, result: ir.Type, operands: Sequence[ir.Value], **attributes: ir.Attribute) -> ir.Value:
    return ir.Operation.create(name, [result], list(operands), attributes).result


def element_type(dtype: DType) -> ir.Type:
    if dtype.kind == "c":
        return ir.ComplexType.get(element_type(np.finfo(dtype).dtype))
    if dtype.kind == "f":
        return {2: ir.F16Type, 4: ir.F32Type, 8: ir.F64Type}[dtype.itemsize].get()
    return ir.IntegerType.get_signless(1 if dtype.kind == "b" else 8 * dtype.itemsize)


def constant(value: Any, dtype: DType) -> ir.Value:
    result = element_type(dtype)
    if dtype.kind == "c":
        parts = [ir.FloatAttr.get(result.element_type, part) for part in (complex(value).real, complex(value).imag)]
        return create("complex.constant", result, [], value=ir.ArrayAttr.get(parts))
    if dtype.kind == "f":
        return create("arith.constant", result, [], value=ir.FloatAttr.get(result, float(value)))
    signed = int(np.array(value, dtype).view(f"i{dtype.itemsize}"))
    return create("arith.constant", result, [], value=ir.IntegerAttr.get(result, signed))


def _same_name(dialect: str, names: str) -> dict[str, str]:
    return {name: f"{dialect}.{name}" for name in names.split()}


_BITWISE = {"bitwise_and": "arith.andi", "bitwise_or": "arith.ori", "bitwise_xor": "arith.xori"}
_INTEGER = _BITWISE | {"add": "arith.addi", "subtract": "arith.subi", "multiply": "arith.muli"}
_OPS = {
    "b": _BITWISE | {"add": "arith.ori", "multiply": "arith.andi", "maximum": "arith.ori", "minimum": "arith.andi"},
    # Divisors are never 0, or -1 under the least integer, and shifts stay within the width.
    "i": _INTEGER
    | {
        "maximum": "arith.maxsi",
        "minimum": "arith.minsi",
        "floor_divide": "arith.floordivsi",
        "fmod": "arith.remsi",
        "left_shift": "arith.shli",
        "right_shift": "arith.shrsi",
    },
    "u": _INTEGER
    | {
        "maximum": "arith.maxui",
        "minimum": "arith.minui",
        "floor_divide": "arith.divui",
        "fmod": "arith.remui",
        "left_shift": "arith.shli",
        "right_shift": "arith.shrui",
    },
    "f": _same_name("math", "exp exp2 expm1 log log2 log10 log1p sqrt rsqrt cbrt sin cos tan sinh cosh tanh")
    | _same_name("math", "erf erfc floor ceil trunc copysign")
    | {f"arc{name}": f"math.a{name}" for name in ("sin", "cos", "tan", "tan2", "sinh", "cosh", "tanh")}
    | {
        "add": "arith.addf",
        "subtract": "arith.subf",
        "multiply": "arith.mulf",
        "divide": "arith.divf",
        "negative": "arith.negf",
        "fmod": "arith.remf",
        "maximum": "arith.maximumf",
        "minimum": "arith.minimumf",
        "absolute": "math.absf",
        "power": "math.powf",
        "rint": "math.roundeven",
        "complex": "complex.create",
    },
    "c": _same_name("complex", "add exp expm1 log log1p sqrt rsqrt sin cos tan tanh")
    | {
        "subtract": "complex.sub",
        "multiply": "complex.mul",
        "divide": "complex.div",
        "negative": "complex.neg",
        "absolute": "complex.abs",
        "power": "complex.pow",
        "conjugate": "complex.conj",
        "real": "complex.re",
        "imag": "complex.im",
        "equal": "complex.eq",
        "not_equal": "complex.neq",
    },
}

# The predicates for floats, signed integers and unsigned integers.
_COMPARISONS = {
    "equal": ("OEQ", "eq", "eq"),
    "not_equal": ("UNE", "ne", "ne"),
    "less": ("OLT", "slt", "ult"),
    "less_equal": ("OLE", "sle", "ule"),
    "greater": ("OGT", "sgt", "ugt"),
    "greater_equal": ("OGE", "sge", "uge"),
}


def apply(op: str, operands: Sequence[ir.Value], dtype: DType, result: DType | None = None) -> ir.Value:
    """`dtype` is that of the last operand, and `result` that of the result if it differs."""
    result = dtype if result is None else result
    if op == "convert":
        return convert(operands[0], dtype, result)
    if op == "where":
        return create("arith.select", element_type(result), operands)
    if op in _COMPARISONS and dtype.kind != "c":
        for_floats, signed, unsigned = _COMPARISONS[op]
        if dtype.kind == "f":
            comparison = arith.CmpFOp(arith.CmpFPredicate[for_floats], *operands)
            if op in ("equal", "not_equal"):
                # `where` follows the side taken at a tie, for scalars as it does for arrays.
                comparison.attributes["cotan.settled"] = ir.UnitAttr.get()
            return comparison.result
        return arith.CmpIOp(arith.CmpIPredicate[signed if dtype.kind == "i" else unsigned], *operands).result
    return create(_OPS[dtype.kind][op], element_type(result), operands)


def convert(value: ir.Value, source: DType, target: DType) -> ir.Value:
    result = element_type(target)
    if target.kind == "b":
        return apply("not_equal", [value, constant(0, source)], source, target)
    if source.kind == "c":
        part = np.finfo(source).dtype
        if target.kind != "c":
            return convert(apply("real", [value], source, part), part, target)
        parts = [convert(apply(op, [value], source, part), part, np.finfo(target).dtype) for op in ("real", "imag")]
        return create("complex.create", result, parts)
    if target.kind == "c":
        part = np.finfo(target).dtype
        return create("complex.create", result, [convert(value, source, part), constant(0, part)])
    if value.type == result:
        return value
    sign = "s" if source.kind == "i" else "u"
    if source.kind == target.kind == "f":
        name = "extf" if target.itemsize > source.itemsize else "truncf"
    elif target.kind == "f":
        name = f"{sign}itofp"
    elif source.kind == "f":
        # LLVM makes poison of a float that does not fit, and poison would slip through the check of an index.
        wide = create("arith.fptoui" if target == np.uint64 else "arith.fptosi", element_type(np.dtype("i8")), [value])
        return convert(create("llvm.freeze", wide.type, [wide]), np.dtype("i8"), target)
    else:
        name = f"ext{sign}i" if result.width > value.type.width else "trunci"
    return create(f"arith.{name}", result, [value])
