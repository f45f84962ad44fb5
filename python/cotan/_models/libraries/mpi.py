"""The calls of MPI that move data. Each is restated as one call of runtime/mpi_calls.c, with its arguments by role.

The runtime sends the derivatives. Whether a message has any follows from its datatype alone, since its two ends may
lie in different functions and must agree.
"""

from collections.abc import Sequence
from functools import partial
from hashlib import sha256

from mlir import ir

from cotan._models.libraries.declared import callee, i32
from cotan._models.libraries.mpi_arguments import (
    NETWORK,
    constant_argument,
    element_of,
    is_fortran,
    is_sentinel,
    names_of,
)
from cotan.rules import (
    Contents,
    Effects,
    Flow,
    Forward,
    Memory,
    NoRule,
    Passive,
    Reverse,
    build,
    decomposition,
    library,
    model,
)

_SEND, _RECEIVE = "sent n type dest tag comm", "received rn rtype source rtag comm"
_REDUCTION = "sent received rn rtype op"
# In the order of `enum call_kind`. A root goes as `dest`, and the length of an array of requests as `n`.
_CALLS = {
    **dict.fromkeys(("Send", "Ssend", "Bsend", "Rsend"), _SEND),
    **dict.fromkeys(("Isend", "Issend", "Ibsend", "Irsend"), f"{_SEND} handles"),
    **dict.fromkeys(("Send_init", "Ssend_init", "Bsend_init", "Rsend_init"), f"{_SEND} handles"),
    "Recv": f"{_RECEIVE} statuses",
    **dict.fromkeys(("Irecv", "Recv_init"), f"{_RECEIVE} handles"),
    "Sendrecv": f"sent n type dest tag {_RECEIVE} statuses",
    "Sendrecv_replace": "sent,received n,rn type,rtype dest tag source rtag comm statuses",
    "Start": "handles",
    "Startall": "n handles",
    "Request_free": "handles",
    "adopt": "",
    "Wait": "handles statuses",
    "Test": "handles flag statuses",
    "Waitall": "n handles statuses",
    "Testall": "n handles flag statuses",
    "Waitany": "n handles indices statuses",
    "Testany": "n handles indices flag statuses",
    **dict.fromkeys(("Waitsome", "Testsome"), "n handles flag indices statuses"),
    "Request_get_status": "op flag statuses",
    "Pack": "sent n type received rn flag comm",
    "Unpack": "sent n flag received rn rtype comm",
    "Comm_free": "handles",
    "Bcast": "received rn rtype dest comm",
    "Gather": "sent n type received rn rtype dest comm",
    "Gatherv": "sent n type received rcounts rstarts rtype dest comm",
    "Scatter": "sent n type received rn rtype dest comm",
    "Scatterv": "sent counts starts type received rn rtype dest comm",
    "Allgather": "sent n type received rn rtype comm",
    "Allgatherv": "sent n type received rcounts rstarts rtype comm",
    "Alltoall": "sent n type received rn rtype comm",
    "Alltoallv": "sent counts starts type received rcounts rstarts rtype comm",
    "Reduce": f"{_REDUCTION} dest comm",
    **dict.fromkeys(("Allreduce", "Scan", "Exscan"), f"{_REDUCTION} comm"),
    "Reduce_scatter": "sent received rcounts rtype op comm",
    "Reduce_scatter_block": f"{_REDUCTION} comm",
}
_ROLES = (
    "derivative log where kind is_fortran sent n counts starts type dest tag "
    "received rn rcounts rstarts rtype source rtag op comm handles statuses flag indices"
).split()
_NUMBERS, _HANDLES = "kind is_fortran n dest tag rn source rtag".split(), ("type", "rtype", "op", "comm")
_INPUTS, _OUTPUTS = ("counts", "starts", "rcounts", "rstarts"), ("handles", "statuses", "flag", "indices")
_SIDES = {"sent": ("type", "n"), "received": ("rtype", "rn")}
_FOR_EACH_RANK = {
    "sent": ("Scatter", "Alltoall", "Reduce_scatter_block"),
    "received": ("Gather", "Allgather", "Alltoall", "Reduce_scatter_block"),
}
_LONGEST_VECTOR = 1024
_ENTRY = "__cotan_mpi_call"
_DESCRIPTION = "cotan.mpi"
"""On a restated call: the roles that it uses, each buffer with the type of its contents if that is known."""


