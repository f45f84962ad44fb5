"""Whole CUDA programs, built by cotan-c++ against NVIDIA's run-time library. Each checks its own derivatives."""

import ctypes.util
import os
import subprocess
from pathlib import Path

import pytest

INPUTS = Path(__file__).with_name("Inputs")


@pytest.fixture(params=["double", "real"])
def library(request):
    """What a program must preload, if anything."""
    if request.param == "double":
        return request.getfixturevalue("session_double").path
    if not ctypes.util.find_library("cuda"):
        pytest.skip("there is no NVIDIA GPU")
    return None


@pytest.mark.parametrize(("name", "flags"), [("hooks_in_kernels", ["-O2"]), ("host_launches", ["-O0", "-g"])])
def test_program(name, flags, library, tmp_path):
    if name == "host_launches":
        flags = [*flags, library or "-lcublas"]
    subprocess.run(["cotan-c++", INPUTS / f"{name}.cu", *flags, "-o", tmp_path / name], check=True)
    environment = os.environ | ({"LD_PRELOAD": str(library)} if library else {})
    done = subprocess.run([tmp_path / name], env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


REFUSED = """
#include <cotan/cotan.h>
__global__ void square(double *x) { x[threadIdx.x] *= x[threadIdx.x]; }
void steps(double *x, int count) {
  for (int step = 0; step < count; ++step) {
    cotan_checkpoint(2);
    square<<<1, 8>>>(x);
  }
}
void gradient(double *x, double *dx, int count) { __enzyme_autodiff((void *)steps, x, dx, count); }
"""


def test_a_checkpoint_around_a_launch_is_refused(tmp_path):
    (tmp_path / "steps.cu").write_text(REFUSED)
    done = subprocess.run(["cotan-c++", "-c", "steps.cu"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "cannot checkpoint this loop: it uses a CUDA device" in done.stderr
