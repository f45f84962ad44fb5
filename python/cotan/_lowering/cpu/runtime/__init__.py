"""The runtime, written in MLIR in this folder, and the pass that links it into a module."""

import functools
import io
from dataclasses import dataclass
from pathlib import Path

from mlir import ir
from mlir.dialects import llvm
from mlir.passmanager import PassManager

from cotan._ir.editing import rewrite_ops
from cotan._ir.walk import has_body, symbols
from cotan.passes._base import Pass
from cotan.rules import build

# Each part may call those after it.
_PARTS = ("files", "trial", "teams", "loops", "aliases", "replaced", "thread_tapes", "tape", "room", "fault")
_TO_LLVM = "builtin.module(convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts,strip-debuginfo)"
# Lowering a part again would be a tenth of the time that a small program takes to compile.
_lowered: dict[str, bytes] = {}


@functools.cache
def _source(part: str) -> str:
    return Path(__file__).with_name(f"{part}.mlir").read_text()


def load_part(part: str, context: ir.Context) -> ir.Module:
    """One file of the runtime, in the LLVM dialect."""
    if part in _lowered:
        return ir.Module.parse(_lowered[part], context)
    module = ir.Module.parse(_source(part), context)
    PassManager.parse(_TO_LLVM, context).run(module.operation)
    module.operation.write_bytecode(bytecode := io.BytesIO())
    _lowered[part] = bytecode.getvalue()
    return module


@dataclass(frozen=True)
class LinkRuntime(Pass):
    """Add the parts of the runtime that a module in the LLVM dialect calls."""

    name = "link-runtime"

    def run(self, module: ir.Module) -> None:
        for part in _PARTS:
            wanted = {name for name, op in symbols(module).items() if "cotan_" in name and _is_declaration(op)}
            # Searching the text saves parsing the parts that are not called.
            if any(f"@{name}(" in _source(part) for name in wanted):
                library = load_part(part, module.context)
                if any(name in wanted and not _is_declaration(op) for name, op in symbols(library).items()):
                    link(module, library)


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
