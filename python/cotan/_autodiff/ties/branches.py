"""Restates a branch so that, at a shortcut, its general side gives the derivatives and its taken side the values.

If the general side writes nothing, both run, and each result gets the derivative of the general side where the two
agree. Otherwise the general side runs alone, and the journal then puts back the bits that the other would have left.
"""

from collections import Counter

from mlir import ir
from mlir.dialects import llvm

from cotan._analysis.affine import blocks_around
from cotan._autodiff.ties import logic
from cotan._autodiff.ties.lists import keeps_off_list
from cotan._autodiff.ties.regularity import Earlier
from cotan._autodiff.ties.scratch import PATCHED, Scratch
from cotan._autodiff.ties.sites import Site
from cotan._autodiff.ties.sources import is_constant, set_of
from cotan._autodiff.ties.status import Status, TrialField, has_any, number
from cotan._autodiff.ties.trial import TrialRun, Trials, is_stack_pointer
from cotan._ir import layout
from cotan._ir.editing import end_with_yield, make_if, replace_yield
from cotan._ir.walk import ops_of, producer, terminator
from cotan.dialects.structured import clone_op
from cotan.rules import build, function_model, model_of

GUARD = Status.SINGULAR | Status.UNSAFE | Status.MET_SINGULAR


def with_derivative(value: ir.Value, like: ir.Value) -> ir.Value:
    """For a struct, member by member. What holds no floats is just `value`."""
    if logic.is_number(value.type):
        return build.value("cotan.with_derivative", [value, like])
    for leaf in layout.leaves(value.type) if layout.is_aggregate(value.type) else ():
        if logic.is_real(leaf.type):
            number = with_derivative(logic.member(value, leaf), logic.member(like, leaf))
            value = llvm.insertvalue(value, number, list(leaf.position))
    return value


def is_plain(type: ir.Type) -> bool:
    """Whether values of a type can hold no address."""
    members = [leaf.type for leaf in layout.leaves(type)] if layout.is_aggregate(type) else [type]
    return all(logic.is_number(each) or isinstance(each, ir.IntegerType | ir.IndexType) for each in members)


