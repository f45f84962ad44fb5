"""The compilers and `cotan.load` reuse an object or a derivative only when nothing that it depends on has changed."""

import os
import subprocess

import numpy as np
import pytest

import cotan
from cotan._frontends.native import jobs

PROGRAM = """
#include <cotan/cotan.h>
#include <stdio.h>
#include "power.h"
int main(void) { printf("%g", __enzyme_autodiff((void *)power, POINT)); }
"""


def test_each_change_rebuilds_just_what_depends_on_it(tmp_path):
    cache = tmp_path / "cache"
    (tmp_path / "main.c").write_text(PROGRAM)

    def build(body, *flags):
        """What the program prints, and how many entries that added to the cache."""
        (tmp_path / "power.h").write_text(f"double power(double x) {{ return {body}; }}\n")
        before = len(list(cache.glob("*")))
        environment = os.environ | {"COTAN_CACHE_DIR": str(cache)}
        subprocess.run(["cotan-cc", "main.c", *flags], cwd=tmp_path, env=environment, check=True)
        return subprocess.check_output(tmp_path / "a.out", text=True), len(list(cache.glob("*"))) - before

    assert build("x * x", "-DPOINT=3.0", "-MD", "-MF", "main.d") == ("6", 2)
    (tmp_path / "main.d").unlink()
    assert build("x * x", "-DPOINT=3.0", "-MD", "-MF", "main.d") == ("6", 0)
    assert "power.h" in (tmp_path / "main.d").read_text()
    assert build("x * x", "-DPOINT=4.0") == ("8", 1)
    assert build("x + x", "-DPOINT=4.0") == ("2", 2)
    # A file that code generation writes on the side is not in the cache, so neither is the object.
    assert build("x + x", "-DPOINT=4.0", "-fstack-usage") == ("2", 0)
    assert list(tmp_path.glob("*.su"))


def test_a_load_follows_its_headers_and_flags(tmp_path, monkeypatch):
    monkeypatch.setattr("cotan.rules._registry.added_models", 0)
    monkeypatch.setenv("COTAN_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "f.c").write_text('#include "scale.h"\ndouble f(double *x) { return SCALE * x[OFFSET]; }\n')

    def gradient(scale, offset):
        (tmp_path / "scale.h").write_text(f"#define SCALE {scale}\n")
        return list(cotan.grad(cotan.load(tmp_path / "f.c", [f"-DOFFSET={offset}"])["f"])(np.ones(2)))

    assert [gradient(2, 0), gradient(3, 0), gradient(3, 1)] == [[2, 0], [3, 0], [0, 3]]
    monkeypatch.setattr(jobs.DriverJob, "front_half", None)
    assert gradient(2, 0) == [2, 0]
    # What the function accesses comes from the cache too.
    with pytest.raises(cotan.errors.ShapeError, match="too short"):
        cotan.load(tmp_path / "f.c", ["-DOFFSET=0"])["f"](np.ones(0))
