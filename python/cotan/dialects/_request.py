"""Requests for derivatives: their attribute, their checks and their signatures."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from mlir import ir

from cotan._ir.layout import leaves
from cotan._ir.locations import diagnostic
from cotan._ir.walk import argument_attribute
from cotan._sizes import MOST_BYTES
from cotan.errors import CompileError
from cotan.rules import AddressModel, ValueModel, build, model_of_type
from cotan.rules._registry import find_function_model

ATTRIBUTE = "cotan.derivative"
TAPE_BUDGET = "cotan.tape_budget"
"""On a module, the budget of the requests that have none."""
_MODES = ("forward", "reverse", "augmented", "adjoint")
_ACTIVITIES = tuple(kind + suffix for suffix in ("", "noneed") for kind in ("const", "active", "dup"))
_FLAGS = (
    "strong_zero",
    "atomic_add",
    "runtime_activity",
    "check_finite",
    "context",
    "own_buffers",
    "reusable_tape",
    "keep_tape",
    "joins_nans",
)
_MAX_WIDTH = 1024


def kind_of(activity: str) -> str:
    return activity.removesuffix("noneed")


def is_kept(activity: str) -> bool:
    return not activity.endswith("noneed")


def _shadow_type(type: ir.Type) -> ir.Type:
    model = model_of_type(type)
    return model.shadow_type(type) if model else type


@dataclass(frozen=True)
class Request:
    """The contents of a `cotan.derivative` attribute."""

    of: str
    mode: str
    args: Sequence[str]
    results: Sequence[str] = ()
    width: int = 1
    strong_zero: bool = False
    atomic_add: bool = False
    runtime_activity: bool = False
    """Test every address loaded from a `dup` argument for being its own shadow, which makes its memory constant."""
    check_finite: bool = False
    """Fault at the first op whose derivative is infinite or NaN."""
    context: bool = False
    """Take a context after the other arguments. It has the shadows of globals, and of all that they lead to."""
    own_buffers: bool = False
    """With no context, give what globals lead to shadows that last for this call. Set by itself where it is needed."""
    reusable_tape: bool = False
    """Plan both halves so that the second changes nothing but shadows."""
    keep_tape: bool = False
    """Leave a reusable tape as it was, for another call of the second half."""
    joins_nans: bool = False
    """Give a NaN the payload bits of all the NaNs that it is computed from, or fault. It checks sparse patterns."""
    tape_budget: int = 0
    """The bytes that tapes and snapshots may take, or 0 for any number. Loops are checkpointed to stay within it."""
    shadowed: Sequence[int] = ()
    """The `const` pointers among the arguments whose shadows are found like those of what globals lead to."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "args", tuple(self.args))
        object.__setattr__(self, "results", tuple(self.results))
        object.__setattr__(self, "shadowed", tuple(self.shadowed))

    def to_attribute(self) -> ir.DictAttr:
        entries: dict[str, ir.Attribute] = {
            "of": ir.FlatSymbolRefAttr.get(self.of),
            "mode": ir.StringAttr.get(self.mode),
            "args": ir.ArrayAttr.get([ir.StringAttr.get(each) for each in self.args]),
            "results": ir.ArrayAttr.get([ir.StringAttr.get(each) for each in self.results]),
        }
        if self.width != 1:
            entries["width"] = build.integer(self.width)
        if self.tape_budget:
            entries["tape_budget"] = build.integer(self.tape_budget)
        if self.shadowed:
            entries["shadowed"] = ir.DenseI32ArrayAttr.get(list(self.shadowed))
        return ir.DictAttr.get(entries | {flag: ir.BoolAttr.get(True) for flag in _FLAGS if getattr(self, flag)})

    @staticmethod
    def from_attribute(attribute: ir.Attribute, location: ir.Location) -> "Request":
        def malformed(cause: str) -> CompileError:
            example = '{of = @f, mode = "reverse", args = ["active"], results = ["activenoneed"]}'
            return CompileError(diagnostic(location, f"'{ATTRIBUTE}' {cause}", f"write it as {example}"))

        if not isinstance(attribute, ir.DictAttr):
            raise malformed("must be a dictionary")
        entries = {attribute[i].name: attribute[i].attr for i in range(len(attribute))}
        if unknown := entries.keys() - {field.name for field in fields(Request)}:
            raise malformed(f"has an unknown field '{min(unknown)}'")

        def activities(name: str) -> list[str]:
            listed = entries.get(name, ir.ArrayAttr.get([]))
            if not isinstance(listed, ir.ArrayAttr) or not all(isinstance(each, ir.StringAttr) for each in listed):
                raise malformed(f"needs '{name}' to be a list of strings")
            return [ir.StringAttr(each).value for each in listed]

        def flag(name: str) -> bool:
            given = entries.get(name, ir.BoolAttr.get(False))
            if not isinstance(given, ir.UnitAttr | ir.BoolAttr):
                raise malformed(f"needs '{name}' to be true or false")
            return isinstance(given, ir.UnitAttr) or given.value

        of, mode, width = entries.get("of"), entries.get("mode"), entries.get("width", build.integer(1))
        if not isinstance(of, ir.FlatSymbolRefAttr):
            raise malformed("needs 'of' to name a function")
        if not isinstance(mode, ir.StringAttr):
            raise malformed("needs 'mode' to be a string")
        if not isinstance(width, ir.IntegerAttr):
            raise malformed("needs 'width' to be an integer")
        shadowed = entries.get("shadowed", ir.DenseI32ArrayAttr.get([]))
        if not isinstance(shadowed, ir.DenseI32ArrayAttr):
            raise malformed("needs 'shadowed' to be positions, as in array<i32: 0>")
        budget = entries.get("tape_budget", build.integer(0))
        if not isinstance(budget, ir.IntegerAttr) or not 0 <= budget.value < MOST_BYTES:
            raise malformed("needs 'tape_budget' to be a number of bytes")
        options: dict[str, Any] = {name: flag(name) for name in _FLAGS}
        options |= {"shadowed": list(shadowed), "tape_budget": budget.value}
        return Request(of.value, mode.value, activities("args"), activities("results"), width.value, **options)

    def signature(self, primal: ir.OpView, location: ir.Location) -> tuple[list[ir.Type], list[ir.Type]]:
        """The derivative's argument and result types, before packing. Raises if the request does not fit `primal`."""
        model = find_function_model(primal.operation.name)
        if model is None:
            raise CompileError(diagnostic(location, f"'{self.of}' is not a function", "name a func.func or llvm.func"))
        arguments, results = model.signature(primal)
        if misfits := self._misfits(arguments, results):
            raise CompileError(diagnostic(location, cause, remedy) for cause, remedy in misfits)

        def copies(type: ir.Type, activity: str, kind: str) -> list[ir.Type]:
            return [_shadow_type(type)] * self.width if kind_of(activity) == kind else []

        ins, outs = list(zip(arguments, self.args, strict=True)), list(zip(results, self.results, strict=True))
        inputs = [each for type, activity in ins for each in (type, *copies(type, activity, "dup"))]
        kept = [each for type, activity in outs for each in [type] * is_kept(activity) + copies(type, activity, "dup")]
        seeds = [each for type, activity in outs for each in copies(type, activity, "active")]
        adjoints = [each for type, activity in ins for each in copies(type, activity, "active")]
        with location.context:
            tape = build.pointer()
        inputs += [tape] * self.context
        if self.mode == "augmented":
            return inputs, [tape, *kept]
        if self.mode == "adjoint":
            return [*inputs, *seeds, tape], adjoints
        return inputs + seeds, kept + adjoints

    def _misfits(self, arguments: list[ir.Type], results: list[ir.Type]) -> list[tuple[str, str]]:
        if self.mode not in _MODES:
            return [(f"unknown mode '{self.mode}'", f"use one of {', '.join(_MODES)}")]
        found = []
        if not 1 <= self.width <= _MAX_WIDTH:
            found.append((f"width {self.width} is out of range", f"use a width from 1 to {_MAX_WIDTH}"))
        pairs = dict(enumerate(zip(map(str, arguments), self.args, strict=False)))
        if any(pairs.get(index) != ("!llvm.ptr", "const") for index in self.shadowed):
            found.append(("only a 'const' argument of type !llvm.ptr can be 'shadowed'", "correct the positions"))
        if self.keep_tape and not (self.reusable_tape and self.mode == "adjoint"):
            found.append(("only the second half can keep its tape", "give both halves 'reusable_tape'"))
        for noun, types, activities in (("argument", arguments, self.args), ("result", results, self.results)):
            if len(types) != len(activities):
                has = f"{len(types)} {noun}{'s' * (len(types) != 1)}"
                cause = f"'{self.of}' has {has}, but the request lists {len(activities)}"
                found.append((cause, f"give one activity for each {noun}"))
                continue
            for index, (type, activity) in enumerate(zip(types, activities, strict=True)):
                if misfit := self._misfit(type, activity):
                    found.append(
                        (f"{noun} {index} of '{self.of}' ({type}) cannot be '{activity}': {misfit[0]}", misfit[1])
                    )
        return found

    def _misfit(self, type: ir.Type, activity: str) -> tuple[str, str] | None:
        if activity not in _ACTIVITIES:
            return "there is no such activity", f"use one of {', '.join(_ACTIVITIES)}"
        models = [model_of_type(leaf.type) for leaf in leaves(type)]
        has_values = any(isinstance(each, ValueModel) for each in models)
        has_addresses = any(isinstance(each, AddressModel) for each in models)
        kind = kind_of(activity)
        if kind == "const":
            return None
        if not has_values and not has_addresses:
            return "its type has no derivative", "mark it 'const'"
        if kind == "active" and self.mode == "forward":
            return "forward mode has tangents, not adjoints", "mark it 'dup'"
        if kind == "active" and has_addresses:
            return "an address has a shadow, not an adjoint", "mark it 'dup'"
        if kind == "dup" and self.mode != "forward" and has_values and not has_addresses:
            return "reverse mode gives a value an adjoint, not a shadow", "mark it 'active'"
        return None


