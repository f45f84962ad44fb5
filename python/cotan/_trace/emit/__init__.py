"""Turns programs into linalg on tensors. Importing this imports MLIR."""

from cotan._trace.emit import arrays, calls, control
from cotan._trace.emit.module import ENTRY, build_module

__all__ = ["ENTRY", "arrays", "build_module", "calls", "control"]
