"""Local rewrites: drops hints that would not hold in a derivative, raises libm calls, and defines poison."""

from mlir import ir

from cotan._ir.editing import replace_op
from cotan._ir.walk import CALLS, FUNCTIONS, callee_name, has_body, inner_first, ops_of, symbol_name
from cotan.dialects.shaped import create

_HINTS = (
    "llvm.intr.dbg.",
    "llvm.intr.experimental.noalias.scope.decl",
    "llvm.intr.assume",
    "memref.assume_alignment",
)
_MEMORY_OPS = ("llvm.load", "llvm.store", "llvm.call", "llvm.intr.mem", "llvm.atomicrmw", "llvm.cmpxchg")
# These hold for one execution of a region of code, and a reverse sweep repeats accesses outside of it.
_SCOPED_FACTS = ("alias_scopes", "noalias_scopes", "access_groups")

_UNARY = "acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 floor log log10 log1p log2"
_UNARY += " round roundeven sin sinh sqrt tan tanh trunc"
_LIBM = {name: (f"math.{name}", 1) for name in _UNARY.split()} | {
    "fabs": ("math.absf", 1),
    "atan2": ("math.atan2", 2),
    "copysign": ("math.copysign", 2),
    "pow": ("math.powf", 2),
    "fmax": ("arith.maxnumf", 2),
    "fmin": ("arith.minnumf", 2),
    "fmod": ("arith.remf", 2),
    "fma": ("math.fma", 3),
}


def has_own_rule(function: ir.Operation) -> bool:
    return any(name.startswith("cotan.") for name in function.attributes.keys())  # noqa: SIM118


def drop_hints(module: ir.Module) -> None:
    for op in inner_first(module.operation):
        name = op.name
        if name.startswith(_HINTS):
            replace_op(op, list(op.operands)[: len(op.results)])
        elif name.startswith(_MEMORY_OPS):
            attributes = op.attributes
            for fact in _SCOPED_FACTS:
                if fact in attributes:
                    del attributes[fact]


def raise_libm_calls(module: ir.Module) -> None:
    raised = {}
    for function in ops_of(module.body):
        if function.name in FUNCTIONS and not has_body(function) and not has_own_rule(function):
            name = symbol_name(function)
            if name in _LIBM:
                raised[name] = (*_LIBM[name], ir.F64Type.get())
            elif name.endswith("f") and name[:-1] in _LIBM:
                raised[name] = (*_LIBM[name[:-1]], ir.F32Type.get())
    if not raised:
        return
    for call in inner_first(module.operation):
        if call.name in CALLS and (callee := callee_name(call)) in raised:
            name, arity, type = raised[callee]
            if [value.type for value in call.operands] == [type] * arity and call.results.types == [type]:
                with ir.InsertionPoint(call), call.location:
                    replace_op(call, [create(name, type, *call.operands)])


def _has_float_lanes(type: ir.Type) -> bool:
    return isinstance(type, ir.VectorType) and isinstance(type.element_type, ir.FloatType)


def _ones(type: ir.VectorType) -> ir.Value:
    one = ir.FloatAttr.get(type.element_type, 1.0)
    return create("arith.constant", type, value=ir.DenseElementsAttr.get_splat(type, one))


def define_spare_lanes(shuffle: ir.Operation) -> None:
    """Those for which it picks nothing are poison too."""
    type, mask = shuffle.result.type, list(shuffle.attributes["mask"])
    if _has_float_lanes(type) and -1 in mask:
        picks = ir.DenseI32ArrayAttr.get([lane if pick >= 0 else len(mask) for lane, pick in enumerate(mask)])
        with ir.InsertionPoint(shuffle), shuffle.location:
            replace_op(shuffle, [create(shuffle.name, type, shuffle.clone().result, _ones(type), mask=picks)])


def define_poison(op: ir.Operation) -> None:
    """Replaces scalar poison by zero: a derivative may multiply it by zero, or test it, on any path.

    A vector's spare lanes get ones, since a tie's dry run asks that all lanes be finite, also after a division.
    """
    type = op.result.type
    with ir.InsertionPoint(op), op.location:
        if _has_float_lanes(type):
            replace_op(op, [_ones(type)])
        elif isinstance(type, ir.FloatType):
            replace_op(op, [create("arith.constant", type, value=ir.FloatAttr.get(type, 0.0))])
        elif isinstance(type, ir.IntegerType | ir.IndexType):
            replace_op(op, [create("arith.constant", type, value=ir.IntegerAttr.get(type, 0))])
        elif op.name == "ub.poison" and str(type).startswith("!llvm."):
            replace_op(op, [create("llvm.mlir.zero", type)])


def widen_shuffle(op: ir.Operation) -> None:
    """SSE code permutes doubles as pairs of 32-bit integers. Shuffling whole words keeps each double in one piece."""
    type, mask = op.operands[0].type, list(op.attributes["mask"])
    if type.element_type != ir.IntegerType.get_signless(32) or type.shape[0] % 2 or len(mask) % 2:
        return
    pairs = list(zip(mask[::2], mask[1::2], strict=True))
    if not all((high == low + 1 and low % 2 == 0) or high == low == -1 for low, high in pairs):
        return
    word = ir.IntegerType.get_signless(64)
    with ir.InsertionPoint(op), op.location:
        sides = [create("llvm.bitcast", ir.VectorType.get([type.shape[0] // 2], word), side) for side in op.operands]
        wide_mask = ir.DenseI32ArrayAttr.get([low // 2 for low, _ in pairs])
        shuffled = create(op.name, ir.VectorType.get([len(pairs)], word), *sides, mask=wide_mask)
        replace_op(op, [create("llvm.bitcast", op.result.type, shuffled)])
