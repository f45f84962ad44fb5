"""The compilers reuse an object or a derivative only when nothing that it depends on has changed."""

import os
import subprocess

PROGRAM = """
#include <cotan/cotan.h>
#include <stdio.h>
#include "power.h"
int main(void) { printf("%g", __enzyme_autodiff((void *)power, POINT)); }
"""


def test_each_change_rebuilds_just_what_depends_on_it(tmp_path):
    cache = tmp_path / "cache"
    (tmp_path / "main.c").write_text(PROGRAM)

    def build(body, *flags):
        """What the program prints, and how many entries that added to the cache."""
        (tmp_path / "power.h").write_text(f"double power(double x) {{ return {body}; }}\n")
        before = len(list(cache.glob("*")))
        environment = os.environ | {"COTAN_CACHE_DIR": str(cache)}
        subprocess.run(["cotan-cc", "main.c", *flags], cwd=tmp_path, env=environment, check=True)
        return subprocess.check_output(tmp_path / "a.out", text=True), len(list(cache.glob("*"))) - before

    assert build("x * x", "-DPOINT=3.0", "-MD", "-MF", "main.d") == ("6", 2)
    (tmp_path / "main.d").unlink()
    assert build("x * x", "-DPOINT=3.0", "-MD", "-MF", "main.d") == ("6", 0)
    assert "power.h" in (tmp_path / "main.d").read_text()
    assert build("x * x", "-DPOINT=4.0") == ("8", 1)
    assert build("x + x", "-DPOINT=4.0") == ("2", 2)
    # A file that code generation writes on the side is not in the cache, so neither is the object.
    assert build("x + x", "-DPOINT=4.0", "-fstack-usage") == ("2", 0)
    assert list(tmp_path.glob("*.su"))
