"""Finds NVIDIA's files, in its wheels or in a CUDA toolkit."""

import importlib.util
import os
from collections.abc import Iterator
from pathlib import Path

LIBDEVICE = "nvvm/libdevice/libdevice.10.bc"


def _roots() -> Iterator[Path]:
    yield from (Path(os.environ[name]) for name in ("CUDA_HOME", "CUDA_PATH") if os.environ.get(name))
    wheels = importlib.util.find_spec("nvidia")
    for folder in (wheels and wheels.submodule_search_locations) or ():
        yield from (Path(folder, name) for name in ("cu13", "cuda_nvcc", "cuda_runtime"))
    yield Path("/usr/local/cuda")


def find(relative: str) -> Path | None:
    """A file by its path in a toolkit, such as `bin/ptxas`."""
    return next((root / relative for root in _roots() if (root / relative).is_file()), None)
