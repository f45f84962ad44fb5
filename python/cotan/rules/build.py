"""Short builders for the ops that rules emit. All build at the current insertion point and location."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from mlir import ir
from mlir.dialects import llvm

from cotan._ir import locations
from cotan._ir.integer_terms import PREDICATES
from cotan._ir.layout import DYNAMIC_GEP_INDEX, is_aggregate, is_float
from cotan._ir.walk import CONSTANTS, FUNCTIONS, enclosing

__all__ = [
    "add",
    "alias_tag",
    "block_of",
    "byte_offset",
    "call_library",
    "callee",
    "cast",
    "choose",
    "compare",
    "constant",
    "constant_value",
    "counted_loop",
    "element_type",
    "enclosing_module",
    "fast_math",
    "i1",
    "i32",
    "i64",
    "integer",
    "integer_op",
    "last_op",
    "load",
    "memcpy",
    "memset_zero",
    "multiply",
    "null",
    "op",
    "poison",
    "pointer",
    "select",
    "stack_cell",
    "store",
    "to_integer",
    "value",
    "when",
    "where",
    "while_loop",
    "with_element",
    "word",
]

_FLOAT_PREDICATES = (
    *("false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord"),
    *("ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true"),
)


def op(
    name: str,
    operands: Sequence[ir.Value] = (),
    results: Sequence[ir.Type] = (),
    regions: int = 0,
    **attributes: ir.Attribute,
) -> ir.Operation:
    return ir.Operation.create(name, list(results), list(operands), attributes, regions=regions).operation


def value(name: str, operands: Sequence[ir.Value], type: ir.Type | None = None, **attributes: ir.Attribute) -> ir.Value:
    """Builds an op of one result, which by default has the type of its first operand."""
    return ir.Operation.create(name, [operands[0].type if type is None else type], list(operands), attributes).result


def i1() -> ir.Type:
    return ir.IntegerType.get_signless(1)


def i32() -> ir.Type:
    return ir.IntegerType.get_signless(32)


def i64() -> ir.Type:
    return ir.IntegerType.get_signless(64)


def pointer() -> ir.Type:
    return llvm.PointerType.get()


def integer(number: int) -> ir.IntegerAttr:
    return ir.IntegerAttr.get(i64(), number)


def fast_math(flags: str) -> ir.Attribute:
    return ir.Attribute.parse(f"#arith.fastmath<{flags}>")


def alias_tag(domain: str, group: str, accessed_as: str | None = None) -> ir.Attribute:
    """A `tbaa` attribute. Within a domain, two accesses do not overlap if their groups differ, or their types do."""
    node = f"#llvm.tbaa_root<id = {ir.StringAttr.get(domain)}>"
    for name in filter(None, (group, accessed_as)):
        node = f"#llvm.tbaa_type_desc<id = {ir.StringAttr.get(name)}, members = {{<{node}, 0>}}>"
    return ir.Attribute.parse(f"[#llvm.tbaa_tag<base_type = {node}, access_type = {node}, offset = 0>]")


def element_type(type: ir.Type) -> ir.Type:
    return type.element_type if isinstance(type, ir.ShapedType) else type


def with_element(type: ir.Type, element: ir.Type) -> ir.Type:
    """A type of the same shape as a scalar or vector `type`, with another element."""
    return ir.VectorType.get(type.shape, element) if isinstance(type, ir.VectorType) else element


def constant(type: ir.Type, number: complex) -> ir.Value:
    """A constant of an integer, index, float or complex type, or a splat of a vector type."""
    element = element_type(type)
    if isinstance(element, ir.ComplexType):
        parts = [ir.FloatAttr.get(element.element_type, part) for part in (number.real, number.imag)]
        return op("complex.constant", results=[type], value=ir.ArrayAttr.get(parts)).result
    attribute: ir.Attribute
    if is_float(element):
        attribute = ir.FloatAttr.get(element, number.real)
    else:
        attribute = ir.IntegerAttr.get(element, int(number.real))
    if isinstance(type, ir.ShapedType):
        attribute = ir.DenseElementsAttr.get_splat(type, attribute)
    return op("arith.constant", results=[type], value=attribute).result


def word(number: int) -> ir.Value:
    """An `i64` constant."""
    return constant(i64(), number)


def null() -> ir.Value:
    return value("llvm.mlir.zero", [], pointer())


def constant_value(value: ir.Value) -> int | None:
    """The number that an integer or index constant stands for; None for any other value."""
    if not isinstance(value, ir.OpResult):
        return None
    owner = value.owner.operation
    if owner.name not in CONSTANTS:
        return None
    attribute = owner.attributes["value"]
    return int(attribute.value) if isinstance(attribute, ir.IntegerAttr | ir.BoolAttr) else None


def poison(type: ir.Type) -> ir.Value:
    is_llvm = isinstance(type, llvm.PointerType) or is_aggregate(type)
    return op("llvm.mlir.poison" if is_llvm else "ub.poison", results=[type]).result


def add(left: ir.Value, right: ir.Value) -> ir.Value:
    """A sum of derivatives, whose order is ours to choose."""
    name = "complex.add" if isinstance(left.type, ir.ComplexType) else "arith.addf"
    return value(name, [left, right], fastmath=fast_math("reassoc,nsz,contract"))


def multiply(derivative: ir.Value, partial: ir.Value) -> ir.Value:
    name = "complex.mul" if isinstance(derivative.type, ir.ComplexType) else "arith.mulf"
    return value(name, [derivative, partial], fastmath=fast_math("nsz,contract"))


def integer_op(name: str, left: ir.Value, right: ir.Value | int) -> ir.Value:
    """`arith.<name>` on integers. Sums, differences and products must not overflow."""
    if isinstance(right, int):
        right = constant(left.type, right)
    if name in ("addi", "subi", "muli"):
        return value(f"arith.{name}", [left, right], overflowFlags=ir.Attribute.parse("#arith.overflow<nsw>"))
    return value(f"arith.{name}", [left, right])


def to_integer(number: ir.Value, type: ir.Type, signed: bool = True) -> ir.Value:
    """Converts between integer and index types."""
    source = number.type
    if source == type:
        return number
    if not (isinstance(source, ir.IntegerType) and isinstance(type, ir.IntegerType)):
        return value("arith.index_cast" if signed else "arith.index_castui", [number], type)
    if source.width > type.width:
        return value("arith.trunci", [number], type)
    return value("arith.extsi" if signed else "arith.extui", [number], type)


def compare(predicate: str, left: ir.Value, right: ir.Value | float) -> ir.Value:
    """Compares integers, floats or LLVM pointers, with a predicate as `arith.cmpi` or `arith.cmpf` spells it."""
    if not isinstance(right, ir.Value):
        right = constant(left.type, right)
    if is_float(element_type(left.type)):
        name, code = "arith.cmpf", _FLOAT_PREDICATES.index(predicate)
    else:
        name = "llvm.icmp" if isinstance(left.type, llvm.PointerType) else "arith.cmpi"
        code = PREDICATES.index(predicate)
    return value(name, [left, right], with_element(left.type, i1()), predicate=integer(code))


def select(condition: ir.Value, then: ir.Value, otherwise: ir.Value) -> ir.Value:
    return value("arith.select", [condition, then, otherwise], then.type)


def byte_offset(base: ir.Value, offset: ir.Value | int) -> ir.Value:
    """An LLVM pointer `offset` bytes after `base`."""
    if isinstance(offset, int):
        if offset == 0:
            return base
        offset = constant(i64(), offset)
    byte = ir.TypeAttr.get(ir.IntegerType.get_signless(8))
    indices = ir.DenseI32ArrayAttr.get([DYNAMIC_GEP_INDEX])
    return value("llvm.getelementptr", [base, offset], elem_type=byte, rawConstantIndices=indices)


def load(type: ir.Type, address: ir.Value, alignment: int | None = None) -> ir.Value:
    return value("llvm.load", [address], type, **({"alignment": integer(alignment)} if alignment else {}))


def store(stored: ir.Value, address: ir.Value, alignment: int | None = None) -> None:
    ir.Operation.create("llvm.store", [], [stored, address], {"alignment": integer(alignment)} if alignment else {})


def memset_zero(address: ir.Value, size: ir.Value) -> None:
    zero = constant(ir.IntegerType.get_signless(8), 0)
    op("llvm.intr.memset", [address, zero, size], isVolatile=ir.BoolAttr.get(False))


def memcpy(target: ir.Value, source: ir.Value, size: ir.Value, may_overlap: bool = False) -> None:
    name = "llvm.intr.memmove" if may_overlap else "llvm.intr.memcpy"
    op(name, [target, source, size], isVolatile=ir.BoolAttr.get(False))


def block_of(operation: ir.Operation | ir.OpView, region: int = 0) -> ir.Block:
    return operation.regions[region].blocks[0]


def last_op(block: ir.Block) -> ir.OpView:
    """A block's terminator. Takes time in proportion to the block's length."""
    return block.operations[-1]


@contextmanager
def when(condition: ir.Value) -> Iterator[None]:
    """Builds its body under an `scf.if` without results."""
    with ir.InsertionPoint(op("scf.if", [condition], regions=2).regions[0].blocks.append()):
        yield
        op("scf.yield")


def choose(
    condition: ir.Value,
    types: Sequence[ir.Type],
    then: Callable[[], Sequence[ir.Value]],
    otherwise: Callable[[], Sequence[ir.Value]],
) -> list[ir.Value]:
    """Builds an `scf.if` whose sides yield what the two functions build."""
    branch = op("scf.if", [condition], types, regions=2)
    for region, side in zip(branch.regions, (then, otherwise), strict=True):
        with ir.InsertionPoint(region.blocks.append()):
            op("scf.yield", side())
    return list(branch.results)


@contextmanager
def counted_loop(count: ir.Value) -> Iterator[ir.Value]:
    """Builds its body under an `scf.for` from 0 to `count`, and gives the induction variable."""
    loop = op("scf.for", [constant(count.type, 0), count, constant(count.type, 1)], regions=1)
    body = loop.regions[0].blocks.append(count.type)
    with ir.InsertionPoint(body):
        yield body.arguments[0]
        op("scf.yield")


def callee(operation: ir.Operation | ir.OpView) -> str:
    """The name of the function or intrinsic that an op calls directly; empty for any other op."""
    named = operation.attributes.get("callee") or operation.attributes.get("intrin")
    return str(named.value) if isinstance(named, ir.FlatSymbolRefAttr | ir.StringAttr) else ""


def where(operation: ir.Operation | ir.OpView) -> str:
    """An op's `file:line:col`, for a `cotan.errors.Diagnostic`."""
    return locations.where(operation.location)


