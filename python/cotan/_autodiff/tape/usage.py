"""Finds what finished derivatives put on their tapes, and estimates how much of it is there at once."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import prod

from mlir import ir

from cotan._analysis.graphs import reach
from cotan._autodiff.tape.explanation import is_in_fallback
from cotan._autodiff.tape.recycling import TAKE
from cotan._autodiff.tape.storage import SLICE
from cotan._ir.layout import size_of
from cotan._ir.locations import where
from cotan._ir.source_names import declared_name, source_name
from cotan._ir.walk import CALLS, FUNCTIONS, callee_name, inner_first, symbol_name
from cotan.rules import build

GUESSED_TRIPS = 100
"""For a loop whose length is known only at run time. A block of such a size is taken to hold as many doubles."""
_LOOPS = ("scf.for", "scf.while", "scf.parallel")
_TAKERS = ("cotan.tape_alloc", "cotan.tape_copy", "cotan.tape_buffer", "cotan.tape_defer_free")


@dataclass
class TapeUse:
    """An op that adds to the memory that a tape holds."""

    op: ir.Operation
    function: str
    where: str
    """The loop that it serves, or else the function. A block of unknown size has its own place."""
    kind: str
    """One of "iteration", "call", "block", "state" and "free". For the first two, `names` has the bytes of each."""
    names: Counter[str] = field(default_factory=Counter)
    estimate: int = 0


def _around(op: ir.Operation) -> Iterator[ir.Operation]:
    while op.name not in FUNCTIONS and op.parent is not None:
        yield (op := op.parent)


def _function_of(op: ir.Operation) -> ir.Operation:
    return [op, *_around(op)][-1]


def _loops(op: ir.Operation) -> list[ir.Operation]:
    """Innermost first."""
    return [each for each in _around(op) if each.name in _LOOPS]


def _trips(loop: ir.Operation) -> int:
    if loop.name == "scf.for":
        start, end, step = map(build.constant_value, list(loop.operands)[:3])
        if start is not None and end is not None and step:
            return len(range(int(start), int(end), int(step)))
    return GUESSED_TRIPS


def _stores_into(block: ir.Value) -> list[ir.Operation]:
    """One for each column. The runs of an inner loop each have a slice of the block."""
    addresses = reach([block], lambda each: [use.owner.result for use in each.uses if SLICE in use.owner.attributes])
    users = (use.owner.operation for each in addresses for use in each.uses if use.operand_number == 1)
    columns = {op.attributes["offset"].value: op for op in users if op.name == "cotan.tape_store"}
    return [columns[offset] for offset in sorted(columns)]


def _rows(store: ir.Operation, block: ir.Operation) -> int:
    """A loop whose counter is no part of the address, as a fused one's is not, uses the same rows again."""
    address = reach(
        [store.operands[1], store.operands[3]],
        lambda each: () if isinstance(each.owner, ir.Block) or each == block.result else each.owner.operands,
    )
    outside = _loops(block)
    loops = (loop for loop in _loops(store) if loop not in outside)
    return prod(_trips(loop) for loop in loops if not address.isdisjoint(build.block_of(loop).arguments))


def _origin(value: ir.Value) -> ir.Value:
    """For a value that a branch gives, or a loop carries, what is yielded for it."""
    seen = set()
    while value not in seen:
        seen.add(value)
        if isinstance(block := value.owner, ir.Block):
            loop, position = block.owner.operation, ir.BlockArgument(value).arg_number
            if loop.name == "scf.for" and position:
                value = build.last_op(block).operands[position - 1]
            elif loop.name == "scf.while" and block == build.block_of(loop):
                value = build.last_op(build.block_of(loop, 1)).operands[position]
            elif loop.name == "scf.while":
                value = build.last_op(build.block_of(loop)).operands[position + 1]
        elif value.owner.name == "scf.if":
            sides = (build.last_op(each.blocks[0]).operands[value.result_number] for each in value.owner.regions)
            value = next((each for each in sides if isinstance(each.owner, ir.Block) or each.owner.operands), value)
        elif value.owner.name == "scf.for":
            value = build.block_of(value.owner).arguments[value.result_number + 1]
        elif value.owner.name == "scf.while":
            value = build.block_of(value.owner, 1).arguments[value.result_number]
    return value


