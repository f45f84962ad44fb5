"""The stack, the heap and globals."""

from collections.abc import Sequence

from mlir import ir
from mlir.dialects import llvm

from cotan._models.llvm.replaced_buffers import release_when_done
from cotan.dialects import cotan, kernels, shadow_pool
from cotan.errors import CompileError, Diagnostic
from cotan.rules import (
    Allocation,
    Cost,
    Forward,
    Free,
    GlobalModel,
    Inactive,
    Memory,
    Passive,
    Sweep,
    View,
    build,
    decomposition,
    function_model,
    global_kind,
    layout,
    library,
    model,
    register,
)

_LIFETIME_START = "llvm.intr.lifetime.start"
_MALLOC_ALIGNMENT = 16
_LARGEST_UNKNOWN_ALIGNMENT = 4096


def _alignment(op: ir.OpView, type: ir.Type) -> int:
    given = op.attributes.get("alignment")
    return max(layout.alignment_of(type), ir.IntegerAttr(given).value if given else 1, 8)


def _from_tape(tape: ir.Value, size: ir.Value, alignment: int, type: ir.Type) -> ir.Value:
    block = cotan.tape_alloc(tape, size, alignment)
    return block if block.type == type else build.value("llvm.addrspacecast", [block], type)


@model("llvm.alloca")
class StackAllocation(Allocation):
    on_stack = True

    @staticmethod
    def _element(op: ir.OpView) -> ir.Type:
        return ir.TypeAttr(op.attributes["elem_type"]).value

    def extent(self, op: ir.OpView, ctx: Sweep) -> ir.Value:
        count = build.to_integer(ctx.primal(op.operands[0]), build.i64(), signed=False)
        return build.integer_op("muli", count, layout.size_of(self._element(op)))

    def size_factors(self, op: ir.OpView) -> Sequence[ir.Value | int]:
        return op.operands[0], layout.size_of(self._element(op))

    def has_fixed_size(self, op: ir.OpView) -> bool:
        return build.constant_value(op.operands[0]) is not None

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        super().memory(op, memory)
        memory.holds(op.results[0], self._element(op))
        memory.has_extent(op.results[0])

    def zero(self, op: ir.OpView, ctx: Forward, shadow: ir.Value) -> None:
        starts_later = any(use.owner.operation.name == _LIFETIME_START for use in op.results[0].uses)
        if not (starts_later and ctx.has_tangents):
            self.clear(op, ctx, shadow)

    def clear(self, op: ir.OpView, ctx: Forward, shadow: ir.Value) -> None:
        build.memset_zero(shadow, self.extent(op, ctx))

    def from_tape(self, op: ir.OpView, ctx: Forward) -> ir.Value:
        return _from_tape(ctx.tape(), self.extent(op, ctx), _alignment(op, self._element(op)), op.results[0].type)


@model(_LIFETIME_START, "llvm.intr.lifetime.end")
class Lifetime(Passive):
    """Mirrored on the shadow in forward mode. Reverse mode drops them, as it uses memory after its end."""

    always_applies = is_hint = True

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        if op.operation.name == _LIFETIME_START:
            memory.discards(op.operands[0])

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        slot = op.operands[0]
        if not ctx.has_tangents or not isinstance(slot, ir.OpResult) or slot.owner.operation.name != "llvm.alloca":
            return
        ctx.copy(op)
        for _ in ctx.lanes() if ctx.has_shadow(slot) else ():
            ctx.clone(op, {0: ctx.shadow(slot)})
            if op.operation.name == _LIFETIME_START:
                StackAllocation().clear(slot.owner, ctx, ctx.shadow(slot))


@decomposition("llvm.intr.invariant.end")
def drop_invariant_end(op: ir.OpView) -> Sequence[ir.Value]:
    return []


@decomposition("llvm.intr.invariant.start")
def drop_invariant_start(op: ir.OpView) -> Sequence[ir.Value]:
    return [build.poison(op.results[0].type)]


class Hint(Inactive):
    is_hint = True


register(Hint(repeatable=True), "llvm.intr.stacksave", "llvm.intr.stackrestore")


class BlockSize(Inactive):
    measures_block = True

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        """It reads nothing that the program could write."""


register(BlockSize(repeatable=True), library("malloc_usable_size"))


