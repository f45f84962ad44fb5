import numpy as np
import pytest

from cotan.errors import CompileError
from support.derivatives import BothModes, Split, Subject, check, run_checks
from support.native import Program

ARRAY = np.array([0.7, -1.3, 0.45])


def marked(schedule, snapshots):
    return f'{{cotan.checkpoint = {{schedule = "{schedule}", snapshots = {snapshots}}}}}'


def carried(mark):
    return f"""
      func.func @f(%x: f64, %rate: f64, %n: index) -> f64 {{
        %low = arith.constant 3 : index
        %step = arith.constant 2 : index
        %one = arith.constant 1.0 : f64
        %r:2 = scf.for %i = %low to %n step %step iter_args(%a = %x, %b = %one) -> (f64, f64) {{
          %k = arith.index_cast %i : index to i64
          %t = arith.sitofp %k : i64 to f64
          %phase = math.fma %a, %x, %t : f64
          %s = math.sin %phase : f64
          %next = math.fma %s, %rate, %b : f64
          scf.yield %next, %a : f64, f64
        }} {mark}
        return %r#0 : f64
      }}"""


def in_memory(outer, inner=""):
    return f"""
      func.func private @relax(%to: memref<?xf64>, %from: memref<?xf64>, %rate: f64) attributes {{no_inline}} {{
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %n = memref.dim %to, %c0 : memref<?xf64>
        scf.for %i = %c0 to %n step %c1 {{
          %u = memref.load %from[%i] : memref<?xf64>
          %v = memref.load %to[%c0] : memref<?xf64>
          %p = arith.mulf %u, %v : f64
          %s = math.cos %p : f64
          %w = math.fma %s, %rate, %u : f64
          memref.store %w, %to[%i] : memref<?xf64>
        }} {inner}
        return
      }}
      func.func @f(%x: memref<?xf64>, %rate: f64, %steps: index) -> f64 {{
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %n = memref.dim %x, %c0 : memref<?xf64>
        %other = memref.alloc(%n) : memref<?xf64>
        memref.copy %x, %other : memref<?xf64> to memref<?xf64>
        %r:2 = scf.for %t = %c0 to %steps step %c1 iter_args(%a = %x, %b = %other) -> (memref<?xf64>, memref<?xf64>) {{
          func.call @relax(%b, %a, %rate) : (memref<?xf64>, memref<?xf64>, f64) -> ()
          scf.yield %b, %a : memref<?xf64>, memref<?xf64>
        }} {outer}
        %v = memref.load %r#1[%c1] : memref<?xf64>
        memref.dealloc %other : memref<?xf64>
        return %v : f64
      }}"""


GRADIENT = "derive{of=f name=df mode=reverse args=active,active,const results=active}"


@pytest.mark.parametrize(
    ("schedule", "snapshots"), [("binomial", 1), ("binomial", 2), ("binomial", 5), ("periodic", 4)]
)
def test_every_trip_count_gives_the_gradient_without_checkpoints(schedule, snapshots):
    plain, checkpointed = (Program(carried(mark), GRADIENT) for mark in ("", marked(schedule, snapshots)))
    for n in [*range(40), 333, 1001]:
        np.testing.assert_allclose(checkpointed.df(0.7, 0.01, n, 1.0), plain.df(0.7, 0.01, n, 1.0), rtol=1e-12)


def test_carried_values_at_second_order():
    check(carried(marked("binomial", 3)), [0.7, 0.3, 24])


def test_swapped_buffers_at_second_order():
    check(in_memory(marked("binomial", 3)), [ARRAY, 0.3, 9])


def test_nested_loops():
    check(in_memory(marked("periodic", 3), marked("binomial", 2)), [ARRAY, 0.3, 7], second_order=False)


def through_pointer(hint):
    return f"""
      func.func @f(%x: !llvm.ptr, %steps: index) {{
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %bytes = arith.constant 8 : i64
        {hint}
        scf.for %t = %c0 to %steps step %c1 {{
          %v = llvm.load %x : !llvm.ptr -> f64
          %s = math.sin %v : f64
          llvm.store %s, %x : f64, !llvm.ptr
        }} {marked("binomial", 2)}
        return
      }}"""


