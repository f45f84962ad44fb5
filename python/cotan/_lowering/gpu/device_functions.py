"""Lowers derivatives that the kernels of a CUDA program call. runtime/device/support.c is their run-time support.

The program launches those kernels itself, so nothing can be measured or allocated before a launch.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import llvm

from cotan import passes
from cotan._ir.calls import set_linkage
from cotan._ir.editing import replace, rewrite_ops
from cotan._ir.layout import round_up, size_of
from cotan._ir.locations import diagnostic
from cotan._ir.walk import FUNCTIONS, enclosing, has_linkage, inner_first, is_used, symbol_name, symbols
from cotan._lowering.gpu import checks, ptx
from cotan.dialects import kernels
from cotan.errors import CompileError
from cotan.rules import build

_TAPE_HEADER = 32
_ROOM_FOR_LOOPS, _MOST_AT_HAND = 256, 4096


@dataclass(frozen=True)
class Launched:
    """The requests of a kernel that host code launches: a forward one, or the two halves."""

    names: Sequence[str]
    width: int


@dataclass(frozen=True)
class Needs:
    """What the launch of a derivative must provide."""

    tape_bytes: int
    """For each thread."""
    tape_may_grow: bool
    dynamic_shadows: int
    """How many shadows the dynamic shared memory has."""


def lower_device_functions(module: ir.Module, halves: Sequence[str], launched: Launched | None) -> Needs:
    """Leaves the LLVM and NVVM dialects. `halves` names the requests of split mode."""
    passes.run(module, "lower-inputs")
    with module.context, ir.Location.unknown():
        dynamic_shadows = _place_shared_shadows(module, halves, launched)
        checks.lower_checks(module.operation)
        size, may_grow = _tape_size(module)
        for op in [op for op in inner_first(module.operation) if op.name == "cotan.tape_create"]:
            replace(op, _start_tape, op, size, launched is not None)
        rewrite_ops(module, {"llvm.atomicrmw": _add_anywhere, "cotan.tape_of_thread": lambda op: [op.operands[0]]})
        # Upstream's conversion may merge two of these into one that is on no allocation.
        rewrite_ops(module, {f"llvm.intr.lifetime.{end}": lambda _: [] for end in ("start", "end")})
        ptx.prepare_for_nvvm(module)
        holder = ptx.convert_to_nvvm(module)
        for op in list(build.block_of(next(iter(holder.body)))):
            module.body.append(op)
        for name, op in symbols(module).items():
            # Dry runs of ties, and their wrappers. PTX has no dots in names, and LLVM renames only internal ones.
            if "cotan.trial." in name:
                set_linkage(op, "internal")
    passes.run(module, "separate-debug-scopes", verify=False)
    return Needs(size, may_grow, dynamic_shadows)


def _tape_size(module: ir.Module) -> tuple[int, bool]:
    """The bytes that a tape starts with, and whether it may need more."""
    total, may_grow = _TAPE_HEADER, False
    for op in inner_first(module.operation):
        if op.name in ("cotan.tape_alloc", "cotan.tape_buffer", "cotan.tape_defer_free"):
            size = build.constant_value(op.operands[1]) if op.name == "cotan.tape_alloc" else None
            function = enclosing(op, *FUNCTIONS)
            # A callee may be called in a loop.
            is_in_callee = function is not None and has_linkage(function, "internal")
            may_grow |= size is None or is_in_callee or enclosing(op, "scf.for", "scf.while") is not None
            if size is not None:
                total += round_up(size, 8) + max(op.attributes["alignment"].value - 8, 0)
    total = round_up(total + _ROOM_FOR_LOOPS * may_grow, 16)
    return min(total, _MOST_AT_HAND), may_grow or total > _MOST_AT_HAND


def _start_tape(op: ir.Operation, size: int, is_launched: bool) -> list[ir.Value]:
    bytes_ = build.constant(build.i64(), size)
    if any(use.owner.operation.name == "cotan.tape_destroy" for use in op.result.uses):
        memory = build.stack_cell(build.i64(), size // 8)
    elif is_launched:
        # The kernel passes the thread's share of the host's block first.
        function = enclosing(op, *FUNCTIONS)
        assert function is not None
        memory, bytes_ = list(build.block_of(function).arguments)[:2]
    else:
        return build.call_library("__cotan_tape_on_heap", [bytes_], [build.pointer()])
    return build.call_library("__cotan_tape_at", [memory, bytes_], [build.pointer()])


def _add_anywhere(op: ir.Operation) -> list[ir.Value] | None:
    """A pointer may lead to the thread's own memory, where atomics are an error."""
    address, term = op.operands
    is_sum = op.attributes["bin_op"].value == int(llvm.AtomicBinOp.fadd) and not is_used(op.result)
    if not is_sum or address.type != build.pointer() or not isinstance(term.type, ir.F32Type | ir.F64Type):
        return None
    build.call_library(f"__cotan_add_{term.type}", [address, term])
    return [term]


