"""Programs that check their own derivatives, built as a user would build them."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

INPUTS = Path(__file__).parent / "Inputs"
COMPILERS = {".c": "cotan-cc", ".cpp": "cotan-c++", ".f90": "cotan-fc"}
PROGRAMS = sorted([*(INPUTS / "cases").iterdir(), *(INPUTS / "programs").iterdir()])
PROGRAMS = [path for path in PROGRAMS if platform.machine() == "x86_64" or not path.name.startswith("x86_")]


def build_and_run(source, folder, *flags):
    compiler = Path(sys.executable).parent / COMPILERS[source.suffix]
    for command in ([compiler, *flags, f"-I{INPUTS}", source, "-o", "program", "-lm"], ["./program"]):
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("source", PROGRAMS, ids=lambda path: path.name)
def test_optimized(source, tmp_path):
    build_and_run(source, tmp_path, "-O2")


@pytest.mark.parametrize("source", PROGRAMS, ids=lambda path: path.name)
def test_unoptimized_and_sanitized(source, tmp_path):
    build_and_run(source, tmp_path, "-O0", "-g", *["-fsanitize=address,undefined"] * (source.suffix != ".f90"))


@pytest.mark.skipif(not Path("/usr/include/eigen3").exists(), reason="needs Eigen")
def test_eigen_solve(tmp_path):
    build_and_run(INPUTS / "eigen_solve.cpp", tmp_path, "-O0", "-I/usr/include/eigen3")


@pytest.mark.skipif(not Path("/usr/include/eigen3").exists(), reason="needs Eigen")
def test_eigen_packet_code(tmp_path):
    build_and_run(INPUTS / "eigen_packets.cpp", tmp_path, "-O2", "-I/usr/include/eigen3")


@pytest.mark.skipif(platform.machine() != "x86_64", reason="fences arithmetic")
def test_matrix_types_and_builtins(tmp_path):
    flags = ["-fenable-matrix", "-fassociative-math", "-fno-signed-zeros", "-fextend-variable-liveness"]
    build_and_run(INPUTS / "matrix_builtins.c", tmp_path, "-O2", *flags)


@pytest.mark.skipif("avx2" not in Path("/proc/cpuinfo").read_text(), reason="needs AVX2")
def test_avx2_intrinsics(tmp_path):
    build_and_run(INPUTS / "avx2_intrinsics.c", tmp_path, "-O2", "-mavx2", "-lmvec")


def test_older_clang(tmp_path, monkeypatch):
    older = next(filter(None, (shutil.which(f"clang-{version}") for version in range(15, 22))), None)
    if older is None:
        pytest.skip("needs a Clang from 15 to 21")
    monkeypatch.setenv("COTAN_CC", older)
    build_and_run(INPUTS / "programs" / "hooks.c", tmp_path, "-O2")
