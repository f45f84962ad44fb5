"""What would crash or hang the process, or serve it stale code, is an exception or is handled."""

import subprocess
import sys

import numpy as np
import pytest

import cotan
from cotan import errors
from support.loading import load_text

COLUMN, ROW = np.ones((2_000_000, 1)), np.ones(2_000_000)
OUTER = """func.func @f(%n: index, %x: f64) -> tensor<?x?xf64> {
  %empty = tensor.empty(%n, %n) : tensor<?x?xf64>
  %full = linalg.fill ins(%x : f64) outs(%empty : tensor<?x?xf64>) -> tensor<?x?xf64>
  return %full : tensor<?x?xf64>
}"""


@pytest.mark.parametrize(
    "compute",
    [
        lambda: cotan.tensor(COLUMN) - ROW,
        lambda: cotan.jit(lambda a, b: a - b)(COLUMN, ROW),
        lambda: cotan.jit(lambda a, b: np.cumsum(a - b, 0)[-1] @ (a - b))(COLUMN, ROW),
        lambda: cotan.jit(lambda x: np.broadcast_to(x, (2**31, 2**31)))(1.0),
        lambda: load_text(OUTER)["f"](2**22, 1.0),
        lambda: load_text(OUTER)["f"](2**32, 1.0),
    ],
)
def test_an_array_too_large_to_allocate_is_an_error(compute):
    with pytest.raises(MemoryError, match=r":\d+:\d+: error: out of memory") as raised:
        compute()
    assert isinstance(raised.value, errors.OutOfMemoryError)


def test_the_buffer_behind_a_result_has_the_size_of_the_result():
    result = cotan.jit(np.sin)(np.ones(3))
    assert memoryview(result.base).nbytes == result.nbytes


def python(script, folder, *args):
    return subprocess.run(
        [sys.executable, "-B", "-c", script, *args], cwd=folder, timeout=120, check=True, stdout=-1
    ).stdout


FORKS = """
import faulthandler, os, threading, time
import cotan
from cotan import rules

def slow(op):
    compiling.set()
    time.sleep(0.3)

rules.decomposition(rules.call("g"))(slow)
f = cotan.load("model.mlir")["f"]
for slope in cotan.grad(f), cotan.grad(lambda x: f(x) + 1):
    compiling = threading.Event()
    thread = threading.Thread(target=slope, args=(3.0,))
    thread.start()
    compiling.wait()
    if not (child := os.fork()):
        faulthandler.dump_traceback_later(50, exit=True)
        os._exit(int(slope(3.0) != 6))
    thread.join()
    assert os.waitpid(child, 0)[1] == 0
"""
MODEL = """
func.func @g(%x: f64) -> f64 { %y = arith.mulf %x, %x : f64 return %y : f64 }
func.func @f(%x: f64) -> f64 { %y = func.call @g(%x) : (f64) -> f64 return %y : f64 }
"""


def test_a_process_that_is_forked_during_a_compilation_can_compile(tmp_path):
    (tmp_path / "model.mlir").write_text(MODEL)
    python(FORKS, tmp_path)


RULE = """
from cotan.rules import *
from factors import FACTOR
elementwise(call("g"))(lambda x: Partials(x=x * FACTOR * %s))
"""
USE_RULE = """
import cotan
f = cotan.load("model.mlir")["f"]
print(cotan.grad(lambda x: f(x) + 1)(1.0), cotan.cache.stats().disk_hits)
"""


def test_an_edit_to_a_plugin_or_to_what_it_imports_is_seen(tmp_path):
    (record := tmp_path / "rule-1.dist-info").mkdir()
    (record / "METADATA").write_text("Name: rule\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[cotan.plugins]\nrule = rule\n")
    (tmp_path / "model.mlir").write_text(MODEL)
    steps = [
        ({"rule.py": RULE % 2, "factors.py": "FACTOR = 1"}, b"2.0 0"),
        ({}, b"2.0 1"),
        ({"rule.py": RULE % 3}, b"3.0 0"),
        ({"factors.py": "FACTOR = 5"}, b"15.0 0"),
    ]
    for edits, expected in steps:
        for name, text in edits.items():
            (tmp_path / name).write_text(text)
        assert python(USE_RULE, tmp_path).strip() == expected


X, MASKED = np.ones(3), np.ma.array([1.0, 2.0, 3.0], mask=[0, 1, 0])
KINDS = """
llvm.func @pointer(%x: !llvm.ptr) -> f64 { %y = llvm.load %x : !llvm.ptr -> f64 llvm.return %y : f64 }
func.func @buffer(%x: memref<3xf64>) { return }
func.func @tensor(%x: tensor<?x3xf64>) { return }
func.func @number(%x: f64) { return }
"""


@pytest.mark.parametrize(
    "use",
    [
        lambda f: cotan.grad(lambda x: np.sum(MASKED * x))(X),
        lambda f: cotan.grad(lambda x: np.sum(x * [MASKED, MASKED]))(X),
        lambda f: MASKED * cotan.tensor(X, requires_grad=True),
        lambda f: np.ma.multiply(MASKED, cotan.tensor(X, requires_grad=True)),
        lambda f: cotan.tensor([MASKED]),
        lambda f: cotan.from_dlpack(MASKED),
        lambda f: f["pointer"](MASKED),
        lambda f: f["buffer"](MASKED),
        lambda f: f["tensor"]([MASKED]),
        lambda f: f["number"](np.ma.masked),
        lambda f: cotan.grad(f["pointer"])(MASKED),
        lambda f: cotan.jvp(f["pointer"], (X,), (MASKED,)),
    ],
)
def test_a_masked_array_is_refused(use):
    with pytest.raises(errors.DTypeError, match="would lose its mask"):
        use(load_text(KINDS))
