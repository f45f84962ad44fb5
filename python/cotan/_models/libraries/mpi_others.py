"""The calls of MPI that move no floats, and those that move them and have no rule."""

from collections.abc import Sequence
from functools import partial

from mlir import ir

from cotan._models.libraries.declared import Declared, as_size, i32
from cotan._models.libraries.mpi import call_runtime
from cotan._models.libraries.mpi_arguments import HANDLE, NETWORK, element_of, is_fortran, is_sentinel, names_of
from cotan.rules import (
    Cost,
    Effects,
    Flow,
    Forward,
    Memory,
    NoRule,
    Passive,
    build,
    decomposition,
    is_address,
    library,
    register,
)

# A letter for each argument. It is read (-), or gets an int (i), an MPI_Aint (a), a handle (h), a status (s), as many
# ints as the argument at that digit says, or an amount that is not known (?).
_LOCAL = {
    "": "Wtime Wtick",
    "-": "Barrier",
    "--": "Abort Comm_set_errhandler Comm_set_name Type_set_name",
    "---": "Info_set",
    "i": "Initialized Finalized Query_thread Is_thread_main",
    "ii": "Get_version",
    "h": "Type_commit Type_free Group_free Info_create Info_free",
    "-i": "Comm_rank Comm_size Comm_remote_size Comm_test_inter Group_rank Group_size Cartdim_get Topo_test Type_size "
    "Test_cancelled Error_class",
    "--i": "Get_count Get_elements Comm_compare Group_compare Cart_rank",
    "---i": "Pack_size",
    "-a": "Get_address",
    "-aa": "Type_get_extent Type_get_true_extent",
    "-h": "Comm_dup Comm_group Comm_remote_group Type_dup",
    "--h": "Comm_create Cart_sub Type_contiguous Intercomm_merge Group_union Group_intersection Group_difference",
    "---h": "Comm_split Comm_create_group Group_incl Group_excl Type_create_resized",
    "----h": "Comm_split_type Type_vector Type_create_hvector Type_indexed Type_create_hindexed Type_create_struct "
    "Type_create_indexed_block Type_create_hindexed_block",
    "-----h": "Cart_create Intercomm_create",
    "------h": "Type_create_subarray",
    "--1": "Dims_create",
    "---2": "Cart_coords",
    "--111": "Cart_get",
    "---ii": "Cart_shift",
    "----1": "Group_translate_ranks",
    "---s": "Probe",
    "---is": "Iprobe",
    "?": "Cancel",
    "?i": "Get_processor_name",
    "-?i": "Error_string Comm_get_name",
}
# The number of arguments and the positions of the datatypes. A name that starts with I or R ends with a request.
_WITHOUT_RULE = {
    (2, ()): "Ibarrier",
    (6, (2,)): "Ibcast",
    (5, (2,)): "Mrecv Imrecv",
    (7, (3,)): "Iallreduce Iscan Iexscan Ireduce_scatter Ireduce_scatter_block",
    (8, (3,)): "Ireduce",
    (7, (2, 5)): "Neighbor_allgather Neighbor_alltoall",
    (8, (2, 5)): "Iallgather Ialltoall Ineighbor_allgather Ineighbor_alltoall",
    (9, (2, 5)): "Igather Iscatter",
    (8, (2, 6)): "Neighbor_allgatherv Put Get",
    (9, (2, 6)): "Iallgatherv Ineighbor_allgatherv Accumulate Rput Rget",
    (10, (2, 6)): "Igatherv Raccumulate",
    (10, (3, 6)): "Iscatterv",
    (9, (3, 7)): "Neighbor_alltoallv Alltoallw Neighbor_alltoallw",
    (10, (3, 7)): "Ialltoallv Ialltoallw Ineighbor_alltoallv Ineighbor_alltoallw",
    (7, (2,)): "Fetch_and_op",
    (12, (2, 5, 9)): "Get_accumulate",
}
_ADOPTED = "cotan.adopted"
"""Marks the copy that a decomposition leaves of its op."""


