"""Decides which memory is on the device: all that a kernel uses, with whatever may name the same cells."""

from collections.abc import Hashable, Iterable

from mlir import ir

from cotan._ir.editing import replace
from cotan._ir.walk import CALLS, FUNCTIONS, callee_name, producer, symbols
from cotan._lowering.gpu.buffers import TAPE_ACCESSES, held_by, host_ops, is_address
from cotan._lowering.gpu.loops import can_be_kernel, copy_buffer, lower_sequential, store_in_kernel
from cotan.dialects.structured import Operand, captured_values, generic, is_structured, projection
from cotan.rules import build

_ACCESSES = ("memref.load", "memref.store", "memref.copy")
_NOWHERE = ("ub.poison", "llvm.mlir.poison", "llvm.mlir.undef", "llvm.mlir.zero")
_RECORDS = ("__cotan_loop_keep", "__cotan_loop_rewind")
_TERMINATORS = ("scf.yield", "scf.condition")
# These make memory, or read an address from it, so their results do not name what their operands name.
_SOURCES = ("cotan.tape_alloc", "cotan.tape_buffer", "cotan.tape_load", "llvm.load", "llvm.call")
# Each result of these names what is yielded for it, and no other.
_BRANCHES = ("scf.if", "scf.index_switch", "scf.execute_region")


def _is_tape_block(address: ir.Value) -> bool:
    while (op := producer(address)) is not None and op.name == "llvm.addrspacecast":
        address = op.operands[0]
    return op is not None and op.name == "cotan.tape_alloc"


class Placement:
    """A union-find over the addresses of the host code.

    Each of `on_device` is there in any case. It is a value, or the function and position of a result.
    """

    def __init__(self, module: ir.Module, on_device: Iterable[Hashable]) -> None:
        self._parents: dict[Hashable, Hashable] = {}
        self._symbols = symbols(module)
        self._accessed: list[ir.Value] = []
        self._join("device", *on_device)
        ops = host_ops(module.operation)
        for op in ops:
            self._visit(op)
        self._follow_pointers_on_tapes([op for op in ops if op.name in TAPE_ACCESSES + CALLS])
        for target, source, _ in (op.operands for op in ops if op.name == "llvm.intr.memcpy"):
            # A snapshot of device memory stays on the device.
            if self.is_on_device(source) and _is_tape_block(target):
                self.move([target])
        self._accessed_classes = {self._find(value) for value in self._accessed}

    def is_on_device(self, value: ir.Value) -> bool:
        return self._find(value) == self._find("device")

    def required_side(self, value: ir.Value) -> str | None:
        """None for memory that is only copied, and so may be on either side."""
        if self.is_on_device(value):
            return "device"
        return "host" if self._find(value) in self._accessed_classes else None

    def move(self, values: Iterable[ir.Value]) -> None:
        self._join("device", *filter(is_address, values))

    def _find(self, key: Hashable) -> Hashable:
        while (parent := self._parents.get(key, key)) != key:
            self._parents[key] = self._parents.get(parent, parent)
            key = parent
        return key

    def _join(self, first: Hashable, *others: Hashable) -> None:
        for other in others:
            self._parents[self._find(other)] = self._find(first)

    def _pair(self, sources: Iterable[ir.Value], targets: Iterable[Hashable]) -> None:
        for source, target in zip(sources, targets, strict=False):
            if is_address(source) and getattr(producer(source), "name", "") not in _NOWHERE:
                self._join(source, target)

    def _follow_pointers_on_tapes(self, accesses: list[ir.Operation]) -> None:
        """What one field of a block holds is one class. Joining that may join more blocks."""
        cells = [
            (list(op.operands)[-3], op.attributes["offset"].value, held_by(op))
            for op in accesses
            if op.name in TAPE_ACCESSES and is_address(held_by(op))
        ]
        # The runtime keeps the records of a loop's snapshots, as if in a field of the loop's handle.
        cells += (
            (op.operands[0], -1, [*op.operands, *op.results][1]) for op in accesses if callee_name(op) in _RECORDS
        )
        has_changed = True
        while has_changed:
            has_changed, fields = False, dict[Hashable, ir.Value]()
            for block, offset, held in cells:
                first = fields.setdefault((self._find(block), offset, held.type), held)
                has_changed |= self._find(first) != self._find(held)
                self._join(first, held)

    def _results_of(self, function: str, count: int) -> list[Hashable]:
        return [(function, position) for position in range(count)]

    def _visit(self, op: ir.Operation) -> None:
        name, operands = op.name, list(op.operands)
        if name in _ACCESSES:
            self._accessed += filter(is_address, operands)
        if name == "gpu.launch":
            self.move(captured_values(op))
        elif name in ("gpu.alloc", "gpu.dealloc"):
            self.move([*operands, *op.results])
        elif name in ("func.return", "llvm.return") and op.parent.name in FUNCTIONS:
            self._pair(operands, self._results_of(op.parent.attributes["sym_name"].value, len(operands)))
        elif name in CALLS and "callee" in op.attributes:
            callee = op.attributes["callee"].value
            for block in list(self._symbols[callee].regions[0])[:1]:
                self._pair(operands, block.arguments)
                self._pair(op.results, self._results_of(callee, len(op.results)))
        elif name in TAPE_ACCESSES:
            if isinstance((held := held_by(op)).type, ir.MemRefType):
                self._join((str(held.type), op.attributes["offset"].value, "tape"), held)
        elif name in ("memref.store", "memref.load"):
            held = operands[0] if name == "memref.store" else op.result
            if is_address(held):
                self._join((str(held.type), "cell"), held)
        elif name == "scf.for":
            self._pair(operands[3:], list(build.block_of(op).arguments)[1:])
            self._pair(op.results, list(build.block_of(op).arguments)[1:])
        elif name == "scf.while":
            self._pair(operands, build.block_of(op).arguments)
            self._pair(op.results, build.block_of(op, 1).arguments)
        elif name in _TERMINATORS:
            repeats = name == "scf.yield" and op.parent.name == "scf.while"
            targets = build.block_of(op.parent).arguments if repeats else op.parent.results
            self._pair(operands[name == "scf.condition" :], targets)
        elif len(op.successors):
            passed = [*filter(is_address, operands)]
            for argument in (each for block in op.successors for each in block.arguments):
                self._join(argument, *(value for value in passed if value.type == argument.type))
        elif name not in _SOURCES + _BRANCHES and (results := [*filter(is_address, op.results)]):
            self._join(*results, *filter(is_address, operands[:1] if name.startswith("memref.") else operands))


