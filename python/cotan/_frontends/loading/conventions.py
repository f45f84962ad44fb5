"""Wraps a function so that it takes and returns single values, whatever its language passes through pointers."""

from collections.abc import Iterator, Sequence
from itertools import count

from mlir import ir
from mlir.dialects import func, llvm

from cotan._frontends.loading import aggregates
from cotan._frontends.loading.types import dtype_of
from cotan._frontends.python.tree import Nested, flatten, leaves, unflatten
from cotan._ir.calls import argument_attributes, call_function, function_signature, set_argument_attributes
from cotan.rules import build, layout

# On a Fortran descriptor, and on the pointer to the elements in its wrapper: a tensor type of its rank and element.
ASSUMED_SHAPE = "cotan.assumed_shape"

_PASSED_ON = {"cotan.pointee", "llvm.dereferenceable"}
_SLOT_ALIGNMENT = 64
# From Flang's ISO_Fortran_binding.h.
_DESCRIPTOR_VERSION = 20240719
_TYPE_CODES = {"i1": 7, "i2": 8, "i4": 9, "i8": 10, "f4": 27, "f8": 28, "c8": 34, "c16": 35}

Attributes = dict[str, ir.Attribute]


class Convention:
    """`arguments` and `results` hold the types of the single values, nested as Python gives and gets them.

    C passes and returns a large struct through a pointer. Fortran passes an assumed-shape array through a pointer to a
    descriptor, which becomes a pointer to the elements, followed by the extents.
    """

    def __init__(self, function: ir.Operation) -> None:
        self._function = function
        inputs, results = function_signature(function)
        self._parameters = list(zip(inputs, argument_attributes(function), strict=True))
        self._given = [(type_, known) for type_, known in self._parameters if "llvm.sret" not in known]
        self.arguments = tuple(_fields(*parameter) for parameter in self._given)
        returned = [known["llvm.sret"].value for _, known in self._parameters if "llvm.sret" in known]
        self.results = tuple(map(aggregates.fields, [*returned, *results]))

    def is_flat(self) -> bool:
        return (list(self.arguments), list(self.results)) == function_signature(self._function)

    def numbered_arguments(self) -> tuple[Nested, ...]:
        """Python gives no extents: they come with the array."""
        pairs = zip(numbered(self.arguments), self._given, strict=True)
        return tuple(numbers[0] if ASSUMED_SHAPE in known else numbers for numbers, (_, known) in pairs)

    def wrap(self, symbol: str) -> ir.Operation:
        location = self._function.location
        wrapper = func.FuncOp(symbol, (leaves(self.arguments), leaves(self.results)), loc=location, ip=False)
        with ir.InsertionPoint(wrapper.add_entry_block()), location:
            given = iter(wrapper.arguments)
            operands = [_operand(*parameter, given) for parameter in self._parameters]
            returned = call_function(self._function, operands)
            slots = zip(operands, self._parameters, strict=True)
            stored = [build.load(known["llvm.sret"].value, slot) for slot, (_, known) in slots if "llvm.sret" in known]
            func.return_([part for value in (*stored, *returned) for part in aggregates.unpack(value)])
        hints: list[Attributes] = [{} for _ in wrapper.arguments]
        for number, (_, known) in zip(self.numbered_arguments(), self._given, strict=True):
            if isinstance(number, int):
                kept = {ASSUMED_SHAPE} if ASSUMED_SHAPE in known else known.keys() & _PASSED_ON
                hints[number] = {name: known[name] for name in kept}
        set_argument_attributes(wrapper.operation, hints)
        return wrapper.operation


def numbered(nested: Nested) -> Nested:
    return unflatten(flatten(nested)[1], count())


def _fields(type_: ir.Type, known: Attributes) -> Nested:
    if ASSUMED_SHAPE in known:
        return (type_, *[build.i64()] * known[ASSUMED_SHAPE].value.rank)
    return aggregates.fields(known["llvm.byval"].value if "llvm.byval" in known else type_)


def _operand(type_: ir.Type, known: Attributes, given: Iterator[ir.Value]) -> ir.Value:
    if ASSUMED_SHAPE in known:
        array = known[ASSUMED_SHAPE].value
        return _descriptor(array.element_type, next(given), [next(given) for _ in range(array.rank)])
    if "llvm.sret" in known:
        return _slot(known["llvm.sret"].value)
    if "llvm.byval" not in known:
        return aggregates.pack(type_, given)
    slot = _slot(known["llvm.byval"].value)
    build.store(aggregates.pack(known["llvm.byval"].value, given), slot)
    return slot


def _slot(type_: ir.Type) -> ir.Value:
    return llvm.alloca(build.pointer(), llvm.mlir_constant(build.integer(1)), type_, alignment=_SLOT_ALIGNMENT)


def _descriptor(element: ir.Type, address: ir.Value, extents: Sequence[ir.Value]) -> ir.Value:
    """A `CFI_cdesc_t` of a contiguous array."""
    stride = build.constant(build.i64(), layout.size_of(element))
    dtype = dtype_of(element)
    assert dtype is not None
    header = [(32, _DESCRIPTOR_VERSION), (8, len(extents)), (8, _TYPE_CODES[dtype.str[1:]]), (8, 0), (8, 0)]
    fields = [address, stride, *(build.constant(ir.IntegerType.get_signless(bits), value) for bits, value in header)]
    for extent in extents:
        fields += [build.constant(build.i64(), 1), extent, stride]
        stride = build.integer_op("muli", stride, extent)
    struct = llvm.StructType.get_literal([field.type for field in fields])
    slot = _slot(struct)
    for leaf, field in zip(layout.leaves(struct), fields, strict=True):
        build.store(field, build.byte_offset(slot, leaf.offset))
    return slot
