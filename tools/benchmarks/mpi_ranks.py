"""Times the tutorial's wave solver and its gradient on one MPI rank and on two, with Open MPI."""

import ctypes
import os
import subprocess
import sys
import tempfile
import timeit
from pathlib import Path

import numpy as np

_SOURCE = Path(__file__).parents[2] / "docs" / "examples" / "waves" / "waves.c"
_CELLS, _STEPS, _SHOTS, _SENSORS, _ROUNDS = 96, 240, 8, 32, 3
_MPIRUN = "mpirun.openmpi --allow-run-as-root --oversubscribe --mca btl self,vader --mca oob_tcp_if_include lo".split()


def time_this_rank(library: str) -> None:
    solver = ctypes.CDLL(library, ctypes.RTLD_GLOBAL)
    array, integer = np.ctypeslib.ndpointer(np.float64, flags="C"), ctypes.c_int
    solver.record.argtypes = [array, integer, integer, array]
    solver.misfit_and_gradient.argtypes = [array, array, integer, integer, array]
    rank = solver.start()
    speed, gradient, heard = np.ones((_CELLS, _CELLS)), np.zeros((_CELLS, _CELLS)), np.zeros((_STEPS, _SHOTS, _SENSORS))
    calls = (
        lambda: solver.record(speed, _CELLS, _STEPS, heard),
        lambda: solver.misfit_and_gradient(1.01 * speed, gradient, _CELLS, _STEPS, heard),
    )
    times = [min(timeit.repeat(call, number=1, repeat=5)) for call in calls]
    if rank == 0:
        print(*times)
    solver.finish()


def main() -> None:
    environment = os.environ | {"OMPI_CC": str(Path(sys.executable).with_name("cotan-cc")), "OPENBLAS_NUM_THREADS": "1"}
    print("| Tape | The primal's speed-up | The gradient's | Ratio |\n| --- | --- | --- | --- |")
    for name, flags in (("Whole", []), ("Within 16M", ["--tape-budget=16M"])):
        with tempfile.TemporaryDirectory() as folder:
            library = f"{folder}/waves.so"
            build = ["mpicc.openmpi", "-O2", "-shared", "-fPIC", *flags, str(_SOURCE), "-o", library, "-lm"]
            subprocess.run(build, env=environment, check=True)
            runs = [[*_MPIRUN, "-n", ranks, sys.executable, __file__, library] for ranks in "12" * _ROUNDS]
            times = np.array([subprocess.check_output(run, env=environment).split() for run in runs], float)
        primal, gradient = times[::2].min(0) / times[1::2].min(0)
        print(f"| {name} | {primal:.2f} | {gradient:.2f} | {gradient / primal:.0%} |")


if __name__ == "__main__":
    time_this_rank(sys.argv[1]) if sys.argv[1:] else main()
