"""Copies out of a translation unit only what its requests reach, and links the derivatives back in.

The copy defines its symbols as `linkonce_odr`. LLVM may then inline and discard them but not change their signatures,
and when the copy is linked back, each resolves to the unit's own, so that addresses and variables stay shared.
"""

import re
from collections.abc import Collection, Container, Iterable, Iterator
from contextlib import contextmanager

from cotan._analysis.graphs import reach
from cotan._ir.llvm.capi import do, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Type, Value
from cotan._prepare.escapes import is_function_local
from cotan.rules._registry import has_library_model

_ROOTS, _CALLEES = "cotan.roots", "cotan.indirect_callees"
# The runtime calls what these are given; differentiated code does not.
_KEEPERS_OF_CALLBACKS = ("__cxa_atexit", "__cxa_thread_atexit", "__cxa_throw", "atexit")


@contextmanager
def local_symbols_exposed(unit: Module, roots: Collection[str]) -> Iterator[tuple[Collection[str], list[str]]]:
    """While it lasts, another module can name the unit's `static` symbols.

    Gives those that no library can get at but by calling certain functions, and those functions.
    """
    functions = list(filter(None, map(unit.lookup, roots)))
    requests = [each for each in functions if each.is_declaration]
    references = _References()
    found = [_escaping(unit, root, requests, references) for root in functions if root not in requests]
    escaping = {variable for variables, _ in found for variable in variables}
    owners = {function for _, functions in found for function in functions}
    linkages = {}
    for symbol in unit.definitions:
        if symbol.is_local:
            symbol.name = symbol.name or "cotan.unnamed"
            linkages[symbol.name] = symbol.linkage
            symbol.linkage = Linkage.EXTERNAL
    yield linkages.keys() - {variable.name for variable in escaping}, sorted(each.name for each in owners)
    for symbol in unit.definitions:
        if symbol.name in linkages:
            symbol.linkage = linkages[symbol.name]


class _References:
    """What the constants of a module refer to. Each function is read once, so the module must not change."""

    def __init__(self) -> None:
        self._named: dict[Value, list[Value]] = {}
        self._called: dict[Value, set[Type]] = {}
        """The types of the indirect calls."""

    def _read(self, value: Value) -> list[Value]:
        if value not in self._named:
            operands = set() if value.is_a("Function") else set(value.operands)
            instructions = list(value.instructions) if value.is_a("Function") else []
            for instruction in instructions:
                operands.update(instruction.operands)
            self._named[value] = [each for each in operands.difference(instructions) if each.is_a("Constant")]
            calls = (each for each in instructions if each.is_call and not each.callee.is_a("Constant"))
            self._called[value] = {Type(word.GetCalledFunctionType(each)) for each in calls}
        return self._named[value]

    def reached(self, start: Iterable[Value], without: Container[Value] = ()) -> set[Value]:
        """It does not look into those of `without`."""
        return reach(start, lambda each: () if each in without else self._read(each))

    def indirect_callees(self, module: Module, roots: Collection[Value]) -> list[Value]:
        """The functions that an indirect call below the roots may reach, through a pointer that was made elsewhere."""
        callees: list[Value] = []
        searched: set[Type] = set()
        while new := {t for each in self.reached([*roots, *callees]) for t in self._called[each]} - searched:
            searched |= new
            callees += (each for each in module.functions if each.value_type in new and may_be_called_indirectly(each))
        return callees


def may_be_called_indirectly(function: Value) -> bool:
    def takes_address(user: Value) -> bool:
        if user.is_call:
            return function in user.arguments and user.callee.name not in _KEEPERS_OF_CALLBACKS
        if any(table.name == _ROOTS for table in user.users):
            return False
        return not user.is_a("Function") and (user.is_a("Instruction") or bool(user.users))

    return any(map(takes_address, function.users))


def _is_address_kept(variable: Value, seen_by_analysis: Collection[Value]) -> bool:
    """Whether code that the analysis does not see may hand a variable's address to a library."""
    pending, seen = [variable], {variable}
    while pending:
        address = pending.pop()
        for user in address.users:
            derived = []
            if user.is_a("Instruction") and user.function in seen_by_analysis and address.is_a("Constant"):
                continue
            if user.is_call:
                callee = user.callee
                if not callee.is_a("Function"):
                    return True
                if not callee.is_declaration:
                    pairs = zip(callee.parameters, user.arguments, strict=False)
                    derived = [parameter for parameter, argument in pairs if argument == address]
                elif not (callee.name.startswith("llvm.") or has_library_model(callee.name)):
                    return True
            elif user.is_a("StoreInst") and user.operands[0] == address:
                holder = user.operands[1]
                while holder.is_a("GetElementPtrInst"):
                    holder = holder.operands[0]
                if not holder.is_a("AllocaInst"):
                    return True
                derived = [holder]
            elif not user.is_a("LoadInst") or address.is_a("AllocaInst"):
                derived = [user] if user.type.is_pointer or user.is_a("Constant") else []
                if user.is_a("GlobalVariable") and not user.is_local and user not in seen_by_analysis:
                    return True
            pending += (each for each in derived if each not in seen)
            seen.update(derived)
    return False


