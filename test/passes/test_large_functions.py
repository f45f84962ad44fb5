"""The passes that keep huge functions linear, run with thresholds so low that small programs meet them."""

from pathlib import Path

import numpy as np
import pytest

from cotan._execution.emit import emit
from cotan._ir.walk import symbols
from cotan._lowering.cpu import lower_scf
from cotan._lowering.cpu.split_functions import SplitFunctions
from support.derivatives import check
from support.native import Program, lowered

INPUTS = Path(__file__).parents[1] / "programs" / "Inputs"
PROGRAMS = [text for path in sorted(INPUTS.glob("*.mlir")) for text in path.read_text().split("// -----\n")]


def branches(count):
    steps = "".join(
        f"""%c{i} = arith.cmpf ogt, %v{i}, %x : f64
        %v{i + 1} = scf.if %c{i} -> f64 {{ %d = arith.subf %v{i}, %x : f64 scf.yield %d : f64 }}
        else {{ %s = arith.addf %v{i}, %v{i // 2} : f64 scf.yield %s : f64 }}\n"""
        for i in range(count)
    )
    return f"func.func @f(%x: f64, %v0: f64) -> f64 {{ {steps} return %v{count} : f64 }}"


@pytest.mark.parametrize("pipeline", ["", "split-functions{above=0 piece=200}"])
def test_many_branches_in_one_block(pipeline):
    values = [0.3]
    for i in range(3 * lower_scf._RUN):
        values.append(values[i] - 1.1 if values[i] > 1.1 else values[i] + values[i // 2])
    text = branches(len(values) - 1)
    assert Program(text, pipeline).f(1.1, 0.3) == values[-1]
    assert len(symbols(lowered(text, pipeline))) > 10 * bool(pipeline)


@pytest.mark.parametrize("widest", [3, 100])
def test_only_a_loop_with_a_huge_body_is_kept_from_the_vectorizer(widest):
    text = """func.func @f(%x: memref<?xf64>, %zero: index, %n: index) {
      %one = arith.constant 1 : index
      scf.for %i = %zero to %n step %one {
        %v = memref.load %x[%i] : memref<?xf64>
        %square = arith.mulf %v, %v : f64
        memref.store %square, %x[%i] : memref<?xf64>
      }
      return
    }"""
    module = lowered(text, f"split-functions{{widest={widest}}},lower-to-cpu")
    assert (b" x double>" in emit(module, "llvm")) == (widest == 100)


def test_pieces_are_not_inlined_again():
    module = lowered(branches(100), "split-functions{above=0 piece=200},lower-to-cpu")
    assert b"@f.part.1(" in emit(module, "llvm")


@pytest.mark.parametrize("text", PROGRAMS[::4], ids=lambda text: text.partition("\n")[0].removeprefix("// "))
def test_derivatives_in_pieces(text, monkeypatch):
    run = SplitFunctions.run
    monkeypatch.setattr(SplitFunctions, "run", lambda _, module: run(SplitFunctions(above=0, piece=4), module))
    monkeypatch.setattr(lower_scf, "_RUN", 1)
    check(text, [np.array([0.7, -1.3, 0.45, 1.1, -0.6, 0.9]), 0.8], second_order=False, variants=False)
