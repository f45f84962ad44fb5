"""Differentiates one translation unit, from LLVM bitcode to LLVM bitcode."""

import hashlib
import io
from collections.abc import Callable, Collection

from mlir import ir

from cotan import _tuning as tuning
from cotan import passes
from cotan._autodiff import is_explaining
from cotan._drivers.supervisor import announce
from cotan._execution import disk, function_cache
from cotan._execution.codegen import CodegenOptions
from cotan._execution.emit import emit
from cotan._frontends.native import enzyme
from cotan._frontends.native.llvm import extraction
from cotan._frontends.native.llvm.simplify import drop_debug_info_of_declarations
from cotan._frontends.native.llvm_import import simplified, translate
from cotan._ir.context import new_context
from cotan._ir.editing import replace_body_with_stub
from cotan._ir.llvm.builder import define
from cotan._ir.llvm.capi import do
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage
from cotan._ir.walk import has_body, symbols
from cotan._lowering.cpu.split_functions import FOR_CLANG
from cotan._prepare.checkpoints import is_marker
from cotan._prepare.symbols import reachable
from cotan.dialects.shadow_context import IS_LINKED
from cotan.dialects.unwinding import HANDLER
from cotan.errors import Diagnostic


def _empty_copies(module: ir.Module, copies: Collection[str]) -> None:
    """The unit's own functions will replace these. Only the handlers of exceptions need their bodies, to mirror."""
    known = symbols(module)
    needed, indirect_callees = reachable(module, [name for name, op in known.items() if HANDLER in op.attributes])
    # Any function may be the one that takes the address of an indirect callee.
    emptied = set() if indirect_callees else set(copies) - needed
    for function in (op for name, op in known.items() if name in emptied and has_body(op)):
        replace_body_with_stub(function)


def _derive(module: ir.Module, copies: Collection[str]) -> bytes:
    announce("differentiating")
    with function_cache.deferring_transforms():
        passes.run(module, "differentiate", verify=False)
    announce("lowering the derivatives")
    with module.context, ir.Location.unknown():
        module.operation.attributes[FOR_CLANG] = ir.UnitAttr.get()
        _empty_copies(module, copies)
    # Verifying after each pass takes a tenth of the time, and LLVM verifies the result.
    function_cache.lower(module, verify=False)
    return emit(module, "bitcode", CodegenOptions(level=0))


def _derived_once(module: ir.Module, copies: Collection[str]) -> bytes:
    """The module holds only what the requests reach, so an edit to any other function finds this on disk."""
    if is_explaining() or not disk.may_share():
        return _derive(module, copies)
    module.operation.write_bytecode(bytecode := io.BytesIO())
    key = repr(("derivatives", hashlib.sha256(bytecode.getvalue()).hexdigest(), copies, tuning.current()))
    return disk.built_once(key, lambda: _derive(module, copies))


def fill_requests(unit: Module, findings: enzyme.Findings, derive: Callable[[ir.Module], Module] | None = None) -> None:
    """`derive` fills and lowers the requests of a module, for another target than the CPU."""
    wanted = (*findings.requests, *sorted(findings.runtime))
    requests = [name for name in wanted if (request := unit.lookup(name)) and request.calls]
    if not requests:
        return
    reports = [] if derive else enzyme.declare_allocation_reports(unit, findings)
    with extraction.local_symbols_exposed(unit, findings.roots) as (local, owners):
        part = extraction.extract(unit, [*findings.roots, *owners])
        simple = simplified(part, findings)
        hidden = extraction.undo_scaffolding(simple, local, owners)
        module = translate(simple, part, findings, new_context())
        if derive:
            derived = derive(module)
        else:
            module.operation.attributes[IS_LINKED] = ir.UnitAttr.get(module.context)
            copies = [
                each.name for each in simple.functions if not each.is_declaration and extraction.is_copy(each, unit)
            ]
            derived = unit.context.parse(_derived_once(module, copies), "derivatives")
        if reports:
            enzyme.report_allocations(unit)
        extraction.link_back(unit, derived, requests + reports, hidden)


def _erase_markers(unit: Module) -> None:
    for function in [each for each in unit.functions if is_marker(each.name)]:
        for call in function.calls:
            if call.is_a("CallInst") and not call.users:
                call.erase()
        # C++ invokes one where there are destructors to run, and that cannot just be erased.
        if function.calls and function.is_declaration and function.value_type.result.is_void:
            function.linkage = Linkage.INTERNAL
            do.GlobalClearMetadata(function)
            with define(unit, function) as builder:
                builder.finish(None)


def differentiate_unit(unit: Module, debug_kind: str | None, warn: Callable[[Diagnostic], None]) -> None:
    """Resolves every hook. `debug_kind` is the debug information that the user asked for, and all that stays."""
    fill_requests(unit, resolve_hooks(unit, warn))
    finish_unit(unit, debug_kind)


def resolve_hooks(unit: Module, warn: Callable[[Diagnostic], None]) -> enzyme.Findings:
    findings = enzyme.resolve(unit)
    for warning in findings.warnings:
        warn(warning)
    return findings


def finish_unit(unit: Module, debug_kind: str | None) -> None:
    _erase_markers(unit)
    if debug_kind is None:
        do.StripModuleDebugInfo(unit.handle)
    elif debug_kind.startswith("line-"):
        drop_debug_info_of_declarations(unit)
        unit.run("strip-nonlinetable-debuginfo")
    unit.run("globaldce")
    unit.verify("")
