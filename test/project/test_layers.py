"""Imports run one way between the parts of the package."""

import ast
import functools
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import cotan

PACKAGE = Path(cotan.__file__).parent
FILES = {".".join(path.relative_to(PACKAGE).with_suffix("").parts): path for path in sorted(PACKAGE.rglob("*.py"))}
MODULES = [name.removesuffix(".__init__") for name in FILES]

# A module may import those of its own entry and of the entries before it. The longest matching name counts.
LAYERS = """
    errors _resources _forks _progress _recursion _sites _sizes _tuning _plugins _ir rules dialects _ir.calls
    _prepare _analysis
    _optimize _autodiff passes _lowering _lowering.cpu _lowering.tensor passes._tensors _lowering.gpu passes._gpu
    _execution _frontends _frontends.native _frontends.cuda _differences _frontends.python numpy
    _frontends.python.capture _frontends.loading _api cache nn _scipy
    _frontends.eager autograd interop testing _drivers
""".split()
# Built-in models have no privileges over a plugin's.
OPEN_TO_MODELS = {"_models", "rules", "dialects", "errors"}


@functools.cache
def imports():
    """Pairs of a module and a name that it imports, both relative to the package."""
    pairs = []
    for importer, path in FILES.items():
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom):
                assert not node.level, f"{importer} has a relative import"
                names = [f"{node.module}.{alias.name}" for alias in node.names]
            else:
                names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            pairs += ((importer, name.removeprefix("cotan.")) for name in names if name.startswith("cotan."))
    return pairs


def rank(name):
    matches = [layer for layer in LAYERS if f"{name}.".startswith(f"{layer}.")]
    assert matches, f"{name} is in no layer"
    return LAYERS.index(max(matches, key=len))


def test_no_layer_imports_a_later_one():
    pairs = [pair for pair in imports() if pair[0] != "__init__" and not pair[0].startswith("_models.")]
    assert [pair for pair in pairs if rank(pair[1]) > rank(pair[0])] == []


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions, and those for type checkers, count too."""
    graph = {module: set() for module in MODULES}
    for importer, name in imports():
        imported = name if name in graph else name.rpartition(".")[0]
        graph[importer.removesuffix(".__init__")].add(imported)
    TopologicalSorter({module: imported - {module} for module, imported in graph.items()}).prepare()


def test_no_two_classes_that_modules_may_share_have_one_name():
    names = Counter(
        name for path in FILES.values() for name in re.findall(r"^class ([A-Z]\w*)", path.read_text(), re.M)
    )
    # One subclass of this error adds NumPy's, and should show under the same name.
    assert [name for name, count in names.items() if count > 1] == ["SingularMatrixError"]


def test_each_public_module_is_in_the_manual():
    manual = "".join(page.read_text() for page in (PACKAGE.parents[1] / "docs").glob("*.md"))
    public = [module for module in MODULES if not re.search(r"(^|\.)_|^numpy\.", module)]
    assert [module for module in public if f"cotan.{module}" not in manual] == []


def test_models_use_only_the_public_interfaces():
    names = {name for importer, name in imports() if importer.startswith("_models.")}
    assert {name.split(".")[0] for name in names} <= OPEN_TO_MODELS
    assert [name for name in names if "._" in name and not name.startswith("_models.")] == []


def test_every_public_name_can_be_imported():
    assert {"grad", "load", "numpy"} <= set(cotan.__all__)
    assert all(getattr(cotan, name) for name in cotan.__all__)


def test_importing_the_package_does_not_load_mlir():
    subprocess.run([sys.executable, "-c", "import cotan, sys; assert 'mlir' not in sys.modules"], check=True)


def test_the_engine_asks_models_and_does_not_compare_the_names_of_ops():
    """It may build any op, and knows `scf`, which preparation leaves, and cotan's own."""
    dialects = ("llvm.", "arith.", "memref.", "math.", "vector.", "complex.", "index.", "nvvm.", "bufferization.")
    attributes = ("llvm.noalias", "llvm.byval")
    files = [path for folder in ("_analysis", "_autodiff", "_optimize") for path in (PACKAGE / folder).rglob("*.py")]
    found = [
        f"{path.name}: {each.value}"
        # Lanes are packed op by op, into the vector forms that LLVM has.
        for path in files
        if path.parent.name != "lanes"
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Compare) or (isinstance(node, ast.Call) and "startswith" in ast.dump(node.func))
        for each in ast.walk(node)
        if isinstance(each, ast.Constant) and str(each.value).startswith(dialects) and each.value not in attributes
    ]
    assert found == []
