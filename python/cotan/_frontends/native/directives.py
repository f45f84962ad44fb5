"""Refuses Enzyme's Fortran directives, which Flang takes for comments or drops with a warning."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from cotan._frontends.native.attributes import HARMLESS, unsupported
from cotan.errors import CompileError, Diagnostic

_DIRECTIVE = re.compile(r"(?:\s*!|[c*])(?:dir\$\s*|\$)enzyme\b\s*(\w*)", re.IGNORECASE)
_INCLUDE = re.compile(r"""\s*#?\s*include\s*["'<]([^"'>]+)""", re.IGNORECASE)


def _find(name: str, including: Path, folders: Sequence[Path]) -> Path | None:
    found = next(filter(Path.is_file, (folder / name for folder in (including.parent, *folders))), None)
    return found and found.resolve()


def include_lines(path: Path) -> list[int]:
    lines = path.read_bytes().decode(errors="replace").split("\n") if path.is_file() else []
    return [number for number, line in enumerate(lines, 1) if _INCLUDE.match(line)]


def _errors(path: Path, text: bytes, folders: Sequence[Path], seen: set[Path]) -> Iterator[Diagnostic]:
    for number, line in enumerate(text.decode(errors="replace").split("\n"), 1):
        if (found := _DIRECTIVE.match(line)) and (name := found[1].lower()) not in HARMLESS:
            where = f"{path}:{number}:{len(line) - len(line.lstrip()) + 1}"
            if name == "inactive":
                remedy = "call enzyme_inactive with the procedure, or pass the value through cotan_stop_gradient"
                yield Diagnostic(where, "the directive 'enzyme inactive' is not supported", remedy)
            else:
                yield unsupported(where, "directive", f"enzyme {name}")
        elif found := _INCLUDE.match(line):
            included = _find(found[1], path, folders)
            if included and included not in seen:
                seen.add(included)
                yield from _errors(included, included.read_bytes(), folders, seen)


def included_text(path: Path, text: bytes, folders: Sequence[Path]) -> bytes:
    """That of all the files which a source includes, since Flang's preprocessor leaves `include` lines as they are."""
    found, pending = dict[Path, bytes](), [(path, text)]
    while pending:
        path, text = pending.pop()
        for match in filter(None, map(_INCLUDE.match, text.decode(errors="replace").split("\n"))):
            if (included := _find(match[1], path, folders)) and included not in found:
                found[included] = included.read_bytes()
                pending.append((included, found[included]))
    return b"\n".join(found.values())


def refuse_directives(path: Path, preprocessed: bytes, folders: Sequence[Path]) -> None:
    """Reads the file itself if it can, since preprocessing drops `!$enzyme` and leaves `include` lines as they are."""
    if errors := list(_errors(path, path.read_bytes() if path.is_file() else preprocessed, folders, set())):
        raise CompileError(errors)
