"""Copies of the code that an exception runs, which keep shadows in step with their primals.

No analysis sees that code, so nothing is known of it in advance. In a mirrored function each pointer comes with a
pointer for each copy of the memory, which is null where there is none. Allocations, frees, and stores of anything but
floats are repeated on the copies. No derivative is computed.
"""

from collections.abc import Mapping, Sequence

from mlir import ir
from mlir.dialects import llvm

from cotan._ir import calls, capi, layout
from cotan._ir.calls import Externals, function_type
from cotan._ir.editing import erase_unreachable_blocks
from cotan._ir.walk import (
    callee_name,
    has_body,
    inner_first,
    ops_of,
    passes_by_value,
    reachable_blocks,
    symbol_name,
    symbols,
    terminator,
)
from cotan.dialects.unwinding import HANDLER
from cotan.rules import build

_ALLOCATORS = ("malloc", "_Znwm", "_Znam", "_ZnwmSt11align_val_t", "_ZnamSt11align_val_t")
_DELETES = ("_ZdlPv", "_ZdaPv")
_RANGES = ("llvm.intr.memset", "llvm.intr.memcpy", "llvm.intr.memmove")
_STALE = ("comdat", "memory_effects", "arg_attrs", "res_attrs", "always_inline", "will_return")
_EQUAL = llvm.ICmpPredicate.eq


def _is_pointer(value: ir.Value) -> bool:
    return bool(value.type == build.pointer())


class Mirrors:
    """A mirrored function takes its own arguments, each copy's pointers, and where to put the copies of its result."""

    def __init__(self, module: ir.Module) -> None:
        self._module, self.symbols, self.externals = module, symbols(module), Externals(module)
        self._pending: list[tuple[ir.Operation, str, int]] = []
        self._made: set[str] = set()
        self._address_taken: list[ir.Operation] | None = None

    def _copy(self, function: ir.Operation, name: str) -> ir.Operation:
        copy = function.clone(ir.InsertionPoint(self._module.body)).operation
        for attribute in _STALE:
            if attribute in copy.attributes:
                del copy.attributes[attribute]
        copy.attributes["sym_name"] = ir.StringAttr.get(name)
        copy.attributes["visibility_"] = build.integer(0)
        copy.attributes["linkage"] = ir.Attribute.parse("#llvm.linkage<internal>")
        return copy

    def without_cleanups(self, handler: ir.Operation) -> str:
        name = f"{symbol_name(handler)}.bare"
        if name not in self._made:
            self._made.add(name)
            body = self._copy(handler, name).regions[0]
            for invoke in [op for op in map(terminator, body.blocks) if op.name == "llvm.invoke"]:
                calls.call_and_branch(invoke)
            erase_unreachable_blocks(body)
        return name

    def with_shadows(
        self, handler: ir.Operation, arguments: list[ir.Value], copies: Sequence[Mapping[int, ir.Value]]
    ) -> tuple[str, list[ir.Value]]:
        """What to call in place of a handler. Each of `copies` has the shadows of some arguments, by position."""
        if not copies:
            return symbol_name(handler), arguments
        null = llvm.mlir_zero(build.pointer())
        pointers = [position for position, value in enumerate(arguments) if _is_pointer(value)]
        columns = [_distinct(arguments[at], [copy.get(at, null) for copy in copies]) for at in pointers]
        return self.mirror(handler, len(copies)), [*arguments, *(each for column in columns for each in column), null]

    @staticmethod
    def can_mirror(function: ir.Operation) -> bool:
        """The engine keeps no shadows in step within a function that has a rule or is inactive."""
        if function.name != "llvm.func" or not has_body(function) or passes_by_value(function):
            return False
        is_special = any(name.startswith("cotan.") and name != HANDLER for name in function.attributes.keys())  # noqa: SIM118
        signature = str(function.attributes["function_type"])
        return not is_special and "ptr" in signature and "..." not in signature

    def mirror(self, function: ir.Operation, count: int) -> str:
        name = f"{symbol_name(function)}.mirrored.{count}"
        if name not in self._made:
            self._made.add(name)
            self._pending.append((function, name, count))
        return name

    def mirror_at(self, address: ir.Value, signature: ir.Type, count: int) -> ir.Value:
        """Builds the address of a function's mirror. One that has none stands for itself, and ignores the copies."""
        if self._address_taken is None:
            ops = (op for op in inner_first(self._module.operation) if op.name == "llvm.mlir.addressof")
            names = dict.fromkeys(op.attributes["global_name"].value for op in ops)
            self._address_taken = [self.symbols[name] for name in names if name in self.symbols]
        found = [each for each in self._address_taken if self.can_mirror(each)]
        chosen = address
        for function in (each for each in found if each.attributes["function_type"].value == signature):
            own, mirror = (
                llvm.AddressOfOp(address.type, name).result
                for name in (symbol_name(function), self.mirror(function, count))
            )
            chosen = llvm.select(llvm.icmp(_EQUAL, address, own), mirror, chosen)
        return chosen

    def finish(self) -> None:
        while self._pending:
            function, name, count = self._pending.pop()
            copy = self._copy(function, name)
            with copy.location:
                _Mirroring(self, copy, count).run()


