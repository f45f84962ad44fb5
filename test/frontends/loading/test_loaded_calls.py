"""Calling loaded functions: every kind of argument and result, and the checks on them."""

import ctypes
import gc
import subprocess
import sys
import threading

import numpy as np
import pytest
from mlir import ir

import cotan
from cotan._frontends.native import tools
from cotan.errors import ArgumentError, CompileError, DTypeError, ShapeError, UnknownFunctionError
from support.loading import load_text, watch_frees
from support.native import needs_clang

MLIR = """
func.func @scalars(%a: i1, %b: i8, %c: i12, %d: i64, %e: index, %f: f16, %g: f32, %h: complex<f32>)
    -> (i1, i8, i12, i64, index, f16, f32, complex<f32>) {
  return %a, %b, %c, %d, %e, %f, %g, %h : i1, i8, i12, i64, index, f16, f32, complex<f32>
}
func.func @corner(%x: memref<?x3xf64>) -> f64 {
  %c1 = arith.constant 1 : index
  %v = memref.load %x[%c1, %c1] : memref<?x3xf64>
  return %v : f64
}
!any = memref<?x?xf64, strided<[?, ?], offset: ?>>
func.func @strided(%x: !any, %i: index, %j: index) -> f64 {
  %v = memref.load %x[%i, %j] : !any
  return %v : f64
}
!fixed = memref<?xf32, strided<[2], offset: 5>>
func.func @mark(%x: !fixed, %i: index) {
  %one = arith.constant 1.0 : f32
  memref.store %one, %x[%i] : !fixed
  return
}
func.func @fresh(%x: memref<4xf64>) -> (memref<4xf64>, memref<2xf64, strided<[2], offset: 1>>) {
  %copy = memref.alloc() {alignment = 64} : memref<4xf64>
  memref.copy %x, %copy : memref<4xf64> to memref<4xf64>
  %odd = memref.subview %copy[1] [2] [2] : memref<4xf64> to memref<2xf64, strided<[2], offset: 1>>
  return %copy, %odd : memref<4xf64>, memref<2xf64, strided<[2], offset: 1>>
}
memref.global "private" constant @table : memref<2xf64> = dense<[1.0, 2.0]>
func.func @borrowed(%x: memref<4xf64>) -> (memref<2xf64, strided<[1], offset: 2>>, memref<2xf64>) {
  %tail = memref.subview %x[2] [2] [1] : memref<4xf64> to memref<2xf64, strided<[1], offset: 2>>
  %table = memref.get_global @table : memref<2xf64>
  return %tail, %table : memref<2xf64, strided<[1], offset: 2>>, memref<2xf64>
}
func.func @double(%x: tensor<?x?xf64>) -> tensor<?x?xf64> {
  %y = arith.addf %x, %x : tensor<?x?xf64>
  return %y : tensor<?x?xf64>
}
llvm.func @swap(%s: !llvm.struct<(f64, array<2 x i32>)>) -> !llvm.struct<(array<2 x i32>, f64)> {
  %a = llvm.extractvalue %s[0] : !llvm.struct<(f64, array<2 x i32>)>
  %b = llvm.extractvalue %s[1] : !llvm.struct<(f64, array<2 x i32>)>
  %none = llvm.mlir.poison : !llvm.struct<(array<2 x i32>, f64)>
  %half = llvm.insertvalue %b, %none[0] : !llvm.struct<(array<2 x i32>, f64)>
  %both = llvm.insertvalue %a, %half[1] : !llvm.struct<(array<2 x i32>, f64)>
  llvm.return %both : !llvm.struct<(array<2 x i32>, f64)>
}
memref.global "private" @counter : memref<f64> = dense<1.0>
func.func @set(%v: f64) {
  %cell = memref.get_global @counter : memref<f64>
  memref.store %v, %cell[] : memref<f64>
  return
}
func.func @get() -> f64 {
  %cell = memref.get_global @counter : memref<f64>
  %v = memref.load %cell[] : memref<f64>
  return %v : f64
}
func.func @unranked(%x: memref<*xf64>) { return }
"""

