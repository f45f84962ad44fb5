"""Checks the programs of a range of seeds, and counts how they fare."""

import argparse
import hashlib
import itertools
import os
import random
import re
import signal
import sys
from collections import Counter, defaultdict
from dataclasses import replace

from support.random_programs import checking
from support.random_programs.checking import Case
from support.random_programs.isolation import Died, Outcome, isolated, judged
from support.random_programs.nests import checking as nests
from support.random_programs.sources import cases as sources
from support.random_programs.sources import outcomes as source_outcomes
from support.random_programs.sources.cases import SourceCase
from support.random_programs.statements import BATCH, kinds_in, shrink

# Of each hundred batches.
SHARES = {"c-memory": 20, "c-effects": 10, "c-ties": 14, "c-mixed": 12, "c-refusable": 3}
SHARES |= {"c++-memory": 3, "c++-exceptions": 3, "c++-mixed": 3, "c++-refusable": 1, "c++-libraries": 1}
SHARES |= {"fortran-memory": 2, "fortran-mixed": 4, "fortran-refusable": 1}
SHARES |= {"c++-eigen-boost": 0}  # Each of its programs takes many seconds.
SHARES |= {"c-nests": 10, "memref-nests": 5}
SHARES |= dict.fromkeys(checking.FLAVOURS, 1)
_ORDER = random.Random(0).sample(list(SHARES), 100, counts=SHARES.values())
_VERDICTS = ("passed", "unchecked", "refused", "failed")
_SECONDS_FOR_A_PROGRAM = 200


def _case(seed, flavour, only):
    flavour = flavour or _ORDER[seed // BATCH % len(_ORDER)]
    if flavour in sources.FLAVOURS:
        return SourceCase.of(seed, flavour, only)
    if flavour in nests.FLAVOURS:
        return nests.NestCase.of(seed, flavour)
    # The variants cost more than all the rest.
    return replace(Case.of(seed, flavour), has_variants=seed % 3 == 0)


def _imported_outcomes(cases):
    checker = nests if cases[0].flavour in nests.FLAVOURS else checking
    [texts] = isolated(checker.as_mlir, [cases], _SECONDS_FOR_A_PROGRAM)
    if not isinstance(texts, Died):
        pairs = list(zip(cases, texts, strict=True))
        found = isolated(lambda pair: judged(checker.check, *pair), pairs, _SECONDS_FOR_A_PROGRAM)
        for case, result in zip(cases, found, strict=True):
            yield case, Outcome("failed", "crash or hang", str(result)) if isinstance(result, Died) else result
    elif half := len(cases) // 2:
        yield from _imported_outcomes(cases[:half])
        yield from _imported_outcomes(cases[half:])
    else:
        yield cases[0], Outcome("failed", "not imported", str(texts))


def outcomes(cases):
    """Each case of a batch, with its outcome."""
    return (source_outcomes.outcomes if isinstance(cases[0], SourceCase) else _imported_outcomes)(cases)


def _shrunk(case, outcome):
    def fails(**changes):
        [(_, other)] = outcomes([replace(case, **changes)])
        return (other.verdict, other.cause) == (outcome.verdict, outcome.cause)

    case = replace(case, has_variants=case.has_variants and not fails(has_variants=False))
    [result] = outcomes([replace(case, block=shrink(case.block, lambda block: fails(block=block)))])
    return result


def _report(case, outcome, with_source):
    kinds = " ".join(sorted(kinds_in(case.block)))
    lines = [f"seed {case.seed}, {case.flavour}: {outcome.verdict} {outcome.cause} [{kinds}]"]
    details = [f"    {line}" for line in outcome.details.splitlines() if line]
    lines += details if with_source or len(details) <= 6 else [*details[:3], "    ...", *details[-2:]]
    print("\n".join([*lines, *[case.source()] * with_source]), flush=True)


class _Tally:
    def __init__(self):
        self._counts, self._texts = defaultdict(Counter), set()

    def add(self, case, outcome):
        text = case.text if isinstance(case, SourceCase) else case.source()
        digest = hashlib.sha1(re.sub(rf"\b(p|f|twin){case.seed}", "", text).encode()).digest()
        marks = ["programs", outcome.verdict, *["optimized"] * case.is_optimized]
        marks += ["distinct"] * (digest not in self._texts)
        self._texts.add(digest)
        for row in (case.flavour, "total"):
            self._counts[row].update(marks)

    @property
    def has_failures(self):
        return self._counts["total"]["failed"] > 0

    def show(self):
        columns = ("programs", "distinct", "optimized", *_VERDICTS)
        print(f"{'flavour':18}" + "".join(f"{column:>10}" for column in columns))
        for row in sorted(self._counts):
            print(f"{row:18}" + "".join(f"{self._counts[row][column]:10}" for column in columns))
        seconds = sum(os.times()[:4]) / max(1, self._counts["total"]["programs"])
        print(f"{seconds:.2f} s of CPU for each program", flush=True)


def _options():
    parser = argparse.ArgumentParser("python -m support.random_programs")
    parser.add_argument("first", type=int, help="the first seed")
    parser.add_argument("count", type=int, help="the number of seeds")
    parser.add_argument("--flavour", choices=sorted(SHARES), help="by default, it depends on the seed")
    parser.add_argument("--kinds", help="the kinds of statement to use, with commas; needs a source flavour")
    parser.add_argument("--shrink", action="store_true", help="shrink each failing program, and print it")
    parser.add_argument("--print", action="store_true", help="print each program that is reported")
    parser.add_argument("--verbose", action="store_true", help="report every seed, not only those that fail")
    options = parser.parse_args()
    options.kinds = options.kinds.split(",") if options.kinds else []
    _, theme, others = sources.FLAVOURS.get(options.flavour, ("", {}, {}))
    if unknown := set(options.kinds) - {*theme, *others}:
        parser.error(f"that flavour has no kind '{min(unknown)}'; it has: {', '.join([*theme, *others]) or 'none'}")
    return options


def main():
    options, tally = _options(), _Tally()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    # Idle threads would spin.
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")
    seeds = range(options.first, options.first + options.count)
    try:
        # Children inherit what this loads.
        empty = Case(0, "pointer", (), has_variants=False)
        checking.check(empty, empty.source())
        for _, batch in itertools.groupby(seeds, lambda seed: seed // BATCH):
            for case, outcome in outcomes([_case(seed, options.flavour, options.kinds) for seed in batch]):
                tally.add(case, outcome)
                if outcome.verdict == "failed" and options.shrink:
                    _report(*_shrunk(case, outcome), with_source=True)
                elif outcome.verdict == "failed" or options.verbose:
                    _report(case, outcome, options.print)
    except KeyboardInterrupt:
        print("interrupted")
        return 130
    finally:
        tally.show()
    return int(tally.has_failures)


if __name__ == "__main__":
    sys.exit(main())
