"""Runs a program op by op. A loop that could not be captured leaves one that would take too long to compile.

A derivative of such a program is the chain of the derivatives of its ops, each of which the engine makes as usual.
"""

import functools
import weakref
from collections.abc import Iterable, Sequence
from itertools import compress
from typing import Any

import numpy as np

from cotan._frontends.python.arrays import IDENTITY
from cotan._frontends.python.primitives.calls import CALL, CHECKPOINT, DERIVATIVE
from cotan._frontends.python.primitives.elementwise import ELEMENTWISE
from cotan._frontends.python.record import ArrayType, Instruction, Program, has_checks
from cotan._frontends.python.runtime import Runner
from cotan._frontends.python.sizes import Size, SizeFactor, Symbols

# A kernel leaves these parameters open, as it does extents, so that it serves every iteration.
_EXTENTS = ("shape", "size", "width", "extent")
_MOST_OPS = 1 << 14


def applies(runner: Runner) -> bool:
    """To an unrolled program."""
    program = runner.program
    return Plan in runner.derived or not (program.effects or runner.symbols or _defines_symbols(program))


def _defines_symbols(program: Program) -> bool:
    inner = [one for step in program.instructions if (one := step.parameters.get("program")) and one.is_unrolled]
    return any("symbol" in step.parameters for step in program.instructions) or any(map(_defines_symbols, inner))


def is_simple(program: Program) -> bool:
    """Whether NumPy can run all of it."""
    return all(step.primitive.evaluate for step in program.instructions) and not program.effects


class _Op:
    """An instruction on operands of given types; or, with a `request`, the derivative of `inner`."""

    def __init__(self, step: Instruction, inputs: Sequence[ArrayType], inner: Any = None, request: Any = None) -> None:
        self.step, self.inputs, self.inner, self.request = step, inputs, inner, request
        self.types = step.types
        self.has_checks = inner is None and has_checks(step.primitive, step.parameters)
        self.passes_derivatives = step.primitive.passes_derivatives
        self._derivatives: dict[Any, _Op] = {}
        evaluate, parameters = step.primitive.evaluate, step.parameters
        if inner is None and evaluate and step.primitive.variadic:
            self.run = lambda values: evaluate(*values, **parameters)
        elif inner is None and evaluate:
            self.run = lambda values: [evaluate(*values, **parameters)]

    @functools.cached_property
    def run(self) -> Any:
        return _kernel(self)

    def derivative(self, mode: str, wanted: tuple[bool, ...], seeded: tuple[bool, ...], options: Any) -> "_Op":
        key = mode, wanted, seeded, options
        if key not in self._derivatives:
            request = {"mode": mode, "inputs": wanted, "outputs": seeded, "keep": (False,) * len(seeded)}
            ends = [*compress(self.inputs, wanted)], [*compress(self.types, seeded)]
            given, derived = ends if mode == "forward" else ends[::-1]
            op = self._derivatives[key] = _Op(self.step, [*self.inputs, *given], self, request | dict(options))
            op.types = derived
        return self._derivatives[key]


_ops: dict[Any, _Op] = {}
_ops_of_programs = weakref.WeakKeyDictionary[Program, list[_Op | None]]()


def _op(step: Instruction, inputs: Sequence[ArrayType]) -> _Op:
    key = step.primitive, repr(step.parameters), step.primitive.can_fault and step.site, *inputs
    if key not in _ops and len(_ops) >= _MOST_OPS:
        _ops.clear()
    return _ops.get(key) or _ops.setdefault(key, _Op(step, inputs))


def _ops_of(program: Program) -> list[_Op | None]:
    """None for an instruction that holds an unrolled program."""
    if (found := _ops_of_programs.get(program)) is None:
        found, types, calls = [], list(program.inputs), dict[int, _Op]()
        for step in program.instructions:
            if step.primitive in (CALL, CHECKPOINT, DERIVATIVE) and step.parameters["program"].is_unrolled:
                found.append(None)
            elif step.primitive is CALL and id(step.parameters) in calls:
                found.append(calls[id(step.parameters)])
            else:
                found.append(op := _op(step, [types[one] for one in step.operands]))
                calls[id(step.parameters)] = op
            types += step.types
        _ops_of_programs[program] = found
    return found


@functools.lru_cache(1024)
def _sum(like: ArrayType) -> _Op:
    op = _Op(Instruction(ELEMENTWISE, (), {"op": "add", "dtype": like.dtype.str}, [like], None), [like, like])
    op.run = lambda values: [values[0] + values[1]]
    return op


@functools.lru_cache(1024)
def _identity(like: ArrayType) -> _Op:
    op = _Op(Instruction(IDENTITY, (), {}, [like], None), [like])
    op.run = list
    return op


