"""The tables of models. Built-in models and plugins fill them through the same functions."""

import functools
import importlib
import importlib.machinery
import importlib.util
import pkgutil
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal, TypeVar

from mlir import ir

from cotan import _plugins
from cotan._ir.walk import has_linkage, is_variadic
from cotan.errors import CotanError
from cotan.rules._model import Model, Restated
from cotan.rules._types import AddressModel, FunctionModel, GlobalModel, TypeModel


class RegistrationError(CotanError):
    """A model was registered twice, or is malformed."""


@dataclass(frozen=True)
class Callee:
    """Selects calls by their callee, where an op's name would otherwise stand."""

    by: Literal["name", "library", "attribute"]
    text: str

    def __str__(self) -> str:
        return f"calls to functions marked {self.text}" if self.by == "attribute" else f"calls to {self.text}"


def call(name: str) -> Callee:
    """Calls to a function, even if its body is at hand."""
    return Callee("name", name)


def library(name: str) -> Callee:
    """Calls to a function that has no body. A final `*` matches any ending."""
    return Callee("library", name)


def marked(attribute: str) -> Callee:
    """Calls to any function that has this attribute."""
    return Callee("attribute", attribute)


Key = str | Callee
Decomposition = Callable[[ir.OpView], Sequence[ir.Value] | None]
_Class = TypeVar("_Class", bound=type)

_ops: dict[Key, Model] = {}
_ops_view = MappingProxyType(_ops)
_types: dict[type | str, TypeModel] = {}
_functions: dict[str, FunctionModel] = {}
_globals: dict[str, GlobalModel] = {}
_decompositions: dict[Key, Decomposition] = {}
lowerings: dict[Key, Decomposition] = {}
_prefixes: set[str] = set()
_prototypes: dict[str, str] = {}
_C_FLOATS = {"f32": "float", "f64": "double", "f80": "long double", "f128": "long double"}
_load_started = _load_finished = _load_resumed = False
added_models = 0
"""How many registrations followed those that load by themselves. Compiled code is stale once it changes."""
_plugin_files: set[Path] = set()


def _load_builtins() -> None:
    """Loads the built-in models and the installed plugins, before anything else is registered or looked up."""
    global _load_started, _load_finished, _load_resumed
    if _load_finished:
        return
    with _plugins.lock:
        if _load_started:
            return
        _load_started = True
        try:
            package = importlib.import_module("cotan._models")
            for module in pkgutil.walk_packages(package.__path__, "cotan._models."):
                importlib.import_module(module.name)
            _plugins.load_installed()
        except BaseException as error:
            # Nothing may go on with half of the models. After Ctrl-C, the next try repeats some registrations.
            _load_started, _load_resumed = False, isinstance(error, KeyboardInterrupt)
            raise
        _load_finished, _load_resumed = True, False


def load_plugin(file_or_module: str | Path) -> None:
    """Runs a Python file, or imports a module, that registers models, dialects, lowerings or passes."""
    _load_builtins()
    path = Path(file_or_module)
    if path.suffix != ".py" and not path.is_file():
        importlib.import_module(str(file_or_module))
    elif path.resolve() not in _plugin_files:
        loader = importlib.machinery.SourceFileLoader(f"cotan_plugin_{len(_plugin_files)}", str(path))
        spec = importlib.util.spec_from_loader(loader.name, loader)
        assert spec is not None
        module = sys.modules[loader.name] = importlib.util.module_from_spec(spec)
        # Cached bytecode would litter the user's folder, and miss an edit within the same second.
        exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
        _plugin_files.add(path.resolve())


def note_change() -> None:
    """Makes compiled code stale. The installed plugins are part of the cache's keys, so they do not count."""
    global added_models
    added_models += not _plugins.is_loading


def insert(table: dict[Any, Any], keys: Iterable[Any], entry: object, override: bool, noun: str = "a model") -> None:
    # A built-in module that is imported by name must not set off the loading of those that import it.
    if "cotan._models" not in sys.modules:
        _load_builtins()
    if _load_finished:
        note_change()
    for key in keys:
        if key in table and not override and not _load_resumed:
            raise RegistrationError(f"'{key}' already has {noun}; pass override=True to replace it")
        table[key] = entry
        if isinstance(key, Callee) and key.by == "library" and key.text.endswith("*"):
            _prefixes.add(key.text[:-1])


def register(instance: Model, *keys: Key, override: bool = False) -> None:
    """Attaches a model to ops, given by name, and to calls, given by `call`, `library` or `marked`."""
    insert(_ops, keys, instance, override)
    if isinstance(instance, Restated):
        insert(_decompositions, keys, instance.decompose, override)


def _decorator(add: Callable[[Any], None]) -> Callable[[_Class], _Class]:
    def decorate(cls: _Class) -> _Class:
        add(cls())
        return cls

    return decorate


def model(*keys: Key, override: bool = False) -> Callable[[_Class], _Class]:
    """Registers an instance of the `Model` subclass that it decorates."""
    return _decorator(lambda instance: register(instance, *keys, override=override))


def type_model(*keys: type | str, override: bool = False) -> Callable[[_Class], _Class]:
    """Registers a `TypeModel` for classes of the bindings, or for types by name, such as `!units.metres`."""
    return _decorator(lambda instance: insert(_types, keys, instance, override))


