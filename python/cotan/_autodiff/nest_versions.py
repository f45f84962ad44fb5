"""Builds both versions of each nest that tape/nests.py has chosen, and the test between them."""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Sequence
from copy import copy
from functools import partial, reduce
from itertools import combinations

from mlir import ir

from cotan._analysis.affine import without_offsets
from cotan._analysis.function_info import NestArray, VersionedNest
from cotan._analysis.polynomials import Polynomial
from cotan._autodiff.entry_values import as_integer
from cotan._autodiff.ranges import Evaluator, Probe, Range, Reader, build_ranges, offset_from_base
from cotan._autodiff.state import Frame
from cotan._autodiff.sweeps.forward import ForwardSweep
from cotan._autodiff.sweeps.reverse import ReverseSweep
from cotan._autodiff.tape.nest_copies import NestCopy
from cotan._autodiff.tape.nests import nest_activation
from cotan._ir.walk import nested_ops
from cotan.dialects import cotan
from cotan.rules import BranchScope, Forward, Model, Reverse, build
from cotan.rules.build import integer_op

_WIDEST_COPY = 2
"""Copies may take this many times the bytes that the nest loads from them. Beyond that they are mostly gaps."""
_SLACK = 256
_FEWEST_ITERATIONS = 8
_FAR = 1 << 62


