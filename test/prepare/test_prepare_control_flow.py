"""Preparing changes the form of a program, and never what it computes."""

import ctypes
import itertools
import re
import subprocess
from pathlib import Path

import pytest
from mlir import ir
from mlir.execution_engine import ExecutionEngine
from mlir.passmanager import PassManager

from cotan._frontends.native import tools
from cotan._ir.context import new_context
from cotan._prepare import prepare

SOURCE = Path(__file__).parent / "Inputs" / "control.c"
NAMES = re.findall(r"^CASE\((\w+)", SOURCE.read_text(), re.MULTILINE)
NUMBERS = (-9, -1, 0, 1, 2, 5, 6, 23)


def compile_functions(module):
    PassManager.parse(
        "builtin.module(convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)", module.context
    ).run(module.operation)
    engine = ExecutionEngine(module, opt_level=1)
    signature = ctypes.CFUNCTYPE(ctypes.c_uint64, ctypes.c_int64, ctypes.c_int64)
    return engine, {name: signature(engine.raw_lookup(name)) for name in NAMES}


def results(function):
    packed = ctypes.cast(function, ctypes.CFUNCTYPE(None, ctypes.c_void_p))
    found = []
    for a, b in itertools.product(NUMBERS, repeat=2):
        slots = [ctypes.c_int64(a), ctypes.c_int64(b), ctypes.c_int64()]
        packed((ctypes.c_void_p * 3)(*map(ctypes.addressof, slots)))
        found.append(slots[2].value)
    return found


@pytest.fixture(scope="module", params=["-O0", "-O1"])
def programs(request):
    flags = [request.param, "-fno-unroll-loops", "-emit-llvm", "-c", "-o", "-"]
    bitcode = subprocess.check_output([tools.compiler("c"), *flags, SOURCE])
    text = subprocess.check_output([tools.mlir_translate(), "--import-llvm"], input=bitcode)
    original = ir.Module.parse(text, new_context())
    before = str(original)
    prepared = prepare(original, NAMES)
    assert str(original) == before
    symbols = ir.SymbolTable(prepared.operation)
    bodies = {name: str(symbols[name]) for name in NAMES}
    return bodies, compile_functions(original), compile_functions(prepared)


@pytest.mark.parametrize("name", NAMES)
def test_structured_and_equivalent(programs, name):
    bodies, (_, original), (_, prepared) = programs
    assert not re.search(
        r"cf\.(br|cond_br|switch)|llvm\.(br|cond_br|switch)|index_switch|execute_region|ub\.", bodies[name]
    )
    assert results(prepared[name]) == results(original[name])
    if name.startswith("counted"):
        assert "scf.for" in bodies[name]
        assert "scf.while" not in bodies[name], bodies[name]
