"""Finds the counted loops whose adjoint can run forwards, which vectorizes without reversing each vector."""

from mlir import ir

from cotan.rules import Reverse, build

_SUMS = {"arith.addf": (0, 1), "llvm.fadd": (0, 1), "arith.subf": (0,), "llvm.fsub": (0,)}
_SUMS |= dict.fromkeys(("math.fma", "llvm.intr.fma", "llvm.intr.fmuladd"), (2,))
_OFFSETS = ("arith.addi", "arith.subi", "llvm.add", "llvm.sub", "llvm.getelementptr")
_WIDENINGS = ("arith.index_cast", "arith.extsi", "arith.extui", "llvm.sext", "llvm.zext")


def is_order_free(loop: ir.OpView, ctx: Reverse) -> bool:
    """Whether the loop's active values only sum, and each iteration has the cells that it changes to itself."""
    body = build.block_of(loop)
    counter, *carried = body.arguments
    if not all(_only_sums(value, slot, body) for slot, value in enumerate(carried) if ctx.is_active(value)):
        return False
    addresses = ctx.written_addresses(loop)
    return addresses is not None and all(_is_own_cell(address, counter, body) for address in addresses)


def _only_sums(value: ir.Value, slot: int, body: ir.Block) -> bool:
    while len(uses := list(value.uses)) == 1 and uses[0].owner.operation.block == body:
        name = uses[0].owner.operation.name
        if name == "scf.yield":
            return bool(uses[0].operand_number == slot)
        if uses[0].operand_number not in _SUMS.get(name, ()):
            break
        value = uses[0].owner.results[0]
    return False


def _is_inside(value: ir.Value, body: ir.Block) -> bool:
    owner = value.owner
    return owner == body or _is_within(owner.owner if isinstance(owner, ir.Block) else owner, body)


def _is_own_cell(address: ir.Value, counter: ir.Value, body: ir.Block) -> bool:
    if not isinstance(address.type, ir.MemRefType):
        return _never_repeats(address, counter, body) and _steps_by_cells(address)
    uses = [use for use in address.uses if _is_within(use.owner, body)]
    indices = {tuple(list(use.owner.operands)[use.operand_number + 1 :]) for use in uses}
    is_plain = (
        ir.MemRefType(address.type).layout == ir.MemRefType.get(address.type.shape, address.type.element_type).layout
    )
    if len(indices) != 1 or _is_inside(address, body) or not is_plain:
        return False
    return any(_never_repeats(index, counter, body) for index in indices.pop())


def _is_within(op: ir.OpView, body: ir.Block) -> bool:
    parent, loop = op.operation.parent, body.owner.operation
    while parent is not None and parent != loop:
        parent = parent.parent
    return parent is not None


def _accessed(address: ir.Value) -> list[ir.Value]:
    loads = [use.owner.results[0] for use in address.uses if use.owner.operation.name == "llvm.load"]
    return loads + [use.owner.operands[0] for use in address.uses if use.owner.operation.name == "llvm.store"]


def _steps_by_cells(address: ir.Value) -> bool:
    element = address.owner.attributes.get("elem_type") if isinstance(address, ir.OpResult) else None
    return element is not None and all(each.type == ir.TypeAttr(element).value for each in _accessed(address))


def _never_repeats(value: ir.Value, counter: ir.Value, body: ir.Block) -> bool:
    """Whether a value is the counter, moved by amounts that the loop does not change."""
    while value != counter:
        if not isinstance(value, ir.OpResult) or value.owner.operation.name not in _OFFSETS + _WIDENINGS:
            return False
        varying = [operand for operand in value.owner.operands if _is_inside(operand, body)]
        if len(varying) != 1:
            return False
        value = varying[0]
    return True
