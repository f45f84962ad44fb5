"""The families of ops that run a region on several threads, and of those that order the threads."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from mlir import ir

from cotan._ir.layout import size_of
from cotan.rules import build
from cotan.rules._families import Passive
from cotan.rules._model import Model
from cotan.rules._sweeps import Reverse


class Identity(NamedTuple):
    """A number that tells runs of a region apart: `start`, or zero, plus a multiple of `step`, and less than `end`.

    With `plus`, the number is the sum of the two values.
    """

    value: ir.Value
    end: ir.Value | None = None
    start: ir.Value | None = None
    step: ir.Value | None = None
    plus: ir.Value | None = None


class Partition(NamedTuple):
    """Two runs never agree in all of these identities. `dealt_by` is an op that deals them anew whenever it runs."""

    identities: Sequence[Identity]
    dealt_by: ir.OpView | None = None
    span: tuple[ir.Value, ir.Value] | None = None
    """The least and greatest value of a lone identity. With it, pointers that may alias are compared at run time."""


class Concurrent(Model):
    """An op that runs its region several times at once.

    Within it, and in what it calls, each thread has a tape of its own, and `Reverse.atomic_add` is set for every read
    whose cell is not known to belong to one run.
    """

    is_kernel = False
    """Whether its runs are the threads of a GPU."""

    checks_overlap = False
    """Whether `reverse` acts on `any_overlap`, so that different memrefs may be taken to lie apart."""

    def shares_frame(self, op: ir.OpView) -> bool:
        """Whether the runs share what the function around the op has allocated, rather than each having its own."""
        return True

    def partitions(self, op: ir.OpView) -> Sequence[Partition]:
        return ()


class Synchronization(Passive):
    """An op that orders threads. Both sweeps call on its model wherever they enter the `Concurrent` op around it."""

    is_barrier = False
    """Whether every run finishes what comes before it, before any starts on what comes after."""
    starts_team = False
    """Whether the barriers and shared loops after it may belong to another team than that of the op around it."""


def _extent(buffer: ir.Value) -> tuple[ir.Value, ir.Value]:
    """The first address and the size in bytes of a memref of identity layout."""
    index, type = ir.IndexType.get(), ir.MemRefType(buffer.type)
    size = build.constant(index, size_of(type.element_type))
    for dimension in range(type.rank):
        length = build.value("memref.dim", [buffer, build.constant(index, dimension)], index)
        size = build.integer_op("muli", size, length)
    return build.value("memref.extract_aligned_pointer_as_index", [buffer], index), size


def any_overlap(op: ir.OpView, ctx: Reverse) -> ir.Value | None:
    """Builds the test of whether any shadows overlap that were taken to lie apart; None if there are none."""
    tests = []
    for _ in ctx.lanes():
        for pair in ctx.assumed_apart(op):
            first, second = (_extent(ctx.shadow(buffer)) for buffer in pair)
            for (start, size), (other, _) in ((first, second), (second, first)):
                tests.append(build.compare("ult", build.value("arith.subi", [other, start]), size))
    return reduce(lambda left, right: build.integer_op("ori", left, right), tests) if tests else None
