"""Finds the functions that hold tensors. A program with none is spared the slow import of tensor lowering."""

from mlir import ir

from cotan._ir.walk import FUNCTIONS, inner_first, ops_of

_TENSOR_DIALECTS = ("linalg.", "tensor.", "bufferization.", "cotan_linalg.")


def is_tensor_type(type: ir.Type) -> bool:
    return isinstance(type, ir.RankedTensorType | ir.UnrankedTensorType)


def signature(function: ir.Operation) -> tuple[list[ir.Type], list[ir.Type]]:
    type = function.attributes["function_type"].value
    return (list(type.inputs), list(type.results)) if isinstance(type, ir.FunctionType) else ([], [])


def tensor_functions(module: ir.Module) -> list[ir.Operation]:
    def has_tensors(function: ir.Operation) -> bool:
        inputs, results = signature(function)
        return any(map(is_tensor_type, inputs + results)) or any(
            (name := op.name).startswith(_TENSOR_DIALECTS)
            or (name in ("arith.constant", "func.call") and any(map(is_tensor_type, op.results.types)))
            for op in inner_first(function)
        )

    return [op for op in ops_of(module.body) if op.name in FUNCTIONS and has_tensors(op)]
