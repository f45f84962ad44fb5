"""From the LLVM dialect to objects and code in this process; the cache; the CUDA driver."""
