"""Tensor ops as formulas for their elements."""

import functools
from collections.abc import Generator, Hashable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from mlir import ir

from cotan._lowering.tensor.linear import Index, LinearIndex, compose
from cotan.dialects.shaped import Extent


class Read(NamedTuple):
    """The element of a tensor at an index."""

    tensor: ir.Value
    at: Index


class Guarded(NamedTuple):
    """An element that is wanted only where the step `condition` is true, and that may not exist elsewhere."""

    read: Read
    condition: int


class Write(NamedTuple):
    """Where a node puts a result. `initial` is None if the result owes nothing to earlier contents."""

    result: ir.Value
    at: Index
    initial: ir.Value | None = None


class Template(NamedTuple):
    """A scalar op, the values that it uses, and a key that is equal for ops that compute the same from them."""

    op: ir.Operation
    uses: list[ir.Value]
    key: Hashable


class Steps:
    """A straight-line scalar program in which no step is repeated. Steps name each other by position."""

    def __init__(self, sizes: Sequence[Extent]) -> None:
        self.sizes = sizes
        self.steps: list[tuple[str, object, tuple[int, ...]]] = []
        self._known: dict[Hashable, int] = {}

    def add(self, kind: str, subject: object, uses: tuple[int, ...] = (), key: Hashable = None) -> int:
        position = self._known.setdefault((kind, subject if key is None else key, uses), len(self.steps))
        if position == len(self.steps):
            self.steps.append((kind, subject, uses))
        return position

    def reads(self, kind: str) -> list[Read]:
        return [subject for own, subject, _ in self.steps if own == kind and isinstance(subject, Read)]


# Asks for elements of other tensors, is sent their steps, and returns a step for each of its own results.
Evaluation = Generator[Read | Guarded, int, list[int]]


class Role(Enum):
    POINTWISE = auto()  # loops are the axes of the one result, and any element can be computed by itself
    REDUCTION = auto()  # iterations may run in any order
    CONTRACTION = auto()  # a reduction that is best left whole, for BLAS
    ORDERED = auto()


@dataclass(eq=False, kw_only=True)
class FusionNode:
    op: ir.Operation
    sizes: list[Extent]
    writes: list[Write]
    reads: list[Read] = field(default_factory=list)
    role: Role = Role.POINTWISE
    cost: int = 0
    # Tensors that are indexed by data, and so must be in memory.
    gathered: list[ir.Value] = field(default_factory=list)
    has_effects: bool = False
    is_reproducible: bool = True
    is_speculatable: bool = True
    tests_equality: bool = False

    def evaluate(self, loops: Index, steps: Steps) -> Evaluation:
        """The node's elements in the iteration `loops`, which is given in terms of the loops of `steps`."""
        found = []
        for read in self.reads:
            found.append((yield Read(read.tensor, compose(read.at, loops))))
        return found


class FusedView(FusionNode):
    """A slice, a reshape or a cast, which costs nothing if its source is in memory."""


class FusedScatter(FusionNode):
    """Evaluates to an update and its indices."""


@dataclass(eq=False, kw_only=True)
class Uniform(FusionNode):
    """The same scalar everywhere. Without a scalar, the contents are undefined."""

    scalar: ir.Value | None

    def evaluate(self, loops: Index, steps: Steps) -> Evaluation:
        yield from ()
        if self.scalar is None:
            return [steps.add("undefined", self.writes[0].result.type.element_type)]
        return [steps.add("outer", self.scalar)]


@dataclass(eq=False, kw_only=True)
class Patch(FusionNode):
    """The first read within `bounds`, and the second elsewhere. A nest that straddles the bounds tests for them."""

    bounds: dict[int, tuple[int, int]]

    def evaluate(self, loops: Index, steps: Steps) -> Evaluation:
        inside, outside = (Read(read.tensor, compose(read.at, loops)) for read in self.reads)
        straddled = []
        for axis, (low, high) in self.bounds.items():
            least, greatest = loops[axis].span(steps.sizes)
            if greatest < low or high <= least:
                return [(yield outside)]
            if least < low or high <= greatest:
                straddled.append(steps.add("within", (loops[axis], low, high, max(high, greatest, -least))))
        if not straddled:
            return [(yield inside)]
        condition = functools.reduce(lambda *both: steps.add("and", None, both), straddled)
        return [steps.add("select", None, (condition, (yield Guarded(inside, condition)), (yield outside)))]


@dataclass(eq=False, kw_only=True)
class FusedFormula(FusionNode):
    """The part of a structured op's body that computes some of its results."""

    templates: list[Template]
    yielded: list[ir.Value]
    # What the body's arguments and its `linalg.index` ops stand for.
    elements: dict[ir.Value, Read]
    accumulators: dict[ir.Value, ir.Value]
    positions: dict[ir.Value, LinearIndex]

    def evaluate(self, loops: Index, steps: Steps) -> Evaluation:
        known = {value: steps.add("accumulator", result) for value, result in self.accumulators.items()}
        known |= {value: steps.add("position", linear.substitute(loops)) for value, linear in self.positions.items()}
        for value, read in self.elements.items():
            if isinstance(read.tensor.type, ir.RankedTensorType):
                known[value] = yield Read(read.tensor, compose(read.at, loops))
            else:
                known[value] = steps.add("outer", read.tensor)

        def step_of(value: ir.Value) -> int:
            return known[value] if value in known else steps.add("outer", value)

        for template in self.templates:
            step = steps.add("op", template, tuple(map(step_of, template.uses)), template.key)
            for number, result in enumerate(template.op.results):
                known[result] = steps.add("result", number, (step,)) if number else step
        return [step_of(value) for value in self.yielded]
