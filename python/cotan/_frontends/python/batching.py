"""Runs a program on a batch. A batched value always has the batch on axis 0."""

import functools
from collections.abc import Callable, Sequence
from itertools import compress
from typing import Any

from cotan import _sites as sites
from cotan._frontends.python.effects import CHANGES
from cotan._frontends.python.graph import Graph, state
from cotan._frontends.python.primitives.calls import CALL, CHECKPOINT, COND, CUSTOM, DEFINE, DERIVATIVE, LOOP, SCAN
from cotan._frontends.python.primitives.layout import REPEAT, Flags, moved_axis, with_batch
from cotan._frontends.python.record import ArrayType, Instruction, Primitive, Program, type_of
from cotan._frontends.python.sizes import Extent
from cotan._frontends.python.tracer import Tracer, bind, var_of

Batch = tuple[list[Any], Sequence[bool]]


def apply_batched(program: Program, operands: Sequence[Any], batched: Flags, extent: Extent) -> Batch:
    """Records the program in the open graph. Returns its results, and which of them are batched."""
    if program.effects & CHANGES:
        # Op by op, one example's calls would come between another's.
        return loop(CALL, extent, batched, *operands, program=program)

    def step(instruction: Instruction, pairs: list[tuple[Any, bool]]) -> list[tuple[Any, bool]]:
        primitive, parameters = instruction.primitive, instruction.parameters
        values, flags = [value for value, _ in pairs], [flag for _, flag in pairs]
        with sites.pinned(instruction.site):
            if not any(flags):
                results = bind(primitive, *values, **parameters)
                return [(result, False) for result in (results if primitive.variadic else [results])]
            rule = _RULES.get(primitive, primitive.batch) or functools.partial(loop, primitive)
            results = rule(extent, flags, *values, **parameters)
        return list(zip(*results, strict=True)) if primitive.variadic else [(results, True)]

    if program.is_unrolled and state.graph is not None:
        state.graph.is_unrolled = True
    try:
        pairs = program.replay(list(zip(operands, batched, strict=True)), step)
    except _Ragged:
        if any(isinstance(symbol, str) for symbol in program.free_symbols):
            raise
        return loop(CALL, extent, batched, *operands, program=program)
    return [value for value, _ in pairs], [flag for _, flag in pairs]


def _batched_program(program: Program, batched: Flags, extent: Extent, force: Flags) -> tuple[Program, list[bool]]:
    """The program for inputs that are `batched`. The outputs that `force` flags are batched in any case."""
    with Graph() as graph:
        inputs = [
            Tracer(graph.add_input(ArrayType((extent, *one.shape), one.dtype) if flag else one))
            for one, flag in zip(program.inputs, batched, strict=True)
        ]
        values, flags = apply_batched(program, inputs, batched, extent)
        outputs = [
            var_of(with_batch(value, flag or not forced, extent))
            for value, flag, forced in zip(values, flags, force, strict=True)
        ]
        return graph.close(outputs).program(), _either(flags, force)


def _either(first: Flags, second: Flags) -> list[bool]:
    return [one or other for one, other in zip(first, second, strict=True)]


def _every(program: Program, flag: bool = True) -> list[bool]:
    return [flag] * len(program.outputs)


def _spread(operands: Sequence[Any], batched: Flags, wanted: Flags, extent: Extent) -> list[Any]:
    triples = zip(operands, batched, wanted, strict=True)
    return [bind(REPEAT, x, extent=extent) if wants and not has else x for x, has, wants in triples]


def loop(
    primitive: Primitive, extent: Extent, batched: Flags, *operands: Any, rewinds: bool = False, **parameters: Any
) -> Batch:
    """Applies a primitive to one example at a time. No example then runs a branch or a step that it would not alone."""
    with Graph() as graph:
        examples = [
            Tracer(graph.add_input(ArrayType(x.shape[1:], x.dtype))) if flag else x
            for x, flag in zip(operands, batched, strict=True)
        ]
        closure = graph.close([var_of(result) for result in bind(primitive, *examples, **parameters)])
    options = {"length": extent, "carries": 0, "scanned": sum(batched), "reverse": False, "snapshots": None}
    results = bind(
        SCAN, *compress(operands, batched), *closure.captured, body=closure.program(), rewinds=rewinds, **options
    )
    return results, [True] * len(results)


def _call(extent: Extent, batched: Flags, *operands: Any, program: Program, is_repeated: bool = False) -> Batch:
    if is_repeated:
        return loop(CALL, extent, batched, *operands, program=program, is_repeated=True)
    return apply_batched(program, operands, batched, extent)


def _checkpoint(extent: Extent, batched: Flags, *operands: Any, program: Program, **options: Any) -> Batch:
    program, flags = _batched_program(program, batched, extent, _every(program, False))
    return bind(CHECKPOINT, *operands, program=program, **options), flags


