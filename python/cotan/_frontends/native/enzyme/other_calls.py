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
_FORTRAN_NAME = re.compile(r"enzyme_(ignore_derivatives|function_like|context|shadow|zero_shadows)(?=_?$)")
_HINTS = re.compile(r"__enzyme_(float|double|integer|pointer|set_mincut)(?![a-z])")
"""They tell Enzyme a type, or steer its tape."""
_PROBABILISTIC = "write the log density as a function, and differentiate that"
_REMEDIES = {
    "context": "add 'use enzyme', and call enzyme_new_context",
    "shadow": "add 'use enzyme'",
    "truncate": "declare the variables with the narrower type",
    "error_estimate": "remove it; cotan does not estimate rounding errors",
    "todense": "index the sparse data directly; in Python, cotan.sparse_jacobian finds the pattern",
    **dict.fromkeys(("sample", "observe", "trace", "condition", "likelihood"), _PROBABILISTIC),
    "ignore_derivatives": "pass it one value that holds no pointer, and declare it to return that type",
}


def _stand_in(module: Module, call: Value, name: str) -> str:
    """Redirects a call to a new function that returns its first argument, if anything."""
    arguments = [] if call.type.is_void else call.arguments
    function = module.add_function(f"cotan.{name}", call.type, [each.type for each in arguments])
    function.linkage = Linkage.INTERNAL
    with define(module, function) as builder:
        given = next(iter(function.parameters), None)
        builder.finish(builder.convert(given, call.type) if given and call.users else None)
    redirect_call(module, call, function, arguments)
    return function.name


def _ignore_derivatives(module: Module, call: Value) -> str:
    """Redirects a call to a new function that gives its argument back, in whatever form the ABI has for it."""
    arguments, in_memory = call.arguments, call.type_attribute("sret", 1)
    function = module.add_function("cotan.ignore_derivatives", call.type, [each.type for each in arguments])
    function.linkage = Linkage.INTERNAL
    for position in range(1, len(arguments) + 1):
        for attribute in filter(None, (call.attribute(name, position) for name in ("sret", "byval", "align"))):
            function.attach(attribute, position)
    with define(module, function) as builder:
        given = function.parameters
        if in_memory:
            builder.copy(given[0], given[1], module.size_of(in_memory))
            builder.finish()
        elif len(given) == 1 and call.type.is_float and given[0].type.is_float:
            builder.finish(builder.convert(given[0], call.type))
        elif len(given) == 1 and call.type.is_float:
            builder.finish(builder.load(call.type, given[0]))
        else:
            builder.finish(builder.reinterpret(builder.pack(given), call.type))
    redirect_call(module, call, function, arguments)
    return function.name


def _gives_its_value_back(module: Module, call: Value) -> bool:
    """An address would lose its shadow, though the memory behind it stays active."""
    types = [each.type for each in call.arguments]
    if in_memory := types and call.type_attribute("sret", 1):
        given = len(types) == 2 and call.type_attribute("byval", 2) == in_memory
        return given and not any(each.is_pointer for each in module.scalars_of(in_memory).values())
    if call.type.is_float and len(types) == 1:
        return types[0].is_float or (types[0].is_pointer and is_fortran(call.function))
    scalars = module.scalars_of(module.struct_type(types))
    is_value = bool(types) and not any(each.is_pointer for each in scalars.values())
    return is_value and scalars == module.scalars_of(call.type)


def _returns_its_integer(call: Value) -> bool:
    return call.type.is_integer and bool(call.arguments) and call.arguments[0].type.is_integer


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
            if "ignore_derivatives" in name and _gives_its_value_back(module, call):
                findings.inactive.add(_ignore_derivatives(module, call))
            elif (
                name.startswith("__enzyme_iter")
                and _returns_its_integer(call)
                and [each.type for each in call.arguments] == [call.type] * 2
            ):
                findings.like[_stand_in(module, call, "iter")] = "cotan.iter"
            elif _HINTS.match(name) and (not call.users or _returns_its_integer(call)):
                _stand_in(module, call, "hint")
            else:
                remedies = (remedy for part, remedy in _REMEDIES.items() if part in name)
                remedy = next(remedies, "correct its name, or remove the call; <cotan/cotan.h> declares those that are")
                errors.append(Diagnostic(call.position, f"'{name}' is not supported", remedy))
    if errors:
        raise CompileError(errors)
