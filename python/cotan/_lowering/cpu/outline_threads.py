"""Makes a function of each region that threads run, and a call of the runtime that starts them."""

from dataclasses import dataclass
from itertools import count

from mlir import ir
from mlir.dialects import llvm

from cotan._ir.calls import Externals, function_type
from cotan._ir.editing import rewrite_ops
from cotan._ir.walk import callee_name, inner_first, outside_uses, symbol_name, symbols
from cotan._lowering.cpu.llvm_forms import INHERITED
from cotan._lowering.cpu.share_loops import SHARE_NUMBER, SHARES
from cotan._prepare.teams import TEAM
from cotan.passes._base import Pass
from cotan.rules import build

_CONSTANTS = ("llvm.mlir.constant", "llvm.mlir.zero", "llvm.mlir.poison", "llvm.mlir.undef", "llvm.mlir.addressof")


@dataclass(frozen=True)
class OutlineThreads(Pass):
    """Turn cotan's omp.parallel regions, in the LLVM dialect, into functions that OpenMP's threads run."""

    name = "outline-threads"

    def run(self, module: ir.Module) -> None:
        rewrite_ops(module, {"omp.parallel": lambda region: _outline(region, module)})
        if (placeholder := symbols(module).get(SHARE_NUMBER)) is not None:
            placeholder.erase()


def _new_function(region: ir.Operation, caller: ir.Operation, module: ir.Module) -> ir.Operation:
    """One that holds the region's blocks, and takes the address of its context and perhaps the number of a share."""
    taken, inputs = symbols(module), [build.pointer(), *[build.i64()] * (SHARES in region.attributes)]
    name = next(name for n in count(1) if (name := f"{symbol_name(caller.opview)}.thread.{n}") not in taken)
    type, linkage = ir.TypeAttr.get(function_type(inputs, None)), ir.Attribute.parse("#llvm.linkage<internal>")
    function = llvm.LLVMFuncOp(name, type, linkage=linkage, loc=caller.location, ip=ir.InsertionPoint(module.body))
    # The alias tags of a derivative hold for one run of it.
    function.attributes["no_inline"] = ir.UnitAttr.get()
    for attribute in INHERITED:
        if attribute in caller.attributes:
            function.attributes[attribute] = caller.attributes[attribute]
    for block in list(region.regions[0]):
        block.append_to(function.regions[0])
    for type in inputs:
        build.block_of(function).add_argument(type, region.location)
    for op in [op for block in function.regions[0] for op in block]:
        if op.operation.name == "omp.terminator":
            llvm.ReturnOp(ip=ir.InsertionPoint(op))
            op.erase()
        elif op.operation.name == "llvm.call" and callee_name(op.operation) == SHARE_NUMBER:
            op.results[0].replace_all_uses_with(build.block_of(function).arguments[1])
            op.erase()
    return function.operation


def _outline(region: ir.Operation, module: ir.Module) -> list[ir.Value] | None:
    if SHARES not in region.attributes and TEAM not in region.attributes:
        return None
    caller = region.parent
    while caller.name not in ("llvm.func", "omp.parallel"):
        caller = caller.parent
    home = build.block_of(caller)
    while caller.name != "llvm.func":
        caller = caller.parent
    function = _new_function(region, caller, module)
    uses, entry = outside_uses(inner_first(function), set()), build.block_of(function)
    passed = [value for value in uses if isinstance(value, ir.BlockArgument) or value.owner.name not in _CONSTANTS]
    fields, layout = (
        {value: field for field, value in enumerate(passed)},
        llvm.StructType.get_literal([v.type for v in passed]),
    )

    def field_address(context: ir.Value, value: ir.Value) -> ir.Value:
        indices = ir.DenseI32ArrayAttr.get([0, fields[value]])
        return build.value(
            "llvm.getelementptr", [context], elem_type=ir.TypeAttr.get(layout), rawConstantIndices=indices
        )

    with ir.InsertionPoint.at_block_begin(entry):
        for value, users in uses.items():
            if value in fields:
                inside = build.load(value.type, field_address(entry.arguments[0], value))
            else:
                inside = value.owner.operation.clone().results[0]
            for user, position in users:
                user.operands[position] = inside
    with ir.InsertionPoint.at_block_begin(home):
        context = llvm.alloca(build.pointer(), llvm.mlir_constant(build.integer(1)), layout)
    for value in passed:
        build.store(value, field_address(context, value))
    body = llvm.AddressOfOp(build.pointer(), symbol_name(function.opview)).result
    start = "__cotan_run_shares" if SHARES in region.attributes else "__cotan_run_team"
    Externals(module).call(start, [body, context, region.operands[0]])
    return []
