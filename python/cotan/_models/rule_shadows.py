"""Gives a custom rule a shadow of zeros for constant memory, unless the rule itself tests for that.

Constant memory is its own shadow. A rule that does not know would read values as tangents, and add adjoints to them.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mlir import ir

from cotan._models.rule_reads import Reads
from cotan.dialects import cotan
from cotan.rules import Sweep, build, layout

_UNTESTED = (
    "the rule of this call is given a pointer to constant memory, which is its own shadow, and uses that shadow; "
    "have the rule test whether the two are equal, or pass the memory as 'dup'"
)
_DERIVING = ("llvm.getelementptr", "llvm.select", "arith.select", "llvm.load")
_USING = ("llvm.intr.mem", "llvm.atomicrmw", "llvm.call")


def _uses_untested(shadow: ir.BlockArgument, symbols: ir.SymbolTable) -> bool:
    """Whether floats may be read or written through a parameter, which is never compared with another pointer."""
    derived, pending, tests, is_used = {shadow}, [shadow], [], False
    while pending:
        for use in pending.pop().uses:
            user, name, position = use.owner, use.owner.operation.name, use.operand_number
            callee = symbols[user.attributes["callee"].value] if "callee" in user.attributes else None
            if name == "llvm.icmp":
                tests.append(user.operands[1 - position])
            elif name in ("llvm.load", "llvm.store"):
                moved = user.results[0] if name == "llvm.load" else user.operands[0]
                is_used |= layout.is_float(build.element_type(moved.type))
            new = [each for each in user.results if each.type == build.pointer()] if name in _DERIVING else []
            if callee is not None and len(callee.regions[0].blocks):
                new = list(build.block_of(callee).arguments)[position : position + 1]
            elif name == "scf.for" and position >= 3:
                new = [build.block_of(user).arguments[position - 2]]
            elif name == "scf.while":
                new = [build.block_of(user).arguments[position]]
            elif name.startswith(_USING):
                is_used |= "__ubsan_" not in build.callee(user)
            pending += (each for each in new if each not in derived)
            derived.update(new)
    others = (each for each in tests if each not in derived)
    return is_used and all(isinstance(each, ir.OpResult) and each.owner.name == "llvm.mlir.zero" for each in others)


@contextmanager
def zero_shadows(
    rule: ir.OpView, symbols: ir.SymbolTable, pointers: dict[int, ir.Value], arguments: Sequence[ir.Value], ctx: Sweep
) -> Iterator[list[ir.Value]]:
    """Gives the arguments to call a rule with. `pointers` has the call's pointer operands by their positions there."""
    arguments, blocks = list(arguments), []
    parameters = list(build.block_of(rule).arguments) if len(rule.regions[0].blocks) else []
    for position, address in pointers.items() if parameters else ():
        is_certain = not ctx.has_shadow(address)
        if not (is_certain or ctx.may_be_constant(address)) or not _uses_untested(parameters[position + 1], symbols):
            continue
        primal, shadow = arguments[position : position + 2]
        null = build.op("llvm.mlir.zero", results=[primal.type]).result
        is_constant = build.integer_op("andi", build.compare("eq", primal, shadow), build.compare("ne", primal, null))
        uses = Reads(parameters[position + 1], parameters, [parameters[each] for each in pointers], with_stores=True)
        if not uses.is_measurable or uses.followed:
            cotan.fault(is_constant, _UNTESTED)
            continue
        start, end = uses.measure(arguments)
        is_needed = build.integer_op("andi", is_constant, build.compare("slt", start, end))
        size = build.select(is_needed, build.value("arith.subi", [end, start]), build.constant(build.i64(), 0))
        blocks += build.call_library("calloc", [size, build.constant(build.i64(), 1)], [build.pointer()])
        zeros = build.byte_offset(blocks[-1], build.integer_op("muli", start, -1))
        arguments[position + 1] = build.select(is_needed, zeros, shadow)
    yield arguments
    for block in blocks:
        build.call_library("free", [block])
