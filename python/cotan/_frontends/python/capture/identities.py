"""Which array each variable names after a captured loop.

A loop carries the values of variables. That is enough until one of the arrays is changed in place, or has a second
name: after `u, v = v, u` for an odd number of steps, `u` is the array that `v` was.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cotan._frontends.python.arrays import Tracer
from cotan._frontends.python.capture import layouts, templates
from cotan._frontends.python.capture.places import UNBOUND
from cotan._frontends.python.capture.session import Speculation, Uncapturable, Unsettled
from cotan._frontends.python.capture.templates import Numeric
from cotan._frontends.python.graph import Var

# Names that rotate come back to where they were after this many steps, if no more than eight take part.
_PERIOD = 840
# An array, by its `id`, and for one that the body makes, how many iterations before the last it did so.
Identity = tuple[int, int]


class CarriedLeaf(NamedTuple):
    """One carried value: before the loop, at the start of the body and at its end. Only arrays have identities."""

    type: Numeric
    initial: Any
    entry: Tracer
    is_written: bool
    exit: Any
    # The arrays whose memory `exit` may be.
    roots: tuple[Tracer, ...]

    @staticmethod
    def of(leaf: Numeric, initial: Any, entry: Tracer, is_written: bool, exit: Any) -> "CarriedLeaf":
        first, last = (
            templates.as_tracer(one) if leaf.is_array and one is not UNBOUND else None for one in (initial, exit)
        )
        return CarriedLeaf(leaf, first, entry, is_written, last, () if last is None else (last.root, *last.root.twins))


class PossibleArrays(NamedTuple):
    # For each possible number of iterations, the arrays that a result may be.
    candidates: list[set[Identity]]
    # Whether it is all of one array, and not a view.
    is_whole: bool


class Carried:
    def __init__(self, leaves: Sequence[CarriedLeaf], region: Speculation, written: set[int], trips: Any) -> None:
        """`written` are the older arrays that the body stores into. `trips` is a number, or a range of them."""
        self.leaves, self.region, self.written, self.session = leaves, region, written, region.session
        self.entries = {id(leaf.entry): at for at, leaf in enumerate(leaves)}
        if type(trips) is range:
            self.trips = list(range(trips.start, len(leaves) + 3))
        else:
            self.trips = [min(trips, 64 + (trips - 64) % _PERIOD) if trips > 64 else trips]
        # The older arrays that a result may be, by their `id`.
        self.older: dict[int, Tracer] = {}
        # The leaves whose arrays are stored into, in this iteration or a later one.
        self.hot = {at for at, leaf in enumerate(leaves) if leaf.is_written}
        for _ in leaves:
            self.hot |= {
                self.entries[id(one)] for at in self.hot for one in leaves[at].roots if id(one) in self.entries
            }

    def exclusive_roots(self, peeled: int | None) -> list[Tracer]:
        """The arrays from before the loop that the body stores into through a variable, and so may not also read.

        `peeled` counts the iterations that have run in Python, unless no more can.
        """
        for leaf in self.leaves:
            if any(id(one) in self.written for one in (*leaf.roots, *_roots(leaf.initial))):
                raise Unsettled("the loop stores into an array that a variable also carries to the next iteration")
            layout = leaf.entry.layout
            is_used = layout is not None and layout.call is None and leaf.exit is not None
            if is_used and not layouts.same_layout(layout, leaf.exit.layout, leaf.entry._var):
                raise Unsettled("the layout of an array changes from one iteration to the next")
        for at in self.hot:
            self._check_unshared(at)
        if self.hot and len(self.entries) > 8 and sum(map(self._is_rotated, self.leaves)) > 8:
            raise Uncapturable("too many arrays change places")
        roots = [root for at in self.hot for root in _roots(self.leaves[at].initial)]
        if roots and peeled is not None:
            # What the first iteration stores into the caller's array is best stored for real.
            named = {key for one in self.outcomes() if _is_exact(one) for key, _ in one.candidates[0]}
            rounds = 1 + sum(map(self._is_rotated, self.leaves))
            if any(id(root) not in named for root in roots) and peeled < rounds:
                raise Unsettled("the loop stores into an array and then replaces it")
        return roots

    def _is_rotated(self, leaf: CarriedLeaf) -> bool:
        return any(id(root) in self.entries for root in leaf.roots)

    def _check_unshared(self, at: int) -> None:
        leaf = self.leaves[at]
        others = [other for place, other in enumerate(self.leaves) if place != at]
        is_shared = (
            any(one is not None and one.view is not None for one in (leaf.initial, leaf.exit))
            or any(not self.region.has_made(root) for root in leaf.roots)
            or any(_ids(leaf.roots) & _ids(other.roots) for other in others)
            or any(_ids(_roots(leaf.initial)[:1]) & _ids(_roots(other.initial)) for other in others)
        )
        if is_shared:
            raise Unsettled("the loop stores into an array that has a second name in the next iteration")

    def check_appended(self, arrays: Sequence[Tracer]) -> None:
        changing = self.written | {
            id(root) for at in self.hot for root in (self.leaves[at].entry, *self.leaves[at].roots)
        }
        if any(_ids(_roots(array)) & changing for array in arrays):
            raise Uncapturable("the loop appends an array to a list, and later stores into it")

    def _chase(self, at: int, trips: int) -> tuple[set[Identity], bool]:
        found: set[Identity] = set()
        pending, is_whole = {at}, True
        for age in range(trips):
            leaves, pending = [self.leaves[one] for one in pending], set()
            for leaf in leaves:
                is_whole &= leaf.exit is None or leaf.exit.view is None
                for root in leaf.roots:
                    if id(root) in self.entries:
                        pending.add(self.entries[id(root)])
                    else:
                        found.add((id(root), age) if self.region.has_made(root) else self._as_older(root))
            if not pending:
                break
        for initial in (self.leaves[one].initial for one in pending):
            is_whole &= initial is None or initial.view is None
            found.update(map(self._as_older, _roots(initial)))
        return found, is_whole

    def _as_older(self, root: Tracer) -> Identity:
        self.older[id(root)] = root
        return id(root), -1

    def outcomes(self) -> list[PossibleArrays]:
        found = [[self._chase(at, trips) for trips in self.trips] for at in range(len(self.leaves))]
        return [PossibleArrays([one for one, _ in chases], all(whole for _, whole in chases)) for chases in found]

    def settle(self, outcomes: list[PossibleArrays], variables: Sequence[Var]) -> list[Tracer]:
        """The values of the carried leaves after the loop."""
        results: list[Tracer] = []
        exact: dict[Identity, Tracer] = {}
        for leaf, outcome, var in zip(self.leaves, outcomes, variables, strict=True):
            result = templates.tracer(leaf.type, var)
            result.layout = None if leaf.exit is None else leaf.exit.layout
            if _is_exact(outcome):
                (identity,) = outcome.candidates[0]
                result = exact.setdefault(identity, self.older[identity[0]] if identity[1] < 0 else result)
                if identity[1] < 0 and any(self.leaves[one].initial is result for one in self.hot):
                    result.replace(var)
            results.append(result)
        changed = [root for at in self.hot for root in _roots(self.leaves[at].initial)]
        for root in changed:
            if (id(root), -1) not in exact:
                root.lose()
                self.session.ties += 1
        for at, (result, outcome) in enumerate(zip(results, outcomes, strict=True)):
            older = [self.older[key] for one in outcome.candidates for key, age in one if age < 0]
            pairs = zip(results[:at], outcomes, strict=False)
            alike = [other for other, its in pairs if any(map(set.intersection, its.candidates, outcome.candidates))]
            for other in (*older, *alike):
                if other is not result:
                    self.session.entangle(result, other)
        return results

    def settle_stack(self, stack: Tracer, arrays: Sequence[Tracer], results: Sequence[Tracer]) -> None:
        """Ties the array that holds a list's new items to whatever else those items may be."""
        roots = [root for array in arrays for root in _roots(array)]
        others = [root for root in roots if not self.region.has_made(root)]
        is_carried = any(id(root) in self.entries for root in roots)
        if others or is_carried or len(_ids(roots)) < len(roots):
            # Several items may be one array.
            others.append(stack)
        for leaf, result in zip(self.leaves, results, strict=True):
            if leaf.type.is_array and (is_carried or _ids(leaf.roots) & _ids(roots)):
                others += [result, *(_roots(leaf.initial) if is_carried else ())]
        for other in others:
            self.session.entangle(stack, other)


def _roots(array: Any) -> tuple[Tracer, ...]:
    return () if array is None else (array.root, *array.root.twins)


def _ids(arrays: Sequence[Tracer]) -> set[int]:
    return set(map(id, arrays))


def _is_exact(outcome: PossibleArrays) -> bool:
    first = outcome.candidates[0]
    return outcome.is_whole and len(first) == 1 and all(one == first for one in outcome.candidates)