def enclosing_module() -> ir.Operation:
    """The module around the current insertion point."""
    current = ir.InsertionPoint.current.block.owner.operation
    while current.name != "builtin.module" and current.parent is not None:
        current = current.parent
    return current


def call_library(name: str, arguments: Sequence[ir.Value], results: Sequence[ir.Type] = ()) -> list[ir.Value]:
    """Calls an external C function of at most one result, declaring it if the module does not yet."""
    from cotan.rules._registry import function_model

    module = enclosing_module()
    symbols = ir.SymbolTable(module)
    if name in symbols:
        function = symbols[name]
    else:
        with ir.InsertionPoint(block_of(module)), ir.Location.unknown():
            function = function_model("llvm.func").declare(name, [each.type for each in arguments], results, "public")
    return function_model(function.operation.name).call(function, arguments)


def while_loop(
    initial: Sequence[ir.Value], condition: Callable[..., ir.Value], step: Callable[..., Sequence[ir.Value]]
) -> list[ir.Value]:
    types = [value.type for value in initial]
    loop = ir.Operation.create("scf.while", types, list(initial), regions=2)
    with ir.InsertionPoint(block := loop.regions[0].blocks.append(*types)):
        ir.Operation.create("scf.condition", [], [condition(*block.arguments), *block.arguments])
    with ir.InsertionPoint(block := loop.regions[1].blocks.append(*types)):
        ir.Operation.create("scf.yield", [], list(step(*block.arguments)))
    return list(loop.results)


def cast(value: ir.Value, to: ir.Type) -> ir.Value:
    """Views a value as its LLVM form, or back. The cast cancels out in the conversion to LLVM."""
    if value.type == to:
        return value
    return ir.Operation.create("builtin.unrealized_conversion_cast", [to], [value]).result


def stack_cell(type: ir.Type, count: int = 1, within: ir.Operation | None = None) -> ir.Value:
    """Memory in the frame of the current function, or of a kernel, so that a loop does not grow the stack."""
    here = within or ir.InsertionPoint.current.block.owner.operation
    owner = here if within or here.name in FUNCTIONS else enclosing(here, *FUNCTIONS)
    assert owner is not None
    with ir.InsertionPoint.at_block_begin(block_of(owner)):
        return value("llvm.alloca", [constant(i64(), count)], pointer(), elem_type=ir.TypeAttr.get(type))
