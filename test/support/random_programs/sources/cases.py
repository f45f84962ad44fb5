"""The source program that a seed stands for, and how it is built."""

import random
from dataclasses import dataclass
from functools import cached_property

from support.random_programs.choices import random_choices
from support.random_programs.sources import c_effects, c_memory, cxx, fortran, libraries, ties
from support.random_programs.sources.paired import CONTROL
from support.random_programs.statements import BATCH, Statement, generate, kinds_in

_PRINTERS = {"c": c_effects.CPrinter, "c++": libraries.LibraryPrinter, "fortran": fortran.FortranPrinter}
_C = c_memory.KINDS | c_effects.KINDS | ties.KINDS
_FORTRAN = fortran.MEMORY | fortran.EFFECTS | ties.KINDS
# Each flavour's language, the kinds of which every program has one, and the other kinds that it may have.
FLAVOURS = {
    "c-memory": ("c", c_memory.KINDS, {}),
    "c-effects": ("c", c_effects.KINDS, {}),
    "c-ties": ("c", ties.KINDS | c_effects.WEIGHTED, {}),
    "c-mixed": ("c", _C, c_effects.NESTED),
    "c-refusable": ("c", c_effects.REFUSABLE, {}),
    "c++-memory": ("c++", cxx.MEMORY, c_memory.KINDS),
    "c++-exceptions": ("c++", cxx.EXCEPTIONS, {}),
    "c++-mixed": ("c++", cxx.MEMORY | cxx.EXCEPTIONS | _C, {}),
    "c++-refusable": ("c++", c_effects.REFUSABLE | cxx.REFUSABLE, {}),
    "c++-libraries": ("c++", libraries.KINDS, {}),
    "c++-eigen-boost": ("c++", libraries.SLOW_TO_BUILD, {}),
    "fortran-memory": ("fortran", fortran.MEMORY, {}),
    "fortran-mixed": ("fortran", _FORTRAN, {}),
    "fortran-refusable": ("fortran", fortran.REFUSABLE, {}),
}
_WITH_LIBRARIES = ("c++-libraries", "c++-eigen-boost")
_SIZES = (1, 1, 1, 2, 1, 2, 2, 1, 2, 3, 1, 3, 6)
_LEVELS = ("-O2", "-O0", "-O0", "-O3", "-O2", "-O0", "-O1")


@dataclass(frozen=True)
class SourceCase:
    seed: int
    flavour: str
    block: tuple[Statement, ...]
    has_variants: bool = True

    @classmethod
    def of(cls, seed, flavour, only=()):
        """`only` names the kinds to use, beside loops, branches and calls."""
        _, theme, others = FLAVOURS[flavour]
        if only:
            theme, others = {kind: (theme | others)[kind] for kind in only}, {}
        kinds = CONTROL | {kind: (weight / 3, bodies) for kind, (weight, bodies) in others.items()} | theme
        rng = random.Random(f"{flavour} {seed}")
        while True:
            block = generate(rng, kinds, _SIZES[seed % len(_SIZES)], may_be_empty=theme | others)
            if kinds_in(block) & theme.keys():
                return cls(seed, flavour, block)

    @property
    def language(self):
        return FLAVOURS[self.flavour][0]

    @property
    def name(self):
        return f"p{self.seed}"

    @property
    def file(self):
        return self.name + self.printer.suffix

    @property
    def variant(self):
        """Width 2, split mode, or run-time activity with one more argument, which is its own shadow."""
        if not self.has_variants or self.language == "fortran" or "staged" in kinds_in(self.block):
            return "plain"
        return {3: "wide", 7: "split", 9: "own shadow"}.get(self.seed % 11, "plain")

    @property
    def width(self):
        return 2 if self.variant == "wide" else 1

    @property
    def has_optional(self):
        return self.seed % 2 == 0

    @property
    def flags(self):
        """The same for all of a batch, as `choices` are."""
        rng = random.Random(f"flags {self.seed // BATCH}")
        level = _LEVELS[self.seed // BATCH % len(_LEVELS)]
        others = [["-g"]] if self.language == "fortran" else [["-g"], ["-fno-strict-aliasing"], ["-fno-math-errno"]]
        own = libraries.FLAGS if self.flavour in _WITH_LIBRARIES else ["-std=c++17"] * (self.language == "c++")
        return [level, *rng.choice([[]] * 5 + others), *own]

    @property
    def choices(self):
        """Of the planner and its optimizations."""
        rng = random.Random(f"choices {self.seed // BATCH}")
        return random_choices(rng) if self.has_variants and rng.random() >= 0.75 else {}

    @property
    def is_optimized(self):
        return self.flags[0] != "-O0"

    @cached_property
    def _printed(self):
        printer, rng = _PRINTERS[self.language](self.name), random.Random(self.seed)
        with printer.choosing([rng.randrange(1000) for _ in range(23)]):
            return printer, printer.source(self.block, kinds_in(self.block), self.variant)

    @property
    def printer(self):
        return self._printed[0]

    @property
    def text(self):
        return self._printed[1]

    @property
    def meaning(self):
        return "\n".join(self.printer.meant_functions)

    def source(self):
        """For a reader."""
        mark = "!" if self.language == "fortran" else "//"
        notes = [" ".join(self.flags), f"tuning: {self.choices}", "meaning:", *self.meaning.splitlines()]
        return self.text + "".join(f"{mark} {line}\n" for line in notes if line.strip() != "pass")
