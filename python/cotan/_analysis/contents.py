"""Infers what all memory and all values may hold, and what they may be read as.

Typed writes say what a place holds, which flows forward along moves. Typed reads say what is wanted of it, which flows
backward. Memory that other code sees may hold whatever is wanted of it, and whatever it holds may be wanted.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator
from functools import cache

from mlir import ir

from cotan._analysis.constraints import Evidence, Offsets, Scramble, Touch
from cotan._analysis.graphs import children, reach
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.memory_types import (
    ADDRESS,
    ADDRESS_PIECE,
    SCRAMBLED,
    CellLayout,
    OffsetSpan,
    Run,
    cells_of,
    declared_runs,
    exactly,
    whole_and_pieces,
    widened,
)
from cotan._analysis.points_to import DUP, FAR, FOREIGN, GLOBAL, Pointer, Region
from cotan._analysis.summary import Shape
from cotan._analysis.transfers import End, Node, Transfer, span_of, transfers_of
from cotan._ir.layout import POINTER_SIZE, is_aggregate, leaves, size_of, stored_size
from cotan._ir.walk import argument_attribute
from cotan.rules import AddressModel, build, model_of_type
from cotan.rules._registry import find_global_model

HELD, WANTED = 0, 1
_ROUNDS_BEFORE_WIDENING = 6
_EMPTY = CellLayout()


def infer_contents(tree: CallTree) -> "MemoryContents":
    """An address that turns out to move in pieces, or inside a float, joins regions, whose contents then mingle."""
    followed: set[tuple[Instance, int, int, int]] = set()
    handles: set[int] = set()
    while True:
        contents, has_grown = MemoryContents(tree, handles), False
        for value in set(contents.passed_on()) - handles:
            has_grown = True
            handles.add(value)
            tree.solver.link(tree.pointer(value), 0)
        for holder, offset in contents.unvisited_pointers():
            has_grown = True
            tree.solver.link(holder, offset)
        for transfer in contents.hidden_addresses:
            target, source = transfer.ends
            if (key := (transfer.instance, transfer.op, target.value, source.value)) not in followed:
                has_grown = True
                followed.add(key)
                if straddles := contents.straddles(transfer):
                    # The address that it seems to move leads wherever those beside it do.
                    target = source = _memory_end(transfer)
                into, out_of = tree.pointer(target.value), tree.pointer(source.value)
                copies = tree.solver.copies if transfer.is_typed and not straddles else tree.solver.copies_pieces
                copies(into, target.offset, out_of, source.offset, transfer.move.size or 0)
        if not has_grown:
            return contents
        tree.finish()


class MemoryContents:
    def __init__(self, tree: CallTree, handles: Iterable[int] = ()) -> None:
        """`handles` are integers that may be addresses, though nothing uses them as such."""
        self.transfers = list(transfers_of(tree))
        self.typed: dict[Node, CellLayout] = defaultdict(CellLayout)
        """What the typed accesses and the declarations of some memory say, without any that moves bring."""
        self.declared: dict[Node, CellLayout] = defaultdict(CellLayout)
        self._tree = tree
        accesses = filter(_is_address_access, self.transfers)
        self._has_packed_addresses = any(_memory_end(each).span.alignment < POINTER_SIZE for each in accesses)
        self._layouts: tuple[dict[Node, CellLayout], ...] = (defaultdict(CellLayout), defaultdict(CellLayout))
        self._open: tuple[set[Node], set[Node]] = (set(), set())
        """Where other code may write anything, and where it may read anything."""
        self._onward: tuple[dict[Node, list[Transfer]], ...] = (defaultdict(list), defaultdict(list))
        self._scrambled: tuple[dict[Node, list[tuple[int, int]]], ...] = (defaultdict(list), defaultdict(list))
        self._changed: dict[tuple[int, Node], None] = {}
        self._queue: deque[tuple[int, Node]] = deque()
        self._own_runs = cache(lambda type: [Run(at, 0, at, cell) for at, cell in cells_of(type)])
        self._declared_runs = cache(declared_runs)
        self._said: set[Hashable] = set()
        """Evidence that is known already. Each access of a member repeats the declaration of its whole struct."""
        self._find_open()
        self._declare_inputs()
        for instance in tree.instances:
            self._gather(instance)
        for value in handles:
            self._add_both(value, [Run(0, 0, 0, ADDRESS)], exactly(0))
        for transfer in self.transfers:
            self._add_transfer(transfer)
        self._spread()
        has_pieces = any(_pieces(layout) for side in self._layouts for layout in side.values() if layout.has_floats)
        while has_pieces and sum(map(self._bridge_pieces, self.transfers)):
            self._spread()
        self.with_floats: set[Region] = {
            node
            for layouts in self._layouts
            for node, layout in layouts.items()
            if layout.has_floats and isinstance(node, Region)
        }
        self.hidden_addresses = [each for each in self.transfers if self._hides_address(each)]
        """The transfers that move a piece of an address, or an address as a float."""

    def layout(self, side: int, node: Node) -> CellLayout:
        return self._layouts[side].get(node, _EMPTY)

    def held(self, transfer: Transfer) -> list[Run]:
        """What a transfer may take from its source, at offsets from its start."""
        return self._seen(HELD, transfer.source, transfer) if transfer.source else []

    def wanted(self, transfer: Transfer) -> list[Run]:
        """What the bytes that a transfer writes may be read as."""
        return self._seen(WANTED, transfer.target, transfer)

    def own_runs(self, end: End, transfer: Transfer) -> list[Run]:
        """The cells of a float or an address that a transfer moves whole."""
        runs = (run.shifted(-end.offset) for run in (self._own_runs(end.type) if end.type is not None else ()))
        return [run for run in runs if transfer.size is None or 0 <= run.first <= transfer.size - run.cell.size]

    def is_declared_apart(self, transfer: Transfer) -> bool:
        """Whether a write names a member of one of the caller's structs, which is declared to be no float."""
        target = transfer.target
        layout = _EMPTY if target.access == "bytes" else self.declared.get(target.node, _EMPTY)
        declared = layout.within(target.span, transfer.size)
        return bool(declared) and not any(run.cell.has_float_bits for run in declared)

    def is_reused(self, instance: Instance, touch: Touch) -> bool:
        """Whether the bytes of an access have another type at other times.

        Type-based aliasing does not hold for those, since a store may change the type of allocated memory.
        """
        pointer = self._tree.pointer(instance.base + touch.place.value)
        span = span_of(pointer, touch.place.offset)
        cells = {run.cell.plain for run in self.layout(HELD, pointer.region).within(span, touch.size)}
        members = self.declared.get(pointer.region, _EMPTY).within(span, touch.size)
        if len(cells) < 2 or (members and cells <= {run.cell.plain for run in members}):
            return False
        return len({cell for cell in cells if cell.size > 1}) > 1

    def overlapped(self, side: int, end: End, size: int | None) -> list[Run]:
        """The cells that an access overlaps, whether or not type-based aliasing keeps their values from it."""
        runs = self.layout(side, end.node).within(end.span, size)
        return [each for run in runs for each in whole_and_pieces(run, size)]

    def _seen(self, side: int, end: End, transfer: Transfer) -> list[Run]:
        if end.node not in self._layouts[side]:
            return []
        runs = self.overlapped(side, end, transfer.size)
        is_member = end.access == "member"
        return [Run(*run[:3], run.cell.plain) for run in runs if not (run.cell.is_strict and is_member)]

    def disguised(self, transfer: Transfer) -> list[Run]:
        """What is both held and wanted across a move of a float or an address, though it is not of that type."""
        if not transfer.is_typed or not self._passes_other_bytes(transfer):
            return []
        held = self.held(transfer)
        if not (foreign := self._foreign(transfer, held)) and not _pieces(held):
            return []
        wanted = self.wanted(transfer)
        others = self._foreign(transfer, wanted)
        return [*_matching(foreign, others + _pieces(wanted)), *_matching(_pieces(held), others)]

    def is_read_as_other(self, transfer: Transfer) -> bool:
        """Whether a float that a transfer moves may be read as one of another type."""
        is_open = transfer.is_typed and self._passes_other_bytes(transfer)
        return is_open and any(run.cell.kind == "float" for run in self._foreign(transfer, self.wanted(transfer)))

    def _bridge_pieces(self, transfer: Transfer) -> bool:
        """Masks may assemble a float within a double. Pieces stop at that double, so it counts as holding the float."""
        if not transfer.is_typed or not self._passes_other_bytes(transfer):
            return False
        held, wanted, (target, source) = self.held(transfer), self.wanted(transfer), transfer.ends
        made = _matching(self._foreign(transfer, wanted), _pieces(held))
        split = _matching(self._foreign(transfer, held), _pieces(wanted))
        return self._add(HELD, target.node, made, target.span) | self._add(WANTED, source.node, split, source.span)

    @staticmethod
    def _passes_other_bytes(transfer: Transfer) -> bool:
        """Whether a float or an address may be other bytes, as in a union that is passed in registers."""
        return transfer.source is not None and not any(end.access == "typed" for end in transfer.ends)

    def _foreign(self, transfer: Transfer, runs: list[Run]) -> list[Run]:
        own = [{run.cell for run in self._own_runs(end.type)} for end in transfer.ends if end.type is not None]
        is_address = any(ADDRESS in cells for cells in own)
        addresses = (ADDRESS, ADDRESS_PIECE) if is_address and self._has_packed_addresses else (ADDRESS,)
        return [
            run
            for run in runs
            if (run.cell.kind == "float" or run.cell in addresses or (is_address and run.cell.kind == "piece"))
            and any(run.cell not in cells for cells in own)
        ]

    def straddles(self, transfer: Transfer) -> bool:
        """Whether a word that is moved as an address may be halves of two others, as in a packed struct."""
        is_possible = self._has_packed_addresses and _is_address_access(transfer)
        return is_possible and any(run.cell == ADDRESS_PIECE for run in self.disguised(transfer))

    def _hides_address(self, transfer: Transfer) -> bool:
        if transfer.is_typed:
            return any(run.cell == ADDRESS for run in self.disguised(transfer)) or self.straddles(transfer)
        if transfer.is_range and (transfer.move.size or POINTER_SIZE) >= POINTER_SIZE:
            return False
        sides = (self.held, self.wanted)
        return transfer.source is not None and all(
            ADDRESS_PIECE in (run.cell for run in side(transfer)) for side in sides
        )

    def unvisited_pointers(self) -> Iterator[tuple[Pointer, int]]:
        """The caller's pointers that are overwritten as bytes and never loaded. Their shadows must move too."""
        solver = self._tree.solver
        for transfer in self.transfers:
            holder = transfer.target.pointer
            if holder and holder.origins & DUP and transfer.source and not transfer.is_typed:
                runs = self.declared.get(holder.region, _EMPTY).within(transfer.target.span, transfer.size)
                for offset in {run.first + transfer.target.offset for run in runs if run.cell.plain == ADDRESS}:
                    if not solver.overlapping(holder, offset, 1):
                        yield holder, offset

    def passed_on(self) -> Iterator[int]:
        """The words that only go from one member of the caller's structs to another, as Fortran's `c_ptr` may."""

        def is_member(end: End) -> bool:
            return end.pointer is not None and bool(end.pointer.origins & DUP) and not end.pointer.stride

        def sources(value: int) -> list[End]:
            return [each.ends[1] for each in self._onward[WANTED].get(value, ()) if each.size == POINTER_SIZE]

        def is_computed(value: int) -> bool:
            instance, number = self._tree.owner(value)
            return not sources(value) and number not in instance.summary.literals

        def is_from_member(value: int) -> bool:
            """Loops, branches and calls may hand it on."""
            chain = reach([value], lambda each: (end.value for end in sources(each) if not end.pointer))
            return not any(map(is_computed, chain)) and any(is_member(end) for each in chain for end in sources(each))

        for store in self.transfers:
            word = store.source
            if word and not (word.pointer or store.is_typed) and store.size == POINTER_SIZE and is_member(store.target):
                is_unused = all(run.cell.kind == "integer" for run in (*self.held(store), *self.wanted(store)))
                if is_unused and is_from_member(word.value):
                    yield word.value

    def _find_open(self) -> None:
        tree, (written, read) = self._tree, self._open
        root = tree.root.summary
        handed = [tree.pointer(value).locate() for value in root.returned if root.shapes[value] is not Shape.FLOAT]
        written.update(each for each in root.arguments if root.shapes[each] is not Shape.ADDRESS)
        read.update(root.returned)
        for instance in tree.instances:
            summary, base = instance.summary, instance.base
            exposed = [value for deep in summary.deep_edges for value in (*deep.sources, *deep.targets)]
            for call in (*instance.opaque_calls, *instance.indirect_calls):
                exposed += (*call.arguments, *call.results)
            handed += (
                tree.pointer(base + each).locate() for each in exposed if summary.shapes[each] is not Shape.FLOAT
            )
            exposed += (value for edge in summary.edges for value in (edge.source, edge.target))
            for side in self._open:
                side.update(base + value for value in exposed if summary.shapes[value] is Shape.CARRIER)
            for touch in summary.touches:
                if touch.moves_floats:
                    self._open[HELD if touch.is_write else WANTED].add(tree.pointer(base + touch.place.value).region)
        handed += (each.region for each in tree.solver.pointers if each.origins & (DUP | GLOBAL))
        for side in self._open:
            side.update(reach(handed, children))
        read.update(each.region for each in tree.solver.pointers if each.origins & FOREIGN)

    def is_open(self, value: int) -> bool:
        """Whether a value is made or used by more than moves and integer arithmetic."""
        return any(value in side for side in self._open)

    def _gather(self, instance: Instance) -> None:
        summary, base, pointer = instance.summary, instance.base, self._tree.pointer
        for number, value in enumerate(summary.values):
            if summary.shapes[number] is Shape.CARRIER and number not in summary.literals:
                for leaf in leaves(value.type):
                    if model_of_type(build.element_type(leaf.type)):
                        self._add_both(base + number, self._own_runs(leaf.type), exactly(leaf.offset))
        for link in summary.links:
            is_sum = isinstance(link, Offsets) and summary.shapes[link.target] is Shape.CARRIER
            if isinstance(link, Offsets) and is_sum and self._tree.solver.held(pointer(base + link.base), 0):
                self._add(WANTED, base + link.base, [Run(0, 0, 0, ADDRESS)])
                self._add(HELD, base + link.target, [Run(0, 0, 0, ADDRESS)])
        for scramble in summary.scrambled:
            for source in scrambled_values(instance, scramble):
                for side, start, end in ((HELD, source, scramble.target), (WANTED, scramble.target, source)):
                    self._scrambled[side][base + start].append((base + end, stored_size(summary.values[end].type)))
        for evidence in summary.evidence:
            self._add_evidence(instance, evidence)

    def _add_evidence(self, instance: Instance, evidence: Evidence) -> None:
        value, offset = instance.base + evidence.place.value, evidence.place.offset
        node: Node = value
        span = exactly(offset)
        if instance.summary.shapes[evidence.place.value] is Shape.ADDRESS:
            pointer = self._tree.pointer(value)
            if not evidence.certain:
                if pointer.origins & DUP and pointer.stride % max(size_of(evidence.type), 1) == 0:
                    self._declare(pointer, evidence.type, span_of(pointer, offset, POINTER_SIZE), is_hint=True)
                return
            node, span = pointer.region, span_of(pointer, offset, size_of(evidence.type))
        runs = self._own_runs(evidence.type)
        if evidence.is_array:
            runs = [Run(0, runs[0].cell.size, FAR, runs[0].cell)]
        for side, applies in ((HELD, evidence.is_written), (WANTED, evidence.is_read)):
            if applies:
                self._add_typed(side, node, runs, span)

    def _declare(self, pointer: Pointer, type: ir.Type, span: OffsetSpan, is_hint: bool = False) -> None:
        if (key := (pointer.region, type, span, is_hint)) in self._said:
            return
        self._said.add(key)
        runs = self._declared_runs(type) if size_of(type) > 1 else []
        for run in () if is_hint else runs:
            self.declared[pointer.region].add(run, span)
        for side in (HELD, WANTED):
            self._add_typed(side, pointer.region, runs, span)

    def _declare_object(self, pointer: Pointer, type: ir.Type, is_array: bool) -> None:
        offset, size = pointer.offset, size_of(type)
        span = OffsetSpan(offset, size, -FAR, FAR) if is_array and size else exactly(offset)
        self._declare(pointer, type, span._replace(alignment=POINTER_SIZE))

    def _declare_behind(self, start: Pointer, path: list[int], type: ir.Type) -> None:
        """Follows the addresses at some offsets. A struct may be the base of a larger one, so it is no array."""
        pointer: Pointer | None = start
        for offset in path:
            pointer = pointer and self._tree.solver.held(pointer, pointer.offset + offset)
        if pointer is not None:
            self._declare_object(pointer, type, not is_aggregate(type))

    def _declare_inputs(self) -> None:
        tree = self._tree
        summary = tree.root.summary
        for index, number in enumerate(summary.arguments):
            model = model_of_type(summary.values[number].type)
            if isinstance(model, AddressModel):
                declared = argument_attribute(summary.function, index, "cotan.pointee")
                element = ir.TypeAttr(declared).value if declared else model.element(summary.values[number].type)
                if element is not None:
                    self._declare_object(tree.pointer(number), element, True)
                for path, type in argument_attribute(summary.function, index, "cotan.contents") or ():
                    self._declare_behind(tree.pointer(number), [offset.value for offset in path], type.value)
        for name, pointer in tree.globals.items():
            variable = tree.program.symbols[name]
            if global_model := find_global_model(variable.operation.name):
                self._declare_object(pointer, global_model.contents(variable)[0], False)

    def _add_transfer(self, transfer: Transfer) -> None:
        target, source = transfer.target, transfer.source
        if source is None:
            return
        for side, start, end in ((HELD, source, target), (WANTED, target, source)):
            if start.type is not None and start.type != end.type:
                runs = self.own_runs(start, transfer)
                if not self._passes_other_bytes(transfer):
                    runs = [run._replace(cell=run.cell._replace(is_strict=True)) for run in runs]
                self._add_typed(side, end.node, runs, end.span)
            if not transfer.is_typed or self._passes_other_bytes(transfer):
                self._onward[side][start.node].append(transfer)

    def _add_typed(self, side: int, node: Node, runs: list[Run], span: OffsetSpan) -> None:
        if isinstance(node, Region):
            if (key := (side, node, span, *runs)) in self._said:
                return
            self._said.add(key)
            for run in runs:
                self.typed[node].add(run, span)
        self._add(side, node, runs, span)

    def _add_both(self, node: Node, runs: list[Run], span: OffsetSpan) -> None:
        for side in (HELD, WANTED):
            self._add(side, node, runs, span)

    def _add(self, side: int, node: Node, runs: Iterable[Run], span: OffsetSpan | None = None) -> bool:
        is_news = False
        for run in runs:
            is_news |= self._layouts[side][node].add(run, span)
        if is_news and (side, node) not in self._changed:
            self._changed[side, node] = None
            self._queue.append((side, node))
        return is_news

    def _spread(self) -> None:
        rounds: Counter[tuple[int, Transfer]] = Counter()
        while self._queue:
            side, node = self._queue.popleft()
            del self._changed[side, node]
            layout = self._layouts[side][node]
            if node in self._open[1 - side]:
                runs = [run for run in layout if self._may_come_from_outside(node, run)]
                if side == HELD and not isinstance(node, Region):
                    # Code with no shadows has no use for that of half an address, which any int of an object may seem.
                    runs = [run for run in runs if run.cell != ADDRESS_PIECE]
                self._add(1 - side, node, runs)
            for transfer in self._onward[side].get(node, ()):
                start, end = transfer.ends if side == WANTED else transfer.ends[::-1]
                runs = self._seen(side, start, transfer)
                runs = self._foreign(transfer, runs) if transfer.is_typed else runs
                # Copies that shift memory onto itself would find one more offset in each round.
                if transfer.is_range and rounds[side, transfer] > _ROUNDS_BEFORE_WIDENING:
                    runs = widened(runs, transfer.size)
                rounds[side, transfer] += self._add(side, end.node, runs, end.span)
            for value, size in self._scrambled[side].pop(node, ()) if layout.has_floats else ():
                self._add(side, value, [Run(0, 1 if size > 1 else 0, size - 1, SCRAMBLED)])

    def _may_come_from_outside(self, node: Node, run: Run) -> bool:
        """Other code reads and writes whole cells, where the types say what those are."""
        if run.cell.kind != "piece":
            return True
        declared = self.declared.get(node, _EMPTY).within(OffsetSpan(run.first, run.stride, run.first, run.last), 1)
        is_integer = bool(declared) and not any(each.cell.has_float_bits for each in declared)
        return not (run.cell == SCRAMBLED and is_integer) and not self.typed.get(node, _EMPTY).covers(run)


