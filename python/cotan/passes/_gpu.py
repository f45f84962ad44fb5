"""The pass that runs the GPU back end."""

from dataclasses import dataclass

from mlir import ir

from cotan.passes._base import Pass


@dataclass(frozen=True)
class LowerToGpu(Pass):
    """Lower to PTX kernels for an NVIDIA GPU, within host code in the LLVM dialect that launches them."""

    name = "lower-to-gpu"
    chip: str = "sm_80"

    def run(self, module: ir.Module) -> None:
        from cotan._lowering.gpu.lowering import lower_to_gpu

        lower_to_gpu(module, self.chip)
