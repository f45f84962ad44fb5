"""Captures a loop: traces its body again and again, until all that it changes is carried."""

import functools
import operator
from collections.abc import Iterator
from typing import Any

import cotan.numpy as cnp
from cotan._frontends.python.arrays import Tracer, var_of
from cotan._frontends.python.capture import draws, templates, text
from cotan._frontends.python.capture.branches import CODE
from cotan._frontends.python.capture.iteration import is_positive
from cotan._frontends.python.capture.lists import Ragged
from cotan._frontends.python.capture.loop_body import BodyPass, CarriedState
from cotan._frontends.python.capture.places import (
    UNBOUND,
    FrameSlot,
    Items,
    Tail,
)
from cotan._frontends.python.capture.session import Uncapturable, Unsettled
from cotan._frontends.python.graph import Lost, Var, state
from cotan._frontends.python.primitives.calls import LOOP
from cotan._frontends.python.record import Program
from cotan._frontends.python.sizes import Size
from cotan._frontends.python.tracer import bind, peek
from cotan.errors import CotanError
from cotan.numpy._escapes import known_value
from cotan.numpy._operands import literal

# How many iterations of a loop that is not captured may be unrolled in one that is.
MOST_UNROLLED = 32
# A loop that computes nothing traced runs in Python unless it is longer than this, in instructions.
_MOST_PLAIN_STEPS = 300_000
_MOST_PASSES = 12
# A shorter loop runs in Python if values decide how many items it appends, since each count is compiled for.
_FEWEST_RAGGED_STEPS = 100_000
_MOST_VERSIONS = 16


class PlainLoop(Uncapturable):
    """The loop computes nothing traced."""


