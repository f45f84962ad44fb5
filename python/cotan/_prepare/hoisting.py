"""Moves invariant computations out of loops, and loops out of the tests that guard them."""

from mlir import ir
from mlir.dialects import arith

from cotan._ir.editing import replace_op, splice_before
from cotan._ir.walk import CONSTANTS, defining_block, ops_of, producer, terminator
from cotan.rules import build

_ARITH = """addi subi muli andi ori xori shli shrui shrsi maxsi minsi maxui minui cmpi cmpf select extsi extui trunci
    index_cast index_castui sitofp uitofp negf addf subf extf truncf"""
_LLVM = """add sub mul and or xor shl lshr ashr icmp fcmp select sext zext trunc sitofp uitofp ptrtoint getelementptr
    extractvalue freeze fneg fadd fsub fpext fptrunc intr.smax intr.smin intr.umax intr.umin mlir.addressof mlir.zero"""
# Ops that may run where the program would not have run them: they cannot trap, and their partials are finite.
_HARMLESS = {
    *(f"arith.{name}" for name in _ARITH.split()),
    *(f"llvm.{name}" for name in _LLVM.split()),
    *CONSTANTS,
    "ub.poison",
    "memref.get_global",
    "memref.cast",
    "memref.subview",
}
_INTEGER_DIVISIONS = ("arith.divsi", "arith.divui", "arith.remsi", "arith.remui", "llvm.sdiv", "llvm.udiv")
# Out of a loop that never runs, these would turn a zero adjoint into NaN wherever a partial is infinite.
_FLOAT_MATH = ("math.", "arith.mulf", "arith.divf", "llvm.fmul", "llvm.fdiv")


def _is_harmless(op: ir.Operation) -> bool:
    name = op.name
    return name in _HARMLESS or (name in _INTEGER_DIVISIONS and (build.constant_value(op.operands[1]) or 0) > 0)


def _surely_runs(loop: ir.Operation, block: ir.Block) -> bool:
    if loop.name == "scf.while":
        return block == build.block_of(loop)
    lower, upper = (build.constant_value(bound) for bound in loop.operands[:2])
    return lower is not None and upper is not None and 0 <= lower < upper


def hoist_invariants(loop: ir.Operation, *, float_math: bool) -> None:
    for region in loop.regions:
        block = region.blocks[0]
        with_math = float_math and _surely_runs(loop, block)
        for op in ops_of(block):
            movable = _is_harmless(op) or (with_math and op.name.startswith(_FLOAT_MATH))
            if movable and all(defining_block(operand) != block for operand in op.operands):
                op.move_before(loop)


def remove_guard(branch: ir.Operation) -> None:
    """Rewrites `if c { for i in a..b }` to `for i in a..(c ? b : a)`, which makes a rotated nest a plain one again."""
    sides = [ops_of(region.blocks[0]) if len(region.blocks) else [] for region in branch.regions]
    side = 0 if len(sides[1]) <= 1 else 1
    if len(sides[1 - side]) > 1:
        return
    *body, end = sides[side]
    others = [op for op in body if not _is_harmless(op)]
    if len(others) != 1 or others[0].name != "scf.for" or (build.constant_value(others[0].operands[2]) or 0) <= 0:
        return
    [loop] = others
    skipped = list(terminator(build.block_of(branch, 1 - side)).operands) if len(branch.results) else []

    def choose(inside: ir.Value, outside: ir.Value) -> ir.Value:
        return arith.select(branch.operands[0], *((outside, inside) if side else (inside, outside)))

    def passes_through(inside: ir.Value, outside: ir.Value) -> bool:
        return producer(inside) == loop and loop.operands[3 + ir.OpResult(inside).result_number] == outside

    pairs = list(zip(end.operands, skipped, strict=True))
    if not all(passes_through(*pair) or isinstance(pair[0].type, ir.IntegerType | ir.FloatType) for pair in pairs):
        return
    with branch.location:
        with ir.InsertionPoint(loop):
            loop.operands[1] = choose(loop.operands[1], loop.operands[0])
        splice_before(build.block_of(branch, side), branch)
        with ir.InsertionPoint(branch):
            results = [pair[0] if passes_through(*pair) else choose(*pair) for pair in pairs]
    replace_op(branch, results)
