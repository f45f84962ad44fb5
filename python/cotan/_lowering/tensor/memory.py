"""Decides where the buffers that bufferization asked for live, and when they are freed.

Upstream's deallocation refuses functions that free memory themselves or hold ops of unknown effect, as derivatives do.
Here every such buffer has one owner, the block that defines it. A yield or a return hands a buffer on if its block owns
it, and a copy otherwise. A buffer that is never handed on is part of the stack frame or of the function's workspace.
Any other is freed after its last use.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import memref

from cotan._ir.layout import size_of
from cotan._ir.walk import defining_block
from cotan._lowering.tensor.slots import SEQUENTIAL, OperandSlot, SlotUse, slots_of
from cotan._lowering.tensor.workspace import ALIGNMENT, Tenant, pack_static, replace, share_dynamic
from cotan.dialects import cotan, shaped
from cotan.dialects.shaped import plus, times
from cotan.dialects.structured import nested_ops

# Names the location of an allocation that the program made, and frees, by itself. An attribute would be lost when
# canonicalization finds that an extent is constant.
MANUAL = "cotan.manual"

_MOST_STACK_BYTES, _MOST_FRAME_BYTES = 512, 32768
# Ops that hold on to no buffer, other than through their results.
_BORROWERS = ("linalg.", "vector.", "affine.", "memref.", "scf.", "func.", "arith.select")
_LEAKERS = frozenset({"memref.extract_aligned_pointer_as_index", "memref.dealloc"})


@dataclass
class _Life:
    """When a buffer is in use. `last` is the last op of the buffer's own block that uses it."""

    start: float
    end: int
    last: ir.Operation | None
    uses_in_last: int = 0
    escapes: bool = False
    is_handed_on: bool = False


def _is_manual(allocation: ir.Operation) -> bool:
    return bool(allocation.location.is_a_name() and allocation.location.name_str == MANUAL)


def _is_buffer(value: ir.Value) -> bool:
    return isinstance(value.type, ir.MemRefType | ir.UnrankedMemRefType)


def _without_casts(value: ir.Value) -> ir.Value:
    while (op := shaped.producer(value)) and op.name == "memref.cast":
        value = op.operands[0]
    return value


def _fresh_copy(buffer: ir.Value) -> ir.Value:
    type = buffer.type
    sizes = shaped.extents(buffer)
    dense = ir.MemRefType.get(type.shape, type.element_type)
    (strides, offset), (dense_strides, _) = type.get_strides_and_offset(), dense.get_strides_and_offset()
    dynamic = ir.ShapedType.get_dynamic_stride_or_offset()
    if all(have in (dynamic, wanted) for have, wanted in zip([offset, *strides], [0, *dense_strides], strict=True)):
        copy = memref.alloc(dense, shaped.split_mixed(sizes)[1], [], alignment=ALIGNMENT)
        memref.copy(buffer, copy)
        return copy if dense == type else memref.cast(type, copy)
    # The type insists on a layout, so the copy spans as much memory as the original does.
    _, found_offset, *rest = memref.ExtractStridedMetadataOp(buffer).results
    found = zip([offset, *strides], [found_offset, *rest[type.rank :]], strict=True)
    start, *steps = [value if static == dynamic else static for static, value in found]
    span = plus(start, 1)
    for size, step in zip(sizes, steps, strict=True):
        span = plus(span, times(size, step))
    flat = memref.alloc(ir.MemRefType.get([dynamic], type.element_type), [shaped.index(span)], [])
    static, values = zip(*map(shaped.split_mixed, ([start], sizes, steps)), strict=True)
    copy = memref.ReinterpretCastOp(type, flat, *values, *static).result
    memref.copy(buffer, copy)
    return copy


