"""Checks the derivatives of an MLIR function against its finite differences, and against each other.

A function is viewed as a map from all of its float arguments and memory to its float results and that same memory. Its
derivatives are functions of that kind too, so the same check applies to them, which covers second order.
"""

import itertools
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np

from cotan import _tuning as tuning
from cotan import passes
from cotan._ir.walk import callee_name, inner_first
from support.native import Program, heap_in_use

STEP = 1e-3
SINGLE_TOLERANCE = 1e-4


class NotSmoothError(AssertionError):
    """Differences say nothing at this point, since a branch changes sides within a step of it."""


def is_memory(value):
    return isinstance(value, np.ndarray)


def is_real(value):
    return is_memory(value) or isinstance(value, float)


def flat(values):
    return np.concatenate([np.ravel(value) for value in values if is_real(value)] or [[]])


@dataclass(frozen=True)
class Subject:
    """A function, with arguments to call it on. Floats are differentiated and integers are not."""

    name: str
    arguments: list
    results: int = 1
    twin: str | None = None
    """If it rounds to single precision inside: the same function in double precision, to take differences of."""

    def derive(self, module, mode, suffix="", **options):
        by_value = "dup" if mode == "forward" else "active"
        args = ["dup" if is_memory(a) else by_value if is_real(a) else "const" for a in self.arguments]
        fields = {"of": self.name, "name": f"{self.name}_{mode}{suffix}", "mode": mode, "args": ",".join(args)}
        fields |= {"results": ",".join([by_value] * self.results), **options}
        # Differentiation verifies what it builds.
        passes.run(module, f"derive{{{' '.join(f'{key}={value}' for key, value in fields.items())}}}", verify=False)

    def assert_close(self, got, want, what, tolerance=1e-11):
        allowed = (SINGLE_TOLERANCE if self.twin else tolerance) * (1 + np.abs(want).max(initial=0))
        np.testing.assert_allclose(got, want, rtol=0, atol=allowed, equal_nan=False, err_msg=f"{self.name}: {what}")

    def random_input(self, rng):
        return [_like(argument, rng) for argument in self.arguments]

    def random_output(self, rng):
        """One value for each result, and then one for each memory argument."""
        return [*rng.uniform(-1, 1, self.results), *(_like(a, rng) for a in self.arguments if is_memory(a))]

    def tangent_arguments(self, tangents):
        lanes = zip(*tangents, strict=True)
        return [x for a, ts in zip(self.arguments, lanes, strict=True) for x in ([a, *ts] if is_real(a) else [a])]

    def adjoint_arguments(self, seeds):
        lanes = list(zip(*seeds, strict=True))
        shadows = iter(lanes[self.results :])
        paired = [x for a in self.arguments for x in ([a, *next(shadows)] if is_memory(a) else [a])]
        return paired + [seed for result in lanes[: self.results] for seed in result]

    def derivative(self, mode, rng, width=1, suffix=""):
        """A first derivative, as a subject itself."""
        if mode == "forward":
            arguments = self.tangent_arguments([self.random_input(rng) for _ in range(width)])
            derivatives = self.results
        else:
            arguments = self.adjoint_arguments([self.random_output(rng) for _ in range(width)])
            derivatives = sum(isinstance(argument, float) for argument in self.arguments)
        return Subject(f"{self.name}_{mode}{suffix}", arguments, self.results + width * derivatives)


def _like(value, rng):
    if is_memory(value):
        return rng.uniform(-1, 1, value.shape).astype(value.dtype)
    return rng.uniform(-1, 1) if is_real(value) else value


def _call(function, arguments):
    """The results, and the memory as the call left it."""
    copies = [argument.copy() if is_memory(argument) else argument for argument in arguments]
    results = function(*copies)
    return list(results) if isinstance(results, tuple) else [results], list(filter(is_memory, copies))


def _moved(program, subject, direction, step):
    moved = [a + step * d if is_real(a) else a for a, d in zip(subject.arguments, direction, strict=True)]
    results, memory = _call(getattr(program, subject.twin or subject.name), moved)
    return flat(results + memory)


def _differences(program, subject, direction):
    def at(step):
        return _moved(program, subject, direction, step)

    coarse, fine = ((8 * (at(h) - at(-h)) - (at(2 * h) - at(-2 * h))) / (12 * h) for h in (STEP / 4, STEP / 10))
    if not np.allclose(coarse, fine, rtol=1e-8, atol=1e-8):
        raise NotSmoothError(f"{subject.name} is not smooth here")
    return fine


def forward(function, subject, tangents):
    """The outputs, and their tangent in each lane."""
    stride = len(tangents) + 1
    results, memory = _call(function, subject.tangent_arguments(tangents))
    primal, *lanes = (flat((results + memory)[lane::stride]) for lane in range(stride))
    return primal, lanes


