"""Finds the data folders, which sit inside an installed package and at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def resource(relative: str) -> Path:
    installed = _PACKAGE / "_data" / relative
    return installed if installed.exists() else _PACKAGE.parent.parent / relative
