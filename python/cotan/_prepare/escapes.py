"""Finds the private variables that a function without a body may get at, itself or by calling back into the module."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

from mlir import ir

from cotan._ir.walk import FUNCTIONS, callee_name, has_body, inner_first, ops_of, symbol_name
from cotan.rules._registry import find_global_model, has_library_model

ESCAPES = "cotan.escapes"
"""If a variable is one function's own, and escapes only by exported names, this lists the functions with that code."""
is_function_local = re.compile(r"\w+\.[A-Za-z_]|_ZZ|_Q(M[^A-Z]+)?F").match
"""How C, C++ and Fortran name a static variable of a function."""


def _closure(start: Iterable[str], edges: Mapping[str, set[str]], avoided: Iterable[str] = ()) -> set[str]:
    blocked = set(avoided)
    found = set(start) - blocked
    pending = list(found)
    while pending:
        new = edges.get(pending.pop(), set()) - found - blocked
        found |= new
        pending += new
    return found


def _is_unknown(function: ir.Operation) -> bool:
    is_declared = function.name in FUNCTIONS and not has_body(function)
    return (
        is_declared and "cotan.derivative" not in function.attributes and not has_library_model(symbol_name(function))
    )


def _is_public(function: ir.Operation) -> bool:
    if function.name == "llvm.func":
        return str(function.attributes["linkage"]) == "#llvm.linkage<external>"
    return str(function.attributes.get("sym_visibility")) != '"private"'


def _is_handed_out(address: ir.Value, symbols: Mapping[str, ir.Operation]) -> bool:
    """Whether an address goes anywhere but into accesses, offsets and known functions."""
    pending = [address]
    while pending:
        for use in pending.pop().uses:
            user = use.owner.operation
            callee = symbols.get(callee_name(user) or "")
            if user.name.endswith(".store") and use.operand_number == 0:
                return True
            if callee is not None and (_is_unknown(callee) or has_body(callee)):
                return True
            if user.name.endswith((".getelementptr", "cast", "subview")):
                pending += user.results
    return False


def mark_escaping(
    copy: ir.Module,
    symbols: Mapping[str, ir.Operation],
    roots: Sequence[str],
    named_symbols: Callable[[ir.Operation], Iterable[str]],
) -> None:
    """`symbols` are those of the whole module, of which `copy` has what the roots reach."""
    copied = {symbol_name(op): op for op in ops_of(copy.body) if "sym_name" in op.attributes}
    variables = [
        name
        for name, op in copied.items()
        if (model := find_global_model(op.name)) and model.is_private(op.opview) and not model.is_constant(op.opview)
    ]
    if not variables or not any(map(_is_unknown, copied.values())):
        return
    named: dict[str, set[str]] = {name: set() for name in symbols}
    namers: dict[str, set[str]] = {name: set() for name in symbols}
    escaping: set[str] = set()
    for name, symbol in symbols.items():
        for op in inner_first(symbol):
            for other in filter(symbols.__contains__, named_symbols(op)):
                named[name].add(other)
                namers[other].add(name)
                is_address = len(op.results) == 1 and callee_name(op) is None
                is_unseen = name not in copied and other in variables
                if is_address and (
                    symbols[other].name in FUNCTIONS or (is_unseen and _is_handed_out(op.result, symbols))
                ):
                    escaping.add(other)
    exported = [name for name, op in symbols.items() if op.name in FUNCTIONS and has_body(op) and _is_public(op)]
    # The roots and their callers are running already, and a library is not taken to start them again.
    running = _closure(roots, namers) | {"main"}
    by_address = _closure(escaping, named, running)
    for name in by_address.union(_closure(exported, named, running)).intersection(variables):
        users = sorted(namers[name] - running)
        is_own = (
            is_function_local(name)
            and name not in by_address
            and all(symbols[each].name in FUNCTIONS for each in users)
        )
        listed = ir.ArrayAttr.get([ir.StringAttr.get(each) for each in users])
        copied[name].attributes[ESCAPES] = listed if is_own else ir.UnitAttr.get()
