"""Finds the runs of ops that repeat in an unrolled loop. Each kind is compiled once, and then called."""

import collections
import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cotan._frontends.python.graph import Closure, Equation, Graph, Var, check_reachable, constant
from cotan._frontends.python.primitives.calls import CALL
from cotan._frontends.python.primitives.layout import LITERAL
from cotan._frontends.python.record import Instruction, Program, has_checks, type_of

# Short iterations are joined up to this many ops, so that the cost of a call is small beside theirs.
_FEWEST_OPS = 40
# A run is compiled if it comes this often, and all of those together are this share of the program.
_FEWEST_REPEATS, _LEAST_SHARE = 4, 1 / 24
_MOST_SEGMENTS = 1024
# By its key, the parameters of a call of each segment, and the equations' parameters, whose `id`s are in that key.
_segments: dict[Any, tuple[dict[str, Any], list[Any]]] = {}


class _Run(NamedTuple):
    key: tuple[Any, ...]
    inputs: list[Var]
    outputs: list[Var]


def _kind(equation: Equation) -> Any:
    """Equal for two equations that do the same to their operands."""
    primitive, operands, parameters, _, site, *_ = equation
    return primitive, repr(parameters), repr([*map(type_of, operands)]), site if primitive.can_fault else None


class _Grouping:
    def __init__(self, graph: Graph, outputs: Sequence[Var], has_values: bool) -> None:
        self._has_values = has_values
        self._literals: dict[Any, Var] = {}
        self.constants: dict[Var, Var] = {}
        # The position of each value's last use, and the equations that are needed, by their positions.
        self._last = last = dict.fromkeys(outputs, len(graph.equations))
        self._kept: dict[int, Equation] = {}
        self._kinds: dict[int, Any] = {}
        for at, equation in zip(range(len(graph.equations) - 1, -1, -1), reversed(graph.equations), strict=True):
            # Such a call shares its parameters with all others like it.
            is_call = equation.primitive is CALL and equation.parameters["program"].is_unrolled
            first = equation.results[0] if is_call and equation.results else None
            if (first in last and first.activity) or self._is_needed(equation):  # type: ignore[union-attr]
                self._kept[at], self._kinds[at] = equation, id(equation.parameters) if is_call else _kind(equation)
                for var in equation.operands:
                    if var not in last:
                        last[var] = at

    def _is_needed(self, equation: Equation) -> bool:
        """A value that is known, and has no derivative, becomes a constant. Iterations then differ only in operands."""
        results = equation.results
        first = results[0] if len(results) == 1 else None
        if first is not None and self._has_values and first.value is not None:
            if not first.activity and first in self._last:
                self.constants[first] = constant(first.value)
            return bool(first.activity) and first in self._last
        if equation.primitive is LITERAL and first is not None:
            key = repr(equation.parameters)
            if key not in self._literals:
                self._literals[key] = constant(first.dtype.type(equation.parameters["value"]))
            self.constants[first] = self._literals[key]
            return False
        return any(var in self._last for var in results) or has_checks(equation.primitive, equation.parameters)

    def pieces(self, cuts: Sequence[int]) -> list[list[int]]:
        """The positions in each iteration. An op that is rare stands alone, so that the rest may still repeat."""
        counts, starts = collections.Counter(self._kinds.values()), sorted(cuts, reverse=True)
        pieces: list[list[int]] = [[]]
        for at in reversed(self._kinds):
            is_rare = counts[self._kinds[at]] < _FEWEST_REPEATS
            if is_rare or (starts and starts[-1] <= at):
                pieces.append([])
                while starts and starts[-1] <= at:
                    starts.pop()
            pieces[-1].append(at)
            if is_rare:
                pieces.append([])
        return [piece for piece in pieces if piece]

    def _run(self, positions: list[int]) -> _Run:
        numbers: dict[Var, int] = {}
        key, inputs, outputs, end = [], list[Var](), [], positions[-1]
        kept, kinds, last = self._kept, self._kinds, self._last
        for at in positions:
            equation = kept[at]
            key.append(kinds[at])
            for var in equation.operands:
                number = numbers.get(var)
                if number is None:
                    number = numbers[var] = ~len(inputs)
                    inputs.append(var)
                key.append(number)
            for var in equation.results:
                numbers[var] = len(numbers)
                if last.get(var, 0) > end:
                    outputs.append(var)
                    key.append((numbers[var],))
        return _Run(tuple(key), inputs, outputs)

    def _calls(self, groups: list[list[int]]) -> list[Equation | None]:
        """For each group of positions, a call of its segment, if it is worth having one."""
        runs = [self._run(group) if len(group) > 1 else None for group in groups]
        counts, calls = collections.Counter(run.key for run in runs if run), list[Equation | None]()
        for run, group in zip(runs, groups, strict=True):
            found = _segments.get(run.key) if run else None
            count = counts[run.key] if run and not found else 0
            if run and count >= _FEWEST_REPEATS and count * len(group) >= _LEAST_SHARE * len(self._kept):
                if len(_segments) >= _MOST_SEGMENTS:
                    _segments.clear()
                equations = [self._kept[at] for at in group]
                program = _inlined(Closure(run.inputs, equations, run.outputs, ()).program())
                found = _segments[run.key] = {"program": program}, [one.parameters for one in equations]
            calls.append(Equation(CALL, run.inputs, found[0], run.outputs, None) if run and found else None)
        return calls

    def equations(self, pieces: list[list[int]]) -> Iterator[Equation]:
        size = 1 << (_FEWEST_OPS * len(pieces) // max(len(self._kept), 1)).bit_length() >> 1 or 1
        groups = [pieces[at : at + size] for at in range(0, len(pieces), size)]
        calls = self._calls([[*itertools.chain(*group)] for group in groups])
        left = [piece for group, call in zip(groups, calls, strict=True) if call is None for piece in group]
        smaller = iter(self._calls(left) if size > 1 else [None] * len(left))
        for group, call in zip(groups, calls, strict=True):
            for piece in group if call is None else ():
                yield from [one] if (one := next(smaller)) else map(self._kept.__getitem__, piece)
            if call is not None:
                yield call


def _inlined(program: Program) -> Program:
    instructions, count = list[Instruction](), itertools.count(len(program.inputs))

    def step(instruction: Instruction, operands: list[int]) -> list[int]:
        if instruction.primitive is CALL:
            return instruction.parameters["program"].replay(operands, step)  # type: ignore[no-any-return]
        instructions.append(instruction._replace(operands=tuple(operands)))
        return [next(count) for _ in instruction.types]

    return Program(program.inputs, instructions, program.replay(range(len(program.inputs)), step), program.output_types)


def close(graph: Graph, outputs: Sequence[Var], has_values: bool) -> Closure:
    """Like `Graph.close`, for one with no effects. If it `has_values`, it will run only on those."""
    grouping = _Grouping(graph, outputs, has_values)
    constants, equations = grouping.constants, list(grouping.equations(grouping.pieces(graph.cuts)))
    for at, one in enumerate(equations):
        equations[at] = Equation(one.primitive, [constants.get(var, var) for var in one.operands], *one[2:])
    outputs = [constants.get(var, var) for var in outputs]
    used = itertools.chain(*(one.operands for one in equations), outputs)
    captured = list(dict.fromkeys(var for var in used if var.graph is not graph))
    for var in captured:
        check_reachable(var)
    return Closure(graph.inputs, equations, outputs, captured, True, has_values)
