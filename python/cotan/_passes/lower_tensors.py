"""The pass that takes tensors to loops over buffers."""

from dataclasses import dataclass

from mlir import ir

from cotan._passes.base import Pass


@dataclass(frozen=True)
class LowerTensors(Pass, name="lower-tensors"):
    """Lower tensors and linalg ops to loops over buffers and calls of BLAS."""

    def apply(self, module: ir.Module) -> None:
        from cotan._tensor import lower_tensors

        lower_tensors(module)


@dataclass(frozen=True)
class FuseTensors(Pass, name="fuse-tensors"):
    """Fuse tensor ops into linalg.generic ops, as the first stage of lower-tensors does."""

    def apply(self, module: ir.Module) -> None:
        from cotan._tensor.lowering import fuse_tensors

        fuse_tensors(module)
