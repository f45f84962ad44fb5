"""Finds the calls of hooks, and replaces each by a call of its own glue function."""

from cotan._frontends.native.enzyme import fortran, operands
from cotan._frontends.native.enzyme.arguments import HookOperand, Misuse
from cotan._frontends.native.enzyme.contexts import common_width
from cotan._frontends.native.enzyme.findings import Findings
from cotan._frontends.native.enzyme.glue import TAPE_BYTES, Expansion, HookSite, wrap
from cotan._frontends.native.enzyme.split_forward import require_repeatable
from cotan._frontends.native.llvm.declared_types import is_fortran
from cotan._ir.llvm.builder import Builder, define, redirect_call
from cotan._ir.llvm.capi import number, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Value
from cotan.errors import CompileError, Diagnostic

_MODES = {
    "enzyme_autodiff": "reverse",
    "enzyme_fwddiff": "forward",
    "enzyme_fwdsplit": "forward",
    "enzyme_augmentfwd": "augmented",
    "enzyme_reverse": "adjoint",
}
_HOOKS = (*_MODES, "enzyme_batch", "enzyme_augmentsize", "enzyme_virtualreverse", "enzyme_call_inactive")
_MOST_ROUNDS, _ROUNDS_WITH_HELPERS = 40, 8
_KEPT = "cotan.kept"
_LARGEST_HELPER = 60


def _hook_name(function: Value) -> str | None:
    name = function.name
    if "enzyme_" not in name or not function.is_declaration:
        return None
    # In Fortran a name cannot start with an underscore.
    return next((hook for hook in _HOOKS if f"__{hook}" in name or name.startswith(hook)), None)


def _hook_calls(module: Module) -> list[tuple[str, Value]]:
    return [(hook, call) for each in module.functions if (hook := _hook_name(each)) for call in reversed(each.calls)]


def first_hook_position(module: Module) -> str | None:
    """Where an error that concerns every derivative of the unit is reported; None if it asks for none."""
    return next((call.position for _, call in _hook_calls(module)), None)


class _Rewrite:
    """Rewrites one call. The glue function takes the call's operands, but for its markers."""

    def __init__(self, module: Module, hook: str, call: Value, findings: Findings, may_wait: bool) -> None:
        self.module, self.hook, self.call, self.findings, self.may_wait = module, hook, call, findings, may_wait
        self.operands = call.arguments
        self.convention, self.default_width = "c", 1
        if "_described_" in call.callee.name:
            self.convention = "descriptor"
            while self.operands[-1].is_a("ConstantPointerNull"):
                self.operands.pop()
        elif is_fortran(call.function):
            self.convention = "reference"
        self.result_in_memory = call.type_attribute("sret", 1) if self.operands else None
        self.first = 2 if self.result_in_memory else 1
        self.trampoline = fortran.trampoline_setup(self.operands[0]) if self.operands else None
        if self.trampoline:
            self.operands[0] = self.trampoline.arguments[1]
        self.markers = {
            index: name
            for index in range(self.first, len(self.operands))
            if (name := self._marker(self.operands[index]))
        }

    def _marker(self, operand: Value) -> str | None:
        given = fortran.described_address(operand) if self.convention == "descriptor" else operand
        return operands.marker(given) if given else None

    def _targets(self) -> list[Value]:
        if len(self.operands) < self.first:
            raise Misuse(f"__{self.hook} needs the function as its first argument")
        targets = operands.alternatives(self.operands[self.first - 1])
        if not targets or not all(target.is_a("Function") for target in targets):
            raise Misuse(
                "cannot tell which function to differentiate",
                "name the function in the call, or make the function that passes it on static",
            )
        if variadic := [target for target in targets if number.IsFunctionVarArg(target.value_type)]:
            raise Misuse(
                f"cannot differentiate '{variadic[0].name}', whose parameters are not fixed",
                "differentiate a function that calls it",
            )
        return targets

    def apply(self) -> None:
        try:
            self._apply()
        except Misuse as misuse:
            # A call that has a context and says no width may have a shadow for each of the context's directions.
            self.default_width = ("enzyme_context" in self.markers.values() and common_width(self.module)) or 1
            if self.default_width == 1:
                raise
            try:
                self._apply()
            except Misuse:
                raise misuse from None

    def _apply(self) -> None:
        # With a null tape, no first half has run.
        if self.hook == "enzyme_fwdsplit" and self.operands and not self.operands[-1].is_a("ConstantPointerNull"):
            for target in self._targets():
                require_repeatable(self.module, target, self.call, "enzyme_not_overwritten" in self.markers.values())
        kept = [index for index in range(len(self.operands)) if index not in self.markers]
        passed = [self.operands[index] for index in kept]
        allocatables = {}
        for index in kept[self.first :] if self.convention == "descriptor" else ():
            if found := fortran.allocatable_behind(self.operands[index]):
                allocatables[index] = len(passed)
                passed.append(found)
        passed += self.trampoline.arguments[2:] if self.trampoline else []

        glue = self.module.add_function(f"cotan.{self.hook}", self.call.type, [value.type for value in passed])
        glue.linkage = Linkage.INTERNAL
        glue.inherit_code_generation(self.call.function)
        parameters, received = glue.parameters, {}
        for position, index in enumerate(kept):
            for attribute in filter(
                None, (self.call.attribute(name, index + 1) for name in ("sret", "byval", "align"))
            ):
                glue.attach(attribute, position + 1)
            allocatable = parameters[allocatables[index]] if index in allocatables else None
            is_copy = bool(self.call.attribute("byval", index + 1))
            received[index] = HookOperand(self.operands[index], parameters[position], is_copy, allocatable)
        try:
            with define(self.module, glue) as builder:
                self._fill(builder, received)
        except Misuse:
            glue.erase()
            raise
        given = self.call.arguments[0] if self.trampoline else None
        # A function whose address is taken would count as a callee of every indirect call of its type.
        passed = [
            Value(word.ConstNull(each.type)) if each.is_a("Function") and not parameter.users else each
            for each, parameter in zip(passed, parameters, strict=True)
        ]
        redirect_call(self.module, self.call, glue, passed)
        if self.trampoline and given and not given.users:
            # A trampoline would need a stack that can be executed.
            given.erase()
            self.trampoline.erase()

    def _site(self, received: dict[int, HookOperand]) -> HookSite:
        site = HookSite(
            self.call,
            _MODES.get(self.hook, ""),
            self.convention,
            default_width=self.default_width,
            may_wait=self.may_wait,
        )
        if self.result_in_memory:
            site.result_slot, site.result_type = received[0].value, self.result_in_memory
        elif self.call.users:
            site.result_type = self.call.type
        indices = iter(range(self.first, len(self.operands)))
        for index in indices:
            marker = self.markers.get(index)
            if marker is None or marker in operands.ARGUMENT_MARKERS:
                site.tokens.append(marker or received[index])
            elif marker in operands.FLAG_MARKERS:
                site.flags.add(marker)
            elif marker in operands.VALUE_MARKERS:
                if marker in site.settings or index + 1 not in received:
                    raise Misuse(f"'{marker}' may be given once, and must be followed by its value")
                site.settings[marker] = received[next(indices)]
            else:
                raise Misuse(f"unknown marker '{marker}'", "names that start with enzyme_ are reserved for markers")
        return site

    def _fill(self, builder: Builder, received: dict[int, HookOperand]) -> None:
        if self.hook == "enzyme_augmentsize":
            builder.finish(builder.convert(builder.integer(TAPE_BYTES), self.call.type) if self.call.users else None)
            return
        if self.hook == "enzyme_virtualreverse":
            # Indirect calls are resolved by the primal's address, so a table of functions is its own shadow.
            builder.finish(received[0].value if self.call.users else None)
            return
        site, targets = self._site(received), self._targets()
        site.takes_tape = self.hook == "enzyme_fwdsplit"
        site.host = builder.function.parameters[-1] if self.trampoline else None
        for target in targets:
            otherwise = None
            if target != targets[-1]:
                then, otherwise = builder.new_block(), builder.new_block()
                builder.branch_if_equal(received[self.first - 1].value, target, then, otherwise)
                builder.enter(then)
            expansion = Expansion(builder, site, target, self.findings)
            if self.hook == "enzyme_call_inactive":
                wrapper = wrap(self.module, target, f"cotan.inactive.{target.name}")
                self.findings.inactive.add(wrapper.name)
                expansion.emit_calls(wrapper)
            elif self.hook == "enzyme_batch":
                expansion.emit_calls(target)
            else:
                expansion.emit()
            if otherwise:
                builder.enter(otherwise)


