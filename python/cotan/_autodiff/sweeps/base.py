"""The part of the rule interface that both sweeps implement alike."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext

from mlir import ir

from cotan._analysis.model_table import UNKNOWN, callee_name
from cotan._autodiff.state import Frame, PartKey
from cotan._ir.locations import diagnostic, source_positions
from cotan._ir.walk import nested_ops, with_nested
from cotan.dialects import shadow_context
from cotan.dialects.cotan import ARRAY, BUFFER
from cotan.errors import CotanError, Note
from cotan.rules import (
    AddressModel,
    Contents,
    Forward,
    Model,
    NoRule,
    Part,
    Reverse,
    Sweep,
    ValueModel,
    build,
    model_of_type,
)
from cotan.rules._bytes import extract

BOX = -1
"""The offset of the part that stands for a value's box of tags."""


def key_of(value: ir.Value | Part) -> PartKey:
    return (value.value, value.offset) if isinstance(value, Part) else (value, 0)


def value_model(type: ir.Type) -> ValueModel:
    model = model_of_type(type)
    if not isinstance(model, ValueModel):
        raise NoRule(f"values of type {type} have no derivative", "register a model for the type")
    return model


def raw_pointer(address: ir.Value) -> ir.Value:
    model = model_of_type(address.type)
    assert isinstance(model, AddressModel)
    return model.raw_pointer(address)


