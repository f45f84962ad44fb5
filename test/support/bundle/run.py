#!/usr/bin/env python3
"""Runs cotan's GPU tests and benchmarks, which are already built. Needs NVIDIA's driver, Python 3.11 and NumPy 2.

Each case has a process of its own, so one that crashes or hangs does not stop the others.
"""

import argparse
import os
import shlex
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BUNDLE = Path(__file__).resolve().parent


def run_case(arguments: list[str], options: argparse.Namespace) -> tuple[bool, str]:
    """Whether it passed, and what it printed."""
    environment = os.environ | {
        "COTAN_BUNDLE": str(BUNDLE),
        "PYTHONPATH": os.pathsep.join(str(BUNDLE / name) for name in ("python", "test")),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    command = [*shlex.split(options.under), sys.executable, *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, "errors": "replace"}
    with subprocess.Popen(command, cwd=BUNDLE, env=environment, start_new_session=True, **pipes) as process:
        try:
            output = process.communicate(timeout=options.timeout)[0]
        except (subprocess.TimeoutExpired, KeyboardInterrupt) as reason:
            os.killpg(process.pid, signal.SIGKILL)
            if isinstance(reason, KeyboardInterrupt):
                raise
            return False, f"{process.communicate()[0]}no result after {options.timeout} s\n"
    if process.returncode < 0:
        output += f"ended by a signal: {signal.strsignal(-process.returncode)}\n"
    return process.returncode == 0, output


def listed(kind: str, options: argparse.Namespace) -> list[str]:
    names = (BUNDLE / "prebuilt" / f"{kind}.txt").read_text().splitlines() if options.only in (None, kind) else []
    return [name for name in names if any(word in name for word in options.words or [""])]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("words", nargs="*", metavar="WORD", help="run only the cases whose names hold one of these")
    add("--only", choices=("tests", "benchmarks"))
    add("--jobs", type=int, default=min(os.cpu_count() or 1, 8), help="how many tests to run at once")
    add("--timeout", type=float, default=300, help="the seconds that one case may take")
    add("--under", default="", metavar="COMMAND", help="such as 'compute-sanitizer --error-exitcode 1'")
    add("--peers", default="jax,torch", help="those that are not installed, or see no GPU, are left out")
    options = parser.parse_args()
    tests, benchmarks = listed("tests", options), listed("benchmarks", options)
    if not tests + benchmarks:
        parser.error("no case has such a name")
    has_device, description = run_case(["benchmarks/gpu.py", "--describe"], options)
    print(description, end="", flush=True)
    if not has_device:
        return 2
    failed = []

    def report(name: str, has_passed: bool, output: str) -> None:
        print(output if has_passed else f"FAILED {name}\n{output}", end="", flush=True)
        failed.extend([] if has_passed else [name])

    pytest = "-m pytest -p support.bundle.prebuilt -p no:cacheprovider --quiet --tb=short".split()
    with ThreadPoolExecutor(options.jobs) as pool:
        outcomes = pool.map(lambda name: run_case([*pytest, name], options), tests)
        for name, (has_passed, output) in zip(tests, outcomes, strict=True):
            report(name, has_passed, f"passed {name}\n" if has_passed else output)
    for name in benchmarks:
        report(name, *run_case(["benchmarks/gpu.py", f"--peers={options.peers}", name], options))
    print(f"{len(tests + benchmarks) - len(failed)} passed, {len(failed)} failed", *failed, sep="\n  ")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
