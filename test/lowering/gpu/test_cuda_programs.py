"""Whole CUDA programs, built by cotan-c++ against NVIDIA's run-time library. Each checks its own derivatives."""

import os
import subprocess
from pathlib import Path

import pytest

from support.bundle import prebuilt

INPUTS = Path(__file__).with_name("Inputs")


@pytest.fixture
def folder(device, request, tmp_path):
    yield tmp_path
    if request.node.callspec.params["device"] == "double":
        # Clang's flags decide whether these programs spill registers.
        request.getfixturevalue("session_double").take_spills()


def runner(name, flags, folder):
    """The double, if it is in use, also stands in for the run-time library."""
    program = prebuilt.program(INPUTS / f"{name}.cu", flags, folder)
    environment = os.environ | {"LD_PRELOAD": os.environ.get("COTAN_CUDA_DRIVER", "")}

    def run(*arguments):
        done = subprocess.run([program, *arguments], env=environment, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    return run


def test_hooks_in_kernels(folder):
    assert runner("hooks_in_kernels", ["-O2"], folder)() == (0, "")


def test_host_launches(folder):
    # cuBLAS is too large for a bundle.
    cublas = [] if prebuilt.FOLDER else ["-DWITH_CUBLAS", os.environ.get("COTAN_CUDA_DRIVER", "-lcublas")]
    assert runner("host_launches", ["-O0", "-g", *cublas], folder)() == (0, "")


def test_time_loops_and_hidden_pointers(folder):
    run = runner("time_loops", ["-O1", "--tape-budget=200K"], folder)
    assert run() == (0, "")
    causes = {"variable": "variable 'hidden'", "table": "assert", "shadow": "a shadow lies in"}
    for fault, cause in (causes | {"long": "a constant table of pointers", "flag": "assert"}).items():
        code, output = run(fault)
        assert code == 1
        assert cause in output


REFUSED = """
#include <cotan/cotan.h>
__device__ int calls;
__global__ void square(double *x) { x[threadIdx.x] *= x[threadIdx.x], calls = calls + 1; }
__global__ void rows(double **x) { x[0][threadIdx.x] *= x[1][threadIdx.x]; }
void steps(double *x, double **table, int count) {
  for (int step = 0; step < count; ++step) {
    cotan_checkpoint(2);
    square<<<1, 8>>>(x);
  }
  for (int step = 0; step < count; ++step) {
    cotan_checkpoint(2);
    rows<<<1, 8>>>(table);
  }
}
void gradient(double *x, double *dx, double **t, double **dt) { __enzyme_autodiff((void *)steps, x, dx, t, dt, 9); }
"""

THROUGH_VARIABLES = """
#include <cotan/cotan.h>
__device__ double *kept;
__constant__ double factor;
__global__ void put(double *x) { kept = x; }
__global__ void get(double *y) { *y = *kept; }
__global__ void scale(double *y) { *y *= factor; }
void stored(double *x, double *y) {
  put<<<1, 1>>>(x);
  get<<<1, 1>>>(y);
}
void copied(double *x, double *y) {
  double *copy;
  cudaMalloc(&copy, sizeof *x);
  cudaMemcpy(copy, x, sizeof *x, cudaMemcpyDefault);
  cudaMemcpyToSymbol(kept, &copy, sizeof copy);
  get<<<1, 1>>>(y);
}
void constant(double *x, double *y) {
  cudaMemcpyToSymbol(factor, x, sizeof *x);
  scale<<<1, 1>>>(y);
}
void gradients(double *x, double *dx, double *y, double *dy) {
  __enzyme_autodiff((void *)stored, x, dx, y, dy);
  __enzyme_autodiff((void *)copied, x, dx, y, dy);
  __enzyme_autodiff((void *)constant, x, dx, y, dy);
}
"""


def test_a_checkpoint_is_refused_if_a_kernel_has_state_that_it_is_not_given(tmp_path):
    (tmp_path / "steps.cu").write_text(REFUSED)
    done = subprocess.run(["cotan-c++", "-c", "steps.cu"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "uses a __device__ or __constant__ variable" in done.stderr
    assert "finds pointers in memory" in done.stderr


def test_active_data_must_not_pass_through_variables(tmp_path):
    (tmp_path / "through.cu").write_text(THROUGH_VARIABLES)
    done = subprocess.run(["cotan-c++", "-c", "through.cu"], cwd=tmp_path, capture_output=True, text=True)
    assert done.stderr.count("error: this may read back active data") == 3
