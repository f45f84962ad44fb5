"""Parses mlir-opt's pipeline syntax: `a,b{key=value flag},func.func(c)`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cotan.passes._base import PipelineError

_TOKEN = re.compile(r"""  "[^"]*" | '[^']*' | .  """, re.VERBOSE | re.DOTALL)
_ELEMENT = re.compile(r"([\w.-]+)\s*(?:\{(.*)\}|\((.*)\))?", re.DOTALL)
_MAX_NESTING = 64


@dataclass(frozen=True)
class Element:
    """A pass with the text of its options or, if `nested` is set, the op name that a pipeline is anchored on."""

    name: str
    options: str = ""
    nested: tuple["Element", ...] | None = None

    def pass_names(self) -> list[str]:
        return [self.name] if self.nested is None else [name for each in self.nested for name in each.pass_names()]

    def __str__(self) -> str:
        if self.nested is not None:
            return f"{self.name}({','.join(map(str, self.nested))})"
        return f"{self.name}{{{self.options}}}" if self.options else self.name


def parse_pipeline(text: str) -> tuple[Element, ...]:
    elements = []
    for part in _split(text, ","):
        match = _ELEMENT.fullmatch(part)
        if not match:
            raise PipelineError(f"cannot parse '{part}' as a pass; write NAME, NAME{{OPTIONS}} or OP(PIPELINE)")
        name, options, nested = match.groups()
        elements.append(Element(name, options or "", None if nested is None else parse_pipeline(nested)))
    return tuple(elements)


def parse_options(text: str) -> dict[str, str | None]:
    pairs = (part.partition("=") for part in _split(text, " \t\n"))
    return {key: _unquote(value) if equals else None for key, equals, value in pairs}


def _unquote(value: str) -> str:
    return value[1:-1] if len(value) > 1 and value[0] + value[-1] in ('""', "''", "{}") else value


def _split(text: str, separators: str) -> Iterator[str]:
    """The non-empty pieces between those separators that are outside quotes and brackets."""
    depth = start = 0
    for token in _TOKEN.finditer(text + separators[0]):
        depth += (token[0] in "({") - (token[0] in ")}")
        if depth > _MAX_NESTING:
            raise PipelineError(f"a pipeline may nest at most {_MAX_NESTING} deep")
        if depth < 0:
            break
        if depth == 0 and token[0] in separators:
            if piece := text[start : token.start()].strip():
                yield piece
            start = token.end()
    if depth:
        raise PipelineError(f"unbalanced brackets in '{text}'")
