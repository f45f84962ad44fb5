"""The emission of loops and branches, and of the copies of variables that let loaded code run again."""

from collections.abc import Callable, Sequence

import numpy as np
from mlir import ir
from mlir.dialects import llvm, scf, tensor

from cotan._frontends.python.emit import scalars, structured
from cotan._frontends.python.emit.module import Emitted, Emitter, conform_all, emits, value_type
from cotan._frontends.python.primitives import MISPREDICTED
from cotan._frontends.python.primitives.layout import INDEX
from cotan._frontends.python.record import ArrayType, Foreign, Program
from cotan._frontends.python.sizes import Extent, Shape
from cotan.dialects import shaped
from cotan.rules import build
from cotan.rules.build import while_loop

Types = Sequence[ArrayType]
Step = Callable[..., list[ir.Value]]
_BOOL = np.dtype(bool)


def _row(shape: Shape, position: ir.Value) -> tuple[Shape, Shape, Shape]:
    return (position, *[0] * (len(shape) - 1)), (1, *shape[1:]), (1,) * len(shape)


@emits("scan")
def _scan(
    emitter: Emitter,
    results: Types,
    *operands: Emitted,
    body: Program,
    length: Extent,
    carries: int,
    scanned: int,
    reverse: bool,
    snapshots: int | None,
    rewinds: bool = False,
) -> list[ir.Value]:
    initial = conform_all([x.value for x in operands[:carries]], results[:carries])
    initial += [emitter.empty(stacked) for stacked in results[carries:]]
    if isinstance(length, int) and length == 0:
        return initial
    saved = [_saved(name, size) for name, (_, size) in body.variables.items() if rewinds]
    loop = scf.ForOp(shaped.index(0), emitter.index(length), shaped.index(1), initial)
    if snapshots is not None:
        count = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), snapshots)
        schedule = {"schedule": ir.StringAttr.get("binomial"), "snapshots": count}
        loop.attributes["cotan.checkpoint"] = ir.DictAttr.get(schedule)
    with ir.InsertionPoint(loop.body):
        position, *state = loop.body.arguments
        for copy in saved:
            build.memcpy(*copy)
        if reverse:
            position = scalars.create("arith.subi", position.type, [emitter.index(length - 1), position])
        rows = [
            structured.extract_slice(emitter, x.value, ArrayType(x.shape[1:], x.dtype), *_row(x.shape, position))
            for x in operands[carries : carries + scanned]
        ]
        values = emitter.inline(body, [*state[:carries], *rows, *(x.value for x in operands[carries + scanned :])])
        stacked = [
            structured.insert_slice(
                emitter, Emitted(value, one.shape[1:], one.dtype), whole, *_row(one.shape, position)
            )
            for value, whole, one in zip(values[carries:], state[carries:], results[carries:], strict=True)
        ]
        scf.YieldOp([*conform_all(values[:carries], results[:carries]), *stacked])
    for _, block, _ in saved:
        build.call_library("free", [block])
    return list(loop.results)


def _saved(variable: str, size: int) -> tuple[ir.Value, ir.Value, ir.Value]:
    """The address of a variable, that of a new copy of it, and their size."""
    address, count = llvm.mlir_addressof(build.pointer(), variable), build.constant(build.i64(), size)
    (block,) = build.call_library("malloc", [count], [build.pointer()])
    build.memcpy(block, address, count)
    return address, block, count


@emits("cond")
def _cond(
    emitter: Emitter, results: Types, predicate: Emitted, *operands: Emitted, on_true: Program, on_false: Program
) -> list[ir.Value]:
    def side(branch: Program) -> list[ir.Value]:
        return conform_all(emitter.inline(branch, [x.value for x in operands]), results)

    return build.choose(predicate.value, [*map(value_type, results)], lambda: side(on_true), lambda: side(on_false))


@emits("while")
def _while(emitter: Emitter, results: Types, *operands: Emitted, condition: Program, body: Program) -> list[ir.Value]:
    values = [x.value for x in operands]
    captured = values[len(results) :]
    return while_loop(
        conform_all(values[: len(results)], results),
        lambda *state: emitter.inline(condition, [*state, *captured])[0],
        lambda *state: conform_all(emitter.inline(body, [*state, *captured]), results),
    )


@emits("define")
def _define(emitter: Emitter, results: Types, value: Emitted, symbol: str) -> list[ir.Value]:
    emitter.locals[symbol] = structured.to_index(value.value)
    return []


@emits("check")
def _check(emitter: Emitter, results: Types, failed: Emitted, cause: str) -> list[ir.Value]:
    ir.Operation.create("cotan.fault", [], [failed.value], {"message": ir.StringAttr.get(MISPREDICTED + cause)})
    return []


def repeat(
    emitter: Emitter, length: "Extent | None", exits: bool, initial: Sequence[ir.Value], step: Step
) -> list[ir.Value]:
    """`step(index, *state)` returns the next state and then, if the loop `exits` early, whether to go on."""
    if not exits:
        assert length is not None
        loop = scf.ForOp(shaped.index(0), emitter.index(length), shaped.index(1), initial)
        with ir.InsertionPoint(loop.body):
            position, *state = loop.body.arguments
            scf.YieldOp(step(structured.from_index(position), *state))
        return list(loop.results)
    limit = None if length is None else structured.from_index(emitter.index(length))

    def condition(index: ir.Value, *state: ir.Value) -> ir.Value:
        if limit is None:
            return state[-1]
        return scalars.apply("bitwise_and", [state[-1], scalars.apply("less", [index, limit], INDEX)], _BOOL)

    def counted(index: ir.Value, *state: ir.Value) -> list[ir.Value]:
        return [scalars.apply("add", [index, scalars.constant(1, INDEX)], INDEX), *step(index, *state[:-1])]

    start = [scalars.constant(0, INDEX), *initial, scalars.constant(True, _BOOL)]
    return build.while_loop(start, condition, counted)[1:-1]


@emits("loop")
def _loop(
    emitter: Emitter, results: Types, *operands: Emitted, body: Program, carries: int, length: "Extent | None"
) -> list[ir.Value]:
    values = [x.value for x in operands]

    def step(*state: ir.Value) -> list[ir.Value]:
        return conform_all(emitter.inline(body, [*state, *values[carries:]]), body.output_types)

    return repeat(emitter, length, len(body.outputs) > carries, conform_all(values[:carries], results), step)


def _byte_of(variable: str, at: ir.Value) -> ir.Value:
    return build.byte_offset(llvm.mlir_addressof(build.pointer(), variable), build.to_integer(at, build.i64()))


@emits("save")
def _save(emitter: Emitter, results: Types, *, state: Foreign) -> list[ir.Value]:
    saved = []
    for name, array in zip(state.variables(), results, strict=True):
        loop = scf.ForOp(shaped.index(0), shaped.index(array.shape[0]), shaped.index(1), [emitter.empty(array)])
        with ir.InsertionPoint(loop.body):
            at, so_far = loop.body.arguments
            scf.YieldOp([tensor.insert(build.load(so_far.type.element_type, _byte_of(name, at)), so_far, [at])])
        saved.append(loop.result)
    return saved


@emits("restore")
def _restore(emitter: Emitter, results: Types, *saved: Emitted, state: Foreign) -> list[ir.Value]:
    for name, data in zip(state.variables(), saved, strict=True):
        with build.counted_loop(shaped.index(data.shape[0])) as at:
            build.store(tensor.extract(data.value, [at]), _byte_of(name, at))
    return []
