"""Loads functions from text, for tests."""

import tempfile
from pathlib import Path

import cotan
from cotan._execution import buffers


def load_text(text, suffix=".mlir", flags=()):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"source{suffix}"
        path.write_text(text, encoding="utf-8")
        return cotan.load(path, flags)


def watch_frees(monkeypatch):
    """A list that gains the address of each returned memref as it is freed."""
    freed, allocation = [], buffers.allocation_type(0)
    monkeypatch.setattr(
        allocation, "__del__", lambda self: (freed.append(self.allocated), buffers.free(self.allocated))
    )
    return freed
