"""Plans: how the inputs of a Python call become the operands of compiled code, and what comes back.

The derivative of a plan is a plan, which is what makes transforms of loaded functions compose. Inputs are numbered
flat: a struct counts once for each field.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import TYPE_CHECKING, Any

import numpy as np

from cotan._execution.kinds import ArgumentPromise, Kind, Memory, MemRef, is_differentiable
from cotan._frontends.python.tree import Structure

if TYPE_CHECKING:
    from cotan._frontends.loading.routines import Routine

# As an input's number: the seed of a gradient, which follows the caller's inputs.
ONE = -1


@dataclass(frozen=True)
class PlanOperand:
    """An argument of the compiled code. One that is written is never the caller's own array."""

    kind: Kind
    dtype: np.dtype[Any] | None  # None for a pointer that is not an array.
    source: int | None  # The input that it starts as, or None for zeros.
    like: int  # The input whose shape and layout it has.
    written: bool = False
    aliased: bool = False  # Whether `like` shares memory with another input, one of the two being written.
    # The order and lane of each derivative that it is a shadow in. Only operands of one layer share memory.
    layer: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Returned:
    """A result of the compiled code."""

    index: int


@dataclass(frozen=True)
class FinalContents:
    """What an operand holds after the call."""

    index: int


@dataclass(frozen=True)
class ReturnedShadow(Returned):
    """The tangent of the memref that is returned at `primal`. Constant memory comes back as its own shadow."""

    primal: int


Output = Returned | FinalContents


@dataclass(frozen=True)
class CallPlan:
    routine: "Routine"
    operands: tuple[PlanOperand, ...]
    outputs: Sequence[Output]
    structure: Structure = None  # How Python gets the outputs.
    order: int = 0
    shaped_like: Mapping[Output, int] = field(default_factory=dict)  # The adjoints that are returned, by input.
    in_mode: Callable[[str], "Routine"] | None = None  # The same request in a half of reverse mode.

    def specialized(self) -> "Routine":
        """The routine, told what the operands are known to hold and not to overlap."""
        return self.routine.promising(
            tuple(
                ArgumentPromise(operand.dtype, operand.dtype is not None and not operand.aliased)
                for operand in self.operands
            )
        )

    def dtype_of(self, output: Output) -> np.dtype[Any] | None:
        return (self.operands if isinstance(output, FinalContents) else self.routine.results)[output.index].dtype

    def shape_of(self, output: Output, shapes: Callable[[int], tuple[Any, ...]]) -> tuple[Any, ...]:
        """From those of the inputs. An extent that only a run can tell is None."""
        if isinstance(output, FinalContents):
            return shapes(self.operands[output.index].like)
        if output in self.shaped_like:
            return shapes(self.shaped_like[output])
        return getattr(self.routine.results[output.index], "shape", ())

    def is_differentiable(self, output: Output) -> bool:
        return is_differentiable(self.dtype_of(output))


def forward(
    plan: CallPlan, lanes: Sequence[Mapping[int, int]], varied: Sequence[Output], kept: Sequence[Output], **options: Any
) -> CallPlan:
    """Each of `lanes` maps the same inputs to those that hold their tangents.

    The new outputs are those `kept`, and then in each lane the tangents of those `varied`.
    """
    values: dict[Output, Output] = {}
    derivatives: dict[tuple[Output, int], Output] = {}
    operands: list[PlanOperand] = []
    args = []
    for index, operand in enumerate(plan.operands):
        values[FinalContents(index)] = FinalContents(len(operands))
        operands.append(operand)
        varies = operand.source in lanes[0] or _is_scratch(operand)
        args.append(_dup(operand, FinalContents(index) in kept) if varies else "const")
        for lane, holders in enumerate(lanes if varies else ()):
            derivatives[FinalContents(index), lane] = FinalContents(len(operands))
            tangent = None if operand.source is None else holders.get(operand.source)
            operands.append(replace(operand, source=tangent, layer=(*operand.layer, (plan.order, lane))))

    results = []
    places = count()
    for index, kind in enumerate(plan.routine.results):
        result, is_memref = Returned(index), isinstance(kind, MemRef)
        keep = _must_keep(kind, result in kept)
        varies = result in varied or (is_memref and is_differentiable(kind.dtype))
        results.append(("dup" if varies else "const") + ("" if keep else "noneed"))
        if keep:
            values[result] = Returned(next(places))
        for lane in range(len(lanes) if varies else 0):
            place = next(places)
            derivatives[result, lane] = ReturnedShadow(place, values[result].index) if is_memref else Returned(place)
    routine = plan.specialized().derive("forward", tuple(args), tuple(results), len(lanes), **options)
    tangents = [derivatives[output, lane] for lane in range(len(lanes)) for output in varied]
    return CallPlan(routine, tuple(operands), [*map(values.__getitem__, kept), *tangents], None, plan.order + 1)


