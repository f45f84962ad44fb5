"""Moves the body of each launch into a module for the device, and leaves a call of the runtime in its place."""

import math
import re

from mlir import ir
from mlir.dialects import func, llvm, memref

from cotan._ir.editing import replace
from cotan._ir.walk import CONSTANTS, FUNCTIONS, enclosing, is_used, symbol_name, symbols
from cotan._lowering.gpu import collectives, shared_memory
from cotan._lowering.gpu.buffers import (
    cell_address,
    descriptor_fields,
    in_memory_form,
    redirect,
    strided_buffer,
    unsupported,
)
from cotan._lowering.gpu.parameters import pass_excess_in_memory
from cotan._lowering.gpu.runtime import Runtime
from cotan.dialects import cotan, kernels, shaped
from cotan.dialects.shaped import integer
from cotan.dialects.structured import captured_values, clone_op, nested_ops
from cotan.rules import build
from cotan.rules.build import stack_cell

PTX_SYMBOL = "__cotan_ptx"
EXACT = "cotan_gpu.exact"
"""On the launch of a kernel that others may launch too: it keeps its name. Also on an op within it, whose
operands are the first parameters."""

_RELAXED = 2
_HANDLES = "__cotan_kernel_"
_REBUILT = (*CONSTANTS, "complex.constant", "ub.poison", "llvm.mlir.poison", "llvm.mlir.undef", "llvm.mlir.zero")


def _fault_condition(op: ir.Operation) -> ir.Value:
    return op.operands[0] if op.name == "cotan.fault" else build.integer_op("xori", op.operands[0], 1)


def trap(op: ir.Operation) -> list[ir.Value]:
    with build.when(_fault_condition(op)):
        build.op("llvm.intr.trap")
    return []


def report_faults(launch: kernels.Launch) -> None:
    """A thread that faults records which fault it was, and exits. The host then raises it."""
    faults = [op for op in nested_ops(launch.op) if op.name in ("cotan.fault", "cf.assert")]
    if not faults or EXACT in launch.op.attributes:
        return
    word = ir.IntegerType.get_signless(32)
    with ir.InsertionPoint(launch.op), launch.op.location:
        cell = memref.alloc(ir.MemRefType.get([], word), [], [])
        memref.store(build.constant(word, 0), cell, [])
    with ir.InsertionPoint.after(launch.op), launch.op.location:
        code = memref.load(cell, [])
        memref.dealloc(cell)
        for number, op in enumerate(faults, start=1):
            message = op.attributes["message" if op.name == "cotan.fault" else "msg"].value
            cotan.fault(build.compare("eq", code, number), message, loc=op.location)
    relaxed = {"ordering": build.integer(_RELAXED), "alignment": build.integer(4)}
    for number, op in enumerate(faults, start=1):
        with ir.InsertionPoint(op), op.location, build.when(_fault_condition(op)):
            build.op("llvm.store", [build.constant(word, number), cell_address(cell)], **relaxed)
            build.op("nvvm.exit")
        op.erase()


def sink_constants(launch: kernels.Launch, table: dict[str, ir.Operation]) -> None:
    """Constants, small constant tables and the addresses of shared memory are not parameters."""
    copies = {}
    for value in captured_values(launch.op):
        op = shaped.producer(value)
        if op is None or len(op.operands):
            continue
        is_table = op.name == "memref.get_global" and "constant" in table[op.attributes["name"].value].attributes
        if op.name in _REBUILT or kernels.is_shared(value.type) or (is_table and math.prod(value.type.shape) <= 4096):
            with launch.start:
                copies[value] = op.clone().result
    redirect(launch.op, copies)
    for value in copies:
        if isinstance(value.type, ir.MemRefType) and not is_used(value):
            value.owner.erase()


def _pass_only_dynamic_fields(launch: kernels.Launch, kept: list[ir.Value]) -> None:
    """A memref of static layout is then one parameter, where its descriptor would be several."""
    rebuilt = {}
    for buffer in captured_values(launch.op):
        type = buffer.type
        if buffer in kept or not isinstance(type, ir.MemRefType) or type.memory_space is not None:
            continue
        (strides, offset), dynamic = type.get_strides_and_offset(), ir.ShapedType.get_dynamic_size()
        with ir.InsertionPoint(launch.op):
            _, address, *fields = descriptor_fields(buffer)
        pairs = zip([offset, *type.shape, *strides], fields, strict=True)
        with launch.start:
            rebuilt[buffer] = strided_buffer(address, type, [field if n == dynamic else n for n, field in pairs])
    redirect(launch.op, rebuilt)


def _fold_block_shape(kernel: ir.Operation, shape: list[int]) -> None:
    for op in nested_ops(kernel):
        if op.name in ("gpu.block_dim", "gpu.thread_id"):
            size = shape[kernels.AXES.index(str(op.attributes["dimension"])[-2])]
            if op.name == "gpu.block_dim" or size == 1:
                replace(op, lambda known: [shaped.index(known)], size if op.name == "gpu.block_dim" else 0)


