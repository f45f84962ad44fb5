"""Builds the truth values that decide a tie: whether two floats are the same, and whether an op is regular."""

import functools
import inspect
import itertools
import math
import re
from collections.abc import Callable, Iterable, Sequence

from mlir import ir
from mlir.dialects import llvm

from cotan._analysis.model_table import callee_name
from cotan._ir import layout
from cotan._ir.walk import producer
from cotan.dialects import cotan
from cotan.rules import Elementwise, Expr, Model, build
from cotan.rules.expr import Operand, is_finite_constant, scale

# How far two ways of computing one number may differ, by the bytes of its type.
TOLERANCES = {2: 2.0**-8, 4: 2.0**-18, 8: 2.0**-42, 16: 2.0**-46}
_MOST_ROUNDED = 6
# These have no list of partials to look at.
_SINGULAR_AT_ZERO = re.compile(r"complex\.(abs|angle|sign)$|c(abs|arg|sqrt)[fl]?$")


def is_real(type: ir.Type) -> bool:
    """Whether it is a float, or a vector of them."""
    return layout.is_float(type.element_type if isinstance(type, ir.VectorType) else type)


def is_number(type: ir.Type) -> bool:
    return is_real(type) or isinstance(type, ir.ComplexType)


def has_floats(type: ir.Type) -> bool:
    members = [leaf.type for leaf in layout.leaves(type)] if layout.is_aggregate(type) else [type]
    return any(map(is_number, members))


def truth(value: bool) -> ir.Value:
    return build.constant(build.i1(), value)


def negation(condition: ir.Value) -> ir.Value:
    return build.integer_op("xori", condition, -1 if isinstance(condition.type, ir.VectorType) else 1)


def both(*conditions: ir.Value) -> ir.Value:
    return functools.reduce(functools.partial(build.integer_op, "andi"), conditions) if conditions else truth(True)


def either(*conditions: ir.Value) -> ir.Value:
    return functools.reduce(functools.partial(build.integer_op, "ori"), conditions) if conditions else truth(False)


def everywhere(conditions: Iterable[ir.Value]) -> ir.Value:
    """Whether some conditions hold, in each element of those that are vectors."""

    def whole(condition: ir.Value) -> ir.Value:
        if not isinstance(condition.type, ir.VectorType):
            return condition
        flat = build.value("vector.shape_cast", [condition], ir.VectorType.get([math.prod(condition.type.shape)], one))
        return build.value("vector.reduction", [flat], one, kind=ir.Attribute.parse("#vector.kind<and>"))

    one = build.i1()
    return both(*map(whole, conditions))


def zero_of(type: ir.Type) -> ir.Value:
    """A value for a result that is not looked at, on which it is yet safe to branch."""
    if is_number(type) or isinstance(type, ir.IntegerType | ir.IndexType | ir.VectorType):
        return build.constant(type, 0)
    if str(type).startswith("!llvm."):
        return build.op("llvm.mlir.zero", results=[type]).result
    return build.poison(type)


def member(whole: ir.Value, leaf: layout.Leaf) -> ir.Value:
    return llvm.extractvalue(leaf.type, whole, list(leaf.position)) if leaf.position else whole


def _reals(value: ir.Value) -> list[ir.Value]:
    if isinstance(value.type, ir.ComplexType):
        return [build.value(f"complex.{part}", [value], value.type.element_type) for part in ("re", "im")]
    if layout.is_aggregate(value.type):
        return [member(value, leaf) for leaf in layout.leaves(value.type) if is_real(leaf.type)]
    return [value] if is_real(value.type) else []


def _size(value: ir.Value) -> ir.Value:
    return build.value("math.absf", [value])


def is_nonzero(value: ir.Value) -> ir.Value:
    return build.compare("ugt", _size(value), 0)


def finite(value: ir.Value) -> list[ir.Value]:
    return [build.compare("olt", _size(each), math.inf) for each in _reals(value)]


