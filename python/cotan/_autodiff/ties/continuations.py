"""Judges the ties of a scope at its end, and has its general side give the derivatives if the sides agree there.

At the first tie, the rest of the scope has two dry runs: one in which nothing ties, and one as it is written. If they
agree, the real run goes on with no ties, and at the end of the scope gets the bits that the side taken would have left.
"""

from collections.abc import Sequence
from enum import IntEnum

from mlir import ir

from cotan._analysis.affine import without_offsets
from cotan._autodiff.ties import logic
from cotan._autodiff.ties.branches import GUARD, identical, is_plain, with_derivative
from cotan._autodiff.ties.scopes import TieScope, frame_of
from cotan._autodiff.ties.scratch import PATCHED, Scratch
from cotan._autodiff.ties.sources import is_constant
from cotan._autodiff.ties.status import Status, TrialField, has_any, number
from cotan._autodiff.ties.steering import TieSteering
from cotan._autodiff.ties.trial import EXACT, TrialRun, Trials
from cotan._autodiff.ties.variation import TieVariation, is_tied
from cotan._ir.editing import end_with_yield, hold, make_if, remap_operands
from cotan._ir.walk import defining_block, nested_ops, ops_of, producer, with_nested
from cotan._prepare.ties import SETTLED
from cotan.dialects.structured import clone_op
from cotan.rules import Allocation, Free, Load, build, function_model


class Verdict(IntEnum):
    NONE_YET, SHORTCUT, STANDS, UNDECIDED = range(4)


class _Copies(dict[ir.Value, ir.Value]):
    """A value from before the tie stands for itself, until it becomes an argument."""

    def __missing__(self, value: ir.Value) -> ir.Value:
        return value


def _untie(comparison: ir.Operation | ir.OpView, condition: ir.Value) -> None:
    for at, operand in enumerate(comparison.operands):
        comparison.operands[at] = build.select(condition, build.constant(operand.type, at), operand)


