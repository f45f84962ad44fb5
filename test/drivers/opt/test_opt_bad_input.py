"""Bad input gets a message that names the cause, and never a traceback, an abort or a partial file."""

import codecs
import io
import os
import random
import subprocess

import pytest

from cotan._frontends.native.read import parse_module, read_module
from cotan._ir.context import new_context
from cotan.errors import CompileError
from support.native import lowered

GOOD = "func.func @f(%x: f64) -> f64 {\n  %y = math.sin %x : f64\n  return %y : f64\n}\n"


@pytest.fixture
def opt(tmp_path):
    (tmp_path / "good.mlir").write_text(GOOD)

    def run(*arguments):
        done = subprocess.run(["cotan-opt", *arguments], cwd=tmp_path, input="", capture_output=True, text=True)
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["absent.mlir"], 1, "cannot read 'absent.mlir': No such file or directory"),
        (["good.mlir", "-o", "absent/out"], 1, "cannot write 'absent/out': No such file or directory"),
        (["good.mlir", "-o", "/dev/full"], 1, "cannot write '/dev/full': No space left on device"),
        (["good.mlir", "--emit=obj"], 1, "good.mlir:1:1: note: run --lower-to-cpu first"),
        (["good.mlir", "--load-plugin", "absent.py"], 1, "cannot load plugin 'absent.py'"),
        (["good.mlir", "--lower-to-cpu", "--emit=obj", "--mcpu=abacus"], 2, "invalid choice: 'abacus'"),
        (["good.mlir", "--nonesuch"], 2, "unknown pass 'nonesuch'"),
        (["good.mlir", "--derive=of=f"], 2, "needs the option 'name'"),
        (["good.mlir", "--derive=of=g name=dg"], 1, "note: the module defines f"),
        (["good.mlir", "--emit=elf"], 2, "invalid choice: 'elf'"),
        (["good.mlir", "good.mlir"], 2, "unrecognized arguments"),
        (["good.mlir", "-o"], 2, "-o needs a value"),
    ],
)
def test_status_and_message(opt, arguments, status, message):
    done = opt(*arguments)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr


def test_an_error_leaves_earlier_output_intact_and_no_other_file(opt, tmp_path):
    (tmp_path / "cut.mlir").write_text(GOOD[:50])
    (tmp_path / "out").write_text("earlier")
    done = opt("cut.mlir", "-o", "out")
    assert done.returncode == 1 and done.stderr.startswith("cut.mlir:2:")
    assert (tmp_path / "out").read_text() == "earlier"
    assert sorted(os.listdir(tmp_path)) == ["cut.mlir", "good.mlir", "out"]


def test_a_plugin_that_raises_is_located(opt, tmp_path):
    (tmp_path / "plugin.py").write_text("import json\njson.loads('{')\n")
    done = opt("good.mlir", "--load-plugin", "plugin.py")
    assert done.returncode == 1
    assert "plugin.py:2:1: error: cannot load plugin 'plugin.py': JSONDecodeError" in done.stderr


def test_a_plugin_may_import_any_part_of_numpy(opt, tmp_path):
    (tmp_path / "plugin.py").write_text("import numpy.linalg\nfrom numpy import *\nprint(linalg.norm(ones(4)))")
    assert opt("--load-plugin", "plugin.py").stdout.startswith("2.0\n")


def test_an_empty_file_is_an_empty_module(opt):
    assert opt().stdout.split() == ["module", "{", "}"]


def test_odd_names_and_encodings_read_like_clean_ones(tmp_path):
    path = tmp_path / 'it\'s a "café" $HOME.mlir'
    path.write_bytes(codecs.BOM_UTF8 + ("// naïve →\n" + GOOD).replace("\n", "\r\n").encode())
    module = read_module(path, new_context())
    assert str(module) == str(lowered(GOOD, ""))
    location = module.body.operations[0].location
    assert (location.filename, location.start_line) == (str(path), 2)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (GOOD.encode("utf-16"), "encoded as UTF-16"),
        (b"\xff\x00\x13garbage", "bad.mlir:1:1: error: "),
        (b'"\xff\xfe"() : () -> ()', "bad.mlir:1:"),
        (b"module {\n" * 50_000 + b"}" * 50_000, "bad.mlir:1001:1: error: regions, types or attributes nest"),
        (b"!t = " + b"tuple<" * 50_000, "nest more than 1000 deep"),
        (b"#m = affine_map<(i) -> (" + b"-" * 500_000 + b"i)>", "nest more than 1000 deep"),
    ],
    ids=["utf-16", "binary", "invalid-utf-8", "regions", "types", "signs"],
)
def test_unreadable_text_is_refused(data, message):
    with pytest.raises(CompileError, match=message):
        parse_module(data, "bad.mlir", new_context())


def test_brackets_in_strings_and_comments_do_not_count_as_nesting():
    parse_module(f'// {"{" * 2000}\nmodule attributes {{a.b = "{"(" * 2000}"}} {{}}', "ok.mlir", new_context())


def test_damaged_bytecode_is_an_error_and_never_a_crash():
    buffer = io.BytesIO()
    lowered(GOOD, "").operation.write_bytecode(buffer)
    whole = buffer.getvalue()
    with pytest.raises(CompileError, match="bad.mlirbc:"):
        parse_module(whole[: len(whole) // 2], "bad.mlirbc", new_context())
    generator, refused = random.Random(0), 0
    for _ in range(4):
        damaged = bytearray(whole)
        damaged[generator.randrange(20, len(whole) // 2)] ^= 0x54
        try:
            parse_module(bytes(damaged), "bad.mlirbc", new_context())
        except CompileError:
            refused += 1
    assert refused
