"""The functions that transforms return: named like the function that they were given, and able to be pickled."""

import functools
import sys
from collections.abc import Callable
from types import MethodType
from typing import Any

Function = Callable[..., Any]
# A function and the arguments from which it makes an object again, as `__reduce__` gives them.
Recipe = tuple[Function, tuple[Any, ...]]


def global_name(wrapper: Any) -> str | None:
    """The name under which its module has it. A decorator hides the function inside, which pickle then cannot find."""
    name = getattr(wrapper, "__qualname__", "")
    found = sys.modules.get(wrapper.__module__)
    for part in name.split("."):
        found = getattr(found, part, None)
    return name if found is wrapper else None


class Transformed(functools.partial[Any]):
    recipe: Recipe

    def __get__(self, instance: Any, owner: Any = None) -> Function:
        return self if instance is None else MethodType(self, instance)

    def __reduce__(self) -> Any:
        return global_name(self) or self.recipe

    def __repr__(self) -> str:
        return f"<transformed function {getattr(self, '__name__', '')}>"


def made_by(transform: Function, f: Function, *options: Any, traceable: bool = True) -> Callable[[Function], Function]:
    """Decorates what `transform(f, *options)` returns. It gets the name and signature of `f`, but no attributes."""
    if not callable(f):
        raise TypeError(f"expected a function to transform, not {type(f).__name__}")

    def decorate(function: Function) -> Function:
        wrapper: Any = functools.update_wrapper(Transformed(function), f, updated=())
        # Extents stay symbolic only if `jit` is outermost.
        if traceable and getattr(f, "is_dynamic", None) is True:
            wrapper = f.around(wrapper)  # type: ignore[attr-defined]
        wrapper.recipe = transform, (f, *options)
        return wrapper  # type: ignore[no-any-return]

    return decorate
