"""Conventions of tensor derivatives that differences cannot check."""

import numpy as np
import pytest

import cotan
from cotan.errors import MissingRuleError
from support.loading import load_text


def reduction(combiner, start, term="arith.mulf %x, %one"):
    return load_text(f"""
        func.func @f(%values: tensor<?xf64>) -> f64 {{
          %one = arith.constant 1.0 : f64
          %start = arith.constant dense<{start}> : tensor<f64>
          %reduced = linalg.reduce ins(%values : tensor<?xf64>) outs(%start : tensor<f64>) dimensions = [0]
            (%x: f64, %so_far: f64) {{
              %term = {term} : f64
              %next = {combiner} %so_far, %term : f64
              linalg.yield %next : f64
            }}
          %result = tensor.extract %reduced[] : tensor<f64>
          return %result : f64
        }}""")["f"]


MINUS_INFINITY = "0xFFF0000000000000"


def test_ties_are_split_evenly_among_all_elements():
    f = reduction("arith.maximumf", MINUS_INFINITY)
    x = np.array([2.0, 1.0, 2.0, 2.0])
    np.testing.assert_allclose(cotan.grad(f)(x), [1 / 3, 0, 1 / 3, 1 / 3])
    assert cotan.jvp(f, (x,), (np.array([3.0, 50.0, 6.0, 9.0]),))[1] == 6
    np.testing.assert_array_equal(cotan.grad(f)(np.full(2, -np.inf)), [0.5, 0.5])


def test_the_maximum_is_found_again_though_vector_and_scalar_math_differ():
    gradient = cotan.grad(reduction("arith.maximumf", MINUS_INFINITY, "math.sin %x"))
    for length in range(1, 80):
        x = np.random.default_rng(length).uniform(-1.5, 1.5, length)
        np.testing.assert_allclose(gradient(x), np.cos(x) * (x == x.max()))


def test_products_over_zeros_at_second_order():
    f = reduction("arith.mulf", "1.0")
    np.testing.assert_array_equal(cotan.grad(f)(np.array([2.0, 0.0, 3.0])), [0, 6, 0])
    np.testing.assert_array_equal(cotan.hvp(f, (np.array([0.0, 0.0, 3.0]),), (np.array([1.0, 2.0, 5.0]),)), [6, 3, 0])


def test_the_untaken_side_of_a_select_is_zero_across_ops():
    f = load_text("""
        !row = tensor<2xf64>
        func.func @f(%x: !row) -> !row {
          %zero = arith.constant dense<0.0> : !row
          %roots = math.sqrt %x : !row
          %is_positive = arith.cmpf ogt, %x, %zero : !row
          %result = arith.select %is_positive, %roots, %zero : tensor<2xi1>, !row
          return %result : !row
        }""")["f"]
    np.testing.assert_array_equal(cotan.vjp(f, np.array([-1.0, 4.0]))[1](np.ones(2))[0], [0, 0.25])


def test_complex_adjoints_are_hermitian():
    f = load_text("""
        func.func @f(%z: complex<f64>) -> (complex<f64>, f64) {
          %square = complex.mul %z, %z : complex<f64>
          %size = complex.abs %z : complex<f64>
          return %square, %size : complex<f64>, f64
        }""")["f"]
    assert cotan.vjp(f, 3 + 4j)[1]((1j, 0.0))[0] == 1j * (6 - 8j)
    assert cotan.vjp(f, 3 + 4j)[1]((0j, 5.0))[0] == pytest.approx(3 + 4j)
    assert cotan.vjp(f, 0j)[1]((0j, 1.0))[0] == 0


def test_bits_that_pass_through_a_tensor_of_integers_are_refused():
    f = load_text("""
        func.func @f(%x: tensor<2xf64>) -> tensor<2xf64> {
          %mask = arith.constant dense<0x7FFFFFFFFFFFFFFF> : tensor<2xi64>
          %bits = arith.bitcast %x : tensor<2xf64> to tensor<2xi64>
          %masked = arith.andi %bits, %mask : tensor<2xi64>
          %size = arith.bitcast %masked : tensor<2xi64> to tensor<2xf64>
          return %size : tensor<2xf64>
        }""")["f"]
    with pytest.raises(MissingRuleError, match="tensor of integers"):
        cotan.jvp(f, (np.ones(2),), (np.ones(2),))


def test_vector_scans():
    f = load_text("""
        func.func @f(%x: tensor<2x3xf64>) -> (tensor<2x3xf64>, tensor<2x3xf64>) {
          %c0 = arith.constant 0 : index
          %zero = arith.constant 0.0 : f64
          %rows = arith.constant dense<5.0> : vector<2xf64>
          %columns = arith.constant dense<5.0> : vector<3xf64>
          %v = vector.transfer_read %x[%c0, %c0], %zero : tensor<2x3xf64>, vector<2x3xf64>
          %products:2 = vector.scan <mul>, %v, %rows {inclusive = true, reduction_dim = 1}
              : vector<2x3xf64>, vector<2xf64>
          %sums:2 = vector.scan <add>, %v, %columns {inclusive = false, reduction_dim = 0}
              : vector<2x3xf64>, vector<3xf64>
          %a = vector.transfer_write %products#0, %x[%c0, %c0] : vector<2x3xf64>, tensor<2x3xf64>
          %b = vector.transfer_write %sums#0, %x[%c0, %c0] : vector<2x3xf64>, tensor<2x3xf64>
          return %a, %b : tensor<2x3xf64>, tensor<2x3xf64>
        }""")["f"]
    x = np.array([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    values, tangents = cotan.jvp(f, (x,), (x,))
    np.testing.assert_array_equal(values, [x.cumprod(axis=1), [[5, 5, 5], 5 + x[0]]])
    np.testing.assert_array_equal(tangents, [x.cumprod(axis=1) * [1, 2, 3], [[0, 0, 0], x[0]]])
