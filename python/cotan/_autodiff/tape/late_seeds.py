"""Lets a summing loop run both its sweeps at once although its seed is not known yet, as under a logarithm.

The loop's adjoint is linear in that seed. So it runs with a seed of one, and adds to blank copies of the shadows. Once
the seed is known, those are scaled and added to the real ones.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mlir import ir

from cotan._analysis.function_info import FunctionInfo
from cotan._analysis.instances import Instance
from cotan._analysis.replay import may_exit, sites_within
from cotan._analysis.swaps import call_arguments
from cotan._autodiff.ranges import Activation, Probe, Reader, build_ranges
from cotan._autodiff.sweeps.reverse import ReverseSweep
from cotan._ir.layout import size_of
from cotan.dialects import cotan
from cotan.rules import Load, build, calculation_of, model_of
from cotan.rules.build import integer_op

_MOST_CALLS = 32


class _UnknownRange(Exception):
    pass


class Blank(NamedTuple):
    """A copy of the `size` bytes of a shadow from `start` on."""

    shadow: ir.Value
    copy: ir.Value
    start: ir.Value
    size: ir.Value
    element: ir.Type


class Blanks:
    """For the arrays that a loop reads, each named by the address that the loop takes from outside."""

    def __init__(self, loop: ir.OpView, ctx: ReverseSweep) -> None:
        self._ctx, self._calls = ctx, 0
        self._elements: dict[ir.Value, ir.Type] = {}
        self._holders: set[ir.Value] = set()
        """Those from whose shadows the loop takes addresses, which a blank copy would not have."""
        self._probes: list[Probe] = []
        self._blanks: list[Blank] = []
        number = ctx.summary.op_number[loop]
        self._scratch = ctx.info.sinkable_ops.get(number, frozenset())
        try:
            self._visit(ctx.info, loop.operation, ctx.summary.ops_within(number), None)
            exits = may_exit(sites_within(ctx.info.instance, number))
            self.are_possible = not exits and self._holders.isdisjoint(self._elements)
        except _UnknownRange:
            self.are_possible = False

    def _visit(
        self,
        info: FunctionInfo,
        scope: ir.Operation,
        ops: range,
        caller: tuple[Activation, ir.OpView, Sequence[ir.Value]] | None,
    ) -> None:
        summary, self._calls = info.summary, self._calls + 1
        if self._calls > _MOST_CALLS:
            raise _UnknownRange
        activation = Activation(
            scope,
            summary.affine,
            lambda value, _: self._ctx.primal(value),
            lambda load: self._is_steady(info, summary.op_number[load]),
            caller=caller,
        )
        for number in (each for each in ops if each in info.reverse_ops or each in info.forward_ops):
            op = summary.ops[number]
            if callee := info.callees.get(number):
                call = activation, op, call_arguments(summary, number)
                self._visit(callee, callee.summary.function.operation, range(len(callee.summary.ops)), call)
            for touch in summary.touches_of.get(number, ()):
                shadowed = info.addresses.get(touch.place.value)
                if not shadowed or not shadowed.holds_derivatives or self._is_scratch(info.instance, number):
                    continue
                if number not in info.reverse_ops:
                    self._holders.add(_base(activation, summary.values[touch.place.value]))
                elif shadowed.may_be_constant:
                    raise _UnknownRange
                else:
                    self._add(activation, op)

    def _is_scratch(self, instance: Instance, op: int) -> bool:
        return (instance.base, op) in self._scratch

    def _is_steady(self, info: FunctionInfo, load: int) -> bool:
        return load in info.reloadable_ops and not self._is_scratch(info.instance, load)

    def _add(self, activation: Activation, load: ir.OpView) -> None:
        model = model_of(load)
        if not isinstance(model, Load) or (address := model.address(load)).type != build.pointer():
            raise _UnknownRange
        type, block, base = load.results[0].type, load.operation.block, _base(activation, address)
        if (
            activation.varying(address) is None
            or not activation.is_certain(block)
            or not isinstance(type, ir.FloatType)
        ):
            raise _UnknownRange
        if self._elements.setdefault(base, type) != type:
            raise _UnknownRange
        self._probes.append(Probe(activation, block, [address], [base], partial(self._offset, address, base)))

    def _offset(self, address: ir.Value, base: ir.Value, read: Reader) -> list[ir.Value]:
        ends = [build.value("llvm.ptrtoint", [each], build.i64()) for each in (read(address), self._ctx.primal(base))]
        return [build.value("arith.subi", ends)]

    def allocate(self) -> dict[ir.Value, ir.Value]:
        """Builds the copies, and gives the address that stands in for each shadow."""
        ranges, stand_ins = build_ranges(self._probes), {}
        for base, element in self._elements.items():
            start, last = ranges[base]
            end = integer_op("maxsi", integer_op("addi", last, size_of(element)), start)
            copy = cotan.tape_alloc(self._ctx.tape(), size := integer_op("subi", end, start), 64)
            build.memset_zero(copy, size)
            self._blanks.append(Blank(self._ctx.shadow(base), copy, start, size, element))
            stand_ins[base] = build.byte_offset(copy, integer_op("muli", start, -1))
        return stand_ins

    def add_scaled(self, seed: ir.Value) -> None:
        for shadow, copy, start, size, element in self._blanks:
            with build.counted_loop(integer_op("divui", size, size_of(element))) as index:
                offset = integer_op("muli", index, size_of(element))
                term = build.load(element, build.byte_offset(copy, offset))
                # A gap in the range may hold something else, or be another thread's.
                with build.when(build.compare("une", term, 0)):
                    cell = build.byte_offset(build.byte_offset(shadow, start), offset)
                    cotan.accumulate(scaled(seed, term), cell, alignment=build.integer(1))


def scaled(seed: ir.Value, term: ir.Value) -> ir.Value:
    if seed.type != term.type:
        seed = build.value("arith.extf" if seed.type.width < term.type.width else "arith.truncf", [seed], term.type)
    return cotan.strong_mul(seed, term)


def _base(activation: Activation, address: ir.Value) -> ir.Value:
    """From an address, by offsets and through calls, back to one that the loop takes from outside."""
    while not activation.is_outside(address) or activation.caller:
        if activation.is_outside(address) and activation.caller:
            activation, _, arguments = activation.caller
            address = arguments[address.arg_number]
        elif (made := calculation_of(address)) and made.operator == "offset":
            address = made.operands[0]
        else:
            raise _UnknownRange
    return address
