"""The programs whose plans scratch.mlir pins give the right values."""

from pathlib import Path

import numpy as np

from support.derivatives import check

REFILLED, FUSED = (Path(__file__).parent / "scratch.mlir").read_text().split("// -----\n")
POINT = np.array([0.7, -1.3, 0.45, 1.1])


def primal(text, name):
    return text[: text.index("func.func private")].replace(f"@{name}(", "@f(")


def test_refilled_buffer():
    check(primal(REFILLED, "refilled"), [np.linspace(0, 1, 12).reshape(3, 4), POINT])


def test_fused_loop_with_scratch():
    check(primal(FUSED, "fused"), [POINT, np.array([0.5]), 3, True], results=0, variants=False)
