"""BLAS. Real `gemm` and `gemv` are bilinear ops; every other routine is restated in ops that have rules."""
