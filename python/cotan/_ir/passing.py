"""Where structured control flow passes its operands on to."""

from mlir import ir

from cotan._ir.walk import defining_block


def receivers(op: ir.Operation, position: int) -> list[ir.Value]:
    """The results and block arguments that an operand of a loop or a terminator may become."""
    name, around = op.name, op.parent
    if name == "scf.for" and position >= 3:
        return [op.regions[0].blocks[0].arguments[position - 2], op.results[position - 3]]
    if name == "scf.while":
        return [op.regions[0].blocks[0].arguments[position]]
    if name == "scf.condition" and position:
        return [around.regions[1].blocks[0].arguments[position - 1], around.results[position - 1]]
    if name != "scf.yield":
        return []
    if around.name == "scf.for":
        return receivers(around, position + 3)
    return [around.results[position]] if around.name == "scf.if" else receivers(around, position)


def after_definition(value: ir.Value) -> ir.InsertionPoint:
    if isinstance(value, ir.BlockArgument):
        return ir.InsertionPoint.at_block_begin(defining_block(value))
    return ir.InsertionPoint.after(value.owner)