def reverse(function, subject, seeds):
    """The outputs, and the adjoint of the inputs in each lane."""
    width = len(seeds)
    results, memory = _call(function, subject.adjoint_arguments(seeds))
    lanes = []
    for lane in range(width):
        values, shadows = iter(results[subject.results + lane :: width]), iter(memory[lane + 1 :: width + 1])
        lanes.append(flat([next(shadows if is_memory(a) else values) for a in subject.arguments if is_real(a)]))
    return flat(results[: subject.results] + memory[:: width + 1]), lanes


MODES = ("forward", "reverse")


class BothModes:
    """The primal is unchanged, forward mode matches differences, and reverse mode matches forward mode."""

    def derive(self, module, subject):
        for mode in MODES:
            subject.derive(module, mode)

    def check(self, program, subject, rng):
        direction, seed = subject.random_input(rng), subject.random_output(rng)
        # This comes first, since a chaotic function magnifies the rounding of even its primal.
        slope = _differences(program, subject, direction)
        results, memory = _call(getattr(program, subject.name), subject.arguments)
        primal, [tangent] = forward(getattr(program, f"{subject.name}_forward"), subject, [direction])
        subject.assert_close(primal, flat(results + memory), "the primal of forward mode")
        subject.assert_close(tangent, slope, "forward mode against differences", 1e-7)
        primal, [adjoint] = reverse(getattr(program, f"{subject.name}_reverse"), subject, [seed])
        subject.assert_close(primal, flat(results + memory), "the primal of reverse mode")
        subject.assert_close(adjoint @ flat(direction), flat(seed) @ tangent, "reverse mode against forward mode")


class AtTies:
    """Repeats `BothModes`, which must come first, with all inputs zero, one or equal: the next of these each time."""

    def __init__(self):
        self._values = itertools.cycle([0.0, 1.0, 0.6])

    def derive(self, module, subject):
        pass

    def check(self, program, subject, rng):
        value = next(self._values)
        point = [np.full_like(a, value) if is_memory(a) else value if is_real(a) else a for a in subject.arguments]
        tied, direction = replace(subject, arguments=point), subject.random_input(rng)
        below, at, above = (_moved(program, tied, direction, step) for step in (-1e-6, 0, 1e-6))
        # Central differences do not notice a kink that lies exactly at the point.
        if np.allclose(below - at, at - above, rtol=0, atol=1e-10):
            with suppress(NotSmoothError):
                BothModes().check(program, tied, rng)


class Variant:
    """Another way to build a derivative, which must give the same numbers."""

    mode, width = "reverse", 1

    def function(self, program, subject):
        return getattr(program, f"{subject.name}_{self.mode}{self.suffix}")

    @property
    def suffix(self):
        return f"_{type(self).__name__}"

    def check(self, program, subject, rng):
        run, make = (forward, subject.random_input) if self.mode == "forward" else (reverse, subject.random_output)
        lanes = [make(rng) for _ in range(self.width)]
        plain = [run(getattr(program, f"{subject.name}_{self.mode}"), subject, [lane]) for lane in lanes]
        primal, derivatives = run(self.function(program, subject), subject, lanes)
        subject.assert_close(primal, plain[0][0], f"the primal of {self}")
        subject.assert_close(derivatives, [derivative for _, [derivative] in plain], f"{self} against the plain mode")


@dataclass
class Wide(Variant):
    mode: str = "reverse"
    width: int = 2
    strong_zero: bool = True
    choices: dict = field(default_factory=dict)
    """Of what to store, fuse and reorder."""

    def derive(self, module, subject):
        with tuning.overridden(**self.choices):
            subject.derive(module, self.mode, self.suffix, width=self.width, strong_zero=self.strong_zero)


@dataclass
class Split(Variant):
    def derive(self, module, subject):
        for mode in ("augmented", "adjoint"):
            subject.derive(module, mode)

    def function(self, program, subject):
        def both(*arguments):
            made = getattr(program, f"{subject.name}_augmented")(*arguments[: len(arguments) - subject.results])
            tape, *results = made if isinstance(made, tuple) else [made]
            # The caller may overwrite anything in between.
            primals = list(filter(is_memory, arguments))[::2]
            kept = [primal.copy() for primal in primals]
            for primal in primals:
                primal.fill(np.nan)
            adjoints = getattr(program, f"{subject.name}_adjoint")(*arguments, tape)
            for primal, contents in zip(primals, kept, strict=True):
                primal[...] = contents
            return (*results, *(adjoints if isinstance(adjoints, tuple) else [adjoints]))

        return both


@dataclass
class Tuned(Wide):
    """A name of its own, so that it can stand beside a `Wide`."""


def remove_checkpoints(module):
    for op in inner_first(module.operation):
        if "cotan.checkpoint" in op.attributes:
            del op.attributes["cotan.checkpoint"]
        elif op.name == "llvm.call" and callee_name(op) == "__enzyme_set_checkpointing":
            op.erase()


@dataclass
class WithoutCheckpoints(Variant):
    """Removes the module's requests for checkpoints, for the derivatives after this one too."""

    def derive(self, module, subject):
        remove_checkpoints(module)
        subject.derive(module, self.mode, self.suffix)


