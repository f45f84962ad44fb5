"""Settings that shorten a command's run. They suit only a process that cotan has to itself."""

import gc
import importlib
import importlib.util
import sys
from types import ModuleType
from typing import Any

_ALLOCATIONS_BETWEEN_COLLECTIONS = 200_000


class _Deferred(ModuleType):
    """Stands in for a module until one of its attributes is wanted."""

    def __getattr__(self, name: str) -> Any:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(importlib.import_module(self.__name__), name)


def tune() -> None:
    # Nearly all that is allocated lives until the end, so searching it for cycles is wasted.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    # The bindings import NumPy, which few compilations use. With `importlib.util.LazyLoader`, `import` would load it.
    if "numpy" not in sys.modules:
        numpy = _Deferred("numpy")
        numpy.__spec__ = importlib.util.find_spec("numpy")
        sys.modules["numpy"] = numpy
