"""Prints a tree of statements as MLIR, on memrefs or on pointers."""

from dataclasses import dataclass, field

from support.random_programs.printer import BasePrinter

LENGTH = 4  # Of every buffer but the argument and the global, which views are taken of.

# Each kind of statement, with its weight and its number of bodies.
KINDS = {"unary": (4, 0), "binary": (8, 0), "constant": (1, 0), "load": (7, 0), "store": (7, 0), "select": (1, 0)}
KINDS |= {"choose": (1, 0), "view": (2, 0), "heap": (1, 0), "stack": (1, 0), "from_global": (0.5, 0)}
KINDS |= {"boxed": (0.5, 0), "index": (1, 0), "copy": (0.7, 0)}
KINDS |= {"counted": (2.5, 1), "until": (1.2, 2), "branch": (2, 2), "switch": (0.5, 3), "graph": (1, 3)}
KINDS |= {"call": (2, 1), "summing": (2.5, 1), "scratch": (2, 1), "stepping": (1, 1), "partial": (1.5, 0)}
KINDS |= {"from_table": (0.7, 0), "accumulate": (2, 0), "sweep": (2, 0), "reduce": (1.5, 0), "lanes": (0.5, 0)}


@dataclass
class Scope:
    """The values in scope, oldest first. Only the `lasting` buffers may leave the block."""

    floats: list[str]
    buffers: list[str]
    indices: list[str]
    lasting: list[str] = field(default_factory=list)
    read_only: list[str] = field(default_factory=list)
    releases: list[str] = field(default_factory=list)

    def inner(self, floats=(), buffers=(), indices=()):
        visible = [*self.buffers, *buffers]
        return Scope([*self.floats, *floats], visible, [*self.indices, *indices], list(visible), [*self.read_only])


