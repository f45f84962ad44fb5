"""Rewrites what the host does with device memory as calls of the runtime."""

import math
from collections.abc import Callable, Sequence

from mlir import ir

from cotan._ir.calls import defined_functions
from cotan._ir.editing import replace
from cotan._ir.layout import round_up, size_of
from cotan._ir.locations import out_of_tape
from cotan._ir.walk import CALLS, callee_name, enclosing, has_body, symbol_name, symbols
from cotan._lowering.cpu.llvm_forms import llvm_type
from cotan._lowering.cpu.lower_memref import has_identity_layout
from cotan._lowering.gpu.buffers import (
    buffer_at,
    buffer_bytes,
    cell_address,
    cell_bytes,
    descriptor_fields,
    held_by,
    host_ops,
    in_memory_form,
    is_address,
    unsupported,
)
from cotan._lowering.gpu.placement import Placement
from cotan._lowering.gpu.runtime import Runtime
from cotan.dialects import cotan, kernels, shaped
from cotan.dialects.shaped import integer
from cotan.rules import build
from cotan.rules.build import cast, stack_cell

_RELEASE = "__cotan_gpu_free"
# Ops that pass an address on, or describe it, and never read through it.
_HARMLESS = (
    *("scf.", "cf.", "func.return", "llvm.return", "arith.select", "llvm.select", "gpu.launch", "builtin."),
    *(
        "llvm.getelementptr",
        "llvm.addrspacecast",
        "llvm.ptrtoint",
        "llvm.icmp",
        "llvm.insertvalue",
        "cotan.size_hint",
        "ub.poison",
    ),
    *(f"memref.{name}" for name in ("dim", "rank", "subview", "cast", "view", "reinterpret_cast", "transpose")),
    *(f"memref.{name}" for name in ("collapse_shape", "expand_shape", "extract_", "assume_alignment")),
)


def _slot_bytes(alloca: ir.Operation) -> int:
    type = alloca.result.type
    return round_up(math.prod(type.shape) * cell_bytes(type.element_type), 16) if type.has_static_shape else 0


def _is_barely_used(buffer: ir.Value) -> bool:
    users = [use.owner.operation for use in buffer.uses]
    is_plain = all(op.name in ("memref.load", "memref.store", "memref.dim", "gpu.memcpy") for op in users)
    is_repeated = any(enclosing(op, "scf.for", "scf.while") for op in users)
    return is_plain and not is_repeated and not isinstance(buffer.type.element_type, ir.MemRefType)


def _generic(address: ir.Value) -> ir.Value:
    return address if address.type == build.pointer() else build.value("llvm.addrspacecast", [address], build.pointer())


def _byte_count(size: ir.Value) -> ir.Value:
    return build.to_integer(size, build.i64(), signed=False)


