"""LLVM structs, arrays and vectors, which Python passes as tuples, taken apart into their members and put together."""

from collections.abc import Iterator

from mlir import ir
from mlir.dialects import llvm

from cotan._frontends.python.tree import Nested
from cotan.rules import build, layout


def _members(type_: ir.Type) -> list[ir.Type] | None:
    if isinstance(type_, llvm.StructType):
        return [member.maybe_downcast() for member in type_.body or ()]
    if isinstance(type_, ir.VectorType) and type_.rank == 1 and not type_.scalable:
        return [type_.element_type] * int(type_.shape[0])
    shape = layout.array_shape(type_)
    return None if shape is None else [shape[1]] * shape[0]


def fields(type_: ir.Type) -> Nested:
    members = _members(type_)
    return type_ if members is None else tuple(map(fields, members))


def pack(type_: ir.Type, parts: Iterator[ir.Value]) -> ir.Value:
    members = _members(type_)
    if members is None:
        return next(parts)
    whole = llvm.mlir_zero(type_)
    for index, member in enumerate(members):
        if isinstance(type_, ir.VectorType):
            whole = llvm.insertelement(whole, pack(member, parts), build.constant(build.i64(), index))
        else:
            whole = llvm.insertvalue(whole, pack(member, parts), [index])
    return whole


def unpack(whole: ir.Value) -> list[ir.Value]:
    members = _members(whole.type)
    if members is None:
        return [whole]
    if isinstance(whole.type, ir.VectorType):
        return [llvm.extractelement(whole, build.constant(build.i64(), index)) for index in range(len(members))]
    return [part for index, member in enumerate(members) for part in unpack(llvm.extractvalue(member, whole, [index]))]
