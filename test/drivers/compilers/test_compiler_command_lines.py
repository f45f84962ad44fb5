"""The compilers behave as clang does on the command lines that build systems write."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import cotan
from cotan._frontends.native import tools

ROOT = Path(__file__).parents[3]
DOWNSTREAM = Path(__file__).parent / "Inputs" / "downstream"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(tmp_path)

    def run(*command, input=None):
        done = subprocess.run(command, input=input, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_file_without_hooks_compiles_exactly_as_with_clang(run):
    run("cotan-cc", "-O2", "-c", DOWNSTREAM / "model.c", "-o", "ours.o")
    run(tools.compiler("c"), "-O2", "-c", DOWNSTREAM / "model.c", "-o", "theirs.o")
    assert Path("ours.o").read_bytes() == Path("theirs.o").read_bytes()


def test_differentiating_c_imports_nothing_that_only_tensors_need(run, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    monkeypatch.setenv("COTAN_CACHE_DIR", "")
    done = subprocess.run(["cotan-cc", "-c", DOWNSTREAM / "main.c"], capture_output=True, text=True, check=True)
    imported = set(re.findall(r"[\w.]+$", done.stderr, re.MULTILINE))
    assert imported & {"cotan._autodiff", "mlir.dialects.linalg"} == {"cotan._autodiff"}


def test_response_file_dependencies_and_odd_names(run):
    shutil.copy(DOWNSTREAM / "main.c", 'a "$b".c')
    Path("flags").write_text("-O1 -MD -MF deps -c")
    run("cotan-cc", "@flags", "-fplugin=/nowhere/ClangEnzyme-19.so", 'a "$b".c', "-o", "a.o")
    run("cotan-cc", "a.o")
    run("./a.out")
    assert "cotan.h" in Path("deps").read_text()


def test_standard_input_target_flags_and_no_added_debug_information(run):
    source = "double __enzyme_autodiff(void *, ...); double f(double x) { return x * x * x; }"
    source += "double g(double x) { return __enzyme_autodiff(f, x); }"
    text = run("cotan-cc", "-O0", "-fsanitize=address", "-S", "-emit-llvm", "-xc", "-", "-o", "-", input=source)
    assert "call double (ptr, ...) @__enzyme" not in text
    assert "sanitize_address" in text
    assert "DISubprogram" not in text


def test_inline_function_that_only_some_units_differentiate(run):
    Path("shared.h").write_text(
        "#include <cotan/cotan.h>\n"
        "[[gnu::noinline]] inline double f(double x, double y) { static int calls; return ++calls, x * x * y; }\n"
    )
    bodies = {
        "by_x": "__enzyme_autodiff((void *)f, 2.0, enzyme_const, 3.0)",
        "by_y": "__enzyme_autodiff((void *)f, enzyme_const, 2.0, 3.0)",
        "plain": "f(2, 3)",
    }
    for name, body in bodies.items():
        Path(f"{name}.cpp").write_text(f'#include "shared.h"\ndouble {name}() {{ return {body}; }}')
    Path("main.cpp").write_text(
        "double by_x(), by_y(), plain();\nint main() { return by_x() != 12 || by_y() != 4 || plain() != 12; }"
    )
    run("cotan-c++", "-O1", "plain.cpp", "by_x.cpp", "by_y.cpp", "main.cpp")
    run("./a.out")


def test_rules_for_functions_in_another_file(run):
    run("cotan-cc", "-O1", *(DOWNSTREAM.parent / "elsewhere").iterdir(), "-lm")
    run("./a.out")


def test_lto_differentiates_across_files(run):
    run("cotan-cc", "-O2", "-flto=thin", DOWNSTREAM / "across_files.c", DOWNSTREAM / "model.c")
    run("./a.out")


@pytest.mark.skipif(not shutil.which("cmake"), reason="needs CMake")
def test_cmake_package(run):
    run("cmake", "-S", ROOT, "-B", "package", f"-DCMAKE_INSTALL_PREFIX={Path('prefix').absolute()}")
    run("cmake", "--install", "package")
    run("cmake", "-S", DOWNSTREAM, "-B", "build", f"-DCMAKE_PREFIX_PATH={Path('prefix').absolute()}")
    run("cmake", "--build", "build")
    run("build/slope")
    run("build/across_files")


@pytest.mark.skipif(not shutil.which("rustc"), reason="needs rustc")
def test_rust_example(run):
    source = ROOT / "docs" / "examples" / "rosenbrock.rs"
    command = source.read_text().splitlines()[0].split()[1:-1]
    run(*command, source)
    gradient = cotan.grad(cotan.load("rosenbrock.ll")["rosenbrock"])(np.array([1.0, 2.0, 3.0]), 3)
    np.testing.assert_allclose(gradient, [-400, 1002, -200])


@pytest.mark.parametrize("inputs", [["-include", "model.cpp"], ["-flto", "model.cpp"]], ids=["one file", "lto"])
def test_explain_tape(run, inputs):
    Path("model.cpp").write_text(
        "namespace sim { double decay(double x, int n) {\nwhile (n--)\nx = __builtin_sin(x);\nreturn x; } }"
    )
    Path("main.cpp").write_text(
        "#include <cotan/cotan.h>\nnamespace sim { double decay(double, int); }\n"
        "int main(int n, char **) { return __enzyme_autodiff<double>((void *)sim::decay, 0.0, n) != 1; }"
    )
    done = subprocess.run(["cotan-c++", "-O2", "--explain-tape", *inputs, "main.cpp"], capture_output=True, text=True)
    assert re.search(r"model.cpp:3:\d+: remark: 'sim::decay\(double, int\).*8 bytes for each iteration", done.stderr)
    run("./a.out")


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_allocated_fortran_pointer_carries_its_gradient(run, level):
    Path("pointer.f90").write_text(
        """program main
          use enzyme
          real(8) :: x(3) = [1, 2, 4], dx(3) = 0, y, dy = 1
          call enzyme_autodiff(squares, x, dx, y, dy)
          if (any(dx /= 2 * x)) error stop
        contains
          subroutine squares(x, y)
            real(8) :: x(3), y
            real(8), pointer :: p(:)
            allocate(p(3))
            p = x * x
            y = sum(p)
            deallocate(p)
          end subroutine
        end program"""
    )
    subprocess.run(["cotan-fc", level, "pointer.f90", "-o", "pointer"], check=True)
    assert subprocess.run(["./pointer"]).returncode == 0
