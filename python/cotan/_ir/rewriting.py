"""What the lowering passes share: finding ops, replacing them, and declaring what they call."""

from collections.abc import Callable, Mapping, Sequence

from mlir import ir
from mlir.dialects import arith, llvm

from cotan._ir import capi
from cotan._ir.rebuild import replace_op
from cotan._ir.walk import symbols_of
from cotan.rules import build

Rewrite = Callable[[ir.Operation], Sequence[ir.Value] | None]
"""Builds the values that replace an op's results, or returns None to keep the op."""


def rewrite_ops(module: ir.Module, rewrites: Mapping[str, Rewrite]) -> None:
    """Applies to each op the rewrite for its name, innermost first, building at the op's place and location."""
    found = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        if op.name in rewrites:
            found.append(op)
        return ir.WalkResult.ADVANCE

    for top in module.body.operations:
        # A nested module has symbols of its own, and may be meant for another target.
        if top.operation.name not in ("builtin.module", "gpu.module"):
            top.operation.walk(visit, ir.WalkOrder.POST_ORDER)
    for op in found:
        with ir.InsertionPoint(op), op.location:
            replacements = rewrites[op.name](op)
        if replacements is not None:
            replace_op(op, replacements)


def symbols(module: ir.Module) -> dict[str, ir.Operation]:
    """As plain operations, since a view of a function gives its symbol as its `name`."""
    return {name: op.operation for name, op in symbols_of(module).items()}


def integer(value: int, width: int = 64) -> ir.Value:
    return arith.constant(ir.IntegerType.get_signless(width), value)


def cast(value: ir.Value, to: ir.Type) -> ir.Value:
    """Views a value as its LLVM form, or back. The cast cancels out in the conversion to LLVM."""
    if value.type == to:
        return value
    return ir.Operation.create("builtin.unrealized_conversion_cast", [to], [value]).result


class Externals:
    """Calls C functions from anywhere in a module, declaring them at first use."""

    def __init__(self, module: ir.Module) -> None:
        self._module = module
        self._symbols = symbols(module)
        self._strings: dict[str, str] = {}

    def address(self, name: str, signature: ir.Type) -> ir.Value:
        function = self._declare(name, signature)
        if function.name == "llvm.func":
            return llvm.AddressOfOp(build.pointer(), name).result
        own_type = ir.TypeAttr(function.attributes["function_type"]).value
        constant = ir.Operation.create(
            "func.constant", [own_type], attributes={"value": ir.FlatSymbolRefAttr.get(name)}
        )
        return cast(constant.result, build.pointer())

    def call(self, name: str, arguments: Sequence[ir.Value], result: ir.Type | None = None) -> ir.Operation:
        signature = function_type([argument.type for argument in arguments], result)
        declared = ir.TypeAttr(self._declare(name, signature).attributes["function_type"]).value
        if declared == signature:
            return llvm.CallOp(result, list(arguments), [], [], callee=name).operation
        # The program has declared it in its own way.
        return llvm.CallOp(result, [self.address(name, signature), *arguments], [], []).operation

    def string(self, text: str) -> ir.Value:
        """The address of a constant C string."""
        if text not in self._strings:
            number = len(self._symbols)
            while (name := f"__cotan_message_{number}") in self._symbols:
                number += 1
            data = text.encode(errors="replace") + b"\0"
            self._symbols[name] = llvm.GlobalOp(
                ir.Type.parse(f"!llvm.array<{len(data)} x i8>"),
                name,
                ir.Attribute.parse("#llvm.linkage<private>"),
                constant=True,
                value=ir.StringAttr.get(data),
                ip=ir.InsertionPoint(self._module.body),
            ).operation
            self._strings[text] = name
        return llvm.AddressOfOp(build.pointer(), self._strings[text]).result

    def _declare(self, name: str, signature: ir.Type) -> ir.Operation:
        if name not in self._symbols:
            at_end = ir.InsertionPoint(self._module.body)
            self._symbols[name] = llvm.LLVMFuncOp(name, ir.TypeAttr.get(signature), ip=at_end).operation
        return self._symbols[name]


def function_type(arguments: Sequence[ir.Type], result: ir.Type | None) -> ir.Type:
    return capi.function_type(list(arguments), result or ir.Type.parse("!llvm.void"))
