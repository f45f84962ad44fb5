"""Directions that are packed into vectors can be differentiated again."""

from pathlib import Path

import numpy as np
import pytest

from cotan import _tuning as tuning
from support.derivatives import check

PROGRAMS = (Path(__file__).parent / "lanes.mlir").read_text().split("// -----\n")


@pytest.mark.parametrize(
    ("program", "name", "arguments", "results"),
    [
        (0, "orbit_adjoint", [0.7, 5, 0.1, -0.2, 0.3, 0.4], 4),
        (1, "chain_tangent", [0.7, 0.2, -0.5, 5], 2),
        (2, "square_tangent", [np.linspace(0, 1, 64) * scale for scale in (1, 2, -1)], 0),
    ],
)
def test_derivatives_of_packed_code_match_differences(program, name, arguments, results):
    with tuning.overridden(lanes="pack"):
        check(PROGRAMS[program].replace(f"private @{name}", "private @f"), arguments, results, False, False)
