"""Bad input to `cotan.load` and its functions is an exception that names the cause. The interpreter lives on."""

import os
import queue
import random
import re
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

import cotan
from cotan import _progress, rules
from cotan._frontends.native import tools
from cotan.errors import ArgumentError, CompileError, RuntimeFault, ShapeError
from cotan.rules import build
from cotan.rules.expr import apply
from support.native import needs_clang

MLIR = "func.func @f(%x: f64) -> f64 {\n  %y = arith.mulf %x, %x : f64\n  return %y : f64\n}\n"
LLVM = "define double @f(double %x) {\n  %y = fmul double %x, %x\n  ret double %y\n}\n"
DEBUG_VERSION = '!llvm.module.flags = !{!0}\n!0 = !{i32 2, !"Debug Info Version", i32 3}\n'


@pytest.fixture
def load(tmp_path):
    def load(name, data):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return cotan.load(tmp_path / name)

    return load


def chain(first, link):
    return first + "".join(link.format(i + 1, i) for i in range(50_000))


REFUSED = {
    "types.ll": ("@g = external global " + "[1 x " * 50_000, "nest more than 1000 deep"),
    "aliases.mlir": (chain("!t0 = i32\n", "!t{} = tuple<!t{}>\n"), "aliases.mlir:4001:1: error: aliases"),
    "cut.ll": (LLVM[:45], "cut.ll:2:13: error: expected type"),
    "unverified.ll": (LLVM.replace("%x, %x", "%y, %x") + DEBUG_VERSION, "invalid LLVM IR: Only PHI nodes"),
    "future.ll": ('novelty\n!0 = !{!"clang version 99.0"}', "LLVM 99 wrote the file"),
    "symbol.mlir": (MLIR.replace("@f", r'@"\FF"'), r"the symbol '\xff' is not valid UTF-8"),
    "symbol.ll": (LLVM.replace("@f", r'@"\FF"'), r"the symbol '\xff' is not valid UTF-8"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refused_file(load, name):
    data, message = REFUSED[name]
    with pytest.raises(CompileError, match=re.escape(message)):
        load(name, data)


def test_a_huge_file_is_refused_unread(tmp_path):
    with open(tmp_path / "huge.mlir", "wb") as file:
        file.truncate(3 << 30)
    with pytest.raises(CompileError, match="larger than 2 GiB"):
        cotan.load(tmp_path / "huge.mlir")


def test_a_huge_value_is_refused(load):
    text = """func.func @f(%x: f64) -> f64 {
      %v = vector.broadcast %x : f64 to vector<100000000xf64>
      %y = vector.reduction <add>, %v : vector<100000000xf64> into f64
      return %y : f64
    }"""
    with pytest.raises(CompileError, match=r"huge.mlir:2:\d+: error: .* more than 1048576 scalars"):
        cotan.grad(load("huge.mlir", text)["f"])(1.0)


@needs_clang
def test_damaged_bitcode_is_an_error_and_never_a_crash(load):
    command = [tools.compiler("c"), "-g", "-O1", "-emit-llvm", "-c", "-xc", "-", "-o", "-"]
    whole = tools.run(command, b"double f(double *x, int n) { return x[n] * x[0]; }")
    generator, causes = random.Random(0), []
    for _ in range(24):
        damaged = bytearray(whole)
        damaged[generator.randrange(len(whole) // 2, len(whole))] ^= 0x54
        try:
            load("bad.bc", bytes(damaged))
        except CompileError as error:
            causes.append(error.diagnostics[0].cause)
    assert causes
    with pytest.raises(CompileError, match="cannot read the bitcode"):
        load("cut.bc", whole[:1024])


@needs_clang
def test_an_error_in_a_file_whose_name_is_not_utf8(load):
    with pytest.raises(CompileError, match=re.escape('caf\ufffd \\".c:1:') + ".*no body"):
        cotan.grad(load(os.fsdecode(b'caf\xe9 \\".c'), "double g(double); double f(double x) { return g(x); }")["f"])(
            1.0
        )


def test_a_compiler_that_cannot_be_run(load, tmp_path, monkeypatch):
    (tmp_path / "cc").touch(0o755)
    monkeypatch.setenv("COTAN_CC", str(tmp_path / "cc"))
    with pytest.raises(CompileError, match="cannot run '.*cc': Exec format error"):
        load("f.c", "")
    with pytest.raises(ArgumentError, match="flags must be a list of strings"):
        cotan.load("f.c", "-O2")


def test_wrong_requests_and_shadows(load):
    text = "func.func @f(%x: memref<?xf64>) { return }\nllvm.func @g(%x: !llvm.ptr) { llvm.return }"
    library = load("f.mlir", text)
    with pytest.raises(ArgumentError, match="derive has no option 'wdth'"):
        library["f"].derive(args="dup", wdth=2)
    with pytest.raises(ArgumentError, match="'width' must be an integer"):
        library["f"].derive(args="dup", width="2")
    with pytest.raises(ShapeError, match=r"argument 1 .* the shape of its primal, \(4,\), not \(1,\)"):
        library["f"].derive(args="dup")(np.ones(4), np.ones(1))
    with pytest.raises(ArgumentError, match="argument 1 .* is a shadow, and cannot be None"):
        library["g"].derive(args="dup")(np.ones(4), None)


def test_a_tape_beyond_the_limit(load, monkeypatch):
    text = """func.func @f(%x: f64, %n: index) -> f64 {
      %zero = arith.constant 0 : index
      %one = arith.constant 1 : index
      %y = scf.for %i = %zero to %n step %one iter_args(%v = %x) -> f64 {
        %square = arith.mulf %v, %v : f64
        scf.yield %square : f64
      }
      return %y : f64
    }"""
    slope = cotan.grad(load("f.mlir", text)["f"])
    monkeypatch.setenv("COTAN_TAPE_LIMIT_MIB", "100")
    with pytest.raises(RuntimeFault, match=r"f.mlir:4:\d+: error: out of memory for the tape"):
        slope(1.0, 2**28)
    assert slope(1.0, 3) == 8


def through(name):
    call = f"%y = func.call @{name}(%x) : (f64) -> f64"
    return f"func.func private @{name}(f64) -> f64\nfunc.func @f(%x: f64) -> f64 {{\n{call}\nreturn %y : f64\n}}"


DECOMPOSITIONS = {
    "raises": (lambda op: 1 / 0, "raised ZeroDivisionError"),
    "bare": (lambda op: op.operands[0], "must return a list"),
    "mistyped": (lambda op: [build.constant(build.i64(), 1)], r"the types of its results, \[f64\]"),
    "itself": (lambda op: list(op.results), "returned the op's own result"),
    "endless": (lambda op: list(op.operation.clone().results), "never ends"),
}


@pytest.mark.parametrize("name", DECOMPOSITIONS)
def test_a_faulty_decomposition(load, name):
    decompose, message = DECOMPOSITIONS[name]
    rules.decomposition(rules.library(f"faulty_{name}"))(decompose)
    with pytest.raises(CompileError, match=f"f.mlir:3:.*the decomposition of 'faulty_{name}' .*{message}"):
        cotan.grad(load("f.mlir", through(f"faulty_{name}"))["f"])(1.0)


def test_ctrl_c_within_a_walk_is_an_interrupt_and_does_no_harm(load):
    def interrupt(op):
        raise KeyboardInterrupt

    actions = [lambda op: op.operation.walk(interrupt)]
    rules.decomposition(rules.library("interrupted"))(lambda op: actions.pop()(op) if actions else [op.operands[0]])
    slope = cotan.grad(load("f.mlir", through("interrupted"))["f"])
    with pytest.raises(KeyboardInterrupt):
        slope(2.0)
    assert slope(2.0) == 1


def test_a_terminal_hears_of_a_long_compilation(load, monkeypatch):
    heard = queue.Queue()
    monkeypatch.setattr(_progress, "_FIRST_SECONDS", 0)
    monkeypatch.setattr(sys, "stderr", SimpleNamespace(isatty=lambda: True, write=heard.put, flush=lambda: None))
    load("f.mlir", MLIR)["f"](1.0)
    assert heard.get(timeout=60).startswith("cotan: compiling 'f' (")


def test_a_rule_that_builds_an_unknown_op(load):
    rules.elementwise(rules.library("faulty_op"))(lambda x: rules.Partials(x=apply("no.such", x)))
    with pytest.raises(CompileError, match="f.mlir:3:.*'no.such'"):
        cotan.grad(load("f.mlir", through("faulty_op"))["f"])(1.0)


def test_an_installed_plugin_that_fails_is_named_each_time(tmp_path):
    record = tmp_path / "faulty-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: faulty\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[cotan.plugins]\nfaulty = faulty_rules\n")
    (tmp_path / "faulty_rules.py").write_text("import cotan.rules\ncotan.rules.inactive('math.sin')")
    script = "import cotan\nfor _ in 1, 2:\n  try: cotan.rules.registered()\n  except Exception as error: print(error)"
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.count("cannot load the installed plugin 'faulty_rules': RegistrationError") == 2


def test_a_rule_that_is_registered_later_replaces_compiled_derivatives(load, request):
    f = load("f.mlir", through("late").replace("func.func private @late(f64) -> f64", MLIR.replace("@f", "@late")))["f"]
    assert (cotan.grad(f)(3.0), cotan.vjp(f, 3.0)[1](1.0)) == (6, (6,))
    rules.elementwise(rules.call("late"))(lambda x: rules.Partials(x=x * 10))
    request.addfinalizer(lambda: rules._registry._ops.pop(rules.call("late")))
    assert (cotan.grad(f)(3.0), cotan.vjp(f, 3.0)[1](1.0)) == (30, (30,))
