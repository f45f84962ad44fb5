"""The stages of GPU lowering, in order."""

from collections.abc import Hashable

from mlir import ir
from mlir.dialects import func, llvm

from cotan._gpu import loops, ptx
from cotan._gpu.editing import enclosing, host_ops, launches, replace, unsupported
from cotan._gpu.memory import lower_memory
from cotan._gpu.outlining import EXACT, PTX_SYMBOL, Outliner, report_faults, sink_constants
from cotan._gpu.placement import Placement, move_loops_to_device
from cotan._gpu.runtime import link_runtime
from cotan._gpu.structured import lower_structured
from cotan._gpu.sums import relax_sums
from cotan._gpu.tapes import reserve_tapes
from cotan._ir.walk import has_body, inner_first, symbol_name
from cotan._passes import run_pipeline
from cotan._passes.rewriting import symbols
from cotan._prepare.editing import defined_functions
from cotan._prepare.kernels import kernel_signature, normalize_kernels
from cotan._prepare.symbols import named_symbols
from cotan._tensor.bufferization import is_tensor_type, signature, tensor_results
from cotan._tensor.lowering import bufferize_tensors
from cotan.dialects import kernels
from cotan.dialects.structured import is_structured
from cotan.rules import build, function_model

_TARGET_ATTRIBUTES = ("llvm.target_triple", "llvm.data_layout", "dlti.dl_spec", "llvm.ident")
_DEVICE_PREFIX = "device."


def lower_to_gpu(module: ir.Module, chip: str, name: str | None = None) -> None:
    """Leaves host code in the LLVM dialect, which holds the PTX of its kernels. Its context must be active.

    Kernels are named after `name`, or else after the function that launches them.
    """
    ptx.check_chip(chip)
    unlaunched = normalize_kernels(module)
    for kernel in _take_device_module(module) if kernels.is_for_device(module) else unlaunched:
        _add_launcher(kernel)
    seeds = _bufferize(module)
    _make_kernels(module)
    for launch in launches(module):
        kernels.inline_calls(launch.op)
        # This only serves the tables in which CPU threads gather their sums.
        for op in [op for op in inner_first(launch.op) if op.name == "cotan.settle"]:
            op.erase()
        if EXACT not in launch.op.attributes:
            relax_sums(launch)
        sink_constants(launch)
        reserve_tapes(launch)
    run_pipeline(module, "symbol-dce", verify=False)
    move_loops_to_device(module, seeds)
    for launch in launches(module):
        report_faults(launch)
        sink_constants(launch)
    lower_memory(module, Placement(module, seeds))
    _compile_kernels(module, chip, name)
    run_pipeline(module, "lower-to-cpu")
    link_runtime(module)


def _take_device_module(module: ir.Module) -> list[ir.Operation]:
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
        is_kernel = "nvvm.kernel" in op.attributes or "ptx_kernelcc" in str(op.attributes.get("CConv"))
        if is_kernel and has_body(op):
            op.attributes["CConv"] = ir.Attribute.parse("#llvm.cconv<ccc>")
            name = symbol_name(op)
            ir.SymbolTable.replace_all_symbol_uses(name, _DEVICE_PREFIX + name, module.operation)
            ir.SymbolTable.set_symbol_name(op, _DEVICE_PREFIX + name)
            found.append(op)
    return found


def _add_launcher(kernel: ir.Operation) -> None:
    """`launch_NAME` takes the sizes of the grid and of the block, and then the kernel's arguments."""
    if "llvm.byval" in str(kernel.attributes.get("arg_attrs")):
        raise unsupported(kernel, "a kernel that takes a struct by value", "pass its members, or its address")
    name = symbol_name(kernel).partition(".")[2]
    inputs, shared, private = kernel_signature(kernel)
    with ir.InsertionPoint(kernel), kernel.location:
        launcher = func.FuncOp(f"launch_{name}", ([ir.IndexType.get()] * 6 + inputs, []))
        arguments = list(launcher.add_entry_block().arguments)
        with ir.InsertionPoint(launcher.entry_block):
            with kernels.launch(arguments[:3], arguments[3:6], name, shared, private) as launch:
                function_model(kernel.name).call(kernel.opview, [*arguments[6:], *launch.attributions])
            launch.op.attributes[EXACT] = ir.UnitAttr.get()
            func.ReturnOp([])


