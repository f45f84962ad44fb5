"""Runs all analyses for one request."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property

from cotan._analysis.activity import Activity
from cotan._analysis.concurrency import Concurrency
from cotan._analysis.contents import MemoryContents, infer_contents
from cotan._analysis.function_info import FunctionInfo
from cotan._analysis.graphs import reach
from cotan._analysis.indirect_calls import make_direct
from cotan._analysis.info_builder import InfoBuilder
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.overwrites import Apart, Overwrites
from cotan._analysis.program import PreparedProgram
from cotan._analysis.seeds import require_seeds
from cotan._analysis.shadow_owners import needs_own_buffers
from cotan._analysis.summary import Summary
from cotan.dialects.cotan import Request
from cotan.dialects.kernels import is_for_device
from cotan.rules import Concurrent


class Analysis:
    def __init__(
        self, tree: CallTree, contents: MemoryContents, activity: Activity, mode: str, apart: Apart | None = None
    ) -> None:
        self.tree, self.contents, self.activity, self._mode = tree, contents, activity, mode
        self.overwrites = Overwrites(tree, activity, mode, apart)
        self.info = InfoBuilder(tree, contents, activity, self.overwrites, mode).info
        Concurrency(tree, activity, self.info, mode).build_info()

    @property
    def root(self) -> FunctionInfo:
        return self.info[self.tree.root]

    @cached_property
    def is_on_device(self) -> bool:
        """Whether any of it runs on a GPU."""
        models = (model for instance in self.tree.instances for model in instance.summary.models)
        return is_for_device(self.tree.program.module) or any(isinstance(m, Concurrent) and m.is_kernel for m in models)

    def assuming(self, apart: Apart) -> "Analysis":
        return Analysis(self.tree, self.contents, self.activity, self._mode, apart)

    def around(self, instance: Instance, op: int) -> set[tuple[Instance, int]]:
        """An op, with all the regions' ops and the calls around it."""

        def outer(place: tuple[Instance, int]) -> list[tuple[Instance, int]]:
            parent = place[0].summary.parents[place[1]]
            return [(place[0], parent)] if parent >= 0 else self._callers[place[0]]

        return reach([(instance, op)], outer)

    def enter(self, instance: Instance, op: int, is_reversed: bool = False) -> None:
        """Has the forward sweep, and perhaps the reverse one, consult the model of an op."""
        for owner, each in self.around(instance, op):
            self.info[owner].forward_ops.add(each)
            self.info[owner].reverse_ops.update([each] * is_reversed)
            if each in owner.callees:
                self.info[owner].callees[each] = self.info[owner.callees[each]]

    @cached_property
    def _callers(self) -> dict[Instance, list[tuple[Instance, int]]]:
        found: dict[Instance, list[tuple[Instance, int]]] = defaultdict(list)
        for instance in self.tree.instances:
            for op, callee in instance.callees.items():
                found[callee].append((instance, op))
        return found


def call_tree(program: PreparedProgram, request: Request) -> CallTree:
    summaries: dict[str, Summary] = {}
    while True:
        tree = CallTree(program, summaries, request)
        changed = make_direct(tree)
        if not changed:
            return tree
        for name in changed:
            summaries.pop(name, None)


def analyse(program: PreparedProgram, request: Request) -> Analysis:
    with program.module.context:
        tree = call_tree(program, request)
        contents = infer_contents(tree)
        activity = Activity(tree, contents, request.args, request.results)
        if needs_own_buffers(tree, activity):
            return analyse(program, replace(request, own_buffers=True))
        require_seeds(tree, activity, request)
        return Analysis(tree, contents, activity, request.mode)
