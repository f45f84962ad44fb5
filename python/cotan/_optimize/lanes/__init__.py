"""Moves the directions of a derivative with `width` into the lanes of vectors.

Rules build one scalar copy for each direction, and so know nothing of this. Afterwards the copies are matched up, a
minimum cut chooses those that are cheaper as vectors, and shadows that the derivative owns are interleaved.
"""

from collections.abc import Iterable

from mlir import ir

from cotan._optimize.lanes.choice import choose
from cotan._optimize.lanes.matching import Bundle, Matching
from cotan._optimize.lanes.packing import pack


def pack_lanes(function: ir.OpView, arguments: Iterable[Bundle]) -> None:
    """Starts from the arguments that come once for each direction."""
    matching = Matching(function, arguments)
    pack(choose(matching), matching)