class _Ownership:
    """Which values are buffers that bufferization made, or views of them, and which slots carry such."""

    def __init__(self, ops: list[ir.Operation], fresh_results: Callable[[str], list[int]]) -> None:
        # The owned buffers that each value may be a view of.
        self.roots: dict[ir.Value, set[ir.Value]] = {}
        self.slots: list[OperandSlot] = []
        slots = [slot for op in ops for slot in slots_of(op) if _is_buffer(slot.targets[0])]
        carried = {target for slot in slots for target in slot.targets}
        views = []
        for op in ops:
            fresh = fresh_results(op.attributes["callee"].value) if op.name == "func.call" else []
            for number, result in enumerate(op.results):
                if number in fresh or (op.name == "memref.alloc" and not _is_manual(op)):
                    self.roots[result] = {result}
                elif _is_buffer(result) and result not in carried:
                    views.append((result, op))
        while True:
            for view, op in views:
                if roots := set().union(*(self.roots.get(operand, ()) for operand in op.operands)):
                    self.roots[view] = roots
            owned = [slot for slot in slots if any(op.operands[number] in self.roots for op, number in slot.sources)]
            if not owned:
                break
            self.slots += owned
            self.roots.update((target, {target}) for slot in owned for target in slot.targets)
            slots = [slot for slot in slots if slot.targets[0] not in self.roots]


def _bytes(type: ir.Type) -> int | None:
    """The size of a contiguous buffer, if that is static."""
    if not isinstance(type, ir.MemRefType) or not type.has_static_shape:
        return None
    is_plain = type == ir.MemRefType.get(type.shape, type.element_type)
    return math.prod(type.shape) * size_of(type.element_type) if is_plain else None


def _pin_small_slots(slots: list[OperandSlot]) -> bool:
    """Gives each small carried buffer one place, which LLVM can keep in registers. Returns whether there was any."""
    small = [slot for slot in slots if (size := _bytes(slot.targets[0].type)) is not None and size <= _MOST_STACK_BYTES]
    updates = []
    for slot in small:
        target = slot.targets[0]
        owner = shaped.producer(target) or target.owner.owner.operation
        with ir.InsertionPoint(owner), owner.location:
            cell, unused = memref.alloc(target.type, [], []), shaped.create("ub.poison", target.type)
        for op, number in slot.sources:
            # All are read before any is written, since a loop may swap them.
            with ir.InsertionPoint(op), op.location:
                updates.append((_fresh_copy(op.operands[number]), cell, op))
            op.operands[number] = unused
        for target in slot.targets:
            target.replace_all_uses_with(cell)
    for value, cell, op in updates:
        memref.copy(value, cell, loc=op.location, ip=ir.InsertionPoint(op))
    return bool(small)


