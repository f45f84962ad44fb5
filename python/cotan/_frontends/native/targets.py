"""Refuses targets that are not 64-bit. Sizes, tapes and the runtime all take an address to have 8 bytes."""

import re

from cotan.errors import CompileError, Diagnostic

_WIDE_PROCESSOR = re.compile(r"\w*64(?!_32)\w*|s390x|systemz|sparcv9|amdgcn|unknown|")
_NARROW_ABI = re.compile(r"x32|ilp32|abin32")


def require_64_bits(where: str, triple: str, pointer_bytes: int = 8) -> None:
    processor, _, rest = triple.partition("-")
    if pointer_bytes != 8 or not _WIDE_PROCESSOR.fullmatch(processor) or _NARROW_ABI.search(rest):
        target = f"the target '{triple}'" if triple else "this data layout"
        cause = f"{target} is not supported: its pointers do not have 64 bits"
        raise CompileError(Diagnostic(where, cause, "compile for a 64-bit target, without -m32 or -mx32"))
