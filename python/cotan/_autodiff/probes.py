"""Checks what a forward derivative returns, if its rules have doubts. See dialects/undefined.py."""

from collections.abc import Callable, Iterable
from functools import reduce

from mlir import ir

from cotan._analysis.graphs import children, reach
from cotan._analysis.request import Analysis
from cotan._analysis.state_uses import describe_state
from cotan._analysis.summary import Shape
from cotan._autodiff.callees import declare_private
from cotan._autodiff.entry import describe_arguments
from cotan._autodiff.finite import any_element
from cotan._autodiff.state import Job
from cotan._ir.layout import leaves
from cotan._ir.walk import symbol_name
from cotan.dialects import cotan, undefined
from cotan.dialects.undefined import Doubt, Doubtful, ProbeState
from cotan.rules import build, function_model
from cotan.rules._bytes import extract

_UNDEFINED = (
    "the result depends on numbers from LAPACK that have no derivative here: an estimate, an array that was destroyed "
    "or left unfinished, vectors of values that are repeated or zero, or further columns of a basis at second order; "
    "pass the routine a copy, test `info`, or use the reduced factors"
)
_NOT_SMOOTH = (
    "eigenvalues or singular values are repeated or zero here, or a complex vector has no entry that fixes its phase, "
    "and the result is not smooth; use a symmetric function of the repeated values, or move them apart, and use the "
    "magnitudes of such a vector, or products with its conjugate"
)


def build_checked(job: Job, analysis: Analysis, function: ir.OpView, fill: Callable[[ir.OpView], None]) -> None:
    """`fill` builds the derivative in a function."""
    doubts = _doubts(analysis) if job.request.mode == "forward" and not job.is_on_device else {}
    if not doubts:
        fill(function)
        return
    name = symbol_name(function)
    inputs, results = job.request.signature(analysis.root.summary.function, function.location)
    fill(unchecked := declare_private(job, f"{name}.unchecked", inputs, results))
    if job.errors:
        return
    with ir.InsertionPoint(body := function.regions[0].blocks.append(*inputs)):

        def run(state: ProbeState | None) -> list[ir.Value]:
            if state is not None:
                undefined.swap_probe(state)
            return function_model(unchecked.operation.name).call(unchecked, list(body.arguments))

        if Doubt.PROBES in doubts and not job.is_inner and _can_run_again(analysis):
            found = _probed(run, doubts[Doubt.PROBES])
        else:
            found = run(ProbeState.IMPOSSIBLE if Doubt.PROBES in doubts else None)
        tests = [any_element(each, undefined.is_undefined) for each in _numbers(found)]
        cotan.fault(_any(tests), _UNDEFINED, loc=doubts.get(Doubt.UNDEFINED) or doubts[Doubt.PROBES])
        function_model(function.operation.name).build_return(function, found)
    describe_arguments(function, analysis, job.request)
    job.built.append(function)
    job.bundles[name] = []


def _doubts(analysis: Analysis) -> dict[Doubt, ir.Location]:
    summaries = (info.summary for info in analysis.info.values())
    pairs = (pair for summary in summaries for pair in zip(summary.ops, summary.models, strict=True))
    return {doubt: op.location for op, model in pairs if isinstance(model, Doubtful) for doubt in model.doubt(op)}


def _can_run_again(analysis: Analysis) -> bool:
    """Whether all that the function does is in the numbers and tensors that it returns."""
    tree, summary = analysis.tree, analysis.root.summary
    returned = (summary.values[number].type for number in summary.returned)
    types = (leaf.type for type in returned if not isinstance(type, ir.RankedTensorType) for leaf in leaves(type))
    if not all(isinstance(type, ir.FloatType | ir.IntegerType | ir.ComplexType) for type in types):
        return False
    given = [
        tree.pointer(at).region for at in summary.arguments if summary.shapes[at] in (Shape.ADDRESS, Shape.CARRIER)
    ]
    outside = reach([*given, *(pointer.region for pointer in tree.globals.values())], children)
    for instance in tree.instances:
        for touch in instance.summary.touches:
            if touch.is_write and tree.pointer(instance.base + touch.place.value).region in outside:
                return False
    return not describe_state(tree.program.module, tree.request.of).outside_calls


def _numbers(values: Iterable[ir.Value]) -> list[ir.Value]:
    parts = [
        value if leaf.type == value.type else extract(value, leaf.offset, leaf.type)
        for value in values
        if not isinstance(value.type, ir.ShapedType)
        for leaf in leaves(value.type)
        if isinstance(leaf.type, ir.FloatType | ir.ComplexType)
    ]
    tensors = (value for value in values if isinstance(value.type, ir.RankedTensorType))
    return parts + [each for each in tensors if isinstance(each.type.element_type, ir.FloatType | ir.ComplexType)]


def _any(tests: Iterable[ir.Value]) -> ir.Value:
    return reduce(lambda left, right: build.integer_op("ori", left, right), tests, build.constant(build.i1(), 0))


def _distance(values: ir.Value, others: ir.Value | None = None) -> ir.Value:
    """The greatest between elements, or from 0."""
    element = build.element_type(values.type)
    is_complex = isinstance(element, ir.ComplexType)
    real, given = element.element_type if is_complex else element, [values] if others is None else [values, others]

    def between(*numbers: ir.Value) -> ir.Value:
        gap = numbers[0] if others is None else build.value("complex.sub" if is_complex else "arith.subf", numbers)
        return build.value("complex.abs" if is_complex else "math.absf", [gap], real)

    if not isinstance(values.type, ir.RankedTensorType):
        return between(*given)
    from cotan.dialects.structured import Operand, fill, generic, projection

    rank = values.type.rank
    greatest = generic(
        [Operand(each, projection(rank)) for each in given],
        [Operand(fill([], build.constant(real, 0)), projection(rank, []))],
        lambda *numbers: [build.value("arith.maxnumf", [numbers[-1], between(*numbers[:-1])])],
    )
    return build.value("tensor.extract", [greatest.result], real)


def _probed(run: Callable[[ProbeState], list[ir.Value]], location: ir.Location) -> list[ir.Value]:
    def differs(first: ir.Value, apart: ir.Value, together: ir.Value) -> ir.Value:
        scale = build.add(_distance(together, first), _distance(first))
        slack = build.constant(scale.type, 1e-8 if scale.type.width >= 64 else 1e-4)
        return build.compare("ogt", _distance(apart, first), build.multiply(scale, slack))

    found = run(ProbeState.FIRST_RUN)
    with build.when(build.compare("ne", undefined.swap_probe(ProbeState.IMPOSSIBLE), ProbeState.FIRST_RUN)):
        probes = [_numbers(run(state)) for state in (ProbeState.APART, ProbeState.TOGETHER)]
        undefined.swap_probe(ProbeState.IMPOSSIBLE)
        cotan.fault(_any(map(differs, _numbers(found), *probes)), _NOT_SMOOTH, loc=location)
    return found