@dataclass
class Lean:
    """Differentiates only the memory and wants no primal back, and so may skip the most."""

    mode: str

    def derive(self, module, subject):
        args = ",".join("dupnoneed" if is_memory(argument) else "const" for argument in subject.arguments)
        results = ["dupnoneed" if self.mode == "forward" else "activenoneed"] * subject.results
        subject.derive(module, self.mode, "_lean", args=args, results=",".join(results))

    def check(self, program, subject, rng):
        full, lean = (getattr(program, f"{subject.name}_{self.mode}{suffix}") for suffix in ("", "_lean"))
        if self.mode == "forward":
            direction = [0.0 if isinstance(value, float) else value for value in subject.random_input(rng)]
            results, memory = _call(full, subject.tangent_arguments([direction]))
            want = (results + memory)[1::2]
            pairs = zip(subject.arguments, direction, strict=True)
            results, memory = _call(lean, [value for pair in pairs for value in pair[: 1 + is_memory(pair[0])]])
            got = results + memory[1::2]
        else:
            arguments = subject.adjoint_arguments([subject.random_output(rng)])
            want, got = (_call(function, arguments)[1][1::2] for function in (full, lean))
        subject.assert_close(flat(got), flat(want), f"{self} against the plain mode")


@dataclass
class ConstantResults:
    """Wants the derivatives of the memory alone, which leaves much of a function inactive."""

    mode: str

    def derive(self, module, subject):
        subject.derive(module, self.mode, "_of_memory", results=",".join(["const"] * subject.results))

    def check(self, program, subject, rng):
        full, partial = (getattr(program, f"{subject.name}_{self.mode}{suffix}") for suffix in ("", "_of_memory"))
        if self.mode == "forward":
            arguments = seeded = subject.tangent_arguments([subject.random_input(rng)])
        else:
            seeded = subject.adjoint_arguments(
                [[0.0] * subject.results + subject.random_output(rng)[subject.results :]]
            )
            arguments = seeded[: -subject.results]
        want, got = _call(full, seeded)[1], _call(partial, arguments)[1]
        subject.assert_close(flat(got), flat(want), f"{self} against the plain mode")


class NoLeaks:
    """Neither mode keeps memory, if the function itself does not."""

    calls = 60

    def derive(self, module, subject):
        pass

    def check(self, program, subject, rng):
        forward_arguments = subject.tangent_arguments([subject.random_input(rng)])
        reverse_arguments = subject.adjoint_arguments([subject.random_output(rng)])
        for mode, arguments in zip(MODES, (forward_arguments, reverse_arguments), strict=True):
            function = getattr(program, f"{subject.name}_{mode}")
            # Pools and caches grow at first, so a leak is growth that does not stop.
            assert any(self._growth(function, arguments) < 16 * self.calls for _ in range(3)), f"{mode} mode leaks"

    def _growth(self, function, arguments):
        before = heap_in_use()
        for _ in range(self.calls):
            _call(function, arguments)
        return heap_in_use() - before


@dataclass
class SecondOrder:
    """Both modes, over a derivative that an earlier check has built."""

    mode: str
    width: int = 1
    suffix: str = ""

    def derive(self, module, subject):
        BothModes().derive(module, subject.derivative(self.mode, np.random.default_rng(0), self.width, self.suffix))

    def check(self, program, subject, rng):
        BothModes().check(program, subject.derivative(self.mode, rng, self.width, self.suffix), rng)


class _Aliased:
    """A program whose functions get their first array in place of their second, and their shadows likewise."""

    def __init__(self, program):
        self._program = program

    def __getattr__(self, name):
        def call(*arguments):
            arrays = list(filter(is_memory, arguments))
            given = iter(arrays[: len(arrays) // 2] * 2)
            return getattr(self._program, name)(*(next(given) if is_memory(each) else each for each in arguments))

        return call


def run_checks(text, subject, checks, options=None, other_points=0, may_alias=False):
    """Checks `subject` at its own arguments and at random others, of which one at least must be a smooth point.

    With `may_alias`, its two arrays are one at the last point.
    """

    def derive(module):
        for each in checks:
            each.derive(module, subject)

    program, rng = Program(text, derive, options), np.random.default_rng(0)
    points = [subject, *(replace(subject, arguments=subject.random_input(rng)) for _ in range(other_points))]
    checked = 0
    for point in points:
        with suppress(NotSmoothError):
            for each in checks:
                each.check(_Aliased(program) if may_alias and point is points[-1] else program, point, rng)
            checked += 1
    if not checked:
        raise NotSmoothError(f"{subject.name} is not smooth at any point tried")


def check(text, arguments, results=1, second_order=True, variants=True):
    """Checks `@f` in both modes; also at second order in all four ways, at width 2, split, and with `noneed`."""
    checks = [BothModes()]
    if variants:
        checks += [*map(Wide, MODES), Split(), *map(Lean, MODES)]
    if second_order:
        checks += map(SecondOrder, MODES)
    run_checks(text, Subject("f", arguments, results), checks)
