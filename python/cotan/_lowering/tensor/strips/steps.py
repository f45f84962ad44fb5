"""Reads what each op of a block needs and gives, and whether it could run on a strip of its rows."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mlir import ir

from cotan._ir.layout import size_of
from cotan._lowering.tensor import linear
from cotan._lowering.tensor.blas import is_worth_blas
from cotan._lowering.tensor.linear import Index
from cotan._lowering.tensor.scalars import DISJOINT, SCATTER, cost, is_pure, is_pure_alone, may_write_memory
from cotan._lowering.tensor.sharing import can_share
from cotan.dialects.structured import Structured, captured_values, is_structured, nested_ops

# What a thread's own total starts from, by the op that combines it.
IDENTITIES = {"arith.addf": -0.0, "arith.addi": 0, "complex.add": 0, "arith.mulf": 1}
IDENTITIES |= {"arith.maximumf": -math.inf, "arith.minimumf": math.inf}


class TensorAccess(NamedTuple):
    tensor: ir.Value
    at: Index

    def axis_of(self, loop: int) -> int | None:
        return next((axis for axis, index in enumerate(self.at) if index.loop == loop), None)

    def can_cut(self, loop: int) -> bool:
        """Whether the loop is absent, or simply walks one axis."""
        walked = [index for index in self.at if loop in linear.loops_of((index,))]
        return not walked or (len(walked) == 1 and walked[0].loop == loop)


class MemberOutput(NamedTuple):
    access: TensorAccess
    # None if the result owes nothing to it.
    initial: ir.Value | None
    # The op that adds to it or the like, if the iterations may do that in any order.
    combiner: str | None


@dataclass
class StripMember:
    """A fused nest, a product or a scatter, all of whose extents are static."""

    nest: Structured
    sizes: list[int]
    inputs: list[TensorAccess]
    outputs: list[MemberOutput]
    gathered: list[ir.Value]
    scalars: list[ir.Value]
    # The buffer that a scatter adds to.
    target: ir.Value | None
    is_product: bool
    # In additions.
    work: float

    @property
    def accesses(self) -> list[TensorAccess]:
        return [*self.inputs, *(output.access for output in self.outputs)]

    def can_cut(self, loop: int) -> bool:
        return all(access.can_cut(loop) for access in self.accesses) and all(
            output.combiner in IDENTITIES or output.access.axis_of(loop) is not None for output in self.outputs
        )


def bytes_of(tensor: ir.Value) -> int:
    return math.prod(tensor.type.shape) * size_of(tensor.type.element_type)


def is_static(value: ir.Value) -> bool:
    """Whether a value is a tensor of plain numbers that has a static shape and some elements."""
    if not isinstance(type := value.type, ir.RankedTensorType) or not type.has_static_shape or 0 in type.shape:
        return False
    element = type.element_type
    if isinstance(element, ir.IntegerType):
        return element.is_signless and element.width in (1, 8, 16, 32, 64)
    return isinstance(element, ir.IndexType) or str(element).removeprefix("complex<")[:4] in _FLOATS


_FLOATS = ("f16", "bf16", "f32", "f64", "f32>", "f64>")


class StripStep:
    """One op, or the three of a scatter: it takes a tensor's buffer, changes that, and makes a tensor of it again."""

    def __init__(self, ops: list[ir.Operation]) -> None:
        self.ops, self.op = ops, ops[len(ops) // 2]
        self.results: list[ir.Value] = list(ops[-1].results)

    def afresh(self) -> "StripStep":
        return StripStep(self.ops)

    @cached_property
    def uses(self) -> list[ir.Value]:
        return [value for op in self.ops for value in (*op.operands, *(captured_values(op) if len(op.regions) else ()))]

    @cached_property
    def is_pure(self) -> bool:
        if len(self.ops) > 1:
            inner = [op for op in nested_ops(self.op) if not is_pure_alone(op)]
            return all(op.name.startswith("memref.") and self.ops[0].result in list(op.operands) for op in inner)
        if is_structured(self.op) and self.results:
            return all(map(is_pure_alone, nested_ops(self.op)))
        return is_pure(self.op)

    @cached_property
    def writes_memory(self) -> bool:
        return not self.is_pure and may_write_memory(self.op)

    @cached_property
    def member(self) -> StripMember | None:
        op = self.op
        if op.name != "linalg.generic" or DISJOINT not in op.attributes or not all(map(is_static, op.operands)):
            return None
        nest, target = Structured(op), self.ops[0].result if len(self.ops) > 1 else None
        indices = [at for operand in nest.operands if (at := linear.from_map(operand.map)) is not None]
        gathered = [value for value in nest.captured if isinstance(value.type, ir.RankedTensorType)]
        scalars = [value for value in nest.captured if value not in {*gathered, target}]
        if len(indices) < len(nest.operands) or not self.is_pure or not all(map(is_static, (*gathered, *self.results))):
            return None
        if not all(map(can_share, scalars)) or any(
            inner.name.startswith("tensor.") and inner.name != "tensor.extract" for inner in nested_ops(op)
        ):
            return None
        inputs = [TensorAccess(operand.value, at) for operand, at in zip(nest.inputs, indices, strict=False)]
        outputs = [_output(nest, number, at) for number, at in enumerate(indices[len(inputs) :])]
        if target:
            element = self.results[0].type.element_type
            name = "complex.add" if isinstance(element, ir.ComplexType) else "arith.addf"
            is_sum = op.attributes[SCATTER].value == "add" and isinstance(element, ir.ComplexType | ir.FloatType)
            outputs = [
                MemberOutput(TensorAccess(self.results[0], ()), self.ops[0].operands[0], name if is_sum else None)
            ]
        sizes = [value.type.shape[axis] for value, axis in nest.extent_sources]
        is_product = bool((factors := nest.contracted()) and is_worth_blas(*factors, nest.outputs[0], sizes))
        each = 0.5 if is_product else sum(map(cost, nest.ops)) + 2 * len(nest.operands)
        return StripMember(nest, sizes, inputs, outputs, gathered, scalars, target, is_product, each * math.prod(sizes))


def _output(nest: Structured, number: int, at: Index) -> MemberOutput:
    operand, reduction = nest.outputs[number], nest.reduction(number)
    is_kept = any(True for _ in nest.output_arguments[number].uses) or not nest.is_covered(operand)
    access = TensorAccess(nest.op.results[number], at)
    return MemberOutput(access, operand.value if is_kept else None, reduction.combiner.name if reduction else None)


def steps_of(block: ir.Block) -> list[StripStep]:
    steps: list[StripStep] = []
    ops = iter([op.operation for op in block])
    for op in ops:
        if op.name == "linalg.generic" and SCATTER in op.attributes:
            steps[-1] = StripStep([steps[-1].op, op, next(ops)])
        else:
            steps.append(StripStep([op]))
    return steps
