"""A team of OpenMP threads, which preparation has made of each parallel region of a C, C++ or Fortran program.

Each thread records what it does on its own tape, whatever the schedule, and the thread of the same number undoes it.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from mlir import ir

from cotan.dialects import cotan
from cotan.rules import (
    Concurrent,
    CountedScope,
    Flow,
    Forward,
    Identity,
    NoRule,
    Part,
    Partition,
    Reverse,
    build,
    layout,
    model,
)

# The position of the address at which each function leaves the thread's first iteration. That of the last follows it.
_FIRST_ITERATION = {"__kmpc_for_static_init": 4, "__kmpc_dispatch_next": 3}


def ask_runtime(function: str) -> ir.Value:
    return build.call_library(function, [], [ir.IntegerType.get_signless(32)])[0]


def _thread_number() -> ir.Value:
    return build.to_integer(ask_runtime("omp_get_thread_num"), build.i64())


def _new_team(op: ir.OpView, size: ir.Value) -> ir.Operation:
    return build.op("omp.parallel", [size], regions=1, **dict(op.attributes.items()))


def _loads_of(address: ir.Value) -> list[ir.Value]:
    return [use.owner.results[0] for use in address.uses if use.owner.operation.name == "llvm.load"]


def _loops_bounded_by(values: list[ir.Value]) -> Iterator[ir.OpView]:
    """The loops whose ends are computed from some values."""
    seen = set(values)
    while values:
        for use in values.pop().uses:
            if use.owner.operation.name == "scf.for" and use.operand_number == 1:
                yield use.owner
            elif not len(use.owner.regions):
                values += (result for result in use.owner.results if result not in seen)
                seen.update(use.owner.results)


def _callee(op: ir.OpView | ir.Operation) -> str:
    """Without the suffix that names the type of a loop's counter."""
    is_call = op.operation.name == "llvm.call" and "callee" in op.attributes
    return ir.FlatSymbolRefAttr(op.attributes["callee"]).value.rpartition("_")[0] if is_call else ""


def _span(call: ir.OpView, first: ir.Value, last: ir.Value) -> tuple[ir.Value, ir.Value] | None:
    """The bounds of the whole loop, which the program has just told the runtime."""
    stored = {}
    for op in takewhile(lambda op: op != call, call.operation.block):
        if _callee(op) == "__kmpc_dispatch_init":
            stored = {first: op.operands[3], last: op.operands[4]}
        elif op.operation.name == "llvm.store":
            stored[op.operands[1]] = op.operands[0]
    return (stored[first], stored[last]) if first in stored and last in stored else None


def _shares(call: ir.OpView, position: int) -> Iterator[Partition]:
    """A thread counts from zero through its share of a loop, and adds the share's first iteration."""
    first, last = call.operands[position], call.operands[position + 1]
    for loop in _loops_bounded_by(_loads_of(last)):
        if [build.constant_value(loop.operands[each]) for each in (0, 2)] == [0, 1]:
            for start in _loads_of(first):
                yield Partition(
                    [Identity(start, plus=build.block_of(loop).arguments[0])], call, _span(call, first, last)
                )


@model("omp.parallel")
class Team(Concurrent):
    """Its operand is the most threads that it may have."""

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        pass

    def partitions(self, op: ir.OpView) -> Sequence[Partition]:
        # A rotated loop asks for its next share in two places, of which the outer one comes first.
        dealers: dict[ir.Value, tuple[ir.OpView, int]] = {}

        def visit(inner: ir.Operation) -> ir.WalkResult:
            if inner.name == "omp.parallel" and inner != op.operation:
                return ir.WalkResult.SKIP
            if position := _FIRST_ITERATION.get(_callee(inner)):
                dealers.setdefault(inner.operands[position], (inner.opview, position))
            return ir.WalkResult.ADVANCE

        op.operation.walk(visit, ir.WalkOrder.PRE_ORDER)
        return [partition for dealer in dealers.values() for partition in _shares(*dealer)]

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        if "cotan.team" not in op.attributes:
            raise NoRule("the OpenMP dialect has no models", "use scf.parallel, or compile the source with -fopenmp")
        new = _new_team(op, ctx.primal(op.operands[0]))
        ctx.set_copy(op, new)
        with ir.InsertionPoint(new.regions[0].blocks.append()):
            ctx.sweep(build.block_of(op))
            build.op("omp.terminator")

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        if "cotan.team" not in op.attributes:
            return
        forward, captured, size = build.block_of(ctx.copy_of(op)), ctx.captured_parts(op), ctx.primal(op.operands[0])
        with ctx.before(op):
            count = build.to_integer(size, build.i64())
        with ir.InsertionPoint.at_block_begin(forward):
            thread, actual_size = _thread_number(), ask_runtime("omp_get_num_threads")
        sums = _Sums(captured, count, ctx)
        with ir.InsertionPoint(_new_team(op, size).regions[0].blocks.append()):
            known = {thread: _thread_number()}
            message = "the reverse of this parallel region got another number of threads; turn off OMP_DYNAMIC"
            cotan.fault(build.compare("ne", ask_runtime("omp_get_num_threads"), actual_size), message)
            ctx.sweep(build.block_of(op), CountedScope(forward, count, thread, known=known))
            sums.put(known[thread], ctx.take(captured))
            build.op("omp.terminator")
        ctx.give(captured, sums.totals())


class _Sums:
    """Each thread leaves its share of the adjoints of outer values in its own row. The rows are added in order."""

    def __init__(self, parts: Sequence[Part], count: ir.Value, ctx: Reverse) -> None:
        self._initial, self._count, self._columns = ctx.take(parts), count, []
        for value in self._initial:
            size = build.integer_op("muli", count, layout.size_of(value.type))
            self._columns.append(cotan.tape_alloc(ctx.tape(), size))
            # The team may be smaller than it was allowed to be.
            with build.counted_loop(count) as row:
                cotan.tape_store(build.constant(value.type, 0), self._columns[-1], count, row)

    def put(self, thread: ir.Value, values: Sequence[ir.Value]) -> None:
        for value, column in zip(values, self._columns, strict=True):
            cotan.tape_store(value, column, self._count, thread)

    def totals(self) -> list[ir.Value]:
        types = [value.type for value in self._initial]
        zero, one = (build.constant(build.i64(), number) for number in (0, 1))
        loop = build.op("scf.for", [zero, self._count, one, *self._initial], types, regions=1)
        with ir.InsertionPoint(body := loop.regions[0].blocks.append(build.i64(), *types)):
            row, *totals = body.arguments
            pairs = zip(totals, self._columns, strict=True)
            build.op("scf.yield", [build.add(so, cotan.tape_load(so.type, at, self._count, row)) for so, at in pairs])
        return list(loop.results)
