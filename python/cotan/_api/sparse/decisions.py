"""Proves that no float decides a branch or an index of a function. Its pattern then depends on its integers alone."""

import weakref
from typing import Any

import numpy as np

from cotan._api.loaded import LoadedTarget
from cotan._api.target import Target
from cotan._api.traced import TracedTarget
from cotan._frontends.loading.function import LoadedFunction
from cotan._frontends.python.record import Program

# Their rules multiply each tangent by a partial, and so pass a NaN on at any point.
_SMOOTH = """
acos arccos arcsin arctan asin atan cbrt cos cosh erf erfc exp exp2 expm1 log log10 log1p log2 pow sin sinh sqrt
tan tanh
""".split()
_TRACED_OPS = {*_SMOOTH, *"add convert divide multiply negative power reciprocal square subtract sum where".split()}
_PRIMITIVES = """
broadcast call check_index concatenate cond cumsum derivative elementwise gather iota literal loop reduce repeat reshape
reverse scan scatter size slice stop_gradient transpose update_slice windows
""".split()
_NATIVE_OPS = {
    *_SMOOTH,
    *"br cond_br fadd fdiv fma fmul fmuladd fneg fpext fptrunc fsub powi return select store".split(),
}
_is_fixed: "weakref.WeakKeyDictionary[Program, bool]" = weakref.WeakKeyDictionary()


def decisions_of(target: Target) -> Any:
    """A value that is equal for two calls only if their patterns are, or None if floats may matter."""
    if isinstance(target, TracedTarget):
        if not _is_fixed_program(target.program):
            return None
        name, values = target.program.digest, [var.value for var in target.operands]
    else:
        assert isinstance(target, LoadedTarget)
        f, values = target.call
        floats = tuple(np.asarray(one).dtype.kind not in "iub" for one in values)
        if not f.once((_is_fixed_code, floats), _is_fixed_code, f, floats):
            return None
        name = f.__name__
        if any(np.may_share_memory(one, other) for at, one in enumerate(values) for other in values[:at]):
            return None
    arrays = list(map(np.asarray, values))
    if any(one.dtype.kind not in "iubfc" for one in arrays):
        return None
    return name, [(one.shape, one.dtype, one.dtype.kind in "iub" and one.tobytes()) for one in arrays]


def _is_fixed_program(program: Program) -> bool:
    if program not in _is_fixed:
        types, holds = list(program.inputs), not program.foreign
        for step in program.instructions:
            inner = [one for one in step.parameters.values() if isinstance(one, Program)]
            if any(types[at].is_inexact for at in step.operands):
                holds &= step.primitive.name in _PRIMITIVES and step.parameters.get("op", "add") in _TRACED_OPS
                holds &= bool(inner) or all(one.is_inexact for one in step.types)
            holds &= all(map(_is_fixed_program, inner))
            types += step.types
        _is_fixed[program] = holds
    return _is_fixed[program]


def _is_fixed_code(f: LoadedFunction, floats: tuple[bool, ...]) -> bool:
    """`floats` flags the inputs that are not integers. An integer from anywhere else may be a float's bits."""
    from mlir import ir

    from cotan._ir.walk import body_of, callee_name, nested_ops, producer, symbols_of

    if f.origin.footprint.effects:
        return False
    with f.origin.code() as (module, entry):
        symbols = symbols_of(module)
        arguments = list(body_of(symbols[entry]).arguments)  # type: ignore[union-attr]
        integers = [value for value, is_float in zip(arguments, floats, strict=False) if not is_float]

        def is_fixed(op: Any) -> bool:
            name = op.operation.name.rpartition(".")[2]
            if name == "load" and not isinstance(op.results[0].type, ir.FloatType):
                address = op.operands[0]
                while (source := producer(address)) is not None and source.name == "llvm.getelementptr":
                    address = source.operands[0]
                return len(arguments) == len(floats) and address in integers
            if name == "call":
                callee = symbols.get(callee_name(op) or "")
                if callee is None or any(key.startswith("cotan.") for key in callee.attributes):
                    return False
                return body_of(callee) is not None or (callee_name(op) or "").removesuffix("f") in _SMOOTH
            is_plain = op.operation.name.startswith("llvm.") and name not in (
                "memcpy",
                "memmove",
                "invoke",
                "inline_asm",
            )
            has_floats = any(isinstance(one.type, ir.FloatType | ir.VectorType) for one in op.operands)
            return is_plain and (name in _NATIVE_OPS or not has_floats)

        return all(map(is_fixed, nested_ops(module.body)))
