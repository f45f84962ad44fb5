"""Which parts of globals a request leaves active data in, and which it reads as an earlier call left them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from mlir import ir
from mlir.dialects import llvm

from cotan._analysis.constraints import Touch
from cotan._analysis.instances import Instance
from cotan._analysis.points_to import DUP, GLOBAL, Region
from cotan._analysis.request import Analysis
from cotan._ir.layout import size_of, struct_members
from cotan.rules import Load, Store
from cotan.rules._registry import find_global_model

_BITS, _WORD = 32, 4
_ALL_WORDS = (1 << _BITS) - 1


@dataclass
class Handover:
    """Parts are as in the runtime's stamp: a bit for each member, and above those a bit for each word."""

    members: list[range]
    left: int = 0
    taken: int = 0
    reader: ir.OpView | None = None


@dataclass
class _Written:
    """What is overwritten by some point of the program. An array counts once a loop has stored to it."""

    arrays: set[tuple[str, int]] = field(default_factory=set)
    """Each a global and a member."""
    started: set[tuple[str, int]] = field(default_factory=set)
    """Those of which some cell has got active data, and that are therefore taken for scratch."""
    words: set[tuple[str, int]] = field(default_factory=set)


def _members(type: ir.Type, start: int) -> Iterator[range]:
    if isinstance(type, llvm.StructType):
        for offset, member in struct_members(type):
            yield from _members(member, start + offset)
    else:
        yield range(start, start + size_of(type))


class Handovers:
    def __init__(self, analysis: Analysis) -> None:
        self._tree, self._activity = analysis.tree, analysis.activity
        self.found: dict[str, Handover] = {}
        self._names: dict[Region, list[str]] = {}
        for name, pointer in self._tree.globals.items():
            variable = self._tree.program.symbols[name]
            model = find_global_model(variable.operation.name)
            if model and pointer.origins & (GLOBAL | DUP) == GLOBAL and pointer.region in analysis.contents.with_floats:
                type, size = model.contents(variable)
                is_struct = isinstance(type, llvm.StructType)
                self.found[name] = Handover(list(_members(type, 0)) if is_struct else [range(size)])
                self._names.setdefault(pointer.region, []).append(name)
        self._visited: set[Instance] = set()
        self._written = _Written()
        if self.found:
            self._walk(self._tree.root, self._tree.root.summary.block)

    def _walk(self, instance: Instance, block: ir.Block) -> None:
        summary, written = instance.summary, self._written
        for op in block:
            if (number := summary.op_number.get(op)) is None:
                continue
            for touch in sorted(summary.touches_of.get(number, ()), key=lambda touch: touch.is_write):
                self._note(instance, touch)
            callee = instance.callees.get(number)
            if callee is not None and callee not in self._visited:
                self._visited.add(callee)
                self._walk(callee, callee.summary.block)
            before, sides = written.words, []
            for region in op.regions:
                written.words = set(before)
                for inner in region:
                    self._walk(instance, inner)
                sides.append(written.words)
            if sides:
                written.words = (set.union if summary.models[number].repeats else set.intersection)(*sides)

    def _note(self, instance: Instance, touch: Touch) -> None:
        pointer = self._tree.pointer(instance.base + touch.place.value)
        if not pointer.origins & GLOBAL or pointer.region not in self._names:
            return
        is_active, written = self._matters(instance, touch), self._written
        for name in self._names[pointer.region]:
            handover = self.found[name]
            offset = pointer.offset + touch.place.offset - self._tree.globals[name].offset
            is_exact = touch.size is not None and not pointer.stride
            span = range(offset, offset + (touch.size or 1))
            places = [at for at, each in enumerate(handover.members) if each.start < span.stop and offset < each.stop]
            places = places if places and (touch.size or pointer.stride) else list(range(len(handover.members)))
            members = {(name, at) for at in places}
            words = {(name, at // _WORD) for at in span[::_WORD]} if is_exact else set()
            word_bits = sum({1 << at % _BITS for _, at in words}) if is_exact else _ALL_WORDS
            parts = sum({1 << at % _BITS for at in places}) | word_bits << _BITS
            if touch.is_write:
                handover.left |= parts * is_active
                written.words |= words
                written.arrays |= set() if is_exact else members
                written.started |= members if is_active else set()
                continue
            is_own = members <= written.arrays or (words <= written.words if is_exact else members <= written.started)
            if is_active and not is_own:
                handover.taken |= parts
                handover.reader = handover.reader or instance.summary.ops[touch.op]

    def _matters(self, instance: Instance, touch: Touch) -> bool:
        """Whether what is written may depend on an input, or what is read may reach an output."""
        summary = instance.summary
        op, model = summary.ops[touch.op], summary.models[touch.op]
        wanted = self._activity.varied if touch.is_write else self._activity.useful
        if instance.is_muted or self._tree.pointer(instance.base + touch.place.value).region not in wanted:
            return False
        moved = model.value(op) if isinstance(model, Store) else op.results[0] if isinstance(model, Load) else None
        if moved is None:
            return not any(move.op == touch.op and move.source is None for move in summary.byte_moves)
        return instance.base + summary.number[moved] in wanted
