"""Builds code that finds, before some loops run, the least and the greatest address or index that they will use.

It is a slice of those loops, with just the integer arithmetic and the loads that the addresses need. A loop is not run
if the addresses are affine in its counter: its first and last iterations give their extremes.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mlir import ir

from cotan._analysis.affine import Affine, counter_of
from cotan._ir.editing import drop_promises
from cotan._ir.walk import defining_block
from cotan.rules import Cost, Load, Model, View, build, calculation_of, model_of
from cotan.rules.build import integer_op

_DEEPEST = 60
_FAR = 1 << 62

Range = tuple[ir.Value, ir.Value]
"""The least and the greatest of some `i64`s. The first is the greater if there are none."""


@dataclass(eq=False)
class Activation:
    """One run of `scope`, which is a function or an op within one."""

    scope: ir.Operation
    affine: Affine
    given: Callable[[ir.Value, int | None], ir.Value] = lambda value, _: value
    """A value from outside the scope, or its shadow in some direction, where the code is built."""
    may_load: Callable[[ir.OpView], bool] = lambda _: False
    """Whether a load would give the same if it ran now."""
    is_reached: Callable[[ir.OpView], bool] = lambda _: True
    """False if the program may end or throw before an op."""
    is_safe: Callable[[ir.OpView], bool] = lambda _: False
    """Whether a load could run even where the program does not run it."""
    has_shadow: Callable[[ir.Value], bool] = lambda _: False
    caller: "tuple[Activation, ir.OpView, Sequence[ir.Value]] | None" = None
    """With the call, and its arguments."""
    _choices: set[ir.Value] = field(default_factory=set)
    _varying: "dict[ir.Value, frozenset[Level] | None]" = field(default_factory=dict)

    @property
    def is_function(self) -> bool:
        return "sym_name" in self.scope.attributes

    def is_outside(self, value: ir.Value) -> bool:
        block = defining_block(value)
        if block.owner.operation == self.scope:
            return self.is_function and isinstance(value, ir.BlockArgument)
        owner = block.owner.operation
        while owner is not None and owner != self.scope:
            owner = owner.parent
        return owner is None

    def levels(self, block: ir.Block) -> "list[Level]":
        """The loops and branches around a block, through the calls, outermost first."""
        found = []
        while block.owner.operation != self.scope:
            found.append(Level(self, block))
            block = block.owner.operation.block
        found += [] if self.is_function else [Level(self, block)]
        return (self.caller[0].levels(self.caller[1].operation.block) if self.caller else []) + found[::-1]

    def note_choice(self, address: ir.Value) -> None:
        """Probes will name stand-ins for an address. Only offsets from it can then be computed."""
        self._choices.add(address)
        self._varying[address] = frozenset([_CHOICE])

    def is_choice(self, address: ir.Value) -> bool:
        return address in self._choices

    def varying(self, value: ir.Value, depth: int = 0) -> "frozenset[Level] | None":
        """The loops whose counters a value depends on. None if it cannot be computed ahead."""
        if value not in self._varying:
            self._varying[value] = self._find_varying(value, depth + 1) if depth < _DEEPEST else None
        return self._varying[value]

    def _find_varying(self, value: ir.Value, depth: int) -> "frozenset[Level] | None":
        if self.is_outside(value):
            return self.caller[0].varying(self.caller[2][value.arg_number], depth) if self.caller else frozenset()
        if isinstance(value, ir.BlockArgument):
            level = Level(self, value.owner)
            return frozenset([level]) if level.is_loop and value.arg_number == 0 and level.is_known else None
        op = value.owner
        model, inputs = model_of(op), list(op.operands)
        if op.operation.name == "scf.if":
            inputs += (build.last_op(side.blocks[0]).operands[value.result_number] for side in op.regions)
        elif len(op.regions) or model.is_per_thread or not self._may_run(op, model):
            return None
        found = _union(self.varying(each, depth) for each in inputs)
        return None if found and _CHOICE in found and not isinstance(model, View) else found

    def _may_run(self, op: ir.OpView, model: Model) -> bool:
        """A load or a division may trap where the program would not have run it."""
        # MLIR's folder aborts on a cast to the wrong rank, even where that never runs.
        if any(isinstance(each.type, ir.UnrankedMemRefType) for each in op.operands):
            return False
        if (cost := model.cost_of(op)) is None:
            is_steady = isinstance(model, Load) and model.is_repeatable(op) and self.may_load(op)
            return is_steady and (self.is_safe(op) or (self.is_certain(op.operation.block) and self.is_reached(op)))
        if cost < Cost.DIVISION or (build.constant_value(op.operands[-1]) or 0) > 0:
            return True
        return self.is_certain(op.operation.block) and self.is_reached(op)

    def is_certain(self, block: ir.Block) -> bool:
        """Whether the slice runs a block only if the program does."""
        return all(level.is_known or level.is_always_run for level in self.levels(block))

    def irregular(self, value: ir.Value) -> "frozenset[Level]":
        """The loops in whose counters a value is not affine, with strides that no loop changes."""
        found = set[Level]()
        for monomial, _ in self.affine.of(value).terms:
            moving = [each for number in monomial if self.varying(each := self.affine.values[number])]
            for each in moving:
                if len(moving) > 1 or isinstance(each, ir.OpResult):
                    found |= self.varying(each) or set()
                elif self.caller and self.is_outside(each):
                    found |= self.caller[0].irregular(self.caller[2][each.arg_number])
        return frozenset(found)

    def can_shadow(self, value: ir.Value) -> bool:
        """Whether the ops that make an address make its shadow too, given those of their operands."""
        if not self.has_shadow(value) or value in self._choices:
            return True
        if self.is_outside(value):
            return not self.caller or self.caller[0].can_shadow(self.caller[2][value.arg_number])
        made, op = calculation_of(value), value.owner
        is_plain = made is None or made.operator in ("offset", "select")
        return is_plain and not len(op.regions) and all(map(self.can_shadow, op.operands))


def _union(sets: "Iterable[frozenset[Level] | None]") -> "frozenset[Level] | None":
    found = frozenset[Level]()
    for each in sets:
        if each is None:
            return None
        found |= each
    return found


class Level(NamedTuple):
    """The body of a loop, or a side of a branch."""

    activation: Activation
    block: ir.Block

    @property
    def is_loop(self) -> bool:
        return bool(self.block.owner.operation.name == "scf.for")

    @property
    def is_always_run(self) -> bool:
        return bool(self.block.owner.operation.name == "scf.while" and self.block == build.block_of(self.block.owner))

    @property
    def controls(self) -> list[ir.Value]:
        return list(self.block.owner.operands)[:3]

    @property
    def varying(self) -> "frozenset[Level] | None":
        if self.block.owner.operation.name not in ("scf.for", "scf.if") or "unsignedCmp" in self.block.owner.attributes:
            return None
        return _union(map(self.activation.varying, self.controls))

    @property
    def is_known(self) -> bool:
        return self.varying is not None


_CHOICE: Any = "one of several addresses"
Reader = Callable[..., ir.Value]
"""Builds `(value)` of a probe's function, or `(value, direction)` for its shadow."""