class Local(Declared):
    def __init__(self, letters: str) -> None:
        super().__init__(self._state)
        self._letters = letters

    def _outputs(self, op: ir.OpView) -> list[tuple[ir.Value, str]]:
        """In Fortran the error code follows."""
        letters = zip(op.operands, self._letters + "i" * is_fortran(op), strict=False)
        pairs = ((operand, letter) for operand, letter in letters if is_address(operand.type))
        return [(operand, letter) for operand, letter in pairs if letter != "-" and not is_sentinel(operand)]

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        for operand in (each for each in op.operands if is_address(each.type)):
            memory.reads(operand, i32())
        for address, _ in self._outputs(op):
            memory.writes(address, i32())

    @staticmethod
    def _size(op: ir.OpView, address: ir.Value, letter: str) -> ir.Value:
        if letter.isdigit():
            count = op.operands[int(letter)]
            return build.integer_op("muli", as_size(build.load(i32(), count) if is_fortran(op) else count), 4)
        if letter == "s":
            return build.call_library("__cotan_mpi_status_size", [address], [build.i64()])[0]
        if letter == "h" and not is_fortran(op):
            return build.call_library("__cotan_mpi_handle_size", [], [build.i64()])[0]
        return build.constant(build.i64(), 8 if letter == "a" else 4)

    def _state(self, op: ir.OpView, effects: Effects) -> None:
        effects.sends(NETWORK)
        for address, letter in self._outputs(op):
            if letter != "?":
                effects.overwrites(address, partial(self._size, op, address, letter))


class WithoutRule(Local):
    """Other ranks may count on its derivatives, so it is refused for any datatype that may have floats."""

    def __init__(self, count: int, datatypes: Sequence[int], has_request: bool) -> None:
        super().__init__("?-"[not datatypes] * (count - 1) + "?h"[has_request])
        self._datatypes = datatypes

    def _may_move_floats(self, op: ir.OpView) -> bool:
        return not all(isinstance(element_of(op, op.operands[at]), ir.IntegerType) for at in self._datatypes)

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        super().activity(op, flow)
        if self._may_move_floats(op):
            flow.exchanges([], [])

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        if self._may_move_floats(op):
            raise NoRule(
                "it has a rule only for the predefined integer datatypes",
                "use a blocking collective or point-to-point calls, or mark the function that calls it inactive",
            )
        ctx.copy(op)


def _adopt(count: int, has_data: bool, op: ir.OpView) -> Sequence[ir.Value] | None:
    """Tells the runtime of a request, since it refuses to complete one that it does not know."""
    if _ADOPTED in op.attributes or len(op.operands) < count:
        return None
    copy = op.operation.clone()
    copy.attributes[_ADOPTED] = ir.UnitAttr.get()
    call_runtime("adopt", op, {"handles": op.operands[count - 1], "n": build.constant(i32(), has_data)}, {})
    return list(copy.results)


@decomposition("llvm.mlir.addressof")
def hide_handle(op: ir.OpView) -> Sequence[ir.Value] | None:
    """Open MPI's predefined handles are addresses of its variables, but lead to nothing that could need a shadow."""
    if _ADOPTED in op.attributes or not op.attributes["global_name"].value.startswith("ompi_"):
        return None
    if op.operation.parent.name == "llvm.mlir.global":
        return None
    address = op.operation.clone()
    address.attributes[_ADOPTED] = ir.UnitAttr.get()
    return build.call_library(HANDLE, list(address.results), [build.pointer()])


class Handle(Passive):
    cost = Cost.FREE


register(Handle(), library(HANDLE))
for _letters, _calls in _LOCAL.items():
    register(Local(_letters), *(key for name in _calls.split() for key in names_of(name)))
for (_count, _datatypes), _calls in _WITHOUT_RULE.items():
    for _name in _calls.split():
        register(WithoutRule(_count, _datatypes, _name[0] in "IR"), *names_of(_name))
        if _name[0] in "IR":
            decomposition(*names_of(_name))(partial(_adopt, _count, bool(_datatypes)))
