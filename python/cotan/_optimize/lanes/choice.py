"""Chooses the groups to pack, by a minimum cut that weighs their work against moving values in and out of vectors."""

from collections import defaultdict
from functools import cache

from mlir import ir

from cotan import _tuning as tuning
from cotan._ir.layout import size_of
from cotan._ir.min_cut import INFINITE, SINK, SOURCE, Network
from cotan._ir.walk import STRUCTURES, defining_block, producer
from cotan._optimize.lanes import memory
from cotan._optimize.lanes.matching import Bundle, Group, Input, Matching, is_uniform, uses_of, values_in
from cotan._optimize.lanes.streaming import streams
from cotan.rules import build

_ARITHMETIC = {
    **dict.fromkeys(f"arith.{name}" for name in ("addf", "subf", "mulf", "negf", "extf", "truncf", "select", "cmpf")),
    **dict.fromkeys(f"llvm.{name}" for name in ("fadd", "fsub", "fmul", "fneg", "fpext", "fptrunc", "select")),
}.keys()
_DIVISIONS = ("arith.divf", "llvm.fdiv")
_OPS = {**dict.fromkeys(_DIVISIONS, 4), "cotan.accumulate": 3}
"""How many simple ops each is worth."""
_REGISTER = 32
"""In bytes."""
_TRIPS = 8
_DEEPEST = 10
_UNIT = 4
"""The cost of one scalar op."""
Choice = dict[Group, ir.Type | None]
"""The groups to pack; for those on interleaved memory, the type of its cells."""


def _is_lane(type: ir.Type) -> bool:
    return isinstance(type, ir.F32Type | ir.F64Type) or type == build.i1()


def _is_pointer(bundle: Bundle) -> bool:
    return bool(bundle[0].type == build.pointer())


def _bundles(group: Group) -> list[Bundle]:
    return [*group.outputs, *map(values_in, group.inputs)]


def choose(matching: Matching) -> Choice:
    return _Cut(matching).solve() if matching.groups else {}


