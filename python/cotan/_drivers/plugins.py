"""The option --load-plugin, which every command has."""

import traceback
from collections.abc import Sequence
from pathlib import Path

from cotan._drivers.supervisor import announce
from cotan.errors import CompileError, Diagnostic

_taken: list[str] = []


def take_plugins(arguments: Sequence[str]) -> list[str]:
    """A compiler's other arguments. The plugins are loaded later, since a file without hooks needs none."""
    kept, remaining = [], iter(arguments)
    for argument in remaining:
        flag, equals, value = argument.partition("=")
        if flag != "--load-plugin":
            kept.append(argument)
        elif plugin := value if equals else next(remaining, ""):
            _taken.append(plugin)
        else:
            raise CompileError(Diagnostic("", "--load-plugin needs a value", "name a Python file or module"))
    return kept


def load_taken_plugins() -> None:
    for plugin in _taken:
        load_plugin_or_explain(plugin)


def load_plugin_or_explain(plugin: str) -> None:
    """A failure becomes an error at the plugin's own line."""
    from cotan.rules import load_plugin

    announce("loading a plugin")
    try:
        load_plugin(plugin)
    except (Exception, SystemExit) as error:
        places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
        stems = (Path(plugin).stem, plugin.rpartition(".")[2])
        own = [f"{file}:{line}:1" for file, line in places if Path(file).stem in stems]
        cause = f"cannot load plugin '{plugin}': {type(error).__name__}: {error}"
        raise CompileError(Diagnostic(own[-1] if own else "", cause)) from error