def _callers(functions: Collection[Value]) -> set[Value]:
    return reach(functions, lambda each: [call.function for call in each.calls])


def _escaping(
    unit: Module, root: Value, requests: Collection[Value], references: _References
) -> tuple[set[Value], set[Value]]:
    """The `static` variables that a function without a body may get at, itself or by calling back into the unit.

    An exported function's own floats may be only scratch. That is left to the analyses, and the function comes second.
    """
    below = references.reached([root, *references.indirect_callees(unit, [root])])
    variables = {each for each in below if each.is_a("GlobalVariable") and each.is_local}
    bodiless = (each.name for each in below if each.is_a("Function") and each.is_declaration and each not in requests)
    if not variables or all(name.startswith("llvm.") or has_library_model(name) for name in bodiless):
        return set(), set()
    # A library is not taken to start the differentiated function again, nor to call by name what has asked for it.
    running, asking = _callers([root]), _callers(requests)
    entries = [
        function
        for function in unit.functions
        if not function.is_declaration and function.name != "main"
        if may_be_called_indirectly(function) or (function.linkage == Linkage.EXTERNAL and function not in asking)
    ]
    called_back = references.reached(entries, without=running)
    by_address = references.reached(filter(may_be_called_indirectly, entries), without=running)
    escaping, owners = {each for each in variables if _is_address_kept(each, below)}, set[Value]()
    for variable in (variables & called_back) - escaping:
        users = _symbols_naming(variable) - running
        is_own = is_function_local(variable.name) and re.search("double|float", str(variable.value_type))
        if (
            is_own
            and variable not in by_address
            and all(each.is_a("Function") for each in users)
            and users.isdisjoint(asking)
        ):
            owners |= users
        else:
            escaping.add(variable)
    return escaping, owners


def _symbols_naming(constant: Value) -> set[Value]:
    found = set[Value]()
    for user in constant.users:
        is_symbol = user.is_a("GlobalValue")
        found |= {user.function} if user.is_a("Instruction") else {user} if is_symbol else _symbols_naming(user)
    return found


def extract(unit: Module, roots: Collection[str]) -> Module:
    copy = unit.clone()
    do.SetModuleInlineAsm2(copy.handle, b"", 0)
    for variable in copy.variables:
        if variable.linkage == Linkage.APPENDING:
            variable.erase()
    for alias in copy.aliases:
        alias.replace_with(alias.operands[0])
        alias.linkage = Linkage.INTERNAL
    for symbol in copy.definitions:
        do.SetComdat(symbol, None)
        if symbol.linkage != Linkage.AVAILABLE_EXTERNALLY:
            symbol.linkage = Linkage.LINKONCE_ODR
    symbols = list(filter(None, map(copy.lookup, roots)))
    callees = _References().indirect_callees(copy, symbols)
    copy.add_table(_ROOTS, symbols)
    if callees:
        copy.add_table(_CALLEES, callees)
    copy.run("globaldce")
    return copy


def undo_scaffolding(copy: Module, local: Collection[str], exported: Collection[str]) -> set[str]:
    """Lets the analysis see that the roots' addresses are not taken, and which variables no library can name."""
    if table := copy.lookup(_ROOTS):
        table.erase()
    for function in filter(None, map(copy.lookup, exported)):
        function.linkage = Linkage.EXTERNAL
    hidden = [variable for variable in copy.variables if variable.name in local]
    for variable in hidden:
        variable.linkage = Linkage.INTERNAL
    return {variable.name for variable in hidden}


def is_copy(symbol: Value, unit: Module, hidden: Collection[str] = ()) -> bool:
    """Whether the unit's own definition will replace this one."""
    own = None if symbol.is_local and symbol.name not in hidden else unit.lookup(symbol.name)
    return own is not None and not own.is_declaration


def link_back(unit: Module, derived: Module, requests: Collection[str], hidden: Collection[str]) -> None:
    """Gives the unit's requests their bodies. What is new to the unit stays private to it."""
    if table := derived.lookup(_CALLEES):
        table.erase()
    # Each request is called by the glue of its hook, which has the attributes of the function that it stands in.
    model = next(call.function for name in requests if (request := unit.lookup(name)) for call in request.calls)
    for symbol in derived.definitions:
        if is_copy(symbol, unit, hidden):
            symbol.linkage = Linkage.AVAILABLE_EXTERNALLY
            do.SetComdat(symbol, None)
            continue
        if symbol.name in requests:
            symbol.linkage = Linkage.EXTERNAL
            do.SetComdat(symbol, None)
        # The run-time tags read whole aligned words, which a sanitizer would report at the end of an odd block.
        if symbol.is_a("Function") and not symbol.name.startswith("__cotan_tags"):
            symbol.inherit_code_generation(model)
    derived.take_target_of(unit)
    unit.link(derived)
    for symbol in unit.definitions:
        if symbol.name in requests:
            symbol.linkage = Linkage.INTERNAL
