"""Rewrites that spare a sum its passes over memory. Adjoints add to the same large tensors again and again."""

import math

from mlir import ir
from mlir.dialects import arith, scf

from cotan import _tuning as tuning
from cotan._ir.editing import replace_op
from cotan._lowering.tensor import linear
from cotan._lowering.tensor.blas import is_worth_blas, type_letter
from cotan._lowering.tensor.normalize import rewrite
from cotan.dialects import shaped
from cotan.dialects.shaped import Extent, Slice
from cotan.dialects.structured import SUMS, Operand, Structured, generic, is_structured, nested_ops, projection, zeros
from cotan.rules import build

# How many iterations' outer products are added at one go.
_BATCH = 32
# A smaller sum stays in the first cache, and a sum with larger factors is not what takes the time.
_LEAST_ELEMENTS, _LEAST_RATIO = 4096, 16
_VIEWS = ("tensor.extract_slice", "tensor.expand_shape", "tensor.collapse_shape", "tensor.cast")


def _sole_use(value: ir.Value) -> bool:
    return len(list(value.uses)) == 1


def _addends(op: ir.Operation | None) -> list[ir.Value]:
    """Those of an op that adds two tensors, in whatever order it likes. Otherwise none."""
    if op is None or op.name != "linalg.generic" or len(op.operands) != 3 or len(op.results) != 1:
        return []
    if len((nest := Structured(op)).ops) != 1:
        return []
    addition, identity = nest.ops[0], projection(nest.loop_count)
    if addition.name not in SUMS or "reassoc" not in str(addition.attributes.get("fastmath")):
        return []
    if set(addition.operands) != set(nest.input_arguments) or nest.yielded != [addition.result]:
        return []
    if any(map != identity or value.type != op.result.type for value, map in nest.operands):
        return []
    return [operand.value for operand in nest.inputs]


def _product_from_zero(term: ir.Value, block: ir.Block) -> Structured | None:
    source = shaped.producer(term)
    if source is None or not is_structured(source) or source.block != block or not _sole_use(term):
        return None
    product = Structured(source)
    start = shaped.producer(product.outputs[0].value)
    is_zero = start is not None and start.name == "linalg.fill" and shaped.is_zero(start.operands[0])
    return product if is_zero and product.contracted() else None


def transpose_products(function: ir.Operation) -> None:
    """Has a product that is transposed only to be added, as the adjoint of `w.T` is, come out that way round."""

    def turn(op: ir.Operation) -> list[ir.Value] | None:
        if len(op.operands) != 2 or len(op.results) != 1 or not _sole_use(op.result):
            return None
        type, nest = op.result.type, Structured(op)
        if nest.ops or sorted(tuple(one.loops) for one in nest.operands if None not in one.loops) != [(0, 1), (1, 0)]:
            return None
        product, user = _product_from_zero(op.operands[0], op.block), next(iter(op.result.uses)).owner.operation
        if not (product and type.has_static_shape and nest.yielded == nest.input_arguments and _addends(user)):
            return None
        loops = product.outputs[0].loops
        if None in loops or len(product.inputs) != 2 or not all(map(_sole_use, product.input_arguments)):
            return None
        output = Operand(zeros(type.shape, type.element_type), projection(product.loop_count, loops[::-1]))  # type: ignore[arg-type]
        return [generic(product.inputs, [output], _add_product).result]

    if tuning.current().accumulation != "never":
        rewrite(function, {"linalg.generic": turn})


def _add_product(left: ir.Value, right: ir.Value, total: ir.Value) -> list[ir.Value]:
    return [shaped.add(total, shaped.multiply(left, right))]


def fold_sums_into_products(function: ir.Operation) -> None:
    """BLAS adds to its output at no cost, so a sum of adjoints needs no pass of its own. Must follow CSE."""

    def fold(op: ir.Operation) -> list[ir.Value] | None:
        addends = _addends(op)
        for term, other in zip(addends, reversed(addends), strict=True):
            product = _product_from_zero(term, op.block)
            factors = product and product.contracted()
            if product and factors and is_worth_blas(*factors, product.outputs[0], product.extents()):
                copy = product.op.clone().operation
                copy.operands[len(product.inputs)] = other
                return [copy.result]
        return None

    rewrite(function, {"linalg.generic": fold})


def batch_outer_products(function: ir.Operation) -> None:
    """Where a loop adds an outer product to a sum that it never reads, keeps the factors and adds many at one go.

    That is the adjoint of a matrix that multiplies a vector at each step. Must follow CSE.
    """
    if tuning.current().accumulation == "never":
        return
    for op in reversed([op for op in nested_ops(function) if op.name == "scf.for"]):
        found = [(place, *one) for place in range(len(op.results)) for one in _outer_products(op, place)]
        if found:
            with ir.InsertionPoint(op), op.location:
                _batch(op, found)


def _outer_products(loop: ir.Operation, place: int) -> list[tuple[ir.Operation, Structured]]:
    """The terms of a carried sum that are worth batching, each with the op that adds it."""
    body = loop.regions[0].blocks[0]
    total, type = body.arguments[place + 1], loop.results[place].type
    if not isinstance(type, ir.RankedTensorType) or not type.has_static_shape or not type_letter(type.element_type):
        return []
    found, is_carried = [], False
    pending = [body.operations[len(body.operations) - 1].operands[place]]
    while pending:
        value = pending.pop()
        is_carried |= value == total
        addition = shaped.producer(value)
        if addition and addition.block == body and _sole_use(value):
            pending += (addends := _addends(addition))
            products = [one for term in addends if (one := _product_from_zero(term, body)) and _is_outer(one)]
            found += [(addition, product) for product in products]
    return found if is_carried and _sole_use(total) else []


