"""Offers glibc's vector math functions to the vectorizer.

LLVM's own option for this holds for a whole process and cannot be set through the C API. Marking each call does what
that option does, and can respect the call's flags.
"""

import ctypes
import functools
import re

from cotan._ir.llvm.capi import do, number, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Type, Value

_APPROXIMATE_FUNCTIONS = 1 << 6
# The feature that each x86 vector ABI needs, its letter in mangled names, and its width in bytes.
_ABIS = ((b"+sse4.1", "b", 16), (b"+avx2", "d", 32), (b"+avx512f", "e", 64))
_FUNCTIONS = (
    "acos|acosh|asin|asinh|atan|atan2|atanh|cbrt|cos|cosh|erf|erfc|exp|exp10|exp2|expm1|hypot"
    "|log|log10|log1p|log2|pow|sin|sinh|tan|tanh"
)
_SCALAR_NAME = re.compile(rf"llvm\.({_FUNCTIONS})\.f(?:32|64)|({_FUNCTIONS})f?")


@functools.cache
def _libmvec() -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL("libmvec.so.1")
    except OSError:
        return None


def offer_vector_variants(module: Module, features: bytes, everywhere: bool) -> None:
    declared: list[Value] = []
    for scalar in module.functions:
        match = _SCALAR_NAME.fullmatch(scalar.name)
        if not match or not scalar.is_declaration:
            continue
        calls = [call for call in scalar.calls if _may_vectorize(call, everywhere)]
        if calls and (variants := _declare_variants(module, scalar, match[1] or match[2], features)):
            for call in calls:
                call.add_string_attribute("vector-function-abi-variant", ",".join(variants))
            declared += variants.values()
    if declared:
        _keep_declared(module, declared)


def _may_vectorize(call: Value, everywhere: bool) -> bool:
    if not number.CanValueUseFastMathFlags(call):
        return False
    return everywhere or bool(number.GetFastMathFlags(call) & _APPROXIMATE_FUNCTIONS)


def _declare_variants(module: Module, scalar: Value, base: str, features: bytes) -> dict[str, Value]:
    """The vector forms of a function that this machine has, by the text that describes each to LLVM."""
    element = scalar.value_type.result
    size, arity = module.size_of(element), len(scalar.parameters)
    variants = {}
    for feature, letter, width in _ABIS:
        shape = f"N{width // size}{'v' * arity}"
        name = f"_ZGV{letter}{shape}_{base}{'f' if size == 4 else ''}"
        if feature in features.split(b",") and hasattr(_libmvec(), name):
            vector = Type(word.VectorType(element, width // size))
            function = module.lookup(name) or module.add_function(name, vector, [vector] * arity)
            variants[f"_ZGV_LLVM_{shape}_{scalar.name}({name})"] = function
    return variants


def _keep_declared(module: Module, declarations: list[Value]) -> None:
    """Nothing calls the variants until the vectorizer runs, so they would be dropped before it."""
    used = list(dict.fromkeys(declarations))
    if (existing := module.lookup("llvm.compiler.used")) and existing.initializer:
        used += existing.initializer.elements
        existing.erase()
    table = module.add_table("llvm.compiler.used", used)
    table.linkage = Linkage.APPENDING
    do.SetSection(table, b"llvm.metadata")
