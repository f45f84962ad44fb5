"""Builds and checks a batch, and finds out which program each error belongs to."""

import re
import tempfile
from pathlib import Path

from cotan.errors import CompileError
from support.random_programs.checking import CANNOT_CHECKPOINT
from support.random_programs.isolation import Died, Outcome, isolated, judged
from support.random_programs.sources import running
from support.random_programs.sources.building import build
from support.random_programs.statements import kinds_in

_LOCATED = re.compile(r"^\S+:\d+(:\d+)?: error: ", re.MULTILINE)
_SECONDS_TO_BUILD, _SECONDS_TO_RUN = 240, 30


def _refusal(case, messages):
    def is_allowed(message):
        is_limit = "checkpointed" in kinds_in(case.block) and CANNOT_CHECKPOINT.search(message)
        return _LOCATED.match(message) and "a bug in" not in message and (case.printer.may_refuse or is_limit)

    if all(map(is_allowed, messages)):
        return Outcome("refused", details="\n".join(messages))
    return Outcome("failed", "wrongly refused", "\n".join(messages))


def _built(cases, folder):
    """The library, or the errors."""
    try:
        return build(cases, folder)
    except CompileError as error:
        return list(map(str, error.diagnostics))


def _ran(cases, library):
    found = isolated(lambda case: judged(running.check, case, library), cases, _SECONDS_TO_RUN)
    for case, result in zip(cases, found, strict=True):
        if not isinstance(result, Died):
            yield case, result
        elif result.status == 1 and (fault := _LOCATED.search(result.said)):
            yield case, _refusal(case, [result.said[fault.start() :]])
        else:
            yield case, Outcome("failed", "crash or hang", str(result))


def outcomes(cases):
    """Each case with its outcome, in any order."""
    with tempfile.TemporaryDirectory(prefix="cotan-random-") as folder:
        [built] = isolated(lambda cases: _built(cases, Path(folder)), [cases], _SECONDS_TO_BUILD)
        if isinstance(built, Path):
            yield from _ran(cases, built)
            return
    if len(cases) == 1:
        is_dead = isinstance(built, Died)
        yield cases[0], Outcome("failed", "not built", str(built)) if is_dead else _refusal(cases[0], built)
        return
    messages = [built.said] if isinstance(built, Died) else built
    own = {case: [each for each in messages if f"{case.file}:" in each] for case in cases}
    blamed, rest = [case for case in cases if own[case]], [case for case in cases if not own[case]]
    if not blamed:
        halves = [*outcomes(cases[: len(cases) // 2]), *outcomes(cases[len(cases) // 2 :])]
        if all(outcome.verdict in ("passed", "unchecked") for _, outcome in halves):
            seeds = [case.seed for case in cases]
            halves[0] = halves[0][0], Outcome("failed", "not built with others", f"{seeds}\n{built}")
        yield from halves
        return
    for case in blamed:
        yield from outcomes([case]) if isinstance(built, Died) else [(case, _refusal(case, own[case]))]
    if rest:
        yield from outcomes(rest)
