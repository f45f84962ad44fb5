"""The run-time check that no derivative is left in the shadow of a buffer which a `dup` argument no longer owns."""

import itertools
import sys

from mlir import ir

from cotan.dialects import cotan
from cotan.rules import Contents, Forward, build, function_model, layout

_LOST = (
    "this releases a buffer that a 'dup' argument owned, and the caller cannot reach the seeds or adjoints in its "
    "shadow; reserve room before the call, and update the buffer in place"
)
_MOST_SLACK = 32
"""How much more than was asked for a block from malloc may have, which holds anything."""


def _fingerprint(shadow: ir.Value, size: ir.Value, contents: Contents) -> ir.Value:
    """Builds a number that is zero if all the floats are, and changes when one does."""
    total = build.constant(build.i64(), 0)
    for offset, length, _, type in contents.fields:
        assert type is not None
        room = build.integer_op("addi", size, contents.period - offset - length)
        bounds = [build.constant(build.i64(), 0), build.integer_op("divui", room, contents.period)]
        loop = build.op("scf.for", [*bounds, build.constant(build.i64(), 1), total], [build.i64()], regions=1)
        body = loop.regions[0].blocks.append(build.i64(), build.i64())
        with ir.InsertionPoint(body):
            row = build.byte_offset(shadow, build.integer_op("muli", body.arguments[0], contents.period))
            magnitude = build.value("math.absf", [build.load(type, build.byte_offset(row, offset), 1)])
            # A small integer that was mirrored into the shadow reads as a subnormal.
            counts = build.compare("uge", magnitude, sys.float_info.min if length >= 8 else 2.0**-126)
            bits = build.value("arith.bitcast", [magnitude], ir.IntegerType.get_signless(type.width))
            term = build.integer_op("ori", build.to_integer(bits, build.i64(), signed=False), 1)
            term = build.select(counts, term, bounds[0])
            build.op("scf.yield", [build.value("arith.addi", [body.arguments[1], term])])
        total = loop.result
    return total


def _new_check(contents: Contents, slack: int) -> str:
    """A function of a record that holds the shadow, its size, and its fingerprint at the release."""
    module, functions = build.enclosing_module(), function_model("llvm.func")
    symbols = ir.SymbolTable(module)
    name = next(name for count in itertools.count() if (name := f"cotan.check_replaced.{count}") not in symbols)
    with ir.InsertionPoint(build.block_of(module)):
        function = functions.declare(name, [build.pointer()], [], "private")
    function.attributes["linkage"] = ir.Attribute.parse("#llvm.linkage<internal>")
    body = function.regions[0].blocks.append(build.pointer())
    with ir.InsertionPoint(body):
        types = (build.pointer(), build.i64(), build.i64())
        shadow, size, before = (build.load(type, _field(body.arguments[0], at)) for at, type in enumerate(types))
        least = build.integer_op("minsi", size, contents.fields[0].offset + contents.fields[0].size)
        certain = build.integer_op("maxsi", build.integer_op("subi", size, slack), least)
        has_changed = build.compare("ne", _fingerprint(shadow, size, contents), before)
        is_left = build.compare("ne", _fingerprint(shadow, certain, contents), 0)
        cotan.fault(build.integer_op("ori", has_changed, is_left), _LOST)
        functions.build_return(function, [])
    return name


def _field(record: ir.Value, position: int) -> ir.Value:
    return build.byte_offset(record, position * layout.size_of(build.i64()))


def check_when_done(address: ir.Value, size: ir.Value | None, contents: Contents, ctx: Forward) -> None:
    """Has the tape run the check after the reverse sweep. With no `size`, the block is one from malloc."""
    check, primal = _new_check(contents, _MOST_SLACK if size is None else 0), ctx.primal(address)
    is_there = build.compare("ne", primal, build.op("llvm.mlir.zero", results=[primal.type]).result)
    with build.when(is_there), ctx.if_shadowed(address):
        if size is None:
            (size,) = build.call_library("malloc_usable_size", [primal], [build.i64()])
        for _ in ctx.lanes():
            fields = [ctx.shadow(address), size, _fingerprint(ctx.shadow(address), size, contents)]
            record = cotan.tape_alloc(ctx.tape(), build.constant(build.i64(), 8 * len(fields)), 8)
            for position, field in enumerate(fields):
                build.store(field, _field(record, position))
            cotan.tape_defer_free(ctx.tape(), record, check)
