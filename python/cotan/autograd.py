"""Gradients of eager tensors, as values."""

from cotan._eager.backward import grad
from cotan._eager.profiler import Profile as profile

__all__ = ["grad", "profile"]
