"""Printing, logging and formatting, also in a captured loop.

There, each print becomes a callback that keeps the values to be shown. The loop is run once with those, after which the
text is written, and the callbacks are taken out of the loop that is differentiated.
"""

import io
import logging
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from types import BuiltinMethodType
from typing import Any

import numpy as np

from cotan._frontends.python import number_types
from cotan._frontends.python.arrays import IDENTITY, Tracer
from cotan._frontends.python.capture import plain, round_trips
from cotan._frontends.python.capture.guards import ATOMS, is_atom
from cotan._frontends.python.capture.session import Uncapturable, current
from cotan._frontends.python.graph import Var
from cotan._frontends.python.primitives.layout import INDEX
from cotan._frontends.python.primitives.library import CALLBACK, computed_by
from cotan._frontends.python.record import ArrayType, Instruction, Program
from cotan._frontends.python.sizes import Size
from cotan._frontends.python.tracer import peek

Function = Callable[..., Any]
# Makes a value from those that compiled code has kept.
Recipe = Callable[[Iterator[Any]], Any]

# How many one callback takes, beside its token.
_MOST_OPERANDS = 4
_LOGGING = ("debug", "info", "warning", "error", "critical", "log")
OUTPUT_NAMES = frozenset({"print", "write", "flush", "warn", *_LOGGING})
# The methods of `str` that give a string.
_STRING_METHODS = "center format join ljust lower lstrip replace rjust rstrip strip upper zfill".split()


class _Kept(threading.local):
    calls: list[tuple[int, list[Any]]] | None = None


_kept = _Kept()


class Text(plain.Unknown):
    """A string that shows values of the present iteration."""

    cause = "text that shows a traced value is used other than by printing it"

    def __init__(self, function: Function, args: Any, kwargs: dict[str, Any]) -> None:
        self.operands: list[Var] = []
        self._function, self._arguments = function, self._recipe((tuple(args), kwargs))
        # A bad format must raise here.
        if function.__name__ not in OUTPUT_NAMES:
            self.made(np.zeros((1,) * len(var.shape), var.dtype) for var in self.operands)

    def made(self, values: Iterator[Any]) -> Any:
        args, kwargs = self._arguments(values)
        return self._function(*args, **kwargs)

    def _recipe(self, value: Any) -> Recipe:
        session = current()
        value = value.as_value() if type(value) is Size else session.lift(value)
        if type(value) is Text:
            self.operands += value.operands
            return value.made
        if type(value) is Tracer:
            self.operands += [value.current, *([value.tag.current] if value.types else [])]
            is_array, types, held = bool(value.shape) or value.is_array, value.types, number_types.held_type(value)

            def shown(values: Iterator[Any]) -> Any:
                array = next(values)
                kind = types and number_types.type_for(next(values), types) or held
                array = number_types.converted(array, kind)
                return array if is_array else array[()] if issubclass(kind, np.generic) else array.item()

            return shown
        if type(value) in (tuple, list, dict):
            session.need_whole(value)
            kind, parts = type(value), list(map(self._recipe, value.items() if type(value) is dict else value))
            return lambda values: kind([part(values) for part in parts])
        if type(value) is np.ndarray and not value.dtype.hasobject:
            session.read(value)
            value = value.copy()
        elif not is_atom(value) and not _is_stream(value) and not isinstance(value, type):
            raise Uncapturable(f"it shows a {type(value).__name__}")
        return lambda values: value

    def attribute(self, name: str) -> Any:
        return TextMethod(self, name) if name in _STRING_METHODS else self.refuse()


class TextMethod:
    def __init__(self, text: Text, name: str) -> None:
        self._text, self._function = text, getattr(str, name)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return formatted(self._function, self._text, *args, **kwargs)


def _is_unknown(value: Any) -> bool:
    if type(value) in (tuple, list, dict):
        return any(map(_is_unknown, value.values() if type(value) is dict else value))
    return type(value) is Text or current().is_traced(value)