class _Cut:
    """What lies after the cut is packed."""

    def __init__(self, matching: Matching) -> None:
        self._matching, self._network = matching, Network()
        self._runs, self._streams = cache(self._count_runs), cache(streams)
        self._nodes = {group: self._network.add_node() for group in matching.groups if self._can_pack(group)}
        self._users: dict[Bundle, list[Group]] = defaultdict(list)
        self._elements: dict[Group, ir.Type] = {}
        for group in self._nodes:
            self._weigh_work(group)
            for slots in group.inputs:
                self._follow_input(group, slots)
        for bundle in dict.fromkeys([*self._users, *(each for group in self._nodes for each in group.outputs)]):
            self._weigh_moves(bundle)
        for groups in self._memories():
            self._check_memory(groups)

    def solve(self) -> Choice:
        after = self._network.sink_side()
        return {group: self._elements.get(group) for group, node in self._nodes.items() if node in after}

    def _count_runs(self, block: ir.Block) -> int:
        """Zero within ops of other kinds, whose bodies may end up on a GPU or be vectorized later."""
        holder = block.owner.operation
        if holder.name not in STRUCTURES:
            return int("sym_name" in holder.attributes)
        return min(self._runs(holder.block) * (1 if holder.name == "scf.if" else _TRIPS), _TRIPS**_DEEPEST)

    def _can_pack(self, group: Group) -> bool:
        bundles = _bundles(group)
        if not self._runs(group.first.block):
            return False
        if group.is_passage:
            return _is_lane(bundles[0][0].type) or _is_pointer(bundles[0])
        if not any(map(_is_pointer, bundles)):
            is_known = group.first.name in _ARITHMETIC or group.first.name in _DIVISIONS
            return is_known and all(_is_lane(bundle[0].type) for bundle in bundles)
        others = map(values_in, group.inputs[1:] if group.first.name in memory.STORES else group.inputs)
        return memory.can_interleave(group.first) and all(is_uniform(each) or _is_pointer(each) for each in others)

    def _forbid(self, group: Group) -> None:
        self._network.add_edge(SOURCE, self._nodes[group], INFINITE)

    def _weigh_work(self, group: Group) -> None:
        bundle = (group.outputs or _bundles(group))[0]
        block = defining_block(group.outputs[-1][0]) if group.is_passage else group.first.block
        width, runs = len(bundle), self._runs(block) * _OPS.get(group.first.name, 1)
        lanes = _REGISTER // max(size_of(bundle[0].type), 4)
        scalar, packed = _UNIT * width, _UNIT * -(-width // lanes)
        if not _is_lane(bundle[0].type):
            scalar, packed = width, 1
        elif self._streams(block.owner.operation):
            scalar, packed = scalar // lanes, packed + _UNIT
        if tuning.current().lanes == "pack":
            scalar *= 1 << 10
        self._network.add_edge(self._nodes[group], SINK, runs * scalar)
        self._network.add_edge(SOURCE, self._nodes[group], runs * packed)

    def _follow_input(self, group: Group, slots: Input) -> None:
        bundle, position = values_in(slots), self._matching.position
        if is_uniform(bundle):
            if _is_pointer(bundle) and not memory.may_be_shared(*slots[0]):
                self._forbid(group)
            return
        self._users[bundle].append(group)
        # A packed op stands where the first direction's did, and can gather only what is there by then.
        is_late = any((op := producer(value)) is not None and position[op] >= position[slots[0].op] for value in bundle)
        if is_late or _is_pointer(bundle):
            self._network.add_edge(self._node_of(bundle), self._nodes[group], INFINITE)

    def _node_of(self, bundle: Bundle) -> int:
        maker = self._matching.maker.get(bundle)
        return SOURCE if maker is None else self._nodes.get(maker, SOURCE)

    def _weigh_moves(self, bundle: Bundle) -> None:
        """A bundle is gathered once if any packed op needs that, and taken apart once if any other does."""
        network, maker, users = self._network, self._node_of(bundle), self._users[bundle]
        cost = _UNIT * (len(bundle) - 1) * self._runs(defining_block(bundle[0]))
        gathered, scattered = network.add_node(), network.add_node()
        network.add_edge(maker, gathered, cost)
        for user in users:
            network.add_edge(gathered, self._nodes[user], INFINITE)
        if maker == SOURCE:
            return
        network.add_edge(scattered, maker, INFINITE if _is_pointer(bundle) else cost)
        for user in users:
            network.add_edge(self._nodes[user], scattered, INFINITE)
        if any(len(uses_of(value)) > len(users) for value in bundle):
            network.add_edge(SOURCE, scattered, INFINITE)

    def _memories(self) -> list[list[Group]]:
        """The groups that share pointers, which are packed all or none."""
        unvisited, found = {group: None for group in self._nodes if any(map(_is_pointer, _bundles(group)))}, []
        while unvisited:
            found.append(groups := [unvisited.popitem()[0]])
            for bundle in (each for group in groups for each in _bundles(group) if _is_pointer(each)):
                for other in (self._matching.maker.get(bundle), *self._users.get(bundle, ())):
                    if other in unvisited:
                        groups.append(other)
                        del unvisited[other]
        return found

    def _check_memory(self, groups: list[Group]) -> None:
        """Its cells must be of one type, and each direction must reach them in the same order."""
        types = {type for group in groups if (type := memory.accessed_type(group.first)) is not None}
        effects = [group.ops for group in groups if not group.is_passage and group.first.name != "llvm.getelementptr"]
        order = sorted([self._matching.position[op] for op in ops] for ops in effects)
        if len(types) == 1 and all(list(lane) == sorted(lane) for lane in zip(*order, strict=True)):
            self._elements |= dict.fromkeys(groups, types.pop())
            return
        for group in groups:
            self._forbid(group)
