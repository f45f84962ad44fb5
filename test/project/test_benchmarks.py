import runpy
import subprocess
import sys
from pathlib import Path

from support.native import needs_clang

SCRIPT = Path(__file__).parents[2] / "tools" / "benchmarks" / "c_programs.py"


@needs_clang
def test_every_c_benchmark_builds_and_matches_finite_differences(tmp_path):
    command = [sys.executable, SCRIPT, "--folder", tmp_path, "--rounds=1", "--seconds=0"]
    table = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    assert all(f"| {source.stem} |" in table for source in (SCRIPT.parent / "c").glob("*.c"))
    assert (tmp_path / "c.svg").exists()


@needs_clang
def test_the_programs_of_the_scale_benchmark_have_the_right_gradients(tmp_path):
    scale = runpy.run_path(str(SCRIPT.with_name("scale.py")))
    for name in scale["PROGRAMS"]:
        seconds, peak = scale["measure"](name, 10 if name == "calls" else 120, tmp_path)
        assert seconds > 0 and peak > 0
