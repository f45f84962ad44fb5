"""Finds the integers that a tie may change: through logic, bit fields, counts, loops, calls, stores and copies.

The result is a graph, from the comparisons on. nearby.py builds code for the part of it that leads to a branch.
"""

from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from mlir import ir

from cotan._analysis.model_table import callee_name
from cotan._analysis.summary import NO_RETURN
from cotan._autodiff.ties.flags import Flags, Test
from cotan._autodiff.ties.sources import Sources
from cotan._ir import layout
from cotan._ir.passing import receivers
from cotan._ir.walk import CALLS, FUNCTIONS, body_of, defining_block, enclosing, producer, symbol_name
from cotan._prepare.ties import is_logic
from cotan.rules import Cell, Load, Rearrangement, Store, build, calculation_of, is_select, model_of

_EITHER = frozenset((True, False))
_ARITHMETIC = ("shl", "lshr", "ashr", "shru", "shrs", "add", "sub", "umin", "umax", "minu", "maxu")
_KEEP_DIRECTION = ("and", "or", "zext", "extu", "trunc", "freeze", "add", "umin", "umax", "minu", "maxu")
_GREATER, _LESS = (4, 8), (2, 6)


class IntegerMember(NamedTuple):
    """An integer, an address at which a search ends, or an integer within a struct."""

    value: ir.Value
    position: tuple[int, ...] = ()


Node = IntegerMember | ir.OpView
"""An op stands for the bytes that it writes."""


@dataclass
class TieChange:
    """What ties may do to a node."""

    rises: set[bool] = field(default_factory=set)
    """True if they may set a bit or add to a count, and False if they may do the opposite."""
    tests: set[Test] = field(default_factory=set)


def kind_of(op: ir.Operation) -> str:
    """Its name in either dialect."""
    return op.name.rpartition(".")[2].removesuffix("i")


def is_flag_type(type: ir.Type) -> bool:
    return isinstance(type, ir.IntegerType) and type.width <= 64


def function_of(node: Node) -> str:
    op = defining_block(node.value).owner.operation if isinstance(node, IntegerMember) else node.operation
    function = op if op.name in FUNCTIONS else enclosing(op, *FUNCTIONS)
    assert function is not None
    return symbol_name(function)


def effect_on(op: ir.Operation, position: int) -> Set[bool]:
    """Whether the op's result follows an operand (True), opposes it (False), or may do either."""
    kind, constants = kind_of(op), [build.constant_value(each) for each in op.operands]
    if kind in _KEEP_DIRECTION or (kind == "select" and position) or (kind in _ARITHMETIC and not position):
        return {True}
    if kind == "xor" and constants[1 - position] in (1, -1):
        # Flipping the lowest bit of a bit field leaves the others as they are.
        return {False} if constants[1 - position] == -1 or _is_truth(op.operands[position]) else _EITHER
    if kind == "select" and (0 in constants[1:] or (str(op.result.type) == "i1" and constants[1:] != [None, None])):
        return {constants[1] != 0 and (constants[2] == 0 or bool(constants[1]))}
    if kind in ("icmp", "cmp") and not position:
        predicate = op.attributes["predicate"].value
        if (constants[1] == 0 and predicate < 2) or predicate in _GREATER + _LESS:
            return {predicate == 1 or predicate in _GREATER}
    return _EITHER


def _is_truth(value: ir.Value) -> bool:
    op = producer(value)
    return str((op.operands[0] if op is not None and kind_of(op) in ("zext", "extu") else value).type) == "i1"


def is_offset(op: ir.Operation) -> bool:
    made = calculation_of(op.result) if len(op.results) == 1 else None
    return made is not None and made.operator == "offset"


def moves_members(op: ir.Operation) -> bool:
    """Into a struct, or out of one."""
    has_struct = any(layout.is_aggregate(each.type) for each in op.operands)
    return has_struct and isinstance(model_of(op), Rearrangement) and not is_select(op)


def _moved(member: IntegerMember, op: ir.Operation) -> Iterator[IntegerMember]:
    model = model_of(op)
    assert isinstance(model, Rearrangement)
    leaf = next(each for each in layout.leaves(member.value.type) if each.position == member.position)
    for piece in model.pieces(op.opview):
        if piece.operand == member.value and 0 <= (within := leaf.offset - piece.operand_offset) < piece.size:
            same = (each for each in layout.leaves(op.result.type) if each.offset == piece.result_offset + within)
            yield from (IntegerMember(op.result, each.position) for each in same if each.type == leaf.type)


def is_calculation(op: ir.Operation) -> bool:
    """Whether an op may compute a flag or a count from another. An ordered test of an index is none."""
    if is_offset(op) or is_select(op):
        return op.result.type == build.pointer() or is_flag_type(op.result.type)
    if len(op.results) != 1 or not is_flag_type(op.result.type) or not (is_logic(op) or kind_of(op) in _ARITHMETIC):
        return False
    if kind_of(op) in ("icmp", "cmp") and op.attributes["predicate"].value >= 2:
        return build.constant_value(op.operands[1]) in (-1, 0, 1, 2)
    return True


