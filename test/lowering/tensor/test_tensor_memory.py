"""Buffers are never shared with the caller, and are freed exactly once, whatever path the program takes."""

import ctypes

import numpy as np
import pytest

from support.loading import load_text

SOURCE = """
!row = tensor<?xf64>
!small = tensor<3xf64>

func.func @same_thrice(%x: !row) -> (!row, !row, !row) {
  %y = arith.negf %x : !row
  return %x, %y, %y : !row, !row, !row
}

func.func @overwrite(%x: !row) -> !row {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f64
  %y = tensor.insert %zero into %x[%c0] : !row
  return %y : !row
}

// Swaps two tensors, one of which grows, and only in some iterations.
func.func @swap_and_grow(%x: !row, %n: index) -> (!row, !row) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %y = arith.negf %x : !row
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x, %b = %y) -> (!row, !row) {
    %is_odd = arith.index_cast %i : index to i1
    %next = scf.if %is_odd -> !row {
      %longer = tensor.concat dim(0) %a, %y : (!row, !row) -> !row
      scf.yield %longer : !row
    } else {
      scf.yield %a : !row
    }
    scf.yield %b, %next : !row, !row
  }
  return %r#0, %r#1 : !row, !row
}

// Blocks and branches, recursion, and a result that is a view.
func.func @halve(%x: !row) -> !row {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %n = tensor.dim %x, %c0 : !row
  %is_short = arith.cmpi ule, %n, %c2 : index
  cf.cond_br %is_short, ^done(%x : !row), ^more
^more:
  %half = arith.divui %n, %c2 : index
  %doubled = arith.addf %x, %x : !row
  %even = tensor.extract_slice %doubled[0] [%half] [2] : !row to !row
  %rest = func.call @halve(%even) : (!row) -> !row
  cf.br ^done(%rest : !row)
^done(%result: !row):
  return %result : !row
}

// The tensor must keep what the buffer held, after the program has changed and freed that.
func.func @snapshot(%x: !row) -> !row {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f64
  %n = tensor.dim %x, %c0 : !row
  %buffer = memref.alloc(%n) : memref<?xf64>
  bufferization.materialize_in_destination %x in writable %buffer : (!row, memref<?xf64>) -> ()
  %held = bufferization.to_tensor %buffer restrict : memref<?xf64> to !row
  %negated = arith.negf %held : !row
  linalg.fill ins(%zero : f64) outs(%buffer : memref<?xf64>)
  memref.dealloc %buffer : memref<?xf64>
  %result = arith.mulf %negated, %x : !row
  return %result : !row
}

func.func @fibonacci(%x: !small, %n: index) -> !small {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:3 = scf.while (%a = %x, %b = %x, %i = %c0) : (!small, !small, index) -> (!small, !small, index) {
    %more = arith.cmpi ult, %i, %n : index
    scf.condition(%more) %a, %b, %i : !small, !small, index
  } do {
  ^bb0(%a: !small, %b: !small, %i: index):
    %sum = arith.addf %a, %b : !small
    %next = arith.addi %i, %c1 : index
    scf.yield %b, %sum, %next : !small, !small, index
  }
  return %r#0 : !small
}
"""
X = np.arange(1.0, 9.0)


@pytest.fixture(scope="module")
def functions():
    return load_text(SOURCE)


def test_results_share_no_memory(functions):
    results = functions["same_thrice"](X)
    np.testing.assert_array_equal(results, [X, -X, -X])
    arrays = [X, *results]
    assert not any(np.shares_memory(a, b) for i, a in enumerate(arrays) for b in arrays[:i])


def test_arguments_are_not_written(functions):
    x = X.copy()
    assert functions["overwrite"](x)[0] == 0
    np.testing.assert_array_equal(x, X)


@pytest.mark.parametrize("count", [0, 1, 2, 5])
def test_loops_hand_buffers_on(functions, count):
    a, b = X, -X
    for i in range(count):
        a, b = b, np.concatenate([a, -X]) if i % 2 else a
    for found, wanted in zip(functions["swap_and_grow"](X, count), (a, b), strict=True):
        np.testing.assert_array_equal(found, wanted)


def test_while_loops_hand_buffers_on(functions):
    np.testing.assert_array_equal(functions["fibonacci"](X[:3], 10), 89 * X[:3])


def test_recursion_through_branches(functions):
    np.testing.assert_array_equal(functions["halve"](X), 4 * X[::4])


def test_a_tensor_outlives_its_buffer(functions):
    np.testing.assert_array_equal(functions["snapshot"](X), -X * X)


class MallocInfo(ctypes.Structure):
    _fields_ = (
        ("before", ctypes.c_size_t * 4),
        ("mapped", ctypes.c_size_t),
        ("between", ctypes.c_size_t * 2),
        ("in_use", ctypes.c_size_t),
        ("after", ctypes.c_size_t * 2),
    )


@pytest.mark.skipif(not hasattr(ctypes.CDLL(None), "mallinfo2"), reason="needs glibc's mallinfo2")
def test_nothing_leaks(functions):
    statistics = ctypes.CFUNCTYPE(MallocInfo)(("mallinfo2", ctypes.CDLL(None)))
    x = np.ones(1 << 16)

    def bytes_in_use_after_calls():
        functions["swap_and_grow"](x, 5), functions["halve"](x), functions["snapshot"](x), functions["same_thrice"](x)
        info = statistics()
        return info.in_use + info.mapped

    first, *_, last = [bytes_in_use_after_calls() for _ in range(20)]
    assert last - first < x.nbytes
