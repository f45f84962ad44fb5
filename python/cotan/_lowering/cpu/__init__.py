"""The passes that lower scalar code to the LLVM dialect."""
