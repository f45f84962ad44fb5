"""Short models of ops with regions. Each says how its op runs them, and is restated as the `scf` op that does so.

That is the op's lowering too, unless it has another. The ops inside keep their own models.
"""

from collections.abc import Sequence

from mlir import ir

from cotan._ir.editing import replace_values
from cotan.rules import build
from cotan.rules._model import Restated
from cotan.rules._sweeps import NoRule


def _block(region: ir.Region, arguments: Sequence[ir.Value], results: Sequence[ir.Type]) -> ir.Block:
    if len(region.blocks) != 1:
        raise NoRule(f"a region has {len(region.blocks)} blocks, not one", "put branches inside an scf.execute_region")
    block = region.blocks[0]
    for verb, found, wanted in (
        ("takes", list(block.arguments.types), [each.type for each in arguments]),
        ("yields", [each.type for each in build.last_op(block).operands], list(results)),
    ):
        if found != wanted:
            given, needed = (", ".join(map(str, types)) for types in (found, wanted))
            raise NoRule(f"a region {verb} ({given}), where its model needs ({needed})", "fix the op or its model")
    return block


def _inline(region: ir.Region, arguments: Sequence[ir.Value], results: Sequence[ir.Type]) -> list[ir.Value]:
    """Moves a region's ops to the insertion point, and returns what it yields."""
    block = _block(region, arguments, results)
    replace_values(block.arguments, arguments)
    *body, terminator = block.operations
    for op in body:
        ir.InsertionPoint.current.insert(op.detach_from_parent())
    return list(terminator.operands)


class Branch(Restated):
    """An op that runs its first region if a condition holds, and otherwise its second, and gives what that yields.

    With only one region, or an empty second one, it gives its `arguments` when the condition fails.
    """

    def condition(self, op: ir.OpView) -> ir.Value:
        """Builds the condition, an `i1`. By default it is the first operand."""
        return op.operands[0]

    def arguments(self, op: ir.OpView, region: int) -> Sequence[ir.Value]:
        """The values of a region's arguments. By default they are the other operands, if the region takes any."""
        is_taken = region < len(op.regions) and len(op.regions[region].blocks)
        return [] if is_taken and not len(build.block_of(op, region).arguments) else list(op.operands)[1:]

    def decompose(self, op: ir.OpView) -> Sequence[ir.Value]:
        types = list(op.results.types)
        if len(op.regions) > 2:
            raise NoRule("it has more than two regions", "give it a decomposition that builds an scf.index_switch")

        def side(index: int) -> Sequence[ir.Value]:
            if index < len(op.regions) and len(op.regions[index].blocks):
                return _inline(op.regions[index], self.arguments(op, index), types)
            return self.arguments(op, index) if types else []

        return build.choose(self.condition(op), types, lambda: side(0), lambda: side(1))


class Loop(Restated):
    """An op that runs its region `count` times. Each run takes what the last one yielded, and the op gives the final.

    If the region has one argument more than it yields, the first is the number of the run, from 0.
    """

    def count(self, op: ir.OpView) -> ir.Value:
        """Builds the number of runs, an integer or an index. By default it is the first operand."""
        return op.operands[0]

    def initial(self, op: ir.OpView) -> Sequence[ir.Value]:
        """What the first run takes. By default, the last operands, one for each result."""
        return list(op.operands)[len(op.operands) - len(op.results) :]

    def decompose(self, op: ir.OpView) -> Sequence[ir.Value]:
        count, initial, types = self.count(op), self.initial(op), list(op.results.types)
        bounds = build.constant(count.type, 0), count, build.constant(count.type, 1)
        loop = build.op("scf.for", [*bounds, *initial], types, regions=1)
        if (checkpoint := op.attributes.get("cotan.checkpoint")) is not None:
            loop.attributes["cotan.checkpoint"] = checkpoint
        with ir.InsertionPoint(body := loop.regions[0].blocks.append(count.type, *types)):
            number, *arguments = body.arguments
            if len(op.regions[0].blocks) and len(taken := build.block_of(op).arguments) > len(types):
                arguments.insert(0, build.to_integer(number, taken[0].type))
            build.op("scf.yield", _inline(op.regions[0], arguments, types))
        return list(loop.results)


class ConditionalLoop(Restated):
    """An op that runs its region for as long as a condition holds. Values pass from run to run as in a `Loop`."""

    def continues(self, op: ir.OpView, values: Sequence[ir.Value]) -> ir.Value:
        """Builds the `i1` that says whether to run the region on these values."""
        raise NotImplementedError

    def initial(self, op: ir.OpView) -> Sequence[ir.Value]:
        """What the first run takes. By default, the last operands, one for each result."""
        return list(op.operands)[len(op.operands) - len(op.results) :]

    def decompose(self, op: ir.OpView) -> Sequence[ir.Value]:
        types = list(op.results.types)
        loop = build.op("scf.while", self.initial(op), types, regions=2)
        with ir.InsertionPoint(test := loop.regions[0].blocks.append(*types)):
            build.op("scf.condition", [self.continues(op, list(test.arguments)), *test.arguments])
        with ir.InsertionPoint(body := loop.regions[1].blocks.append(*types)):
            build.op("scf.yield", _inline(op.regions[0], list(body.arguments), types))
        return list(loop.results)
