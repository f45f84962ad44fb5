"""Runs decompositions and lowerings, which plugins write, and checks what they return."""

import functools
from collections.abc import Callable, Iterable, Mapping

from mlir import ir

from cotan import _plugins
from cotan._ir.editing import hold, replace_op
from cotan._ir.locations import diagnostic
from cotan._ir.walk import CALLS, symbols_of
from cotan.errors import CompileError, CotanError
from cotan.rules import _registry
from cotan.rules._registry import Callee, Decomposition, Key
from cotan.rules._sweeps import NoRule

_MOST_ROUNDS = 100


def rewrite(op: ir.OpView, function: Decomposition, rounds: int, is_lowering: bool = False) -> list[ir.OpView] | None:
    """Replaces an op by what a function builds, and returns the new ops; None if the function leaves the op.

    `rounds` is how many rewrites in a row have led to this op.
    """
    with ir.InsertionPoint(op), op.location:
        marker = hold()
        try:
            results = _checked_results(function, op, rounds, is_lowering)
            added = _ops_between(marker, op) if results is not None else None
        finally:
            marker.erase()
    if results is not None:
        replace_op(op.operation, results)
    return added


def _checked_results(function: Decomposition, op: ir.OpView, rounds: int, is_lowering: bool) -> list[ir.Value] | None:
    def fault(cause: str) -> CompileError:
        name = _callee(op.operation) or op.operation.name
        cause = f"the {'lowering' if is_lowering else 'decomposition'} of '{name}' {cause}"
        return CompileError(diagnostic(op.location, cause, "fix the rule, or report this if it is a built-in one"))

    if rounds > _MOST_ROUNDS:
        raise fault(f"never ends: what it builds is {'lowered' if is_lowering else 'decomposed'} in turn")
    try:
        results = function(op)
    except CotanError:
        raise
    except NoRule as error:
        cause = f"cannot restate '{op.operation.name}': {error.cause}"
        raise CompileError(diagnostic(op.location, cause, error.remedy)) from None
    except Exception as error:
        raise fault(f"raised {type(error).__name__}: {error}") from error
    if results is None:
        return None
    types = [_lowered(type) if is_lowering else type for type in op.results.types]

    def fits(value: object, type: ir.Type) -> bool:
        # With no lowering of its own, a plugin's type may still pass from one of the plugin's ops to the next.
        is_free = is_lowering and _plugins.type_name(type)[1:].partition(".")[0] in _plugins.dialects
        return isinstance(value, ir.Value) and (is_free or type in (value.type, _lowered(value.type)))

    values = list(results) if isinstance(results, Iterable) else [None]
    if len(values) != len(types) or not all(map(fits, values, types)):
        raise fault(f"must return a list of values with the types of its results, [{', '.join(map(str, types))}]")
    if any(value == result for value in values for result in op.results):
        raise fault("returned the op's own result; to leave the op, return None")
    return values


def _callee(op: ir.Operation) -> str | None:
    callee = op.attributes.get("callee") if op.name in CALLS else None
    return str(callee.value) if isinstance(callee, ir.FlatSymbolRefAttr) else None


def _ops_between(first: ir.Operation, last: ir.OpView) -> list[ir.OpView]:
    found = []
    current = ir.InsertionPoint.after(first).ref_operation
    while current is not None and current != last:
        found.append(current.opview)
        current = ir.InsertionPoint.after(current).ref_operation
    return found


def decompose_plugin_ops(module: ir.Module) -> None:
    """Applies the decompositions that plugins gave for ops."""
    if table := _registry.plugin_decompositions():
        _rewrite_all(module, lambda op: table.get(op.name), is_lowering=False)


def decompose_calls(module: ir.Module, names: Iterable[str]) -> None:
    """Applies the decompositions of some library functions."""
    symbols = ir.SymbolTable(module.operation)
    keys: list[Key] = [_registry.library(name) for name in names if name in symbols]
    if table := {key: each for key in keys if (each := _registry.decompositions().get(key))}:
        _rewrite_all(module, _finder(module, table), is_lowering=False)


