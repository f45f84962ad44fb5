"""Gives bodies to the prebuilt parts of the C, C++ and Fortran libraries, so that they can be differentiated."""

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path

from cotan._frontend import tools
from cotan._frontend.llvm.module import Module
from cotan._frontend.llvm.values import Linkage
from cotan._resources import resource

FAULT_PREFIX = "cotan.fault:"
_REAL = "cotan.library."
# These give only positions, counts or truth values.
_QUERIES = re.compile(r"_FortranA(Maxloc|Minloc|Findloc|Count|Any|All(Dim)?$)")
# Which undefined symbols call for which file under runtime/.
_SOURCES = {
    "casts.c": re.compile(r"__dynamic_cast$"),
    "openmp.c": re.compile(r"__kmpc_((end_)?reduce|omp_task_alloc)"),
    "sorting.c": re.compile(r"qsort$"),
    "containers.c": re.compile(r"_ZSt\d+_Rb_tree_|_ZNSt8__detail15_List_node_base|_ZNKSt8__detail20_Prime_rehash"),
    "fortran.c": re.compile(
        r"_FortranA(Assign|Copy|Sum|Product|Maxval|Minval|Norm2|DotProduct|Matmul|Transpose|Reshape|Allocatable"
        r"|IsContiguous|Size|Spread|InitArrayConstructor|PushArrayConstructor|ShallowCopy|Cshift|Pack|Mod)"
    ),
}


@cache
def _compile(source: Path) -> bytes:
    # With no debug information of its own, inlined code takes the position of the user's call.
    flags = ["-O1", "-Xclang", "-disable-llvm-passes", "-fno-strict-aliasing", "-fPIC"]
    return tools.run([tools.compiler("c"), *flags, "-emit-llvm", "-c", str(source), "-o", "-"])


def link_support(module: Module, but: Collection[str]) -> set[str]:
    """The bodies are private to the module: code outside it goes on calling the real library.

    Gives the library functions through which no derivative passes.
    """
    undefined = {function.name for function in module.functions if function.is_declaration} - set(but)
    for file, pattern in _SOURCES.items():
        if not any(map(pattern.match, undefined)):
            continue
        support = module.context.parse(_compile(resource("runtime") / file), file)
        support.take_target_of(module)
        provided = set()
        for function in support.functions:
            if function.is_declaration or function.is_local:
                continue
            if function.name in undefined:
                provided.add(function.name)
            else:
                function.linkage = Linkage.INTERNAL
        module.link(support)
        for function in filter(None, map(module.lookup, provided)):
            function.linkage = Linkage.INTERNAL
            function.name += ".support"
    real = [function for function in module.functions if function.name.startswith(_REAL)]
    for function in real:
        function.name = function.name.removeprefix(_REAL)
    return {function.name for function in real} | set(filter(_QUERIES.match, undefined))
