"""Reads, and erases, the globals and annotations by which a program says how to treat a function."""

import ctypes
import re
from collections.abc import Iterator
from contextlib import contextmanager

from cotan import rules
from cotan._frontends.native.attributes import HARMLESS, INACTIVE, unsupported
from cotan._frontends.native.enzyme.arguments import Misuse
from cotan._frontends.native.enzyme.custom_rules import adapt_gradient, adapt_tangent, written_parameters
from cotan._frontends.native.enzyme.findings import Findings, RegisteredRule
from cotan._frontends.native.enzyme.struct_rules import FlatFunction
from cotan._ir.llvm.capi import do, number, read_string, sized, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import WHOLE_FUNCTION, Linkage, Value
from cotan.dialects.shadow_context import HAS_SHADOW
from cotan.errors import CompileError, Diagnostic

_INACTIVE_ANNOTATIONS = [f"enzyme_{name}" for name in INACTIVE]
_HARMLESS_ANNOTATIONS = [f"enzyme_{name}" for name in HARMLESS]
_LIKE_ANNOTATION = "enzyme_function_like="
_KINDS = (
    "register_gradient",
    "register_derivative",
    "register_splitderivative",
    "inactivefn",
    "inactivenoblockfn",
    "inactive_global",
    "shadow_global",
    "function_like",
    "allocation_like",
    *HARMLESS,
)
# In Fortran, whose names cannot start with an underscore, a procedure pointer registers a function.
_REGISTRATION = re.compile(r"__enzyme_[a-z0-9_]+|enzyme_function_like__\w+")
_FORTRAN_CALLS = {
    "enzyme_register_gradient_": "register_gradient",
    "enzyme_register_derivative_": "register_derivative",
    "enzyme_inactive_": "inactivefn",
    "enzyme_function_like_": "function_like",
}

_Rules = dict[Value, list[tuple[str, list[Value]]]]
"""For each function, the place of each registration, with its tangent rule or the two halves of its reverse rule."""


def _entries(variable: Value) -> list[Value]:
    held = variable.initializer
    if held is None:
        return []
    is_list = held.is_a("ConstantArray") or held.is_a("ConstantStruct")
    return [entry.without_casts() for entry in (held.operands if is_list else [held])]


def _functions(entries: list[Value], form: str) -> list[Value]:
    count = form.count(",") + 1
    if len(entries) < count or not all(entry.is_a("Function") for entry in entries[:count]):
        raise Misuse("this registration is malformed", f"initialize it to {{{form}}}")
    return entries[:count]


def _register(kind: str, entries: list[Value], where: str, given: _Rules, findings: Findings) -> None:
    if kind == "register_gradient":
        if len(entries) > 3:
            raise Misuse("'byref' arguments of a rule are not supported", "have the rule take the values themselves")
        primal, augmented, reverse = _functions(entries, "function, augmented, reverse")
        given.setdefault(primal, []).append((where, [augmented, reverse]))
    elif kind == "register_derivative":
        primal, tangent = _functions(entries, "function, tangent")
        given.setdefault(primal, []).append((where, [tangent]))
    elif kind == "function_like":
        if len(entries) != 2 or not entries[0].is_a("Function") or not (like := entries[1].text):
            raise Misuse("this registration is malformed", 'initialize it to {function, "name in libm"}')
        findings.like[entries[0].name] = like
    elif kind == "allocation_like":
        # One that has a body needs no telling.
        if len(entries) == 4 and entries[0].is_declaration and entries[3].is_a("Function"):
            if len(entries[0].parameters) != 1 or len(entries[3].parameters) != 1:
                raise Misuse("only allocators like malloc and free can be registered", "wrap them in a pair that is")
            findings.like |= {entries[0].name: "malloc", entries[3].name: "free"}
    elif kind == "shadow_global":
        if len(entries) != 2 or not all(entry.is_a("GlobalVariable") for entry in entries):
            raise Misuse(
                "only a global variable can be given a shadow, and only another one", "name two such variables"
            )
        findings.shadows[entries[0].name] = entries[1].name
    elif kind.startswith("inactive"):
        if not entries or not all(entry.is_a("GlobalValue") for entry in entries):
            raise Misuse("this registration is malformed", "initialize it to the address of a function or a variable")
        findings.inactive.update(entry.name for entry in entries)


