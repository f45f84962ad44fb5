import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "tools" / "benchmarks" / "tensors.py"


def test_the_tensor_benchmark_prints_a_row_and_draws_a_plot(tmp_path):
    command = [sys.executable, SCRIPT, "logsumexp", "--peers=", "--rounds=1", "--folder", tmp_path]
    assert "| logsumexp |" in subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    assert "logsumexp" in (tmp_path / "tensors.svg").read_text()