class LoopCapture(CarriedState):
    def _follow_hints(self) -> None:
        """An inner loop is traced once for each pass of the outer ones, and need not find its carries anew."""
        slots, roots = self.session.hints.get((self.frame.code, self.loop.header), ((), ()))
        for at in slots:
            place = FrameSlot(self.frame.slots, at)
            if (leaf := templates.numeric(place.get())) and not leaf.is_array and self.is_read(at):
                self.templates[place], self.initial[place] = leaf, place.get()
        for root in roots:
            if type(root._var) is not Lost and (root._var.graph is None or root._var.graph.is_open):
                self.roots[id(root)] = root

    def trace(self) -> list[Any]:
        """Returns what the loop has printed, for `text.write_kept`."""
        self._follow_hints()
        session = self.session
        ragged = [] if session.regions else list(session.ragged.values())
        for _ in range(_MOST_PASSES):
            for growth in self.growths.values():
                growth.allocate(self.count)
            body, work = BodyPass(self), session.work
            try:
                with body.region.entered():
                    body.trace()
                    is_settled = body.is_settled()
                    if is_settled:
                        body.close()
            finally:
                body.region.retire()
                self.frame.restore(self.start)
            for one in ragged:
                one.check(self.hidden)
            if is_settled and ((self.growths and self.trip_count is None) or not all(x.is_counted for x in ragged)):
                self._count(body, ragged, session.work - work)
            elif is_settled:
                for filling in () if session.regions else session.fillings.values():
                    if filling.is_used and getattr(self.growths.get(id(filling.items)), "count", 0) != 1:
                        raise Uncapturable("the loop does not fill a list or a dict in order")
                printed = self._bind(body, session.work - work)
                for one in ragged:
                    one.extend()
                return printed
            session.work = work
        raise Unsettled("what the loop changes does not settle")

    def _operands(self, body: BodyPass, program: Program) -> list[Var]:
        before = [one for place, t in self.templates.items() for one in templates.leaves(t, self.initial[place])]
        operands = [templates.variable(*one) for one in before] + [root._var for root in self.roots.values()]
        operands += [var_of(cnp.zeros(*one)) for one in program.output_types[len(operands) : body.carries]]
        if body.has_code:
            operands[-1] = var_of(literal(self.op.target or 0, CODE))
        return [*operands, *body.closure.captured]

    def _results(self, body: BodyPass, program: Program, operands: list[Var]) -> list[Tracer]:
        results = bind(LOOP, *operands, body=program, carries=body.carries, length=self.count)
        _refine(program, operands, [result._var for result in results], type(self.count) is Size)
        return results  # type: ignore[no-any-return]

    def _run_aside(self, body: BodyPass, program: Program, operands: list[Var]) -> list[Tracer]:
        """The results of a copy of the loop that the function's program does not hold. They can only be peeked at."""
        assert state.graph is not None
        results = self._results(body, program, operands)
        state.graph.equations.pop()
        return results

    def _place(self, body: BodyPass, root: Tracer) -> int:
        return len(body.inputs) + list(self.roots).index(id(root))

    def _count(self, body: BodyPass, ragged: list[Ragged], work: int) -> None:
        """Runs a copy of the loop that counts its iterations, and the items of lists, in place of appending."""
        program = text.silenced(body.closure.program())
        if program.effects or body.region.draws:
            raise Uncapturable("the loop appends to a list, and the number of items is not known")
        results = self._run_aside(body, program, self._operands(body, program))
        counts = [results[self._place(body, one.count)] if id(one.count) in self.roots else None for one in ragged]
        is_short = type(self.count) is int and work * self.count < _FEWEST_RAGGED_STEPS
        if is_short and any(count is not None and count.current.varies for count in counts):
            raise Uncapturable("values decide how many items the loop appends to a list")
        for one, count in zip(ragged, counts, strict=True):
            one.allocate(0 if count is None else int(known_value(count, "the length of a list")))
        if self.growths and self.trip_count is None:
            self.trip_count = int(known_value(results[len(body.inputs) + len(self.roots)], "the length of a list"))

    def _print(self, body: BodyPass, program: Program, operands: list[Var]) -> tuple[list[Any], list[Tracer]]:
        """Runs the loop for what it prints. Also gives its results."""
        printed: list[Any] = []
        results = self._run_aside(body, program, operands)
        try:
            with text.keeping(printed):
                known_value(results[self._place(body, self.session.printed)], "printing")
        except CotanError as error:
            # Python would run the loop after all, and draw its numbers again.
            self.session.refusal = self.session.refusal or (error if body.region.draws else None)
            raise
        return printed, results

    def _bind(self, body: BodyPass, work: int) -> list[Any]:
        frame, session, program = self.frame, self.session, body.closure.program()
        operands, before = self._operands(body, program), body.inputs
        is_traced = any(var.varies for var in operands) or program.free_symbols or program.effects
        if not is_traced and type(self.count) is not Size and not self.is_long:
            is_short = work * (self.count or 0) < _MOST_PLAIN_STEPS
            if is_short and (not session.regions or (self.count or 0) <= MOST_UNROLLED):
                raise PlainLoop("")
        if not session.regions:
            digests = session.digests.setdefault((frame.code, self.loop.header), set())
            if program.digest not in digests and len(digests) >= _MOST_VERSIONS:
                raise Uncapturable("it would be compiled anew for each iteration of a loop around it")
            digests.add(program.digest)
        session.work += work * (self.count - 1 if type(self.count) is int else 10)
        outcomes = body.arrays.outcomes()
        prints = not session.regions and id(session.printed) in self.roots
        if prints:
            session.run_each_time("the function prints")
            is_open = program.effects or program.free_symbols or type(self.count) is Size
            if is_open or any(peek(var) is None for var in operands):
                raise Uncapturable("the function prints")
        if body.region.draws and session.regions:
            session.regions[-1].draws.append(draws.Repetition(self.count, body.region.draws))
        elif body.region.draws:
            session.effect("the function draws random numbers")
            draws.make(draws.Repetition(self.count, body.region.draws))
        printed, known = self._print(body, program, operands) if prints else ([], [])
        results = self._results(body, text.silenced(program) if prints else program, operands)
        variables = [result._var for result in results]
        for var, result in zip(variables, known, strict=False):
            var.value = result._var.value
        session.guards.has_handlers |= session.guarded > 0
        for (key, root), var in zip(self.roots.items(), variables[len(before) :], strict=False):
            if key in body.written:
                root.replace(var)
        for root in self.lost.values():
            root.lose()
        values = body.arrays.settle(outcomes, variables[: len(before)])
        for value, types in zip(values, body.types, strict=True):
            if types and is_positive(self.count):
                value.types = frozenset()
                value.types = types if types != templates.types_of(value) else value.types
        self._extend_lists(body, iter(results[len(before) + len(self.roots) :]), values)
        remaining = iter(values)
        for place, template in self.templates.items():
            value = templates.rebuilt(template, remaining)
            if type(place) is not Tail:
                place.set(value) if type(place) is FrameSlot else session.store(place, value)
        if self.walk and self.is_partial:
            self.walk.skip(self.count * self.period)
            frame.trips[self.loop.header] = 0
        elif self.walk:
            self.walk.move_to(None if body.exits else self.walk.source.length())
        slots = [place.key for place in self.templates if type(place) is FrameSlot]
        session.hints[frame.code, self.loop.header] = slots, [self.roots[key] for key in body.written]
        frame.previous = self.loop.header
        depths = {self.loop.header: len(self.start.stack)} if self.is_partial else body.depths
        frame.go_to(results[-1] if body.has_code else None, depths)
        return printed

    def _extend_lists(self, body: BodyPass, stacks: Iterator[Tracer], values: list[Any]) -> None:
        for growth, template, sources in body.appended:
            columns = [(leaf, next(stacks)) for leaf, _ in templates.leaves(template, UNBOUND)]
            for (_, stack), arrays in zip(columns, sources, strict=True):
                body.arrays.settle_stack(stack, arrays, values)
            rows = [
                templates.rebuilt(template, (templates.row(stack, leaf, at) for leaf, stack in columns))
                for at in range((self.trip_count or 0) * growth.count)
            ]
            self.session.store(Items(growth.items), (*growth.items, *rows))


def _refine(body: Program, operands: list[Var], results: list[Var], has_open_count: bool) -> None:
    """A carry such as the time has no derivative and is the same in every call, though others of its loop are not."""
    if body.effects:
        return
    activity = _spread(body.dependences, [var.activity for var in operands], len(results))
    varies = _spread(body.sources, [int(var.varies) for var in operands], len(results))
    exits_vary = any(
        bits >> at & 1 and flag for bits in body.sources[len(results) :] for at, flag in enumerate(varies, 1)
    )
    for var, level, flag in zip(results, activity, varies, strict=False):
        var.activity &= level
        var.varies = bool(flag or exits_vary or has_open_count or body.free_symbols)


def _spread(dependences: list[int], marks: list[int], carries: int) -> list[int]:
    """Gives each carry the marks of all that may reach it. The body's first input is its index."""
    for _ in range(carries):
        before = marks[:carries]
        for at, bits in enumerate(dependences[:carries]):
            marks[at] = functools.reduce(
                operator.or_, (one for source, one in enumerate(marks, 1) if bits >> source & 1), marks[at]
            )
        if marks[:carries] == before:
            break
    return marks
