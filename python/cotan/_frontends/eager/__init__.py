"""Eager tensors. Each op runs a cached kernel at once, and its adjoint is a request on that kernel's program."""
