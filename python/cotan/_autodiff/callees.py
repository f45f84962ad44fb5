"""Differentiates the functions that a request calls, callees first, and each distinct case once."""

from collections.abc import Hashable, Iterator, Sequence

from mlir import ir

from cotan._analysis.function_info import FunctionInfo
from cotan._autodiff.state import CalleeDerivative, Frame, Job
from cotan._autodiff.sweeps.forward import ForwardSweep
from cotan._autodiff.sweeps.reverse import ReverseSweep
from cotan._autodiff.tags import link_runtime
from cotan._autodiff.tape.planner import Planner
from cotan._autodiff.tape.storage import Recorded
from cotan._autodiff.threads import separate_tapes
from cotan._ir.editing import also_yield, erase_lifetimes
from cotan._ir.walk import symbol_name
from cotan.dialects import cotan
from cotan.rules import build, function_model


def _called(info: FunctionInfo) -> Iterator[FunctionInfo]:
    """Also the functions that its checkpointed loops call when they run without a tape."""
    yield from info.callees.values()
    for plan in info.checkpoints.values():
        yield from plan.shadowing.callees.values()


def _cycles(root: FunctionInfo) -> Iterator[list[FunctionInfo]]:
    """The strongly connected components of the call graph, callees first, by Tarjan's algorithm."""
    order: dict[FunctionInfo, int] = {root: 0}
    lowest = dict(order)
    open_nodes, pending = [root], [(root, _called(root))]
    done: set[FunctionInfo] = set()
    while pending:
        node, callees = pending[-1]
        callee = next(callees, None)
        if callee is None:
            pending.pop()
            if pending:
                lowest[pending[-1][0]] = min(lowest[pending[-1][0]], lowest[node])
            if lowest[node] == order[node]:
                component = [open_nodes.pop()]
                while component[-1] is not node:
                    component.append(open_nodes.pop())
                done.update(component)
                yield component[::-1]
        elif callee not in order:
            order[callee] = lowest[callee] = len(order)
            open_nodes.append(callee)
            pending.append((callee, _called(callee)))
        elif callee not in done:
            lowest[node] = min(lowest[node], order[callee])


class Callees:
    """Remembers the derivatives built in one module."""

    def __init__(self) -> None:
        self._built: dict[Hashable, list[CalleeDerivative]] = {}
        self._suffixes: dict[str, int] = {}
        self._texts: dict[ir.OpView, str] = {}

    def forget(self) -> None:
        """After an error, some are only half built."""
        self._built.clear()

    def build_for(self, job: Job, root: FunctionInfo) -> None:
        self._texts = {}
        job.has_tags = bool(root.ops_with_tags)
        if job.has_tags:
            infos = (info for group in _cycles(root) for info in group)
            has_threads = job.request.atomic_add or any(info.concurrent_ops for info in infos)
            link_runtime(job.module, has_threads, root.summary.function.location)
        taken = ir.SymbolTable(job.module.operation)
        for group in _cycles(root):
            if group == [root]:
                continue
            key = self._key(job, group)
            is_new = key not in self._built
            if is_new:
                self._built[key] = [self._declare(job, info, taken) for info in group]
            job.callees.update(zip(group, self._built[key], strict=True))
            is_recursive = len(group) > 1 or group[0] in group[0].callees.values()
            for info in group if is_new else ():
                with info.summary.function.location:
                    _CalleeBuilder(job, info, is_recursive).build()

    def _key(self, job: Job, group: list[FunctionInfo]) -> Hashable:
        """Everything that the code of a derivative depends on."""
        request, position = job.request, {info: index for index, info in enumerate(group)}

        def describe(info: FunctionInfo) -> Hashable:
            function = info.summary.function
            if function not in self._texts:
                self._texts[function] = function.get_asm(use_local_scope=True, assume_verified=True)
            calls = (
                (op, position[each] if each in position else job.callees[each].forward)
                for op, each in info.callees.items()
            )
            return self._texts[function], info.fingerprint(), info.only_shadows, frozenset(calls)

        options = (job.is_reverse, request.width, request.strong_zero, request.atomic_add, tuple(job.shadowed_globals))
        tables = job.has_tags, job.tracked is None
        return options, request.check_finite, request.tape_budget, tables, tuple(map(describe, group))

    def _declare(self, job: Job, info: FunctionInfo, taken: ir.SymbolTable) -> CalleeDerivative:
        stem = symbol_name(info.summary.function)
        roles = ("shadowing",) if info.only_shadows else ("augmented", "adjoint") if job.is_reverse else ("tangent",)
        while True:
            count = self._suffixes[stem + roles[0]] = self._suffixes.get(stem + roles[0], 0) + 1
            names = [f"{stem}.{role}" + (f".{count}" if count > 1 else "") for role in roles]
            if not any(name in taken for name in names):
                return CalleeDerivative(names[0], names[1] if len(names) > 1 else None, job.is_reverse, len(names) > 1)


def declare_private(job: Job, name: str, inputs: Sequence[ir.Type], results: Sequence[ir.Type]) -> ir.OpView:
    with ir.InsertionPoint(job.module.body):
        function = function_model("func.func").declare(name, inputs, results, "private")
    function.attributes["llvm.linkage"] = ir.Attribute.parse("#llvm.linkage<internal>")
    job.models.remember(name, function)
    return function


