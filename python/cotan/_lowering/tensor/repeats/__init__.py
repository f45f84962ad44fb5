"""Computes once what a batch of directions would compute for each direction.

A Jacobian is the derivative of a program whose inputs are repeated along a new axis, with another direction in each
row. Only the derivatives differ between the rows. `uniformity` finds the axes along which each tensor is constant, and
`narrowing` computes and tapes the tensor with extent 1 there. What does differ stays an axis of the same loop nests.
"""

from mlir import ir

from cotan._lowering.tensor.repeats.narrowing import Narrowing
from cotan._lowering.tensor.repeats.uniformity import Uniformity

REPEATS = "cotan.repeats"
"""On a module: some of its functions are given repeated inputs, so the search is worth its time."""


def compute_repeats_once(function: ir.Operation) -> None:
    """Must follow normalization. Ops with a dynamic extent are left as they are."""
    if len(function.regions[0].blocks) == 1:
        Narrowing(Uniformity(function)).rewrite(function)
