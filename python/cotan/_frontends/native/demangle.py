"""Puts the names in a message as the programmer wrote them."""

import re

from cotan._frontends.native import tools

_MANGLED = re.compile(r"\b_Z\w+")
_FORTRAN = re.compile(r"\b_Q((?:[MSFPE][a-z0-9_]*)+)\b")


def demangled(message: str) -> str:
    names = list(dict.fromkeys(_MANGLED.findall(message)))
    if names:
        plain = tools.run([tools.llvm_tool("llvm-cxxfilt")], "\n".join(names).encode()).decode().splitlines()
        spelled = dict(zip(names, plain, strict=True))
        message = _MANGLED.sub(lambda match: spelled[match[0]], message)
    return _FORTRAN.sub(lambda match: "::".join(filter(None, re.split("[MSFPE]", match[1]))), message)
