"""The exceptions that cotan raises."""

from collections.abc import Iterable
from dataclasses import dataclass

__all__ = [
    "ArgumentError",
    "AxisError",
    "CompileError",
    "CotanError",
    "DTypeError",
    "DeviceError",
    "Diagnostic",
    "GraphError",
    "IndexingError",
    "MissingRuleError",
    "NonScalarOutputError",
    "Note",
    "OutOfMemoryError",
    "RuntimeFault",
    "SeedError",
    "ShapeError",
    "SingularMatrixError",
    "TracedBranchError",
    "TracerError",
    "UnknownFunctionError",
    "UnsupportedFunctionError",
    "UsageError",
]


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


class OutOfMemoryError(RuntimeFault, MemoryError):
    """An array or a tape could not be allocated."""


class SingularMatrixError(RuntimeFault, ValueError):
    """A solve met a singular matrix, or a Cholesky factorization one that is not positive definite."""


class ConvergenceError(RuntimeFault, ArithmeticError):
    """An iteration, or that of its derivative, did not converge."""


class UsageError(CotanError):
    """Python code asked for something that cannot be done. The diagnostic points at its line."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        self.diagnostic = diagnostic
        super().__init__(diagnostic)


class NonScalarOutputError(UsageError, TypeError, ValueError):
    """A gradient was asked of something other than one real scalar."""


class SeedError(UsageError, TypeError, ValueError):
    """A seed or a tangent does not have the structure, shape or dtype of its primal."""


class ShapeError(UsageError, ValueError):
    """Shapes or structures that must agree do not."""


class DTypeError(UsageError, TypeError):
    """A value has a type or a dtype that the op or the transform does not take."""


class DeviceError(UsageError, ValueError):
    """Data is on a device other than the one that computes, or the device is not available."""


class AxisError(UsageError, ValueError, IndexError):
    """An axis is out of range, or repeated."""


class IndexingError(UsageError, IndexError):
    """An index is out of range, or of a kind that cannot be used."""


class UnsupportedFunctionError(UsageError, NotImplementedError, TypeError):
    """A NumPy function, or an option of one, cannot be traced."""


class TracerError(UsageError, TypeError):
    """A traced value was used where its derivative would be lost, or outside its transform."""


class TracedBranchError(TracerError):
    """Python needs a value that is not known until the compiled code runs."""


class GraphError(UsageError, RuntimeError):
    """An eager tensor's history does not allow what was asked."""


class ArgumentError(UsageError, TypeError, ValueError):
    """A loaded function, or a transform of one, was given arguments that it cannot take."""


class UnknownFunctionError(UsageError, KeyError):
    """A loaded module has no one function of that name."""

    def __str__(self) -> str:
        return str(self.diagnostic)
