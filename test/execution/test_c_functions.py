"""Checks each public function of Inputs/corners.c, at the level of optimization that its comment names."""

import functools
import re
from pathlib import Path

import pytest

from support.c_functions import compiled, extracted
from support.derivatives import BothModes, Split, Subject, Wide, run_checks
from support.native import needs_clang
from support.random_programs.checking import ARGUMENTS

SOURCE = Path(__file__).with_name("Inputs").joinpath("corners.c").read_text()
FUNCTIONS = re.findall(r"^double (\w+)\(double \*x, double s, int n\) { // (\S+)$", SOURCE, re.MULTILINE)
module_at = functools.cache(functools.partial(compiled, SOURCE))


@needs_clang
@pytest.mark.parametrize(("name", "flavour"), FUNCTIONS)
def test_function(name, flavour):
    run_checks(extracted(module_at(flavour), name), Subject("f", ARGUMENTS), [BothModes(), Wide(), Split()])
