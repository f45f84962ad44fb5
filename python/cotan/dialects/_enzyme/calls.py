"""Replaces `enzyme.autodiff` and `enzyme.fwddiff` by calls of requests, and `enzyme.batch` by loops."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from mlir import ir

from cotan._ir.editing import replace_op
from cotan._ir.layout import leaves
from cotan._ir.locations import diagnostic
from cotan._ir.walk import symbols_of
from cotan.dialects._enzyme import stacks
from cotan.dialects._request import Request, declare, is_kept, kind_of
from cotan.errors import CompileError, Diagnostic
from cotan.rules import build, model_of_type
from cotan.rules._registry import find_function_model, function_model

_ACTIVITIES = {f"enzyme_{each}": each for kind in ("const", "active", "dup") for each in (kind, f"{kind}noneed")} | {
    "enzyme_out": "active"
}
_MODES = {"enzyme.autodiff": "reverse", "enzyme.fwddiff": "forward"}
_ATTRIBUTES = {"fn", "activity", "ret_activity", "width", "strong_zero", "atomic_add"}
_DEFAULT_SNAPSHOTS = 32


def _error(op: ir.Operation, cause: str, remedy: str = "") -> CompileError:
    return CompileError(diagnostic(op.location, f"'{op.name}' {cause}", remedy))


def activity_named(name: str) -> str | None:
    return _ACTIVITIES.get(name)


def restate_enzyme_ops(module: ir.Module, only_batches: bool = False) -> None:
    """Leaves the requests to be filled. Nested modules are left as they are."""
    found: list[ir.Operation] = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        if op.name.startswith("enzyme."):
            found.append(op)
        return ir.WalkResult.SKIP if op.name in ("builtin.module", "gpu.module") else ir.WalkResult.ADVANCE

    for top in module.body:
        top.operation.walk(visit, ir.WalkOrder.PRE_ORDER)
    if found and not only_batches:
        read_attributes(module)
    declared: dict[Request, ir.OpView] = {}
    errors: list[Diagnostic] = []
    for op in found:
        try:
            with ir.InsertionPoint(op), op.location:
                if op.name == "enzyme.batch":
                    values = _batch(op, _callee(op, module))
                elif only_batches:
                    continue
                elif op.name in _MODES:
                    values = _derivative(op, module, declared)
                else:
                    raise _error(op, "is not supported", "use enzyme.autodiff, enzyme.fwddiff or enzyme.batch")
            replace_op(op, values)
        except CompileError as error:
            errors += error.diagnostics
    if errors:
        raise CompileError(errors)


def read_attributes(module: ir.Module) -> None:
    """Obeys Enzyme's attributes for checkpoints. The others only steer its tape, unless they name a symbol."""
    loops, naming = [], []

    def visit(op: ir.Operation) -> ir.WalkResult:
        for name in op.attributes if op.name != "memref.global" else ():
            if name == "enzyme.enable_checkpointing":
                loops.append(op)
            elif name.startswith("enzyme.") and _names_a_symbol(op.attributes[name]):
                naming.append((op, name))
        return ir.WalkResult.ADVANCE

    module.operation.walk(visit)
    for op, name in naming:
        remedy = "state a custom rule with 'cotan.rule', and pass a global that has a shadow as an argument"
        raise CompileError(diagnostic(op.location, f"the attribute '{name}' is not supported", remedy))
    for loop in loops:
        if _flag(loop, "enzyme.enable_checkpointing"):
            loop.attributes["cotan.checkpoint"] = _schedule(loop)
        del loop.attributes["enzyme.enable_checkpointing"]


def _names_a_symbol(attribute: ir.Attribute) -> bool:
    if isinstance(attribute, ir.ArrayAttr):
        return any(map(_names_a_symbol, attribute))
    return isinstance(attribute, ir.FlatSymbolRefAttr | ir.SymbolRefAttr)


