"""Runs a program op by op. A loop that could not be captured leaves one that would take too long to compile.

A derivative of such a program is the chain of the derivatives of its ops, each of which the engine makes as usual.
"""

import functools
from collections.abc import Sequence
from itertools import compress
from typing import Any

import numpy as np

from cotan._frontends.python.arrays import IDENTITY
from cotan._frontends.python.primitives.calls import CALL, CHECKPOINT, DERIVATIVE
from cotan._frontends.python.primitives.elementwise import ELEMENTWISE
from cotan._frontends.python.primitives.layout import BROADCAST, LITERAL
from cotan._frontends.python.record import ArrayType, Instruction, Primitive, Program
from cotan._frontends.python.runtime import Runner
from cotan._frontends.python.sizes import Size, SizeFactor, Symbols

# Stands for `DERIVATIVE` of one op. Its parameters: that op, and those of the request.
_STEP = Primitive("step", lambda *operands, **parameters: (), variadic=True)
# A kernel leaves these parameters open, as it does extents, so that it serves every iteration.
_EXTENTS = ("shape", "size", "width", "extent")
_MOST_KERNELS = 1 << 14
_kernels: dict[Any, Runner] = {}


def applies(runner: Runner) -> bool:
    program = runner.program
    return program.is_unrolled and not program.effects and not runner.symbols and not _defines_symbols(program)


def _defines_symbols(program: Program) -> bool:
    inner = [one for step in program.instructions if (one := step.parameters.get("program")) and one.is_unrolled]
    return any("symbol" in step.parameters for step in program.instructions) or any(map(_defines_symbols, inner))


def is_simple(program: Program) -> bool:
    """Whether NumPy can run all of it."""
    return all(step.primitive.evaluate for step in program.instructions) and not program.effects


class _Flat:
    """Builds a program that has no unrolled program inside it."""

    def __init__(self, program: Program) -> None:
        self.types, self.instructions = list(program.inputs), list[Instruction]()
        self.outputs = self._inline(program, range(len(self.types)))

    def _add(self, step: Instruction, operands: Sequence[int]) -> range:
        self.instructions.append(Instruction(step.primitive, tuple(operands), *step[2:]))
        self.types += step.types
        return range(len(self.types) - len(step.types), len(self.types))

    def _apply(self, primitive: Primitive, result: ArrayType, *operands: int, **parameters: Any) -> int:
        return self._add(Instruction(primitive, (), parameters, [result], None), operands)[0]

    def _zeros(self, like: ArrayType) -> int:
        zero = self._apply(LITERAL, ArrayType((), like.dtype), value=0, dtype=like.dtype.str)
        return self._apply(BROADCAST, like, zero, shape=like.shape) if like.shape else zero

    def _inline(self, program: Program, inputs: Sequence[int]) -> list[int]:
        def step(instruction: Instruction, operands: list[int]) -> Sequence[int]:
            primitive, parameters = instruction.primitive, instruction.parameters
            if primitive not in (CALL, CHECKPOINT, DERIVATIVE) or not parameters["program"].is_unrolled:
                return self._add(instruction, operands)
            if primitive is DERIVATIVE:
                return self._derive(operands, **parameters)
            return self._inline(parameters["program"], operands)

        return program.replay(inputs, step)

    def _derive(
        self, operands: list[int], program: Program, mode: str, inputs: Any, outputs: Any, keep: Any, **options: Any
    ) -> list[int]:
        # One value may be given for several inputs, and each has a derivative of its own.
        primals = [self._apply(IDENTITY, self.types[one], one) for one in operands[: len(inputs)]]
        first, start = len(self.instructions), len(self.types)
        results, given = self._inline(program, primals), operands[len(inputs) :]
        active, steps = set(compress(primals, inputs)), []
        for step in self.instructions[first:]:
            values, start = range(start, start + len(step.types)), start + len(step.types)
            if step.primitive.passes_derivatives and not active.isdisjoint(step.operands):
                active.update(one for one in values if self.types[one].is_inexact)
                steps.append((step, values))
        is_forward = mode == "forward"
        sources, targets = (list(compress(*pair)) for pair in ((primals, inputs), (results, outputs)))
        found: dict[int, int] = {}
        self._accumulate(found, sources if is_forward else targets, given)
        for step, values in steps if is_forward else reversed(steps):
            wanted = tuple(one in (found if is_forward else active) for one in step.operands)
            seeded = tuple(one in (active if is_forward else found) for one in values)
            if any(wanted) and any(seeded):
                ends = list(compress(step.operands, wanted)), list(compress(values, seeded))
                known, derived = ends if is_forward else ends[::-1]
                request = {"mode": mode, "inputs": wanted, "outputs": seeded, "keep": (False,) * len(seeded), **options}
                parameters = {"op": step, "request": request}
                instruction = Instruction(_STEP, (), parameters, [self.types[one] for one in derived], step.site)
                self._accumulate(
                    found, derived, self._add(instruction, [*step.operands, *map(found.__getitem__, known)])
                )
        derivatives = [
            found[one] if one in found else self._zeros(self.types[one]) for one in (targets if is_forward else sources)
        ]
        return [*compress(results, keep), *derivatives]

    def _accumulate(self, found: dict[int, int], values: Sequence[int], terms: Sequence[int]) -> None:
        for value, term in zip(values, terms, strict=True):
            if value in found:
                like = self.types[value]
                term = self._apply(ELEMENTWISE, like, found[value], term, op="add", dtype=like.dtype.str)
            found[value] = term


