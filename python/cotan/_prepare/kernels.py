"""Gives all GPU code one form: a synchronous `gpu.launch`, whose callees are ordinary functions of the module."""

from collections.abc import Sequence
from itertools import count

from mlir import ir
from mlir.dialects import func

from cotan._ir.calls import defined_functions
from cotan._ir.layout import size_of
from cotan._ir.locations import diagnostic
from cotan._ir.walk import CONSTANTS, inner_first, ops_of, symbol_name
from cotan._prepare.parking import park_returned_threads
from cotan.dialects import kernels
from cotan.dialects.structured import captured_values
from cotan.errors import CompileError
from cotan.rules import build, function_model

KERNEL = "gpu.kernel"
_THREAD_X, _RELAXED = 3, 2
_ORDERINGS = {"llvm.atomicrmw": ["ordering"], "llvm.cmpxchg": ["success_ordering", "failure_ordering"]}
_TOKEN = "!gpu.async.token"
_ASYNCHRONOUS = ("gpu.launch", "gpu.launch_func", "gpu.alloc", "gpu.dealloc", "gpu.memcpy", "gpu.memset")


def normalize_kernels(module: ir.Module) -> list[ir.Operation]:
    """Returns the kernels that nothing launches, as functions."""
    ops = [op for op in inner_first(module.operation) if op.name.startswith("gpu.")]
    modules = [op for op in ops if op.name == "gpu.module"]
    _merge_dynamic_shared_memory(module)
    if not ops:
        return []
    _drop_global_address_space(module)
    _drop_tokens(ops)
    functions = {name: found for each in modules for name, found in _dissolve_module(each, module).items()}
    unused = dict(functions)
    for op in inner_first(module.operation):
        if op.name == "gpu.launch_func":
            name = ".".join(ir.SymbolRefAttr(op.attributes["kernel"]).value)
            unused.pop(name, None)
            _launch_in_place(op, functions.get(name))
        elif op.name == "gpu.launch" and not kernels.Launch(op).is_plain:
            raise _not_plain(op)
        elif op.name == "gpu.launch" and len(op.regions[0].blocks) > 1:
            _move_body_to_function(op, module)
        elif op.name in ("gpu.host_register", "gpu.host_unregister"):
            # Whatever a kernel uses is placed on the device.
            op.erase()
    return list(unused.values())


def _not_plain(op: ir.Operation) -> CompileError:
    return CompileError(diagnostic(op.location, "clusters and streams are not supported", "use a plain grid"))


def is_dynamic_shared_memory(op: ir.Operation) -> bool:
    """Whether it declares an `extern __shared__` array."""
    if op.name != "llvm.mlir.global" or op.attributes["addr_space"].value != 3:
        return False
    return size_of(op.attributes["global_type"].value) == 0


def _merge_dynamic_shared_memory(module: ir.Module) -> None:
    """All such arrays are names for the same bytes."""
    found = [op for op in ops_of(module.body) if is_dynamic_shared_memory(op)]
    own = [op for op in found if kernels.SHADOW_SUFFIX not in symbol_name(op)]
    for op in own[1:]:
        ir.SymbolTable.replace_all_symbol_uses(symbol_name(op), symbol_name(own[0]), module.operation)
        op.erase()


def _in_default_space(type: ir.Type) -> ir.Type:
    if isinstance(type, ir.FunctionType):
        return ir.FunctionType.get(*([*map(_in_default_space, types)] for types in (type.inputs, type.results)))
    if isinstance(type, ir.MemRefType) and str(type.memory_space) in (
        "1 : i64",
        "1 : i32",
        "#gpu.address_space<global>",
    ):
        return ir.MemRefType.get(type.shape, type.element_type, type.layout)
    return type


