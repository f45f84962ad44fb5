"""What a unit asks for and declares, by symbol name, until it can be stated as attributes in MLIR."""

from dataclasses import dataclass, field

from mlir import ir

from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Value
from cotan._ir.locations import file_location, source_positions
from cotan._ir.walk import inner_first, symbol_name
from cotan.dialects.cotan import Request
from cotan.errors import Diagnostic


def _location(position: str) -> ir.Location:
    file, line, column = position.rsplit(":", 2)
    return file_location(file, int(line), int(column))


@dataclass
class RegisteredRule:
    """`parts` names the adapters of a function's own rules; `written` lists the pointers that it may write through."""

    parts: dict[str, str] = field(default_factory=dict)
    written: list[int] = field(default_factory=list)


@dataclass
class Findings:
    requests: dict[str, tuple[Request, str]] = field(default_factory=dict)
    """Each request, with the position of the hook that first asked for it."""
    wrappers: dict[str, str] = field(default_factory=dict)
    """The functions that were made to call the target of a hook, each with that hook's position."""
    runtime: set[str] = field(default_factory=set)
    """The functions of cotan's runtime that the unit itself calls."""
    inactive: set[str] = field(default_factory=set)
    shadows: dict[str, str] = field(default_factory=dict)
    """The globals that the program has named shadows for."""
    like: dict[str, str] = field(default_factory=dict)
    rules: dict[str, RegisteredRule] = field(default_factory=dict)
    settings: set[str] = field(default_factory=set)
    """What the command line has switched on for every request."""
    warnings: list[Diagnostic] = field(default_factory=list)

    @property
    def special(self) -> set[str]:
        """The symbols whose derivative does not come from their definition."""
        return {*self.inactive, *self.like, *self.rules}

    @property
    def roots(self) -> set[str]:
        primals = (request.of for request, _ in self.requests.values())
        return {
            *self.requests,
            *self.runtime,
            *self.shadows.values(),
            *primals,
            *(name for rule in self.rules.values() for name in rule.parts.values()),
        }

    def runtime_function(self, module: Module, name: str, inputs: str, output: str) -> Value:
        """Declares it. In its types, `p` is a pointer and `i` an integer."""
        types = {"p": module.pointer_type, "i": module.integer_type(64), "": module.void_type}
        self.runtime.add(name)
        return module.lookup(name) or module.add_function(name, types[output], [types[each] for each in inputs])

    def attach(self, module: ir.Module) -> None:
        with module.context:
            for op in module.body.operations:
                if "sym_name" in op.attributes:
                    self._attach_to(op.operation, symbol_name(op))

    def _attach_to(self, op: ir.Operation, name: str) -> None:
        if name in self.requests:
            request, position = self.requests[name]
            op.attributes["cotan.derivative"] = request.to_attribute()
            if position:
                op.location = _location(position)
        if hook := self.wrappers.get(name):
            for inner in inner_first(op):
                if not source_positions(inner.location):
                    inner.location = _location(hook)
        if name in self.inactive:
            op.attributes["cotan.inactive"] = ir.UnitAttr.get()
        if name in self.shadows:
            op.attributes["cotan.shadow"] = ir.FlatSymbolRefAttr.get(self.shadows[name])
        if name in self.like:
            op.attributes["cotan.function_like"] = ir.StringAttr.get(self.like[name])
        if rule := self.rules.get(name):
            entries: dict[str, ir.Attribute] = {key: ir.FlatSymbolRefAttr.get(part) for key, part in rule.parts.items()}
            op.attributes["cotan.rule"] = ir.DictAttr.get(entries | {"writes": ir.DenseI32ArrayAttr.get(rule.written)})
