"""Gives LLVM IR that has no debug information the positions of its own text, so that errors can point into it."""

import re
from pathlib import Path

from cotan._frontends.native.directives import include_lines
from cotan._ir.llvm.capi import do, number, read_string, sized, word
from cotan._ir.llvm.module import Module, is_bitcode
from cotan._ir.llvm.values import Value

_LANGUAGE_C99, _LINE_TABLES_ONLY, _WARN_ON_MISMATCH = 11, 2, 1
_VERSION_FLAG = "Debug Info Version"
_DEFINITION = re.compile(r'\s*define [^@]*@(?:"([^"]*)"|([-\w$.]+))')
# Comments, labels, and the further lines of a switch, an invoke or a landing pad.
_NOT_AN_INSTRUCTION = re.compile(r'\s*(;|$|([-\w$.]+|"[^"]*"):|\]|i\d+ |to label|cleanup\b|catch |filter |#dbg_)')


def _lines_by_function(data: bytes) -> dict[str, list[tuple[int, int]]]:
    """The line and column of each definition, followed by those of its instructions."""
    found: dict[str, list[tuple[int, int]]] = {}
    current = None
    for line_number, line in enumerate([] if is_bitcode(data) else data.decode(errors="replace").split("\n"), 1):
        if definition := _DEFINITION.match(line):
            current = found[definition[1] or definition[2]] = [(line_number, 1)]
        elif line.strip().startswith("}"):
            current = None
        elif current is not None and not _NOT_AN_INSTRUCTION.match(line):
            current.append((line_number, len(line) - len(line.lstrip()) + 1))
    return found


def place_included_statements(module: Module) -> None:
    """Flang gives the statements of an included file line 0. They get that of the next `include` line."""
    for function in module.functions:
        path = Path(read_string(word.GetDebugLocFilename, function))
        if function.is_declaration or not path.suffix.lower().startswith(".f"):
            continue
        if not (includes := include_lines(Path(read_string(word.GetDebugLocDirectory, function)) / path)):
            continue
        last = number.GetDebugLocLine(function)
        for instruction in function.instructions:
            if line := number.GetDebugLocLine(instruction):
                last = line
            elif old := word.InstructionGetDebugLoc(instruction):
                line = next((each for each in includes if each >= last), includes[-1])
                place = (line, 1, word.DILocationGetScope(old), word.DILocationGetInlinedAt(old))
                do.InstructionSetDebugLoc(instruction, word.DIBuilderCreateDebugLocation(module.context.handle, *place))


def add_text_positions(module: Module, data: bytes, name: str) -> None:
    functions = [function for function in module.functions if not function.is_declaration]
    if not functions or any(word.GetSubprogram(function) for function in functions):
        return
    context, builder = module.context.handle, word.CreateDIBuilder(module.handle)
    nothing = sized("")
    file = word.DIBuilderCreateFile(builder, *sized(name), *nothing)
    options = (*nothing, False, *nothing, 0, *nothing, _LINE_TABLES_ONLY, 0, False, False, *nothing, *nothing)
    word.DIBuilderCreateCompileUnit(builder, _LANGUAGE_C99, file, *options)
    signature = word.DIBuilderCreateSubroutineType(builder, file, [], 0)
    lines = _lines_by_function(data)
    for function in functions:
        (line, _), *positions = lines.get(function.name, [(0, 0)])
        details = (file, line, signature, False, True, line, 0, False)
        scope = word.DIBuilderCreateFunction(builder, file, *sized(function.name), *nothing, *details)
        do.SetSubprogram(function, scope)
        instructions: list[Value] = list(function.instructions)
        if len(positions) != len(instructions):
            positions = [(line, 1)] * len(instructions)
        for instruction, position in zip(instructions, positions, strict=True):
            do.InstructionSetDebugLoc(instruction, word.DIBuilderCreateDebugLocation(context, *position, scope, None))
    do.DIBuilderFinalize(builder)
    do.DisposeDIBuilder(builder)
    if not word.GetModuleFlag(module.handle, *sized(_VERSION_FLAG)):
        version = word.ValueAsMetadata(word.ConstInt(module.integer_type(32), 3, False))
        do.AddModuleFlag(module.handle, _WARN_ON_MISMATCH, *sized(_VERSION_FLAG), version)