class _ScopeRun(TrialRun):
    """A dry run from a comparison to the end of its scope."""

    def __init__(self, scope: TieScope, trials: Trials, scratch: Scratch, state: ir.Value, unties: ir.Value) -> None:
        super().__init__(trials, scope.function, state, _Copies(), scratch)
        self._scope, self._unties = scope, unties

    def resume(self, comparison: ir.Operation) -> None:
        chain = self._scope.around(comparison.opview)
        for op in chain:
            ops = self._scope.ops if op is chain[-1] else list(op.operation.block)[:-1]
            # One at a time, so that the size of an allocation has its final copy by the time of a store.
            for each in ops[ops.index(op) + (op is not chain[0]) :]:
                self.copy([each])
            if op is not chain[-1]:
                around = op.operation.parent.opview
                self.values.update(zip(around.results, self._leave(op.operation.block), strict=True))

    def _leave(self, block: ir.Block) -> list[ir.Value]:
        """Runs what is left of a loop or a branch, once one of its blocks has come to its end."""
        op, end = block.owner.opview, build.last_op(block)
        self.require_regular(end.operands)
        passed = [self.values[each] for each in end.operands]
        if op.operation.name == "scf.if":
            return passed
        if op.operation.name == "scf.for":
            bound, step = (self.values[op.operands[at]] for at in (1, 2))
            passed = [build.value("arith.addi", [block.arguments[0], step]), bound, step, *passed]
        elif end.operation.name == "scf.condition":
            goes_on, *passed = passed
            return build.choose(goes_on, list(op.results.types), lambda: self._step(op, passed), lambda: passed)
        self.copy([op], passed)
        return [self.values[each] for each in op.results]

    def _step(self, loop: ir.OpView, passed: list[ir.Value]) -> list[ir.Value]:
        after = build.block_of(loop, 1)
        self.values.update(zip(after.arguments, passed, strict=True))
        self.copy(list(after)[:-1])
        results = self._leave(after)
        self.require_regular(loop.results)
        for result in loop.results:
            self._regular.pop(result, None)
        return results

    def restate(self, op: ir.OpView, copy: ir.OpView) -> list[ir.Value] | None:
        model = self._sources.model(op)
        if op.operation in self._scope.comparisons:
            _untie(copy, self._unties)
        elif isinstance(model, Free) and (self._function, model.address(op)) in self._scratch:
            # The real run frees it. Both sides must free the same, apart from what they have allocated.
            (is_own,) = self.runtime("owns", copy.operands[0], result=build.i1())
            address = build.select(is_own, number(0), build.value("llvm.ptrtoint", [copy.operands[0]], build.i64()))
            self.put(TrialField.FREED, build.value("arith.addi", [self.get(TrialField.FREED), address]))
            return []
        elif not isinstance(model, Load) and model.accessed_bytes(op) and self._scope.may_write_more(op):
            self._check_room(op, copy)
        return super().restate(op, copy)

    def _allocation(self, address: ir.Value) -> Sequence[ir.Value | int] | None:
        """The factors of the size of what an address lies in, if that is allocated outside the scope's inner blocks."""
        op = producer(base := without_offsets(address))
        is_inner = op is not None and op.opview in self._scope.inner and op.opview not in self._scope.ops
        model = None if op is None or is_inner or base.type != build.pointer() else self._sources.model(op)
        return model.size_factors(base.owner) if isinstance(model, Allocation) else None

    def _check_room(self, write: ir.OpView, copy: ir.OpView) -> None:
        """A list may have room only for the values that do not tie."""
        (address, _), (target, size) = (self._sources.model(write).accessed_bytes(op)[0] for op in (write, copy))
        if not (found := self._allocation(address)):
            return
        base, room = without_offsets(target), number(1)
        for factor in found:
            room = build.value("arith.muli", [room, _word(factor if isinstance(factor, int) else self.values[factor])])
        start, at = (build.value("llvm.ptrtoint", [each], build.i64()) for each in (base, target))
        end = build.value("arith.addi", [offset := build.value("arith.subi", [at, start]), _word(size)])
        self._stop_if(logic.either(*(build.compare("ugt", each, room) for each in (offset, end))), Status.UNDECIDED)

    def _kind(self, op: ir.OpView, address: ir.Value, value: ir.Value | None) -> ir.Value:
        kind = super()._kind(op, address, value)
        is_unbounded = self._scope.may_write_more(op) and not self._allocation(address)
        if is_unbounded and (self._function, address) in self._scratch:
            return kind if without_offsets(address) in self._own else number(EXACT)
        return number(EXACT) if is_unbounded and not build.constant_value(kind) else kind


def _capture(body: ir.Block) -> list[ir.Value]:
    """Makes arguments of the values that a function uses from elsewhere, and returns those."""
    ops, given = list(nested_ops(body)), dict[ir.Value, ir.Value]()
    blocks = {op.operation.block for op in ops}
    for value in [each for op in ops for each in op.operands if defining_block(each) not in blocks]:
        if value not in given and is_constant(value):
            with ir.InsertionPoint.at_block_begin(body):
                clone_op(value.owner.operation, given)
        elif value not in given:
            given[value] = body.add_argument(value.type, value.location)
    for op in ops_of(body):
        remap_operands(op, given)
    return [each for each in given if not is_constant(each)]


def _word(size: ir.Value | int) -> ir.Value:
    return number(size) if isinstance(size, int) else build.to_integer(size, build.i64(), signed=False)


def _cell_type(type: ir.Type) -> ir.Type:
    return build.i64() if isinstance(type, ir.IndexType) else type


def _converted(value: ir.Value, type: ir.Type) -> ir.Value:
    return value if value.type == type else build.to_integer(value, type)


def refuse_unjudged(steering: TieSteering, trials: Trials, has_tangents: bool) -> None:
    """Makes it a fault to meet a tie that may cut off a derivative, and whose scope no dry run can cover."""
    comparison = steering.comparison
    with ir.InsertionPoint(comparison), comparison.location:
        test = clone_op(comparison, {})
        tied = is_tied(test)
        test.attributes[SETTLED] = ir.UnitAttr.get()
        with build.when(tied):
            TieVariation(trials, steering.function, has_tangents, {}).cut_off(comparison, logic.truth(True))


