"""Reads and builds `gpu.launch` ops, and the ops that their threads share.

The builders build at the current insertion point and location. Triples are in the order x, y, z.
"""

import functools
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from mlir import ir

from cotan._ir.walk import CALLS, has_attribute, passes_by_value
from cotan.dialects import shaped
from cotan.dialects.shaped import Extent
from cotan.dialects.structured import clone_op, nested_ops
from cotan.rules import build, function_model

__all__ = [
    "AXES",
    "BLOCK_SIZE",
    "DYNAMIC_SIZE",
    "IN_PLACE",
    "KERNEL_NAME",
    "LIBM_IN_LIBDEVICE",
    "SHADOW_SUFFIX",
    "Launch",
    "atomic_add",
    "barrier",
    "block_sum",
    "calls_own_functions",
    "ceiling",
    "each_element",
    "flatten",
    "fold",
    "gather_shared_memory",
    "inline_calls",
    "intrinsic",
    "is_for_device",
    "is_inside",
    "is_kernel",
    "is_shared",
    "launch",
    "mark_as_kernel",
    "new_shared_variable",
    "product",
    "register",
    "register_number",
    "registers",
    "runs_in_place",
    "shared_type",
    "strided_loop",
    "thread_in_block",
    "threads_in_block",
    "unflatten",
    "zero_shared_variable",
]

AXES = ("x", "y", "z")
BLOCK_SIZE = 256
KERNEL_NAME = "cotan.kernel"
"""On a launch, the name of its kernel after that of the function around it."""
IN_PLACE = "cotan.in_place"
"""On a launch that only marks the body of a kernel function as code that all its threads run."""
SHADOW_SUFFIX = ".shadow"
DYNAMIC_SIZE = "llvm.nvvm.read.ptx.sreg.dynamic_smem_size"
"""The intrinsic that gives the bytes of dynamic shared memory. Each shadow of that memory has as many."""
LIBM_IN_LIBDEVICE = frozenset(
    name + suffix
    for suffix in ("", "f")
    for name in """
        acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp10 exp2 expm1 fabs fdim floor
        fma fmax fmin fmod frexp hypot ilogb j0 j1 jn ldexp lgamma llrint llround log log10 log1p log2 logb modf nan
        nearbyint nextafter pow remainder remquo rint round scalbn sin sincos sinh sqrt tan tanh tgamma trunc y0 y1 yn
    """.split()
)
"""The functions of the C library that libdevice has, with `__nv_` before their names."""

_KERNEL_CONVENTION = "#llvm.cconv<ptx_kernelcc>"
_KERNEL_WITH_RESULTS = "cotan_gpu.kernel"
_REGISTERS = 12
_REGISTER_NAMES = ("block_id", "thread_id", "grid_dim", "block_dim")
_SPECIAL_REGISTERS = ("ctaid", "tid", "nctaid", "ntid")
_ADD_FLOATS, _ADD_INTEGERS = 0, 1
_SHARED_MEMORY = ("memref.alloc", "memref.alloca", "memref.get_global", "gpu.dynamic_shared_memory")