def _name_of(value: ir.Value) -> str:
    """Empty for what the source has no name for, such as the address of other data on the tape."""
    if isinstance((value := _origin(value)).owner, ir.Block):
        return ""
    name = value.owner.operation.name
    is_link = name == "cotan.tape_alloc" or (name == "func.call" and ".augmented" in (callee_name(value.owner) or ""))
    return "" if is_link and value.type == build.pointer() else source_name(value.location, name.endswith(".load"))


def _fixed_size(op: ir.Operation) -> int | None:
    if op.name == "cotan.tape_buffer" and op.result.type.has_static_shape:
        return int(prod(op.result.type.shape)) * size_of(op.result.type.element_type)
    size = build.constant_value(op.operands[1]) if op.name == "cotan.tape_alloc" else None
    return None if size is None else int(size)


class _Census:
    def __init__(self, ops: list[ir.Operation]) -> None:
        self._calls: dict[str | None, list[ir.Operation]] = defaultdict(list)
        for op in ops:
            if op.name in CALLS:
                self._calls[callee_name(op)].append(op)
        self._loop_places = {where(op.location) for op in ops if op.name in _LOOPS} - {""}
        self._runs: dict[tuple[str, int | None], int] = {}

    def _calls_of(self, name: str, tape: int | None) -> int:
        """How many calls of a function add to the tape that is that argument; with None, whether any call is made."""
        if (name, tape) not in self._runs:
            # This also ends a recursion. The version for arguments that overlap is the exception, so it is left out.
            self._runs[name, tape] = 0
            if not name.endswith(".overlapping"):
                calls = [op for op in self._calls[name] if symbol_name(_function_of(op)) != name]
                counts = [self.runs(op, None if tape is None else op.operands[tape]) for op in calls] or [1]
                self._runs[name, tape] = int(any(counts)) if tape is None else sum(counts)
        return self._runs[name, tape]

    def runs(self, op: ir.Operation, tape: ir.Value | None) -> int:
        """How often an op runs in the life of a tape."""
        function = _function_of(op)
        if tape is None:
            return self._calls_of(symbol_name(function), None)
        if isinstance(tape.owner, ir.Block):
            maker = tape.owner.owner.operation
        elif (maker := tape.owner.operation).name == "cotan.tape_of_thread":
            return self.runs(op, maker.operands[0])
        outside = [maker, *_loops(maker)] if isinstance(tape.owner, ir.Block) else _loops(maker)
        position = ir.BlockArgument(tape).arg_number if maker == function else None
        trips = prod(_trips(loop) for loop in _loops(op) if loop not in outside)
        return trips * self._calls_of(symbol_name(function), position)

    def describe(self, op: ir.Operation) -> TapeUse:
        function, runs = _function_of(op), self.runs(op, op.operands[0])
        stores = _stores_into(op.result) if op.name == "cotan.tape_alloc" else []
        loops, size = _loops(stores[0] if stores else op), _fixed_size(op)
        place = where((loops[0] if loops else function).location)
        use = TapeUse(op, symbol_name(function), place, "iteration" if loops else "call")
        if stores:
            for store in stores:
                use.names[_name_of(store.operands[0])] += size_of(store.operands[0].type)
            size = use.names.total() * _rows(stores[0], op)
        elif size is not None:
            use.names[declared_name(op.location)] = size
        else:
            use.where, size = where(op.location) or place, 8 * GUESSED_TRIPS
            if op.name == "cotan.tape_defer_free":
                use.kind, use.names[_name_of(op.operands[1])] = "free", size
            elif where(op.location) in self._loop_places:
                use.kind = "state"
            else:
                # A copy has the location of the load that it serves.
                use.kind, use.names[source_name(op.location, is_load=True)] = "block", size
        if is_in_fallback(op):
            use.where, runs = f"{use.where}, where its arrays overlap or lie sparsely", 0
        use.estimate = size * runs
        return use


def tape_uses(module: ir.Module) -> list[TapeUse]:
    ops = inner_first(module.operation)
    census = _Census(ops)
    takers = (op for op in ops if op.name in _TAKERS or (op.name in CALLS and callee_name(op) == TAKE))
    return [census.describe(op) for op in takers if _function_of(op).name in FUNCTIONS]
