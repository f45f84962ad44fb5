"""Proves what the outcome of a test for equality makes of integers, through loops, memory and calls.

It propagates constants under the assumption that no test ties, as at neighbouring inputs. That costs nothing at run
time, and sees the steps of a loop that a tie has ended early. influence.py goes on from where it finds no constant.
"""

import operator
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mlir import ir

from cotan._analysis.model_table import callee_name
from cotan._autodiff.ties.sources import Sources, is_constant
from cotan._ir.walk import CALLS, STRUCTURES, nested_ops, with_nested
from cotan._prepare.ties import is_logic, outcome_if_unequal
from cotan.rules import Allocation, Cell, Load, Store, build, is_select, model_of

_BINARY = {"and": operator.and_, "or": operator.or_, "xor": operator.xor}
_MOST_PASSES = 3

Test = tuple[str, ir.Operation]
"""A comparison, or a call that leads to one, with its function."""


class Flag(NamedTuple):
    """The value that an integer has where nothing ties."""

    value: int
    tests: frozenset[Test] = frozenset()
    """Those that decide it."""


def _made_of(value: int, *parts: Flag) -> Flag:
    return Flag(value, frozenset().union(*(each.tests for each in parts)))


def _join(*flags: Flag | None) -> Flag | None:
    known = [each for each in flags if each is not None]
    if len(known) != len(flags) or len({each.value for each in known}) != 1:
        return None
    return _made_of(known[0].value, *known)


