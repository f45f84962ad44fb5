"""Gives bodies to the prebuilt parts of the C, C++ and Fortran libraries, so that they can be differentiated."""

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path

from cotan._frontends.native import tools
from cotan._frontends.native.llvm.derived_types import NO_OWNERS, derived_type_macros
from cotan._frontends.native.llvm.descriptors import copy_member_descriptors, is_of_intrinsic_type
from cotan._frontends.native.llvm.threads import STARTS_THREAD, guard_threads
from cotan._ir.llvm.builder import define
from cotan._ir.llvm.capi import do, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Value
from cotan._resources import resource
from cotan.rules._registry import has_library_model

FAULT_PREFIX = "cotan.fault:"
_REAL = "cotan.library."
# These give only integers, text or truth values.
_QUERIES = re.compile(
    r"_FortranA(Maxloc|Minloc|Findloc|Count|Any|All(Dim)?$|[LU]bound|Shape|SizeDim|Exponent|Spacing|PointerIsAssociated"
    r"|(Sum|Product|Maxval|Minval|DotProduct|Mod|Modulo)Integer|ClassIs|SameTypeAs|ExtendsTypeOf|Selected|Random(Seed|Init)"
    r"|IAll|IAny|I?Parity|DotProductLogical|Matmul(Transpose)?(Logical|Integer\d+Integer)"
    r"|Adjust|Character|Index|LenTrim|Repeat|Scan|Trim|Verify|DateAndTime)"
)
# Which undefined symbols call for which file under runtime/library_bodies/.
_SOURCES = {
    "casts.c": re.compile(r"__dynamic_cast$"),
    "openmp.c": re.compile(r"__kmpc_((end_)?reduce|omp_task_alloc|copyprivate)"),
    "sorting.c": re.compile(r"(qsort|qsort_r|bsearch)$"),
    "containers.c": re.compile(r"_ZSt\d+_Rb_tree_|_ZNSt8__detail15_List_node_base|_ZNKSt8__detail20_Prime_rehash"),
    "fortified.c": re.compile(r"__(mempcpy|explicit_bzero|st[rp]n?(cpy|cat)|[fp]?read|fgets)_chk$|reallocarray$"),
    "libcxx.c": re.compile(r"_ZNSt3__1(6__sortIRNS_6__lessI[fde]|\d+__shared_(weak_)?count)"),
    "threads.c": STARTS_THREAD,
    "rust.c": re.compile(r"__rust_(no_|re|de)?alloc"),
    "fortran_input.c": re.compile(r"_FortranAioInput(Real|Complex|Descriptor)"),
    "fortran_masks.c": re.compile(r"_FortranA((Any|All|Count|Findloc)(Dim)?|SumInteger4)$"),
    "fortran_mixed.c": re.compile(r"_FortranAMatmul(Transpose)?([A-Z][a-z]+\d+)(?!\2)[A-Z]"),
    "fortran_memory.c": re.compile(
        r"_FortranA(Assign|Copy|ShallowCopy|Allocatable|Pointer|MoveAlloc|Initialize|Destroy|IsContiguous|Size"
        r"|IsAssumedSize|Create(Value|Descriptor)Stack|Push(Value|Descriptor)|(Value|Descriptor)At)"
    ),
    "fortran.c": re.compile(
        r"_FortranA((Cpp)?(Sum|Product|DotProduct)|Maxval|Minval|Norm2|Matmul|Transpose|Reshape|Spread|Cshift|Eoshift"
        r"|Pack|Unpack|Transfer|(Init|Push)ArrayConstructor|Mod|Fraction|Scale|[cz]pow|RandomNumber"
        r"|SetExponent|RRSpacing|ErfcScaled|Bessel)"
    ),
}
_RUST_ALLOCATOR = re.compile(r"_R\w*___rustc\d+_(__rust_(?:no_|re|de)?alloc\w*)")
_RUST_LIBRARY = re.compile(r"_RN\w*?_(4core|5alloc|3std)\d|_ZN(4core|5alloc|3std)\w*17h[0-9a-f]{16}E")
_PANIC = FAULT_PREFIX + "the Rust code panics, as it does for an index out of bounds or a lack of memory"
_FORTRAN = ("fortran_memory.c", "fortran.c")


