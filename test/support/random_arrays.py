"""Writes random NumPy programs from a seed.

A program is a tree of steps, each of which has a seed of its own, so any can be dropped to make a smaller program. Its
text is written while NumPy runs it, which tells the shapes and keeps the numbers moderate.
"""

import functools
import math
import random
import warnings
from dataclasses import dataclass, replace

import numpy as np

import cotan
import cotan.numpy as cnp
from support.array_steps import STEPS

# The extents of a program. The larger ones reach split nests, BLAS, tiles and threads.
_EXTENTS = [(2, 3, 4)] * 3 + [(0, 1, 3), (1, 2, 5), (1, 6, 6), (3, 17, 20), (4, 16, 33), (2, 70, 131), (3, 300, 520)]
_MOST_ELEMENTS, _MOST_EXTENT, _MOST_RANK, _MOST_DRAWS = 200_000, 1100, 4, 12
_NESTING = ("scan", "scan", "cond", "while_loop", "vmap", "vmap", "checkpoint", "jit")


@dataclass(frozen=True)
class Step:
    kind: str
    seed: int
    body: tuple["Step", ...] = ()


def generate(choices, length=None, depth=0):
    steps = []
    for _ in range(length or choices.randint(2, 5)):
        if depth < 2 and choices.random() < 0.14 / (1 + depth):
            body = generate(choices, choices.randint(1, 3), depth + 1)
            steps.append(Step(choices.choice(_NESTING), choices.getrandbits(32), body))
        else:
            (kind,) = choices.choices(list(STEPS), [weight for _, weight in STEPS.values()])
            steps.append(Step(kind, choices.getrandbits(32)))
    return tuple(steps)


def simpler(steps):
    """Each program that has one step fewer, or one step replaced by its body."""
    for at, step in enumerate(steps):
        for replacement in dict.fromkeys([(), step.body]):
            yield steps[:at] + replacement + steps[at + 1 :]
    for at, step in enumerate(steps):
        for body in simpler(step.body):
            yield (*steps[:at], replace(step, body=body), *steps[at + 1 :])


def _plain_scan(step, carry, rows, reverse):
    outputs = [None] * len(rows)
    for at in range(len(rows))[:: -1 if reverse else 1]:
        carry, outputs[at] = step(carry, rows[at])
    return carry, np.stack(outputs)


def _plain_while(condition, step, state):
    while condition(state):
        state = step(state)
    return state


def _plain_vmap(f, in_axes, out_axes):
    return lambda x: np.stack([f(row) for row in np.moveaxis(x, in_axes, 0)], out_axes)


def _plain_update(update, x, index, values):
    x = np.array(x, np.result_type(x, values))
    # NumPy 2.4's `add.at` reads past the end of a vector that it should broadcast against an index of two axes.
    update(x, index, np.broadcast_to(values, np.shape(x[index])).copy())
    return x


def _traced_update(name, x, index, values):
    return getattr(cnp.asarray(x, np.result_type(x.dtype, values.dtype)).at[index], name)(values)


# The reference computes in double precision throughout.
PLAIN = {
    "single": np.float64,
    "lift": np.asarray,
    "assigned": functools.partial(_plain_update, np.ndarray.__setitem__),
    "added": functools.partial(_plain_update, np.add.at),
    "scan": _plain_scan,
    "while_loop": _plain_while,
    # Both sides run, since both must accept the shapes.
    "cond": lambda is_true, then, otherwise, x: (otherwise(x), then(x))[int(is_true)],
    "vmap": _plain_vmap,
    "checkpoint": lambda f: f,
    "jit": lambda f: f,
}
TRACED = {
    "single": np.float32,
    "lift": cnp.asarray,
    "assigned": functools.partial(_traced_update, "set"),
    "added": functools.partial(_traced_update, "add"),
    "scan": lambda step, carry, rows, reverse: cotan.scan(step, carry, rows, reverse=reverse),
    **{name: getattr(cotan, name) for name in ("while_loop", "cond", "vmap", "checkpoint", "jit")},
}


@dataclass(frozen=True)
class Program:
    """The text of `f(floats, integers)`, which returns a tuple of arrays, and its arguments."""

    text: str
    floats: list[np.ndarray]
    integers: list[np.ndarray]

    def function(self, names):
        names = {"np": np, **names}
        exec(compile(self.text, "<random program>", "exec"), names)
        return names["f"]

    def __str__(self):
        return f"{self.text}\n# floats {[x.shape for x in self.floats]}, integers {[i.shape for i in self.integers]}"


