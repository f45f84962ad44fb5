"""The LLVM dialect, but for the arithmetic that it shares with `arith` and `math`."""
