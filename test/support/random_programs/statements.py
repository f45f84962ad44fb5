"""Programs as trees of statements: generating them, and shrinking them.

A statement picks its operands by number from those in scope, so that deleting any statement leaves a valid program.
"""

import functools
import itertools
from dataclasses import dataclass, replace

BATCH = 20
"""This many seeds in a row have one flavour, so that one run of a compiler builds them all."""
_PICKS = 61
_WRITES = ("store", "copy", "clear", "sweep", "nest")


@dataclass(frozen=True)
class Statement:
    kind: str
    picks: tuple[int, ...]
    bodies: tuple[tuple["Statement", ...], ...] = ()


def generate(rng, kinds, size, may_be_empty=()):
    """About `size` statements. `kinds` gives the weight of each kind, and its number of bodies.

    The kinds that `may_be_empty` do something even with nothing in their bodies.
    """
    # With a few kinds in each program, rare ones meet each other far more often than by their weights.
    weights = {kind: weight * rng.choice([0.1, 0.1, 1, 3]) for kind, (weight, _) in kinds.items()}
    # Code that seldom writes leaves the planner free to read again instead of storing.
    if rng.random() < 0.3:
        weights |= {kind: weights[kind] * 0.15 for kind in _WRITES if kind in kinds}

    def block(size):
        statements = []
        while size > 0:
            fitting = [kind for kind in kinds if kinds[kind][1] < size or kind in may_be_empty]
            [kind] = rng.choices(fitting, [weights[kind] for kind in fitting])
            count = kinds[kind][1]
            sizes = [rng.randint(int(kind not in may_be_empty), (size - 1) // count) for _ in range(count)]
            statements.append(
                Statement(kind, tuple(rng.randrange(1000) for _ in range(_PICKS)), tuple(map(block, sizes)))
            )
            size -= 1 + sum(sizes)
        rng.shuffle(statements)
        return tuple(statements)

    return block(size)


def kinds_in(block):
    return {each.kind for each in block}.union(*(kinds_in(body) for each in block for body in each.bodies))


def _size(statement):
    return 1 + sum(_size(inner) for body in statement.bodies for inner in body)


def _shrunk_once(block, fails):
    """Tries to drop each statement, the largest first, or to put a body in its place. Then goes into those left."""
    parts = [(statement,) for statement in block]

    def whole(index, replacement):
        return tuple(itertools.chain(*parts[:index], replacement, *parts[index + 1 :]))

    for index in sorted(range(len(block)), key=lambda index: -_size(block[index])):
        replacements = ((), *filter(None, block[index].bodies))
        parts[index] = next((each for each in replacements if fails(whole(index, each))), parts[index])
    for index, statement in enumerate(block):
        for number in range(len(statement.bodies) if parts[index] == (statement,) else 0):
            [current] = parts[index]

            def with_body(body, current=current, number=number):
                return (replace(current, bodies=(*current.bodies[:number], body, *current.bodies[number + 1 :])),)

            body = _shrunk_once(current.bodies[number], lambda body, index=index: fails(whole(index, with_body(body))))
            parts[index] = with_body(body)
    return tuple(itertools.chain(*parts))


def shrink(block, fails):
    fails = functools.cache(fails)
    while (smaller := _shrunk_once(block, fails)) != block:
        block = smaller
    return block
