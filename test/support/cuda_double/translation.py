"""Translates the PTX that LLVM writes to C++ for the double of the driver."""

import math
import re

from support.cuda_double.instructions import Instruction

_FUNCTION = re.compile(
    r"\.(entry|func)\s*(?:\((?P<result>[^)]*)\))?\s*(?P<name>[\w$]+)\s*\((?P<parameters>[^)]*)\)(?P<limits>[^{;]*)([{;])"
)
_VARIABLE = re.compile(
    r"\.(?P<space>shared|global|const|local|param)\s+(?:\.align\s+(?P<alignment>\d+)\s+)?\.\w(?P<width>\d+)\s+"
    r"(?:\.\w+\s+(?:\d+\s+)?)*(?P<name>[\w$]+)(?:\[(?P<count>\d*)\])?(?:\s*=\s*\{?(?P<contents>[^;}]*))?"
)
_STATEMENT = re.compile(r"\s*(?:([{}])|([\w$]+):|([^;]+);)")
_OPERAND = re.compile(r"\{[^}]*\}|\([^)]*\)|[^,\s][^,]*")
_SPECIAL = re.compile(r"%(tid|ntid|ctaid|nctaid)\.([xyz])")
_BUILT_IN = {
    "vprintf": "{ device_print(load<u64>(parameters[1]), load<u64>(parameters[2])); }",
    "__assertfail": "{ device_fail_assertion(load<u64>(parameters[0])); }",
    "malloc": "{ store(parameters[0], device_malloc(load<u64>(parameters[1]))); }",
    "free": "{ device_free(load<u64>(parameters[0])); }",
}


def _name(identifier):
    if special := _SPECIAL.fullmatch(identifier):
        return f"thread.{special[1]}[{'xyz'.index(special[2])}]"
    known = {"%laneid": "thread.laneid", "WARP_SZ": "32", "%dynamic_smem_size": "device_dynamic_shared_bytes()"}
    return known.get(identifier) or "p_" + identifier.replace("%", "R").replace("$", "S")


def _size(variable):
    return int(variable["width"]) // 8 * int(variable["count"] or 1)


class _Translator:
    def __init__(self, needs):
        self.needs, self.lines, self.kernels, self.variables = needs, [], [], []
        # No function recurses, so every frame and every shared array gets a place of its own.
        self.used = {"shared": 0, "local": 0}

    def declare(self, variable):
        name, size, space = _name(variable["name"]), _size(variable), variable["space"]
        if space == "param":
            return f"u8 {name}[{size}];"
        if variable["count"] == "":
            return f"const u64 {name} = DYNAMIC_SHARED;"
        if space in self.used:
            # No better aligned than it asks to be.
            start = self.used[space] + int(variable["alignment"] or 1) % 32
            self.used[space] = -(-(start + size) // 32) * 32
            return f"const u64 {name} = {start};"
        numbers = [each.strip() for each in (variable["contents"] or "0").split(",")]
        contents = ", ".join(re.sub("^0[fd]", "0x", number) for number in numbers)
        self.variables.append(f'{{"{variable["name"]}", &{name}, {size}, (const u8 *){name}_contents}}')
        array = f"u{variable['width']} {name}_contents[{variable['count'] or 1}]"
        return f"static u64 {name}; static const {array} = {{{contents}}};"

    def statement(self, text):
        if text.startswith(".reg"):
            ranges = re.findall(r"(?<![.\w])([%a-zA-Z_][\w$]*)(?:<(\d+)>)?", text)
            names = [f"{stem}{n}" for stem, count in ranges for n in (range(int(count)) if count else [""])]
            return f"u64 {', '.join(map(_name, names))};"
        if text.startswith(".pragma"):
            return ""
        if text.startswith(".branchtargets"):
            # The table comes just before the branch that uses it.
            self.targets = [_name(label) for label in re.findall(r"[\w$]+", text)[1:]]
            return ""
        if text.startswith("brx."):
            cases = "".join(f"case {number}: goto {label};" for number, label in enumerate(self.targets))
            return f"switch ((u32){_name(text.split()[1].rstrip(','))}) {{ {cases} }}"
        if text.startswith("."):
            return self.declare(_VARIABLE.match(text))
        guard, opcode, operands = re.fullmatch(r"(?:@(\S+)\s+)?(\S+)\s*(.*)", text, re.DOTALL).groups()
        instruction = Instruction(opcode, [each.strip() for each in _OPERAND.findall(operands)], _name)
        try:
            statement = instruction.statement()
        except (LookupError, TypeError, ValueError, AssertionError):
            # A program may hold kernels of a library that it never launches.
            statement = f'device_lacks("{opcode}");'
        return f"if ({instruction.raw(guard)}) {{ {statement} }}" if guard else statement

    def function(self, header, text):
        """Returns where its body ends."""
        name = _name(header["name"])
        signature = f"static void {name}(const Thread &thread, void **parameters)"
        if header[0].endswith(";"):
            self.lines.append(signature + _BUILT_IN.get(header["name"], ";"))
            return header.end()
        self.lines.append(signature + " { u64 carry;")
        for position, each in enumerate(_VARIABLE.finditer(f"{header['result'] or ''} {header['parameters']}")):
            self.lines.append(f"u64 {_name(each['name'])} = (u64)parameters[{position}];")
        if header[1] == "entry":
            limit = re.search(r"ntid([\d, ]+)", header["limits"])
            most = math.prod(map(int, limit[1].split(","))) if limit else 1024
            registers, shared = self.needs[header["name"]]
            self.kernels.append(f'{{"{header["name"]}", {name}, {most}, {registers}, {shared}}}')
        depth, position = 1, header.end()
        while depth:
            found = _STATEMENT.match(text, position)
            (brace, label, statement), position = found.groups(), found.end()
            depth += {"{": 1, "}": -1}.get(brace, 0)
            self.lines.append(brace or (f"{_name(label)}:;" if label else self.statement(statement.strip())))
        return position


def translate(ptx, needs):
    """`needs` has the registers and the shared bytes of each kernel."""
    text, translator, position = re.sub(r"//.*|\.loc\s.*", "", ptx), _Translator(needs), 0
    while header := _FUNCTION.search(text, position):
        translator.lines += map(translator.declare, _VARIABLE.finditer(text[position : header.start()]))
        position = translator.function(header, text)
    used = translator.used
    return "\n".join(
        [
            '#include "device.h"',
            "#include <fenv.h>",
            f"const u64 DYNAMIC_SHARED = {used['shared']};",
            *translator.lines,
            f"static const Kernel kernels[] = {{{', '.join([*translator.kernels, '{}'])}}};",
            f"static const Variable variables[] = {{{', '.join([*translator.variables, '{}'])}}};",
            f'extern "C" const Module module = {{kernels, variables, {used["shared"]}, {used["local"]}}};',
        ]
    )
