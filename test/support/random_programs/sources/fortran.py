"""The syntax of Fortran, and its own ways to hide a float: `transfer`, `equivalence`, `class(*)` and C pointers."""

import re
from contextlib import contextmanager
from dataclasses import replace

from support.random_programs.sources.c_syntax import WORKSPACE_BYTES
from support.random_programs.sources.paired import Scope
from support.random_programs.sources.reference import FORCING
from support.random_programs.sources.ties import TiePrinter

MEMORY = {"transferred": (4, 1), "equivalenced": (1.5, 1), "workspace": (2.5, 1), "message": (3, 1)}
MEMORY |= {"unlimited": (1, 1), "moved": (1, 1), "flipped": (1.5, 1), "optional": (1.5, 0), "called_back": (1.5, 0)}
EFFECTS = {"logged": (1.5, 0), "forced": (1.5, 0), "drawn": (1, 0)}
REFUSABLE = {"filed": (2, 0), "text": (1, 0), "bits": (1, 0), "remembered": (1, 0)}

_PRELUDE = f"""module prelude
use enzyme
use iso_c_binding
implicit none
type, bind(C) :: model
type(c_ptr) :: now, next, optional, owned, work
end type
integer, parameter :: logged = 10, forcing = 11
contains
subroutine restart() bind(C)
logical :: is_open
integer :: i
inquire (logged, opened=is_open)
if (.not. is_open) then
open (logged, status='scratch', access='stream', form='formatted')
open (forcing, status='scratch', access='stream', form='formatted')
write (forcing, '(f7.4)') ((mod(i * 37, 17) - 8) / 8d0, i = 0, {len(FORCING) - 1})
end if
rewind (logged)
rewind (forcing)
call random_seed(put=[(7, i = 1, 64)])
end subroutine
real(8) function draw() bind(C)
call random_number(draw)
end function
subroutine observe(seen) bind(C)
integer(8) :: seen(3)
inquire (logged, pos=seen(1))
inquire (forcing, pos=seen(2))
end subroutine
end module
"""
_ARGUMENTS = "integer :: n, i\nreal(8) :: x(0:n - 1), t\ntype(model) :: m\ninteger(8), target :: work(*)"
_TYPES = ["real(8)", "real(8)", "real(4)", "real(4)", "integer(4)", "integer(8)", "integer(1)"]
_SLICE_BYTES = 64


def _translated(text):
    """From the syntax of C, in which expressions are written."""
    text = re.sub(r"\(([\w +]+)\) % (\d)", r"mod(\1, \2)", text)
    text = re.sub(r"\b(\d+\.\d+)\b", r"\1d0", text)
    return text.replace("[", "(").replace("]", ")").replace("!=", "/=")


