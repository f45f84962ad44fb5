"""Calls that take and give a few floats, in whatever places the C ABI puts them: vectors, structs, or pointers."""

import inspect
from collections.abc import Callable, Sequence
from enum import Enum
from functools import reduce
from typing import NamedTuple, TypeVar

from mlir import ir
from mlir.dialects import llvm

from cotan.rules import (
    Callee,
    Cost,
    Expr,
    Flow,
    Forward,
    Memory,
    Model,
    NoRule,
    Part,
    Reverse,
    Sweep,
    build,
    is_address,
    layout,
    register,
)
from cotan.rules.expr import Operand, scale

# One row for each float of the result, then for each float written; one column for each float of the operands.
Jacobian = Sequence[Sequence[Operand]]
Rule = TypeVar("Rule", bound=Callable[..., Jacobian])

_INT_BYTES = 4


class Written(Enum):
    """What a call stores through one of its last operands."""

    FLOAT = "a float of the first operand's type"
    INTEGER = "an int"


class _Float(NamedTuple):
    """A float within a value: a part, or one element of a part that is a vector."""

    part: Part
    position: tuple[int, ...]
    element: int | None

    def primal(self, ctx: Sweep) -> Expr:
        def make(_: ir.Type) -> ir.Value:
            whole = ctx.primal(self.part.value)
            return self.extract(
                llvm.extractvalue(self.part.type, whole, list(self.position)) if self.position else whole
            )

        return Expr(make)

    def is_active(self, ctx: Sweep) -> bool:
        return self.part in ctx.active_parts(self.part.value)

    def extract(self, whole: ir.Value) -> ir.Value:
        return whole if self.element is None else llvm.extractelement(whole, build.constant(build.i64(), self.element))

    def insert(self, scalar: ir.Value, whole: ir.Value | None) -> ir.Value:
        if self.element is None:
            return scalar
        whole = build.constant(self.part.type, 0) if whole is None else whole
        return llvm.insertelement(whole, scalar, build.constant(build.i64(), self.element))


def _floats(values: Sequence[ir.Value]) -> list[_Float]:
    return [
        _Float(Part(value, leaf.offset, leaf.type), leaf.position, element)
        for value in values
        for leaf in layout.leaves(value.type)
        if layout.is_float(build.element_type(leaf.type))
        for element in (range(leaf.type.shape[0]) if isinstance(leaf.type, ir.VectorType) else [None])
    ]


def _sum(terms: Sequence[ir.Value | None]) -> ir.Value | None:
    present = [term for term in terms if term is not None]
    return reduce(build.add, present) if present else None


class ScalarCall(Model):
    """`rule` takes an `Expr` for each float of the operands and then of the result, and gives the Jacobian."""

    def __init__(self, rule: Callable[..., Jacobian], writes: Sequence[Written]) -> None:
        self._rule, self._writes = rule, writes
        self.cost = None if writes else Cost.LIBRARY

    def _addresses(self, op: ir.OpView, kind: Written) -> list[ir.Value]:
        last = list(op.operands)[len(op.operands) - len(self._writes) :]
        return [address for address, written in zip(last, self._writes, strict=True) if written is kind]

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        for result in op.results:
            flow.depends(result, *(each for each in op.operands if not is_address(each.type)))

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        for address in self._addresses(op, Written.FLOAT):
            # What is stored has the type of the first operand, and is active when that is.
            memory.stores(op.operands[0], address)
        for address in self._addresses(op, Written.INTEGER):
            memory.fills(address, _INT_BYTES)

    def _linearize(self, op: ir.OpView, ctx: Sweep) -> tuple[list[_Float], list[_Float], Jacobian]:
        inputs, outputs = _floats(list(op.operands)), _floats(list(op.results))
        primals = [each.primal(ctx) for each in (*inputs, *outputs)]
        misfit = NoRule("it is not declared as in the C library", "include the header that declares it")
        try:
            inspect.signature(self._rule).bind(*primals)
        except TypeError:
            raise misfit from None
        jacobian = self._rule(*primals)
        if [len(row) for row in jacobian] != [len(inputs)] * (len(outputs) + self._writes.count(Written.FLOAT)):
            raise misfit
        return inputs, outputs, jacobian

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        inputs, outputs, jacobian = self._linearize(op, ctx)
        strong = ctx.needs_strong_zero(op)
        wholes = [ctx.tangent(each.part) if each.is_active(ctx) else None for each in inputs]
        tangents = [None if whole is None else each.extract(whole) for each, whole in zip(inputs, wholes, strict=True)]

        def product(row: Sequence[Operand]) -> ir.Value | None:
            return _sum([scale(t, partial, strong) for t, partial in zip(tangents, row, strict=True) if t is not None])

        for output, row in zip(outputs, jacobian, strict=False):
            if output.is_active(ctx) and (tangent := product(row)) is not None:
                so_far = ctx.tangent(output.part) if output.element else None
                ctx.set_tangent(output.part, output.insert(tangent, so_far))
        for address, row in zip(self._addresses(op, Written.FLOAT), jacobian[len(outputs) :], strict=True):
            if ctx.has_shadow(address):
                tangent = product(row)
                with ctx.if_shadowed(address):
                    build.store(
                        build.constant(op.operands[0].type, 0) if tangent is None else tangent, ctx.shadow(address)
                    )

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        inputs, outputs, jacobian = self._linearize(op, ctx)
        strong = ctx.needs_strong_zero(op)
        wholes = [ctx.adjoint(each.part) if each.is_active(ctx) else None for each in outputs]
        seeds = [None if whole is None else each.extract(whole) for each, whole in zip(outputs, wholes, strict=True)]
        seeds += [_take(address, op.operands[0], ctx) for address in self._addresses(op, Written.FLOAT)]
        for column, each in enumerate(inputs):
            if each.is_active(ctx):
                rows = zip(seeds, jacobian, strict=True)
                adjoint = _sum([scale(seed, row[column], strong) for seed, row in rows if seed is not None])
                if adjoint is not None:
                    ctx.accumulate(each.part, each.insert(adjoint, None))


def _take(address: ir.Value, like: ir.Value, ctx: Reverse) -> ir.Value | None:
    """The adjoint of a cell that was overwritten, which leaves zero for its old contents."""
    if not ctx.has_shadow(address):
        return None
    adjoint = ctx.from_shadow(address, Part(like, 0, like.type), lambda: build.load(like.type, ctx.shadow(address)))
    with ctx.if_shadowed(address):
        build.store(build.constant(like.type, 0), ctx.shadow(address))
    return adjoint


def scalar_call(*keys: str | Callee, writes: Sequence[Written] = ()) -> Callable[[Rule], Rule]:
    def decorate(rule: Rule) -> Rule:
        register(ScalarCall(rule, writes), *keys)
        return rule

    return decorate
