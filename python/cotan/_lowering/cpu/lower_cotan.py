"""Lowers the cotan dialect to loads, stores and calls of the runtime."""

import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import arith, llvm, vector
from mlir.dialects import complex as complex_dialect

from cotan._ir.calls import STRING, Externals, function_type
from cotan._ir.editing import Rewrite, rewrite_ops
from cotan._ir.layout import POINTER_SIZE, size_of
from cotan._ir.locations import diagnostic, out_of_tape, where
from cotan._ir.walk import CALLS, FUNCTIONS, callee_name, inner_first, is_inside, symbol_name, symbols
from cotan._lowering.cpu.llvm_forms import advance, data_pointer, llvm_type
from cotan._lowering.cpu.lower_memref import has_identity_layout
from cotan._prepare.checkpoints import is_marker
from cotan.dialects.cotan import UNSIZED, expand_accumulate
from cotan.dialects.shaped import integer
from cotan.errors import CompileError
from cotan.passes._base import Pass
from cotan.rules import build
from cotan.rules.build import cast

_BUFFER_ALIGNMENT = 64
_CELL_ALIGNMENT = 8
MESSAGE = "cotan.message"
"""Names the global that holds the text of an op's fault."""
_CAUSES = {"cotan.fault": "message", "cf.assert": "msg"}
_TAKING_MEMORY = {f"cotan.tape_{each}" for each in ("create", "alloc", "copy", "buffer", "defer_free", "of_thread")}


@dataclass(frozen=True)
class LowerCotan(Pass):
    """Lower cotan's ops and cf.assert to upstream ops and calls of the runtime."""

    name = "lower-cotan"

    def run(self, module: ir.Module) -> None:
        rewrite_ops(module, _Lowering(module).rewrites())


def name_messages(module: ir.Module) -> None:
    """Moves the texts of faults to globals, after which a function can be lowered without its callers or locations."""
    lowering, externals = _Lowering(module), Externals(module)
    for name, function in (known := symbols(module)).items():
        for op in inner_first(function) if function.name in FUNCTIONS else ():
            if op.name == "llvm.mlir.addressof" and (old := op.attributes["global_name"].value).startswith(STRING):
                text = known[old].attributes["value"].value_bytes[:-1].decode()
                op.attributes["global_name"] = ir.FlatSymbolRefAttr.get(externals.string_symbol(text, f"{name}."))
            elif op.name in _CAUSES or op.name in _TAKING_MEMORY:
                op.attributes[MESSAGE] = ir.StringAttr.get(externals.string_symbol(lowering.text(op), f"{name}."))
                if op.name in _CAUSES:
                    op.attributes[_CAUSES[op.name]] = ir.StringAttr.get("")


