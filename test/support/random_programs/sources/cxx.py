"""The statements that only C++ has: the library's sum types and containers, destructors and exceptions."""

from dataclasses import replace

from support.random_programs.sources import c_syntax
from support.random_programs.sources.c_effects import CPrinter

MEMORY = {"variant": (5, 1), "erased": (3, 1), "appended": (3, 1), "placed": (2, 1)}
EXCEPTIONS = {"throwing": (3, 0), "guarded": (3, 1), "attempt": (2, 1), "reassigned": (3, 1)}
REFUSABLE = {"stringed": (1, 0)}

_PRELUDE = f"""#include <any>
#include <stdexcept>
#include <variant>
#include <vector>
#include <bits/std_function.h>
#define EXPORT extern "C"
#define CATCHING(call) try {{ call; }} catch (const std::runtime_error &) {{ return 1; }} return 0
#define MORE_OF_MODEL std::vector<double> kept;
{c_syntax.PRELUDE}
struct Failure : std::runtime_error {{ Failure(const char *why) : std::runtime_error(why) {{}} }};
struct Counted {{ Counted() {{ alive++; }} ~Counted() {{ alive--; }} }};
"""


class CxxPrinter(CPrinter):
    prelude, suffix = _PRELUDE, ".cpp"

    def reinterpret(self, value, source, target):
        if self.one_in(2):
            return super().reinterpret(value, source, target)
        self.do(f"auto {(name := next(self.names))} = __builtin_bit_cast({target}, ({source})({value}));")
        return name

    def swap(self, first, second, size):
        if not self.one_in(3):
            return super().swap(first, second, size)
        self.do(f"std::swap_ranges((char *)({first}), (char *)({first}) + {size}, (char *)({second}));")

    def variant(self, scope, body):
        types, name = self.alternatives(), next(self.names)
        variant = self.declare(f"using @ = std::variant<{', '.join(types)}>;")

        def put(index, type, value):
            make = self.define(f"{variant} @({type} v, int k)", self.pick(["return v;", "return k ? @(v, k - 1) : v;"]))
            self.do(f"{name} = {make}({value}, n);")

        self.do(f"{variant} {name};")
        meant = self.choose_alternative(scope, types, put)
        self.statements(body, scope)
        if self.one_in(3) and not scope.is_in_try:
            cases = " ".join(
                f"double operator()({type} v) {{ return {self.as_real(type, 'v', '')[0]}; }}" for type in types
            )
            read = f"return std::visit({self.declare(f'struct @ {{ {cases} }};')}(), u);"
        else:
            tests = (
                f"if (auto p = std::get_if<{type}>(&u)) return {self.as_real(type, '(*p)', '')[0]};" for type in types
            )
            read = f"{' '.join(tests)} return 0;"
        self.absorb(scope, f"{self.define(f'double @({variant} u)', read)}({name})", meant)

    def erased(self, scope, body):
        """A record in `std::any` or `std::function`, which keep small ones where a pointer would otherwise be."""
        if scope.is_in_try:
            return self.variant(scope, body)
        (record, types), (value, holder) = self.record_type(), self.fresh(2)
        self.do(f"{record} {value};")
        meant = self.fill(scope, value, types)
        with self.braced():
            if self.one_in(2):
                self.do(f"std::any {holder} = {value};")
                read = f"std::any_cast<{record}>({holder})"
            else:
                self.do(f"std::function<{record}()> {holder} = [{value}] {{ return {value}; }};")
                read = f"{holder}()"
            self.statements(body, scope)
            self.do(f"{value} = {read};")
        self.absorb_all(scope, self.fields(value, types, meant))

    def appended(self, scope, body):
        """A serializer that appends to a vector of bytes."""
        types, (bytes, at) = self.field_types(), self.fresh(2)
        vector = f"std::vector<{(byte := self.pick(['uint8_t', 'char', 'std::byte']))}>"
        append, read = self.pick([
            ("b.insert(b.end(), p, p + size);", "memcpy(to, b.data() + at, size);"),
            ("b.resize(b.size() + size); memcpy(&b[b.size() - size], p, size);", "memcpy(to, &b[at], size);"),
            ("for (size_t i = 0; i < size; i++) b.push_back(p[i]);", "std::copy(&b[at], &b[at] + size, to);"),
            ("while (size--) b.push_back(p[size]);", "while (size--) to[size] = b[at++];"),
        ])  # fmt: skip
        append = self.shared(f"void @({vector} &b, const {byte} *p, size_t size)", append)
        read = self.shared(f"void @(const {vector} &b, size_t at, {byte} *to, size_t size)", read)
        meanings, names = [], self.fresh(len(types))
        with self.braced():
            self.do(f"{vector} {bytes}; size_t {at} = 0;" + f" {bytes}.reserve(64);" * self.one_in(2))
            for type in types:
                value, meant = self.sample(scope, type)
                self.do(f"{{ {type} v = {value}; {append}({bytes}, (const {byte} *)&v, sizeof v); }}")
                meanings.append(self.remember(meant))
            self.statements(body, scope)
            for type, name in zip(types, names, strict=True):
                self.do(
                    f"{type} {name}; {read}({bytes}, {at}, ({byte} *)&{name}, sizeof {name}); {at} += sizeof {name};"
                )
            self.absorb_all(scope, list(map(self.as_real, types, names, meanings)))

    def placed(self, scope, body):
        """Objects of two classes are made in turn at one address, and read by a virtual call."""
        if scope.is_in_try:
            return self.workspace(scope, body)
        base = self.declare("struct @ { virtual double sum() const = 0; };")
        with self.storage(scope, "char", 64, ["heap", "work"]) as (bytes, inner):
            for statements in (body, ()):
                (record, types), name = self.record_type(), next(self.names)
                total = " + ".join(real for real, _ in self.fields("r", types, ""))
                kind = self.declare(f"struct @ : {base} {{ {record} r; double sum() const {{ return {total}; }} }};")
                self.do(f"auto {name} = new ({bytes}) {kind};")
                meant = self.fill(scope, f"{name}->r", types)
                self.statements(statements, inner)
                read = self.shared(f"double @(const {base} *p)", "return p->sum();")
                self.absorb(scope, f"{read}({name})", " + ".join(each for _, each in self.fields("", types, meant)))

    def throwing(self, scope):
        if scope.is_checkpointed:
            return self.update(scope)
        condition = f"{self.variable(scope)} {self.pick(['> 0.53', '> 0.83', '< -0.41'])}"
        throw = f'throw {self.pick(["std::runtime_error", "Failure"])}("out of range");'
        if self.one_in(2):
            self.do(f"if ({condition}) {throw}")
        else:
            self.do(f"{self.shared('void @(bool fails)', f'if (fails) {throw}')}({condition});")
        self.mean(f"if {condition}: raise Thrown")

    def guarded(self, scope, body):
        """Objects whose destructors must run, however the block is left."""
        counted, cells = self.fresh(2)
        with self.braced():
            self.do(f"Counted {counted}; std::vector<double> {cells}(n);")
            meant = self.write_array(scope, "double", cells)
            self.statements(body, scope)
            if self.one_in(2):
                self.throwing(scope)
            self.read_array(scope, "double", cells, meant)

    def attempt(self, scope, body):
        if scope.is_checkpointed:
            return self.statements(body, scope)
        with self.braced("try"), self.meaning_under("try:"):
            inner = replace(scope, is_in_try=True)
            self.statements(body, inner)
            self.throwing(inner)
            self.update(inner)
        with (
            self.braced(f"catch ({self.pick(['...', 'const std::exception &'])})"),
            self.meaning_under("except Thrown:"),
        ):
            self.update(scope)
            if self.one_in(6) and scope.is_in_try:
                self.do("throw;")
                self.mean("raise")

    def reassigned(self, scope, body):
        """The function replaces the buffer of a vector that its caller owns."""
        if not scope.is_checkpointed:
            forms = ["m->kept = std::vector<double>({});", "std::vector<double>({}).swap(m->kept);"]
            forms += ["m->kept.clear(); m->kept.shrink_to_fit(); m->kept.resize({});"]
            forms += ["m->kept = std::vector<double>(); for (int i = 0; i < {}; i++) m->kept.push_back(s);"]
            self.do(self.pick(forms).format(f"n + {self.position(scope)}"))
            self.read_array(scope, "double", "m->kept", self.write_array(scope, "double", "m->kept"))
        self.statements(body, scope)

    def stringed(self, scope):
        """A string as a buffer of bytes."""
        put = self.pick(
            ["b.append((const char *)&v, 8);", "b.assign((const char *)&v, 8);", "b.resize(8); memcpy(&b[0], &v, 8);"]
        )
        get = self.pick(["memcpy(&v, b.data(), 8);", "b.copy((char *)&v, 8);", "memcpy(&v, (b + b).c_str() + 8, 8);"])
        self.through(scope, f"std::string b; {put} v = 0; {get}")
