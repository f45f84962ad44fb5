"""Moves the body of each launch into a module for the device, and leaves a call of the runtime in its place."""

import functools
import math
import re

from mlir import ir
from mlir.dialects import arith, func, llvm, memref

from cotan._gpu import collectives
from cotan._gpu.editing import enclosing, in_memory_form, replace, stack_cell, unsupported, wide
from cotan._gpu.runtime import Runtime
from cotan._ir.walk import CONSTANTS, FUNCTIONS, symbol_name
from cotan.dialects import cotan, kernels, shaped
from cotan.dialects.structured import captured_values, clone_op, nested_ops
from cotan.rules import build

PTX_SYMBOL = "__cotan_ptx"
EXACT = "cotan_gpu.exact"
"""On the launch of a kernel that others may launch too: it keeps its name, and its parameters come first."""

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
    assign = build.integer(int(arith.AtomicRMWKind.assign))
    for number, op in enumerate(faults, start=1):
        with ir.InsertionPoint(op), op.location, build.when(_fault_condition(op)):
            build.value("memref.atomic_rmw", [build.constant(word, number), cell], kind=assign)
            build.op("nvvm.exit")
        op.erase()


def sink_constants(launch: kernels.Launch) -> None:
    """Constants and the addresses of shared memory are not parameters."""
    inside = [launch.op, *nested_ops(launch.op)][1:]
    for value in captured_values(launch.op):
        op = shaped.producer(value)
        if op is not None and (op.name in _REBUILT or (not len(op.operands) and kernels.is_shared(value.type))):
            with launch.start:
                copy = op.clone().result
            for user in inside:
                for position, operand in enumerate(user.operands):
                    if operand == value:
                        user.operands[position] = copy


class Outliner:
    def __init__(self, host: ir.Module, stem: str | None) -> None:
        self._stem = stem
        self.device = ir.Module.create()
        self.block_sizes: dict[str, list[int] | None] = {}
        """Each kernel's name, with the size of its block if that is constant."""
        self._runtime = Runtime(host)
        self._shared_count = 0

    def outline(self, launch: kernels.Launch) -> None:
        sink_constants(launch)
        host = enclosing(launch.op, *FUNCTIONS)
        assert host is not None
        is_exact = EXACT in launch.op.attributes
        first = list(build.block_of(host).arguments)[6:] if is_exact else []
        parameters = list(dict.fromkeys([*first, *captured_values(launch.op)]))
        name = self._name(launch, host, is_exact)
        sizes = [size for each in launch.block if (size := build.constant_value(each))]
        self.block_sizes[name] = sizes if len(sizes) == 3 else None
        with launch.op.location:
            self._define(name, launch, parameters)
        replace(launch.op, lambda: self._call(name, launch, parameters))

    def _name(self, launch: kernels.Launch, host: ir.Operation, is_exact: bool) -> str:
        hint = launch.op.attributes.get(kernels.KERNEL_NAME)
        stem = hint.value if is_exact else f"{self._stem or symbol_name(host)}_{hint.value if hint else 'kernel'}"
        name = stem = re.sub(r"\W|^(?=\d)", "_", stem, flags=re.ASCII)
        number = 1
        while name in self.block_sizes:
            name = f"{stem}_{(number := number + 1)}"
        return name

    def _shared_memory(self, type: ir.Type) -> str:
        self._shared_count += 1
        name = f"__cotan_shared_{self._shared_count}"
        with ir.InsertionPoint(self.device.body):
            memref.GlobalOp(name, type, sym_visibility="private", initial_value=ir.UnitAttr.get())
        return name

    def _define(self, name: str, launch: kernels.Launch, parameters: list[ir.Value]) -> None:
        kernel = func.FuncOp(name, ([each.type for each in parameters], []), ip=ir.InsertionPoint(self.device.body))
        if len(launch.op.regions[0].blocks) > 1:
            raise unsupported(launch.op, "a gpu.launch of several blocks", "use scf, or put the code in a gpu.func")
        values = dict(zip(parameters, kernel.add_entry_block().arguments, strict=True))
        with ir.InsertionPoint(kernel.entry_block):
            values.update(zip(launch.registers, kernels.registers(), strict=True))
            for memory in launch.attributions:
                if memory in launch.shared:
                    values[memory] = memref.get_global(memory.type, self._shared_memory(memory.type))
                else:
                    plain = memref.alloca(ir.MemRefType.get(memory.type.shape, memory.type.element_type), [], [])
                    values[memory] = memref.memory_space_cast(memory.type, plain)
            for op in list(launch.body)[:-1]:
                clone_op(op.operation, values)
            func.ReturnOp([])
        sizes = self.block_sizes[name]
        self.expand_reductions(kernel.operation, math.prod(sizes) if sizes else None)

    def expand_reductions(self, function: ir.Operation, block_size: int | None) -> None:
        declare = functools.cache(self._shared_memory)
        for op in [op for op in nested_ops(function) if op.name == "gpu.all_reduce"]:
            replace(op, collectives.all_reduce, op, block_size, lambda type: memref.get_global(type, declare(type)))

    def _call(self, name: str, launch: kernels.Launch, parameters: list[ir.Value]) -> None:
        addresses = []
        for value in parameters:
            if isinstance(value.type, ir.UnrankedMemRefType):
                raise unsupported(launch.op, "an unranked memref in a kernel", "cast it to a ranked one first")
            stored = in_memory_form(value)
            build.store(stored, cell := stack_cell(stored.type))
            # Each field of a memref's descriptor is a parameter.
            count = 3 + 2 * value.type.rank if isinstance(value.type, ir.MemRefType) else 1
            addresses += [build.byte_offset(cell, 8 * field) for field in range(count)]
        ptx = llvm.AddressOfOp(build.pointer(), PTX_SYMBOL).result
        sizes = _array([wide(size) for size in (*launch.grid, *launch.block)])
        arguments = [ptx, self._runtime.externals.string(name), sizes, _array(addresses)]
        self._runtime.call("launch", arguments, launch.op, subject=f"cannot launch the kernel '{name}'")


def _array(words: list[ir.Value]) -> ir.Value:
    array = stack_cell(build.i64(), max(len(words), 1))
    for position, word in enumerate(words):
        build.store(word, build.byte_offset(array, 8 * position))
    return array
