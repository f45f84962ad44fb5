"""Runs the snippets of each page of the manual, top to bottom, in a folder that holds a copy of the examples.

A fence that says `file=NAME` is written to that file. A `python` or `sh` fence is run, unless it says `skip`, or
`needs=PROGRAM` and that is missing. The Python fences of a page share their names. A fence that says `from=PATH` quotes
lines of a file that other tests run.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FENCE = re.compile(r"^```(\S*)([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)

RUNNER = """
import json, pathlib, subprocess, sys
names = {"__name__": "__main__"}
for language, file, line, code in json.loads(pathlib.Path(sys.argv[2]).read_text()):
    if file:
        pathlib.Path(file).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(file).write_text(code)
    elif language == "sh":
        subprocess.run(["bash", "-e", "-o", "pipefail", "-c", code], check=True)
    else:
        exec(compile("\\n" * line + code, sys.argv[1], "exec"), names)
"""


def option(fence, name):
    return next((word.removeprefix(f"{name}=") for word in fence[2].split() if word.startswith(f"{name}=")), None)


def snippets(page):
    text = page.read_text()
    for fence in FENCE.finditer(text):
        language, file = fence[1], option(fence, "file")
        can_run = "skip" not in fence[2].split() and shutil.which(option(fence, "needs") or "sh")
        if file or (language in ("python", "sh") and can_run):
            yield language, file, text.count("\n", 0, fence.start(3)), fence[3]


PAGES = [*ROOT.glob("README.md"), *sorted((ROOT / "docs").rglob("*.md"))]
# These show commands that run the tests themselves, or take minutes.
MAY_SKIP = ("README.md", "development.md", "benchmarks.md", "gpu.md")


@pytest.mark.parametrize("page", [page for page in PAGES if any(snippets(page))], ids=lambda page: page.name)
def test_snippets_run(page, tmp_path):
    if (ROOT / "docs" / "examples").is_dir():
        shutil.copytree(ROOT / "docs" / "examples", tmp_path / "docs" / "examples")
    (tmp_path / "snippets.json").write_text(json.dumps(list(snippets(page))))
    command = [sys.executable, "-c", RUNNER, page, "snippets.json"]
    done = subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_snippet_goes_unchecked(page):
    for fence in FENCE.finditer(page.read_text()):
        if quoted := option(fence, "from"):
            assert set(fence[3].splitlines()) <= set((ROOT / quoted).read_text().splitlines())
        elif "skip" in fence[2].split():
            assert page.name in MAY_SKIP
        else:
            assert fence[1] in ("python", "sh", "text", "") or option(fence, "file")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", page.read_text()))
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", FENCE.sub("", target.read_text()), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
