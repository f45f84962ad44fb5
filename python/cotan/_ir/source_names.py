"""Names a value as its source does, by reading the text at its location.

Variables do not survive the passes that run before differentiation, and locations do. The text also serves every front
end alike. The names are only for reports, so a file that is gone or has changed does no harm.
"""

import linecache
import os
import re
from pathlib import Path

from mlir import ir

from cotan._ir.locations import source_positions

_NAME = r"[A-Za-z_]\w*(?:(?:\.|->|%)[A-Za-z_]\w*)*"
_SUBSCRIPTS = r"(?:\s*(?:\[[^=;]*\]|\([^=;]*\)))*"
_ASSIGNMENT = re.compile(rf"(%[\w.$-]+|{_NAME})(?::\d+)?{_SUBSCRIPTS}\s*[-+*/]?=(?!=)")
_DECLARATION = re.compile(r"(\w+)\s*(?:\[[^;]*\])?\s*[,;]")
_CONDITION = re.compile(r"^.*\b(?:if|while|for)\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)", re.DOTALL)
_FUNCTION = re.compile(r"new\b|\w+(?:<\w+>)?\s*\(")
"""But not a member, as in `mesh.x(i)`, which most often stands for an array."""
_C_FAMILY = re.compile(r".*\.(c|cc|cpp|cxx|cu|h|hh|hpp|rs)")
_LONGEST_STATEMENT = 12
"""In lines."""


def source_name(location: ir.Location, is_load: bool = False) -> str:
    """The variable that a load reads, or else the one that the statement assigns; failing both, the line."""
    positions = [each.rsplit(":", 2) for each in source_positions(location)]
    # A user knows `x[i]`, and not what it is within std::vector.
    own = [(file, int(line), int(column)) for file, line, column in positions if not file.startswith("/usr/")]
    for file, line, column in own:
        if name := (is_load and _read_at(file, line, column)) or _assigned_at(file, line, column):
            return name
    return f"(line {own[0][1]})" if own else ""


def declared_name(location: ir.Location) -> str:
    """For an allocation, which a declaration may make with no assignment."""
    for file, line, column in (each.rsplit(":", 2) for each in source_positions(location)[:1]):
        if found := _DECLARATION.match(_line(file, int(line)), max(int(column) - 1, 0)):
            return found[1]
    return source_name(location)


def _line(file: str, number: int) -> str:
    """Clang drops the folders that a file's path has in common with the working directory."""
    paths = (folder / file for folder in (Path.cwd(), *Path.cwd().parents))
    return next((linecache.getline(str(path), number) for path in paths if os.path.isfile(path)), "")


def _read_at(file: str, line: int, column: int) -> str:
    names = re.finditer(_NAME, _line(file, line)) if _C_FAMILY.fullmatch(file) else ()
    found = next((name for name in names if name.start() < column <= name.end()), None)
    return found[0] if found and not _FUNCTION.match(found.string, found.start()) else ""


def _assigned_at(file: str, line: int, column: int) -> str:
    text = _line(file, line)
    if _C_FAMILY.fullmatch(file):
        earlier = "".join(_line(file, each) for each in range(line - _LONGEST_STATEMENT, line))
        before = re.sub(r"//.*|^\s*#.*|/\*(?s:.*?)\*/", "", earlier + text[: max(column - 1, 0)], flags=re.MULTILINE)
        start = re.split(r"[;}]|(?<!=)(?<!= )\{", _CONDITION.sub("", before))[-1]
        text = start + re.split(r"[;{}]", text[max(column - 1, 0) :])[0]
    found = _ASSIGNMENT.search(text)
    return found[1] if found else ""
