"""Checks the derivatives of random NumPy programs. `python -m support.array_checks FIRST COUNT` tries many seeds."""

import multiprocessing
import os
import random
import signal
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from unittest import mock

import numpy as np

import cotan
from support.random_arrays import PLAIN, TRACED, generate, simpler, write

_STEPS = (1e-6, 1e-8, 1e-4)
_MOST_SECONDS = 120


class NotSmoothError(Exception):
    """The point is so near a kink that differences say nothing."""


def _distance(found, wanted):
    """The largest error in any of some arrays, each relative to its own size."""
    assert [np.shape(one) for one in found] == [np.shape(one) for one in wanted], "the shapes differ"
    errors = [np.abs(a - b).max(initial=0) / (1 + np.abs(b).max(initial=0)) for a, b in zip(found, wanted, strict=True)]
    return np.max([0, *errors])


def _inner(left, right):
    return sum(np.vdot(np.float64(a), np.float64(b)) for a, b in zip(left, right, strict=True))


class Case:
    """A program at a point. The seed chooses its precision, and whether its extents are symbolic."""

    def __init__(self, program, seed):
        self.program, self.numbers = program, np.random.default_rng(seed)
        self.dtype = np.float32 if seed % 7 == 3 else np.float64
        self.is_dynamic = seed % 9 in (1, 5)
        is_single = self.dtype is np.float32 or "single" in program.text
        self.rounding, self.truncation = (5e-4, 1e-3) if is_single else (1e-10, 1e-6)
        self.plain, self.traced = program.function(PLAIN), program.function(TRACED)
        self.both_modes = self.jit(
            lambda x, i, t, s: (*self.push(self.traced, x, i, t), self.pull(self.traced, x, i, s))
        )
        self.move_to(program.floats)

    def jit(self, f):
        return cotan.jit(f, dynamic=self.is_dynamic)

    def like(self, arrays):
        return [self.numbers.uniform(-1, 1, np.shape(one)).astype(one.dtype) for one in arrays]

    def move_to(self, floats):
        self.x, self.i = [one.astype(self.dtype) for one in floats], self.program.integers
        self.tangents = self.like(self.x)

    @staticmethod
    def push(f, x, i, tangents):
        return cotan.jvp(lambda x: f(x, i), (x,), (tangents,))

    @staticmethod
    def pull(f, x, i, seeds):
        return cotan.vjp(lambda x: f(x, i), x)[1](tuple(seeds))[0]

    def reference(self, step=0.0):
        return self.plain(
            [np.float64(x) + step * np.float64(t) for x, t in zip(self.x, self.tangents, strict=True)], self.i
        )

    def agree(self, what, found, wanted):
        assert (error := _distance(found, wanted)) <= self.rounding, f"{what} by {error:.1e}"

    def match_differences(self, what, found, at):
        slopes = []
        for step in _STEPS:
            slopes.append([(a - b) / (2 * step) for a, b in zip(at(step), at(-step), strict=True)])
            if (error := _distance(found, slopes[-1])) <= self.truncation:
                return
        if min(_distance(slopes[0], other) for other in slopes[1:]) > self.truncation / 2:
            raise NotSmoothError
        raise AssertionError(f"{what} differs from finite differences by {error:.1e}")

    def check_both_modes(self):
        before = [one.copy() for one in self.x]
        wanted = self.reference()
        types = [one.dtype for one in self.program.function(PLAIN | {"single": np.float32})(self.x, self.i)]
        self.seeds = [
            self.numbers.uniform(-1, 1, np.shape(one)).astype(t) for one, t in zip(wanted, types, strict=True)
        ]
        values, self.pushed, self.pulled = self.both_modes(self.x, self.i, self.tangents, self.seeds)
        self.agree("the primal differs from NumPy's", values, wanted)
        self.match_differences("forward mode", self.pushed, self.reference)
        assert [(one.shape, one.dtype) for one in self.pulled] == [(one.shape, one.dtype) for one in self.x]
        error = abs(_inner(self.pushed, self.seeds) - _inner(self.pulled, self.tangents))
        size = 1 + _inner(self.pushed, self.pushed) ** 0.5 + _inner(self.pulled, self.pulled) ** 0.5
        assert error <= self.rounding * size, f"reverse mode differs from forward mode by {error / size:.1e}"
        assert _distance(self.x, before) == 0, "an argument was changed"

    def check_other_extents(self):
        """The same code, wherever the program allows all extents above 3 to grow."""
        shapes = [[extent + 2 * (extent > 3) for extent in one.shape] for one in self.x]
        self.move_to([self.numbers.uniform(-1, 1, shape) for shape in shapes])
        try:
            self.reference()
        except (ValueError, IndexError):
            return
        self.check_both_modes()

    def check_other_ways(self, planner, reverse):
        """Several directions at once, with checkpoints and other optimizations, give what one direction gave."""
        # Not at the top, since a bundle for the GPU uses `Case` and has no compiler.
        from cotan import _tuning as tuning

        def scan(step, carry, rows, reverse):
            return cotan.scan(step, carry, rows, reverse=reverse, snapshots=2)

        f = self.program.function(TRACED | {"scan": scan, "jit": cotan.checkpoint})
        given, wanted = (self.seeds, self.pulled) if reverse else (self.tangents, self.pushed)

        def derive(x, i, direction):
            return self.pull(f, x, i, direction) if reverse else self.push(f, x, i, direction)[1]

        weights = np.array([1, -2, 0, 0.5, 3][: self.numbers.choice([1, 3, 5])])
        batch = [np.multiply.outer(weights, one).astype(one.dtype) for one in given]
        choices = {"planner": planner, "real_ffts": bool(self.numbers.integers(2))}
        choices |= {
            name: str(self.numbers.choice(["always", "always", "never"]))
            for name in ("strips", "tiles", "accumulation")
        }
        with tuning.overridden(**choices):
            found = self.jit(cotan.vmap(derive, (None, None, 0)))(self.x, self.i, batch)
        what = f"a batch of {'seeds' if reverse else 'tangents'}, with checkpoints and {choices}, differs"
        self.agree(what, found, [np.multiply.outer(weights, one) for one in wanted])

    def check_second_order(self):
        if self.rounding > 1e-9:
            return

        def at(step):
            moved = [x + step * t for x, t in zip(self.x, self.tangents, strict=True)]
            return self.both_modes(moved, self.i, self.tangents, self.seeds)[2]

        def product(x, i, seeds, tangents):
            return self.push(lambda x, i: self.pull(self.traced, x, i, seeds), x, i, tangents)[1]

        self.match_differences("second order", self.jit(product)(self.x, self.i, self.seeds, self.tangents), at)


