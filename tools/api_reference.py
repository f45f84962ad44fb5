"""Writes docs/api.md from the docstrings of the public API for plugins. Run it after a change to one of them."""

import ast
import importlib
import inspect
import re
import textwrap
from itertools import pairwise
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs" / "api.md"
MODULES = ("cotan.rules", "cotan.rules.build", "cotan.rules.expr", "cotan.passes", "cotan.testing")
HEAD = """# Reference for plugins

`tools/api_reference.py` writes this page from the docstrings. [Writing a plugin](rules.md) is the tutorial.
"""


def _parameters(node):
    """Without their types, which take more room than they give."""
    for each in ast.walk(node.args):
        if isinstance(each, ast.arg):
            each.annotation = None
    return re.sub(r"^(self|cls)(, )?", "", ast.unparse(node.args))


def _members(node):
    """Each public method and attribute of a class, with its docstring."""
    for member, following in pairwise([*node.body, None]):
        if isinstance(member, ast.FunctionDef):
            is_property = any(ast.unparse(each) == "property" for each in member.decorator_list)
            yield member.name + f"({_parameters(member)})" * (not is_property), ast.get_docstring(member)
        elif isinstance(member, ast.AnnAssign | ast.Assign):
            name = ast.unparse(member.target if isinstance(member, ast.AnnAssign) else member.targets[0])
            is_described = isinstance(following, ast.Expr) and isinstance(following.value, ast.Constant)
            yield name, following.value.value if is_described else None


def _describe(name, value):
    node = ast.parse(textwrap.dedent(inspect.getsource(value))).body[0]
    is_class = isinstance(node, ast.ClassDef)
    inside = ", ".join(map(ast.unparse, node.bases)) if is_class else _parameters(node)
    yield f"### `{'class ' * is_class}{name}{f'({inside})' if inside or not is_class else ''}`\n"
    if text := ast.get_docstring(node):
        yield f"{text}\n"
    members = [each for each in _members(node) if not each[0].startswith("_")] if is_class else []
    for member, text in members:
        yield f"- `{member}`{': ' + ' '.join(text.split()) if text else ''}"
    if members:
        yield ""


def reference():
    lines = [HEAD, *_describe("cotan.context", importlib.import_module("cotan").context)]
    for module in map(importlib.import_module, MODULES):
        lines += [f"## `{module.__name__}`\n", f"{inspect.getdoc(module)}\n"]
        own = [name for name, value in vars(module).items() if inspect.getmodule(value) is module and name[0] != "_"]
        for name in getattr(module, "__all__", own):
            if inspect.isfunction(value := getattr(module, name)) or inspect.isclass(value):
                lines += _describe(name, value)
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(reference())
