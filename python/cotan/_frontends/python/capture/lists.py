"""Lists that a captured loop appends to, or stores into at an index that changes."""

import operator
from dataclasses import dataclass
from typing import Any

import cotan.numpy as cnp
from cotan._frontends.python.arrays import Tracer, own, var_of
from cotan._frontends.python.capture import iteration, plain, scalars, templates
from cotan._frontends.python.capture.branches import check_shape
from cotan._frontends.python.capture.guards import same
from cotan._frontends.python.capture.places import UNBOUND, Items, TableItems
from cotan._frontends.python.capture.session import Uncapturable, Unsettled, counter, current
from cotan._frontends.python.capture.templates import Template
from cotan._frontends.python.graph import Lost
from cotan._frontends.python.sizes import Size, holds, is_local
from cotan.numpy._indexing import checked_index, updated
from cotan.numpy._operands import as_extent

_MOST_KEPT = 1 << 24


@dataclass
class Growth:
    """A list to which each iteration appends `count` items, and of which it reads the last `window`."""

    items: list[Any]
    count: int
    window: int = 0
    # Its length at the start of the iteration: as the function sees it, and as it is while the body is traced.
    length: Any = 0
    held: int = 0
    # Its items before the loop.
    earlier: tuple[Any, ...] = ()
    # For numbers that are read further back: a template of them all, and the arrays that hold them, once it has those.
    stack: Any = None
    arrays: list[Tracer] | None = None

    def allocate(self, trips: int) -> None:
        """Before a pass over the body."""
        if self.stack and self.arrays is None:
            arrays = templates.arrays_of(self.stack._replace(length=len(self.items)), self.items)
            self.arrays = [own(cnp.pad(one, (0, self.count * trips))) for one in arrays]

    def keep_new_items(self) -> None:
        """Stores those of this iteration. If they do not fit, the body is traced again with other arrays."""
        for at, value in enumerate(self.items[self.held :] if self.stack else ()):
            if (item := templates.join(self.stack.item, value, lambda _: False)) is not self.stack.item:
                self.stack, self.arrays = self.stack._replace(item=item), None
            for array, leaf in zip(self.arrays or (), templates.leaves(item, value), strict=False):
                array.replace(updated(array, self.length + at, Tracer(templates.variable(*leaf))).current)

    def item(self, index: Any) -> Any:
        outermost = current().regions[0]
        is_bounded = type(outermost.trips) is int and self.count * outermost.trips < _MOST_KEPT
        if self.stack is None and is_bounded and outermost.growing.get(id(self.items)) is self:
            self.stack = templates.as_stack(self.earlier)
        if self.stack is None or type(index) not in (int, Size, Tracer):
            raise Unsettled("a list that the loop appends to is read other than near its end")
        self.keep_new_items()
        if self.arrays is None:
            return self.items[-1]
        position = checked_index(as_extent(index), length_of(self.items), 0)
        item = templates.item_of(self.stack, [own(one) for one in self.arrays], position)
        # If it were read after the next store, all of the array would be copied first.
        getattr(item, "current", None)
        return item


