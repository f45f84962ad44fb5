"""The CPU back end: from the LLVM dialect to optimized LLVM IR, objects, shared libraries and code in this process."""

from cotan._backend.codegen import CodegenOptions, host_description
from cotan._backend.emit import emit

__all__ = ["CodegenOptions", "emit", "host_description"]
