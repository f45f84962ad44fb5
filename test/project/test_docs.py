"""Runs the snippets of each page of the manual, top to bottom, in a folder that holds a copy of the examples.

A fence that says `file=NAME` is written to that file. A `python` or `sh` fence is run, unless it says `skip`. The
Python fences of a page share their names.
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


def snippets(page):
    text = page.read_text()
    for fence in FENCE.finditer(text):
        language, words = fence[1], fence[2].split()
        file = next((word.removeprefix("file=") for word in words if word.startswith("file=")), None)
        if file or (language in ("python", "sh") and "skip" not in words):
            yield language, file, text.count("\n", 0, fence.start(3)), fence[3]


PAGES = [*ROOT.glob("README.md"), *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", [page for page in PAGES if any(snippets(page))], ids=lambda page: page.name)
def test_snippets_run(page, tmp_path):
    if (ROOT / "docs" / "examples").is_dir():
        shutil.copytree(ROOT / "docs" / "examples", tmp_path / "docs" / "examples")
    (tmp_path / "snippets.json").write_text(json.dumps(list(snippets(page))))
    command = [sys.executable, "-c", RUNNER, page, "snippets.json"]
    done = subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", page.read_text()))
    targets = re.findall(r"\]\((?!\w+:)([^)#]+)[^)]*\)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
