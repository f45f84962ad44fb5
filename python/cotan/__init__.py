"""An automatic-differentiation compiler on MLIR.

Every name is imported on first use, since loading MLIR takes most of a second.
"""

from importlib import import_module
from typing import Any

# Public name -> the module that defines it.
_EXPORTS = {
    "load": "cotan._loaded.module",
    "gradcheck": "cotan._gradcheck",
    "Op": "cotan._transforms.ops",
    "RuleSet": "cotan._transforms.custom",
    "checkpoint": "cotan._transforms.custom",
    "Tensor": "cotan._eager.tensor",
    "tensor": "cotan._eager.tensor",
    "from_dlpack": "cotan._eager.tensor",
    "no_grad": "cotan._eager.history",
    "cond": "cotan._transforms.control",
    "custom_jvp": "cotan._transforms.custom",
    "custom_vjp": "cotan._transforms.custom",
    "explain_tape": "cotan._transforms.explain",
    "TapeEntry": "cotan._autodiff.explanation",
    "grad": "cotan._transforms.derivatives",
    "hessian": "cotan._transforms.derivatives",
    "hvp": "cotan._transforms.derivatives",
    "jacfwd": "cotan._transforms.derivatives",
    "jacrev": "cotan._transforms.derivatives",
    "jit": "cotan._transforms.jit",
    "jvp": "cotan._transforms.derivatives",
    "scan": "cotan._transforms.control",
    "stop_gradient": "cotan._transforms.custom",
    "value_and_grad": "cotan._transforms.derivatives",
    "vjp": "cotan._transforms.derivatives",
    "vmap": "cotan._transforms.vmap",
    "while_loop": "cotan._transforms.control",
}
_SUBMODULES = ("autograd", "cache", "dialects", "errors", "interop", "nn", "numpy", "rules", "testing")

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
