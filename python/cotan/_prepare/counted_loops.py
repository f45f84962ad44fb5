"""Turns an `scf.while` into an `scf.for` when its trip count can be computed, exactly, before it starts."""

from dataclasses import dataclass

from mlir import ir
from mlir.dialects import arith, llvm

from cotan._ir.editing import end_with_yield, placeholder, replace_op, replace_yield, splice_before
from cotan._ir.integer_terms import PREDICATES
from cotan._ir.walk import defining_block, is_used, ops_of, producer, terminator
from cotan._prepare.induction import ADDITIONS, NSW, NUW, SUBTRACTIONS, Offset, as_offset, resize, width, wrap_flags
from cotan.dialects.shaped import create
from cotan.dialects.structured import clone_op
from cotan.rules import build

# arith.cmpi and llvm.icmp number their predicates alike.
_NEGATED = {"eq": "ne", "ne": "eq", "lt": "ge", "le": "gt", "gt": "le", "ge": "lt"}
_SWAPPED = {"eq": "eq", "ne": "ne", "lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}
_SIGN_EXTENSIONS = ("arith.extsi", "llvm.sext")
_ZERO_EXTENSIONS = ("arith.extui", "llvm.zext")
_TRUNCATIONS = ("arith.trunci", "llvm.trunc")
_AS_ARITH = {
    llvm_name: name for name, llvm_name in (ADDITIONS, SUBTRACTIONS, _SIGN_EXTENSIONS, _ZERO_EXTENSIONS, _TRUNCATIONS)
}
_ELEMENT_BYTES = {"i8": 1, "i16": 2, "i32": 4, "i64": 8, "f32": 4, "f64": 8, "!llvm.ptr": 8}


@dataclass(frozen=True)
class _Progression:
    """A value that changes by `step` in each iteration: a chain of ops applied to an induction variable."""

    argument: ir.BlockArgument
    chain: list[ir.Operation]
    step: Offset
    flags: int


class _While:
    def __init__(self, op: ir.Operation) -> None:
        self.op = op
        self.before, self.after = build.block_of(op, 0), build.block_of(op, 1)
        self.condition, *self.forwarded = terminator(self.before).operands
        self.yielded = list(terminator(self.after).operands)

    def is_invariant(self, value: ir.Value) -> bool:
        return defining_block(value) not in (self.before, self.after)

    def source(self, value: ir.Value) -> ir.Value:
        """Looks through the passing of a value from the first region to the second."""
        return self.forwarded[value.arg_number] if value.owner == self.after else value

    def progression(self, value: ir.Value) -> _Progression | None:
        chain: list[ir.Operation] = []
        while (op := producer(value)) is not None and not self.is_invariant(value):
            chain.insert(0, op)
            if op.name in (*_SIGN_EXTENSIONS, *_ZERO_EXTENSIONS, *_TRUNCATIONS):
                value = op.operands[0]
            elif offset := as_offset(value, self.is_invariant):
                value = offset.base
            else:
                return None
        if self.is_invariant(value):
            return None
        step = as_offset(self.source(self.yielded[value.arg_number]), self.is_invariant)
        if step is None or self.source(step.base) != value:
            return None
        flags = wrap_flags(step.op)
        if step.op.name != "llvm.getelementptr" and (step.constant or 0) < 0 and flags & NUW:
            flags &= NSW
        for op in chain:
            if op.name in _SIGN_EXTENSIONS or op.name in _ZERO_EXTENSIONS:
                flags &= NSW if op.name in _SIGN_EXTENSIONS or ("nonNeg" in op.attributes and flags & NSW) else NUW
                if not flags or step.constant is None:
                    return None
            else:
                flags &= wrap_flags(op)
        return _Progression(value, chain, step, flags)

    def test(self) -> tuple[_Progression, str, bool, ir.Value] | None:
        """The loop goes on while `progression relation bound`; also tells whether the comparison is signed."""
        op, negated = producer(self.condition), False
        while op is not None and op.name in ("arith.xori", "llvm.xor") and build.constant_value(op.operands[1]):
            op, negated = producer(op.operands[0]), not negated
        if op is None or op.name not in ("arith.cmpi", "llvm.icmp") or width(op.operands[0].type) > 64:
            return None
        predicate = PREDICATES[op.attributes["predicate"].value]
        relation = _NEGATED[predicate[-2:]] if negated else predicate[-2:]
        value, bound = op.operands
        if self.is_invariant(value):
            value, bound, relation = bound, value, _SWAPPED[relation]
        progression = self.progression(value) if self.is_invariant(bound) else None
        return None if progression is None else (progression, relation, predicate[0] == "s", bound)


def _stride(progression: _Progression, upward: bool, type: ir.Type) -> ir.Value | int | None:
    """How far each iteration moves toward the bound. An unknown stride may be taken as positive: else the loop would
    overflow or never end."""
    step, scale = progression.step, 1
    if isinstance(type, llvm.PointerType):
        scale = _ELEMENT_BYTES.get(str(step.op.attributes["elem_type"].value), 0)
    if step.constant is not None:
        stride = step.constant * scale * (1 if upward else -1)
        return stride if 0 < stride < 2 ** (width(type) - 1) else None
    if not scale or step.base.type != type or step.negated == upward:
        return None
    signed = progression.flags != NUW or isinstance(type, llvm.PointerType)
    stride = arith.muli(step.wide_amount(signed=signed), build.constant(build.i64(), scale))
    return create("arith.maxsi" if signed else "arith.maxui", build.i64(), stride, build.constant(build.i64(), 1))


def _first_value(loop: _While, progression: _Progression) -> ir.Value:
    """Emitted in `arith`, which folds, so that constant bounds give a constant trip count."""
    value = loop.op.operands[progression.argument.arg_number]
    mapping = {progression.argument: value}
    for op in progression.chain:
        if op.name in _AS_ARITH:
            value = mapping[op.result] = create(
                _AS_ARITH[op.name], op.result.type, *(mapping.get(v, v) for v in op.operands)
            )
        else:
            value = clone_op(op, mapping).result
    return value


def _passes(loop: _While) -> ir.Value | None:
    """Emits how many times the loop's test passes, as an i64."""
    test = loop.test()
    if test is None:
        return None
    progression, relation, signed, bound = test
    known = progression.step.constant
    if relation == "eq" or (relation == "ne" and known is None):
        return None
    upward = (known or 0) > 0 if relation == "ne" else relation in ("lt", "le")
    stride = _stride(progression, upward, bound.type)
    if stride is None:
        return None
    # A stride of one meets every value. A longer one could jump the bound and wrap, unless the program rules that out.
    unit = isinstance(stride, int) and stride == 1
    flags = progression.flags if relation == "ne" else progression.flags & (NSW if signed else NUW)
    if not unit and not flags:
        return None
    if known is None and not isinstance(bound.type, llvm.PointerType) and not signed and progression.flags != NUW:
        return None

    first = _first_value(loop, progression)
    if isinstance(bound.type, llvm.PointerType):
        first, bound = (resize(value, build.i64(), signed=False) for value in (first, bound))
    low, high = (first, bound) if upward else (bound, first)
    gap = resize(arith.subi(high, low), build.i64(), signed=False)
    stride = build.constant(build.i64(), stride) if isinstance(stride, int) else stride
    if relation == "ne":
        return arith.divui(gap, stride)
    strict, one = relation in ("lt", "gt"), build.constant(build.i64(), 1)
    count = arith.addi(arith.divui(arith.subi(gap, one) if strict else gap, stride), one)
    predicate = getattr(arith.CmpIPredicate, ("s" if signed else "u") + ("lt" if strict else "le"))
    return arith.select(arith.cmpi(predicate, low, high), count, build.constant(build.i64(), 0))


def _make_for(count: ir.Value, inits: list[ir.Value]) -> tuple[ir.Operation, list[ir.Value], ir.Operation]:
    """A loop from zero, the values that it carries, and a stand-in for its terminator."""
    types = [value.type for value in inits]
    op = ir.Operation.create(
        "scf.for", types, [build.constant(build.i64(), 0), count, build.constant(build.i64(), 1), *inits], regions=1
    )
    body = op.regions[0].blocks.append(build.i64(), *types)
    return op, list(body.arguments)[1:], end_with_yield(body)


def _from_do_while(loop: _While, passes: ir.Value) -> list[ir.Value]:
    """All the work comes before the test, so it runs once more often than the test passes."""
    sources = [loop.source(value) for value in loop.yielded]
    escaping = [value for value, result in zip(loop.forwarded, loop.op.results, strict=True) if is_used(result)]
    extra = [value for value in dict.fromkeys(escaping) if value not in sources]
    slots = [(sources + extra).index(value) if value in escaping else 0 for value in loop.forwarded]
    inits = [*loop.op.operands, *(placeholder(value.type) for value in extra)]
    op, carried, end = _make_for(arith.addi(passes, build.constant(build.i64(), 1)), inits)
    splice_before(loop.before, replace_yield(end, sources + extra), carried[: len(sources)])
    return [
        op.results[slot] if is_used(result) else placeholder(result.type)
        for slot, result in zip(slots, loop.op.results, strict=True)
    ]


def _from_while(loop: _While, passes: ir.Value) -> list[ir.Value]:
    """The ops before the test run once more after the loop, where most of them are dead."""
    op, carried, end = _make_for(passes, list(loop.op.operands))
    mapping = dict(zip(loop.before.arguments, op.results, strict=True))
    for header_op in ops_of(loop.before)[:-1]:
        clone_op(header_op, mapping)
    results = [mapping.get(value, value) for value in loop.forwarded]
    forwarded = splice_before(loop.before, end, carried)[1:]
    replace_yield(end, splice_before(loop.after, end, forwarded))
    return results


def convert_if_counted(op: ir.Operation) -> None:
    loop = _While(op)
    tests_last = len(loop.after.operations) == 1
    # Copying a region could double the code at each level of a nest.
    if not tests_last and any(len(header_op.regions) for header_op in ops_of(loop.before)):
        return
    with ir.InsertionPoint(op), op.location:
        passes = _passes(loop)
        if passes is not None:
            replace_op(op, (_from_do_while if tests_last else _from_while)(loop, passes))