def _place_shared_shadows(module: ir.Module, halves: Sequence[str], launched: Launched | None) -> int:
    """Each request has made shadows of its own. Returns how many the dynamic memory has in the end."""
    table = symbols(module)
    shadows: dict[str, list[ir.Operation]] = defaultdict(list)
    for name, op in table.items():
        if op.name == "llvm.mlir.global" and name.rstrip("_").endswith(kernels.SHADOW_SUFFIX):
            shadows[name.rstrip("_")].append(op)
    addresses = [op for op in inner_first(module.operation) if op.name == "llvm.mlir.addressof"]
    uses = {symbol_name(each): [] for group in shadows.values() for each in group}  # type: ignore[var-annotated]
    for op in addresses:
        uses.get(op.attributes["global_name"].value, []).append(op)
    if launched is None:
        _refuse_what_needs_the_launch(uses, table, halves)
        return 0
    dynamic = []
    for group in shadows.values():
        kept, others = group[: launched.width], group[launched.width :]
        # The second half takes addresses from the tape of the first, so both must mean the same memory.
        for position, other in enumerate(others):
            for op in uses[symbol_name(other)]:
                op.attributes["global_name"] = ir.FlatSymbolRefAttr.get(symbol_name(kept[position % len(kept)]))
            other.erase()
        for shadow in kept:
            size = size_of(shadow.attributes["global_type"].value)
            dynamic += [] if size else [shadow]
            for name in launched.names[1:]:
                with ir.InsertionPoint.at_block_begin(build.block_of(table[name])):
                    kernels.zero_shared_variable(shadow.opview, size)
    _divide_dynamic_memory(module, dynamic)
    return len(dynamic)


def _refuse_what_needs_the_launch(
    uses: dict[str, list[ir.Operation]], table: dict[str, ir.Operation], halves: Sequence[str]
) -> None:
    for name, op in ((name, op) for name, found in uses.items() for op in found):
        function = enclosing(op, *FUNCTIONS)
        assert function is not None
        is_dynamic = not size_of(table[name].attributes["global_type"].value)
        if is_dynamic or symbol_name(function) in halves:
            which = "dynamic shared memory" if is_dynamic else "shared memory, which is gone between the two halves"
            remedy = (
                "pass that memory and its shadow as arguments, or differentiate the host code that launches the kernel"
            )
            raise CompileError(diagnostic(function.location, f"the function keeps active data in {which}", remedy))


def _divide_dynamic_memory(module: ir.Module, shadows: Sequence[ir.Operation]) -> None:
    """Every such array starts at the same address. The launch gives equal shares to the primal and to each shadow."""
    if not shadows:
        return
    places, word = {symbol_name(each): place for place, each in enumerate(shadows, 1)}, ir.IntegerType.get_signless(32)

    def share() -> ir.Value:
        total = kernels.intrinsic(kernels.DYNAMIC_SIZE.removeprefix("llvm.nvvm."), [], word)
        return build.integer_op("divui", total, 1 + len(shadows))

    def address(op: ir.Operation) -> list[ir.Value] | None:
        if (place := places.get(op.attributes["global_name"].value)) is None:
            return None
        offset = build.integer_op("muli", build.to_integer(share(), build.i64()), place)
        return [build.byte_offset(op.clone().result, offset)]

    def size(op: ir.Operation) -> list[ir.Value] | None:
        return [share()] if op.attributes["intrin"].value == kernels.DYNAMIC_SIZE else None

    rewrite_ops(module, {"llvm.mlir.addressof": address, "llvm.call_intrinsic": size})
