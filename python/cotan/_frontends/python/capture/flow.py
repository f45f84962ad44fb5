"""The control flow of a function's bytecode: its loops, where its branches meet, and which variables are live."""

import functools
from collections.abc import Callable, Iterable, Iterator
from types import CodeType
from typing import NamedTuple

from cotan._frontends.python.capture.bytecode import END, Opcode, Unreadable, decode, variables_of

_USES = ("LOAD_FAST", "LOAD_DEREF", "LOAD_FAST_AND_CLEAR", "MAKE_CELL")
_MOST_FLOWS = 4096
_MOVES = ("LOAD_FAST", "LOAD_CONST", "STORE_FAST", "PUSH_NULL", "POP_TOP", "LOAD_GLOBAL", "LOAD_DEREF", "LOAD_ATTR")
_DEFINITIONS = ("STORE_FAST", "STORE_DEREF", "DELETE_FAST", "DELETE_DEREF")


class BytecodeLoop(NamedTuple):
    header: int
    body: frozenset[int]


def _postorder(start: int, successors: Callable[[int], Iterable[int]]) -> Iterator[int]:
    seen, path = {start}, [(start, iter(successors(start)))]
    while path:
        node = next((one for one in path[-1][1] if one not in seen), None)
        if node is None:
            yield path.pop()[0]
        else:
            seen.add(node)
            path.append((node, iter(successors(node))))


def _edges(op: Opcode) -> list[int]:
    return [one for one in (op.next, op.target) if one is not None]


class ControlFlow:
    def __init__(self, code: CodeType) -> None:
        self.ops, self.entry = decode(code)
        self.names = variables_of(code)
        self._successors: dict[int, list[int]] = {END: []} | {
            at: _edges(op) + ([op.handler.target] if op.handler else []) for at, op in enumerate(self.ops)
        }
        self._order = [at for at in _postorder(self.entry, self._successors.__getitem__) if at != END]
        self.loops = self._find_loops()
        # The headers of those that have run in Python for long.
        self.long_loops: set[int] = set()
        for at, op in enumerate(self.ops):
            op.site, op.is_move = (code, op.offset), op.name in _MOVES and at not in self.loops

    def _predecessors(self, edges: Callable[[int], list[int]]) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {at: [] for at in (END, *self._order)}
        for at in self._order:
            for successor in edges(at):
                found[successor].append(at)
        return found

    def _find_loops(self) -> dict[int, BytecodeLoop]:
        rank = {at: number for number, at in enumerate(self._order)}
        latches: dict[int, list[int]] = {}
        for at in self._order:
            for header in _edges(self.ops[at]):
                if rank.get(header, -1) >= rank[at]:
                    latches.setdefault(header, []).append(at)
        predecessors = self._predecessors(self._successors.__getitem__) if latches else {}
        loops = {}
        for header, ends in latches.items():
            body = set(_postorder(header, (predecessors | {header: ends}).__getitem__))
            # A path that only raises is no exit, and a `break` drops its iterator before it counts as one.
            pending = [one for at in body for one in _edges(self.ops[at])]
            while pending:
                at = pending.pop()
                if at not in body and at != END and (at not in self._postdominators or self.ops[at].name == "POP_TOP"):
                    body.add(at)
                    pending += _edges(self.ops[at])
            loops[header] = BytecodeLoop(header, frozenset(body))
        return loops

    @functools.cached_property
    def _postdominators(self) -> dict[int, tuple[int, int]]:
        """For each position that can reach a return, its rank and its immediate postdominator."""
        order = list(_postorder(END, self._predecessors(lambda at: _edges(self.ops[at])).__getitem__))
        tree, is_changed = {END: (len(order) - 1, END)}, True
        while is_changed:
            is_changed = False
            for rank, at in reversed(list(enumerate(order[:-1]))):
                found = rank, _common_ancestor(tree, _edges(self.ops[at]))
                is_changed |= tree.get(at) != found
                tree[at] = found
        return tree

    def only_raises(self, position: int) -> bool:
        """Whether the code from here runs straight to a `raise` that this function does not catch."""
        while (
            position != END
            and not (op := self.ops[position]).is_guarded
            and op.target is None
            and position not in self.loops
        ):
            if op.next is None:
                return True
            position = op.next
        return False

    def meeting_point(self, positions: Iterable[int]) -> int:
        """The first position that every path from these passes on its way to a return."""
        return _common_ancestor(self._postdominators, positions)

    @functools.cached_property
    def _live(self) -> dict[int, int]:
        live, is_changed = dict.fromkeys((END, *self._order), 0), True
        while is_changed:
            is_changed = False
            for at in self._order:
                op, bits = self.ops[at], 0
                for successor in self._successors[at]:
                    bits |= live[successor]
                if op.name in _USES or op.name in _DEFINITIONS:
                    bits = bits | 1 << op.arg if op.name in _USES else bits & ~(1 << op.arg)
                is_changed |= bits != live[at]
                live[at] = bits
        return live

    def is_live(self, slot: int, positions: Iterable[int]) -> bool:
        """Whether this function may read a variable before it assigns to it. The last slot holds the result."""
        return slot == len(self.names) or any(self._live[at] >> slot & 1 for at in positions)


def _common_ancestor(tree: dict[int, tuple[int, int]], nodes: Iterable[int]) -> int:
    left = {node for node in nodes if node in tree} or {END}
    while len(left) > 1:
        lowest = min(left, key=tree.__getitem__)
        left = left - {lowest} | {tree[lowest][1]}
    return left.pop()


# By the `id` of the code, whose hash takes long.
_flows: dict[int, tuple[CodeType, ControlFlow | None]] = {}


def flow_of(code: CodeType) -> ControlFlow | None:
    """None if the code cannot be interpreted."""
    if (found := _flows.get(id(code))) is None:
        if len(_flows) >= _MOST_FLOWS:
            _flows.clear()
        try:
            found = _flows[id(code)] = code, ControlFlow(code)
        except Unreadable:
            found = _flows[id(code)] = code, None
    return found[1]
