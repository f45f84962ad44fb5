"""Finds the requests of a module, and fills each after those that it reaches."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cache, partial

from mlir import ir
from mlir.passmanager import PassManager

from cotan import _tuning as tuning
from cotan._analysis.graphs import reach
from cotan._analysis.model_table import ModelTable
from cotan._analysis.points_to import Region
from cotan._analysis.program import CHECKPOINT, PreparedProgram
from cotan._analysis.request import Analysis, analyse
from cotan._analysis.statics import hide_scratch_statics
from cotan._analysis.time_loops import choose_loops
from cotan._autodiff.callees import Callees, declare_private
from cotan._autodiff.entry import Entry, describe_arguments
from cotan._autodiff.exchanges import frame_exchanges
from cotan._autodiff.file_checks import check_files
from cotan._autodiff.globals import shadowed_globals
from cotan._autodiff.joined_nans import join_nans
from cotan._autodiff.nest_versions import NestVersions
from cotan._autodiff.probes import build_checked
from cotan._autodiff.settling import settle_fixed_points
from cotan._autodiff.state import Frame, Job
from cotan._autodiff.sweeps.forward import ForwardSweep
from cotan._autodiff.tape.budget import apply_budget, ready_loops, remove_checkpoint_marks
from cotan._autodiff.tape.checkpoints import Checkpointing
from cotan._autodiff.tape.explanation import explaining_tape, is_explaining, keep_entries
from cotan._autodiff.tape.fusion import erase_abandoned, try_fusing
from cotan._autodiff.tape.nests import choose_nests
from cotan._autodiff.tape.recycling import Recycling
from cotan._autodiff.tape.regions import plan_regions
from cotan._autodiff.tape.report import report_tape
from cotan._autodiff.ties import Ties, guard_overwritten_values, keep_patched_loads
from cotan._autodiff.ties.merging import merge_trials
from cotan._autodiff.tracked_ranges import choose_tracked
from cotan._autodiff.versions import build_dispatch, gains, overlap_test
from cotan._ir.context import load_dialects
from cotan._ir.editing import erase_blocks
from cotan._ir.locations import diagnostic, from_mlir_error
from cotan._ir.walk import body_of, inner_first, nested_ops, symbol_name, symbols_of
from cotan._optimize import DEFERRED, DEVICE_TRANSFORMS, TRANSFORMS, transform_loops
from cotan._optimize.lanes import pack_lanes
from cotan._prepare import prepare
from cotan._prepare.ties import settle_comparisons
from cotan._recursion import deep_recursion
from cotan.dialects._request import ATTRIBUTE, TAPE_BUDGET, Request, find_primal
from cotan.dialects.kernels import is_for_device, runs_in_place
from cotan.errors import CompileError, Diagnostic, MissingRuleError
from cotan.rules import function_model
from cotan.rules._registry import find_function_model

_FILLED_FROM = "cotan.filled_from"
"""Keeps the request of a derivative that could not be differentiated as it is."""
_OF_REQUEST = (ATTRIBUTE, "cotan.visibility", "sym_visibility")
_LARGEST_SMALL_PROGRAM = 2000
"""In ops."""
_MOST_INLININGS = 3
_TIDY = "canonicalize{region-simplify=disabled},cse"


def differentiate(module: ir.Module) -> None:
    """Gives every request a body. If that fails, the error lists all that was found, and the module is unusable."""
    load_dialects(module.context)
    with module.context, deep_recursion():
        _verify(module.operation)
        symbols = symbols_of(module)
        requests = _read_requests(module, symbols)
        if _reopen(requests, symbols):
            requests = _read_requests(module, symbols)
        callees, errors, failed = Callees(), [], set[str]()
        lacks_rules, crash = False, None
        ordered = _in_order(requests, symbols)
        inner = {name for _, reached in ordered for name in reached}
        # An outer request reads finished code, which the others may share. So does a report.
        loops = tuning.current().loops
        loops = "transformed" if loops == "deferred" and (inner or is_explaining()) else loops
        uses, shared = Counter(each.of for each in requests.values()), cache(lambda of: prepare(module, [of]))
        for name, reached in ordered:
            if not failed.isdisjoint(reached):
                failed.add(name)
                continue
            of = requests[name].of
            program = PreparedProgram(module, [of], shared(of) if uses[of] > 1 else None)
            with tuning.overridden(loops=loops):
                job = _fill(module, program, symbols[name], requests[name], callees, name in inner)
            if job.errors:
                failed.add(name)
                errors += job.errors
                lacks_rules, crash = lacks_rules or job.lacks_rules, crash or job.crash
                callees.forget()
        if errors:
            raise (MissingRuleError if lacks_rules else CompileError)(errors) from crash
        _verify(module.operation)
        if requests:
            merge_trials(module, _TIDY)
        report_tape(module)


def _verify(op: ir.Operation | ir.OpView) -> None:
    try:
        op.verify()
    except ir.MLIRError as error:
        raise from_mlir_error(error) from None


def _read_requests(module: ir.Module, symbols: dict[str, ir.OpView]) -> dict[str, Request]:
    requests: dict[str, Request] = {}
    errors: list[Diagnostic] = []
    table = ir.SymbolTable(module.operation)
    for name, function in symbols.items():
        if ATTRIBUTE in function.attributes:
            try:
                requests[name] = _read_request(function, table)
            except CompileError as error:
                errors += error.diagnostics
    if errors:
        raise CompileError(errors)
    return requests


def _read_request(function: ir.OpView, table: ir.SymbolTable) -> Request:
    location = function.location
    model = find_function_model(function.operation.name)
    if model is None or body_of(function) is not None:
        cause = f"'{ATTRIBUTE}' belongs on a function declaration"
        raise CompileError(diagnostic(location, cause, "put it on a func.func or llvm.func that has no body"))
    request = Request.from_attribute(function.attributes[ATTRIBUTE], location)
    primal = find_primal(table, request, location)
    with location:
        inputs, results = request.signature(primal, location)
        expected = (inputs, model.pack(results))
    if body_of(primal) is None and ATTRIBUTE not in primal.attributes:
        cause = f"cannot differentiate '{request.of}': it has no body"
        raise CompileError(
            diagnostic(location, cause, "define it in this module, or differentiate a function that calls it")
        )
    if model.signature(function) != expected:
        cause = f"the declaration's type does not fit the request for '{request.of}'"
        raise CompileError(diagnostic(location, cause, f"declare it as {ir.FunctionType.get(*expected)}"))
    return request


def _references(symbol: ir.OpView) -> list[str]:
    found = []
    inner = (op for region in symbol.regions for block in region for op in nested_ops(block))
    for op in (symbol, *inner):
        pending = op.attributes.values()
        while pending:
            attribute = pending.pop()
            if isinstance(attribute, ir.FlatSymbolRefAttr):
                found.append(attribute.value)
            elif op is symbol and isinstance(attribute, ir.DictAttr):
                pending += (attribute[index].attr for index in range(len(attribute)))
    return found


def _reopen(requests: dict[str, Request], symbols: dict[str, ir.OpView]) -> bool:
    """Makes requests again of the finished derivatives that new requests reach, and could not differentiate."""
    finished = {name for name, op in symbols.items() if _FILLED_FROM in op.attributes}
    roots = [each.of for each in requests.values()] if finished else []
    reached = finished & reach(roots, lambda name: _references(symbols[name]) if name in symbols else ())
    for function in map(symbols.__getitem__, reached):
        erase_blocks(function.regions[0])
        for each in ir.DictAttr(function.attributes[_FILLED_FROM]):
            function.attributes[each.name] = each.attr
        del function.attributes[_FILLED_FROM]
    return bool(reached)


def _in_order(requests: dict[str, Request], symbols: dict[str, ir.OpView]) -> list[tuple[str, set[str]]]:
    """Each request with the others that it reaches, after them."""
    references: dict[str, list[str]] = {}
    reached: dict[str, set[str]] = {}
    for name, request in requests.items():
        seen, pending = {request.of}, [request.of]
        while pending:
            current = pending.pop()
            if current not in references:
                references[current] = _references(symbols[current]) if current in symbols else []
            pending += (each for each in references[current] if each not in seen)
            seen.update(references[current])
        if name in seen:
            cause = f"the derivative '{name}' depends on itself"
            raise CompileError(diagnostic(symbols[name].location, cause, "a function cannot use its own derivative"))
        reached[name] = seen & requests.keys()
    return sorted(reached.items(), key=lambda entry: len(entry[1]))


def _report_missing_rules(job: Job, analysis: Analysis) -> None:
    """A large program need not wait for the rest. The sweeps of a small one are quick, and may find more."""
    reached = reach([analysis.root], lambda info: info.callees.values())
    found = [(info, op) for info in analysis.info.values() if info in reached for op in sorted(info.problems)]
    is_large = sum(len(info.summary.ops) for info in reached) > _LARGEST_SMALL_PROGRAM
    if is_large and any(info.problems[op].lacks_rule for info, op in found):
        for info, op in found:
            ForwardSweep(Frame(job, info, "", lambda: None)).report(info.summary.ops[op], op)


def _analyse(job: Job, program: PreparedProgram, is_inner: bool, names: Collection[str]) -> Analysis:
    """Which comparisons may tie, and which loops a budget needs, are themselves results of the analyses.

    A program that has either is therefore analysed twice.
    """
    analysis = analyse(program, job.request)
    if any(info.problems for info in analysis.info.values()) and hide_scratch_statics(job.module, analysis):
        analysis = analyse(program, job.request)
    _report_missing_rules(job, analysis)
    if job.errors:
        return analysis
    if settle_fixed_points(analysis):
        program.symbols.update(symbols_of(program.module))
        analysis = analyse(program, analysis.tree.request)
    request, ties = analysis.tree.request, Ties(analysis, is_inner)
    for _ in range(_MOST_INLININGS):
        if not ties.inline_escaping():
            break
        ties = Ties(analysis := analyse(program, request), is_inner)
    if request.tape_budget:
        choose_loops(analysis)
        ties = Ties(analysis, is_inner)
    if has_ties := ties.restate(request.mode == "forward", names):
        program.symbols.update(symbols_of(program.module))
    may_schedule = program.may_schedule or bool(request.tape_budget)
    has_new_loops = request.mode != "forward" and may_schedule and ready_loops(program, request.tape_budget)
    if has_ties or has_new_loops:
        analysis = analyse(program, request)
    return analysis


def _plan(job: Job, analysis: Analysis, workspaces: Iterable[Region] = ()) -> set[Region]:
    guard_overwritten_values(analysis)
    return plan_regions(analysis, keep_patched_loads(analysis), workspaces, not (job.is_inner or job.is_on_device))


def _build(job: Job, analysis: Analysis, function: ir.OpView, callees: Callees) -> None:
    def build_version(version: Analysis, into: ir.OpView) -> None:
        job.tracked = choose_tracked(version)
        callees.build_for(job, version.root)
        Entry(job, version, into, symbol_name(function)).build()

    if job.is_reverse:
        _plan(job, analysis)
    # An outer derivative would have to differentiate both versions.
    test = None if job.is_inner else overlap_test(analysis, job.request)
    fast = test and analysis.assuming(test.assumptions())
    cleared = _plan(job, fast, test.workspaces()) if test and fast else set()
    fast = fast if fast and gains(fast, analysis) else None
    if job.is_reverse and not (job.is_inner or job.is_on_device) and tuning.current().nest_versions:
        choose_nests(fast or analysis, set(keep_patched_loads(fast or analysis)))
    # The test between two versions may ask that a shadow be zero, which says nothing of its own derivative.
    job.is_final = fast is not None or any(info.is_final for info in analysis.info.values())
    if not test or not fast:
        build_version(analysis, function)
        check_files(job, analysis, function)
        frame_exchanges(job, analysis, function)
        return
    signature = job.request.signature(analysis.root.summary.function, function.location)
    versions = [
        declare_private(job, f"{symbol_name(function)}.{role}", *signature) for role in ("apart", "overlapping")
    ]
    with explaining_tape() as entries:
        build_version(analysis, versions[1])
    if not job.errors:
        build_version(fast, versions[0])
        keep_entries(entries, {job.callees[each].forward for each in fast.info.values() if each in job.callees})
        build_dispatch(function, partial(test.build, fast, cleared), *versions)
        describe_arguments(function, analysis, job.request)
        job.built.append(function)
        job.bundles[symbol_name(function)] = []


def _fill(
    module: ir.Module, program: PreparedProgram, function: ir.OpView, request: Request, callees: Callees, is_inner: bool
) -> Job:
    if is_for_device(module) and not runs_in_place(symbols_of(module)[request.of]):
        # Every function there runs on many threads, but only for a kernel is it known which.
        request = replace(request, atomic_add=True)
    ops = (op for each in program.functions() for op in inner_first(each.operation))
    names = {CHECKPOINT if CHECKPOINT in op.attributes else op.name for op in ops}
    has_kernels = is_for_device(module) or any(name.startswith("gpu.") for name in names)
    program.is_inner, program.may_schedule = is_inner, not (is_inner or has_kernels)
    is_on_host = not (is_for_device(module) or (is_inner and has_kernels))
    given = {name: each for name in _OF_REQUEST if (each := function.attributes.get(name)) is not None}
    budget = request.tape_budget or getattr(module.operation.attributes.get(TAPE_BUDGET), "value", 0)
    request = replace(request, tape_budget=budget if is_on_host and request.mode != "forward" else 0)
    job = Job(
        request, module, ModelTable(module), program.symbols, Checkpointing(), NestVersions(), Recycling(), try_fusing
    )
    primal = program.symbols[request.of]
    if body_of(primal) is None:
        reason = ir.StringAttr(primal.attributes["cotan.opaque"]).value
        job.errors.append(
            diagnostic(primal.location, f"cannot differentiate '{request.of}': {reason}", "restructure it")
        )
        return job
    present = symbols_of(module)
    with function.location:
        analysis = _analyse(job, program, is_inner, present)
        if job.errors:
            return job
        for name, symbol in program.symbols.items():
            if name not in present:
                symbol.operation.clone(ir.InsertionPoint(module.body))
        job.shadowed_globals = shadowed_globals(analysis)
        job.is_inner, job.is_on_device = is_inner, analysis.is_on_device
        build_checked(job, analysis, function, lambda into: _build(job, analysis, into, callees))
    if job.errors:
        return job
    function_model(function.operation.name).detach(present[request.of], function)
    for name in (ATTRIBUTE, "cotan.visibility"):
        if name in function.attributes:
            del function.attributes[name]
    if job.is_final or request.tape_budget:
        function.attributes[_FILLED_FROM] = ir.DictAttr.get(given)
    has_lanes = request.width > 1 and tuning.current().lanes != "apart" and not is_for_device(module)
    for built in job.built:
        erase_abandoned(built)
        if request.tape_budget or (CHECKPOINT in names and job.is_reverse):
            remove_checkpoint_marks(built)
        if request.tape_budget:
            apply_budget(job, built, program)
        if is_inner:
            settle_comparisons(built.operation)
        _verify(built)
        _tidy(built)
        if has_lanes:
            pack_lanes(built, job.bundles[symbol_name(built)])
            _tidy(built)
        if (loops := tuning.current().loops) == "unchanged" or request.joins_nans:
            continue
        if loops == "deferred" and not is_for_device(module):
            built.attributes[DEFERRED] = ir.UnitAttr.get()
        else:
            transforms = DEVICE_TRANSFORMS if is_for_device(module) else TRANSFORMS
            transform_loops(built, job.models, () if loops == "plain" else transforms)
    if request.joins_nans:
        join_nans(job, function)
    return job


def _tidy(function: ir.OpView) -> None:
    PassManager.parse(f"{function.operation.name}({_TIDY})").run(function.operation)