def _schedule(loop: ir.Operation) -> ir.Attribute:
    """Enzyme's period is a number of snapshots if the schedule is binomial, and otherwise the steps between two."""
    period = loop.attributes.get("enzyme.checkpoint_period")
    period = max(period.value, 1) if isinstance(period, ir.IntegerAttr) else None
    is_binomial = _flag(loop, "enzyme.binomial_checkpointing")
    low, high, step = map(build.constant_value, list(loop.operands)[:3]) if loop.name == "scf.for" else (None,) * 3
    snapshots = period if is_binomial and period else _DEFAULT_SNAPSHOTS
    if not is_binomial and low is not None and high is not None and step:
        count = max(-((low - high) // step), 1)
        snapshots = -(-count // (period or math.isqrt(count)))
    schedule = ir.StringAttr.get("binomial" if is_binomial else "periodic")
    return ir.DictAttr.get({"schedule": schedule, "snapshots": build.integer(max(snapshots, 2))})


def _flag(op: ir.Operation, name: str) -> bool:
    given = op.attributes.get(name)
    if given is not None and not isinstance(given, ir.UnitAttr | ir.BoolAttr):
        raise _error(op, f"needs '{name}' to be true or false")
    return given is not None and (isinstance(given, ir.UnitAttr) or bool(given.value))


def _callee(op: ir.Operation, module: ir.Module) -> ir.OpView:
    name, symbols = op.attributes.get("fn"), ir.SymbolTable(module.operation)
    if not isinstance(name, ir.FlatSymbolRefAttr):
        raise _error(op, "needs 'fn' to name a function")
    if name.value not in symbols or find_function_model(symbols[name.value].operation.name) is None:
        raise _error(op, f"names an unknown function '{name.value}'", "name a function that this module defines")
    return symbols[name.value]


def _activities(op: ir.Operation, name: str) -> list[str] | None:
    """Enzyme has spelled one both `#enzyme<activity enzyme_dup>` and `#enzyme.activity<enzyme_dup>`."""
    listed = op.attributes.get(name)
    if listed is None:
        return None
    found = []
    for each in listed if isinstance(listed, ir.ArrayAttr) else [listed]:
        data = each.data.decode(errors="replace") if isinstance(each, ir.OpaqueAttr) else ""
        activity = activity_named(data.removeprefix("activity").strip(" <>"))
        if activity is None:
            raise _error(op, f"has {each} in '{name}'", "list activities such as #enzyme.activity<enzyme_dup>")
        found.append(activity)
    return found


def _has_derivative(type: ir.Type) -> bool:
    return any(model_of_type(leaf.type) for leaf in leaves(type))


def _without_integers(activities: Sequence[str], types: Sequence[ir.Type]) -> list[str]:
    """Enzyme lets an integer be active. Its derivative is ignored on the way in, and is zero on the way out."""
    pairs = zip(activities, types, strict=True)
    return [each if _has_derivative(type) else "const" + "noneed" * (not is_kept(each)) for each, type in pairs]


def _request(op: ir.Operation, primal: ir.OpView) -> Request:
    """As the op states it, where an integer may still be active."""
    if unknown := [name for name in op.attributes if name not in _ATTRIBUTES and "." not in name]:
        raise _error(op, f"has an unknown attribute '{unknown[0]}'", f"it takes {', '.join(sorted(_ATTRIBUTES))}")
    mode, width = _MODES[op.name], op.attributes.get("width") or build.integer(1)
    if not isinstance(width, ir.IntegerAttr):
        raise _error(op, "needs 'width' to be an integer")
    inputs, outputs = function_model(primal.operation.name).signature(primal)
    args, results = _activities(op, "activity") or [], _activities(op, "ret_activity")
    if results is None:
        # Before Enzyme had this attribute, only the derivatives were returned.
        default = "dupnoneed" if mode == "forward" else "activenoneed"
        results = [default if _has_derivative(type) else "constnoneed" for type in outputs]
    of = op.attributes["fn"].value
    lists = ("activity", "argument", inputs, args), ("ret_activity", "result", outputs, results)
    for name, noun, types, listed in lists:
        if len(listed) != len(types):
            cause = f"lists {len(listed)} in '{name}', but '{of}' has {len(types)} {noun}{'s' * (len(types) != 1)}"
            raise _error(op, cause, f"give one activity for each {noun}")
    return Request(of, mode, args, results, width.value, _flag(op, "strong_zero"), _flag(op, "atomic_add"))


def unused_name(module: ir.Module, name: str) -> str:
    taken, candidates = symbols_of(module), itertools.chain([name], (f"{name}_{n}" for n in itertools.count()))
    return next(each for each in candidates if each not in taken)


class _OpSlot(NamedTuple):
    """An operand or result of the op."""

    type: ir.Type
    """That of the primal."""
    is_derivative: bool


def _slots(types: Sequence[ir.Type], activities: Sequence[str], are_results: bool) -> list[_OpSlot]:
    """The primals, each followed by its shadow if it has one."""
    found = []
    for type, activity in zip(types, activities, strict=True):
        found += [_OpSlot(type, False)] * (is_kept(activity) or not are_results)
        found += [_OpSlot(type, True)] * (kind_of(activity) == "dup")
    return found


def _adjoint_slots(types: Sequence[ir.Type], activities: Sequence[str]) -> list[_OpSlot]:
    return [_OpSlot(type, True) for type, each in zip(types, activities, strict=True) if kind_of(each) == "active"]


def _slot_type(op: ir.Operation, slot: _OpSlot, width: int) -> ir.Type:
    type = stacks.stacked_type(slot.type, [width]) if slot.is_derivative and width > 1 else slot.type
    if type is None:
        raise _error(op, f"cannot stack {width} shadows of {slot.type}", "use a request, which takes them one by one")
    return type


def _derivative(op: ir.Operation, module: ir.Module, declared: dict[Request, ir.OpView]) -> list[ir.Value]:
    primal = _callee(op, module)
    model, stated = function_model(primal.operation.name), _request(op, primal)
    inputs, outputs = model.signature(primal)
    args, results = _without_integers(stated.args, inputs), _without_integers(stated.results, outputs)
    request, width = replace(stated, args=args, results=results), stated.width
    _, returned_types = request.signature(primal, op.location)
    taken = _slots(inputs, stated.args, are_results=False) + _adjoint_slots(outputs, stated.results)
    given = _slots(outputs, stated.results, are_results=True) + _adjoint_slots(inputs, stated.args)
    expected = ir.FunctionType.get(*([_slot_type(op, slot, width) for slot in slots] for slots in (taken, given)))
    is_apart = list(op.results.types) == expected.results
    is_packed = not is_apart and list(op.results.types) == model.pack(returned_types)
    if [each.type for each in op.operands] != expected.inputs or not (is_apart or is_packed):
        cause = f"has a type that does not fit '{request.of}' with these activities"
        raise _error(op, cause, f"give it the type {expected}")

    arguments = []
    for operand, (type, is_shadow) in zip(op.operands, taken, strict=True):
        if not is_shadow or (width == 1 and _has_derivative(type)):
            arguments.append(operand)
        elif _has_derivative(type):
            arguments += [stacks.member(operand, [stacks.index(lane)], type) for lane in range(width)]
    if request not in declared:
        name = f"{'fwd' * (request.mode == 'forward')}diffe{width if width > 1 else ''}{request.of}"
        declared[request] = declare(module, unused_name(module, name), request, "private")
        declared[request].operation.location = op.location
    returned = model.call(declared[request], arguments)
    if is_packed:
        return returned
    values = iter(_unpacked(returned, returned_types))
    return [_result(values, type, is_shadow, width) for type, is_shadow in given]


def _unpacked(values: list[ir.Value], types: Sequence[ir.Type]) -> list[ir.Value]:
    """An `llvm.func` returns several results as a struct."""
    if len(values) == len(types):
        return values
    return [
        build.value("llvm.extractvalue", values, type, position=ir.DenseI64ArrayAttr.get([position]))
        for position, type in enumerate(types)
    ]


def _result(values: Iterator[ir.Value], type: ir.Type, is_shadow: bool, width: int) -> ir.Value:
    if not is_shadow:
        return next(values)
    lanes = [next(values) if _has_derivative(type) else build.constant(type, 0) for _ in range(width)]
    return lanes[0] if width == 1 else stacks.stack_of(lanes)


def _batch(op: ir.Operation, callee: ir.OpView) -> list[ir.Value]:
    """Calls the function for each member. An operand that has the function's own type is the same for all."""
    shape = op.attributes.get("batch_shape")
    listed = list(shape) if isinstance(shape, ir.DenseI64ArrayAttr | ir.ArrayAttr) else [-1]
    extents: list[Any] = [each.value if isinstance(each, ir.IntegerAttr) else each for each in listed]
    if not all(isinstance(each, int) and each >= 0 for each in extents):
        raise _error(op, "needs 'batch_shape' to list constant extents", "write it as array<i64: 4, 2>")
    model = function_model(callee.operation.name)
    inputs, outputs = model.signature(callee)
    for noun, values, types in (("operand", op.operands, inputs), ("result", op.results, outputs)):
        if len(values) != len(types):
            raise _error(op, f"has {len(values)} {noun}s, where its function has {len(types)}")
        for position, (value, type) in enumerate(zip(values, types, strict=True)):
            if value.type not in (type, stacked := stacks.stacked_type(type, extents)):
                raise _error(op, f"has the type {value.type} for {noun} {position}", f"use {stacked or type}")

    def call(at: Sequence[ir.Value]) -> list[ir.Value]:
        pairs = zip(op.operands, inputs, strict=True)
        return model.call(
            callee, [each if each.type == type else stacks.member(each, at, type) for each, type in pairs]
        )

    is_stacked = [result.type != type for result, type in zip(op.results, outputs, strict=True)]
    if not all(is_stacked):
        cause = "has a result that is not batched, which is right only if it is the same for every member"
        raise _error(op, cause, "give each result the batch's axes, or call the function for that one")
    if not all(result.type.has_static_shape for result in op.results):
        raise _error(op, "has a result of dynamic shape, which may differ between members", "give it a static shape")

    def loops(at: list[ir.Value], so_far: Sequence[ir.Value]) -> list[ir.Value]:
        if len(at) == len(extents):
            return [stacks.with_member(stack, at, value) for stack, value in zip(so_far, call(at), strict=True)]
        types = [each.type for each in so_far]
        loop = build.op("scf.for", [*map(stacks.index, (0, extents[len(at)], 1)), *so_far], types, regions=1)
        with ir.InsertionPoint(body := loop.regions[0].blocks.append(ir.IndexType.get(), *types)):
            build.op("scf.yield", loops([*at, body.arguments[0]], list(body.arguments)[1:]))
        return list(loop.results)

    return loops([], [build.op("tensor.empty", [], [type]).result for type in op.results.types])
