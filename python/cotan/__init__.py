"""An automatic-differentiation compiler on MLIR."""
