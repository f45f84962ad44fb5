"""The options that hold for every derivative of a unit: cotan's own, and Enzyme's `-mllvm -enzyme-...`.

They travel in the unit as metadata, so that those given when it is compiled still count at a link with -flto.
"""

import re
from collections.abc import Sequence

from cotan._ir.llvm.capi import do, number, read_array, read_string, sized, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Value
from cotan._sizes import parse_size
from cotan.errors import CompileError, Diagnostic

_CHECK_FINITE = "--check-finite"
_BUDGET = "--tape-budget"
_OBEYED = {
    "check-nan": "check_finite",
    "strong-zero": "strong_zero",
    "runtime-activity": "runtime_activity",
    "globals-default-inactive": "inactive_globals",
}
_REFUSED = {
    "emptyfn-inactive": "remove it, and mark each such function with __attribute__((enzyme_inactive))",
    "load-inactive-file": "remove it, and mark each function in that file with __attribute__((enzyme_inactive))",
    "truncate-all": "remove it, and declare the variables with the narrower type",
}
# These steer Enzyme's analyses, tape, optimizations or messages. A right derivative is the same either way.
_HARMLESS = re.compile(
    "|".join(
        """
        aggressive-aa always-inline assume-unknown-nofree attributor auto-sparsity blas-copy coalese detect-readthrow
        disable-activity-analysis enable-recursive-activity fast-math fir-.* fixup-.* free-internal-allocations
        global-activity inactive-dynamic inline inline-count julia-addr-load lapack-copy loop-invariant-cache
        loose-types lower-globals max-cache max-int-offset max-type-depth max-type-offset memmove-warning
        mincut-cache name-instructions new-cache noalias non-power2-cache omp-opt phi-restructure post-inline-opt
        post-opt-level postopt preopt print print-.* register-reduce rematerialize runtime-error rust-type select-opt
        shared-forward smallbool speculate-phis strict-aliasing type-warning vector-split-phi zero-cache
        """.split()
    )
)
_PLUGIN = re.compile(r".*(Clang|LLD|LLVM|Flang)Enzyme\w*-\d+\.(so|dylib)")
_OPTION = re.compile(r"(?:--?(?:mllvm|plugin-opt)=)?--?enzyme-([-\w]+(?:=.*)?)")
_CARRIERS = re.compile(r"-X(clang|flang|linker)|--?(load|mllvm|mmlir|plugin-opt|load-pass-plugin)")
_METADATA = b"cotan.options"


def split_options(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """The arguments for the real compiler, which has neither Enzyme's plugin nor its options, and those options."""
    kept: list[str] = []
    options: list[str] = []
    for argument in arguments:
        if argument == _CHECK_FINITE:
            options.append("check-nan")
        elif argument.startswith(_BUDGET):
            try:
                options.append(f"tape-budget={parse_size(argument.removeprefix(_BUDGET).removeprefix('='))}")
            except ValueError as error:
                raise CompileError(Diagnostic("", f"{_BUDGET}=SIZE: {error}")) from None
        elif argument.startswith("-Wl,") and "nzyme" in argument:
            rest, found = split_options(argument.split(",")[1:])
            options += found
            if found and not rest and kept[-1:] == ["-Wl,-mllvm"]:
                kept.pop()
            kept += [",".join(["-Wl", *rest])] if rest else []
        elif (option := _OPTION.fullmatch(argument)) or _PLUGIN.fullmatch(argument):
            options += [option[1]] if option else []
            while kept and _CARRIERS.fullmatch(kept[-1]):
                kept.pop()
        else:
            kept.append(argument)
    return kept, options


def record_options(module: Module, options: Sequence[str]) -> None:
    for option in options:
        text = word.MDStringInContext(module.context.handle, *sized(option))
        do.AddNamedMetadataOperand(module.handle, _METADATA, word.MDNodeInContext(module.context.handle, [text]))


def _recorded(module: Module) -> list[tuple[str, str, str]]:
    count = number.GetNamedMetadataNumOperands(module.handle, _METADATA)
    nodes = read_array(do.GetNamedMetadataOperands, count, module.handle, _METADATA)
    return [read_string(word.GetMDString, Value(node).operands[0]).partition("=") for node in nodes]


def tape_budget_of(module: Module) -> int:
    """The last that was given, so that of a link comes before those of its files; or 0."""
    return [0, *(int(value) for name, _, value in _recorded(module) if name == "tape-budget" and value.isdecimal())][-1]


def settings_of(module: Module, where: str) -> set[str]:
    """The settings that the unit's options switch on. An option that cannot be obeyed is an error at `where`."""
    options = (each for each in _recorded(module) if each[0] != "tape-budget")
    switches = {name: value.lower() not in ("0", "false") for name, _, value in options}
    errors = []
    for name, is_on in switches.items():
        if name == "enable" and not is_on:
            errors.append(Diagnostic(where, "the option '-enzyme-enable=0' is not supported", "remove it"))
        elif name in _REFUSED and is_on:
            errors.append(Diagnostic(where, f"the option '-enzyme-{name}' is not supported", _REFUSED[name]))
        elif name not in ("enable", *_OBEYED, *_REFUSED) and not _HARMLESS.fullmatch(name):
            remedy = "correct its name, or remove it; it might change the derivative, so it is not ignored"
            errors.append(Diagnostic(where, f"the option '-enzyme-{name}' is not supported", remedy))
    if errors:
        raise CompileError(errors)
    return {_OBEYED[name] for name, is_on in switches.items() if is_on and name in _OBEYED}
