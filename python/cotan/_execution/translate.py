"""Translates a module in the LLVM dialect to LLVM IR."""

from collections.abc import Iterator
from contextlib import contextmanager

from mlir import ir

from cotan._ir.capi import translate_to_llvm
from cotan._ir.locations import diagnostic
from cotan.errors import CompileError, Diagnostic

_TRANSLATABLE = ("llvm.", "omp.", "nvvm.", "builtin.module")


def translate(module: ir.Module, llvm_context: int, triple: str, data_layout: str) -> int:
    """The target applies unless the module names its own."""
    _check_lowered(module)
    errors = []

    def collect(found: ir.Diagnostic) -> bool:
        # The only warnings are about cotan's own attributes, which mean nothing to LLVM.
        if found.severity == ir.DiagnosticSeverity.ERROR:
            errors.append(diagnostic(found.location, str(found.message)))
        return True

    # Translation folds sizes and picks alignments, so it must know the layout.
    defaults = {"llvm.target_triple": triple, "llvm.data_layout": data_layout}
    if "dlti.dl_spec" in module.operation.attributes:
        del defaults["llvm.data_layout"]
    with module.context.attach_diagnostic_handler(collect), _for_llvm(module, defaults):
        translated = translate_to_llvm(module, llvm_context)
    if not translated:
        raise CompileError(errors or [Diagnostic("", "cannot translate the module to LLVM IR")])
    return translated


@contextmanager
def _for_llvm(module: ir.Module, defaults: dict[str, str]) -> Iterator[None]:
    """Hides cotan's attributes, since the warning about each would print its whole function or module."""
    attributes = module.operation.attributes
    holders = [attributes, *(op.attributes for op in module.body)]
    hidden = [(each, name, each[name]) for each in holders for name in each.keys() if name.startswith("cotan.")]  # noqa: SIM118
    missing = [name for name in defaults if name not in attributes]
    for name in missing:
        attributes[name] = ir.StringAttr.get(defaults[name], module.context)
    for holder, name, _ in hidden:
        del holder[name]
    try:
        yield
    finally:
        for name in missing:
            del attributes[name]
        for holder, name, attribute in hidden:
            holder[name] = attribute


def _check_lowered(module: ir.Module) -> None:
    left: dict[str, ir.Location] = {}

    def visit(op: ir.Operation) -> ir.WalkResult:
        if op.name.startswith(_TRANSLATABLE):
            return ir.WalkResult.ADVANCE
        left.setdefault(op.name, op.location)
        return ir.WalkResult.SKIP

    module.operation.walk(visit, ir.WalkOrder.PRE_ORDER)
    if len(left) > 1:
        # Casts remain only around the ops that are the real cause.
        left.pop("builtin.unrealized_conversion_cast", None)
    remedy = "run --lower-to-cpu first; an op that it does not cover needs a @rules.lowering, or a pass before it"
    found = [diagnostic(location, f"cannot generate code for '{name}'", remedy) for name, location in left.items()]
    for op in module.body.operations:
        if "cotan.derivative" in op.attributes and not any(len(region.blocks) for region in op.regions):
            found.append(diagnostic(op.location, "this derivative request has no body", "run --differentiate first"))
    if found:
        raise CompileError(found)
