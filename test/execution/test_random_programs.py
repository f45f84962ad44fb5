import random
import subprocess
import sys
from pathlib import Path

import pytest

from support import random_programs
from support.derivatives import check
from support.random_programs import check_program, flavour_of, generate, shrink


@pytest.mark.parametrize("seed", range(16))
def test_first_order(seed):
    check_program(generate(random.Random(seed), depth=2), flavour_of(seed), second_order=False, variants=seed % 3 == 0)


@pytest.mark.parametrize("seed", range(100, 104))
def test_second_order(seed):
    check_program(generate(random.Random(seed), size=6, depth=2), flavour_of(seed), variants=False)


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
        return "scf.while" in random_programs.text_of(block, "memref")

    [only] = shrink(next(filter(has_loop, (generate(random.Random(seed)) for seed in range(100)))), has_loop)
    assert (only.kind, only.bodies) == ("until", ((), ()))


BROKEN_RULES = {
    "a scalar rule": """
@rules.elementwise("math.sin", override=True)
def wrong(x, out):
    return rules.Partials(x=out)
""",
    "a store that leaves the old adjoint": """
store = rules.registered()["memref.store"]
type(store).reverse = lambda self, op, ctx: None
""",
}


@pytest.mark.parametrize("plugin", BROKEN_RULES.values(), ids=BROKEN_RULES)
def test_random_programs_notice_a_broken_rule(plugin):
    # Rules are global, so they are broken in another process.
    script = f"""
import random
import subprocess
import sys
from pathlib import Path
from cotan import rules
from support.random_programs import check_program, generate
{plugin}
for seed in range(10):
    check_program(generate(random.Random(seed), depth=1), "memref", second_order=False, variants=False)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert "mode against" in done.stderr, done.stderr


def test_nested_checkpointed_loops_can_be_reversed_twice():
    inner = random_programs.Statement("summing", (0, 1), ((),))
    check_program((random_programs.Statement("summing", (0,), ((inner,),)),), "checkpointed pointer", variants=False)