class BaseSweep(Sweep):
    def __init__(self, frame: Frame) -> None:
        self.frame, self.info, self.summary = frame, frame.info, frame.info.summary
        self.width, self.lane = frame.job.request.width, 0
        self.primals = frame.primals

    def lanes(self) -> Iterator[int]:
        outer = self.lane
        for lane in range(self.width):
            self.lane = lane
            yield lane
        self.lane = outer

    def model_of(self, op: int) -> Model:
        info = self.info
        # With only shadows, any op may be marked, and its clones must not be.
        is_special = (
            op in info.checkpoints or op in info.step_ops or (info.only_shadows and op in self.summary.touches_of)
        )
        if is_special:
            return self.frame.job.checkpointing
        if op in info.recycling_ops:
            return self.frame.job.recycling
        return self.frame.job.versioning if op in info.nests else self.summary.models[op]

    def primal(self, value: ir.Value) -> ir.Value:
        return self.primals[value]

    def _number(self, value: ir.Value) -> int:
        return self.summary.number.get(value, -1)

    def active_parts(self, value: ir.Value) -> list[Part]:
        return [Part(value, offset, type) for offset, type in self.info.active.get(self._number(value), ())]

    def shadowed_parts(self, value: ir.Value) -> list[Part]:
        return [Part(value, offset, type) for offset, type in self.info.shadowed.get(self._number(value), ())]

    def shadow(self, address: ir.Value | Part) -> ir.Value:
        shadow = self.frame.shadows[self.lane].get(key_of(address))
        if shadow is not None:
            return shadow
        if isinstance(address, Part) and address.offset == BOX:
            return build.op("llvm.mlir.zero", results=[address.type]).result
        if isinstance(address, Part):
            return extract(self.primal(address.value), address.offset, address.type)
        return self.primal(address)

    def _address_is(self, address: ir.Value, quality: str) -> bool:
        return bool(getattr(self.info.addresses.get(self._number(address)), quality, False))

    def may_be_constant(self, address: ir.Value) -> bool:
        return self._address_is(address, "may_be_constant")

    def holds_derivatives(self, address: ir.Value) -> bool:
        return self._address_is(address, "holds_derivatives")

    def escapes(self, address: ir.Value) -> bool:
        return self._address_is(address, "escapes")

    def owns_shadow(self, address: ir.Value) -> bool:
        return self._address_is(address, "is_own")

    def is_pooled(self, address: ir.Value, deeply: bool = False) -> bool:
        return self._address_is(address, "leads_to_pooled" if deeply else "is_pooled")

    @property
    def has_context(self) -> bool:
        return shadow_context.CONTEXT in self.frame.global_shadows

    def shadow_in_context(self, address: ir.Value) -> ir.Value | None:
        if not self._address_is(address, "is_in_context") or address.type != build.pointer():
            return None
        return shadow_context.find(self.frame.context, self.primal(address), self.lane)

    def unless_in_context(self, address: ir.Value) -> AbstractContextManager[None]:
        if not self._address_is(address, "may_be_owned") or address.type != build.pointer():
            return nullcontext()
        return build.when(build.integer_op("xori", shadow_context.owns(self.frame.context, self.shadow(address)), 1))

    def is_constant(self, address: ir.Value) -> ir.Value:
        return build.compare("eq", raw_pointer(self.shadow(address)), raw_pointer(self.primal(address)))

    def if_shadowed(self, address: ir.Value) -> AbstractContextManager[None]:
        if not self.may_be_constant(address):
            return nullcontext()
        return build.when(build.integer_op("xori", self.is_constant(address), 1))

    def from_shadow(self, address: ir.Value, like: Part, read: Callable[[], ir.Value]) -> ir.Value:
        derivative = read()
        if self.may_be_constant(address):
            return build.select(self.is_constant(address), self.zero(like), derivative)
        return derivative

    def _group(self, address: ir.Value, of_shadow: bool) -> str | None:
        group = self.info.alias_groups.get(self._number(address))
        if group is None or not self.frame.has_loops or (of_shadow and self.may_be_constant(address)):
            return None
        # The caller may pass one shadow for several directions, but those that we allocate are apart.
        lane = self.lane if self.owns_shadow(address) and not self.escapes(address) else 0
        return f"shadow {lane} of {group}" if of_shadow else f"memory {group}"

    def alias_tag(self, address: ir.Value, of_shadow: bool, accessed_as: str | None) -> ir.Attribute | None:
        group = self._group(address, of_shadow)
        return group and self.frame.alias_tag(group, None if self._number(address) in self.info.reused else accessed_as)

    def array(self, address: ir.Value, of_shadow: bool) -> dict[str, ir.Attribute]:
        names = {ARRAY: self._group(address, of_shadow), BUFFER: self.info.buffers.get(self._number(address))}
        scopes: dict[str, ir.Attribute] = {}
        if names[ARRAY] and (known := self.frame.arrays.get((self._number(address), of_shadow))):
            names[ARRAY], scopes = f"{names[ARRAY]}, array {known[0]}", known[1]
        return {key: ir.StringAttr.get(name) for key, name in names.items() if name} | scopes

    def contents(self, op: ir.OpView) -> Contents:
        return self.info.contents.get(self.summary.op_number[op], Contents((), 0))

    def exchanged(self, op: ir.OpView, address: ir.Value) -> Contents | None:
        return self.info.exchanged.get((self.summary.op_number[op], self._number(address)), Contents((), 1))

    def is_followed(self, op: ir.OpView) -> bool:
        return self.summary.op_number[op] in self.info.tagged

    def is_overwritten(self, op: ir.OpView, address: ir.Value) -> bool:
        return (self.summary.op_number[op], self._number(address)) in self.info.overwritten

    def is_concurrent(self, op: ir.OpView) -> bool:
        return self.summary.op_number[op] in self.info.concurrent_ops

    def needs_strong_zero(self, op: ir.OpView) -> bool:
        job = self.frame.job
        return job.request.strong_zero or (job.is_reverse and self.summary.op_number[op] in self.info.guarded_ops)

    def zero(self, like: ir.Value | Part) -> ir.Value:
        return value_model(like.type).zero(like.type, self.primal(key_of(like)[0]))

    def clone(
        self, op: ir.OpView, operands: Mapping[int, ir.Value] | None = None, results: Sequence[ir.Type] | None = None
    ) -> ir.OpView:
        new = op.operation.clone().opview
        slots, primals = new.operands, self.primals
        for index, operand in enumerate(op.operands):
            slots[index] = operands[index] if operands and index in operands else primals[operand]
        for block in (block for region in new.regions for block in region):
            for inner in nested_ops(block):
                for index, operand in enumerate(inner.operands):
                    if operand in primals:
                        inner.operands[index] = primals[operand]
        for result, type in zip(new.results, results or (), strict=False):
            result.set_type(type)
        return new

    def annotated_clone(self, op: ir.OpView) -> ir.OpView:
        new = self.clone(op)
        if self.frame.has_loops:
            for old, copy in zip(with_nested(op), with_nested(new), strict=True):
                if (number := self.summary.op_number.get(old)) is not None:
                    self.summary.models[number].annotate(old, copy, self)
        return new

    def tape(self) -> ir.Value:
        return self.frame.get_tape()

    def symbol(self, name: str) -> ir.OpView:
        found = self.frame.job.models.symbol(name)
        if found is None:
            raise NoRule(f"its rule needs '{name}', which the module does not have", f"declare or define '{name}'")
        return found

    def has_symbol(self, name: str) -> bool:
        return name in self.frame.job.program_symbols

    def refuse(self, op: ir.OpView, cause: str, remedy: str) -> None:
        callers, instance = [], self.info.instance
        while instance.caller:
            instance, call = instance.caller
            callers += source_positions(instance.summary.ops[call].location)
        notes = [Note(caller, "called from here") for caller in callers]
        self.frame.job.errors.append(diagnostic(op.location, cause, remedy, notes))

    def refuse_for_lack_of_rule(self, op: ir.OpView, cause: str = "", remedy: str = "") -> None:
        callee = callee_name(op)
        subject = f"call to '{callee}'" if callee else f"'{op.operation.name}'"
        if not cause:
            has_model = self.summary.models[self.summary.op_number[op]] is not UNKNOWN
            cause = "its model has no rule for this use" if has_model else "it has no model"
        remedy = remedy or f"register a rule for '{callee or op.operation.name}' in a plugin, or declare it inactive"
        self.frame.job.lacks_rules = True
        self.refuse(op, f"cannot differentiate {subject}: {cause}", remedy)

    @contextmanager
    def applying_rule(self, op: ir.OpView) -> Iterator[None]:
        """Builds at the op's location, and turns a rule's failure into an error there."""
        lane = self.lane
        try:
            with op.location:
                yield
        except NoRule as failure:
            self.refuse_for_lack_of_rule(op, failure.cause, failure.remedy)
        except CotanError:
            raise
        except Exception as failure:
            # After one error, values are missing, and later failures only follow from that.
            if not self.frame.job.errors:
                cause = f"the rule for '{op.operation.name}' raised {type(failure).__name__}: {failure}"
                self.refuse(op, cause, "fix the rule, or report this if it is a built-in one")
                self.frame.job.crash = failure
        self.lane = lane


class BaseForward(BaseSweep, Forward):
    """What the parts of the forward sweep may ask of it."""


class BaseReverse(BaseSweep, Reverse):
    """What the parts of the reverse sweep may ask of it."""
