"""The program that a seed stands for, and the checks that it gets."""

import random
import re
from dataclasses import dataclass

import numpy as np

from cotan._execution.codegen import CodegenOptions
from cotan.errors import CompileError
from support import derivatives
from support.c_functions import C_FLAGS, compiled, extracted
from support.derivatives import MODES, Subject, Tuned, Wide
from support.native import Constant, lowered
from support.random_programs import c_printer, c_sums, mlir_memory, mlir_memrefs, mlir_printer
from support.random_programs.choices import random_choices
from support.random_programs.statements import Statement, generate

MEMORY_KINDS = {"memref": mlir_memory.Memrefs, "pointer": mlir_memory.Pointers}
FLAVOURS = ("memref", "c-O2", "pointer", "c-O0", "c-sums", "c-O3", "c-openmp", "c-fast-math")
_SIZES = (4, 5, 6, 7, 8, 9, 10, 12, 14, 18, 24, 36)
_C_SIZES = (2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 16)  # A statement there may be a whole loop nest.
_SMALL_SIZES = 7  # Second order takes too long for the others.
# The limits of checkpointing that the manual states.
CANNOT_CHECKPOINT = re.compile(
    "(extent|trip count) is not known|may outlive an iteration|may be a constant|changes pointers"
)


def _language(flavour):
    return {"memref": mlir_memrefs, "pointer": mlir_printer, "c-sums": c_sums}.get(flavour, c_printer)


@dataclass(frozen=True)
class Case:
    seed: int
    flavour: str
    block: tuple[Statement, ...]
    has_variants: bool = True

    @classmethod
    def of(cls, seed, flavour):
        size = (_SIZES if flavour in MEMORY_KINDS else _C_SIZES)[seed % len(_SIZES)]
        kinds = _language(flavour).KINDS | ({"threaded": (25, 0)} if flavour == "c-openmp" else {})
        return cls(seed, flavour, generate(random.Random(seed), kinds, size))

    @property
    def is_single(self):
        """Whether some of its variables are `float`s."""
        return self.flavour not in MEMORY_KINDS and self.seed % 5 == 4

    @property
    def cells(self):
        """The length of a buffer. Short ones are taken apart into variables, and long ones reach vectorized loops."""
        return 20 if self.flavour not in MEMORY_KINDS and self.seed % 7 < 4 else 4

    @property
    def is_restricted(self):
        """Whether its arguments promise not to alias."""
        return self.seed % 13 < 5

    @property
    def is_optimized(self):
        """Optimizing takes longer than all the rest, but only it acts on what derivatives say about aliasing."""
        return self.seed % 11 == 10

    def arguments(self):
        """`x` with four cells to spare, `s`, `n`, `y`, and the constant `c`."""
        x, y, c = np.random.default_rng(self.seed).uniform(-1.3, 1.3, (3, self.cells + 4))
        return [x, 0.8, self.cells, y[: self.cells] if self.flavour not in MEMORY_KINDS else y, Constant(c)]

    def source(self):
        if self.flavour in MEMORY_KINDS:
            return _language(self.flavour).Printer(MEMORY_KINDS[self.flavour]).module(self.block, self.is_restricted)
        versions = {"f": "float", "twin": "double"} if self.is_single else {"f": "double"}
        printers = (
            _language(self.flavour).Printer(f"{name}{self.seed}", real, self.cells) for name, real in versions.items()
        )
        return "".join(printer.source(self.block, self.is_restricted) for printer in printers)


def as_mlir(cases):
    """A module with an `@f` for each of some cases of one flavour."""
    flavour = cases[0].flavour
    if flavour in MEMORY_KINDS:
        return [case.source() for case in cases]
    module = compiled(
        c_printer.PRELUDE + "".join(case.source() for case in cases), flavour if flavour in C_FLAGS else "c-O2"
    )
    return [extracted(module, f"f{case.seed}", f"twin{case.seed}" if case.is_single else None) for case in cases]


def _variants(case, rng):
    """Every program meets another width and another planner. To save time, one derivative often has both."""

    def wide(kind, mode, **choices):
        lanes = rng.choice(["weigh", "pack", "pack", "apart"])
        return kind(mode, rng.choice([2, 2, 3, 4, 4, 8]), rng.random() < 0.3, {**choices, "lanes": lanes})

    choices = random_choices(rng)
    variants = rng.choice([
        *[[wide(Tuned, "reverse", **choices)]] * 2,
        [wide(Wide, "forward"), wide(Tuned, "reverse", **choices)],
        [wide(Wide, "reverse"), Tuned("reverse", 1, False, choices)],
    ])  # fmt: skip
    extras = [derivatives.Split(), *map(derivatives.Lean, MODES), derivatives.Lean("reverse")]
    extras += [*map(derivatives.ConstantResults, (*MODES, "reverse"))]
    variants += [derivatives.NoLeaks()] * (rng.random() < 0.2)
    if case.seed % len(_SIZES) < _SMALL_SIZES and not case.is_single:
        extras += map(derivatives.SecondOrder, MODES)
        if variants[0].width <= 3:
            extras.append(derivatives.SecondOrder(variants[0].mode, variants[0].width, variants[0].suffix))
    return variants + rng.sample(extras, rng.random() < 0.45)


def check(case, text):
    """Checks the module of a case. Returns a word on how far checkpoints took part."""
    rng = random.Random(case.seed)
    subject = Subject("f", case.arguments(), twin="twin" if case.is_single else None)
    variants = _variants(case, rng) if case.has_variants else []
    options = CodegenOptions(level=3 if case.is_optimized else 0)

    def run(*checks):
        checks = [*checks, derivatives.AtTies()]
        derivatives.run_checks(text, subject, checks, options, other_points=2, may_alias=not case.is_restricted)

    if "checkpoint" not in text:
        run(derivatives.BothModes(), *variants)
        return "passed"
    without = derivatives.WithoutCheckpoints()
    last = rng.choice([0, 0, len(variants)])
    try:
        run(derivatives.BothModes(), *variants[:last], without, *variants[last:])
    except CompileError as error:
        limits = [CANNOT_CHECKPOINT.search(each.cause) for each in error.diagnostics]
        if not all(limits):
            raise
        text = lowered(text, derivatives.remove_checkpoints).operation.get_asm(enable_debug_info=True)
        run(derivatives.BothModes(), *variants)
        return f"passed without checkpoints, which were refused ({limits[0][0]})"
    return "passed with checkpoints"
