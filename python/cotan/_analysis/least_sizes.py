"""How many bytes a function is sure to access behind each pointer, as a formula in its integer arguments.

The function is run on symbols, and each loop only in its first and last iterations, where an affine subscript has its
extremes. Whatever depends on floats or on memory is skipped, with all that it guards. So every access that is counted
does happen, and an array that is shorter is certainly too short.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from mlir import ir

from cotan._analysis.model_table import callee_name
from cotan._analysis.program import Program
from cotan._ir import layout
from cotan._ir.integer_terms import PREDICATES, Formula, Term, Terms
from cotan._ir.walk import body_of
from cotan.rules import build

_MOST_VISITS, _MOST_STEPS, _MOST_DEPTH = 100_000, 4_000, 40
_SIGNED = {"add": "addi", "sub": "subi", "mul": "muli", "shl": "shli", "ashr": "shrsi", "and": "andi", "or": "ori"}
_SIGNED |= {"xor": "xori", "sdiv": "divsi", "srem": "remsi", "intr.smax": "maxsi", "intr.smin": "minsi"}
_UNSIGNED = {"lshr": "shrui", "udiv": "divui", "urem": "remui", "intr.umax": "maxui", "intr.umin": "minui"}
_BINARY = {
    spelling: name
    for llvm_name, name in (_SIGNED | _UNSIGNED).items()
    for spelling in (f"llvm.{llvm_name}", f"arith.{name}")
}
_SIGN_EXTENDING = {"llvm.sext", "llvm.trunc", "arith.extsi", "arith.trunci", "arith.index_cast", "llvm.freeze"}
_ZERO_EXTENDING = {"llvm.zext", "arith.extui", "arith.index_castui"}
# The operands that are addresses. The third is the number of bytes.
_RANGES = {"llvm.intr.memset": 1, "llvm.intr.memcpy": 2, "llvm.intr.memmove": 2}


class _Address(NamedTuple):
    argument: int
    offset: Term


class _Op(NamedTuple):
    """An op is visited many times, and asking the bindings each time would be slow."""

    name: str
    view: ir.OpView
    operands: list[ir.Value]
    results: list[ir.Value]
    bits: int
    """The width of its result, or 0 if that is no integer."""


class LeastSizes(NamedTuple):
    formula: Formula
    """Its inputs are positions of arguments: integers, and addresses of integers, as Fortran passes them."""
    arguments: list[int]
    """The argument that each of its results is for."""
    cells: dict[int, int]
    """The width in bits of each input that is behind an address."""


def least_sizes(program: Program, name: str, unwritten: Collection[int]) -> LeastSizes | None:
    """`unwritten` are the arguments whose memory stays as it is. None if no access is certain."""
    if (body := body_of(program.symbols[name])) is None:
        return None
    run = _Run(program, unwritten)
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


class _Run:
    """A value is a term with its sign extended, an `_Address`, or None if it is not known."""

    def __init__(self, program: Program, unwritten: Collection[int]) -> None:
        self._program, self._unwritten = program, unwritten
        self.terms, self._visits = Terms(), 0
        self._make = self.terms.make
        self._ops: dict[ir.Block, list[_Op]] = {}
        self.sizes: dict[int, Term] = {}
        self.cells: dict[int, int] = {}

    def input(self, argument: int, bits: int) -> Term:
        return self.terms.signed(self._make("input", argument), bits)

    def block(self, block: ir.Block, arguments: Sequence[Any], known: dict[Any, Any], guard: Term, depth: int) -> Any:
        """Runs a block that is reached if `guard` holds, and returns what its terminator passes on."""
        if guard == 0 or depth > _MOST_DEPTH or self._visits > _MOST_VISITS or len(self.terms.steps) > _MOST_STEPS:
            return []
        if block not in self._ops:
            self._ops[block] = [
                _Op(op.operation.name, op, list(op.operands), results, _bits(results[0].type) if results else 0)
                for op in block
                for results in [list(op.results)]
            ]
        self._visits += len(self._ops[block])
        _assign(known, list(block.arguments), arguments)
        operands = []
        for op in self._ops[block]:
            operands = [known.get(operand) for operand in op.operands]
            _assign(known, op.results, self._op(op, operands, known, guard, depth + 1))
        return operands

    def _op(self, op: _Op, operands: list[Any], known: dict[Any, Any], guard: Term, depth: int) -> Sequence[Any]:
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
        elif name in ("llvm.call", "func.call"):
            callee = self._program.symbols.get(callee_name(op.view) or "")
            if callee is not None and len(callee.regions[0].blocks) == 1:
                body = callee.regions[0].blocks[0]
                return self.block(body, operands, {}, guard, depth + _MOST_DEPTH // 10)  # type: ignore[no-any-return]
        elif name == "llvm.load":
            self._access(address := operands[0], layout.stored_size(op.results[0].type), guard)
            is_cell = op.bits and type(address) is _Address and address.offset == 0 and address[0] in self._unwritten
            if is_cell and self.cells.setdefault(address.argument, op.bits) == op.bits:
                return [self.input(address.argument, op.bits)]
        elif name == "llvm.store":
            self._access(operands[1], layout.stored_size(op.operands[0].type), guard)
        elif name in _RANGES:
            if _are_integers(size := operands[2]):
                for address in operands[: _RANGES[name]]:
                    self._access(address, size, make("andi", make("sgt", size, 0), guard))
        elif name == "llvm.getelementptr":
            if type(operands[0]) is _Address and _are_integers(*operands[1:]):
                return [self._element(op.view, *operands)]
        elif name in ("llvm.select", "arith.select"):
            return [self._select(*operands)] if _are_integers(operands[0]) else []
        elif op.bits and _are_integers(*operands):
            return [self._integer(op, operands)]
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

    def _element(self, op: ir.OpView, base: _Address, *dynamic: Term) -> _Address:
        type, offset, remaining = op.attributes["elem_type"].value, base.offset, iter(dynamic)
        for depth, raw in enumerate(op.attributes["rawConstantIndices"]):
            index = next(remaining) if raw == layout.DYNAMIC_GEP_INDEX else raw
            if depth and isinstance(index, int):
                within, type = layout.member_at(type, index)
                offset = self._make("addi", offset, within)
            else:
                type = layout.member_at(type, 0)[1] if depth else type
                offset = self._make("addi", self._make("muli", index, layout.size_of(type)), offset)
        return _Address(base.argument, offset)

    def _integer(self, op: _Op, operands: list[Term]) -> Term | None:
        terms, make = self.terms, self._make
        if not operands:
            number = build.constant_value(op.results[0])
            return None if number is None else terms.signed(number, op.bits)
        if op.name in ("llvm.icmp", "arith.cmpi"):
            return make(PREDICATES[op.view.attributes["predicate"].value], *operands)
        if op.name in _SIGN_EXTENDING:
            return terms.signed(operands[0], op.bits)
        if op.name in _ZERO_EXTENDING:
            return terms.signed(terms.unsigned(operands[0], _bits(op.operands[0].type)), op.bits)
        if (name := _BINARY.get(op.name)) is None:
            return None
        left, right = [terms.unsigned(one, op.bits) for one in operands] if name.endswith("ui") else operands
        # Both sides of every branch are evaluated, so neither may trap.
        if name.startswith(("div", "rem")):
            right = make("select", make("eq", right, 0), 1, right)
        result = make(name, left, make("andi", right, 63) if name.startswith("sh") else right)
        return terms.signed(result, op.bits)


def _assign(known: dict[Any, Any], names: Sequence[ir.Value], values: Sequence[Any]) -> None:
    for at, name in enumerate(names):
        known[name] = values[at] if at < len(values) else None
