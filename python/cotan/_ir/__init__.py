"""Helpers over the upstream MLIR bindings. They know nothing of derivatives."""
