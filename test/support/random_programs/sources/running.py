"""Calls a built program and its derivatives, and compares them with its meaning."""

import ctypes

import numpy as np

from support.derivatives import MODES, NotSmoothError
from support.native import heap_in_use
from support.random_programs.sources.c_syntax import WORKSPACE_BYTES
from support.random_programs.sources.reference import CELLS, INPUTS, evaluate

_CALLS_FOR_A_LEAK = 24


class _Memory:
    """The arguments of `f`, or one lane of their shadows."""

    def __init__(self, has_optional):
        self.cells, self._work = np.zeros(INPUTS), np.zeros(WORKSPACE_BYTES, np.uint8)
        # The fields of `Model`. Zeros are an empty `std::vector`.
        self._model = np.zeros(8, np.uint64)
        x, self._now, self._next, optional = (self.cells.ctypes.data + 8 * start for start in range(0, INPUTS, CELLS))
        self._model[2], self._model[4] = optional * has_optional, self._work.ctypes.data
        self.addresses = list(map(ctypes.c_void_p, (x, self._model.ctypes.data, self._work.ctypes.data)))

    def reset(self, cells, filling):
        self.cells[:], self._model[0], self._model[1] = cells, self._now, self._next
        self._work.fill(filling)

    def has_buffers(self, is_swapped):
        return list(self._model[:2]) == [self._now, self._next][:: -1 if is_swapped else 1]


class _Entry:
    """The primal or a derivative. Its memory lasts from call to call, as a user's does."""

    def __init__(self, library, case, mode):
        self._library, self._function = library, library[f"{case.name}_{mode}"]
        self.mode, self.results = mode, np.zeros(2)
        self.primal, *self.shadows = (_Memory(case.has_optional) for _ in range(1 + case.width))
        self._arguments = [ctypes.c_void_p(self.results.ctypes.data), CELLS]
        self._arguments += [address for memory in (self.primal, *self.shadows) for address in memory.addresses]

    def __call__(self, point, lanes):
        """Gives whether it threw."""
        self._library.restart()
        self.primal.reset(point, 0xBF)
        for shadow, cells in zip(self.shadows, lanes, strict=True):
            shadow.reset(cells, 0)
        return bool(self._function(*self._arguments))

    def effects(self):
        seen = (ctypes.c_long * 3)()
        self._library.observe(seen)
        names = ("bytes logged", "bytes read", "objects alive", "next random number")
        return dict(zip(names, [*seen, self._library.draw()], strict=True))

    def leaks(self, point, lanes):
        def growth():
            before = heap_in_use()
            for _ in range(_CALLS_FOR_A_LEAK):
                self(point, lanes)
            return heap_in_use() - before

        # Pools and caches grow at first, so a leak is growth that does not stop.
        return all(growth() >= 16 * _CALLS_FOR_A_LEAK for _ in range(4))


def _points(rng):
    for _ in range(2):
        yield "a random point", rng.uniform(-1.3, 1.3, INPUTS)
    yield "zeros", np.zeros(INPUTS)
    yield "ones", np.ones(INPUTS)
    yield "equal inputs", np.full(INPUTS, rng.uniform(-1.3, 1.3))
    yield "zeros, ones and equal inputs", rng.choice([0, 0, 1, rng.uniform(-1.3, 1.3)], INPUTS)


def _assert_close(got, want, tolerance, what):
    if not np.abs(got - want).max() <= tolerance * (1 + np.abs(want).max()):
        worst = np.argmax(np.nan_to_num(np.abs(got - want), nan=np.inf))
        raise AssertionError(f"{what}: cell {worst} is {got[worst]:.12g}, want {want[worst]:.12g}")


def _compare(entry, expected, lanes, tolerance, where):
    what = f"{entry.mode} {where}"
    _assert_close(entry.primal.cells, expected.values[1:], tolerance, f"the memory after {what}")
    assert entry.primal.has_buffers(expected.is_swapped), f"{what}: wrong pointers"
    if entry.mode == "primal":
        _assert_close(entry.results[:1], expected.values[:1], tolerance, f"the result of {what}")
        return
    for shadow, lane, result in zip(entry.shadows, lanes, entry.results, strict=False):
        assert shadow.has_buffers(expected.is_swapped), f"{what}: the shadow's pointers do not mirror the primal's"
        if entry.mode == "forward":
            _assert_close(np.append(result, shadow.cells), expected.jacobian @ lane, tolerance, what)
        else:
            _assert_close(shadow.cells, np.append(1, lane) @ expected.jacobian, tolerance, what)


def check(case, path):
    """Raises `NotSmoothError` if no derivative could be compared at any point."""
    library, rng = ctypes.CDLL(str(path)), np.random.default_rng(case.seed)
    library.draw.restype = ctypes.c_double
    primal, *derivatives = (_Entry(library, case, mode) for mode in ("primal", *MODES))
    meaning = compile(case.meaning, "meaning", "exec")
    tolerance = 2e-5 if "single(" in case.meaning else 1e-9
    compared, tried_for_leaks = 0, set()
    for name, point in _points(rng):
        where, lanes = f"at {name}", rng.uniform(-1, 1, (case.width, INPUTS))
        library.restart()
        try:
            expected = evaluate(meaning, point, case.has_optional, library.draw)
        except NotSmoothError:
            continue
        throws, effects = expected is None, None
        for entry in (primal, *derivatives):
            assert entry(point, lanes) == throws, f"{entry.mode} {where}: it must {'' if throws else 'not '}throw"
            seen = entry.effects()
            effects = effects or seen
            assert seen == effects, f"{entry.mode} {where}: its effects are {seen}, want {effects}"
            if not throws:
                _compare(entry, expected, lanes, tolerance, where)
        if throws not in tried_for_leaks:
            tried_for_leaks.add(throws)
            for entry in derivatives:
                assert not entry.leaks(point, lanes), f"{entry.mode} {where}: it leaks{' when it throws' * throws}"
        compared += not throws
    if not compared:
        raise NotSmoothError("it throws, or is not smooth, at every point")
