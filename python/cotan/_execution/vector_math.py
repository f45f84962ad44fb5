"""Offers glibc's vector math functions to the vectorizer.

LLVM's own option for this holds for a whole process and cannot be set through the C API. Marking each call does what
that option does, and can respect the call's flags.
"""

import ctypes
import functools
import re

from cotan._execution import llvm_api as llvm
from cotan._execution.llvm_api import FUNCTION_INDEX, Handle
from cotan._ir.llvm_capi import do, number, word

_APPROXIMATE_FUNCTIONS = 1 << 6
_VARIANTS = b"vector-function-abi-variant"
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


def offer_vector_variants(context: Handle, module: Handle, features: bytes, everywhere: bool) -> None:
    declared: list[Handle] = []
    for scalar in llvm.functions(module):
        match = _SCALAR_NAME.fullmatch(llvm.name_of(scalar))
        if not match or not number.IsDeclaration(scalar):
            continue
        calls = [call for call in llvm.calls_to(scalar) if _may_vectorize(call, everywhere)]
        variants = _declare_variants(module, scalar, match[1] or match[2], features) if calls else {}
        if variants:
            text = ",".join(variants).encode()
            attribute = word.CreateStringAttribute(context, _VARIANTS, len(_VARIANTS), text, len(text))
            for call in calls:
                do.AddCallSiteAttribute(call, FUNCTION_INDEX, attribute)
            declared += variants.values()
    if declared:
        _keep_declared(context, module, declared)


def _may_vectorize(call: Handle, everywhere: bool) -> bool:
    if not number.CanValueUseFastMathFlags(call):
        return False
    return everywhere or bool(number.GetFastMathFlags(call) & _APPROXIMATE_FUNCTIONS)


def _declare_variants(module: Handle, scalar: Handle, base: str, features: bytes) -> dict[str, Handle]:
    """The vector forms of a function that this machine has, by the text that describes each to LLVM."""
    element = word.GetReturnType(word.GlobalGetValueType(scalar))
    size = word.ABISizeOfType(word.GetModuleDataLayout(module), element)
    arity = number.CountParams(scalar)
    variants = {}
    for feature, letter, width in _ABIS:
        shape = f"N{width // size}{'v' * arity}"
        name = f"_ZGV{letter}{shape}_{base}{'f' if size == 4 else ''}"
        if feature in features.split(b",") and hasattr(_libmvec(), name):
            vector = word.VectorType(element, width // size)
            signature = word.FunctionType(vector, [vector] * arity, False)
            function = word.GetNamedFunction(module, name.encode()) or word.AddFunction(
                module, name.encode(), signature
            )
            variants[f"_ZGV_LLVM_{shape}_{llvm.name_of(scalar)}({name})"] = function
    return variants


def _keep_declared(context: Handle, module: Handle, declarations: list[Handle]) -> None:
    """Nothing calls the variants until the vectorizer runs, so they would be dropped before it."""
    used = list(dict.fromkeys(declarations))
    if existing := word.GetNamedGlobal(module, b"llvm.compiler.used"):
        used += llvm.elements(word.GetInitializer(existing))
        do.DeleteGlobal(existing)
    pointer = word.PointerTypeInContext(context, 0)
    table = word.AddGlobal(module, word.ArrayType2(pointer, len(used)), b"llvm.compiler.used")
    do.SetInitializer(table, word.ConstArray2(pointer, used))
    do.SetLinkage(table, llvm.APPENDING)
    do.SetSection(table, b"llvm.metadata")
