"""Releases the shadow of a buffer that a `dup` argument no longer owns, if no derivative is left in it."""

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


def _new_release(contents: Contents, slack: int, release: str) -> ir.OpView:
    """The function of a record of runtime/replaced.c, which holds the shadow, its size and its fingerprint."""
    module, functions = build.enclosing_module(), function_model("llvm.func")
    symbols, inputs = ir.SymbolTable(module), [build.pointer(), build.i1()]
    name = next(name for count in itertools.count() if (name := f"cotan.release_replaced.{count}") not in symbols)
    with ir.InsertionPoint(build.block_of(module)):
        function = functions.declare(name, inputs, [], "private")
    function.attributes["linkage"] = ir.Attribute.parse("#llvm.linkage<internal>")
    function.attributes["cotan.inactive"] = ir.UnitAttr.get()
    body = function.regions[0].blocks.append(*inputs)
    record, releases = body.arguments
    with ir.InsertionPoint(body):
        types = (build.pointer(), build.i64(), build.i64())
        shadow, size, before = (build.load(type, _field(record, at)) for at, type in enumerate(types))
        build.store(now := _fingerprint(shadow, size, contents), _field(record, 2))
        with build.when(releases):
            if contents.fields:
                least = build.integer_op("minsi", size, contents.fields[0].offset + contents.fields[0].size)
                certain = build.integer_op("maxsi", build.integer_op("subi", size, slack), least)
                is_left = build.compare("ne", _fingerprint(shadow, certain, contents), 0)
                cotan.fault(build.integer_op("ori", build.compare("ne", now, before), is_left), _LOST)
            build.call_library(release, [shadow])
        functions.build_return(function, [])
    return function


def _field(record: ir.Value, position: int) -> ir.Value:
    return build.byte_offset(record, position * layout.size_of(build.i64()))


def release_when_done(address: ir.Value, size: ir.Value | None, contents: Contents, release: str, ctx: Forward) -> None:
    """Has the tape do it after the reverse sweep. With no `size`, the block is one from malloc."""
    function, primal = _new_release(contents, _MOST_SLACK if size is None else 0, release), ctx.primal(address)
    is_there = build.compare("ne", primal, build.op("llvm.mlir.zero", results=[primal.type]).result)
    with build.when(is_there), ctx.if_shadowed(address), ctx.unless_in_context(address):
        if size is None:
            (room,) = build.call_library("malloc_usable_size", [primal], [build.i64()])
            size = build.integer_op("muli", room, -1)
        for _ in ctx.lanes():
            arguments = [ctx.tape(), ctx.shadow(address), size, function_model("llvm.func").address(function)]
            build.call_library("__cotan_replace_shadow", arguments)
