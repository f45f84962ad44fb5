"""The files that installed plugins consist of. After `pip install -e` they change while the version stays."""

import ast
import contextlib
import importlib.metadata
import importlib.util
import sys
from collections.abc import Iterator
from pathlib import Path


def plugin_files(plugins: importlib.metadata.EntryPoints) -> set[Path]:
    """Each plugin's package with its data, and the packages that it imports. Nothing is imported to find them."""
    own = {plugin.module.partition(".")[0] for plugin in plugins}
    pending, seen, files = list(own), {"cotan", *own, *sys.stdlib_module_names}, set()
    while pending:
        try:
            spec = importlib.util.find_spec(name := pending.pop())
        except (ImportError, ValueError):
            continue
        if spec is None:
            continue
        found = {Path(spec.origin)} if spec.has_location and spec.origin else set()
        # A library such as NumPy is large, and changes only by being installed again, which renews every file.
        place = Path(spec.origin or next(iter(spec.submodule_search_locations or ()), ""))
        if name in own or {"site-packages", "dist-packages"}.isdisjoint(place.parts):
            for folder in spec.submodule_search_locations or ():
                found.update(path for path in Path(folder).rglob("*") if "__pycache__" not in path.parts)
            imported = {each for path in found if path.suffix == ".py" for each in _imports(path)} - seen
            seen |= imported
            pending += imported
        files |= found
    return set(filter(Path.is_file, files))


def _imports(path: Path) -> Iterator[str]:
    with contextlib.suppress(OSError, SyntaxError, ValueError):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module.partition(".")[0]
