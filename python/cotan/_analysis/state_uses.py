"""What a function does beyond its arguments, for front ends that must keep its calls in order."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, cast

from mlir import ir

from cotan._analysis.graphs import children
from cotan._analysis.model_table import callee_name
from cotan._analysis.points_to import Region
from cotan._analysis.program import Program
from cotan._analysis.request import call_tree
from cotan._ir.walk import body_of
from cotan._prepare.fences import NORETURN
from cotan.dialects.cotan import Request
from cotan.rules import Channel, Effects, build
from cotan.rules._registry import find_global_model


@dataclass(frozen=True)
class StateUse:
    variables: frozenset[str]
    """The mutable globals that it reaches."""
    written: frozenset[str]
    holding_addresses: frozenset[str]
    writes_through_variables: bool
    touches_outside: bool
    """Input, output, clocks, random numbers, or code that may do anything."""


def describe_state(module: ir.Module, name: str) -> StateUse:
    program = Program(module, [name])
    count = len(build.block_of(program.symbols[name]).arguments)
    with module.context:
        tree = call_tree(program, Request(name, "forward", ["dup"] * count))
        written = {
            tree.pointer(instance.base + touch.place.value).region
            for instance in tree.instances
            for touch in instance.summary.touches
            if touch.is_write
        }
        regions = {each: pointer.region for each, pointer in tree.globals.items() if _is_mutable(program.symbols[each])}
        behind: set[Region] = set()
        pending = list(regions.values())
        while pending:
            found = set(children(pending.pop())) - behind
            behind |= found
            pending += found
        # A callee that is no name is a pointer to a function.
        unknown = {call.callee for each in tree.instances for call in (*each.opaque_calls, *each.indirect_calls)}
        ops = (op for function in program.functions() for op in _ops_that_return(build.block_of(function)))
        return StateUse(
            frozenset(regions),
            frozenset(each for each, region in regions.items() if region in written),
            frozenset(each for each, region in regions.items() if children(region)),
            not behind.isdisjoint(written),
            any(not isinstance(callee, str) for callee in unknown)
            or any(_touches_outside(program, op, callee_name(op) in unknown) for op in ops),
        )


def _is_mutable(symbol: ir.OpView) -> bool:
    model = find_global_model(symbol.operation.name)
    return model is not None and not model.is_constant(symbol)


def _ops_that_return(block: ir.Block) -> Iterator[ir.OpView]:
    """A message that is printed before `exit` cannot be repeated, or come out of order."""
    for op in block:
        if NORETURN not in op.attributes:
            yield op
            for region in op.regions:
                for inner in region:
                    yield from _ops_that_return(inner)


class _Channels:
    """Takes the statements of a model's `effects`, and notes whether one names a channel outside the program."""

    any_outside = False

    def __getattr__(self, statement: str) -> Any:
        def note(*data: Any, **options: Any) -> None:
            self.any_outside |= any(isinstance(each, Channel) and each.is_outside for each in data)

        return note


def _touches_outside(program: Program, op: ir.OpView, is_unknown: bool) -> bool:
    if is_unknown:
        callee = program.symbols[callee_name(op) or ""]
        effects = str(callee.attributes.get("memory_effects"))
        return body_of(callee) is not None or "other = none" not in effects or "inaccessibleMem = none" not in effects
    channels = _Channels()
    program.models.of(op).effects(op, cast(Effects, channels))
    return channels.any_outside