class _Test:
    """Builds the least and the greatest offset in each array, and then what follows from them."""

    def __init__(self, nest: VersionedNest, loop: int, ctx: ForwardSweep) -> None:
        self._nest, self._ctx, self._summary = nest, ctx, ctx.summary
        self._activation = activation = nest_activation(ctx.info, loop, nest.early)
        activation.given = self._given
        self._evaluator = Evaluator()
        # Accesses that differ by a constant, or only in their array, share one probe.
        probes: dict[Hashable, Probe] = {}
        exact = {op for array in nest.arrays for op in array.exact}
        for op, offset in (each for array in nest.arrays for each in array.offsets):
            block, moving = key = self._key(op, offset)
            if op in exact or key not in probes:
                values = [self._summary.affine.values[each] for each in sorted(moving.variables)]
                measure = partial(self._offset if op in exact else self._estimate, op, offset)
                probes[key] = Probe(activation, block, values, [key], measure)
        self._ranges = build_ranges(probes.values(), self._evaluator)
        self._hulls: dict[Hashable, Range] = {}

    def _given(self, value: ir.Value, lane: int | None) -> ir.Value:
        if lane is None:
            return self._ctx.primal(value)
        return [self._ctx.shadow(value) for _ in self._ctx.lanes()][lane]

    def _key(self, op: int, offset: Polynomial) -> tuple[ir.Block, Polynomial]:
        return self._summary.ops[op].operation.block, offset - Polynomial.number(offset.constant_term)

    def _offset(self, op: int, offset: Polynomial, read: Reader) -> list[ir.Value]:
        """By the program's own arithmetic, since a copy must have just these bytes."""
        address = self._summary.values[self._summary.touches_of[op][0].place.value]
        return [integer_op("subi", offset_from_base(address, without_offsets(address), read), offset.constant_term)]

    def _estimate(self, op: int, offset: Polynomial, read: Reader) -> list[ir.Value]:
        return [self._summary.affine.build(self._key(op, offset)[1], read)]

    def base(self, array: NestArray, lane: int | None = None) -> ir.Value:
        return self._evaluator.of(self._activation, self._summary.values[array.base], lane)

    def hull(self, accesses: Iterable[tuple[int, Polynomial]]) -> Range:
        """The first byte that some accesses reach, and the one after the last."""
        ends: dict[Hashable, list[int]] = defaultdict(list)
        for op, offset in accesses:
            size = self._summary.touches_of[op][0].size or 0
            ends[self._key(op, offset)] += offset.constant_term, offset.constant_term + size
        shape = tuple((key, min(each), max(each)) for key, each in ends.items())
        if (name := frozenset(shape)) not in self._hulls:
            lows = [integer_op("addi", self._ranges[key][0], low) for key, low, _ in shape]
            highs = [integer_op("addi", self._ranges[key][1], high) for key, _, high in shape]
            low, high = reduce(partial(integer_op, "minsi"), lows), reduce(partial(integer_op, "maxsi"), highs)
            self._hulls[name] = low, integer_op("maxsi", low, high)
        return self._hulls[name]

    def addresses(self, array: NestArray, loads: Container[int]) -> Range:
        """Those that some of an array's loads reach."""
        if not (accesses := [each for each in array.offsets if each[0] in loads]):
            return build.word(_FAR), build.word(0)
        start, (low, high) = as_integer(self.base(array)), self.hull(accesses)
        ends = build.value("arith.addi", [start, low]), build.value("arith.addi", [start, high])
        is_empty = build.compare("eq", low, high)
        return build.select(is_empty, build.word(_FAR), ends[0]), build.select(is_empty, build.word(0), ends[1])

    def _are_apart(self, arrays: Sequence[NestArray], lanes: Sequence[int | None], written: int) -> ir.Value:
        """Whether none of the first `written` ranges meets any other."""
        spans = [(array, lane) for array in arrays for lane in lanes]
        table = build.stack_cell(build.i64(), 2 * len(spans))
        for position, (array, lane) in enumerate(spans):
            start = as_integer(self.base(array, lane))
            for side, end in enumerate(self.hull(array.offsets)):
                build.store(build.value("arith.addi", [start, end]), build.byte_offset(table, 16 * position + 8 * side))
        counts = build.word(len(spans)), build.word(written * len(lanes))
        return build.compare("ne", build.call_library(cotan.ARE_APART, [table, *counts], [build.i64()])[0], 0)

    def _iterations(self, block: ir.Block) -> ir.Value:
        """How often a block runs, if it always does, and leaving out loops whose lengths vary."""
        count = build.word(1)
        for level in self._activation.levels(block):
            if level.is_loop and level.varying == frozenset():
                values = (self._evaluator.of(self._activation, each) for each in level.controls)
                low, high, step = (build.to_integer(each, build.i64()) for each in values)
                trips = integer_op("divui", integer_op("subi", integer_op("maxsi", high, low), low), step)
                count = build.value("arith.muli", [count, trips])
        return count

    def _are_dense(self, arrays: Sequence[NestArray]) -> ir.Value:
        loaded: dict[ir.Block, list[int]] = defaultdict(list)
        for op in sorted(op for array in arrays for op in array.copied):
            loaded[self._summary.ops[op].operation.block].append(op)
        room = build.word(_SLACK)
        for block, ops in loaded.items():
            size = _WIDEST_COPY * sum(self._summary.touches_of[op][0].size or 0 for op in ops)
            room = build.value("arith.addi", [room, integer_op("muli", self._iterations(block), size)])
        hulls = (self.hull(each for each in array.offsets if each[0] in array.copied) for array in arrays)
        lengths = (integer_op("subi", high, low) for low, high in hulls)
        return build.compare("ule", reduce(partial(integer_op, "addi"), lengths), room)

    def passes(self, loop: ir.OpView) -> ir.Value:
        """A few iterations of a single loop would not repay the test."""
        if any(op.operation.name == "scf.for" for op in nested_ops(build.block_of(loop))):
            return self._all_hold()
        # What is built under the branch cannot be used after it.
        inner = copy(self)
        inner._hulls, inner._evaluator = dict(self._hulls), self._evaluator.fork()
        is_long = build.compare("sge", self._iterations(build.block_of(loop)), _FEWEST_ITERATIONS)
        return build.choose(is_long, [is_long.type], lambda: [inner._all_hold()], lambda: [is_long])[0]

    def _all_hold(self) -> ir.Value:
        tests, by_group = [build.constant(build.i1(), 1)], defaultdict(list)
        for array in sorted(self._nest.arrays, key=lambda each: not each.is_written):
            by_group[array.group].append(array)
        for arrays in (each for each in by_group.values() if len(each) > 1):
            if written := sum(each.is_written for each in arrays):
                tests.append(self._are_apart(arrays, [None], written))
            if len(shadowed := [each for each in arrays if each.base in self._ctx.info.shadowed]) > 1:
                tests.append(self._are_apart(shadowed, range(self._ctx.width), len(shadowed)))
        if copies := [each for each in self._nest.arrays if each.copied]:
            tests.append(self._are_dense(copies))
        return reduce(partial(integer_op, "andi"), tests)


