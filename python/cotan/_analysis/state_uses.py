"""What a function does beyond its arguments, for front ends that must keep its calls in order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, cast

from mlir import ir

from cotan._analysis.activity import Activity
from cotan._analysis.contents import infer_contents
from cotan._analysis.graphs import children, reach
from cotan._analysis.model_table import callee_name
from cotan._analysis.points_to import Region
from cotan._analysis.program import PreparedProgram
from cotan._analysis.request import call_tree
from cotan._analysis.summary import Shape
from cotan._ir.walk import body_of, symbol_name
from cotan._prepare.fences import NORETURN
from cotan.dialects.cotan import Request
from cotan.rules import Channel, Effects, build
from cotan.rules._registry import find_global_model

_WITH_MEMORY = (Shape.ADDRESS, Shape.CARRIER)
# They belong to the outside world, and only the calls that touch it use them.
_STREAMS = ("stdin", "stdout", "stderr", "_ZSt3cin", "_ZSt4cout", "_ZSt4cerr", "_ZSt4clog")
BEHIND_HANDLES = "the memory behind a handle"


@dataclass(frozen=True)
class StateUse:
    variables: frozenset[str]
    """The mutable globals that it reaches."""
    written: frozenset[str]
    read: frozenset[str]
    """Those that it reads, or reads through; and `BEHIND_HANDLES`."""
    holding_addresses: frozenset[str]
    follows_arguments: bool
    """It uses an address that an integer or an array holds, as with a handle."""
    writes_indirectly: bool
    """It writes through such an address, or through one that a variable holds."""
    keeps_arguments: bool
    """A variable may be left pointing to an argument."""
    outside_calls: frozenset[str | None]
    """The callees that do input or output, read clocks, draw numbers or may do anything. None for any other op."""


def describe_state(module: ir.Module, name: str) -> StateUse:
    program = PreparedProgram(module, [name])
    count = len(build.block_of(program.symbols[name]).arguments)
    with module.context:
        tree = call_tree(program, Request(name, "forward", ["dup"] * count))
        touches = {
            (tree.pointer(instance.base + touch.place.value).region, touch.is_write)
            for instance in tree.instances
            for touch in instance.summary.touches
        }
        written = {region for region, is_write in touches if is_write}
        regions = {each: pointer.region for each, pointer in tree.globals.items() if _is_mutable(program.symbols[each])}
        summary = tree.root.summary
        given = {at: tree.pointer(at).region for at in summary.arguments if summary.shapes[at] in _WITH_MEMORY}
        arrays = {region for at, region in given.items() if summary.shapes[at] is Shape.ADDRESS}
        behind_variables, behind_arguments = _behind(regions.values()), _behind(given.values())
        # A callee that is no name is a pointer to a function, or stands for an op that is opaque.
        unknown = {call.callee for each in tree.instances for call in (*each.opaque_calls, *each.indirect_calls)}
        named = {callee for callee in unknown if isinstance(callee, str)}
        ops = (op for function in program.functions() for op in _ops_that_return(build.block_of(function)))
        return StateUse(
            frozenset(regions),
            frozenset(each for each, region in regions.items() if region in written),
            _state_among({region for region, is_write in touches if not is_write}, regions, behind_arguments),
            frozenset(each for each, region in regions.items() if children(region)),
            any(region in behind_arguments for region, _ in touches),
            not written.isdisjoint(behind_variables | behind_arguments),
            not arrays.isdisjoint(behind_variables),
            frozenset(callee_name(op) for op in ops if _touches_outside(program, op, callee_name(op) in named))
            | {None for _ in unknown - named},
        )


def varied_state(module: ir.Module, name: str) -> frozenset[str]:
    """Where a function may leave floats that depend on its arguments, in the terms of `StateUse.read`."""
    program = PreparedProgram(module, [name])
    args = ["dup"] * len(build.block_of(program.symbols[name]).arguments)
    with module.context:
        tree = call_tree(program, Request(name, "forward", args))
        varied = Activity(tree, infer_contents(tree), args, ["const"] * len(tree.root.summary.returned)).varied
        written = {
            tree.pointer(instance.base + touch.place.value).region
            for instance in tree.instances
            for touch in instance.summary.touches
            if touch.is_write
        }
        summary = tree.root.summary
        given = [tree.pointer(at).region for at in summary.arguments if summary.shapes[at] in _WITH_MEMORY]
        regions = {each: pointer.region for each, pointer in tree.globals.items()}
        return _state_among({region for region in written if region in varied}, regions, _behind(given))


def _state_among(found: set[Region], variables: dict[str, Region], behind_arguments: set[Region]) -> frozenset[str]:
    names = [name for name, region in variables.items() if not found.isdisjoint({region, *_behind([region])})]
    return frozenset(names + [BEHIND_HANDLES] * (not found.isdisjoint(behind_arguments)))


def _behind(regions: Iterable[Region]) -> set[Region]:
    return reach((child for each in regions for child in children(each)), children)


def _is_mutable(symbol: ir.OpView) -> bool:
    model = find_global_model(symbol.operation.name)
    return model is not None and symbol_name(symbol) not in _STREAMS and not model.is_constant(symbol)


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


def _touches_outside(program: PreparedProgram, op: ir.OpView, is_unknown: bool) -> bool:
    if is_unknown:
        callee = program.symbols[callee_name(op) or ""]
        effects = str(callee.attributes.get("memory_effects"))
        return body_of(callee) is not None or "other = none" not in effects or "inaccessibleMem = none" not in effects
    channels = _Channels()
    program.models.of(op).effects(op, cast(Effects, channels))
    return channels.any_outside