def _is_outer(product: Structured) -> bool:
    types = [operand.value.type for operand in product.operands]
    if len(types) != 3 or not all(isinstance(type, ir.RankedTensorType) and type.has_static_shape for type in types):
        return False
    if any(None in operand.loops for operand in product.operands) or not all(map(_sole_use, product.input_arguments)):
        return False
    *factors, elements = (math.prod(type.shape) for type in types)
    is_large = elements >= max(_LEAST_ELEMENTS, _LEAST_RATIO * sum(factors))
    return is_large or tuning.current().accumulation == "always"


def _batch(old: ir.Operation, found: list[tuple[int, ir.Operation, Structured]]) -> None:
    lower, upper, step, *starts = old.operands
    blanks = [
        shaped.empty([_BATCH, *value.type.shape], value.type.element_type)
        for *_, product in found
        for value, _ in product.inputs
    ]
    loop = scf.ForOp(lower, upper, step, [*starts, shaped.index(0), *blanks])
    for name in old.attributes:
        loop.attributes[name] = old.attributes[name]
    body, count = old.regions[0].blocks[0], len(starts)
    for argument, new in zip(body.arguments, loop.body.arguments, strict=False):
        argument.replace_all_uses_with(new)
    *ops, end = (op.operation for op in body)
    for op in ops:
        loop.body.append(op)

    def added(totals: list[ir.Value], stacks: list[ir.Value], rows: Extent) -> list[ir.Value]:
        totals, remaining = list(totals), iter(stacks)
        for place, _, product in found:
            totals[place] = _sum_of_products(product, [next(remaining), next(remaining)], rows, totals[place])
        return totals

    with ir.InsertionPoint(loop.body):
        filled, *stacks = list(loop.inner_iter_args)[count:]
        factors = [value for *_, product in found for value in list(product.op.operands)[:2]]
        stacks = [
            Slice.box([filled, *[0] * one.type.rank], [1, *one.type.shape]).insert(one, stack)
            for one, stack in zip(factors, stacks, strict=True)
        ]
        for _, _, product in found:
            # Its addition is left with zeros, or with the other term.
            product.op.result.replace_all_uses_with(product.op.operands[2])
        for addition in {addition.result: addition for _, addition, _ in reversed(found)}.values():
            blank = [product.op.operands[2] for _, one, product in found if one == addition]
            addition.result.replace_all_uses_with(addition.operands[int(addition.operands[0] in blank)])
        filled = arith.remui(shaped.index(shaped.plus(filled, 1)), shaped.index(_BATCH))
        totals, places = list(end.operands), sorted({place for place, *_ in found})
        sums = build.choose(
            build.compare("eq", filled, 0),
            [totals[place].type for place in places],
            lambda: [one for place, one in enumerate(added(totals, stacks, _BATCH)) if place in places],
            lambda: [totals[place] for place in places],
        )
        for place, value in zip(places, sums, strict=True):
            totals[place] = value
        scf.YieldOp([*totals, filled, *stacks])
    results = list(loop.results)
    replace_op(old, added(results[:count], results[count + 1 :], results[count]))


def _sum_of_products(product: Structured, stacks: list[ir.Value], rows: Extent, total: ir.Value) -> ir.Value:
    """Adds the products of the first rows of the stacked factors."""
    count = product.loop_count
    left, right, result = (linear.from_map(operand.map) or () for operand in product.operands)
    inputs = [
        Operand(
            Slice.box([0] * stack.type.rank, [rows, *stack.type.shape[1:]]).extract(stack),
            linear.to_map((linear.follow(count), *at), count + 1),
        )
        for stack, at in zip(stacks, (left, right), strict=True)
    ]
    output = Operand(total, linear.to_map(result, count + 1))
    return generic(inputs, [output], _add_product).result


def update_slices_in_place(function: ir.Operation) -> None:
    """Has `a[i:] += b` write where it reads, rather than to new memory that is then copied. Must follow fusion."""
    if tuning.current().accumulation == "never":
        return
    for op in nested_ops(function):
        source = shaped.producer(op.operands[0]) if op.name == "tensor.insert_slice" else None
        if source is None or source.name != "linalg.generic" or source.block != op.block:
            continue
        nest, whole = Structured(source), op.operands[1]
        if len(nest.outputs) != 1 or not _sole_use(source.result) or not nest.is_covered(output := nest.outputs[0]):
            continue
        if any(True for _ in nest.output_arguments[0].uses) or any(_is_part_of(one, whole) for one in nest.captured):
            continue
        parts = [place for place, (value, _) in enumerate(nest.inputs) if _is_part_of(value, whole)]
        if len(parts) != 1:
            continue
        old = nest.inputs[parts[0]]
        read = shaped.producer(old.value)
        if read is None or read.name != "tensor.extract_slice" or read.operands[0] != whole:
            continue
        is_same = (old.map, old.value.type) == (output.map, output.value.type) and Slice.of(read) == Slice.of(op)
        if is_same:
            nest.input_arguments[parts[0]].replace_all_uses_with(nest.output_arguments[0])
            source.operands[len(nest.inputs)] = old.value


def _is_part_of(value: ir.Value, whole: ir.Value) -> bool:
    while value != whole and (op := shaped.producer(value)) and op.name in _VIEWS:
        value = op.operands[0]
    return bool(value == whole)
