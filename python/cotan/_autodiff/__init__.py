"""Differentiation: the forward and reverse sweeps, and the tape planner."""

from cotan._autodiff.requests import differentiate
from cotan._autodiff.tape.explanation import TapeEntry, explaining_tape, is_explaining

__all__ = ["TapeEntry", "differentiate", "explaining_tape", "is_explaining"]
