"""The one account of what each op does beyond computing and touching memory, as its model states it."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple
from weakref import WeakKeyDictionary

from mlir import ir

from cotan._analysis.constraints import CallLink
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.points_to import FOREIGN, SHARED
from cotan._analysis.summary import Summary
from cotan.rules import Bytes, Channel, Effects, Model, Numbers, build
from cotan.rules._outside import Builder, Data, Restorer

Site = tuple[Instance, int]


class ChannelMove(NamedTuple):
    """Data goes from the sources to the target, and leaves its derivatives behind."""

    target: Data
    sources: tuple[Data, ...]
    replaces: bool = False


class Overwritten(NamedTuple):
    address: ir.Value
    size: int | Builder
    start: Builder | None
    restore: Restorer | None
    report: Callable[[ir.Value], object] | None


class Stated(Effects):
    """What its model says of one op."""

    def __init__(self, op: ir.OpView, model: Model) -> None:
        self.channels: list[Channel] = []
        self.moves: list[ChannelMove] = []
        self.opened: list[tuple[Channel, ir.Value | None]] = []
        self.overwritten: list[Overwritten] = []
        self.returned: ir.Value | Channel | None = None
        self.may_return_null = self.is_complete = False
        model.effects(op, self)

    @property
    def is_outside(self) -> bool:
        return any(channel.is_outside for channel in self.channels)

    @property
    def returned_value(self) -> ir.Value | None:
        return self.returned.handle if isinstance(self.returned, Channel) else self.returned

    def is_stream(self, address: ir.Value) -> bool:
        """Whether an address is that of an outside channel, which belongs to the outside though it lies in memory."""
        return any(each.is_outside and each.handle is not None and each.handle == address for each in self.channels)

    def _uses(self, *data: Data) -> None:
        self.channels += (each for each in data if isinstance(each, Channel))
        self.is_complete = True

    def sends(self, channel: Channel, *sources: Data) -> None:
        self.converts(channel, *sources)

    def receives(self, channel: Channel, *targets: Data) -> None:
        self._uses(channel)
        for target in targets:
            self.converts(target, channel)

    def converts(self, target: Data, *sources: Data, replaces: bool = False) -> None:
        self._uses(target, *sources)
        self.moves.append(ChannelMove(target, sources, replaces))

    def opens(self, channel: Channel, path: ir.Value | None = None) -> None:
        self._uses(channel)
        self.opened.append((channel, path))

    def returns(self, operand: ir.Value | Channel, or_null: bool = False) -> None:
        self.returned, self.may_return_null = operand, or_null

    def overwrites(
        self,
        address: ir.Value,
        size: int | Builder,
        start: Builder | None = None,
        restore: Restorer | None = None,
        report: Callable[[ir.Value], object] | None = None,
    ) -> None:
        self.overwritten.append(Overwritten(address, size, start, restore, report))

    def pure(self) -> None:
        self._uses()


_tag_numbers = count()
_stated: WeakKeyDictionary[Summary, dict[int, Stated]] = WeakKeyDictionary()


def stated_effects(summary: Summary) -> dict[int, Stated]:
    """For the ops whose models say anything."""
    if summary not in _stated:
        asked = (op for op, model in enumerate(summary.models) if type(model).effects is not Model.effects)
        found = ((op, Stated(summary.ops[op], summary.models[op])) for op in asked)
        _stated[summary] = {op: each for op, each in found if each.is_complete or each.returned is not None}
    return _stated[summary]


def open_calls(tree: CallTree, instance: Instance) -> list[CallLink]:
    """The calls and ops whose effects on memory are not known."""
    return instance.opaque_calls + [
        call
        for call in instance.indirect_calls
        if isinstance(call.callee, int)
        and (tree.pointer(instance.base + call.callee).origins or FOREIGN) & (FOREIGN | SHARED)
    ]


def deep_reads(instance: Instance) -> Iterator[tuple[int, int]]:
    """The ops that read all that an address leads to, as output through a descriptor does, each with that address."""
    for op, effects in stated_effects(instance.summary).items():
        for source in (source for move in effects.moves for source in move.sources):
            if isinstance(source, Numbers | Bytes):
                yield op, instance.summary.number[source.address]


def memory_effects(tree: CallTree, call: CallLink) -> str:
    """What LLVM knows of a callee, in MLIR's spelling."""
    return (
        str(tree.program.symbols[call.callee].attributes.get("memory_effects")) if isinstance(call.callee, str) else ""
    )


def unknown_calls(tree: CallTree, instance: Instance) -> Iterator[CallLink]:
    """Those that may also call back, reach any global that other code can, and touch the outside world."""
    stated = stated_effects(instance.summary)
    for call in open_calls(tree, instance):
        known = memory_effects(tree, call)
        is_contained = "other = none" in known and "inaccessibleMem = none" in known
        if not is_contained and not (call.op in stated and stated[call.op].is_complete):
            yield call


def tag(summary: Summary, op: int, name: str, value: ir.Attribute | None = None) -> None:
    """Gives an op an attribute, by which its copies are known once the sweeps have run. That changes its hash.

    By default the value is new, so that no derivative is shared with an earlier request, which has since optimized it.
    """
    del summary.op_number[summary.ops[op]]
    summary.ops[op].attributes[name] = build.integer(next(_tag_numbers)) if value is None else value
    summary.op_number[summary.ops[op]] = op


def dominates(summary: Summary, op: int, later: int) -> bool:
    while later >= 0 and summary.parents[later] != summary.parents[op]:
        later = summary.parents[later]
    return later > op and summary.ops[later].operation.block == summary.ops[op].operation.block


class Order:
    """Which ops of a call tree may run after which."""

    def __init__(self, tree: CallTree) -> None:
        calls = Counter(callee for instance in tree.instances for callee in instance.callees.values())
        self._shared = {callee for callee, times in calls.items() if times > 1}

    @staticmethod
    def chain(site: Site) -> dict[Instance, int]:
        """An op, and the calls that first led to it."""
        found = {site[0]: site[1]}
        while site[0].caller:
            site = site[0].caller
            found[site[0]] = site[1]
        return found

    def has_one_path(self, site: Site) -> bool:
        return self._shared.isdisjoint(self.chain(site))

    def may_follow(self, first: Site, second: Site) -> bool:
        """Both are followed up their calls to the function that they share."""
        before, after = self.chain(first), self.chain(second)
        common = next((instance for instance in before if instance in after), None)
        if common is None or not (self.has_one_path(first) and self.has_one_path(second)):
            return True
        outer = list(before.items())[list(before).index(common) :]
        if any(instance.summary.loop_starts[op] <= op for instance, op in outer[1:]):
            return True
        return after[common] >= common.summary.loop_starts[before[common]]
