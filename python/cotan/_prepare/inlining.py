"""Chooses the callees that are worth inlining, and has the upstream inliner do it."""

from collections import Counter
from collections.abc import Collection

from mlir import ir

from cotan import rules
from cotan._ir.calls import defined_functions
from cotan._ir.editing import run_passes
from cotan._ir.walk import CALLS, callee_name, inner_first, symbol_name
from cotan._prepare.checkpoints import is_marker
from cotan._prepare.simplify import has_own_rule

# In ops, after the callee's own calls have been inlined. The bound keeps growth linear in the number of calls.
_SMALL = 100
_SMALL_IF_CALLED_ONCE = 400
# Within the root both sweeps are one function, so loops can be fused and the stack lasts.
_SMALL_IF_CALLED_ONCE_BY_ROOT = 4000


def _callees_first(calls: dict[str, list[str]]) -> list[str]:
    order, seen = [], set()
    pending = [(name, False) for name in calls]
    while pending:
        name, finished = pending.pop()
        if finished:
            order.append(name)
        elif name in calls and name not in seen:
            seen.add(name)
            pending.append((name, True))
            pending += [(callee, False) for callee in calls[name]]
    return order


def _worth_inlining(functions: dict[str, ir.Operation]) -> set[str]:
    calls, sizes, excluded = {}, {}, set()
    for name, function in functions.items():
        ops = inner_first(function)
        names = [op.name for op in ops]
        sizes[name] = len(ops)
        calls[name] = [callee_name(op) or "" for op, kind in zip(ops, names, strict=True) if kind in CALLS]
        # The inliner would leave a memref.alloca in the caller's loop, where the stack grows with each iteration.
        if "no_inline" in function.attributes or has_own_rule(function) or is_marker(name) or "memref.alloca" in names:
            excluded.add(name)
        # The inliner aborts on this terminator.
        if "ub.unreachable" in names:
            excluded.add(name)

    call_counts = Counter(callee for callees in calls.values() for callee in callees)
    called_by_roots = {callee for name, callees in calls.items() if not call_counts[name] for callee in callees}
    chosen: set[str] = set()
    finished: set[str] = set()
    for name in _callees_first(calls):
        # A callee that is not finished yet closes a cycle.
        excluded.update(callee for callee in calls[name] if callee not in finished)
        finished.add(name)
        sizes[name] += sum(sizes[callee] for callee in calls[name] if callee in chosen)
        limit = _SMALL_IF_CALLED_ONCE_BY_ROOT if name in called_by_roots else _SMALL_IF_CALLED_ONCE
        limit = limit if call_counts[name] == 1 else _SMALL
        if call_counts[name] and sizes[name] <= limit and name not in excluded and not rules.has_call_model(name):
            chosen.add(name)
    return chosen


def inline_small_callees(module: ir.Module, kept: Collection[str]) -> None:
    """Erases those that are left without a use, but for the `kept`."""
    functions = {symbol_name(function): function for function in defined_functions(module)}
    chosen = _worth_inlining(functions)
    if not chosen:
        return
    barred = [op for name, op in functions.items() if name not in chosen and "no_inline" not in op.attributes]
    for function in barred:
        function.attributes["no_inline"] = ir.UnitAttr.get()
    # The inliner erases a private function that is left without uses, and no other.
    visibilities = {name: function.attributes.get("sym_visibility") for name, function in functions.items()}
    for name, function in functions.items():
        _set_visibility(function, ir.StringAttr.get("private") if name in chosen and name not in kept else None)
    run_passes(module.operation, "inline{default-pipeline= }")
    for function in barred:
        del function.attributes["no_inline"]
    for function in defined_functions(module):
        _set_visibility(function, visibilities[symbol_name(function)])


def _set_visibility(function: ir.Operation, visibility: ir.Attribute | None) -> None:
    if visibility is not None:
        function.attributes["sym_visibility"] = visibility
    elif "sym_visibility" in function.attributes:
        del function.attributes["sym_visibility"]
