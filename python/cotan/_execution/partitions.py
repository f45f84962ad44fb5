"""Moves large derivatives into modules of their own, so that after an edit only those that changed are compiled again.

It takes only local functions that LLVM must not inline anyway, as all derivatives with long loops are. Each gets
private copies of the callees that it may inline, and declarations of all else. Its bitcode is thus all that its code
depends on, and serves as the key of the cache.
"""

import shutil
import subprocess
import tempfile
from collections.abc import Container, Sequence
from pathlib import Path
from typing import NamedTuple

from cotan._ir.llvm.capi import do, number, sized, word
from cotan._ir.llvm.module import Module, new_context
from cotan._ir.llvm.values import WHOLE_FUNCTION, Linkage, Value
from cotan.errors import CompileError, Diagnostic

# In instructions. Starting a compiler takes as long as compiling some 300.
_SMALLEST_PARTITION, _SMALLEST_TOTAL = 1000, 8000
_COPY, _PART, _MESSAGE = ".copy", ".part.", "__cotan_message_"
_HIDDEN = 1
_DEFINITIVE = (Linkage.EXTERNAL, Linkage.AVAILABLE_EXTERNALLY, Linkage.LINKONCE_ODR, Linkage.WEAK_ODR)
_KEPT_AS = {Linkage.LINKONCE_ODR: Linkage.WEAK_ODR, Linkage.LINKONCE_ANY: Linkage.WEAK_ANY}


class _SplitFunction(NamedTuple):
    name: str
    bitcode: bytes
    needs: list[str]
    messages: dict[str, str]
    """The unit's name for each text of a fault. Those hold line numbers, so they stay in the unit."""


def split_off(unit: Module) -> tuple[list[bytes], list[str]]:
    """Gives the new modules, and the symbols that must become local again once all are linked."""
    candidates = [each for each in unit.functions if each.is_local and each.attribute("noinline")]
    # Derivatives have no debug information. A function that has some stays with the rest of it.
    candidates = [each for each in candidates if not word.GetSubprogram(each)]
    sizes = {each.name: _size(each) for each in candidates}
    # The small parts of a function that was split go with it.
    parts = {name for name, size in sizes.items() if size < _SMALLEST_PARTITION and name.rpartition(_PART)[0] in sizes}
    for name in parts:
        sizes[name.rpartition(_PART)[0]] += sizes[name]
    sizes = {name: size for name, size in sizes.items() if size >= _SMALLEST_PARTITION}
    if sum(sizes.values()) < _SMALLEST_TOTAL or word.GetFirstGlobalIFunc(unit.handle) or not shutil.which("ld"):
        return [], []
    for symbol in unit.definitions:
        symbol.name = symbol.name or "cotan.unnamed"
    library, unclaimed = _library(unit, sizes, parts), {each.name + _COPY for each in unit.functions if each.is_local}
    partitions = list(filter(None, (_partition(library, unit, name, unclaimed) for name in sizes)))
    exposed = []
    for partition in partitions:
        function = unit.lookup(partition.name)
        assert function is not None
        _put_declaration_for(function, unit)
        function.erase()
        for name, message in partition.messages.items():
            text = unit.lookup(message)
            assert text is not None
            do.SetVisibility(word.AddAlias2(unit.handle, text.value_type, 0, text, sized(name)[0]), _HIDDEN)
        exposed += [partition.name, *partition.messages]
    for symbol in filter(None, (unit.lookup(name) for partition in partitions for name in partition.needs)):
        if symbol.is_local:
            exposed.append(symbol.name)
            _expose(symbol, Linkage.EXTERNAL)
        elif symbol.linkage in _KEPT_AS:
            symbol.linkage = _KEPT_AS[Linkage(symbol.linkage)]
    return [each.bitcode for each in partitions], exposed


def joined(objects: Sequence[bytes]) -> bytes:
    """One object file with the contents of several."""
    with tempfile.TemporaryDirectory(prefix="cotan-") as folder:
        paths, output = [Path(folder, f"{at}.o") for at in range(len(objects))], Path(folder, "joined.o")
        for path, code in zip(paths, objects, strict=True):
            path.write_bytes(code)
        done = subprocess.run(["ld", "-r", *paths, "-o", output], capture_output=True, check=False)
        if done.returncode:
            raise CompileError(Diagnostic("", f"cannot join the code: {done.stderr.decode(errors='replace').strip()}"))
        return output.read_bytes()


def _size(function: Value) -> int:
    return sum(1 for _ in function.instructions)


