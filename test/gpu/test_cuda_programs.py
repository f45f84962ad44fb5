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
