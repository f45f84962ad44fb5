"""Builders in the style of `mlir.dialects`."""
