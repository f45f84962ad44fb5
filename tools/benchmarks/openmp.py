"""Compares what the gradients of the loops in openmp.c gain from a second thread with what their primals gain."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().with_suffix(".c")
TOLERANCE = 1e-12


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="how long to repeat each measurement")
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as folder:
        compiler, program = Path(sys.executable).with_name("cotan-cc"), Path(folder, "openmp")
        subprocess.run([compiler, "-O3", "-fno-math-errno", "-fopenmp", SOURCE, "-o", program, "-lm"], check=True)
        lines = subprocess.run([program, str(seconds)], check=True, stdout=subprocess.PIPE).stdout.splitlines()
    rows = list(map(json.loads, lines))
    print("| loop | primal, ms | gradient, ms | primal's speed-up | gradient's | ratio | spread of 1,000 runs |")
    print("| --- " * 7 + "|")
    for row in rows:
        primal, gradient = (row[kind][0] / row[kind][1] for kind in ("primal", "gradient"))
        times = " | ".join(f"{1e3 * row[kind][0]:.1f}" for kind in ("primal", "gradient"))
        gains = f"{primal:.2f} | {gradient:.2f} | {gradient / primal:.0%}"
        print(f"| {row['name']} | {times} | {gains} | {row['spread']:.0e} |")
    if any(row["spread"] > TOLERANCE for row in rows):
        sys.exit("error: repeated runs of a gradient disagree")


if __name__ == "__main__":
    main()