class _Lowering:
    def __init__(self, module: ir.Module) -> None:
        self._module, self._externals = module, Externals(module)

    def rewrites(self) -> dict[str, Rewrite]:
        return {
            "cotan.tape_create": self._tape_create,
            "cotan.tape_destroy": self._tape_destroy,
            "cotan.tape_alloc": self._tape_alloc,
            "cotan.tape_copy": self._tape_copy,
            "cotan.tape_buffer": self._tape_buffer,
            "cotan.tape_store": _tape_store,
            "cotan.tape_load": _tape_load,
            "cotan.tape_defer_free": self._tape_defer_free,
            "cotan.tape_of_thread": self._tape_of_thread,
            "cotan.take_turn": self._turn,
            "cotan.give_back_turn": self._turn,
            "cotan.accumulate": expand_accumulate,
            "cotan.strong_mul": _strong_mul,
            "cotan.fault": self._fault,
            "cotan.with_derivative": lambda op: [op.operands[0]],
            "cotan.cut_off": lambda op: [op.operands[0]],
            "cotan.varies": lambda op: [integer(0, width=1)],
            "cotan.settle": lambda op: [],
            "cotan.size_hint": lambda op: [],
            "cf.assert": self._fault,
            "llvm.call": _drop_marker,
            "func.call": _drop_marker,
        }

    def _message(self, op: ir.Operation) -> ir.Value:
        if MESSAGE in op.attributes:
            return llvm.AddressOfOp(build.pointer(), op.attributes[MESSAGE].value).result
        return self._externals.string(self.text(op))

    def text(self, op: ir.Operation) -> str:
        """Of the fault that an op may raise."""
        if op.name in _CAUSES:
            cause = ir.StringAttr(op.attributes[_CAUSES[op.name]]).value
            # LLVM drops the position of what it moves out of a loop.
            while not where(op.location) and op.parent is not None:
                op = op.parent
            return str(diagnostic(op.location, cause))
        loop = self._outermost_loop(op)
        return out_of_tape(op.location, "the tape") if loop is None else out_of_tape(loop.location)

    @functools.cached_property
    def _first_calls(self) -> dict[str | None, ir.Operation]:
        return {callee_name(op): op for op in reversed(inner_first(self._module.operation)) if op.name in CALLS}

    def _outermost_loop(self, op: ir.Operation) -> ir.Operation | None:
        """The one whose iterations add up, which may be in a caller. Its function gave this one the tape."""
        found, seen = None, set()
        while op.parent is not None and op.name != "cotan.tape_create":
            op = op.parent
            if op.name in ("scf.for", "scf.while"):
                found = op
            elif op.name in FUNCTIONS and ".augmented" in (name := symbol_name(op)) and name not in seen:
                seen.add(name)
                op = self._first_calls.get(name, op)
        return found

    def _tape_create(self, op: ir.Operation) -> Sequence[ir.Value]:
        return [self._externals.call("__cotan_tape_create", [self._message(op)], build.pointer()).result]

    def _tape_destroy(self, op: ir.Operation) -> Sequence[ir.Value]:
        self._externals.call("__cotan_tape_destroy", list(op.operands))
        return []

    def _tape_of_thread(self, op: ir.Operation) -> Sequence[ir.Value]:
        arguments = [op.operands[0], self._message(op)]
        return [self._externals.call("__cotan_tape_of_thread", arguments, build.pointer()).result]

    def _turn(self, op: ir.Operation) -> Sequence[ir.Value]:
        function = f"__cotan_{op.name.removeprefix('cotan.')}"
        return list(self._externals.call(function, list(op.operands), *op.results.types).results)

    def _allocate(self, op: ir.Operation, allocator: str, size: ir.Value, alignment: int) -> ir.Value:
        arguments = [op.operands[0], size, integer(alignment), self._message(op)]
        return self._externals.call(allocator, arguments, build.pointer()).result

    def _tape_alloc(self, op: ir.Operation) -> Sequence[ir.Value]:
        size = op.operands[1]
        alignment = ir.IntegerAttr(op.attributes["alignment"]).value
        if alignment < 1 or alignment.bit_count() != 1:
            raise CompileError(diagnostic(op.location, f"alignment {alignment} is not a power of two"))
        is_constant = isinstance(size, ir.OpResult) and size.owner.name in ("arith.constant", "llvm.mlir.constant")
        return [self._allocate(op, "__cotan_tape_bump" if is_constant else "__cotan_tape_alloc", size, alignment)]

    def _tape_copy(self, op: ir.Operation) -> Sequence[ir.Value]:
        return [self._externals.call("__cotan_tape_copy", [*op.operands, self._message(op)], build.pointer()).result]

    def _tape_buffer(self, op: ir.Operation) -> Sequence[ir.Value]:
        buffer = ir.MemRefType(op.result.type)
        dynamic = [_to_stored(size) for size in list(op.operands)[1:]]
        if len(dynamic) != sum(map(buffer.is_dynamic_dim, range(buffer.rank))) or not has_identity_layout(buffer):
            raise CompileError(
                diagnostic(op.location, "a tape buffer needs the identity layout, and one size for each dynamic extent")
            )
        sizes = [dynamic.pop(0) if buffer.is_dynamic_dim(d) else integer(n) for d, n in enumerate(buffer.shape)]
        strides = [integer(1)]
        for size in reversed(sizes):
            strides.insert(0, self._saturating_product(strides[0], size))
        total = self._saturating_product(strides.pop(0), integer(size_of(buffer.element_type)))
        block = self._allocate(op, "__cotan_tape_alloc", total, _BUFFER_ALIGNMENT)
        if block.type != data_pointer(buffer):
            block = llvm.addrspacecast(data_pointer(buffer), block)
        descriptor = llvm.mlir_poison(llvm_type(buffer))
        for field, value in enumerate([block, block, integer(0)]):
            descriptor = llvm.insertvalue(descriptor, value, [field])
        for dimension, (size, stride) in enumerate(zip(sizes, strides, strict=True)):
            descriptor = llvm.insertvalue(descriptor, size, [3, dimension])
            descriptor = llvm.insertvalue(descriptor, stride, [4, dimension])
        return [cast(descriptor, buffer)]

    def _saturating_product(self, left: ir.Value, right: ir.Value) -> ir.Value:
        return self._externals.call("__cotan_size_product", [left, right], left.type).result

    def _tape_defer_free(self, op: ir.Operation) -> Sequence[ir.Value]:
        tape, memory = op.operands
        if isinstance(memory.type, ir.MemRefType):
            memory = llvm.extractvalue(data_pointer(memory.type), _to_stored(memory), [0])
        if memory.type != build.pointer():
            memory = llvm.addrspacecast(build.pointer(), memory)
        named = op.attributes.get("with")
        name = named.value if isinstance(named, ir.FlatSymbolRefAttr | ir.StringAttr) else "free"
        release = self._externals.address(name, function_type([build.pointer()], None))
        self._externals.call("__cotan_tape_defer", [tape, memory, release, self._message(op)])
        return []

    def _fault(self, op: ir.Operation) -> Sequence[ir.Value]:
        condition = arith.xori(op.operands[0], integer(1, width=1)) if op.name == "cf.assert" else op.operands[0]
        self._externals.call("__cotan_fault_if", [condition, self._message(op)])
        return []


