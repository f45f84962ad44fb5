"""The stages of GPU lowering, in order."""

from collections.abc import Hashable

from mlir import ir
from mlir.dialects import llvm

from cotan import passes
from cotan._ir.calls import defined_functions
from cotan._ir.editing import replace
from cotan._ir.walk import enclosing, inner_first, symbol_name, symbols
from cotan._lowering.gpu import checks, loops, ptx
from cotan._lowering.gpu.algebra import lower_algebra
from cotan._lowering.gpu.buffers import host_ops, launches, reached_symbols, unsupported
from cotan._lowering.gpu.host_scalars import keep_scalars_on_device
from cotan._lowering.gpu.launchers import add_launcher, take_device_module
from cotan._lowering.gpu.memory import lower_memory
from cotan._lowering.gpu.outlining import PTX_SYMBOL, Outliner, report_faults, sink_constants
from cotan._lowering.gpu.placement import Placement, move_loops_to_device, move_stores_to_device, restate_copies
from cotan._lowering.gpu.structured import lower_structured
from cotan._lowering.gpu.sums import relax_sums
from cotan._lowering.gpu.tapes import reserve_tapes
from cotan._lowering.tensor.bufferization import tensor_results
from cotan._lowering.tensor.fourier import restate_transforms
from cotan._lowering.tensor.lowering import bufferize_tensors
from cotan._lowering.tensor_functions import is_tensor_type, signature
from cotan._prepare.kernels import normalize_kernels
from cotan.dialects import kernels
from cotan.dialects.structured import is_structured
from cotan.rules import build


def lower_to_gpu(module: ir.Module, chip: str, name: str | None = None, waits: bool = True) -> None:
    """Leaves host code in the LLVM dialect, which holds the PTX of its kernels. Its context must be active.

    Kernels are named after `name`, or else after the function that launches them. Unless it `waits`, a function
    trusts its arguments and may return while the device is still at work.
    """
    ptx.check_chip(chip)
    passes.run(module, "lower-inputs")
    unlaunched = normalize_kernels(module)
    for kernel in take_device_module(module) if kernels.is_for_device(module) else unlaunched:
        add_launcher(kernel, module)
    seeds = _bufferize(module)
    restate_copies(module, seeds)
    _make_kernels(module)
    table = symbols(module)
    for launch in launches(module):
        kernels.inline_calls(launch.op)
        _refuse_tapes_in_callees(launch, table)
        for root in (launch.op, *reached_symbols([launch.op], table).values()):
            checks.lower_checks(root)
        sink_constants(launch, table)
        kernels.gather_shared_memory(launch)
        relax_sums(launch)
        reserve_tapes(launch)
    passes.run(module, "symbol-dce", verify=False)
    move_loops_to_device(module, seeds)
    for launch in launches(module):
        report_faults(launch)
    move_stores_to_device(module, Placement(module, seeds))
    keep_scalars_on_device(module, Placement(module, seeds))
    table = symbols(module)
    for launch in launches(module):
        sink_constants(launch, table)
    lower_memory(module, Placement(module, seeds), waits)
    _compile_kernels(module, chip, name)
    passes.run(module, "lower-to-cpu")


def _bufferize(module: ir.Module) -> list[Hashable]:
    """Returns the arguments and results of public functions that were tensors. Those live on the device."""
    public = [op for op in defined_functions(module) if "sym_visibility" not in op.attributes]
    types = {symbol_name(op): signature(op)[0] for op in public}
    seeds: list[Hashable] = [(symbol_name(op), position) for op in public for position in tensor_results(op)]
    restate_transforms(module.operation)
    bufferize_tensors(module, lower_algebra)
    for name, function in symbols(module).items():
        if name in types:
            arguments = zip(build.block_of(function).arguments, types[name], strict=False)
            seeds += [argument for argument, type in arguments if is_tensor_type(type)]
    return seeds


def _make_kernels(module: ir.Module) -> None:
    passes.run(module, "lower-affine,scf-forall-to-parallel", verify=False)
    for op in inner_first(module.operation):
        if op.name == "gpu.launch" and enclosing(op, "gpu.launch", "scf.parallel"):
            raise unsupported(op, "a launch within a parallel region", "use a loop within one kernel")
    for function in _host_functions(module):
        outermost = [op for op in host_ops(function) if not enclosing(op, "scf.parallel")]
        for op in [op for op in outermost if op.name in ("scf.parallel", "gpu.memset")]:
            if op.name == "scf.parallel":
                loops.lower_parallel(op)
            else:
                replace(op, loops.fill_buffer, op.operands[1], op.operands[0])
        for block in dict.fromkeys(op.block for op in host_ops(function) if is_structured(op)):
            lower_structured(block)
    if any(map(is_structured, inner_first(module.operation))):
        passes.run(module, "convert-linalg-to-loops", verify=False)


def _refuse_tapes_in_callees(launch: kernels.Launch, table: dict[str, ir.Operation]) -> None:
    """Those that are left after inlining recurse, so no count of their calls bounds a tape."""
    for callee in reached_symbols([launch.op], table).values():
        for op in inner_first(callee):
            if op.name in ("cotan.tape_alloc", "cotan.tape_buffer"):
                raise unsupported(op, "the reverse sweep of a recursive function", "write it as a loop")


def _host_functions(module: ir.Module) -> list[ir.Operation]:
    """Those that no kernel calls."""
    regions = [op for op in inner_first(module.operation) if op.name in ("gpu.launch", "scf.parallel")]
    called = reached_symbols(regions, symbols(module))
    return [op for op in defined_functions(module) if symbol_name(op) not in called]


def _compile_kernels(module: ir.Module, chip: str, name: str | None) -> None:
    found = launches(module)
    if not found:
        return
    outliner = Outliner(module, name)
    for symbol in reached_symbols([launch.op for launch in found], symbols(module)).values():
        if symbol.name != "llvm.comdat":
            outliner.add_symbol(symbol)
    for launch in found:
        outliner.outline(launch)
    text = ptx.compile_ptx(outliner.device, outliner.block_sizes, chip) + b"\0"
    type, linkage = ir.Type.parse(f"!llvm.array<{len(text)} x i8>"), ir.Attribute.parse("#llvm.linkage<private>")
    with ir.InsertionPoint(module.body):
        llvm.GlobalOp(type, PTX_SYMBOL, linkage, constant=True, value=ir.StringAttr.get(text))
    passes.run(module, "symbol-dce")