@cache
def _compile(source: Path, macros: str) -> bytes:
    # With no debug information of its own, inlined code takes the position of the user's call.
    flags = ["-O1", "-funroll-loops", "-Xclang", "-disable-llvm-passes", "-fno-strict-aliasing", "-fPIC"]
    text = f"{macros}#include <{source.name}>\n"
    return tools.run(
        [tools.compiler("c"), *flags, "-I", str(source.parent), "-emit-llvm", "-c", "-x", "c", "-", "-o", "-"],
        text.encode(),
    )


def _link(module: Module, undefined: Collection[str], macros: str) -> None:
    for file, pattern in _SOURCES.items():
        if not any(map(pattern.match, undefined)):
            continue
        support = module.context.parse(_compile(resource("runtime/library_bodies") / file, macros), file)
        support.take_target_of(module)
        # Once inlined, a body then uses its caller's very descriptors.
        support.run("function(mem2reg)")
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


def _set_aside_derived_types(module: Module, names: Collection[str]) -> dict[str, Value]:
    """Gives the calls that may concern derived types declarations of their own.

    The others then get bodies that know no such types, whose components the analyses would see in any array.
    """
    aside = {}
    for function in module.functions:
        if function.name in names and any(_SOURCES[file].match(function.name) for file in _FORTRAN):
            calls = [call for call in function.calls if not any(map(is_of_intrinsic_type, call.arguments))]
            for call in calls:
                if function.name not in aside:
                    type = function.value_type
                    aside[function.name] = module.add_function("cotan.aside", type.result, type.parameters)
                do.SetOperand(call, len(call.operands) - 1, aside[function.name])
    return aside


def _keep_calls_with_rules(module: Module) -> None:
    """When optimizing, Clang gives bodies to members of C++ streams. Inlined, they would escape their rules."""
    for function in module.functions:
        is_library = function.linkage == Linkage.AVAILABLE_EXTERNALLY and function.name.startswith("_Z")
        if is_library and not function.attribute("alwaysinline") and has_library_model(function.name):
            function.add_attribute("noinline")


def _stand_in_for_rust(module: Module) -> None:
    """Its standard library is not at hand: the allocator gets its plain names, and a panic becomes a fault."""
    for function in module.functions:
        if function.is_declaration and (found := _RUST_ALLOCATOR.fullmatch(function.name)):
            function.name = found[1]
        elif function.is_declaration and _RUST_LIBRARY.match(function.name) and function.attribute("noreturn"):
            fault = module.lookup(_PANIC) or module.add_function(_PANIC, module.void_type, [])
            function.linkage = Linkage.INTERNAL
            function.name += ".support"
            function.add_attribute("alwaysinline")
            function.remove_attribute("noinline")
            with define(module, function) as builder:
                builder.call(fault, [])
                word.BuildUnreachable(builder.handle)


def link_support(module: Module, but: Collection[str]) -> set[str]:
    """The bodies are private to the module: code outside it goes on calling the real library.

    Gives the library functions through which no derivative passes.
    """
    _keep_calls_with_rules(module)
    _stand_in_for_rust(module)
    guard_threads(module, but)
    undefined = {function.name for function in module.functions if function.is_declaration} - set(but)
    copy_member_descriptors(module, undefined)
    macros = derived_type_macros(module)
    aside = _set_aside_derived_types(module, undefined) if macros != NO_OWNERS else {}
    _link(module, undefined, NO_OWNERS)
    for name, function in aside.items():
        if declared := module.lookup(name):
            function.replace_with(declared)
        else:
            function.name = name
    _link(module, aside, macros)
    real = [function for function in module.functions if function.name.startswith(_REAL)]
    names = {function.name.removeprefix(_REAL) for function in real}
    for function in real:
        if declared := module.lookup(function.name.removeprefix(_REAL)):
            function.replace_with(declared)
        else:
            function.name = function.name.removeprefix(_REAL)
    return names | set(filter(_QUERIES.match, undefined))
