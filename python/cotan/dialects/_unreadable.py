"""Errors for IR that cotan cannot take, each with a way on."""

import math
import re
from dataclasses import replace

from mlir import ir

from cotan._ir import layout
from cotan._ir.locations import diagnostic, where
from cotan.errors import CompileError, Diagnostic

_FROM_STABLEHLO = (
    "convert it to linalg first, with the package iree-base-compiler: "
    "iree-opt --iree-stablehlo-input-transformation-pipeline FILE"
)
_FROM_FIR = "give cotan the Fortran source, or convert this to LLVM IR first, with flang's 'tco FILE -o OUT.ll'"
_ROUTES = {"stablehlo": _FROM_STABLEHLO, "chlo": _FROM_STABLEHLO, "fir": _FROM_FIR, "hlfir": _FROM_FIR}
_OWN_DIALECT = "define the dialect with --irdl-file or rules.load_dialect, or convert it to upstream's dialects first"
_UNKNOWN_DIALECT = re.compile(r"(?i)unregistered dialect|dialect .\w+. not found|custom op '\w+\.[\w.]+' is unknown")
_ROUTED = re.compile(rb"(?<![\w$.@%])(" + "|".join(_ROUTES).encode() + rb")\.\w")


def with_route(error: Diagnostic, text: bytes) -> Diagnostic:
    """Adds a remedy to the parser's complaint about a dialect that it does not know."""
    if not _UNKNOWN_DIALECT.search(error.cause):
        return error
    dialect = _ROUTED.search(text)
    # Upstream's note lists every dialect, and says how to register one in C++.
    return replace(error, remedy=_ROUTES[dialect[1].decode()] if dialect else _OWN_DIALECT, notes=())


def refuse_unregistered(module: ir.Module) -> None:
    """For a module that was parsed with unknown dialects allowed only for the sake of Enzyme's."""
    unknown: list[ir.Operation] = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        if not op.name.startswith("enzyme.") and not module.context.is_registered_operation(op.name):
            unknown.append(op)
        return ir.WalkResult.ADVANCE

    module.operation.walk(visit, ir.WalkOrder.PRE_ORDER)
    for op in unknown:
        remedy = _ROUTES.get(op.name.partition(".")[0], _OWN_DIALECT)
        raise CompileError(diagnostic(op.location, f"'{op.name}' is an op of an unregistered dialect", remedy))


def check_vector_sizes(module: ir.Module, most: int = layout.MAX_SCALARS) -> None:
    """Refuses a vector that is past the limit, before any pass spends minutes on it."""
    found: list[tuple[ir.Type, ir.Operation]] = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        types = op.results.types
        if len(op.regions):
            types += [type for region in op.regions for block in region for type in block.arguments.types]
        vectors = (each for each in types if isinstance(each, ir.VectorType))
        found.extend((each, op) for each in vectors if math.prod(each.shape) > most)
        return ir.WalkResult.INTERRUPT if found else ir.WalkResult.ADVANCE

    module.operation.walk(visit, ir.WalkOrder.PRE_ORDER)
    for type, op in found:
        raise layout.too_large(type, where(op.location), most)
