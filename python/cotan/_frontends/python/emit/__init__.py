"""Turns programs into linalg on tensors. Importing this imports MLIR."""
