import random

import pytest

from support import random_programs
from support.derivatives import check
from support.random_programs import check_program, generate, shrink


@pytest.mark.parametrize("seed", range(16))
def test_first_order(seed):
    check_program(generate(random.Random(seed), depth=2), seed, second_order=False, variants=seed % 3 == 0)


@pytest.mark.parametrize("seed", range(100, 104))
def test_second_order(seed):
    check_program(generate(random.Random(seed), size=6, depth=2), seed, variants=False)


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
        return "scf.while" in random_programs.text_of(block, 0)

    [only] = shrink(next(filter(has_loop, (generate(random.Random(seed)) for seed in range(100)))), has_loop)
    assert (only.kind, only.bodies) == ("until", ((), ()))
