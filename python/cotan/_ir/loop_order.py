"""Questions about an `scf.for` whose answers let its iterations run in another order."""

from mlir import ir

ORDER_FREE = "cotan.order_free"
"""Marks a loop from zero in steps of one whose iterations may run in any order."""

_SUMMANDS = {"arith.addf": (0, 1), "llvm.fadd": (0, 1), "arith.subf": (0,), "llvm.fsub": (0,)}
_SUMMANDS |= dict.fromkeys(("math.fma", "llvm.intr.fma", "llvm.intr.fmuladd"), (2,))
_OFFSETS = ("arith.addi", "arith.subi", "llvm.add", "llvm.sub", "llvm.getelementptr")
_RESIZES = ("arith.index_cast", "arith.extsi", "arith.extui", "arith.trunci", "llvm.sext", "llvm.zext", "llvm.trunc")


def is_within(op: ir.OpView | ir.Operation, body: ir.Block) -> bool:
    parent, loop = op.operation.parent, body.owner.operation
    while parent is not None and parent != loop:
        parent = parent.parent
    return parent is not None


def is_inside(value: ir.Value, body: ir.Block) -> bool:
    owner = value.owner
    return bool(owner == body) or is_within(owner.owner if isinstance(owner, ir.Block) else owner, body)


def _yielded(block: ir.Block, slot: int) -> ir.Value:
    return block.operations[-1].operands[slot]


def only_sums(carried: ir.Value) -> bool:
    """Whether an iteration does nothing with a value that it carries but add to it, on every path."""
    body, slot = carried.owner, carried.arg_number - 1
    # Each running total, with the values that it must continue from.
    totals: dict[ir.Value, list[ir.Value]] = {carried: []}
    pending = [carried]
    while pending:
        value = pending.pop()
        for use in value.uses:
            op, position, name = use.owner, use.operand_number, use.owner.operation.name
            parent = op.operation.parent
            found: dict[ir.Value, list[ir.Value]]
            if position in _SUMMANDS.get(name, ()):
                if op.results[0] in totals:
                    return False
                found = {op.results[0]: []}
            elif name in ("arith.select", "llvm.select") and position > 0:
                found = {op.results[0]: list(op.operands)[1:]}
            elif name == "scf.for" and position > 2:
                inner = op.regions[0].blocks[0]
                found = {inner.arguments[position - 2]: [_yielded(inner, position - 3)], op.results[position - 3]: []}
            elif name == "scf.yield" and parent.name == "scf.if":
                found = {parent.results[position]: [_yielded(side.blocks[0], position) for side in parent.regions]}
            elif name == "scf.yield" and parent.name == "scf.for":
                if op.operation.block.arguments[position + 1] not in totals or (
                    op.operation.block == body and position != slot
                ):
                    return False
                found = {}
            else:
                return False
            pending += (each for each in found if each not in totals)
            totals |= found
    return all(each in totals for sources in totals.values() for each in sources) and _yielded(body, slot) in totals


def never_repeats(value: ir.Value, body: ir.Block) -> bool:
    """Whether a value is the loop's counter, moved by amounts that the loop does not change."""
    while value != body.arguments[0]:
        if not isinstance(value, ir.OpResult):
            return False
        op, name = value.owner, value.owner.operation.name
        is_narrow = isinstance(value.type, ir.IntegerType) and value.type.width < 32
        varying = [operand for operand in op.operands if _varies(operand, body)]
        is_times_one = name == "arith.muli" and _is_one(op.operands[1])
        if len(varying) != 1 or is_narrow or not (name in _OFFSETS + _RESIZES or is_times_one):
            return False
        value = varying[0]
    return True


def _constant(value: ir.Value) -> ir.Attribute | None:
    is_constant = isinstance(value, ir.OpResult) and value.owner.operation.name.endswith(".constant")
    return value.owner.attributes["value"] if is_constant else None


def _is_one(value: ir.Value) -> bool:
    constant = _constant(value)
    return isinstance(constant, ir.IntegerAttr) and constant.value == 1


def _varies(value: ir.Value, body: ir.Block) -> bool:
    return _constant(value) is None and is_inside(value, body)
