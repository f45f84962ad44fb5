"""The one wrapper of the C API of LLVM."""
