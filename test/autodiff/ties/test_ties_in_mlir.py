"""Ties in MLIR input, through the JIT, and what NumPy's `where` does."""

import numpy as np

import cotan
from support.derivatives import check

PROGRAM = """
func.func @solve(%b: memref<?xf64>) -> f64 {
  %zero = arith.constant 0.0 : f64
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %b, %c0 : memref<?xf64>
  %y = memref.alloc(%n) : memref<?xf64>
  memref.copy %b, %y : memref<?xf64> to memref<?xf64>
  %total = scf.for %k = %c0 to %n step %c1 iter_args(%sum = %zero) -> f64 {
    %pivot = memref.load %y[%k] : memref<?xf64>
    %is_needed = arith.cmpf une, %pivot, %zero : f64
    scf.if %is_needed {
      %next = arith.addi %k, %c1 : index
      scf.for %i = %next to %n step %c1 {
        %old = memref.load %y[%i] : memref<?xf64>
        %new = arith.addf %old, %pivot : f64
        memref.store %new, %y[%i] : memref<?xf64>
      }
    }
    %more = arith.addf %sum, %pivot : f64
    scf.yield %more : f64
  }
  memref.dealloc %y : memref<?xf64>
  return %total : f64
}

func.func @product(%x: memref<?xf64>) -> f64 {
  %zero = arith.constant 0.0 : f64
  %one = arith.constant 1.0 : f64
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %x, %c0 : memref<?xf64>
  %end:2 = scf.while (%i = %c0, %p = %one) : (index, f64) -> (index, f64) {
    %has_more = arith.cmpi slt, %i, %n : index
    %is_nonzero = arith.cmpf une, %p, %zero : f64
    %goes_on = arith.andi %has_more, %is_nonzero : i1
    scf.condition(%goes_on) %i, %p : index, f64
  } do {
  ^step(%i: index, %p: f64):
    %factor = memref.load %x[%i] : memref<?xf64>
    %next = arith.addi %i, %c1 : index
    %more = arith.mulf %p, %factor : f64
    scf.yield %next, %more : index, f64
  }
  return %end#1 : f64
}

func.func @complex_factor(%re: f64, %im: f64) -> f64 {
  %zero = complex.constant [0.0, 0.0] : complex<f64>
  %scale = complex.constant [2.0, 3.0] : complex<f64>
  %z = complex.create %re, %im : complex<f64>
  %is_zero = complex.eq %z, %zero : complex<f64>
  %w = scf.if %is_zero -> complex<f64> {
    scf.yield %zero : complex<f64>
  } else {
    %product = complex.mul %z, %scale : complex<f64>
    scf.yield %product : complex<f64>
  }
  %result = complex.re %w : complex<f64>
  return %result : f64
}

func.func @lanes(%x: f64) -> f64 {
  %zeros = arith.constant dense<0.0> : vector<2xf64>
  %shifts = arith.constant dense<[0.0, 1.0]> : vector<2xf64>
  %both = vector.broadcast %x : f64 to vector<2xf64>
  %v = arith.addf %both, %shifts : vector<2xf64>
  %is_zero = arith.cmpf oeq, %v, %zeros : vector<2xf64>
  %sine = math.sin %v : vector<2xf64>
  %chosen = arith.select %is_zero, %zeros, %sine : vector<2xi1>, vector<2xf64>
  %sum = vector.reduction <add>, %chosen : vector<2xf64> into f64
  return %sum : f64
}
"""


def test_shortcuts_on_memrefs_complex_numbers_and_vectors(tmp_path):
    (path := tmp_path / "ties.mlir").write_text(PROGRAM)
    module = cotan.load(path)
    np.testing.assert_array_equal(cotan.grad(module["solve"])(np.zeros(4)), [8, 4, 2, 1])
    np.testing.assert_array_equal(cotan.grad(module["product"])(np.array([1.0, 0, 2, 3])), [0, 6, 0, 0])
    assert cotan.grad(module["complex_factor"], (0, 1))(0.0, 0.0) == (2, -3)
    np.testing.assert_allclose(cotan.grad(module["lanes"])(0.0), 1 + np.cos(1))


def test_where_follows_the_side_taken():
    def f(x):
        return np.sum(np.where(x == 0, 0.0, 3 * x))

    np.testing.assert_array_equal(cotan.grad(f)(np.array([0.0, 1.0])), [0, 3])


def test_an_untaken_power_of_a_negative_number_at_second_order():
    text = """
      func.func @f(%base: f64, %exponent: f64) -> f64 {
        %zero = arith.constant 0.0 : f64
        %power = math.powf %base, %exponent : f64
        %is_positive = arith.cmpf ogt, %base, %zero : f64
        %chosen = arith.select %is_positive, %power, %exponent : f64
        %result = math.sin %chosen : f64
        return %result : f64
      }"""
    check(text, [-0.7, 0.4], variants=False)
