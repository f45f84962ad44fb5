"""Differentiation: the forward and reverse sweeps, and the tape planner."""

from cotan._autodiff.requests import differentiate
from cotan._autodiff.tape.explanation import TapeEntry, explaining_tape, is_explaining
from cotan._autodiff.tape.report import TapeExplanation, reporting_tape

__all__ = ["TapeEntry", "TapeExplanation", "differentiate", "explaining_tape", "is_explaining", "reporting_tape"]