class Ragged:
    """A list to which only some iterations append. One run of the loop counts the items, and a second keeps them."""

    def __init__(self, items: list[Any]) -> None:
        self.items, self.count = items, counter()
        self.template: Template = None
        # Once the count is known: it, and an array for each leaf of the items.
        self.total = 0
        self._columns: list[Tracer] | None = None
        # The twin of every array that is appended, and so lost if one of them is changed afterwards.
        self._witness = counter()
        self._objects: list[tuple[Any, Any]] = []

    @property
    def is_counted(self) -> bool:
        return self._columns is not None

    def append(self, item: Any) -> None:
        session, template = current(), templates.join(self.template, item, lambda _: False)
        if self.is_counted and template is not self.template:
            raise Unsettled("the items of a list differ in type")
        self.template, leaves = template, [*templates.leaves(template, item)]
        for one in templates.containers(template, item):
            if not session.regions[-1].has_made(one):
                raise Uncapturable("the loop appends a list or an object that it did not make")
            self._objects.append((one, templates.parts(one)))
        for leaf, value in leaves:
            check_shape(leaf, session.regions[0].first_local)
            if leaf.is_array:
                session.entangle(self._witness, templates.as_tracer(value).root)
        for column, pair in zip(self._columns or (), leaves, strict=False):
            column.replace(updated(column, self.count, Tracer(templates.variable(*pair))).current)
        self.count.replace(var_of(cnp.add(self.count, 1)))

    def objects(self) -> list[int]:
        """The `id`s of the lists and objects that this pass has appended."""
        return [id(one) for one, _ in self._objects]

    def check(self, lost: Any) -> None:
        """After a pass over the loop, which made these arrays unreadable."""
        objects, self._objects = self._objects, []
        is_changed = any(not same(templates.parts(one), parts) for one, parts in objects)
        if is_changed or type(self._witness._var) is Lost or id(self._witness) in lost:
            raise Uncapturable("the loop appends something to a list, and later changes it")

    def allocate(self, total: int) -> None:
        self.total, leaves = total, templates.leaves(self.template, UNBOUND)
        self._columns = [Tracer(var_of(cnp.zeros((max(total, 1), *leaf.shape), leaf.dtype))) for leaf, _ in leaves]

    def extend(self) -> None:
        """After the loop, gives the list its new items."""
        session, leaves = current(), [leaf for leaf, _ in templates.leaves(self.template, UNBOUND)]
        columns = list(zip(self._columns or (), leaves, strict=False))
        for column in [column for column, leaf in columns if leaf.is_array]:
            # Several items may be one array.
            for other in (column, *self._witness.twins):
                session.entangle(column, other)
        rows = [
            templates.rebuilt(self.template, (templates.row(*pair, at) for pair in columns)) for at in range(self.total)
        ]
        session.store(Items(self.items), (*self.items, *rows))


def length_of(items: Any) -> Any:
    session = current()
    if not session.regions:
        return len(items)
    if ragged := session.ragged.get(id(items)):
        return scalars.python_number(ragged.count + len(items))
    growth = session.growth_of(items)
    return growth.length + len(items) - growth.held if growth else len(items)


def append(items: Any, value: Any) -> None:
    session = current()
    if session.regions and session.is_in_loop and not session.regions[0].has_made(items):
        if ragged := session.ragged.get(id(items)):
            return ragged.append(value)  # type: ignore[no-any-return]
        if len(session.regions) > 1:
            session.appended_within[id(items)] = items
    session.change(Items(items))
    if not session.regions and not session.birth_of(items):
        session.watch(value, escapes=True)
    list.append(items, value)


def is_symbolic(index: Any) -> bool:
    return is_local(index) or (type(index) is Tracer and bool(current().regions) and index.current.varies)


def get_item(items: Any, index: Any) -> Any:
    session = current()
    if type(index) is int and not session.regions:
        return items[index]
    if id(items) in session.ragged:
        session.need_whole(items)
    if growth := session.growth_of(items):
        if type(index) is slice and type(index.start) is int and index.start < 0 and index.stop is index.step is None:
            if -index.start > len(items):
                raise Unsettled("a list that the loop appends to is shorter than the part of it that is read")
            return session.made([get_item(items, at) for at in range(index.start, 0)])
        back = length_of(items) - index if type(index) is Size else -index if type(index) is int else None
        is_outermost = id(items) in session.regions[0].growing and session.regions[0].growing[id(items)] is growth
        if type(index) is int and 0 <= index < len(growth.earlier) and is_outermost:
            return growth.earlier[index]
        if type(back) is not int or back <= 0:
            return growth.item(index)
        for region in session.regions:
            if growth := region.growing.get(id(items)):
                growth.window = max(growth.window, back - (len(items) - growth.held))
        return items[-back]
    if is_symbolic(index) and items:
        guesses = next((one.guesses for one in session.regions if one.guesses is not None), None)
        may_grow = type(items) is list and type(index) is Size and not holds(index - len(items), operator.lt)
        if may_grow and guesses is not None and id(items) not in session.fixed_lists:
            guesses[id(items)] = items
            return items[-1]
        if _is_table(items):
            return TableRow(items, index)
        item = iteration.Listed(items).prepared().item(index)
        # It checks the index, which it must do even if it is never used.
        getattr(item, "current", None)
        return item
    result = items[plain.mapped(plain.value_of, index)]
    return session.made(result) if type(index) is slice else result