@contextmanager
def _reported_at(where: str) -> Iterator[None]:
    try:
        yield
    except Misuse as misuse:
        raise CompileError(Diagnostic(where, misuse.cause, misuse.remedy)) from None


def _adapt(module: Module, primal: Value, registered: list[tuple[str, list[Value]]], findings: Findings) -> None:
    """A rule may take structs as the source has them, or in the form that the ABI has given the function."""
    takes_structs = any(".coerce" in each.name for _, (rule, *_) in registered for each in rule.parameters)
    positions = range(1, len(primal.parameters) + 1)
    types = [primal.value_type.result, *primal.value_type.parameters]
    has_structs = any(primal.attribute(name, position) for name in ("sret", "byval") for position in positions)
    parts: dict[str, str] = {}
    try:
        for where, functions in () if takes_structs else registered:
            with _reported_at(where):
                parts |= (
                    adapt_tangent(module, primal, *functions)
                    if len(functions) == 1
                    else adapt_gradient(module, primal, *functions)
                )
    except CompileError:
        if not (takes_structs := has_structs or any(type.members for type in types)):
            raise
    if takes_structs:
        with _reported_at(registered[0][0]):
            flat = FlatFunction(module, primal)
        primal = flat.function
        for where, functions in registered:
            with _reported_at(where):
                parts |= flat.adapt_tangent(*functions) if len(functions) == 1 else flat.adapt_gradient(*functions)
    findings.rules[primal.name] = RegisteredRule(parts)


def _read_fortran_calls(module: Module, given: _Rules, findings: Findings) -> None:
    """Each holds for the whole unit, whether or not it is ever reached."""
    for name, kind in _FORTRAN_CALLS.items():
        function = module.lookup(name)
        for call in function.calls if function and function.is_declaration else ():
            entries = [_passed_constant(each) for each in call.arguments if each.type.is_pointer]
            with _reported_at(call.position):
                _register(kind, entries, call.position, given, findings)
            call.erase()


def _passed_constant(argument: Value) -> Value:
    """Flang passes a string literal as a copy, whose address it takes out of a pair with the length."""
    while argument.is_a("ExtractValueInst") or argument.is_a("InsertValueInst"):
        argument = argument.operands[-1] if argument.operands[-1].type.is_pointer else argument.operands[0]
    copies = (user for user in argument.users if user.is_call and user.callee.name.startswith("llvm.mem"))
    return next((copy.arguments[1] for copy in copies), argument) if argument.is_a("AllocaInst") else argument


def _read_annotations(module: Module, findings: Findings) -> None:
    table, errors = module.lookup("llvm.global.annotations"), []
    for entry in _entries(table) if table else ():
        symbol, text = entry.operands[0].without_casts(), entry.operands[1].text or ""
        if text in _INACTIVE_ANNOTATIONS:
            findings.inactive.add(symbol.name)
        elif text == "enzyme_shadow" and (given := _entries(entry.operands[4])):
            with _reported_at(f"{entry.operands[2].text}:{entry.operands[3].integer}:0"):
                _register("shadow_global", [symbol, *given], "", {}, findings)
        elif text.startswith(_LIKE_ANNOTATION):
            findings.like[symbol.name] = text.removeprefix(_LIKE_ANNOTATION)
        elif text.startswith("enzyme_") and text not in _HARMLESS_ANNOTATIONS:
            errors.append(unsupported(f"{entry.operands[2].text}:{entry.operands[3].integer}:0", "annotation", text))
    for function in module.functions:
        if function.name.startswith(("llvm.var.annotation", "llvm.ptr.annotation", "llvm.annotation")):
            for call in function.calls:
                text, where = call.arguments[1].text or "", f"{call.arguments[2].text}:{call.arguments[3].integer}:0"
                if text in _INACTIVE_ANNOTATIONS:
                    cause = "only a function or a global variable can be marked inactive"
                    errors.append(Diagnostic(where, cause, "pass the value through an inactive function"))
                elif text.startswith("enzyme_") and text not in _HARMLESS_ANNOTATIONS:
                    errors.append(unsupported(where, "annotation", text))
    if errors:
        raise CompileError(errors)


