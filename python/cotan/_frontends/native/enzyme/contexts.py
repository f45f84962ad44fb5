"""The calls by which a program makes a context and gets at its shadows. Each becomes a call of the runtime."""

from cotan._frontends.native.enzyme import operands
from cotan._frontends.native.enzyme.findings import Findings
from cotan._ir.llvm.builder import Builder, define, redirect_call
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