class _Function:
    def __init__(
        self, function: ir.Operation, placement: Placement, runtime: Runtime, table: dict[str, ir.Operation]
    ) -> None:
        self._function, self._runtime, self._symbols = function, runtime, table
        self._tape: ir.Value | None = None
        # What is on the device is settled first, since rewriting replaces the values that the placement knows.
        self._work = [(op, found) for op in host_ops(function) if (found := self._rewrite_for(op, placement))]
        buffers = [each for each in build.block_of(function).arguments if isinstance(each.type, ir.MemRefType)]
        sides = {each: side for each in buffers if (side := placement.required_side(each))}
        # A few cells, such as that for the result of a reduction, may as well be copied from either side.
        has_kernels = any(op.name == "gpu.launch" for op in host_ops(function))
        either = [each for each, side in sides.items() if side == "host" and has_kernels and _is_barely_used(each)]
        self._sides = {each: side for each, side in sides.items() if each not in either}
        accesses = {"memref.load": self._load, "memref.store": self._store}
        users = (use.owner.operation for each in either for use in each.uses)
        self._work += [(op, accesses[op.name]) for op in users if op.name in accesses]
        self._frame: ir.Value | None = None
        self._frame_bytes = sum(_slot_bytes(op) for op, _ in self._work if op.name == "memref.alloca")
        ops = host_ops(function)
        self.uses_device = bool(self._work) or any(op.name == "gpu.launch" for op in ops)
        self.callees = {callee_name(op) for op in ops if op.name in CALLS}

    def _rewrite_for(self, op: ir.Operation, placement: Placement) -> Callable[..., Sequence[ir.Value] | None] | None:
        name = op.name
        if name == "gpu.memcpy":
            return self._copy
        if name in CALLS and callee_name(op) in ("__cotan_peek", "__cotan_allocation_start"):
            return self._ask_driver
        used = [value for value in (*op.operands, *op.results) if is_address(value) and placement.is_on_device(value)]
        if not used or name.startswith(_HARMLESS):
            return None
        if name in ("cotan.tape_store", "cotan.tape_load") and list(op.operands)[-3] not in used:
            return None
        if name in ("memref.load", "memref.store") and op.operands[name == "memref.store"] not in used:
            return None
        if name in CALLS and (callee := callee_name(op)) and has_body(self._symbols[callee]):
            return None
        rewrites: dict[str, Callable[..., Sequence[ir.Value] | None]] = {
            **dict.fromkeys(("memref.alloc", "gpu.alloc"), self._allocate),
            **dict.fromkeys(("memref.dealloc", "gpu.dealloc"), self._free),
            "memref.alloca": self._allocate_for_call,
            "memref.get_global": self._upload,
            "memref.load": self._load,
            "llvm.intr.memset": self._set_bytes,
            "llvm.intr.memcpy": self._copy_bytes,
            "malloc": self._malloc,
            "free": self._free_block,
            **dict.fromkeys(("cotan.tape_store", "cotan.tape_load"), self._tape_cell),
            "cotan.tape_alloc": self._tape_block,
            "cotan.tape_buffer": self._tape_buffer,
            "cotan.tape_defer_free": self._defer_free,
        }
        name = callee_name(op) or name if name in CALLS else name
        if name not in rewrites:
            raise unsupported(op, f"'{name}' in host code on memory that a kernel uses", "move it into a kernel")
        return rewrites[name]

    def lower(self, is_entry: bool, waits: bool) -> None:
        """An entry that `waits` checks its arguments, and returns only when the device is done."""
        for op, rewrite in self._work:
            replace(op, rewrite, op)
        for op in host_ops(self._function):
            if op.name in ("func.return", "llvm.return"):
                with ir.InsertionPoint(op), op.location:
                    if self._tape is not None:
                        cotan.tape_destroy(self._tape)
                    if is_entry:
                        self._runtime.call("finish", [build.constant(build.i1(), waits)], op)
        if is_entry and waits:
            self._check_arguments()

    def _check_arguments(self) -> None:
        with ir.InsertionPoint.at_block_begin(build.block_of(self._function)), self._function.location:
            for argument, side in self._sides.items():
                cells, is_device = kernels.product(shaped.extents(argument)), side == "device"
                where = [cell_address(argument), integer(cells), build.constant(build.i1(), is_device)]
                reason = "since a kernel uses it" if is_device else "since no kernel uses it"
                subject = f"argument {ir.BlockArgument(argument).arg_number} must be in {side} memory, {reason}"
                self._runtime.call("expect_memory", where, self._function, subject=subject)

    def _call_tape(self) -> ir.Value:
        """A tape that is destroyed when the function returns, or faults."""
        if self._tape is None:
            self._tape = cotan.tape_create(ip=ir.InsertionPoint.at_block_begin(build.block_of(self._function)))
        return self._tape

    def _new_buffer(self, op: ir.Operation, sizes: Sequence[ir.Value], tape: ir.Value | None = None) -> ir.Value:
        type = op.results[0].type
        if not has_identity_layout(type) or type.memory_space is not None:
            raise unsupported(op, f"allocating a {type}", "give it the identity layout and the default memory space")
        return buffer_at(self._new_block(op, buffer_bytes(type, sizes), tape), type, sizes)

    def _count(self, op: ir.Operation, tape: ir.Value, size: ir.Value) -> None:
        """Counts device memory that a tape holds against its budget."""
        if "__cotan_limit_tape" in self._symbols:
            externals = self._runtime.externals
            externals.call("__cotan_hold", [tape, size, externals.string(out_of_tape(op.location))])

    def _new_block(self, op: ir.Operation, size: ir.Value, tape: ir.Value | None) -> ir.Value:
        if tape is not None:
            self._count(op, tape, size)
        block = self._runtime.call("allocate", [size], op, build.pointer()).result
        if tape is not None:
            cotan.tape_defer_free(tape, block, _RELEASE)
        return block

    def _allocate(self, op: ir.Operation) -> list[ir.Value]:
        return [self._new_buffer(op, list(op.operands))]

    def _once_for_call(self, op: ir.Operation) -> ir.InsertionPoint:
        return ir.InsertionPoint(op) if len(op.operands) else ir.InsertionPoint.after(self._call_tape().owner)

    def _allocate_for_call(self, op: ir.Operation) -> list[ir.Value]:
        """The buffers of static shape share one allocation."""
        type = op.result.type
        if len(op.operands) or not has_identity_layout(type) or type.memory_space is not None:
            return [self._new_buffer(op, list(op.operands), self._call_tape())]
        if self._frame is None:
            with self._once_for_call(op):
                self._frame = self._new_block(op, integer(self._frame_bytes), self._call_tape())
        self._frame_bytes -= _slot_bytes(op)
        return [buffer_at(build.byte_offset(self._frame, self._frame_bytes), type, [])]

    def _upload(self, op: ir.Operation) -> list[ir.Value]:
        if "constant" not in self._symbols[op.attributes["name"].value].attributes:
            raise unsupported(op, "a global variable that is not constant", "pass it as an argument")
        with self._once_for_call(op):
            buffer = self._new_buffer(op, [], self._call_tape())
            self._transfer(op, cell_address(buffer), cell_address(op.clone().result), buffer_bytes(buffer.type, []))
        return [buffer]

    def _tape_block(self, op: ir.Operation) -> list[ir.Value]:
        return [self._new_block(op, op.operands[1], op.operands[0])]

    def _tape_cell(self, op: ir.Operation) -> list[ir.Value]:
        """Goes through a tape of one cell on the stack."""
        *stored, block, count, index = op.operands
        type = held_by(op).type
        if is_address(held_by(op)):
            raise unsupported(
                op, "a tape that holds addresses and that a kernel uses", "write the loop as a kernel or with tensors"
            )
        size, cell = size_of(type), stack_cell(build.i64(), -(-size_of(type) // 8))
        column = build.integer_op("muli", count, op.attributes["offset"].value)
        place = build.byte_offset(block, build.integer_op("addi", column, build.integer_op("muli", index, size)))
        if stored:
            cotan.tape_store(stored[0], cell, integer(1), integer(0))
            self._transfer(op, place, cell, integer(size))
            return []
        self._transfer(op, cell, place, integer(size))
        return [cotan.tape_load(type, cell, integer(1), integer(0))]

    def _tape_buffer(self, op: ir.Operation) -> list[ir.Value]:
        return [self._new_buffer(op, list(op.operands)[1:], op.operands[0])]

    def _defer_free(self, op: ir.Operation) -> None:
        if isinstance(type := op.operands[1].type, ir.MemRefType):
            size = kernels.product([cell_bytes(type.element_type), *shaped.extents(op.operands[1])])
            self._count(op, op.operands[0], integer(size))
        cotan.tape_defer_free(op.operands[0], op.operands[1], _RELEASE)

    def _free(self, op: ir.Operation) -> None:
        self._runtime.externals.call(_RELEASE, descriptor_fields(op.operands[0])[:1])

    def _transfer(self, op: ir.Operation, target: ir.Value, source: ir.Value, size: ir.Value) -> None:
        self._runtime.call("copy", [target, source, size], op)

    def _copy(self, op: ir.Operation) -> None:
        target, source = op.operands
        if not all(has_identity_layout(each.type) for each in op.operands):
            raise unsupported(op, "gpu.memcpy of a strided memref", "copy whole buffers, or use memref.copy")
        size = kernels.product([cell_bytes(source.type.element_type), *shaped.extents(source)])
        self._transfer(op, cell_address(target), cell_address(source), integer(size))

    def _load(self, op: ir.Operation) -> list[ir.Value]:
        (buffer, *indices), type = op.operands, op.result.type
        cell = stack_cell(llvm_type(type))
        self._transfer(op, cell, cell_address(buffer, indices), integer(cell_bytes(type)))
        return [cast(build.load(llvm_type(type), cell), type)]

    def _store(self, op: ir.Operation) -> None:
        value, buffer, *indices = op.operands
        stored = in_memory_form(value)
        build.store(stored, cell := stack_cell(stored.type))
        self._transfer(op, cell_address(buffer, indices), cell, integer(cell_bytes(value.type)))

    def _ask_driver(self, op: ir.Operation) -> list[ir.Value]:
        name = (callee_name(op) or "").removeprefix("__cotan_")
        return [self._runtime.call(name, [op.operands[0]], op, build.i64()).result]

    def _copy_bytes(self, op: ir.Operation) -> None:
        self._transfer(op, _generic(op.operands[0]), _generic(op.operands[1]), _byte_count(op.operands[2]))

    def _malloc(self, op: ir.Operation) -> list[ir.Value]:
        return [self._new_block(op, _byte_count(op.operands[0]), None)]

    def _free_block(self, op: ir.Operation) -> None:
        with build.when(build.compare("ne", build.value("llvm.ptrtoint", [op.operands[0]], build.i64()), 0)):
            self._runtime.externals.call(_RELEASE, [op.operands[0]])

    def _set_bytes(self, op: ir.Operation) -> None:
        self._runtime.call("set_bytes", [_generic(op.operands[0]), op.operands[1], _byte_count(op.operands[2])], op)


def lower_memory(module: ir.Module, placement: Placement, waits: bool) -> None:
    runtime, table = Runtime(module), symbols(module)
    functions = {symbol_name(op): _Function(op, placement, runtime, table) for op in defined_functions(module)}
    busy = {name for name, function in functions.items() if function.uses_device}
    while callers := {name for name, function in functions.items() if function.callees & busy} - busy:
        busy |= callers
    called = set().union(*(function.callees for function in functions.values()))
    for name, function in functions.items():
        function.lower(name in busy and (name not in called or "sym_visibility" not in table[name].attributes), waits)
