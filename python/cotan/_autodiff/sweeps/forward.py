"""The sweep that runs the function, with its shadows and, in forward mode, its tangents."""

from collections.abc import Sequence

from mlir import ir

from cotan._analysis.function_info import FunctionInfo
from cotan._analysis.model_table import callee_name
from cotan._autodiff.conversions import check_conversions
from cotan._autodiff.finite import check_tangents
from cotan._autodiff.state import Frame, PartKey
from cotan._autodiff.sweeps.base import BOX, BaseForward, key_of
from cotan._autodiff.tags import ForwardTags
from cotan._autodiff.tracked_ranges import check_pointer, track
from cotan._ir.layout import is_float, size_of
from cotan.dialects import cotan, shadow_context
from cotan.rules import Allocation, Free, Model, Part, Store, build, is_address
from cotan.rules._bytes import extract


class ForwardSweep(BaseForward):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self.has_tangents = not frame.job.is_reverse
        self._tangents: list[dict[PartKey, ir.Value | None]] = [{} for _ in range(self.width)]
        self._tags = ForwardTags(self)

    def fork(self, frame: Frame) -> "ForwardSweep":
        """A sweep in a forked frame, which has the tangents found so far."""
        sweep = ForwardSweep(frame)
        sweep._tangents = [dict(lane) for lane in self._tangents]
        return sweep

    def copy(self, op: ir.OpView) -> ir.OpView:
        new = self.frame.copies[op] = self.annotated_clone(op)
        self.primals.update(zip(op.results, new.results, strict=True))
        return new

    def set_primal(self, value: ir.Value, new: ir.Value) -> None:
        self.primals[value] = new

    def set_copy(self, op: ir.OpView, new: ir.OpView | ir.Operation) -> None:
        self.frame.copies[op] = new.opview

    def before(self, op: ir.OpView) -> ir.InsertionPoint:
        return ir.InsertionPoint(self.frame.copies[op])

    def tangent(self, value: ir.Value | Part) -> ir.Value | None:
        return self._tangents[self.lane].get(key_of(value))

    def set_tangent(self, value: ir.Value | Part, tangent: ir.Value | None) -> None:
        self._tangents[self.lane][key_of(value)] = tangent

    def set_shadow(self, address: ir.Value | Part, shadow: ir.Value) -> None:
        self.frame.shadows[self.lane][key_of(address)] = shadow

    def global_shadow(self, symbol: str) -> ir.Value:
        return self.frame.global_shadows[symbol][self.lane]

    def _slots(self, targets: Sequence[ir.Value], info: FunctionInfo | None = None) -> list[tuple[int, int, ir.Type]]:
        """The position, offset and type of each part that travels with some values of this function or a callee."""
        info = info or self.info
        slots = []
        for position, target in enumerate(targets):
            number = info.summary.number.get(target, -1)
            parts = info.shadowed.get(number, ()) + (info.active.get(number, ()) if self.has_tangents else ())
            parts += ((BOX, build.pointer()),) if number in info.boxes else ()
            slots += [(position, offset, type) for offset, type in parts]
        return slots

    def carried_types(self, targets: Sequence[ir.Value], info: FunctionInfo | None = None) -> list[ir.Type]:
        return [type for _, _, type in self._slots(targets, info)] * self.width

    def carried(
        self, sources: Sequence[ir.Value], targets: Sequence[ir.Value], info: FunctionInfo | None = None
    ) -> list[ir.Value]:
        parts = [Part(sources[position], offset, type) for position, offset, type in self._slots(targets, info)]
        return [
            self.shadow(part) if is_address(part.type) else self.tangent_or_zero(part)
            for _ in self.lanes()
            for part in parts
        ]

    def receive(
        self, targets: Sequence[ir.Value], new: Sequence[ir.Value], like: Sequence[ir.Value] | None = None
    ) -> None:
        self._receive(targets, new, self._slots(targets if like is None else like))

    def _receive(
        self, targets: Sequence[ir.Value], new: Sequence[ir.Value], slots: list[tuple[int, int, ir.Type]]
    ) -> None:
        values = iter(new)
        self.primals.update(zip(targets, values, strict=False))
        for _ in self.lanes():
            for position, offset, type in slots:
                part = Part(targets[position], offset, type)
                (self.set_shadow if is_address(type) else self.set_tangent)(part, next(values))

    def sweep(self, block: ir.Block) -> None:
        info, numbers = self.info, self.summary.op_number
        if self.frame.job.has_tags and not self.frame.tag_tables:
            self._tags.create_tables()
        self._tags.after_definition(list(block.arguments))
        for op in list(block)[:-1]:
            number = numbers.get(op, -1)
            if number in info.faults:
                cotan.fault(build.constant(build.i1(), 1), info.faults[number], loc=op.location)
            if info.suspect_bits:
                check_conversions(number, self)
            if number in info.tracked:
                address = self.summary.values[self.summary.touches_of[number][0].place.value]
                track(self.frame.range_tables[0], info, number, self.primal(address))
            if number in info.problems:
                self.copy(op)
                self.report(op, number)
            elif number in info.forward_ops:
                looked_up = self._forget_looked_up(op, number) if info.looked_up else []
                with self.applying_rule(op):
                    if number in info.tagged:
                        self._tags.build(op, info.tagged[number])
                    else:
                        self.model_of(number).forward(op, self)
                    check_tangents(op, self)
                    for part in looked_up:
                        self._look_up_shadow(op, part, is_tagged=number in info.tagged)
                if any(result not in self.primals for result in op.results):
                    self.copy(op)
                if self.has_context:
                    self._tell_context(op, self.summary.models[number])
            else:
                self.copy(op)
            if number in info.watched:
                with op.location:
                    check_pointer(self.frame.range_tables[0], self.primal(op.results[0]))
            if info.boxes:
                with self.applying_rule(op):
                    self._tags.after_definition(list(op.results))
            if number in info.reloadable_ops and op in self.frame.copies:
                self.frame.reloadable.update(self.frame.copies[op].results)
            elif number in info.cached_ranges and op in self.frame.copies:
                self.frame.cacheable[self.frame.copies[op].results[0]] = info.cached_ranges[number]

    def _forget_looked_up(self, op: ir.OpView, number: int) -> list[Part]:
        """The addresses that an op loads and a context may have shadows for. An earlier sweep may have left some."""
        if all(touch.is_write for touch in self.summary.touches_of.get(number, ())):
            return []
        parts = [part for result in op.results for part in self.shadowed_parts(result) if part.type == build.pointer()]
        parts = [part for part in parts if (self._number(part.value), part.offset) in self.info.looked_up]
        for shadows in self.frame.shadows:
            for part in parts:
                shadows.pop(key_of(part), None)
        return parts

    def _look_up_shadow(self, op: ir.OpView, part: Part, is_tagged: bool) -> None:
        """A shadow that a context owns has no pointers to begin with, so they are found by the primal's."""
        if part.value not in self.primals:
            self.copy(op)
        primal = extract(self.primal(part.value), part.offset, part.type)
        for lane in self.lanes():
            stored = self.frame.shadows[lane].get(key_of(part))
            if is_tagged and stored is not None:
                # Bytes that have no tag are their own shadow.
                null = build.value("llvm.mlir.zero", [], part.type)
                stored = build.select(build.compare("eq", stored, primal), null, stored)
            self.set_shadow(part, shadow_context.find(self.frame.context, primal, lane, stored))

    def _tell_context(self, op: ir.OpView, model: Model) -> None:
        """Of pointers whose shadows are not its own, since the caller may change them before the next call."""
        runs = model.accessed_bytes(op)
        if isinstance(model, Allocation) and model.is_on_heap:
            address = op.results[0]
            if self._is_lent(address):
                allocator = shadow_context.allocator_number(callee_name(op) or "")
                self._call_context(shadow_context.ALLOCATED, op, address, model.extent(op, self), allocator)
        elif isinstance(model, Free) and model.is_on_heap:
            for _ in self.lanes() if self._is_lent(address := model.address(op)) else ():
                build.call_library(shadow_context.FREED, [self.frame.context, self.shadow(address)])
        elif len(runs) == 2 or (
            runs and isinstance(model, Store) and not is_float(build.element_type(model.cell_type(op)))
        ):
            address, size = runs[0]
            is_large = not isinstance(size, int) or size >= size_of(build.pointer())
            if is_large and self._address_is(address, "is_watched_by_context"):
                self._call_context(
                    shadow_context.WROTE, op, address, size if isinstance(size, int) else self.primal(size)
                )

    def _is_lent(self, address: ir.Value) -> bool:
        return self._address_is(address, "is_behind_context") and not self._address_is(address, "is_in_context")

    def _call_context(self, name: str, op: ir.OpView, address: ir.Value, size: ir.Value | int, *more: int) -> None:
        with op.location:
            size = build.word(size) if isinstance(size, int) else build.to_integer(size, build.i64(), signed=False)
            for lane in self.lanes() if address.type == build.pointer() else ():
                ends = self.primal(address), self.shadow(address)
                build.call_library(name, [self.frame.context, *ends, size, *map(build.word, (lane, *more))])

    def report(self, op: ir.OpView, number: int) -> None:
        problem = self.info.problems[number]
        if problem.lacks_rule:
            self.refuse_for_lack_of_rule(op, problem.cause, problem.remedy)
        else:
            self.refuse(op, problem.cause, problem.remedy)

    def call(self, op: ir.OpView) -> None:
        info = self.info.callees.get(self.summary.op_number[op])
        if info is None:
            message = "a derivative passes through this indirect call, but its callee is not in the differentiated code"
            cotan.fault(build.constant(build.i1(), 1), message)
            self.copy(op)
            return
        callee, frame = self.frame.job.callees[info], self.frame
        arguments, results = list(op.operands), list(op.results)
        returned = [info.summary.values[number] for number in info.summary.returned]
        inputs = [*map(self.primal, arguments), *self.carried(arguments, list(info.summary.block.arguments), info)]
        inputs += (shadow for name in frame.job.shadowed_globals for shadow in frame.global_shadows[name])
        inputs += frame.tag_tables + frame.range_tables
        inputs += [self.tape()] if callee.takes_tape else []
        types = [*op.results.types, *self.carried_types(returned, info), *[build.pointer()] * callee.has_record]
        new = build.op("func.call", inputs, types, callee=ir.FlatSymbolRefAttr.get(callee.forward))
        self.set_copy(op, new)
        self._receive(results, list(new.results), self._slots(returned, info))

    def may_reload(self, op: ir.OpView, new: ir.Value) -> None:
        if self.summary.op_number[op] in self.info.reloadable_ops:
            self.frame.reloadable.add(new)

    def is_unneeded(self, op: ir.OpView) -> bool:
        return self.summary.op_number[op] in self.info.unneeded_ops

    def is_read_again(self, address: ir.Value) -> bool:
        return self.is_replayed(address) or (self.has_shadow(address) and self._number(address) not in self.info.spent)

    def is_replayed(self, address: ir.Value) -> bool:
        return self._number(address) in self.info.replayed

    def outlives_reverse(self, op: ir.OpView) -> bool:
        return self.summary.op_number[op] in self.info.lasting_ops
