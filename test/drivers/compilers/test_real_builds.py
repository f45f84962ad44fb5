"""Archives, other standard libraries, hardening flags and the rarer suffixes."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import cotan
from cotan._frontends.native import tools

INPUTS = Path(__file__).parent / "Inputs"
MAIN = (
    "double cube(double), __enzyme_autodiff(void *, ...); int main(void) { return __enzyme_autodiff(cube, 2.0) != 12; }"
)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        done = subprocess.run(
            [*line.replace("ar ", f"{tools.llvm_tool('llvm-ar')} ").split(), *more], capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_lto_finds_bodies_in_archives_of_every_kind(run):
    Path("cube.c").write_text("double cube(double x) { return x * x * x; }")
    Path("main.c").write_text(MAIN)
    for name in ("native", "bitcode"):
        Path(f"{name}.c").write_text(
            f'int puts(const char *); __attribute__((constructor)) static void f() {{ puts("{name}"); }}'
        )
    run("cotan-cc -flto -c cube.c main.c bitcode.c")
    run("cotan-cc -c native.c")
    Path("lib").mkdir()
    run("ar rcs whole.a cube.o native.o bitcode.o")
    run("ar rcsT lib/libthin.a cube.o native.o main.o")
    Path("inputs").write_text("-L lib '-lthin'")
    run("cotan-cc -flto main.o -Wl,--whole-archive whole.a -Wl,--no-whole-archive")
    assert sorted(run("./a.out").split()) == ["bitcode", "native"]
    run("cotan-cc -flto -Wl,@inputs")
    assert not run("./a.out")


def test_fat_objects_link_with_and_without_lto(run):
    Path("cube.c").write_text("double cube(double x) { return x * x * x; }")
    Path("main.c").write_text(MAIN)
    Path("plain.c").write_text("double cube(double); int main(void) { return cube(2) != 8; }")
    run("cotan-cc -O1 -flto -ffat-lto-objects -c cube.c main.c")
    run("cotan-cc -flto -ffat-lto-objects main.o cube.o")
    run("./a.out")
    run(f"{tools.compiler('c')} plain.c cube.o")
    run("./a.out")


def test_fortified_source(run):
    run("cotan-cc -O2 -D_FORTIFY_SOURCE=3 -lm", INPUTS / "fortified.c")
    run("./a.out")


def test_libcxx(run):
    probe = [tools.compiler("c++"), "-stdlib=libc++", "-E", "-xc++", "-include", "version", os.devnull]
    if subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("needs libc++")
    run("cotan-c++ -stdlib=libc++", INPUTS / "libcxx.cpp")
    run("./a.out")


@pytest.mark.skipif(not shutil.which("rustc"), reason="needs rustc")
def test_rust_vectors(run):
    Path("rows.rs").write_text(
        """#[no_mangle] pub extern "C" fn f(x: *const f64, n: usize) -> f64 {
            let x = unsafe { std::slice::from_raw_parts(x, n) };
            let mut rows: Vec<Vec<f64>> = Vec::new();
            for i in 0..5 * n { rows.push(vec![x[i % n]; i % n + 1]); }
            let mut sums = vec![0.0; n];
            for (i, row) in rows.iter().enumerate() { sums[i % n] += row.iter().product::<f64>(); }
            sums.iter().sum()
        }"""
    )
    run("rustc -O --crate-type=lib --emit=llvm-ir -Cpanic=abort -Cno-vectorize-loops -Cno-vectorize-slp rows.rs")
    gradient = cotan.grad(cotan.load("rows.ll")["f"])(np.array([1.0, 2.0, 3.0]), 3)
    np.testing.assert_allclose(gradient, [5, 20, 135])


@pytest.mark.parametrize("name", ["f.C", "f.c++", "f.i", "f.for"])
def test_load_takes_the_suffixes_of_the_compilers(tmp_path, name):
    source = "double f(double x) { return x * x; }"
    fixed_form = "      real*8 function f(x) bind(c)\n      real*8, value :: x\n      f = x * x\n      end\n"
    (tmp_path / name).write_text({"f.i": source, "f.for": fixed_form}.get(name, f'extern "C" {source}'))
    assert cotan.grad(cotan.load(tmp_path / name)["f"])(3.0) == 6


def test_threadprivate_counter_and_a_long_record(run):
    Path("count.f90").write_text(
        """module counts
          integer :: calls = 0
          !$omp threadprivate(calls)
        contains
          subroutine model(x, y)
            real(8) :: x, y, table(600)
            table = x
            read(10) table(2:)
            calls = calls + 1
            y = calls * table(1) * table(600)
          end subroutine
        end module
        use enzyme
        use counts
        real(8) :: x = 2, dx = 0, y, dy = 1
        write(10) [(1d0 * i, i = 1, 599)]
        rewind(10)
        calls = 2
        call enzyme_autodiff(model, x, dx, y, dy)
        if (dx /= 3 * 599) error stop
        end"""
    )
    run("cotan-fc -fopenmp count.f90")
    run("./a.out")