class Probe(NamedTuple):
    """`measure` builds integers from `values` as they are in `block`, each with the key of the range that it widens."""

    activation: Activation
    block: ir.Block
    values: Sequence[ir.Value]
    keys: Sequence[Hashable]
    measure: Callable[[Reader], Sequence[ir.Value]]
    stand_ins: tuple[tuple[Activation, ir.Value, ir.Value], ...] = ()
    """Values to be taken for others."""


class Evaluator:
    """What has been built so far, for one choice of the counters."""

    def __init__(self, known: dict[tuple[Activation, ir.Value, int | None], ir.Value] | None = None) -> None:
        self.known = dict(known or {})
        self.stand_ins: dict[tuple[Activation, ir.Value], ir.Value] = {}

    def fork(self, changed: Level | None = None) -> "Evaluator":
        new = Evaluator(
            {key: each for key, each in self.known.items() if changed not in (key[0].varying(key[1]) or ())}
        )
        new.stand_ins = self.stand_ins
        return new

    def of(self, activation: Activation, value: ir.Value, lane: int | None = None) -> ir.Value:
        value = self.stand_ins.get((activation, value), value)
        key = activation, value, lane if activation.has_shadow(value) else None
        if key not in self.known:
            self.known[key] = self._build(*key)
        return self.known[key]

    def _build(self, activation: Activation, value: ir.Value, lane: int | None) -> ir.Value:
        if activation.is_outside(value):
            caller = activation.caller
            return self.of(caller[0], caller[2][value.arg_number], lane) if caller else activation.given(value, lane)
        op, number = value.owner, value.result_number
        operands = [self.of(activation, each, lane) for each in op.operands]
        if len(op.regions):
            sides = [build.last_op(side.blocks[0]).operands[number] for side in op.regions]
            builders = [lambda each=each: [self.fork().of(activation, each)] for each in sides]
            return build.choose(operands[0], [value.type], *builders)[0]
        copy = op.operation.clone()
        for position, operand in enumerate(operands):
            copy.operands[position] = operand
        # The program may not run the op, or not with these operands.
        drop_promises(copy)
        return copy.results[number]


