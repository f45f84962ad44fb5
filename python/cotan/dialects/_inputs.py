"""Dialects that a program may be written in, but that neither the engine nor a back end takes as they are."""

from mlir import ir
from mlir.passmanager import PassManager

from cotan._ir.locations import diagnostic
from cotan._ir.walk import FUNCTIONS
from cotan.errors import CompileError

_FROM_TOSA = """
    tosa-optional-decompositions, canonicalize, tosa-to-scf, tosa-to-linalg-named, canonicalize,
    tosa-to-linalg, tosa-to-arith{include-apply-rescale}, tosa-to-tensor, canonicalize
"""
_MAY_MAKE_SPARSE = ("func.func", "tensor.empty", "bufferization.alloc_tensor", "arith.constant")


def restate_inputs(module: ir.Module) -> None:
    """Lowers tosa to linalg. Refuses sparse tensors, and Enzyme's ops, which should be gone by now."""
    with_tosa: list[ir.Operation] = []
    refused: dict[str, ir.Operation] = {}

    def visit(op: ir.Operation) -> ir.WalkResult:
        name = op.name
        if name.startswith("tosa."):
            while op.parent is not None and op.name not in FUNCTIONS:
                op = op.parent
            if op.name in FUNCTIONS and op not in with_tosa[-1:]:
                with_tosa.append(op)
        elif name.startswith("enzyme."):
            refused.setdefault("enzyme", op)
        elif name.startswith("sparse_tensor.") or (name in _MAY_MAKE_SPARSE and _has_sparse_type(op)):
            refused.setdefault("sparse", op)
        return ir.WalkResult.ADVANCE

    module.operation.walk(visit, ir.WalkOrder.PRE_ORDER)
    if (op := refused.get("enzyme")) is not None:
        raise CompileError(diagnostic(op.location, f"'{op.name}' has not been filled", "run --enzyme first"))
    if (op := refused.get("sparse")) is not None:
        remedy = (
            "pass its values and coordinates as dense tensors; or first run --linalg-generalize-named-ops "
            "--sparsification-and-bufferization --sparse-storage-specifier-to-llvm, and differentiate the buffers"
        )
        raise CompileError(diagnostic(op.location, "a tensor with a sparse encoding is not supported", remedy))
    for function in with_tosa:
        PassManager.parse(f"{function.name}({' '.join(_FROM_TOSA.split())})", module.context).run(function)


def _has_sparse_type(op: ir.Operation) -> bool:
    signature = op.attributes["function_type"].value if op.name == "func.func" else None
    types = [*signature.inputs, *signature.results] if signature else op.results.types
    encodings = [type.encoding for type in types if isinstance(type, ir.RankedTensorType)]
    return any(_is_sparse(each) for each in encodings if each is not None)


def _is_sparse(encoding: ir.Attribute) -> bool:
    from mlir.dialects import sparse_tensor

    try:
        sparse_tensor.EncodingAttr(encoding)
    except ValueError:
        return False
    return True
