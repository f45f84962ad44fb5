import pytest
from mlir import ir

import cotan
from cotan import passes
from cotan.dialects.cotan import tape_store
from cotan.errors import CompileError

FUNCTION = "func.func @f(%value: !spirv.array<4 x f64>, %block: !llvm.ptr, %count: i64, %row: i64) { return }"


def lower_as(name):
    """Tapes a type that cotan does not know, and then changes it, as a plugin's own pass would."""
    with cotan.context(), ir.Location.unknown():
        module = ir.Module.parse(FUNCTION)
        (function,) = module.body
        body = function.regions[0].blocks[0]
        tape_store(*body.arguments, ip=ir.InsertionPoint.at_block_begin(body))
        body.arguments[0].set_type(ir.Type.parse(name))
        function.attributes["function_type"] = ir.TypeAttr.get(ir.FunctionType.get(list(body.arguments.types), []))
        passes.run(module, "lower-to-cpu")


def test_a_type_that_outgrows_its_tape_cell_is_an_error():
    lower_as("f64")
    with pytest.raises(CompileError, match=r"has no room for the 'vector<4xf64>'(.|\n)*cotan.rules.lowering"):
        lower_as("vector<4xf64>")