def _drop_global_address_space(module: ir.Module) -> None:
    """The default one reaches that memory too, and the host can name it."""
    for op in inner_first(module.operation):
        arguments = (argument for region in op.regions for block in region for argument in block.arguments)
        for value in (*op.results, *arguments):
            value.set_type(_in_default_space(value.type))
        for name in ("function_type", "type"):
            if isinstance(attribute := op.attributes.get(name), ir.TypeAttr):
                op.attributes[name] = ir.TypeAttr.get(_in_default_space(attribute.value))


def _move_body_to_function(launch: ir.Operation, module: ir.Module) -> None:
    """Leaves the launch with one block, which calls that function."""
    captured, blocks = captured_values(launch), list(launch.regions[0])
    own = list(blocks[0].arguments)
    inside = {value: blocks[0].add_argument(value.type, launch.location) for value in captured}
    for op in inner_first(launch)[:-1]:
        for position, operand in enumerate(op.operands):
            op.operands[position] = inside.get(operand, operand)
        if op.name == "gpu.terminator":
            func.ReturnOp([], loc=op.location, ip=ir.InsertionPoint(op))
            op.erase()
    with launch.location:
        table = ir.SymbolTable(module.operation)
        name = next(name for number in count() if (name := f"cotan.kernel.{number}") not in table)
        type = ir.FunctionType.get(blocks[0].arguments.types, [])
        function = func.FuncOp(name, type, visibility="private", ip=ir.InsertionPoint(module.body))
        for block in blocks:
            block.append_to(function.regions[0])
        with ir.InsertionPoint(body := launch.regions[0].blocks.append(*(value.type for value in own))):
            func.CallOp(function, [*body.arguments, *captured])
            build.op("gpu.terminator")


def mark_kernel_bodies(module: ir.Module, roots: Sequence[str]) -> None:
    """Puts the code of each kernel function in a launch, so that the analyses know which threads run it.

    An axis whose ids the program never reads is taken to have one place. Threads that return early are parked.
    """
    for function in defined_functions(module):
        if symbol_name(function) not in roots or not kernels.runs_in_place(function):
            continue
        _relax_atomics(module)
        *ops, end = ops_of(build.block_of(function))
        read = {_THREAD_X} | {kernels.register_number(op) for op in inner_first(module.operation)}
        with ir.InsertionPoint(end), function.location:
            sizes = [size if number in read else 1 for number, size in enumerate(kernels.registers()[6:])]
            with kernels.launch(sizes[:3], sizes[3:]) as launch:
                launch.op.attributes[kernels.IN_PLACE] = ir.UnitAttr.get()
                for op in ops:
                    if not _stays_outside(op):
                        ir.InsertionPoint.current.insert(op.detach_from_parent())
    park_returned_threads(module, roots)


def _relax_atomics(module: ir.Module) -> None:
    """CUDA's order nothing else, though clang marks them as sequentially consistent."""
    for op in inner_first(module.operation):
        for name in _ORDERINGS.get(op.name, ()):
            op.attributes[name] = build.integer(_RELAXED)


def _stays_outside(op: ir.Operation) -> bool:
    """Stack memory does, so that it lasts until the reverse sweep."""
    is_fixed = all(build.constant_value(operand) is not None for operand in op.operands)
    return op.name in (*CONSTANTS, "llvm.alloca") and is_fixed


def _drop_tokens(ops: list[ir.Operation]) -> None:
    """All work goes to one stream, in program order, which satisfies every dependency."""
    for op in reversed(ops):
        tokens = [value for value in (*op.operands, *op.results) if str(value.type) == _TOKEN]
        if op.name != "gpu.wait" and not (tokens and op.name in _ASYNCHRONOUS):
            continue
        results = [value for value in op.results if value not in tokens]
        with ir.InsertionPoint(op), op.location:
            for token in op.results:
                if token in tokens and any(True for _ in token.uses):
                    token.replace_all_uses_with(build.poison(token.type))
            if op.name != "gpu.wait":
                attributes = dict(op.attributes.items())
                if "operandSegmentSizes" in attributes:
                    segments = list(attributes["operandSegmentSizes"])
                    attributes["operandSegmentSizes"] = ir.DenseI32ArrayAttr.get([0, *segments[1:]])
                operands = [value for value in op.operands if value not in tokens]
                new = build.op(op.name, operands, [value.type for value in results], len(op.regions), **attributes)
                for old_region, new_region in zip(op.regions, new.regions, strict=True):
                    for block in list(old_region):
                        block.append_to(new_region)
                for old, result in zip(results, new.results, strict=True):
                    old.replace_all_uses_with(result)
        op.erase()