class Launch:
    """A view of a `gpu.launch` that has no asynchronous dependencies.

    A shared attribution of dynamic shape has `dynamic_bytes` bytes, and there may be several.
    """

    def __init__(self, op: ir.Operation | ir.OpView) -> None:
        self.op = op = op.operation
        self.body: ir.Block = op.regions[0].blocks[0]
        operands, arguments = list(op.operands), list(self.body.arguments)
        self.grid, self.block = operands[:3], operands[3:6]
        self.dynamic_bytes = operands[6] if len(operands) == 7 else None
        self.block_ids, self.thread_ids = arguments[:3], arguments[3:6]
        self.registers = arguments[:_REGISTERS]
        """The block ids, thread ids, grid size and block size."""
        self.attributions = arguments[_REGISTERS:]
        count = op.attributes.get("workgroup_attributions")
        self.shared = self.attributions[: count.value if count is not None else 0]

    @property
    def start(self) -> ir.InsertionPoint:
        return ir.InsertionPoint.at_block_begin(self.body)

    @property
    def is_plain(self) -> bool:
        """Whether it has no clusters."""
        return len(self.op.operands) <= 7

    @property
    def block_shape(self) -> list[int] | None:
        """The size of a block, if it is constant."""
        sizes = [size for each in self.block if (size := build.constant_value(each))]
        return sizes if len(sizes) == 3 else None

    def add_shared(self, type: ir.Type) -> ir.Value:
        """Private attributions come last, so they are made anew."""
        private, first = self.attributions[len(self.shared) :], _REGISTERS + len(self.shared)
        memory = self.body.add_argument(type, self.op.location)
        for old in private:
            old.replace_all_uses_with(self.body.add_argument(old.type, self.op.location))
            self.body.erase_argument(first)
        self.op.attributes["workgroup_attributions"] = build.integer(len(self.shared) + 1)
        self.attributions = list(self.body.arguments)[_REGISTERS:]
        self.shared = self.attributions[: len(self.shared) + 1]
        return memory

    def thread_count(self) -> ir.Value:
        return shaped.index(product([*self.grid, *self.block]))

    def thread_number(self) -> ir.Value:
        """Numbers all threads, so that neighbours in a block are neighbours."""
        return flatten([*self.thread_ids, *self.block_ids][::-1], [*self.block, *self.grid][::-1])


@contextmanager
def launch(
    grid: Sequence[Extent],
    block: Sequence[Extent],
    name: str | None = None,
    shared: Sequence[ir.Type] = (),
    private: Sequence[ir.Type] = (),
    dynamic_bytes: ir.Value | None = None,
) -> Iterator[Launch]:
    """Builds its body as a kernel. Sizes that are left out are 1."""
    sizes = [shaped.index(size) for triple in (grid, block) for size in [*triple, 1, 1, 1][:3]]
    attributes = {
        "operandSegmentSizes": ir.DenseI32ArrayAttr.get([0, *[1] * 6, 0, 0, 0, int(dynamic_bytes is not None)]),
        "workgroup_attributions": build.integer(len(shared)),
        **({KERNEL_NAME: ir.StringAttr.get(name)} if name else {}),
    }
    op = ir.Operation.create(
        "gpu.launch", [], sizes + [dynamic_bytes] * (dynamic_bytes is not None), attributes, regions=1
    )
    body = op.regions[0].blocks.append(*[ir.IndexType.get()] * _REGISTERS, *shared, *private)
    with ir.InsertionPoint(body):
        yield Launch(op)
        build.op("gpu.terminator")


@contextmanager
def each_element(sizes: Sequence[Extent], name: str) -> Iterator[list[ir.Value]]:
    """Builds its body as a kernel with a thread for each point of a box. Neighbours differ in the last index."""
    count = product(sizes)
    threads = min(BLOCK_SIZE, max(count, 1)) if isinstance(count, int) else BLOCK_SIZE
    with launch([ceiling(count, threads)], [threads], name) as kernel:
        number = flatten([kernel.block_ids[0], kernel.thread_ids[0]], [1, threads])
        with build.when(build.compare("ult", number, shaped.index(count))):
            yield unflatten(number, sizes)


@contextmanager
def strided_loop(start: ir.Value, end: Extent, step: Extent) -> Iterator[ir.Value]:
    body = build.op("scf.for", [start, shaped.index(end), shaped.index(step)], regions=1).regions[0].blocks
    with ir.InsertionPoint(body.append(start.type)):
        yield body[0].arguments[0]
        build.op("scf.yield")


