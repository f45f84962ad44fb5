"""Every test here that uses `device` runs on the double of the driver, and again on a real GPU if there is one."""

import ctypes

import pytest

from support import cuda_double
from support.native import CLANG


@pytest.fixture(scope="session")
def session_double(tmp_path_factory):
    if not (CLANG and cuda_double.PTXAS and cuda_double.HEADER):
        pytest.skip("the double of the CUDA driver needs clang, ptxas and cuda.h: run tools/dev setup")
    return cuda_double.Double(tmp_path_factory.mktemp("cuda"))


@pytest.fixture
def double(session_double, monkeypatch):
    monkeypatch.setenv("COTAN_CUDA_DRIVER", str(session_double.path))
    session_double.spilled_bytes = 0
    yield session_double
    session_double.fail("")
    session_double.reset()
    assert session_double.context_depth == 0
    assert session_double.spilled_bytes == 0


def _has_gpu():
    try:
        return ctypes.CDLL("libcuda.so.1").cuInit(0) == 0
    except OSError:
        return False


@pytest.fixture(params=["double", "real"])
def device(request, monkeypatch):
    if request.param == "double":
        request.getfixturevalue("double")
    elif not _has_gpu():
        pytest.skip("there is no NVIDIA GPU")
    else:
        monkeypatch.delenv("COTAN_CUDA_DRIVER", raising=False)
