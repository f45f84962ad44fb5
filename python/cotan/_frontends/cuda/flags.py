"""Completes the command line of a CUDA program, so that Clang finds NVIDIA's files in a toolkit or in its wheels."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from cotan._lowering.gpu import toolkit
from cotan._resources import resource
from cotan.errors import CompileError, Diagnostic

_DEFAULT_CHIP = "sm_80"
_ONLY_COMPILING = ("-c", "-S", "-E", "-M", "-MM", "-fsyntax-only", "--cuda-device-only", "--offload-device-only")


def _value(arguments: Sequence[str], *prefixes: str) -> str | None:
    return next((word.partition("=")[2] for word in reversed(arguments) if word.startswith(prefixes)), None)


def _source(arguments: Sequence[str]) -> str | None:
    if ("-x", "cuda") in pairwise(arguments) or "-xcuda" in arguments:
        return ""
    return next((word for word in arguments if word.endswith(".cu") and not word.startswith("-")), None)


def with_toolkit(arguments: Sequence[str]) -> list[str]:
    """Any other command line is left as it is."""
    source, chip = _source(arguments), _value(arguments, "--cuda-gpu-arch=", "--offload-arch=")
    given = _value(arguments, "--cuda-path=")
    names_runtime = any(word.startswith(("-lcudart", "-l:libcudart")) for word in arguments)
    if source is None and given is None and not names_runtime and not (chip or "").startswith("sm_"):
        return list(arguments)
    assembler = toolkit.find("bin/ptxas")
    root = Path(given) if given is not None else assembler and assembler.parent.parent
    if root is None:
        if source is None or "-nocudainc" in arguments or "-nogpuinc" in arguments:
            return list(arguments)
        remedy = "install cotan's 'cuda' extra, or set CUDA_HOME to a CUDA toolkit"
        raise CompileError(Diagnostic(source and f"{source}:1:1", "cannot find CUDA's headers and ptxas", remedy))
    # The new driver needs tools that come with neither Clang nor NVIDIA's wheels.
    before = [f"--cuda-path={root}", "--no-offload-new-driver", "-Wno-unknown-cuda-version"]
    before += [] if chip or source is None else [f"--cuda-gpu-arch={_DEFAULT_CHIP}"]
    before += ["-idirafter", str(root / "include"), "-idirafter", str(resource("include/cuda_fallback"))]
    # From CUDA 13, Thrust and CUB have a folder of their own.
    before += ["-isystem", str(root / "include" / "cccl")] if (root / "include" / "cccl").is_dir() else []
    # Makefiles for Enzyme have this flag, which Clang no longer knows.
    kept = [word for word in arguments if word != "-fno-experimental-new-pass-manager"]
    if not any(word in _ONLY_COMPILING for word in arguments):
        kept = _with_runtime(kept, root, adds=not names_runtime)
    return ["--start-no-unused-arguments", *before, "--end-no-unused-arguments", *kept]


def _with_runtime(arguments: list[str], root: Path, adds: bool) -> list[str]:
    """The wheels have no links such as libcudart.so, so a library is named in full."""
    folder = next((root / name for name in ("lib64", "lib") if any((root / name).glob("libcudart*"))), None)
    if folder is None:
        return arguments + ["-lcudart"] * adds

    def in_full(word: str) -> str:
        is_missing = word.startswith("-lcu") and not (folder / f"lib{word[2:]}.so").exists()
        return next((f"-l:{path.name}" for path in folder.glob(f"lib{word[2:]}.so.*")), word) if is_missing else word

    return [*map(in_full, arguments + ["-lcudart"] * adds), f"-L{folder}", "-Xlinker", f"-rpath={folder}"]
