"""Configures lit. Any file here with a RUN line is a test, except in folders named Inputs."""

import importlib.util
import os
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

config = globals()["config"]
config.name = "cotan"
config.test_format = importlib.import_module("support.lit_format").FilesWithRunLines()
config.suffixes = [".mlir", ".ll", ".c", ".cpp", ".f90", ".test"]
config.excludes = ["Inputs", "Output"]
config.test_source_root = str(Path(__file__).parent)
config.test_exec_root = str(Path(__file__).parent.parent / "build" / "lit")

# RUN lines name tools plainly. FileCheck, not and split-file come with the LLVM wheel.
llvm_tools = Path(importlib.util.find_spec("llvm").origin).parent / "bin"
aliases = Path(config.test_exec_root) / "bin"
aliases.mkdir(parents=True, exist_ok=True)
for tool in ("clang", "clang++", "flang"):
    if found := shutil.which(f"{tool}-22") or shutil.which(tool):
        config.available_features.add(tool)
        # Replaced in one step, since another run of lit may be using it.
        with tempfile.TemporaryDirectory(dir=aliases) as scratch:
            Path(scratch, tool).symlink_to(found)
            Path(scratch, tool).replace(aliases / tool)
if Path("/usr/include/eigen3").is_dir():
    config.available_features.add("eigen")

search_path = [Path(sys.executable).parent, aliases, llvm_tools, os.environ["PATH"]]
config.environment["PATH"] = os.pathsep.join(map(str, search_path))
config.environment["XDG_CACHE_HOME"] = str(Path(config.test_exec_root) / "cache")
config.substitutions.append(("%python", shlex.quote(sys.executable)))
if " " in config.test_source_root:
    # lit does not quote the paths that it substitutes.
    config.substitutions += [(path, f'"{path}"') for path in ("%s", "%S", "%t")]
