"""Compiled code on disk. It is only a cache: whatever goes wrong here costs a compilation and a warning."""

import contextlib
import functools
import hashlib
import importlib.metadata
import importlib.util
import logging
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from cotan import _progress
from cotan._execution.plugin_files import plugin_files
from cotan._ir.llvm.capi import host_description
from cotan._resources import STARTED_NS, resource

_SUFFIX = ".cotan"
_MOST_BYTES = 1 << 30
_WRITES_BETWEEN_TRIMS = 64
_CHECKSUM_BYTES = 32


def directory() -> Path | None:
    """The cache's folder, or None if it is turned off or if anyone else could put code there."""
    chosen = os.environ.get("COTAN_CACHE_DIR")
    if chosen == "":
        return None
    try:
        folder = Path(chosen) if chosen else Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "cotan")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        status = folder.stat()
    except (OSError, RuntimeError) as error:
        _warn(f"cannot create the cache folder: {error}")
        return None
    if status.st_uid != os.getuid() or status.st_mode & 0o022:
        _warn(f"not using the cache folder '{folder}', since other users can write to it")
        return None
    return folder


@functools.cache
def _warn(cause: str) -> None:
    """Once for each cause. Unlike `warnings`, logging cannot be turned into an exception."""
    remedy = "set COTAN_CACHE_DIR to another folder, or to nothing"
    logging.getLogger("cotan").warning("cotan: warning: %s; %s", cause, remedy)


@functools.cache
def _toolchain() -> str:
    """Everything but the program that the code depends on. Files are listed since a checkout keeps its version."""
    plugins = importlib.metadata.entry_points(group="cotan.plugins")
    # Importing MLIR would take most of the time of a compilation that finds its result here.
    folders = (bindings := importlib.util.find_spec("mlir")) and bindings.submodule_search_locations or ()
    sources = [
        *plugin_files(plugins),
        *(path for folder in folders for path in Path(folder).glob("_mlir_libs/libMLIRPythonCAPI.*")),
        *Path(__file__).parent.parent.rglob("*.py"),
        *Path(__file__).parent.parent.rglob("*.mlir"),
        *resource("runtime").rglob("*.*"),
        *resource("passes").rglob("*"),
        *resource("dialects").glob("*"),
    ]
    stamps = sorted((path.name, (status := path.stat()).st_size, status.st_mtime_ns) for path in sources)
    versions = sorted((one.value, one.dist and one.dist.version) for one in plugins)
    # This process may run the old contents of such a file, so no other may take its code.
    is_edited = any(STARTED_NS < changed <= time.time_ns() for _, _, changed in stamps)
    return repr((host_description(), stamps, versions, is_edited and os.urandom(16)))


def _entry(key: str) -> Path | None:
    folder = directory()
    return folder and folder / (hashlib.sha256((_toolchain() + key).encode()).hexdigest() + _SUFFIX)


def _checksum(path: Path, code: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + code).digest()


def read(key: str) -> bytes | None:
    path = _entry(key)
    if path is None:
        return None
    try:
        data = path.read_bytes()
    except OSError:
        return None
    with contextlib.suppress(OSError):
        os.utime(path)
    code = data[_CHECKSUM_BYTES:]
    return code if data[:_CHECKSUM_BYTES] == _checksum(path, code) else None


def write(key: str, code: bytes) -> None:
    path = _entry(key)
    if path is None:
        return
    try:
        descriptor, partial = tempfile.mkstemp(dir=path.parent, suffix=".partial")
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(_checksum(path, code) + code)
            os.replace(partial, path)
        finally:
            Path(partial).unlink(missing_ok=True)
    except OSError as error:
        _warn(f"cannot write to the cache folder '{path.parent}': {error.strerror}")
    if random.SystemRandom().randrange(_WRITES_BETWEEN_TRIMS) == 0:
        trim(_MOST_BYTES)


def may_share() -> bool:
    """Models that this process has registered are in no key, and may change any derivative."""
    return not getattr(sys.modules.get("cotan.rules._registry"), "added_models", 0)


def compiled_once(key: str, subject: str, compile: Callable[[], bytes]) -> tuple[bytes, bool]:
    """The code of a user's program, and whether it came from disk."""
    if may_share() and (code := read(key)) is not None:
        return code, True
    with _progress.compiling(subject):
        code = compile()
    if may_share():
        write(key, code)
    return code, False


def built_once(key: str, build: Callable[[], bytes]) -> bytes:
    if (code := read(key)) is None:
        write(key, code := build())
    return code


def trim(most_bytes: int) -> None:
    """Removes the entries that were used longest ago, until the rest fit."""
    folder = directory()
    with contextlib.suppress(OSError):
        entries = [(path.stat(), path) for path in folder.glob(f"*{_SUFFIX}")] if folder else []
        total = 0
        for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
            total += status.st_size + 1
            if total > most_bytes:
                path.unlink(missing_ok=True)
