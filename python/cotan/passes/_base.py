"""What a pass is, and how it gets its options."""

import dataclasses
import functools
import importlib
import pkgutil
import types
import typing
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Self

from mlir import ir

from cotan import _plugins
from cotan._resources import resource
from cotan.errors import CotanError
from cotan.rules._registry import note_change

_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}
_PACKAGES_WITH_PASSES = ("cotan.passes", "cotan._lowering.cpu")
_registered: dict[str, type["Pass"]] = {}


class PipelineError(CotanError):
    """A pipeline names an unknown pass or option, or cannot be parsed."""


@dataclasses.dataclass(frozen=True)
class Pass(ABC):
    """A transformation of a whole module. A subclass is a frozen dataclass, and its fields are its options.

    An option that is spelled like an attribute of this class, as `name` is, has a field that ends in `_`.
    Defining a subclass that has a `name` registers it, for `run` and as a flag of cotan-opt.
    """

    name: ClassVar[str]
    """What pipelines call it."""
    runs_before: ClassVar[str | None] = None
    """The name of another pass. Every tool then runs this one, with its default options, each time before that.

    `"differentiate"` comes first in every tool, and `"lower-inputs"` starts every back end.
    """

    def __init_subclass__(cls) -> None:
        if "name" not in vars(cls):
            return
        if not cls.__module__.startswith("cotan."):
            _import_pass_modules()
        if cls.name in _registered or cls.name in named_pipelines():
            raise PipelineError(f"a pass named '{cls.name}' exists already")
        _registered[cls.name] = cls
        if cls.runs_before:
            note_change()

    @abstractmethod
    def run(self, module: ir.Module) -> None:
        """Changes `module` in place, with its context and an unknown location active."""

    @classmethod
    def from_options(cls, options: Mapping[str, str | None]) -> Self:
        """Builds the pass from text. An option with no value switches a boolean on."""
        fields = {field.name.removesuffix("_"): field for field in dataclasses.fields(cls)}
        hints = typing.get_type_hints(cls)
        kinds = {name: hints[field.name] for name, field in fields.items()}
        values = {}
        for key, text in options.items():
            name = key.replace("-", "_")
            if name not in kinds:
                known = f"its options are {', '.join(kinds)}" if kinds else "it takes none"
                raise PipelineError(f"pass '{cls.name}' has no option '{key}'; {known}")
            try:
                values[fields[name].name] = _convert(text, kinds[name])
            except (KeyError, ValueError):
                raise PipelineError(
                    f"option '{key}' of pass '{cls.name}' needs a value of type {_describe(kinds[name])}"
                ) from None
        for name, field in fields.items():
            if field.name not in values and field.default is field.default_factory is dataclasses.MISSING:
                raise PipelineError(f"pass '{cls.name}' needs the option '{name}'")
        return cls(**values)


def _describe(kind: type) -> str:
    return kind.__name__ if isinstance(kind, type) else str(kind).removeprefix("typing.")


def _convert(text: str | None, kind: type) -> object:
    if kind is bool:
        return text is None or _BOOLEANS[text.lower()]
    if text is None:
        raise ValueError
    if typing.get_origin(kind) in (typing.Union, types.UnionType):
        return _convert(text, next(each for each in typing.get_args(kind) if each is not type(None)))
    if typing.get_origin(kind) is typing.Literal:
        return {str(choice): choice for choice in typing.get_args(kind)}[text]
    if typing.get_origin(kind) is tuple:
        return tuple(_convert(item.strip(), typing.get_args(kind)[0]) for item in text.split(",") if text)
    return kind(text)


@functools.cache
def _import_pass_modules() -> None:
    for package in _PACKAGES_WITH_PASSES:
        for found in pkgutil.iter_modules(importlib.import_module(package).__path__):
            importlib.import_module(f"{package}.{found.name}")


def registered_passes() -> Mapping[str, type[Pass]]:
    _import_pass_modules()
    _plugins.load_installed()
    return _registered


@functools.cache
def named_pipelines() -> Mapping[str, str]:
    """The text of each file under passes/, by the name that runs it."""
    return {path.stem: path.read_text() for path in sorted(resource("passes").glob("*.pipeline"))}
