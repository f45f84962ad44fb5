"""The shipped MLIR of the run-time tags is that of their C source."""

import runpy
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_tags_were_compiled_since_they_last_changed():
    stamp = runpy.run_path(str(ROOT / "tools" / "compile_runtime.py"))["stamp"]()
    assert (ROOT / "runtime" / "tags.mlir").read_text().startswith(stamp), "run tools/dev runtime"
