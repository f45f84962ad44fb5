"""Sets lit up for a plugin's own tests."""

import importlib.util
import os
import shlex
import sys
import sysconfig
from pathlib import Path
from typing import Any

_PASSED_ON = ("PYTHONPATH", "HOME", "XDG_CACHE_HOME")


def configure_lit(config: Any) -> None:
    """Is the one line of a `lit.cfg.py`. Every `.mlir` and `.test` file outside folders named `Inputs` is a test.

    RUN lines can use cotan's commands, `FileCheck`, `not`, `split-file` and `%python`. Change `config` afterwards to
    add more.
    """
    import lit.formats

    config.test_format = lit.formats.ShTest()
    config.suffixes = {*config.suffixes, ".mlir", ".test"}
    config.excludes = {*config.excludes, "Inputs", "Output"}
    if config.name == "<unnamed>":
        config.name = "cotan-plugin"
    llvm = importlib.util.find_spec("llvm")
    assert llvm is not None and llvm.origin is not None
    folders = sysconfig.get_path("scripts"), Path(llvm.origin).parent / "bin", config.environment["PATH"]
    config.environment["PATH"] = os.pathsep.join(map(str, folders))
    config.environment.update(each for each in os.environ.items() if each[0] in _PASSED_ON or "COTAN_" in each[0])
    config.substitutions.append(("%python", shlex.quote(sys.executable)))
