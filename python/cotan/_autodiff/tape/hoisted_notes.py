"""Notes the accesses of all iterations of an inner loop before it starts, so that the loop itself can be vectorized."""

from collections.abc import Callable
from functools import partial

from mlir import ir

from cotan._analysis.affine import Affine
from cotan._analysis.summary import NO_RETURN
from cotan._autodiff.ranges import Activation
from cotan._ir.walk import inner_first, is_inside
from cotan._optimize.loops import copy_of
from cotan._prepare.resumable_loops import StepRange
from cotan.rules import build
from cotan.rules.build import integer_op

_LONGEST_SHORT_LOOP = 8


class NoteHoister:
    def __init__(self) -> None:
        self._runs_through: dict[ir.Value, bool] = {}

    def hoist(self, op: ir.OpView, address: ir.Value, note: Callable[[ir.Value, ir.Value, ir.Value], None]) -> bool:
        """Builds `note(first address, stride, count)` before the loop around an op, if it can."""
        loop, body = op.operation.parent, op.operation.block
        if loop.name != "scf.for" or 0 <= (build.constant_value(loop.operands[1]) or -1) <= _LONGEST_SHORT_LOOP:
            return False
        counter = body.arguments[0]
        if counter not in self._runs_through:
            # After a failed check of bounds, the later addresses may not be there.
            self._runs_through[counter] = not any(NO_RETURN in each.attributes for each in inner_first(loop))
        activation = Activation(loop, Affine())
        if not self._runs_through[counter] or activation.varying(address) is None or activation.irregular(address):
            return False

        def address_after(steps: ir.Value) -> ir.Value:
            return copy_of(address, {counter: iterations.bound(steps)}, partial(is_inside, body=body))

        with ir.InsertionPoint(loop):
            iterations, zero = StepRange(loop, list(loop.operands)[:3]), build.constant(build.i64(), 0)
            with build.when(build.compare("sgt", iterations.count, 0)):
                first = address_after(zero)
                second = address_after(integer_op("minsi", integer_op("subi", iterations.count, 1), 1))
                start, following = (build.value("llvm.ptrtoint", [each], build.i64()) for each in (first, second))
                note(first, integer_op("subi", following, start), iterations.count)
        return True
