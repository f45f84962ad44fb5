"""Finds kernels and host code, and builds the memrefs that pass between them."""

from collections.abc import Mapping, Sequence

from mlir import ir
from mlir.dialects import llvm, memref

from cotan._ir.layout import size_of
from cotan._ir.locations import diagnostic
from cotan._ir.walk import inner_first
from cotan._lowering.cpu.llvm_forms import llvm_type
from cotan._prepare.symbols import named_symbols
from cotan.dialects import kernels, shaped
from cotan.dialects.shaped import Extent, integer
from cotan.dialects.structured import nested_ops
from cotan.errors import CompileError
from cotan.rules import build
from cotan.rules.build import cast

TAPE_ACCESSES = ("cotan.tape_store", "cotan.tape_load")


def unsupported(op: ir.Operation, what: str, remedy: str) -> CompileError:
    return CompileError(diagnostic(op.location, f"{what} is not supported on the GPU", remedy))


def launches(module: ir.Module) -> list[kernels.Launch]:
    return [kernels.Launch(op) for op in nested_ops(module.operation) if op.name == "gpu.launch"]


def host_ops(root: ir.Operation) -> list[ir.Operation]:
    """The ops within `root`, each before those within itself, but not those within kernels."""
    found: list[ir.Operation] = []

    def note(op: ir.Operation) -> ir.WalkResult:
        found.append(op)
        return ir.WalkResult.SKIP if op.name == "gpu.launch" else ir.WalkResult.ADVANCE

    root.walk(note, ir.WalkOrder.PRE_ORDER)
    return found[1:]


def reached_symbols(roots: list[ir.Operation], table: dict[str, ir.Operation]) -> dict[str, ir.Operation]:
    reached: dict[str, ir.Operation] = {}
    pending = list(roots)
    while pending:
        for name in (name for op in inner_first(pending.pop()) for name in named_symbols(op)):
            if name in table and name not in reached:
                pending.append(reached.setdefault(name, table[name]))
    return reached


def is_address(value: ir.Value) -> bool:
    return isinstance(value.type, ir.MemRefType | ir.UnrankedMemRefType | llvm.PointerType)


def held_by(access: ir.Operation) -> ir.Value:
    """What a `cotan.tape_store` stores, or a `cotan.tape_load` loads."""
    return access.operands[0] if access.name == "cotan.tape_store" else access.result


def at_most(size: Extent, limit: Extent) -> Extent:
    if isinstance(size, int) and isinstance(limit, int):
        return min(size, limit)
    if any(isinstance(each, int) and each == 1 for each in (size, limit)):
        return 1
    return build.integer_op("minui", shaped.index(size), limit)


def quotient(size: Extent, divisor: Extent) -> Extent:
    """Rounded down, but at least 1."""
    if isinstance(size, int) and isinstance(divisor, int):
        return max(size // max(divisor, 1), 1)
    divisor = build.integer_op("maxui", shaped.index(divisor), 1)
    return build.integer_op("maxui", build.integer_op("divui", shaped.index(size), divisor), 1)


def scratch(sizes: Sequence[Extent], element: ir.Type) -> ir.Value:
    static, dynamic = shaped.split_mixed(sizes)
    return memref.alloc(ir.MemRefType.get(static, element), dynamic, [])


def redirect(op: ir.Operation, values: Mapping[ir.Value, ir.Value]) -> None:
    """Replaces the uses of some values within the regions of an op."""
    for user in nested_ops(op) if values else ():
        for position, operand in enumerate(user.operands):
            if operand in values:
                user.operands[position] = values[operand]


def cell_bytes(element: ir.Type) -> int:
    return size_of(llvm_type(element))


def buffer_bytes(type: ir.MemRefType, dynamic: Sequence[ir.Value]) -> ir.Value:
    return integer(kernels.product([cell_bytes(type.element_type), *shaped.mixed(type.shape, dynamic)]))


def buffer_at(address: ir.Value, type: ir.MemRefType, dynamic: Sequence[ir.Value]) -> ir.Value:
    """A contiguous memref over some memory."""
    sizes = shaped.mixed(type.shape, dynamic)
    strides = [kernels.product(sizes[axis + 1 :]) for axis in range(len(sizes))]
    return strided_buffer(address, type, [0, *sizes, *strides])


def strided_buffer(address: ir.Value, type: ir.MemRefType, layout: Sequence[Extent]) -> ir.Value:
    """`layout` has the offset, the sizes and the strides."""
    descriptor = llvm.mlir_poison(llvm_type(type))
    places = [[0], [1], [2], *([field, axis] for field in (3, 4) for axis in range(type.rank))]
    for place, value in zip(places, [address, address, *map(integer, layout)], strict=True):
        descriptor = llvm.insertvalue(descriptor, value, place)
    return cast(descriptor, type)


def in_memory_form(value: ir.Value) -> ir.Value:
    """The value in LLVM's terms. An i1 fills its byte."""
    if value.type == build.i1():
        return build.to_integer(value, ir.IntegerType.get_signless(8), signed=False)
    return cast(value, llvm_type(value.type))


def descriptor_fields(buffer: ir.Value) -> list[ir.Value]:
    """The allocated and aligned pointers, the offset, the sizes and the strides."""
    descriptor, rank = cast(buffer, llvm_type(buffer.type)), buffer.type.rank
    places = [[2], *([field, axis] for field in (3, 4) for axis in range(rank))]
    pointer = llvm.StructType(descriptor.type).body[0]
    pointers = [llvm.extractvalue(pointer, descriptor, [field]) for field in (0, 1)]
    return pointers + [llvm.extractvalue(build.i64(), descriptor, place) for place in places]


def cell_address(buffer: ir.Value, indices: Sequence[ir.Value] = ()) -> ir.Value:
    _, base, offset, *layout = descriptor_fields(buffer)
    for index, stride in zip(indices, layout[buffer.type.rank :], strict=False):
        offset = build.integer_op("addi", offset, build.integer_op("muli", integer(index), stride))
    return build.byte_offset(base, build.integer_op("muli", offset, cell_bytes(buffer.type.element_type)))
