"""What can be told of an MPI call's arguments when compiling, in C and in Fortran, for Open MPI and MPICH."""

from mlir import ir

from cotan._models.libraries.declared import callee
from cotan.rules import Callee, Channel, build, library

NETWORK = Channel("network")
HANDLE = "__cotan_mpi_handle"
"""Gives its argument, which is a predefined handle."""

# By Open MPI's symbol, by MPICH's handle, and by Open MPI's handle in Fortran. Any other is left to the run.
_ELEMENTS: dict[str, tuple[str | int, ...]] = {
    "f64": ("double", "dblprec", "real8", 0x4C00080B, 0x4C00081F, 0x4C000829, 15, 17),
    "f32": ("float", "real", "real4", 0x4C00040A, 0x4C00041C, 0x4C000427, 13, 14),
    "i32": ("int", "unsigned", "int32_t", "uint32_t", "2int", 0x4C000405, 0x4C000406, 0x4C00041B, 0x4C00041D, 6, 7, 10),
    "i64": ("long", "unsigned_long", "long_long_int", "unsigned_long_long", "int64_t", "uint64_t", 11)
    + (0x4C000807, 0x4C000808, 0x4C000809, 0x4C000819, 0x4C00083A, 0x4C00083E, 0x4C000831),
}


def names_of(call: str) -> list[Callee]:
    """In C, and in Fortran."""
    return [library(f"MPI_{call}"), library(f"mpi_{call.lower()}_")]


def is_fortran(op: ir.OpView) -> bool:
    return callee(op).startswith("mpi_")


def _maker(value: ir.Value, name: str) -> ir.OpView | None:
    return value.owner.opview if isinstance(value, ir.OpResult) and value.owner.operation.name == name else None


def is_sentinel(argument: ir.Value) -> bool:
    """Whether an address is plainly null, or one such as MPI_IN_PLACE that stands for no memory."""
    while offset := _maker(argument, "llvm.getelementptr"):
        argument = offset.operands[0]
    if address := _maker(argument, "llvm.mlir.addressof"):
        return bool(address.attributes["global_name"].value.startswith(("mpi_fortran_", "mpipriv")))
    cast = _maker(argument, "llvm.inttoptr")
    return bool(_maker(argument, "llvm.mlir.zero") or (cast and build.constant_value(cast.operands[0]) is not None))


def constant_argument(op: ir.OpView, argument: ir.Value) -> int | None:
    """Fortran passes a constant in a variable of its own, which nothing else writes."""
    if not is_fortran(op):
        return build.constant_value(argument)
    if _maker(argument, "llvm.alloca") is None:
        return None
    users = [use.owner.operation for use in argument.uses]
    others = [each for each in users if each != op.operation and not each.name.startswith("llvm.intr.lifetime.")]
    is_only_set = len(others) == 1 and others[0].name == "llvm.store" and len(users) - len(others) <= 3
    return build.constant_value(others[0].operands[0]) if is_only_set else None


def element_of(op: ir.OpView, datatype: ir.Value) -> ir.Type | None:
    """The numbers that a datatype stands for, if it is one of the commonest."""
    key: str | int | None = constant_argument(op, datatype)
    if (hidden := _maker(datatype, "llvm.call")) and build.callee(hidden) == HANDLE:
        datatype = hidden.operands[0]
    if not is_fortran(op) and (address := _maker(datatype, "llvm.mlir.addressof")):
        key = address.attributes["global_name"].value.removeprefix("ompi_mpi_")
    return next((ir.Type.parse(type) for type, keys in _ELEMENTS.items() if key in keys), None)
