"""Whether two runs of a concurrent region can read the same cell."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, product
from typing import NamedTuple

from mlir import ir

from cotan._analysis.affine import Range, extreme
from cotan._analysis.function_info import Extent, FunctionInfo
from cotan._analysis.polynomials import ONE, Polynomial
from cotan.rules import Identity, Load, Partition, build


class Subscript(NamedTuple):
    """`size` units from each index: elements of a memref, or bytes from the null pointer if `buffer` is None."""

    buffer: int | None
    indices: tuple[Polynomial, ...]
    size: int
    loops: tuple[int, ...]
    """The counters of the loops around the load, within the region."""


class Subscripts:
    def __init__(self, info: FunctionInfo, region: int) -> None:
        self._summary, self._region = info.summary, region
        self._affine = info.summary.affine
        self._uniform: set[int] = set()
        """The values that are the same in all runs."""
        self._ranges: dict[int, Range] = {}
        self._steps: dict[int, tuple[Polynomial, Polynomial]] = {}
        """The start and the step of each counter."""
        summary, end = info.summary, info.summary.ops_within(region).stop
        for number, op in enumerate(summary.defining_op):
            if op >= end:
                break
            value = summary.values[number]
            if op < region or (op > region and self._repeats_its_result(info, op, value)):
                self._uniform.add(number)

    def _repeats_its_result(self, info: FunctionInfo, op: int, value: ir.Value) -> bool:
        summary = self._summary
        is_pure = summary.models[op].cost_of(summary.ops[op]) is not None or op in info.reloadable_ops
        if not is_pure or len(summary.ops[op].regions) or summary.models[op].is_per_thread:
            return False
        return all(summary.number[operand] in self._uniform for operand in value.owner.operands)

    def of(self, op: int) -> Subscript | None:
        """None for any op but a load, and for a memref whose elements may share memory."""
        summary = self._summary
        access = summary.access(op) if isinstance(summary.models[op], Load) else None
        if access is None:
            return None
        if access.base is None or not isinstance(summary.values[access.base].type, ir.MemRefType):
            return Subscript(None, (access.address,), access.size, self._loops(op))
        is_given = summary.defining_op[access.base] < self._region
        return Subscript(access.base, access.indices, 1, self._loops(op)) if is_given else None

    def _loops(self, op: int) -> tuple[int, ...]:
        summary, counters = self._summary, []
        while (op := summary.parents[op]) > self._region:
            for counter, limits, step in self._affine.counters(summary.ops[op]):
                counters.append(counter)
                self._ranges[counter], self._steps[counter] = limits, (limits[0], step)
            if summary.ops[op].operation.name == "scf.while":
                self._note_steps(summary.ops[op])
        return tuple(counters)

    def _note_steps(self, loop: ir.OpView) -> None:
        """A value that a `while` loop carries is a counter only if its step turns out not to vary."""
        test, body, of = build.block_of(loop), build.block_of(loop, 1), self._affine.of
        passed = dict(zip(body.arguments, list(build.last_op(test).operands)[1:], strict=True))
        for counter, start, new in zip(test.arguments, loop.operands, build.last_op(body).operands, strict=True):
            self._steps[self._summary.number[counter]] = of(start), of(passed.get(new, new)) - of(counter)

    def _range_of(self, identity: Identity) -> Range:
        assert identity.end is not None
        return self._affine.range(
            Polynomial() if identity.start is None else self._affine.of(identity.start), identity.end
        )

    def mentions(self, subscript: Subscript, partition: Partition) -> bool:
        used = {value for index in subscript.indices for value in index.variables}
        used |= {value for counter in used & self._steps.keys() for value in self._steps[counter][0].variables}
        used |= {value for counter in subscript.loops for limit in self._ranges[counter] for value in limit.variables}
        return any(self._summary.number[identity.value] in used for identity in partition.identities)

    def extent(self, subscript: Subscript, partition: Partition | None) -> Extent | None:
        """All that a load through a pointer reads in the region, if that can be told before the region starts."""
        if subscript.buffer is not None:
            return None
        index, ranges = subscript.indices[0], {counter: self._ranges[counter] for counter in subscript.loops}
        whole: dict[int, Range] = {}
        if partition is not None and partition.span is not None:
            [identity] = partition.identities
            value = self._summary.number[identity.value]
            whole[value] = (self._affine.of(partition.span[0]), self._affine.of(partition.span[1]))
            if identity.plus is not None:
                index -= index.split(value)[0] * self._affine.of(identity.plus)
        low, high = (extreme(index, ranges | whole, side) for side in (0, 1))
        if low is None or high is None:
            return None
        values, variables = self._summary.values, low.variables | high.variables
        bases = [each for each in variables if values[each].type == build.pointer()]
        if len(bases) != 1 or any(self._summary.defining_op[each] >= self._region for each in variables):
            return None
        base = Polynomial.variable(bases[0])
        return Extent(bases[0], low - base, high - base + Polynomial.number(subscript.size))

    def differ_between_runs(self, first: Subscript, second: Subscript, partition: Partition) -> bool:
        if first.buffer != second.buffer:
            return False
        pairs = chain([[first, second]], self._in_first_round(first, second, partition))
        return any(self._determines_all(one, other, partition) for one, other in pairs)

    def _in_first_round(self, first: Subscript, second: Subscript, partition: Partition) -> Iterator[list[Subscript]]:
        """Leaves out a loop whose step passes all that the runs reach in one iteration, like a grid-stride loop."""
        if len(first.indices) != 1 or any(each.end is None for each in partition.identities):
            return
        pair, ranges = (
            (first, second),
            {self._summary.number[each.value]: self._range_of(each) for each in partition.identities},
        )
        for counters in product(*(sorted(each.indices[0].variables & self._steps.keys()) for each in pair)):
            strides, starts, ends = set(), [], []
            for subscript, counter in zip(pair, counters, strict=True):
                (factor, rest), (start, step) = subscript.indices[0].split(counter), self._steps[counter]
                others = tuple(each for each in subscript.loops if each != counter)
                strides.add(factor * step)
                starts.append(subscript._replace(indices=(index := rest + factor * start,), loops=others))
                limits = {each: self._ranges[each] for each in others} | ranges
                ends += [extreme(index, limits, side) for side in (0, 1)]
            known = [each for each in (strides.pop(), *ends) if each is not None and each.variables <= self._uniform]
            if strides or len(known) < 5:
                continue
            stride, low, high, other_low, other_high = known
            widths = (
                high - other_low + Polynomial.number(first.size),
                other_high - low + Polynomial.number(second.size),
            )
            if all((stride - width).is_never_negative(()) for width in widths):
                yield starts

    def _determines_all(self, first: Subscript, second: Subscript, partition: Partition) -> bool:
        """Shows, one identity after another, that runs which reach the same cell agree in all of them."""
        pending = {self._summary.number[identity.value]: identity for identity in partition.identities}
        agreed: set[int] = set()
        while pending:
            settled = (
                value
                for value in pending
                for dimension in range(len(first.indices))
                if self._determines(value, (first, second), dimension, pending, agreed)
            )
            if (value := next(settled, None)) is None:
                return False
            agreed.add(value)
            del pending[value]
        return True

    def _determines(
        self, value: int, pair: Sequence[Subscript], dimension: int, pending: Mapping[int, Identity], agreed: set[int]
    ) -> bool:
        """Whether both indices lie in a window that is no wider than the step from one run's to the next's."""
        identity, ranges, windows, factors = pending[value], {}, [], set()
        for other, each in pending.items():
            if other != value and each.end is not None:
                ranges[other] = self._range_of(each)
        for subscript in pair:
            index = subscript.indices[dimension]
            if identity.plus is not None:
                index -= index.split(value)[0] * self._affine.of(identity.plus)
            counters = {counter: self._ranges[counter] for counter in subscript.loops} | ranges
            ends = [extreme(index, counters, side) for side in (0, 1)]
            if ends[0] is None or ends[1] is None:
                return False
            (low_factor, low), (high_factor, high) = ends[0].split(value), ends[1].split(value)
            factors |= {low_factor, high_factor}
            windows.append((low, high + Polynomial.number(subscript.size)))
        stride = factors.pop() * (ONE if identity.step is None else self._affine.of(identity.step))
        used = stride.variables.union(*(end.variables for window in windows for end in window))
        if factors or not used - agreed <= self._uniform:
            return False
        widths = [windows[0][1] - windows[1][0], windows[1][1] - windows[0][0]]
        return any(all((step - width).is_never_negative(()) for width in widths) for step in (stride, -stride))