C = """
#include <string.h>
double total(const double *x, int n) { double s = 0; for (int i = 0; i < n; i++) s += x[i]; return s; }
void fill(float *x, int n) { for (int i = 0; i < n; i++) x[i] = i; }
double first_or(const double *x, double otherwise) { return x ? *x : otherwise; }
double third(const double x[static 3]) { return x[2]; }
long length(const char *text) { return strlen(text); }
typedef struct { float x, y; } Small;
typedef struct { double a, b; int n; } Large;
Small small(Small p) { return (Small){p.y, p.x}; }
Large large(Large p, double k) { return (Large){p.b * k, p.a, p.n + 1}; }
double field(const Large *p) { return p[1].b * p[1].n; }
double nested(double **rows) { return rows[0][0]; }
unsigned char byte(int n) { return n; }
int variadic(int n, ...) { return n; }
double missing(double);
double calls_missing(double x) { return missing(x); }
"""


@pytest.fixture(scope="module")
def mlir():
    return load_text(MLIR)


@pytest.fixture(scope="module")
def c():
    return load_text(C, ".c")


def test_importing_cotan_does_not_import_mlir():
    check = "import sys, cotan; cotan.errors; sys.exit('mlir' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_every_exported_name_exists():
    assert all(getattr(cotan, name) is not None for name in cotan.__all__)


def test_scalars_of_every_kind_come_back_as_they_went(mlir):
    results = mlir["scalars"](True, -5, -2048, 2**63 - 1, 7, 1.5, 0.25, 1 - 2j)
    assert results == (True, -5, -2048, 2**63 - 1, 7, 1.5, 0.25, 1 - 2j)
    types = (np.bool_, np.int8, np.int16, np.int64, np.int64, np.float16, np.float32, np.complex64)
    assert tuple(map(type, results)) == types


def test_a_narrow_unsigned_result_of_c(c):
    assert c["byte"](200) == 200


def test_a_float_too_large_for_its_type_is_infinite(mlir):
    assert mlir["scalars"](0, 0, 0, 0, 0, 1e6, -1e300, 0)[5:7] == (np.inf, -np.inf)


@pytest.mark.parametrize("view", [np.s_[:, :], np.s_[::2, 1::3], np.s_[::-1, ::-2]])
def test_a_strided_memref_takes_any_view(mlir, view):
    x = np.arange(42.0).reshape(6, 7)[view]
    assert mlir["strided"](x, 2, 1) == x[2, 1]
    assert mlir["strided"](x.T, 1, 2) == x[2, 1]


def test_a_call_writes_its_callers_array(mlir):
    x = np.zeros(6, np.float32)
    assert mlir["mark"](x[::2], 1) is None
    assert x.tolist() == [0, 0, 1, 0, 0, 0]


def test_a_returned_allocation_is_freed_once_with_its_last_view(mlir, monkeypatch):
    freed = watch_frees(monkeypatch)
    whole, odd = mlir["fresh"](np.arange(4.0))
    assert np.shares_memory(whole, odd)
    del whole
    gc.collect()
    assert not freed and odd.tolist() == [1, 3]
    del odd
    assert len(freed) == 1


def test_a_returned_view_or_global_is_not_freed(mlir, monkeypatch):
    freed = watch_frees(monkeypatch)
    x = np.arange(4.0)
    x.flags.writeable = False
    tail, table = mlir["borrowed"](x)
    assert np.shares_memory(tail, x) and not tail.flags.writeable
    assert [tail.tolist(), table.tolist()] == [[2, 3], [1, 2]] and not table.flags.writeable
    del tail, table
    assert not freed


@pytest.mark.parametrize("x", [np.arange(6.0).reshape(2, 3).T, [[1, 2]], np.zeros((0, 3))])
def test_a_tensor_takes_any_layout(mlir, x):
    np.testing.assert_array_equal(mlir["double"](x), 2.0 * np.asarray(x), strict=True)


def test_structs_are_tuples(mlir, c):
    assert mlir["swap"]((1.5, (2, 3))) == ((2, 3), 1.5)
    assert c["small"]((1, 2)) == (2, 1)
    assert c["large"]((1.0, 2.0, 3), 10) == (20, 1, 4)


