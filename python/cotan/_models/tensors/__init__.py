"""Models of the linalg, tensor, bufferization and cotan_linalg dialects. docs/tensors.md lists them."""
