"""Checks diagnostics against the `expected-error {{...}}` comments of a test, as mlir-opt does."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from cotan.errors import Diagnostic

_EXPECTATION = re.compile(
    r"expected-(error|note|remark|warning)(-re)? *(?:@([+-]\d+|above|below|unknown))? *\{\{(.*)\}\}\s*$"
)


@dataclass(frozen=True)
class Message:
    """One line of a diagnostic."""

    where: str
    kind: str
    text: str
    is_optional: bool = False
    """A test may expect it, but need not."""

    def __str__(self) -> str:
        return f"{self.where}: {self.kind}: {self.text}" if self.where else f"{self.kind}: {self.text}"


@dataclass(frozen=True)
class _Expectation:
    kind: str
    text: str
    pattern: re.Pattern[str]
    written_at: int
    line: int | None

    def matches(self, message: Message, name: str) -> bool:
        in_place = self.line is None or message.where.startswith(f"{name}:{self.line}:")
        return in_place and message.kind == self.kind and bool(self.pattern.search(message.text))


def messages_of(diagnostics: Iterable[Diagnostic]) -> Iterator[Message]:
    for found in diagnostics:
        yield Message(found.where, "error", found.cause)
        for note in found.notes:
            yield Message(note.where, "note", note.text, is_optional=note.text.startswith("see current operation"))
        if found.remedy:
            yield Message(found.where, "note", found.remedy, is_optional=True)


def mismatches(source: str, name: str, messages: Iterable[Message]) -> list[Diagnostic]:
    """What was reported and not expected, and the reverse."""
    try:
        expectations = list(_expectations(source.split("\n")))
    except re.error as error:
        return [Diagnostic(f"{name}:1:1", f"invalid regular expression in an expectation: {error}")]
    problems = []
    met = set()
    for message in messages:
        matching = {expectation for expectation in expectations if expectation.matches(message, name)}
        met |= matching
        if not matching and not message.is_optional:
            problems.append(Diagnostic(message.where, f"unexpected {message.kind}: {message.text}"))
    return problems + [
        Diagnostic(f"{name}:{missed.written_at}:1", f'expected {missed.kind} "{missed.text}" was not produced')
        for missed in expectations
        if missed not in met
    ]


def _expectations(lines: list[str]) -> Iterator[_Expectation]:
    found = {number: match for number, line in enumerate(lines, 1) if (match := _EXPECTATION.search(line))}
    for number, match in found.items():
        kind, is_regex, designator, text = match.groups()
        line: int | None = number
        if designator in ("above", "below"):
            step = -1 if designator == "above" else 1
            line = number + step
            while line in found:
                line += step
        elif designator:
            line = None if designator == "unknown" else number + int(designator)
        # In the regular form, the parts in double braces are patterns and the rest is literal.
        parts = re.split(r"\{\{(.*?)\}\}", text) if is_regex else [text]
        pattern = "".join(f"(?:{part})" if index % 2 else re.escape(part) for index, part in enumerate(parts))
        yield _Expectation(kind, text, re.compile(pattern), number, line)
