"""The back end for NVIDIA GPUs: kernels as PTX, and the host code that launches them."""
