"""The calls of `__enzyme_` functions that ask for no derivative. Each is obeyed, dropped as harmless, or refused."""

import re

from cotan._frontends.native.enzyme.findings import Findings
from cotan._frontends.native.llvm.declared_types import is_fortran
from cotan._ir.llvm.builder import define, redirect_call
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Value
from cotan.errors import CompileError, Diagnostic

_NAME = re.compile(r"__enzyme_[a-z0-9_]*[a-z0-9]")
# A Fortran name cannot start with an underscore, so only these are Enzyme's there.
_FORTRAN_NAME = re.compile(r"enzyme_(function_like|set_fixed_point|fixed_point|context|shadow|zero_shadows)(?=_?$)")
_HINTS = re.compile(r"__enzyme_(float|double|integer|pointer|set_mincut|iter)(?![a-z])")
"""They tell Enzyme a type or a trip count, or steer its tape. The last also gives its first argument back."""
_REMEDIES = {
    "fixed_point": "remove it, and the iterations are differentiated one by one",
    "context": "pass each variable to the function as an enzyme_dup argument",
    "shadow": "pass the variable to the function as an enzyme_dup argument",
    "truncate": "declare the variables with the narrower type",
    "ignore_derivatives": "pass it one float, and declare it to return that type; or use __enzyme_call_inactive",
}


def _stand_in(module: Module, call: Value, name: str) -> str:
    """Redirects a call to a new function that returns its first argument, if anything."""
    arguments = call.arguments[: not call.type.is_void]
    function = module.add_function(f"cotan.{name}", call.type, [each.type for each in arguments])
    function.linkage = Linkage.INTERNAL
    with define(module, function) as builder:
        given = next(iter(function.parameters), None)
        builder.finish(builder.convert(given, call.type) if given and call.users else None)
    redirect_call(module, call, function, arguments)
    return function.name


def _returns_its_kind(call: Value, *kinds: str) -> bool:
    given = call.arguments[0].type if call.arguments else None
    return any(getattr(call.type, kind) and getattr(given, kind, False) for kind in kinds)


def resolve_other_calls(module: Module, findings: Findings) -> None:
    """Runs once the hooks have been expanded."""
    errors = []
    for function in module.functions:
        if "enzyme_" not in function.name or not function.is_declaration or "set_checkpointing" in function.name:
            continue
        for call in function.calls:
            found = _NAME.search(function.name) or (is_fortran(call.function) and _FORTRAN_NAME.match(function.name))
            if not found:
                continue
            name = found[0]
            if "ignore_derivatives" in name and len(call.arguments) == 1 and _returns_its_kind(call, "is_float"):
                findings.inactive.add(_stand_in(module, call, "ignore_derivatives"))
            elif _HINTS.match(name) and (call.type.is_void or _returns_its_kind(call, "is_integer")):
                _stand_in(module, call, "hint")
            else:
                remedies = (remedy for part, remedy in _REMEDIES.items() if part in name)
                remedy = next(remedies, "correct its name, or remove the call; <cotan/cotan.h> declares those that are")
                errors.append(Diagnostic(call.position, f"'{name}' is not supported", remedy))
    if errors:
        raise CompileError(errors)