class _Scope(random.Random):
    """What a step draws from: the values so far, and new arguments of any shape."""

    def __init__(self, seed):
        super().__init__(seed)
        self.extents = self.choice(_EXTENTS)
        self.numbers = np.random.default_rng(seed)
        self.arguments = {"x": [], "i": []}
        self.names = {"np": np, **PLAIN, **self.arguments}
        self.visible, self.lines, self.count = [], [], 0
        self.elements = 0

    def value(self, expression):
        return np.asarray(eval(expression, self.names))

    def shape(self, expression):
        return self.value(expression).shape

    def rank(self, expression):
        return len(self.shape(expression))

    def axis(self, expression):
        return self.randrange(-self.rank(expression), self.rank(expression))

    def extent(self):
        return self.choice(self.extents)

    def broadcastable(self, shape):
        if self.random() < 0.5:
            return shape
        return tuple(self.choice([1, extent, extent]) for extent in shape[self.randint(0, len(shape)) :])

    def array(self, least_rank=0):
        """Mostly a recent value."""
        fitting = [name for name in self.visible if self.rank(name) >= least_rank]
        if fitting:
            return fitting[-min(int(self.expovariate(1.2)) + 1, len(fitting))]
        shape = [self.extent() for _ in range(max(least_rank, self.choice([1, 2, 2, 2, 3])))]
        return self.like(tuple(shape))

    def like(self, shape):
        fitting = [name for name in self.visible if self.shape(name) == shape]
        if fitting and self.random() < 0.8:
            return self.choice(fitting)
        return self._argument("x", shape, lambda: self.numbers.uniform(-1, 1, shape))

    def indices(self, shape, extent):
        return self._argument("i", shape, lambda: self.numbers.integers(-extent, extent, shape))

    def afford(self, *extents, each=1):
        """Draws the step again if NumPy would take too long over it."""
        if math.prod(extents) > _MOST_ELEMENTS * each:
            raise ValueError("too large")

    def _argument(self, group, shape, make):
        self.afford(*shape)
        self.arguments[group].append(np.asarray(make()))
        name = f"{group}[{len(self.arguments[group]) - 1}]"
        if group == "x":
            self.visible.insert(0, name)
        return name

    def name(self, stem):
        self.count += 1
        return f"{stem}{self.count}"

    def define(self, expression):
        value = self.value(expression)
        if (
            value.size > _MOST_ELEMENTS
            or value.ndim > _MOST_RANK
            or max([0, *value.shape]) > _MOST_EXTENT
            or not np.isfinite(value).all()
        ):
            raise ValueError("too large")
        if (largest := np.abs(value).max(initial=0)) > 4:
            expression = f"({expression}) * {1 / largest:.2g}"
        self.elements += value.size
        name = self.name("v")
        self.run([f"{name} = {expression}"])
        self.visible.append(name)

    def run(self, lines):
        exec("\n".join(lines), self.names)
        self.lines += lines

    def write(self, steps):
        for step in steps:
            for draw in range(_MOST_DRAWS):
                self.seed(step.seed + draw)
                visible, lines = list(self.visible), list(self.lines)
                counts = {group: len(arrays) for group, arrays in self.arguments.items()}
                try:
                    self.define(STEPS[step.kind][0](self) if step.kind in STEPS else self._nested(step))
                    break
                except (ValueError, IndexError, ZeroDivisionError, MemoryError, RuntimeWarning):
                    self.visible, self.lines = visible, lines
                    for group, count in counts.items():
                        del self.arguments[group][count:]

    def function(self, steps, examples, result):
        """Defines a function whose parameters are like `examples`. `result` takes their names and its last value."""
        parameters = [self.name("p") for _ in examples]
        self.names.update(zip(parameters, map(self.value, examples), strict=True))
        outer = self.visible, self.lines
        self.visible, self.lines = self.visible + parameters, []
        self.write(steps)
        body = [*self.lines, f"return {result(*parameters, self.visible[-1])}"]
        (self.visible, self.lines), name = outer, self.name("g")
        self.run([f"def {name}({', '.join(parameters)}):", *(f"    {line}" for line in body)])
        return name

    def _update(self, old, new):
        """A value with the type of `old` that depends on both."""
        shape = self.shape(old)
        pairs = zip(reversed(self.shape(new)), reversed(shape), strict=False)
        if self.rank(new) > len(shape) or any(extent not in (1, wanted) for extent, wanted in pairs):
            new = f"np.sum({new}) / {self.value(new).size + 1}"
        return f"np.tanh(0.5 * {old} + {new}).astype({old}.dtype)"

    def _nested(self, step):
        a, body = self.array(step.kind == "vmap"), step.body
        if step.kind == "scan":
            rows, reverse = self.like((self.choice([1, 3, 5]), *self.broadcastable(self.shape(a)))), self.random() < 0.3
            name = self.function(body, [a, f"{rows}[0]"], lambda c, x, y: f"{self._update(c, y)}, {y} + np.sum({x})")
            return f"scan({name}, {a}, {rows}, {reverse})[{self.randint(0, 1)}]"
        if step.kind == "while_loop":
            name = self.function(body, [a], self._update)
            return f"while_loop(lambda s: s[0] < 3, lambda s: (s[0] + 1, {name}(s[1])), (0, {a}))[1]"
        if step.kind == "cond":
            sides = [self.function(part, [a], self._update) for part in (body[::2], body[1::2])]
            return f"cond(np.sum({self.array()}) > 0.123, {sides[0]}, {sides[1]}, {a})"
        if step.kind == "vmap":
            axis, before = self.axis(a), self.elements
            name = self.function(body, [f"np.take({a}, 0, {axis})"], lambda _, y: y)
            self.afford(self.shape(a)[axis], self.elements - before, each=5)
            return f"vmap({name}, {axis}, {self.choice([0, -1])})({a})"
        return f"{step.kind}({self.function(body, [a], lambda _, y: y)})({a})"


def write(steps, seed):
    scope = _Scope(seed)
    with warnings.catch_warnings(action="error"):
        scope.write(steps)
    scope.seed(seed)
    last = scope.visible[-1] if scope.visible else scope.like(())
    # A value that nothing reads is a result, and so is one other, which fusion must then store.
    unread = [name for name in scope.visible if "".join(scope.lines).count(name) == 1 and name.startswith("v")]
    results = dict.fromkeys([last, *unread, scope.choice(scope.visible)])
    lines = [*scope.lines, f"return ({', '.join(results)},)"]
    return Program("\n    ".join(["def f(x, i):", *lines]), *scope.arguments.values())