@pytest.mark.parametrize("hint", ["", '"cotan.size_hint"(%x, %bytes) : (!llvm.ptr, i64) -> ()'])
def test_a_pointer_needs_no_size_hint(hint):
    program = Program(through_pointer(hint), "derive{of=f name=df mode=reverse args=dup,const}")
    x, dx, value, slope = np.array([0.7]), np.array([1.0]), 0.7, 1.0
    program.df(x, dx, 11)
    for _ in range(11):
        value, slope = np.sin(value), slope * np.cos(value)
    np.testing.assert_allclose([x[0], dx[0]], [value, slope], rtol=1e-13)


def test_a_malformed_request_is_refused():
    with pytest.raises(CompileError, match="request is malformed"):
        Program(carried(marked("sometimes", 3)), GRADIENT)


def test_snapshots_of_a_float_and_of_a_memref_in_one_function_at_second_order():
    text = f"""
      func.func @f(%x: memref<3xf64>, %s: f64, %n: index) -> f64 {{
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %sum = scf.for %i = %c0 to %n step %c1 iter_args(%a = %s) -> f64 {{
          %v = memref.load %x[%i] : memref<3xf64>
          %next = math.fma %a, %v, %s : f64
          scf.yield %next : f64
        }} {marked("binomial", 1)}
        %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %sum, %b = %s) -> (f64, f64) {{
          memref.store %b, %x[%i] : memref<3xf64>
          %next = math.sin %a : f64
          scf.yield %b, %next : f64, f64
        }} {marked("periodic", 2)}
        return %r#1 : f64
      }}"""
    check(text, [ARRAY, 0.3, 3], variants=False)


def test_state_may_lie_in_memory_that_a_size_hint_cannot_reach():
    text = f"""
      llvm.func @malloc(i64) -> !llvm.ptr
      func.func @f(%x: !llvm.ptr, %steps: index, %apart: i1) -> f64 {{
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %bytes = arith.constant 8 : i64
        "cotan.size_hint"(%x, %bytes) : (!llvm.ptr, i64) -> ()
        %cell = scf.if %apart -> !llvm.ptr {{
          %new = llvm.call @malloc(%bytes) : (i64) -> !llvm.ptr
          %first = llvm.load %x : !llvm.ptr -> f64
          llvm.store %first, %new : f64, !llvm.ptr
          scf.yield %new : !llvm.ptr
        }} else {{
          scf.yield %x : !llvm.ptr
        }}
        scf.for %t = %c0 to %steps step %c1 {{
          %v = llvm.load %cell : !llvm.ptr -> f64
          %s = math.sin %v : f64
          llvm.store %s, %cell : f64, !llvm.ptr
        }} {marked("binomial", 2)}
        %last = llvm.load %cell : !llvm.ptr -> f64
        return %last : f64
      }}"""
    check(text, [ARRAY[:1], 5, True], variants=False)


def test_a_snapshot_is_not_restored_into_a_constant():
    text = f"""
      memref.global constant @table : memref<3xf64> = dense<[0.2, -0.7, 1.2]>
      func.func @f(%x: memref<3xf64>, %s: f64, %n: index, %fixed: i1) -> f64 {{
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %table = memref.get_global @table : memref<3xf64>
        %weights = arith.select %fixed, %table, %x : memref<3xf64>
        %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %s) -> f64 {{
          %w = memref.load %weights[%i] : memref<3xf64>
          %next = arith.mulf %a, %w : f64
          scf.yield %next : f64
        }} {marked("periodic", 2)}
        memref.copy %table, %x : memref<3xf64> to memref<3xf64>
        return %r : f64
      }}"""
    for fixed in (True, False):
        check(text, [ARRAY, 0.3, 3, fixed], second_order=False, variants=False)


def test_the_caller_may_overwrite_what_a_loop_reads_between_the_halves():
    text = f"""
      func.func @f(%x: memref<3xf64>, %s: f64, %n: index) -> f64 {{
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %s) -> f64 {{
          %w = memref.load %x[%i] : memref<3xf64>
          %next = arith.mulf %a, %w : f64
          scf.yield %next : f64
        }} {marked("periodic", 2)}
        return %r : f64
      }}"""
    run_checks(text, Subject("f", [ARRAY, 0.3, 3]), [BothModes(), Split()])