def _declare_apart(frame: Frame, nest: VersionedNest, of_shadow: bool) -> None:
    """Names each array for the loop transforms, and gives it an alias scope for LLVM.

    The scopes' declarations also keep the transforms from taking the names to hold throughout a loop further out.
    """
    domain = "#llvm.alias_scope_domain<id = distinct[0]<>>"
    texts = (f"#llvm.alias_scope<id = distinct[{each + 1}]<>, domain = {domain}>" for each in range(len(nest.arrays)))
    scopes = list(ir.ArrayAttr(ir.Attribute.parse(f"[{', '.join(texts)}]")))
    rivals: dict[int, list[int]] = defaultdict(list)
    for first, second in combinations(range(len(nest.arrays)), 2):
        if nest.arrays[first].group == nest.arrays[second].group:
            rivals[first].append(second)
            rivals[second].append(first)
    for position, others in sorted(rivals.items()):
        build.op("llvm.intr.experimental.noalias.scope.decl", scope=scopes[position])
        own, apart = ir.ArrayAttr.get([scopes[position]]), ir.ArrayAttr.get([scopes[each] for each in others])
        for address in nest.arrays[position].addresses:
            frame.arrays[address, of_shadow] = position, {"alias_scopes": own, "noalias_scopes": apart}


class NestVersions(Model):
    """Stands in for the model of a nest's outermost loop."""

    def __init__(self) -> None:
        self._sides: dict[tuple[Frame, ir.OpView], list[Frame]] = {}

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        assert isinstance(ctx, ForwardSweep)
        number, results = ctx.summary.op_number[op], list(op.results)
        nest = ctx.info.nests[number]
        test = _Test(nest, number, ctx)
        branch = build.op("scf.if", [test.passes(op)], [*op.results.types, *ctx.carried_types(results)], regions=2)
        sides = self._sides[ctx.frame, op] = [ctx.frame.branch(), ctx.frame.branch()]
        for frame, region in zip(sides, branch.regions, strict=True):
            with ir.InsertionPoint(region.blocks.append()):
                if frame is sides[0]:
                    _declare_apart(frame, nest, False)
                ctx.summary.models[number].forward(op, sweep := ForwardSweep(frame))
                build.op("scf.yield", [*map(sweep.primal, results), *sweep.carried(results, results)])
            for value in (frame.primals[ctx.summary.ops[load].results[0]] for load in nest.cached_outside):
                # The test is one more op between such a load and its copy.
                if cached := frame.cacheable.get(value):
                    frame.cacheable[value] = cached._replace(depth=cached.depth + 1)
        self._offer_copies(op, nest, test, sides[0])
        sides[1].copies[op].attributes[cotan.FALLBACK] = ir.UnitAttr.get()
        ctx.set_copy(op, branch)
        ctx.receive(results, list(branch.results))

    @staticmethod
    def _offer_copies(op: ir.OpView, nest: VersionedNest, test: _Test, frame: Frame) -> None:
        summary = frame.info.summary
        with ir.InsertionPoint(frame.copies[op]):
            for array in (each for each in nest.arrays if each.copied):
                # A copy that is the same as an earlier one takes no room, which is likely even if the array changes.
                size = max(summary.touches_of[each][0].size or 0 for each in array.copied) * 3 // 4
                offer = NestCopy(frame, test.addresses(array, array.exact), 0 if array.is_constant else size)
                for load in array.copied:
                    frame.copied[value := frame.primals[summary.ops[load].results[0]]] = offer
                    offer.uncertain.update([value] * (load in array.uncertain))
                    frame.cacheable.pop(value, None)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        assert isinstance(ctx, ReverseSweep)
        number, forward = ctx.summary.op_number[op], ctx.copy_of(op)
        outputs = [part for each in op.results for part in ctx.active_parts(each)]
        inputs = [*ctx.captured_parts(op), *(part for each in op.operands for part in ctx.active_parts(each))]
        inputs, seeds = list(dict.fromkeys(inputs)), ctx.take(outputs)
        branch = build.op("scf.if", [forward.operands[0]], [part.type for part in inputs] * ctx.width, regions=2)
        sides = self._sides.pop((ctx.frame, op))
        for frame, side, region in zip(sides, forward.regions, branch.regions, strict=True):
            with ir.InsertionPoint(block := region.blocks.append()):
                if frame is sides[0]:
                    _declare_apart(frame, ctx.info.nests[number], True)
                (sweep := ReverseSweep(frame)).give(outputs, seeds)
                ctx.summary.models[number].reverse(op, sweep)
                build.op("scf.yield", sweep.take(inputs))
            for loop in (each for each in block if frame is sides[1] and each.operation.name == "scf.for"):
                loop.attributes[cotan.FALLBACK] = ir.UnitAttr.get()
            ctx.frame.scopes.append((BranchScope(side.blocks[0]), block))
        ctx.give(inputs, list(branch.results))
