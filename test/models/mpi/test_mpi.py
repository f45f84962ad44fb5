"""Programs that start their own ranks on this machine, over shared memory."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

INPUTS = Path(__file__).parent / "Inputs"
COMPILERS = {".c": ("cotan-cc", "mpicc"), ".f90": ("cotan-fc", "mpif90")}


class Mpi(NamedTuple):
    name: str
    launcher: str

    def compile(self, folder, source, *flags):
        if not shutil.which(f"mpicc.{self.name}"):
            pytest.skip(f"needs {self.name}")
        compiler, wrapper = COMPILERS[source.suffix]
        shown = subprocess.check_output([f"{wrapper}.{self.name}", "-show"], text=True).split()
        own = [word for word in shown if word.startswith(("-I", "-L", "-lmpi"))]
        command = [compiler, source, *flags, *own, "-lm", "-o", "program"]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True)

    def build(self, folder, source, *flags):
        if self is MPICH:
            subprocess.run(["cotan-cc", "-c", INPUTS / "yielding.c"], cwd=folder, check=True)
            flags = (*flags, "yielding.o", "-rdynamic")
        done = self.compile(folder, source, *flags)
        assert done.returncode == 0, done.stderr

    def run(self, folder, ranks, *arguments, **settings):
        command = [*self.launcher.split(), "-n", str(ranks), "./program", *arguments]
        environment = os.environ | {"UCX_TLS": "self,sm", "OMP_NUM_THREADS": "2", "OMP_WAIT_POLICY": "passive"}
        environment |= settings
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300)
        return done.returncode, done.stdout + done.stderr


OPEN_MPI = Mpi(
    "openmpi", "mpirun.openmpi --allow-run-as-root --oversubscribe --mca btl self,vader --mca oob_tcp_if_include lo"
)
MPICH = Mpi("mpich", "mpiexec.mpich -launcher fork -hosts 127.0.0.1 -iface lo")


@pytest.mark.parametrize("source", ["calls.c", "calls.f90"])
@pytest.mark.parametrize(("mpi", "level"), [(OPEN_MPI, "-O1"), (MPICH, "-O0")], ids=["openmpi", "mpich"])
def test_derivatives_match_differences(mpi, level, source, tmp_path):
    mpi.build(tmp_path, INPUTS / source, level)
    status, output = mpi.run(tmp_path, 3)
    assert status == 0, output


def test_a_solver_with_threads_stays_within_a_budget(tmp_path):
    OPEN_MPI.build(tmp_path, INPUTS / "budget.c", "-O1", "-fopenmp", "--tape-budget=1M")
    status, output = OPEN_MPI.run(tmp_path, 2)
    assert status == 0, output
    # With twenty times the steps, the log of the messages takes more than the budget.
    status, output = OPEN_MPI.run(tmp_path, 2, "longer", OMP_NUM_THREADS="1")
    assert re.search(r"budget.c:\d+:\d+: note: a budget of \d+M would do", output), output


@pytest.fixture(scope="module")
def halos(tmp_path_factory):
    folder = tmp_path_factory.mktemp("halos")
    OPEN_MPI.build(folder, INPUTS / "halos.c", "-O0", INPUTS / "traffic.c")
    return folder


@pytest.mark.parametrize("ranks", [2, 5, 16])
def test_a_gradients_messages_are_in_proportion_to_its_primals(halos, ranks):
    status, output = OPEN_MPI.run(halos, ranks)
    assert status == 0, output
    messages, size, slope, share = map(float, output.split())
    # The primal has 10 messages and 6 collectives.
    assert (messages, slope, share) == ((2 * 10 + 3 * 6) / 16, ranks, (ranks - 1) / 2)
    assert 2 <= size < 2.02


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("constant", "'MPI_Allreduce': this receives floats, which may be active, into memory that has no shadow"),
        ("own", "'MPI_Allreduce': a reduction of the program's own has no rule"),
        ("request", "'MPI_Wait': this request was made outside the derivative"),
        ("pending", "'MPI_Irecv': this receive is not complete"),
    ],
)
def test_faults(halos, case, cause):
    status, output = OPEN_MPI.run(halos, 1, case)
    assert status != 0
    assert re.search(rf"halos.c:\d+:\d+: error: in {cause}", output), output


@pytest.mark.parametrize(
    ("call", "plans", "cause"),
    [
        ("send", "r o", "some rank has not called a derivative"),
        ("send", "Fo Ff", "in 'MPI_Recv': the other end .* has waited"),
        ("send", "Ff Fo", "in 'MPI_Send': the other end .* has waited"),
        ("send", "Ro Rr", "in 'MPI_Recv': the other end .* has waited"),
        ("send", "Rr Ro", "in 'MPI_Send': the other end .* has waited"),
        ("send", "Fof Ffo", "in 'MPI_Recv': the other end"),
        ("send", "Ror Rro", "in 'MPI_(Send|Recv)': the other end"),
        ("bcast", "Ro Rr", "in 'MPI_Bcast': some rank .* has waited"),
        ("bcast", "Fof Ffo", "in 'MPI_Bcast': some rank"),
    ],
)
def test_one_end_outside_a_derivative_is_a_fault(halos, call, plans, cause):
    status, output = OPEN_MPI.run(halos, 2, call, *plans.split(), COTAN_MPI_PATIENCE="0.5")
    assert status != 0
    assert re.search(rf"halos.c:\d+:\d+: error: {cause}", output), output


def test_a_call_without_a_rule_is_refused_by_name(tmp_path):
    (source := tmp_path / "refused.c").write_text("""
#include <cotan/cotan.h>
#include <mpi.h>
#include <stdlib.h>
#include <string.h>
extern MPI_Datatype type;
double f(double x) {
  double y, z;
  int one = 1, all;
  MPI_Request requests[2];
  MPI_Win window;
  MPI_Iallreduce(&one, &all, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD, requests);
  MPI_Ibcast(&y, 1, MPI_DOUBLE, 0, MPI_COMM_WORLD, requests + 1);
  MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
  z = x;
  MPI_Win_create(&z, sizeof z, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &window);
  void *in = malloc(one), *out = malloc(one);
  MPI_Recv(in, 1, type, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  memcpy(out, in, one);
  MPI_Send(out, 1, type, 0, 0, MPI_COMM_WORLD);
  return y * z * all;
}
int main(void) { return __enzyme_autodiff(f, 1.0); }
""")
    errors = OPEN_MPI.compile(tmp_path, source).stderr
    refused = re.findall(r"refused.c:\d+:\d+: error: cannot differentiate call to '(\w+)'", errors)
    assert sorted(refused) == ["MPI_Ibcast", "MPI_Win_create"]
    assert "error: this copies bytes that were received" in errors
