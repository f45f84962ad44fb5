"""The passes of Enzyme-MLIR, under its names and with its options."""

from dataclasses import dataclass
from typing import Literal

from mlir import ir

from cotan._ir.locations import diagnostic
from cotan._ir.walk import FUNCTIONS, inner_first, symbol_name, symbols_of
from cotan.errors import CompileError
from cotan.passes._base import Pass, PipelineError
from cotan.passes._differentiation import Derive, Differentiate, for_each_module
from cotan.passes._pipeline import run

# They lower or tidy ops that Enzyme's own derivatives hold, and cotan's never do.
_CLEAN_UP = """
    remove-unnecessary-enzyme-ops enzyme-simplify-math flatten-enzyme-caches lower-enzyme-custom-rules-to-func
    convert-enzyme-to-memref lower-enzyme-binomial-progress lower-llvm-ext add-to-op-to-index-and-load
    add-to-op-to-split shadowed-gradient-to-cache enzyme-diff-batch enzyme-batch-to-tensor hoist-enzyme-allocations
""".split()


@dataclass(frozen=True)
class Enzyme(Pass):
    """Replace Enzyme's ops by calls of their derivatives, as --differentiate does, and then run 'postpasses'."""

    name = "enzyme"
    postpasses: str = ""
    verifyPostPasses: bool = True
    dataflow: bool = False
    markReadonly: bool = False

    def run(self, module: ir.Module) -> None:
        Differentiate().run(module)
        run(module, self.postpasses, self.verifyPostPasses)


@dataclass(frozen=True)
class EnzymeBatch(Pass):
    """Replace enzyme.batch by a loop of calls."""

    name = "enzyme-batch"

    def run(self, module: ir.Module) -> None:
        from cotan.dialects._enzyme.calls import restate_enzyme_ops

        for_each_module(module, lambda each: restate_enzyme_ops(each, only_batches=True))


@dataclass(frozen=True)
class EnzymeWrap(Pass):
    """Add the derivative of 'infn' as 'outfn' or, if that is empty, put it in the function's place."""

    name = "enzyme-wrap"
    infn: str = ""
    outfn: str = ""
    argTys: tuple[str, ...] = ()
    retTys: tuple[str, ...] = ()
    mode: Literal["ForwardMode", "ReverseModeCombined"] = "ForwardMode"
    strongZero: bool = False
    dataflow: bool = False
    markReadonly: bool = False

    def run(self, module: ir.Module) -> None:
        from cotan.dialects._enzyme.calls import read_attributes, unused_name

        of = self.infn or _only_function(module)
        name = self.outfn or unused_name(module, f"diffe{of}")
        # Only a 'dup' result is returned beside the derivatives.
        results = [
            each if each.startswith("dup") else each.removesuffix("noneed") + "noneed" for each in _read(self.retTys)
        ]
        mode = "forward" if self.mode == "ForwardMode" else "reverse"
        read_attributes(module)
        Derive(of, name, mode, _read(self.argTys), tuple(results), strong_zero=self.strongZero).run(module)
        if not self.outfn:
            primal = symbols_of(module)[of]
            _rename(module, of, unused_name(module, f"{of}_primal"))
            _rename(module, name, of)
            _erase_if_unused(primal, module)


def _read(names: tuple[str, ...]) -> tuple[str, ...]:
    from cotan.dialects._enzyme.calls import activity_named

    if unknown := [name for name in names if activity_named(name) is None]:
        raise PipelineError(f"unknown activity '{unknown[0]}'; use enzyme_active, enzyme_dup or enzyme_const")
    return tuple(filter(None, map(activity_named, names)))


def _only_function(module: ir.Module) -> str:
    names = [name for name, op in symbols_of(module).items() if op.operation.name in FUNCTIONS]
    if len(names) != 1:
        cause = f"the module has {len(names)} functions"
        raise CompileError(diagnostic(module.operation.location, cause, "choose one with infn=NAME"))
    return names[0]


def _rename(module: ir.Module, old: str, new: str) -> None:
    for op in module.body:
        ir.SymbolTable.replace_all_symbol_uses(old, new, op)
    ir.SymbolTable.set_symbol_name(symbols_of(module)[old], new)


def _erase_if_unused(function: ir.OpView, module: ir.Module) -> None:
    from cotan._prepare.symbols import named_symbols

    others = (op for top in module.body if top != function for op in inner_first(top.operation))
    if all(symbol_name(function) not in named_symbols(op) for op in others):
        function.erase()


class _CleanUp(Pass):
    """One of Enzyme's, which has nothing to do here."""

    def run(self, module: ir.Module) -> None:
        pass


for _name in _CLEAN_UP:
    type(
        "CleanUp",
        (_CleanUp,),
        {"name": _name, "__module__": __name__, "__doc__": "Enzyme's; it has nothing to do here."},
    )
