"""Makes `__has_attribute(enzyme_x)` true. Clang would answer 0, and so leave out what the test guards."""

import re
from collections.abc import Iterator
from pathlib import Path

_ENTERED = re.compile(rb'^# 1 "((?:[^"\\]|\\.)*)"', re.MULTILINE)
_ESCAPE = re.compile(rb"\\([0-7]{3}|.)")
_CONDITION = re.compile(rb"^[ \t]*#[ \t]*(?:el)?if\b(?:.*\\\r?\n)*.*", re.MULTILINE)
_ARGUMENT = rb"(\s*\(\s*)(?:__)?enzyme(?:(?:__)?[ \t]*(::)[ \t]*|_)\w+(?=\s*\))"
_TEST = re.compile(rb"\b(__has_(?:c_|cpp_)?attribute|\w*HA(?:S|VE)_\w*ATTR\w*)" + _ARGUMENT)
# In a condition, a macro of any name may stand for the test.
_ANY_CALL = re.compile(rb"\b(?!defined\b)(\w+)" + _ARGUMENT)


def _of_known_attribute(test: re.Match[bytes]) -> bytes:
    is_standard = test[3] or re.search(rb"_c(pp)?_attr", test[1], re.IGNORECASE)
    return test[1] + test[2] + (b"clang::annotate" if is_standard else b"annotate")


def _unescaped(found: re.Match[bytes]) -> bytes:
    return bytes([int(found[1], 8)]) if found[1].isdigit() else found[1]


def answered_sources(preprocessed: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The name of each file that tests for an attribute of Enzyme's, and a text that tests for one of Clang's."""
    for spelled in dict.fromkeys(_ENTERED.findall(preprocessed)):
        name = _ESCAPE.sub(_unescaped, spelled)
        path = Path(name.decode(errors="surrogateescape"))
        if not path.is_file() or b"enzyme" not in (text := path.read_bytes()):
            continue
        answered = _CONDITION.sub(lambda line: _ANY_CALL.sub(_of_known_attribute, line[0]), text)
        if (answered := _TEST.sub(_of_known_attribute, answered)) != text:
            yield name, answered
