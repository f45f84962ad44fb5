"""Places a function's temporary buffers in tape memory, where those that are not in use at the same time overlap.

Tapes are pooled, so a function that is called again calls no allocator and touches no fresh page.
"""

import functools
from typing import NamedTuple

from mlir import ir
from mlir.dialects import arith, memref

from cotan._ir.layout import round_up, size_of
from cotan.dialects import cotan, shaped
from cotan.rules import build

ALIGNMENT = 64
# Keeps buffers whose sizes are powers of two from all mapping to the same cache sets.
_PAGE, _STAGGER = 4096, 192


class Tenant(NamedTuple):
    """The result of a `memref.alloc`, the first and last positions at which it is in use, and its bytes if static."""

    buffer: ir.Value
    start: float
    end: int
    size: int


def replace(buffer: ir.Value, place: ir.Value) -> None:
    buffer.replace_all_uses_with(place)
    buffer.owner.erase()


def _bytes_type(count: int) -> ir.Type:
    return ir.MemRefType.get([count], ir.IntegerType.get_signless(8))


def pack_static(tenants: list[Tenant], tape: ir.Value) -> None:
    """Gives each buffer the lowest offset in one block at which it overlaps none that is in use at the same time."""
    live: list[tuple[int, int, int]] = []
    offsets, total = {}, 0
    for tenant in sorted(tenants, key=lambda tenant: tenant.start):
        size = round_up(tenant.size, ALIGNMENT) + (_STAGGER if tenant.size >= _PAGE else 0)
        live = sorted(entry for entry in live if entry[2] >= tenant.start)
        offset = 0
        for low, high, _ in live:
            if offset + size <= low:
                break
            offset = high
        live.append((offset, offset + size, tenant.end))
        offsets[tenant.buffer], total = offset, max(total, offset + size)
    with ir.InsertionPoint.after(tape.owner), tape.location:
        block = cotan.tape_buffer(_bytes_type(total), tape)
    for buffer, offset in offsets.items():
        with ir.InsertionPoint(buffer.owner), buffer.location:
            replace(buffer, memref.view(buffer.type, block, shaped.index(offset), []))


def share_dynamic(tenants: list[Tenant], tape: ir.Value) -> None:
    """Buffers take turns in blocks, each of which is exchanged for a larger one if its next tenant does not fit."""
    block_type = _bytes_type(ir.ShapedType.get_dynamic_size())
    # The cell that holds each block, and the end and the shape of its latest tenant.
    cells: dict[ir.Value, tuple[int, object]] = {}
    for tenant in sorted(tenants, key=lambda tenant: tenant.start):
        shape = (tenant.buffer.type, *tenant.buffer.owner.operands)
        vacant = [cell for cell, (end, _) in cells.items() if end < tenant.start]
        cell = max(vacant, key=lambda cell: cells[cell][1] == shape, default=None)
        if cell is None:
            with ir.InsertionPoint.after(tape.owner), tape.location:
                cell = memref.alloca(ir.MemRefType.get([], block_type), [], [])
                memref.store(cotan.tape_buffer(block_type, tape, [shaped.index(0)]), cell, [])
        cells[cell] = (tenant.end, shape)
        with ir.InsertionPoint(tenant.buffer.owner), tenant.buffer.location:
            replace(tenant.buffer, _move_in(tenant.buffer, cell, tape))


def _move_in(buffer: ir.Value, cell: ir.Value, tape: ir.Value) -> ir.Value:
    type, sizes = buffer.type, list(buffer.owner.operands)
    needed = shaped.index(functools.reduce(shaped.times, shaped.mixed(type.shape, sizes), size_of(type.element_type)))
    block = memref.load(cell, [])
    capacity = shaped.extent(block, 0)
    with build.when(build.compare("ugt", needed, capacity)):
        # Growing by half at least bounds what is left behind, should a loop need a little more each time.
        larger = arith.maxui(
            shaped.plus(needed, _STAGGER), arith.addi(capacity, arith.shrui(capacity, shaped.index(1)))
        )
        memref.store(cotan.tape_buffer(block.type, tape, [larger]), cell, [])
    return memref.view(type, memref.load(cell, []), shaped.index(0), sizes)
