import numpy as np
import pytest

import cotan
from cotan.errors import RuntimeFault


def load(tmp_path, text, suffix=".mlir"):
    path = tmp_path / f"program{suffix}"
    path.write_text(text)
    return cotan.load(path)


def test_active_data_written_through_a_sometimes_constant_address(tmp_path):
    f = load(
        tmp_path,
        """func.func @f(%x: memref<1xf64>, %c: memref<1xf64>, %own: i1) {
          %i = arith.constant 0 : index
          %target = arith.select %own, %x, %c : memref<1xf64>
          %v = memref.load %x[%i] : memref<1xf64>
          %square = arith.mulf %v, %v : f64
          memref.store %square, %target[%i] : memref<1xf64>
          return
        }""",
    )["f"]
    adjoint, dx = f.derive(mode="reverse", args=["dup", "const", "const"], results=[]), np.ones(1)
    adjoint(np.array([3.0]), dx, np.zeros(1), True)
    assert dx[0] == 6
    with pytest.raises(RuntimeFault, match="written to memory that is 'const'"):
        adjoint(np.array([3.0]), dx, np.zeros(1), False)


def test_an_argument_that_overlaps_a_global(tmp_path):
    program = load(
        tmp_path,
        """memref.global "private" @cell : memref<f64> = dense<2.0>
        func.func @f(%x: memref<f64>) -> f64 {
          %g = memref.get_global @cell : memref<f64>
          %a = memref.load %g[] : memref<f64>
          %b = memref.load %x[] : memref<f64>
          %r = arith.mulf %a, %b : f64
          return %r : f64
        }
        func.func private @df(memref<f64>, memref<f64>, f64) attributes {cotan.derivative = {
          of = @f, mode = "reverse", args = ["dup"], results = ["activenoneed"]}}
        func.func @on_global(%dx: memref<f64>, %seed: f64) {
          %g = memref.get_global @cell : memref<f64>
          func.call @df(%g, %dx, %seed) : (memref<f64>, memref<f64>, f64) -> ()
          return
        }""",
    )
    with pytest.raises(RuntimeFault, match="argument 0 overlaps the global 'cell'"):
        program["on_global"](np.zeros(()), 1.0)


def test_an_indirect_call_follows_its_callee(tmp_path):
    f = load(
        tmp_path,
        """func.func private @a(%x: f64) -> f64 { %r = math.sin %x : f64 return %r : f64 }
        func.func private @b(%x: f64) -> f64 { %r = math.exp %x : f64 return %r : f64 }
        func.func @f(%x: f64, %first: i1) -> f64 {
          %a = func.constant @a : (f64) -> f64
          %b = func.constant @b : (f64) -> f64
          %chosen = arith.select %first, %a, %b : (f64) -> f64
          %r = func.call_indirect %chosen(%x) : (f64) -> f64
          return %r : f64
        }""",
    )["f"]
    np.testing.assert_allclose([cotan.grad(f)(0.7, True), cotan.grad(f)(0.7, False)], [np.cos(0.7), np.exp(0.7)])


def test_an_unknown_indirect_callee(tmp_path):
    f = load(
        tmp_path,
        """llvm.func @f(%x: f64, %address: i64) -> f64 {
          %callee = llvm.inttoptr %address : i64 to !llvm.ptr
          %r = llvm.call %callee(%x) : !llvm.ptr, (f64) -> f64
          llvm.return %r : f64
        }""",
    )["f"]
    with pytest.raises(RuntimeFault, match="indirect call"):
        cotan.grad(f)(0.7, 4096)


def test_arithmetic_on_the_bits_of_a_float_in_memory(tmp_path):
    f = load(
        tmp_path,
        """llvm.func @f(%x: !llvm.ptr, %mask: i64) -> f64 {
          %bits = llvm.load %x : !llvm.ptr -> i64
          %changed = llvm.xor %bits, %mask : i64
          llvm.store %changed, %x : i64, !llvm.ptr
          %r = llvm.load %x : !llvm.ptr -> f64
          llvm.return %r : f64
        }""",
    )["f"]
    with pytest.raises(RuntimeFault, match="bits of an active float"):
        cotan.grad(f)(np.array([0.7]), 1 << 62)
    with pytest.raises(RuntimeFault, match="bits of an active float"):
        cotan.jvp(lambda x: f(x, 1 << 62), (np.array([0.7]),), (np.ones(1),))
