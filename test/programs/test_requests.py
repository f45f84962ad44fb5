"""The signatures and conventions that requests promise, checked against exact values."""

import math

import numpy as np
import pytest

import cotan
from cotan.errors import MissingRuleError
from support.loading import load_text
from support.native import Program

# Returns (x * y[0], x + k), and overwrites y[0] with its square.
MIXED = """
  func.func @f(%x: f64, %y: memref<?xf64>, %k: f64) -> (f64, f64) {
    %v = affine.load %y[0] : memref<?xf64>
    %square = arith.mulf %v, %v : f64
    affine.store %square, %y[0] : memref<?xf64>
    %p = arith.mulf %x, %v : f64
    %q = arith.addf %x, %k : f64
    return %p, %q : f64, f64
  }"""


def derived(text, *requests):
    return Program(text, ",".join(f"derive{{of=f name=d{i or 'f'} {each}}}" for i, each in enumerate(requests)))


def cell(value):
    return np.array([float(value)])


def test_forward_results_are_value_then_tangent():
    y, dy = cell(3), cell(10)
    df = derived(MIXED, "mode=forward args=dup,dup,const results=dup,dupnoneed").df
    assert df(2.0, 1.0, y, dy, 5.0) == (6, 23, 1)
    assert (y[0], dy[0]) == (9, 60)


def test_constant_results_have_no_tangent():
    df = derived(MIXED, "mode=forward args=dup,const,dup results=const,dupnoneed").df
    assert df(2.0, 1.0, cell(3), 5.0, 4.0) == (6, 5)


def test_reverse_results_are_values_then_adjoints_and_overwritten_seeds_are_used_up():
    y, dy = cell(3), cell(10)
    df = derived(MIXED, "mode=reverse args=active,dup,active results=active,activenoneed").df
    assert df(2.0, y, dy, 5.0, 1.0, 100.0) == (6, 103, 100)
    assert (y[0], dy[0]) == (9, 62)


def test_results_that_are_not_needed_are_left_out():
    y = cell(3)
    df = derived(MIXED, "mode=reverse args=active,const,const results=activenoneed,constnoneed").df
    assert (df(2.0, y, 5.0, 1.0), y[0]) == (3, 9)


@pytest.mark.parametrize("option", ["", "atomic_add"])
def test_reverse_mode_adds_into_shadows(option):
    text = """func.func @f(%y: memref<?xf64>) -> f64 {
      %v = affine.load %y[0] : memref<?xf64>
      %r = arith.mulf %v, %v : f64
      return %r : f64
    }"""
    dy = cell(100)
    derived(text, f"mode=reverse args=dup results=activenoneed {option}").df(cell(3), dy, 1.0)
    assert dy[0] == 106


def test_dupnoneed_keeps_a_store_that_is_read_back():
    text = """func.func @f(%x: f64, %y: memref<?xf64>, %i: index) -> f64 {
      %square = arith.mulf %x, %x : f64
      affine.store %square, %y[0] : memref<?xf64>
      %v = memref.load %y[%i] : memref<?xf64>
      %r = arith.mulf %v, %v : f64
      return %r : f64
    }"""
    df = derived(text, "mode=reverse args=active,dupnoneed,const results=active").df
    assert df(3.0, cell(0), cell(0), 0, 1.0) == (81, 108)


def test_split_tapes_are_independent_and_survive_later_writes():
    activities = "args=active,dup,const results=active,constnoneed"
    program = derived(MIXED, f"mode=augmented {activities}", f"mode=adjoint {activities}")
    y, dy = cell(3), cell(0)
    first, first_value = program.df(2.0, y, dy, 5.0)
    second, second_value = program.df(2.0, y, dy, 5.0)
    assert (first_value, second_value, y[0]) == (6, 18, 81)
    assert program.d1(2.0, y, dy, 5.0, 1.0, first) == 3
    assert program.d1(2.0, y, dy, 5.0, 1.0, second) == 9


