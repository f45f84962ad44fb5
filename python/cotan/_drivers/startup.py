"""Settings that shorten a command's run. They suit only a process that cotan has to itself."""

import gc
import importlib
import importlib.util
import sys
from types import ModuleType
from typing import Any

_ALLOCATIONS_BETWEEN_COLLECTIONS = 200_000


class _Deferred(ModuleType):
    """Stands in for a module, and imports it when one of its attributes is wanted."""

    def __getattr__(self, name: str) -> Any:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(importlib.import_module(self.__name__), name)


def collect_rarely() -> None:
    """Nearly all that is allocated lives until the end, so searching it for cycles is wasted."""
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)


def import_mlir() -> None:
    """Imports the modules that name NumPy, which few compilations use, without it. Plugins get the real one."""
    stand_in = sys.modules.setdefault("numpy", _Deferred("numpy"))
    try:
        for name in ("mlir.ir", "cotan._models.vector"):
            importlib.import_module(name)
    finally:
        if isinstance(stand_in, _Deferred) and sys.modules.get("numpy") is stand_in:
            del sys.modules["numpy"]
