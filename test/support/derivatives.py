"""Checks the derivatives of an MLIR function against its finite differences, and against each other.

A function is viewed as a map from all of its float arguments and memory to its float results and that same memory. Its
derivatives are functions of that kind too, so the same check applies to them, which covers second order.
"""

import numpy as np

from support.native import Program

STEP = 1e-3


class NotSmoothError(AssertionError):
    """Differences say nothing at this point, since a branch changes sides within a step of it."""


def is_memory(value):
    return isinstance(value, np.ndarray)


def is_real(value):
    return is_memory(value) or isinstance(value, float)


def flat(values):
    return np.concatenate([np.ravel(value) for value in values if is_real(value)] or [[]])


class Subject:
    """A function, with arguments to call it on. Floats are differentiated and integers are not."""

    def __init__(self, name, arguments, results=1):
        self.name, self.arguments, self.results = name, arguments, results

    def request(self, mode, suffix="", **options):
        by_value = "dup" if mode == "forward" else "active"
        args = ["dup" if is_memory(a) else by_value if is_real(a) else "const" for a in self.arguments]
        fields = {"of": self.name, "name": f"{self.name}_{mode}{suffix}", "mode": mode, "args": ",".join(args)}
        fields |= {"results": ",".join([by_value] * self.results), **options}
        return f"derive{{{' '.join(f'{key}={value}' for key, value in fields.items())}}}"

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

    def derivatives(self, rng):
        """The two first derivatives, as subjects themselves."""
        by_value = sum(isinstance(argument, float) for argument in self.arguments)
        return [
            Subject(f"{self.name}_forward", self.tangent_arguments([self.random_input(rng)]), 2 * self.results),
            Subject(f"{self.name}_reverse", self.adjoint_arguments([self.random_output(rng)]), self.results + by_value),
        ]


def _like(value, rng):
    if is_memory(value):
        return rng.uniform(-1, 1, value.shape).astype(value.dtype)
    return rng.uniform(-1, 1) if is_real(value) else value


def _call(function, arguments):
    """The results, and the memory as the call left it."""
    copies = [argument.copy() if is_memory(argument) else argument for argument in arguments]
    results = function(*copies)
    return list(results) if isinstance(results, tuple) else [results], list(filter(is_memory, copies))


def _differences(program, subject, direction):
    function = getattr(program, subject.name)

    def at(step):
        moved = [a + step * d if is_real(a) else a for a, d in zip(subject.arguments, direction, strict=True)]
        results, memory = _call(function, moved)
        return flat(results + memory)

    coarse, fine = ((8 * (at(h) - at(-h)) - (at(2 * h) - at(-2 * h))) / (12 * h) for h in (STEP / 4, STEP / 10))
    if not np.allclose(coarse, fine, rtol=1e-8, atol=1e-8):
        raise NotSmoothError(f"{subject.name} is not smooth here")
    return at(0), fine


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


def _joined(augmented, adjoint, subject):
    def both(*arguments):
        made = augmented(*arguments[: len(arguments) - subject.results])
        tape, *results = made if isinstance(made, tuple) else [made]
        adjoints = adjoint(*arguments, tape)
        return (*results, *(adjoints if isinstance(adjoints, tuple) else [adjoints]))

    return both


def _close(got, want, what, tolerance=1e-11):
    scale = 1 + np.abs(want).max(initial=0)
    np.testing.assert_allclose(got, want, rtol=0, atol=tolerance * scale, equal_nan=False, err_msg=what)


def _check_both_modes(program, subject, rng):
    direction, seed = subject.random_input(rng), subject.random_output(rng)
    value, slope = _differences(program, subject, direction)
    primal, [tangent] = forward(getattr(program, f"{subject.name}_forward"), subject, [direction])
    _close(primal, value, f"{subject.name}: the primal of forward mode")
    _close(tangent, slope, f"{subject.name}: forward mode against differences", tolerance=1e-7)
    primal, [adjoint] = reverse(getattr(program, f"{subject.name}_reverse"), subject, [seed])
    _close(primal, value, f"{subject.name}: the primal of reverse mode")
    _close(adjoint @ flat(direction), flat(seed) @ tangent, f"{subject.name}: reverse mode against forward mode")


def _check_variants(program, subject, rng):
    name = subject.name
    for mode, run, make in (("forward", forward, subject.random_input), ("reverse", reverse, subject.random_output)):
        lanes = [make(rng), make(rng)]
        want = [run(getattr(program, f"{name}_{mode}"), subject, [lane])[1][0] for lane in lanes]
        _close(run(getattr(program, f"{name}_{mode}_wide"), subject, lanes)[1], want, f"{name}: width 2, {mode}")
    split = _joined(getattr(program, f"{name}_augmented"), getattr(program, f"{name}_adjoint"), subject)
    _close(reverse(split, subject, lanes[:1])[1], want[:1], f"{name}: split mode")


def _lean_requests(subject):
    """Requests that differentiate only the memory and want no primal back, and so may skip the most."""
    args = ",".join("dupnoneed" if is_memory(argument) else "const" for argument in subject.arguments)
    return [
        subject.request(mode, "_lean", args=args, results=",".join([activity] * subject.results))
        for mode, activity in (("forward", "dupnoneed"), ("reverse", "activenoneed"))
    ]


def _check_lean(program, subject, rng):
    name = subject.name
    direction = [0.0 if isinstance(value, float) else value for value in subject.random_input(rng)]
    full_results, full_memory = _call(getattr(program, f"{name}_forward"), subject.tangent_arguments([direction]))
    pairs = zip(subject.arguments, direction, strict=True)
    arguments = [value for pair in pairs for value in pair[: 1 + is_memory(pair[0])]]
    results, memory = _call(getattr(program, f"{name}_forward_lean"), arguments)
    _close(flat(results + memory[1::2]), flat((full_results + full_memory)[1::2]), f"{name}: lean forward mode")

    arguments = subject.adjoint_arguments([subject.random_output(rng)])
    full, lean = (_call(getattr(program, f"{name}_reverse{suffix}"), arguments)[1] for suffix in ("", "_lean"))
    _close(flat(lean[1::2]), flat(full[1::2]), f"{name}: lean reverse mode")


def check(text, arguments, results=1, second_order=True, variants=True):
    """Checks `@f` in both modes; also at second order in all four ways, at width 2, split, and with `noneed`."""
    rng = np.random.default_rng(0)
    first = Subject("f", arguments, results)
    subjects = [first, *(first.derivatives(rng) if second_order else [])]
    requests = [subject.request(mode) for subject in subjects for mode in ("forward", "reverse")]
    if variants:
        requests += [first.request(mode, "_wide", width=2, strong_zero=True) for mode in ("forward", "reverse")]
        requests += [first.request(mode) for mode in ("augmented", "adjoint")] + _lean_requests(first)
    program = Program(text, ",".join(requests))
    _check_both_modes(program, first, rng)
    if variants:
        _check_variants(program, first, rng)
        _check_lean(program, first, rng)
    for subject in subjects[1:]:
        _check_both_modes(program, subject, rng)
