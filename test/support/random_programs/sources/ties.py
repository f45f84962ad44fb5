"""Statements that compare active floats for equality, in any of the languages.

A shortcut means its general side alone. A guard means the side that is taken.
"""

from support.random_programs.sources.paired import PairedPrinter

KINDS = {"shortcut": (4, 0), "skipped": (3, 0), "eliminated": (1, 0), "guard": (4, 0), "floored": (1, 0)}
KINDS |= {"annulled": (1, 0)}

# The two sides of the comparison, the value at the tie, and the value elsewhere.
_SHORTCUTS = [
    ("{a}", "0", "0", "{a} * {b}"),
    ("{a}", "0", "0", "{a} * log(2 + cos({b}))"),
    ("{a}", "0", "{b}", "{b} + {a} * ({c} - {b})"),
    ("{a}", "0", "1", "exp(sin({a}) * sin({b}))"),
    ("{a} * {b}", "0", "{c}", "{c} + {a} * {b}"),
    ("{a}", "1", "{b}", "{a} * {b}"),
    ("{a}", "1", "{c}", "(1 - {a}) * {b} + {a} * {c}"),
    ("{a}", "{b}", "{a}", "0.5 * ({a} + {b})"),
    ("{a}", "{b}", "0", "({a} - {b}) * {c}"),
    ("{a} - {b}", "0", "{c}", "{c} * cos({a} - {b}) + sin({a} - {b})"),
]
_GUARDS = [
    ("{a}", "0", "{b}", "sin({a}) / {a} * {b}"),
    ("{a}", "0", "1 + 0.5 * sin({a})", "(exp(sin({a})) - 1) / sin({a})"),
    ("{a}", "0", "0", "{a} * log({a} * {a})"),
    ("{a}", "0", "{b}", "{b} / {a}"),
    ("{a} * {a} + {b} * {b}", "0", "0", "sqrt({a} * {a} + {b} * {b})"),
    ("{a}", "1", "3 + 3 * ({a} - 1)", "({a} * {a} * {a} - 1) / ({a} - 1)"),
    ("{a}", "{b}", "cos({a})", "(sin({a}) - sin({b})) / ({a} - {b})"),
]


class TiePrinter(PairedPrinter):
    def _operands(self, scope):
        return {name: self.variable(scope) for name in "abc"}

    def _at_tie(self, form, operands):
        """Gives a variable with the value of the side that is taken."""
        result, style = self.local(), self.pick(["choice", "branch", "negated", "overwritten", "helper"])
        left, right, special, general = (part.format(**operands) for part in form)
        if style == "helper":
            left, right, special, general = (part.format(a="a", b="b", c="c") for part in form)
            helper = self.early_return(f"{left} == {right}", special, general)
            self.assign(result, f"{helper}({', '.join(operands.values())})")
        elif style == "choice":
            self.assign(result, self.choice(f"{left} == {right}", special, general))
        elif style == "overwritten":
            self.assign(result, special)
            with self.when(f"{left} != {right}"):
                self.assign(result, general)
        else:
            test, first, second = ("==", special, general) if style == "branch" else ("!=", general, special)
            with self.when(f"{left} {test} {right}") as start_else:
                self.assign(result, first)
                start_else()
                self.assign(result, second)
        return result

    def shortcut(self, scope):
        form, operands = self.pick(_SHORTCUTS), self._operands(scope)
        self.absorb(scope, self._at_tie(form, operands), form[-1].format(**operands))

    def guard(self, scope):
        form, operands = self.pick(_GUARDS), self._operands(scope)
        left, right, special, general = (part.format(**operands) for part in form)
        self.absorb(scope, self._at_tie(form, operands), f"{special} if is_zero({left} - {right}) else {general}")

    def skipped(self, scope):
        """An update of an array that is left out when it would change nothing, as in BLAS."""
        factor, index = self.local(), next(self.names)
        self.both(factor, self.variable(scope))
        other = self.pick(["s", "t", f"x[({index} + 1) % 4]"])
        tie, step = self.pick([("0", "{0} - {1} * sin({2})")] * 2 + [("1", "{0} * cos({1} - 1) + sin({1} - 1)")])
        step = step.format(f"x[{index}]", factor, other)
        loop, test = self.loop(index, stop := self.pick(["n", "2", "1"])), self.when(f"{factor} != {tie}")
        outer, inner = (test, loop) if self.one_in(2) else (loop, test)
        with outer, inner, self.meaning_under(f"for {index} in range({stop}):"):
            self.both(f"x[{index}]", step)

    def eliminated(self, scope):
        """A triangular solve that passes over the zeros of its right side."""
        pivot, row = self.fresh(2)
        with self.loop(pivot, "n"), self.meaning_under(f"for {pivot} in range(n):"), self.when(f"x[{pivot}] != 0"):
            self.both(f"x[{pivot}]", f"x[{pivot}] / (2 + sin({self.pick('st')}))")
            with self.loop(row, stop := f"n - 1 - {pivot}"), self.meaning_under(f"for {row} in range({stop}):"):
                cell = f"x[{pivot} + 1 + {row}]"
                self.both(cell, f"{cell} - x[{pivot}] * {self.pick(['0.375', 'sin(s)', 'cos(t)'])}")

    def annulled(self, scope):
        """A product that stops at its first zero."""
        product, index, tests_factor = self.local(), next(self.names), self.one_in(2)
        factor = self.pick([f"x[{index}]", f"sin(x[{index}])", f"(x[{index}] - 1)"])
        self.both(product, self.pick(["1", "cos(s)"]))
        with self.loop(index, "n"), self.meaning_under(f"for {index} in range(n):"):
            self.both(product, f"{product} * {factor}")
            self.leave_if(f"{factor if tests_factor else product} == 0")
        self.absorb(scope, product)

    def floored(self, scope):
        """A length, whose slope at the origin is infinite, loses to a floor or is overwritten."""
        length, (a, b, _) = self.local(), self._operands(scope).values()
        square = f"{a} * {a} + {b} * {b}"
        if self.one_in(2):
            self.assign(length, f"{self.maximum}(sqrt({square}), 0.5)")
        else:
            self.assign(length, f"sqrt({square})")
            with self.when(f"{square} < 0.25"):
                self.assign(length, "0.5")
        self.mean(f"{length} = 0.5 if {square} < 0.25 else sqrt({square})")
        self.absorb(scope, f"({a} + 2 * {b}) / {length}")

    def remembered(self, scope):
        """A loop reuses its last result while the argument repeats."""
        self.may_refuse = True
        last, result, index = self.local(), self.local(), next(self.names)
        self.assign(last, "9")
        self.assign(result, "0")
        with self.loop(index, "n"), self.meaning_under(f"for {index} in range(n):"):
            with self.when(f"x[{index}] != {last}"):
                self.both(last, f"x[{index}]")
                self.both(result, f"sin({last}) + {last} * {last}")
            self.both("t", f"0.5 * t + sin({result})")
