"""The prepared copy of a program that a request is analysed on."""

from collections.abc import Iterator, Sequence

from mlir import ir

from cotan import rules
from cotan._analysis.model_table import ModelTable
from cotan._ir.editing import copy_module
from cotan._ir.walk import argument_attribute, body_of, nested_ops, ops_of, symbols_of, with_nested
from cotan._prepare import prepare
from cotan._prepare.resumable_loops import name_operands
from cotan.dialects.cotan import ARRAY, BUFFER
from cotan.rules import build
from cotan.rules._registry import find_function_model
from cotan.rules._rewriting import rewrite

CHECKPOINT = "cotan.checkpoint"


class PreparedProgram:
    def __init__(self, module: ir.Module, roots: Sequence[str], prepared: ir.Module | None = None) -> None:
        """It takes a copy of `prepared`, if several requests share that."""
        self.module = prepare(module, roots) if prepared is None else copy_module(prepared, ops_of(prepared.body))
        self.symbols = symbols_of(self.module)
        self.models = ModelTable(self.module)
        self.is_inner = False
        """Whether its derivative will be differentiated again."""
        self.taped_loops: dict[str, str] = {}
        """By its place, why a loop that a budget chose is not checkpointed."""
        self.may_schedule = True
        """Whether the runtime may drive checkpointed loops. Its calls have no derivatives, and it cannot log what a
        `gpu.launch` touches. Beside those, only a budget has it drive a loop, whose state must have known sizes."""
        for function in list(self.functions()):
            self._copy_arguments_passed_by_value(function)
            self._decompose(function)
        self.symbols = symbols_of(self.module)

    def functions(self) -> Iterator[ir.OpView]:
        """Those that have a body."""
        return (op for op in self.symbols.values() if find_function_model(op.operation.name) and body_of(op))

    def _decompose(self, function: ir.OpView) -> None:
        pending = [(op, 0) for op in nested_ops(build.block_of(function))]
        while pending:
            # Last first, so that ops are done with before the op around them is erased.
            op, rounds = pending.pop()
            _drop_alias_scopes(op)
            if CHECKPOINT in op.attributes and op.operation.name == "scf.for":
                name_operands(op)
            decompose = self.models.decomposition(op)
            if decompose is None:
                continue
            if (added := rewrite(op, decompose, rounds)) is not None:
                pending += ((each, rounds + 1) for new_op in added for each in with_nested(new_op))

    @staticmethod
    def _copy_arguments_passed_by_value(function: ir.OpView) -> None:
        """Makes the copy that `llvm.byval` implies explicit, since a derivative takes plain pointers."""
        body = build.block_of(function)
        for index, argument in enumerate(body.arguments):
            if (type := argument_attribute(function, index, "llvm.byval")) is None:
                continue
            with ir.InsertionPoint.at_block_begin(body), function.location:
                alignment = argument_attribute(function, index, "llvm.align") or build.integer(16)
                one = build.constant(build.i64(), 1)
                copy = build.value("llvm.alloca", [one], argument.type, elem_type=type, alignment=alignment)
                argument.replace_all_uses_with(copy)
                size = rules.layout.size_of(ir.TypeAttr(type).value)
                build.memcpy(copy, argument, build.constant(build.i64(), size))


def _drop_alias_scopes(op: ir.OpView) -> None:
    """They describe one run of an inlined function, which a derivative no longer keeps in one piece."""
    attributes = op.attributes
    for name in ("alias_scopes", "noalias_scopes", "access_groups", "cotan.deferrable", ARRAY, BUFFER):
        if name in attributes:
            del attributes[name]