def _key(step: Instruction) -> Any:
    if step.primitive is _STEP:
        return _key(step.parameters["op"]), *step.parameters["request"].values()
    return step.primitive, repr(step.parameters), step.primitive.can_fault and step.site


@functools.cache
def _symbol(number: int) -> Size:
    return Size({(SizeFactor(f"s{number}", number, number + 2, Symbols()),): 1})


def _kernel(step: Instruction, types: Sequence[ArrayType]) -> Runner:
    innermost = step
    while innermost.primitive is _STEP:
        innermost = innermost.parameters["op"]
    symbols: dict[Any, int] = {}
    values: list[int] = []

    def opened(value: Any, name: Any = None) -> Any:
        """Equal extents share a symbol, since an op may rely on their being equal."""
        if isinstance(value, tuple):
            return tuple(opened(one, name and (name, at)) for at, one in enumerate(value))
        if innermost.primitive.variadic or (name is None and value < 2):
            return value
        if (name or value) not in symbols:
            symbols[name or value] = len(values)
            values.append(value)
        return _symbol(symbols[name or value])

    def program_of(step: Instruction, inputs: Sequence[ArrayType]) -> Program:
        if step.primitive is _STEP:
            request = step.parameters["request"]
            inner = program_of(step.parameters["op"], inputs[: len(request["inputs"])])
            given = compress(inner.inputs, request["inputs"])
            given = given if request["mode"] == "forward" else compress(inner.output_types, request["outputs"])
            return Program.of(DERIVATIVE, [*inner.inputs, *given], None, program=inner, **request)
        parameters = {
            name: opened(value) if name in _EXTENTS else opened(value, name) if name == "starts" else value
            for name, value in step.parameters.items()
        }
        return Program.of(step.primitive, inputs, step.site if step.primitive.can_fault else None, **parameters)

    return Runner(program_of(step, [ArrayType(opened(one.shape), one.dtype) for one in types]), values)


def run(program: Program, inputs: Sequence[Any]) -> list[Any]:
    flat = _Flat(program)
    values = [np.asarray(value, one.dtype) for value, one in zip(inputs, program.inputs, strict=True)]
    last_uses = {one: at for at, step in enumerate(flat.instructions) for one in step.operands}
    last_uses |= dict.fromkeys(flat.outputs, -1)
    with np.errstate(all="ignore"):
        for at, step in enumerate(flat.instructions):
            primitive, operands = step.primitive, [values[one] for one in step.operands]
            if primitive.evaluate:
                results = primitive.evaluate(*operands, **step.parameters)
                values += map(np.asarray, results if primitive.variadic else [results])
            else:
                types = [flat.types[one] for one in step.operands]
                key = _key(step), *types
                if key not in _kernels and len(_kernels) >= _MOST_KERNELS:
                    _kernels.clear()
                kernel = _kernels.get(key) or _kernels.setdefault(key, _kernel(step, types))
                values += map(np.asarray, kernel([one if one.ndim else one[()] for one in operands]))
            for one in step.operands:
                if last_uses[one] == at:
                    values[one] = None  # type: ignore[call-overload]
    results = [np.array(values[one], order="C") for one in flat.outputs]
    return [one if one.ndim else one[()] for one in results]
