"""Finds the model of each op in a module."""

from mlir import ir

from cotan import rules
from cotan._ir.purity import is_pure
from cotan._ir.walk import nested_ops, symbols_of
from cotan.rules import Effects, Flow, Forward, Memory, Model, NoRule, build, is_address, layout
from cotan.rules._registry import Decomposition, Key, callee_keys


def _holds_address(type: ir.Type) -> bool:
    return any(is_address(leaf.type) or is_address(build.element_type(leaf.type)) for leaf in layout.leaves(type))


class UnknownModel(Model):
    """Stands in for a missing model: anything may depend on anything, and the op has no rules."""

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        inputs = list(op.operands)
        for block in (block for region in op.regions for block in region):
            for argument in block.arguments:
                flow.depends(argument, *op.operands)
            for inner in nested_ops(block):
                inputs += inner.operands
        for result in op.results:
            flow.depends(result, *inputs)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        values = [*op.operands, *op.results]
        if any(_holds_address(value.type) for value in values) or not is_pure(op):
            memory.opaque()

    def effects(self, op: ir.OpView, effects: Effects) -> None:
        if is_pure(op):
            effects.pure()

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        raise NoRule


UNKNOWN = UnknownModel()


def callee_name(op: ir.OpView) -> str | None:
    """The function or intrinsic that an op calls directly."""
    return build.callee(op) or None


class ModelTable:
    def __init__(self, module: ir.Module) -> None:
        self._module = module
        self._models, self._decompositions = rules.registered(), rules.decompositions()
        self._symbols: dict[str, ir.OpView] = {}
        self._callee_keys: dict[str, list[Key]] = {}

    def symbol(self, name: str) -> ir.OpView | None:
        if name not in self._symbols:
            self._symbols = symbols_of(self._module)
        return self._symbols.get(name)

    def remember(self, name: str, symbol: ir.OpView) -> None:
        """Saves a search of the module for a symbol that was just added."""
        self._symbols[name] = symbol

    def _keys(self, op: ir.OpView) -> list[Key]:
        name = op.operation.name
        callee = callee_name(op)
        if callee is None:
            return [name]
        if callee not in self._callee_keys:
            if "intrin" in op.attributes:
                parts = callee.split(".")
                stems = [".".join(parts[:length]) for length in range(len(parts), 1, -1)]
                self._callee_keys[callee] = [rules.library(stem + end) for stem in stems for end in ("", "*", ".*")]
            else:
                function = self.symbol(callee)
                self._callee_keys[callee] = [] if function is None else list(callee_keys(function))
        return [*self._callee_keys[callee], name]

    def of(self, op: ir.OpView) -> Model:
        return next(filter(None, map(self._models.get, self._keys(op))), UNKNOWN)

    def decomposition(self, op: ir.OpView) -> Decomposition | None:
        """How to restate an op, unless a more specific model stands for it."""
        keys = (key for key in self._keys(op) if key in self._decompositions or key in self._models)
        return self._decompositions.get(next(keys, ""))