def has_plain_address(op: ir.OpView) -> bool:
    """Whether the log can name what an op accesses."""
    model = model_of(op)
    if not isinstance(model, Cell):
        return bool(model.accessed_bytes(op)) and op.operands[0].type == build.pointer()
    type = model.address(op).type
    is_plain = type.memory_space is None if isinstance(type, ir.MemRefType) else type == build.pointer()
    return is_plain and isinstance(model, Load | Store) and model.indices(op) is not None


def is_copy(op: ir.OpView) -> bool:
    return len(model_of(op).accessed_bytes(op)) == 2


def _as_reader(op: ir.OpView) -> Node | None:
    """What a read gives, if that may be a flag."""
    if not has_plain_address(op):
        return None
    if is_copy(op):
        return op
    return IntegerMember(op.results[0]) if isinstance(model_of(op), Load) and is_flag_type(op.results[0].type) else None


def _rises_to(value: ir.Value) -> Set[bool]:
    """What it does to a flag to be given a value. Nothing if that does not look like a flag or a count."""
    op, constant = producer(value), build.constant_value(value)
    if constant is not None:
        return {bool(constant)} if constant in (0, 1) or str(value.type) == "i1" else _EITHER
    if op is None or not is_flag_type(value.type):
        return _EITHER if str(value.type) == "i1" else set()
    kind, first = kind_of(op), producer(op.operands[0]) if len(op.operands) else None
    if kind == "add":
        step = build.constant_value(op.operands[1])
        return {step == 1} if step in (1, -1) else set()
    if kind in ("or", "and") and first is not None and isinstance(model_of(first), Load):
        return {kind == "or"}
    is_flag = _is_truth(value) or kind in ("or", "and", "xor", "select", "if")
    return _EITHER if is_flag else set()


def _along(rises: Iterable[bool], follows: Iterable[bool]) -> set[bool]:
    return {one == other for other in follows for one in rises}


