"""What an outside program said before it failed reaches the user."""

import pytest

from cotan._frontends.native import tools
from cotan.errors import CompileError


def failure_of(script: str) -> str:
    with pytest.raises(CompileError) as caught:
        tools.run(["sh", "-c", script])
    return str(caught.value)


def test_an_abort_keeps_its_reason_and_drops_the_stack():
    text = failure_of(r"printf 'LLVM ERROR: broken module\nStack dump:\n#0 main\n' >&2; kill -TERM $$")
    assert "sh was ended by a signal" in text
    assert "sh said: LLVM ERROR: broken module" in text
    assert "#0" not in text


def test_an_error_with_no_place_keeps_the_lines_that_explain_it():
    text = failure_of(r"printf 'does not dominate all uses\nopt: -: error: input module is broken\n' >&2; exit 1")
    assert "does not dominate all uses" in text


def test_a_located_error_stands_alone():
    assert failure_of(r"printf 'a.c:1:2: error: no\n1 error generated.\n' >&2; exit 1") == "a.c:1:2: error: no"