def _read_shadow_metadata(module: Module, findings: Findings) -> None:
    kind = number.GetMDKindIDInContext(module.context.handle, *sized("enzyme_shadow"))
    for variable in module.variables:
        count = ctypes.c_size_t()
        entries = word.GlobalCopyAllMetadata(variable, ctypes.byref(count))
        found = [at for at in range(count.value) if number.ValueMetadataEntriesGetKind(entries, at) == kind]
        nodes = [word.ValueMetadataEntriesGetMetadata(entries, at) for at in found]
        do.DisposeValueMetadataEntries(entries)
        for node in nodes:
            with _reported_at(variable.position):
                given = Value(word.MetadataAsValue(module.context.handle, node)).operands
                _register("shadow_global", [variable, *given], "", {}, findings)
            do.GlobalEraseMetadata(variable, kind)


def _read_function_attributes(module: Module, findings: Findings) -> None:
    for function in module.functions:
        if word.GetStringAttributeAtIndex(function, WHOLE_FUNCTION, *sized("enzyme_inactive")):
            findings.inactive.add(function.name)
        if like := word.GetStringAttributeAtIndex(function, WHOLE_FUNCTION, *sized("enzyme_math")):
            findings.like[function.name] = read_string(word.GetStringAttributeValue, like)


def _check_likenesses(module: Module, findings: Findings) -> None:
    """With no rule of that name, the function's body would be differentiated as if nothing had been said."""
    for name, like in findings.like.items():
        key, function = rules.library(like), module.lookup(name)
        if function and key not in rules.registered() and key not in rules.decompositions():
            cause = f"'{name}' is said to be like '{like}', which has no rule"
            where = function.position or next((call.position for call in function.calls), "")
            raise CompileError(Diagnostic(where, cause, "name a function of libm, or register a rule of your own"))


def _announce_shadows(module: Module, findings: Findings) -> None:
    """A file that uses the variable and has not seen the attribute finds this symbol, and faults."""
    for name in findings.shadows:
        if (variable := module.lookup(name)) and not variable.is_local and not module.lookup(HAS_SHADOW + name):
            module.add_table(HAS_SHADOW + name, []).linkage = Linkage.WEAK_ANY


def read_registrations(module: Module, findings: Findings) -> None:
    _read_annotations(module, findings)
    _read_function_attributes(module, findings)
    _read_shadow_metadata(module, findings)
    given: _Rules = {}
    _read_fortran_calls(module, given, findings)
    for variable in module.variables:
        name = variable.name
        # Private variables and guards are the compiler's own, though they may be named after a function.
        is_own = variable.linkage == Linkage.PRIVATE or name.startswith(("_ZGV", "_ZT", "llvm."))
        if is_own or variable.is_declaration or not (found := _REGISTRATION.search(name)):
            if "inactive_globals" in findings.settings and not is_own and not number.IsGlobalConstant(variable) & 1:
                findings.inactive.add(name)
            continue
        if (kind := next((kind for kind in _KINDS if f"__enzyme_{kind}" in name), None)) is None:
            raise CompileError(unsupported(variable.position, "registration", found[0]))
        with _reported_at(variable.position):
            _register(kind, _entries(variable), variable.position, given, findings)
        # A header may have put it in every unit, so it must not reach the linker.
        if not variable.users:
            variable.erase()
        else:
            do.SetComdat(variable, None)
            variable.linkage = Linkage.INTERNAL
    for primal, registered in given.items():
        _adapt(module, primal, registered, findings)
    _check_likenesses(module, findings)
    _announce_shadows(module, findings)
    for name, written in written_parameters(module, list(findings.rules)).items():
        findings.rules[name].written = written
