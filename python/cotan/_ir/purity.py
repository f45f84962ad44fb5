"""Asks MLIR whether an op is free of effects.

The bindings expose neither traits nor `MemoryEffectOpInterface`. But `cse` merges two copies of an op across a call
of an unknown function only if the op says that it has no effect, not even a read.
"""

from mlir import ir
from mlir.passmanager import PassManager

from cotan._ir.llvm.capi import sized, word
from cotan._ir.llvm.module import new_context
from cotan._ir.llvm.values import Value
from cotan._ir.walk import with_nested

_FLOATS = {ir.F16Type: "Half", ir.BF16Type: "BFloat", ir.F32Type: "Float", ir.F64Type: "Double"}


def is_pure(op: ir.OpView) -> bool:
    if not len(op.results) or not op.context.is_registered_operation(op.operation.name):
        return False
    if op.operation.name == "llvm.call_intrinsic":
        return _is_pure_intrinsic(op)
    with op.context, ir.Location.unknown():
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            type = ir.TypeAttr.get(ir.FunctionType.get([], []))
            attributes = {"sym_name": ir.StringAttr.get("probe"), "function_type": type}
            body = ir.Operation.create("func.func", attributes=attributes, regions=1).regions[0].blocks.append()
        with ir.InsertionPoint(body):
            stand_ins: dict[ir.Value, ir.Value] = {}
            first = _isolated_copy(op, body, stand_ins)
            ir.Operation.create("func.call", attributes={"callee": ir.FlatSymbolRefAttr.get("unknown")})
            second = _isolated_copy(op, body, stand_ins)
            ir.Operation.create("func.return", operands=[first.results[0], second.results[0]])
        passes = PassManager.parse("builtin.module(cse)")
        passes.enable_verifier(False)
        passes.run(module.operation)
        returned = module.body.operations[0].regions[0].blocks[0].operations[-1].operands
        return bool(returned[0] == returned[1])


def _llvm_type(type: ir.Type, context: int) -> int | None:
    """For a number or a vector."""
    if isinstance(type, ir.VectorType):
        element = _llvm_type(type.element_type, context)
        return element and word.VectorType(element, type.shape[0])
    if isinstance(type, ir.IntegerType):
        return word.IntTypeInContext(context, type.width)
    name = _FLOATS.get(type.__class__)
    return getattr(word, f"{name}TypeInContext")(context) if name else None


def _is_pure_intrinsic(call: ir.OpView) -> bool:
    """MLIR knows nothing of these, but LLVM gives an intrinsic its attributes when it is declared."""
    with new_context() as context:
        result, *inputs = types = [_llvm_type(value.type, context.handle) for value in (*call.results, *call.operands)]
        if None in types:
            return False
        module = word.ModuleCreateWithNameInContext(b"", context.handle)
        name = sized(ir.StringAttr(call.attributes["intrin"]).value)[0]
        memory = Value(word.AddFunction(module, name, word.FunctionType(result, inputs, False))).attribute("memory")
        return bool(memory) and word.GetEnumAttributeValue(memory) == 0


def _isolated_copy(op: ir.OpView, body: ir.Block, stand_ins: dict[ir.Value, ir.Value]) -> ir.OpView:
    """A copy that takes from the block's arguments whatever the op takes from outside itself."""
    copy = op.operation.clone().opview
    for old, new in zip(with_nested(op), list(with_nested(copy)), strict=True):
        for index, operand in enumerate(old.operands):
            if new.operands[index] == operand:
                if operand not in stand_ins:
                    stand_ins[operand] = body.add_argument(operand.type, ir.Location.unknown())
                new.operands[index] = stand_ins[operand]
    return copy
