"""The report of --explain-tape: totals for each function and loop, estimated now or measured by the built program."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from mlir import ir

from cotan._autodiff.tape.explanation import TapeEntry, explaining_tape
from cotan._autodiff.tape.usage import GUESSED_TRIPS, TapeUse, tape_uses
from cotan._ir.calls import Externals
from cotan._ir.layout import size_of
from cotan._ir.walk import CALLS
from cotan.dialects.kernels import is_for_device
from cotan.rules import build

_MOST_NAMES = 6
_FEW_VALUES = 20
"""So many remarks are printed without being asked for."""
_SMALLEST_SHARE = 0.01
_OF_UNKNOWN_SIZE = {
    "block": "a block whose size is known at run time",
    "state": "copies of the loop's state",
    "free": "memory whose free must wait",
}
_ROLE = re.compile(r"\.(augmented|adjoint|shadowing|tangent|reverse|forward|apart|overlapping)(\.\d+)?")


@dataclass(frozen=True)
class TapeTotal:
    """What one loop of a derivative stores, without its inner loops and callees; or a function, outside its loops."""

    function: str
    where: str
    bytes: int
    """An estimate, which takes each loop of unknown length to run 100 times."""
    description: str


class TapeExplanation(list[TapeEntry]):
    """The values that a derivative stores. `totals` has a sum for each loop, largest first, and it prints as both."""

    def __init__(self, entries: Iterable[TapeEntry], report: "TapeReport") -> None:
        super().__init__(entries)
        self.totals = sorted(report.totals, key=lambda total: -total.bytes)
        self._summary = list(report.summary())

    def __str__(self) -> str:
        return "\n".join([*self._summary, *map(str, self)])


@dataclass
class TapeReport:
    lists_values: bool
    measures: bool
    demangle: Callable[[str], str]
    entries: list[TapeEntry]
    has_derivatives: bool = False
    totals: list[TapeTotal] = field(default_factory=list)

    def add(self, module: ir.Module) -> None:
        self.has_derivatives = True
        uses = tape_uses(module)
        symbols = list(dict.fromkeys(use.function for use in uses))
        plain = self.demangle("\n".join(_ROLE.sub("", symbol) for symbol in symbols)).splitlines()
        # The parameters of a C++ function would fill the line, and its loops' places tell overloads apart.
        names = {symbol: re.sub(r"(?<=[\w>])\(.*", "", name) for symbol, name in zip(symbols, plain, strict=True)}
        groups: dict[tuple[str, str, str], list[TapeUse]] = defaultdict(list)
        for use in uses:
            groups[use.function, use.where, use.kind].append(use)
        externals = Externals(module)
        for (symbol, where, _), group in groups.items():
            description = _describe(group)
            if estimate := sum(use.estimate for use in group):
                self.totals.append(TapeTotal(names[symbol], where, estimate, description))
            for use in group if self.measures and not is_for_device(module) else ():
                _count_at_run_time(use.op, externals, names[symbol], description)

    def summary(self) -> Iterator[str]:
        estimates: dict[str, Counter[str]] = defaultdict(Counter)
        for each in self.totals:
            estimates[each.function][each.description] += each.bytes
        functions = Counter({name: loops.total() for name, loops in estimates.items()})
        if not (total := functions.total()):
            yield "tape: no loop or call stores anything"
            return
        yield f"tape: about {_size(total)}, if each loop of unknown length runs {GUESSED_TRIPS} times"
        for name, size in _largest(functions, total):
            yield f"{_size(size):>10} {size / total:4.0%}  {name}"
            for loop, part in _largest(estimates.get(name, Counter()), total):
                yield f"{_size(part):>10} {part / total:4.0%}    {loop}"

    def __str__(self) -> str:
        if self.lists_values:
            return self.demangle("".join(f"{entry}\n" for entry in self.entries))
        remarks = list(map(str, self.entries))
        if len(remarks) > _FEW_VALUES:
            remarks = [f"--explain-tape=values lists all {len(remarks)} values, and says why each is stored"]
        return self.demangle("".join(f"{line}\n" for line in (*self.summary(), *remarks)))


def _largest(sizes: Counter[str], total: int) -> list[tuple[str, int]]:
    """The small ones share a line. runtime/tape_profile.c does the same."""
    ordered = sizes.most_common()
    shown = ordered[:1] + [each for each in ordered[1:] if each[1] >= _SMALLEST_SHARE * total]
    rest = ordered[len(shown) :]
    return [*shown, (f"{len(rest)} more", sum(size for _, size in rest))] if len(rest) > 1 else ordered


def _size(count: float) -> str:
    for unit in ("B", "KB", "MB", "GB", "TB"):
        if count < 1024:
            return f"{count:.{0 if unit == 'B' else 1}f} {unit}"
        count /= 1024
    return f"{count:.3g} PB"


def _describe(group: list[TapeUse]) -> str:
    """Such as `wave.c:12:3: 24 bytes for each iteration: u 16, speed 8`."""
    place, kind = group[0].where.removesuffix(":0") or "an unknown place", group[0].kind
    sizes = sum((use.names for use in group), Counter[str]())
    named = [(name, size) for name, size in sizes.most_common() if name][:_MOST_NAMES]
    if what := _OF_UNKNOWN_SIZE.get(kind):
        return ": ".join(filter(None, (place, what, ", ".join(name for name, _ in named if name[0] != "("))))
    if named and (others := sizes.total() - sum(size for _, size in named)):
        named.append(("others", others))
    listed = ", ".join(f"{name} {size}" for name, size in named)
    return ": ".join(filter(None, (place, f"{sizes.total()} bytes for each {kind}", listed)))


def _count_at_run_time(op: ir.Operation, externals: Externals, function: str, description: str) -> None:
    outer = op
    while (outer := outer.parent) is not None:
        if outer.name.startswith("gpu."):
            return
    tape, *operands = op.operands
    with ir.InsertionPoint.after(op), op.location:
        labels = [externals.string(function), externals.string(description)]
        if op.name == "cotan.tape_alloc":
            externals.call("__cotan_profile_bytes", [tape, operands[0], *labels])
        elif op.name in ("cotan.tape_copy", *CALLS):
            externals.call("__cotan_profile_last", [tape, *labels])
        elif op.name == "cotan.tape_buffer":
            size = build.constant(build.i64(), size_of(op.result.type.element_type))
            for extent in (*(each for each in op.result.type.shape if each >= 0), *operands):
                factor = extent if isinstance(extent, int) else build.to_integer(extent, build.i64())
                size = build.integer_op("muli", size, factor)
            externals.call("__cotan_profile_bytes", [tape, size, *labels])
        elif operands[0].type == build.pointer() and getattr(op.attributes.get("with"), "value", "free") == "free":
            # Only malloc can be asked for the size of a block.
            externals.call("__cotan_profile_free", [tape, operands[0], *labels])


_report: ContextVar[TapeReport | None] = ContextVar("report", default=None)


@contextmanager
def reporting_tape(lists_values: bool, measures: bool, demangle: Callable[[str], str] = str) -> Iterator[TapeReport]:
    """Reports on the modules that are differentiated within it."""
    with explaining_tape() as entries:
        token = _report.set(report := TapeReport(lists_values, measures, demangle, entries))
        try:
            yield report
        finally:
            _report.reset(token)


def report_tape(module: ir.Module) -> None:
    if (report := _report.get()) is not None:
        report.add(module)
