"""The meaning of each PTX instruction, as a C++ statement. Every register is a `u64` that holds its bits."""

import re

_TYPE = re.compile(r"[bsuf](8|16|32|64)|pred")
_SPACES = {"global": "GLOBAL", "const": "GLOBAL", "shared": "SHARED", "local": "LOCAL"}
_WINDOWS = {"shared": "SHARED_WINDOW", "local": "LOCAL_WINDOW"}
_ROUNDINGS = {"rni": "__builtin_rint", "rzi": "__builtin_trunc", "rmi": "__builtin_floor", "rpi": "__builtin_ceil"}
_RELATIONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_RELATIONS |= {"lo": "<", "ls": "<=", "hi": ">", "hs": ">="}
_MODES = {"rz": "FE_TOWARDZERO", "rm": "FE_DOWNWARD", "rp": "FE_UPWARD"}
_FORMULAS = {
    "add": "{0} + {1}",
    "sub": "{0} - {1}",
    "mul": "{0} * {1}",
    "mad": "{0} * {1} + {2}",
    "div": "{0} / {1}",
    "rem": "{0} % {1}",
    "neg": "-{0}",
    "and": "{0} & {1}",
    "or": "{0} | {1}",
    "xor": "{0} ^ {1}",
    "not": "~{0}",
    "min": "{0} < {1} ? {0} : {1}",
    "max": "{0} > {1} ? {0} : {1}",
    "abs": "{0} < 0 ? -{0} : {0}",
    "popc": "__builtin_popcountll({0})",
}
_FLOAT_FORMULAS = _FORMULAS | {
    "min": "__builtin_fmin({0}, {1})",
    "max": "__builtin_fmax({0}, {1})",
    "abs": "__builtin_fabs({0})",
    "copysign": "__builtin_copysign({1}, {0})",
    "rcp": "1 / {0}",
    "sqrt": "__builtin_sqrt({0})",
    "rsqrt": "1 / __builtin_sqrt({0})",
    "ex2": "__builtin_exp2({0})",
    "lg2": "__builtin_log2({0})",
    **{name: f"__builtin_{name}({{0}})" for name in ("sin", "cos", "tanh")},
}


def _c_type(type):
    return "u8" if type == "pred" else type.replace("b", "u")


def _width(type):
    return 8 if type == "pred" else int(type[1:])


def _members(operand):
    return [each.strip() for each in operand.strip("{}").split(",")]


