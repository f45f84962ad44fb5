"""Gradients of eager tensors, as values."""

from cotan._frontends.eager.backward import grad
from cotan._frontends.eager.profiler import Profile as profile

__all__ = ["grad", "profile"]