def _dissolve_module(device: ir.Operation, module: ir.Module) -> dict[str, ir.Operation]:
    """Moves each symbol out, as `module.symbol`. Returns the kernels."""
    found, table = {}, ir.SymbolTable(module.operation)
    symbols = [op for op in ops_of(build.block_of(device)) if "sym_name" in op.attributes]
    defined = [op for op in symbols if "function_type" not in op.attributes or len(op.regions[0].blocks)]
    for op in defined:
        name = f"{symbol_name(device)}.{symbol_name(op)}"
        ir.SymbolTable.replace_all_symbol_uses(symbol_name(op), name, device)
        ir.SymbolTable.set_symbol_name(op, name)
    for op in symbols:
        # An earlier derivative may have left a copy.
        if symbol_name(op) in table:
            table.erase(table[symbol_name(op)])
        is_kernel = KERNEL in op.attributes or "kernel" in op.attributes
        op = _as_function(op) if op.name == "gpu.func" else op
        op.move_before(device)
        op.attributes["sym_visibility"] = ir.StringAttr.get("private")
        table.insert(op)
        if is_kernel:
            found[symbol_name(op)] = op
    device.erase()
    return found


def _as_function(op: ir.Operation) -> ir.Operation:
    """The attributions become its last arguments."""
    type = ir.FunctionType.get(build.block_of(op).arguments.types, op.attributes["function_type"].value.results)
    shared = op.attributes.get("workgroup_attributions") or build.integer(0)
    counts = [len(op.attributes["function_type"].value.inputs), shared.value]
    attributes = {
        "sym_name": op.attributes["sym_name"],
        "function_type": ir.TypeAttr.get(type),
        "cotan_gpu.arguments": ir.DenseI64ArrayAttr.get(counts),
    }
    with ir.InsertionPoint(op), op.location:
        function = build.op("func.func", regions=1, **attributes)
    for block in list(op.regions[0]):
        end = build.last_op(block).operation
        if end.name == "gpu.return":
            with ir.InsertionPoint(end), end.location:
                build.op("func.return", list(end.operands))
            end.erase()
        block.append_to(function.regions[0])
    op.erase()
    return function


def kernel_signature(function: ir.Operation) -> tuple[list[ir.Type], list[ir.Type], list[ir.Type]]:
    """The types of a kernel's parameters, of its shared memory, and of its private memory."""
    types = list(build.block_of(function).arguments.types)
    own, shared = function.attributes.get("cotan_gpu.arguments") or (len(types), 0)
    return types[:own], types[own : own + shared], types[own + shared :]


def _launch_in_place(op: ir.Operation, function: ir.Operation | None) -> None:
    if function is None:
        cause = "the kernel of this launch has no body here"
        raise CompileError(diagnostic(op.location, cause, "keep it in a gpu.module, and not in a gpu.binary"))
    view = op.opview
    if view.clusterSizeX is not None or view.asyncObject is not None:
        raise _not_plain(op)
    _, shared, private = kernel_signature(function)
    with ir.InsertionPoint(op), op.location:
        sizes = [build.to_integer(size, ir.IndexType.get()) for size in list(op.operands)[:6]]
        name = ir.SymbolRefAttr(op.attributes["kernel"]).value[-1]
        with kernels.launch(sizes[:3], sizes[3:], name, shared, private, view.dynamicSharedMemorySize) as launch:
            function_model(function.name).call(function.opview, [*view.kernelOperands, *launch.attributions])
    op.erase()
