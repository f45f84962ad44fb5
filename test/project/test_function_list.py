"""docs/functions.md lists what the code has, and SciPy has each of those names."""

import operator
import runpy
from pathlib import Path

import scipy

from cotan import _scipy


def test_the_page_is_current():
    tool = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "function_list.py"))
    assert tool["PAGE"].read_text() == tool["page"](), "run .venv/bin/python tools/function_list.py"


def test_each_name_leads_to_its_counterpart():
    for module, table in _scipy.FUNCTIONS.items():
        for name in table:
            assert _scipy._counterpart(operator.attrgetter(f"{module}.{name}")(scipy))[1] is not None, name
