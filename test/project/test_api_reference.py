"""docs/api.md says what the docstrings do."""

import runpy
from pathlib import Path


def test_the_page_is_current():
    tool = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "api_reference.py"))
    assert tool["PAGE"].read_text() == tool["reference"](), "run .venv/bin/python tools/api_reference.py"