def test_pointers_take_arrays_null_text_and_ctypes(c):
    assert c["total"](np.ones((2, 3)), 6) == 6
    assert c["first_or"](None, 2.0) == 2
    assert c["length"](b"four") == 4
    assert c["total"]((ctypes.c_double * 2)(1, 2), 2) == 3
    assert c["field"](np.array([(0, 0, 0), (1, 2, 3)], np.dtype("f8,f8,i4", align=True))) == 6


def test_functions_share_the_globals_of_their_module(mlir):
    assert mlir["get"]() == 1
    mlir["set"](4.0)
    assert mlir["get"]() == 4
    assert load_text(MLIR)["get"]() == 1


def test_constructors_run_once_and_functions_go_by_their_source_names():
    module = load_text(
        """
        #include <vector>
        std::vector<double> history{1, 2};
        namespace log { void add(double x) { history.push_back(x); } }
        double last() { return history.back() * history.size(); }
        int twice(int x) { return 2 * x; }
        double twice(double x) { return 2 * x; }
        """,
        ".cpp",
    )
    module["log::add"](5.0)
    module["add"](7.0)
    assert module["last"]() == 28
    with pytest.raises(UnknownFunctionError, match="several functions named 'twice'(.|\n)*_Z5twiced"):
        module["twice"]


def test_fortran_takes_numbers_by_reference_and_arrays_by_columns():
    f = load_text(
        """
real(8) function Corner(a, n, k)
  integer :: n
  real(8) :: a(n, *), k
  Corner = k * a(n, 1)**2
end function
""",
        ".f90",
    )["Corner"]
    a = np.asfortranarray([[1.0, 2.0], [3.0, 4.0]])
    assert f(a, 2, 10) == 90
    by_a, by_k = cotan.grad(f, (0, 2))(a, 2, 10.0)
    assert (by_a.tolist(), by_k) == ([[0, 0], [60, 0]], 9)
    with pytest.raises(ShapeError, match="np.asfortranarray"):
        f(np.ascontiguousarray(a), 2, 1.0)


def test_assumed_shape_arrays_bring_their_extents():
    module = load_text(
        """
module shapes
contains
  subroutine apply(a, x, y)
    real(8), intent(in) :: a(:, :), x(0:)
    real(8), intent(out) :: y(:)
    do i = 1, size(y)
      y(i) = sum(a(i, :) * x)**2
    end do
  end subroutine
end module
""",
        ".f90",
    )
    f = module["apply"].with_outputs({2: lambda a, x: len(a)})
    a, x = np.asfortranarray(np.arange(6.0).reshape(2, 3)), np.array([1.0, 2.0, -1.0])
    assert f(a, x).tolist() == ((a @ x) ** 2).tolist()
    np.testing.assert_array_equal(cotan.jacrev(f, 1)(a, x), 2 * (a @ x)[:, None] * a)
    np.testing.assert_array_equal(cotan.grad(lambda a: np.sum(f(a, x)))(a), 2 * np.outer(a @ x, x))
    with pytest.raises(ShapeError, match="must have rank 2"):
        f(x, x)


def test_the_fortran_runtime_is_found(capfd):
    source = """
real(8) function loud(x)
  real(8) :: x
  print '(f4.1)', x
  flush(6)
  loud = x**2
end function
"""
    assert cotan.grad(load_text(source, ".f90")["loud"])(1.5) == 3
    assert capfd.readouterr().out == " 1.5\n"


@pytest.mark.parametrize(("suffix", "flags"), [(".ll", ["-S", "-O0"]), (".bc", ["-c", "-O2"])])
def test_llvm_ir_without_debug_information_is_checked_by_its_uses(tmp_path, suffix, flags):
    path = tmp_path / f"total{suffix}"
    command = [tools.compiler("c"), *flags, "-emit-llvm", "-xc", "-", "-o", path]
    subprocess.run(command, input=C, text=True, check=True)
    total = cotan.load(path)["total"]
    assert cotan.grad(total)(np.ones(10), 9).tolist() == [1] * 9 + [0]
    with pytest.raises(DTypeError, match="must have dtype float64"):
        total(np.ones(2, np.float32), 2)


def test_bytecode(tmp_path):
    with ir.Context(), (tmp_path / "f.mlirbc").open("wb") as file:
        ir.Module.parse("func.func @f(%x: f32) -> f32 { return %x : f32 }").operation.write_bytecode(file)
    assert cotan.load(tmp_path / "f.mlirbc")["f"](2) == 2