def _distinct(primal: ir.Value, copies: Sequence[ir.Value]) -> list[ir.Value]:
    """Constant memory is its own shadow, and must be released once."""
    null, found = llvm.mlir_zero(primal.type), []
    for position, copy in enumerate(copies):
        for other in (primal, *copies[:position]):
            copy = llvm.select(llvm.icmp(_EQUAL, copy, other), null, copy)  # noqa: PLW2901
        found.append(copy)
    return found


class _Mirroring:
    def __init__(self, mirrors: Mirrors, function: ir.Operation, count: int) -> None:
        self._mirrors, self._function, self._count = mirrors, function, count
        self._entry = build.block_of(function)
        self._copies: dict[ir.Value, list[ir.Value]] = {}
        """For a loaded integer too, which may be a pointer on its way to a store."""
        self._slots: dict[ir.Value, list[ir.Value]] = {}
        """Where the copies of a block's argument wait for it."""

    def run(self) -> None:
        entry, pointer = self._entry, build.pointer()
        erase_unreachable_blocks(self._function.regions[0])
        bodies = {block: ops_of(block) for block in reachable_blocks([entry])}
        for argument in list(filter(_is_pointer, entry.arguments)):
            self._copies[argument] = [entry.add_argument(pointer, self._function.location) for _ in range(self._count)]
        self._results = entry.add_argument(pointer, self._function.location)
        result = capi.function_result(self._function.attributes["function_type"].value)
        self._function.attributes["function_type"] = ir.TypeAttr.get(function_type(entry.arguments.types, result))
        with ir.InsertionPoint.at_block_begin(entry):
            self._null, self._one = llvm.mlir_zero(pointer), llvm.mlir_constant(build.integer(1))
            self._first = llvm.alloca(pointer, self._one, ir.Type.parse("!llvm.array<16 x i64>"), alignment=16)
        for block in list(bodies)[1:]:
            for argument in filter(_is_pointer, block.arguments):
                self._slots[argument] = [self._local(pointer) for _ in range(self._count)]
        for block, ops in bodies.items():
            with ir.InsertionPoint(ops[ops[0].name == "llvm.landingpad"]):
                for argument in filter(self._slots.__contains__, block.arguments):
                    self._copies[argument] = [build.load(pointer, slot) for slot in self._slots[argument]]
            for op in ops:
                with ir.InsertionPoint(op):
                    self._pass_to_successors(op)
                    self._mirror(op)

    def _local(self, type: ir.Type) -> ir.Value:
        with ir.InsertionPoint.after(self._first.owner):
            return llvm.alloca(build.pointer(), self._one, type, alignment=64)

    def _of(self, value: ir.Value) -> list[ir.Value]:
        return self._copies.get(value) or [self._null] * self._count

    def _if_null(self, copy: ir.Value, then: ir.Value, otherwise: ir.Value) -> ir.Value:
        return llvm.select(llvm.icmp(_EQUAL, copy, self._null), then, otherwise)

    def _place(self, copy: ir.Value) -> ir.Value:
        """A scalar that has no copy goes to a scratch variable, which saves a branch."""
        return self._if_null(copy, self._first, copy)

    def _pass_to_successors(self, op: ir.Operation) -> None:
        arguments = [argument for block in op.successors for argument in block.arguments]
        for argument, value in zip(arguments[::-1], list(op.operands)[::-1], strict=False):
            for slot, copy in zip(self._slots.get(argument, ()), self._of(value), strict=False):
                build.store(copy, slot)

    def _mirror(self, op: ir.Operation) -> None:
        name, operands = op.name, list(op.operands)
        if name in calls.CALLS_AND_INVOKES:
            self._call(op)
        elif name == "llvm.alloca" and build.constant_value(operands[0]) == 1 and op.block == self._entry:
            type = op.attributes["elem_type"].value
            self._copies[op.result] = [self._local(type) for _ in range(self._count)]
            for copy in self._copies[op.result]:
                self._clear(copy, llvm.mlir_constant(build.integer(layout.size_of(type))))
        elif name == "llvm.select" and _is_pointer(op.result):
            sides = zip(self._of(operands[1]), self._of(operands[2]), strict=True)
            self._copies[op.result] = [llvm.select(operands[0], *pair) for pair in sides]
        elif name == "llvm.getelementptr" and operands[0] in self._copies:
            self._copies[op.result] = [self._offset(op, copy) for copy in self._of(operands[0])]
        elif name == "llvm.load" and operands[0] in self._copies and _is_word(op.result.type):
            self._load(op)
        elif name == "llvm.store" and operands[1] in self._copies and _is_word(operands[0].type):
            self._store(*operands)
        elif name in _RANGES and operands[0] in self._copies:
            self._range(op)
        elif name == "llvm.return" and operands and _is_pointer(operands[0]):
            for position, copy in enumerate(self._of(operands[0])):
                build.store(copy, self._element(self._results, position))

    @staticmethod
    def _element(array: ir.Value, position: int) -> ir.Value:
        return build.byte_offset(array, llvm.mlir_constant(build.integer(position * layout.POINTER_SIZE)))

    @staticmethod
    def _clear(address: ir.Value, size: ir.Value) -> None:
        llvm.MemsetOp(address, llvm.mlir_zero(ir.IntegerType.get_signless(8)), size, False)

    def _offset(self, op: ir.Operation, copy: ir.Value) -> ir.Value:
        moved = op.clone()
        moved.operands[0] = copy
        return self._if_null(copy, self._null, moved.results[0])

    def _load(self, op: ir.Operation) -> None:
        value, places = op.result, self._of(op.operands[0])
        with ir.InsertionPoint.after(op):
            loaded = [self._if_null(each, value, build.load(value.type, self._place(each), 1)) for each in places]
            self._copies[value] = _distinct(value, loaded) if _is_pointer(value) else loaded

    def _store(self, value: ir.Value, address: ir.Value) -> None:
        copies = self._copies.get(value)
        for position, place in enumerate(self._of(address)):
            stored = copies[position] if copies else value
            if copies and _is_pointer(value):
                stored = self._if_null(stored, value, stored)
            build.store(stored, self._place(place), 1)

    def _range(self, op: ir.Operation) -> None:
        target, source, size = op.operands
        for position, place in enumerate(self._of(target)):
            length = self._if_null(place, llvm.mlir_zero(size.type), size)
            if op.name == "llvm.intr.memset":
                llvm.MemsetOp(self._place(place), source, length, False)
            else:
                copy = self._of(source)[position]
                llvm.MemmoveOp(self._place(place), self._if_null(copy, source, copy), length, False)

    def _call(self, op: ir.Operation) -> None:
        name, operands, call = callee_name(op), calls.callee_operands(op), self._mirrors.externals.call
        if name is not None and (name == "free" or name.startswith(_DELETES)):
            # Interleaved shadows are larger than their primal, so no size is passed.
            is_aligned = name.endswith("align_val_t")
            plain = name[: len(_DELETES[0])] + "St11align_val_t" * is_aligned
            for copy in self._copies.get(operands[0], ()):
                call(plain, [copy, *operands[-1:] * is_aligned])
        elif name in _ALLOCATORS:
            self._copies[op.result] = [call(name, operands, build.pointer()).result for _ in range(self._count)]
            for copy in self._copies[op.result]:
                self._clear(copy, self._if_null(copy, llvm.mlir_zero(operands[0].type), operands[0]))
            self._pass_to_successors(op)
        elif name is None and not passes_by_value(op) and "var_callee_type" not in op.attributes:
            signature = function_type([each.type for each in operands[1:]], next(iter(op.results.types), None))
            self._redirect(op, [self._mirrors.mirror_at(operands[0], signature, self._count)], operands[1:], {})
        elif name in self._mirrors.symbols and Mirrors.can_mirror(self._mirrors.symbols[name]):
            mirror = self._mirrors.mirror(self._mirrors.symbols[name], self._count)
            self._redirect(op, [], operands, {"callee": ir.FlatSymbolRefAttr.get(mirror)})

    def _redirect(
        self, op: ir.Operation, callee: list[ir.Value], arguments: list[ir.Value], named: dict[str, ir.Attribute]
    ) -> None:
        gives_pointer, results = len(op.results) and _is_pointer(op.result), self._null
        if gives_pointer:
            results = self._local(ir.Type.parse(f"!llvm.array<{self._count} x ptr>"))
            self._clear(results, llvm.mlir_constant(build.integer(self._count * layout.POINTER_SIZE)))
        copies = [copy for argument in filter(_is_pointer, arguments) for copy in self._of(argument)]
        operands, attributes = [*callee, *arguments, *copies, results], {"CConv": op.attributes["CConv"], **named}
        if op.name == "llvm.call":
            new = calls.call(op.results.types, operands, attributes)
            after = ir.InsertionPoint(op)
        else:
            # A block of its own, where the result is there on every path.
            returned, forwarded = op.block.create_after(), list(op.opview.normalDestOperands)
            branch = ir.Operation.create(
                "llvm.br", [], forwarded, None, [op.successors[0]], ip=ir.InsertionPoint(returned)
            )
            unwound = [[], list(op.opview.unwindDestOperands)]
            new = calls.invoke(op.results.types, operands, attributes, [returned, op.successors[1]], unwound)
            after = ir.InsertionPoint(branch)
        with after:
            if gives_pointer:
                loaded = [build.load(results.type, self._element(results, at)) for at in range(self._count)]
                self._copies[new.result] = loaded
            for old, result in zip(op.results, new.results, strict=True):
                old.replace_all_uses_with(result)
            if op.name == "llvm.invoke":
                self._pass_to_successors(branch.operation)
        op.erase()


def _is_word(type: ir.Type) -> bool:
    return bool(type == build.pointer()) or (isinstance(type, ir.IntegerType) and type.width <= 128)
