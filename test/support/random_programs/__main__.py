"""Checks many programs, in child processes, so that a crash or a hang ends only those."""

import argparse
import ctypes
import gc
import itertools
import multiprocessing
import os
import signal
import sys
import traceback
from collections import Counter
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from dataclasses import replace

from support.derivatives import NotSmoothError
from support.random_programs.checking import BATCH, FLAVOURS, Case, as_mlir, check
from support.random_programs.statements import shrink

_SECONDS_FOR_A_PROGRAM = 100
_NOT_SMOOTH = "not smooth"
_M_PERTURB = -6


def _is_fault(outcome):
    return not outcome.startswith(("passed", _NOT_SMOOTH))


def _outcome(case, text):
    """How a check ended, and the details."""
    signal.alarm(_SECONDS_FOR_A_PROGRAM)
    try:
        return check(case, text), ""
    except NotSmoothError:
        return _NOT_SMOOTH, ""
    except Exception as error:
        return type(error).__name__, traceback.format_exc(limit=-4)


def _outcomes(cases):
    # glibc then fills new and freed memory with a pattern, so that reading either gives wrong numbers.
    ctypes.CDLL(None).mallopt(_M_PERTURB, 0xBF)
    # The process ends soon, and collecting would copy all the pages that it shares with its parent.
    gc.disable()
    return list(map(_outcome, cases, as_mlir(cases)))


def _isolated_outcomes(cases):
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as child:
        try:
            return child.submit(_outcomes, cases).result()
        except BrokenProcessPool:
            failure = "crash or hang", ""
        except Exception as error:
            failure = "not imported", str(error)
    half = len(cases) // 2
    return _isolated_outcomes(cases[:half]) + _isolated_outcomes(cases[half:]) if half else [failure]


def _report(case, outcome, details, shrinking):
    if shrinking:

        def fails(**changes):
            return _isolated_outcomes([replace(case, **changes)])[0][0] == outcome

        case = replace(case, has_variants=not fails(has_variants=False))
        case = replace(case, block=shrink(case.block, lambda block: fails(block=block)))
        [(outcome, details)] = _isolated_outcomes([case])
    print(f"// seed {case.seed}, {case.flavour}: {outcome}\n{details}{case.source() if shrinking else ''}", flush=True)


def main():
    parser = argparse.ArgumentParser("python -m support.random_programs")
    parser.add_argument("first", type=int, help="the first seed")
    parser.add_argument("count", type=int, help="the number of seeds")
    parser.add_argument("--shrink", action="store_true", help="shrink each failing program, and print it")
    parser.add_argument("--flavour", choices=sorted(set(FLAVOURS)), help="by default, it depends on the seed")
    parser.add_argument("--verbose", action="store_true", help="print the outcome of each seed")
    options = parser.parse_args()

    # Idle threads would spin.
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")
    # Children inherit what this loads.
    empty = Case(0, "pointer", ())
    check(empty, empty.source())
    counts = Counter()
    for _, seeds in itertools.groupby(range(options.first, options.first + options.count), lambda seed: seed // BATCH):
        cases = [Case.of(seed, options.flavour) for seed in seeds]
        for case, (outcome, details) in zip(cases, _isolated_outcomes(cases), strict=True):
            counts[case.flavour, outcome] += 1
            if _is_fault(outcome) or options.verbose:
                _report(case, outcome, details, options.shrink and _is_fault(outcome))
    for (flavour, outcome), count in sorted(counts.items()):
        print(f"{count:6} {flavour}: {outcome}")
    return any(_is_fault(outcome) for _, outcome in counts)


if __name__ == "__main__":
    sys.exit(main())
