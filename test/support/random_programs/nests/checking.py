"""The program that a seed stands for, and the checks that it gets with its arrays laid out in several ways.

All four arrays are views of one pool, and their shadows the same views of another. So however they overlap, the
program is a function of the pool, and finite differences give its derivative.
"""

import random
import re
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from cotan._execution.codegen import CodegenOptions
from support import derivatives
from support.c_functions import compiled, extracted
from support.derivatives import MODES, NotSmoothError, Subject, is_memory
from support.native import Constant, Program
from support.random_programs.choices import random_choices
from support.random_programs.nests import c_syntax
from support.random_programs.nests.kinds import ARGUMENTS, KINDS, LARGEST, SIDE
from support.random_programs.nests.mlir_syntax import MlirPrinter
from support.random_programs.statements import BATCH, Statement, generate

FLAVOURS = {"c-nests": c_syntax.CPrinter, "memref-nests": MlirPrinter}
_SIZES = (1, 2, 1, 2, 3, 2, 3, 4, 2, 3, 5)
_LEVELS = ("c-O2", "c-O0", "c-O2", "c-O2", "c-O3", "c-O2", "c-O0")
_CELLS = SIDE * SIDE
_INDICES = 8
"""The position of `p` among the arguments."""


@dataclass(frozen=True)
class NestCase:
    seed: int
    flavour: str
    block: tuple[Statement, ...]
    has_variants: bool = True

    @classmethod
    def of(cls, seed, flavour):
        return cls(seed, flavour, generate(random.Random(seed), KINDS, _SIZES[seed % len(_SIZES)]))

    @property
    def is_restricted(self):
        return self.seed % 7 == 0

    @property
    def is_optimized(self):
        return self.seed % 5 < 2

    def source(self):
        return FLAVOURS[self.flavour](self.seed).source(self.block, self.is_restricted)


def as_mlir(cases):
    if cases[0].flavour != "c-nests":
        return [case.source() for case in cases]
    level = _LEVELS[cases[0].seed // BATCH % len(_LEVELS)]
    module = compiled(c_syntax.PRELUDE + "".join(case.source() for case in cases), level)
    return [extracted(module, f"f{case.seed}", integers=[_INDICES]) for case in cases]


@dataclass(frozen=True)
class Pooled(Subject):
    """Its first arguments are a pool and its shadows, each of which stands for all the arrays."""

    unseeded: slice | None = None

    def derive(self, module, mode, suffix="", **options):
        pools = sum(map(is_memory, self.arguments))
        arguments = self.arguments[:pools] * len(ARGUMENTS) + self.arguments[pools:]
        Subject(self.name, arguments, self.results).derive(module, mode, suffix, **options)

    def derivative(self, *arguments):
        plain = super().derivative(*arguments)
        return Pooled(plain.name, plain.arguments, plain.results)

    def random_output(self, rng):
        seeds = super().random_output(rng)
        seeds[-1][self.unseeded or slice(0)] = 0
        return seeds


class Views:
    """A program whose functions take pools, and get the arrays that begin at some cells of them."""

    def __init__(self, program, starts, shape):
        self._program, self._starts, self._shape = program, starts, shape

    def __getattr__(self, name):
        def call(*arguments):
            pools = list(filter(is_memory, arguments))
            views = [pool[start : start + _CELLS].reshape(self._shape) for start in self._starts for pool in pools]
            return getattr(self._program, name)(*views, *arguments[len(pools) :])

        return call


def _points(case, rng):
    """A subject, with where each array starts. The first are apart, and then some are equal or overlap in part."""
    is_signed = not re.search("(unsigned|size_t) n", case.source())
    for number in range(4 if case.is_restricted else 9):
        sizes = [*range(9, LARGEST + 1)] * 2 + [2, 3, 5] + [1, 0, -1] * is_signed if number else [11]
        n, m = int(rng.choice(sizes)), abs(int(rng.choice(sizes)))
        ld = int(rng.choice([n, n, n + 1, n + 3, SIDE, SIDE, n - 1, n // 2, 1] if number else [SIDE]).clip(0))
        starts = [_CELLS * each for each in range(len(ARGUMENTS))]
        for _ in range((number > 3) + (number > 6)):
            moved, other = rng.choice(len(ARGUMENTS), 2, replace=False, p=[0.3, 0.3, 0.2, 0.2])
            shift = rng.choice([0, 0, 0, 1, 1, 2, 5, n - 1, n, n + 1, ld, n * ld - 1, n * ld])
            starts[moved] = min(starts[other] + max(0, shift), _CELLS * len(ARGUMENTS))
        pool, constants = rng.uniform(-1, 1, _CELLS * (len(ARGUMENTS) + 1)), rng.uniform(-1, 1, SIDE)
        indices = rng.integers(0, LARGEST + 1 if number % 2 else max(n, 1), SIDE, np.int32)
        unseeded = [slice(None), slice(starts[-1], starts[-1] + _CELLS), None][number % 3]
        arguments = [pool, rng.uniform(-1, 1), n, m, ld, Constant(indices), Constant(constants)]
        yield Pooled("f", arguments, unseeded=unseeded), starts


def _variants(case, rng):
    width = rng.choice([1, 1, 1, 2, 4])
    tuned = derivatives.Tuned("reverse", width, rng.random() < 0.2, random_choices(rng, 0.75))
    extras = [derivatives.Split(), derivatives.Split(), derivatives.ConstantResults("reverse")]
    extras += [derivatives.Wide("forward")] + [*map(derivatives.SecondOrder, MODES)] * (len(case.source()) < 900)
    return [tuned] * (rng.random() < 0.6) + rng.sample(extras, rng.random() < 0.25)


def check(case, text, more=()):
    checks = [derivatives.BothModes(), *more, *_variants(case, random.Random(case.seed)) * case.has_variants]
    rng = np.random.default_rng(case.seed)
    points, checked = list(_points(case, rng)), 0

    def derive(module):
        for each in checks:
            each.derive(module, points[0][0])

    program = Program(text, derive, CodegenOptions(level=3 if case.is_optimized else 0))
    shape = (SIDE, SIDE) if "memref<?x?xf64>" in text else (_CELLS,)
    for number, (subject, starts) in enumerate(points):
        try:
            with suppress(NotSmoothError):
                for each in checks + [derivatives.NoLeaks()] * (number == 0 and case.seed % 9 == 0):
                    each.check(Views(program, starts, shape), subject, rng)
                checked += 1
        except AssertionError as error:
            raise AssertionError(f"with n, m, ld = {subject.arguments[2:5]} and arrays at {starts}: {error}") from None
    if not checked:
        raise NotSmoothError("it is not smooth at any point tried")
