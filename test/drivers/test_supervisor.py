"""Whatever ends a command's work, the command says why, and leaves nothing behind."""

import os
import pty
import signal
import subprocess
import sys

import pytest

from cotan._frontends.native import tools
from support.native import needs_clang

HOOKED = "double __enzyme_autodiff(void *, ...), g(double);\ndouble f(double x) { return __enzyme_autodiff(g, x); }\n"
# This call keeps the interpreter lock, as a pass of MLIR's does.
STUCK = "import ctypes, tempfile\ntempfile.mkstemp()\nprint('started', flush=True)\nctypes.PyDLL(None).sleep(600)\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    (tmp_path / "out").write_text("earlier")
    yield
    assert (tmp_path / "out").read_text() == "earlier"
    assert [name for name in os.listdir() if not name.startswith("given")] == ["out"]


def write(name, text):
    with open(name, "w") as file:
        file.write(text)
    os.chmod(name, 0o755)
    return os.path.abspath(name)


def interrupt(command, number):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL), **options) as process:
        assert process.stdout.readline() == "started\n"
        process.send_signal(number)
        # The pipes close only once every process has ended.
        assert process.communicate(timeout=300) == ("", f"{command[0]}: interrupted\n")
    assert process.returncode == 128 + number


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_native_code_at_once(number):
    interrupt(["cotan-opt", "--load-plugin", write("given", STUCK), "-o", "out"], number)


def test_ctrl_c_ends_the_compiler_too(monkeypatch):
    script = '#!/bin/sh\n[ "$1" = "-###" ] && exit\nsleep 1\necho started\nexec sleep 600\n'
    monkeypatch.setenv("COTAN_CC", write("given", script))
    interrupt(["cotan-cc", "-o", "out"], signal.SIGINT)


def test_a_crash_is_an_error():
    command = ["cotan-opt", "--load-plugin", write("given", "import ctypes\nctypes.string_at(8)\n"), "-o", "out"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("error: while loading a plugin, cotan-opt was ended by a signal (Segmentation fault)")


def test_a_terminal_shows_progress():
    script = (
        "import time\nfrom cotan._drivers import supervisor\nsupervisor._QUIET_SECONDS = 0\n"
        "supervisor.supervise(lambda: supervisor.announce('pondering') or len(input()))"
    )
    screen, terminal = pty.openpty()
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stderr=terminal) as process:
        os.close(terminal)
        with open(screen) as lines:
            assert next(line for line in lines if "pondering" in line).endswith(" s)\n")
            process.communicate(b"\n")
    assert process.returncode == 0


@needs_clang
@pytest.mark.parametrize(
    ("script", "message"),
    [
        ('exec {clang} "$@"', "no body"),
        ('{clang} "$@" 2>&1 | sed "s/clang version [0-9]*/clang version 99/" >&2', "LLVM 99 is too new"),
        ("exit 1", "does not answer as Clang and Flang do"),
    ],
    ids=["no rule", "too new", "not clang"],
)
def test_a_failed_compilation_keeps_the_earlier_object(monkeypatch, script, message):
    monkeypatch.setenv("COTAN_CC", write("given", "#!/bin/sh\n" + script.format(clang=tools.compiler("c"))))
    done = subprocess.run(["cotan-cc", "-c", write("given.c", HOOKED), "-o", "out"], capture_output=True, text=True)
    assert done.returncode == 1
    assert message in done.stderr
