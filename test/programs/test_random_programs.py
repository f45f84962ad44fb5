"""A few random programs of each flavour."""

import random

import pytest

from support.derivatives import check
from support.native import needs_clang
from support.random_programs import checking, mlir_printer
from support.random_programs.checking import MEMORY_KINDS, Case
from support.random_programs.statements import Statement, generate, shrink


@pytest.mark.parametrize("flavour", MEMORY_KINDS)
@pytest.mark.parametrize("seed", range(9))
def test_mlir(seed, flavour):
    case = Case.of(seed, flavour)
    checking.check(case, case.source())


@needs_clang
@pytest.mark.parametrize(
    ("first", "flavour"), [(0, "c-O0"), (12, "c-O2"), (24, "c-O3"), (36, "c-fast-math"), (48, "c-sums")]
)
def test_c(first, flavour):
    cases = [Case.of(seed, flavour) for seed in range(first, first + 4)]
    for case, text in zip(cases, checking.as_mlir(cases), strict=True):
        checking.check(case, text)


def test_shrinking_keeps_only_what_the_failure_needs():
    def has_loop(block):
        return "scf.while" in Case(0, "memref", block).source()

    programs = (generate(random.Random(seed), mlir_printer.KINDS, 30) for seed in range(100))
    [only] = shrink(next(filter(has_loop, programs)), has_loop)
    assert (only.kind, only.bodies) == ("until", ((), ()))


def test_nested_checkpointed_loops_can_be_reversed_twice():
    inner = Statement("summing", (2,), ((),))
    case = Case(0, "pointer", (Statement("summing", (2,), ((inner,),)),))
    text = case.source()
    assert text.count("cotan.checkpoint") == 2
    check(text, case.arguments(), variants=False)
