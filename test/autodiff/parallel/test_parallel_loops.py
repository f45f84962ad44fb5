"""Derivatives of scf.parallel, scf.forall and affine.parallel, run on as many threads as the machine has."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest

from cotan.errors import RuntimeFault
from support.derivatives import check
from support.native import Program

SOURCE = (Path(__file__).parent / "Inputs" / "loops.mlir").read_text()
LENGTH = 4200  # Enough for even a short body to be shared among threads.
STEP = 1e-6
SCALAR = 0.7


def derive(of, name, mode, args, results=""):
    return f"derive{{of={of} name={name} mode={mode} args={args} {results and f'results={results}'}}}"


@cache
def derivatives_of(name):
    requests = [
        derive(name, "tangent", "forward", "dup,dup,dup", "dupnoneed"),
        derive(name, "gradient", "reverse", "dup,dup,active", "activenoneed"),
        derive("gradient", "forward_again", "forward", "dup,dup,dup,dup,dup,const", "dupnoneed"),
        derive("gradient", "reverse_again", "reverse", "dup,dup,dup,dup,active,const", "activenoneed"),
    ]
    return Program(SOURCE, ",".join(requests))


def zeros(count=1):
    return [np.zeros(LENGTH) for _ in range(count)]


def gradient_at(program, x, scalar):
    dx, y, dy = zeros(3)
    by_scalar = program.gradient(x, dx, y, dy, scalar, 1.0)
    return np.append(dx, by_scalar)


@pytest.mark.parametrize("name", ["sum", "product_and_maximum", "gather", "convolution", "tiles", "tensors"])
def test_both_modes_to_second_order(name):
    program, random = derivatives_of(name), np.random.default_rng(0)
    x, direction = random.uniform(0.3, 1.2, LENGTH), random.normal(size=LENGTH)
    points = [(x + distance * direction, SCALAR + distance) for distance in (STEP, -STEP)]

    after, before = (getattr(program, name)(moved, *zeros(), scalar) for moved, scalar in points)
    tangent = program.tangent(x, direction, *zeros(2), SCALAR, 1.0)
    assert tangent == pytest.approx((after - before) / (2 * STEP), rel=1e-6)
    assert gradient_at(program, x, SCALAR) @ np.append(direction, 1) == pytest.approx(tangent, rel=1e-11)

    after, before = (gradient_at(program, *point) for point in points)
    product = np.zeros(LENGTH)
    last = program.forward_again(x, direction, *zeros(), product, *zeros(4), SCALAR, 1.0, 1.0)
    forward = np.append(product, last)
    np.testing.assert_allclose(forward, (after - before) / (2 * STEP), atol=1e-7 * np.abs(forward).max())

    product = np.zeros(LENGTH)
    last = program.reverse_again(x, product, *zeros(), direction.copy(), *zeros(4), SCALAR, 1.0, 1.0)
    np.testing.assert_allclose(np.append(product, last), forward, atol=1e-11 * np.abs(forward).max())


def test_a_contended_gradient_is_the_same_in_every_run():
    program, x = derivatives_of("convolution"), np.linspace(0.1, 0.5, LENGTH)
    first = gradient_at(program, x, SCALAR)
    for _ in range(50):
        np.testing.assert_allclose(gradient_at(program, x, SCALAR), first, rtol=1e-12)


def test_an_empty_loop_reads_nothing():
    assert derivatives_of("convolution").gradient(*[np.zeros(0)] * 4, SCALAR, 1.0) == 0


def test_arguments_may_overlap():
    program = Program(SOURCE, derive("dot", "gradient", "reverse", "dup,dup", "activenoneed"))
    x, shift = np.linspace(1, 2, 3 * LENGTH), LENGTH
    dx, expected = np.zeros_like(x), np.zeros_like(x)
    program.gradient(x[shift:], dx[shift:], x[:-shift], dx[:-shift], 1.0)
    expected[shift:] += x[:-shift]
    expected[:-shift] += x[shift:]
    np.testing.assert_array_equal(dx, expected)


def test_several_directions_split_mode_and_unneeded_results():
    x = np.linspace(0.3, 1, 12)
    check(SOURCE.replace("@gather", "@f"), [x, np.zeros_like(x), SCALAR], second_order=False)


def test_a_checkpointed_loop_may_hold_parallel_ones():
    end, request = "  }\n  %r = func.call @sum", '{cotan.checkpoint = {schedule = "binomial", snapshots = 2}}'
    checkpointed = SOURCE.replace("    }\n" + end, "    }\n" + end.replace("}", "} " + request))
    assert checkpointed != SOURCE
    program = Program(checkpointed, derive("tiles", "gradient", "reverse", "dup,dup,active", "activenoneed"))
    x = np.linspace(0.3, 1, LENGTH)
    expected = gradient_at(derivatives_of("tiles"), x, SCALAR)
    np.testing.assert_allclose(gradient_at(program, x, SCALAR), expected, rtol=1e-11)


def test_a_fault_on_any_thread_is_raised_in_the_caller():
    program = Program("""
        func.func @f(%n: index, %bad: index) {
          scf.forall (%i) in (%n) {
            %is_good = arith.cmpi ne, %i, %bad : index
            cf.assert %is_good, "a bad iteration"
          }
          return
        }""")
    for bad in (0, 99_999):
        with pytest.raises(RuntimeFault, match="a bad iteration"):
            program.f(100_000, bad)
    assert program.f(100_000, -1) == ()


def test_an_atomic_update_that_only_adds():
    text = """
        func.func @f(%x: memref<?xf64>, %total: memref<?xf64>) -> f64 {
          %c0 = arith.constant 0 : index
          scf.forall (%i) in (5) {
            %v = memref.load %x[%i] : memref<?xf64>
            %term = math.sin %v : f64
            %new = memref.generic_atomic_rmw %total[%c0] : memref<?xf64> {
            ^bb0(%old: f64):
              %sum = arith.addf %old, %term : f64
              memref.atomic_yield %sum : f64
            }
          }
          %result = memref.load %total[%c0] : memref<?xf64>
          return %result : f64
        }"""
    check(text, [np.linspace(0.3, 1, 5), np.ones(1)], second_order=False, variants=False)