class Plan:
    """A program with no unrolled program inside it, as ops with the numbers of their operands and results."""

    def __init__(self, program: Program) -> None:
        self._inputs, self._types = program.inputs, list(program.inputs)
        self._steps: list[tuple[_Op, Sequence[int], range]] = []
        self._known: dict[int, Any] = {}
        self._outputs = self._inline(program, range(len(self._types)))
        # What is left once the known values are taken out, with the values that each step is the last to use.
        needed, known = set(self._outputs), self._known
        self._schedule = []
        for op, operands, results in reversed(self._steps):
            if needed.isdisjoint(results) and not op.has_checks or (results and all(one in known for one in results)):
                continue
            self._schedule.append((op.run, operands, results, [one for one in operands if one not in needed]))
            needed.update(operands)
        self._schedule.reverse()

    def _add(self, op: _Op, operands: Sequence[int]) -> range:
        results = range(len(self._types), len(self._types) + len(op.types))
        self._types += op.types
        self._steps.append((op, operands, results))
        return results

    def _zeros(self, like: ArrayType) -> int:
        self._known[len(self._types)] = np.zeros(*like)
        self._types.append(like)
        return len(self._types) - 1

    def _inline(self, program: Program, inputs: Sequence[int]) -> list[int]:
        numbers = list(inputs)
        for step, op in zip(program.instructions, _ops_of(program), strict=True):
            operands = [numbers[one] for one in step.operands]
            if op is not None:
                numbers += self._add(op, operands)
            elif step.primitive is DERIVATIVE:
                numbers += self._derive(operands, **step.parameters)
            else:
                numbers += self._inline(step.parameters["program"], operands)
        if program.known:
            self._known.update({numbers[at]: value for at, value in program.known.items() if at >= len(inputs)})
        return [numbers[one] for one in program.outputs]

    def _derive(
        self, operands: list[int], program: Program, mode: str, inputs: Any, outputs: Any, keep: Any, **options: Any
    ) -> list[int]:
        # One value may be given for several inputs, and each has a derivative of its own.
        types, settings = self._types, tuple(options.items())
        pairs = zip(operands, inputs, strict=False)
        primals = [self._add(_identity(types[one]), [one])[0] if flag else one for one, flag in pairs]
        first = len(self._steps)
        results, given = self._inline(program, primals), operands[len(inputs) :]
        active, steps = set(compress(primals, inputs)), []
        for step in self._steps[first:]:
            if step[0].passes_derivatives and not active.isdisjoint(step[1]):
                active.update([one for one in step[2] if types[one].dtype.kind in "fc"])
                steps.append(step)
        is_forward = mode == "forward"
        sources, targets = (list(compress(*pair)) for pair in ((primals, inputs), (results, outputs)))
        found: dict[int, int] = {}
        self._accumulate(found, sources if is_forward else targets, given)
        has_input, has_output = (found, active) if is_forward else (active, found)
        for op, taken, values in steps if is_forward else reversed(steps):
            wanted, seeded = tuple(map(has_input.__contains__, taken)), tuple(map(has_output.__contains__, values))
            if True in wanted and True in seeded:
                ends = compress(taken, wanted), compress(values, seeded)
                known, derived = ends if is_forward else ends[::-1]
                derivative = op.derivative(mode, wanted, seeded, settings)
                self._accumulate(found, derived, self._add(derivative, [*taken, *map(found.__getitem__, known)]))
        derivatives = [
            found[one] if one in found else self._zeros(types[one]) for one in (targets if is_forward else sources)
        ]
        return [*compress(results, keep), *derivatives]

    def _accumulate(self, found: dict[int, int], values: Iterable[int], terms: Sequence[int]) -> None:
        for value, term in zip(values, terms, strict=True):
            found[value] = self._add(_sum(self._types[value]), (found[value], term))[0] if value in found else term

    def run(self, inputs: Sequence[Any]) -> list[Any]:
        values: list[Any] = [None] * len(self._types)
        values[: len(inputs)] = (np.asarray(one, like.dtype) for one, like in zip(inputs, self._inputs, strict=True))
        for at, value in self._known.items():
            values[at] = value
        with np.errstate(all="ignore"):
            for run, operands, results, unused in self._schedule:
                values[results.start : results.stop] = run([values[one] for one in operands])
                for one in unused:
                    values[one] = None
        copies = [np.array(values[one], order="C") for one in self._outputs]
        return [one if one.ndim else one[()] for one in copies]


@functools.cache
def _symbol(number: int) -> Size:
    return Size({(SizeFactor(f"s{number}", number, number + 2, Symbols()),): 1})


def _kernel(op: _Op) -> Runner:
    symbols: dict[Any, int] = {}
    values: list[int] = []

    def opened(value: Any, name: Any = None) -> Any:
        """Equal extents share a symbol, since an op may rely on their being equal."""
        if isinstance(value, tuple):
            return tuple(opened(one, name and (name, at)) for at, one in enumerate(value))
        if op.step.primitive.variadic or (name is None and value < 2):
            return value
        if (name or value) not in symbols:
            symbols[name or value] = len(values)
            values.append(value)
        return _symbol(symbols[name or value])

    def program_of(op: _Op, inputs: Sequence[ArrayType]) -> Program:
        step, request = op.step, op.request
        if op.inner is not None:
            inner = program_of(op.inner, inputs[: len(request["inputs"])])
            given = compress(inner.inputs, request["inputs"])
            given = given if request["mode"] == "forward" else compress(inner.output_types, request["outputs"])
            return Program.of(DERIVATIVE, [*inner.inputs, *given], None, program=inner, **request)
        parameters = {
            name: opened(value) if name in _EXTENTS else opened(value, name) if name == "starts" else value
            for name, value in step.parameters.items()
        }
        return Program.of(step.primitive, inputs, step.site if step.primitive.can_fault else None, **parameters)

    return Runner(program_of(op, [ArrayType(opened(one.shape), one.dtype) for one in op.inputs]), values)


def run(runner: Runner, inputs: Sequence[Any]) -> list[Any]:
    if Plan not in runner.derived:
        runner.derived[Plan] = Plan(runner.program)
    return runner.derived[Plan].run(inputs)  # type: ignore[no-any-return]