class Flags:
    def __init__(self, sources: Sources, may_tie: Callable[[str, ir.Operation], bool]) -> None:
        self._sources, self._may_tie = sources, may_tie
        self._known: dict[ir.Value, Flag | None] = {}
        self._skipped: dict[ir.Operation, Flag] = {}
        """The ops that only a tie leads to."""
        self._returned: dict[str, list[Flag | None]] = {}
        self._given: dict[str, list[Flag | None]] = {}
        self._stored: dict[ir.Value, Flag] = {}
        """By the result of a load."""
        summaries = {name: each[0].summary for name, each in sources.instances.items()}
        pending = {name for name, each in summaries.items() if any(may_tie(name, op.operation) for op in each.ops)}
        for _ in range(_MOST_PASSES):
            returned, stored = dict(self._returned), dict(self._stored)
            for self._function in sorted(pending):
                flags = self._run(
                    build.block_of(summaries[self._function].function), self._given.get(self._function, ())
                )
                if any(each and each.tests for each in flags):
                    self._returned[self._function] = [each and _join(each) for each in flags]
            pending = self._follow_stores(pending, stored) | self._follow_arguments(pending)
            changed = {name for name, flags in self._returned.items() if returned.get(name) != flags}
            if changed:
                pending |= {n for n, each in summaries.items() if any(callee_name(op) in changed for op in each.ops)}

    def decided(self) -> Iterator[tuple[ir.Value, Flag]]:
        return ((value, flag) for value, flag in self._known.items() if flag and flag.tests)

    def is_skipped(self, op: ir.Operation) -> bool:
        return op in self._skipped

    def get(self, value: ir.Value) -> Flag | None:
        if isinstance(value.type, ir.IntegerType) and is_constant(value):
            number = build.constant_value(value)
            return None if number is None else Flag(int(number) % (1 << value.type.width))
        return self._known.get(value)

    def _run(self, block: ir.Block, arguments: Sequence[Flag | None] = ()) -> list[Flag | None]:
        self._known.update(zip(block.arguments, arguments, strict=False))
        *ops, end = (each.operation for each in block)
        for op in ops:
            if op.name in STRUCTURES or (len(op.results) == 1 and isinstance(op.result.type, ir.IntegerType)):
                self._skipped.pop(op, None)
                self._known.update(zip(op.results, self._results(op) or [None] * len(op.results), strict=True))
            elif self._skipped:
                self._skipped.pop(op, None)
            if len(op.regions) and op.name not in STRUCTURES and self._may_hold_flags(op):
                # Such as a parallel loop. Nothing is known of its arguments and results.
                for inner in (each for region in op.regions for each in region):
                    self._run(inner)
        return [self.get(each) for each in end.operands]

    def _results(self, op: ir.Operation) -> Sequence[Flag | None]:
        name, here = op.name, frozenset([(self._function, op)])
        if name == "scf.if" or is_select(op):
            return self._choice(op)
        if name in STRUCTURES and not self._may_hold_flags(op):
            return ()
        if name == "scf.for":
            return self._counted_loop(op)
        if name == "scf.while":
            return self._loop(op)
        if name in STRUCTURES:
            return ()
        if self._may_tie(self._function, op):
            return [Flag(outcome_if_unequal(op), here)]
        if name in CALLS and (flags := self._returned.get(callee_name(op.opview) or "")):
            return [each and each._replace(tests=each.tests | here) for each in flags]
        return [self._logic(op) if is_logic(op) else self._stored.get(op.result)]

    def _may_hold_flags(self, loop: ir.Operation) -> bool:
        """Other loops are passed over, since the work grows fast with their depth."""

        def is_flag(value: ir.Value) -> bool:
            return value in self._stored or bool((flag := self._known.get(value)) and flag.tests)

        found = False
        for op in with_nested(loop.opview):
            self._skipped.pop(op.operation, None)
            found = found or any(map(is_flag, op.operands)) or callee_name(op) in self._returned
            found = found or self._may_tie(self._function, op.operation)
        return found

    def _logic(self, op: ir.Operation) -> Flag | None:
        kind, flags = op.name.rpartition(".")[2].removesuffix("i"), [self.get(each) for each in op.operands]
        known, ones = [each for each in flags if each is not None], (1 << op.result.type.width) - 1
        if kind in ("and", "or") and any(each.value == (0 if kind == "and" else ones) for each in known):
            return _made_of(0 if kind == "and" else ones, *known)
        if len(known) != len(flags):
            return None
        values = [each.value for each in known]
        if kind in _BINARY:
            return _made_of(_BINARY[kind](*values), *known)
        if kind in ("icmp", "cmp") and (predicate := op.attributes["predicate"].value) < 2:
            return _made_of(int((values[0] == values[1]) != predicate), *known)
        return _made_of(values[0] & ones, *known) if kind in ("zext", "extu", "trunc", "freeze") else None

    def _choice(self, op: ir.Operation) -> Sequence[Flag | None]:
        def side(position: int) -> list[Flag | None]:
            if is_select(op):
                return [self.get(op.operands[1 + position])]
            return [flag for block in op.regions[position] for flag in self._run(block)]

        if test := self.get(op.operands[0]):
            for block in () if is_select(op) else op.regions[test.value]:
                self._skipped.update(dict.fromkeys((each.operation for each in nested_ops(block)), test))
            return [each and _made_of(each.value, each, test) for each in side(1 - test.value)]
        return [_join(*both) for both in zip(side(0), side(1), strict=False)]

    def _counted_loop(self, op: ir.Operation) -> Sequence[Flag | None]:
        carried = [_join(self.get(each)) for each in list(op.operands)[3:]]
        # Each round forgets a value or adds a test, so this ends.
        while carried != (joined := list(map(_join, carried, self._run(build.block_of(op), [None, *carried])))):
            carried = joined
        return carried

    def _loop(self, op: ir.Operation) -> Sequence[Flag | None]:
        carried = [_join(self.get(each)) for each in op.operands]
        while True:
            goes_on, *passed = map(_join, self._run(build.block_of(op), carried))
            if goes_on and not goes_on.value:
                return [each and _made_of(each.value, each, goes_on) for each in passed]
            joined = list(map(_join, carried, self._run(build.block_of(op, 1), passed)))
            if joined == carried:
                # A loop that only a tie can end has no neighbour to compare with.
                return () if goes_on else passed
            carried = joined

    def _written(self, op: ir.OpView, type: ir.Type) -> Flag | None:
        if len(model_of(op).accessed_bytes(op)) == 1 and not isinstance(model_of(op), Cell):
            return _join(self.get(op.operands[1]), Flag(0))
        is_whole = isinstance(self._sources.model(op), Store) and op.operands[0].type == type
        return self.get(op.operands[0]) if is_whole else None

    def _proved(self, loaded: ir.Value, writers: list[ir.OpView]) -> Flag | None:
        """If all that write a cell agree on its value where nothing ties."""
        skipped = [self._skipped[each.operation] for each in writers if each.operation in self._skipped]
        flag = _join(*(self._written(each, loaded.type) for each in writers if each.operation not in self._skipped))
        return flag and _made_of(flag.value, flag, *skipped)

    def _is_decided(self, store: ir.OpView) -> bool:
        """Whether ties decide that a store runs, or what it writes."""
        flag = self._skipped.get(store.operation) or self.get(store.operands[0])
        return bool(flag and flag.tests)

    def _follow_arguments(self, functions: set[str]) -> set[str]:
        """Returns the functions that every call gives the same flag, if that is news."""
        sources, found = self._sources, set()
        calls = (op for name in functions for op in sources.instances[name][0].summary.ops if callee_name(op))
        given = (op for op in calls if any((flag := self._known.get(each)) and flag.tests for each in op.operands))
        for name in {callee_name(op) or "" for op in given} & sources.instances.keys():
            lists = [[self.get(each) for each in op.operands] for op in sources.direct_calls(name)]
            flags = [_join(*column) for column in zip(*lists, strict=False)]
            flags = [each if each and each.tests else None for each in flags]
            if any(flags) and self._given.get(name) != flags:
                self._given[name] = flags
                found.add(name)
        return found

    def _follow_stores(self, functions: set[str], before: dict[ir.Value, Flag]) -> set[str]:
        """Returns the functions with a load of which more is known now."""
        sources, found = self._sources, set()
        loads = {
            load: None
            for function in sorted(functions)
            for op in sources.instances[function][0].summary.ops
            if isinstance(sources.model(op), Store) and isinstance(op.operands[0].type, ir.IntegerType)
            if self._is_decided(op)
            for load in sources.overlapping(function, op, is_write=False).items()
        }
        for load, function in loads:
            if not isinstance(sources.model(load), Load) or not isinstance(load.results[0].type, ir.IntegerType):
                continue
            value, writers = load.results[0], sources.overlapping(function, load, is_write=True)
            stores = [op for op in writers if not isinstance(model_of(op), Allocation)]
            flag = self._proved(value, stores) if sources.is_private(function, load) else None
            if flag and flag.tests and before.get(value) != flag:
                self._stored[value] = flag
                found.add(function)
        return found
