"""What the printers of both languages share: names, lines, and the choices that a statement's numbers stand for."""

import itertools
import math
from contextlib import contextmanager


class BasePrinter:
    """A subclass has a method for each kind of statement, which takes the scope and the statement's bodies."""

    def __init__(self, prefix):
        self.names = (f"{prefix}{number}" for number in itertools.count())
        self.lines, self.functions, self._picks = [], [], iter(())
        self.largest = {}  # Of the indices whose range is known, and which so give affine subscripts.

    def do(self, text):
        self.lines.append(text)

    def fresh(self, count):
        return list(itertools.islice(self.names, count))

    def pick(self, choices):
        return choices[next(self._picks) % len(choices)]

    def one_in(self, count):
        return next(self._picks) % count == count - 1

    def recent(self, values):
        """One of `values`, most often a late one, which makes long chains of dependence."""
        age = int(-2.5 * math.log(1 - next(self._picks) / 1000))
        return values[-1 - age % len(values)]

    @contextmanager
    def choosing(self, picks):
        outer, self._picks = self._picks, itertools.cycle(picks)
        yield
        self._picks = outer

    def statements(self, block, scope):
        for statement in block:
            with self.choosing(statement.picks):
                getattr(self, statement.kind)(scope, *statement.bodies)

    @contextmanager
    def in_new_function(self):
        caller, self.lines = self.lines, []
        yield
        self.functions += self.lines
        self.lines = caller
