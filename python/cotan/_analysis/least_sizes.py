"""How many bytes a function is sure to access behind each pointer, as a formula in its integer arguments.

The function is run on symbols, and each loop only in its first and last iterations, where an affine subscript has its
extremes. Whatever depends on floats or on memory is skipped, with all that it guards. So every access that is counted
does happen, and an array that is shorter is certainly too short.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from mlir import ir

from cotan._analysis.model_table import callee_name
from cotan._analysis.program import PreparedProgram
from cotan._ir.integer_terms import PREDICATES, Formula, LeastSizes, Term, Terms
from cotan._ir.walk import CALLS, body_of
from cotan.rules import Calculation, Load, build, calculation_of

_MOST_VISITS, _MOST_STEPS, _MOST_DEPTH = 100_000, 4_000, 40


class _Address(NamedTuple):
    argument: int
    offset: Term


class _ReadOp(NamedTuple):
    """An op is visited many times, and asking the bindings each time would be slow."""

    name: str
    view: ir.OpView
    operands: list[ir.Value]
    results: list[ir.Value]
    bits: int
    """The width of its result, or 0 if that is no integer."""
    calculation: Calculation | None
    is_load: bool
    lengths: list[tuple[int, int | ir.Value]]
    """The position of each operand whose bytes it loads, stores, copies or fills, and how many."""


def least_sizes(program: PreparedProgram, name: str, unwritten: Collection[int]) -> LeastSizes | None:
    """`unwritten` are the arguments whose memory stays as it is. None if no access is certain."""
    if (body := body_of(program.symbols[name])) is None:
        return None
    run = _SymbolicRun(program, unwritten)
    arguments = [
        run.input(at, bits) if (bits := _bits(value.type)) else _Address(at, 0)
        for at, value in enumerate(body.arguments)
    ]
    run.block(body, arguments, {}, -1, 0)
    formula = Formula(run.terms, list(run.sizes.values()))
    cells = {at: bits for at, bits in run.cells.items() if at in formula.inputs}
    return LeastSizes(formula, list(run.sizes), cells) if run.sizes else None


def _bits(type: ir.Type) -> int:
    bits = type.width if isinstance(type, ir.IntegerType) else 64 * isinstance(type, ir.IndexType)
    return bits if bits <= 64 else 0


def _are_integers(*values: Any) -> bool:
    return all(value is not None and type(value) is not _Address for value in values)


class _SymbolicRun:
    """A value is a term with its sign extended, an `_Address`, or None if it is not known."""

    def __init__(self, program: PreparedProgram, unwritten: Collection[int]) -> None:
        self._program, self._unwritten = program, unwritten
        self.terms, self._visits = Terms(), 0
        self._make = self.terms.make
        self._ops: dict[ir.Block, list[_ReadOp]] = {}
        self.sizes: dict[int, Term] = {}
        self.cells: dict[int, int] = {}

    def input(self, argument: int, bits: int) -> Term:
        return self.terms.signed(self._make("input", argument), bits)

    def block(self, block: ir.Block, arguments: Sequence[Any], known: dict[Any, Any], guard: Term, depth: int) -> Any:
        """Runs a block that is reached if `guard` holds, and returns what its terminator passes on."""
        if guard == 0 or depth > _MOST_DEPTH or self._visits > _MOST_VISITS or len(self.terms.steps) > _MOST_STEPS:
            return []
        if block not in self._ops:
            self._ops[block] = [self._describe(op) for op in block]
        self._visits += len(self._ops[block])
        _assign(known, list(block.arguments), arguments)
        operands = []
        for op in self._ops[block]:
            operands = [known.get(operand) for operand in op.operands]
            _assign(known, op.results, self._op(op, operands, known, guard, depth + 1))
        return operands

    def _describe(self, op: ir.OpView) -> _ReadOp:
        model, results, operands = self._program.models.of(op), list(op.results), list(op.operands)
        calculation = calculation_of(results[0]) if results else None
        lengths = [(operands.index(address), length) for address, length in model.accessed_bytes(op)]
        operands = list(calculation.operands) if calculation else operands
        bits = _bits(results[0].type) if results else 0
        return _ReadOp(op.operation.name, op, operands, results, bits, calculation, isinstance(model, Load), lengths)

    def _op(self, op: _ReadOp, operands: list[Any], known: dict[Any, Any], guard: Term, depth: int) -> Sequence[Any]:
        name, make = op.name, self._make
        if name == "scf.for":
            if _are_integers(*operands[:3]) and "unsignedCmp" not in op.view.attributes:
                body = build.block_of(op.view)
                has_guards = any(len(inner.regions) for inner in body)
                for index, is_run in self._iterations(operands[0], operands[1], operands[2], has_guards):
                    self.block(body, [index], known, make("andi", is_run, guard), depth)
        elif name == "scf.if":
            if _are_integers(condition := operands[0]):
                taken = zip(op.view.regions, (condition, make("xori", condition, -1)), strict=True)
                sides = [
                    self.block(block, [], known, make("andi", is_taken, guard), depth)
                    for region, is_taken in taken
                    for block in region
                ]
                if isinstance(condition, int):
                    return sides[not condition] if op.results else []
                return [self._select(condition, *pair) for pair in zip(*sides, strict=False)] if op.results else []
        elif name in CALLS:
            callee = self._program.symbols.get(callee_name(op.view) or "")
            if callee is not None and len(callee.regions[0].blocks) == 1:
                body = callee.regions[0].blocks[0]
                return self.block(body, operands, {}, guard, depth + _MOST_DEPTH // 10)  # type: ignore[no-any-return]
        elif op.lengths:
            for position, length in op.lengths:
                size: Any = length if isinstance(length, int) else known.get(length)
                if _are_integers(size):
                    self._access(operands[position], size, make("andi", make("sgt", size, 0), guard))
            address = operands[0] if op.is_load and op.bits else None
            is_cell = type(address) is _Address and address.offset == 0 and address.argument in self._unwritten
            if is_cell and self.cells.setdefault(operands[0].argument, op.bits) == op.bits:
                return [self.input(operands[0].argument, op.bits)]
        elif op.calculation is None:
            number = build.constant_value(op.results[0]) if op.bits else None
            return [] if number is None else [self.terms.signed(number, op.bits)]
        elif op.calculation.operator == "offset":
            if type(operands[0]) is _Address and _are_integers(*operands[1:]):
                return [self._element(op.calculation, *operands)]
        elif op.calculation.operator == "select":
            return [self._select(*operands)] if _are_integers(operands[0]) else []
        elif op.bits and _are_integers(*operands):
            return [self._integer(op, op.calculation.operator, operands)]
        return []

    def _iterations(self, lower: Term, upper: Term, step: Term, has_guards: bool) -> list[tuple[Term, Term]]:
        """Indices, each with whether the loop has it. An inner loop or branch is often idle in the very last."""
        make, step = self._make, self._make("maxsi", step, 1)
        last = make("addi", make("muli", make("divui", make("subi", make("subi", upper, lower), 1), step), step), lower)
        is_entered, previous = make("slt", lower, upper), make("subi", last, step)
        found = [(last, is_entered), (lower, is_entered)]
        return found + [(previous, make("andi", make("sgt", last, lower), is_entered))] * has_guards

    def _access(self, address: Any, size: Term, guard: Term) -> None:
        if type(address) is _Address:
            end = self._make("select", guard, self._make("addi", address.offset, size), 0)
            self.sizes[address.argument] = self._make("maxsi", end, self.sizes.get(address.argument, 0))

    def _select(self, condition: Term, first: Any, second: Any) -> Any:
        if type(first) is _Address and type(second) is _Address and first.argument == second.argument:
            return _Address(first.argument, self._make("select", condition, first.offset, second.offset))
        return self._make("select", condition, first, second) if _are_integers(first, second) else None

    def _element(self, made: Calculation, base: _Address, *indices: Term) -> _Address:
        offset = self._make("addi", base.offset, made.constant)
        for index, scale in zip(indices, made.scales, strict=True):
            offset = self._make("addi", self._make("muli", index, scale), offset)
        return _Address(base.argument, offset)

    def _integer(self, op: _ReadOp, name: str, operands: list[Term]) -> Term:
        terms, make = self.terms, self._make
        if name in PREDICATES:
            return make(name, *operands)
        if len(operands) == 1:
            bits = _bits(op.operands[0].type) if name == "unsigned" else 64
            return terms.signed(terms.unsigned(operands[0], bits), op.bits)
        left, right = [terms.unsigned(one, op.bits) for one in operands] if name.endswith("ui") else operands
        # Both sides of every branch are evaluated, so neither may trap.
        if name.startswith(("div", "rem")):
            right = make("select", make("eq", right, 0), 1, right)
        result = make(name, left, make("andi", right, 63) if name.startswith("sh") else right)
        return terms.signed(result, op.bits)


def _assign(known: dict[Any, Any], names: Sequence[ir.Value], values: Sequence[Any]) -> None:
    for at, name in enumerate(names):
        known[name] = values[at] if at < len(values) else None
