"""Functions and calls, of the func and LLVM dialects."""

from collections.abc import Sequence

from mlir import ir
from mlir.dialects import llvm

from cotan.dialects import kernels
from cotan.rules import (
    Cost,
    Flow,
    Forward,
    FunctionModel,
    Memory,
    Model,
    Passive,
    Reverse,
    build,
    function_kind,
    layout,
    model,
)


def _reference(function: ir.OpView) -> ir.Attribute:
    return ir.FlatSymbolRefAttr.get(ir.SymbolTable.get_symbol_name(function).value)


def _type_of(function: ir.OpView) -> ir.Type:
    return ir.TypeAttr(function.attributes["function_type"]).value


@function_kind("func.func")
class Function(FunctionModel):
    def signature(self, function: ir.OpView) -> tuple[list[ir.Type], list[ir.Type]]:
        type = ir.FunctionType(_type_of(function))
        return [each.maybe_downcast() for each in type.inputs], [each.maybe_downcast() for each in type.results]

    def declare(self, name: str, inputs: Sequence[ir.Type], results: Sequence[ir.Type], visibility: str) -> ir.OpView:
        type = ir.TypeAttr.get(ir.FunctionType.get(list(inputs), list(results)))
        symbol, private = ir.StringAttr.get(name), ir.StringAttr.get("private")
        return build.op("func.func", regions=1, sym_name=symbol, function_type=type, sym_visibility=private).opview

    def call(self, function: ir.OpView, arguments: Sequence[ir.Value]) -> list[ir.Value]:
        return list(build.op("func.call", arguments, self.signature(function)[1], callee=_reference(function)).results)

    def address(self, function: ir.OpView) -> ir.Value:
        return build.op("func.constant", results=[_type_of(function)], value=_reference(function)).result

    def build_return(self, function: ir.OpView, values: Sequence[ir.Value]) -> None:
        build.op("func.return", values)

    def detach(self, primal: ir.OpView, derivative: ir.OpView) -> None:
        if str(derivative.attributes.get("cotan.visibility")) == '"public"':
            del derivative.attributes["sym_visibility"]
        if "llvm.emit_c_interface" in primal.attributes:
            derivative.attributes["llvm.emit_c_interface"] = ir.UnitAttr.get()


@function_kind("llvm.func")
class LLVMFunction(FunctionModel):
    def signature(self, function: ir.OpView) -> tuple[list[ir.Type], list[ir.Type]]:
        result = layout.function_result(_type_of(function))
        return layout.function_inputs(_type_of(function)), [] if str(result) == "!llvm.void" else [result]

    def pack(self, results: Sequence[ir.Type]) -> list[ir.Type]:
        return [llvm.StructType.get_literal(list(results))] if len(results) > 1 else list(results)

    def declare(self, name: str, inputs: Sequence[ir.Type], results: Sequence[ir.Type], visibility: str) -> ir.OpView:
        (result,) = self.pack(results) or [ir.Type.parse("!llvm.void")]
        type = ir.TypeAttr.get(layout.function_type(list(inputs), result))
        return build.op("llvm.func", regions=1, sym_name=ir.StringAttr.get(name), function_type=type).opview

    def call(self, function: ir.OpView, arguments: Sequence[ir.Value]) -> list[ir.Value]:
        attributes = {
            "callee": _reference(function),
            "operandSegmentSizes": ir.DenseI32ArrayAttr.get([len(arguments), 0]),
            "op_bundle_sizes": ir.DenseI32ArrayAttr.get([]),
            "CConv": function.attributes["CConv"],
        }
        if "arg_attrs" in function.attributes:
            attributes["arg_attrs"] = function.attributes["arg_attrs"]
        return list(ir.Operation.create("llvm.call", self.signature(function)[1], list(arguments), attributes).results)

    def address(self, function: ir.OpView) -> ir.Value:
        return build.op("llvm.mlir.addressof", results=[build.pointer()], global_name=_reference(function)).result

    def build_return(self, function: ir.OpView, values: Sequence[ir.Value]) -> None:
        if len(values) > 1:
            packed = build.poison(self.signature(function)[1][0])
            for position, value in enumerate(values):
                packed = llvm.insertvalue(packed, value, [position])
            values = [packed]
        build.op("llvm.return", values)

    def detach(self, primal: ir.OpView, derivative: ir.OpView) -> None:
        attributes = derivative.attributes
        for name in ("target_cpu", "target_features", "tune_cpu"):
            if name in primal.attributes and name not in attributes:
                attributes[name] = primal.attributes[name]
        if kernels.is_kernel(primal):
            kernels.mark_as_kernel(derivative)
        if str(attributes.get("cotan.visibility")) == '"private"':
            attributes["linkage"] = ir.Attribute.parse("#llvm.linkage<internal>")
        elif "comdat" in primal.attributes and "comdat" not in attributes:
            attributes["comdat"] = self._own_selector(primal, ir.SymbolTable.get_symbol_name(derivative))

    @staticmethod
    def _own_selector(primal: ir.OpView, name: ir.StringAttr) -> ir.Attribute:
        """In its primal's group, a derivative would be dropped whenever the linker took that group from elsewhere."""
        table, selector = ir.SymbolRefAttr(primal.attributes["comdat"]).value
        comdats = ir.SymbolTable(primal.operation.parent)[table]
        selectors = ir.SymbolTable(comdats)
        if name.value not in selectors:
            own = selectors[selector].clone(ir.InsertionPoint(build.block_of(comdats)))
            own.attributes["sym_name"] = name
        return ir.SymbolRefAttr.get([table, name.value])


@model("func.call", "func.call_indirect", "llvm.call")
class FunctionCall(Model):
    """A call to a function that has no model of its own."""

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        pass

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        operands = list(op.operands)
        if "callee" in op.attributes:
            memory.calls(ir.FlatSymbolRefAttr(op.attributes["callee"]).value, operands)
        else:
            memory.calls(operands[0], operands[1:])

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        ctx.call(op)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        ctx.call(op)


@model("func.constant")
class FunctionAddress(Passive):
    cost = Cost.FREE

    def symbol(self, op: ir.OpView) -> str:
        return str(ir.FlatSymbolRefAttr(op.attributes["value"]).value)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.names(op.results[0], self.symbol(op))
