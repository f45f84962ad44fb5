"""Splits the adjoint of a stencil into one loop for each offset that it adds to.

Sums into `dx[i - n]` and `dx[i + n]` may make an iteration wait for an earlier one. Apart, each loop vectorizes.
"""

from collections import defaultdict

from mlir import ir

from cotan._ir.loop_order import ORDER_FREE, never_repeats
from cotan._ir.walk import with_nested
from cotan._optimize.accesses import ACCESSES, alias_group, erase_sum, is_short, is_sum, old_total
from cotan.rules import build, registered

_MOST_LOOPS = 12


def split_stencils(function: ir.OpView) -> None:
    for loop in [op for op in with_nested(function) if ORDER_FREE in op.attributes]:
        del loop.attributes[ORDER_FREE]
        ops = list(build.block_of(loop))
        if not is_short(loop) and all(map(_is_simple, ops[:-1])):
            for store in _colliding_sums(loop, ops)[:_MOST_LOOPS]:
                _move_to_own_loop(loop, store)


def _is_simple(op: ir.OpView) -> bool:
    """Whether a sum may be moved past an op, and the op can be vectorized. An effect that is not known here says no."""
    name = op.operation.name
    if name in ACCESSES:
        return name.startswith("cotan.tape") or alias_group(op) is not None
    model = registered().get(name)
    is_pure = model is not None and not len(op.regions) and model.cost_of(op) is not None
    return is_pure and name.partition(".")[0] not in ("memref", "vector") and "call" not in name


def _base(address: ir.Value) -> ir.Value:
    while isinstance(address, ir.OpResult) and address.owner.operation.name == "llvm.getelementptr":
        address = address.owner.operands[0]
    return address


def _colliding_sums(loop: ir.OpView, ops: list[ir.OpView]) -> list[ir.OpView]:
    """All but one of the sums into each array, for arrays with which the loop does nothing else."""
    body = build.block_of(loop)
    by_group: dict[str | None, list[ir.OpView]] = defaultdict(list)
    for op in ops:
        if op.operation.name in ("llvm.load", "llvm.store"):
            by_group[alias_group(op)].append(op)
    found = []
    for accesses in by_group.values():
        sums = [op for op in accesses if is_sum(op)]
        by_array: dict[ir.Value, list[ir.OpView]] = defaultdict(list)
        for store in sums if 2 * len(sums) == len(accesses) else ():
            if never_repeats(store.operands[1], body):
                by_array[_base(store.operands[1])].append(store)
        for stores in by_array.values():
            movable = [store for store in stores if _slice(store, body) is not None]
            found += movable[len(movable) == len(stores) :]
    return found


def _slice(store: ir.OpView, body: ir.Block) -> list[ir.OpView] | None:
    """The ops that a store needs, in order, unless one of them depends on something else that the loop does."""
    wanted, pending = set(), list(store.operands)
    while pending:
        value = pending.pop()
        if isinstance(value, ir.BlockArgument):
            if value.owner == body and value.arg_number > 0:
                return None
        elif value.owner.operation.block == body and value not in wanted:
            wanted.add(value)
            pending += value.owner.operands
    own_load, written, ops = old_total(store), set(), []
    for op in body:
        name = op.operation.name
        group = "tape" if name.startswith("cotan.tape") else alias_group(op)
        if name in ACCESSES and not len(op.results):
            written.add(group)
        elif not wanted.isdisjoint(op.results):
            if name in ACCESSES and op.results[0] != own_load and group in written:
                return None
            ops.append(op)
    return [*ops, store]


def _move_to_own_loop(loop: ir.OpView, store: ir.OpView) -> None:
    body = build.block_of(loop)
    if (ops := _slice(store, body)) is None:
        return
    with ir.InsertionPoint(loop), loop.location, build.counted_loop(loop.operands[1]) as counter:
        copies = {body.arguments[0]: counter}
        for op in ops:
            copy = op.operation.clone()
            for index, operand in enumerate(op.operands):
                copy.operands[index] = copies.get(operand, operand)
            copies.update(zip(op.results, copy.results, strict=True))
    erase_sum(store)
