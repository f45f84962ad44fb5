"""An automatic-differentiation compiler on MLIR.

Every name is imported on first use, since loading MLIR is slow. `__init__.pyi` lists them, for type checkers too.
"""

from importlib import import_module
from typing import Any

with open(__file__.rpartition(".")[0] + ".pyi", encoding="utf-8") as _stub:
    # Each line reads `from MODULE import NAME as NAME`.
    _EXPORTS = {words[3]: words[1] for words in map(str.split, _stub) if words[:1] == ["from"]}

__all__ = sorted(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module 'cotan' has no attribute '{name}'")
    if _EXPORTS[name] == __name__:
        return import_module(f"cotan.{name}")
    found = globals()[name] = getattr(import_module(_EXPORTS[name]), name)
    return found


def __dir__() -> list[str]:
    return __all__
