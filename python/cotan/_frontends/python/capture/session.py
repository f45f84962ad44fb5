"""What is known while one outermost transform runs its function: what it made, read and changed."""

import importlib
import weakref
from collections.abc import Callable, Iterable, Iterator, MappingView
from contextlib import contextmanager
from types import MappingProxyType
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.arrays import Eager, Tracer, same_bits
from cotan._frontends.python.capture import layouts
from cotan._frontends.python.capture.guards import ATOMS, Guards, is_atom, memory_of
from cotan._frontends.python.capture.mirrors import Mirror, owner_of, view_of
from cotan._frontends.python.capture.overlaps import Overlaps
from cotan._frontends.python.capture.places import CapturedStorage, Items, TableItems
from cotan._frontends.python.graph import Graph, Lost, Misprediction, Var, check_reachable, clock, constant, state
from cotan._frontends.python.number_types import expect_held_type
from cotan._frontends.python.sizes import Size
from cotan._frontends.python.tracer import peek, run_checks
from cotan.errors import Diagnostic, IndexingError, Note, RuntimeFault, TracerError
from cotan.numpy._operands import SUPPORTED, check_dtype

# A larger array is guarded and passed only in the part that is used.
_SMALL_BYTES = 1 << 16
# Among the things that may be excluded from capture.
OPEN_EXTENTS = "open extents"
# The lines, each with its outermost function, whose extents Python has turned out to need.
in_vain: set[Any] = set()


class Uncapturable(BaseException):
    """Ends the attempt to capture a loop or a branch. No handler of the user's sees it."""

    def __init__(self, cause: str, where: str | None = None) -> None:
        self.cause, self.where = cause, sites.describe(sites.current_site()) if where is None else where


class Unsettled(Uncapturable):
    """The loop may be captured once its first iteration has run."""


class Renamed(Unsettled):
    """Lists or objects change places, and may be back in them after a few iterations."""


def counter() -> Tracer:
    """An integer that starts at 0, and that every loop and branch which changes it carries."""
    found = Tracer(constant(np.int64(0)))
    found.birth = 0
    return found


class Speculation:
    """A loop's body or a side of a branch, traced in a graph of its own. What it changes can be undone and redone."""

    def __init__(self, session: "CaptureSession") -> None:
        assert state.graph is not None
        self.session, self.graph = session, Graph()
        self.graph.floor, self.graph.is_captured = state.graph.floor, True
        self.first_local = len(self.graph.locals)
        # What it changed among the things that are older than it, with their earlier and their later values.
        self.places: dict[CapturedStorage, Any] = {}
        self.contents: dict[int, tuple[Tracer, Var]] = {}
        self._later: tuple[list[Any], list[Var]] = [], []
        # The lists that this loop appends to, by their `id`.
        self.growing: dict[int, Any] = {}
        # In a loop: its number of iterations, its index, and the random numbers that each iteration draws.
        self.trips: Any = None
        self.index: Any = None
        self.draws: list[Any] = []
        # And the lists that were read past their end, in the hope that it turns out to append to them.
        self.guesses: dict[int, Any] | None = None

    def has_made(self, value: Any) -> bool:
        return self.session.birth_of(value) > self.graph.start

    @contextmanager
    def entered(self) -> Iterator[None]:
        self._assign(*self._later)
        handling, self.graph.is_open, state.graph = self.session.handling, True, self.graph
        self.session.regions.append(self)
        try:
            yield
        finally:
            self.session.regions.pop()
            self.session.handling, self.graph.is_open, state.graph = handling, False, self.graph.parent
            self._later = [place.get() for place in self.places], [root._var for root, _ in self.contents.values()]
            self._assign(list(self.places.values()), [var for _, var in self.contents.values()])

    def _assign(self, values: list[Any], variables: list[Var]) -> None:
        for place, value in reversed(list(zip(self.places, values, strict=False))):
            place.set(value)
        for (root, _), var in zip(self.contents.values(), variables, strict=False):
            root._var = var

    def retire(self) -> None:
        """Cuts the ties from older arrays to those that were made here."""
        for root in self.session.entangled.values():
            if root.birth < self.graph.start:
                root.twins = tuple(twin for twin in root.twins if twin.birth < self.graph.start)