def test_a_module_from_another_context_is_left_as_it_was():
    with ir.Context():
        module = ir.Module.parse("func.func @f(%x: f64) -> f64 { %y = math.exp %x : f64 return %y : f64 }")
    before = str(module)
    assert cotan.grad(cotan.load(module)["f"])(0.0) == 1
    assert str(module) == before


def test_threads_may_compile_and_call_at_once():
    f, results = load_text(C, ".c")["total"], []
    threads = [threading.Thread(target=lambda: results.append(cotan.grad(f)(np.ones(3), 2).tolist())) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert results == [[1, 1, 0]] * 4


def read_only(array):
    array.flags.writeable = False
    return array


@pytest.mark.parametrize(
    ("name", "args", "kind", "message"),
    [
        ("corner", (), ArgumentError, r"corner\(\) takes 1 argument, but was given 0"),
        ("corner", (np.zeros((2, 3), np.float32),), DTypeError, "must have dtype float64, not float32"),
        ("corner", (np.zeros((2, 3), ">f8"),), DTypeError, "must have dtype float64, not >f8"),
        ("corner", (np.zeros(3),), ShapeError, "must have rank 2"),
        ("corner", (np.zeros((2, 4)),), ShapeError, r"must have shape \[\?, 3\], not \[2, 4\]"),
        ("corner", (np.zeros((3, 2)).T,), ShapeError, "must be C-contiguous"),
        ("corner", ([[1.0] * 3] * 2,), DTypeError, "must be a NumPy array, not list"),
        ("mark", (np.zeros(4, np.float32), 0), ShapeError, r"must have strides \[2\] in elements, not \[1\]"),
        ("mark", (read_only(np.zeros(4, np.float32))[::2], 0), ArgumentError, "read-only"),
        ("strided", (np.zeros((1, 1)), 0.5, 0), DTypeError, r"argument 1 of strided\(\) must be an integer"),
        ("scalars", (0, 256, 0, 0, 0, 0, 0, 0), ArgumentError, "does not fit in 8 bits"),
        ("set", (1j,), DTypeError, "must be a real number"),
        ("swap", ((1.0, 2),), DTypeError, "must be a sequence of 2 values"),
        ("unranked", (np.zeros(1),), CompileError, r"no NumPy value stands for memref<\*xf64>"),
        ("total", (np.zeros(2, np.float32), 2), DTypeError, "must have dtype float64, not float32"),
        ("total", (np.zeros(4)[::2], 2), ShapeError, "must be C-contiguous"),
        ("total", (np.zeros(17, np.uint8)[1:].view(np.float64), 2), ShapeError, "not aligned"),
        ("total", (2.0, 1), DTypeError, "must be a NumPy array, not float"),
        ("fill", (read_only(np.zeros(2, np.float32)), 2), ArgumentError, "read-only"),
        ("third", (np.zeros(2),), ShapeError, "at least 24 bytes"),
        ("nested", (np.zeros((2, 2)),), DTypeError, "points to other pointers"),
        ("variadic", (1,), CompileError, "variable number of arguments"),
        ("calls_missing", (1.0,), CompileError, "undefined symbol 'missing'"),
        ("totl", (), UnknownFunctionError, "no function named 'totl'(.|\n)*it defines total"),
    ],
)
def test_a_call_that_does_not_fit_is_refused(mlir, c, name, args, kind, message):
    with pytest.raises(kind, match=message):
        (mlir if name in mlir else c)[name](*args)


def test_a_refusal_points_at_the_callers_line(mlir):
    with pytest.raises(DTypeError, match=r"test_loaded_calls.py:\d+:\d+: error"):
        mlir["set"]("one")


@needs_clang
def test_a_function_that_asks_for_checkpoints_can_be_called():
    source = """#include <cotan/cotan.h>
    void halve(double *x, int steps) {
      cotan_size_hint(x, sizeof *x);
      for (int step = 0; step < steps; step++) { cotan_checkpoint(2); *x /= 2; }
    }"""
    x = np.array([8.0])
    load_text(source, ".c")["halve"](x, 3)
    assert x[0] == 1