def rounding_size(value: ir.Value, model_of: Callable[[ir.Operation], Model]) -> ir.Value:
    """Builds a size in proportion to a real value's rounding error, which is far more than the value in `sin(pi * x)`.

    It is the most that one of the nearest operands would change the value by, if it changed by as much as itself.
    """
    total, pending = _size(value), [(value, build.constant(value.type, 1))]
    for current, weight in itertools.islice(pending, _MOST_ROUNDED):
        if (op := producer(current)) is None:
            continue
        is_variable = [(made := producer(each)) is None or not model_of(made).is_constant for each in op.operands]
        for at, partial in partials(op.opview, model_of(op), is_variable.__getitem__).items():
            if partial is not None:
                pending.append((op.operands[at], build.value("arith.mulf", [weight, partial])))
                term = _size(build.value("arith.mulf", list(pending[-1])))
                total = build.select(finite(term)[0], build.value("arith.maxnumf", [total, term]), total)
    return total


def same(general: ir.Value, taken: ir.Value, sizes: Iterable[ir.Value] = ()) -> list[ir.Value]:
    """For each real part of two numbers, whether they are finite, and equal but for rounding."""
    found, parts = [], _reals(taken)
    size = functools.reduce(build.add, map(_size, (*parts, *sizes)))
    for left, right in zip(_reals(general), parts, strict=True):
        allowed = build.constant(left.type, TOLERANCES.get(layout.size_of(build.element_type(left.type)), 0))
        gap = _size(build.value("arith.subf", [left, right]))
        is_close = build.compare("ole", gap, build.value("arith.mulf", [size, allowed]))
        found.append(both(is_close, build.compare("olt", size, math.inf)))
    return found


def partials(op: ir.OpView, model: Model, wanted: Callable[[int], bool]) -> dict[int, ir.Value | None]:
    """Builds an elementwise op's partial derivatives in some operands, by position. None stands for zero."""
    if not isinstance(model, Elementwise) or len(op.operands) != len(model.operand_names) or len(op.results) != 1:
        return {}
    result = op.results[0]
    arguments = [*op.operands, result][: len(inspect.signature(model.rule).parameters)]
    given = list(map(Expr.of, arguments))
    stated = model.rule(*given)

    def built(partial: Operand) -> ir.Value | None:
        if isinstance(partial, int | float):
            return build.constant(result.type, partial) if partial else None
        same = (value for value, each in zip(arguments, given, strict=True) if each is partial)
        value = next(same, None)
        is_given = value is not None and value.type == result.type
        return value if is_given else scale(build.constant(result.type, 1), partial, strong=False)

    return {
        position: built(stated[name])
        for position, name in enumerate(model.operand_names)
        if name in stated and op.operands[position].type == result.type and wanted(position)
    }


def regularity(op: ir.OpView, model: Model, is_varied: Callable[[int], bool]) -> list[ir.Value]:
    """Conditions under which a pure op has a finite value, and finite derivatives in its varied operands."""
    found = [condition for result in op.results for condition in finite(result)]
    # An operand that is a partial derivative is a factor of the result, and so is finite if that is.
    implied = [*op.results, *(() if op.operation.name == "cotan.strong_mul" else op.operands)]
    for partial in partials(op, model, is_varied).values():
        if partial is not None and partial not in implied and not is_finite_constant(partial):
            found += finite(partial)
    if _SINGULAR_AT_ZERO.match(callee_name(op) or op.operation.name):
        reals = [each for operand in op.operands for each in _reals(operand)]
        if reals:
            found.append(negation(everywhere(build.compare("ole", _size(each), 0) for each in reals)))
    return found


def element_address(
    buffer: ir.Value, indices: Sequence[ir.Value], check: Callable[[ir.Value], None] | None = None
) -> ir.Value:
    """In a memref. `check` is given, for each index, whether it is out of bounds."""
    index, element = ir.IndexType.get(), buffer.type.element_type
    types = [ir.MemRefType.get([], element), *[index] * (1 + 2 * len(indices))]
    _, offset, *shape = build.op("memref.extract_strided_metadata", [buffer], types).results
    for position, size, stride in zip(indices, shape, shape[len(indices) :], strict=False):
        if check:
            check(build.compare("uge", position, size))
        offset = build.value("arith.addi", [offset, build.value("arith.muli", [position, stride])])
    start = build.to_integer(build.value("memref.extract_aligned_pointer_as_index", [buffer], index), build.i64())
    distance = build.value("arith.muli", [build.to_integer(offset, build.i64()), build.word(layout.size_of(element))])
    return build.byte_offset(build.value("llvm.inttoptr", [start], build.pointer()), distance)


def fault(condition: ir.Value, message: str) -> None:
    cotan.fault(condition, message).attributes[cotan.OF_TIE] = ir.UnitAttr.get()
