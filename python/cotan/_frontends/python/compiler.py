"""From a program to object code, by stages that can each be printed. Importing this imports MLIR."""

from mlir import ir

from cotan import passes
from cotan._execution import jit
from cotan._execution.codegen import CodegenOptions
from cotan._execution.cuda import Gpu
from cotan._execution.emit import emit
from cotan._frontends.python.emit import arrays, calls, control, library  # noqa: F401  (they register their emissions)
from cotan._frontends.python.emit.module import ENTRY, build_module
from cotan._frontends.python.record import Program
from cotan._ir.context import new_context

# Each stage, and the passes that lead to it from the one before.
STAGES = {
    "traced": "",
    "differentiated": "differentiate",
    "bufferized": "lower-tensors",
    "lowered": "lower-to-cpu",
    "llvm": "",
}
_OPTIONS = CodegenOptions(vector_math=True, keep=(ENTRY,))
# A GPU's host code only launches kernels. With this many results, optimizing it takes longer than all else.
_MANY_RESULTS = 64


def module_at(stage: str, program: Program, symbol_count: int) -> ir.Module:
    module = build_module(program, symbol_count, new_context())
    names = list(STAGES.values())[: list(STAGES).index(stage) + 1]
    if not any("cotan.derivative" in op.attributes for op in module.body):
        names = [name for name in names if name != "differentiate"]
    for name in filter(None, names):
        # The last stage has many small passes, and what comes of them is verified as LLVM IR.
        passes.run(module, name, verify=name != "lower-to-cpu")
    return module


def text_at(stage: str, program: Program, symbol_count: int) -> str:
    if stage not in STAGES:
        raise ValueError(f"unknown stage {stage!r}; the stages are {', '.join(STAGES)}")
    module = module_at(stage, program, symbol_count)
    return emit(module, "llvm", _OPTIONS).decode() if stage == "llvm" else str(module)


def compile_program(program: Program, symbol_count: int, gpu: Gpu | None = None) -> bytes:
    if gpu is None:
        return jit.compile_object(module_at("lowered", program, symbol_count), [ENTRY], _OPTIONS)
    options = CodegenOptions(level=int(len(program.outputs) < _MANY_RESULTS), keep=(ENTRY,))
    return jit.compile_object(_for_gpu(program, symbol_count, gpu), [ENTRY], options)


def _for_gpu(program: Program, symbol_count: int, gpu: Gpu) -> ir.Module:
    from cotan._lowering.gpu.lowering import lower_to_gpu
    from cotan._lowering.gpu.ptx import chip_for

    module = module_at("differentiated", program, symbol_count)
    with module.context, ir.Location.unknown():
        lower_to_gpu(module, chip_for(gpu.capability), gpu.name, waits=False)
    return module
