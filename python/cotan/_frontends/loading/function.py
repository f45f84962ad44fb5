"""Loaded functions as Python sees them. Importing this does not import MLIR."""

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from cotan._frontends.loading.binding import CallBinding, CallVariant
from cotan._frontends.loading.operands import fetch_outputs, make_operands
from cotan._frontends.loading.plan import CallPlan
from cotan._frontends.python import tree
from cotan._frontends.python.effects import check_holds_no_tensor, holding_tensors
from cotan._frontends.python.graph import state
from cotan._frontends.python.runtime import added_models
from cotan._frontends.python.tracer import Array

if TYPE_CHECKING:
    from cotan._frontends.loading.effects import LoadedEffects

T = TypeVar("T")
Compiled = Callable[..., list[Any]]


class LoadedFunction:
    """A function of NumPy values that is compiled on first use. It works on copies of the arrays that it writes."""

    # A function and the arguments from which it makes this one again, in any process.
    recipe: tuple[Callable[..., Any], tuple[Any, ...]]

    def __init__(
        self, name: str, origin: "LoadedEffects", binding: CallBinding, planner: Callable[[CallVariant], CallPlan]
    ) -> None:
        self.__name__, self.origin, self.binding, self._planner = name, origin, binding, planner
        self._made: dict[Hashable, Any] = {}

    def __repr__(self) -> str:
        return f"<loaded function {self.__name__}>"

    def __reduce__(self) -> Any:
        return self.recipe

    def __call__(self, *args: Any) -> Any:
        """Runs the function, or records it if an argument is traced or a tensor, or if it `is_deferred`."""
        if holding_tensors:
            check_holds_no_tensor(self.origin.footprint.read)
        for arg in args:
            if isinstance(arg, Array):
                break
        else:
            if state.graph is None or not self.is_deferred():
                return self._call(args)
        from cotan._frontends.loading.traced_calls import call_loaded

        return call_loaded(self, args)

    def is_deferred(self) -> bool:
        """Whether its effects oblige the open trace to record a call, even one on NumPy values."""
        return state.graph is not None and state.graph.defers(self.origin.footprint.effects)

    def once(self, key: Hashable, make: Callable[..., T], *arguments: Any) -> T:
        """What is derived from this function is kept with it, so that each thing is compiled once."""
        found = self._made.get(key)
        return self._made.setdefault(key, make(*arguments)) if found is None else found  # type: ignore[no-any-return]

    def plan(self, variant: CallVariant) -> CallPlan:
        return self.once(variant, self._planner, variant)

    def evaluate(self, args: Sequence[Any]) -> Any:
        inputs, variant = self.binding.bind(args)
        plan, run = self._made.get((variant, added_models())) or self.compiled(variant)
        return run(inputs)[0] if plan.structure is None else tree.unflatten(plan.structure, run(inputs))

    _call = evaluate

    def compiled(self, variant: CallVariant) -> tuple[CallPlan, Compiled]:
        plan = self.plan(variant)
        return self.once((variant, added_models()), lambda: (plan, compile_plan(plan, variant)))


def compile_plan(plan: CallPlan, variant: CallVariant) -> Compiled:
    """From the inputs to the outputs. Those do not share memory with each other, even where the inputs did."""
    executable, groups = plan.specialized().compile(), variant.groups

    def run(inputs: Sequence[Any], zeros: Callable[..., Any] = np.zeros) -> list[Any]:
        operands = make_operands(plan.operands, inputs, groups, zeros)
        return fetch_outputs(plan.outputs, operands, executable(operands), bool(groups))

    return run
