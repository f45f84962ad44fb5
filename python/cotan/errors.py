"""The exceptions that cotan raises."""

from collections.abc import Iterable
from dataclasses import dataclass

__all__ = ["CompileError", "CotanError", "Diagnostic", "MissingRuleError", "Note", "RuntimeFault"]


@dataclass(frozen=True)
class Note:
    """A further place that explains a diagnostic. `where` is `file:line:col`, or empty if unknown."""

    where: str
    text: str


@dataclass(frozen=True)
class Diagnostic:
    """What went wrong, where, and what to do about it. Lower case and no final period, as in LLVM."""

    where: str
    cause: str
    remedy: str = ""
    notes: tuple[Note, ...] = ()

    def __str__(self) -> str:
        lines = [(self.where, "error", self.cause), *((note.where, "note", note.text) for note in self.notes)]
        if self.remedy:
            lines.append((self.where, "note", self.remedy))
        return "\n".join(f"{where}: {kind}: {text}" if where else f"{kind}: {text}" for where, kind, text in lines)


class CotanError(Exception):
    """The base of every error that cotan reports."""


class CompileError(CotanError):
    """The input cannot be read, differentiated or lowered. Holds everything that the run found."""

    def __init__(self, diagnostics: Diagnostic | Iterable[Diagnostic]) -> None:
        found = [diagnostics] if isinstance(diagnostics, Diagnostic) else diagnostics
        self.diagnostics = tuple(dict.fromkeys(found))
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class MissingRuleError(CompileError):
    """A derivative passes through an op or a function that has no rule."""


class RuntimeFault(CotanError):
    """Compiled code met a fault that could be seen only at run time."""
