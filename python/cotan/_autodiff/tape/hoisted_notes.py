"""Notes the accesses of all iterations of an inner loop before it starts, so that the loop itself can be vectorized."""

from collections.abc import Callable

from mlir import ir

from cotan._analysis.summary import NO_RETURN
from cotan._ir.walk import defining_block, inner_first, producer
from cotan._prepare.resumable_loops import Range
from cotan.rules import build
from cotan.rules.build import integer_op

_LONGEST_SHORT_LOOP = 8
_MOST_OPS = 32
_SUMS = ("add", "addi", "sub", "subi", "getelementptr", "or")
_PRODUCTS = ("mul", "muli", "shl", "shli")
_CASTS = ("sext", "extsi", "zext", "index_cast", "trunc", "trunci")
_CONSTANTS = ("constant", "addressof")


def _may_wrap(op: ir.Operation, kind: str) -> bool:
    if kind == "or":
        return "isDisjoint" not in op.attributes
    if kind == "zext":
        return "nonNeg" not in op.attributes
    type = op.result.type
    if not isinstance(type, ir.IntegerType) or type.width == 64 or kind in _CONSTANTS:
        return False
    if kind in ("trunc", "trunci"):
        # Preparation widens a narrow counter, and narrows it again for its users.
        return not isinstance(op.operands[0], ir.BlockArgument) or type.width < 32
    return kind not in _CASTS and "nsw" not in op.get_asm(use_local_scope=True, assume_verified=True)


def _linear_ops(address: ir.Value, body: ir.Block) -> list[ir.Operation] | None:
    """Those of a loop's body that compute an address, in order, if that moves by a fixed stride."""
    ops: list[ir.Operation] = []
    moves: dict[ir.Value, bool] = {body.arguments[0]: True}

    def is_linear(value: ir.Value, depth: int) -> bool:
        if value in moves or defining_block(value) != body:
            moves.setdefault(value, False)
            return True
        op = producer(value)
        kind = op.name.rpartition(".")[2] if op is not None and op.name.startswith(("llvm.", "arith.")) else ""
        if op is None or kind not in (*_SUMS, *_PRODUCTS, *_CASTS, *_CONSTANTS) or depth > _MOST_OPS:
            return False
        if not all(is_linear(each, depth + 1) for each in op.operands):
            return False
        moving = [moves[each] for each in op.operands]
        ops.append(op)
        moves[value] = any(moving)
        is_curved = kind in _PRODUCTS and (all(moving) or (kind.startswith("shl") and moving[1]))
        return not (is_curved or (any(moving) and _may_wrap(op, kind)))

    return ops if is_linear(address, 0) else None


class NoteHoister:
    def __init__(self) -> None:
        self._runs_through: dict[ir.Value, bool] = {}

    def hoist(self, op: ir.OpView, address: ir.Value, note: Callable[[ir.Value, ir.Value, ir.Value], None]) -> bool:
        """Builds `note(first address, stride, count)` before the loop around an op, if it can."""
        loop, body = op.operation.parent, op.operation.block
        if loop.name != "scf.for" or 0 <= (build.constant_value(loop.operands[1]) or -1) <= _LONGEST_SHORT_LOOP:
            return False
        counter = body.arguments[0]
        if counter not in self._runs_through:
            # After a failed check of bounds, the later addresses may not be there.
            self._runs_through[counter] = not any(NO_RETURN in each.attributes for each in inner_first(loop))
        if not self._runs_through[counter] or (ops := _linear_ops(address, body)) is None:
            return False

        def address_after(steps: ir.Value) -> ir.Value:
            values = {counter: iterations.bound(steps)}
            for each in ops:
                new = each.clone(ir.InsertionPoint.current).operation
                for position, operand in enumerate(each.operands):
                    new.operands[position] = values.get(operand, operand)
                values[each.result] = new.result
            return values.get(address, address)

        with ir.InsertionPoint(loop):
            iterations, zero = Range(loop, list(loop.operands)[:3]), build.constant(build.i64(), 0)
            with build.when(build.compare("sgt", iterations.count, 0)):
                first = address_after(zero)
                second = address_after(integer_op("minsi", integer_op("subi", iterations.count, 1), 1))
                start, following = (build.value("llvm.ptrtoint", [each], build.i64()) for each in (first, second))
                note(first, integer_op("subi", following, start), iterations.count)
        return True
