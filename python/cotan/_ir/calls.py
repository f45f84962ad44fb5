"""Builds and edits functions, calls and invokes."""

from collections.abc import Mapping, Sequence
from itertools import count

from mlir import ir
from mlir.dialects import llvm

from cotan._ir import capi
from cotan._ir.editing import replace_op
from cotan._ir.walk import FUNCTIONS, has_body, ops_of, symbols
from cotan.dialects.unwinding import HANDLER
from cotan.rules import build, function_model

_ATTRIBUTES = ("callee", "var_callee_type", "arg_attrs", "res_attrs", "CConv")
CALLS_AND_INVOKES = ("llvm.call", "llvm.invoke")
STRING = "__cotan_message_"
"""Starts the name of each constant string that `Externals` adds."""


def call_attributes(op: ir.Operation) -> dict[str, ir.Attribute]:
    """Those that a call and an invoke have alike."""
    return {name: op.attributes[name] for name in _ATTRIBUTES if name in op.attributes}


def callee_operands(op: ir.Operation) -> list[ir.Value]:
    """The arguments, after the function if the call is indirect."""
    return list(op.opview.callee_operands)


def call(
    results: Sequence[ir.Type], operands: Sequence[ir.Value], attributes: Mapping[str, ir.Attribute]
) -> ir.Operation:
    sizes = {
        "operandSegmentSizes": ir.DenseI32ArrayAttr.get([len(operands), 0]),
        "op_bundle_sizes": ir.DenseI32ArrayAttr.get([]),
    }
    return ir.Operation.create("llvm.call", list(results), list(operands), {**attributes, **sizes}).operation


def invoke(
    results: Sequence[ir.Type],
    operands: Sequence[ir.Value],
    attributes: Mapping[str, ir.Attribute],
    targets: Sequence[ir.Block],
    forwarded: Sequence[Sequence[ir.Value]] = ((), ()),
) -> ir.Operation:
    """`targets` are the blocks for a return and for an exception, and `forwarded` their arguments."""
    sizes = {
        "operandSegmentSizes": ir.DenseI32ArrayAttr.get([len(operands), *map(len, forwarded), 0]),
        "op_bundle_sizes": ir.DenseI32ArrayAttr.get([]),
    }
    every = [*operands, *forwarded[0], *forwarded[1]]
    return ir.Operation.create("llvm.invoke", list(results), every, {**attributes, **sizes}, list(targets)).operation


def call_and_branch(op: ir.Operation) -> ir.Operation:
    """Replaces an invoke by a call, which it gives, and a branch to where that returns."""
    with ir.InsertionPoint(op), op.location:
        new = call(op.results.types, callee_operands(op), call_attributes(op))
        ir.Operation.create("llvm.br", operands=list(op.opview.normalDestOperands), successors=[op.successors[0]])
    replace_op(op, new.results)
    return new


def function_signature(function: ir.Operation) -> tuple[list[ir.Type], list[ir.Type]]:
    return function_model(function.name).signature(function.opview)


def defined_functions(module: ir.Module) -> list[ir.Operation]:
    """But for the handlers of exceptions, which are never differentiated, and keep their branches."""
    return [op for op in ops_of(module.body) if op.name in FUNCTIONS and has_body(op) and HANDLER not in op.attributes]


def call_function(function: ir.Operation, arguments: Sequence[ir.Value]) -> list[ir.Value]:
    return function_model(function.name).call(function.opview, arguments)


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


class Externals:
    """Calls C functions from anywhere in a module, declaring them at first use."""

    def __init__(self, module: ir.Module) -> None:
        self._module = module
        self._symbols = symbols(module)
        self._strings: dict[str, dict[str, str]] = {}

    def address(self, name: str, signature: ir.Type) -> ir.Value:
        function = self._declare(name, signature)
        if function.name == "llvm.func":
            return llvm.AddressOfOp(build.pointer(), name).result
        own_type = ir.TypeAttr(function.attributes["function_type"]).value
        constant = ir.Operation.create(
            "func.constant", [own_type], attributes={"value": ir.FlatSymbolRefAttr.get(name)}
        )
        return build.cast(constant.result, build.pointer())

    def call(self, name: str, arguments: Sequence[ir.Value], result: ir.Type | None = None) -> ir.Operation:
        signature = function_type([argument.type for argument in arguments], result)
        declared = ir.TypeAttr(self._declare(name, signature).attributes["function_type"]).value
        if declared == signature:
            return llvm.CallOp(result, list(arguments), [], [], callee=name).operation
        # The program has declared it in its own way.
        return llvm.CallOp(result, [self.address(name, signature), *arguments], [], []).operation

    def string(self, text: str) -> ir.Value:
        """The address of a constant C string."""
        return llvm.AddressOfOp(build.pointer(), self.string_symbol(text)).result

    def string_symbol(self, text: str, owner: str = "") -> str:
        """The strings of an `owner` are numbered by themselves, so no other function bears on their names."""
        strings = self._strings.setdefault(owner, {})
        if text not in strings:
            names = (f"{STRING}{owner}{number}" for number in count(len(strings if owner else self._symbols)))
            name = next(each for each in names if each not in self._symbols)
            data = text.encode(errors="replace") + b"\0"
            self._symbols[name] = llvm.GlobalOp(
                ir.Type.parse(f"!llvm.array<{len(data)} x i8>"),
                name,
                ir.Attribute.parse("#llvm.linkage<private>"),
                constant=True,
                value=ir.StringAttr.get(data),
                ip=ir.InsertionPoint(self._module.body),
            ).operation
            strings[text] = name
        return strings[text]

    def _declare(self, name: str, signature: ir.Type) -> ir.Operation:
        if name not in self._symbols:
            at_end = ir.InsertionPoint(self._module.body)
            self._symbols[name] = llvm.LLVMFuncOp(name, ir.TypeAttr.get(signature), ip=at_end).operation
        return self._symbols[name]


def function_type(arguments: Sequence[ir.Type], result: ir.Type | None) -> ir.Type:
    return capi.function_type(list(arguments), result or ir.Type.parse("!llvm.void"))
