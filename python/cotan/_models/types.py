"""Floats, vectors of floats, memrefs and LLVM pointers."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from mlir import ir
from mlir.dialects import llvm, memref

from cotan.dialects import cotan
from cotan.rules import AddressModel, ValueModel, build, layout, type_model


@type_model(ir.FloatType, "f80", "f128", ir.VectorType)
class Floats(ValueModel):
    def applies(self, type: ir.Type) -> bool:
        return layout.is_float(build.element_type(type))

    def zero(self, type: ir.Type, like: ir.Value) -> ir.Value:
        return build.constant(type, 0)

    def add(self, left: ir.Value, right: ir.Value) -> ir.Value:
        return build.add(left, right)


@type_model(llvm.PointerType)
class Pointers(AddressModel):
    def raw_pointer(self, address: ir.Value) -> ir.Value:
        return _in_address_space(address, build.pointer())

    def zero_in_place(self, address: ir.Value, size: ir.Value | None = None) -> None:
        build.memset_zero(address, _required(size))

    def clone(self, address: ir.Value, size: ir.Value | None = None) -> ir.Value:
        (memory,) = build.call_library("malloc", [_required(size)], [build.pointer()])
        clone = _in_address_space(memory, address.type)
        self.copy(address, clone, size)
        return clone

    def allocate_like(self, address: ir.Value, tape: ir.Value, size: ir.Value | None = None) -> ir.Value:
        return _in_address_space(cotan.tape_alloc(tape, _required(size)), address.type)

    def copy(self, source: ir.Value, target: ir.Value, size: ir.Value | None = None) -> None:
        build.memcpy(target, source, _required(size))

    def free(self, address: ir.Value) -> None:
        build.call_library("free", [self.raw_pointer(address)])


def _in_address_space(address: ir.Value, type: ir.Type) -> ir.Value:
    return address if address.type == type else build.value("llvm.addrspacecast", [address], type)


def _required(size: ir.Value | None) -> ir.Value:
    if size is None:
        raise ValueError("an LLVM pointer does not know its extent: pass a size")
    return size


def extents(buffer: ir.Value) -> list[ir.Value]:
    index = ir.IndexType.get()
    return [memref.dim(buffer, build.constant(index, axis)) for axis in range(ir.MemRefType(buffer.type).rank)]


def dynamic_extents(buffer: ir.Value) -> list[ir.Value]:
    type = ir.MemRefType(buffer.type)
    return [extent for axis, extent in enumerate(extents(buffer)) if type.is_dynamic_dim(axis)]


def contiguous(type: ir.Type) -> ir.MemRefType:
    """A memref type of the same shape and memory space with the identity layout."""
    type = ir.MemRefType(type)
    return ir.MemRefType.get(type.shape, type.element_type, memory_space=type.memory_space)


@contextmanager
def each_cell(buffer: ir.Value) -> Iterator[list[ir.Value]]:
    """Builds its body in a loop nest over a memref, and gives the indices."""
    with ExitStack() as loops:
        yield [loops.enter_context(build.counted_loop(extent)) for extent in extents(buffer)]


@type_model(ir.MemRefType, ir.UnrankedMemRefType)
class MemRefs(AddressModel):
    def element(self, type: ir.Type) -> ir.Type:
        return build.element_type(type)

    def raw_pointer(self, address: ir.Value) -> ir.Value:
        number = build.to_integer(memref.extract_aligned_pointer_as_index(address), build.i64())
        return build.value("llvm.inttoptr", [number], build.pointer())

    def bounds(self, address: ir.Value) -> tuple[ir.Value, ir.Value]:
        _, start, *rest = memref.ExtractStridedMetadataOp(address).results
        end, rank = build.integer_op("addi", start, 1), address.type.rank
        for length, stride in zip(rest[:rank], rest[rank:], strict=True):
            travel = build.integer_op("muli", build.integer_op("subi", length, 1), stride)
            start = build.integer_op("addi", start, build.integer_op("minsi", travel, 0))
            end = build.integer_op("addi", end, build.integer_op("maxsi", travel, 0))
        size = layout.size_of(address.type.element_type)
        first, last = (build.integer_op("muli", build.to_integer(each, build.i64()), size) for each in (start, end))
        return first, last

    def zero_in_place(self, address: ir.Value, size: ir.Value | None = None) -> None:
        element = build.element_type(address.type)
        if not isinstance(element, ir.MemRefType):
            with each_cell(address) as indices:
                memref.store(build.constant(element, 0), address, indices)

    def clone(self, address: ir.Value, size: ir.Value | None = None) -> ir.Value:
        clone = memref.alloc(contiguous(address.type), dynamic_extents(address), [])
        self.copy(address, clone)
        return clone

    def allocate_like(self, address: ir.Value, tape: ir.Value, size: ir.Value | None = None) -> ir.Value:
        return cotan.tape_buffer(contiguous(address.type), tape, dynamic_extents(address))

    def copy(self, source: ir.Value, target: ir.Value, size: ir.Value | None = None) -> None:
        memref.copy(source, target)

    def free(self, address: ir.Value) -> None:
        memref.dealloc(address)
