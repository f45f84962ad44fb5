"""Loads functions from text, for tests."""

import tempfile
from pathlib import Path

import cotan


def load_text(text, suffix=".mlir", flags=()):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"source{suffix}"
        path.write_text(text, encoding="utf-8")
        return cotan.load(path, flags)
