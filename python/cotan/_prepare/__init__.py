"""Makes the structured, simplified copy of a program that the analyses and sweeps work on.

Each function body of the copy is one block, whose control flow is `scf.for`, `scf.while` and `scf.if`. The copy has no
symbol that the original lacks, so its ops may be cloned back.
"""

from collections.abc import Sequence

from mlir import ir

from cotan import _tuning as tuning
from cotan._ir.calls import defined_functions
from cotan._ir.editing import run_passes
from cotan._ir.locations import from_mlir_error
from cotan._ir.walk import inner_first, ops_by_name
from cotan._prepare import checkpoints, fences
from cotan._prepare.atomics import restate_atomics
from cotan._prepare.branches import Unstructured, lift_branches
from cotan._prepare.counted_loops import convert_if_counted
from cotan._prepare.exceptions import find_catch, lower_invokes, may_need_handler
from cotan._prepare.guards import repeat_in_guard
from cotan._prepare.hoisting import hoist_invariants, remove_guard
from cotan._prepare.induction import close_lagging_counters, close_secondary_inductions, widen_counter
from cotan._prepare.inlining import inline_small_callees
from cotan._prepare.kernels import mark_kernel_bodies, normalize_kernels
from cotan._prepare.last_steps import add_last_step
from cotan._prepare.regions import dissolve_regions
from cotan._prepare.simplify import define_poison, define_spare_lanes, drop_hints, raise_libm_calls, widen_shuffle
from cotan._prepare.symbols import copy_reachable, make_opaque, take_addresses
from cotan._prepare.teams import inline_teams, separate_teams
from cotan._prepare.ties import (
    branch_on_choices,
    depends_on_equality,
    gather_sides,
    group_repeated_tests,
    holds_when_equal,
    may_be_distant_flag,
)
from cotan._prepare.updates import restate_as_update
from cotan.dialects._inputs import restate_inputs
from cotan.dialects.cuda_launches import ALLOCATORS
from cotan.rules._rewriting import decompose_calls, decompose_plugin_ops

__all__ = ["prepare"]

_CLEAN_UP = "canonicalize,cse,canonicalize"
_MOST_GATHERING_STEPS = 6


def prepare(module: ir.Module, roots: Sequence[str]) -> ir.Module:
    """A new module with a prepared copy of every symbol that `roots` reach. `module` is left as it is."""
    with module.context, ir.Location.unknown():
        scratch, indirect_callees = copy_reachable(module, roots)
        try:
            decompose_plugin_ops(scratch)
            restate_inputs(scratch)
            normalize_kernels(scratch)
            requests = checkpoints.SavedRequests(_ops_named(scratch, checkpoints.LOOPS))
            _optimize(scratch, {*roots, *indirect_callees})
            _structure(scratch)
            inline_teams(scratch)
            _recognize_loops(scratch)
            _finish(scratch, requests)
            for loop in _ops_named(scratch, ("scf.while",)):
                add_last_step(loop)
            for branch in _ops_named(scratch, ("scf.if",)) if tuning.current().guards else ():
                repeat_in_guard(branch)
            mark_kernel_bodies(scratch, roots)
            take_addresses(scratch, indirect_callees)
            scratch.operation.verify()
        except ir.MLIRError as error:
            raise from_mlir_error(error) from None
    return scratch


def _ops_named(module: ir.Module, kinds: tuple[str, ...]) -> list[ir.Operation]:
    return [op for op in inner_first(module.operation) if op.name in kinds]


def _optimize(module: ir.Module, kept: set[str]) -> None:
    for function in defined_functions(module):
        if may_need_handler(function):
            if reason := find_catch(function):
                make_opaque(function, reason)
            else:
                lower_invokes(function)
    raise_libm_calls(module)
    restate_atomics(module)
    separate_teams(module)
    run_passes(module.operation, "lower-affine,expand-realloc,convert-elementwise-to-linalg")
    inline_small_callees(module, kept)
    # A variable whose address is given to `cudaMalloc` could not become a value.
    decompose_calls(module, ALLOCATORS)
    drop_hints(module)
    # Upstream splits an LLVM struct even if the address of a member escapes, from which a downcast finds the others.
    has_structs = any(op.name == "llvm.alloca" for op in inner_first(module.operation))
    run_passes(module.operation, "mem2reg" if has_structs else "sroa,mem2reg")


def _structure(module: ir.Module) -> None:
    for function in defined_functions(module):
        try:
            lift_branches(function)
        except Unstructured as reason:
            make_opaque(function, str(reason))
    dissolve_regions(module)
    ops = ops_by_name(module.operation)
    has_equalities = any(holds_when_equal(op) is not None for op in ops["arith.cmpf"] + ops["llvm.fcmp"])
    for loop in ops["scf.for"]:
        widen_counter(loop)
    for shuffle in ops["llvm.shufflevector"]:
        widen_shuffle(shuffle)
    fences.fence_guards(ops["scf.if"])
    fences.fence_loads(ops["llvm.load"] + ops["memref.load"])
    if has_equalities:
        group_repeated_tests(module)
    run_passes(module.operation, _CLEAN_UP)
    for _ in range(_MOST_GATHERING_STEPS if has_equalities else 0):
        if not gather_sides(module):
            break
        run_passes(module.operation, _CLEAN_UP)
    if has_equalities and branch_on_choices(module):
        run_passes(module.operation, _CLEAN_UP)


def _recognize_loops(module: ir.Module) -> None:
    loops = _ops_named(module, ("scf.for", "scf.while"))
    for loop in loops:
        hoist_invariants(loop, float_math=False)
        if loop.name == "scf.while":
            convert_if_counted(loop)
    if not loops:
        return
    run_passes(module.operation, _CLEAN_UP)
    has_equalities = any(holds_when_equal(op) is not None for op in _ops_named(module, ("arith.cmpf", "llvm.fcmp")))
    # Inner ops come first: once an inner loop's final values are closed forms, the outer loop's may be too.
    for op in _ops_named(module, ("scf.for", "scf.while", "scf.if")):
        if op.name == "scf.if":
            may_tie = depends_on_equality(op.operands[0]) or (has_equalities and may_be_distant_flag(op.operands[0]))
            if fences.NORETURN not in op.attributes and not may_tie:
                remove_guard(op)
            continue
        hoist_invariants(op, float_math=True)
        if op.name == "scf.for":
            restate_as_update(op)
            close_secondary_inductions(op)
    run_passes(module.operation, _CLEAN_UP)
    for loop in _ops_named(module, ("scf.for",)):
        close_lagging_counters(loop)


def _finish(module: ir.Module, requests: checkpoints.SavedRequests) -> None:
    run_passes(module.operation, "convert-elementwise-to-linalg")
    ops = ops_by_name(module.operation)
    requests.restore(ops["scf.for"] + ops["scf.while"])
    checkpoints.absorb_marker_calls(ops["llvm.call"] + ops["func.call"])
    fences.remove_fences(ops["cotan.fault"])
    for op in ops["ub.poison"] + ops["llvm.mlir.poison"] + ops["llvm.mlir.undef"]:
        if op.parent.name != "llvm.mlir.global":
            define_poison(op)
    for op in ops["llvm.shufflevector"]:
        define_spare_lanes(op)