class _CalleeBuilder:
    """A `CalleeDerivative` starts out with a tape and a record. Unless it is recursive, it then sheds what it can."""

    def __init__(self, job: Job, info: FunctionInfo, is_recursive: bool) -> None:
        self._job, self._info, self._is_recursive = job, info, is_recursive
        self._callee = job.callees[info]
        self._parameters = list(info.summary.block.arguments)
        self._returned = [info.summary.values[number] for number in info.summary.returned]

    def _new_function(self, name: str) -> ir.Block:
        function = declare_private(self._job, name, [], [])
        self._job.built.append(function)
        return function.regions[0].blocks.append()

    @staticmethod
    def _add_arguments(block: ir.Block, types: Sequence[ir.Type]) -> list[ir.Value]:
        return [block.add_argument(type, ir.Location.current) for type in types]

    @staticmethod
    def _set_type(block: ir.Block) -> None:
        type = ir.FunctionType.get(list(block.arguments.types), [each.type for each in build.last_op(block).operands])
        block.owner.attributes["function_type"] = ir.TypeAttr.get(type)

    def _bundles(self, by_direction: Sequence[ir.Value]) -> list[tuple[ir.Value, ...]]:
        count = len(by_direction) // self._job.request.width
        return [tuple(by_direction[index::count]) for index in range(count)]

    def _make_tape(self) -> ir.Value:
        if self._job.is_reverse:
            return self._add_arguments(self._entry, [build.pointer()])[0]
        return cotan.tape_create(ip=ir.InsertionPoint.at_block_begin(self._entry))

    def build(self) -> None:
        job, callee = self._job, self._callee
        entry = self._entry = self._new_function(callee.forward)
        frame = Frame(job, self._info, callee.forward, self._make_tape)
        forward = ForwardSweep(frame)
        types = [*(value.type for value in self._parameters), *forward.carried_types(self._parameters)]
        forward.receive(self._parameters, arguments := self._add_arguments(entry, types))
        for name, type in job.shadowed_globals.items():
            frame.global_shadows[name] = self._add_arguments(entry, [type] * forward.width)
        frame.tag_tables = self._add_arguments(entry, [build.pointer()] * forward.width * job.has_tags)
        frame.range_tables = self._add_arguments(entry, [build.pointer()] * (job.tracked is not None))
        job.bundles[callee.forward] = self._bundles(arguments[len(self._parameters) :])
        job.bundles[callee.forward] += map(tuple, frame.global_shadows.values())
        with ir.InsertionPoint(entry):
            forward.sweep(self._info.summary.block)
            values = [*map(forward.primal, self._returned), *forward.carried(self._returned, self._returned)]
            if frame.tape is not None and not job.is_reverse:
                separate_tapes(frame)
                cotan.tape_destroy(frame.tape)
            build.op("func.return", values)
        if self._info.only_shadows:
            frame.get_tape()
            separate_tapes(frame)
            erase_lifetimes(entry.owner.operation)
        if callee.adjoint is not None:
            self._build_adjoint(frame, callee.adjoint)
        self._set_type(entry)
        frame.keep_apart(entry.owner)

    def _build_adjoint(self, frame: Frame, name: str) -> None:
        callee, reverse = self._callee, ReverseSweep(frame)
        body = self._new_function(name)
        seeded = [part for value in self._returned for part in reverse.active_parts(value)]
        with ir.InsertionPoint(body):
            seeds = self._add_arguments(body, [part.type for part in seeded] * reverse.width)
            reverse.give(seeded, seeds)
            reverse.sweep(self._info.summary.block)
            build.op(
                "func.return", reverse.take([p for value in self._parameters for p in reverse.active_parts(value)])
            )
        if self._job.errors:
            return

        planner = Planner(frame)
        planner.plan_scopes()
        # The caller has the arguments anyway, but a recursive one must know the signature before it is planned.
        passed = [] if self._is_recursive else list(self._entry.arguments)
        inputs = self._add_arguments(body, [*(value.type for value in passed), build.pointer()])
        storage = Recorded(self._entry, frame, lambda: inputs[-1])
        planner.plan(self._entry, body, dict(zip(passed, inputs, strict=False)), storage)
        record = storage.record
        if self._is_recursive:
            frame.get_tape()
            if record is None:
                with ir.InsertionPoint(build.last_op(self._entry)):
                    record = build.poison(build.pointer())
        if record is not None:
            also_yield(self._entry, [record])
        is_used = [next(iter(value.uses), None) is not None for value in inputs[:-1]] + [record is not None]
        callee.takes_tape, callee.has_record = frame.tape is not None, record is not None
        callee.adjoint_inputs = tuple(index for index, used in enumerate(is_used[:-1]) if used)
        kept = {passed[index]: inputs[index] for index in callee.adjoint_inputs}
        shadows = [each for each in self._job.bundles[callee.forward] if kept.keys() >= set(each)]
        self._job.bundles[name] = self._bundles(seeds) + [tuple(kept[value] for value in each) for each in shadows]
        for index in reversed(range(len(inputs))):
            if not is_used[index]:
                body.erase_argument(len(seeds) + index)
        self._set_type(body)
        frame.keep_apart(body.owner)
