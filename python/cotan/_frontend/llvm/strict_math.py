"""Restates the constrained intrinsics of `-frounding-math` and `-ffp-model=strict` as plain operations."""

from cotan._frontend.llvm.builder import Builder, before
from cotan._frontend.llvm.module import Module
from cotan._frontend.llvm.values import Value
from cotan._ir.llvm_capi import read_string, word

_PREFIX = "llvm.experimental.constrained."
_OPERATORS = {name.lower(): name for name in ("FAdd", "FSub", "FMul", "FDiv", "FRem")}
_CASTS = {name.lower(): name for name in ("FPToSI", "FPToUI", "SIToFP", "UIToFP", "FPTrunc", "FPExt")}
_PREDICATES = "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true".split()


def _plain(builder: Builder, name: str, call: Value) -> int:
    operands = [each for each in call.arguments if str(each.type) != "metadata"]
    if name in _OPERATORS:
        return getattr(word, f"Build{_OPERATORS[name]}")(builder.handle, *operands, b"")
    if name in _CASTS:
        return getattr(word, f"Build{_CASTS[name]}")(builder.handle, *operands, call.type, b"")
    if name.startswith("fcmp"):
        predicate = _PREDICATES.index(read_string(word.GetMDString, call.arguments[2]))
        return word.BuildFCmp(builder.handle, predicate, *operands, b"")
    # An intrinsic is overloaded on each type that differs from those before it.
    types = list(dict.fromkeys([call.type, *(each.type for each in operands)]))
    return builder.call(builder.module.intrinsic(f"llvm.{name}", types), operands)


def relax_strict_math(module: Module) -> None:
    constrained = [function for function in module.functions if function.name.startswith(_PREFIX)]
    for function in constrained:
        for call in function.calls:
            with before(module, call) as builder:
                call.replace_with(Value(_plain(builder, function.name.removeprefix(_PREFIX).partition(".")[0], call)))
            call.erase()
    for function in module.functions if constrained else ():
        for holder in (function, *(each for each in function.instructions if each.is_call)):
            holder.remove_attribute("strictfp")
