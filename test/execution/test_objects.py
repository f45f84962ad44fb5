"""Objects and shared libraries, linked into C programs."""

import platform
import subprocess
from pathlib import Path

import pytest

from cotan._execution.codegen import CodegenOptions
from cotan._execution.emit import emit
from cotan._ir.llvm.capi import undefined_symbols
from support.native import CLANG, lowered, needs_clang

WORK = (Path(__file__).parents[1] / "passes" / "Inputs" / "tape_work.mlir").read_text()
DECLARATIONS = """
  #include <dlfcn.h>
  #include <pthread.h>
  #include <stdbool.h>
  #include <stdio.h>
  #include <stdlib.h>
  long work(long, long, bool), other_work(long, long, bool);
  void cotan_release_tapes(void);
"""


@pytest.fixture(scope="module")
def objects(tmp_path_factory):
    folder = tmp_path_factory.mktemp("objects")
    other = WORK.replace("@work", "@other_work").replace(" attributes {llvm.emit_c_interface}", "")
    for name in ("fill", "drain"):
        other = other.replace(f"func.func @{name}", f"func.func private @{name}")
    (folder / "work.o").write_bytes(emit(lowered(WORK), "obj"))
    (folder / "other.o").write_bytes(emit(lowered(other), "obj"))
    return [folder / "work.o", folder / "other.o"]


def run_c(folder, source, *arguments):
    (folder / "main.c").write_text(DECLARATIONS + source)
    subprocess.run([CLANG, "main.c", *arguments, "-o", "main", "-pthread", "-ldl"], cwd=folder, check=True)
    return subprocess.run([folder / "main"], cwd=folder, capture_output=True, text=True)


@needs_clang
def test_several_objects_link_and_leak_nothing_on_any_thread(objects, tmp_path):
    source = """
      void *run(void *sum) { *(long *)sum = work(1000, 100, false) + other_work(10, 100000, false); return NULL; }
      int main(void) {
        long sums[4];
        pthread_t threads[3];
        for (int i = 0; i < 3; i++) pthread_create(&threads[i], NULL, run, &sums[i]);
        run(&sums[3]);
        for (int i = 0; i < 3; i++) pthread_join(threads[i], NULL);
        cotan_release_tapes();
        printf("%ld", sums[0] + sums[1] + sums[2] + sums[3] + work(3, 1, false));
      }"""
    done = run_c(tmp_path, source, *objects, "-fsanitize=address")
    assert (done.returncode, done.stderr, int(done.stdout)) == (0, "", 4 * (49_950_000 + 4_500_000) + 3)


@needs_clang
def test_a_fault_prints_its_place_and_exits(objects, tmp_path):
    done = run_c(tmp_path, 'int main(void) { puts("before"); work(1, 1, true); puts("after"); }', *objects)
    assert (done.returncode, done.stdout, done.stderr) == (1, "before\n", "test.mlir:45:3: error: asked to fail\n")


@needs_clang
def test_a_replaced_handler_that_returns_still_ends_the_program(objects, tmp_path):
    source = """
      void cotan_error(const char *message) { printf("mine: %s", message); }
      int main(void) { work(1, 1, true); puts("after"); }"""
    done = run_c(tmp_path, source, *objects)
    assert (done.returncode, done.stdout, done.stderr) == (1, "mine: test.mlir:45:3: error: asked to fail", "")


@needs_clang
def test_the_c_interface_is_emitted_on_request(objects, tmp_path):
    source = """
      struct filled { void *tape, *last; };
      void _mlir_ciface_fill(struct filled *, long, long);
      long drain(void *, void *, long, long);
      int main(void) { struct filled f; _mlir_ciface_fill(&f, 4, 2); return drain(f.tape, f.last, 4, 2); }"""
    assert run_c(tmp_path, source, objects[0]).returncode == 12


@needs_clang
def test_a_thread_may_outlive_an_unloaded_library(tmp_path):
    (tmp_path / "work.so").write_bytes(emit(lowered(WORK), "shared"))
    source = """
      pthread_barrier_t barrier;
      void *run(void *work) {
        long sum = ((long (*)(long, long, bool))work)(4, 2, false);
        pthread_barrier_wait(&barrier);
        pthread_barrier_wait(&barrier);
        return (void *)sum;
      }
      int main(void) {
        void *library = dlopen("./work.so", RTLD_NOW), *sum;
        pthread_t thread;
        pthread_barrier_init(&barrier, NULL, 2);
        pthread_create(&thread, NULL, run, dlsym(library, "work"));
        pthread_barrier_wait(&barrier);
        dlclose(library);
        pthread_barrier_wait(&barrier);
        pthread_join(thread, &sum);
        return (long)sum;
      }"""
    assert run_c(tmp_path, source).returncode == 12


def exp_loop(flags):
    return lowered(f"""
      func.func @f(%x: memref<?xf64>, %n: index) {{
        affine.for %i = 0 to %n {{
          %v = affine.load %x[%i] : memref<?xf64>
          %e = math.exp %v fastmath<{flags}> : f64
          affine.store %e, %x[%i] : memref<?xf64>
        }}
        return
      }}""")


@pytest.mark.skipif(platform.machine() != "x86_64", reason="vector math functions are offered on x86 only")
@pytest.mark.parametrize(
    ("flags", "asked", "used"), [("none", False, False), ("afn", False, True), ("none", True, True)]
)
def test_vector_math_is_used_only_where_allowed(flags, asked, used):
    names = undefined_symbols(emit(exp_loop(flags), "obj", CodegenOptions(vector_math=asked)))
    assert any(name.startswith("_ZGV") for name in names) == used


def test_a_module_without_tapes_or_faults_gets_no_runtime():
    assert b"cotan" not in emit(exp_loop("none"), "llvm")