def lower_plugin_ops(module: ir.Module) -> None:
    """Applies the plugins' lowerings, and the decompositions of ops that have none."""
    _plugins.load_installed()
    decompositions = _registry.plugin_decompositions()
    if only_decomposed := {key: each for key, each in decompositions.items() if key not in _registry.lowerings}:
        # These are written in the plugin's own types, so they go before any type changes.
        _rewrite_all(module, lambda op: only_decomposed.get(op.name), is_lowering=False)
    if _registry.lowerings or _plugins.type_lowerings:
        table: dict[Key, Decomposition] = dict([*decompositions.items(), *_registry.lowerings.items()])
        _rewrite_all(module, _finder(module, table), is_lowering=True)


def _finder(module: ir.Module, table: Mapping[Key, Decomposition]) -> Callable[[ir.Operation], Decomposition | None]:
    symbols = symbols_of(module) if any(isinstance(key, Callee) for key in table) else {}

    @functools.cache
    def for_callee(name: str | None) -> Decomposition | None:
        keys = _registry.callee_keys(symbols[name]) if name in symbols else []
        return next(filter(None, map(table.get, keys)), None)

    return lambda op: (for_callee(_callee(op)) if symbols else None) or table.get(op.name)


def _rewrite_all(module: ir.Module, find: Callable[[ir.Operation], Decomposition | None], is_lowering: bool) -> None:
    """In the order of the program, so that each op finds its operands done."""
    retypes = is_lowering and bool(_plugins.type_lowerings)

    def outermost(roots: Iterable[ir.OpView], rounds: int) -> list[tuple[ir.Operation, Decomposition, int]]:
        found = []

        def visit(op: ir.Operation) -> ir.WalkResult:
            function = find(op)
            if function:
                found.append((op, function, rounds))
            elif retypes:
                others.append(op)
            return ir.WalkResult.SKIP if function else ir.WalkResult.ADVANCE

        others: list[ir.Operation] = []
        for root in roots:
            root.operation.walk(visit, ir.WalkOrder.PRE_ORDER)
        for op in others:
            _retype(op)
        return found[::-1]

    pending = outermost([module.operation], 0)
    while pending:
        op, function, rounds = pending.pop()
        if retypes:
            _retype_arguments(op)
        added = rewrite(op.opview, function, rounds, is_lowering)
        if added is None:
            pending += outermost([inner for region in op.regions for block in region for inner in block], rounds)
        else:
            pending += outermost(added, rounds + 1)


def _lowered(type: ir.Type) -> ir.Type:
    if not _plugins.type_lowerings:
        return type
    if isinstance(type, ir.FunctionType):
        return ir.FunctionType.get([*map(_lowered, type.inputs)], [*map(_lowered, type.results)])
    if isinstance(type, ir.RankedTensorType):
        return ir.RankedTensorType.get(type.shape, _lowered(type.element_type), type.encoding)
    if type.__class__ not in (ir.Type, ir.OpaqueType):
        return type
    try:
        lowered = _plugins.lowered_type(type)
    except Exception as error:
        cause = f"the lowering of '{type}' raised {error.__class__.__name__}: {error}"
        raise CompileError(diagnostic(ir.Location.current, cause, "fix the rule")) from error
    return type if lowered is None else lowered


def _retype_arguments(op: ir.Operation) -> None:
    for argument in (argument for region in op.regions for block in region for argument in block.arguments):
        argument.set_type(_lowered(argument.type))


def _retype(op: ir.Operation) -> None:
    _retype_arguments(op)
    for result in op.results:
        result.set_type(_lowered(result.type))
    for name in ("function_type", "elem_type"):
        if isinstance(attribute := op.attributes.get(name), ir.TypeAttr):
            op.attributes[name] = ir.TypeAttr.get(_lowered(attribute.value))