def _is_address_access(transfer: Transfer) -> bool:
    ends = transfer.ends
    return any(end.pointer for end in ends) and any(end.type == build.pointer() for end in ends)


def _memory_end(access: Transfer) -> End:
    return next(end for end in access.ends if end.pointer)


def _pieces(runs: Iterable[Run]) -> list[Run]:
    return [run for run in runs if run.cell.kind == "piece"]


def _matching(runs: list[Run], others: list[Run]) -> list[Run]:
    return [run for run in runs if any(_may_become(run, other) for other in others)]


def _may_become(held: Run, wanted: Run) -> bool:
    """A float that arrived byte by byte may be read whole, and the other way round."""
    if held.cell == wanted.cell:
        return not set(held.offsets).isdisjoint(wanted.offsets)
    cells = held.cell, wanted.cell
    is_pieced = all(cell.has_float_bits for cell in cells) and any(cell.kind == "piece" for cell in cells)
    return is_pieced and held.first < wanted.last + wanted.cell.size and wanted.first < held.last + held.cell.size


def scrambled_values(instance: Instance, scramble: Scramble) -> list[int]:
    """The operands that may have a float's bits."""
    summary = instance.summary
    return [each for each in scramble.sources if summary.shapes[each] is Shape.CARRIER and each not in summary.literals]
