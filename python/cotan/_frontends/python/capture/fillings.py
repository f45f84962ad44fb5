"""Lists and dicts that a loop fills in order, as by `states[i + 1] = step(states[i])`.

The iterations that run in Python show which those are. In the captured loop, each store appends to a list that stands
in for the container, and that list's items are stored afterwards.
"""

from typing import Any

from cotan._frontends.python.capture import iteration, lists, scalars, templates
from cotan._frontends.python.capture.places import DictEntry, Items
from cotan._frontends.python.capture.session import Uncapturable, Unsettled, current
from cotan._frontends.python.sizes import Size

# How many of the items before the first new one may be read.
_WINDOW = 4


class OrderedStores:
    def __init__(self, container: Any, first: int, step: int) -> None:
        self.container, self._first, self._step, self.is_used = container, first, step, False
        self.items: list[Any] = current().made([])
        keys = container if type(container) is dict else range(len(container))
        while len(self.items) < _WINDOW and (key := first - step * (len(self.items) + 1)) in keys:
            self.items.insert(0, container[key])
        self._held = len(self.items)

    def _distance(self, key: Any) -> int:
        """How many iterations ago this key was the one to store at."""
        session, self.is_used = current(), True
        back = type(key) is Size and session.is_in_loop and session.regions[0].index - (key - self._first) * self._step
        if type(back) is not int:
            raise Uncapturable("a list or a dict that the loop fills is used other than near the item that it fills")
        return back

    def get(self, key: Any) -> Any:
        is_earlier = type(key) is int and (key >= 0 or type(self.container) is dict)
        if is_earlier and (key - self._first) * self._step < 0:
            return self.container[key]
        back = self._distance(key) + len(self.items) - self._held
        if not 0 < back <= len(self.items):
            raise Uncapturable("a list or a dict that the loop fills is read ahead of it, or far behind")
        return lists.get_item(self.items, -back)

    def set(self, key: Any, value: Any) -> None:
        if self._distance(key) or len(self.items) != self._held:
            raise Uncapturable("the loop does not fill a list or a dict in order")
        lists.append(self.items, value)

    def finish(self) -> None:
        """After the loop."""
        new = {self._first + self._step * at: item for at, item in enumerate(self.items[self._held :])}
        if type(self.container) is list and new:
            current().store(Items(self.container), [new.get(at, old) for at, old in enumerate(self.container)])
        for key in new if type(self.container) is dict else ():
            current().store(DictEntry(self.container, key), new[key])


def note_store(container: Any, key: int) -> None:
    """Outside any captured loop."""
    session = current()
    session.stores[id(container)] = (
        container,
        session.stores.get(id(container), (None,) * 3)[2],
        (key, session.iterations),
    )


def expected(since: int, count: int, walked: list[Any]) -> dict[int, OrderedStores]:
    """For a loop that has `count` iterations left, and began when `since` iterations of any loop had run."""
    found = {}
    for container, before, (key, _) in current().stores.values():
        if before is None or before[1] <= since or abs(step := key - before[0]) != 1:
            continue
        fits = type(container) is dict or (key >= 0 and 0 <= key + step * count < len(container))
        if fits and not templates.as_stack(container) and not any(container is one for one in walked):
            found[id(container)] = OrderedStores(container, key + step, step)
    return found


def look_up(table: dict[Any, Any], key: Size) -> Any:
    """`table[key]` for a key that changes with the iteration."""
    is_counted = table and all(type(one) is int for one in table) and max(table) - min(table) == len(table) - 1
    if not is_counted:
        raise Unsettled("a dict is read at a key that changes, and its keys are not a range of integers")
    first, index = min(table), key.as_value()
    scalars.expect((index >= first) & (index < first + len(table)), "a key is not in its dict")
    try:
        return iteration.Listed([table[first + at] for at in range(len(table))]).prepared().item(key - first)
    except Uncapturable as obstacle:
        # It may turn out to be one that the loop fills.
        raise Unsettled(obstacle.cause) from None
