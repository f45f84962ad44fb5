"""The calls by which a program makes a context and gets at its shadows. Each becomes a call of the runtime."""

import re

from cotan._frontends.native.enzyme import operands
from cotan._frontends.native.enzyme.findings import Findings
from cotan._ir.llvm.builder import Builder, before, define, redirect_call
from cotan._ir.llvm.capi import word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Value
from cotan.dialects import shadow_context
from cotan.errors import CompileError, Diagnostic

# The runtime's function, and its parameters and result, and how the program calls it.
_CALLS = {
    "__enzyme_context": (shadow_context.NEW, "i", "p", "(width)"),
    "__enzyme_shadow": (shadow_context.SHADOW, "ppi", "p", "(context, address, direction)"),
    "__enzyme_zero_shadows": (shadow_context.ZERO, "p", "", "(context)"),
    "cotan_free_context": (shadow_context.FREE, "p", "", "(context)"),
}
_MOST_LINKS = 64
# The arguments whose product is the size.
_ALLOCATORS = {
    "malloc|_Zn[wa]m.*": (0,),
    "calloc": (0, 1),
    "aligned_alloc|memalign|realloc": (1,),
    "posix_memalign": (2,),
}
_FORTRAN_ALLOCATORS = re.compile(r"_FortranA(Allocatable|Pointer)Allocate(Source)?")


def _calls(module: Module, name: str) -> list[Value]:
    return [call for each in module.functions if name in each.name and each.is_declaration for call in each.calls]


def common_width(module: Module) -> int | None:
    """The width of all contexts in the unit, if they agree."""
    calls = _calls(module, "__enzyme_context")
    widths = {operands.constant_integer(call.arguments[0]) if call.arguments else None for call in calls}
    return widths.pop() if len(widths) == 1 else None


def _link_pointers(builder: Builder, findings: Findings, variable: Value) -> None:
    """The shadow of a global pointer is to lead to the shadow of its buffer, as it does in Enzyme."""
    module, (context, address, _) = builder.module, builder.function.parameters
    if variable.is_a("GlobalVariable") and module.size_of(variable.value_type) <= 8 * _MOST_LINKS:
        for offset, type in module.scalars_of(variable.value_type).items():
            if type.is_pointer:
                link = findings.runtime_function(module, shadow_context.LINK, "pp", "")
                builder.call(link, [context, builder.offset(address, offset)])


def declare_allocation_reports(unit: Module, findings: Findings) -> list[str]:
    """The functions that `report_allocations` calls, if the unit has to do with contexts."""
    if not any(request.context for request, _ in findings.requests.values()) and not findings.runtime & {
        shadow_context.NEW,
        shadow_context.SHADOW,
    }:
        return []
    names = [shadow_context.NEW_MEMORY, shadow_context.NEW_ARRAY]
    for name in names:
        findings.runtime_function(unit, name, "pi", "").add_attribute("captures", 0, 1)
    return names


def _following(call: Value) -> Value | None:
    """The first instruction that runs once a call has returned."""
    if call.is_a("CallInst"):
        return Value(word.GetNextInstruction(call))
    block = word.GetNormalDest(call)
    first = Value(word.GetFirstInstruction(block))
    return first if len(Value(word.BasicBlockAsValue(block)).users) == 1 and not first.is_a("PHINode") else None


def _size_of_new(builder: Builder, call: Value, factors: tuple[int, ...]) -> Value:
    size, *others = (builder.convert(call.arguments[each], builder.module.integer_type(64)) for each in factors)
    if call.callee.name == "realloc":
        return builder.choose_if_equal(call, call.arguments[0], builder.integer(0), size)
    if call.callee.name == "posix_memalign":
        return builder.choose_if_equal(call, builder.zero(call.type), size, builder.integer(0))
    return Value(word.BuildMul(builder.handle, size, others[0], b"")) if others else size


def report_allocations(unit: Module) -> None:
    """Has the unit's own code tell the contexts of new memory, whose shadows must start at zero."""
    memory, array = unit.lookup(shadow_context.NEW_MEMORY), unit.lookup(shadow_context.NEW_ARRAY)
    assert memory is not None and array is not None
    for function in [each for each in unit.functions if each.is_declaration]:
        factors = next((each for names, each in _ALLOCATORS.items() if re.fullmatch(names, function.name)), ())
        for call in function.calls if factors or _FORTRAN_ALLOCATORS.fullmatch(function.name) else ():
            if (place := _following(call)) is None or len(call.arguments) <= max(factors, default=0):
                continue
            with before(unit, place) as builder:
                if not factors:
                    builder.call(array, [call.arguments[0], builder.convert(call, unit.integer_type(64))])
                elif call.type.is_pointer or function.name == "posix_memalign":
                    start = call if call.type.is_pointer else builder.load(unit.pointer_type, call.arguments[0])
                    builder.call(memory, [start, _size_of_new(builder, call, factors)])


def resolve_context_calls(module: Module, findings: Findings) -> None:
    for name, (implementation, inputs, output, form) in _CALLS.items():
        for call in _calls(module, name):
            types = [each.type for each in call.arguments]
            kinds = "".join("p" if each.is_pointer else "i" if each.is_integer else "?" for each in types)
            if kinds != inputs or (call.users and not (output and call.type.is_pointer)):
                remedy = f"call {name}{form}, as <cotan/cotan.h> describes it"
                raise CompileError(Diagnostic(call.position, f"this call of '{name}' has the wrong types", remedy))
            function = findings.runtime_function(module, implementation, inputs, output)
            glue = module.add_function(f"cotan.{name.strip('_')}", call.type, types)
            glue.linkage = Linkage.INTERNAL
            glue.inherit_code_generation(call.function)
            with define(module, glue) as builder:
                if implementation == shadow_context.SHADOW:
                    _link_pointers(builder, findings, call.arguments[1].without_casts())
                result = builder.call(
                    function, list(map(builder.convert, glue.parameters, function.value_type.parameters))
                )
                builder.finish(result if call.users else None)
            redirect_call(module, call, glue, call.arguments)
