"""The passes that fill requests, and those that show the stages on the way."""

import sys
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass

from mlir import ir

from cotan import _tuning as tuning
from cotan._ir.locations import diagnostic
from cotan._ir.walk import FUNCTIONS, has_body, inner_first, symbols
from cotan.errors import CompileError
from cotan.passes._base import Pass

# The engine is imported by the passes that run it, so that lowering alone does not pay for loading every model.


@dataclass(frozen=True)
class Differentiate(Pass):
    """Give every derivative request a body, and replace Enzyme's ops."""

    name = "differentiate"
    optimize: bool = True
    """Whether to transform the loops of derivatives. If not, the passes that do so can be run one by one."""

    def run(self, module: ir.Module) -> None:
        from cotan._autodiff import differentiate
        from cotan.dialects._enzyme.calls import restate_enzyme_ops

        def fill(each: ir.Module) -> None:
            restate_enzyme_ops(each)
            differentiate(each)

        with nullcontext() if self.optimize else tuning.overridden(loops="unchanged"):
            for_each_module(module, fill)


def for_each_module(module: ir.Module, change: Callable[[ir.Module], None]) -> None:
    """Changes a module, and then each one within it that asks for a derivative."""
    change(module)
    for nested in [op for op in module.body.operations if op.operation.name in ("builtin.module", "gpu.module")]:
        if not any(_asks_for_derivative(op) for op in inner_first(nested.operation)):
            continue
        # The bindings cannot view a nested module as an `ir.Module`.
        standalone = ir.Module.create(nested.location)
        if nested.operation.name == "gpu.module":
            standalone.operation.attributes["llvm.target_triple"] = ir.StringAttr.get("nvptx64", module.context)
        _move_contents(nested.regions[0].blocks[0], standalone.body)
        try:
            for_each_module(standalone, change)
        finally:
            _move_contents(standalone.body, nested.regions[0].blocks[0])


def _asks_for_derivative(op: ir.Operation) -> bool:
    return op.name.startswith("enzyme.") or "cotan.derivative" in op.attributes


def _move_contents(source: ir.Block, target: ir.Block) -> None:
    """A `gpu.func` must stay in its module."""
    for op in [op for op in source.operations if op.operation.name != "gpu.func"]:
        target.append(op)


@dataclass(frozen=True)
class Derive(Pass):
    """Add one public derivative request, and fill it."""

    name = "derive"
    of: str
    name_: str
    mode: str = "reverse"
    args: tuple[str, ...] = ()
    results: tuple[str, ...] = ()
    width: int = 1
    strong_zero: bool = False
    atomic_add: bool = False
    runtime_activity: bool = False
    check_finite: bool = False
    tape_budget: int = 0

    def run(self, module: ir.Module) -> None:
        from cotan.dialects.cotan import Request, declare

        if self.of not in (known := symbols(module)):
            # A C++ or Fortran symbol holds its name in the source.
            functions = [name for name, op in known.items() if op.name in FUNCTIONS and has_body(op)]
            close = [name for name in functions if self.of.lower() in name.lower()] or functions
            remedy = f"the module defines {', '.join(close[:10]) or 'none'}{', and more' * (len(close) > 10)}"
            raise CompileError(diagnostic(module.operation.location, f"unknown function '{self.of}'", remedy))
        fields = {key: value for key, value in vars(self).items() if key != "name_"}
        declare(module, self.name_, Request(**fields))
        Differentiate().run(module)


@dataclass(frozen=True)
class Prepare(Pass):
    """Replace the module with the structured copy that would be differentiated."""

    name = "prepare"
    roots: tuple[str, ...] = ()

    def run(self, module: ir.Module) -> None:
        from cotan._prepare import prepare

        prepared = prepare(module, self.roots or _default_roots(module))
        for op in list(module.body.operations):
            op.erase()
        _move_contents(prepared.body, module.body)


def _default_roots(module: ir.Module) -> list[str]:
    """The functions that requests name or, with no requests, all that have a body."""
    functions = {name: op for name, op in symbols(module).items() if op.name in FUNCTIONS}
    requests = [op.attributes["cotan.derivative"] for op in functions.values() if "cotan.derivative" in op.attributes]
    named = [request["of"] for request in requests if isinstance(request, ir.DictAttr) and "of" in request]
    roots = [of.value for of in named if isinstance(of, ir.FlatSymbolRefAttr)]
    return list(dict.fromkeys(roots)) or [name for name, op in functions.items() if len(op.regions[0].blocks)]


@dataclass(frozen=True)
class ExplainTape(Pass):
    """Fill every request, and say on standard error how much each function and loop stores for the reverse sweep."""

    name = "explain-tape"
    values: bool = False
    """Whether to list each value, and why it is stored, in place of the totals."""
    measure: bool = False
    """Whether the built program also counts the bytes, and prints them when it ends."""

    def run(self, module: ir.Module) -> None:
        from cotan._autodiff import reporting_tape

        with reporting_tape(self.values, self.measure) as report:
            Differentiate().run(module)
        sys.stderr.write(str(report))


@dataclass(frozen=True)
class PrintActivity(Pass):
    """Print what the activity and alias analyses find for each request."""

    name = "print-activity"

    def run(self, module: ir.Module) -> None:
        from cotan._analysis import report
        from cotan.dialects._enzyme.calls import restate_enzyme_ops

        restate_enzyme_ops(module)
        sys.stdout.write(report(module).rstrip("\n") + "\n")
        sys.stdout.flush()


@dataclass(frozen=True)
class PrintDependences(Pass):
    """Print which stores may write the cell that a load reads. LLVM IR needs --prepare first."""

    name = "print-dependences"

    def run(self, module: ir.Module) -> None:
        from cotan._analysis.report import report_dependences

        print(report_dependences(module), end="", flush=True)
