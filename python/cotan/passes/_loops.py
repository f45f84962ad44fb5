"""The loop transforms as passes. `--differentiate` runs them all, unless it is given `optimize=false`."""

from dataclasses import dataclass

from mlir import ir

from cotan._ir.walk import FUNCTIONS
from cotan.passes._base import Pass


def _on_each_function(module: ir.Module, name: str) -> None:
    from cotan import _optimize
    from cotan._analysis.model_table import ModelTable

    models = ModelTable(module)
    for function in [op for op in module.body if op.operation.name in FUNCTIONS]:
        getattr(_optimize, name)(function, models)


@dataclass(frozen=True)
class InterchangeSums(Pass):
    """Turn a nest inside out if its inner loop only sums into shadows, down their columns."""

    name = "interchange-sums"

    def run(self, module: ir.Module) -> None:
        _on_each_function(module, "interchange_sums")


@dataclass(frozen=True)
class RunLoopsForwards(Pass):
    """Mirror each innermost loop that walks memory backwards, if its order does not matter."""

    name = "run-loops-forwards"

    def run(self, module: ir.Module) -> None:
        _on_each_function(module, "run_loops_forwards")


@dataclass(frozen=True)
class CommonSums(Pass):
    """Carry sums into neighbouring cells from one iteration to the next, so that each cell gets one."""

    name = "common-sums"

    def run(self, module: ir.Module) -> None:
        _on_each_function(module, "common_sums")


@dataclass(frozen=True)
class JamRows(Pass):
    """Run four iterations of an outer loop together, where its inner loop waits on a recurrence."""

    name = "jam-rows"

    def run(self, module: ir.Module) -> None:
        _on_each_function(module, "jam_rows")


@dataclass(frozen=True)
class DistributeSums(Pass):
    """Move ordered, scattered and colliding sums to loops of their own, so that the rest can be vectorized."""

    name = "distribute-sums"

    def run(self, module: ir.Module) -> None:
        _on_each_function(module, "distribute_sums")


@dataclass(frozen=True)
class PromoteLoads(Pass):
    """Load a cell once before an innermost loop, if nothing in the loop writes it."""

    name = "promote-loads"

    def run(self, module: ir.Module) -> None:
        _on_each_function(module, "promote_loads")


@dataclass(frozen=True)
class PromoteStores(Pass):
    """Keep in a register a cell that every iteration of an innermost loop writes."""

    name = "promote-stores"

    def run(self, module: ir.Module) -> None:
        _on_each_function(module, "promote_stores")


@dataclass(frozen=True)
class PromoteSums(Pass):
    """Gather in a register what an innermost loop adds to one cell."""

    name = "promote-sums"

    def run(self, module: ir.Module) -> None:
        _on_each_function(module, "promote_sums")


@dataclass(frozen=True)
class SeparateRows(Pass):
    """Give a stencil's loop a second version, for when a test shows its rows to be apart."""

    name = "separate-rows"

    def run(self, module: ir.Module) -> None:
        _on_each_function(module, "separate_rows")


@dataclass(frozen=True)
class FlattenBranches(Pass):
    """Turn the cheap branches of a loop that sums into selects."""

    name = "flatten-branches"

    def run(self, module: ir.Module) -> None:
        _on_each_function(module, "flatten_branches")
