"""Generates imperative NumPy programs, and checks capture on them against plain calls.

`python -m support.random_python FIRST COUNT [EVERY]`, in `test/`, checks that many programs. Each has its values and
its output compared, and its trace run on other inputs. Every fifth is also run op by op, and has that gradient compared
with differences. Every `EVERY`th has its gradient compiled whole as well, which takes ten times as long again.
"""

import collections
import contextlib
import io
import math
import random
import signal
import sys
import time
import traceback
import warnings
from unittest import mock

import numpy as np

from cotan._frontends.python import segments, tree
from support.interpretation import captured, stepping
from support.python_gradients import check_gradient

N = 5
PRELUDE = """
class Box:
    def __init__(self, v):
        self.v, self.s = v, 0.5

    def mix(self, w, c):
        self.v += 0.25 * np.sin(w)
        self.s = math.cos(self.s + c)

def bump(v, c):
    if c > 0.6:
        v[0] = c
        return v[1]
    v *= 0.75
    return c

def same(v):
    return v
"""
VECTORS, MATRICES, SCALARS = ("u", "v", "w", "box.v"), ("a", "b"), ("s", "t", "box.s")


class Writer:
    """Every vector has N elements, and every matrix N x N. `indices` are the loop variables, all below N."""

    def __init__(self, seed):
        self.random, self.indices, self.loops, self.count = random.Random(seed), [], 0, 0

    def pick(self, *options):
        """One of the options, with its fields filled in."""
        return self.random.choice(options).format_map(self)

    def __getitem__(self, field):
        names = {"V": VECTORS, "M": MATRICES, "S": SCALARS}
        return self.random.choice(names[field]) if field in names else getattr(self, field)()

    def i(self):
        if not self.indices or self.random.random() < 0.2:
            return self.pick("0", "1", "3", "-1", "-2", "k % 5")
        i = self.random.choice(self.indices)
        return self.pick(i, i, i, f"{i} - 1", f"4 - {i}", f"({i} + 2) % 5", f"{i} // 2", f"-{i}")

    def part(self):
        return self.pick(":", "1:", ":-1", "::2", "::-1", ":{i}", "{i}:", "{i}:{i}", "{i}::2", "{i}::-1", "3:{i}:-1")

    def c(self):
        return f"{self.random.uniform(0.2, 0.9):.3f}"

    def s(self):
        return self.pick(
            *("{S}", "{S}", "{c}", "{V}[{i}]", "{V}[{i}]", "{M}[{i}, {i}]", "{M}[{i}][{i}]", "float({V}[{i}])"),
            *("math.sin({s} + {s})", "np.cos({s} * {s})", "max({s}, {c})", "np.sin({v}[{part}].sum())"),
            *("({s} if {test} else {s})", "np.cos({v} @ {v})", "0.1 * ({i})", "abs({s} - {c})"),
            "math.sin(sum({V}[n] for n in range({i})))",
            *("cells[{i}]", "many[3 * ({i})]", "math.sin(float({s}) / (1 + k))", "math.cos(float({s}) ** 2)"),
        )

    def view(self):
        return self.pick(
            *("{V}", "{V}", "{M}[{i}]", "{M}[:, {i}]", "{V}[::-1]", "{M}.T[{i}]", "same({V})", "np.asarray({V})"),
            *("{m}.ravel()[5:10]", "{m}.reshape(-1)[::5]", "np.ascontiguousarray({m}[{i}])", "{V}.reshape(1, 5)[0]"),
            *("{m}.ravel('F')[3:8]", "np.einsum('ii->i', {m})", "{V}.real", "{V}.astype(float, copy=False)"),
        )

    def v(self):
        return self.pick(
            *("{view}", "{view}", "{view}", "np.sin({v} + {v})", "np.cos({v} * {s})", "np.tanh({m} @ {v})"),
            *(
                "{V}.copy()",
                "np.full(5, {c})",
                "np.roll({v}, 1)",
                "np.where({V} > {c}, {v}, {s})",
                "{V}[[1, 1, 0, 4, 2]]",
            ),
            *("np.array([np.sin(e) for e in {v}])", "np.diag({M}).copy()", "np.linspace(0.1, 0.9, 5)"),
        )

    def m(self):
        return self.pick(
            *("{M}", "{M}", "{M}", "{M}.T", "{M}[::-1]", "np.sin({m} + {v})", "np.cos({m} * {m})", "{m}.copy()"),
            *("np.copy({m})", "np.asfortranarray({m})", "np.outer({v}, {v})", "np.eye(5)", "{m}[:, [4, 3, 2, 1, 0]]"),
        )

    def test(self):
        return self.pick(
            *("{s} > {c}1", "{V}[{i}] < {c}1", "{i} < 2", "{i} == 1", "k % 2", "{c}1 < {s} < 0.9501"),
            *("({test}) and ({test})", "({test}) or not ({test})", "np.any({V} > 0.9001)"),
        )

    def simple(self):
        part, name = self.part(), self["V"]
        return self.pick(
            *("{V}[{i}] = {s}", "{V}[{i}] += 0.1 * {s}", "{M}[{i}, {i}] *= {s}", "{S} = {s}", "{S} += 0.1 * {s}"),
            *(
                f"{{V}}[{part}] = {{v}}[{part}]",
                f"{{M}}[{{i}}, {part}] -= 0.1 * {{v}}[{part}]",
                "{M}[{part}, {i}] = {s}",
            ),
            *("{V} = {v}", "{V} = np.sin({v})", "{M} = {m}", "{V} *= {s}", "{M} += 0.1 * {m}", "{view}[{part}] = {s}"),
            *("u, v = v, u", "u, v, w = v, w, u", "k += 1", "{S} = bump({view}, {s})", "box.mix({v}, {s})"),
            *(
                f"{name}[{name} > {{c}}1] *= 0.5",
                "np.multiply({v}, {c}, out={view})",
                "np.add.at({V}, [0, 0, 2], 0.1 * {s})",
            ),
            *("numbers.append({s})", "rows.append({v})", "{S} = numbers[-1]", "np.fill_diagonal({M}, {s})"),
            *("cells[{i}] = {s}", "many[3 * ({i})] += 0.1 * {s}", "cells = cells[::-1]", "rows.append({V}.copy())"),
            self.random.choice(["print({i}, k, f'{{{S}:.4f}}')", "print('%.3f' % {V}[{i}], len(rows))"]),
        )

    def block(self, depth):
        return [f"    {line}" for _ in range(self.random.randint(1, 3)) for line in self.statement(depth)]

    def statement(self, depth):
        choice = self.random.random()
        if depth == 3 or choice < 0.6:
            return [self.simple()]
        if choice < 0.74:
            lines = [self.pick("if {test}:"), *self.block(depth + 1)]
            if self.random.random() < 0.4:
                lines.append(self.pick("    return u, a, s", *["    break", "    continue"] * 2 * self.loops))
            return lines + (["else:", *self.block(depth + 1)] if self.random.random() < 0.4 else [])
        if choice < 0.77:
            fails = self.pick("{c} / ({i} - 1)", "math.sqrt(float({V}[{i}]) - {c}1)", "{V}[2 * ({i})]", "1.5 % (k - 1)")
            errors = "except (ZeroDivisionError, ValueError, IndexError):"
            return ["try:", f"    {self['S']} = math.sin({fails})", errors, *self.block(depth + 1)]
        self.count += 1
        i = f"i{self.count}"
        head = self.pick(
            *(f"for {i} in range(5):", f"for {i} in range(1, 5):", f"for {i} in range(4, -1, -1):"),
            *(
                f"for {i} in range({{i}}):",
                f"for {i} in range(max({{i}}, 0), 5, 2):",
                f"for {i}, t in enumerate({{v}}):",
            ),
            *(
                f"for {i}, w in zip(reversed(range(5)), {{m}}):",
                f"{i} = -1\nwhile {i} < 4 and ({i} < 1 or {{test}}):\n    {i} += 1",
            ),
        )
        self.indices.append(i)
        self.loops += 1
        body = self.block(depth + 1)
        self.indices.pop()
        self.loops -= 1
        return [*head.split("\n"), *body, *(["else:", f"    {self.simple()}"] if self.random.random() < 0.1 else [])]


