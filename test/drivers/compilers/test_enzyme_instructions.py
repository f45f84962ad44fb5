"""Whatever might change a derivative is obeyed, or refused by name and with a location."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import cotan
from cotan._frontends.native import jobs, tools
from cotan._frontends.native.attributes import with_standard_attributes
from cotan._frontends.native.options import split_options
from cotan.errors import CompileError

HOOK = "double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);\n"
SLOPE = HOOK + "double f(double x) { return x * x; }\ndouble slope(double x) { return __enzyme_autodiff(f, x); }\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(tmp_path)
    return lambda *command: subprocess.run(command, capture_output=True, text=True)


def error_of_loading(path: Path, text: str, **options) -> str:
    path.write_text(text)
    with pytest.raises(CompileError) as caught:
        cotan.load(path, **options)
    return str(caught.value)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("__attribute__((used, enzyme_mirror(slope))) double gain;", "enzyme_mirror"),
        ("[[enzyme::new_idea(1, 2)]] void f();", "enzyme_new_idea"),
        ("[[using enzyme: inactive, allocator(0)]] void f();", "enzyme_allocator"),
        ("struct [[enzyme_sparse]] S {};", "enzyme_sparse"),
        ("#pragma enzyme fixed_point(x)", "enzyme fixed_point"),
        ('[[enzyme::checkpoint("revolve")]] while (go());', "checkpoints"),
    ],
)
def test_attributes_and_pragmas(line, name):
    with pytest.raises(CompileError, match=rf"^a\.c:8:\d+: error: .*{name}"):
        with_standard_attributes(f'# 7 "a.c"\nint before;\n{line}\n'.encode())


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ('__attribute__((annotate("enzyme_shadow"))) double gain;', "enzyme_shadow"),
        ('void g(void) { __attribute__((annotate("enzyme_active"))) double local; }', "enzyme_active"),
        ("static void *__enzyme_register_batch_f[] = {f};", "__enzyme_register_batch_f"),
        ("void __enzyme_todense(void *); void g(void) { __enzyme_todense(0); }", "todense"),
        (
            "double *__enzyme_ignore_derivatives(double *); void *g(void) { return __enzyme_ignore_derivatives(0); }",
            "ignore",
        ),
    ],
)
def test_annotations_registrations_and_calls(tmp_path, line, name):
    assert re.match(
        rf".*a\.c:4:\d+: error: .*{name}.* is not supported", error_of_loading(tmp_path / "a.c", SLOPE + line)
    )


def test_likeness_to_a_function_with_no_rule(tmp_path):
    text = error_of_loading(tmp_path / "a.c", SLOPE + 'void *__enzyme_function_like_f[] = {f, "sine"};')
    assert re.match(r".*a\.c:2:\d+: error: 'f' is said to be like 'sine', which has no rule", text)


def test_fortran_rounding_mode(tmp_path):
    source = "subroutine f(x)\nuse ieee_arithmetic\ncall ieee_set_rounding_mode(ieee_up)\nx = x / 3\nend\n"
    assert re.match(r".*a\.f90:3:\d+: error: .* rounding mode", error_of_loading(tmp_path / "a.f90", source))


def test_fortran_directives(tmp_path):
    (tmp_path / "rules.inc").write_text("!$enzyme no_escaping_allocation\n  !$ENZYME custom_rule(reverse=g)\n")
    text = error_of_loading(tmp_path / "a.f90", "subroutine f(x)\n!dir$ enzyme inactive\ninclude 'rules.inc'\nend\n")
    assert re.findall(r"(\w+\.\w+:\d+:\d+): error: the directive '(.*)'", text) == [
        ("a.f90:2:1", "enzyme inactive"),
        ("rules.inc:2:3", "enzyme custom_rule"),
    ]


def test_attributes_and_metadata_of_llvm_ir(tmp_path):
    obeyed = """declare double @still(double) #0
        declare double @sine(double) "enzyme_math"="sin"
        attributes #0 = { "enzyme_inactive" }
        define double @f(double %x) {
          %a = call double @sine(double %x)
          %b = call double @still(double %a)
          ret double %b
        }
        """
    refused = """@g = global double 0.0, !enzyme_gradient !0
        define double @h(double "enzyme_inactive" %x) {
          %a = call double @sine(double %x) #0
          ret double %a
        }
        !0 = !{ptr @g}"""
    text = error_of_loading(tmp_path / "a.ll", obeyed + refused)
    assert re.findall(r"a\.ll:(\d+):\d+: error: .*'enzyme_(\w+)'", text) == [
        ("9", "gradient"),
        ("10", "inactive"),
        ("11", "inactive"),
    ]
    (tmp_path / "b.ll").write_text(obeyed)
    opt = [Path(sys.executable).with_name("cotan-opt"), tmp_path / "b.ll"]
    imported = subprocess.run(opt, capture_output=True, text=True, check=True).stdout
    assert re.search(r"@still.*cotan\.inactive", imported)
    assert re.search(r'@sine.*cotan\.function_like = "sin"', imported)


@pytest.mark.parametrize(
    ("name", "text", "flags"),
    [
        ("a.c", "double f(double x) { return x; }", ["--target=x86_64-linux-gnux32"]),
        ("a.ll", 'target triple = "i686-unknown-linux-gnu"', []),
        ("a.ll", 'target datalayout = "e-p:32:32"', []),
        ("a.mlir", 'module attributes {llvm.target_triple = "wasm32"} {}', []),
    ],
)
def test_loading_for_a_narrow_target(tmp_path, name, text, flags):
    assert re.match(
        rf".*{name}:1:1: error: .* do not have 64 bits", error_of_loading(tmp_path / name, text, flags=flags)
    )


def test_compiling_for_a_narrow_target(run):
    Path("a.c").write_text(SLOPE)
    Path("b.c").write_text(HOOK)
    assert re.match(r"a\.c:3:33: error: .* 64 bits", run("cotan-cc", "--target=i386-linux-gnu", "-c", "a.c").stderr)
    assert run("cotan-cc", "--target=i386-linux-gnu", "-mllvm", "-enzyme-new-idea", "-c", "b.c").returncode == 0


def test_another_flang(tmp_path):
    older = tmp_path / "flang"
    older.write_text(f'#!/bin/sh\n"{tools.compiler("fortran")}" "$@" 2>&1 | sed "s/version 22/version 21/" >&2\n')
    older.chmod(0o755)
    (tmp_path / "a.f90").write_text("end\n")
    with pytest.raises(CompileError, match=r"a\.f90:1:1: error: Flang 21 is not supported"):
        jobs.plan([str(older), "-c", str(tmp_path / "a.f90")], tmp_path).check_version()


@pytest.mark.parametrize(
    "spelling",
    [
        "-mllvm -enzyme-a=b/c.txt",
        "-mllvm=--enzyme-a=b/c.txt",
        "-Xclang -mllvm -Xclang -enzyme-a=b/c.txt -Xclang -load -Xclang /lib/ClangEnzyme-19.so",
        "-Wl,-mllvm,-enzyme-a=b/c.txt -Wl,--load-pass-plugin=/lib/LLDEnzyme-19.so",
        "-Wl,-mllvm -Wl,-enzyme-a=b/c.txt",
        "-Xlinker --plugin-opt=-enzyme-a=b/c.txt",
    ],
)
def test_spellings_of_an_option(spelling):
    assert split_options(["-O2", *spelling.split(), "-c"]) == (["-O2", "-c"], ["a=b/c.txt"])


def test_refused_options(run):
    Path("a.c").write_text(SLOPE)
    flags = ["-mllvm=-enzyme-emptyfn-inactive", "-mllvm=-enzyme-print", "-mllvm=-enzyme-new-idea"]
    said = run("cotan-cc", *flags, "-c", "a.c").stderr
    assert re.findall(r"a\.c:3:33: error: the option '-enzyme-(.*)'", said) == ["emptyfn-inactive", "new-idea"]


def test_options_of_a_compilation_are_obeyed_at_the_link(run):
    Path("a.c").write_text(
        HOOK + "double kept, sqrt(double);\n"
        "double through_global(double x) { kept = x; return kept * x; }\n"
        "double root(double x, double y) { return sqrt(x) + y; }\n"
        "int main(void) {\n"
        "  return __enzyme_autodiff(through_global, 3.) != 3 || __enzyme_fwddiff(root, 0., 0., 1., 1.) != 1;\n"
        "}\n"
    )
    flags = ["-mllvm", "-enzyme-globals-default-inactive=1", "-mllvm", "-enzyme-strong-zero"]
    assert run("cotan-cc", "-flto", *flags, "-c", "a.c").stderr == ""
    assert run("cotan-cc", "-flto", "a.o", "-lm").stderr == ""
    assert run("./a.out").returncode == 0
