"""A wheel built from the checkout, and installed into a new environment, works without the checkout."""

import os
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import distribution
from pathlib import Path

from support.native import CLANG

ROOT = Path(__file__).parents[2]
SQUARE = "func.func @f(%x: f64) -> f64 {\n  %r = arith.mulf %x, %x : f64\n  return %r : f64\n}\n"
SORTING = """
#include <cotan/cotan.h>
#include <stdlib.h>
int order(const void *a, const void *b) { return *(double *)a < *(double *)b ? -1 : 1; }
double least(double x) { double all[] = {x * x, 3 * x}; qsort(all, 2, 8, order); return all[0]; }
int main(void) { return __enzyme_autodiff(least, 5.0) != 3; }
"""


def test_the_installed_wheel_does_the_main_jobs(tmp_path):
    def run(*command, cwd=tmp_path):
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    home = tmp_path / "an environment"
    programs, site = home / "bin", Path(sysconfig.get_path("purelib", vars={"base": home}))
    venv.create(home, symlinks=True)
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", "--no-deps", "--no-index", "--no-compile", *tmp_path.glob("*.whl"))
    # The dependencies are borrowed, so that no network is needed.
    (site / "borrowed.pth").write_text(str(distribution("numpy").locate_file("")))
    assert (site / "cotan" / "py.typed").exists()

    (tmp_path / "f.mlir").write_text(SQUARE)
    script = "import cotan; print(cotan.__file__, cotan.grad(cotan.load('f.mlir')['f'])(3.0))"
    assert run(programs / "python", "-c", script) == f"{site / 'cotan' / '__init__.py'} 6.0\n"
    assert "MLIR: xtc-mlir-python-bindings" in run(programs / "cotan-opt", "--version")
    if CLANG:
        # This needs the header, and the body of `qsort`.
        (tmp_path / "sorting.c").write_text(SORTING)
        run(programs / "cotan-cc", "sorting.c")
        run("./a.out")
