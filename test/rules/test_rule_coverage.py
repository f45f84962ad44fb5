"""Runs the numerical check over every registered rule."""

import re
from pathlib import Path

from cotan import rules, testing

EXAMPLES = sorted((Path(__file__).parent / "examples").iterdir())
# Where a derivative reaches the models of these, all that they do is refuse it.
REFUSALS = [
    "arith.divsi",
    "nvvm.exit",
    rules.library("llvm.nvvm.d2i.hi"),
    *map(rules.library, ["scanf", "fscanf", "sscanf", "_ZNSi*", "_FortranAioInput*"]),
    *(key for key in rules.registered() if str(key) == "calls to cotan.libcxx.extract"),
    *map(rules.library, ["setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp"]),
    *map(rules.library, ["__kmpc_flush", "__kmpc_task*", "__kmpc_*"]),
]
# These need a device, so test/lowering/gpu runs them.
ON_THE_GPU = [f"gpu.{name}" for name in "launch barrier shuffle all_reduce alloc dealloc memcpy".split()]
ON_THE_GPU += [rules.library("llvm.nvvm.shfl.sync.*")]
ON_THE_GPU += [key for key, model in rules.registered().items() if getattr(model, "is_on_device", False)]
ON_THE_GPU += [
    key for key in rules.registered() if re.search("calls to (cublas|cudaEvent|cudaStream)Destroy", str(key))
]
# These move no derivative, but release shadows. LeakSanitizer checks them on the programs in test/drivers/compilers.
RELEASING = [rules.library(f"__cotan_{name}") for name in ("keep_shadow", "shadow_pool_alloc", "shadow_pool_free")]
RELEASING += [rules.marked("cotan.unwinding")]
# Only the compilers' hooks and Fortran make these calls. The programs of test/drivers/compilers run them, as does
# test/autodiff/effects/fixed_points.c.
IN_PROGRAMS = [f"__cotan_context_{name}" for name in ("find", "free", "shadow", "zero")]
IN_PROGRAMS += ["__cotan_fixed_point_state", "__kmpc_threadprivate_cached", "cotan.iter"]
IN_PROGRAMS = [key for key in rules.registered() if str(key).removeprefix("calls to ") in IN_PROGRAMS]
# These need several ranks, so test/models/mpi runs them.
ON_RANKS = [key for key in rules.registered() if re.search("calls to (MPI|__cotan_mpi)_", str(key))]


def checked_by_example(path):
    # Without built-ins, clang leaves calls to the C library as they are written.
    flags = ["-fno-builtin"] * (path.suffix == ".c") + ["-fopenmp"] * ("#pragma omp" in path.read_text())
    checked = testing.check_examples(path, flags)
    assert checked, f"{path.name} checks no rule"
    return checked


def test_every_rule_is_checked_and_right():
    """One test, since a worker that did not run the checks itself could not tell what they cover."""
    checked = testing.check_rules().union(*map(checked_by_example, EXAMPLES))
    checked |= {rules.registered()[key] for key in REFUSALS + ON_THE_GPU + RELEASING + IN_PROGRAMS + ON_RANKS}
    assert testing.unchecked_rules(checked) == [], "give these samples, or use them in a file under examples/"
