"""The plugin in docs/examples installs, passes its own lit suite, and has its compiled code cached."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "toy"
SLOPE = """
import cotan, sys
print(cotan.grad(cotan.load(sys.argv[1])["f"])(2.0), "cotan._autodiff.sweeps" in sys.modules)
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Beside the environment and not in it, where every other test would load it."""
    folder = tmp_path_factory.mktemp("toy")
    shutil.copytree(EXAMPLE, folder / "source")
    options = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--target", folder / "site"]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, folder / "source"], check=True)
    return folder


def run(installed, *command):
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(installed / "site")}, capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout.decode()


def test_its_lit_suite_passes(installed):
    assert "Passed: 4" in run(installed, "lit", "-v", "-j1", installed / "source" / "test")


def test_the_cache_follows_its_rules(installed):
    command = sys.executable, "-c", SLOPE, EXAMPLE / "test" / "cube.mlir"
    assert run(installed, *command).split() == ["12.0", "True"]
    assert run(installed, *command).split() == ["12.0", "False"]
    rules = installed / "site" / "cotan_toy" / "derivatives.py"
    original = rules.read_text()
    rules.write_text(original.replace("3 * x * x", "30 * x * x"))
    try:
        assert run(installed, *command).split() == ["120.0", "True"]
    finally:
        rules.write_text(original)
