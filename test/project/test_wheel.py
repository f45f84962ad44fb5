"""A wheel built from the checkout works without it."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
SQUARE = "func.func @f(%x: f64) -> f64 {\n  %r = arith.mulf %x, %x : f64\n  return %r : f64\n}\n"


def test_the_wheel_holds_all_that_the_main_job_needs(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    [wheel] = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    zipfile.ZipFile(wheel).extractall(site)
    assert (site / "cotan" / "py.typed").exists()
    assert list(site.rglob("cotan/cotan.h"))
    assert "cotan-opt" in next(site.glob("*.dist-info/entry_points.txt")).read_text()

    (tmp_path / "f.mlir").write_text(SQUARE)
    script = "import cotan; print(cotan.__file__, cotan.grad(cotan.load('f.mlir')['f'])(3.0))"
    environment = os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.stdout == f"{site / 'cotan' / '__init__.py'} 6.0\n", done.stderr
