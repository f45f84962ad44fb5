"""What the loads and stores of a derivative's loops do, as far as their addresses and alias tags show."""

import re
from collections.abc import Callable

from mlir import ir

from cotan._ir.layout import size_of
from cotan.rules import build

ACCESSES = ("llvm.load", "llvm.store", "cotan.tape_load", "cotan.tape_store")
Copies = dict[ir.Value, ir.Value]
_SHORTEST_LOOP = 8
_DEPTH = 12
_SAME_SLOPE = ("llvm.sext", "llvm.zext", "llvm.trunc", "arith.extsi", "arith.extui", "arith.trunci", "arith.index_cast")
_GROUP = re.compile(r'id = "(tape|memory \d+|shadow \d+ of \d+)"')


def is_short(loop: ir.OpView | ir.Operation) -> bool:
    end = build.constant_value(loop.operands[1])
    return end is not None and end < _SHORTEST_LOOP


def alias_group(access: ir.OpView) -> str | None:
    """Accesses of different groups never overlap. One without a group may overlap any, and keeps its place."""
    ordering = access.attributes.get("ordering")
    if "volatile_" in access.attributes or (ordering is not None and ordering.value):
        return None
    found = _GROUP.search(str(access.attributes.get("tbaa")))
    return found[1] if found else None


def is_sum(store: ir.OpView) -> bool:
    """Whether a store adds a derivative to its cell, and nothing else sees the old or the new total."""
    if store.operation.name != "llvm.store":
        return False
    total, address = store.operands
    if not isinstance(total, ir.OpResult) or total.owner.operation.name != "arith.addf":
        return False
    old = total.owner.operands[0]
    is_load = isinstance(old, ir.OpResult) and old.owner.operation.name == "llvm.load"
    return is_load and old.owner.operands[0] == address and len(list(old.uses)) == len(list(total.uses)) == 1


def old_total(store: ir.OpView) -> ir.Value:
    return store.operands[0].owner.operands[0]


def term_of(store: ir.OpView) -> ir.Value:
    return store.operands[0].owner.operands[1]


def erase_sum(store: ir.OpView) -> None:
    for op in (store, store.operands[0].owner, old_total(store).owner):
        op.erase()


def copy_of(value: ir.Value, copies: Copies, is_inside: Callable[[ir.Value], bool]) -> ir.Value:
    """Builds a value of some loops again outside them, from those that `copies` has."""
    if value not in copies and is_inside(value):
        copy_op(value.owner, copies, is_inside)
    return copies.get(value, value)


def copy_op(op: ir.OpView, copies: Copies, is_inside: Callable[[ir.Value], bool]) -> None:
    operands = [copy_of(each, copies, is_inside) for each in op.operands]
    copy = op.operation.clone()
    for number, operand in enumerate(operands):
        copy.operands[number] = operand
    copies.update(zip(op.results, copy.results, strict=True))


def slope(value: ir.Value, counter: ir.Value, is_inside: Callable[[ir.Value], bool], depth: int = _DEPTH) -> int | None:
    """How much a value grows with each step of one counter of a nest, if that is a constant."""
    is_counter = isinstance(value, ir.BlockArgument) and value.arg_number == 0
    if not is_inside(value) or is_counter or build.constant_value(value) is not None:
        return int(value == counter)
    if not depth or not isinstance(value, ir.OpResult):
        return None
    op, name = value.owner, value.owner.operation.name
    slopes = [each for operand in op.operands if (each := slope(operand, counter, is_inside, depth - 1)) is not None]
    if len(slopes) != len(op.operands):
        return None
    if name in _SAME_SLOPE or name in ("llvm.add", "arith.addi"):
        return sum(slopes)
    if name in ("llvm.sub", "arith.subi"):
        return slopes[0] - slopes[1]
    if name == "llvm.getelementptr" and len(op.attributes["rawConstantIndices"]) == 1:
        return slopes[0] + sum(slopes[1:]) * size_of(ir.TypeAttr(op.attributes["elem_type"]).value)
    if name not in ("llvm.mul", "arith.muli", "llvm.shl", "arith.shli", "llvm.getelementptr"):
        return None
    if not any(slopes):
        return 0
    if name == "llvm.getelementptr" or (factor := build.constant_value(op.operands[1])) is None:
        return None
    return slopes[0] * (factor if "mul" in name else 1 << factor)
