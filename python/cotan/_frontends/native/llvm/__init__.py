"""Work on LLVM IR before it is imported into MLIR, and after a derivative is exported from it."""