def _is_table(items: Any) -> bool:
    """Whether they are separate lists of numbers, of one length."""
    if not all(type(row) is list and len(row) == len(items[0]) for row in items):
        return False
    return len({*map(id, items)}) == len(items) and all(map(templates.as_stack, items))


def _stored(items: Any, shape: tuple[int, ...], key: Any, value: Any) -> Any:
    """Any item may be the one that changes, so all become elements of one array."""
    stack = templates.as_stack(items)
    item = stack and templates.join(stack.item, value, lambda _: False)
    if stack is None or type(item) is not templates.Numeric:
        raise Unsettled("the loop stores into a list that holds more than numbers")
    stack = stack._replace(item=item)
    pairs, place = (
        zip(templates.arrays_of(stack, items), templates.leaves(item, value), strict=True),
        _place(shape, key),
    )
    return templates.build(stack, iter([updated(whole, place, part) for whole, (_, part) in pairs]))


def _place(shape: tuple[int, ...], key: tuple[Any, ...]) -> Any:
    """The position of an item among those of all rows. Each index is checked by itself."""
    *row, column = (checked_index(as_extent(index), extent, 0) for index, extent in zip(key, shape, strict=True))
    return row[0] * shape[1] + column if row else column


def set_item(items: list[Any], index: Any, value: Any) -> None:
    current().store(Items(items), _stored(items, (len(items),), (index,), value))


def as_list(value: Any) -> Any:
    """For code that only reads it, a copy of a `TableRow`."""
    return value[:] if type(value) is TableRow else value


class TableRow(plain.Unknown):
    """`table[index]` in a list of lists of numbers, where compiled code decides which list that is."""

    cause = "a list that is an item of another is used other than by its items"

    def __init__(self, table: Any, index: Any) -> None:
        self._cells, self._index = TableItems(tuple(table), len(table[0])), index
        self._shape = len(table), len(table[0])
        checked_index(as_extent(index), len(table), 0)

    def __len__(self) -> int:
        return self._shape[1]

    def _items(self) -> tuple[Any, ...]:
        for row in self._cells.owner:
            current().need_whole(row)
            if len(row) != len(self):
                raise Uncapturable("the rows of a table change in length")
        return self._cells.get()  # type: ignore[no-any-return]

    def __getitem__(self, key: Any) -> Any:
        if type(key) is slice:
            return current().made([self[at] for at in range(len(self))[plain.mapped(plain.value_of, key)]])
        return iteration.Listed(self._items()).prepared().item(_place(self._shape, (self._index, key)))

    def __setitem__(self, key: Any, value: Any) -> None:
        if type(key) is slice:
            self.refuse()
        session, rows = current(), self._cells.owner
        cells = session.tables.get(id(rows[0]))
        if cells is None or cells.key != len(self) or not same(cells.owner, rows):
            cells, changed = self._cells, [place for region in session.regions for place in region.places]
            is_taken = any(id(row) in session.tables for row in rows)
            session.tables |= {id(row): cells for row in rows}
            if is_taken or any(Items(row) in changed for row in rows):
                raise Uncapturable("the loop changes a row, and then its table")
        session.store(cells, _stored(self._items(), self._shape, (self._index, key), value))
