"""A small bundle, built, moved and run through the double of the driver."""

import subprocess
import sys


def test_a_bundle_runs_without_the_compiler_and_outlives_a_crash(double, tmp_path, monkeypatch):
    from support.bundle.build import build

    assert build(
        tmp_path / "built", double, "a_struct_passed or hooks_in_kernels or (match_the_cpu and gather)", ["trivial"]
    )
    bundle = (tmp_path / "built").rename(tmp_path / "moved")
    assert sum(file.stat().st_size for file in bundle.rglob("*")) < 50e6
    (bundle / "test/lowering/gpu/test_cuda_kernels.py").write_text("import os; os.kill(os.getpid(), 11)")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    command = [sys.executable, bundle / "run.py", "--jobs=1", "--peers="]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "ended by a signal: Segmentation fault" in done.stdout
    assert "passed test/lowering/gpu/test_device_tensors.py::test_gradients_match_the_cpu" in done.stdout
    assert "passed test/lowering/gpu/test_cuda_programs.py::test_hooks_in_kernels" in done.stdout
    assert "tensors/trivial      gradient: cotan" in done.stdout
    assert "3 passed, 1 failed" in done.stdout