def _shown(value: Any) -> Any:
    """Under `vmap` there is no one value to show."""
    value = current().lift(value)
    is_unknown = type(value) is Tracer and not current().regions and peek(value.current) is None
    return value if is_unknown else plain.value_of(value, "text")


def _call(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    if kwargs or not ATOMS.issuperset(map(type, args)):
        args, kwargs = plain.mapped(_shown, (args, kwargs))
        plain.note_reads((args, {name: one for name, one in kwargs.items() if name != "file"}))
    return function(*args, **kwargs)


def formatted(function: Function, *args: Any, **kwargs: Any) -> Any:
    """Calls a function that makes a string."""
    if current().regions and current().is_in_loop and _is_unknown((args, kwargs)):
        return Text(function, args, kwargs)
    text = _call(function, args, kwargs)
    if type(text) is str:
        specified = args[1] if function is format and args[1:] else args[0] if args and type(args[0]) is str else ""
        round_trips.note_text(text, (args, kwargs), is_rounded="." in specified)
    return text


def joined(*parts: Any) -> Any:
    return formatted(str.join, "", parts) if Text in map(type, parts) else round_trips.follow(parts, "".join(parts))


def _is_stream(value: Any) -> bool:
    """Whether what is written to it is out of the function's sight."""
    is_file = isinstance(value, io.TextIOBase) and type(value.write) is BuiltinMethodType
    return is_file or value is None or value is sys.stdout or value is sys.stderr


def is_output(function: Any, kwargs: dict[str, Any]) -> bool:
    name, owner = function.__name__, getattr(function, "__self__", None)
    if name == "warn":
        # A filter may make it raise, which a handler must see in its place.
        return function is warnings.warn and not current().guarded
    if name in _LOGGING:
        return isinstance(owner, logging.Logger) or function is getattr(logging, name)
    return _is_stream(kwargs.get("file")) if function is print else name != "print" and _is_stream(owner or 0)


def write(function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Calls a function that `is_output`."""
    session, is_write = current(), function.__name__ == "write"
    if session.regions and session.is_in_loop:
        text, token = Text(function, args, kwargs), session.printed
        session.texts.append(text)
        # The token keeps the callbacks in order. Those after the first bring further values of the same text.
        for at in range(0, max(len(text.operands), 1), _MOST_OPERANDS):
            operands, number = text.operands[at : at + _MOST_OPERANDS], None if at else len(session.texts) - 1
            (after,) = computed_by(
                _keep, [ArrayType((), INDEX)], token, *map(Tracer, operands), keeps=_keep, number=number
            )
            token.replace(after.current)
        return text if is_write else None
    if not all(map(is_atom, args)) and any(
        type(one) not in (Tracer, Size, np.ndarray) for one in plain.leaves((args, kwargs)) if not _is_stream(one)
    ):
        # Showing an object may do anything.
        session.effect("the function prints")
    elif not session.output("the function prints"):
        return len(args[0]) if is_write else None
    return _call(function, args, kwargs)


def _keep(token: Any, *values: Any, number: int | None) -> list[Any]:
    if _kept.calls is not None:
        _kept.calls += [] if number is None else [(number, [])]
        _kept.calls[-1][1].extend(map(np.array, values))
    return [token + 1]


@contextmanager
def keeping(calls: list[tuple[int, list[Any]]]) -> Iterator[None]:
    _kept.calls = calls
    try:
        yield
    finally:
        _kept.calls = None


def write_kept(calls: list[tuple[int, list[Any]]]) -> None:
    session = current()
    for number, values in calls:
        if session.output("the function prints"):
            session.texts[number].made(iter(values))


def silenced(program: Program) -> Program:
    """The program without its prints."""

    def silent(step: Instruction) -> Instruction:
        if step.primitive is CALLBACK and step.parameters["function"].keeps is _keep:
            return Instruction(IDENTITY, step.operands[:1], {}, step.types, step.site)
        inner = {name: silenced(one) for name, one in step.parameters.items() if isinstance(one, Program)}
        return step._replace(parameters=step.parameters | inner)

    return replace(program, instructions=list(map(silent, program.instructions))) if program.foreign else program
