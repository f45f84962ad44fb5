"""Programs as trees of statements: generating them, and shrinking them.

A statement picks its operands by number from those in scope, so that deleting any statement leaves a valid program.
"""

from dataclasses import dataclass, replace

_PICKS = 23
_WRITES = ("store", "copy", "clear", "sweep")


@dataclass(frozen=True)
class Statement:
    kind: str
    picks: tuple[int, ...]
    bodies: tuple[tuple["Statement", ...], ...] = ()


def generate(rng, kinds, size):
    """About `size` statements. `kinds` gives the weight of each kind, and its number of bodies."""
    # With a few kinds in each program, rare ones meet each other far more often than by their weights.
    weights = {kind: weight * rng.choice([0.1, 0.1, 1, 3]) for kind, (weight, _) in kinds.items()}
    # Code that seldom writes leaves the planner free to read again instead of storing.
    if rng.random() < 0.3:
        weights |= {kind: weights[kind] * 0.15 for kind in _WRITES if kind in kinds}

    def block(size):
        statements = []
        while size > 0:
            fitting = [kind for kind in kinds if kinds[kind][1] < size]
            [kind] = rng.choices(fitting, [weights[kind] for kind in fitting])
            count = kinds[kind][1]
            sizes = [rng.randint(1, (size - 1) // count) for _ in range(count)]
            statements.append(
                Statement(kind, tuple(rng.randrange(1000) for _ in range(_PICKS)), tuple(map(block, sizes)))
            )
            size -= 1 + sum(sizes)
        rng.shuffle(statements)
        return tuple(statements)

    return block(size)


def simpler(block):
    """Each program that has one statement fewer, or one statement replaced by a body of it."""
    for index, statement in enumerate(block):
        for replacement in ((), *filter(None, statement.bodies)):
            yield block[:index] + replacement + block[index + 1 :]
    for index, statement in enumerate(block):
        for number, body in enumerate(statement.bodies):
            for smaller in simpler(body):
                bodies = (*statement.bodies[:number], smaller, *statement.bodies[number + 1 :])
                yield (*block[:index], replace(statement, bodies=bodies), *block[index + 1 :])


def shrink(block, fails):
    while (smaller := next(filter(fails, simpler(block)), None)) is not None:
        block = smaller
    return block