class Influence:
    def __init__(self, sources: Sources, flags: Flags) -> None:
        self.sources, self.flags = sources, flags
        self.changes: dict[Node, TieChange] = {}
        self.origins: dict[Node, dict[Node, None]] = defaultdict(dict)
        """What each node is made from."""
        self.senders: dict[Node, dict[tuple[ir.Operation, int], None]] = defaultdict(dict)
        """For an argument or a result, the operands that are passed to it and that may change."""
        self.deciders: dict[Node, dict[ir.Operation, None]] = defaultdict(dict)
        """The branches that a tie may turn, and so choose a result, or what a read finds."""
        self._pending = OrderedDict[Node, None]()
        # In memory that many objects share, each write has hundreds of readers, and is met again and again.
        self._readers, self._as_reader = cache(self._find_readers), cache(_as_reader)
        self._steered = cache(self._find_steered)
        self._home, self._is_shared = cache(function_of), cache(lambda function: len(sources.calls(function)) > 1)
        for value, flag in flags.decided():
            rises = {not flag.value} if flag.value in (0, 1) else set(_EITHER)
            self.changes[IntegerMember(value)], self._pending[IntegerMember(value)] = (
                TieChange(rises, set(flag.tests)),
                None,
            )
        self._proved = set(self.changes)
        while self._pending:
            node, _ = self._pending.popitem(last=False)
            if isinstance(node, IntegerMember):
                for use in node.value.uses:
                    self._follow(node, use.owner.operation, use.operand_number)
            else:
                for reader in self._readers(function_of(node), node):
                    self._add(reader, node)

    def of(self, op: ir.Operation) -> TieChange | None:
        """Of the condition of a branch or a select."""
        return None if self.flags.is_skipped(op) else self.changes.get(IntegerMember(op.operands[0]))

    def _add(self, node: Node, origin: Node, follows: Iterable[bool] = (True,), tests: Iterable[Test] = ()) -> None:
        if node in self._proved:
            return
        given, is_new = self.changes[origin], node not in self.changes
        change = self.changes.setdefault(node, TieChange())
        self.origins[node][origin] = None
        before = len(change.rises), len(change.tests)
        if rises := _along(given.rises, follows):
            change.rises |= rises
            change.tests.update(given.tests, tests)
        if is_new or before != (len(change.rises), len(change.tests)):
            self._pending[node] = None

    def _follow(self, member: IntegerMember, op: ir.Operation, at: int) -> None:
        name, position = op.name, member.position
        if name == "scf.condition" and not at:
            # The results are those of the step at which neighbouring inputs leave.
            for result in op.parent.results:
                if is_flag_type(result.type) or result.type == build.pointer():
                    self._add(IntegerMember(result), member, _EITHER if self._only_reads(op.parent) else ())
        elif name == "scf.if":
            if NO_RETURN not in op.attributes and self.changes[member].rises and not self.flags.is_skipped(op):
                self._turn(op, member)
        elif moves_members(op):
            for moved in _moved(member, op) if member.value.type != build.pointer() else ():
                self._add(moved, member)
        elif is_calculation(op):
            if not (at and is_offset(op)):
                self._add(IntegerMember(op.result), member, effect_on(op, at))
        elif isinstance(model_of(op), Store):
            if not at and is_flag_type(member.value.type) and has_plain_address(op.opview):
                self._add(op.opview, member)
        else:
            for value, tests in self._passed_to(op, at):
                if IntegerMember(value, position) not in self._proved:
                    self.senders[IntegerMember(value, position)][op, at] = None
                self._add(IntegerMember(value, position), member, tests=tests)

    def _passed_to(self, op: ir.Operation, at: int) -> Iterator[tuple[ir.Value, list[Test]]]:
        """A call that gives a flag counts as a test of its arguments."""
        yield from ((each, []) for each in receivers(op, at))
        if op.name in CALLS:
            callee = self.sources.program.symbols.get(callee_name(op.opview) or "")
            body = None if callee is None else body_of(callee)
            if body is not None and list(body.arguments.types) == [each.type for each in op.operands]:
                yield body.arguments[at], []
        elif op.parent.name in FUNCTIONS and op.name.endswith(".return"):
            for call in self.sources.calls(symbol_name(op.parent)):
                if list(call.results.types) == [each.type for each in op.operands]:
                    yield call.results[at], [(function_of(call), call.operation)]

    def _find_readers(self, function: str, write: ir.OpView) -> dict[Node, None]:
        readers = map(self._as_reader, self.sources.overlapping(function, write, is_write=False))
        return {each: None for each in readers if each is not None}

    def _only_reads(self, op: ir.Operation) -> bool:
        """As a search does."""
        accesses = self.sources.accesses_within(function_of(op.opview), [op.opview])
        return all(isinstance(model_of(each), Load) for each in accesses)

    def _turn(self, branch: ir.Operation, condition: IntegerMember) -> None:
        """A tie may lead to either side of a branch, and past the other."""
        for result in branch.results:
            then, otherwise = (build.last_op(each.blocks[0]).operands[result.result_number] for each in branch.regions)
            if layout.is_aggregate(result.type):
                for leaf in (each for each in layout.leaves(result.type) if str(each.type) in ("i1", "i8", "i32")):
                    self._decide(IntegerMember(result, leaf.position), branch, condition, _EITHER)
            elif result.type == build.pointer() and then != otherwise and self._only_reads(branch):
                self._decide(IntegerMember(result), branch, condition, _EITHER)
            elif is_flag_type(result.type) and then != otherwise:
                sides_rise = [_rises_to(then), _along(_rises_to(otherwise), [False])]
                if any(sides_rise):
                    both = (sides_rise[0] or _EITHER) & (sides_rise[1] or _EITHER)
                    self._decide(IntegerMember(result), branch, condition, both or _EITHER)
        decided, aware = self._steered(branch)
        for reader in aware:
            self._add(reader, condition, ())
        for reader, follows in decided.items():
            self._decide(reader, branch, condition, follows)

    def _find_steered(self, branch: ir.Operation) -> tuple[dict[Node, set[bool]], dict[Node, None]]:
        """The readers of the flags that a branch writes: those that it decides, and those within the writing side."""
        decided, aware = defaultdict[Node, set[bool]](set), dict[Node, None]()
        for is_then, side in zip((True, False), branch.regions, strict=True):
            inside = self.sources.accesses_within(function_of(branch.opview), [op for block in side for op in block])
            readers: dict[bool, dict[Node, None]] = {True: {}, False: {}}
            for write, home in inside.items():
                model = model_of(write)
                if not has_plain_address(write) or isinstance(model, Load) or is_copy(write):
                    continue
                stored = write.operands[0 if isinstance(model, Store) else 1]
                for follows in _along(_rises_to(stored) if is_flag_type(stored.type) else (), [is_then]):
                    readers[follows] |= self._readers(home, write)
            for follows, reader in ((follows, each) for follows, found in readers.items() for each in found):
                # To the side itself, its own writes always happen.
                is_inside = (reader.value.owner.opview if isinstance(reader, IntegerMember) else reader) in inside
                if is_inside and not self._may_carry(branch, reader):
                    aware[reader] = None
                else:
                    decided[reader].add(follows)
        return decided, aware

    def _may_carry(self, branch: ir.Operation, reader: Node) -> bool:
        """Whether a side may read what it wrote in another run. A callee that it shares with other code may."""
        return self._home(reader) != self._home(branch.opview) and self._is_shared(self._home(reader))

    def _decide(self, node: Node, branch: ir.Operation, condition: IntegerMember, follows: Iterable[bool]) -> None:
        if node not in self._proved:
            self.deciders[node][branch] = None
            self._add(node, condition, follows)
