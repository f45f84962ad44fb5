"""The prototypes of library functions agree with the system's headers."""

import subprocess

from mlir import ir

from cotan import rules
from cotan._frontends.native import tools
from cotan._ir.context import new_context
from cotan._ir.walk import symbols_of
from cotan.rules import _registry

HEADERS = "ctype fcntl fenv malloc math stdio stdlib string strings time unistd sys/mman sys/resource sys/stat sys/time"
# The compiler declares this one itself.
UNDECLARED = {"__stack_chk_fail"}


def test_prototypes_match_the_headers():
    rules.registered()
    names = sorted(_registry._prototypes.keys() - UNDECLARED)
    source = "".join(f"#include <{header}.h>\n" for header in HEADERS.split())
    source += "".join(f"#undef {name}\nvoid *address_of_{name} = {name};\n" for name in names)
    command = [tools.compiler("c"), "-D_GNU_SOURCE", "-emit-llvm", "-c", "-x", "c", "-", "-o", "-"]
    bitcode = subprocess.run(command, input=source.encode(), capture_output=True, check=True).stdout
    with new_context():
        module = ir.Module.parse(tools.run([tools.mlir_translate(), "--import-llvm"], bitcode))
        functions = {name: op for name, op in symbols_of(module).items() if name in names}
        assert len(functions) > 0.9 * len(names)
        assert [name for name, op in functions.items() if not _registry.is_library_function(op)] == []
