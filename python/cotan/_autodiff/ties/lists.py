"""Recognizes a test for equality that keeps a value off a list, as when a sparse matrix is made from a dense one.

The two sides leave lists of different lengths, so they never agree. Yet what is later computed from the list is
usually smooth in the value that was left out, and its derivative is lost. continuations.py finds that where the list is
local and has room. For any other list this decides between a fault and a jump.
"""

from mlir import ir

from cotan._analysis.graphs import reach
from cotan._analysis.model_table import callee_name
from cotan._autodiff.ties.logic import is_real
from cotan._autodiff.ties.sites import DistantSite, Site
from cotan._ir.walk import producer
from cotan._prepare.ties import MAY_BE_SINGULAR
from cotan.rules import Load, Store, build


def _is_advanced(value: ir.Value, site: Site, general: set[ir.OpView]) -> bool:
    """Whether the general side takes a count or an address one step on, for the next time."""
    made = producer(value)
    if made is not None and made.opview in general and not isinstance(site.sources.model(made), Load):
        return False
    steps = (use.owner for use in value.uses if use.owner in general and not use.operand_number)
    for step in (each for each in steps if each.operation.name.endswith((".add", ".addi", ".getelementptr"))):
        if all(build.constant_value(each) is not None for each in list(step.operands)[1:]):
            kept = (use.owner for use in step.results[0].uses if not use.operand_number)
            if step.results[0] in site.outcome(True) or any(isinstance(site.sources.model(op), Store) for op in kept):
                return True
    return False


def _is_filter(store: ir.OpView, site: Site) -> bool:
    """Whether the test is a guard for what reads the list, or that takes a mean, a product or an extremum of it."""
    sources = site.sources

    def results(value: ir.Value) -> list[ir.Value]:
        users = (use.owner for use in value.uses if sources.is_computed(use.owner.operation))
        return [each for user in users for each in user.results]

    loads = [op.results[0] for op in sources.overlapping(site.function, store, is_write=False) if len(op.results) == 1]
    for value in reach(loads, results):
        for use in value.uses:
            op = use.owner.operation
            name = callee_name(use.owner) or op.name
            if sources.chooses(op) or op.name.endswith(("fcmp", "cmpf")):
                return True
            if MAY_BE_SINGULAR(name) and ("div" not in name or use.operand_number):
                return True
            if name.endswith(("fmul", "mulf")) and any(
                each.owner.operation.name == "scf.yield" for each in op.result.uses
            ):
                return True
    ops = (op for each in sources.instances[site.function][:1] for op in each.summary.ops)
    divisors = (producer(op.operands[1]) for op in ops if op.operation.name.endswith(("fdiv", "divf")))
    return any(each is not None and each.name.endswith("itofp") for each in divisors)


def keeps_off_list(site: Site) -> bool:
    sources, general = site.sources, set(site.ops(True))
    stores = [op for op in site.ops(True) if isinstance(sources.model(op), Store) and is_real(op.operands[0].type)]
    stores = [op for op in stores if op in site.derived and sources.is_useful_store(site.function, op)]
    if not stores or site.taken_side_writes:
        return False
    if isinstance(site, DistantSite):
        # Nothing could tell at run time that a zero is a constant.
        compared = ((home, each) for home, op in site.tests for each in op.operands if sources.is_varied(home, each))
        if not all(sources.is_certain(*each) for each in compared):
            return False

    def operands(value: ir.Value) -> list[ir.Value]:
        return list(op.operands) if (op := producer(value)) is not None and sources.is_computed(op) else []

    return any(
        any(_is_advanced(each, site, general) for each in reach(list(store.operands)[1:], operands))
        and not _is_filter(store, site)
        for store in stores
    )
