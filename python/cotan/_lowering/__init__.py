"""From differentiated IR to the LLVM dialect."""
