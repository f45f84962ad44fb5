"""A folder that runs the GPU tests and benchmarks on a machine with a GPU and no compiler.

It holds copies of the tests, of pytest and of cotan's Python, which traces and calls without MLIR. `build` runs the
tests here and keeps what the compiler gave them, `prebuilt` hands that back there, and `run` is the bundle's command.
"""