def function_kind(name: str, override: bool = False) -> Callable[[_Class], _Class]:
    """Registers a `FunctionModel` for the op of this name."""
    return _decorator(lambda instance: insert(_functions, [name], instance, override))


def global_kind(name: str, override: bool = False) -> Callable[[_Class], _Class]:
    """Registers a `GlobalModel` for the op of this name."""
    return _decorator(lambda instance: insert(_globals, [name], instance, override))


def decomposition(*keys: Key, override: bool = False) -> Callable[[Decomposition], Decomposition]:
    """Registers a function that restates an op in ops that have models, before anything is analysed.

    It builds at the current insertion point, and returns what replaces the op's results, or None to leave the op.
    It also lowers an op that has no `lowering`. The primal of a call stays a call.
    """

    def decorate(function: Decomposition) -> Decomposition:
        insert(_decompositions, keys, function, override)
        return function

    return decorate


def prototype(signature: str, *names: str, override: bool = False) -> None:
    """Gives library functions their C signature. One that is declared otherwise is a program's own, and gets no rule.

    In `"int(ptr, ...)"`, `int` is any integer. The other types are `float`, `double`, `long double` and `void`.
    """
    insert(_prototypes, names, signature, override)


def _c_type(type: ir.Type) -> str:
    if isinstance(type, ir.IntegerType | ir.IndexType):
        return "int"
    return "ptr" if isinstance(model_of_type(type), AddressModel) else _C_FLOATS.get(str(type), "")


def is_library_function(function: ir.OpView) -> bool:
    """Whether a function is declared as the library's function of its name is, so far as that is known."""
    _load_builtins()
    signature = _prototypes.get(ir.StringAttr(function.attributes["sym_name"]).value)
    if signature is None or function.operation.name not in _functions:
        return True
    result, _, parameters = signature.removesuffix(")").partition("(")
    wanted = parameters.split(", ") if parameters else []
    inputs, results = ([*map(_c_type, each)] for each in _functions[function.operation.name].signature(function))
    if wanted[-1:] == ["..."]:
        return inputs[: len(wanted) - 1] == wanted[:-1] and results in ([], [result])
    # Before C23, `double sin();` declares a function without saying what it takes.
    is_unspecified = not inputs and is_variadic(function)
    return (inputs == wanted or is_unspecified) and (results or ["void"]) == [result]


def has_library_model(name: str) -> bool:
    """Whether a model stands for the library's function of this name."""
    return any(key in registered() for key in _library_keys(name))


def _library_keys(name: str) -> list[Callee]:
    _load_builtins()
    prefixes = (name[:length] for length in range(len(name), 0, -1))
    return [library(name), *(library(f"{prefix}*") for prefix in prefixes if prefix in _prefixes)]


def decompositions() -> Mapping[Key, Decomposition]:
    _load_builtins()
    return MappingProxyType(_decompositions)


def plugin_decompositions() -> dict[str, Decomposition]:
    """Those of ops, which also lower them. The back ends have their own ways with the ops of the built-in ones."""

    def is_built_in(function: Any) -> bool:
        while isinstance(function, functools.partial):
            function = function.func
        return str(getattr(function, "__module__", "")).startswith(("cotan._models.", "cotan.dialects."))

    return {key: each for key, each in _decompositions.items() if isinstance(key, str) and not is_built_in(each)}


def registered() -> Mapping[Key, Model]:
    """Every op's and callee's model."""
    if not _load_finished:
        _load_builtins()
    return _ops_view


RENAMED = ".renamed."
"""A function that is renamed to avoid a clash keeps the models of the name in front of this."""


def has_call_model(name: str) -> bool:
    """Whether a model stands in for this function's body, so that it must not be inlined."""
    key = call(name.partition(RENAMED)[0])
    return key in registered() or key in _decompositions


def callee_keys(function: ir.OpView) -> list[Callee]:
    """The keys that select calls to a function, most specific first."""
    _load_builtins()
    attributes = function.attributes
    name = ir.StringAttr(attributes["sym_name"]).value
    keys = [*map(marked, attributes.keys()), call(name.partition(RENAMED)[0])]
    is_own = len(function.regions[0].blocks) and not has_linkage(function, "available_externally")
    if "cotan.function_like" in attributes:
        name = ir.StringAttr(attributes["cotan.function_like"]).value
    elif is_own or not is_library_function(function):
        return keys
    return [*keys, *_library_keys(name)]


def model_of_type(type: ir.Type) -> TypeModel | None:
    """The model of a type that carries derivatives or addresses; None for an integer or an aggregate."""
    found = model_of_type_class(type)
    return found if found and found.applies(type) else None


def model_of_type_class(type: ir.Type) -> TypeModel | None:
    """The model that knows how to keep values of a type, whether or not they carry derivatives."""
    if not _load_finished:
        _load_builtins()
    kind = type.__class__
    if kind is ir.Type or kind is ir.OpaqueType:
        return _types.get(_plugins.type_name(type))
    for each in kind.__mro__:
        if each in _types:
            return _types[each]
    return None


def find_function_model(name: str) -> FunctionModel | None:
    _load_builtins()
    return _functions.get(name)


def function_model(name: str) -> FunctionModel:
    """The model of the function op of this name."""
    _load_builtins()
    return _functions[name]


def find_global_model(name: str) -> GlobalModel | None:
    _load_builtins()
    return _globals.get(name)
