"""Shrinks the dry runs of a module. Two requests for one function, as in both modes, each build the same ones."""

from collections import defaultdict

from mlir import ir

from cotan._autodiff.ties.trial import MARK
from cotan._ir.editing import run_passes
from cotan._ir.walk import callee_name, has_body, inner_first, symbols
from cotan.rules import build

_MOST_OPTIMIZED_OPS = 600


def merge_trials(module: ir.Module, tidy: str) -> None:
    """Keeps one of each, and runs the passes `tidy` on it."""
    trials = {name: op for name, op in symbols(module).items() if MARK in op.attributes and op.name == "func.func"}
    trials = {name: op for name, op in trials.items() if has_body(op)}
    calls: dict[str | None, list[ir.Operation]] = defaultdict(list)
    for op in inner_first(module.operation) if len(trials) > 1 else ():
        if op.name == "func.call":
            calls[callee_name(op)].append(op)
    firsts: dict[str, str] = {}
    merged: list[str] = []
    running: list[str] = []
    is_recursive = False

    def merge(name: str) -> None:
        """Callees go first, so that the texts of their callers become equal."""
        nonlocal is_recursive
        is_recursive |= name in running
        if (function := waiting.pop(name, None)) is None:
            return
        running.append(name)
        for callee in [callee_name(op) or "" for op in inner_first(function) if op.name == "func.call"]:
            merge(callee)
        running.pop()
        text = function.get_asm(use_local_scope=True, assume_verified=True).partition("(")[2]
        if (first := firsts.setdefault(text, name)) != name:
            merged.append(name)
            for call in calls[name]:
                call.attributes["callee"] = ir.FlatSymbolRefAttr.get(first)

    waiting = dict(trials)
    for name in trials:
        merge(name)
    for name in merged:
        trials.pop(name).erase()
    for function in trials.values():
        run_passes(function, tidy)
        # Unoptimized code has large frames.
        if not is_recursive and _is_long_and_journaled(function):
            function.attributes["passthrough"] = ir.Attribute.parse('["noinline", "optnone"]')


def _is_long_and_journaled(function: ir.Operation) -> bool:
    """Such a dry run spends its time in the runtime, so optimizing it would mostly slow the build."""
    ops = inner_first(function)
    return len(ops) > _MOST_OPTIMIZED_OPS and any(build.callee(op).startswith("__cotan_trial_") for op in ops)
