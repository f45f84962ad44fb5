"""The first pass of every back end."""

from dataclasses import dataclass

from mlir import ir

from cotan.dialects._inputs import restate_inputs
from cotan.dialects._unreadable import check_vector_sizes
from cotan.passes._base import Pass
from cotan.rules._rewriting import lower_plugin_ops

_LONGEST_VECTOR = 1 << 14
"""LLVM takes time quadratic in the length of a vector, and aborts at four times this."""


@dataclass(frozen=True)
class LowerInputs(Pass):
    """Lower the ops and types of plugins, and tosa, to the upstream dialects that the back ends take."""

    name = "lower-inputs"

    def run(self, module: ir.Module) -> None:
        lower_plugin_ops(module)
        restate_inputs(module)
        check_vector_sizes(module, _LONGEST_VECTOR)
