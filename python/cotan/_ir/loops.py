"""Builds an `scf.while` from two functions."""

from collections.abc import Callable, Sequence

from mlir import ir


def while_loop(
    initial: Sequence[ir.Value], condition: Callable[..., ir.Value], step: Callable[..., Sequence[ir.Value]]
) -> list[ir.Value]:
    types = [value.type for value in initial]
    loop = ir.Operation.create("scf.while", types, list(initial), regions=2)
    with ir.InsertionPoint(block := loop.regions[0].blocks.append(*types)):
        ir.Operation.create("scf.condition", [], [condition(*block.arguments), *block.arguments])
    with ir.InsertionPoint(block := loop.regions[1].blocks.append(*types)):
        ir.Operation.create("scf.yield", [], list(step(*block.arguments)))
    return list(loop.results)
