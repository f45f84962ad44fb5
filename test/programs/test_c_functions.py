"""Checks each public function of Inputs/corners.c. Its comment gives the flavour, and `twice` for second order."""

import functools
import re
from pathlib import Path

import numpy as np
import pytest

from support.c_functions import compiled, extracted
from support.derivatives import MODES, BothModes, SecondOrder, Split, Subject, Wide, run_checks
from support.native import needs_clang

ARGUMENTS = [np.array([0.7, -1.3, 0.45, 1.1, -0.6, 0.9, -0.25, 1.6]), 0.8, 4]
SOURCE = Path(__file__).with_name("Inputs").joinpath("corners.c").read_text()
FUNCTIONS = re.findall(r"^double (\w+)\(double \*x, double s, int n\) { // (\S+)( twice)?$", SOURCE, re.MULTILINE)
module_at = functools.cache(functools.partial(compiled, SOURCE))


@needs_clang
@pytest.mark.parametrize(("name", "flavour", "twice"), FUNCTIONS, ids=[name for name, *_ in FUNCTIONS])
def test_function(name, flavour, twice):
    checks = [BothModes(), Wide(), Split(), *map(SecondOrder, MODES if twice else ())]
    run_checks(extracted(module_at(flavour), name), Subject("f", ARGUMENTS), checks)
