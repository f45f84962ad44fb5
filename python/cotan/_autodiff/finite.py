"""Under `check_finite`, tests the derivatives that each rule gives, and faults at the op if one is infinite or NaN."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import reduce

from mlir import ir

from cotan._analysis.model_table import callee_name
from cotan._autodiff.sweeps.base import BaseForward, BaseReverse
from cotan._ir.walk import STRUCTURES, producer
from cotan.dialects import cotan
from cotan.rules import build

_MOST_SUSPECTS = 16


def check_tangents(op: ir.OpView, ctx: BaseForward) -> None:
    """Runs after an op's forward rule.

    A tangent that a select may discard does no harm yet, and LLVM may have moved its op out of a branch that is not
    taken. Such an op is blamed only once the tangent of a user, which is sure to count, is not finite either.
    """
    if not ctx.frame.job.request.check_finite or not ctx.has_tangents or _is_in_nest(op) or _may_be_discarded(op, ctx):
        return
    if (failed := _failed_tangents(op, ctx)) is not None:
        for suspect in _suspects(op, ctx):
            if (failed_too := _failed_tangents(suspect, ctx)) is not None:
                _fault(build.integer_op("andi", failed, failed_too), suspect)
        _fault(failed, op)


@contextmanager
def checking_adjoints(op: ir.OpView, ctx: BaseReverse) -> Iterator[None]:
    """Stands around an op's reverse rule."""
    if not ctx.frame.job.request.check_finite or _is_in_nest(op):
        yield
        return
    parts = [part for operand in op.operands for part in ctx.active_parts(operand)]
    parts += ctx.captured_parts(op) if len(op.regions) else []
    before = [ctx.adjoint(part) for _ in ctx.lanes() for part in parts]
    yield
    after = [ctx.adjoint(part) for _ in ctx.lanes() for part in parts]
    changed = [new for old, new in zip(before, after, strict=True) if old is None or new != old]
    if (failed := _any_not_finite(changed)) is not None:
        _fault(failed, op)


def _is_in_nest(op: ir.OpView) -> bool:
    """The body of an op on tensors has no order of its own, so the op is checked as a whole."""
    parent = op.operation.parent
    while parent.name in STRUCTURES:
        parent = parent.parent
    return any(isinstance(each.type, ir.RankedTensorType) for each in parent.results)


def _may_be_discarded(op: ir.OpView, ctx: BaseForward) -> bool:
    """Only a pure op's tangent can wait, since all that follows from it is in its results."""
    number = ctx.summary.op_number.get(op, -1)
    is_pure = number >= 0 and ctx.summary.models[number].cost_of(op) is not None
    return is_pure and number in ctx.info.guarded_ops and all(_stays_in_sight(each, op) for each in op.results)


def _stays_in_sight(value: ir.Value, op: ir.OpView) -> bool:
    """Whether every use of a value gives a result in the same block, from which `_suspects` can find it."""
    return all(len(use.owner.results) and use.owner.operation.block == op.operation.block for use in value.uses)


def _suspects(op: ir.OpView, ctx: BaseForward) -> list[ir.OpView]:
    """The unchecked ops that lead to this one, in the order in which they ran."""
    found: list[ir.OpView] = []
    pending = list(op.operands)
    while pending and len(found) < _MOST_SUSPECTS:
        value = pending.pop(0)
        source = producer(value) if ctx.is_active(value) else None
        if source is not None and source.opview not in found and _may_be_discarded(source.opview, ctx):
            found.append(source.opview)
            pending += source.operands
    return sorted(found, key=ctx.summary.op_number.__getitem__)


def _failed_tangents(op: ir.OpView, ctx: BaseForward) -> ir.Value | None:
    parts = [part for result in op.results for part in ctx.active_parts(result)]
    return _any_not_finite([ctx.tangent(part) for _ in ctx.lanes() for part in parts])


def _fault(condition: ir.Value, op: ir.OpView) -> None:
    name = callee_name(op)
    subject = f"the call to '{name}'" if name else "this operation"
    message = f"the derivative of {subject} is not finite; check its operands, and keep them where it has a slope"
    cotan.fault(condition, message, loc=op.location)


def _any_not_finite(values: list[ir.Value | None]) -> ir.Value | None:
    tests = [test for each in values if each is not None and (test := _not_finite(each)) is not None]
    return reduce(_either, tests) if tests else None


def _either(left: ir.Value, right: ir.Value) -> ir.Value:
    return build.integer_op("ori", left, right)


def _not_finite(value: ir.Value) -> ir.Value | None:
    """None for a plugin's type, whose numbers cannot be read here."""
    type, element = value.type, build.element_type(value.type)
    if not isinstance(element, ir.FloatType | ir.ComplexType) or isinstance(type, ir.UnrankedTensorType):
        return None
    if isinstance(type, ir.RankedTensorType):
        return any_element(value, _not_finite)
    if isinstance(type, ir.ComplexType):
        return _any_not_finite([build.value(f"complex.{part}", [value], type.element_type) for part in ("re", "im")])
    failed = build.compare("uge", build.value("math.absf", [value]), math.inf)
    if isinstance(type, ir.VectorType):
        flat = build.value("vector.shape_cast", [failed], ir.VectorType.get([math.prod(type.shape)], build.i1()))
        return build.value("vector.reduction", [flat], build.i1(), kind=ir.Attribute.parse("#vector.kind<or>"))
    return failed


def any_element(tensor: ir.Value, test: Callable[[ir.Value], ir.Value | None]) -> ir.Value:
    """Whether a test holds for any element of a tensor, or for a number."""
    from cotan.dialects.structured import Operand, fill, generic, projection

    if not isinstance(tensor.type, ir.RankedTensorType):
        return test(tensor)

    def count(element: ir.Value, so_far: ir.Value) -> list[ir.Value]:
        return [build.value("arith.addi", [so_far, build.value("arith.extui", [test(element)], build.i64())])]

    rank = tensor.type.rank
    total = Operand(fill([], build.constant(build.i64(), 0)), projection(rank, []))
    counted = generic([Operand(tensor, projection(rank))], [total], count).result
    return build.compare("ne", build.value("tensor.extract", [counted], build.i64()), 0)