def _expand_all(module: Module, findings: Findings, may_wait: bool = True) -> dict[Value, list[Diagnostic]]:
    """Rewrites the calls that it can, and gives the errors of the others by the function that they are in."""
    failures: dict[Value, list[Diagnostic]] = {}
    for hook, call in _hook_calls(module):
        try:
            _Rewrite(module, hook, call, findings, may_wait).apply()
        except Misuse as misuse:
            failures.setdefault(call.function, []).append(Diagnostic(call.position, misuse.cause, misuse.remedy))
    return failures


def _worth_inlining(function: Value, with_helpers: bool) -> set[Value]:
    """A template or a helper may hand a hook its function and markers. Inlining brings them to the call."""
    found = {function}
    for call in function.instructions if with_helpers else ():
        if call.is_call and call.callee.is_a("Function") and len(list(call.callee.instructions)) <= _LARGEST_HELPER:
            found.add(call.callee)
    return {each for each in found if each.calls and (each.is_local or each.linkage == Linkage.LINKONCE_ODR)}


def _inline(module: Module, functions: set[Value], findings: Findings) -> None:
    for function in functions:
        for holder in (function, *function.calls):
            holder.remove_attribute("optnone")
            holder.remove_attribute("noinline")
        function.add_attribute("alwaysinline")
    for function in filter(None, map(module.lookup, findings.special)):
        if function.is_a("Function"):
            function.remove_attribute("alwaysinline")
    module.add_table(_KEPT, list(filter(None, map(module.lookup, findings.roots))))
    module.run("always-inline")
    for function in {call.function for _, call in _hook_calls(module)}:
        function.remove_attribute("optnone")
        module.run("sroa,early-cse,instsimplify,simplifycfg", function)
    if table := module.lookup(_KEPT):
        table.erase()


def expand_hooks(module: Module, findings: Findings) -> None:
    failures = _expand_all(module, findings)
    for attempt in range(_MOST_ROUNDS):
        inlined = {each for function in failures for each in _worth_inlining(function, attempt < _ROUNDS_WITH_HELPERS)}
        inlined = {each for each in inlined if each.name not in findings.special and not each.name.startswith("cotan.")}
        if not inlined:
            break
        _inline(module, inlined, findings)
        failures = _expand_all(module, findings)
    if failures and (failures := _expand_all(module, findings, may_wait=False)):
        raise CompileError(diagnostic for found in failures.values() for diagnostic in found)
