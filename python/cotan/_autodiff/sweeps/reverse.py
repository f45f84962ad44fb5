"""The sweep that runs backwards. It uses values of the forward sweep freely; the planner then makes that legal."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial

from mlir import ir

from cotan._analysis.function_info import Rematerialization
from cotan._autodiff.finite import checking_adjoints
from cotan._autodiff.state import Frame, PartKey
from cotan._autodiff.sweeps.base import BaseReverse, key_of, value_model
from cotan._autodiff.sweeps.forward import ForwardSweep
from cotan._autodiff.tags import ReverseTags
from cotan._autodiff.threads import deferrable_sums, extents_overlap, settle_cell
from cotan._ir.walk import nested_ops, with_nested
from cotan.rules import Cell, NoRule, Part, Scope, build


class ReverseSweep(BaseReverse):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._is_contended = self._was_asked = False
        self._final_actions: list[Callable[[], None]] = []
        self._adjoints: list[dict[PartKey, ir.Value | None]] = [{} for _ in range(self.width)]
        self._tags = ReverseTags(self)

    @property
    def atomic_add(self) -> bool:
        self._was_asked = True
        return self._is_contended or self.frame.job.request.atomic_add

    def assumed_apart(self, op: ir.OpView) -> list[tuple[ir.Value, ir.Value]]:
        values, pairs = self.summary.values, self.info.assumed_apart.get(self.summary.op_number[op], ())
        return [(values[first], values[second]) for first, second in sorted(pairs)]

    def _reverse_contended(self, op: ir.OpView, number: int) -> None:
        model = self.summary.models[number]
        self._is_contended, self._was_asked = True, isinstance(model, Cell)
        try:
            with deferrable_sums() if number in self.info.deferrable_ops else nullcontext():
                model.reverse(op, self)
        finally:
            self._is_contended = False
        if not self._was_asked:
            cause = "several threads may read the same memory here, and its adjoint cannot add atomically"
            raise NoRule(cause, "read the memory with plain loads, or copy it to memory of the thread's own first")

    def _reverse_either_way(self, op: ir.OpView, number: int) -> None:
        """The test does not change within the region, so LLVM takes it out of the loops."""

        def atomically() -> list[ir.Value]:
            self._reverse_contended(op, number)
            return []

        def plainly() -> list[ir.Value]:
            self.summary.models[number].reverse(op, self)
            return []

        build.choose(extents_overlap(self.info.owned_if_apart[number], self), [], atomically, plainly)

    def adjoint(self, value: ir.Value | Part) -> ir.Value | None:
        return self._adjoints[self.lane].get(key_of(value))

    def pending_adjoints(self) -> list[ir.Value]:
        return [adjoint for lane in self._adjoints for adjoint in lane.values() if adjoint is not None]

    def set_adjoint(self, value: ir.Value | Part, adjoint: ir.Value | None) -> None:
        self._adjoints[self.lane][key_of(value)] = adjoint

    def accumulate(self, value: ir.Value | Part, adjoint: ir.Value | None) -> None:
        whole, offset = key_of(value)
        if adjoint is None or all(part[0] != offset for part in self.info.active.get(self._number(whole), ())):
            return
        so_far = self.adjoint(value)
        self.set_adjoint(value, adjoint if so_far is None else value_model(value.type).add(so_far, adjoint))

    def is_undone(self, op: ir.OpView) -> bool:
        number = self.summary.op_number[op]
        return number in self.info.undone_ops or number in self.info.logged_stores

    def redo_at_end(self, op: ir.OpView, read: Callable[[], ir.Value], write: Callable[[ir.Value], None]) -> None:
        if self.summary.op_number[op] in self.info.undone_ops:
            self._final_actions.append(partial(write, read()))

    def finish(self) -> None:
        while self._final_actions:
            self._final_actions.pop()()

    def is_update(self, op: ir.OpView) -> bool:
        return self.summary.op_number[op] in self.info.updates

    def copy_of(self, op: ir.OpView) -> ir.OpView:
        return self.frame.copies[op]

    def before(self, op: ir.OpView) -> ir.InsertionPoint:
        return ir.InsertionPoint(self.copy_of(op))

    def after(self, op: ir.OpView) -> ir.InsertionPoint:
        return ir.InsertionPoint.after(self.copy_of(op))

    def captured_parts(self, op: ir.OpView) -> list[Part]:
        return [part for number in self._captured(op) for part in self.active_parts(self.summary.values[number])]

    def _captured(self, op: ir.OpView) -> list[int]:
        summary, known = self.summary, self.frame.captured
        if (position := summary.op_number.get(op)) is None:
            return []
        if position not in known:
            used: list[int] = []
            for inner in (inner for region in op.regions for block in region for inner in block):
                used += map(self._number, inner.operands)
                used += self._captured(inner) if len(inner.regions) else ()
            active = (number for number in dict.fromkeys(used) if number in self.info.active)
            known[position] = [number for number in active if summary.defining_op[number] < position]
        return known[position]

    def take(self, parts: Sequence[Part]) -> list[ir.Value]:
        taken = []
        for _ in self.lanes():
            for part in parts:
                taken.append(self.adjoint_or_zero(part))
                self.set_adjoint(part, None)
        return taken

    def give(self, parts: Sequence[Part], adjoints: Sequence[ir.Value]) -> None:
        values = iter(adjoints)
        for _ in self.lanes():
            for part in parts:
                self.accumulate(part, next(values))

    def replay(self, block: ir.Block, arguments: Sequence[ir.Value]) -> None:
        forward = ForwardSweep(self.frame)
        self.primals.update(zip(block.arguments, arguments, strict=True))
        forward.sweep(block)
        for op in nested_ops(block):
            for value in (*op.results, *block.arguments):
                for adjoints in self._adjoints if self._number(value) in self.info.active else ():
                    adjoints.pop((value, 0), None)

    def _rematerialize(self, again: Rematerialization) -> None:
        summary = self.summary
        for op in (summary.ops[number] for number in again.ops):
            for old, copy in list(zip(with_nested(op), with_nested(self.annotated_clone(op)), strict=True)):
                number = summary.op_number.get(old, -1)
                if number not in again.stores and any(each.is_write for each in summary.touches_of.get(number, ())):
                    copy.erase()

    def sweep(self, block: ir.Block, scope: Scope | None = None) -> None:
        info, numbers = self.info, self.summary.op_number
        ops = list(block)[:-1]
        if ops and (again := info.rematerializations.get(numbers.get(ops[0], -1))):
            self._rematerialize(again)
        for op in reversed(ops):
            number = numbers.get(op, -1)
            if number in info.reverse_ops and number not in info.problems:
                with self.applying_rule(op), checking_adjoints(op, self):
                    if number in info.settling_ops:
                        settle_cell(op, self)
                    self._tags.before_definition(list(op.results))
                    if (tagged := info.tagged.get(number)) and (tagged.moves or tagged.scrambles):
                        self._tags.build(op, tagged)
                    elif number in info.contended_ops:
                        self._reverse_contended(op, number)
                    elif number in info.owned_if_apart:
                        self._reverse_either_way(op, number)
                    elif number in info.ops_with_tags or not self.frame.job.try_fusing(op, self):
                        self.model_of(number).reverse(op, self)
        self._tags.before_definition(list(block.arguments))
        if scope is not None:
            self.frame.scopes.append((scope, ir.InsertionPoint.current.block))

    def call(self, op: ir.OpView) -> None:
        info = self.info.callees.get(self.summary.op_number[op])
        callee = None if info is None else self.frame.job.callees[info]
        if info is None or callee is None or callee.adjoint is None:
            return

        def parts(values: Sequence[ir.Value], numbers: Sequence[int]) -> list[Part]:
            pairs = zip(values, numbers, strict=True)
            return [Part(value, *part) for value, number in pairs for part in info.active.get(number, ())]

        forward = self.copy_of(op)
        inputs = self.take(parts(list(op.results), info.summary.returned))
        inputs += [forward.operands[index] for index in callee.adjoint_inputs]
        inputs += list(forward.results)[-1:] if callee.has_record else []
        arguments = parts(list(op.operands), info.summary.arguments)
        types = [part.type for part in arguments] * self.width
        adjoint = build.op("func.call", inputs, types, callee=ir.FlatSymbolRefAttr.get(callee.adjoint))
        self.give(arguments, list(adjoint.results))
