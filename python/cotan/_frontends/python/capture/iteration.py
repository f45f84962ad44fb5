"""Iterators whose item at any position can be asked for, and so at a position that is symbolic."""

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.arrays import Eager, Tracer
from cotan._frontends.python.capture import templates
from cotan._frontends.python.capture.places import Member
from cotan._frontends.python.capture.session import Uncapturable, current
from cotan._frontends.python.graph import Misprediction, state
from cotan._frontends.python.sizes import Size, holds
from cotan.numpy._extents import greater_of, lesser_of
from cotan.numpy._operands import as_extent

# Stacking the items of a shorter list costs more than a copy of the loop's body for each.
_FEWEST_STACKED = 17


class ItemSource:
    def length(self) -> Any:
        """An integer or a size, which may be negative."""
        raise NotImplementedError

    def item(self, index: Any) -> Any:
        raise NotImplementedError

    def prepared(self) -> "ItemSource":
        """An equal source that takes a symbolic index."""
        return self

    def lists(self) -> list[Any]:
        """Those that it reads, which a captured loop must not change."""
        return []

    def skip(self, count: int) -> None:
        """A captured loop has taken this many items, and Python will take the rest."""


class SymbolicRange(ItemSource):
    """A range, whose bounds may be sizes."""

    def __init__(self, *bounds: Any) -> None:
        start, stop, *step = (0, *bounds) if len(bounds) == 1 else bounds
        self.start, self.stop, self.step = as_extent(start), as_extent(stop), operator.index(*step or [1])
        range(0, 0, self.step)

    def length(self) -> Any:
        return (self.stop - self.start + self.step - (1 if self.step > 0 else -1)) // self.step

    def item(self, index: Any) -> Any:
        return self.start + self.step * index

    def plain(self) -> range:
        return range(self.start, self.stop, self.step)

    def __iter__(self) -> Iterator[int]:
        return iter(self.plain())

    def __len__(self) -> int:
        return len(self.plain())

    def __getitem__(self, key: Any) -> Any:
        return self.plain()[key]

    def __eq__(self, other: object) -> bool:
        return self.plain() == (other.plain() if type(other) is SymbolicRange else other)


class Rows(ItemSource):
    def __init__(self, array: Any) -> None:
        self.array = array

    def length(self) -> Any:
        return self.array.shape[0]

    def item(self, index: Any) -> Any:
        return current().call(operator.getitem, (self.array, index), {})


class Listed(ItemSource):
    def __init__(self, items: Sequence[Any]) -> None:
        self.items = items

    def length(self) -> Any:
        current().need_whole(self.items)
        return len(self.items)

    def item(self, index: Any) -> Any:
        return self.items[index]

    def lists(self) -> list[Any]:
        # In a captured loop, the items that are lists are copies.
        return [self.items, *(one for one in self.items if type(one) is list)]

    def prepared(self) -> ItemSource:
        session, items = current(), self.items
        numbers: Any = templates.as_stack(items)
        if numbers and len({np.dtype(one).kind == "b" for one in templates.types_of(numbers.item)}) == 1:
            arrays = templates.arrays_of(numbers, items)
            return Mapped(lambda index: templates.item_of(numbers, arrays, index), SymbolicRange(len(items)))
        template: templates.Template = templates.Same(items[0])
        for item in items:
            template = templates.join(template, item, lambda _: True)
        has_arrays = any(leaf.is_array for leaf, _ in templates.leaves(template, items[0]))
        if has_arrays and len(items) < _FEWEST_STACKED:
            raise Uncapturable("the loop goes over a short list of arrays")
        if any(len(set(kinds)) > 1 for kinds in zip(*(_kinds(template, item) for item in items), strict=True)):
            raise Uncapturable("the items of a list differ in type")
        columns = templates.stacked(template, items)
        for at, (leaf, stack) in enumerate(columns):
            for item in items if leaf.is_array else ():
                session.entangle(stack, templates.as_tracer([*templates.leaves(template, item)][at][1]).root)

        def item_at(index: Any) -> Any:
            item = templates.build(template, (templates.row(one, leaf, index) for leaf, one in columns))
            for one in templates.containers(template, item):
                session.copies |= {id(part): part for part in (one, getattr(one, "__dict__", one))}
            return item

        return Mapped(item_at, SymbolicRange(len(items)))


def _kinds(template: templates.Template, item: Any) -> list[bool]:
    """An integer among floats computes as a float does, but a bool does not."""
    return [(templates.numeric(value) or leaf).dtype.kind == "b" for leaf, value in templates.leaves(template, item)]


