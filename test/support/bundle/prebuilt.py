"""Stands in for the compiler: keeps its work while a bundle is built, and gives that back when the bundle runs.

Code for the GPU is kept as shared libraries. Of code for the CPU only the results are kept, as the expected ones.
This module is also a pytest plugin.
"""

import contextlib
import ctypes
import functools
import hashlib
import os
import pickle
import platform
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import numpy as np

from cotan._execution.cuda import DeviceArray
from cotan._frontends.python import runtime
from cotan.errors import RuntimeFault

FOLDER = Path(os.environ["COTAN_BUNDLE"], "prebuilt") if "COTAN_BUNDLE" in os.environ else None
IS_BUILDING = "COTAN_BUILD_BUNDLE" in os.environ


def _kept(key, suffix, make, reuse=False):
    path = FOLDER / (hashlib.sha256(key.encode()).hexdigest()[:24] + suffix)
    if IS_BUILDING and not (reuse and path.exists()):
        path.write_bytes(make())
    if not path.exists():
        raise LookupError(f"the bundle was built without this: {key[:200]}")
    return path


def value(key, compute, reuse=False):
    """What `compute()` gave when the bundle was built. With `reuse`, the key says all that it depends on."""
    if FOLDER is None:
        return compute()
    return pickle.loads(_kept(key, ".pickle", lambda: pickle.dumps(compute()), reuse).read_bytes())


def _open(key, compile, mode=ctypes.RTLD_LOCAL):
    def link():
        from cotan._execution.emit import _link_shared

        return _link_shared(compile(), [])

    opened = ctypes.CDLL(str(_kept(key, ".so", link, reuse=True)), mode)
    opened["cotan.initialize"]()
    return opened


@functools.cache
def _open_runtime():
    def compile():
        from cotan._execution import jit

        return jit._runtime_code()

    return _open("runtime", compile, ctypes.RTLD_GLOBAL)


def library(key, compile):
    """Loads the object code that `compile()` gives. Returns a function from an entry's name to its callable."""
    if FOLDER is None:
        from cotan._execution import jit

        return jit.Library(compile()).function
    _open_runtime()
    opened = _open(key, compile)

    def function(name):
        entry = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_void_p)((f"cotan.entry.{name}", opened))

        def call(frame):
            if fault := entry(frame):
                raise RuntimeFault(fault.decode(errors="replace"))

        return call

    return function


def program(source, flags, folder):
    """The path of a whole CUDA program, built in a folder. A bundle has it beside NVIDIA's run-time library."""
    path = (FOLDER or folder) / source.stem
    if FOLDER is None or IS_BUILDING:
        subprocess.run(["cotan-c++", source, *flags, "-Wl,--as-needed,-rpath,$ORIGIN", "-o", path], check=True)
    if IS_BUILDING:
        linked = subprocess.run(["ldd", path], capture_output=True, text=True, check=True).stdout.split()
        for library in (Path(word) for word in linked if "/libcudart" in word):
            if not (FOLDER / library.name).exists():
                shutil.copy(library, FOLDER)
    return path


@contextlib.contextmanager
def case(name):
    """Serves the traced programs of one test or benchmark.

    They are known by their types and their order, since a program's digest depends on the paths of its sources.
    """
    if FOLDER is None:
        yield
        return
    seen, load, call = Counter(), runtime._load, runtime.Runner.__call__

    def key_of(kind, program):
        described = f"{name}: {kind} from {list(program.inputs)} to {list(program.output_types)}"
        seen[described] += 1
        return f"{described}, number {seen[described]}"

    def load_prebuilt(program, symbol_count, gpu=None, *others):
        def compile():
            from cotan._frontends.python.compiler import compile_program

            return compile_program(program, symbol_count, gpu)

        if gpu is None:
            return load(program, symbol_count, None, *others)
        return library(key_of("code", program), compile)("cotan_main"), 0, True

    def call_or_recall(runner, values):
        if DeviceArray in map(type, values):
            return call(runner, values)
        arguments, results = value(key_of("a call", runner.program), lambda: (list(values), call(runner, values)))
        for found, wanted in zip(values, arguments, strict=True):
            message = "an argument of a call on the CPU is not what it was when the bundle was built"
            np.testing.assert_allclose(found, wanted, rtol=1e-12, err_msg=message)
        return results

    runtime.store.clear()
    with (
        mock.patch.object(runtime, "_load", load_prebuilt),
        mock.patch.object(runtime.Runner, "__call__", call_or_recall),
    ):
        yield


def start():
    """Comes before anything is compiled."""
    if FOLDER is None:
        return
    if IS_BUILDING:
        from cotan._execution import codegen

        # The GPU's machine may have an older CPU than this one.
        baseline = codegen.host()[0], b"x86-64" if platform.machine() == "x86_64" else b"generic", b""
        mock.patch.object(codegen, "host", lambda: baseline).start()
    else:
        # A bundle must not lean on a compiler that happens to be installed.
        sys.modules["mlir"] = None
        sys.modules["cotan._frontends.eager.buffer_protocol"] = SimpleNamespace(
            enable=lambda cls: None, Exporter=object
        )


def pytest_configure():
    start()


def pytest_collection_modifyitems(items):
    items[:] = [
        item for item in items if getattr(item, "callspec", None) and item.callspec.params.get("device") == "real"
    ]
    for item in items:
        item.runtest = case(item.nodeid)(item.runtest)


def pytest_collection_finish(session):
    if IS_BUILDING:
        (FOLDER / "tests.txt").write_text("".join(f"{item.nodeid}\n" for item in session.items))