def build_ranges(probes: Iterable[Probe], common: Evaluator | None = None) -> dict[Hashable, Range]:
    """A block whose conditions cannot be computed ahead counts as run, so its ranges may be too wide."""
    by_block: dict[Hashable, list[Probe]] = defaultdict(list)
    for probe in probes:
        by_block[probe.activation, probe.block, probe.stand_ins].append(probe)
    empty = tuple(build.constant(build.i64(), each) for each in (_FAR, -_FAR))
    ranges: dict[Hashable, Range] = defaultdict(lambda: empty)
    common = common or Evaluator()
    for group in by_block.values():
        nest, values = _ProbeNest(group), common if not group[0].stand_ins else Evaluator()
        values.stand_ins = {(activation, old): new for activation, old, new in group[0].stand_ins}
        ends = nest.enter(0, values, {}, [end for key in nest.keys for end in ranges[key]])
        ranges.update(zip(nest.keys, zip(ends[::2], ends[1::2], strict=True), strict=True))
    return ranges


class _ProbeNest:
    """The loops and branches around the probes of one block."""

    def __init__(self, probes: list[Probe]) -> None:
        self._probes, activation = probes, probes[0].activation
        self.keys = list(dict.fromkeys(key for probe in probes for key in probe.keys))
        self._levels = [level for level in activation.levels(probes[0].block) if level.is_known]
        self._run = set[Level]().union(*(level.varying or () for level in self._levels))
        self._run.update(*(activation.irregular(value) for probe in probes for value in probe.values))

    def enter(
        self, depth: int, values: Evaluator, lasts: dict[Level, ir.Value], ends: list[ir.Value]
    ) -> list[ir.Value]:
        """Builds from one level inwards, and gives the widened ends of the ranges."""
        if depth == len(self._levels):
            return self._widen(values, lasts, ends)
        level, types = self._levels[depth], [each.type for each in ends]
        controls, inner = [values.of(level.activation, each) for each in level.controls], values.fork()
        if not level.is_loop:
            sides = [lambda: self.enter(depth + 1, inner, lasts, ends), lambda: ends]
            return build.choose(
                controls[0], types, *sides[:: 1 if level.block == build.block_of(level.block.owner) else -1]
            )
        (low, high, step), counter = controls, (level.activation, counter_of(level.block.owner), None)
        if level in self._run:
            loop = build.op("scf.for", [*controls, *ends], types, regions=1)
            with ir.InsertionPoint(body := loop.regions[0].blocks.append(low.type, *types)):
                inner.known[counter], *carried = body.arguments
                build.op("scf.yield", self.enter(depth + 1, inner, lasts, carried))
            return list(loop.results)

        def at_both_ends() -> list[ir.Value]:
            steps = integer_op("divui", build.value("arith.subi", [integer_op("subi", high, 1), low]), step)
            inner.known[counter] = low
            last = build.value("arith.addi", [low, build.value("arith.muli", [steps, step])])
            return self.enter(depth + 1, inner, lasts | {level: last}, ends)

        return build.choose(build.compare("slt", low, high), types, at_both_ends, lambda: ends)

    def _measures(self, values: Evaluator, probes: Iterable[Probe]) -> Iterator[list[ir.Value]]:
        for probe in probes:
            yield list(probe.measure(lambda *wanted, probe=probe: values.of(probe.activation, *wanted)))

    def _widen(self, first: Evaluator, lasts: dict[Level, ir.Value], ends: list[ir.Value]) -> list[ir.Value]:
        corners = {level: first.fork(level) for level in lasts}
        for level, corner in corners.items():
            corner.known[level.activation, counter_of(level.block.owner), None] = lasts[level]
            for other in lasts.keys() - {level}:
                counter = other.activation, counter_of(other.block.owner), None
                corner.known[counter] = first.known[counter]
        ends = list(ends)
        for probe, starts in zip(self._probes, self._measures(first, self._probes), strict=True):
            moving = set[Level]().union(*(probe.activation.varying(value) or () for value in probe.values))
            others = [next(self._measures(corner, [probe])) for level, corner in corners.items() if level in moving]
            for position, (key, start) in enumerate(zip(probe.keys, starts, strict=True)):
                travels = [build.value("arith.subi", [each[position], start]) for each in others]
                for side, name in enumerate(("minsi", "maxsi")):
                    end = start
                    for travel in travels:
                        end = build.value("arith.addi", [end, integer_op(name, travel, 0)])
                    at = 2 * self.keys.index(key) + side
                    ends[at] = integer_op(name, ends[at], end)
        return ends


def offset_from_base(address: ir.Value, base: ir.Value, read: Reader) -> ir.Value:
    """Builds the distance in bytes, from the indices alone."""
    total = build.constant(build.i64(), 0)
    while address != base and (made := calculation_of(address)):
        total = integer_op("addi", total, made.constant)
        for index, scale in zip(made.operands[1:], made.scales, strict=True):
            total = integer_op("addi", total, integer_op("muli", build.to_integer(read(index), build.i64()), scale))
        address = made.operands[0]
    return total


def indices_to(address: ir.Value, base: ir.Value) -> list[ir.Value] | None:
    """Those of the offsets that lead from one address to another, if only offsets do."""
    found: list[ir.Value] = []
    while address != base:
        if (made := calculation_of(address)) is None or made.operator != "offset":
            return None
        address, *indices = made.operands
        found += indices
    return found
