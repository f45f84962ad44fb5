"""Statements that keep floats in memory or values of other types.

Most put some data away, run their body, and take the data out again. What the data is, where it lies and how it is
moved are chosen apart from each other.
"""

from contextlib import contextmanager
from dataclasses import replace

from support.random_programs.sources.c_syntax import CSyntax

KINDS = {"punned": (3, 1), "tagged": (3, 1), "workspace": (3, 1), "message": (3, 1), "block": (1.5, 1)}
KINDS |= {"swapped": (2.5, 1), "serialized": (2.5, 1), "exchanged": (1.5, 0), "flipped": (1.5, 1), "optional": (1.5, 0)}
KINDS |= {"rows": (0.7, 1)}

_TYPES = ["double", "double", "float", "float", "int", "long", "char", "double *", "const char *"]
_SLICE_BYTES = 256
_BYTES = "unsigned char *p = (unsigned char *)to; const unsigned char *q = (const unsigned char *)from;"
_BY_BYTES = "for (; i < size; i++) p[i] = q[i];"
_COPIES = ["memcpy(to, from, size);"] * 3 + ["memmove(to, from, size);", f"{_BYTES} while (size--) *p++ = *q++;"]
_COPIES += [f"{_BYTES} size_t i = 0; {_BY_BYTES}"]
_COPIES += [
    f"{_BYTES} size_t i = 0; for (; i + {step} <= size; i += {step}) *({unit} *)(p + i) = *({unit} *)(q + i); "
    + _BY_BYTES
    for unit, step in [("Word", 8), ("Half", 4), ("Address", 8)]
]
_REVERSED_COPY = f"{_BYTES} for (size_t i = 0; i < size; i++) p[i] = q[size - 1 - i];"


def _swapping(unit, step):
    first, second = f"*({unit} *)(p + i)", f"*({unit} *)(q + i)"
    return f"for (; i + {step} <= size; i += {step}) {{ {unit} t = {first}; {first} = {second}; {second} = t; }} "


_SWAPS = [_swapping(*unit) + _swapping("char", 1) for unit in [("Word", 8), ("Half", 4), ("Address", 8)]]
_SWAPS += [_swapping("char", 1), "char t[64]; memcpy(t, p, size); memmove(p, q, size); memcpy(q, t, size);"]


