"""Chooses the loop nests that get a second version, for when a test shows their arrays to be apart.

That version copies to the tape the arrays that it only reads, and not each value that it loads. Its reverse knows that
seeds and sums do not meet, and so can be vectorized. This serves where the whole request cannot be tested on entry.
"""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterator
from functools import cache, partial

from mlir import ir

from cotan._analysis.affine import blocks_around, is_short, without_offsets
from cotan._analysis.constraints import Touch
from cotan._analysis.function_info import FunctionInfo, NestArray, VersionedNest
from cotan._analysis.points_to import Region
from cotan._analysis.polynomials import Polynomial
from cotan._analysis.replay import Site, may_exit
from cotan._analysis.request import Analysis
from cotan._analysis.scratch_buffers import is_plain, path_to
from cotan._analysis.swaps import alternatives
from cotan._autodiff.ranges import Activation
from cotan._autodiff.tape.frequencies import is_factor
from cotan._ir.layout import is_float
from cotan.rules import Load, Store, build, calculation_of

_MOST_ARRAYS = 32
_MOST_OPS = 4000
_MOST_CHOICES = 8


def choose_nests(analysis: Analysis, patched: Container[Site]) -> None:
    """Ties may change what the `patched` sites store."""
    tree = analysis.tree
    written = {
        tree.pointer(each.base + touch.place.value).region
        for each in tree.instances
        for touch in each.summary.touches
        if touch.is_write
    }
    for instance, info in analysis.info.items():
        summary, op = info.summary, 0
        while op < len(summary.ops):
            is_loop = op in info.reverse_ops and summary.ops[op].operation.name == "scf.for"
            if is_loop and not is_short(summary.ops[op]):
                inside = range(op, summary.ops_within(op).stop)
                if len(inside) <= _MOST_OPS and all(_is_simple(info, each) for each in inside):
                    sites = [(instance, each) for each in inside]
                    is_steady = not may_exit(sites) and not any(each in patched for each in sites)
                    if (
                        is_steady
                        and op not in info.sinkable_ops
                        and (nest := _Finder(analysis, info, op).nest(written))
                    ):
                        info.nests[op], op = nest, inside[-1]
            op += 1


def _is_simple(info: FunctionInfo, op: int) -> bool:
    special = (info.checkpoints, info.concurrent_ops, info.ops_with_tags, info.problems, info.faults)
    if any(op in each for each in special) or not is_plain(info.summary, op):
        return False
    if op not in info.summary.touches_of:
        return True
    access = info.summary.access(op)
    return access is not None and access.base is not None and info.summary.values[access.base].type == build.pointer()


def nest_activation(info: FunctionInfo, loop: int, early: Container[int]) -> Activation:
    summary = info.summary
    return Activation(
        summary.ops[loop].operation,
        summary.affine,
        may_load=lambda load: summary.op_number[load] in early,
        has_shadow=lambda value: summary.number.get(value) in info.shadowed,
    )


