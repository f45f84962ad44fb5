"""Random loops and gotos compute the same after they have been structured."""

import ctypes
import random
import subprocess

import pytest
from mlir import ir
from mlir.execution_engine import ExecutionEngine
from mlir.passmanager import PassManager

from cotan._frontends.native import tools
from cotan._ir.context import new_context
from cotan._prepare import prepare, stretches

FUNCTIONS = 12
LABELS = 3


def statement(rng, depth, counters):
    def value():
        return rng.choice(["a", "b", "c", "3", *counters])

    def block():
        return "{" + " ".join(statement(rng, depth + 1, counters) for _ in range(rng.randint(1, 3))) + "}"

    condition = f"({value()} + {value()}) % {rng.randint(2, 4)} == 0"
    kind = rng.choice(["set"] * 3 + ["jump"] + ["if", "for", "for", "while", "switch"] * (depth < 3))
    if kind == "set":
        target = rng.choice(["a", "b", "c", f"cells[{value()} & 3ul]"])
        return f"{target} {rng.choice(['=', '+=', '^='])} {value()} * {rng.choice(['5ul', 'cells[1]'])} + {value()};"
    if kind == "jump":
        jumps = [f"if (fuel-- > 0) goto label{rng.randrange(LABELS)};", "return a;", "if (fuel > 99) __builtin_trap();"]
        return f"if ({condition}) {{ {rng.choice(jumps + ['break;', 'continue;'] * bool(counters))} }}"
    if kind == "if":
        return f"if ({condition} {rng.choice(['', '&& a > b', '|| c < b'])}) {block()} else {block()}"
    if kind == "switch":
        return f"switch ({value()} % 5) {{ case 0: {block()} case 1: {block()} break; case 3: {block()} }}"
    name, bound, step = f"i{depth}", f"(int)({value()} % 7ul)", rng.randint(1, 3)
    counters = [*counters, name]
    if kind == "while":
        return f"{{ int {name} = 0; do {block()} while (++{name} < 5 && !({condition})); c += {name}; }}"
    header = rng.choice(
        [f"= 0, n = {bound}; {name} < n; {name} += {step}", f"= {bound}; {name} >= 1; {name} -= {step}"]
    )
    return f"for (int {name} {header}) {block()}"


def program(seed):
    rng = random.Random(seed)
    text = ""
    for number in range(FUNCTIONS):
        body = " ".join(f"label{label}:; {statement(rng, 0, [])} {statement(rng, 0, [])}" for label in range(LABELS))
        text += f"""unsigned long f{number}(unsigned long a, unsigned long b) {{
            unsigned long c = 1, cells[4] = {{1, 2, 3, 4}}; int fuel = 6; {body}
            return a ^ b * 3 ^ c * 5 ^ cells[0] ^ cells[2]; }}\n"""
    return text


def outputs(module):
    lowering = "builtin.module(convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)"
    PassManager.parse(lowering, module.context).run(module.operation)
    engine = ExecutionEngine(module, opt_level=0)
    found = {}
    for number in range(FUNCTIONS):
        packed = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(engine.raw_lookup(f"f{number}"))
        for a, b in ((0, 0), (1, 2), (5, 3), (12, 7), (100, 31), (6, 6)):
            slots = [ctypes.c_uint64(a), ctypes.c_uint64(b), ctypes.c_uint64()]
            packed((ctypes.c_void_p * 3)(*map(ctypes.addressof, slots)))
            found[number, a, b] = slots[2].value
    return found


@pytest.mark.parametrize(("seed", "as_if_huge"), [(0, False), (1, False), (2, True)])
def test_same_results(monkeypatch, seed, as_if_huge):
    wrapped, wrap = [], stretches._wrap
    if as_if_huge:
        monkeypatch.setattr(stretches, "_FEWEST_BLOCKS", 2)
        monkeypatch.setattr(stretches, "_MOST_BLOCKS", 12)
        monkeypatch.setattr(stretches, "_wrap", lambda *arguments: wrapped.append(wrap(*arguments)))
    flags = ["-w", "-O1" if seed % 2 else "-O0", "-fno-unroll-loops", "-emit-llvm", "-c", "-xc", "-", "-o", "-"]
    bitcode = subprocess.check_output([tools.compiler("c"), *flags], input=program(seed).encode())
    text = subprocess.check_output([tools.mlir_translate(), "--import-llvm"], input=bitcode)
    original = ir.Module.parse(text, new_context())
    prepared = prepare(original, [f"f{number}" for number in range(FUNCTIONS)])
    assert wrapped or not as_if_huge
    assert "cotan.opaque" not in str(prepared)
    assert outputs(prepared) == outputs(original)