def find_primal(symbols: ir.SymbolTable, request: Request, location: ir.Location) -> ir.OpView:
    if request.of not in symbols:
        cause = f"unknown function '{request.of}'"
        raise CompileError(diagnostic(location, cause, "name a function that this module defines"))
    return symbols[request.of]


def _pass_on_pointees(primal: ir.OpView, function: ir.OpView, request: Request, count: int) -> None:
    """A caller of the request may be differentiated in turn, and must then know what the shadows hold."""
    described: list[dict[str, ir.Attribute]] = []
    for index, activity in enumerate(request.args):
        pointee = argument_attribute(primal, index, "cotan.pointee")
        described += [{"cotan.pointee": pointee} if pointee else {}] * (
            1 + request.width * (kind_of(activity) == "dup")
        )
    if any(described):
        described += [{}] * (count - len(described))
        function.attributes["arg_attrs"] = ir.ArrayAttr.get([ir.DictAttr.get(each) for each in described])


def declare(module: ir.Module, name: str, request: Request, visibility: str = "public") -> ir.OpView:
    """Appends a request to a module, as a function of the same kind as its primal.

    MLIR has no public `func.func` declarations, so such a request is private until it is filled.
    """
    symbols = ir.SymbolTable(module.operation)
    primal = find_primal(symbols, request, module.operation.location)
    if name in symbols:
        cause = f"cannot name a derivative '{name}': the module already has that symbol"
        raise CompileError(diagnostic(symbols[name].location, cause, "choose another name"))
    with module.context, primal.location, ir.InsertionPoint(module.body):
        inputs, results = request.signature(primal, primal.location)
        model = find_function_model(primal.operation.name)
        assert model is not None
        function = model.declare(name, inputs, results, visibility)
        function.attributes[ATTRIBUTE] = request.to_attribute()
        function.attributes["cotan.visibility"] = ir.StringAttr.get(visibility)
        _pass_on_pointees(primal, function, request, len(inputs))
    return function
