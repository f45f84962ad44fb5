"""The record that a dry run keeps of itself. The numbers are those of trial.c."""

from enum import IntEnum

from mlir import ir

from cotan._autodiff.ties import logic
from cotan.rules import build


class Status(IntEnum):
    SINGULAR = 1
    UNSAFE = 2
    UNDECIDED = 4
    """It met an op that it cannot run."""
    SKIPPED_OUTPUT = 8
    DIFFERS = 16
    AGREES = 32
    """In an output that was computed from the compared value."""
    MET_SINGULAR = 64
    """It computed a singular value, which it may yet discard."""


class TrialField(IntEnum):
    STATUS, MASK, SIDE, DEPTH, JOURNAL, CAPACITY, SIZE, ALLOCATION, FUTEX, IS_NEARBY, PASSED, FREED = range(12)


_STOPS = Status.SINGULAR | Status.UNSAFE | Status.UNDECIDED


def number(value: int) -> ir.Value:
    return build.constant(build.i64(), value)


def has_any(status: ir.Value, bits: int) -> ir.Value:
    return build.compare("ne", build.integer_op("andi", status, bits), 0)


class TrialState:
    """Builds accesses of the record at the address `state`."""

    def __init__(self, state: ir.Value) -> None:
        self.state = state

    def get(self, field: TrialField) -> ir.Value:
        return build.load(build.i64(), build.byte_offset(self.state, 8 * field))

    def put(self, field: TrialField, value: ir.Value) -> None:
        build.store(value, build.byte_offset(self.state, 8 * field))

    def flag(self, condition: ir.Value, bit: Status) -> None:
        bits = build.integer_op("andi", build.select(condition, number(bit), number(0)), self.get(TrialField.MASK))
        self.put(TrialField.STATUS, build.integer_op("ori", self.get(TrialField.STATUS), bits))

    def is_running(self) -> ir.Value:
        return logic.negation(has_any(self.get(TrialField.STATUS), _STOPS))
