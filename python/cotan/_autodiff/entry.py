"""Builds the body of a request: between its public signature and the sweeps over its primal."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile

from mlir import ir

from cotan._analysis.memory_types import cells_of
from cotan._analysis.request import Analysis
from cotan._autodiff.alias_checks import AliasChecks
from cotan._autodiff.cut_offs import check_cut_offs
from cotan._autodiff.globals import Globals
from cotan._autodiff.stages import Stage
from cotan._autodiff.stamps import Stamps
from cotan._autodiff.state import Frame, Job
from cotan._autodiff.sweeps.forward import ForwardSweep
from cotan._autodiff.sweeps.reverse import ReverseSweep
from cotan._autodiff.tape.planner import Planner
from cotan._autodiff.tape.storage import Columns, Recorded
from cotan._autodiff.tracked_ranges import create_table, tracked_extents, watch
from cotan._ir.editing import hold
from cotan._ir.layout import leaves
from cotan._ir.locations import diagnostic
from cotan._ir.walk import argument_attribute, symbol_name, with_nested
from cotan.dialects import cotan, shadow_context, unwinding
from cotan.dialects._request import Request, is_kept, kind_of
from cotan.dialects.kernels import is_for_device
from cotan.rules import Part, ValueModel, build, function_model, is_address, model_of_type
from cotan.rules._bytes import extract, insert


def _zero_aggregate(type: ir.Type) -> ir.Value:
    return build.op("llvm.mlir.zero", results=[type]).result


class Entry:
    def __init__(self, job: Job, analysis: Analysis, function: ir.OpView, name: str) -> None:
        self._job, self._analysis, self._function = job, analysis, function
        self._request, self._summary = job.request, analysis.root.summary
        self._model = function_model(function.operation.name)
        self._arguments = list(zip(self._summary.block.arguments, self._request.args, strict=True))
        returned = [self._summary.values[number] for number in self._summary.returned]
        self._results = list(zip(returned, self._request.results, strict=True))
        self._frame = Frame(
            job,
            analysis.root,
            name,
            lambda: cotan.tape_create(ip=ir.InsertionPoint.at_block_begin(self._entry)),
        )
        self._forward = ForwardSweep(self._frame)
        self._is_on_host = not is_for_device(job.module)
        self._dups: list[tuple[ir.Value, ir.Value]] = []
        """Each pointer argument that has shadows, with the first of them."""
        self._stage = Stage(analysis, job.request.mode)
        self._stamps = Stamps(analysis, job.request, self._is_on_host)

    def build(self) -> None:
        mode = self._request.mode
        types = self._model.signature(self._function)[0]
        self._job.built.append(self._function)
        with self._function.location:
            body = self._function.regions[0].blocks.append(*types)
            if mode in ("forward", "reverse"):
                self._build_whole(body)
            else:
                self._build_half(body, mode)
            self._frame.keep_apart(self._function)
            describe_arguments(self._function, self._analysis, self._request)
        self._job.bundles[symbol_name(self._function)] = self._bundles(iter(body.arguments))

    def _bundles(self, inputs: Iterator[ir.Value]) -> list[tuple[ir.Value, ...]]:
        request, found = self._request, []
        for activity in request.args:
            next(inputs)
            found += [tuple(islice(inputs, request.width))] if kind_of(activity) == "dup" else []
        list(islice(inputs, request.context))
        for activity in request.results if request.mode in ("reverse", "adjoint") else ():
            found += [tuple(islice(inputs, request.width))] if kind_of(activity) == "active" else []
        return found

    def _build_whole(self, body: ir.Block) -> None:
        self._entry = body
        inputs = iter(body.arguments)
        with ir.InsertionPoint(body):
            outputs = self._run_forward(inputs)
            # Sweeps and the planner look at what is used, and build ops anew, so the outputs wait as operands.
            placeholder = hold(outputs)
            if self._job.is_reverse:
                boundary = hold()
                adjoints, earlier = self._run_reverse(inputs), placeholder
                placeholder = hold([*earlier.operands, *adjoints])
                earlier.erase()
        if self._job.errors:
            return
        Planner(self._frame).plan_scopes()
        if self._job.is_reverse:
            self._disarm_reverse(takewhile(lambda op: op != boundary, list(body)[::-1]))
            boundary.erase()
        self._finish(placeholder, destroyed=self._frame.tape)

    def _disarm_reverse(self, ops: Iterable[ir.OpView]) -> None:
        """By the reverse sweep all destructors have run, so the code that it repeats must not run them if it throws."""
        if self._job.models.symbol(unwinding.TRY) is None:
            return
        adjoints = {callee.adjoint for callee in self._job.callees.values()}
        for root in [*ops, *(function for function in self._job.built if symbol_name(function) in adjoints)]:
            for op in [op for op in with_nested(root) if unwinding.marker_name(op)]:
                if unwinding.marker_name(op) == unwinding.EXIT_IF:
                    op.attributes[unwinding.IS_BARE] = ir.UnitAttr.get()
                else:
                    op.erase()

    def _finish(self, placeholder: ir.Operation, destroyed: ir.Value | None, first: Sequence[ir.Value] = ()) -> None:
        outputs = [*first, *placeholder.operands]
        with ir.InsertionPoint(placeholder):
            if self._request.mode == "adjoint" and not self._request.keep_tape:
                self._stamps.clear()
            if destroyed is not None:
                self._stage.end_reverse(destroyed)
                cotan.tape_destroy(destroyed)
            if self._request.mode in ("reverse", "adjoint") and not self._job.is_inner:
                check_cut_offs(self._analysis, list(placeholder.block.arguments), outputs)
            if self._request.mode in ("forward", "reverse"):
                self._check_tracked()
            self._model.build_return(self._function, outputs)
        placeholder.erase()

    def _build_half(self, body: ir.Block, mode: str) -> None:
        """Both halves are built, since the plan of each depends on the other, and the one not asked for is dropped."""
        counterpart = replace(self._request, keep_tape=False, mode="adjoint" if mode == "augmented" else "augmented")
        other = counterpart.signature(self._summary.function, self._function.location)[0]
        with ir.InsertionPoint(self._job.module.body):
            scratch = function_model("func.func").declare(f"{self._frame.name}.other_half", other, [], "private")
        spare = scratch.regions[0].blocks.append(*other)
        first, second = (body, spare) if mode == "augmented" else (spare, body)
        self._entry = first
        ends = []
        with ir.InsertionPoint(first):
            tape = self._frame.get_tape()
            outputs = self._run_forward(iter(first.arguments))
            self._check_tracked()
            ends.append(hold(outputs))
        shared = len(first.arguments)
        with ir.InsertionPoint(second):
            adjoints = self._run_reverse(iter(list(second.arguments)[shared:]))
            ends.append(hold(adjoints))
        if self._job.errors:
            return

        # The caller's handle holds the tape and the record.
        header = Columns([build.pointer()] * 2, self._frame)
        with ir.InsertionPoint.at_block_begin(second):
            reopened, record = (header.load_field(column, list(second.arguments)[-1]) for column in range(2))
        planner, storage = Planner(self._frame), Recorded(first, self._frame, lambda: record)
        planner.plan_scopes()
        planner.plan(
            first, second, {**dict(zip(first.arguments, second.arguments, strict=False)), tape: reopened}, storage
        )
        self._disarm_reverse(second)
        if mode == "augmented":
            with ir.InsertionPoint(ends[0]):
                handle = header.store_record([tape, tape if storage.record is None else storage.record], tape)
            self._finish(ends[0], None, [handle])
        elif self._request.keep_tape:
            self._keep_tape(second, reopened, ends[1])
        else:
            self._finish(ends[1], reopened)
        scratch.erase()

    def _keep_tape(self, body: ir.Block, tape: ir.Value, end: ir.Operation) -> None:
        if self._stage.frees_shadows or any(info.checkpoints for info in self._analysis.info.values()):
            cause = "cannot keep the tape of a function that has checkpoints, or frees memory that the caller can reach"
            self._job.errors.append(
                diagnostic(self._function.location, cause, "run the first half again for each seed")
            )
        ops = list(body)
        with ir.InsertionPoint(ops[1 + next(at for at, op in enumerate(ops) if tape in list(op.results))]):
            saved = build.call_library("__cotan_tape_save", [tape], [build.pointer()])
        with ir.InsertionPoint(end):
            build.call_library("__cotan_tape_restore", saved)
        self._finish(end, None)

    def _run_forward(self, inputs: Iterator[ir.Value]) -> list[ir.Value]:
        forward, addresses = self._forward, []
        for index, (value, activity) in enumerate(self._arguments):
            forward.set_primal(value, next(inputs))
            if is_address(value.type) and not (self._request.context and index in self._request.shadowed):
                addresses.append((index, forward.primal(value), kind_of(activity) == "dup"))
            for _ in forward.lanes() if kind_of(activity) == "dup" else ():
                given = next(inputs)
                if value.type == build.pointer() and not forward.lane:
                    self._dups.append((forward.primal(value), given))
                for part in forward.shadowed_parts(value):
                    forward.set_shadow(part, extract(given, part.offset, part.type))
                for part in forward.active_parts(value) if forward.has_tangents else ():
                    forward.set_tangent(part, extract(given, part.offset, part.type))
        globals_ = Globals(self._analysis, self._frame)
        globals_.check_arguments(addresses)
        if self._is_on_host:
            globals_.check_unseen_shadows()
        self._check_aliases(globals_)
        self._stamps.check()
        globals_.create_shadows(next(inputs) if self._request.context else None)
        for value in (self._arguments[index][0] for index in self._request.shadowed):
            for lane in forward.lanes() if forward.has_shadow(value) and forward.has_context else ():
                forward.set_shadow(value, shadow_context.find(self._frame.context, forward.primal(value), lane))
        shadows = [
            forward.shadow(part)
            for value, activity in self._arguments
            for _ in (forward.lanes() if kind_of(activity) == "dup" else ())
            for part in forward.shadowed_parts(value)
        ]
        self._stage.begin_forward(self._frame.get_tape, shadows)
        forward.sweep(self._summary.block)
        self._stamps.stamp()
        self._stage.end_forward()
        if self._request.context and not self._job.is_inner:
            returns_shadows = build.constant(build.i1(), any(forward.shadowed_parts(each) for each, _ in self._results))
            build.call_library(shadow_context.LEAVE, [self._frame.context, self._frame.get_tape(), returns_shadows])
        outputs = []
        for value, activity in self._results:
            outputs += [forward.primal(value)] if is_kept(activity) else []
            outputs += [self._tangent_or_shadow(value) for _ in forward.lanes() if kind_of(activity) == "dup"]
        return outputs

    def _alias_checks(self) -> AliasChecks:
        return AliasChecks(self._analysis, {value: self._forward.primal(value) for value, _ in self._arguments})

    def _check_aliases(self, globals_: Globals) -> None:
        checks = self._alias_checks()
        active = checks.check_constant_pointers(self._dups, globals_.float_extents())
        if self._job.tracked is not None:
            tape = self._frame.get_tape() if self._request.mode in ("augmented", "adjoint") else None
            self._frame.range_tables = [create_table(len(self._job.tracked), active, tape)]
        checks.check_launches(self._dups)
        if self._job.is_reverse:
            checks.check_rules()

    def _check_tracked(self) -> None:
        for table in self._frame.range_tables:
            watch(table, None)
            if tracked := tracked_extents(self._analysis, self._job.tracked or [], table):
                self._alias_checks().check_constant_pointers(self._dups, {}, tracked)

    def _tangent_or_shadow(self, value: ir.Value) -> ir.Value:
        forward = self._forward
        if model_of_type(value.type):
            return forward.shadow(value) if is_address(value.type) else forward.tangent_or_zero(value)
        whole = forward.primal(value)
        floats = {part.offset: part for part in self._declared_floats(value) + forward.active_parts(value)}
        for part in floats.values():
            whole = insert(whole, part.offset, forward.tangent_or_zero(part))
        for part in forward.shadowed_parts(value):
            whole = insert(whole, part.offset, forward.shadow(part))
        return whole

    @staticmethod
    def _declared_floats(value: ir.Value) -> list[Part]:
        found = (leaf for leaf in leaves(value.type) if isinstance(model_of_type(leaf.type), ValueModel))
        return [Part(value, leaf.offset + offset, cell.type) for leaf in found for offset, cell in cells_of(leaf.type)]

    def _run_reverse(self, seeds: Iterator[ir.Value]) -> list[ir.Value]:
        reverse = ReverseSweep(self._frame)
        postponed = [self._summary.ops[number] for number in self._analysis.root.postponed_ops]
        holders = [hold([reverse.primal(each) for each in op.operands]) for op in postponed]
        for value, activity in self._results:
            for _ in reverse.lanes() if kind_of(activity) == "active" else ():
                seed = next(seeds)
                for part in reverse.active_parts(value):
                    reverse.accumulate(part, extract(seed, part.offset, part.type))
        reverse.sweep(self._summary.block)
        reverse.finish()
        for op, holder in zip(postponed, holders, strict=True):
            reverse.clone(op, dict(enumerate(holder.operands)))
            holder.erase()
        adjoints = []
        for value, activity in self._arguments:
            for _ in reverse.lanes() if kind_of(activity) == "active" else ():
                if model_of_type(value.type):
                    adjoints.append(reverse.adjoint_or_zero(value))
                    continue
                whole = _zero_aggregate(value.type)
                for part in reverse.active_parts(value):
                    whole = insert(whole, part.offset, reverse.adjoint_or_zero(part))
                adjoints.append(whole)
        return adjoints


def describe_arguments(function: ir.OpView, analysis: Analysis, request: Request) -> None:
    """A shadow holds what its primal does, and overlaps nothing if that does not."""
    described = []
    for index, activity in enumerate(request.args):
        is_dup = kind_of(activity) == "dup"
        # Between the halves addresses rest on the tape, which LLVM would take for other memory.
        is_apart = request.mode in ("forward", "reverse") and not (is_dup and request.runtime_activity)
        names = ["cotan.pointee", "cotan.contents", *["llvm.noalias"] * is_apart]
        found = ((name, argument_attribute(analysis.root.summary.function, index, name)) for name in names)
        described += [{name: each for name, each in found if each is not None}] * (1 + request.width * is_dup)
    if any(described):
        described += [{}] * (len(build.block_of(function).arguments) - len(described))
        given = [{each.name: each.attr for each in old} for old in function.attributes.get("arg_attrs", ())]
        merged = [new | old for new, old in zip(described, given or described, strict=True)]
        function.attributes["arg_attrs"] = ir.ArrayAttr.get([ir.DictAttr.get(each) for each in merged])
