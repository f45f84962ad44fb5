"""Tells at run time whether a tie has set a flag in memory, where the caller or another store may have. See flags.c."""

from collections.abc import Iterable
from dataclasses import dataclass

from mlir import ir

from cotan._autodiff.ties import logic
from cotan._ir import layout
from cotan._ir.walk import defining_block, producer
from cotan.dialects.cotan import NOTE_FLAG
from cotan.dialects.structured import clone_op
from cotan.rules import Cell, Load, Store, build, model_of


@dataclass(frozen=True)
class FlagWrite:
    op: ir.OpView
    nearby: int | None = None
    """What it stores where nothing ties, if a tie matters to it."""
    is_skipped: bool = False
    """Whether only a tie leads to it."""
    general_if: int | None = None
    """If a tie may lead past it: the condition of the branch around it where nothing ties."""


@dataclass(frozen=True)
class LoggedFlag:
    """Stands for the condition that a load would give `value` at neighbouring inputs."""

    value: int
    writes: tuple[FlagWrite, ...]


def has_plain_address(op: ir.OpView) -> bool:
    """Whether the log can name what an op accesses."""
    model = model_of(op)
    if not isinstance(model, Cell):
        return bool(model.accessed_bytes(op)) and op.operands[0].type == build.pointer()
    type = model.address(op).type
    is_plain = type.memory_space is None if isinstance(type, ir.MemRefType) else type == build.pointer()
    return is_plain and isinstance(model, Load | Store) and model.indices(op) is not None


def is_flag_type(type: ir.Type) -> bool:
    return isinstance(type, ir.IntegerType) and type.width <= 64


def address_ops(store: ir.OpView) -> list[ir.Operation] | None:
    """Those of its block that compute a store's address, in order; None unless they are safe to run ahead of it."""
    block, found, pending = store.operation.block, set(), list(store.operands)[1:]
    while pending:
        if defining_block(value := pending.pop()) == block and (op := producer(value)) and op not in found:
            model = model_of(op)
            if model.cost_of(op.opview) is None or isinstance(model, Load) or "div" in op.name or "rem" in op.name:
                return None
            found.add(op)
            pending += op.operands
    return [op.operation for op in block if op.operation in found]


def _bits(value: ir.Value) -> ir.Value:
    return build.to_integer(value, build.i64(), signed=False)


def _constant(value: int) -> ir.Value:
    return build.word(value - (value >> 63 << 64))


def _span(op: ir.OpView, copies: dict[ir.Value, ir.Value]) -> list[ir.Value]:
    """Builds the address and the size of an access."""
    model = model_of(op)
    if not isinstance(model, Cell):
        address, size = model.accessed_bytes(op)[0]
        return [address, build.word(size) if isinstance(size, int) else _bits(size)]
    address, *indices = (copies.get(each, each) for each in (model.address(op), *(model.indices(op) or ())))
    if isinstance(address.type, ir.MemRefType):
        address = logic.element_address(address, indices)
    return [address, build.word(layout.stored_size(model.cell_type(op)))]


def _nearby(span: list[ir.Value], value: ir.Value) -> ir.Value:
    return build.call_library("__cotan_flags_nearby", [*span, _bits(value)], [build.i64()])[0]


def _note(span: list[ir.Value], nearby: ir.Value, is_decided: ir.Value) -> None:
    build.call_library(NOTE_FLAG, [*span, nearby, is_decided])


def is_nearby(loaded: ir.Value, flag: LoggedFlag) -> ir.Value:
    """Builds the condition, right after the load."""
    load, value = loaded.owner.opview, flag.value
    with ir.InsertionPoint.after(load), load.location:
        return build.choose(
            build.compare("ne", _bits(loaded), _constant(value)),
            [build.i1()],
            lambda: [build.compare("eq", _nearby(_span(load, {}), loaded), _constant(value))],
            lambda: [logic.truth(True)],
        )[0]


def _log(write: FlagWrite) -> None:
    op = write.op
    with ir.InsertionPoint(op), op.location:
        span = _span(op, {})
        if write.nearby is None and not write.is_skipped:
            _note(span, build.word(0), logic.truth(False))
            return
        stored = op.operands[0]
        nearby = (
            _nearby(span, build.load(stored.type, span[0], 1)) if write.is_skipped else _constant(write.nearby or 0)
        )
        _note(span, nearby, build.compare("ne", _bits(stored), nearby))
    if write.general_if is not None:
        branch, copies = op.operation.parent, dict[ir.Value, ir.Value]()
        with ir.InsertionPoint(branch), op.location:
            is_missed = logic.negation(branch.operands[0]) if write.general_if else branch.operands[0]
            with build.when(is_missed):
                for each in address_ops(op) or ():
                    clone_op(each, copies)
                _note(_span(op, copies), _constant(write.nearby or 0), logic.truth(True))


def log_writes(flags: Iterable[LoggedFlag], root: ir.OpView) -> None:
    writes = dict.fromkeys(write for flag in flags for write in flag.writes)
    for write in writes:
        _log(write)
    if writes:
        body = build.block_of(root)
        with ir.InsertionPoint.at_block_begin(body):
            build.call_library("__cotan_flags_open", [])
        with ir.InsertionPoint(build.last_op(body)):
            build.call_library("__cotan_flags_close", [])
