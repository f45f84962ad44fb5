"""Edits the calls and invokes of the LLVM dialect."""

from collections.abc import Mapping, Sequence

from mlir import ir

_ATTRIBUTES = ("callee", "var_callee_type", "arg_attrs", "res_attrs", "CConv")
CALLS_AND_INVOKES = ("llvm.call", "llvm.invoke")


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
    for old, result in zip(op.results, new.results, strict=True):
        old.replace_all_uses_with(result)
    op.erase()
    return new
