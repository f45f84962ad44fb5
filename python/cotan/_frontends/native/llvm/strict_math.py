"""Refuses the constrained intrinsics of `-frounding-math`, `-ftrapping-math` and `-ffp-model=strict`.

A derivative folds, moves, repeats and adds operations, so it can respect neither a rounding mode nor exception flags.
"""

from cotan._ir.llvm.module import Module
from cotan.errors import CompileError, Diagnostic

_PREFIX = "llvm.experimental.constrained."
_SETTERS = ("fesetround", "llvm.set.rounding")


def refuse_strict_math(module: Module) -> None:
    for call in (call for setter in filter(None, map(module.lookup, _SETTERS)) for call in reversed(setter.calls)):
        cause = "a derivative cannot respect a rounding mode that is set within it"
        raise CompileError(Diagnostic(call.position, cause, "set the mode in a function that is not differentiated"))
    strict = {call.function for each in module.functions if each.name.startswith(_PREFIX) for call in each.calls}
    for function in (each for each in module.functions if each in strict):
        first = next(each for each in function.instructions if each.is_call and each.callee.name.startswith(_PREFIX))
        cause = (
            "a derivative cannot respect the floating-point environment, which -frounding-math, -ftrapping-math,"
            " -ffp-exception-behavior, -ffp-model=strict or '#pragma STDC FENV_ACCESS' asks for here"
        )
        remedy = "compile the differentiated code without that; code that needs it can stay in another file"
        raise CompileError(Diagnostic(first.position or function.position, cause, remedy))
