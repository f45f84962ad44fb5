"""What lower-to-cpu makes of upstream ops is checked by running it."""

import math

import numpy as np
import pytest

from cotan.errors import RuntimeFault
from support.native import Program

X = np.array([1e-12, 0.3, 0.55, 0.9])
UNARY = {
    **{name: getattr(np, name) for name in "cbrt ceil cos cosh exp exp2 expm1 floor log log10 log1p log2".split()},
    **{name: getattr(np, name) for name in "sin sinh sqrt tan tanh trunc acos asin asinh atan atanh".split()},
    "absf": np.abs,
    "erf": np.vectorize(math.erf),
    "erfc": np.vectorize(math.erfc),
    "roundeven": np.rint,
    "round": lambda x: np.floor(x + 0.5),
    "rsqrt": lambda x: x**-0.5,
    "acosh": np.acosh,
}


@pytest.mark.parametrize(("element", "dtype", "rtol"), [("f64", "f8", 1e-15), ("f32", "f4", 3e-7), ("f16", "f2", 2e-3)])
@pytest.mark.parametrize("shape", ["", "2x2x"])
def test_every_unary_math_op_is_accurate(element, dtype, rtol, shape):
    value = f"vector<{shape}{element}>" if shape else element
    memory = f"memref<2x2x{element}>"
    if shape:
        read = f"vector.transfer_read %x[%c0, %c0], %pad : {memory}, {value}"
        write = f"vector.transfer_write %r, %x[%c0, %c0] : {value}, {memory}"
    else:
        read, write = f"memref.load %x[%c0, %c0] : {memory}", f"memref.store %r, %x[%c0, %c0] : {memory}"
    program = Program(
        "".join(
            f"""func.func @f_{name}(%x: {memory}) {{
              %c0 = arith.constant 0 : index
              %pad = arith.constant 0.0 : {element}
              %v = {read}
              %r = math.{name} %v : {value}
              {write}
              return
            }}"""
            for name in UNARY
        )
    )
    checked = 4 if shape else 1
    for name, reference in UNARY.items():
        x = (np.maximum(X, 4 * np.finfo(dtype).tiny) + 1.5 * (name == "acosh")).astype(dtype)
        want = reference(x.astype("f8"))
        getattr(program, f"f_{name}")(x.reshape(2, 2))
        np.testing.assert_allclose(x[:checked], want[:checked], rtol=rtol, err_msg=name)


def test_other_math_and_arith_ops():
    program = Program("""
      func.func @floats(%x: f64, %y: f64, %n: i64) -> (f64, f64, f64, f64, f64, f64, f64, f64, f64, f64) {
        %short = arith.trunci %n : i64 to i8
        %0 = math.powf %x, %y : f64
        %1 = math.atan2 %x, %y : f64
        %2 = math.fpowi %x, %n : f64, i64
        %3 = math.fpowi %x, %short : f64, i8
        %4:2 = math.sincos %x : f64
        %5 = math.clampf %0 to [%x, %y] : f64
        %6 = arith.remf %y, %x : f64
        %7 = arith.maxnumf %x, %y : f64
        %narrow = arith.truncf %x : f64 to bf16
        %square = arith.mulf %narrow, %narrow : bf16
        %exp = math.exp %square : bf16
        %8 = arith.extf %exp : bf16 to f64
        return %0, %1, %2, %3, %4#0, %4#1, %5, %6, %7, %8 : f64, f64, f64, f64, f64, f64, f64, f64, f64, f64
      }
      func.func @classes(%x: f64) -> (i1, i1, i1, i1) {
        %0 = math.isinf %x : f64
        %1 = math.isnan %x : f64
        %2 = math.isnormal %x : f64
        %3 = math.isfinite %x : f64
        return %0, %1, %2, %3 : i1, i1, i1, i1
      }
      func.func @integers(%a: i64, %b: i64) -> (i64, i64, i64, index) {
        %0 = arith.ceildivsi %a, %b : i64
        %1 = arith.floordivsi %a, %b : i64
        %2 = math.ipowi %a, %b : i64
        %i = index.casts %a : i64 to index
        %j = index.casts %b : i64 to index
        %3 = index.floordivs %i, %j
        return %0, %1, %2, %3 : i64, i64, i64, index
      }""")
    want = (1.5**2.5, math.atan2(1.5, 2.5), 1.5**-3, 1.5**-3, math.sin(1.5), math.cos(1.5), 2.5, 1.0, 2.5, 9.5)
    assert program.floats(1.5, 2.5, -3) == pytest.approx(want, rel=1e-15)
    assert program.classes(-math.inf) == (True, False, False, False)
    assert program.classes(math.nan) == (False, True, False, False)
    assert program.classes(-1.0) == (False, False, True, True)
    assert program.classes(1e-310) == (False, False, False, True)
    assert program.integers(-7, 2) == (-3, -4, 49, -4)