class HeapAllocation(Allocation):
    is_on_heap = True

    def __init__(self, size: Sequence[int], alignment: int | None = None) -> None:
        """The size is the product of the operands at these positions."""
        self._factors, self._alignment = size, alignment

    def size_factors(self, op: ir.OpView) -> Sequence[ir.Value | int]:
        return [op.operands[position] for position in self._factors]

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        super().memory(op, memory)
        memory.has_extent(op.results[0])

    def extent(self, op: ir.OpView, ctx: Sweep) -> ir.Value:
        # realloc lets a program grow into the slack of a block, so its shadow needs the same room.
        uses_slack = ctx.has_symbol("realloc") or ctx.has_symbol("malloc_usable_size")
        if uses_slack and "_Z" not in build.callee(op):
            return _usable_size(ctx.primal(op.results[0]))
        size, *others = (ctx.primal(op.operands[position]) for position in self._factors)
        return build.integer_op("muli", size, others[0]) if others else size

    def zero(self, op: ir.OpView, ctx: Forward, shadow: ir.Value) -> None:
        null = build.op("llvm.mlir.zero", results=[shadow.type]).result
        failed = build.compare("eq", ctx.primal(op.results[0]), null)
        size = self.extent(op, ctx)
        build.memset_zero(shadow, build.select(failed, build.constant(size.type, 0), size))

    def again(self, op: ir.OpView, ctx: Forward) -> ir.Value:
        if ctx.has_tangents and ctx.is_pooled(op.results[0]):
            pool = ctx.global_shadow(shadow_pool.POOL)
            return shadow_pool.allocate(pool, self.extent(op, ctx), self.alignment(op))
        one = build.constant(build.i64(), 1)
        sizes = dict.fromkeys(self._factors, one) | {self._factors[0]: self.extent(op, ctx)}
        return ctx.clone(op, sizes).results[0]

    def from_tape(self, op: ir.OpView, ctx: Forward) -> ir.Value:
        return _from_tape(ctx.tape(), self.extent(op, ctx), self.alignment(op), op.results[0].type)

    def alignment(self, op: ir.OpView) -> int:
        if self._alignment is None:
            return _MALLOC_ALIGNMENT
        return max(_MALLOC_ALIGNMENT, build.constant_value(op.operands[self._alignment]) or _LARGEST_UNKNOWN_ALIGNMENT)


def _usable_size(address: ir.Value) -> ir.Value:
    return build.call_library("malloc_usable_size", [address], [build.i64()])[0]


_NEW = [f"_Zn{kind}m" for kind in "wa"]
_NOTHROW, _ALIGNED = "RKSt9nothrow_t", "St11align_val_t"
register(HeapAllocation([0]), library("malloc"), *(library(name + end) for name in _NEW for end in ("", _NOTHROW)))
register(HeapAllocation([0], 1), *(library(name + _ALIGNED + end) for name in _NEW for end in ("", _NOTHROW)))
register(HeapAllocation([0, 1]), library("calloc"))
register(HeapAllocation([1], 0), library("aligned_alloc"), library("memalign"))


@model(library("free"), library("_ZdlPv*"), library("_ZdaPv*"))
class HeapFree(Free):
    is_on_heap = True

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        if ctx.has_tangents and ctx.is_pooled(address := op.operands[0]):
            with ctx.if_shadowed(address), ctx.unless_in_context(address):
                for _ in ctx.lanes():
                    shadow_pool.free(ctx.global_shadow(shadow_pool.POOL), ctx.shadow(address))
        super().forward(op, ctx)
        if ctx.contents(op).period:
            is_sized = ir.FlatSymbolRefAttr(op.attributes["callee"]).value.startswith(("_ZdlPvm", "_ZdaPvm"))
            size = ctx.primal(op.operands[1]) if is_sized else None
            release_when_done(op.operands[0], size, ctx.contents(op), self.release_function(op), ctx)

    def defer(self, op: ir.OpView, ctx: Forward, address: ir.Value) -> None:
        cotan.tape_defer_free(ctx.tape(), address, self.release_function(op))

    def release_function(self, op: ir.OpView) -> str:
        name = ir.FlatSymbolRefAttr(op.attributes["callee"]).value
        # The tape passes only the pointer, so a size is left out, and an alignment is bound by a wrapper.
        alignments = list(op.operands)[1:][-1:] if name.endswith(_ALIGNED) else []
        plain = name[: len("_ZdlPv")] if name.startswith("_Z") else name
        alignment = next((build.constant_value(each) or _MALLOC_ALIGNMENT for each in alignments), None)
        release = plain if alignment is None else f"{plain}.aligned.{alignment}"
        module, functions = build.enclosing_module(), function_model("llvm.func")
        if release not in ir.SymbolTable(module):
            with ir.InsertionPoint(build.block_of(module)), ir.Location.unknown():
                function = functions.declare(release, [build.pointer()], [], "public")
            if alignment is not None:
                function.attributes["linkage"] = ir.Attribute.parse("#llvm.linkage<internal>")
                body = function.regions[0].blocks.append(build.pointer(), arg_locs=[function.location])
                with ir.InsertionPoint(body), function.location:
                    build.call_library(plain + _ALIGNED, [body.arguments[0], build.constant(build.i64(), alignment)])
                    functions.build_return(function, [])
        return release