def test_a_callers_arguments_may_alias():
    text = """func.func @f(%a: memref<?xf64>, %b: memref<?xf64>) -> f64 {
      %first = affine.load %a[0] : memref<?xf64>
      %square = arith.mulf %first, %first : f64
      affine.store %square, %b[0] : memref<?xf64>
      %second = affine.load %a[0] : memref<?xf64>
      %r = arith.mulf %first, %second : f64
      return %r : f64
    }"""
    x, dx = cell(3), cell(0)
    assert derived(text, "mode=reverse args=dup,dup results=active").df(x, dx, x, dx, 1.0) == 27
    assert dx[0] == 27


def test_shadows_of_globals_start_at_zero_in_each_call():
    text = """memref.global @total : memref<f64> = dense<1.0>
    func.func @f(%x: f64) -> f64 {
      %total = memref.get_global @total : memref<f64>
      %old = memref.load %total[] : memref<f64>
      %new = arith.mulf %old, %x : f64
      memref.store %new, %total[] : memref<f64>
      return %new : f64
    }"""
    program = derived(text, "mode=forward args=dup results=dup", "mode=reverse args=active results=active")
    calls = [program.df(2.0, 1.0), program.df(2.0, 1.0), program.d1(2.0, 1.0), program.d1(2.0, 1.0)]
    assert calls == [(2, 1), (4, 2), (8, 4), (16, 8)]


def test_requests_may_name_requests_and_be_called_by_differentiated_code():
    def request(name, of, inputs, fields):
        return f"func.func private @{name}({inputs}) -> f64 attributes {{cotan.derivative = {{of = @{of}, {fields}}}}}"

    forward = 'mode = "forward", args = ["dup", "const"], results = ["dupnoneed"]'
    reverse = 'mode = "reverse", args = ["active"], results = ["activenoneed"]'
    program = Program(
        f"""
        {request("third", "second", "f64, f64, f64", forward)}
        {request("second", "slope", "f64, f64", reverse)}
        {request("first", "f", "f64, f64", reverse)}
        func.func @slope(%x: f64) -> f64 {{
          %one = arith.constant 1.0 : f64
          %r = call @first(%x, %one) : (f64, f64) -> f64
          return %r : f64
        }}
        func.func @f(%x: f64) -> f64 {{
          %r = affine.for %i = 0 to 4 iter_args(%a = %x) -> f64 {{
            %p = arith.mulf %a, %x : f64
            affine.yield %p : f64
          }}
          return %r : f64
        }}""",
        "differentiate",
    )
    assert (program.first(2.0, 1.0), program.second(2.0, 1.0), program.third(2.0, 1.0, 1.0)) == (80, 160, 240)


def test_single_precision():
    text = """func.func @f(%x: memref<?xf32>) -> f32 {
      %v = affine.load %x[0] : memref<?xf32>
      %wide = arith.extf %v : f32 to f64
      %e = math.exp %wide : f64
      %narrow = arith.truncf %e : f64 to f32
      %r = arith.mulf %narrow, %v : f32
      return %r : f32
    }"""
    x, dx = np.float32([0.5]), np.float32([0])
    derived(text, "mode=reverse args=dup results=activenoneed").df(x, dx, 1.0)
    assert dx[0] == pytest.approx(1.5 * math.exp(0.5), rel=1e-6)


def partials(body, x, y, option=""):
    """Both partial derivatives of the `%r` that `body` computes, which the two modes must agree on."""
    text = f"""func.func @f(%x: f64, %y: f64) -> f64 {{
      %zero = arith.constant 0.0 : f64
      {body}
      return %r : f64
    }}"""
    program = derived(
        text,
        f"mode=reverse args=active,active results=activenoneed {option}",
        f"mode=forward args=dup,const results=dupnoneed {option}",
        f"mode=forward args=const,dup results=dupnoneed {option}",
    )
    gradient = program.df(x, y, 1.0)
    assert gradient == (program.d1(x, 1.0, y), program.d2(x, y, 1.0))
    return gradient


