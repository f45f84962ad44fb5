"""Enzyme's calling contract. Its hooks and registrations become requests, attributes and a little glue code."""

from cotan._frontend.enzyme.findings import Findings
from cotan._frontend.enzyme.hooks import expand_hooks
from cotan._frontend.enzyme.operands import define_markers
from cotan._frontend.enzyme.registrations import read_registrations
from cotan._frontend.llvm.module import Module

__all__ = ["Findings", "resolve"]


def resolve(module: Module) -> Findings:
    """Rewrites the module so that it calls requests, which are declared but not yet defined, in place of hooks."""
    findings = Findings()
    read_registrations(module, findings)
    expand_hooks(module, findings)
    define_markers(module)
    return findings
