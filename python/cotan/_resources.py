"""Finds the data folders, which sit inside an installed package and at the top of a checkout."""

import time
from pathlib import Path

# A file that changed after this may differ from the module that was imported from it.
STARTED_NS = time.time_ns()
_PACKAGE = Path(__file__).resolve().parent


def resource(relative: str) -> Path:
    installed = _PACKAGE / "_data" / relative
    return installed if installed.exists() else _PACKAGE.parent.parent / relative