def test_complex_ops():
    unary = {"exp": np.exp, "expm1": np.expm1, "log": np.log, "log1p": np.log1p, "sqrt": np.sqrt, "tanh": np.tanh}
    unary |= {"sin": np.sin, "cos": np.cos, "tan": np.tan, "conj": np.conj, "rsqrt": lambda z: z**-0.5}
    binary = {"mul": np.multiply, "div": np.divide, "pow": np.power}
    program = Program(
        "".join(
            f"""func.func @f_{name}(%a: f64, %b: f64) -> (f64, f64) {{
              %z = complex.create %a, %b : complex<f64>
              %w = complex.create %b, %a : complex<f64>
              %r = complex.{name} %z{", %w" * (name in binary)} : complex<f64>
              %re = complex.re %r : complex<f64>
              %im = complex.im %r : complex<f64>
              return %re, %im : f64, f64
            }}"""
            for name in unary | binary
        )
    )
    for name, reference in (unary | binary).items():
        want = reference(0.3 - 0.8j, -0.8 + 0.3j) if name in binary else reference(0.3 - 0.8j)
        assert complex(*getattr(program, f"f_{name}")(0.3, -0.8)) == pytest.approx(want, rel=1e-14), name


def test_strided_copy_needs_no_support_library():
    program = Program("""
      func.func @f(%from: memref<?x?xf64, strided<[?, ?]>>, %to: memref<?x?xf64>) {
        %unranked = memref.cast %to : memref<?x?xf64> to memref<*xf64>
        memref.copy %from, %unranked : memref<?x?xf64, strided<[?, ?]>> to memref<*xf64>
        return
      }""")
    source, target = np.arange(24.0).reshape(4, 6)[::2, ::2].T, np.zeros((3, 2))
    program.f(source, target)
    np.testing.assert_array_equal(target, source)


def test_realloc_views_and_affine():
    program = Program("""
      memref.global constant @table : memref<2x2xf64> = dense<[[1.0, 2.0], [3.0, 4.0]]>
      func.func @f(%n: index) -> f64 {
        %table = memref.get_global @table : memref<2x2xf64>
        %flat = memref.collapse_shape %table [[0, 1]] : memref<2x2xf64> into memref<4xf64>
        %small = memref.alloc() : memref<4xf64>
        memref.copy %flat, %small : memref<4xf64> to memref<4xf64>
        %large = memref.realloc %small(%n) : memref<4xf64> to memref<?xf64>
        %sum = affine.parallel (%i) = (0) to (4) reduce ("addf") -> f64 {
          %row, %column = affine.delinearize_index %i into (2, 2) : index, index
          %a = memref.load %table[%column, %row] : memref<2x2xf64>
          %b = affine.load %large[%i] : memref<?xf64>
          %p = arith.mulf %a, %b : f64
          affine.yield %p : f64
        }
        memref.dealloc %large : memref<?xf64>
        return %sum : f64
      }""")
    assert program.f(1000) == 1 + 6 + 6 + 16


@pytest.mark.parametrize(
    ("opening", "allocation", "closing"),
    [
        ("", "() : memref<1000xi64>", ""),
        ("", "(%size) : memref<?xi64>", ""),
        ("memref.alloca_scope {", "(%size) : memref<?xi64>", "}"),
    ],
)
def test_a_loop_gives_back_its_stack(opening, allocation, closing):
    memory = allocation.partition(": ")[2]
    program = Program(f"""
      llvm.func @srand48(i64)
      func.func @f(%n: index, %size: index) -> index {{
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        scf.for %i = %c0 to %n step %c1 {{
          {opening}
          %cells = memref.alloca{allocation}
          scf.for %j = %c0 to %c1 step %c1 {{
            %address = memref.extract_aligned_pointer_as_index %cells : {memory} -> index
            %escaping = arith.index_cast %address : index to i64
            llvm.call @srand48(%escaping) : (i64) -> ()
          }}
          {closing}
        }}
        return %n : index
      }}""")
    assert program.f(10**6, 1000) == 10**6


