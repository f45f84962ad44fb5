"""An adjoint may add plainly only where no two iterations read the same cell. Here all iterations are tried."""

import itertools
import random

from support.native import lowered

CASES = 80
INNER = 3


def random_read(rng):
    """The factors of two parallel indices and of an inner loop's, and a constant."""
    return (
        rng.choice([0, 3, 6, 9, 18, 27, -9]),
        rng.choice([0, 1, 2, 3, 4, -3]),
        rng.choice([0, 0, 1, -1, 12, 20]),
        rng.randrange(3),
    )


def function(name, lengths, step, reads):
    loads = "\n".join(
        f"""%v{n} = affine.load %x[%i * {a} + %j * {b} + %k * {c} + {100 + d}] : memref<400xf64>
            %s{n + 1} = arith.mulf %s{n}, %v{n} : f64"""
        for n, (a, b, c, d) in enumerate(reads)
    )
    return f"""
        func.func private @d{name}(memref<400xf64>, memref<400xf64>, f64) attributes {{cotan.derivative =
            {{of = @{name}, mode = "reverse", args = ["dup"], results = ["activenoneed"]}}}}
        func.func @{name}(%x: memref<400xf64>) -> f64 {{
          %one = arith.constant 1.0 : f64
          %sum = affine.parallel (%i, %j) = (0, 1) to ({lengths[0]}, {lengths[1]}) step (1, {step})
              reduce ("addf") -> f64 {{
            %product = affine.for %k = 0 to {INNER} iter_args(%s0 = %one) -> f64 {{
              {loads}
              affine.yield %s{len(reads)} : f64
            }}
            affine.yield %product : f64
          }}
          return %sum : f64
        }}"""


def iterations_meet(lengths, step, reads):
    readers = {}
    for i, j, k in itertools.product(range(lengths[0]), range(1, lengths[1], step), range(INNER)):
        for a, b, c, d in reads:
            if readers.setdefault(a * i + b * j + c * k + d, (i, j)) != (i, j):
                return True
    return False


def test_plain_adds_never_meet():
    rng, cases = random.Random(0), []
    for _ in range(CASES):
        first = random_read(rng)
        others = rng.choice([[], [(*first[:3], rng.randrange(4))], [random_read(rng)]])
        cases.append(((rng.randint(2, 4), rng.randint(3, 5)), rng.randint(1, 2), [first, *others]))
    module = lowered("".join(function(f"f{n}", *case) for n, case in enumerate(cases)), "differentiate")
    adjoints = {op.attributes["sym_name"].value: str(op) for op in module.body}
    plain = [case for n, case in enumerate(cases) if "atomic_rmw" not in adjoints[f"df{n}"]]
    assert [case for case in plain if iterations_meet(*case)] == []
    assert len(plain) > CASES / 10