@decomposition(library("posix_memalign"))
def allocate_and_store(op: ir.OpView) -> Sequence[ir.Value]:
    out, alignment, size = op.operands
    (memory,) = build.call_library("memalign", [alignment, size], [build.pointer()])
    build.store(memory, out)
    failed = build.compare("eq", memory, build.op("llvm.mlir.zero", results=[memory.type]).result)
    no_memory, success = (build.constant(op.results[0].type, code) for code in (12, 0))
    return [build.select(failed, no_memory, success)]


@decomposition(library("realloc"))
def allocate_copy_and_free(op: ir.OpView) -> Sequence[ir.Value]:
    """Growth is geometric, since reverse mode keeps every block that was left."""
    old, size = op.operands
    null = build.op("llvm.mlir.zero", results=[old.type]).result
    room = _usable_size(old)

    def move() -> Sequence[ir.Value]:
        wanted = build.integer_op("maxui", size, build.integer_op("muli", room, 2))
        (new,) = build.call_library("malloc", [wanted], [old.type])
        with build.when(build.integer_op("andi", build.compare("ne", old, null), build.compare("ne", new, null))):
            build.memcpy(new, old, room)
            build.call_library("free", [old])
        return [new]

    fits = build.integer_op("andi", build.compare("ne", old, null), build.compare("ule", size, room))
    return build.choose(fits, [old.type], lambda: [old], move)


@model("llvm.mlir.addressof")
class AddressOf(Passive):
    cost = Cost.FREE

    def symbol(self, op: ir.OpView) -> str:
        return str(ir.FlatSymbolRefAttr(op.attributes["global_name"]).value)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.names(op.results[0], self.symbol(op))

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        ctx.set_shadow(op.results[0], ctx.global_shadow(self.symbol(op)))


@model("llvm.intr.threadlocal.address")
class ThreadLocalAddress(View):
    is_per_thread = True

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        ctx.set_shadow(op.results[0], ctx.shadow(op.operands[0]))


@global_kind("llvm.mlir.global")
class Global(GlobalModel):
    def is_constant(self, variable: ir.OpView) -> bool:
        return "constant" in variable.attributes

    def is_private(self, variable: ir.OpView) -> bool:
        return str(variable.attributes["linkage"]) in ("#llvm.linkage<internal>", "#llvm.linkage<private>")

    def initializer(self, variable: ir.OpView) -> ir.Block | None:
        block = next(iter(variable.regions[0]), None)
        return block if block and any(op.operation.name == "llvm.mlir.addressof" for op in block) else None

    def is_defined(self, variable: ir.OpView) -> bool:
        return "value" in variable.attributes or len(variable.regions[0].blocks) > 0

    def contents(self, variable: ir.OpView) -> tuple[ir.Type, int]:
        type = ir.TypeAttr(variable.attributes["global_type"]).value
        return type, layout.size_of(type)

    def address_type(self, variable: ir.OpView) -> ir.Type:
        return llvm.PointerType.get(ir.IntegerAttr(variable.attributes["addr_space"]).value)

    def address(self, variable: ir.OpView) -> ir.Value:
        name = ir.FlatSymbolRefAttr.get(ir.SymbolTable.get_symbol_name(variable).value)
        address = build.op("llvm.mlir.addressof", results=[self.address_type(variable)], global_name=name).result
        return (
            build.value("llvm.intr.threadlocal.address", [address])
            if "thread_local_" in variable.attributes
            else address
        )

    def new_shadow(self, variable: ir.OpView, tape: ir.Value) -> ir.Value:
        type, size = self.contents(variable)
        if kernels.is_shared(self.address_type(variable)):
            return kernels.new_shared_variable(variable, size)
        if size == 0:
            name = ir.SymbolTable.get_symbol_name(variable).value
            cause = f"the global '{name}' holds active data, but its size is not known here"
            raise CompileError(Diagnostic("", cause, "declare it with its length"))
        if kernels.is_for_device(build.enclosing_module()):
            name = ir.SymbolTable.get_symbol_name(variable).value
            cause = f"the device variable '{name}' holds active data, and threads cannot share a shadow of it"
            raise CompileError(Diagnostic("", cause, "pass that memory to the kernel as an argument"))
        bytes_ = build.constant(build.i64(), size)
        shadow = _from_tape(tape, bytes_, _alignment(variable, type), self.address_type(variable))
        build.memset_zero(shadow, bytes_)
        return shadow
