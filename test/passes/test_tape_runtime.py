"""The tape runtime, in the JIT."""

import ctypes
import random
import resource
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from cotan._execution import jit
from cotan.errors import RuntimeFault
from support.native import Program

WORK = (Path(__file__).parent / "Inputs" / "tape_work.mlir").read_text()
MIB = 1 << 20


@pytest.fixture(scope="module")
def program():
    return Program(WORK)


def expected(count, words):
    return words * count * (count - 1) // 2


def allocated_bytes():
    class Mallinfo(ctypes.Structure):
        _fields_ = [("fields", ctypes.c_size_t * 10)]

    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = Mallinfo
    fields = mallinfo().fields
    mapped, in_use = fields[4], fields[7]
    return mapped + in_use


@pytest.mark.parametrize(("count", "words"), [(0, 0), (5, 0), (3, 1), (100_000, 3), (40, 5000), (3, 10_000_000)])
def test_blocks_keep_their_contents(program, count, words):
    assert program.work(count, words, False) == program.work(count, words, False) == expected(count, words)


def test_repeated_work_touches_no_fresh_page(program):
    work = program.work
    work(1000, 5000, False)
    before = resource.getrusage(resource.RUSAGE_THREAD).ru_minflt
    for _ in range(5):
        work(1000, 5000, False)
    assert resource.getrusage(resource.RUSAGE_THREAD).ru_minflt - before < 100  # The tape has 10,000 pages.


def test_memory_stays_flat_as_the_work_varies_and_can_be_released(program):
    jit.release_tapes()
    before, generator = allocated_bytes(), random.Random(0)
    for _ in range(300):
        words = int(2 ** generator.uniform(0, 19))
        count = generator.randint(1, min(1000, 2**19 // words))
        assert program.work(count, words, False) == expected(count, words)
    assert 4 * MIB < allocated_bytes() - before < 24 * MIB  # The largest tape holds 4 MiB.
    jit.release_tapes()
    assert allocated_bytes() - before < MIB


def test_the_pool_is_bounded(program):
    jit.release_tapes()
    before = allocated_bytes()
    tapes = [program.fill(1, MIB // 8) for _ in range(100)]
    for tape in tapes:
        program.drain(*tape, 1, MIB // 8)
    assert allocated_bytes() - before < 18 * MIB


def test_another_library_on_another_thread_may_destroy_a_tape(program):
    other = Program(WORK)
    tapes = [program.fill(50, 100 + i) for i in range(8)]
    with ThreadPoolExecutor(4) as pool:
        sums = list(pool.map(lambda i: other.drain(*tapes[i], 50, 100 + i), range(8)))
    assert sums == [expected(50, 100 + i) for i in range(8)]


def test_a_fault_releases_the_live_tapes(program):
    jit.release_tapes()
    before = allocated_bytes()
    for _ in range(100):
        with pytest.raises(RuntimeFault, match=r"test.mlir:\d+:3: error: asked to fail"):
            program.work(1, MIB // 8, True)
    assert allocated_bytes() - before < 3 * MIB


def test_a_fault_reaches_only_its_own_thread(program):
    work, outcomes = program.work, {}

    def run(index):
        outcomes[index] = set()
        for _ in range(200):
            try:
                outcomes[index].add(work(200, 50, index % 2 == 1))
            except RuntimeFault:
                outcomes[index].add("fault")

    threads = [threading.Thread(target=run, args=(index,)) for index in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert outcomes == {0: {expected(200, 50)}, 1: {"fault"}, 2: {expected(200, 50)}, 3: {"fault"}}


@pytest.mark.parametrize("words", [2**56, -1])
def test_an_impossible_block_is_a_fault(program, words):
    with pytest.raises(RuntimeFault, match=r"(?s)test.mlir:10:11: error: out of memory for the tape.*--tape-budget"):
        program.work(1, words, False)
    assert program.work(3, 3, False) == expected(3, 3)


def test_buffers_are_aligned_and_their_size_cannot_overflow():
    program = Program("""
      func.func @f(%rows: index, %depth: index) -> (index, index, index, index) {
        %tape = "cotan.tape_create"() : () -> !llvm.ptr
        %buffer = "cotan.tape_buffer"(%tape, %rows, %depth) : (!llvm.ptr, index, index) -> memref<?x3x?xf32>
        %address = memref.extract_aligned_pointer_as_index %buffer : memref<?x3x?xf32> -> index
        %base, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %buffer
            : memref<?x3x?xf32> -> memref<f32>, index, index, index, index, index, index, index
        "cotan.tape_destroy"(%tape) : (!llvm.ptr) -> ()
        return %address, %sizes#0, %strides#0, %strides#1 : index, index, index, index
      }""")
    for rows in (0, 5, 50_000):
        address, *shape = program.f(rows, 7)
        assert address and address % 64 == 0 and shape == [rows, 21, 7]
    with pytest.raises(RuntimeFault, match="out of memory for the tape"):
        program.f(2**32, 2**32)


CELLS = {
    "i1": 1,
    "i16": 2,
    "f32": 4,
    "index": 8,
    "!llvm.ptr": 8,
    "complex<f64>": 16,
    "vector<4xf64>": 32,
    "vector<2x2xindex>": 32,
    "vector<f32>": 4,
    "!llvm.struct<(i32, f64)>": 16,
    "memref<f64>": 24,
    "memref<?x2xf32, strided<[?, 1], offset: ?>>": 56,
}


def test_a_cell_of_any_type_lies_where_the_dialect_says():
    program = Program(
        "".join(
            f"""func.func @copy{number}(%from: !llvm.ptr, %to: !llvm.ptr, %count: i64, %index: i64) {{
              %v = "cotan.tape_load"(%from, %count, %index) {{offset = 8}} : (!llvm.ptr, i64, i64) -> {kind}
              "cotan.tape_store"(%v, %to, %count, %index) {{offset = 8}} : ({kind}, !llvm.ptr, i64, i64) -> ()
              return
            }}"""
            for number, kind in enumerate(CELLS)
        )
    )
    for number, (kind, size) in enumerate(CELLS.items()):
        source, target = np.ones(512, np.uint8), np.zeros(512, np.uint8)
        getattr(program, f"copy{number}")(source, target, 3, 2)
        written = np.flatnonzero(target)
        assert written[0] == 8 * 3 + 2 * size, kind
        assert size / 2 <= written[-1] + 1 - written[0] <= size, kind


def test_deferred_frees_run_when_the_tape_is_destroyed():
    program = Program("""
      func.func @mark(%cell: !llvm.ptr) {
        %one = arith.constant 1.0 : f64
        llvm.store %one, %cell : f64, !llvm.ptr
        return
      }
      func.func @f(%cell: !llvm.ptr) -> (f64, f64) {
        %tape = "cotan.tape_create"() : () -> !llvm.ptr
        "cotan.tape_defer_free"(%tape, %cell) {with = @mark} : (!llvm.ptr, !llvm.ptr) -> ()
        %before = llvm.load %cell : !llvm.ptr -> f64
        "cotan.tape_destroy"(%tape) : (!llvm.ptr) -> ()
        %after = llvm.load %cell : !llvm.ptr -> f64
        return %before, %after : f64, f64
      }""")
    assert program.f(np.zeros(1)) == (0, 1)
