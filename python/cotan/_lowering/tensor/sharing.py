"""Shares a loop among threads, through a function that the JIT defines and that a program may define for itself."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlir import ir
from mlir.dialects import arith, func, llvm

from cotan._ir.layout import size_of
from cotan._lowering.tensor.cells import advance, load, store
from cotan._lowering.tensor.symbols import LibrarySymbols
from cotan.dialects import shaped
from cotan.dialects.shaped import Extent, integer, times
from cotan.rules import build
from cotan.rules.build import stack_cell

PARALLEL = "cotan_parallel"
_PARALLEL_TYPE = "!llvm.func<void (ptr, ptr, i64, i64)>"
# Each argument has this many 8-byte cells of a task's context.
_CELLS = 2


class Split(NamedTuple):
    """A loop, its extent, and the most shares that it is worth cutting it into."""

    loop: int
    extent: Extent
    most: Extent

    @classmethod
    def of(cls, sizes: Sequence[Extent], loop: int, iterations: int, least: int) -> "Split | None":
        """A share has so many iterations of the nest, and `least` of the loop. None if there can only be one."""
        total, extent, iterations = functools.reduce(times, sizes, 1), sizes[loop], max(iterations, 1)
        if isinstance(total, int) and isinstance(extent, int):
            most = min(total // iterations, extent // least)
            return cls(loop, extent, most) if most > 1 else None
        limits = [
            arith.divui(shaped.index(size), shaped.index(each)) for size, each in ((total, iterations), (extent, least))
        ]
        return cls(loop, extent, arith.minui(*limits))


def can_share(value: ir.Value) -> bool:
    """Whether a value can be handed to another thread in a task's context."""
    is_number = isinstance(value.type, ir.FloatType | ir.ComplexType | ir.IntegerType | ir.IndexType)
    return value.type == build.pointer() or is_number and size_of(value.type) <= 8 * _CELLS


def run_in_shares(
    symbols: LibrarySymbols, stem: str, body: Callable[..., None], arguments: Sequence[ir.Value], split: Split | Extent
) -> None:
    """`body` builds a function of the arguments and the bounds of a share. A mere extent is run as one share."""
    function = symbols.begin_function(stem, [*(argument.type for argument in arguments), *[ir.IndexType.get()] * 2])
    with ir.InsertionPoint(function.entry_block):
        body(*function.arguments)
        func.ReturnOp([])
    if isinstance(split, Split):
        call_in_shares(symbols, symbols.end_function(function), arguments, split)
    else:
        func.CallOp([], symbols.end_function(function), [*arguments, shaped.index(0), shaped.index(split)])


def call_in_shares(symbols: LibrarySymbols, callee: str, arguments: Sequence[ir.Value], split: Split) -> None:
    """Calls a function, whose last two parameters are the bounds of a share, over the whole of a loop."""
    pointer, word, index = build.pointer(), build.i64(), ir.IndexType.get()
    task = symbols.begin_function("task", [pointer, word, word])
    with ir.InsertionPoint(task.entry_block):
        context, *bounds = task.arguments
        given = [load(advance(context, word, _CELLS * k), argument.type) for k, argument in enumerate(arguments)]
        func.CallOp([], callee, given + [arith.index_cast(index, bound) for bound in bounds])
        func.ReturnOp([])
    task_type, name = task.type, symbols.end_function(task)

    symbols.declare_optional(PARALLEL, ir.Type.parse(_PARALLEL_TYPE))
    # The context is in a frame of its own, as the caller may itself be the body of a parallel loop.
    dispatch = symbols.begin_function("dispatch", [*(argument.type for argument in arguments), index, index])
    *given, extent, most = dispatch.arguments

    def together() -> list[ir.Value]:
        context = stack_cell(word, _CELLS * len(given))
        for position, argument in enumerate(given):
            store(argument, advance(context, word, _CELLS * position))
        address = shaped.create("builtin.unrealized_conversion_cast", pointer, func.constant(task_type, name))
        llvm.CallOp(None, [address, context, integer(extent), integer(most)], [], [], callee=PARALLEL)
        return []

    def alone() -> list[ir.Value]:
        func.CallOp([], callee, [*given, shaped.index(0), extent])
        return []

    with ir.InsertionPoint(dispatch.entry_block):
        has_threads = build.compare("ne", llvm.AddressOfOp(pointer, PARALLEL).result, llvm.mlir_zero(pointer))
        build.choose(arith.andi(has_threads, build.compare("sgt", most, 1)), [], together, alone)
        func.ReturnOp([])
    func.CallOp([], symbols.end_function(dispatch), [*arguments, shaped.index(split.extent), shaped.index(split.most)])
