"""Spares the host from waiting for a number that only kernels need.

A kernel that takes a number which the host has read from the device, or computed from such, does that for itself. What
the host still reads, it reads as late as it can.
"""

from mlir import ir

from cotan._ir.walk import is_used
from cotan._lowering.gpu.buffers import host_ops, redirect
from cotan._lowering.gpu.placement import Placement
from cotan.dialects import shaped
from cotan.dialects.structured import captured_values, clone_op, nested_ops

_ARITHMETIC = ("arith.", "math.", "complex.")
_ACCESSES = ("memref.load", "memref.store", "memref.atomic_rmw", "memref.dealloc")
_MOST_OPS = 32


def keep_scalars_on_device(module: ir.Module, placement: Placement) -> None:
    blocks = [op.block for op in host_ops(module.operation) if _is_cell_load(op, placement)]
    for block in dict.fromkeys(blocks):
        _Block(placement).rewrite(block)


def _is_cell_load(op: ir.Operation, placement: Placement) -> bool:
    """Whether it reads a number from device memory that goes by no other name."""
    if op.name != "memref.load" or len(op.operands) != 1 or isinstance(op.result.type, ir.MemRefType):
        return False
    cell, maker = op.operands[0], shaped.producer(op.operands[0])
    is_own = maker is not None and maker.name in ("memref.alloc", "memref.alloca")
    return is_own and placement.is_on_device(cell) and all(use.owner.operation.name in _ACCESSES for use in cell.uses)


class _Block:
    def __init__(self, placement: Placement) -> None:
        self._placement = placement
        self._put_off: dict[ir.Value, list[ir.Value]] = {}
        """Each value that the host has yet to compute, with all those that lead to it, in order."""

    def rewrite(self, block: ir.Block) -> None:
        found = []
        for op in [op.operation for op in block]:
            steps = self._steps(list(op.operands))
            is_arithmetic = op.name.startswith(_ARITHMETIC) and len(op.results) == 1 and 0 < len(steps) < _MOST_OPS
            if is_arithmetic or _is_cell_load(op, self._placement):
                self._put_off[op.result] = [*steps, op.result]
                found.append(op)
            elif self._put_off:
                self._prepare_for(op)
        # What other blocks use is computed before the terminator.
        self._compute(list(self._put_off), op)
        for op in reversed(found):
            if not is_used(op.result):
                op.erase()

    def _steps(self, values: list[ir.Value]) -> list[ir.Value]:
        return list(dict.fromkeys(step for value in values for step in self._put_off.get(value, ())))

    def _prepare_for(self, op: ir.Operation) -> None:
        accesses = (each for each in (op, *nested_ops(op)) if each.name in _ACCESSES and each.name != "memref.load")
        changed = {value for each in accesses for value in each.operands if isinstance(value.type, ir.MemRefType)}
        self._compute([value for value in self._put_off if value.owner.operands[0] in changed], op)
        if op.name == "gpu.launch":
            values: dict[ir.Value, ir.Value] = {}
            with ir.InsertionPoint.at_block_begin(op.regions[0].blocks[0]):
                for step in self._steps(captured_values(op)):
                    clone_op(step.owner.operation, values)
            redirect(op, values)
        self._compute([*op.operands, *(captured_values(op) if len(op.regions) else ())], op)

    def _compute(self, values: list[ir.Value], before: ir.Operation) -> None:
        steps = self._steps(values)
        for step in steps:
            del self._put_off[step]
            step.owner.operation.move_before(before)
        for value, others in self._put_off.items():
            self._put_off[value] = [each for each in others if each not in steps]
