"""How a rule says in forward mode that a tangent does not exist, or exists only for some uses of it.

A tangent that does not exist is a NaN with a payload of its own, and it is a fault to return that. At repeated
eigenvalues and free phases, a rule asks for probes: further runs, in which it disturbs the tangents that only a
function which is not smooth would notice. `_autodiff/probes.py` builds both checks.
"""

import enum
import struct
from abc import ABC, abstractmethod

from mlir import ir

from cotan.rules import build

__all__ = ["Doubt", "Doubtful", "ProbeState", "is_undefined", "meet_tie", "swap_probe", "tangent"]

# The payload lies in the bits that a float has too.
_BITS = {64: 0x7FFFFFFFE0000000, 32: 0x7FFFFFFF}
SWAP_PROBE, MEET_TIE = "__cotan_swap_probe", "__cotan_meet_tie"


class ProbeState(enum.IntEnum):
    """The state of a thread, as in runtime/probes.c."""

    IMPOSSIBLE = 0
    FIRST_RUN = 1
    WANTED = 2
    APART = 3
    """Repeated values move apart, and their sum stays. Vectors turn, if their phase is free."""
    TOGETHER = 4
    """They all move alike, which shows how much they matter."""


class Doubt(enum.Flag):
    UNDEFINED = enum.auto()
    PROBES = enum.auto()


class Doubtful(ABC):
    """The model of an op whose rule may give undefined tangents, or ask for probes."""

    @abstractmethod
    def doubt(self, op: ir.OpView) -> Doubt: ...


def tangent(type: ir.Type) -> ir.Value:
    """The undefined tangent of a float or a complex number."""
    (nan,) = struct.unpack("d", struct.pack("Q", _BITS[64]))
    return build.constant(type, complex(nan, nan))


def is_undefined(number: ir.Value) -> ir.Value:
    if isinstance(number.type, ir.ComplexType):
        parts = (build.value(f"complex.{part}", [number], number.type.element_type) for part in ("re", "im"))
        return build.integer_op("ori", *map(is_undefined, parts))
    if (width := number.type.width) not in _BITS:
        return build.constant(build.i1(), 0)
    bits = build.value("arith.bitcast", [number], ir.IntegerType.get_signless(width))
    return build.compare("eq", build.integer_op("andi", bits, (1 << width - 1) - 1), _BITS[width])


def swap_probe(state: ProbeState) -> ir.Value:
    """Sets the state, and gives the one before."""
    return build.call_library(SWAP_PROBE, [build.word(state)], [build.i64()])[0]


def meet_tie(is_split: ir.Value) -> ir.Value:
    """Asks for probes if a tangent splits a tie, and gives the state."""
    return build.call_library(MEET_TIE, [build.to_integer(is_split, build.i64(), signed=False)], [build.i64()])[0]
