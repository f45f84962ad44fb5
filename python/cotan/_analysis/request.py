"""Runs all analyses for one request."""

from dataclasses import dataclass, replace

from cotan._analysis.activity import Activity
from cotan._analysis.conclusions import Conclusions
from cotan._analysis.concurrency import Concurrency
from cotan._analysis.contents import Contents, infer_contents
from cotan._analysis.facts import Facts
from cotan._analysis.indirect_calls import make_direct
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.overwrites import Overwrites
from cotan._analysis.program import Program
from cotan._analysis.restoration import Restoration
from cotan._analysis.seeds import require_seeds
from cotan._analysis.shadow_owners import needs_own_buffers
from cotan._analysis.summary import Summary
from cotan.dialects.cotan import Request


@dataclass
class Analysis:
    tree: CallTree
    contents: Contents
    activity: Activity
    facts: dict[Instance, Facts]

    @property
    def root(self) -> Facts:
        return self.facts[self.tree.root]


def call_tree(program: Program, request: Request) -> CallTree:
    summaries: dict[str, Summary] = {}
    while True:
        tree = CallTree(program, summaries, request)
        changed = make_direct(tree)
        if not changed:
            return tree
        for name in changed:
            summaries.pop(name, None)


def analyse(program: Program, request: Request, may_restore: bool = True, refill_budget: float = 0) -> Analysis:
    with program.module.context:
        tree = call_tree(program, request)
        contents = infer_contents(tree)
        activity = Activity(tree, contents, request.args, request.results)
        if needs_own_buffers(tree, activity):
            return analyse(program, replace(request, own_buffers=True), may_restore, refill_budget)
        require_seeds(tree, activity, request)
        overwrites = Overwrites(tree, activity, request.mode)
        facts = Conclusions(tree, contents, activity, overwrites, request.mode, refill_budget).facts
        if may_restore and request.mode != "forward":
            Restoration(tree, activity, overwrites, facts).conclude()
        Concurrency(tree, activity, facts, request.mode).conclude()
        return Analysis(tree, contents, activity, facts)
