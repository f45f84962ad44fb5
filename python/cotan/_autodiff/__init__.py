"""Differentiation: the forward and reverse sweeps, and the tape planner."""

from cotan._autodiff.requests import differentiate

__all__ = ["differentiate"]
