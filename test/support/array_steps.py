"""The steps of random NumPy programs. Each draws its operands from a scope, and returns an expression as text.

A step need not check that its operands fit: one that NumPy rejects is drawn again.
"""

import math

import numpy as np

STEPS = {}


def step(weight=1):
    def register(function):
        STEPS[function.__name__] = function, weight
        return function

    return register


@step(3)
def unary(s):
    forms = ["np.tanh(A)", "np.exp(-A * A)", "np.sin(A) + A", "-A", "A**2", "A**3", "np.sqrt(A * A + 1)", "1.5 * A"]
    forms += ["np.log1p(A * A)", "1 / (2 + np.cos(A))", "np.abs(A - 0.123)", "np.clip(A, -0.45, 0.55)", "A.copy()"]
    return s.choice(forms).replace("A", s.array())


@step(6)
def binary(s):
    a = s.array()
    forms = ["A + B", "A * B", "A - B", "B * A + A", "A / (1.5 + np.sin(B))", "np.maximum(A, B + 0.123)"]
    forms += ["np.logaddexp(A, B)", "(A * A + 1) ** np.tanh(B)"]
    return s.choice(forms).replace("A", a).replace("B", s.like(s.broadcastable(s.shape(a))))


@step(2)
def where(s):
    a = s.array()
    b, c = (s.like(s.broadcastable(s.shape(a))) for _ in range(2))
    return s.choice([f"np.where({c} > 0.123, {a}, {b})", f"np.where({a} > 0.123, {b}, 0.5)", f"{a} * ({b} < 0.123)"])


@step(2)
def broadcast(s):
    a = s.array()
    spread = f"np.expand_dims({a}, {s.randint(0, s.rank(a))})"
    b = s.array()
    s.afford(*np.broadcast_shapes(s.shape(spread), s.shape(b)))
    return s.choice([f"{spread} * {b}", f"np.broadcast_to({a}, ({s.extent()}, *{a}.shape))", spread])


@step(4)
def reduction(s):
    a = s.array(1)
    axes = s.choice([None, s.axis(a), s.axis(a), tuple(s.sample(range(s.rank(a)), s.randint(1, s.rank(a))))])
    name = s.choice(["sum", "sum", "mean", "max", "min", "var", "prod"])
    operand = f"1 + 0.1 * {a}" if name == "prod" else a
    return s.choice([f"np.{name}({operand}, {axes})", f"{a} * np.{name}({operand}, {axes}, keepdims=True)"])


@step()
def position(s):
    a = s.array(1)
    axis = s.axis(a)
    found = f"np.{s.choice(['argmax', 'argmin'])}({a}, {axis}, keepdims=True)"
    return f"np.take_along_axis({a}, {found}, {axis})"


@step()
def running(s):
    a = s.array(1)
    return s.choice([f"np.cumsum({a}, {s.axis(a)})"] * 3 + [f"np.diff({a}, axis={s.axis(a)})"])


@step(3)
def matmul(s):
    a = s.array(1)
    *batch, inner = s.shape(a)
    s.afford(*batch, max(s.extents), each=10)
    right = s.choice([(inner,), (inner, s.extent()), (inner, s.extent()), (*batch[:-1], inner, s.extent())])
    return s.choice([f"{a} @ {s.like(right)}"] * 3 + [f"{a} @ {s.like((s.extent(), inner))}.T"])


@step(2)
def einsum(s):
    a = s.array(1)
    extents = dict(zip("ijklm", s.shape(a), strict=False))
    left = "".join(extents)
    extents["z"] = s.extent()
    right = "".join(s.sample(list(extents), s.randint(1, min(3, len(extents)))))
    labels = list(dict.fromkeys(left + right))
    s.afford(*map(extents.get, labels), each=20)
    out = "".join(s.sample(labels, s.randint(0, min(3, len(labels)))))
    return f"np.einsum('{left},{right}->{out}', {a}, {s.like(tuple(map(extents.get, right)))})"


def _window(s, a):
    parts = [":", ":", "1:", ":-1", "1:-1", "::2", "1::3", "::-1", "-2::-2", "0", "-1", "2:", ":2", "1:1"]
    return ", ".join(s.choice(parts) for _ in range(s.randint(1, s.rank(a))))


@step(3)
def slicing(s):
    a = s.array(1)
    return f"{a}[{_window(s, a)}]"