def fold(
    start: Extent, end: Extent, step: Extent, initial: Sequence[ir.Value], body: Callable[..., Sequence[ir.Value]]
) -> list[ir.Value]:
    """Builds a loop whose body takes the index and the carried values, and returns those."""
    types = [value.type for value in initial]
    loop = build.op("scf.for", [*map(shaped.index, (start, end, step)), *initial], types, regions=1)
    with ir.InsertionPoint(block := loop.regions[0].blocks.append(ir.IndexType.get(), *types)):
        build.op("scf.yield", list(body(*block.arguments)))
    return list(loop.results)


def product(sizes: Sequence[Extent]) -> Extent:
    return functools.reduce(shaped.times, sizes, 1)


def ceiling(count: Extent, divisor: int) -> Extent:
    if isinstance(count, int):
        return -(-count // divisor)
    return build.integer_op("divui", build.integer_op("addi", count, divisor - 1), divisor)


def flatten(indices: Sequence[ir.Value], sizes: Sequence[Extent]) -> ir.Value:
    """The number of a point in a box, in row-major order."""
    number = indices[0]
    for index, size in zip(indices[1:], sizes[1:], strict=True):
        number = build.integer_op("addi", build.integer_op("muli", number, size), index)
    return number


def unflatten(number: ir.Value, sizes: Sequence[Extent]) -> list[ir.Value]:
    """The inverse of `flatten`. Nothing is divided by zero, even for an empty box."""
    indices = []
    for size in reversed(sizes[1:]):
        divisor = max(size, 1) if isinstance(size, int) else build.integer_op("maxui", size, 1)
        indices.append(build.integer_op("remui", number, divisor))
        number = build.integer_op("divui", number, divisor)
    return [number, *reversed(indices)][: len(sizes)]


def register(name: str, axis: str) -> ir.Value:
    """`gpu.thread_id`, `gpu.block_id`, `gpu.block_dim` or `gpu.grid_dim`."""
    return shaped.create(name, ir.IndexType.get(), dimension=ir.Attribute.parse(f"#gpu<dim {axis}>"))


def registers() -> list[ir.Value]:
    """In the order of `Launch.registers`."""
    return [register(f"gpu.{name}", axis) for name in _REGISTER_NAMES for axis in AXES]


def register_number(op: ir.Operation) -> int | None:
    """For an op that reads an id or a size, its place in `Launch.registers`."""
    kind = op.name.removeprefix("gpu.")
    if kind in _REGISTER_NAMES:
        return 3 * _REGISTER_NAMES.index(kind) + AXES.index(str(op.attributes["dimension"])[-2])
    kind, _, axis = op.name.removeprefix("nvvm.read.ptx.sreg.").partition(".")
    return 3 * _SPECIAL_REGISTERS.index(kind) + AXES.index(axis) if kind in _SPECIAL_REGISTERS else None


def thread_in_block() -> ir.Value:
    return flatten(*([register(name, axis) for axis in AXES[::-1]] for name in ("gpu.thread_id", "gpu.block_dim")))


def threads_in_block() -> ir.Value:
    return shaped.index(product([register("gpu.block_dim", axis) for axis in AXES]))


def barrier() -> None:
    build.op("gpu.barrier")


def intrinsic(name: str, operands: Sequence[ir.Value], type: ir.Type) -> ir.Value:
    """Calls `llvm.nvvm.NAME`."""
    sizes = {"operandSegmentSizes": [len(operands), 0], "op_bundle_sizes": []}
    attributes = {key: ir.DenseI32ArrayAttr.get(value) for key, value in sizes.items()}
    return build.value(
        "llvm.call_intrinsic", operands, type, intrin=ir.StringAttr.get(f"llvm.nvvm.{name}"), **attributes
    )


def block_sum(value: ir.Value) -> ir.Value:
    """The sum over a block, all of whose threads must come here."""
    kind = ir.Attribute.parse("#gpu<all_reduce_op add>")
    return build.op("gpu.all_reduce", [value], [value.type], 1, op=kind, uniform=ir.UnitAttr.get()).result


def atomic_add(value: ir.Value, buffer: ir.Value, indices: Sequence[ir.Value]) -> None:
    kind = _ADD_FLOATS if isinstance(value.type, ir.FloatType) else _ADD_INTEGERS
    build.value("memref.atomic_rmw", [value, buffer, *indices], kind=build.integer(kind))


def _calls_itself(table: ir.SymbolTable, name: str) -> bool:
    pending, seen = [name], set[str]()
    while pending:
        calls = (op for op in nested_ops(table[pending.pop()].operation) if op.name in CALLS)
        found = {op.attributes["callee"].value for op in calls if "callee" in op.attributes} - seen
        pending += found
        seen |= found
    return name in seen


def inline_calls(kernel: ir.Operation, is_wanted: Callable[[ir.Operation], bool] = lambda _: True) -> bool:
    """Inlines all that a kernel calls, but for recursion, functions of several blocks, and those not wanted.

    Returns whether there was any.
    """
    table, has_changed = _symbols_around(kernel), False
    is_recursive, pending = functools.cache(functools.partial(_calls_itself, table)), list(nested_ops(kernel))
    while pending:
        call = pending.pop()
        if call.name not in CALLS or "callee" not in call.attributes:
            continue
        name = call.attributes["callee"].value
        callee = table[name].operation
        if len(callee.regions[0].blocks) != 1 or not is_wanted(callee) or is_recursive(name):
            continue
        *ops, end = (op.operation for op in build.block_of(callee))
        if not end.name.endswith(".return") or passes_by_value(callee):
            continue
        values = dict(zip(build.block_of(callee).arguments, call.operands, strict=False))
        with ir.InsertionPoint(call):
            for op in ops:
                copy = clone_op(op, values)
                pending += [copy, *nested_ops(copy)]
        for result, returned in zip(call.results, end.operands, strict=True):
            result.replace_all_uses_with(values[returned])
        call.erase()
        has_changed = True
    return has_changed


def shared_type(shape: Sequence[int], element: ir.Type) -> ir.Type:
    return ir.MemRefType.get(list(shape), element, memory_space=build.integer(3))


def calls_own_functions(launch: Launch) -> bool:
    """Whether it calls any function but those of libraries."""
    table = _symbols_around(launch.op)
    callees = (op.attributes.get("callee") for op in nested_ops(launch.op) if op.name in CALLS)
    return any(name is None or len(table[name.value].regions[0].blocks) for name in callees)


def _symbols_around(op: ir.Operation) -> ir.SymbolTable:
    while op.name != "builtin.module":
        op = op.parent
    return ir.SymbolTable(op)


def gather_shared_memory(launch: Launch) -> None:
    """Makes attributions of the shared memrefs that a kernel allocates, or names and its callees cannot."""
    found: dict[object, ir.Value] = {}
    ops = list(nested_ops(launch.op))
    has_calls = any(op.name == "memref.get_global" for op in ops) and calls_own_functions(launch)
    for op in ops:
        if op.name == "memref.dealloc" and is_shared(op.operands[0].type):
            op.erase()
        elif op.name in _SHARED_MEMORY and is_shared(type := op.result.type) and not len(op.operands):
            name = op.attributes.get("name")
            if name is not None and (0 in type.shape or has_calls):
                continue
            key = op.result if "alloc" in op.name else name
            if key not in found:
                found[key] = launch.add_shared(type)
            op.result.replace_all_uses_with(found[key])
            op.erase()


def new_shared_variable(like: ir.OpView, size: int) -> ir.Value:
    """A zeroed twin of an LLVM global in shared memory, of `size` bytes, or of the dynamic size for 0.

    All threads of the block must come here.
    """
    module = build.enclosing_module()
    twin = like.operation.clone(ir.InsertionPoint(build.block_of(module)))
    twin.attributes["sym_name"] = ir.StringAttr.get(f"{like.attributes['sym_name'].value}{SHADOW_SUFFIX}")
    _unique(twin, module)
    return zero_shared_variable(twin, size)


def zero_shared_variable(like: ir.OpView, size: int) -> ir.Value:
    """Returns its address. All threads of the block must come here."""
    name = ir.FlatSymbolRefAttr.get(like.attributes["sym_name"].value)
    address = build.op("llvm.mlir.addressof", results=[ir.Type.parse("!llvm.ptr<3>")], global_name=name).result
    unit = ir.IntegerType.get_signless(8 * math.gcd(size, like.attributes.get("alignment", build.integer(1)).value, 8))
    step = unit.width // 8
    count: Extent = size // step
    if not size:
        given = intrinsic(DYNAMIC_SIZE.removeprefix("llvm.nvvm."), [], ir.IntegerType.get_signless(32))
        count = ceiling(build.to_integer(given, ir.IndexType.get()), step)
    with strided_loop(thread_in_block(), count, threads_in_block()) as cell:
        offset = build.integer_op("muli", build.to_integer(cell, build.i64()), step)
        build.store(build.constant(unit, 0), build.byte_offset(address, offset))
    barrier()
    return address


def _unique(symbol: ir.OpView, module: ir.Operation) -> str:
    others = {op.attributes.get("sym_name") for op in build.block_of(module) if op != symbol}
    while symbol.attributes["sym_name"] in others:
        symbol.attributes["sym_name"] = ir.StringAttr.get(symbol.attributes["sym_name"].value + "_")
    return str(symbol.attributes["sym_name"].value)


def is_for_device(module: ir.Module | ir.Operation) -> bool:
    """Whether all of a module is device code, as when clang has compiled CUDA."""
    triple = module.operation.attributes.get("llvm.target_triple")
    return triple is not None and triple.value.startswith("nvptx")


def runs_on_device(op: ir.Operation | ir.OpView) -> bool:
    around = op.operation
    while around.parent is not None and not around.name.startswith("gpu."):
        around = around.parent
    return around.parent is not None or is_for_device(around)


def is_kernel(function: ir.Operation | ir.OpView) -> bool:
    """Whether an LLVM function is one that the host launches."""
    is_marked = any(name in function.attributes for name in ("nvvm.kernel", _KERNEL_WITH_RESULTS))
    return is_marked or has_attribute(function, "CConv", _KERNEL_CONVENTION)


def _has_results(function: ir.Operation | ir.OpView) -> bool:
    return function.operation.name != "llvm.func" or bool(function_model("llvm.func").signature(function.opview)[1])


def mark_as_kernel(function: ir.OpView) -> None:
    """LLVM's kernels have no results, so one that does is a kernel only to the GPU back end."""
    if _has_results(function):
        function.attributes[_KERNEL_WITH_RESULTS] = ir.UnitAttr.get()
    else:
        function.attributes["CConv"] = ir.Attribute.parse(_KERNEL_CONVENTION)


def runs_in_place(function: ir.Operation | ir.OpView) -> bool:
    """Whether its body is analysed as a launch. That of a derivative which returns adjoints is not."""
    return is_kernel(function) and not _has_results(function)


def is_shared(type: ir.Type) -> bool:
    """Whether a memref or a pointer is in the memory that a block shares."""
    if not isinstance(type, ir.MemRefType):
        return str(type) == "!llvm.ptr<3>"
    space = type.memory_space
    return space.value == 3 if isinstance(space, ir.IntegerAttr) else str(space) == "#gpu.address_space<workgroup>"


def is_inside(value: ir.Value, op: ir.Operation) -> bool:
    """Whether a value is defined in the regions of an op."""
    owner = value.owner
    current = owner.owner.operation if isinstance(owner, ir.Block) else owner.operation.parent
    while current is not None and current != op:
        current = current.parent
    return current is not None
