"""Imports LLVM IR into MLIR, after resolving its hooks and simplifying it."""

import warnings
from collections import defaultdict
from collections.abc import Callable, Collection

from mlir import ir

from cotan import rules
from cotan._frontends.native import enzyme, screening, tools
from cotan._frontends.native.llvm.boost_math import restate_finite_sums
from cotan._frontends.native.llvm.catches import convert_catches
from cotan._frontends.native.llvm.computed_gotos import number_labels
from cotan._frontends.native.llvm.cxx_library import library_likenesses
from cotan._frontends.native.llvm.declared_types import Parameter, declared_parameters
from cotan._frontends.native.llvm.early_exits import SETTLED_PREFIX, restate_early_exits, uncover_tests
from cotan._frontends.native.llvm.eigen import VARIES_PREFIX, restate_packet_math, restate_reflections
from cotan._frontends.native.llvm.simplify import allow_optimization, simplify
from cotan._frontends.native.llvm.strict_math import refuse_strict_math
from cotan._frontends.native.llvm.support import FAULT_PREFIX, link_support
from cotan._frontends.native.llvm.text_positions import add_text_positions, place_included_statements
from cotan._frontends.native.llvm.variadics import expand_variadics
from cotan._frontends.native.options import tape_budget_of
from cotan._ir.editing import replace_op
from cotan._ir.llvm.capi import do, sized
from cotan._ir.llvm.module import Module, new_context
from cotan._ir.llvm.values import Linkage
from cotan._ir.locations import file_location, from_mlir_error
from cotan._ir.walk import callee_name, inner_first, symbol_name
from cotan._prepare.checkpoints import is_marker
from cotan._prepare.ties import SETTLED
from cotan.dialects._request import TAPE_BUDGET
from cotan.dialects.cotan import fault

# LLVM's encoding of `memory(inaccessiblemem: readwrite)`: two bits for each kind of memory, this being the second.
_ONLY_INACCESSIBLE_MEMORY = 0b11 << 2
# The parameters, from 1, through which OpenMP's runtime gives a thread its iterations.
_SHARE_OF_A_LOOP = {"__kmpc_for_static_init": range(4, 8), "__kmpc_dispatch_next": range(3, 7)}


def import_llvm(
    data: bytes,
    name: str,
    context: ir.Context,
    *,
    keep_inline: bool = True,
    warn: Callable[[str], None] = warnings.warn,
) -> ir.Module:
    """Reads LLVM IR, as text or bitcode. Without `keep_inline`, inline functions go once they have no callers."""
    with new_context() as llvm_context:
        module = llvm_context.parse(data, name)
        module.verify(name)
        for symbol in (*module.functions, *module.variables):
            screening.screen_symbol(sized(symbol.name)[0], name)
        add_text_positions(module, data, name)
        discardable = (Linkage.AVAILABLE_EXTERNALLY,) + (Linkage.LINKONCE_ODR,) * (not keep_inline)
        kept = {symbol.name for symbol in module.definitions if symbol.linkage not in discardable}
        findings = enzyme.resolve(module)
        for warning in findings.warnings:
            warn(f"{warning.where}: {warning.cause}")
        return translate(simplified(module, findings, kept), module, findings, context)


def simplified(module: Module, findings: enzyme.Findings, kept: Collection[str] = ()) -> Module:
    place_included_statements(module)
    findings.inactive |= link_support(module, but=findings.special)
    findings.like |= library_likenesses(module)
    allow_optimization(module)
    number_labels(module)
    refuse_strict_math(module)
    restate_packet_math(module)
    restate_reflections(module)
    restate_finite_sums(module)
    ruled = findings.special | {each.name for each in module.functions if rules.has_call_model(each.name)}
    expand_variadics(module, but=ruled)
    findings.inactive |= convert_catches(module, ruled, {*kept, *findings.roots})
    for variable in module.variables:
        # Clang declares the library's virtual tables as if they could change.
        if variable.is_declaration and variable.name.startswith(("_ZTV", "_ZTI")):
            do.SetGlobalConstant(variable, True)
    sealed = findings.special
    for function in module.functions:
        name = function.name
        if is_marker(name):
            # It must stay in its loop, but need not keep anything else there.
            function.add_attribute("memory", _ONLY_INACCESSIBLE_MEMORY)
            function.add_attribute("nounwind")
            function.add_attribute("willreturn")
        for position in _SHARE_OF_A_LOOP.get(name.rpartition("_")[0], ()):
            # Otherwise any call in an OpenMP loop might change its bounds, and it could not be counted.
            function.add_attribute("captures", 0, position)
        if is_marker(name) or rules.has_call_model(name):
            sealed.add(name)
    uncover_tests(module, sealed)
    result = simplify(module, {*kept, *findings.roots}, sealed)
    restate_early_exits(result)
    return result


