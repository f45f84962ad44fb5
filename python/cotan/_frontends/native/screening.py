"""Refuses the input that MLIR's and LLVM's readers would crash on. They recurse, and trust binary files."""

import itertools
import re
import subprocess
import sys
from collections.abc import Sequence

from cotan._frontends.native import tools
from cotan.errors import CompileError, Diagnostic

MAX_NESTING = 1000
"""How deep brackets may nest. Real programs stay below 100."""
MAX_ALIAS_CHAIN = 4000
"""How many MLIR aliases may each be defined by the one before."""

_MLIR_NOT_BRACKETS = re.compile(rb'"(?:[^"\\\n]|\\.)*"|//[^\n]*|->|[<>]=')
_LLVM_NOT_BRACKETS = re.compile(rb'"[^"\n]*"|;[^\n]*')
_NESTING_STEPS = {**dict.fromkeys(b"([{<", 1), **dict.fromkeys(b")]}>", -1)}
_OTHER_BYTES = bytes(set(range(256)) - set(_NESTING_STEPS))
_ALIAS = re.compile(rb"([#!][\w$.-]+)(\s*=)?")
_LLVM_CAUSE = re.compile(r"(?:^\S*opt: )?(?:<stdin>(:\d+:\d+)?: )?error: (.*)", re.MULTILINE)
_PRODUCER = re.compile(rb"(?:Producer: 'LLVM|[cf]lang version )(\d+)")

_TRY_BYTECODE = """
import sys
from mlir import ir
from cotan._ir.context import new_context
context = new_context()
context.allow_unregistered_dialects = True
try:
    ir.Module.parse(sys.stdin.buffer.read(), context).operation.get_asm(enable_debug_info=True)
except ir.MLIRError:
    pass
"""


def screen_mlir_text(text: bytes, name: str) -> None:
    # The parser recurses for each sign in a row, too.
    code = _MLIR_NOT_BRACKETS.sub(b"", text).replace(b"-" * MAX_NESTING, b"(" * (MAX_NESTING + 1))
    _check_brackets(code, name)
    _check_aliases(code, name)


def screen_mlir_bytecode(data: bytes, name: str) -> None:
    if _try([sys.executable, "-P", "-c", _TRY_BYTECODE], data).returncode:
        raise CompileError(Diagnostic(f"{name}:0:0", "the bytecode is damaged", "write the file again"))


def screen_llvm(data: bytes, name: str, is_text: bool) -> None:
    """LLVM also aborts on a module that has debug information and does not verify."""
    if is_text:
        _check_brackets(_LLVM_NOT_BRACKETS.sub(b"", data), name)
    done = _try([tools.llvm_tool("opt"), "-f"], data)
    if not done.returncode:
        return
    said = done.stderr.decode(errors="replace")
    where, cause = f"{name}:0:0", "the IR is damaged, or its metadata nests too deep"
    if broken := re.search(r"LLVM ERROR: Broken module|\S*opt: .*input module is broken", said):
        cause = f"invalid LLVM IR: {said[: broken.start()].strip()[:2000]}"
    elif done.returncode > 0 and (found := _LLVM_CAUSE.search(said)):
        where, cause = name + (found[1] or ":0:0"), found[2] if is_text else f"cannot read the bitcode: {found[2]}"
    remedy = "" if is_text else "write the file again"
    if (producer := _PRODUCER.search(done.stderr + data)) and int(producer[1]) > tools.LLVM_VERSION:
        remedy = f"LLVM {int(producer[1])} wrote the file; use a compiler of LLVM {tools.LLVM_VERSION} or older"
    raise CompileError(Diagnostic(where, cause, remedy))


def screen_symbol(symbol: bytes, name: str) -> None:
    try:
        symbol.decode()
    except UnicodeDecodeError:
        cause = f"the symbol '{symbol.decode(errors='backslashreplace')}' is not valid UTF-8"
        raise CompileError(Diagnostic(f"{name}:0:0", cause, "rename it")) from None


def _try(command: Sequence[str], data: bytes) -> subprocess.CompletedProcess[bytes]:
    """Has another process read the data. One that goes on for too long counts as having crashed."""
    try:
        return tools.attempt(command, data, timeout=60 + len(data) / 1e6)
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, -1, b"", b"")


def _check_brackets(code: bytes, name: str) -> None:
    depths = itertools.accumulate(map(_NESTING_STEPS.__getitem__, code.translate(None, _OTHER_BYTES)))
    if max(depths, default=0) <= MAX_NESTING:
        return
    depths = itertools.accumulate(_NESTING_STEPS.get(byte, 0) for byte in code)
    position = next(position for position, depth in enumerate(depths) if depth > MAX_NESTING)
    cause = f"regions, types or attributes nest more than {MAX_NESTING} deep"
    raise CompileError(Diagnostic(_where(code, position, name), cause, "move the inner parts into functions"))


def _check_aliases(code: bytes, name: str) -> None:
    depths: dict[bytes, int] = {}
    defined = None
    for alias in _ALIAS.finditer(code):
        if alias[2]:
            defined = alias[1]
            depths[defined] = 1
        elif defined and alias[1] != defined:
            depths[defined] = max(depths[defined], depths.get(alias[1], 0) + 1)
            if depths[defined] > MAX_ALIAS_CHAIN:
                cause = f"aliases of types, attributes or locations nest more than {MAX_ALIAS_CHAIN} deep"
                raise CompileError(Diagnostic(_where(code, alias.start(), name), cause, "flatten them"))


def _where(code: bytes, position: int, name: str) -> str:
    line = code.count(b"\n", 0, position) + 1
    return f"{name}:{line}:1"
