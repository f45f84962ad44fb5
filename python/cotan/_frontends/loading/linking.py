"""Copies loaded code into another module."""

from collections.abc import Collection

from mlir import ir

from cotan._frontends.loading.externals import external_addresses
from cotan._frontends.loading.routines import Routine
from cotan._frontends.loading.source import Source
from cotan._frontends.loading.state import make_declaration
from cotan._frontends.python.effects import REPEATED
from cotan._ir.calls import set_linkage
from cotan._ir.walk import FUNCTIONS, callee_name, has_body, nested_ops
from cotan.dialects import cotan
from cotan.rules import build, has_call_model
from cotan.rules._registry import RENAMED

_SOURCE = "cotan.source"


def linked_name(source: Source, name: str) -> str:
    return f"{name}.{source.digest}"


def link(routine: Routine, target: ir.Module, forbidden: Collection[str] = ()) -> ir.Operation:
    """Adds what a routine reaches, under names that no other source has, and returns the copy of the routine.

    In this copy, a call to any of `forbidden` is a fault.
    """
    source = routine.source
    with source.editing():
        text = source.extract([routine.symbol]).operation.get_asm(enable_debug_info=True)
    incoming = ir.Module.parse(text, target.context)
    for call in [op for op in nested_ops(incoming.body) if callee_name(op) in forbidden] if forbidden else ():
        with ir.InsertionPoint(call), call.location:
            cotan.fault(build.constant(build.i1(), 1), REPEATED)

    present, symbol = ir.SymbolTable(target.operation), routine.symbol

    def renamed(name: str) -> str:
        stem = name + RENAMED[:-1] if has_call_model(name) and name not in source.state.variables else name
        return linked_name(source, stem) + ".repeated" * bool(forbidden and name not in source.state.variables)

    for op in [view.operation for view in incoming.body.operations]:
        name = op.attributes["sym_name"].value
        if op.name == "llvm.comdat":
            op.erase()
            continue
        if name in source.state.variables:
            op = make_declaration(op)
        elif not _is_own(op) or (has_call_model(name) and not _is_taken(name, op, source, present)):
            continue
        elif op.name.startswith("llvm.") and "cotan.derivative" not in op.attributes:
            set_linkage(op, "internal")
        elif op.name == "func.func":
            op.attributes["sym_visibility"] = ir.StringAttr.get("private")
        ir.SymbolTable.replace_all_symbol_uses(name, renamed(name), incoming.operation)
        ir.SymbolTable.set_symbol_name(op, renamed(name))
        symbol = renamed(name) if name == routine.symbol else symbol
    for view in list(incoming.body.operations):
        if view.attributes["sym_name"].value not in present:
            view.clone(ir.InsertionPoint(target.body))
    return ir.SymbolTable(target.operation)[symbol].operation


def addresses(routine: Routine) -> dict[str, int]:
    """Where the variables that `link` only declared are, and any library routines that the JIT would not find."""
    source = routine.source
    with source.editing():
        reached = source.extract([routine.symbol])
        variables = source.state.variables.intersection(
            op.attributes["sym_name"].value for op in reached.body.operations
        )
        return external_addresses(reached) | {
            linked_name(source, name): source.state.address(name) for name in variables
        }


def _is_taken(name: str, op: ir.Operation, source: Source, present: ir.SymbolTable) -> bool:
    """A function that has rules keeps its name, unless the module has another's function of that name."""
    op.attributes[_SOURCE] = ir.StringAttr.get(source.digest)
    owner = present[name].attributes if name in present else op.attributes
    return _SOURCE not in owner or owner[_SOURCE].value != source.digest


def _is_own(op: ir.Operation) -> bool:
    """Whether a symbol is defined by the module, and not by some library."""
    if op.name in FUNCTIONS:
        return has_body(op) or "cotan.derivative" in op.attributes
    has_initializer = any(len(region.blocks) for region in op.regions)
    return has_initializer or "value" in op.attributes or "initial_value" in op.attributes
