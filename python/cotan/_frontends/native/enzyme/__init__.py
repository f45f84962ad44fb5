"""Enzyme's calling contract. Its hooks and registrations become requests, attributes and a little glue code."""

from cotan._frontends.native.enzyme.contexts import (
    declare_allocation_reports,
    report_allocations,
    resolve_context_calls,
)
from cotan._frontends.native.enzyme.findings import Findings
from cotan._frontends.native.enzyme.fixed_points import resolve_fixed_points
from cotan._frontends.native.enzyme.hooks import expand_hooks, first_hook_position
from cotan._frontends.native.enzyme.operands import define_markers
from cotan._frontends.native.enzyme.other_calls import resolve_other_calls
from cotan._frontends.native.enzyme.registrations import read_registrations
from cotan._frontends.native.enzyme.written_ir import refuse_ir_attributes
from cotan._frontends.native.llvm.stop_gradient import define_stop_gradient
from cotan._frontends.native.options import settings_of
from cotan._frontends.native.targets import require_64_bits
from cotan._ir.llvm.module import Module

__all__ = ["Findings", "declare_allocation_reports", "refuse_ir_attributes", "report_allocations", "resolve"]


def resolve(module: Module) -> Findings:
    """Rewrites the module so that it calls requests, which are declared but not yet defined, in place of hooks."""
    findings = Findings()
    if (where := first_hook_position(module)) is not None:
        require_64_bits(where, module.target, module.size_of(module.pointer_type))
        findings.settings = settings_of(module, where)
    read_registrations(module, findings)
    expand_hooks(module, findings)
    resolve_context_calls(module, findings)
    resolve_fixed_points(module, findings)
    resolve_other_calls(module, findings)
    define_markers(module)
    define_stop_gradient(module)
    return findings