class Continuations:
    """Making one builds the dry runs of a scope, and leaves the program as it is."""

    def __init__(self, scope: TieScope, trials: Trials, scratch: Scratch) -> None:
        self._scope, self._trials, self._scratch, self._sources = scope, trials, scratch, scope.sources
        self.comparisons = scope.comparisons
        self._compared = [each for each in scope.results if is_plain(each.type) or each in scope.changed]
        self._patched: list[ir.Value] = []
        self._writes, self._may_fault = False, [each.comparison for each in scope.steerings if each.may_cut_off]
        self._judges = [(each.comparison, *self._build_judge(each.comparison)) for each in scope.steerings]

    def _build_rest(self, comparison: ir.Operation) -> tuple[ir.OpView, list[ir.Value], _ScopeRun]:
        """It gives the scope's results, and then the sizes that bound the rounding errors of the real ones."""
        function, body = self._trials.new_function([build.pointer(), build.i1()], [])
        with ir.InsertionPoint(body):
            run = _ScopeRun(self._scope, self._trials, self._scratch, *body.arguments)
            run.resume(comparison)
            run.require_regular(self._compared)
            results = [run.values[each] for each in self._compared]
            results += [size for each in results for size in self._sources.rounding_sizes(each)]
            build.op("func.return", results)
        captured = _capture(body)
        type = ir.FunctionType.get(body.arguments.types, [each.type for each in results])
        function.attributes["function_type"] = ir.TypeAttr.get(type)
        return function, captured, run

    def _build_judge(self, comparison: ir.Operation) -> tuple[ir.OpView, list[ir.Value]]:
        """It gives the verdict, the journal and that one's capacity, and the results of the side taken."""
        rest, captured, first = self._build_rest(comparison)
        self._writes |= first.writes
        self._patched = [
            v for v in self._compared if is_plain(v.type) and (logic.has_floats(v.type) or first.is_integer(v))
        ]
        function, body = self._trials.new_function([each.type for each in captured], [])
        with ir.InsertionPoint(body):
            run = TrialRun(self._trials, self._scope.function, self._trials.start(), {}, self._scratch)
            general = function_model("func.func").call(rest, [run.state, logic.truth(True), *body.arguments])
            freed = run.get(TrialField.FREED)
            run.put(TrialField.FREED, number(0))
            run.put(TrialField.SIDE, number(1))
            run.put(TrialField.MASK, number(~(Status.SINGULAR | Status.MET_SINGULAR)))
            taken = function_model("func.func").call(rest, [run.state, logic.truth(False), *body.arguments])
            agreements = self._compare(run, general, taken)
            run.flag(logic.negation(logic.both(*agreements)), Status.DIFFERS)
            run.flag(build.compare("ne", freed, run.get(TrialField.FREED)), Status.DIFFERS)
            if first.uses_memory:
                run.runtime("compare", *(build.constant(ir.F64Type.get(), logic.TOLERANCES[size]) for size in (8, 4)))
                run.runtime("release")
            status = run.get(TrialField.STATUS)
            # If its results agree, only memory that may well be scratch stands in the way.
            in_memory = logic.either(has_any(status, Status.AGREES), logic.negation(has_any(status, Status.DIFFERS)))
            is_mixed = logic.both(*agreements) if agreements else in_memory
            is_open = logic.both(
                logic.negation(has_any(status, GUARD)), logic.either(has_any(status, Status.UNDECIDED), is_mixed)
            )
            verdict = build.select(is_open, number(Verdict.UNDECIDED), number(Verdict.STANDS))
            is_other = has_any(status, ~(Status.AGREES | Status.MET_SINGULAR))
            outputs = [build.select(is_other, verdict, number(Verdict.SHORTCUT))]
            outputs += [run.get(TrialField.JOURNAL), run.get(TrialField.CAPACITY)]
            outputs += [taken[self._compared.index(each)] for each in self._patched]
            build.op("func.return", outputs)
        return self._trials.finish_function(function, [each.type for each in outputs]), captured

    def _compare(self, run: TrialRun, general: list[ir.Value], taken: list[ir.Value]) -> list[ir.Value]:
        """Returns whether each float agrees. Counts need not."""
        sizes, found = iter(general[len(self._compared) :]), []
        for result, left, right in zip(self._compared, general, taken, strict=False):
            size = [next(sizes)] if logic.is_real(result.type) else []
            if result not in self._patched:
                run.flag(logic.negation(identical(left, right)), Status.DIFFERS)
            elif logic.has_floats(result.type) and self._sources.is_needed(self._scope.function, result):
                found.append(logic.everywhere(logic.same(left, right, size)))
        return found

    def mark(self) -> None:
        """Notes where the scope starts and ends, before any other ops are put into it."""
        first, last = self._scope.ops[0], self._scope.ops[-1]
        with ir.InsertionPoint(first), first.location:
            types = [*[build.i64()] * 3, *(_cell_type(each.type) for each in self._patched)]
            self._start = hold()
            self._cells = [(build.stack_cell(type, within=frame_of(first)), type) for type in types]
            for cell, type in self._cells:
                build.store(logic.zero_of(type), cell)
        with ir.InsertionPoint.after(last), last.location:
            self._end = hold(self._patched)

    def _verdict_is(self, verdict: Verdict) -> ir.Value:
        return build.compare("eq", build.load(build.i64(), self._cells[0][0]), verdict)

    def add_tests(self, has_tangents: bool) -> None:
        """Only adds ops, so that what the analyses said of the others still holds."""
        variation = TieVariation(self._trials, self._scope.function, has_tangents, {})
        for comparison, judge, captured in self._judges:
            with ir.InsertionPoint(comparison), comparison.location:
                test = clone_op(comparison, {})
                tied = is_tied(test)
                test.attributes[SETTLED] = ir.UnitAttr.get()
                with build.when(tied):
                    # Even one with a zero tangent counts, or a loop might count fewer values than the next one lists.
                    with build.when(self._verdict_is(Verdict.NONE_YET)):
                        outputs = function_model("func.func").call(judge, captured)
                        for (cell, type), output in zip(self._cells, outputs, strict=True):
                            build.store(_converted(output, type), cell)
                        with build.when(logic.negation(self._verdict_is(Verdict.SHORTCUT))):
                            self._commit(outputs[1], number(0))
                    if comparison in self._may_fault:
                        variation.cut_off(comparison, self._verdict_is(Verdict.UNDECIDED))

    def _commit(self, journal: ir.Value, capacity: ir.Value) -> None:
        if self._trials.uses_memory:
            self._trials.call_runtime("__cotan_trial_commit", journal, capacity)

    def apply(self) -> None:
        for comparison in self.comparisons:
            with ir.InsertionPoint(comparison), comparison.location:
                _untie(comparison, self._verdict_is(Verdict.SHORTCUT))
        if self._writes and self._trials.patches:
            self._enclose()
        ops = ops_of(self._end.block)
        later = ops[ops.index(self._end) + 1 :]
        with ir.InsertionPoint(self._end), self._end.location:
            takes = self._verdict_is(Verdict.SHORTCUT)
            _, journal, capacity, *taken = (build.load(type, cell) for cell, type in self._cells)
            with build.when(takes):
                self._commit(journal, capacity)
            new = {
                general: with_derivative(build.select(takes, _converted(value, general.type), general), general)
                for general, value in zip(self._end.operands, taken, strict=True)
            }
        for op in later:
            remap_operands(op, new)
        self._start.erase()
        self._end.erase()

    def _enclose(self) -> None:
        """The reverse sweep must know which ops have read memory that the journal then changes."""
        ops = ops_of(self._end.block)
        ops, later = ops[ops.index(self._start) + 1 : ops.index(self._end)], ops[ops.index(self._end) :]
        used = {each for op in later for inner in with_nested(op.opview) for each in inner.operands}
        results = [each for op in ops for each in op.results if each in used]
        with ir.InsertionPoint(self._end), self._end.location:
            branch = make_if(logic.truth(True), [each.type for each in results])
            branch.attributes[PATCHED] = ir.UnitAttr.get()
            end = end_with_yield(build.block_of(branch), results)
            with ir.InsertionPoint(build.block_of(branch, 1)):
                build.op("scf.yield", [logic.zero_of(each.type) for each in results])
        for op in ops:
            op.move_before(end)
        for op in later:
            remap_operands(op, dict(zip(results, branch.results, strict=True)))
