"""Seeded random programs in MLIR and C, to find wrong derivatives with."""
