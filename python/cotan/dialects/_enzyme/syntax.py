"""Rewrites the custom syntax of Enzyme's ops to MLIR's generic one. Every line keeps its number."""

import re

_STRING = rb'"(?:[^"\\\n]|\\.)*"'
_SKIPPED = _STRING + rb"|//[^\n]*"
_SPACE = rb"(?:\s|//[^\n]*\n)*"
_MENTION = re.compile(rb"(?<![\w$.@%^-])enzyme[.<]")
_OP = rb"(?<![\w$.@%#!-])(enzyme\.(?:autodiff|fwddiff|batch))"
_CALL = re.compile(_SKIPPED + b"|" + _OP + rb"(\s*)(@(?:[\w$.-]+|" + _STRING + rb"))(\s*\([^()]*\))")
_BRACKET = re.compile(_SKIPPED + rb"|->|[<>{}]")


def mentions_enzyme(text: bytes) -> bool:
    return b"enzyme" in text and bool(_MENTION.search(re.sub(rb"//[^\n]*", b"", text)))


def to_generic(text: bytes) -> bytes:
    """`enzyme.batch @f(%x) <a = 1> {b = 2}` becomes `"enzyme.batch"(%x) {fn = @f, a = 1, b = 2}`."""
    parts, done = [], 0
    for call in _CALL.finditer(text):
        if not call[1] or call.start() < done:
            continue
        name, space, callee, operands = call.groups()
        parts += [text[done : call.start()], b'"' + name + b'"', space, operands, b" {fn = ", callee]
        done = call.end()
        for opening in (b"<", b"{"):
            entries, done = _entries(text, done, opening)
            parts += [b"," * (not re.fullmatch(_SPACE, entries)), entries]
        parts.append(b"}")
    return b"".join([*parts, text[done:]])


def _entries(text: bytes, start: int, opening: bytes) -> tuple[bytes, int]:
    """What stands within the brackets that follow, if any do, and where they end. `<{...}>` counts as one pair."""
    found = re.compile(b"(" + _SPACE + b")" + re.escape(opening) + rb"(\s*\{)?").match(text, start)
    if found is None:
        return b"", start
    depth = 0
    for token in _BRACKET.finditer(text, found.end(1)):
        depth += (token[0] in (b"<", b"{")) - (token[0] in (b">", b"}"))
        if depth == 0:
            inside = text[found.end() : token.start()]
            if found[2]:
                before, _, after = inside.rpartition(b"}")
                inside = found[2][:-1] + before + after
            return found[1] + inside, token.end()
    return b"", start
