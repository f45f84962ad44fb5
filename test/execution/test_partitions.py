"""A derivative's code is reused after an edit only if nothing that it depends on has changed."""

import os
import re
import subprocess
import sys

import numpy as np
import pytest

import cotan
from cotan._execution import function_cache, jit, partitions

PROGRAM = """
#include <stdio.h>
static const double table[] = {1, TABLE};
static int calls;
__attribute__((noinline)) static double helper(double x) { return HELPER; }
__attribute__((noinline)) static void first(double *x, double c, int n) {
  calls++;
  for (int i = 0; i < n; i++) x[i] = c * FIRST * table[i % 2];
}
__attribute__((noinline)) static void second(double *x, int n) {
  calls++;
  for (int i = 0; i < n; i++) x[i] = helper(x[i]);
}
double f(double *x, int n) {
  first(x, CALLER, n);
  second(x, n);
  return x[1];
}
int count(void) { return calls; }
"""
MAIN = """
void __enzyme_autodiff(void *, ...);
int main(int n, char **words) {
  double x[] = {1, 3}, dx[] = {0, 0};
  __enzyme_autodiff(f, x, dx, n + 1);
  printf("%g %g %d", dx[0], dx[1], count());
}
"""
COMPILER = """
from cotan._drivers import compilers
from cotan._execution import function_cache, partitions
function_cache._SMALLEST_FUNCTION = function_cache._SMALLEST_TOTAL = 0
transform = function_cache.transform_loops
function_cache.transform_loops = lambda *arguments: print("transformed") or transform(*arguments)
partitions._SMALLEST_PARTITION = partitions._SMALLEST_TOTAL = 0
generate = compilers._Build._generate_code
compilers._Build._generate_code = lambda *arguments: print("compiled") or generate(*arguments)
compilers.cc()
"""
START = {"FIRST": "x[i] * x[i]", "HELPER": "x * x", "CALLER": "1", "TABLE": "2"}
# Each edit is made to the start, and comes with the gradient.
EDITS = [
    ({"FIRST": "x[i] * x[i] * x[i]"}, [0, 5832]),
    ({"HELPER": "x * x * x"}, [0, 11664]),
    ({"CALLER": "x[0]"}, [648, 432]),
    ({"TABLE": "4"}, [0, 1728]),
]


def source(edit):
    text = PROGRAM
    for name, value in (START | edit).items():
        text = text.replace(name, value)
    return text


def test_a_compiler_builds_only_the_derivatives_that_changed(tmp_path):
    def build(text, gradient, *flags):
        """How many derivatives were transformed and lowered, and how many were compiled."""
        (tmp_path / "main.c").write_text(text + MAIN)
        command = [sys.executable, "-c", COMPILER, "-O1", "main.c", *flags]
        environment = os.environ | {"COTAN_CACHE_DIR": str(tmp_path / "cache")}
        said = subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)
        assert subprocess.check_output(tmp_path / "a.out", text=True).split() == list(map(str, [*gradient, 2]))
        return np.array([said.count("transformed"), said.count("compiled") - 1])

    def lines_in_messages():
        return sorted(set(map(int, re.findall(rb"main\.c:(\d+):", (tmp_path / "a.out").read_bytes()))))

    everything, lines = build(source({}), [0, 432]), lines_in_messages()
    assert all(everything >= 4)
    assert len(lines) >= 2
    assert b" T first." not in subprocess.check_output(["nm", tmp_path / "a.out"])
    assert not any(build("\n" * 1000 + source({}), [0, 432]))
    assert lines_in_messages() == [each + 1000 for each in lines]
    for edit, gradient in EDITS:
        counts = build(source(edit), gradient)
        assert counts[1] > 0 and all(counts < everything), edit
    assert build(source({}), [0, 432], "-O2", "-g")[1] >= 4


def test_a_load_builds_only_the_derivatives_that_changed(tmp_path, monkeypatch):
    monkeypatch.setenv("COTAN_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(partitions, "_SMALLEST_PARTITION", 0)
    monkeypatch.setattr(partitions, "_SMALLEST_TOTAL", 0)
    monkeypatch.setattr(function_cache, "_SMALLEST_FUNCTION", 0)
    monkeypatch.setattr(function_cache, "_SMALLEST_TOTAL", 0)
    compiled, parse, transform = [], jit.replace, function_cache.transform_loops
    monkeypatch.setattr(function_cache, "transform_loops", lambda *each: compiled.append(None) or transform(*each))
    monkeypatch.setattr(
        jit, "replace", lambda old, **new: compiled.extend(new.keys() & {"module"}) or parse(old, **new)
    )

    def build(text, gradient):
        compiled.clear()
        (tmp_path / "f.c").write_text(text)
        module = cotan.load(tmp_path / "f.c")
        assert cotan.grad(module["f"])(np.array([1.0, 3.0]), 2) == pytest.approx(gradient)
        assert module["count"]() == 2
        return len(compiled)

    everything = build(source({}), [0, 432])
    assert everything >= 8
    assert build("\n" * 1000 + source({}), [0, 432]) == 0
    assert 0 < build(source(EDITS[0][0]), EDITS[0][1]) < everything


def test_a_function_of_many_loops_is_split_and_its_parts_are_compiled_with_it(tmp_path):
    loops = "".join(f"for (int i = 0; i < n; i++) x[i] += x[i] * {step}e-4;" for step in range(100))
    callee = f"__attribute__((noinline)) static void steps(double *x, int n) {{ {loops} }}"
    (tmp_path / "main.c").write_text(
        f"#include <stdio.h>\n{callee} double f(double *x, int n) {{ steps(x, n); return x[1]; }}"
        f"int count(void) {{ return 0; }} {MAIN}"
    )
    compiler = COMPILER.replace("partitions._SMALLEST_PARTITION = ", "")
    said = subprocess.check_output([sys.executable, "-c", compiler, "-O0", "main.c"], cwd=tmp_path, text=True)
    assert said.count("compiled") >= 2
    assert b".part.1.copy" in subprocess.check_output(["nm", tmp_path / "a.out"])
    gradient = list(map(float, subprocess.check_output(tmp_path / "a.out").split()))
    assert gradient == pytest.approx([0, np.prod(1 + 1e-4 * np.arange(100)), 0], rel=1e-5)
