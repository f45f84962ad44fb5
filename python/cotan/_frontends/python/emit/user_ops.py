"""Runs the lowering of a user's op, in a module of its own so that a failure harms nothing else."""

import hashlib
import io
from collections.abc import Callable, Sequence
from typing import Any

from mlir import ir

from cotan import _sites as sites
from cotan._frontends.python.emit.module import tensor_type
from cotan._frontends.python.record import ArrayType, Foreign
from cotan._ir.context import new_context
from cotan._ir.locations import from_mlir_error

_SYMBOL = "cotan_op"


def lower(lowering: Callable[..., Any], inputs: Sequence[ArrayType], results: Sequence[ArrayType]) -> Foreign:
    with new_context(), ir.Location.file(*sites.position(sites.current_site())):
        module = ir.Module.create()
        signature = ir.FunctionType.get([*map(tensor_type, inputs)], [*map(tensor_type, results)])
        attributes = {
            "sym_name": ir.StringAttr.get(_SYMBOL),
            "sym_visibility": ir.StringAttr.get("private"),
            "function_type": ir.TypeAttr.get(signature),
        }
        function = ir.Operation.create("func.func", [], [], attributes, regions=1, ip=ir.InsertionPoint(module.body))
        block = function.regions[0].blocks.append(*signature.inputs)
        with ir.InsertionPoint(block):
            values = lowering(list(signature.results), *block.arguments)
            values = values.results if isinstance(values, (ir.Operation, ir.OpView)) else values
            ir.Operation.create("func.return", [], [values] if isinstance(values, ir.Value) else list(values))
        try:
            module.operation.verify()
        except ir.MLIRError as error:
            raise from_mlir_error(error) from None
        digest = hashlib.sha256(module.operation.get_asm(binary=True)).hexdigest()
        name = f"{_SYMBOL}_{digest[:16]}"
        function.attributes["sym_name"] = ir.StringAttr.get(name)
        bytecode = io.BytesIO()
        module.operation.write_bytecode(bytecode)

    def define(target: ir.Module) -> str:
        present = ir.SymbolTable(target.operation)
        source = ir.Module.parse(bytecode.getvalue(), target.context)
        for op in source.body:
            if ir.SymbolTable.get_symbol_name(op).value not in present:
                op.operation.clone(ir.InsertionPoint(target.body))
        return name

    return Foreign(digest, results, define)