class FortranPrinter(TiePrinter):
    prelude, suffix, maximum = _PRELUDE, ".f90", "max"

    def __init__(self, name):
        super().__init__(name)
        self._types, self._declarations = [], []

    def do(self, text):
        super().do(_translated(text))

    def local(self, type="real(8)", shape=""):
        name = next(self.names)
        self._declarations.append(f"{type} :: {name}{shape}")
        return name

    def assign(self, target, value):
        self.do(f"{target} = {value}")

    @contextmanager
    def _construct(self, opening, closing):
        self.do(opening)
        yield
        self.do(closing)

    def loop(self, index, stop):
        self._declarations += [f"integer :: {index}"] * (index != "i")
        return self._construct(f"do {index} = 0, {stop} - 1", "end do")

    @contextmanager
    def when(self, condition):
        with self._construct(f"if ({condition}) then", "end if"):
            yield lambda: self.do("else")

    def leave_if(self, condition):
        self.do(f"if ({condition}) exit")

    def choice(self, condition, then, otherwise):
        return f"merge(dble({then}), {otherwise}, {condition})"

    @contextmanager
    def _procedure(self, header, declarations):
        outer, self._declarations = self._declarations, []
        with self.in_new_function():
            yield
            kind = "subroutine" if "subroutine" in header else "function"
            self.lines[:] = [header, declarations, *self._declarations, *self.lines, f"end {kind}"]
        self._declarations = outer

    def _helper(self, header, declarations, body):
        name = next(self.names)
        with self._procedure(header.replace("@", name), declarations):
            self.do(body.replace("@", name))
        return name

    def early_return(self, condition, then, otherwise):
        body = f"if ({condition}) then\nr = {then}\nreturn\nend if\nr = {otherwise}"
        return self._helper("function @(a, b, c) result(r)", "real(8) :: a, b, c, r", body)

    @contextmanager
    def function(self, name):
        header = f"recursive function {name}(x, m, work, n, s, k) result(r)"
        with self._procedure(header, f"{_ARGUMENTS}\nreal(8), value :: s\ninteger, value :: k\nreal(8) :: r"):
            yield lambda result: self.assign("r", result)

    def invocation(self, name, used, value, depth):
        return f"{name}(x, m, work({used // 8 + 1}), n, {value}, {depth})"

    def source(self, block, kinds, variant):
        header = f"subroutine {self.name}(x, m, work, n, y)"
        with self._procedure(header, f"{_ARGUMENTS}\nreal(8) :: s, y"), self.meaning_function("def f(x, m, n):"):
            self.both("s", self.formula(*(f"x[{self.pick(range(4))}]" for _ in range(2))))
            self.both("y", self.function_body(Scope(), block))
            self.mean("return y")
        marked = "".join(f"enzyme_dup, {name}, d{name}, " for name in ("x", "m", "work"))
        arguments = f"{self.name}, {marked}enzyme_const, n, enzyme_dup, y, out"
        calls = {"primal": f"{self.name}(x, m, work, n, out)", "forward": f"enzyme_fwddiff({arguments})"}
        declarations = "integer, value :: n\nreal(8) :: out, y, x(4), dx(4)\ntype(model) :: m, dm\n"
        declarations += f"integer(8) :: work({WORKSPACE_BYTES // 8}), dwork({WORKSPACE_BYTES // 8})"
        for mode, call in (calls | {"reverse": f"enzyme_autodiff({arguments})"}).items():
            header = f"integer function {self.name}_{mode}(out, n, x, m, work, dx, dm, dwork) bind(C)"
            with self._procedure(header, declarations):
                self.do(f"out = 1\ncall {call}\n{self.name}_{mode} = 0")
        opening = f"module {self.name}_module\nuse prelude\nimplicit none"
        return "\n".join([opening, *self._types, "contains", *self.functions, "end module", ""])

    def _store(self, scope, type, target, real=None):
        """Gives the meaning of what it stores."""
        value = (real or self.value(scope)) if type.startswith("real") else self.position(scope)
        self.assign(target, value)
        return f"single({value})" if type == "real(4)" else value

    def _record(self, scope):
        """A derived type, a variable of it with values, and what reads them from any such variable."""
        types = [self.pick(_TYPES) for _ in range(self.pick([1, 2, 3]))]
        types.insert(self.pick(range(len(types) + 1)), self.pick(_TYPES[:3]))
        kind = next(self.names)
        self._types += [f"type :: {kind}", *(f"{type} :: f{index}" for index, type in enumerate(types)), "end type"]
        record = self.local(kind := f"type({kind})")
        meant = [self.remember(self._store(scope, type, f"{record}%f{index}")) for index, type in enumerate(types)]

        def read(name):
            self.absorb_all(scope, [(f"dble({name}%f{index})", each) for index, each in enumerate(meant)])

        return kind, record, read

    def transferred(self, scope, body):
        real = self.pick(_TYPES[:3])
        size = int(real[5])
        carriers = [(f"integer({size})", ""), (f"character({size})", ""), ("integer(1)", f"({size})")]
        carriers += [("type(c_ptr)", ""), ("integer(4)", "(2)"), ("integer(8)", "")] * (size == 8)
        type, shape = self.pick(carriers)
        value, bits = self.local(real), self.local(type, shape)
        meant = self.remember(self._store(scope, real, value))
        turn = f"\n{bits} = {bits}(size({bits}):1:-1)" * (bool(shape) and self.one_in(2))
        self.do(f"{bits} = transfer({value}, {bits}){turn}")
        if not shape:
            step = "r = v\nif (k > 0) r = @(v, k - 1)"
            relay = self._helper("recursive function @(v, k) result(r)", f"{type} :: v, r\ninteger :: k", step)
            self.do(f"{bits} = {relay}({bits}, n)")
        self.statements(body, scope)
        self.do(f"{value} = 0{turn}")
        self.absorb(scope, f"dble(transfer({bits}, {value}))", meant)

    def _pass_over(self, scope, type, cells, body, inner):
        """Fills an array that starts at 1, and reads it after `body`."""
        with self.loop("i", "n"):
            meant = self._store(scope.counting("i"), type, f"{cells}(i + 1)", self.formula("x[i]", self.pick("st")))
        meant = self.remember(f"[{meant} for i in range(n)]")
        self.statements(body, inner)
        if self.one_in(3):
            self.absorb(scope, f"sum(dble({cells}))", f"sum({meant})")
        else:
            position = self.position(scope)
            self.absorb(scope, f"dble({cells}({position} + 1))", f"{meant}[{position}]")

    def _two_types(self):
        return [self.pick(_TYPES[:3]), self.pick(_TYPES)][:: self.pick([1, -1])]

    def equivalenced(self, scope, body):
        types = self._two_types()
        names = [self.local(type, "(4)") for type in types]
        self._declarations.append(f"equivalence ({', '.join(names)})")
        for type, name, statements in zip(types, names, (body, ()), strict=True):
            self._pass_over(scope, type, name, statements, scope)

    def workspace(self, scope, body):
        """The caller's array of integers serves arrays of other types in turn."""
        for type, statements in zip(self._two_types(), (body, ()), strict=True):
            cells = self.local(f"{type}, pointer", "(:)")
            self.do(f"call c_f_pointer(c_loc(work({scope.used // 8 + 1})), {cells}, (/n/))")
            self._pass_over(scope, type, cells, statements, replace(scope, used=scope.used + _SLICE_BYTES))

    def message(self, scope, body):
        """A record is copied whole to an array of integers, and from there to another record."""
        kind, sent, read = self._record(scope)
        wire, received = self.local(f"{self.pick(_TYPES[4:])}, allocatable", "(:)"), self.local(kind)
        self.do(f"{wire} = transfer({sent}, {wire})")
        self.statements(body, scope)
        self.do(f"{received} = transfer({wire}, {received})")
        read(received)

    def unlimited(self, scope, body):
        """One polymorphic variable holds either of two types."""
        holder, types, condition = self.local("class(*), allocatable"), self._two_types(), self.condition(scope)
        values, result = [self.local(type) for type in types], self.local()
        meant = [self._store(scope, *pair) for pair in zip(types, values, strict=True)]
        self.do(f"if ({condition}) then\n{holder} = {values[0]}\nelse\n{holder} = {values[1]}\nend if")
        meant = self.remember(f"{meant[0]} if {condition} else {meant[1]}")
        self.statements(body, scope)
        cases = "".join(f"type is ({type})\n{result} = {holder}\n" for type in dict.fromkeys(types))
        self.do(f"select type ({holder})\n{cases}end select")
        self.absorb(scope, result, meant)

    def moved(self, scope, body):
        """An allocation changes its owner, and the old one gets another."""
        type = self.pick(_TYPES[:3])
        first, second = (self.local(f"{type}, allocatable", "(:)") for _ in range(2))
        self.do(f"allocate ({first}(n))\n{first} = x\ncall move_alloc({first}, {second})\n{first} = 2 * {second}")
        meant = self.remember(f"[{'single' * (type == 'real(4)')}(each) for each in x]")
        self.statements(body, scope)
        position = self.position(scope)
        self.absorb(scope, f"dble({first}({position} + 1)) * {second}(1)", f"2 * {meant}[{position}] * {meant}[0]")
        self.do(f"deallocate ({first})")

    def flipped(self, scope, body):
        swap = "kept = m%now\nm%now = m%next\nm%next = kept"
        self.do(f"call {self._helper('subroutine @(m)', 'type(model) :: m; type(c_ptr) :: kept', swap)}(m)")
        self.mean("m.now, m.next = m.next, m.now")
        self.statements(body, scope)
        if self.one_in(2):
            cells, position = self.local("real(8), pointer", "(:)"), self.position(scope)
            self.do(f"call c_f_pointer(m%now, {cells}, (/n/))")
            self.absorb(scope, f"{cells}({position} + 1)", f"m.now[{position}]")

    def optional(self, scope):
        first, second = (self.formula(*pair) for pair in ("ab", "ba"))
        declarations = "real(8) :: a, b, r\nreal(8), optional :: out"
        helper = self._helper(
            "function @(a, b, out) result(r)", declarations, f"if (present(out)) out = {second}\nr = {first}"
        )
        for is_wanted in self.pick([[False], [False, True], [True, False]]):
            a, b, result, out = self.value(scope), self.value(scope), self.local(), self.local()
            self.do(f"{out} = 0\n{result} = {helper}({a}, {b}{f', {out}' * is_wanted})")
            self.absorb(
                scope, f"{result} + {out}", f"(lambda a, b: {first} + ({second if is_wanted else 0}))({a}, {b})"
            )

    def called_back(self, scope):
        """One routine calls back two others, each with a C pointer to data of its own type."""
        apply = None
        for type in self._two_types():
            data = self.local(f"{type}, target")
            body = "call c_f_pointer(data, p)\nr = v * p"
            declarations = f"type(c_ptr) :: data\nreal(8) :: v, r\n{type}, pointer :: p"
            callback = self._helper("function @(data, v) result(r)", declarations, body)
            declarations = f"procedure({callback}) :: g\ntype(c_ptr) :: data\nreal(8) :: v, r"
            apply = apply or self._helper("function @(g, data, v) result(r)", declarations, "r = g(data, v)")
            meant, factor = self._store(scope, type, data), self.variable(scope)
            self.absorb(scope, f"{apply}({callback}, c_loc({data}), {factor})", f"{factor} * ({meant})")

    def logged(self, scope):
        self.do(f"write (logged, {self.pick(['*', repr('(i3, 9f12.3)')])}) n, {self.pick(['x', self.value(scope)])}")

    def forced(self, scope):
        self.do(f"read (forcing, {self.pick(['*', repr('(f7.4)')])}) {(value := self.local())}")
        self.outside(scope, value, "forcing()")

    def drawn(self, scope):
        self.do(f"call random_number({(value := self.local())})")
        self.outside(scope, value, "draw()")

    def _through(self, scope, steps):
        """`steps` take the value in `{0}` somewhere that cotan need not follow, and back."""
        self.may_refuse = True
        self.both(value := self.local(), self.variable(scope))
        self.do(steps.format(value))
        self.absorb(scope, value)

    def filed(self, scope):
        form, how = self.pick([("unformatted", ""), ("formatted", ", '(es26.17e3)'")])
        opening = f"open (12, status='scratch', form='{form}')"
        self._through(scope, f"{opening}\nwrite (12{how}) {{0}}\nrewind (12)\nread (12{how}) {{0}}\nclose (12)")

    def text(self, scope):
        line = self.local("character(40)")
        self._through(scope, f"write ({line}, '(es26.17e3)') {{0}}\nread ({line}, *) {{0}}")

    def bits(self, scope):
        bits = self.local("integer(8), volatile")
        there, back = self.pick([("ieor({}, int(n, 8))",) * 2, ("ishftc({}, n)", "ishftc({}, -n)")])
        self._through(scope, f"{bits} = {there.format('transfer({0}, 1_8)')}\n{{0}} = transfer({back.format(bits)}, t)")
