"""LAPACK. The program's own call computes the factors, and `cotan_linalg` gives them their derivatives."""
