"""Respells the attributes that only Enzyme's Clang plugin parses, as ones that stock Clang carries into LLVM IR."""

import re

_NESTED = rb"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*"
# String literals are matched too, so that nothing inside one is taken for an attribute.
_PLACES = re.compile(
    rb'"(?:[^"\\\n]|\\.)*"|__attribute__\s*\(\(' + _NESTED + rb"\)\)|\[\[[^\[\]]*enzyme\s*::[^\[\]]*\]\]"
    rb"|\b__enzyme_(?:register_|inactive|function_like|allocation_like)\w*(?=\s*(?:\[\w*\])?\s*=[^=])"
)
_ATTRIBUTE = re.compile(rb'(?<!")\benzyme(_|\s*::\s*)(\w+)(?:\s*\(\s*"(\w+)"\s*\))?')
_MEANINGFUL = (b"inactive", b"inactive_noblock", b"function_like")
_HINTS = (b"nofree", b"shouldrecompute", b"sparse_accumulate", b"elementwise_read", b"notypeanalysis")


def _respell(attribute: re.Match[bytes]) -> bytes:
    separator, name, argument = attribute.groups()
    if name in _HINTS:
        return b""
    if name not in _MEANINGFUL:
        return attribute[0]
    text = b"enzyme_" + name + (b"=" + argument if argument else b"")
    return (b"" if separator == b"_" else b"clang::") + b'annotate("' + text + b'")'


def _rewrite(place: re.Match[bytes]) -> bytes:
    text = place[0]
    if text.startswith(b"__enzyme_"):
        # Clang would drop a registration that has internal linkage, since nothing refers to it.
        line = place.string[place.string.rfind(b"\n", 0, place.start()) + 1 : place.start()]
        return b"__attribute__((used)) " + text if re.search(rb"\b(static|const|constexpr|inline)\b", line) else text
    return text if text.startswith(b'"') or b"enzyme" not in text else _ATTRIBUTE.sub(_respell, text)


def with_standard_attributes(preprocessed: bytes) -> bytes:
    return _PLACES.sub(_rewrite, preprocessed)
