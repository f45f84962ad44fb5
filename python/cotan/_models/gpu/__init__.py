"""The gpu and nvvm dialects, NVVM's intrinsics and libdevice."""