def restate_copies(module: ir.Module, seeds: list[Hashable]) -> None:
    """Makes structured ops of the copies that touch the buffers of other such ops, so that they can share kernels."""
    placement, ops = Placement(module, seeds), host_ops(module.operation)
    placement.move(value for op in ops if is_structured(op) for value in op.operands)
    for op in [op for op in ops if op.name == "memref.copy" and any(map(placement.is_on_device, op.operands))]:
        if all(isinstance(each.type, ir.MemRefType) for each in op.operands):
            with ir.InsertionPoint(op), op.location:
                source, target = (Operand(each, projection(each.type.rank)) for each in op.operands)
                generic([source], [target], lambda element, _: [element])
            op.erase()


def move_loops_to_device(module: ir.Module, seeds: list[Hashable]) -> None:
    """Makes kernels of the host's loops and copies that touch device memory."""
    placement = Placement(module, seeds)
    candidates = [op for op in host_ops(module.operation) if op.name == "memref.copy" or can_be_kernel(op)]
    every = set(candidates)
    outermost = [op for op in candidates if not _is_within(op, every)]
    waiting = {op: [*filter(is_address, [*op.operands, *captured_values(op)])] for op in outermost}
    chosen = []
    while found := [op for op, used in waiting.items() if any(map(placement.is_on_device, used))]:
        for op in found:
            placement.move(waiting.pop(op))
        chosen += found
    for op in chosen:
        if op.name == "memref.copy":
            replace(op, copy_buffer, *op.operands)
        else:
            lower_sequential(op)


def move_stores_to_device(module: ir.Module, placement: Placement) -> None:
    for op in host_ops(module.operation):
        if op.name == "memref.store" and placement.is_on_device(op.operands[1]):
            replace(op, store_in_kernel, op)


def _is_within(op: ir.Operation, others: set[ir.Operation]) -> bool:
    while (op := op.parent) is not None:
        if op in others:
            return True
    return False