def _text(text: str) -> ir.Value:
    data, module = text.encode(errors="replace") + b"\0", build.enclosing_module()
    name = f"__cotan_text.{sha256(data).hexdigest()[:16]}"
    if name not in ir.SymbolTable(module):
        with ir.InsertionPoint.at_block_begin(build.block_of(module)):
            build.op(
                "llvm.mlir.global",
                regions=1,
                sym_name=ir.StringAttr.get(name),
                global_type=ir.TypeAttr.get(ir.Type.parse(f"!llvm.array<{len(data)} x i8>")),
                linkage=ir.Attribute.parse("#llvm.linkage<private>"),
                constant=ir.UnitAttr.get(),
                value=ir.StringAttr.get(data),
            )
    return build.value("llvm.mlir.addressof", [], build.pointer(), global_name=ir.FlatSymbolRefAttr.get(name))


def _argument(role: str, given: ir.Value | None, by_reference: bool) -> ir.Value:
    type = i32() if role in _NUMBERS else build.i64() if role in _HANDLES else None
    if type is None:
        return build.null() if given is None else given
    if given is None:
        return build.constant(type, 0)
    if given.type == build.pointer():
        if not by_reference:
            return build.value("llvm.ptrtoint", [given], type)
        given = build.load(i32(), given)
    return build.to_integer(given, type, signed=False)


def call_runtime(name: str, op: ir.OpView, given: dict[str, ir.Value], contents: dict[str, ir.Attribute]) -> ir.Value:
    """Builds the runtime's version of a call, where `op` stands."""
    given = given | {
        "where": _text(f"{build.where(op)}: error: in '{callee(op)}': "),
        "kind": build.constant(i32(), list(_CALLS).index(name)),
        "is_fortran": build.constant(i32(), is_fortran(op)),
    }
    arguments = [_argument(role, given.get(role), is_fortran(op)) for role in _ROLES]
    (error,) = build.call_library(_ENTRY, arguments, [i32()])
    used = {role: contents.get(role, ir.UnitAttr.get()) for role, each in given.items() if not is_sentinel(each)}
    error.owner.attributes[_DESCRIPTION] = ir.DictAttr.get(used)
    return error


def _contents(name: str, op: ir.OpView, given: dict[str, ir.Value], side: str) -> ir.Attribute:
    """An integer type; a float type for any number of them; a vector of floats; or a unit if the type is not known."""
    type, count = (given.get(role) for role in _SIDES[side])
    if side == "sent" and "op" in given:
        type, count = given["rtype"], given.get("rn")
    element = None if type is None else element_of(op, type)
    if element is None:
        return ir.UnitAttr.get()
    length = None if count is None or name in _FOR_EACH_RANK[side] else constant_argument(op, count)
    is_short = isinstance(element, ir.FloatType) and 0 < (length or 0) <= _LONGEST_VECTOR
    return ir.TypeAttr.get(ir.VectorType.get([length], element) if is_short else element)


def _restate(name: str, op: ir.OpView) -> Sequence[ir.Value] | None:
    roles, operands = _CALLS[name].split(), list(op.operands)
    if len(operands) < len(roles) + is_fortran(op):
        return None
    if name == "Request_get_status" and is_fortran(op):
        roles[0] = "handles"
    given = {role: operand for each, operand in zip(roles, operands, strict=False) for role in each.split(",")}
    error = call_runtime(name, op, given, {side: _contents(name, op, given, side) for side in _SIDES if side in given})
    if is_fortran(op):
        build.store(error, operands[len(roles)])
    return [error] * len(op.results)


for _name in _CALLS.keys() - {"adopt"}:
    decomposition(*names_of(_name))(partial(_restate, _name))


class _MpiCall:
    """A restated call."""

    def __init__(self, op: ir.OpView) -> None:
        described = {each.name: each.attr for each in op.attributes[_DESCRIPTION]}
        self.given = {role: op.operands[_ROLES.index(role)] for role in described}
        self.name = list(_CALLS)[build.constant_value(self.given["kind"]) or 0]
        self.types = {
            side: each.value if isinstance(each := described[side], ir.TypeAttr) else None
            for side in _SIDES
            if side in described
        }
        self.with_floats = [side for side, type in self.types.items() if not isinstance(type, ir.IntegerType)]

    def of(self, *roles: str) -> list[ir.Value]:
        return [self.given[role] for role in roles if role in self.given]