class TiedBranch:
    """Making one builds its dry run, and leaves the program as it is.

    The dry run returns whether the tie is a shortcut, whether it could not tell, its journal and that one's capacity.
    Then come the sizes that bound the rounding errors of the results if both sides run, and else the taken side's
    results that are `returned`.
    """

    def __init__(self, site: Site, trials: Trials, scratch: Scratch) -> None:
        self.site, self._trials = site, trials
        results = list(site.op.results)
        captured = set_of([*site.captured(True), *site.captured(False)])
        self._locals = [each for each in captured if trials.has_runtime and self._is_local(each)]
        self.arguments = [each for each in captured if not is_constant(each) and each not in self._locals]
        self._computed = list(filter(Earlier(site.sources, site.function).is_computed, site.captured(True)))
        """The dry run is told whether each of these is regular."""
        types = [*(each.type for each in self.arguments), *[build.i1()] * len(self._computed)]
        function, body = trials.new_function(types, [])
        with ir.InsertionPoint(body):
            values = dict(zip(self.arguments, body.arguments, strict=False))
            for constant in filter(is_constant, captured):
                clone_op(constant.owner.operation, values)
            run = self._run = TrialRun(trials, site.function, trials.start(), values, scratch, site)
            self._silenced: list[ir.OpView] = []
            run.silenced = self._silenced
            for value, is_regular in zip(self._computed, list(body.arguments)[len(self.arguments) :], strict=True):
                run.set_regular(value, [is_regular])
            general = self._copy_side(True)
            run.require_regular(site.outcome(True))
            run.silenced = None
            self.runs_both = not (run.writes or site.is_two_way or site.taken_side_writes)
            self.runs_both &= all(is_plain(each.type) or each.type == build.pointer() for each in results)
            self.runs_both &= not (trials.allocates and build.pointer() in [each.type for each in results])
            self.runs_both &= bool(results) and not any(map(self._carries_floats, results))
            if self.runs_both:
                self.returned = [each.result_number for each in results if logic.is_real(each.type)]
                extras = [size for position in self.returned for size in site.sources.rounding_sizes(general[position])]
                extras = [build.select(run.is_running(), each, logic.zero_of(each.type)) for each in extras]
            else:
                self.returned = [each.result_number for each in results if self._may_differ(each)]
                extras = self._compare(general)
            outputs = [*self._verdict(), *extras]
            build.op("func.return", outputs)
        self.types = [each.type for each in outputs]
        self.function = trials.finish_function(function, self.types)

    def _is_local(self, value: ir.Value) -> bool:
        """Whether it is a variable that only the two sides use, and whose contents do not matter before or after."""
        op, site = producer(value), self.site
        if op is None or not is_stack_pointer(op) or not is_constant(op.operands[0]):
            return False
        users, inside = [use.owner for use in value.uses], {*site.ops(True), *site.ops(False)}
        if not inside.issuperset(users):
            return self._has_own_lifetime(users)
        around = site.op.operation.parent
        while around.name == "scf.if":
            around = around.parent
        return around == op.parent or any(model_of(user).is_hint for user in users)

    def _has_own_lifetime(self, users: list[ir.OpView]) -> bool:
        """The copies of an unrolled loop's body share a variable, but each starts and ends its life."""
        hints = Counter(user.operation.block for user in users if model_of(user).is_hint)
        lives = {block for block, count in hints.items() if count > 1}.difference(blocks_around(self.site.op))
        return all(not lives.isdisjoint(blocks_around(user)) for user in users)

    def _carries_floats(self, result: ir.Value) -> bool:
        return not logic.has_floats(result.type) and self.site.sources.is_active(self.site.function, result)

    def _may_differ(self, result: ir.Value) -> bool:
        """The other results must be the same on both sides."""
        return is_plain(result.type) and (logic.has_floats(result.type) or self._run.is_integer(result))

    def _copy_side(self, general: bool) -> list[ir.Value]:
        run, side = self._run, self.site.side(general)
        for variable in self._locals:
            size = clone_op(variable.owner.operands[0].owner.operation, {}).result
            run.values[variable] = run.allocate(variable.owner, [size])
        run.copy([] if side is None else list(side)[:-1])
        return [run.values[each] for each in self.site.outcome(general)]

    def _compare(self, general: list[ir.Value]) -> list[ir.Value]:
        """Runs the taken side too, compares the results, and gives that side's."""
        run, site = self._run, self.site
        run.put(TrialField.SIDE, number(1))
        run.put(TrialField.MASK, number(~(Status.SINGULAR | Status.MET_SINGULAR)))
        taken = self._copy_side(False)
        for result, left, right, original in zip(site.op.results, general, taken, site.outcome(True), strict=True):
            if result.result_number not in self.returned:
                run.flag(logic.negation(identical(left, right)), Status.DIFFERS)
            elif logic.has_floats(result.type) and site.sources.is_useful(site.function, result):
                agree = logic.everywhere(logic.same(left, right, site.sources.rounding_sizes(left)))
                run.flag(logic.negation(agree), Status.DIFFERS)
                if original in site.derived:
                    run.flag(agree, Status.AGREES)
        return [taken[position] for position in self.returned]

    def _verdict(self) -> list[ir.Value]:
        run = self._run
        if run.uses_memory:
            tolerances = (build.constant(ir.F64Type.get(), logic.TOLERANCES[size]) for size in (8, 4))
            run.runtime("compare", *tolerances)
            run.runtime("release")
        status = run.get(TrialField.STATUS)
        is_stopped, differs = has_any(status, Status.UNDECIDED), has_any(status, Status.DIFFERS)
        # Where all that the compared value feeds differs, the function jumps, and the side taken stands.
        is_mixed = logic.both(differs, has_any(status, Status.AGREES))
        would_print = logic.both(has_any(status, Status.SKIPPED_OUTPUT), logic.negation(differs))
        is_undecided = logic.both(
            logic.negation(has_any(status, GUARD)), logic.either(is_stopped, is_mixed, would_print)
        )
        is_shortcut = logic.negation(has_any(status, ~(Status.AGREES | Status.MET_SINGULAR)))
        if keeps_off_list(self.site):
            is_shortcut, is_undecided = logic.truth(False), logic.negation(has_any(status, GUARD))
        return [is_shortcut, is_undecided, run.get(TrialField.JOURNAL), run.get(TrialField.CAPACITY)]

    def call(self) -> list[ir.Value]:
        earlier = Earlier(self.site.sources, self.site.function)
        are_regular = [logic.everywhere(earlier.of(each)) for each in self._computed]
        return function_model("func.func").call(self.function, [*self.arguments, *are_regular])

    def finish_trial(self, journal: ir.Value, capacity: ir.Value) -> None:
        """Builds the end of a trial. With a capacity of 0, it only frees the journal."""
        if self._run.uses_memory:
            self._trials.call_runtime("__cotan_trial_commit", journal, capacity)

    def restate(self, takes: ir.Value, outputs: list[ir.Value], results: list[ir.Value]) -> list[ir.Value]:
        """Builds after the branch, and returns what replaces its `results`. The `outputs` are those of the dry run."""
        op = self.site.op
        for output in self._silenced:
            with ir.InsertionPoint(output), output.location:
                end = end_with_yield(build.block_of(make_if(logic.negation(takes), has_else=False)))
            output.operation.move_before(end)
        with ir.InsertionPoint(op):
            op.operands[0] = build.integer_op("xori", op.operands[0], takes)
        journal, capacity, *extras = outputs
        if self.runs_both:
            return self._run_taken_side_too(takes, dict(zip(self.returned, extras, strict=True)), results)
        if self._trials.patches:
            op.attributes[PATCHED] = ir.UnitAttr.get()
        with build.when(takes):
            self.finish_trial(journal, capacity)
        for position, value in zip(self.returned, extras, strict=True):
            general = results[position]
            results[position] = with_derivative(build.select(takes, value, general), general)
        return results

    def _run_taken_side_too(
        self, takes: ir.Value, sizes: dict[int, ir.Value], results: list[ir.Value]
    ) -> list[ir.Value]:
        site, types = self.site, [each.type for each in results]
        side = site.side(False)
        assert side is not None
        second = make_if(site.condition, types)
        end = end_with_yield(build.block_of(second, int(not site.taken)))
        end_with_yield(build.block_of(second, int(site.taken)), results)
        *ops, last = ops_of(side)
        for op in ops:
            op.move_before(end)
        outcome = list(last.operands)
        with ir.InsertionPoint(end):
            for position, (general, taken) in enumerate(zip(results, outcome, strict=True)):
                if logic.has_floats(taken.type):
                    agree = logic.same(general, taken, [sizes[position]] if position in sizes else [])
                    is_shortcut = logic.both(takes, logic.everywhere(agree))
                    outcome[position] = with_derivative(taken, build.select(is_shortcut, general, taken))
        replace_yield(end, outcome)
        with ir.InsertionPoint(last):
            replace_yield(terminator(side), [logic.zero_of(type) for type in types])
        return list(second.results)


def identical(left: ir.Value, right: ir.Value) -> ir.Value:
    if left == right or not (left.type == build.pointer() or isinstance(left.type, ir.IntegerType)):
        return logic.truth(left == right)
    return build.compare("eq", left, right)
