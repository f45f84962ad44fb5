"""Refuses the attributes and metadata by which LLVM IR, but no source language, can instruct Enzyme."""

import re
from collections.abc import Iterator

from cotan._frontends.native.attributes import HARMLESS, unsupported
from cotan._ir.llvm.capi import take_message, word
from cotan._ir.llvm.module import is_bitcode, new_context
from cotan.errors import CompileError, Diagnostic

# Skips comments, and the strings that are data, metadata or the names of values.
_TOKEN = re.compile(r';.*|[c!@%=]"[^"]*"|"(enzyme_\w+)"|"[^"]*"|(?<=\s)!(enzyme_\w+) +!|#(\d+)')
_GROUP = re.compile(r"\s*attributes #(\d+) *=")
_HARMLESS = (*HARMLESS, "type", "truetype", "mustcache", "ReadOnlyOrThrow", "LocalReadOnlyOrThrow")
_OBEYED_ON_FUNCTIONS = ("enzyme_inactive", "enzyme_math")


def _errors(lines: list[str], name: str, is_text: bool) -> Iterator[Diagnostic]:
    groups = {
        group[1]: [token[1] for token in _TOKEN.finditer(line) if token[1]]
        for line in lines
        if "enzyme_" in line and (group := _GROUP.match(line))
    }
    for number, line in enumerate(lines, 1):
        if _GROUP.match(line) or ("enzyme_" not in line and not (groups and "#" in line)):
            continue
        is_function = line.lstrip().startswith(("define", "declare"))
        for token in _TOKEN.finditer(line):
            # A function's own attributes follow its parameters.
            head = line[: token.start()]
            is_own = is_function and not token[2] and 0 < head.count("(") == head.count(")")
            for found in groups.get(token[3], ()) if token[3] else filter(None, token.groups()):
                is_obeyed = (
                    found in _OBEYED_ON_FUNCTIONS if is_own else token[2] == "enzyme_shadow" and line.lstrip()[0] == "@"
                )
                if found.removeprefix("enzyme_") not in _HARMLESS and not is_obeyed:
                    where = f"{name}:{number}:{token.start() + 1}" if is_text else f"{name}:0:0"
                    if found in _OBEYED_ON_FUNCTIONS:
                        remedy = "make it an attribute of a function, or register the symbol with a global"
                        yield Diagnostic(where, f"'{found}' is not supported in this place", remedy)
                    else:
                        yield unsupported(where, "metadata" if token[2] else "attribute", found)


def refuse_ir_attributes(data: bytes, name: str) -> None:
    if is_bitcode(data):
        with new_context() as context:
            text = take_message(word.PrintModuleToString(context.parse(data, name).handle))
    else:
        text = data.decode(errors="replace")
    if "enzyme_" in text and (errors := list(_errors(text.split("\n"), name, not is_bitcode(data)))):
        raise CompileError(errors)