def reverse(
    plan: CallPlan, inputs: Sequence[int], lanes: Sequence[Mapping[Output, int]], kept: Sequence[Output], **options: Any
) -> CallPlan:
    """Each of `lanes` maps the same outputs to the inputs that seed them.

    The new outputs are those `kept`, and then in each lane the adjoints of `inputs`.
    """
    plan, lanes = _with_seeded_memrefs_copied(plan, lanes)
    values: dict[Output, Output] = {}
    derivatives: dict[tuple[Any, int], Output] = {}
    operands: list[PlanOperand] = []
    args = []
    by_value = []
    for index, operand in enumerate(plan.operands):
        values[FinalContents(index)] = FinalContents(len(operands))
        operands.append(operand)
        if isinstance(operand.kind, Memory) and (operand.source in inputs or _is_scratch(operand)):
            args.append(_dup(operand, FinalContents(index) in kept))
            for lane, seeds in enumerate(lanes):
                derivatives[operand.source, lane] = FinalContents(len(operands))
                layer = (*operand.layer, (plan.order, lane))
                operands.append(replace(operand, source=seeds.get(FinalContents(index)), written=True, layer=layer))
        elif operand.source is not None and operand.source in inputs:
            args.append("active")
            by_value.append(operand.source)
        else:
            args.append("const")

    results = []
    places = count()
    for index, kind in enumerate(plan.routine.results):
        result = Returned(index)
        keep = _must_keep(kind, result in kept)
        results.append(("active" if result in lanes[0] else "const") + ("" if keep else "noneed"))
        operands += [PlanOperand(kind, kind.dtype, seeds[result], seeds[result]) for seeds in lanes if result in seeds]
        if keep:
            values[result] = Returned(next(places))
    adjoints = {(source, lane): Returned(next(places)) for source in by_value for lane in range(len(lanes))}
    shaped_like: dict[Output, int] = {adjoint: source for (source, _), adjoint in adjoints.items()}
    routine = plan.specialized()

    def in_mode(mode: str) -> "Routine":
        return routine.derive(mode, tuple(args), tuple(results), len(lanes), **options)

    derivatives |= adjoints
    outputs = [*map(values.__getitem__, kept), *(derivatives[at, lane] for lane in range(len(lanes)) for at in inputs)]
    return CallPlan(in_mode("reverse"), tuple(operands), outputs, None, plan.order + 1, shaped_like, in_mode)


def _is_scratch(operand: PlanOperand) -> bool:
    """Whether derivatives may pass through an operand even though its first contents have none."""
    return (operand.written or operand.aliased) and is_differentiable(operand.dtype)


def _dup(operand: PlanOperand, needed: bool) -> str:
    return "dupnoneed" if operand.written and not operand.aliased and not needed else "dup"


def _must_keep(kind: Kind, needed: bool) -> bool:
    # A returned memref has to come back to be freed, as does its shadow.
    return needed or isinstance(kind, MemRef)


def _with_seeded_memrefs_copied(
    plan: CallPlan, lanes: Sequence[Mapping[Output, int]]
) -> tuple[CallPlan, Sequence[Mapping[Output, int]]]:
    """A returned memref has no shadow until the call, so seed a buffer that it is copied to instead."""
    moved: dict[Output, Output] = {}
    for output, seed in lanes[0].items():
        if isinstance(output, Returned) and isinstance(kind := plan.routine.results[output.index], MemRef):
            moved[output] = FinalContents(len(plan.operands))
            buffer = PlanOperand(MemRef(kind.dtype, kind.shape), kind.dtype, None, seed, written=True)
            plan = replace(plan, routine=plan.routine.copying_out(output.index), operands=(*plan.operands, buffer))
    return plan, [{moved.get(output, output): seed for output, seed in seeds.items()} for seeds in lanes]
