"""Gives a host function to each kernel that nothing launches, as those from clang are."""

from mlir import ir
from mlir.dialects import func, llvm, memref

from cotan._ir.walk import argument_attribute, has_body, inner_first, symbol_name, symbols
from cotan._lowering.gpu.buffers import reached_symbols, scratch
from cotan._lowering.gpu.outlining import EXACT
from cotan._prepare.kernels import is_dynamic_shared_memory, kernel_signature
from cotan.dialects import kernels
from cotan.rules import build, function_model, layout
from cotan.rules.build import stack_cell

_TARGET_ATTRIBUTES = ("llvm.target_triple", "llvm.data_layout", "dlti.dl_spec", "llvm.ident")
_DEVICE_PREFIX = "device."


def take_device_module(module: ir.Module) -> list[ir.Operation]:
    """Makes a host module of one that clang compiled for the device. Returns its kernels."""
    for name in _TARGET_ATTRIBUTES:
        if name in module.operation.attributes:
            del module.operation.attributes[name]
    found = []
    for op in [op.operation for op in module.body]:
        if "sym_name" not in op.attributes or symbol_name(op).startswith(("llvm.used", "llvm.compiler.used")):
            op.erase()
            continue
        op.attributes["sym_visibility"] = ir.StringAttr.get("private")
        if kernels.is_kernel(op) and has_body(op):
            op.attributes["CConv"] = ir.Attribute.parse("#llvm.cconv<ccc>")
            name = symbol_name(op)
            ir.SymbolTable.replace_all_symbol_uses(name, _DEVICE_PREFIX + name, module.operation)
            ir.SymbolTable.set_symbol_name(op, _DEVICE_PREFIX + name)
            found.append(op)
    return found


def _has_dynamic_memory(kernel: ir.Operation, module: ir.Module) -> bool:
    roots = [kernel, *reached_symbols([kernel], symbols(module)).values()]
    ops = (op for root in roots for op in inner_first(root))
    return any(op.name == "gpu.dynamic_shared_memory" or is_dynamic_shared_memory(op) for op in ops)


def _take_struct_types(kernel: ir.Operation, count: int) -> list[ir.Type | None]:
    """For each parameter, the struct that it passes by value. The launcher then makes the copy."""
    found = [argument_attribute(kernel.opview, index, "llvm.byval") for index in range(count)]
    if any(found):
        del kernel.attributes["arg_attrs"]
    return [None if each is None else ir.TypeAttr(each).value for each in found]


def add_launcher(kernel: ir.Operation, module: ir.Module) -> None:
    """`launch_NAME` takes the sizes of the grid and the block, that of any dynamic shared memory, and the arguments.

    A derivative has results, which are the adjoints of scalars. Those of all threads are summed.
    """
    name, model = symbol_name(kernel).partition(".")[2], function_model(kernel.name)
    inputs, shared, private = kernel_signature(kernel)
    structs, count = _take_struct_types(kernel, len(inputs)), 6 + _has_dynamic_memory(kernel, module)
    leaves = [leaf for type in model.signature(kernel.opview)[1] for leaf in layout.leaves(type)]
    with ir.InsertionPoint(kernel), kernel.location:
        launcher = func.FuncOp(
            f"launch_{name}", ([ir.IndexType.get()] * count + inputs, [each.type for each in leaves])
        )
        arguments = list(launcher.add_entry_block().arguments)
        with ir.InsertionPoint(launcher.entry_block):
            pairs = zip(arguments[count:], structs, strict=True)
            parameters = [value if type is None else build.load(type, value) for value, type in pairs]
            cells = [scratch([], leaf.type) for leaf in leaves]
            for cell in cells:
                memref.store(build.constant(cell.type.element_type, 0), cell, [])
            size = build.to_integer(arguments[6], ir.IntegerType.get_signless(32)) if count > 6 else None
            with kernels.launch(arguments[:3], arguments[3:6], name, shared, private, size) as launch:
                build.op("builtin.unrealized_conversion_cast", parameters, [build.i1()], **{EXACT: ir.UnitAttr.get()})
                passed = [
                    _in_memory(value, launch) if type else value
                    for value, type in zip(parameters, structs, strict=True)
                ]
                results = model.call(kernel.opview, [*passed, *launch.attributions])
                for leaf, cell in zip(leaves, cells, strict=True):
                    part = (
                        llvm.extractvalue(leaf.type, results[0], list(leaf.position)) if leaf.position else results[0]
                    )
                    total = kernels.block_sum(part)
                    with build.when(build.compare("eq", kernels.thread_in_block(), 0)):
                        kernels.atomic_add(total, cell, [])
            launch.op.attributes[EXACT] = ir.UnitAttr.get()
            totals = [memref.load(cell, []) for cell in cells]
            for cell in cells:
                memref.dealloc(cell)
            func.ReturnOp(totals)


def _in_memory(value: ir.Value, launch: kernels.Launch) -> ir.Value:
    build.store(value, cell := stack_cell(value.type, within=launch.op))
    return cell
