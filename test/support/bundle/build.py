"""Writes a folder with the GPU tests and benchmarks, already built, for a machine that has a GPU and no compiler.

The tests run here through the double of the driver, so no GPU is needed. There, run `python3 FOLDER/run.py`.
"""

import argparse
import importlib.metadata
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from packaging.requirements import Requirement

from support.cuda_double import Double

_ROOT = Path(__file__).resolve().parents[3]
_COPIED = {
    "python/cotan": "python/cotan",
    "test/lowering/gpu": "test/lowering/gpu",
    "test/support": "test/support",
    "benchmarks": "tools/benchmarks",
}


def _copy_distribution(name, folder):
    """With all that it requires, which for pytest is pure Python."""
    distribution = importlib.metadata.distribution(name)
    for file in distribution.files:
        if file.suffix == ".py" and ".." not in file.parts:
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file.locate(), folder / file)
    for needed in map(Requirement, distribution.requires or ()):
        if needed.marker is None or needed.marker.evaluate({"extra": ""}):
            _copy_distribution(needed.name, folder)


def _copy_sources(folder):
    """Of an earlier bundle only the benchmarks' expected results last, which are kept by what they depend on."""
    for stale in [folder / name for name in ("python", "test", "benchmarks") if (folder / name).exists()]:
        shutil.rmtree(stale)
    (folder / "prebuilt").mkdir(parents=True, exist_ok=True)
    for stale in folder.glob("prebuilt/*.so"):
        stale.unlink()
    shutil.copy(Path(__file__).with_name("run.py"), folder)
    for target, source in _COPIED.items():
        shutil.copytree(_ROOT / source, folder / target, ignore=shutil.ignore_patterns("__pycache__", "Output"))
    for name in ("pytest", "lazy_loader"):
        _copy_distribution(name, folder / "python")
    (folder / "pytest.ini").write_text("[pytest]\n")


def build(folder, double, tests="", benchmarks=()):
    """Returns whether all was built. `tests` is an expression for pytest's -k, and `benchmarks` are words."""
    _copy_sources(folder)
    environment = os.environ | {
        "COTAN_BUNDLE": str(folder),
        "COTAN_BUILD_BUNDLE": "1",
        "COTAN_CUDA_DRIVER": str(double.path),
        "PYTHONPATH": str(_ROOT / "test"),
    }
    commands = [
        ["-m", "pytest", "-p", "support.bundle.prebuilt", "--quiet", "test/lowering/gpu", "-k", tests],
        ["tools/benchmarks/gpu.py", *benchmarks],
    ]
    codes = [subprocess.run([sys.executable, *each], cwd=_ROOT, env=environment).returncode for each in commands]
    # pytest gives 5 if no test was chosen.
    return codes[0] in (0, 5) and codes[1] == 0


def main():
    parser = argparse.ArgumentParser(prog="tools/dev gpu --bundle", description=__doc__)
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier bundle")
    parser.add_argument("-k", default="", metavar="EXPRESSION", help="only these tests, as for pytest")
    parser.add_argument("--benchmarks", nargs="+", default=[], metavar="WORD", help="only those with such a name")
    options = parser.parse_args()
    folder = options.folder.resolve()
    is_bundle = (folder / "run.py").exists() and (folder / "prebuilt").is_dir()
    if folder.exists() and not is_bundle and (not folder.is_dir() or any(folder.iterdir())):
        parser.error(f"'{folder}' is neither an empty folder nor a bundle")
    with tempfile.TemporaryDirectory(prefix="cotan-double-") as scratch:
        is_whole = build(folder, Double(Path(scratch)), options.k, options.benchmarks)
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    print(f"Wrote {folder} ({size / 1e6:.0f} MB). Copy it to the GPU's machine, and run its run.py.")
    return 0 if is_whole else "error: some cases failed here, and will fail there"


if __name__ == "__main__":
    sys.exit(main())
