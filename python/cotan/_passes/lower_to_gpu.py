"""The pass that runs the GPU back end."""

from dataclasses import dataclass

from mlir import ir

from cotan._passes.base import Pass


@dataclass(frozen=True)
class LowerToGpu(Pass, name="lower-to-gpu"):
    """Lower to PTX kernels for an NVIDIA GPU, within host code in the LLVM dialect that launches them."""

    chip: str = "sm_80"

    def apply(self, module: ir.Module) -> None:
        from cotan._gpu.lowering import lower_to_gpu

        lower_to_gpu(module, self.chip)