class Instruction:
    """`name` gives the C++ for an identifier."""

    def __init__(self, opcode, operands, name):
        self.kind, *self.modifiers = opcode.split(".")
        self.types = [each for each in self.modifiers if _TYPE.fullmatch(each)]
        self.type = self.types[0] if self.types else None
        self.operands, self.name = operands, name

    def raw(self, operand):
        if operand.startswith("!"):
            return f"!{self.raw(operand[1:])}"
        if re.match(r"0[fdFD]", operand):
            return f"0x{operand[2:]}ull"
        if re.match(r"-?\d", operand):
            return f"{int(operand.rstrip('U'), 0) % 2**64}ull"
        return self.name(operand)

    def read(self, position, type=None):
        type, raw = type or self.type, self.raw(self.operands[position])
        return f"({raw} & 1)" if type == "pred" else f"as<{_c_type(type)}>({raw})"

    def assign(self, value, type=None, target=None):
        """Signed integers are extended, as loads and conversions into wider registers need."""
        type, target = type or self.type, target or self.operands[0]
        converted = f"({_c_type(type)})({value})"
        held = f"({value}) & 1" if type == "pred" else f"bits({converted})" if type[0] == "f" else converted
        return "" if target == "_" else f"{self.name(target)} = {held};"

    def statement(self):
        if method := getattr(self, f"_{self.kind}", None):
            return method()
        return self._floating() if self.type[0] == "f" else self._integer()

    def _floating(self):
        inputs = [self.read(position) for position in range(1, len(self.operands))]
        fma = "__builtin_fma" + "f" * (self.type == "f32") + "({0}, {1}, {2})"
        value = (fma if self.kind in ("fma", "mad") else _FLOAT_FORMULAS[self.kind]).format(*inputs)
        if "NaN" in self.modifiers:
            value = f'__builtin_isunordered({inputs[0]}, {inputs[1]}) ? __builtin_nan("") : {value}'
        return self._rounded(self.assign(self._clamped(value)))

    def _clamped(self, value):
        return f"__builtin_fmin(__builtin_fmax({value}, 0), 1)" if "sat" in self.modifiers else value

    def _rounded(self, statement):
        mode = next((_MODES[each] for each in self.modifiers if each in _MODES), None)
        if mode is None:
            return statement
        return f"{{\n#pragma STDC FENV_ACCESS ON\nfesetround({mode}); {statement} fesetround(FE_TONEAREST); }}"

    def _integer(self):
        width, wide = _width(self.type), "__int128" if self.type[0] == "s" else "unsigned __int128"
        inputs = [f"({wide}){self.read(position)}" for position in range(1, len(self.operands))]
        kind, type = self.kind, self.type
        if "wide" in self.modifiers:
            type = f"{type[0]}{2 * width}"
            inputs[2:] = [self.read(3, type)] if kind == "mad" else []
        carries = kind in ("addc", "subc", "madc")
        kind = kind[:-1] if carries else kind
        if kind in ("div", "rem"):
            return self.assign(f"{inputs[1]} ? {_FORMULAS[kind].format(*inputs)} : -1")
        if kind in ("mul", "mad") and "wide" not in self.modifiers:
            half = f"({wide})({_c_type(type)})({inputs[0]} * {inputs[1]} >> {width * ('hi' in self.modifiers)})"
            value = " + ".join([half, *inputs[2:]])
        else:
            value = _FORMULAS[kind].format(*inputs)
        if carries:
            value += " - carry" if kind == "sub" else " + carry"
        if "cc" in self.modifiers:
            return f"{{ {wide} whole = {value}; carry = whole >> {width} & 1; {self.assign('whole')} }}"
        return self.assign(value, type)

    def _mov(self):
        target, source = self.operands
        if source.startswith("{"):
            parts = _members(source)
            width = _width(self.type) // len(parts)
            return self.assign(" | ".join(f"(u64)(u{width}){self.raw(p)} << {width * n}" for n, p in enumerate(parts)))
        if target.startswith("{"):
            parts = _members(target)
            width = _width(self.type) // len(parts)
            return "".join(
                self.assign(f"{self.raw(source)} >> {width * n}", f"u{width}", p) for n, p in enumerate(parts)
            )
        return self.assign(self.read(1))

    def _shl(self):
        return self.assign(f"{self.read(2, 'u32')} < 64 ? (u64){self.read(1)} << {self.read(2, 'u32')} : 0")

    def _shr(self):
        return self.assign(f"(__int128){self.read(1)} >> ({self.read(2, 'u32')} < 64 ? {self.read(2, 'u32')} : 64)")

    def _shf(self):
        by = f"({self.read(3)} & 31)" if "wrap" in self.modifiers else f"({self.read(3)} < 32 ? {self.read(3)} : 32)"
        both = f"((u64){self.read(2)} << 32 | {self.read(1)})"
        return self.assign(f"{both} << {by} >> 32" if "l" in self.modifiers else f"{both} >> {by}")

    def _bfe(self):
        wide, start, length = self.type[0] + "64", self.read(2, "u8"), self.read(3, "u8")
        return self.assign(f"({wide})((u64)({self.read(1)} >> {start}) << (64 - {length})) >> (64 - {length})")

    def _prmt(self):
        both = f"((u64){self.read(2)} << 32 | {self.read(1)})"
        chosen = [f"(s8)({both} >> 8 * ({self.read(3)} >> {4 * n} & 7))" for n in range(4)]
        signs = [f"({self.read(3)} >> {4 * n} & 8 ? 7 : 0)" for n in range(4)]
        return self.assign(" | ".join(f"(u32)(u8)({chosen[n]} >> {signs[n]}) << {8 * n}" for n in range(4)))

    def _clz(self):
        width = _width(self.type)
        return self.assign(f"{self.read(1)} ? __builtin_clzll({self.read(1)}) - {64 - width} : {width}", "u32")

    def _selp(self):
        return self.assign(f"{self.read(3, 'pred')} ? {self.read(1)} : {self.read(2)}")

    def _setp(self):
        relation, a, b = self.modifiers[0], self.read(1), self.read(2)
        (_, _, _), unordered = self.operands, f"({a} != {a} || {b} != {b})"
        if relation in ("nan", "num"):
            return self.assign("!" * (relation == "num") + unordered, "pred")
        test = f"{a} {_RELATIONS[relation[:2]]} {b}"
        return self.assign(f"{unordered} || {test}" if relation[2:] == "u" else f"!{unordered} && {test}", "pred")

    def _testp(self):
        test = {"finite": "isfinite", "infinite": "isinf", "notanumber": "isnan", "normal": "isnormal"}
        return self.assign(f"__builtin_{test[self.modifiers[0]]}({self.read(1)}) != 0", "pred")

    def _cvt(self):
        target, source = self.types
        value = self.read(1, source)
        if rounding := next((_ROUNDINGS[each] for each in self.modifiers if each in _ROUNDINGS), None):
            value = f"{rounding}({value})"
        if source[0] == "f" and target[0] != "f":
            span = 2 ** _width(target)
            low = -span // 2 if target[0] == "s" else 0
            limits = f"{low}.0, {low + span}.0, {low % 2**64}ull, {low + span - 1}ull"
            return self.assign(f"saturated<{target}>({value}, {limits})")
        return self._rounded(self.assign(self._clamped(value) if target[0] == "f" else value))

    def _cvta(self):
        window = next((_WINDOWS[each] for each in self.modifiers if each in _WINDOWS), "0")
        return self.assign(f"{self.read(1)} {'-' if 'to' in self.modifiers else '+'} {window}")

    def _isspacep(self):
        window = next((_WINDOWS[each] for each in self.modifiers if each in _WINDOWS), "0")
        return self.assign(f"({self.raw(self.operands[1])} & (SHARED_WINDOW | LOCAL_WINDOW)) == {window}", "pred")

    def _cell(self, operand, number, access, written="0"):
        base, _, offset = operand.strip("[]").partition("+")
        size = _width(self.type) // 8
        address = f"{self.raw(base)} + {int(offset or 0) + number * size}"
        if "param" in self.modifiers:
            return f"(u8 *){address}"
        space = next((_SPACES[each] for each in self.modifiers if each in _SPACES), "GENERIC")
        return f"device_cell({space}, {address}, {size}, {access}, {written})"

    def _whole_vector(self, operand, count):
        """A vector must be aligned as a whole."""
        if count == 1 or "param" in self.modifiers:
            return ""
        base, _, offset = operand.strip("[]").partition("+")
        return f"device_check_alignment({self.raw(base)} + {int(offset or 0)}, {count * _width(self.type) // 8});"

    def _ld(self):
        targets, type = _members(self.operands[0]), _c_type(self.type)
        loads = ", ".join(f"load<{type}>({self._cell(self.operands[1], n, 'READ')})" for n in range(len(targets)))
        assignments = "".join(self.assign(f"loaded[{n}]", target=each) for n, each in enumerate(targets))
        check = self._whole_vector(self.operands[1], len(targets))
        return f"{{ {check} {type} loaded[] = {{{loads}}}; {assignments} }}"

    def _st(self):
        values, type = list(enumerate(map(self.raw, _members(self.operands[1])))), f"u{_width(self.type)}"
        access = "ATOMIC" if "relaxed" in self.modifiers else "WRITE"
        stores = (f"store<{type}>({self._cell(self.operands[0], n, access, v)}, {v});" for n, v in values)
        return self._whole_vector(self.operands[0], len(values)) + "".join(stores)

    def _atom(self):
        formulas = _FORMULAS | {"exch": "{1}", "cas": "{0} == {1} ? {2} : {0}"}
        kind, type = next(each for each in self.modifiers if each in formulas), _c_type(self.type)
        new = formulas[kind].format("old", *(self.read(position) for position in range(2, len(self.operands))))
        cell = self._cell(self.operands[1], 0, "ATOMIC")
        update = f"{type} old = load<{type}>(cell); store<{type}>(cell, {new});"
        return f"{{ void *cell = {cell}; {update} {self.assign('old')} }}"

    def _red(self):
        self.operands = ["_", *self.operands]
        return self._atom()

    def _shfl(self):
        value, _, predicate = self.operands[0].partition("|")
        arguments = ", ".join([self.modifiers[1].upper(), *(self.read(position) for position in range(1, 5))])
        results = self.assign("got", target=value) + self.assign("got >> 32", "pred", predicate or "_")
        return f"{{ u64 got = device_shuffle({arguments}); {results} }}"

    def _vote(self):
        mask, mode = self.raw(self.operands[2]), self.modifiers[1]
        holds, fails = (f"device_ballot({sign}{self.read(1, 'pred')}, {mask})" for sign in ("", "!"))
        return self.assign({"ballot": holds, "any": f"{holds} != 0", "all": f"{fails} == 0"}[mode])

    def _match(self):
        assert self.modifiers[0] == "any"
        return self.assign(f"device_match({self.read(1)}, {self.raw(self.operands[2])})", "b32")

    def _activemask(self):
        return self.assign("device_active_mask(__LINE__)")

    def _bar(self):
        if "warp" in self.modifiers:
            return f"device_warp_barrier({self.raw(self.operands[0])});"
        is_vote = "red" in self.modifiers
        assert self.operands[is_vote : len(self.operands) - is_vote] == ["0"], "only barrier 0 of a block is modelled"
        # Only an aligned barrier needs all threads at one place in the code.
        site = "__LINE__" if self.kind == "bar" or "aligned" in self.modifiers else "0"
        if not is_vote:
            return f"device_barrier({site}, 0);"
        holds, fails = (f"device_barrier({site}, {sign}{self.read(2, 'pred')})" for sign in ("", "!"))
        mode = self.modifiers[self.modifiers.index("red") + 1]
        return self.assign({"popc": holds, "or": f"{holds} != 0", "and": f"{fails} == 0"}[mode])

    _barrier = _bar

    def _membar(self):
        return ";"

    _fence = _membar

    def _bra(self):
        return f"goto {self.name(self.operands[0])};"

    def _call(self):
        lists = [_members(each[1:-1]) for each in self.operands if each.startswith("(")]
        function = next(each for each in self.operands if not each.startswith("("))
        passed = ", ".join(f"(void *){self.name(each)}" for members in lists for each in members if each)
        return f"{{ void *passed[] = {{{passed}}}; {self.name(function)}(thread, passed); }}"

    def _ret(self):
        return "return;"

    def _exit(self):
        return "device_exit();"

    def _trap(self):
        return "device_trap();"
