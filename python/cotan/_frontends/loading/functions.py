"""Edits that are alike for `func.func` and `llvm.func`."""

from collections.abc import Mapping, Sequence

from mlir import ir

from cotan._ir.editing import function_signature
from cotan.rules import function_model


def call(function: ir.Operation, arguments: Sequence[ir.Value]) -> list[ir.Value]:
    return function_model(function.name).call(function.opview, arguments)


def is_variadic(function: ir.Operation) -> bool:
    return str(function.attributes["function_type"]).endswith("...)>")


def argument_attributes(function: ir.Operation) -> list[dict[str, ir.Attribute]]:
    if "arg_attrs" not in function.attributes:
        return [{} for _ in function_signature(function)[0]]
    return [{entry.name: entry.attr for entry in each} for each in function.attributes["arg_attrs"]]


def set_argument_attributes(function: ir.Operation, attributes: Sequence[Mapping[str, ir.Attribute]]) -> None:
    function.attributes["arg_attrs"] = ir.ArrayAttr.get([ir.DictAttr.get(dict(each)) for each in attributes])


def set_linkage(op: ir.Operation, linkage: str) -> None:
    """Also takes an LLVM function or global out of its comdat."""
    op.attributes["linkage"] = ir.Attribute.parse(f"#llvm.linkage<{linkage}>")
    for name in ("comdat", "dso_local"):
        if name in op.attributes:
            del op.attributes[name]
    op.attributes["visibility_"] = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), 0)


def make_public(function: ir.Operation) -> None:
    if "sym_visibility" in function.attributes:
        del function.attributes["sym_visibility"]
    if function.name == "llvm.func":
        set_linkage(function, "external")


def clone_as(function: ir.Operation, symbol: str) -> ir.Operation:
    """A detached copy."""
    copy = function.clone(ip=False).operation
    ir.SymbolTable.set_symbol_name(copy, symbol)
    make_public(copy)
    return copy
