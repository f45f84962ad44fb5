"""The pass that takes tensors to loops over buffers."""

from dataclasses import dataclass

from mlir import ir

from cotan._lowering.tensor_functions import tensor_functions
from cotan.passes._base import Pass


@dataclass(frozen=True)
class LowerTensors(Pass):
    """Lower tensors and linalg ops to loops over buffers and calls of BLAS."""

    name = "lower-tensors"

    def run(self, module: ir.Module) -> None:
        if tensor_functions(module):
            from cotan._lowering.tensor import lower_tensors

            lower_tensors(module)


@dataclass(frozen=True)
class FuseTensors(Pass):
    """Fuse tensor ops into linalg.generic ops, as the first stage of lower-tensors does."""

    name = "fuse-tensors"

    def run(self, module: ir.Module) -> None:
        from cotan._lowering.tensor.lowering import fuse_tensors

        fuse_tensors(module)
