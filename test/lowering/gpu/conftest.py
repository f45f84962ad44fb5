"""Every test here that uses `device` runs on the double of the driver, and again on a real GPU if there is one."""

import contextlib
import ctypes

import numpy as np
import pytest

from support.bundle import prebuilt

# What needs the compiler is imported by the fixtures, since a bundle has none.


@pytest.fixture(scope="session")
def clang():
    from support.native import CLANG

    if CLANG is None:
        pytest.skip("clang is not installed")


@pytest.fixture(scope="session")
def session_double(clang, tmp_path_factory):
    from support import cuda_double

    if not (cuda_double.PTXAS and cuda_double.HEADER):
        pytest.skip("the double of the CUDA driver needs ptxas and cuda.h: run tools/dev setup")
    return cuda_double.Double(tmp_path_factory.mktemp("cuda"))


@pytest.fixture
def double(session_double, monkeypatch):
    monkeypatch.setenv("COTAN_CUDA_DRIVER", str(session_double.path))
    session_double.take_spills()
    yield session_double
    session_double.fail("")
    session_double.reset()
    assert session_double.context_depth == 0
    assert session_double.take_spills() == 0


def _has_gpu():
    try:
        return ctypes.CDLL("libcuda.so.1").cuInit(0) == 0
    except OSError:
        return False


class Device:
    def __init__(self, counters=None):
        self._counters = counters

    @contextlib.contextmanager
    def counting(self, **changes):
        """Checks by how much the double's counters change: by a number, or within a range. A GPU has none."""
        before = {name: getattr(self._counters, name) for name in changes} if self._counters else {}
        yield
        for name, start in before.items():
            wanted = changes[name] if isinstance(changes[name], range) else [changes[name]]
            assert getattr(self._counters, name) - start in wanted, name


@pytest.fixture(params=["double", "real"])
def device(request, monkeypatch):
    # A bundle runs each test alone, so its numbers must not depend on the tests before it.
    monkeypatch.setattr(request.module, "random", np.random.default_rng(0).standard_normal, raising=False)
    if request.param == "double":
        return Device(request.getfixturevalue("double").counters)
    if prebuilt.FOLDER is None:
        if not _has_gpu():
            pytest.skip("there is no NVIDIA GPU")
        monkeypatch.delenv("COTAN_CUDA_DRIVER", raising=False)
    return Device()
