"""Differentiation: the forward and reverse sweeps, and the tape planner."""

from cotan._autodiff.explanation import TapeEntry, explaining_tape
from cotan._autodiff.requests import differentiate

__all__ = ["TapeEntry", "differentiate", "explaining_tape"]
