"""Finds the work on floats that a tie steers by way of integers: a loop's length, an index, or a later choice.

In `while (n > 1 && c[n - 1] == 0) n--;` the sides of the tie have no floats to compare. They meet again only after the
last op that uses `n`, so that is where the tie must be judged. scopes.py does that.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import cache, cached_property

from mlir import ir

from cotan._analysis.graphs import reach
from cotan._analysis.summary import NO_RETURN
from cotan._autodiff.ties.influence import function_of, is_copy, kind_of, moves_members
from cotan._autodiff.ties.logic import has_floats, is_number
from cotan._autodiff.ties.sources import Sources, is_constant
from cotan._ir.passing import receivers
from cotan._ir.walk import CALLS, FUNCTIONS, STRUCTURES, body_of, callee_name, defining_block, producer, with_nested
from cotan._prepare.ties import is_logic
from cotan.rules import Allocation, Free, Load, Store, build, is_select

_MOST_NODES = 1000
_PRODUCTS, _QUOTIENTS = ("mulf", "fmul", "fma", "fmuladd"), ("divf", "fdiv")

Node = ir.Value | ir.OpView
"""An integer or an address, or an op that writes one."""


def owner_of(node: Node) -> ir.OpView:
    return (producer(node) or defining_block(node).owner).opview if isinstance(node, ir.Value) else node


def ancestors_of(op: ir.OpView) -> list[ir.OpView]:
    """An op and those around it within its function, the innermost first."""
    found = [op]
    while (parent := found[-1].operation.parent).name not in FUNCTIONS:
        found.append(parent.opview)
    return found


def is_loop(op: ir.OpView) -> bool:
    return op.operation.name in ("scf.for", "scf.while")


def is_choice(op: ir.OpView) -> bool:
    return op.operation.name == "scf.if" or is_select(op)


def computed_from(values: Iterable[ir.Value], sources: Sources) -> set[ir.Value]:
    """Some floats, and all that arithmetic alone makes of them."""

    def results(value: ir.Value) -> list[ir.Value]:
        users = (use.owner for use in value.uses if sources.is_computed(use.owner.operation))
        return [each for user in users for each in user.results if has_floats(each.type)]

    return reach(values, results)


def is_divisor(value: ir.Value) -> bool:
    return any(kind_of(use.owner.operation) in _QUOTIENTS and use.operand_number for use in value.uses)


class TieSteering:
    """What the outcome of one comparison leads to."""

    def __init__(self, sources: Sources, function: str, comparison: ir.Operation) -> None:
        self.sources, self.function, self.comparison = sources, function, comparison
        self.homes: dict[Node, str] = {comparison.result: function}
        """All that it may change, each with its function."""
        self.steered: dict[ir.OpView, str] = {}
        self.sized: set[ir.OpView] = set()
        """The steered ops that get a length or an address, rather than a choice."""
        self.local: list[ir.OpView] = []
        """The ops on floats that the comparison decides directly."""
        self._around = ancestors_of(comparison.opview)[1:]
        self._direct, self._pending = {comparison.result}, list[Node]([comparison.result])
        self._origins: dict[Node, set[Node]] = defaultdict(set)
        self._as_reader = cache(self._find_reader)
        while self._pending and self.is_complete:
            node = self._pending.pop()
            if isinstance(node, ir.Value):
                for use in node.uses:
                    self._follow(node, use.owner, use.operand_number)
            else:
                self._read({node: self.homes[node]}, node)
        self.factors = [each for op in self.local if is_choice(op) for each in self._hiding_products(op)]
        """Products in which the compared value may hide a jump, as in `(x == 0 ? 0 : 1 + x) * x`."""

    @property
    def is_complete(self) -> bool:
        return len(self.homes) <= _MOST_NODES

    @cached_property
    def compared(self) -> list[ir.Value]:
        return self.sources.cone(self.comparison.operands, self.function)

    def _is_data(self, value: ir.Value, home: str) -> bool:
        return has_floats(value.type) or self.sources.is_active(home, value)

    def _add(self, node: Node, home: str, origin: Node) -> None:
        if not (isinstance(node, ir.Value) and is_number(node.type)):
            self._origins[node].add(origin)
            if node not in self.homes:
                self.homes[node] = home
                self._pending.append(node)

    def _follow(self, value: ir.Value, op: ir.OpView, at: int) -> None:
        name, home, sources = op.operation.name, self.homes[value], self.sources
        callee = sources.program.symbols.get(callee_name(op) or "") if name in CALLS else None
        body = body_of(callee) if callee is not None and callee_name(op) in sources.instances else None
        if NO_RETURN in op.attributes or sources.model(op).is_hint:
            return
        if name == "scf.if" or (name == "scf.for" and at < 3) or (name == "scf.condition" and not at):
            self._control(op.operation.parent.opview if name == "scf.condition" else op, value)
            if name == "scf.for" and at != 1:
                self._add(build.block_of(op).arguments[0], home, value)
        elif passed := receivers(op.operation, at):
            for each in passed:
                self._add(each, home, value)
        elif body is not None and len(body.arguments) == len(op.operands):
            self._add(body.arguments[at], callee_name(op) or "", value)
        elif name.endswith(".return"):
            for call in (each for each in sources.calls(home) if len(each.results) > at):
                self._add(call.results[at], function_of(call), value)
        else:
            for result in op.results:
                self._add(result, home, value)
            if value in self._direct and len(op.results) == 1 and is_logic(op.operation):
                self._direct.update(each for each in op.results if each.type == build.i1())
            if self._writes_integers(op, home):
                self._add(op, home, value)
            self._steer(op, value)

    def _writes_integers(self, op: ir.OpView, home: str) -> bool:
        model = self.sources.model(op)
        if isinstance(model, Store):
            return not self._is_data(model.value(op), home)
        return not isinstance(model, Load) and bool(model.accessed_bytes(op))

    def _control(self, op: ir.OpView, condition: ir.Value) -> None:
        home = self.homes[condition]
        for result in op.results:
            ends = (build.last_op(each.blocks[0]).operands[result.result_number] for each in op.regions)
            if is_loop(op) or len(set(ends)) > 1:
                self._add(result, home, condition)
        inside = self.sources.accesses_within(home, [op])
        self._read({op: owner for op, owner in inside.items() if self._writes_integers(op, owner)}, condition, inside)
        self._steer(op, condition)

    def _read(self, writes: dict[ir.OpView, str], origin: Node, but: Container[ir.OpView] = ()) -> None:
        """In memory that many objects share, most writes have the same readers, so each is looked at once."""
        readers: dict[ir.OpView, str] = {}
        for write, home in writes.items():
            readers |= self.sources.overlapping(home, write, is_write=False)
        for op, owner in readers.items():
            if op not in but and (node := self._as_reader(op, owner)) is not None:
                self._add(node, owner, origin)

    def _find_reader(self, op: ir.OpView, home: str) -> Node | None:
        if not (self.is_outside(home) or self._places(op, home)):
            return None
        if is_copy(op):
            return op
        is_integer = isinstance(self.sources.model(op), Load) and not self._is_data(op.results[0], home)
        return op.results[0] if is_integer else None

    def _steer(self, op: ir.OpView, value: ir.Value) -> None:
        home, sources = self.homes[value], self.sources
        is_active = any(sources.is_active(home, each) for each in op.results)
        if not is_active and sources.changes_shadows(home, op):
            accesses = ((each, sources.model(each)) for each in sources.accesses_within(home, [op]))
            is_active = any(
                self._is_data(model.value(each), home)
                if isinstance(model, Store)
                else not (model.is_hint or isinstance(model, Load | Allocation | Free))
                for each, model in accesses
            )
        if not is_active and not any(sources.is_needed(home, each) for each in op.results if has_floats(each.type)):
            return
        if value in self._direct or op in self._around:
            self.local.append(op)
            return
        self.steered[op] = home
        self._origins[op].add(value)
        if is_active and not is_choice(op):
            self.sized.add(op)

    def _hiding_products(self, choice: ir.OpView) -> Iterator[ir.OpView]:
        sides = [build.last_op(block).operands for region in choice.regions for block in region]
        outcomes = (each for side in sides or [list(choice.operands)[1:]] for each in side if has_floats(each.type))
        if not any(map(is_constant, outcomes)):
            return
        made = computed_from((each for each in choice.results if has_floats(each.type)), self.sources)
        for op in filter(None, map(producer, made)):
            if kind_of(op) in _PRODUCTS and op.block == choice.operation.block:
                others = [each for each in list(op.operands)[:2] if each not in made]
                if len(others) == 1 and not set(self.compared).isdisjoint(self.sources.cone(others, self.function)):
                    yield op.opview

    @cached_property
    def _calls(self) -> dict[str, list[ir.OpView]]:
        return self.sources.calls_leading_from(self.function)

    def is_outside(self, function: str) -> bool:
        """Whether a function runs only after the comparison's own has returned."""
        return function != self.function and function not in self._calls

    def _places(self, op: ir.OpView, home: str) -> list[ir.OpView]:
        """The ops of the comparison's function in which an op may run after it. For an earlier one, that is a loop."""
        numbers, found = self.sources.instances[self.function][0].summary.op_number, []
        for place in [op] if home == self.function else self._calls.get(home, ()):
            if place in self._around or numbers.get(place, -1) >= numbers[self.comparison.opview]:
                found.append(place)
            elif place in numbers:
                found += [each for each in ancestors_of(place) if is_loop(each) and each in self._around][:1]
        return found

    def places(self) -> list[ir.OpView]:
        """The ops of the comparison's function that its scope must hold."""
        found = [self.comparison.opview, *self.factors]
        for node in reach(list[Node](self.steered), lambda each: self._origins.get(each, ())):
            home = self.homes[node] if node in self.homes else self.steered[owner_of(node)]
            found += self._places(owner_of(node), home)
        return found

    @property
    def escapes(self) -> bool:
        return any(map(self.is_outside, self.steered.values()))

    @property
    def takes_mean(self) -> bool:
        """Whether it divides by a count of the ties. That is a jump, even where the sum happens to be zero."""
        loops = {each for op in self.sized if op.operation.name in STRUCTURES for each in with_nested(op)}
        counts = (op.results[0] for op in self.steered if op.operation.name.endswith("itofp") and op not in loops)
        return any(map(is_divisor, computed_from(counts, self.sources)))

    @property
    def skips_a_factor(self) -> bool:
        """Whether the side taken leaves the compared value out of a running product, which a later choice may undo."""
        for op in (inner for each in self.local for inner in with_nested(each)):
            factors = list(op.operands) if kind_of(op.operation) in ("mulf", "fmul") else []
            others = [each for each in factors if each not in list(self.comparison.operands)]
            if len(others) == 1 and any(self._replaces(use, others[0]) for use in op.results[0].uses):
                return bool(self.steered)
        return False

    def _replaces(self, use: ir.OpOperand, old: ir.Value) -> bool:
        """Whether an operand takes the place of a value, which the other side keeps."""
        user, load, model = use.owner, producer(old), self.sources.model(use.owner)
        if isinstance(model, Store):
            return load is not None and list(load.operands) == list(user.operands)[1:]
        if user.operation.parent.name == "scf.if" and user == build.last_op(user.operation.block):
            ends = (build.last_op(each.blocks[0]) for each in user.operation.parent.regions)
            return any(end.operands[use.operand_number] == old for end in ends)
        return is_select(user) and old in list(user.operands)

    @property
    def is_fed_here(self) -> bool:
        """Whether the steered code uses what was stored where the compared values lie, or what is made of them."""
        ops = (inner for op, home in self.steered.items() if home == self.function for inner in with_nested(op))
        used = list(dict.fromkeys(each for op in ops for each in op.operands if has_floats(each.type)))
        return bool(used) and self.sources.is_fed_by(self.function, used, self.compared, self.function)

    @property
    def steers_its_own_values(self) -> bool:
        """Whether the steered code may take a compared value again. If not, it can lose no derivative of one."""
        sources, compared = self.sources, set(self.compared)
        cells, ops = sources.cells(self.function, compared), self.steered.items()
        return (
            (self.escapes and not cells)
            or self.is_fed_here
            or any(
                not compared.isdisjoint(inner.operands) or sources.rereads(home, inner, cells)
                for op, home in ops
                for inner in with_nested(op)
            )
        )

    @property
    def may_cut_off(self) -> bool:
        """Only a length or an index that no branch answers for does, and not in the search for a divisor."""
        if not self.sized or self.local:
            return False
        sources, function = self.sources, self.function
        cells, ops = sources.cells(function, self.compared), sources.instances[function][0].summary.ops
        loads = (op for op in ops if isinstance(sources.model(op), Load) and sources.rereads(function, op, cells))
        return not any(map(is_divisor, [*self.compared, *computed_from((op.results[0] for op in loads), sources)]))

    @property
    def may_lose_derivative(self) -> bool:
        """Whether the side taken cannot stand unless a dry run says so."""
        # A status that shares a struct with a float is neither a length nor an index.
        is_sized = any(not moves_members(op.operation) for op in self.sized)
        return self.skips_a_factor or (is_sized and self.may_cut_off and self.steers_its_own_values)
