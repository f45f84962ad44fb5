"""The copy of an array that a nest only reads. It is made after the nest, and only if the planner uses it."""

from functools import cached_property

from mlir import ir

from cotan._autodiff.entry_values import as_integer
from cotan._autodiff.ranges import Range
from cotan._autodiff.state import Frame
from cotan._autodiff.tape import explanation
from cotan._autodiff.tape.cached_ranges import mark_as_cached
from cotan._ir.layout import stored_size
from cotan.dialects import cotan
from cotan.rules import build
from cotan.rules.build import integer_op


class NestCopy:
    def __init__(self, frame: Frame, known: Range, size: int) -> None:
        """Builds before the nest. `known` has the addresses of the loads that are sure to run."""
        self._frame, self.size = frame, size
        self._ends = [build.stack_cell(build.i64()) for _ in known]
        for end, cell in zip(known, self._ends, strict=True):
            build.store(end, cell)
        self._in_block = build.word(0)
        """Leads to the nest's block, whose op the planner may build anew."""
        self.uncertain = set[ir.Value]()
        """The other loads, which widen the range as they run. To copy more than is read could leave the array."""

    @cached_property
    def _origin(self) -> ir.Value:
        """Where address zero would be in the copy."""
        with ir.InsertionPoint(build.last_op(self._in_block.owner.operation.block)):
            low, high = (build.load(build.i64(), cell) for cell in self._ends)
            length = integer_op("subi", integer_op("maxsi", high, low), low)
            copy = cotan.tape_copy(self._frame.get_tape(), build.value("llvm.inttoptr", [low], build.pointer()), length)
            explanation.explain_range(self._frame, copy.owner, 0)
            return build.byte_offset(copy, integer_op("subi", build.word(0), low))

    def redirect(self, load: ir.OpView, again: ir.OpView) -> None:
        """Has the repetition of a load, in the reverse sweep, read the copy."""
        with ir.InsertionPoint(again), load.location:
            again.operands[0] = build.byte_offset(self._origin, as_integer(again.operands[0]))
        mark_as_cached(again, self._frame)
        if load.results[0] not in self.uncertain:
            return
        with ir.InsertionPoint(load), load.location:
            start = as_integer(load.operands[0])
            ends = start, integer_op("addi", start, stored_size(load.results[0].type))
            for name, end, cell in zip(("minsi", "maxsi"), ends, self._ends, strict=True):
                build.store(integer_op(name, build.load(build.i64(), cell), end), cell)