def _is_definitive(symbol: Value) -> bool:
    """Whether the linker cannot put a different definition in its place."""
    return symbol.is_local or symbol.linkage in _DEFINITIVE


def _expose(symbol: Value, linkage: Linkage) -> None:
    was_local, symbol.linkage = symbol.is_local, linkage
    if was_local:
        do.SetVisibility(symbol, _HIDDEN)


def _put_declaration_for(function: Value, module: Module) -> None:
    """The declaration takes over the function's name and uses."""
    name = function.name
    function.name = name + _COPY
    declaration = Value(word.AddFunction(module.handle, sized(name)[0], function.value_type))
    for position in (WHOLE_FUNCTION, *range(len(function.parameters) + 1)):
        for attribute in function.attributes(position):
            declaration.attach(attribute, position)
    do.SetFunctionCallConv(declaration, number.GetFunctionCallConv(function))
    do.SetVisibility(declaration, _HIDDEN if function.is_local else number.GetVisibility(function))
    function.replace_with(declaration)


def _library(unit: Module, roots: Container[str], parts: Container[str]) -> bytes:
    """A copy of the unit from which LLVM's linker takes just what a root needs, in the order of first use."""
    copy = unit.clone()
    do.SetModuleInlineAsm2(copy.handle, b"", 0)
    do.StripModuleDebugInfo(copy.handle)
    for alias in copy.aliases:
        alias.replace_with(alias.operands[0])
        alias.linkage = Linkage.INTERNAL
    copy.run("globaldce")
    for variable in copy.variables:
        do.SetComdat(variable, None)
        if variable.linkage == Linkage.APPENDING:
            variable.erase()
        elif (name := variable.name).startswith(_MESSAGE):
            variable.name = ""
            variable.replace_with(copy.add_variable(name, copy.integer_type(8)))
        elif not variable.is_declaration:
            is_known = number.IsGlobalConstant(variable) and _is_definitive(variable)
            _expose(variable, Linkage.AVAILABLE_EXTERNALLY if is_known else Linkage.EXTERNAL)
            do.SetInitializer(variable, variable.initializer if is_known else None)
    for function in [each for each in copy.functions if not each.is_declaration]:
        is_root = function.name in roots
        is_copied = function.name in parts or (_is_definitive(function) and not function.attribute("noinline"))
        calls = function.calls if is_copied else []
        if calls and calls == function.users and not any(function in call.arguments for call in calls):
            function.name += _COPY
        else:
            _put_declaration_for(function, copy)
            for call in calls:
                do.SetOperand(call, number.GetNumOperands(call) - 1, function)
        do.SetComdat(function, None)
        function.linkage = Linkage.LINKONCE_ODR if is_root else Linkage.INTERNAL
    table = copy.add_table("cotan.roots", [each for each in copy.functions if each.linkage == Linkage.LINKONCE_ODR])
    copy.run("globaldce")
    table.erase()
    return copy.bitcode()


def _partition(library: bytes, unit: Module, name: str, unclaimed: set[str]) -> _SplitFunction | None:
    """None if most of it would be compiled elsewhere too. `unclaimed` has the local functions that no other holds."""
    with new_context() as context:
        source = context.parse_lazily(library)
        module = Module(context, word.ModuleCreateWithNameInContext(b"derivative", context.handle))
        module.take_target_of(unit)
        wanted = source.lookup(name + _COPY)
        assert wanted is not None
        word.AddFunction(module.handle, sized(name + _COPY)[0], wanted.value_type)
        module.link(source)
        bodies = [each for each in module.functions if not each.is_declaration]
        own = [each for each in bodies if each.name in unclaimed]
        # A table of labels would lead from a copy into the original.
        has_labels = any(end.is_a("IndirectBrInst") for each in bodies for end in each.terminators)
        if has_labels or 2 * sum(map(_size, own)) < sum(map(_size, bodies)):
            return None
        unclaimed.difference_update(each.name for each in own)
        root = module.lookup(name + _COPY)
        assert root is not None
        if recursive := module.lookup(name):
            recursive.replace_with(root)
            recursive.erase()
        root.name, root.linkage = name, Linkage.EXTERNAL
        do.SetVisibility(root, _HIDDEN)
        messages: dict[str, str] = {}
        for text in (each for each in module.variables if each.name.startswith(_MESSAGE)):
            messages[alias := f"{name}.message.{len(messages)}"] = text.name
            text.name = alias
            do.SetVisibility(text, _HIDDEN)
        needs = [each.name for each in (*module.functions, *module.variables) if each not in bodies]
        module.verify()
        return _SplitFunction(name, module.bitcode(), needs, messages)