@step(2)
def stencil(s):
    a = s.array(1)
    axis = s.axis(a)
    before = ":, " * (axis % s.rank(a))
    differences = [f"{a}[{before}1:] * {a}[{before}:-1]", f"{a}[{before}2:] - 2 * {a}[{before}1:-1] + {a}[{before}:-2]"]
    differences.append(f"np.lib.stride_tricks.sliding_window_view({a}, {s.randint(1, 3)}, {axis})")
    return s.choice([*differences, f"np.roll({a}, {s.choice([1, -1, 2, -5])}, {axis}) - 0.5 * {a}"])


def _picks(s, a):
    """An index with arrays, in which a position may occur twice."""
    count, shape = s.choice([(), (s.extent(),), (s.extent(),), (2, s.extent())]), s.shape(a)
    axes = s.sample(range(len(shape)), s.randint(1, min(2, len(shape))))
    return ", ".join(s.indices(count, extent) if axis in axes else ":" for axis, extent in enumerate(shape))


@step(2)
def gather(s):
    a = s.array(1)
    return f"lift({a})[{_picks(s, a)}]"


@step(4)
def scatter(s):
    a = s.array(1)
    index = s.choice([_window, _picks])(s, a)
    update = s.like(s.broadcastable(s.shape(f"{a}[{index}]")))
    return f"{s.choice(['assigned', 'added'])}({a}, np.s_[{index}], {update})"


@step(2)
def concatenation(s):
    a = s.array(1)
    axis, shape = s.axis(a), list(s.shape(a))
    if s.randint(0, 2) == 0:
        return f"np.stack([{a}, {s.like(tuple(shape))}], {axis})"
    shape[axis] = s.extent()
    parts = [a, s.like(tuple(shape)), a]
    return f"np.concatenate([{', '.join(s.sample(parts, s.randint(2, 3)))}], {axis})"


@step(2)
def padding(s):
    a = s.array(1)
    widths = [(s.randint(0, 2), s.randint(0, 2)) for _ in s.shape(a)]
    option = s.choice(["", "", ", constant_values=0.5", ", mode='edge'", ", mode='wrap'"])
    return f"np.pad({a}, {widths}{option})"


@step(3)
def reshape(s):
    a = s.array(1)
    shape = list(s.shape(a))
    s.shuffle(shape)
    merged = (math.prod(shape[:2]), *shape[2:])
    targets = [-1, tuple(shape), merged, (2, -1), (-1, 3), (1, -1, 1), f"{a}.shape[0], -1", f"-1, {a}.shape[-1]"]
    return f"{a}.reshape({s.choice(targets)})"


@step(2)
def transpose(s):
    a = s.array(2)
    return f"np.transpose({a}, {s.sample(range(s.rank(a)), s.rank(a))})"


@step(2)
def layout(s):
    a = s.array(1)
    forms = [f"np.flip({a}, {s.axis(a)})", f"np.repeat({a}, 2, {s.axis(a)})", f"np.tile({a}, 2)", f"np.squeeze({a})"]
    return s.choice([*forms, f"np.tril({a})", f"np.diagonal({a})", f"np.trace({a})", f"np.diag({a})"])


@step()
def conversion(s):
    a = s.array()
    forms = [f"{a}.astype(single) * 2", f"{a}.astype(float)", f"{a} * np.sum({a} > 0.123)"]
    return s.choice([*forms, f"{a} + np.floor({a} + 0.123).astype(np.int32) % 3"])


@step()
def complex_numbers(s):
    a = s.array(1)
    z = f"({a} + 1j * {s.like(s.broadcastable(s.shape(a)))})"
    forms = [f"np.fft.fft({z}, axis={s.axis(a)})", f"np.fft.ifft({z})", f"np.fft.rfft({a})", f"np.fft.irfft({z})"]
    forms += [f"np.exp(0.2 * {z})", f"{z} * np.conj({z} + 1j)", f"{z} @ np.swapaxes({z}, -1, -2)"]
    return f"np.{s.choice(['real', 'imag'])}({s.choice(forms)})"


@step()
def factorization(s):
    a = s.array(2)
    *batch, rows, columns = s.shape(a)
    s.afford(*batch, rows, rows, rows, each=20)
    positive = f"({a} @ np.swapaxes({a}, -1, -2) / {columns + 1} + np.eye({rows}))"
    forms = [f"np.linalg.solve({positive}, {a})", f"np.linalg.cholesky({positive})", f"np.linalg.inv({positive})"]
    return s.choice([*forms, f"np.linalg.slogdet({positive})[1]"])
