"""Each program under Inputs, in both modes, at second order, at width 2 and in split mode."""

from pathlib import Path

import numpy as np
import pytest

from support.derivatives import check

PROGRAMS = [
    pytest.param(text, id=text.partition("\n")[0].removeprefix("// ").replace(" ", "_"))
    for path in sorted((Path(__file__).parent / "Inputs").glob("*.mlir"))
    for text in path.read_text().split("// -----\n")
]


@pytest.mark.parametrize("text", PROGRAMS)
def test_derivatives_match_differences(text):
    check(text, [np.array([0.7, -1.3, 0.45, 1.1, -0.6, 0.9]), 0.8])