class Outliner:
    def __init__(self, host: ir.Module, stem: str | None) -> None:
        self._host, self._stem, self._symbols = host, stem, symbols(host)
        self.device = ir.Module.create()
        self.block_sizes: dict[str, list[int] | None] = {}
        """Each kernel's name, with the size of its block if that is constant."""
        self._runtime = Runtime(host)
        self._names: dict[str, str] = {}
        """By the text of the kernel, so that launches of the same code share it."""

    def add_symbol(self, symbol: ir.Operation) -> None:
        """Copies a function or a global that kernels name."""
        copy = symbol.clone(ir.InsertionPoint(self.device.body)).operation
        collectives.expand_reductions(copy)
        shared_memory.declare_in_function(self.device, copy)

    def outline(self, launch: kernels.Launch) -> None:
        host = enclosing(launch.op, *FUNCTIONS)
        assert host is not None
        first = []
        for marker in [op.operation for op in launch.body if EXACT in op.attributes]:
            first = list(marker.operands)
            marker.erase()
        with launch.op.location:
            collectives.expand_reductions(launch.op)
            kernels.gather_shared_memory(launch)
            dynamic_bytes = shared_memory.lay_out(launch, self.device, self._symbols)
            _pass_only_dynamic_fields(launch, first)
            sink_constants(launch, self._symbols)
            pass_excess_in_memory(launch, first, self._runtime)
            parameters = list(dict.fromkeys([*first, *captured_values(launch.op)]))
            name = self._name(self._define(launch, parameters), launch, host)
        replace(launch.op, self._call, name, launch, parameters, dynamic_bytes)

    def _name(self, kernel: ir.Operation, launch: kernels.Launch, host: ir.Operation) -> str:
        hint = launch.op.attributes.get(kernels.KERNEL_NAME)
        is_exact = EXACT in launch.op.attributes
        stem = hint.value if is_exact else f"{self._stem or symbol_name(host)}_{hint.value if hint else 'kernel'}"
        name = stem = re.sub(r"\W|^(?=\d)", "_", stem, flags=re.ASCII)
        text = f"{stem} {launch.block_shape} {kernel.get_asm(print_generic_op_form=True, use_local_scope=True)}"
        if text in self._names:
            kernel.erase()
            return self._names[text]
        number = 1
        while name in self.block_sizes:
            name = f"{stem}_{(number := number + 1)}"
        ir.SymbolTable.set_symbol_name(kernel, name)
        self._names[text], self.block_sizes[name] = name, launch.block_shape
        self._declare_handles(name)
        return name

    def _define(self, launch: kernels.Launch, parameters: list[ir.Value]) -> ir.Operation:
        kernel = func.FuncOp("", ([each.type for each in parameters], []), ip=ir.InsertionPoint(self.device.body))
        values = dict(zip(parameters, kernel.add_entry_block().arguments, strict=True))
        with ir.InsertionPoint(kernel.entry_block):
            values.update(zip(launch.registers, kernels.registers(), strict=True))
            for memory in launch.attributions[len(launch.shared) :]:
                plain = memref.alloca(ir.MemRefType.get(memory.type.shape, memory.type.element_type), [], [])
                values[memory] = memref.memory_space_cast(memory.type, plain)
            for op in list(launch.body)[:-1]:
                clone_op(op.operation, values)
            func.ReturnOp([])
        if shape := launch.block_shape:
            _fold_block_shape(kernel.operation, shape)
        return kernel.operation

    def _declare_handles(self, name: str) -> None:
        """Where the runtime keeps the kernel, once the driver has found it."""
        type, linkage = ir.Type.parse("!llvm.array<2 x i64>"), ir.Attribute.parse("#llvm.linkage<internal>")
        zeros = ir.Attribute.parse("dense<0> : tensor<2xi64>")
        llvm.GlobalOp(type, _HANDLES + name, linkage, value=zeros, ip=ir.InsertionPoint(self._host.body))

    def _call(self, name: str, launch: kernels.Launch, parameters: list[ir.Value], shared_bytes: shaped.Extent) -> None:
        addresses = []
        for value in parameters:
            if isinstance(value.type, ir.UnrankedMemRefType):
                raise unsupported(launch.op, "an unranked memref in a kernel", "cast it to a ranked one first")
            stored = in_memory_form(value)
            build.store(stored, cell := stack_cell(stored.type))
            # Each field of a memref's descriptor is a parameter.
            count = 3 + 2 * value.type.rank if isinstance(value.type, ir.MemRefType) else 1
            addresses += [build.byte_offset(cell, 8 * field) for field in range(count)]
        ptx, handles = (llvm.AddressOfOp(build.pointer(), each).result for each in (PTX_SYMBOL, _HANDLES + name))
        sizes = _array([integer(size) for size in (*launch.grid, *launch.block, shared_bytes)])
        arguments = [ptx, self._runtime.externals.string(name), handles, sizes, _array(addresses)]
        self._runtime.call("launch", arguments, launch.op, subject=f"cannot launch the kernel '{name}'")


def _array(words: list[ir.Value]) -> ir.Value:
    array = stack_cell(build.i64(), max(len(words), 1))
    for position, word in enumerate(words):
        build.store(word, build.byte_offset(array, 8 * position))
    return array
