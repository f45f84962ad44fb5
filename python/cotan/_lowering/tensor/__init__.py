"""Lowers tensors and linalg ops to loops over buffers and calls of BLAS. docs/tensors.md describes the stages."""

from cotan._lowering.tensor.library import blas_library, external_symbols
from cotan._lowering.tensor.lowering import lower_tensors
from cotan._lowering.tensor.sharing import PARALLEL

__all__ = ["PARALLEL", "blas_library", "external_symbols", "lower_tensors"]
