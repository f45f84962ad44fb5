"""The mutable globals of a source.

Each function and each derivative is compiled by itself, yet all must see the same variables. So those are defined
once, in a library of their own, together with all that their initializers and constructors refer to; every other
library that needs one refers to that copy.
"""

from collections.abc import Callable, Sequence
from typing import Any

from mlir import ir
from mlir.dialects import llvm

from cotan._execution import jit
from cotan._execution.codegen import CodegenOptions
from cotan._execution.entries import SHARED_THREAD_LOCAL
from cotan._forks import cached_property
from cotan._frontends.loading.compiling import load_library, lower
from cotan._ir.calls import make_public, set_linkage
from cotan._ir.layout import array_shape, size_of, struct_members
from cotan._ir.walk import has_body, has_linkage
from cotan._prepare.symbols import copy_reachable

_CONSTRUCTORS = "llvm.mlir.global_ctors"


class SharedState:
    def __init__(self, module: ir.Module, remembered: Callable[..., Any]) -> None:
        self._module, self._remembered = module, remembered
        ops = [view.operation for view in module.body.operations]
        self.variables = {op.attributes["sym_name"].value for op in ops if _is_variable(op)}
        self._constructors = [op for op in ops if op.name == _CONSTRUCTORS]
        self._home: jit.Library | None = None
        self._shared: set[str] = set()

    @cached_property
    def plain_variables(self) -> dict[str, int]:
        """The sizes of those whose types have no pointers, so that a copy of their bytes is all of them."""
        ops = (view.operation for view in self._module.body.operations if view.operation.name == "llvm.mlir.global")
        types = {
            op.attributes["sym_name"].value: op.attributes["global_type"].value
            for op in ops
            if "thread_local_" not in op.attributes
        }
        return {name: size_of(type) for name, type in types.items() if name in self.variables and _is_plain(type)}

    def link(self, lowered: ir.Module, entries: Sequence[str]) -> bool:
        """Makes a lowered module refer to the shared definitions, if it has any variable. Returns whether it has."""
        defined = _definitions(lowered)
        if self.variables.isdisjoint(defined):
            return False
        for name in (self.addresses.keys() & defined).difference(entries):
            make_declaration(defined[name])
        return True

    @cached_property
    def addresses(self) -> dict[str, int]:
        home = self._library()
        return {name: home.address(name) for name in self._shared}

    def address(self, variable: str) -> int:
        return self._library().address(variable)

    def _library(self) -> jit.Library:
        if self._home is None:
            self._shared, code = self._remembered("variables", self._compile)
            self._home = load_library(code, {})
        return self._home

    def _compile(self) -> tuple[set[str], bytes]:
        """The symbols that it defines, and the code."""
        constructors = [symbol.value for op in self._constructors for symbol in op.attributes["ctors"]]
        module, _ = copy_reachable(self._module, [*sorted(self.variables), *constructors])
        for op in self._constructors:
            op.clone(ir.InsertionPoint(module.body))
        reached = {
            view.attributes["sym_name"].value for view in module.body.operations if "sym_name" in view.attributes
        }
        # Private symbols would be dropped as unused.
        for view in module.body.operations:
            if view.operation.name == "memref.global":
                make_public(view.operation)
        lower(module, ())
        definitions = {name: op for name, op in _definitions(module).items() if name in reached}
        for op in definitions.values():
            _export(op)
        return set(definitions), jit.compile_object(module, (), CodegenOptions(keep=sorted(definitions)))


def make_declaration(definition: ir.Operation) -> ir.Operation:
    """Replaces a function or a global by a reference to one that is defined elsewhere."""
    dropped = ("value", "initial_value", "personality", "dbg_exprs", "sym_visibility")
    attributes = {name: attribute for name, attribute in definition.attributes.items() if name not in dropped}
    with ir.InsertionPoint(definition):
        declaration = ir.Operation.create(
            definition.name, attributes=attributes, regions=len(definition.regions)
        ).operation
    if declaration.name.startswith("llvm."):
        _export(declaration)
    definition.erase()
    return declaration


def _export(op: ir.Operation) -> None:
    set_linkage(op, "external")
    if "thread_local_" in op.attributes:
        op.attributes["section"] = ir.StringAttr.get(SHARED_THREAD_LOCAL)


def _is_plain(type: ir.Type) -> bool:
    if isinstance(type, llvm.StructType):
        return all(_is_plain(member) for _, member in struct_members(type))
    return _is_plain(array[1]) if (array := array_shape(type)) else not isinstance(type, llvm.PointerType)


def _is_variable(op: ir.Operation) -> bool:
    if op.name == "memref.global":
        return "constant" not in op.attributes and "initial_value" in op.attributes
    return op.name == "llvm.mlir.global" and "constant" not in op.attributes and _is_definition(op)


def _is_definition(op: ir.Operation) -> bool:
    """Whether an LLVM function or global is defined here."""
    if op.name not in ("llvm.func", "llvm.mlir.global"):
        return False
    if has_linkage(op, "available_externally", "appending"):
        return False
    return has_body(op) or "value" in op.attributes or not has_linkage(op, "external", "extern_weak")


def _definitions(module: ir.Module) -> dict[str, ir.Operation]:
    ops = (view.operation for view in module.body.operations)
    return {op.attributes["sym_name"].value: op for op in ops if _is_definition(op)}