class CaptureSession:
    def __init__(self, call: Callable[..., Any], captures: bool, excluded: frozenset[Any], skips: int = 0) -> None:
        # `call(function, args, kwargs)` is the interpreter's.
        self.call = call
        # False when the function runs again after a misprediction.
        self.captures = captures
        # The loops and branches that are not to be captured, and the arguments that are not to be copied.
        self.excluded = excluded
        # The loops and branches after which two arrays may or may not be one.
        self.suspects: set[Any] = set()
        self.ties = 0
        self.open_places: set[Any] = set()
        self.guards = Guards()
        # Why code runs in Python or op by op.
        self.notes: dict[Note, None] = {}
        # How many effects it has had, and how many of those may have stored into a plain array.
        self.effects = self.writes = 0
        # How often it has written text, which is not among its `effects`; and how often it had before it started again.
        self.outputs, self.skips = 0, skips
        # Whether any function of the user's has been called.
        self.has_begun = False
        self.regions: list[Speculation] = []
        # The depth of interpreted calls, and how many of them are within a `try` or a `with`.
        self.depth = self.guarded = 0
        # How many of them are within a function of NumPy's or SciPy's that is interpreted for want of a counterpart.
        self.as_written = 0
        self.handling: BaseException | None = None
        # An error of cotan's that the function caught.
        self.refusal: Exception | None = None
        # What the interpreter has found out about each function that it has run.
        self.functions: dict[Any, Any] = {}
        # For each function that is being interpreted, the counts of iterations and of ops when it was first entered.
        self.active: dict[int, tuple[int, int]] = {}
        # Instructions that have run; and that would have, had no loop been captured.
        self.steps = self.work = 0
        # Those of attempts to capture that failed.
        self.wasted = 0
        self.last_step = self.iterations = 0
        # By a loop's code and position: what it carried when it was last captured, and how often it could not be.
        self.hints: dict[Any, Any] = {}
        self.failures: dict[Any, int] = {}
        self.digests: dict[Any, set[str]] = {}
        # The lists and objects that stand for whichever item of a list an iteration takes, and so cannot be changed.
        self.copies: dict[int, Any] = {}
        # For each row of a list of lists that a loop stores into, the place that holds all the rows' items.
        self.tables: dict[int, TableItems] = {}
        self.fixed_lists: dict[int, Any] = {}
        # While a loop is captured: the lists that are appended to in its branches or inner loops, and what stands for
        # those that take a varying number of items; its prints, and the count of those that have run.
        self.appended_within: dict[int, Any] = {}
        self.ragged: dict[int, Any] = {}
        # The last two integer keys that each list or dict was stored into at, and what stands for those being filled.
        self.stores: dict[int, Any] = {}
        self.fillings: dict[int, Any] = {}
        self.texts: list[Any] = []
        self.printed: Any = None
        # By their `id`s, the strings that show active values in full, with those numbers.
        self.shown: dict[int, tuple[str, set[float]]] = {}
        self.obstacles: dict[Any, Uncapturable] = {}
        self.entangled: dict[int, Tracer] = {}
        # The functions that have been called as they are, with the cause of their effect and whether it may be a store.
        self.natives: dict[Any, tuple[str, bool]] = {}
        # SciPy's sparse matrices that the function has made, by the `id` of the memory that their `data` is in.
        self._sparse: dict[int, list[Any]] = {}
        self.read_objects: dict[int, Any] = {}
        # The places outside the function that it has stored into.
        self.escapes: dict[CapturedStorage, None] = {}
        # All by `id`. An entry keeps its object alive, or for an array notices its death.
        self._births: dict[int, tuple[Any, int]] = {}
        self.outside: dict[int, Any] = {}
        self._mirrors: dict[int, Mirror] = {}
        self._positions: dict[int, tuple[Any, int]] = {}
        self._protected: dict[int, Any] = {}
        self.overlaps = Overlaps(self, self._mirrors)

    def note(self, text: str, where: str | None = None) -> None:
        self.notes[Note(sites.describe(sites.current_site()) if where is None else where, text)] = None

    def run_each_time(self, cause: str) -> None:
        if self.guards.suffice:
            self.note(f"Python runs at every call, since {cause}")
        self.guards.suffice = False

    def depend_on_value(self) -> None:
        self.run_each_time("it needs a traced value here")

    def open_extent(self) -> bool:
        """Asks that an extent outside any loop be left to compiled code, so that one trace serves every value of it."""
        if not self.captures or not self.guards.suffice or not self.depth or OPEN_EXTENTS in self.excluded:
            return False
        place = next(iter(self.functions)).__code__, sites.current_site()
        if place in in_vain:
            return False
        self.open_places.add(place)
        self.guards.has_open_extents = True
        return True

    def need_extents(self) -> None:
        """Starts the function again if it has open extents, since Python cannot know what depends on those."""
        if self.guards.has_open_extents and not self.effects:
            cause = "the number of elements that a mask selects, or a count, is not known until the compiled code runs"
            raise sites.error(Misprediction, cause, "use `np.where(mask, x, 0)`, which keeps the shape")

    def effect(self, cause: str, may_write: bool = True) -> None:
        """Something is about to happen that cannot be undone, and must happen in every call."""
        self._commit(cause)
        self.effects += 1
        self.writes += may_write

    def output(self, cause: str) -> bool:
        """Like `effect`, for writing text, which nothing reads back. False if an earlier attempt has written it."""
        self._commit(cause)
        self.outputs += 1
        return self.outputs > self.skips

    def _commit(self, cause: str) -> None:
        if self.regions:
            raise Uncapturable(cause)
        if isinstance(self.refusal, Misprediction) and not self.effects:
            # A plain call would not be in this handler.
            raise self.refusal
        if self.guards.suffice or self.guards.has_open_extents:
            self.need_extents()
            self.run_each_time(cause)
        graph = state.graph
        if graph and graph.is_stepping and graph.checked == len(graph.equations) and (self.effects or self.outputs):
            return
        try:
            run_checks(graph)
        except (IndexingError, RuntimeFault) as error:
            # It belongs to an earlier line, whose handlers are not those of this one.
            raise Misprediction(getattr(error, "diagnostic", None) or Diagnostic("", str(error))) from None

    @property
    def is_in_loop(self) -> bool:
        """Whether the outermost region is a loop, and no transform has begun within it."""
        assert state.graph is not None
        return self.regions[0].index is not None and state.graph.floor == self.regions[0].graph.floor

    @property
    def looks_first(self) -> bool:
        """Whether Python must look at values now, since starting again after a failed check would not do."""
        return not self.regions and (not self.captures or self.effects > 0)

    def made(self, value: Any, as_old_as: Iterable[Any] = ()) -> Any:
        """Notes an object as the function's own, unless it has been seen before."""
        key = owner_of(value) if isinstance(value, np.ndarray) else value
        if id(key) not in self.outside and not self.birth_of(key):
            birth = min(map(self.birth_of, as_old_as), default=next(clock))
            self._births[id(key)] = weakref.ref(key) if isinstance(key, np.ndarray) else key, birth
            if type(attributes := getattr(key, "__dict__", None)) is dict:
                self.made(attributes)
                if type(data := attributes.get("data")) is np.ndarray and hasattr(type(key), "tocsr"):
                    self._sparse.setdefault(id(owner_of(data)), []).append(key)
        return value

    def birth_of(self, value: Any) -> int:
        """0 for what the function did not make, or has let out."""
        if type(value) is Tracer:
            return value.root.birth
        is_array = isinstance(value, np.ndarray)
        value = owner_of(value) if is_array else value
        holder, birth = self._births.get(id(value), (None, 0))
        return birth if (holder() if type(holder) is weakref.ref else holder) is value else 0

    def watch(self, value: Any, escapes: bool = False) -> Any:
        """Notes a value that comes from outside the function, or that `escapes` to there, with all that it holds."""
        if not escapes and (type(value) in ATOMS or id(value) in self.outside):
            return value
        pending = [value]
        while pending:
            one = pending.pop()
            if is_atom(one) or id(one) in self.outside or type(one) in (Tracer, Size):
                continue
            if self.birth_of(one) and not escapes:
                continue
            if isinstance(one, np.ndarray) and (owner := owner_of(one)) is not one:
                pending.append(owner)
            if escapes and self._births.pop(id(one), None) is not None and hasattr(one, "__dict__"):
                pending.append(vars(one))
            self.outside[id(one)] = one
            pending += self.guards.add_state(one)
        return value

    def add_argument(self, copy: Any, position: int) -> Any:
        self._positions[id(self.made(copy))] = copy, position
        return copy

    def for_store(self, array: Any) -> Tracer:
        """The mirror of a plain array that is about to be stored into."""
        for matrix in self._sparse.get(id(owner_of(array)), ()):
            if type(data := vars(matrix).get("data")) is np.ndarray and owner_of(data) is owner_of(array):
                # It is built on the transforms, which import this.
                importlib.import_module("cotan._scipy").give_data(matrix, self.mirrored(data))
        mirror = self.mirrored(array)
        self.overlaps.before_store_by_name(mirror.root)
        return mirror

    def protect(self, array: Any) -> None:
        """Stores into this array go to its mirror, and never reach it."""
        self._protected[id(owner_of(array))] = array

    def change(self, place: CapturedStorage) -> None:
        """To be called before a place is changed."""
        birth = self.birth_of(place.owner)
        if id(place.owner) in self.copies:
            raise Uncapturable("the loop changes a list or an object that it has taken from a list")
        if type(place) is TableItems:
            birth = min(map(self.birth_of, place.owner))
        elif self.regions and type(place) is Items and (cells := self.tables.get(id(place.owner))):
            if all(len(row) == cells.key for row in cells.owner):
                return self.change(cells)
            raise Uncapturable("the rows of a table change in length")
        if self.regions:
            region = self.regions[-1]
            if birth < region.graph.start and place not in region.places:
                region.places[place] = place.get()
        elif not birth:
            self.effect("the function changes an object from outside it")
            self.escapes[place] = None

    def store(self, place: CapturedStorage, value: Any) -> None:
        self.change(place)
        if not self.regions and not self.birth_of(place.owner[0] if type(place) is TableItems else place.owner):
            self.watch(value, escapes=True)
        place.set(value)

    def before_store(self, root: Tracer, var: Var) -> None:
        self.overlaps.before_store(root, var)
        if self.regions and root.birth < self.regions[-1].graph.start:
            self.regions[-1].contents.setdefault(id(root), (root, root._var))

    before_typed_store = staticmethod(expect_held_type)

    def entangle(self, first: Tracer, second: Tracer) -> None:
        layouts.entangle(first, second)
        self.ties += 1
        self.entangled |= {id(first): first, id(second): second}

    def growth_of(self, items: Any) -> Any:
        return next((one.growing[id(items)] for one in reversed(self.regions) if id(items) in one.growing), None)

    def need_whole(self, value: Any) -> None:
        if self.regions and type(value) is list and (self.growth_of(value) or id(value) in self.ragged):
            raise Uncapturable("a list that the loop appends to is also read as a whole")
        if self.fillings and (id(value) in self.fillings or isinstance(value, (MappingView, MappingProxyType))):
            raise Uncapturable("a list or a dict that the loop fills is also used as a whole")

    def is_input(self, array: Any) -> bool:
        """Whether a plain array may hold other numbers in the next call."""
        owner = owner_of(array)
        return id(owner) in self._positions or not self.birth_of(owner)

    def read(self, array: Any) -> None:
        """The elements of a plain array are about to be read in Python."""
        if self.guards.suffice and self.is_input(array):
            owner = owner_of(array)
            position = self._positions.get(id(owner), (None, None))[1]
            is_whole = position is not None or owner.nbytes <= max(_SMALL_BYTES, 4 * array.nbytes)
            self.guards.add_contents(owner if is_whole else array, position)

    def advance(
        self, value: Any, cause: str = "the function takes items from an iterator that it did not make there"
    ) -> None:
        """An object whose state cannot be put back, such as an iterator, is about to change."""
        if self.birth_of(value) <= (self.regions[-1].graph.start if self.regions else 0):
            self.effect(cause)

    def has_seen(self, value: Any) -> bool:
        return id(value) in self.outside

    @property
    def has_mirrors(self) -> bool:
        """Whether some plain array no longer holds its own numbers."""
        return bool(self._mirrors) and any(one.is_changed for one in self._mirrors.values())

    def is_plain(self, array: Any) -> bool:
        """Whether the array's own memory is all there is to it."""
        return id(owner := owner_of(array)) not in self._mirrors and id(owner) not in self._protected

    def may_read(self, array: Any) -> bool:
        """Whether a plain array can be read with no guard, and holds only its own numbers."""
        if self.guards.suffice or array.dtype.hasobject:
            return False
        found = self._mirrors.get(id(array if array.base is None else owner_of(array)))
        return found is None or not found.is_changed

    def may_write(self, array: Any) -> bool:
        """Whether NumPy can be left to store into a plain array. If not, the store must go to its mirror."""
        owner = owner_of(array)
        if array.dtype in SUPPORTED and array.flags.writeable:
            is_older = bool(self.regions) and not self.regions[-1].has_made(owner)
            if is_older or not self.is_plain(owner) or self.overlaps.is_behind_argument(owner):
                return False
        self.read(array)
        if not self.birth_of(owner) or (self.regions and not self.regions[-1].has_made(owner)):
            self.effect("the function changes an array from outside it")
        self.overlaps.before_store(owner)
        return True

    def is_traced(self, value: Any) -> bool:
        if isinstance(value, np.ndarray):
            return bool(self._mirrors and (found := self._mirrors.get(id(owner_of(value)))) and found.is_changed)
        return isinstance(value, (Tracer, Size, Eager))

    def lift(self, value: Any) -> Any:
        """The traced array that has taken the place of a plain one. Anything else is returned as it is."""
        if self._mirrors and isinstance(value, Eager) and self.is_traced(elements := memory_of(value)):
            check_reachable(self.mirrored(elements).current)
            if value.requires_grad:
                cause = "a tensor is read after a store into an argument that shares its memory"
                raise sites.error(TracerError, cause, "pass a copy")
            value = elements
        return self.mirrored(value) if isinstance(value, np.ndarray) and self.is_traced(value) else value

    def as_operand(self, value: Any) -> Any:
        """Lifts a value for a traced op, and has compiled code read an array from outside anew at each call."""
        if type(value) is not np.ndarray:
            return self.lift(value)
        is_whole = value.dtype.kind in "fc" and value.dtype in SUPPORTED and 4 * value.size > owner_of(value).size
        if self.is_traced(value) or (is_whole and self.is_input(value) and _can_mirror(value)):
            return self.mirrored(value)
        self.read(value)
        return value

    def mirrored(self, array: Any) -> Tracer:
        if type(array) is not np.ndarray and not isinstance(array, np.memmap):
            cause = f"a traced value cannot be stored into, or select from, a {type(array).__name__}"
            raise sites.error(TracerError, cause, "use a plain array")
        assert state.graph is not None
        owner = owner_of(array)
        mirror = self._mirrors.get(id(owner))
        if mirror is None:
            tracer = Tracer(self._contents(owner))
            tracer.birth = max(self.birth_of(owner), state.graph.floor)
            tracer.layout, tracer.is_array = layouts.of_array(owner), True
            self.overlaps.add_mirror(mirror := Mirror(owner, tracer, tracer._var, self.writes))
        elif mirror.writes != self.writes and not mirror.is_changed:
            if not same_bits(mirror.initial.value, owner):
                mirror.initial = mirror.tracer._var = self._contents(owner)
            mirror.writes = self.writes
        if not mirror.is_changed and not mirror.tracer.twins:
            mirror.tracer.birth = max(self.birth_of(owner), state.graph.floor)
        return view_of(mirror, array)

    def _contents(self, owner: Any) -> Var:
        check_dtype(owner.dtype)
        var = constant(np.array(owner, order="C"))
        source = self._positions.get(id(owner), (None, owner))[1]
        # The copy of an argument that Python has read is guarded, and may have been changed since.
        if self.is_input(owner) and not (type(source) is int and self.guards.has_contents(source)):
            var.varies, self.guards.live[var] = True, source
        return var

    def finish(self, graph: Graph) -> None:
        """At the end of a transform's function, gives the arrays from outside it what was stored into them."""
        for key, mirror in list(self._mirrors.items()):
            if mirror.tracer.birth < graph.floor or getattr(mirror.tracer._var, "arguments", None):
                continue
            del self._mirrors[key]
            if not mirror.is_changed or key in self._protected or self.birth_of(mirror.array) > graph.floor:
                continue
            self.effect("the function changes an array from outside it")
            var = mirror.tracer._var
            value = peek(var)
            if value is None:
                cause = "an array from outside the function is given values that are not known until compiled code runs"
                raise sites.error(TracerError, cause, "make the array inside the function, or return the values")
            mirror.array[...] = value
            if graph.parent is not None and var.activity & ~(1 << len(graph.modes) - 1):
                # An outer derivative would not pass through the plain values.
                mirror.tracer._var, mirror.tracer.birth = Lost(var), graph.parent.floor
                self._mirrors[key], self._protected[key] = mirror, mirror.array


def _can_mirror(array: Any) -> bool:
    owner = owner_of(array)
    return bool(owner.dtype == array.dtype and (array is owner or owner.flags.forc) and array.flags.aligned)


def current() -> CaptureSession:
    return state.session  # type: ignore[no-any-return]
