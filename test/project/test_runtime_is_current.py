"""The shipped MLIR of the run-time support is that of its C source."""

import runpy
from pathlib import Path

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "compile_runtime.py"))


def test_each_file_was_compiled_since_it_last_changed():
    assert [source.name for source in TOOL["sources"]() if not TOOL["is_current"](source)] == [], (
        "run tools/dev runtime"
    )
    assert set(TOOL["GENERATED"].rglob("*.mlir")) == set(map(TOOL["output_of"], TOOL["sources"]()))
