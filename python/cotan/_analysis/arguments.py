"""What a function does with the memory of its arguments, for front ends that pass it arrays."""

from dataclasses import dataclass

from mlir import ir

from cotan._analysis.activity import Activity
from cotan._analysis.contents import HELD, WANTED, infer_contents
from cotan._analysis.points_to import Region
from cotan._analysis.program import PreparedProgram
from cotan._analysis.request import call_tree
from cotan._analysis.summary import Shape
from cotan._ir.walk import body_of
from cotan.dialects.cotan import Request
from cotan.rules import build


@dataclass(frozen=True)
class ArgumentUse:
    element: ir.Type | None = None
    """The one scalar type that the memory is used as, if there is one."""
    written: bool = False
    read: bool = False
    holds_addresses: bool = False


def describe_arguments(module: ir.Module, name: str) -> list[ArgumentUse]:
    program = PreparedProgram(module, [name])
    function = program.symbols[name]
    count = len(build.block_of(function).arguments) if body_of(function) else 0
    if not count:
        return []
    with module.context:
        tree = call_tree(program, Request(name, "forward", ["dup"] * count))
        contents = infer_contents(tree)
        summary = tree.root.summary
        activity = Activity(tree, contents, ["const"] * count, ["const"] * len(summary.returned))
        touched: dict[bool, set[Region]] = {False: set(activity.exposed), True: set(activity.exposed)}
        for instance in tree.instances:
            for touch in instance.summary.touches:
                touched[touch.is_write].add(tree.pointer(instance.base + touch.place.value).region)

        def describe(value: int) -> ArgumentUse:
            if summary.shapes[value] is not Shape.ADDRESS:
                return ArgumentUse()
            region = tree.pointer(value).region
            cells = {run.cell.plain for side in (HELD, WANTED) for run in contents.layout(side, region)}
            cells = {cell for cell in cells if cell.kind != "piece"}
            element, holds_addresses = None, any(cell.kind == "address" for cell in cells)
            if len(cells) == 1 and (cell := cells.pop()).kind != "address":
                element = cell.type or ir.IntegerType.get_signless(8 * cell.size)
            return ArgumentUse(element, region in touched[True], region in touched[False], holds_addresses)

        return [describe(value) for value in summary.arguments]