def _derivative(
    extent: Extent,
    batched: Flags,
    *operands: Any,
    program: Program,
    mode: str,
    inputs: Flags,
    outputs: Flags,
    keep: Flags,
    **options: bool,
) -> Batch:
    """Examples are independent, so the derivative of the batched program is the batch of derivatives."""
    arity = len(program.inputs)
    primals, given = operands[:arity], operands[arity:]
    kept: Batch = [], []
    if any(keep) and not all(compress(batched, inputs)):
        # The request below has a copy of these inputs for each example, and would give a copy of each value.
        values, flags = apply_batched(program, primals, batched[:arity], extent)
        kept, keep = (list(compress(values, keep)), list(compress(flags, keep))), (False,) * len(keep)
    wanted = _either(batched[:arity], inputs)
    wide, flags = _batched_program(program, wanted, extent, outputs)
    spread = _spread([*primals, *given], batched, [*wanted, *[True] * len(given)], extent)
    results = bind(DERIVATIVE, *spread, program=wide, mode=mode, inputs=inputs, outputs=outputs, keep=keep, **options)
    return [*kept[0], *results], [*kept[1], *compress(flags, keep), *[True] * (len(results) - sum(keep))]


def _custom(
    extent: Extent, batched: Flags, *operands: Any, arity: int, reruns: bool, **programs: Program | None
) -> Batch:
    # A rule gives each example's adjoint, so an argument that the examples share is copied for each.
    wanted = [flag or (place < arity and type_of(operands[place]).is_inexact) for place, flag in enumerate(batched)]

    def widen(program: Program) -> Program:
        flags = wanted + [True] * (len(program.inputs) - len(wanted))
        return _batched_program(program, flags, extent, _every(program))[0]

    wide = {name: program and widen(program) for name, program in programs.items()}
    results = bind(CUSTOM, *_spread(operands, batched, wanted, extent), arity=arity, reruns=reruns, **wide)
    return results, [True] * len(results)


def _scan(
    extent: Extent, batched: Flags, *operands: Any, body: Program, carries: int, scanned: int, **options: Any
) -> Batch:
    wanted = list(batched)
    while True:
        wide, flags = _batched_program(body, wanted, extent, wanted[:carries] + _every(body, False)[carries:])
        if flags[:carries] == wanted[:carries]:
            break
        wanted[:carries] = flags[:carries]
    spread = _spread(operands, batched, wanted, extent)
    for place in range(carries, carries + scanned):
        if wanted[place]:
            spread[place] = moved_axis(spread[place], 0, 1)
    results = bind(SCAN, *spread, body=wide, carries=carries, scanned=scanned, **options)
    results[carries:] = [
        moved_axis(result, 1, 0) if flag else result
        for result, flag in zip(results[carries:], flags[carries:], strict=True)
    ]
    return results, flags


class _Ragged(Exception):
    """The examples differ in a trip count, or in the length of a slice."""


def _define(extent: Extent, batched: Flags, value: Any, symbol: str) -> Batch:
    raise _Ragged


def _loop(extent: Extent, batched: Flags, *operands: Any, body: Program, carries: int, **options: Any) -> Batch:
    wanted = list(batched)
    try:
        while True:
            force = wanted[:carries] + _every(body, False)[carries:]
            wide, flags = _batched_program(body, [False, *wanted], extent, force)
            if any(flags[carries:]):
                raise _Ragged
            if flags[:carries] == wanted[:carries]:
                break
            wanted[:carries] = flags[:carries]
    except _Ragged:
        return loop(LOOP, extent, batched, *operands, body=body, carries=carries, **options)
    return bind(LOOP, *_spread(operands, batched, wanted, extent), body=wide, carries=carries, **options), flags[
        :carries
    ]


def _cond(extent: Extent, batched: Flags, *operands: Any, **branches: Program) -> Batch:
    try:
        if batched[0]:
            raise _Ragged
        # A count or an index that the examples share must not be made to look as if it differed.
        found = [_batched_program(one, batched[1:], extent, _every(one, False))[1] for one in branches.values()]
        flags = _either(*found)
        wide = {name: _batched_program(one, batched[1:], extent, flags)[0] for name, one in branches.items()}
    except _Ragged:
        return loop(COND, extent, batched, *operands, rewinds=False, **branches)
    return bind(COND, *operands, **wide), flags


_RULES: dict[Primitive, Callable[..., Batch]] = {
    CALL: _call,
    CHECKPOINT: _checkpoint,
    COND: _cond,
    CUSTOM: _custom,
    DEFINE: _define,
    DERIVATIVE: _derivative,
    LOOP: _loop,
    SCAN: _scan,
}