class _Planner:
    def __init__(self, function: ir.Operation, fresh_results: Callable[[str], list[int]]) -> None:
        self.function = function
        self.entry = function.regions[0].blocks[0]
        self.ops = list(nested_ops(function))
        ownership = _Ownership(self.ops, fresh_results)
        if _pin_small_slots(ownership.slots):
            self.ops = list(nested_ops(function))
            ownership = _Ownership(self.ops, fresh_results)
        self.roots = ownership.roots
        self.positions = {op: position for position, op in enumerate(self.ops)}
        self.returns = [op for op in self.ops if op.name in ("func.return", "llvm.return")]
        self.handovers = [use for slot in ownership.slots for use in slot.sources]
        fresh = fresh_results(function.attributes["sym_name"].value)
        for op in self.returns:
            self.handovers += [
                SlotUse(op, k) for k, value in enumerate(op.operands) if k in fresh or value in self.roots
            ]
        self.lives: dict[ir.Value, _Life] = {}
        self._ends: dict[int, int] = {}
        self._tape: ir.Value | None = None

    def run(self) -> None:
        for op in self.ops:
            if op.name == "memref.alloc" and _is_manual(op):
                op.location = op.location.child_loc
        self._find_lives()
        ends = {buffer: self._end(life) for buffer, life in self.lives.items()}
        for use in self.handovers:
            self._hand_over(use)
        frame = 0
        static: list[Tenant] = []
        dynamic: list[Tenant] = []
        for buffer, life in self.lives.items():
            if life.is_handed_on or self._build_on_tape(buffer, life):
                continue
            if life.escapes or not self._may_share(buffer):
                self._free(buffer, life)
            elif (size := _bytes(buffer.type)) is not None and size <= _MOST_STACK_BYTES and frame < _MOST_FRAME_BYTES:
                frame += size
                with ir.InsertionPoint.at_block_begin(self.entry), buffer.location:
                    replace(buffer, memref.alloca(buffer.type, [], []))
            else:
                (dynamic if size is None else static).append(Tenant(buffer, life.start, ends[buffer], size or 0))
        if static:
            pack_static(static, self._tape_for_call())
        if dynamic:
            share_dynamic(dynamic, self._tape_for_call())
        if self._tape is not None:
            for op in self.returns:
                cotan.tape_destroy(self._tape, loc=op.location, ip=ir.InsertionPoint(op))

    def _find_lives(self) -> None:
        for value, roots in self.roots.items():
            if value in roots:
                definer = shaped.producer(value)
                self.lives[value] = _Life(math.inf, self.positions[definer] if definer else -1, definer)
        for value, roots in self.roots.items():
            for use in value.uses:
                user = use.owner.operation
                is_stored = user.name == "memref.store" and use.operand_number == 0
                escapes = is_stored or user.name in _LEAKERS or not user.name.startswith(_BORROWERS)
                for root in roots:
                    self._note_use(root, user, escapes)

    def _note_use(self, root: ir.Value, user: ir.Operation, escapes: bool) -> None:
        life, block = self.lives[root], defining_block(root)
        life.is_handed_on |= user.name == "memref.dealloc"
        while user != self.function and user.block != block:
            user = user.parent
        life.escapes |= escapes or user == self.function
        if user != self.function:
            position = self.positions[user]
            life.start = min(life.start, position)
            if position > life.end:
                life.end, life.last, life.uses_in_last = position, user, 0
            life.uses_in_last += position == life.end

    def _hand_over(self, use: SlotUse) -> None:
        op, number = use
        buffer = _without_casts(op.operands[number])
        life = self.lives.get(buffer)
        is_free = life and not (life.is_handed_on or life.escapes) and defining_block(buffer) == op.block
        # A loop must not consume a buffer that its body also reads by its outer name.
        if life and is_free and life.last == op and (not len(op.regions) or life.uses_in_last == 1):
            life.is_handed_on = True
            return
        with ir.InsertionPoint(op), op.location:
            op.operands[number] = _fresh_copy(op.operands[number])

    def _build_on_tape(self, buffer: ir.Value, life: _Life) -> bool:
        """A buffer whose last use is to be copied to the tape can be there from the start."""
        definer, copy = shaped.producer(buffer), life.last
        if definer is None or definer.name != "memref.alloc" or copy is None or copy.name != "memref.copy":
            return False
        source, target = copy.operands
        place = shaped.producer(target)
        if source != buffer or target.type != buffer.type or place is None or place.name != "cotan.tape_buffer":
            return False
        tape = shaped.producer(place.operands[0])
        is_too_late = tape is not None and self.positions[tape] > self.positions[definer]
        if life.escapes or is_too_late or place.block != definer.block or self.positions[place] + 1 != life.end:
            return False
        place.move_before(definer)
        for number, size in enumerate(definer.operands, start=1):
            place.operands[number] = size
        copy.erase()
        replace(buffer, target)
        return True

    def _may_share(self, buffer: ir.Value) -> bool:
        """Whether a buffer is a plain allocation, of which only one instance is in use at any time."""
        op, type = shaped.producer(buffer), buffer.type
        if op is None or op.name != "memref.alloc" or type != ir.MemRefType.get(type.shape, type.element_type):
            return False
        while (op := op.parent) != self.function:
            if op.name not in SEQUENTIAL:
                return False
        return True

    def _end(self, life: _Life) -> int:
        """The last use may be a loop or a branch, and the buffer then lasts through all that is within it."""
        if life.end not in self._ends:
            self._ends[life.end] = life.end + (sum(1 for _ in nested_ops(life.last)) if life.last else 0)
        return self._ends[life.end]

    def _free(self, buffer: ir.Value, life: _Life) -> None:
        block = defining_block(buffer)
        with buffer.location:
            tape = self._tape_for_call() if life.escapes else None
            with ir.InsertionPoint.at_block_begin(block):
                op = memref.DeallocOp(buffer) if tape is None else cotan.tape_defer_free(tape, buffer)
        if life.last is not None:
            op.move_after(life.last)
            if life.last.name in ("scf.yield", "scf.condition", "func.return", "llvm.return", "cf.br", "cf.cond_br"):
                op.move_before(life.last)

    def _tape_for_call(self) -> ir.Value:
        if self._tape is None:
            self._tape = cotan.tape_create(loc=self.function.location, ip=ir.InsertionPoint.at_block_begin(self.entry))
        return self._tape


def plan_memory(function: ir.Operation, fresh_results: Callable[[str], list[int]]) -> None:
    """`fresh_results` gives the results of a function that were tensors, and that its caller therefore owns."""
    _Planner(function, fresh_results).run()
