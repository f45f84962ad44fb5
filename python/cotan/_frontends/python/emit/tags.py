"""Stops loops from computing the tags of `number_types` that nothing asks for.

MLIR drops a carry that is passed on unchanged, but not one that is only used to compute its own next value.
"""

from collections.abc import Collection
from dataclasses import replace

from cotan._frontends.python.primitives.calls import COND, LOOP
from cotan._frontends.python.primitives.layout import TAG
from cotan._frontends.python.record import Instruction, Program, effects_of, has_checks


def without_unused_tags(program: Program) -> Program:
    has_tags = any(one.dtype == TAG for step in program.instructions if step.primitive.variadic for one in step.types)
    return _pruned(program, range(len(program.outputs)))[0] if has_tags else program


def _pruned(program: Program, wanted: Collection[int]) -> tuple[Program, set[int]]:
    """A program whose `wanted` outputs are the same, and the numbers of the values that it needs."""
    needed, steps = {program.outputs[at] for at in wanted}, []
    end = len(program.inputs) + sum(len(step.types) for step in program.instructions)
    for step in reversed(program.instructions):
        end -= len(step.types)
        live = {at for at, one in enumerate(step.types) if one.dtype != TAG or end + at in needed}
        used: Collection[int] = range(len(step.operands))
        if len(live) < len(step.types) and step.primitive in (COND, LOOP):
            step, used = (_loop if step.primitive is LOOP else _branch)(step, live)
        elif step.types and not (live or has_checks(step.primitive, step.parameters) or effects_of(step.parameters)):
            used = ()
        needed.update(one for at, one in enumerate(step.operands) if at in used)
        steps.append(step)
    return replace(program, instructions=steps[::-1]), needed


def _branch(step: Instruction, live: set[int]) -> tuple[Instruction, set[int]]:
    sides = {name: _pruned(side, live) for name, side in step.parameters.items()}
    used = {0} | {at + 1 for _, needed in sides.values() for at in needed}
    return step._replace(parameters={name: side for name, (side, _) in sides.items()}), used


def _loop(step: Instruction, live: set[int]) -> tuple[Instruction, set[int]]:
    """The body's first input is its index, and an output after the carries says whether to go on."""
    given, carries = step.parameters["body"], range(len(step.types))
    while True:
        body, needed = _pruned(given, live | set(range(len(carries), len(given.outputs))))
        if not (more := {at for at in carries if at + 1 in needed} - live):
            break
        live = live | more
    outputs = [at + 1 if at in carries and at not in live else one for at, one in enumerate(body.outputs)]
    parameters = step.parameters | {"body": replace(body, outputs=outputs)}
    return step._replace(parameters=parameters), live | {at - 1 for at in needed}