def _describe(contents: Contents | None) -> str:
    """For `declared_layout` in the runtime."""
    if contents is None or any(field.kind == "union" and field.type is None for field in contents.fields):
        return "?"
    floats = [field for field in contents.fields if field.kind in ("float", "union")]
    if any(field.size not in (4, 8) for field in floats):
        return "?"
    mark = "u" * any(field.kind == "union" for field in floats)
    return " ".join([f"{mark}{contents.period}", *(f"{field.offset} {field.size}" for field in floats)])


@model(library(_ENTRY))
class Communication(Passive):
    always_applies = True

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        call = _MpiCall(op)
        # A buffer of unknown type needs a shadow in any case, by which the run tells whether a derivative is lost.
        received = [side for side in call.with_floats if side == "received" or call.types[side] is None]
        flow.exchanges(call.of(*call.with_floats), call.of(*received))
        flow.integer(*op.results)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        call, byte = _MpiCall(op), ir.IntegerType.get_signless(8)
        for address in call.of(*_INPUTS, *_OUTPUTS):
            memory.reads(address, byte)
        for address in call.of(*_OUTPUTS):
            memory.writes(address, byte)
        for side, type in call.types.items():
            address, element = call.given[side], type if isinstance(type, ir.IntegerType | ir.FloatType) else None
            memory.reads(address, element)
            if type is not None and element is None:
                memory.holds(address, type, certain=True)
            if side == "received":
                memory.writes(address, element)
                if "handles" in call.given:
                    memory.writes_later(address)
        if call.name.startswith(("Wait", "Test", "Request_get")):
            memory.completes_writes()
        elif call.name.startswith("Start"):
            memory.writes_later(call.given["handles"])

    def effects(self, op: ir.OpView, effects: Effects) -> None:
        """A checkpointed loop keeps the runtime's log of the call, from which the runtime can repeat it."""

        def size() -> ir.Value:
            with ir.InsertionPoint(op):
                build.call_library("__cotan_mpi_log_next_call", [])
            return build.call_library("__cotan_mpi_log_size", [], [build.i64()])[0]

        def start() -> ir.Value:
            return build.call_library("__cotan_mpi_log", [], [build.pointer()])[0]

        def repeat(log: ir.Value, _: ir.Value) -> None:
            (error,) = build.call_library(_ENTRY, [op.operands[0], log, *list(op.operands)[2:]], [i32()])
            error.owner.attributes[_DESCRIPTION] = op.attributes[_DESCRIPTION]

        def report(loop: ir.Value) -> None:
            build.call_library("__cotan_mpi_report_to", [loop])

        effects.sends(NETWORK)
        first, *others = _MpiCall(op).of("received", *_OUTPUTS) or [op.operands[_ROLES.index("received")]]
        effects.overwrites(first, size, start, repeat, report)
        for address in others:
            effects.overwrites(address, 0, restore=lambda *_: None)

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        if getattr(op.operands[0].owner, "name", "") != "llvm.mlir.zero":
            raise NoRule("a derivative that communicates cannot be differentiated again", "take differences of it")
        call = _MpiCall(op)
        buffers = {side: call.given[side] for side in call.with_floats}
        shadowed = {side: each for side, each in buffers.items() if ctx.holds_derivatives(each)}
        untyped = {side: each for side, each in buffers.items() if call.types[side] is None}
        arguments = [
            build.null() if ctx.has_tangents else ctx.tape(),
            build.constant(i32(), ctx.width),
            *(_text(_describe(ctx.exchanged(op, untyped[side])) if side in untyped else "1") for side in _SIDES),
            build.constant(build.i1(), "received" in shadowed and ctx.escapes(shadowed["received"])),
        ]
        (derivative,) = build.call_library("__cotan_mpi_derive", arguments, [build.pointer()])
        for lane in ctx.lanes():
            shadows = [ctx.shadow(shadowed[side]) if side in shadowed else build.null() for side in _SIDES]
            build.call_library("__cotan_mpi_set_shadows", [derivative, build.constant(i32(), lane), *shadows])
        ctx.copy(op).operands[0] = derivative

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        build.call_library("__cotan_mpi_reverse", [ctx.copy_of(op).operands[0]])
