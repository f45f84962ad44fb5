"""Compiles a module of kernels to PTX, with libdevice linked in."""

import re

from mlir import ir
from mlir.dialects import gpu

from cotan import passes
from cotan._ir.editing import rewrite_ops
from cotan._ir.locations import diagnostic
from cotan._ir.walk import FUNCTIONS, has_body, symbols
from cotan._lowering.gpu import collectives, libdevice, toolkit
from cotan._lowering.gpu.outlining import PTX_SYMBOL, trap
from cotan.dialects.structured import nested_ops
from cotan.errors import CompileError, Diagnostic
from cotan.passes import PipelineError
from cotan.rules import build

# The first version of PTX that has each chip, or 7.0 for older ones. Any later driver accepts it.
_PTX_VERSIONS = {70: 70, 72: 70, 75: 70, 80: 70, 86: 71, 87: 74, 89: 78, 90: 78, 100: 86, 103: 88, 120: 87, 121: 88}
CHIPS = tuple(f"sm_{number}" for number in _PTX_VERSIONS)
_DRIVER_FUNCTIONS = ("llvm.", "__nv_", "__nvvm_", "vprintf", "__assertfail")
_KERNEL_ONLY = ("target_cpu", "target_features", "comdat", "nvvm.kernel", "nvvm.maxntid", "llvm.emit_c_interface")
_AGAINST_INLINING = ("no_inline", "optimize_none", "passthrough")


def check_chip(chip: str) -> None:
    if chip not in CHIPS:
        raise PipelineError(f"unknown chip '{chip}'; the chips are {', '.join(CHIPS)}")


def chip_for(capability: int) -> str:
    """The newest chip whose PTX runs on a device of that compute capability."""
    return f"sm_{max((number for number in _PTX_VERSIONS if number <= capability), default=min(_PTX_VERSIONS))}"


def prepare_for_nvvm(device: ir.Module) -> None:
    rewrite_ops(device, {"gpu.shuffle": collectives.shuffle_by_words} | collectives.WARP_REGISTERS | libdevice.REWRITES)
    libdevice.rename_libm(device)
    passes.run(device, "prepare-for-nvvm", verify=False)


def convert_to_nvvm(device: ir.Module) -> ir.Module:
    """Moves all that a prepared module holds to the one `gpu.module` of a new one, in the LLVM and NVVM dialects."""
    holder = ir.Module.create()
    with ir.InsertionPoint(holder.body):
        kernels = build.op("gpu.module", regions=1, sym_name=ir.StringAttr.get("kernels"))
    body = kernels.regions[0].blocks.append()
    for op in list(device.body):
        body.append(op)
    passes.run(holder, "gpu.module(convert-gpu-to-nvvm,convert-math-to-llvm,reconcile-unrealized-casts)")
    return holder


def compile_ptx(device: ir.Module, block_sizes: dict[str, list[int] | None], chip: str) -> bytes:
    """Takes the module apart. `block_sizes` names its kernels."""
    rewrite_ops(device, {"cotan.fault": trap, "cf.assert": trap})
    prepare_for_nvvm(device)
    for name, op in symbols(device).items():
        if op.name in FUNCTIONS and not has_body(op) and not name.startswith(_DRIVER_FUNCTIONS):
            cause = f"a kernel calls '{name}', which has no body on the GPU"
            raise CompileError(diagnostic(op.location, cause, "define it, or use the math dialect or libdevice"))
    holder = convert_to_nvvm(device)
    kernels = next(iter(holder.body)).operation
    body = build.block_of(kernels)
    needs_libdevice = _finish_functions(body, block_sizes)
    _check_lowered(kernels)
    kernels.attributes["targets"] = ir.ArrayAttr.get([_target(chip, needs_libdevice)])
    passes.run(holder, "strip-debuginfo,gpu-module-to-binary{format=isa}")
    (binary,) = holder.body
    return bytes(gpu.ObjectAttr(binary.attributes["objects"][0]).object).rstrip(b"\0")


def _finish_functions(body: ir.Block, block_sizes: dict[str, list[int] | None]) -> bool:
    """Marks the kernels and hides all else. Returns whether libdevice is called."""
    needs_libdevice = False
    for op in body:
        # LLVM would count on more alignment than it then declares.
        if op.operation.name == "llvm.mlir.global" and "alignment" not in op.attributes:
            op.attributes["alignment"] = build.integer(16)
    for op in [op.operation for op in body if op.operation.name == "llvm.func"]:
        name = op.attributes["sym_name"].value
        if name.startswith("_mlir_ciface_"):
            op.erase()
            continue
        for attribute in (*_KERNEL_ONLY, *_AGAINST_INLINING):
            if attribute in op.attributes:
                del op.attributes[attribute]
        if name in block_sizes:
            op.attributes["nvvm.kernel"] = ir.UnitAttr.get()
            if sizes := block_sizes[name]:
                op.attributes["nvvm.maxntid"] = ir.DenseI32ArrayAttr.get(sizes)
                # Otherwise ptxas may spill registers to fit more blocks.
                op.attributes["nvvm.minctasm"] = ir.IntegerAttr.get(ir.IntegerType.get_signless(32), 1)
        elif has_body(op):
            op.attributes["linkage"] = ir.Attribute.parse("#llvm.linkage<internal>")
            op.attributes["convergent"] = ir.UnitAttr.get()
        needs_libdevice |= name.startswith("__nv_")
    return needs_libdevice


def _check_lowered(kernels: ir.Operation) -> None:
    left = {op.name: op for op in nested_ops(kernels) if not op.name.startswith(("llvm.", "nvvm."))}
    if len(left) > 1:
        left.pop("builtin.unrealized_conversion_cast", None)
    remedy = "lower it first, or keep it out of the kernel"
    if left:
        raise CompileError(
            diagnostic(op.location, f"'{name}' within a kernel is not supported", remedy) for name, op in left.items()
        )


def _target(chip: str, needs_libdevice: bool) -> ir.Attribute:
    link = ""
    if needs_libdevice:
        if (path := toolkit.find(toolkit.LIBDEVICE)) is None:
            remedy = "install cotan's 'cuda' extra, or set CUDA_HOME to a CUDA toolkit"
            raise CompileError(Diagnostic("", "a kernel needs libdevice, which was not found", remedy))
        link = f", link = [{ir.StringAttr.get(str(path))}]"
    version = _PTX_VERSIONS[int(re.sub(r"\D", "", chip))]
    return ir.Attribute.parse(f'#nvvm.target<O = 3, chip = "{chip}", features = "+ptx{version}"{link}>')


def ptx_of(module: ir.Module) -> bytes:
    """The PTX within a module that `lower-to-gpu` has lowered."""
    if (variable := symbols(module).get(PTX_SYMBOL)) is None:
        remedy = "run --lower-to-gpu on a program with gpu ops, parallel loops or linalg ops"
        raise CompileError(Diagnostic("", "there is no kernel to emit as PTX", remedy))
    return bytes(ir.StringAttr(variable.attributes["value"]).value_bytes).rstrip(b"\0")
