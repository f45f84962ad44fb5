"""Faults at the end of a reverse sweep if the gradient has the NaN that stands for a derivative which a tie cut off.

Only then is it known whether the compared value depended on the inputs. The NaN's payload names the tie.
"""

from collections.abc import Iterator, Sequence

from mlir import ir

from cotan._analysis.hidden_aliases import HiddenAliases
from cotan._analysis.request import Analysis
from cotan._analysis.swaps import base_of
from cotan._autodiff.alias_checks import access_table
from cotan._autodiff.entry_values import ByteRange, EntryValues, Known, as_integer
from cotan._autodiff.lookahead import Gathers
from cotan._ir import layout
from cotan.dialects import cotan
from cotan.dialects._request import kind_of
from cotan.rules import Load, build
from cotan.rules._bytes import extract

_MOST_SITES, _MOST_GATHERS = 64, 8


def _searched_type(type: ir.Type) -> bool:
    return str(type) in ("f32", "f64")


def _in_shadows(analysis: Analysis, inputs: Iterator[ir.Value]) -> Iterator[ByteRange]:
    """Where the adjoints of the caller's floats lie. A shadow has the structure of its primal."""
    tree, primals, lanes = analysis.tree, {}, [dict[ir.Value, ir.Value]() for _ in range(analysis.tree.request.width)]
    for argument, activity in zip(tree.root.summary.block.arguments, tree.request.args, strict=True):
        primals[argument] = next(inputs)
        for lane in lanes:
            lane[argument] = next(inputs) if kind_of(activity) == "dup" else primals[argument]
    values, shadows = EntryValues(tree, primals), [EntryValues(tree, lane) for lane in lanes]
    # Between the halves of split mode, the caller may have overwritten the indices.
    gathers, room = Gathers(analysis, primals), _MOST_GATHERS * (tree.request.mode == "reverse")
    for sites in HiddenAliases(analysis).active().values():
        for instance, touch in sites[:_MOST_SITES]:
            op, summary = instance.summary.ops[touch.op], instance.summary
            if isinstance(summary.models[touch.op], Load) and _searched_type(op.results[0].type):
                extent = values.extent(instance, touch)
                for start in (each.of(instance, summary.values[touch.place.value]) for each in shadows):
                    if extent and start:
                        yield extent._replace(start=start._replace(offset=start.offset + touch.place.offset))
                for extent in gathers.extents([(instance, touch)]) if room else ():
                    room -= 1
                    base = base_of(summary, summary.values[touch.place.value])
                    yield from _shifted(extent, *(each.of(instance, base) for each in (values, *shadows)))


def _shifted(extent: ByteRange, primal: Known | None, *shadows: Known | None) -> Iterator[ByteRange]:
    for shadow in shadows:
        if primal and shadow:
            distance = build.value("arith.subi", [shadow.value(), primal.value()])
            yield extent._replace(start=Known(build.value("arith.addi", [extent.start.value(), distance])))


def _in_results(adjoints: Sequence[ir.Value]) -> Iterator[ByteRange]:
    for adjoint in (each for each in adjoints if _searched_type(each.type) or layout.is_aggregate(each.type)):
        for leaf in (each for each in layout.leaves(adjoint.type) if _searched_type(each.type)):
            build.store(extract(adjoint, leaf.offset, leaf.type), cell := build.stack_cell(leaf.type))
            yield ByteRange(Known(as_integer(cell)), layout.size_of(leaf.type))


def check_cut_offs(analysis: Analysis, inputs: Sequence[ir.Value], outputs: Sequence[ir.Value]) -> None:
    summaries = dict.fromkeys(instance.summary for instance in analysis.tree.instances)
    ties = {
        op.attributes["tie"].value: op
        for summary in summaries
        for op in (summary.ops[summary.defining_op[each]] for each in summary.observed)
        if "tie" in op.attributes
    }
    if not ties or analysis.is_on_device:
        return
    with build.when(*build.call_library("__cotan_has_cut_off", [], [build.i1()])):
        if extents := [*_in_shadows(analysis, iter(inputs)), *_in_results(outputs)]:
            (found,) = build.call_library("__cotan_find_cut_off", access_table(extents), [build.i64()])
            for number, op in ties.items():
                cotan.fault(build.compare("eq", found, number), op.attributes["message"].value, loc=op.location)
