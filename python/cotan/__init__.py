"""An automatic-differentiation compiler on MLIR.

Every name is imported on first use, since loading MLIR takes most of a second.
"""

from importlib import import_module
from typing import Any

# Public name -> the module that defines it.
_EXPORTS = {
    "load": "cotan._loaded.module",
    "gradcheck": "cotan._gradcheck",
    "checkpoint": "cotan._transforms",
    "cond": "cotan._transforms",
    "custom_jvp": "cotan._transforms",
    "custom_vjp": "cotan._transforms",
    "grad": "cotan._transforms",
    "hessian": "cotan._transforms",
    "hvp": "cotan._transforms",
    "jacfwd": "cotan._transforms",
    "jacrev": "cotan._transforms",
    "jit": "cotan._transforms",
    "jvp": "cotan._transforms",
    "scan": "cotan._transforms",
    "stop_gradient": "cotan._transforms",
    "value_and_grad": "cotan._transforms",
    "vjp": "cotan._transforms",
    "vmap": "cotan._transforms",
    "while_loop": "cotan._transforms",
}
_SUBMODULES = ("cache", "dialects", "errors", "nn", "numpy", "rules", "testing")

__all__ = sorted([*_EXPORTS, *_SUBMODULES])


def __getattr__(name: str) -> Any:
    if name in _SUBMODULES:
        return import_module(f"cotan.{name}")
    if name not in _EXPORTS:
        raise AttributeError(f"module 'cotan' has no attribute '{name}'")
    found = globals()[name] = getattr(import_module(_EXPORTS[name]), name)
    return found


def __dir__() -> list[str]:
    return __all__
