import ctypes
import gc
import math
import struct
from concurrent.futures import ThreadPoolExecutor

import pytest

from cotan._execution import jit
from cotan._execution.codegen import CodegenOptions
from cotan.errors import CompileError, RuntimeFault
from support.native import Program, lowered

WITH_UNDEFINED = """
  llvm.mlir.global @counter(41 : i64) : i64
  llvm.func @nowhere(f64) -> f64
  llvm.func @needs(%x: f64) -> f64 {
    %r = llvm.call @nowhere(%x) : (f64) -> f64
    llvm.return %r : f64
  }
  llvm.func @plain(%x: f64) -> f64 {
    llvm.return %x : f64
  }"""


def call(function, layout, *arguments):
    frame = ctypes.create_string_buffer(struct.calcsize(layout))
    struct.pack_into(layout, frame, 0, *arguments)
    function(frame)
    return struct.unpack_from(layout, frame)


def test_an_undefined_symbol_matters_only_if_an_entry_reaches_it():
    module = lowered(WITH_UNDEFINED)
    assert call(jit.Library(jit.compile_object(module, ["plain"])).function("plain"), "dd", 2, 0) == (2, 2)
    with pytest.raises(CompileError, match="undefined symbol 'nowhere'"):
        jit.Library(jit.compile_object(module, ["needs"]))


def test_the_caller_may_define_symbols_and_reach_kept_data():
    code = jit.compile_object(lowered(WITH_UNDEFINED), ["needs"], CodegenOptions(keep=["counter"]))
    cosine = ctypes.cast(ctypes.CDLL("libm.so.6").cos, ctypes.c_void_p).value
    library = jit.Library(code, {"nowhere": cosine})
    assert call(library.function("needs"), "dd", 2, 0) == (2, math.cos(2))
    assert ctypes.c_int64.from_address(library.address("counter")).value == 41


def test_unknown_entries_and_damaged_objects_are_errors():
    with pytest.raises(CompileError, match="defines no function 'nowhere'"):
        jit.compile_object(lowered(WITH_UNDEFINED), ["nowhere"])
    with pytest.raises(CompileError, match="cannot read object code"):
        jit.Library(b"not an object")


def test_aggregates_take_a_slot_for_each_scalar():
    module = lowered("""
      !pair = !llvm.struct<(i32, array<2 x f32>)>
      llvm.func @"é \\"x"(%p: !pair, %v: vector<2xf64>) -> !llvm.struct<(vector<2xf64>, !pair)> {
        %empty = llvm.mlir.poison : !llvm.struct<(vector<2xf64>, !pair)>
        %half = llvm.insertvalue %v, %empty[0] : !llvm.struct<(vector<2xf64>, !pair)>
        %both = llvm.insertvalue %p, %half[1] : !llvm.struct<(vector<2xf64>, !pair)>
        llvm.return %both : !llvm.struct<(vector<2xf64>, !pair)>
      }""")
    function = jit.Library(jit.compile_object(module, ['é "x'])).function('é "x')
    gc.collect()
    assert call(function, "=i4xf4xf4xdd" + "ddi4xf4xf4x", 1, 2, 3, 4, 5, *[0] * 5)[5:] == (4, 5, 1, 2, 3)


def test_constructors_run_in_order_of_priority():
    def constructor(name, digit):
        return f"""llvm.func internal @{name}() {{
          %at = llvm.mlir.addressof @digits : !llvm.ptr
          %old = llvm.load %at : !llvm.ptr -> i64
          %ten = arith.constant 10 : i64
          %digit = arith.constant {digit} : i64
          %shifted = arith.muli %old, %ten : i64
          %new = arith.addi %shifted, %digit : i64
          llvm.store %new, %at : i64, !llvm.ptr
          llvm.return
        }}"""

    program = Program(f"""
      llvm.mlir.global internal @digits(0 : i64) : i64
      llvm.mlir.global_ctors ctors = [@b, @a], priorities = [200 : i32, 101 : i32], data = [#llvm.zero, #llvm.zero]
      {constructor("a", 1)} {constructor("b", 2)}
      func.func @f() -> i64 {{
        %at = llvm.mlir.addressof @digits : !llvm.ptr
        %r = llvm.load %at : !llvm.ptr -> i64
        return %r : i64
      }}""")
    assert program.f() == 12


def test_an_escaping_exception_is_a_fault():
    program = Program("""
      llvm.func @_ZSt17__throw_bad_allocv()
      func.func @f() {
        llvm.call @_ZSt17__throw_bad_allocv() : () -> ()
        return
      }""")
    for _ in range(2):
        with pytest.raises(RuntimeFault, match=r"a C\+\+ exception left the compiled code"):
            program.f()


def test_each_thread_has_its_own_copy_of_a_thread_local():
    count = Program("""
      llvm.mlir.global thread_local @calls(10 : i64) : i64
      func.func @count() -> i64 {
        %variable = llvm.mlir.addressof @calls : !llvm.ptr
        %at = "llvm.intr.threadlocal.address"(%variable) : (!llvm.ptr) -> !llvm.ptr
        %one = arith.constant 1 : i64
        %before = llvm.atomicrmw add %at, %one monotonic : !llvm.ptr, i64
        return %before : i64
      }""").count
    with ThreadPoolExecutor(1) as other:
        assert [count(), count(), other.submit(count).result(), count()] == [10, 11, 10, 12]
