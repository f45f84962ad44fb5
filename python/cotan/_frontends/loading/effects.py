"""The effects of a loaded function, in the terms of a trace."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from mlir import ir
from mlir.dialects import llvm

from cotan._forks import cached_property
from cotan._frontends.loading.compiling import fill_requests
from cotan._frontends.loading.linking import linked_name
from cotan._frontends.loading.routines import Routine, flatten
from cotan._frontends.loading.source import Source
from cotan._frontends.python.effects import OUTSIDE, READS, READS_UNSAVED, WRITES, WRITES_UNSAVED, Variable
from cotan._ir.integer_terms import PREDICATES
from cotan._ir.walk import FUNCTIONS, callee_name, has_body, is_used, nested_ops, with_nested
from cotan.errors import CompileError
from cotan.rules import build


class StateFootprint(NamedTuple):
    effects: int = 0
    # The variables that it reaches and that can be saved, with their sizes.
    variables: tuple[tuple[str, int], ...] = ()
    keeps_arguments: bool = False
    # The functions through which it touches the outside world.
    outside_calls: frozenset[str] = frozenset()
    # The state that it reads, by linked names.
    read: frozenset[str] = frozenset()


class LoadedEffects:
    """Those of one function of a source, and so of all that is derived from it. They are found when first needed."""

    def __init__(self, source: Source, symbol: str) -> None:
        self._source, self._symbol = source, symbol

    @contextmanager
    def code(self) -> Iterator[tuple[ir.Module, str]]:
        """A copy of all that the function reaches, and its name there."""
        with self._source.editing():
            symbol = flatten(self._source, self._symbol).routine.symbol
            yield self._source.extract([symbol]), symbol

    @cached_property
    def footprint(self) -> StateFootprint:
        routine = flatten(self._source, self._symbol).routine
        return self._source.remembered(("effects", routine.symbol, self._source.digest), lambda: _footprint_of(routine))

    @cached_property
    def variables(self) -> dict[str, Variable]:
        """Those that it reaches and that can be saved, by the symbols that a traced program has for them."""
        with self._source.editing():
            return {
                linked_name(self._source, name): Variable(self._source.state.address(name), size)
                for name, size in self.footprint.variables
            }

    @cached_property
    def varied(self) -> frozenset[str]:
        """The state in which it may leave floats that depend on its arguments, by linked names."""
        from cotan._analysis.state_uses import varied_state

        if not self.footprint.effects & (WRITES | WRITES_UNSAVED):
            return frozenset()
        with self._source.editing():
            symbol = flatten(self._source, self._symbol).routine.symbol
            names = varied_state(_simplified(self._source.extract([symbol])), symbol)
        return frozenset(linked_name(self._source, name) for name in names)


def _simplified(module: ir.Module) -> ir.Module:
    _skip_initialization(module)
    _erase_comments(module)
    fill_requests(module)
    return module


def _footprint_of(routine: Routine) -> StateFootprint:
    source = routine.source
    with source.editing():
        module = source.extract([routine.symbol])
        if not any(_may_have_state(op.operation) for op in module.body.operations):
            return StateFootprint()
        from cotan._analysis.state_uses import describe_state

        try:
            use = describe_state(_simplified(module), routine.symbol)
        except CompileError:
            # It may still be called, though not differentiated.
            read = frozenset(linked_name(source, name) for name in source.state.variables)
            return StateFootprint(READS | READS_UNSAVED | WRITES_UNSAVED | OUTSIDE, read=read)
        plain = use.variables.intersection(source.state.plain_variables) - use.holding_addresses
        effects = WRITES * bool(use.written & plain) | READS_UNSAVED * (
            use.follows_arguments or bool(use.variables - plain)
        )
        effects |= WRITES_UNSAVED * (use.writes_indirectly or bool(use.written - plain))
        calls = frozenset(name for name in use.outside_calls if name is not None and name in source)
        # Only a call by name can be stopped in a repeated run.
        effects |= OUTSIDE * bool(use.outside_calls) | WRITES_UNSAVED * (calls != use.outside_calls)
        effects |= READS * bool(effects or plain)
        sizes = tuple((name, source.state.plain_variables[name]) for name in sorted(plain))
        read = frozenset(linked_name(source, name) for name in use.read)
        return StateFootprint(effects, sizes, use.keeps_arguments, calls, read)


def _skip_initialization(module: ir.Module) -> None:
    """C++ initializes a local static once, however often and in whatever order the function is called."""
    for op in [op for op in nested_ops(module.body) if callee_name(op) == "__cxa_guard_acquire"]:
        # Its result is compared with 0, and nothing folds that comparison for us.
        for test in [use.owner for use in op.results[0].uses if use.owner.operation.name == "llvm.icmp"]:
            if build.constant_value(test.operands[1]) == 0 and (predicate := test.attributes["predicate"].value) < 2:
                with ir.InsertionPoint(test):
                    test.results[0].replace_all_uses_with(
                        build.constant(build.i1(), int(PREDICATES[predicate] == "eq"))
                    )
                test.erase()
        if not is_used(op.results[0]):
            op.erase()


def _erase_comments(module: ir.Module) -> None:
    """Eigen marks its kernels with assembly that is only a comment, which would count as code that may do anything."""
    for op in [op for op in nested_ops(module.body) if op.operation.name == "llvm.inline_asm"]:
        if re.fullmatch(r"\s*(#.*)?", op.attributes["asm_string"].value) and not any(map(is_used, op.results)):
            op.erase()


def _may_have_state(symbol: ir.Operation) -> bool:
    """Spares most functions the analysis."""
    if symbol.name in FUNCTIONS:
        if not has_body(symbol):
            return "cotan.derivative" not in symbol.attributes
        ops = (op for op in with_nested(symbol.opview) if op.operation.name in ("llvm.inttoptr", "llvm.load"))
        return any(isinstance(op.results[0].type, llvm.PointerType) for op in ops)
    return symbol.name != "llvm.comdat" and "constant" not in symbol.attributes