class _Finder:
    def __init__(self, analysis: Analysis, info: FunctionInfo, loop: int) -> None:
        self._analysis, self._info, self._summary, self._loop = analysis, info, info.summary, loop
        self._touches = [touch for op in info.summary.ops_within(loop) for touch in info.summary.touches_of.get(op, ())]
        self._stores = [touch for touch in self._touches if touch.is_write]
        self._early = frozenset(touch.op for touch in self._touches if self._may_run_early(touch))
        self._activation = nest_activation(info, loop, self._early)
        self._offsets = cache(self._find_offsets)
        self._cached_outside = frozenset(touch.op for touch in self._touches if self._is_cached_outside(touch))

    def _is_cached_outside(self, load: Touch) -> bool:
        cached = self._info.cached_ranges.get(load.op)
        return (
            cached is not None and not cached.size and cached.depth > path_to(self._summary, load.op).index(self._loop)
        )

    def _base(self, touch: Touch) -> ir.Value:
        return without_offsets(self._summary.values[touch.place.value])

    def _group(self, touch: Touch) -> int:
        return self._info.alias_groups[touch.place.value]

    def _holds_floats(self, touch: Touch) -> bool:
        type = self._summary.models[touch.op].cell_type(self._summary.ops[touch.op])  # type: ignore[attr-defined]
        return is_float(build.element_type(type))

    def _may_run_early(self, load: Touch) -> bool:
        """Whether it reads an index or a pointer that stays. If floats are stored over it, the test will find that."""
        if load.is_write or self._holds_floats(load):
            return False
        # A context gives the shadow of a pointer by its value, which the test cannot ask for.
        if (self._summary.number[self._summary.ops[load.op].results[0]], 0) in self._info.looked_up:
            return False
        kind = partial(self._analysis.activity.alias_class, self._info.instance)
        return all(
            self._group(store) != self._group(load)
            or (kind(store) and kind(load) and kind(store) != kind(load))
            or (self._holds_floats(store) and self._base(store) != self._base(load))
            for store in self._stores
        )

    def _identity(self, base: ir.Value) -> Hashable:
        """The same for two loads of one pointer."""
        number = self._summary.defining_op[self._summary.number[base]]
        access = self._summary.access(number) if number in self._early else None
        return access.address if access else base

    def _find_offsets(self, touch: Touch) -> list[Polynomial] | None:
        """What its distance from its base may be, in terms of values that can be computed before the nest."""
        affine, activation, base = self._summary.affine, self._activation, self._base(touch)
        pending, found = [affine.of(self._summary.values[touch.place.value]) - affine.of(base)], list[Polynomial]()
        while pending and len(pending) + len(found) <= _MOST_CHOICES:
            offset = pending.pop()
            unknown = [each for each in sorted(offset.variables) if activation.varying(affine.values[each]) is None]
            if not unknown:
                found.append(offset)
            elif (choices := _choices(affine.values[unknown[0]])) is None:
                return None
            else:
                factor, rest = offset.split(unknown[0])
                pending += (rest + factor * affine.of(each) for each in choices)
        products = (monomial for offset in found for monomial, _ in offset.terms)
        is_linear = all(sum(bool(activation.varying(affine.values[v])) for v in each) < 2 for each in products)
        # One of the choices may be the last counter of a loop that has ended.
        variables = (affine.values[each] for offset in found for each in offset.variables)
        loops = {level.block for each in variables for level in activation.varying(each) or ()}
        is_within = loops <= set(blocks_around(self._summary.ops[touch.op]))
        return found if is_linear and is_within and not pending else None

    def _is_exact(self, touch: Touch) -> bool:
        """Whether the test finds just the range that it reads."""
        block = self._summary.ops[touch.op].operation.block
        is_known = self._activation.varying(self._summary.values[touch.place.value]) is not None
        return is_known and self._offsets(touch) is not None and self._activation.is_certain(block)

    def _is_covered(self, touch: Touch, exact: list[Touch]) -> bool:
        """Whether one of some loads reads the same cell whenever it does."""
        summary, around = self._summary, blocks_around(self._summary.ops[touch.op])
        same = (each for each in exact if (each.size, self._offsets(each)) == (touch.size, self._offsets(touch)))
        return any(summary.ops[each.op].operation.block in around for each in same)

    def _is_gather(self, touch: Touch) -> bool:
        address = self._summary.values[touch.place.value]
        return bool(self._activation.varying(address) and self._activation.irregular(address))

    def _is_taped(self, touch: Touch) -> bool:
        info, op = self._info, touch.op
        if touch.is_write or op in info.reloadable_ops or op in info.updates:
            return False
        if self._summary.parents[op] not in info.reverse_ops:
            return False
        return self._summary.number[self._summary.ops[op].results[0]] not in info.shadowed

    def _loops(self, touch: Touch) -> list[ir.OpView]:
        ops = (self._summary.ops[op] for op in path_to(self._summary, touch.op) if op >= self._loop)
        return [op for op in ops if op.operation.name != "scf.if" and len(op.regions)]

    def _can_copy(self, touch: Touch) -> bool:
        """Its loops must have fixed lengths, which bound the size of the copy."""
        if not self._is_taped(touch) or touch.op in self._cached_outside or self._offsets(touch) is None:
            return False
        return self._have_fixed_lengths(self._loops(touch)[-1:] if self._is_gather(touch) else self._loops(touch))

    def _have_fixed_lengths(self, loops: list[ir.OpView]) -> bool:
        return all(self._activation.varying(each) == frozenset() for loop in loops for each in list(loop.operands)[:3])

    def _has_phases(self, touches: list[Touch]) -> bool:
        """Whether one inner loop writes an array that another must tape, as in a step through time."""

        def innermost(touch: Touch) -> ir.OpView:
            return next(loop for loop in self._loops(touch) if not is_short(loop))

        writers = {innermost(each) for each in touches if each.is_write}
        taped = (each for each in touches if self._is_taped(each) and each.op not in self._info.cached_ranges)
        return bool(writers) and any(innermost(each) not in writers for each in taped)

    def _arrays(self) -> Iterator[list[Touch]]:
        by_base: dict[Hashable, list[Touch]] = defaultdict(list)
        for touch in self._touches:
            by_base[self._identity(self._base(touch))].append(touch)
        return iter(by_base.values())

    def _gains(self, touches: list[Touch], copied: list[Touch], may_meet_stores: bool) -> bool:
        """One load costs no more than a copy, and one sum for each array is no obstacle to LLVM."""
        info, summary = self._info, self._summary
        uncached = (summary.ops[each.op].results[0] for each in copied if each.op not in info.cached_ranges)
        if sum(is_factor(info, each) for each in uncached) > 1:
            return True
        reads = (each for each in touches if not each.is_write)
        sums = [each for each in reads if each.op in info.reverse_ops and each.op not in info.updates]
        gathers = list(filter(self._is_gather, sums))
        # The rows of a sparse matrix are too short for vectors to repay a pass over its indices.
        if not may_meet_stores or not all(self._have_fixed_lengths(self._loops(each)) for each in gathers):
            return False
        return bool(gathers) or len({each.place.value for each in sums}) > 1

    def _describe(self, touches: list[Touch], copied: list[Touch], has_rivals: bool, is_constant: bool) -> NestArray:
        measured, exact = touches if has_rivals else copied, list(filter(self._is_exact, copied))
        return NestArray(
            base=self._summary.number[self._base(touches[0])],
            group=self._group(touches[0]),
            is_written=any(each.is_write for each in touches),
            is_constant=is_constant,
            addresses=frozenset(each.place.value for each in touches),
            offsets=tuple((each.op, offset) for each in measured for offset in self._offsets(each) or ()),
            copied=frozenset(each.op for each in copied),
            exact=frozenset(each.op for each in exact),
            uncertain=frozenset(each.op for each in copied if not self._is_covered(each, exact)),
        )

    def nest(self, written: Container[Region]) -> VersionedNest | None:
        """None if no test can be built, or if there is nothing to gain. Only `written` regions ever change."""
        if not all(isinstance(self._summary.models[touch.op], Load | Store) for touch in self._touches):
            return None
        arrays, found, gains = list(self._arrays()), list[NestArray](), False
        groups = [self._group(touches[0]) for touches in arrays]
        changing = {self._group(store) for store in self._stores}
        if len(arrays) > _MOST_ARRAYS or any(map(self._has_phases, arrays)):
            return None
        for touches, group in zip(arrays, groups, strict=True):
            base, has_rivals = self._base(touches[0]), groups.count(group) > 1
            is_invariant = self._activation.varying(base) == frozenset() and self._activation.can_shadow(base)
            if has_rivals and not (is_invariant and all(self._offsets(each) is not None for each in touches)):
                return None
            is_steady = is_invariant and not any(each.is_write for each in touches)
            copied = list(filter(self._can_copy, touches)) if is_steady else []
            gains = gains or self._gains(touches, copied, has_rivals and group in changing)
            region = self._analysis.tree.pointer(self._info.instance.base + touches[0].place.value).region
            found.append(self._describe(touches, copied, has_rivals, region not in written))
        return VersionedNest(tuple(found), self._early, self._cached_outside) if gains else None


def _choices(value: ir.Value) -> list[ir.Value | int] | None:
    """The few values that an integer may have, though floats decide which."""
    made = calculation_of(value)
    if made and made.operator in ("signed", "unsigned") and made.operands[0].type == build.i1():
        return [0, 1 if made.operator == "unsigned" else -1]
    is_chosen = isinstance(value, ir.OpResult) and (
        value.owner.name == "scf.if" or (made and made.operator == "select")
    )
    return [*alternatives(value)] if is_chosen and value.type != build.i1() else None
