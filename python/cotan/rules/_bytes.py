"""Reads and replaces a float or an address at some offset within an aggregate, an integer or a vector."""

from mlir import ir
from mlir.dialects import llvm

from cotan._ir.layout import Leaf, is_aggregate, leaves, stored_size
from cotan.rules import build


def _overlaps(type: ir.Type, offset: int, size: int) -> list[tuple[Leaf, int, int]]:
    """The leaves that share bytes with a range, each with the start and the length of what they share."""
    spans = (
        (leaf, max(offset, leaf.offset), min(offset + size, leaf.offset + stored_size(leaf.type)))
        for leaf in leaves(type)
    )
    return [(leaf, start, end - start) for leaf, start, end in spans if start < end]


def _integer(size: int) -> ir.Type:
    return ir.IntegerType.get_signless(8 * size)


def _bits(type: ir.Type) -> ir.Type:
    return ir.IntegerType.get_signless(8 * stored_size(type))


def reinterpret(value: ir.Value, type: ir.Type) -> ir.Value:
    """The same bits as another type of the same size."""
    if value.type == type:
        return value
    if isinstance(build.element_type(value.type), llvm.PointerType):
        return reinterpret(build.value("llvm.ptrtoint", [value], build.with_element(value.type, build.i64())), type)
    if isinstance(build.element_type(type), llvm.PointerType):
        return build.value("llvm.inttoptr", [reinterpret(value, build.with_element(type, build.i64()))], type)
    return build.value("llvm.bitcast", [value], type)


def extract(whole: ir.Value, offset: int, type: ir.Type) -> ir.Value:
    """The bytes of a value from an offset on, as a `type`."""
    if is_aggregate(whole.type):
        pieces = [
            (start - offset, size, llvm.extractvalue(leaf.type, whole, list(leaf.position)), start - leaf.offset)
            for leaf, start, size in _overlaps(whole.type, offset, stored_size(type))
        ]
        if [piece[1] for piece in pieces] == [stored_size(type)]:
            return extract(pieces[0][2], pieces[0][3], type)
        joined = build.constant(_bits(type), 0)
        for position, size, member, within in pieces:
            joined = insert(joined, position, extract(member, within, _integer(size)))
        return reinterpret(joined, type)
    if stored_size(whole.type) != stored_size(type):
        bits = reinterpret(whole, _bits(whole.type))
        whole = build.to_integer(build.integer_op("shrui", bits, 8 * offset) if offset else bits, _bits(type))
    return reinterpret(whole, type)


def insert(whole: ir.Value, offset: int, part: ir.Value) -> ir.Value:
    if is_aggregate(whole.type):
        for leaf, start, size in _overlaps(whole.type, offset, stored_size(part.type)):
            piece = part if size == stored_size(part.type) else extract(part, start - offset, _integer(size))
            member = insert(llvm.extractvalue(leaf.type, whole, list(leaf.position)), start - leaf.offset, piece)
            whole = llvm.insertvalue(whole, member, list(leaf.position))
        return whole
    if stored_size(whole.type) == stored_size(part.type):
        return reinterpret(part, whole.type)
    bits, width = _bits(whole.type), 8 * stored_size(whole.type)
    mask = ((1 << width) - 1) ^ (((1 << 8 * stored_size(part.type)) - 1) << 8 * offset)
    keep = build.op("arith.constant", results=[bits], value=ir.Attribute.parse(f"{mask} : {bits}")).result
    placed = build.integer_op("shli", build.to_integer(reinterpret(part, _bits(part.type)), bits, False), 8 * offset)
    return reinterpret(
        build.integer_op("ori", build.integer_op("andi", reinterpret(whole, bits), keep), placed), whole.type
    )


def clear(whole: ir.Value, offset: int, size: int) -> ir.Value:
    """Zeroes a range of bytes."""
    for _, start, length in _overlaps(whole.type, offset, size):
        whole = insert(whole, start, build.constant(_integer(length), 0))
    return whole
