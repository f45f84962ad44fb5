"""Finds the line of the user's code that an op or an error belongs to."""

import contextlib
import itertools
import os
import sys
import threading
from collections.abc import Iterator
from types import CodeType, FrameType
from typing import TypeAlias, TypeVar

import numpy as np

from cotan.errors import Diagnostic, UsageError

# A code object and the offset of an instruction in it. Turning it into a line is left until one is needed.
Site: TypeAlias = tuple[CodeType, int] | None
Error = TypeVar("Error", bound=UsageError)

_LIBRARIES = (
    os.path.dirname(__file__) + os.sep,
    os.path.dirname(np.__file__) + os.sep,
    contextlib.__file__,
)


class _Pin(threading.local):
    site: Site = None


pin = _Pin()


@contextlib.contextmanager
def pinned(site: Site) -> Iterator[None]:
    """Has ops that are recorded a second time keep the line that they first had."""
    previous, pin.site = pin.site, site
    try:
        yield
    finally:
        pin.site = previous


def current_site() -> Site:
    if pin.site is not None:
        return pin.site
    frame: FrameType | None = sys._getframe(1)
    while frame is not None:
        if not frame.f_code.co_filename.startswith(_LIBRARIES):
            return frame.f_code, frame.f_lasti
        frame = frame.f_back
    return None


def position(site: Site) -> tuple[str, int, int]:
    if site is None:
        return "", 0, 0
    code, offset = site
    line, _, column, _ = next(itertools.islice(code.co_positions(), max(offset, 0) // 2, None))
    # MLIR takes only names that are valid UTF-8.
    return code.co_filename.encode(errors="replace").decode(), line or code.co_firstlineno, (column or 0) + 1


def describe(site: Site) -> str:
    return "{}:{}:{}".format(*position(site)) if site else ""


def error(kind: type[Error], cause: str, remedy: str = "") -> Error:
    return kind(Diagnostic(describe(current_site()), cause, remedy))
