"""Finds the static variables that a function uses only as scratch.

A library may call that function by name. But if each call reads only what it wrote itself, the library learns nothing
from the variable, and changes nothing that is read later.
"""

from functools import cache

from mlir import ir

from cotan._analysis.program import PreparedProgram
from cotan._analysis.request import Analysis, analyse
from cotan._analysis.scratch_buffers import Buffers
from cotan._ir.walk import body_of
from cotan._prepare.escapes import ESCAPES
from cotan.dialects._request import Request
from cotan.rules import function_model


def hide_scratch_statics(module: ir.Module, analysis: Analysis) -> bool:
    """Puts them out of the reach of unknown code. If it returns true, the program must be analysed again."""
    alone, tree, is_changed = cache(lambda name: _analysed(module, name)), analysis.tree, False
    for name, pointer in tree.globals.items():
        attributes = tree.program.symbols[name].attributes
        users = attributes.get(ESCAPES) if pointer.region in analysis.activity.varied else None
        if isinstance(users, ir.ArrayAttr) and all(_is_scratch(alone(each.value), name) for each in users):
            del attributes[ESCAPES]
            is_changed = True
    return is_changed


def _analysed(module: ir.Module, name: str) -> Analysis | None:
    program = PreparedProgram(module, [name])
    if body_of(function := program.symbols[name]) is None:
        return None
    inputs, results = function_model(function.operation.name).signature(function)
    return analyse(program, Request(name, "forward", ("const",) * len(inputs), ("const",) * len(results)))


def _is_scratch(analysis: Analysis | None, name: str) -> bool:
    if analysis is None or name not in analysis.tree.globals:
        return False
    tree, region = analysis.tree, analysis.tree.globals[name].locate()
    kept = [link for each in tree.solver.pointers for link in each.region.links.values()]
    kept += map(tree.pointer, tree.root.summary.returned)
    buffers = Buffers(analysis, set(), [region])
    if len(region.symbols) > 1 or region not in buffers.workspaces or any(each.locate() is region for each in kept):
        return False
    use = buffers.use_of(tree.root, region)
    return use is not None and all(map(use.filling, use.reads))