def _bufferize(module: ir.Module) -> list[Hashable]:
    """Returns the arguments and results of public functions that were tensors. Those live on the device."""
    public = [op for op in defined_functions(module) if "sym_visibility" not in op.attributes]
    types = {symbol_name(op): signature(op)[0] for op in public}
    seeds: list[Hashable] = [(symbol_name(op), position) for op in public for position in tensor_results(op)]
    bufferize_tensors(module, _refuse_algebra)
    for name, function in symbols(module).items():
        if name in types:
            arguments = zip(build.block_of(function).arguments, types[name], strict=False)
            seeds += [argument for argument, type in arguments if is_tensor_type(type)]
    return seeds


def _refuse_algebra(function: ir.Operation) -> None:
    for op in inner_first(function):
        if op.name.startswith("cotan_linalg."):
            raise unsupported(op, f"'{op.name}'", "compute solves, factorizations and Fourier transforms on the CPU")


def _make_kernels(module: ir.Module) -> None:
    run_pipeline(module, "lower-affine,scf-forall-to-parallel", verify=False)
    for op in inner_first(module.operation):
        if op.name == "gpu.launch" and enclosing(op, "gpu.launch", "scf.parallel"):
            raise unsupported(op, "a launch within a parallel region", "use a loop within one kernel")
    for function in _host_functions(module):
        outermost = [op for op in host_ops(function) if not enclosing(op, "scf.parallel")]
        for op in outermost:
            if op.name in ("gpu.host_register", "gpu.host_unregister"):
                raise unsupported(op, f"'{op.name}'", "use gpu.alloc and gpu.memcpy")
        for op in [op for op in outermost if op.name in ("scf.parallel", "gpu.memset") or is_structured(op)]:
            if op.name == "scf.parallel":
                loops.lower_parallel(op)
            elif op.name == "gpu.memset":
                replace(op, loops.fill_buffer, op.operands[1], op.operands[0])
            else:
                lower_structured(op)
    if any(map(is_structured, inner_first(module.operation))):
        run_pipeline(module, "convert-linalg-to-loops", verify=False)


def _reached(roots: list[ir.Operation], table: dict[str, ir.Operation]) -> dict[str, ir.Operation]:
    reached: dict[str, ir.Operation] = {}
    pending = list(roots)
    while pending:
        for name in (name for op in inner_first(pending.pop()) for name in named_symbols(op)):
            if name in table and name not in reached:
                pending.append(reached.setdefault(name, table[name]))
    return reached


def _host_functions(module: ir.Module) -> list[ir.Operation]:
    """Those that no kernel calls."""
    regions = [op for op in inner_first(module.operation) if op.name in ("gpu.launch", "scf.parallel")]
    called = _reached(regions, symbols(module))
    return [op for op in defined_functions(module) if symbol_name(op) not in called]


def _compile_kernels(module: ir.Module, chip: str, name: str | None) -> None:
    found = launches(module)
    if not found:
        return
    outliner = Outliner(module, name)
    for symbol in _reached([launch.op for launch in found], symbols(module)).values():
        if symbol.name != "llvm.comdat":
            outliner.expand_reductions(symbol.clone(ir.InsertionPoint(outliner.device.body)).operation, None)
    for launch in found:
        outliner.outline(launch)
    text = ptx.compile_ptx(outliner.device, outliner.block_sizes, chip) + b"\0"
    type, linkage = ir.Type.parse(f"!llvm.array<{len(text)} x i8>"), ir.Attribute.parse("#llvm.linkage<private>")
    with ir.InsertionPoint(module.body):
        llvm.GlobalOp(type, PTX_SYMBOL, linkage, constant=True, value=ir.StringAttr.get(text))
    run_pipeline(module, "symbol-dce")
