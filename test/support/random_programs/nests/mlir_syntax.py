"""Prints those programs in MLIR, on memrefs of rank one or two."""

import ast
import re
from contextlib import contextmanager

from support.random_programs.nests.kinds import ARGUMENTS, LOCALS, SIDE, NestPrinter

_ARITHMETIC = {ast.Add: ("addf", "addi"), ast.Sub: ("subf", "subi"), ast.Mult: ("mulf", "muli")}
_ARITHMETIC |= {ast.Div: ("divf", "divsi"), ast.Mod: ("remf", "remsi")}
_PREDICATES = {ast.Lt: "slt", ast.Gt: "sgt", ast.GtE: "sge", ast.Eq: "eq", ast.NotEq: "ne"}
_TABLES = {"p": "memref<?xi32>", "k": "memref<?xf64>"}


def _parsed(text):
    return ast.parse(text, mode="eval").body


class MlirPrinter(NestPrinter):
    """`_values` has the present value of each variable, and `_types` its type."""

    def choose_syntax(self):
        self.is_flat = self.one_in(2)
        self._array = "memref<?xf64>" if self.is_flat else "memref<?x?xf64>"
        self._types = dict.fromkeys(ARGUMENTS + LOCALS, self._array) | _TABLES | {"s": "f64", "sum": "f64"}
        self._types |= dict.fromkeys(("n", "m", "ld", "given"), "index")

    def _op(self, text):
        self.do(f"%{(name := next(self.names))} = {text}")
        return f"%{name}"

    def _place(self, node):
        name = node.value.id
        indices = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        if len(indices) == 2 and self.is_flat:
            indices = [_parsed("({}) * ld + ({})".format(*map(ast.unparse, indices)))]
        return f"{self._values[name]}[{', '.join(self._of(each, 'index') for each in indices)}] : {self._types[name]}"

    def _of(self, node, type):
        match node:
            case str():
                return self._of(_parsed(node), type)
            case ast.Name(name):
                return self._values[name]
            case ast.Constant(number):
                return self._op(f"arith.constant {float(number) if type == 'f64' else number} : {type}")
            case ast.Subscript():
                loaded = self._op(f"memref.load {self._place(node)}")
                return loaded if type == "f64" else self._op(f"arith.index_cast {loaded} : i32 to index")
            case ast.Call(function, [argument]):
                return self._op(f"math.{function.id} {self._of(argument, type)} : f64")
            case ast.BinOp(left, operator, right):
                name = _ARITHMETIC[operator.__class__][type != "f64"]
                return self._op(f"arith.{name} {self._of(left, type)}, {self._of(right, type)} : {type}")
            case ast.Compare(left, [operator], [right]):
                predicate = _PREDICATES[operator.__class__]
                name = f"cmpf o{predicate[-2:]}" if type == "f64" else f"cmpi {predicate}"
                return self._op(f"arith.{name}, {self._of(left, type)}, {self._of(right, type)} : {type}")

    def assign(self, target, value):
        if target in self._values:
            self._values[target] = self._of(value, "f64")
        else:
            self.do(f"memref.store {self._of(value, 'f64')}, {self._place(_parsed(target))}")

    def _variable(self, value, type):
        name = next(self.names)
        self._values[name], self._types[name] = self._of(value, type), type
        return name

    def local(self):
        return self._variable("0", "f64")

    def integer(self, value):
        return self._variable(value, "index")

    def swap(self, first, second):
        self._values[first], self._values[second] = self._values[second], self._values[first]

    @contextmanager
    def _region(self, header, ending):
        """The op gives the variables that its body changes. `header` and `ending` are told their names."""
        before, start, result = self._values, len(self.lines), next(self.names)
        inside = {name: f"%{result}_{name}" for name in before}
        self._values = dict(inside)
        yield
        changed = [name for name in before if self._values[name] != inside[name]]
        types = ", ".join(self._types[name] for name in changed)
        if changed:
            self.do(f"scf.yield {', '.join(self._values[name] for name in changed)} : {types}")
        opening, carried = header({inside[name]: before[name] for name in changed})
        outer = {inside[name]: before[name] for name in before if not (carried and name in changed)}
        self.lines[start:] = [re.sub(r"%\w+", lambda each: outer.get(each[0], each[0]), e) for e in self.lines[start:]]
        self.lines.insert(
            start, f"%{result}:{len(changed)} = {opening} -> ({types}) {{" if changed else f"{opening} {{"
        )
        self.do(ending(", ".join(before[name] for name in changed), types) if changed else "}")
        self._values = before | {name: f"%{result}#{number}" for number, name in enumerate(changed)}

    @contextmanager
    def loop(self, name, start, stop, step, is_backwards):
        limits = "{} to {} step {}".format(*(self._of(str(each), "index") for each in (start, stop, step)))

        def header(carried):
            arguments = ", ".join(map(" = ".join, carried.items()))
            return f"scf.for %{name} = {limits}" + f" iter_args({arguments})" * bool(carried), True

        with self._region(header, lambda *_: "}"):
            self._values[name], self._types[name] = f"%{name}", "index"
            if is_backwards:
                self._values[name] = self._of(f"{stop} - 1 - {name} + ({start})", "index")
            yield

    def when(self, condition):
        test = self._of(condition, "f64" if "." in condition else "index")
        return self._region(lambda _: (f"scf.if {test}", False), "}} else {{ scf.yield {} : {} }}".format)

    @contextmanager
    def _function(self, header, names, promises=""):
        self._values = {name: f"%{name}" for name in names}
        parameters = (f"%{name}: {self._types[name]}{promises * (name in ARGUMENTS)}" for name in names)
        self.do(f"func.func {header}({', '.join(parameters)}) -> f64 {{")
        self._values["sum"] = self._of("0", "f64")
        yield
        self.do("}")

    @contextmanager
    def function(self, given):
        name, names = next(self.names), [*ARGUMENTS, *LOCALS, "s", "n", "m", "ld", *_TABLES, "given"]
        arguments, caller = [*map(self._values.get, names[:-1]), self._of(given, "index")], self._values
        with self.in_new_function(), self._function(f"private @{name}", names):
            yield
            self.do(f"return {self._values['sum']} : f64")
        self._values, types = caller, ", ".join(map(self._types.get, names))
        part = self._op(f"func.call @{name}({', '.join(arguments)}) : ({types}) -> f64")
        caller["sum"] = self._op(f"arith.addf {caller['sum']}, {part} : f64")

    @contextmanager
    def outermost(self, is_restricted):
        with self._function("@f", [*ARGUMENTS, "s", "n", "m", "ld", *_TABLES], " {llvm.noalias}" * is_restricted):
            sides = [SIDE * SIDE] if self.is_flat else [SIDE, SIDE]
            sizes = ", ".join(self._of(str(each), "index") for each in sides)
            own = {name: self._op(f"memref.alloc({sizes}) : {self._array}") for name in LOCALS}
            self._values |= own
            for name in LOCALS:
                row, column = self.fresh(2)
                rows, columns = [1, *sides][-2:]
                with self.loop(row, 0, rows, 1, False), self.loop(column, 0, columns, 1, False):
                    self.assign(f"{name}[{0 if self.is_flat else row}, {column}]", "0")

            def give(result):
                self.lines += (f"memref.dealloc {each} : {self._array}" for each in own.values())
                self.do(f"return {self._of(result, 'f64')} : f64")

            yield give