class Mapped(ItemSource):
    """A function of the items of several sources, for as long as all last."""

    def __init__(self, function: Callable[..., Any], *sources: ItemSource, start: Any = None) -> None:
        # With a `start`, the function is first given a count that begins there.
        self.function, self.sources, self.start = function, sources, start

    def length(self) -> Any:
        length, *others = (source.length() for source in self.sources)
        for other in others:
            length = lesser_of(length, other)
        return length

    def item(self, index: Any) -> Any:
        counts = [] if self.start is None else [self.start + index]
        return self.function(*counts, *(source.item(index) for source in self.sources))

    def prepared(self) -> ItemSource:
        return Mapped(self.function, *(source.prepared() for source in self.sources), start=self.start)

    def lists(self) -> list[Any]:
        return [items for source in self.sources for items in source.lists()]


class CartesianProduct(ItemSource):
    """Every tuple of an item from each source. The last changes fastest."""

    def __init__(self, *sources: ItemSource) -> None:
        self.sources, self.counts = sources, [max(operator.index(one.length()), 0) for one in sources]

    def length(self) -> Any:
        return math.prod(self.counts)

    def item(self, index: Any) -> Any:
        steps = [index // math.prod(self.counts[at + 1 :]) for at in range(len(self.counts))]
        outer = [0, *steps[:-1]]
        parts = zip(self.sources, steps, outer, self.counts, strict=True)
        return tuple([source.item(step - before * count) for source, step, before, count in parts])

    def prepared(self) -> ItemSource:
        return CartesianProduct(*(source.prepared() for source in self.sources))

    def lists(self) -> list[Any]:
        return [items for source in self.sources for items in source.lists()]


class Reversed(ItemSource):
    def __init__(self, source: ItemSource, length: Any) -> None:
        self.source, self.count = source, length

    def length(self) -> Any:
        return self.count

    def item(self, index: Any) -> Any:
        return self.source.item(self.count - 1 - index)

    def prepared(self) -> ItemSource:
        return Reversed(self.source.prepared(), self.count)

    def lists(self) -> list[Any]:
        return self.source.lists()


class Walk:
    """An iterator over a source."""

    __slots__ = ("is_shared", "like", "position", "source")

    def __init__(self, source: ItemSource, is_shared: bool = False, like: Any = None) -> None:
        self.source, self.like = source, like
        # None once another iterator has taken over the source.
        self.position: Any = 0
        # Whether the function asked for it with `iter`, and so may use it in several places.
        self.is_shared = is_shared
        current().made(self)

    def _specimen(self) -> Any:
        return iter([]) if self.like is None else self.like

    def __iter__(self) -> "Walk":
        return self

    def start(self) -> int:
        if self.position is None:
            raise sites.error(Misprediction, "an iterator is used both by itself and through `zip` or `enumerate`")
        return operator.index(self.position)

    def remaining(self) -> Any:
        return self.source.length() - self.start()

    def move_to(self, position: Any) -> None:
        current().store(Member(self, "position"), position)

    def skip(self, count: int) -> None:
        self.source.skip(count)
        self.move_to(self.start() + count)

    def __next__(self) -> Any:
        if state.session is None:
            raise sites.error(Misprediction, "an iterator is used after the transform that made it", "make it a list")
        position = self.start()
        if position >= self.source.length():
            raise StopIteration
        if self.is_shared or state.session.regions:
            self.move_to(position + 1)
        else:
            self.position = position + 1
        return self.source.item(position)


def walk_of(iterator: Any) -> Walk | None:
    """An iterator as one whose items a captured loop can take."""
    is_generator = type(iterator).__module__.endswith("capture.machine") and hasattr(iterator, "as_walk")
    return iterator if type(iterator) is Walk else iterator.as_walk() if is_generator else None


def is_iterable_array(value: Any) -> bool:
    return (type(value) in (np.ndarray, Tracer) or isinstance(value, Eager)) and bool(value.shape)


def has_source(value: Any) -> bool:
    if type(value) is Walk:
        return type(value.position) is int and value.position == 0 and not value.is_shared
    return type(value) in (range, SymbolicRange, list, tuple) or is_iterable_array(value)


def source_of(value: Any) -> ItemSource:
    if type(value) is Walk:
        value.move_to(None)
        return value.source
    if type(value) in (range, SymbolicRange):
        return SymbolicRange(value.start, value.stop, value.step)
    return Listed(value) if type(value) in (list, tuple) else Rows(value)


def natural(length: Any) -> Any:
    return greater_of(length, 0)


def is_positive(length: Any) -> bool:
    return length is None or bool(holds(length, operator.gt) if type(length) is Size else length > 0)
