"""Inline assembly. Only what is recognized is differentiated or ignored; the rest is opaque."""

import re
from collections.abc import Sequence

from mlir import ir

from cotan._models.llvm.simd import extremum
from cotan.rules import Channel, Effects, Flow, Memory, Model, build, decomposition, inactive, model

_HARMLESS = re.compile(r"((cpuid|xgetbv|rdtscp?|pause|nop|[lsm]fence|ud2|int3|exit|trap|xchg[lq]? [^;]*)\s*;?\s*)*")
_ASKS_PROCESSOR = re.compile(r"cpuid|xgetbv|rdtsc")
_BARRIER = re.compile(r"((pause|nop|[lsm]fence)\s*;?\s*)+")
_PTX_ORDERING = re.compile(r"\b(bar|barrier|membar|mbarrier|fence)\.")
_EXTREMUM = re.compile(r"v?(min|max)p[sd] \$(\d), (?:\$(\d), )?\$0")
_FUSED = re.compile(r"vfmadd231[ps][sd] \$(\d), \$(\d), \$0")


def _instructions(op: ir.OpView) -> str:
    """The text without its comments, and with its lines joined by semicolons."""
    lines = (re.split(r"#|//", line)[0] for line in ir.StringAttr(op.attributes["asm_string"]).value.splitlines())
    return ";".join(filter(None, (" ".join(line.split()) for line in lines)))


def _constraints(op: ir.OpView) -> list[str]:
    return [each for each in ir.StringAttr(op.attributes["constraints"]).value.split(",") if each and each[0] != "~"]


def _gives_nothing(op: ir.OpView) -> bool:
    """The importer may give such assembly one result of type void."""
    return all(str(type) == "!llvm.void" for type in op.results.types)


def _tied_input(op: ir.OpView) -> ir.Value | None:
    """The input that shares its register with the only output."""
    constraints = _constraints(op)
    if len(op.results) != 1 or len(constraints) != len(op.operands) + 1 or "*" in "".join(constraints):
        return None
    tied = [value for value, each in zip(op.operands, constraints[1:], strict=True) if set(each.split("|")) == {"0"}]
    return tied[0] if len(tied) == 1 and tied[0].type == op.results[0].type else None


def _gives_only_words(op: ir.OpView) -> bool:
    """Whether its outputs are in the registers that the processor answers in, or are tied to no input."""
    constraints = _constraints(op)
    tied = [constraints[int(each)] for each in constraints if each.isdigit()]
    return all(re.fullmatch(r"=&?\{[er]?[abcd]x\}", each) for each in tied)


@decomposition("llvm.inline_asm")
def as_plain_ops(op: ir.OpView) -> Sequence[ir.Value] | None:
    """Barriers that pass a value through, and the multiply-add, minimum and maximum that Eigen spells out."""
    text, tied = _instructions(op), _tied_input(op)
    if not text:
        if tied is not None:
            return [tied]
        return [build.poison(type) for type in op.results.types] if _gives_nothing(op) else None
    if tied is not None and _BARRIER.fullmatch(text):
        kept = {name: op.attributes[name] for name in ("asm_string", "has_side_effects") if name in op.attributes}
        build.op("llvm.inline_asm", constraints=ir.StringAttr.get("~{memory}"), **kept)
        return [tied]
    if _PTX_ORDERING.search(text):
        # A fence is harmless beside it, and has reverse mode refuse what it could not mirror.
        build.op("nvvm.memory.barrier", scope=ir.Attribute.parse("#nvvm.mem_scope<cta>"))
    if tied is not None and (found := _FUSED.fullmatch(text)):
        factors = [op.operands[int(position) - 1] for position in found.groups()]
        return [build.value("math.fma", [*factors, tied])]
    if found := _EXTREMUM.fullmatch(text):
        # AT&T syntax lists the second source first. With two operands, the result's register is the first source.
        second, first = (tied if at in (None, "0") else op.operands[int(at) - 1] for at in (found[2], found[3]))
        return None if first is None or second is None else [extremum(found[1], first, second)]
    return None


@model("llvm.inline_asm")
class Assembly(Model):
    @staticmethod
    def _is_harmless(op: ir.OpView) -> bool:
        text = _instructions(op)
        if not text or not _HARMLESS.fullmatch(text) or (text.startswith("xchg") and "cpuid" not in text):
            return False
        # An output that none of these instructions writes passes on an input, which may be a float or its bits.
        return _gives_nothing(op) or (bool(_ASKS_PROCESSOR.search(text)) and _gives_only_words(op))

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        if self._is_harmless(op):
            flow.integer(*op.results)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        if not self._is_harmless(op):
            memory.opaque()

    def effects(self, op: ir.OpView, effects: Effects) -> None:
        if self._is_harmless(op) and "rdtsc" in _instructions(op):
            effects.sends(Channel("clock"))


inactive(
    *(f"llvm.intr.{name}" for name in ("trap", "debugtrap", "ubsantrap", "assume", "var.annotation", "eh.typeid.for")),
    *(f"llvm.intr.{name}" for name in ("dbg.declare", "dbg.value", "dbg.label", "experimental.noalias.scope.decl")),
    repeatable=True,
)
