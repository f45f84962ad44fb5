"""Links the run-time support into a module. It is written in C, under runtime/, and shipped as MLIR."""

import functools
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import llvm
from mlir.passmanager import PassManager

from cotan._ir.editing import rewrite_ops
from cotan._ir.walk import has_body, symbols
from cotan._resources import resource
from cotan.passes._base import Pass
from cotan.rules import build


@functools.cache
def _defining_parts() -> dict[str, str]:
    """The part that defines each function. The second line of a generated file lists them."""
    parts: dict[str, str] = {}
    for path in resource("runtime/generated").glob("*.mlir"):
        with path.open() as file:
            file.readline()
            parts |= dict.fromkeys(file.readline().removeprefix("// Defines").split(), path.stem)
    return parts


def load_part(part: str, context: ir.Context) -> ir.Module:
    """One file of the runtime, in the LLVM dialect."""
    text = resource(f"runtime/generated/{part}.mlir").read_text()
    # A context has one struct of each name, and the program's may be named like the runtime's.
    module = ir.Module.parse(text.replace('struct<"', f'struct<"cotan.{part}.'), context)
    PassManager.parse("builtin.module(strip-debuginfo)", context).run(module.operation)
    return module


@dataclass(frozen=True)
class LinkRuntime(Pass):
    """Add the parts of the runtime that a module in the LLVM dialect calls."""

    name = "link-runtime"

    def run(self, module: ir.Module) -> None:
        parts = _defining_parts()
        while wanted := {parts[name] for name, op in symbols(module).items() if name in parts and _is_declaration(op)}:
            for part in sorted(wanted):
                link(module, load_part(part, module.context))


def link(module: ir.Module, library: ir.Module) -> None:
    """Moves the contents of `library` into `module`, whose own definitions win."""
    present = symbols(module)
    for name, op in symbols(library).items():
        if name not in present:
            continue
        if _is_declaration(present[name]) and not _is_declaration(op):
            present[name].erase()
            continue
        if present[name].name == op.name == "llvm.func" and _signature(present[name]) != _signature(op):
            _call_through_address(library, name)
        op.erase()
    for op in list(library.body.operations):
        module.body.append(op)


def _is_declaration(op: ir.Operation) -> bool:
    return op.name == "llvm.func" and not has_body(op)


def _signature(function: ir.Operation) -> ir.Attribute:
    return function.attributes["function_type"]


def _call_through_address(library: ir.Module, name: str) -> None:
    """Lets the runtime call a libc function that the program has declared with another type."""

    def rewrite(call: ir.Operation) -> list[ir.Value] | None:
        if "callee" not in call.attributes or call.attributes["callee"] != ir.FlatSymbolRefAttr.get(name):
            return None
        operands = [llvm.AddressOfOp(build.pointer(), name).result, *call.operands]
        variadic = call.attributes.get("var_callee_type")
        result = call.result.type if len(call.results) else None
        return list(llvm.CallOp(result, operands, [], [], var_callee_type=variadic).results)

    rewrite_ops(library, {"llvm.call": rewrite})