def translate(module: Module, source: Module, findings: enzyme.Findings, context: ir.Context) -> ir.Module:
    """`source` is the module before it was simplified, which still has the declared types."""
    command = [tools.mlir_translate(), "--import-llvm", "--mlir-print-debuginfo"]
    try:
        imported = ir.Module.parse(_with_whole_paths(tools.run(command, module.bitcode()), source, context), context)
    except ir.MLIRError as error:
        raise from_mlir_error(error) from None
    findings.attach(imported)
    with context:
        if budget := tape_budget_of(source):
            imported.operation.attributes[TAPE_BUDGET] = rules.build.integer(budget)
        for op in imported.body.operations:
            function = source.lookup(symbol_name(op)) if op.operation.name == "llvm.func" else None
            if function is not None and not function.is_declaration:
                _set_declared_types(op.operation, declared_parameters(function))
    if any(function.name.startswith((FAULT_PREFIX, VARIES_PREFIX, SETTLED_PREFIX)) for function in module.functions):
        _raise_ops(imported)
    return imported


def _with_whole_paths(text: bytes, source: Module, context: ir.Context) -> bytes:
    """Run in /a/b, Clang records /a/c/x.c as c/x.c in the folder /a. The importer's locations drop the folder."""
    paths = defaultdict(set)
    for function in source.functions:
        paths[function.file_name].add(function.path)
    for name, (path, *others) in paths.items():
        if name and path != name and not others:
            old, new = (str(file_location(each, 0, 0, context)).removesuffix("0:0)") for each in (name, path))
            text = text.replace(old.encode(), new.encode())
    return text


def _raise_ops(module: ir.Module) -> None:
    """Replaces the calls that stand for cotan's own ops."""
    for op in inner_first(module.operation):
        if op.name == "llvm.call" and (callee := callee_name(op) or "").startswith(FAULT_PREFIX):
            with ir.InsertionPoint(op), op.location:
                always = rules.build.constant(rules.build.i1(), 1)
                fault(always, callee.removeprefix(FAULT_PREFIX))
            op.erase()
        elif op.name == "llvm.call" and callee.startswith(SETTLED_PREFIX):
            for use in op.result.uses:
                use.owner.attributes[SETTLED] = ir.UnitAttr.get(module.context)
            replace_op(op, list(op.operands))
        elif op.name == "llvm.call" and callee.startswith(VARIES_PREFIX):
            with ir.InsertionPoint(op), op.location:
                marks = {"at_any_order": ir.UnitAttr.get()}
                replace_op(op, [rules.build.value("cotan.varies", list(op.operands), op.result.type, **marks)])


def _set_declared_types(function: ir.Operation, parameters: list[Parameter]) -> None:
    declared = [
        {"cotan.pointee": each.element, "cotan.assumed_shape": each.assumed_shape, "cotan.contents": each.contents}
        for each in parameters
    ]
    if not any(any(types.values()) for types in declared):
        return
    existing = function.attributes.get("arg_attrs") or [ir.DictAttr.get({})] * len(parameters)
    dictionaries = []
    for attributes, types in zip(existing, declared, strict=True):
        entries = {name: ir.Attribute.parse(type) for name, type in types.items() if type}
        dictionaries.append(ir.DictAttr.get({entry.name: entry.attr for entry in attributes} | entries))
    function.attributes["arg_attrs"] = ir.ArrayAttr.get(dictionaries)
