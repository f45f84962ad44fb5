"""Whole CUDA programs: the flags that Clang needs, and the two sides of a launch that is differentiated."""
