"""Assembles a file of PTX and compiles it for the CPU, to a library beside it. The double runs this for each module."""

import re
import subprocess
import sys
from pathlib import Path

from support.cuda_double import CHIPS, LIBRARY, PTXAS, compile_library
from support.cuda_double.translation import translate


def assemble(source, chip):
    """It must succeed. Gives the bytes spilled, and each kernel's registers and shared bytes."""
    command = [PTXAS, "--verbose", f"--gpu-name={chip}", source, "-o", source.with_suffix(".cubin")]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    report = done.stderr + done.stdout
    spills = re.findall(r"(\d+) bytes spill", report)
    assert spills
    uses = re.findall(r"entry function '(\w+)'(?s:.*?)Used (\d+) registers(?:.*?(\d+) bytes smem)?", report)
    return sum(map(int, spills)), {name: (int(registers), int(shared or 0)) for name, registers, shared in uses}


def build_module(source):
    spills, needs = zip(*(assemble(source, chip) for chip in CHIPS), strict=True)
    source.with_suffix(".spills").write_text(str(sum(spills)))
    source.with_suffix(".cpp").write_text(translate(source.read_text(), needs[0]))
    flags = "-ffp-contract=off", "-Wno-narrowing", source.with_name(LIBRARY)
    compile_library(source.with_suffix(".cpp"), source.with_suffix(".so"), *flags)


if __name__ == "__main__":
    build_module(Path(sys.argv[1]))