def _strong_mul(op: ir.Operation) -> Sequence[ir.Value]:
    derivative, partial = op.operands
    zero = cast(llvm.mlir_zero(llvm_type(derivative.type)), derivative.type)
    if isinstance(derivative.type, ir.ComplexType):
        return [arith.select(complex_dialect.eq(derivative, zero), zero, complex_dialect.mul(derivative, partial))]
    is_zero = arith.cmpf(arith.CmpFPredicate.OEQ, derivative, zero)
    # Masking the factor, and not the product, lets the product fuse with the sum that it goes into.
    flags = ir.Attribute.parse("#arith.fastmath<nsz,contract>")
    masked = arith.mulf(derivative, arith.select(is_zero, zero, partial), fastmath=flags)
    if isinstance(derivative.type, ir.VectorType) or not _changes_in_loop(derivative, op):
        return [masked]
    # A branch that is never taken keeps the test out of a recurrence.
    product = arith.mulf(derivative, partial, fastmath=flags)
    failed = llvm.intr_expect(arith.cmpf(arith.CmpFPredicate.UNO, product, product), integer(0, width=1))
    return [arith.select(failed, masked, product)]


def _changes_in_loop(value: ir.Value, user: ir.Operation) -> bool:
    loop = user.parent
    while loop.name == "scf.if":
        loop = loop.parent
    return loop.name in ("scf.for", "scf.while") and is_inside(value, build.block_of(loop))


def _tape_store(op: ir.Operation) -> Sequence[ir.Value]:
    value, block, count, index = op.operands
    if UNSIZED in op.attributes and size_of(value.type) > POINTER_SIZE:
        cause = f"a tape cell for '{op.attributes[UNSIZED].value}' has no room for the '{value.type}' that it became"
        raise CompileError(diagnostic(op.location, cause, "state the type's lowering with cotan.rules.lowering"))
    address, alignment = _cell(op, value.type, block, count, index)
    llvm.StoreOp(_to_stored(value), address, alignment=alignment, tbaa=op.attributes.get("tbaa"))
    return []


def _tape_load(op: ir.Operation) -> Sequence[ir.Value]:
    wanted = op.result.type
    address, alignment = _cell(op, wanted, *op.operands)
    load = llvm.LoadOp(_stored_type(wanted), address, alignment=alignment, tbaa=op.attributes.get("tbaa"))
    return [_from_stored(load.result, wanted)]


def _cell(op: ir.Operation, held: ir.Type, block: ir.Value, count: ir.Value, index: ir.Value) -> tuple[ir.Value, int]:
    """The address of a cell, and the alignment that it is sure to have."""
    if isinstance(held, ir.RankedTensorType | ir.UnrankedTensorType):
        raise CompileError(diagnostic(op.location, f"a tape cell cannot hold a value of type '{held}'"))
    offset = ir.IntegerAttr(op.attributes["offset"]).value
    column = advance(block, count, offset) if offset else block
    return advance(column, index, size_of(held)), math.gcd(size_of(held), offset, _CELL_ALIGNMENT)


def _flat(source: ir.Type) -> ir.Type:
    if isinstance(source, ir.VectorType):
        return ir.VectorType.get([math.prod(source.shape)], source.element_type)
    return source


def _stored_type(source: ir.Type) -> ir.Type:
    return llvm_type(_flat(source))


def _to_stored(value: ir.Value) -> ir.Value:
    if value.type != _flat(value.type):
        value = vector.shape_cast(_flat(value.type), value)
    return cast(value, llvm_type(value.type))


def _from_stored(stored: ir.Value, wanted: ir.Type) -> ir.Value:
    value = cast(stored, _flat(wanted))
    return value if value.type == wanted else vector.shape_cast(wanted, value)


def _drop_marker(call: ir.Operation) -> Sequence[ir.Value] | None:
    """No library defines `cotan_checkpoint` and its like, which the function itself still calls."""
    return [] if is_marker(callee_name(call) or "") and not call.results else None
