"""Gives all GPU code one form: a synchronous `gpu.launch`, whose callees are ordinary functions of the module."""

from mlir import ir

from cotan._ir.locations import diagnostic
from cotan._ir.walk import inner_first, symbol_name
from cotan._prepare.editing import ops_of
from cotan.dialects import kernels
from cotan.errors import CompileError
from cotan.rules import build, function_model

KERNEL = "gpu.kernel"
_TOKEN = "!gpu.async.token"
_ASYNCHRONOUS = ("gpu.launch", "gpu.launch_func", "gpu.alloc", "gpu.dealloc", "gpu.memcpy", "gpu.memset")


def normalize_kernels(module: ir.Module) -> list[ir.Operation]:
    """Returns the kernels that nothing launches, as functions."""
    ops = [op for op in inner_first(module.operation) if op.name.startswith("gpu.")]
    modules = [op for op in ops if op.name == "gpu.module"]
    if not ops:
        return []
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
    return list(unused.values())


def _not_plain(op: ir.Operation) -> CompileError:
    cause = "clusters and dynamic shared memory are not supported"
    return CompileError(diagnostic(op.location, cause, "use a plain grid, and workgroup attributions"))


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
    count, shared = function.attributes.get("cotan_gpu.arguments") or (len(types), 0)
    return types[:count], types[count : count + shared], types[count + shared :]


def _launch_in_place(op: ir.Operation, function: ir.Operation | None) -> None:
    if function is None:
        cause = "the kernel of this launch has no body here"
        raise CompileError(diagnostic(op.location, cause, "keep it in a gpu.module, and not in a gpu.binary"))
    view = op.opview
    if view.clusterSizeX is not None or view.dynamicSharedMemorySize is not None or view.asyncObject is not None:
        raise _not_plain(op)
    _, shared, private = kernel_signature(function)
    with ir.InsertionPoint(op), op.location:
        sizes = [build.to_integer(size, ir.IndexType.get()) for size in list(op.operands)[:6]]
        name = ir.SymbolRefAttr(op.attributes["kernel"]).value[-1]
        with kernels.launch(sizes[:3], sizes[3:], name, shared, private) as launch:
            function_model(function.name).call(function.opview, [*view.kernelOperands, *launch.attributions])
    op.erase()