def check(steps, seed):
    from cotan._frontends.python import compiler

    case, choices = Case(write(steps, seed), seed), random.Random(seed)
    # LLVM's optimizer takes half of the time, and what it adds to the test is whether the aliasing claims hold.
    options = replace(compiler._OPTIONS, level=3 if seed % 16 == 0 else 0)
    with mock.patch.object(compiler, "_OPTIONS", options):
        try:
            case.check_both_modes()
            case.check_other_ways(choices.choice(["store", "recompute"]), reverse=choices.random() < 0.75)
            if seed % 20 == 5:
                case.check_second_order()
            if case.is_dynamic:
                case.check_other_extents()
        finally:
            cotan.cache.clear()


def steps_of(seed):
    return generate(random.Random(seed))


def shrink(steps, fails):
    while (smaller := next(filter(fails, simpler(steps)), None)) is not None:
        steps = smaller
    return steps


def _outcome(steps, seed):
    signal.alarm(_MOST_SECONDS)
    try:
        check(steps, seed)
    except Exception as error:
        return type(error).__name__, traceback.format_exc(-3)
    finally:
        signal.alarm(0)
    return "passed", ""


class _Worker:
    """A child process that is replaced if it crashes or hangs."""

    def __init__(self):
        self._pool = None

    def outcome(self, steps, seed):
        self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        try:
            return self._pool.submit(_outcome, steps, seed).result()
        except BrokenProcessPool:
            self._pool = None
            return "Crash", ""


_NO_FAULT = {"passed", NotSmoothError.__name__}


def _try_seed(worker, seed):
    kind, report = worker.outcome(steps_of(seed), seed)
    if kind not in _NO_FAULT:
        steps = shrink(steps_of(seed), lambda smaller: worker.outcome(smaller, seed)[0] == kind)
        print(
            f"# seed {seed}: {kind} in {steps}\n{write(steps, seed)}\n{worker.outcome(steps, seed)[1] or report}",
            flush=True,
        )
    return kind


def main(first, count):
    os.environ["COTAN_CACHE_DIR"] = ""
    worker, outcomes = _Worker(), Counter()
    for seed in range(first, first + count):
        outcomes[kind := _try_seed(worker, seed)] += 1
        print(f"seed {seed}: {kind}", flush=True)
    print(f"{count} programs: {dict(outcomes)}")
    return not outcomes.keys() <= _NO_FAULT


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