def test_structured_ops_inside_an_llvm_function():
    program = Program("""
      func.func private @twice(%x: f64) -> f64 {
        %r = arith.addf %x, %x : f64
        return %r : f64
      }
      llvm.func @mixed(%x: f64, %n: i64) -> f64 {
        %zero = arith.constant 0 : i64
        %one = arith.constant 1 : i64
        %r = scf.for %i = %zero to %n step %one iter_args(%a = %x) -> f64 : i64 {
          %b = func.call @twice(%a) : (f64) -> f64
          scf.yield %b : f64
        }
        llvm.return %r : f64
      }
      func.func @f(%x: f64, %n: i64) -> f64 {
        %r = llvm.call @mixed(%x, %n) : (f64, i64) -> f64
        return %r : f64
      }""")
    assert program.f(1.5, 4) == 24


def test_a_program_may_declare_library_functions_in_its_own_way():
    program = Program("""
      func.func private @expm1(f64) -> f64
      func.func private @malloc(i64) -> !llvm.ptr
      llvm.func @exit(i64) -> i64
      func.func @f(%x: f64, %ok: i1) -> f64 {
        cf.assert %ok, "not ok"
        %cell = memref.alloc() : memref<f64>
        memref.dealloc %cell : memref<f64>
        %a = call @expm1(%x) : (f64) -> f64
        %b = math.expm1 %a : f64
        return %b : f64
      }""")
    assert program.f(0.5, True) == math.expm1(math.expm1(0.5))
    with pytest.raises(RuntimeFault, match=r"^test.mlir:6:9: error: not ok$"):
        program.f(0.5, False)


def test_strong_mul_is_zero_whatever_the_partial():
    program = Program("""
      func.func @f(%d: f64, %p: f64) -> (f64, f64) {
        %scalar = "cotan.strong_mul"(%d, %p) : (f64, f64) -> f64
        %ds = vector.broadcast %d : f64 to vector<2x2xf64>
        %ps = vector.broadcast %p : f64 to vector<2x2xf64>
        %all = "cotan.strong_mul"(%ds, %ps) : (vector<2x2xf64>, vector<2x2xf64>) -> vector<2x2xf64>
        %last = vector.extract %all[1, 1] : f64 from vector<2x2xf64>
        return %scalar, %last : f64, f64
      }""")
    assert program.f(0.0, math.inf) == program.f(0.0, math.nan) == (0, 0)
    assert program.f(2.0, 3.0) == (6, 6)
    assert all(map(math.isnan, program.f(math.nan, 0.0)))


def test_booleans_take_a_byte_each():
    program = Program("""
      func.func @negate(%flags: memref<2x?xi1, strided<[?, ?]>>, %j: index) {
        %true = arith.constant true
        affine.for %i = 0 to 2 {
          %flag = affine.load %flags[%i, %j] : memref<2x?xi1, strided<[?, ?]>>
          %negated = arith.xori %flag, %true : i1
          affine.store %negated, %flags[%i, %j] : memref<2x?xi1, strided<[?, ?]>>
        }
        return
      }""")
    flags = np.array([[False, False], [True, False], [False, False]])
    program.negate(flags.T, 1)
    assert flags.view(np.uint8).tolist() == [[0, 0], [0, 1], [0, 0]]


def test_an_extent_may_be_split_into_several_dynamic_ones():
    program = Program("""
      func.func @f(%flat: memref<?xf64>, %m: index, %n: index) -> f64 {
        %cube = memref.expand_shape %flat [[0, 1, 2]] output_shape [%m, 2, %n] : memref<?xf64> into memref<?x2x?xf64>
        %r = affine.load %cube[2, 1, 3] : memref<?x2x?xf64>
        return %r : f64
      }""")
    assert program.f(np.arange(30.0), 3, 5) == np.arange(30).reshape(3, 2, 5)[2, 1, 3]


def test_strong_mul_of_complex_numbers():
    program = Program("""
      func.func @f(%d: f64, %p: f64) -> f64 {
        %derivative = complex.create %d, %d : complex<f64>
        %partial = complex.create %p, %p : complex<f64>
        %product = "cotan.strong_mul"(%derivative, %partial) : (complex<f64>, complex<f64>) -> complex<f64>
        %im = complex.im %product : complex<f64>
        return %im : f64
      }""")
    assert (program.f(0.0, math.inf), program.f(2.0, 3.0)) == (0, 12)