def source(seed):
    writer = Writer(seed)
    start = ["u, v, w = x, np.zeros(5) + 0.3, np.cos(x)", "b, box = np.full((5, 5), 0.4, order='F'), Box(np.ones(5))"]
    start += ["s, t, k, numbers, rows = 0.7, x[0], 0, [0.2], []", "cells, many = [0.1] * 5, [0.3] * 20"]
    body = [line for _ in range(writer.random.randint(2, 4)) for line in writer.statement(0)]
    results = "u, v, w, x, a, b, s, t, k, box.v, box.s, numbers, rows, cells, many".split(", ")
    end = f"return {', '.join(writer.random.sample(results, 7))}"
    return "def f(x, a):\n" + "".join(f"    {line}\n" for line in (*start, *body, end))


def check(seed, compiles=False, differentiates=True, steps=True):
    """Returns whether the program was captured whole."""
    namespace = {"np": np, "math": math}
    exec(PRELUDE + source(seed), namespace)

    f = namespace["f"]

    def arguments(step=0.0):
        numbers = np.random.default_rng(seed)
        x, a = numbers.uniform(0.1, 1, N), np.array(numbers.uniform(0.1, 1, (N, N)), order="CF"[seed % 3 == 0])
        x, a = x + step * np.cos(9 * x), a + step * np.cos(9 * a)
        return (a[1], a) if seed % 10 == 7 else (x, a)

    def outcome(call):
        with contextlib.redirect_stdout(io.StringIO()) as output:
            return call(), output.getvalue()

    def compare(found, expected):
        for one, wanted in zip(tree.leaves(found), tree.leaves(expected), strict=True):
            np.testing.assert_allclose(one, wanted, rtol=1e-9, atol=1e-12)

    with warnings.catch_warnings(action="ignore"):
        expected, text = outcome(lambda: f(*arguments()))
        # A trace that is kept must be right for other arguments, unless those overlap.
        for g, step in ((stepping(f), 0.0), (f, 1e-3 * (seed % 10 != 7)))[not steps :]:
            (found, notes), printed = outcome(lambda: captured(g, *arguments(), at=step and arguments(step)))  # noqa: B023
            is_moved = step and not any("every call" in note for note in notes)
            compare(found, outcome(lambda: f(*arguments(step)))[0] if is_moved else expected)  # noqa: B023
            assert printed.replace("-0.000", "0.000") == text.replace("-0.000", "0.000")
        if seed % 10 != 7 and differentiates:
            # Each op's kernel is compiled once for all programs, but a run of ops would be compiled for this one.
            with mock.patch.object(segments, "_LEAST_SHARE", 0.1 if compiles else 2):
                outcome(lambda: check_gradient(stepping(f, captures=False), *arguments()))
            if compiles:
                outcome(lambda: check_gradient(f, *arguments()))
    return not notes


class TooSlow(BaseException):
    """No handler of a program's, or of the interpreter's, takes it for an error of the program."""


def _interrupt(*_):
    raise TooSlow


def main(first, count, every=0):
    tally = collections.Counter()
    signal.signal(signal.SIGPROF, _interrupt)
    for seed in range(first, first + count):
        compiles = every and seed % every == 0
        signal.setitimer(signal.ITIMER_PROF, 40 if compiles or seed == first else 10)
        is_full = compiles or seed % 5 == 0
        try:
            tally["whole" if check(seed, compiles, is_full, is_full) else "partly in Python"] += 1
        except (Exception, TooSlow):
            tally["failed"] += 1
            print(f"seed {seed}:\n{source(seed)}{traceback.format_exc(limit=-8)}", flush=True)
        if tally.total() % 100 == 0 or tally.total() == count:
            print(dict(tally), f"{time.process_time():.0f} s", flush=True)
    signal.setitimer(signal.ITIMER_PROF, 0)
    return tally["failed"] > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