class MemoryPrinter(CSyntax):
    def sample(self, scope, type, real=None):
        """A value of `type`, and its meaning. A pointer means its position in `x`."""
        if type in ("double", "float"):
            real = real or self.value(scope)
            return (real, real) if type == "double" else (f"(float)({real})", f"single({real})")
        if type == "const char *":
            return '"label"', str(ord("a"))
        position = self.position(scope)
        return f"x + {position}" if type == "double *" else f"({type})({position})", position

    def as_real(self, type, value, meant):
        """The real that a value of `type` stands for, and its meaning."""
        if type == "double *":
            return f"*{value}", f"x[{meant}]"
        return f"(double){value}{'[1]' * (type == 'const char *')}", meant

    def field_types(self):
        types = [self.pick(_TYPES) for _ in range(self.pick([1, 1, 2, 3]))]
        types.insert(self.pick(range(len(types) + 1)), self.pick(["double", "double", "float"]))
        return types

    def record_type(self):
        types = self.field_types()
        fields = " ".join(f"{type} f{index};" for index, type in enumerate(types))
        return self.declare(f"typedef struct {'__attribute__((packed)) ' * self.one_in(6)}{{ {fields} }} @;"), types

    def fill(self, scope, record, types):
        """Gives the meaning of each field."""
        samples = [self.sample(scope, type) for type in types]
        self.do(" ".join(f"{record}.f{index} = {value};" for index, (value, _) in enumerate(samples)))
        return self.remember(f"[{', '.join(meant for _, meant in samples)}]")

    def fields(self, record, types, meant):
        return [self.as_real(type, f"{record}.f{index}", f"{meant}[{index}]") for index, type in enumerate(types)]

    def size(self, bytes):
        """Sometimes hides it from the compiler."""
        return self.pick([bytes, f"{bytes} * (n / 4)"])

    def copier(self, body=None):
        return self.shared("void @(void *to, const void *from, size_t size)", body or self.pick(_COPIES))

    @contextmanager
    def storage(self, scope, type, count, places=("stack", "heap", "heap", "work", "work", "global")):
        """Gives a pointer to `count` cells, and the scope in which they are taken."""
        name, place = next(self.names), self.pick(places)
        if place == "heap" or (scope.is_checkpointed and place == "work"):
            size = self.size(f"{count} * sizeof({type})")
            with self.braced(), self.allocated(type, name, self.pick([f"malloc({size})", f"calloc(1, {size})"])):
                yield name, scope
            return
        if place == "work":
            self.do(f"{type} *{name} = ({type} *)((char *)work + {self.size(str(scope.used))});")
            scope = replace(scope, used=scope.used + _SLICE_BYTES)
        else:
            self.do(f"{'static ' * (place == 'global')}{type} {name}[{count}];")
        yield name, scope

    def reinterpret(self, value, source, target):
        """Gives a variable with the bits of `value`."""
        name = next(self.names)
        if self.one_in(2):
            self.do(f"union {{ {source} from; {target} to; }} {name}; {name}.from = {value};")
            return f"{name}.to"
        self.do(f"{source} {name}_from = {value}; {target} {name}; memcpy(&{name}, &{name}_from, sizeof {name});")
        return name

    def relay(self, type, value):
        """An expression that equals `value`."""
        forms = ["return v;", "return k > 0 ? @(v, k - 1) : v;", f"{type} a[5] = {{0}}; a[k] = v; return a[k / 4 * 4];"]
        forms += [f"static {type} volatile kept; kept = v; return kept;", "return k > 9 ? 0 : v;"]
        return f"{self.shared(f'{type} @({type} v, int k)', self.pick(forms))}({value}, n)"

    def punned(self, scope, body):
        """A float that travels as an integer or a pointer, perhaps through a helper that also sees real ones."""
        real = self.pick(["double", "double", "double", "float", "pair"])
        carrier = self.pick(["uint32_t", "int"] if real == "float" else ["void *", "uint64_t", "void *", "long"])
        if real == "pair":
            real, types = self.declare("typedef struct { float f0, f1; } @;"), ["float", "float"]
            self.do(f"{real} {(value := next(self.names))};")
            meant = self.fill(scope, value, types)
        else:
            (value, meant), types = self.sample(scope, real), None
            meant = self.remember(meant)
        bits = self.reinterpret(value, real, carrier)
        if carrier in ("uint64_t", "long") and self.one_in(3):
            bits = f"({carrier})(uintptr_t){self.relay('void *', f'(void *)(uintptr_t){bits}')}"
        self.do(f"{carrier} {(kept := next(self.names))} = {self.relay(carrier, bits)};")
        self.statements(body, scope)
        back = self.reinterpret(kept, carrier, real)
        reals = self.fields(back, types, meant) if types else [self.as_real(real, back, meant)]
        if carrier == "void *" and self.one_in(2):
            reals.append((f"*(double *){self.relay(carrier, 'x + 1')}", "x[1]"))
        self.absorb_all(scope, reals)

    def alternatives(self):
        """Distinct types, one of them real."""
        return list(dict.fromkeys(self.field_types() + [self.pick(["double *", "const char *", "float", "long"])]))[:3]

    def choose_alternative(self, scope, types, put):
        """Calls `put` with the index, type and value of each, under the test that chooses it. Gives the meant real."""
        tag, meant = next(self.names), next(self.names)
        self.do(f"int {tag};")
        self.both(tag, self.position(scope, len(types)))
        if self.one_in(2):
            with self.when(condition := self.condition(scope)), self.meaning_under(f"if {condition}:"):
                self.both(tag, f"({tag} + 1) % {len(types)}")
        for index, type in enumerate(types):
            value, kept = self.sample(scope, type)
            self.do(f"{'else ' * (index > 0)}{f'if ({tag} == {index}) ' * (index < len(types) - 1)}{{")
            put(index, type, value)
            self.do("}")
            self.mean(f"if {tag} == {index}: {meant} = {kept}")
        return f"[{', '.join(f'lambda: {self.as_real(type, tag, meant)[1]}' for type in types)}][{tag}]()"

    def tagged(self, scope, body):
        """A tagged union that is passed and returned by value."""
        types, name = self.alternatives(), next(self.names)
        members = f"union {{ {' '.join(f'{type} f{index};' for index, type in enumerate(types))} }};"
        parts = [members, f"{self.pick(['int', 'char', 'long'])} tag;"][:: self.pick([1, -1])]
        union = self.declare(f"typedef struct {{ {' '.join(parts)} }} @;")

        def put(index, type, value):
            make = self.define(f"{union} @({type} v)", f"{union} u; u.tag = {index}; u.f{index} = v; return u;")
            self.do(f"{name} = {make}({value});")

        self.do(f"{union} {name};")
        meant = self.choose_alternative(scope, types, put)
        if self.one_in(2):
            self.do(
                f"{name} = {self.define(f'{union} @({union} u, int k)', 'return k ? @(u, k - 1) : u;')}({name}, n);"
            )
        self.statements(body, scope)
        reads = [
            f"u.tag == {index} ? {self.as_real(type, f'u.f{index}', '')[0]} : " for index, type in enumerate(types)
        ]
        read = self.define(f"double @({union} u)", f"return {''.join(reads)}0;")
        self.absorb(scope, f"{read}({name})", meant)

    def write_array(self, scope, type, cells, count="n"):
        value, meant = self.sample(scope.counting("i"), type, self.formula("x[i]", self.pick("st")))
        self.do(f"for (int i = 0; i < {count}; i++) {cells}[i] = {value};")
        return self.remember(f"[{meant} for i in range({count})]")

    def read_array(self, scope, type, cells, meant):
        if self.one_in(2):
            position = self.position(scope)
            self.absorb(scope, *self.as_real(type, f"{cells}[{position}]", f"{meant}[{position}]"))
            return
        with self.loop("i", "n"), self.meaning_under("for i in range(n):"):
            self.absorb(scope, *self.as_real(type, f"{cells}[i]", f"{meant}[i]"))

    def workspace(self, scope, body):
        """The same bytes serve arrays of several types in turn."""
        types = self.field_types()[:3]
        with self.storage(scope, "char", 64, ["heap", "work", "work"]) as (bytes, inner):
            for index, type in enumerate(types):
                cells, shift = next(self.names), self.pick([0, 0, 0, 1])
                self.do(f"{type} *{cells} = ({type} *){bytes} + {shift};")
                meant = self.write_array(scope, type, cells)
                self.statements(body if index == 0 else (), inner)
                self.read_array(scope, type, cells, meant)

    def message(self, scope, body):
        """A record is copied whole to a wire of bytes, perhaps unaligned, and from there to another record."""
        (record, types), shift = self.record_type(), self.pick(["0", "0", "3", "n", "n - 3"])
        with self.storage(scope, "char", 64) as (wire, inner):
            with self.storage(inner, record, 1) as (sent, _):
                meant = self.fill(scope, f"{sent}[0]", types)
                self.do(f"{self.copier()}({wire} + {shift}, {sent}, {self.size(f'sizeof({record})')});")
            if (type := types[0]) in ("char", "int", "long"):
                # A checksum reads the first field as bytes.
                add = "int sum = 0; for (size_t i = 0; i < size; i++) sum += p[i]; return sum;"
                checksum = self.shared("int @(const char *p, size_t size)", add)
                self.absorb(
                    scope, f"s * {checksum}({wire} + {shift}, {self.size(f'sizeof({type})')})", f"s * {meant}[0]"
                )
            self.statements(body, inner)
            with self.storage(inner, record, 1) as (received, _):
                self.do(f"{self.copier()}({received}, {wire} + {shift}, {self.size(f'sizeof({record})')});")
                self.absorb_all(scope, self.fields(f"{received}[0]", types, meant))

    def block(self, scope, body):
        """Arrays of several types share a block, which is cloned or grown."""
        types = self.field_types()[:3]
        size = " + ".join(f"n * sizeof({type})" for type in types)
        types.sort(key=lambda type: {"char": 2, "float": 1, "int": 1}.get(type, 0))  # So that each is aligned.

        def arrays(block):
            names = self.fresh(len(types))
            for type, name, start in zip(types, names, [block, *(f"({name} + n)" for name in names)], strict=False):
                self.do(f"{type} *{name} = ({type} *){start};")
            return zip(types, names, strict=True)

        with self.storage(scope, "char", 128, ["heap", "work"]) as (clone, inner), self.braced():
            with self.allocated("char", first := next(self.names), f"malloc({size})"):
                meanings = [self.write_array(scope, type, cells) for type, cells in arrays(first)]
                if self.one_in(3):
                    self.do(f"{first} = (char *)realloc({first}, 100 * n);")
                self.do(f"{self.copier()}({clone}, {first}, {size});")
            self.statements(body, inner)
            for (type, cells), meant in zip(arrays(clone), meanings, strict=True):
                self.read_array(scope, type, cells, meant)

    def rows(self, scope, body):
        """A matrix lies behind its row pointers in one block. The clone's pointers are set anew."""
        type = self.pick(["double", "double", "float"])
        size, (first, second) = f"2 * sizeof(void *) + 2 * n * sizeof({type})", self.fresh(2)
        with (
            self.storage(scope, "char", 96, ["heap", "work"]) as (original, outer),
            self.storage(outer, "char", 96, ["heap", "work"]) as (clone, inner),
        ):
            point = "for (int i = 0; i < 2; i++) {0}[i] = ({1} *)({0} + 2) + i * n;"
            self.do(f"{type} **{first} = ({type} **){original}, **{second} = ({type} **){clone};")
            self.do(point.format(first, type))
            meanings = [self.write_array(scope, type, f"{first}[{row}]") for row in range(2)]
            self.do(f"{self.copier()}({second}, {first}, {size});")
            self.do(point.format(second, type))
            self.statements(body, inner)
            for row, meant in enumerate(meanings):
                self.read_array(scope, type, f"{self.pick([first, second, second])}[{row}]", meant)

    def swap(self, first, second, size):
        body = f"char *p = (char *)a, *q = (char *)b; size_t i = 0; {self.pick(_SWAPS)}"
        self.do(f"{self.shared('void @(void *a, void *b, size_t size)', body)}({first}, {second}, {size});")

    def swapped(self, scope, body):
        """Records change places, as in a generic sort."""
        record, types = self.record_type()
        with self.storage(scope, record, 3) as (records, inner):
            meant = self.remember("[]")
            with self.loop("i", count := self.pick(["n - 1", "3"])), self.meaning_under(f"for i in range({count}):"):
                self.mean(f"{meant}.append({self.fill(scope.counting('i'), f'{records}[i]', types)})")
            first, second, read = (self.position(scope, 3) for _ in range(3))
            self.swap(f"{records} + {first}", f"{records} + {second}", self.size(f"sizeof({record})"))
            self.mean(f"{meant}[{first}], {meant}[{second}] = {meant}[{second}], {meant}[{first}]")
            self.statements(body, inner)
            read = self.pick([first, second, read])
            self.absorb_all(scope, self.fields(f"{records}[{read}]", types, f"{meant}[{read}]"))

    def serialized(self, scope, body):
        """Values are appended to a stream of bytes, perhaps in the other byte order, and read back."""
        types, cursor = self.field_types(), next(self.names)
        put, get = [self.copier(_REVERSED_COPY)] * 2 if self.one_in(2) else (self.copier(), self.copier())
        start, meanings, names = self.pick(["0", "1", "n - 1"]), [], self.fresh(len(types))
        with self.storage(scope, "unsigned char", 64) as (stream, inner):
            self.do(f"unsigned char *{cursor} = {stream} + {start};")
            for type in types:
                value, meant = self.sample(scope, type)
                self.do(f"{{ {type} v = {value}; {put}({cursor}, &v, sizeof v); {cursor} += sizeof v; }}")
                meanings.append(self.remember(meant))
            self.statements(body, inner)
            self.do(f"{cursor} = {stream} + {start};")
            for type, name in zip(types, names, strict=True):
                self.do(f"{type} {name}; {get}(&{name}, {cursor}, sizeof {name}); {cursor} += sizeof {name};")
            self.absorb_all(scope, list(map(self.as_real, types, names, meanings)))

    def exchanged(self, scope):
        """A halo exchange: pairs of callbacks pack and unpack different records through the same `void *` buffers."""
        if scope.is_in_try:
            return self.update(scope)
        plan = self.declare("typedef struct { int (*pack)(void *, void *, int); void (*unpack)(void *, void *); } @;")
        steps = f"{self.copier()}(in, out, plan->pack(data, out, n)); plan->unpack(data, in);"
        exchange = self.define(f"void @(const {plan} *plan, void *data, void *out, void *in, int n)", steps)
        with self.storage(scope, "char", 128, ["heap", "work"]) as (buffers, _):
            for _ in range(2):
                (record, types), (data, callbacks) = self.record_type(), self.fresh(2)
                moves = " ".join(f"to->f{index} = from->f{index};" for index in range(len(types)))
                pack = f"{record} *from = ({record} *)data, *to = ({record} *)out; {moves} return n / 4 * sizeof *to;"
                unpack = f"{record} *from = ({record} *)in, *to = ({record} *)data + 1; {moves}"
                pair = self.define("int @(void *data, void *out, int n)", pack)
                pair += ", " + self.define("void @(void *data, void *in)", unpack)
                self.do(f"{record} {data}[2]; {plan} {callbacks} = {{{pair}}};")
                meant = self.fill(scope, f"{data}[0]", types)
                self.do(f"{exchange}(&{callbacks}, {data}, {buffers}, {buffers} + 64, n);")
                self.absorb_all(scope, self.fields(f"{data}[1]", types, meant))

    def flipped(self, scope, body):
        """The caller's two buffers change places, often with no float of theirs in sight."""
        if scope.is_checkpointed:
            return self.statements(body, scope)
        if self.one_in(2):
            with self.loop("i", "n"), self.meaning_under("for i in range(n):"):
                self.both("m->next[i]", f"sin({self.formula('m->now[i]', self.variable(scope))})")
        if self.one_in(3):
            self.swap("&m->now", "&m->next", self.size("sizeof m->now"))
        else:
            self.do(f"{self.shared('void @(Model *m)', 'double *t = m->now; m->now = m->next; m->next = t;')}(m);")
        self.mean("m.now, m.next = m.next, m.now")
        self.statements(body, scope)
        if self.one_in(2):
            self.absorb(scope, f"m->now[{self.position(scope)}]")

    def optional(self, scope):
        """An output that is wanted in some calls, and null in others."""
        first, second = self.formula("a", "b"), self.formula("b", "a")
        helper = self.define("double @(double a, double b, double *out)", f"if (out) *out = {second}; return {first};")
        self.meant_functions += [f"def {helper}(a, b, out):", f"    if out: out[0] = {second}", f"    return {first}"]
        for _ in range(self.pick([1, 2])):
            condition = self.condition(scope)
            outputs = [("0", "None"), ("x", "x"), (f"{condition} ? x : 0", f"x if {condition} else None")]
            outputs = self.pick([outputs[0], *outputs, *[("m->optional",) * 2] * (not scope.is_checkpointed)])
            arguments = f"{self.value(scope)}, {self.value(scope)}"
            self.both(self.pick("st"), *(f"sin({helper}({arguments}, {output}))" for output in outputs))
