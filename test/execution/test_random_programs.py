"""A few random programs of each flavour, and proof that their checks can fail."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

from support.derivatives import check
from support.native import needs_clang
from support.random_programs import checking, mlir_printer
from support.random_programs.checking import MEMORY_KINDS, Case
from support.random_programs.statements import Statement, generate, shrink


@pytest.mark.parametrize("flavour", MEMORY_KINDS)
@pytest.mark.parametrize("seed", range(12))
def test_mlir(seed, flavour):
    case = Case.of(seed, flavour)
    checking.check(case, case.source())


@needs_clang
@pytest.mark.parametrize(("first", "flavour"), [(0, "c-O0"), (12, "c-O2"), (24, "c-O3"), (36, "c-fast-math")])
def test_c(first, flavour):
    cases = [Case.of(seed, flavour) for seed in range(first, first + 6)]
    for case, text in zip(cases, checking.as_mlir(cases), strict=True):
        checking.check(case, text)


def test_the_check_notices_a_dropped_derivative():
    text = """
      func.func private @frozen(%x: f64) -> f64 attributes {cotan.inactive} {
        return %x : f64
      }
      func.func @f(%x: f64) -> f64 {
        %y = call @frozen(%x) : (f64) -> f64
        %r = arith.mulf %x, %y : f64
        return %r : f64
      }"""
    with pytest.raises(AssertionError, match="forward mode against differences"):
        check(text, [0.8], second_order=False, variants=False)


def test_shrinking_keeps_only_what_the_failure_needs():
    def has_loop(block):
        return "scf.while" in Case(0, "memref", block).source()

    programs = (generate(random.Random(seed), mlir_printer.KINDS, 30) for seed in range(100))
    [only] = shrink(next(filter(has_loop, programs)), has_loop)
    assert (only.kind, only.bodies) == ("until", ((), ()))


BROKEN_RULES = {
    "a tangent": (
        "rules.elementwise('math.sin', override=True)(lambda x, out: rules.Partials(x=out))",
        "forward mode against differences",
    ),
    "a store that leaves the old adjoint": (
        "type(rules.registered()['memref.store']).reverse = lambda self, op, ctx: None",
        "reverse mode against forward mode",
    ),
}


@pytest.mark.parametrize(("damage", "complaint"), BROKEN_RULES.values(), ids=BROKEN_RULES)
def test_random_programs_notice_a_broken_rule(damage, complaint):
    # Rules are global, so they are broken in another process.
    script = f"""
from cotan import rules
from support.random_programs.checking import Case, check
{damage}
for seed in range(40):
    case = Case.of(seed, "memref")
    check(case, case.source())
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert complaint in done.stderr, done.stderr


def test_nested_checkpointed_loops_can_be_reversed_twice():
    inner = Statement("summing", (2,), ((),))
    case = Case(0, "pointer", (Statement("summing", (2,), ((inner,),)),))
    text = case.source()
    assert text.count("cotan.checkpoint") == 2
    check(text, case.arguments(), variants=False)