class Printer(BasePrinter):
    """Turns statements into text. Every region takes and yields the same state: two floats and a buffer."""

    def __init__(self, memory_kind):
        super().__init__("%v")
        self.memory = memory_kind(self.let, self.do)
        self.state_types = f"f64, f64, {self.memory.type}"

    def module(self, block, is_restricted):
        memory = self.memory
        x, y = (f"{name}: {memory.argument} {memory.attributes(is_restricted)}" for name in ("%x", "%y"))
        self.do(f"func.func @f({x}, %s: f64, %length: i32, {y}, %c: {memory.argument}) -> f64 {{")
        self.do("%n = arith.index_cast %length : i32 to index")
        for name in ("%x", "%y") if memory.type == "!llvm.ptr" else ():
            self.do(f'"cotan.size_hint"({name}, {self.let("arith.constant 64 : i64")}) : (!llvm.ptr, i64) -> ()')
        if "from_global" in repr(block):
            # Calls must not affect each other.
            shared = self.let(memory.shared)
            for half in (0, LENGTH):
                self.fill(memory.view(shared, self.integer(half), self.integer(1)), ["%s", self.real(0.3)])
        views = [("%c", 0), ("%x", 2), ("%y", 0), ("%x", 0)]
        constant, *buffers = (memory.view(whole, self.integer(start), self.integer(1)) for whole, start in views)
        floats = ["%s", memory.load(buffers[0], self.integer(1))]
        scope = Scope(floats, buffers, [self.integer(2)], list(buffers), [constant])
        first, second, _ = self.block(block, scope)
        self.do(f"return {self.let(f'arith.addf {first}, {second} : f64')} : f64\n}}")
        return "\n".join([self.memory.header, *self.functions, *self.lines])

    def let(self, text):
        name = next(self.names)
        self.do(f"{name} = {text}")
        return name

    def integer(self, value):
        return self.let(f"arith.constant {value} : index")

    def real(self, value):
        return self.let(f"arith.constant {value} : f64")

    def position(self, scope, limit=LENGTH):
        index, shift = self.recent(scope.indices), self.pick([3, 2, 0, 1, 0])
        moved = self.let(f"arith.addi {index}, {self.integer(shift)} : index")
        if self.largest.get(index, limit) + shift < limit:
            return moved
        return self.let(f"arith.remui {moved}, {self.integer(limit)} : index")

    def length(self):
        """Four, which the compiler may not know."""
        return self.pick(["%n", self.integer(LENGTH)])

    def source(self, scope):
        return self.recent(scope.read_only if scope.read_only and self.one_in(3) else scope.buffers)

    def formula(self, left, right):
        op = self.pick(["addf", "subf", "divf", "mulf", "mulf", "maximumf"])
        if op != "addf":
            right = self.let(f"math.sin {right} : f64")
        if op == "divf":
            right = self.let(f"math.exp {right} : f64")
        if op == "maximumf":
            right = self.let(f"arith.addf {right}, {self.real(0.07)} : f64")
        return self.let(f"arith.{op} {left}, {right} : f64")

    def condition(self, scope):
        if self.one_in(3):
            return self.let(f"arith.cmpi eq, {self.position(scope, 2)}, {self.integer(0)} : index")
        return self.let(
            f"arith.cmpf olt, {self.recent(scope.floats)}, {self.real(self.pick([0.53, -0.21, 0.17]))} : f64"
        )

    def fill(self, buffer, values):
        for index in range(LENGTH):
            self.memory.store(values[index % len(values)], buffer, self.integer(index))

    def state(self, scope):
        return [self.recent(scope.floats), self.recent(scope.floats), self.recent(scope.buffers)]

    def block(self, statements, scope):
        self.statements(statements, scope)
        self.lines += scope.releases
        older = self.let(f"math.sin {scope.floats[-3 % len(scope.floats)]} : f64")
        mixed = self.let(f"arith.subf {scope.floats[-2]}, {older} : f64")
        return [scope.floats[-1], mixed, scope.lasting[len(statements) % len(scope.lasting) - 1]]

    def region(self, statements, scope, state=(), indices=()):
        return ", ".join(self.block(statements, scope.inner(state[:2], state[2:], indices)))

    def results(self, scope, text, count=3):
        """Starts an op that gives a state. The state comes into scope when the returned function is called."""
        name = self.let(text)
        self.lines[-1] = self.lines[-1].replace(name, f"{name}:{count}", 1)

        def finish():
            scope.floats += [f"{name}#1", f"{name}#0"]
            scope.buffers.append(f"{name}#2")

        return finish

    def unary(self, scope):
        op = self.pick(["math.sin", "math.cos", "math.tanh", "math.atan", "arith.negf"])
        scope.floats.append(self.let(f"{op} {self.recent(scope.floats)} : f64"))

    def binary(self, scope):
        scope.floats.append(self.formula(self.recent(scope.floats), self.recent(scope.floats)))

    def partial(self, scope):
        """A function that is not finite on the side that is not taken."""
        value, op = self.recent(scope.floats), self.pick(["math.sqrt", "math.log", "math.rsqrt"])
        inside = self.let(f"arith.cmpf ogt, {value}, {self.real(0.09)} : f64")
        risky = self.formula(self.let(f"{op} {value} : f64"), self.recent(scope.floats))
        scope.floats.append(self.let(f"arith.select {inside}, {risky}, {self.recent(scope.floats)} : f64"))

    def lanes(self, scope):
        pair = "vector<2xf64>"
        both = self.let(f"vector.from_elements {self.recent(scope.floats)}, {self.recent(scope.floats)} : {pair}")
        swapped = self.let(f"vector.shuffle {both}, {both} [1, 2] : {pair}, {pair}")
        product = self.let(f"arith.mulf {both}, {self.let(f'math.cos {swapped} : {pair}')} : {pair}")
        scope.floats.append(self.let(f"vector.extract {product}[1] : f64 from {pair}"))
        scope.floats.append(self.let(f"vector.reduction <{self.pick(['add', 'mul'])}>, {product} : {pair} into f64"))

    def constant(self, scope):
        scope.floats.append(self.real(self.pick([0.0, 1.0, -0.8, 0.35])))

    def index(self, scope):
        scope.indices.append(self.let(f"arith.index_castui {self.condition(scope)} : i1 to index"))

    def load(self, scope):
        scope.floats.append(self.memory.load(self.source(scope), self.position(scope)))

    def store(self, scope):
        self.memory.store(self.recent(scope.floats), self.recent(scope.buffers), self.position(scope))

    def accumulate(self, scope):
        value, cell = self.recent(scope.floats), (self.recent(scope.buffers), self.position(scope))
        if self.one_in(5):
            scope.floats.append(self.memory.add_atomically(value, *cell))
        else:
            self.memory.store(self.let(f"arith.addf {self.memory.load(*cell)}, {value} : f64"), *cell)

    def sweep(self, scope, target=None):
        """A map, a stencil or a recurrence, depending on whether its buffers overlap. It fills a given target."""
        index, reach = next(self.names), 0 if target else self.pick([0, 1, 1])
        stop = self.let(f"arith.subi {self.length()}, {self.integer(reach)} : index")
        self.do(f"scf.for {index} = {self.integer(reach)} to {stop} step {self.integer(1)} {{")
        places = [
            self.let(f"arith.addi {index}, {self.integer(self.pick([0, -reach, reach]))} : index") for _ in range(2)
        ]
        left, right = (self.memory.load(self.source(scope), place) for place in places)
        value = self.formula(left, self.recent(scope.floats) if self.one_in(3) else right)
        self.memory.store(value, target or self.recent(scope.buffers), index)
        self.do("}")

    def reduce(self, scope):
        index, total = self.fresh(2)
        bounds = f"{self.integer(0)} to {self.length()} step {self.integer(1)}"
        result = self.let(f"scf.for {index} = {bounds} iter_args({total} = {self.recent(scope.floats)}) -> f64 {{")
        term = self.formula(*(self.memory.load(self.source(scope), index) for _ in range(2)))
        self.do(f"scf.yield {self.formula(total, term)} : f64\n}}")
        scope.floats.append(result)

    def select(self, scope):
        sides = f"{self.recent(scope.floats)}, {self.recent(scope.floats)}"
        scope.floats.append(self.let(f"arith.select {self.condition(scope)}, {sides} : f64"))

    def choose(self, scope):
        sides = f"{self.recent(scope.buffers)}, {self.recent(scope.buffers)}"
        scope.buffers.append(self.let(f"arith.select {self.condition(scope)}, {sides} : {self.memory.type}"))

    def view(self, scope, whole="%x"):
        stride = self.pick([1, 2])
        scope.buffers.append(self.memory.view(whole, self.position(scope, 8 - 3 * stride), self.integer(stride)))
        scope.lasting.append(scope.buffers[-1])

    def from_global(self, scope):
        self.view(scope, self.let(self.memory.shared))

    def from_table(self, scope):
        """Memory that is active on some paths and constant on others."""
        table = self.memory.view(self.let(self.memory.table), self.position(scope, 5), self.integer(1))
        sides = f"{self.pick([table, *scope.read_only[:1]])}, {self.recent(scope.buffers)}"
        scope.read_only.append(self.let(f"arith.select {self.condition(scope)}, {sides} : {self.memory.type}"))

    def boxed(self, scope):
        scope.buffers.append(self.memory.through_box(self.recent(scope.buffers)))

    def heap(self, scope, on_heap=True):
        buffer, release = self.memory.allocate(on_heap)
        if self.one_in(2):
            self.sweep(scope, buffer)
        else:
            self.fill(buffer, [self.recent(scope.floats), self.recent(scope.floats)])
        scope.buffers.append(buffer)
        scope.releases += release

    def stack(self, scope):
        self.heap(scope, on_heap=False)

    def copy(self, scope):
        between, release = self.memory.allocate(on_heap=True)
        self.memory.copy(self.recent(scope.buffers), between)
        self.memory.copy(between, self.recent(scope.buffers))
        self.lines += release

    def counted(self, scope, body):
        start, step = self.integer(self.pick([1, 0])), self.integer(self.pick([2, 1, 1]))
        stop = self.position(scope, 5) if self.one_in(2) else self.pick([self.integer(3), "%n"])
        index, *carried = self.fresh(4)
        self.largest[index] = 3
        initial = ", ".join(f"{name} = {value}" for name, value in zip(carried, self.state(scope), strict=True))
        header = f"scf.for {index} = {start} to {stop} step {step} iter_args({initial}) -> ({self.state_types}) {{"
        finish = self.results(scope, header)
        self.do(f"scf.yield {self.region(body, scope, carried, [index])} : {self.state_types}\n}}")
        self.checkpoint()
        finish()

    def summing(self, scope, body, scratch=None):
        """A loop that only adds terms to a total, perhaps under a guard, if its body writes nothing else."""
        index, total = self.fresh(2)
        self.largest[index] = self.pick([3, 3, 1, 2])
        stop = self.length() if self.largest[index] == 3 else self.integer(self.largest[index] + 1)
        bounds = f"{self.integer(0)} to {stop} step {self.integer(1)}"
        result = self.let(f"scf.for {index} = {bounds} iter_args({total} = {self.recent(scope.floats)}) -> f64 {{")
        inner = scope.inner([self.memory.load(self.source(scope), index)], [], [index])
        guarded = self.let(f"scf.if {self.condition(inner)} -> f64 {{") if self.one_in(3) else None
        if scratch:
            self.sweep(inner, scratch)
            inner.buffers.append(scratch)
            self.reduce(inner)
        term = self.let(f"arith.addf {', '.join(self.block(body, inner)[:2])} : f64")
        self.do(f"scf.yield {self.let(f'arith.addf {total}, {term} : f64')} : f64\n}}")
        if guarded:
            self.do(f"else {{\nscf.yield {total} : f64\n}}\nscf.yield {guarded} : f64\n}}")
        self.checkpoint()
        scope.floats.append(result)

    def scratch(self, scope, body):
        """A summing loop with a buffer that each iteration writes anew, and that may be read after the last."""
        buffer, release = self.memory.allocate(on_heap=self.one_in(2))
        scope.releases += release
        is_read_later = self.one_in(4)
        if is_read_later:
            self.fill(buffer, [self.recent(scope.floats)])
        self.summing(scope, body, buffer)
        scope.buffers += [buffer] * is_read_later

    def stepping(self, scope, body):
        """Time steps between two buffers, which are swapped."""
        self.heap(scope, on_heap=self.one_in(2))
        index, old, new = self.fresh(3)
        types, bounds = f"{self.memory.type}, {self.memory.type}", f"{self.integer(1)} to %n step {self.integer(1)}"
        initial = f"{old} = {self.recent(scope.buffers[:-1])}, {new} = {scope.buffers[-1]}"
        result = next(self.names)
        self.do(f"{result}:2 = scf.for {index} = {bounds} iter_args({initial}) -> ({types}) {{")
        inner = scope.inner([], [old], [index])
        self.sweep(inner, new)
        inner.buffers.append(new)
        self.memory.store(self.block(body, inner)[0], new, index)
        self.do(f"scf.yield {new}, {old} : {types}\n}}")
        self.checkpoint()
        scope.buffers.append(f"{result}#0")
        self.load(scope)

    def checkpoint(self):
        schedule, snapshots = self.pick(["periodic", "binomial"]), self.pick([3, 1, 2])
        if self.one_in(3):
            self.do(f'{{cotan.checkpoint = {{schedule = "{schedule}", snapshots = {snapshots}}}}}')

    def until(self, scope, before, after):
        types, names = f"{self.state_types}, index", self.fresh(4)
        values = [*self.state(scope), self.integer(0)]
        initial = ", ".join(f"{name} = {value}" for name, value in zip(names, values, strict=True))
        finish = self.results(scope, f"scf.while ({initial}) : ({types}) -> ({types}) {{", count=4)
        inner = scope.inner(names[:2], names[2:3], names[3:])
        state = ", ".join(self.block(before, inner))
        limit = self.let(f"arith.select {self.condition(inner)}, {self.integer(1)}, {self.integer(3)} : index")
        more = self.let(f"arith.cmpi ult, {names[3]}, {limit} : index")
        self.do(f"scf.condition({more}) {state}, {names[3]} : {types}\n}} do {{")
        *carried, count = self.labelled("^bb0")
        state = self.region(after, scope, carried, [count])
        self.do(f"scf.yield {state}, {self.let(f'arith.addi {count}, {self.integer(1)} : index')} : {types}\n}}")
        finish()

    def labelled(self, label):
        names = self.fresh(4)
        self.do(f"{label}({names[0]}: f64, {names[1]}: f64, {names[2]}: {self.memory.type}, {names[3]}: index):")
        return names

    def branch(self, scope, *sides):
        finish = self.results(scope, f"scf.if {self.condition(scope)} -> ({self.state_types})")
        self.arms(scope, ["", "else"], sides)
        finish()

    def switch(self, scope, *cases):
        finish = self.results(scope, f"scf.index_switch {self.position(scope)} -> {self.state_types}")
        self.arms(scope, ["case 0", "case 2", "default"], cases)
        finish()

    def arms(self, scope, labels, bodies):
        for label, body in zip(labels, bodies, strict=True):
            self.do(f"{label} {{")
            self.do(f"scf.yield {self.region(body, scope)} : {self.state_types}\n}}")

    def graph(self, scope, *blocks):
        """Blocks that jump to each other at random, and so often form irreducible loops, until a count runs out."""
        labels, types = ["^a", "^b", "^c"], f"{self.state_types}, index"

        def jump(inner, state):
            targets = ", ".join(f"{self.pick(labels)}({state} : {types})" for _ in range(2))
            self.do(f"cf.cond_br {self.condition(inner)}, {targets}")

        finish = self.results(scope, f"scf.execute_region -> ({self.state_types}) {{")
        jump(scope, ", ".join([*self.state(scope), self.integer(0)]))
        for label, body in zip(labels, blocks, strict=True):
            *carried, count = self.labelled(label)
            inner = scope.inner(carried[:2], carried[2:], [count])
            state = (
                f"{', '.join(self.block(body, inner))}, {self.let(f'arith.addi {count}, {self.integer(1)} : index')}"
            )
            more = self.let(f"arith.cmpi ult, {count}, {self.integer(self.pick([2, 4]))} : index")
            self.do(f"cf.cond_br {more}, {label}_on, ^end({state} : {types})\n{label}_on:")
            jump(inner, state)
        self.do(f"scf.yield {', '.join(self.labelled('^end')[:3])} : {self.state_types}\n}}")
        finish()

    def call(self, scope, body):
        """Calls a new function once or twice. It may call itself, to the depth that it is given."""
        name, buffer = f"@g{next(self.names)[2:]}", self.memory.type
        signature = f"({self.memory.argument}, index, {self.state_types}, {buffer}, index) -> ({self.state_types})"
        with self.in_new_function():
            parameters = (
                f"%x: {self.memory.argument}, %n: index, %a: f64, %b: f64, %p: {buffer}, %q: {buffer}, %depth: index"
            )
            inlining = self.pick(["", "attributes {no_inline}"])
            self.do(f"func.func private {name}({parameters}) -> ({self.state_types}) {inlining} {{")
            inner = Scope(["%a", "%b"], ["%p", "%q"], ["%depth"], ["%p", "%q"])
            if self.one_in(3):
                deeper = self.let(f"arith.cmpi ugt, %depth, {self.integer(0)} : index")
                finish = self.results(inner, f"scf.if {deeper} -> ({self.state_types}) {{")
                self.do(f"%less = arith.subi %depth, {self.integer(1)} : index")
                self.do(f"%r:3 = func.call {name}(%x, %n, %b, %a, %q, %p, %less) : {signature}")
                self.do(f"scf.yield %r#0, %r#1, %r#2 : {self.state_types}\n}} else {{")
                self.do(f"scf.yield %a, %b, %p : {self.state_types}\n}}")
                finish()
            self.do(f"return {', '.join(self.block(body, inner))} : {self.state_types}\n}}")
        for _ in range(self.pick([2, 1])):
            arguments = ", ".join(["%x", "%n", *self.state(scope), self.recent(scope.buffers), self.position(scope, 3)])
            self.results(scope, f"func.call {name}({arguments}) : {signature}")()
