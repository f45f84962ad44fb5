"""Finds the counted loops whose adjoint can run forwards, which vectorizes without reversing each vector."""

from mlir import ir

from cotan.rules import Reverse, build, loops


def is_order_free(loop: ir.OpView, ctx: Reverse) -> bool:
    """Whether the loop's active values only sum, and each iteration has the cells that it changes to itself."""
    body = build.block_of(loop)
    if not all(loops.only_sums(value) for value in list(body.arguments)[1:] if ctx.is_active(value)):
        return False
    addresses = ctx.written_addresses(loop)
    return addresses is not None and all(_is_own_cell(address, body) for address in addresses)


def _is_own_cell(address: ir.Value, body: ir.Block) -> bool:
    if not isinstance(address.type, ir.MemRefType):
        return loops.never_repeats(address, body) and _steps_by_cells(address)
    uses = [use for use in address.uses if loops.is_within(use.owner, body)]
    indices = {tuple(list(use.owner.operands)[use.operand_number + 1 :]) for use in uses}
    is_plain = (
        ir.MemRefType(address.type).layout == ir.MemRefType.get(address.type.shape, address.type.element_type).layout
    )
    if len(indices) != 1 or loops.is_inside(address, body) or not is_plain:
        return False
    return any(loops.never_repeats(index, body) for index in indices.pop())


def _accessed(address: ir.Value) -> list[ir.Value]:
    loads = [use.owner.results[0] for use in address.uses if use.owner.operation.name == "llvm.load"]
    return loads + [use.owner.operands[0] for use in address.uses if use.owner.operation.name == "llvm.store"]


def _steps_by_cells(address: ir.Value) -> bool:
    element = address.owner.attributes.get("elem_type") if isinstance(address, ir.OpResult) else None
    return element is not None and all(each.type == ir.TypeAttr(element).value for each in _accessed(address))
