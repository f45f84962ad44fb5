"""Reads programs into MLIR."""
