"""Sparse Jacobians: finding the pattern, colouring it, and reading the entries off a few products."""
