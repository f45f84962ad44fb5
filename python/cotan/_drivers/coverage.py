"""Lists what the registry does with every op of the supported dialects. docs/coverage.md is its output."""

import importlib
import textwrap

from cotan import rules

_DIALECTS = "func arith math complex index ub scf cf affine memref tensor linalg bufferization vector llvm".split()
STATUSES = ("Modelled", "Inactive", "Structural", "Refused")

# These need no model: they declare a symbol, end a block, or are rewritten when a program is prepared.
STRUCTURAL = """
    affine.delinearize_index affine.for affine.if affine.linearize_index affine.load affine.parallel affine.prefetch
    affine.store affine.vector_load affine.vector_store affine.yield cf.br cf.cond_br cf.switch func.func func.return
    linalg.yield llvm.br llvm.call_intrinsic llvm.comdat llvm.comdat_selector llvm.cond_br llvm.func llvm.invoke
    llvm.landingpad llvm.linker_options llvm.mlir.global llvm.mlir.global_ctors llvm.mlir.global_dtors llvm.module_flags
    llvm.resume llvm.return llvm.switch llvm.unreachable memref.alloca_scope memref.alloca_scope.return
    memref.atomic_yield memref.global memref.realloc scf.condition scf.execute_region scf.forall.in_parallel
    scf.index_switch scf.reduce scf.reduce.return scf.yield tensor.yield ub.unreachable vector.yield
""".split()

_INTRODUCTION = """# Coverage of ops

`cotan-doctor --ops` prints this page from the registry of models, and a test keeps the two equal.

| Status | Meaning |
| --- | --- |
| Modelled | Has a derivative, or is restated in ops that have. A model may still refuse a case, with an error |
| Inactive | No derivative passes through it |
| Structural | Declares a symbol, ends a block, or is rewritten before differentiation |
| Refused | Has no model, so a derivative that reaches it is an error. A [plugin](rules.md) can add one |
"""


def ops_of(dialect: str) -> list[str]:
    classes = vars(importlib.import_module(f"mlir.dialects._{dialect}_ops_gen")).values()
    return sorted({each.OPERATION_NAME for each in classes if hasattr(each, "OPERATION_NAME")})


def status_of(name: str) -> str:
    model = rules.registered().get(name)
    if isinstance(model, rules.Inactive):
        return "Inactive"
    if model is not None or name in rules.decompositions():
        return "Modelled"
    return "Structural" if name in STRUCTURAL else "Refused"


def page() -> str:
    counts = [f"| Dialect | {' | '.join(STATUSES)} |", "| --- " * (1 + len(STATUSES)) + "|"]
    sections = []
    for dialect in _DIALECTS:
        groups: dict[str, list[str]] = {status: [] for status in STATUSES}
        for name in ops_of(dialect):
            groups[status_of(name)].append(f"`{name.partition('.')[2]}`")
        counts.append(f"| [{dialect}](#{dialect}) | {' | '.join(str(len(names)) for names in groups.values())} |")
        items = [f"- {status}: {', '.join(names)}" for status, names in groups.items() if names]
        sections.append("\n".join([f"## {dialect}\n", *(textwrap.fill(i, 120, subsequent_indent="  ") for i in items)]))
    return "\n\n".join([_INTRODUCTION.rstrip(), "\n".join(counts), *sections])