POSITIVE = "%c = arith.cmpf ogt, %x, %zero : f64\n"


@pytest.mark.parametrize(
    ("body", "x", "y", "want"),
    [
        *((f"%r = arith.{op} %x, %y : f64", 2.0, 2.0, (0.5, 0.5)) for op in ("maximumf", "minimumf", "maxnumf")),
        ("%c = arith.cmpf oge, %x, %y : f64\n%r = arith.select %c, %x, %y : f64", 2.0, 2.0, (1, 0)),
        ("%r = math.absf %x : f64", 0.0, 1.0, (0, 0)),
        ("%w = math.floor %x : f64\n%r = arith.mulf %w, %y : f64", 2.5, 3.0, (0, 2)),
        ("%i = arith.fptosi %x : f64 to i64\n%r = arith.sitofp %i : i64 to f64", 2.5, 3.0, (0, 0)),
        (POSITIVE + "%s = math.sqrt %x : f64\n%r = arith.select %c, %s, %y : f64", -1.0, 3.0, (0, 1)),
        (
            POSITIVE + "%s = math.log %x : f64\n%p = arith.mulf %s, %y : f64\n%r = arith.select %c, %p, %y : f64",
            0.0,
            3.0,
            (0, 1),
        ),
        (
            POSITIVE
            + "%s = math.sqrt %x : f64\n%r = scf.if %c -> f64 { scf.yield %s : f64 } else { scf.yield %y : f64 }",
            0.0,
            3.0,
            (0, 1),
        ),
        ("%r = math.powf %x, %y : f64", 0.0, 2.0, (0, 0)),
        ("%r = math.powf %x, %y : f64", 0.0, 1.0, (1, 0)),
        ("%r = arith.mulf %y, %y : f64", 1.0, 3.0, (0, 6)),
    ],
)
def test_conventions(body, x, y, want):
    assert partials(body, x, y) == want


def test_strong_zero_beats_an_infinite_partial():
    text = "func.func @f(%x: f64) -> f64 {\n%r = math.sqrt %x : f64\nreturn %r : f64\n}"
    program = derived(
        text,
        "mode=reverse args=active results=activenoneed strong_zero",
        "mode=forward args=dup results=dupnoneed strong_zero",
    )
    assert (program.df(0.0, 0.0), program.d1(0.0, 0.0), program.df(0.0, 1.0)) == (0, 0, math.inf)


@pytest.mark.parametrize("outer", ["forward", "reverse"])
def test_guards_at_zero_stay_right_at_second_order(outer):
    text = "func.func @f(%x: f64, %y: f64) -> f64 {\n%r = math.powf %x, %y : f64\nreturn %r : f64\n}"
    kind = "dup" if outer == "forward" else "active"
    program = Program(
        text,
        "derive{of=f name=df mode=reverse args=active,const results=activenoneed},"
        f"derive{{of=df name=ddf mode={outer} args={kind},const,const results={kind}noneed}}",
    )
    for power, want in ((1.0, 0), (2.0, 2), (3.0, 0)):
        arguments = (0.0, 1.0, power, 1.0) if outer == "forward" else (0.0, power, 1.0, 1.0)
        assert program.ddf(*arguments) == want


def test_a_large_program_lacking_a_rule_is_refused_before_its_tape_is_planned(monkeypatch):
    monkeypatch.setattr("cotan._autodiff.requests._build", pytest.fail)
    steps = "".join(f"x = x * x / (x + {number});" for number in range(1100))
    module = load_text(f"double unknown(double); double f(double x) {{ {steps} return unknown(x); }}", ".c")
    with pytest.raises(MissingRuleError, match="call to 'unknown'"):
        cotan.grad(module["f"])(1.0)
