"""Lowers the calls that checks of aliases and of budgets leave in device code, which lacks the host's runtime."""

from mlir import ir

from cotan._ir.editing import replace
from cotan._ir.walk import CALLS, callee_name, inner_first
from cotan.rules import build

_PEEK = "__cotan_peek_"
# The host counts a kernel's tapes, when it allocates them.
_OF_BUDGETS = ("__cotan_limit_tape", "__cotan_check_budget")


def lower_checks(root: ir.Operation) -> None:
    for op in [op for op in inner_first(root) if op.name in CALLS]:
        if (name := callee_name(op) or "") in _OF_BUDGETS:
            op.erase()
        elif name.startswith(_PEEK):
            replace(op, _peek, op.operands[0], ir.Type.parse(name.removeprefix(_PEEK)))


def _peek(address: ir.Value, type: ir.Type) -> list[ir.Value]:
    def load() -> list[ir.Value]:
        return [
            build.to_integer(build.load(type, build.value("llvm.inttoptr", [address], build.pointer())), build.i64())
        ]

    return build.choose(build.compare("uge", address, 4096), [build.i64()], load, lambda: [build.word(0)])
