"""Adds the statements that only memrefs have: affine, linalg, parallel and vector ops, and reshaped matrices."""

from support.random_programs import mlir_printer

WEIGHTS = {"affine": 2.5, "generic": 1.5, "product": 1.5, "parallel": 1, "transfer": 0.7, "regrown": 0.5}
KINDS = mlir_printer.KINDS | {kind: (weight, 0) for kind, weight in WEIGHTS.items()}

_MATRIX = "memref<?x?xf64>"


class Printer(mlir_printer.Printer):
    def matrix(self, scope):
        """Of four rows and columns, with some function of two buffers in it."""
        matrix, (row, column) = self.let(f"memref.alloc({self.length()}, {self.length()}) : {_MATRIX}"), self.fresh(2)
        scope.releases.append(f"memref.dealloc {matrix} : {_MATRIX}")
        bounds = f"({self.integer(0)}, {self.integer(0)}) to (%n, %n) step ({self.integer(1)}, {self.integer(1)})"
        self.do(f"scf.parallel ({row}, {column}) = {bounds} {{")
        value = self.formula(*(self.memory.load(self.source(scope), index) for index in (row, column)))
        self.do(f"memref.store {value}, {matrix}[{row}, {column}] : {_MATRIX}\n}}")
        return matrix

    def line_of(self, scope, matrix):
        """Brings a row or a column into scope."""
        where, is_row = self.position(scope), self.one_in(2)
        place = f"[{where}, 0] [1, 4]" if is_row else f"[0, {where}] [4, 1]"
        type = f"memref<4xf64, strided<[{1 if is_row else '?'}], offset: ?>>"
        line = self.let(f"memref.subview {matrix}{place} [1, 1] : {_MATRIX} to {type}")
        scope.buffers.append(self.let(f"memref.cast {line} : {type} to {self.memory.type}"))
        self.load(scope)

    def affine(self, scope):
        """Updates a matrix in place, over a triangle or a band."""
        matrix, (row, column, total) = self.matrix(scope), self.fresh(3)
        self.do(f"affine.for {row} = 1 to 4 {{")
        stop = self.pick(["3", f"affine_map<(i) -> (i)>({row})", f"min affine_map<(i) -> (i + 1, 3)>({row})"])
        result = self.let(
            f"affine.for {column} = 0 to {stop} iter_args({total} = {self.recent(scope.floats)}) -> f64 {{"
        )
        places = ["{0}, {1}", "{1}, {0}", "{0} - 1, {1}", "{0}, {1} + 1", "{1}, {1}", "3 - {0}, ({0} + {1}) mod 4"]
        first, second, third = (f"{matrix}[{self.pick(places).format(row, column)}] : {_MATRIX}" for _ in range(3))
        value = self.formula(self.let(f"affine.load {first}"), self.let(f"affine.load {second}"))
        test = self.pick(["0 == 0", "i - j - 2 >= 0", "j - 1 == 0"])
        self.do(f"affine.if affine_set<(i, j) : ({test})>({row}, {column}) {{\naffine.store {value}, {third}\n}}")
        self.do(f"affine.yield {self.formula(total, value)} : f64\n}}")
        self.do(f"affine.store {result}, {matrix}[{row}, {self.pick([0, row])}] : {_MATRIX}\n}}")
        self.line_of(scope, matrix)

    def generic(self, scope):
        """Into a new buffer, since linalg leaves it open what happens if an input overlaps the output."""
        first, second, type = self.source(scope), self.source(scope), self.memory.type
        self.heap(scope, on_heap=self.one_in(2))
        places, kinds = self.pick([(("i", "i", "i"), "p"), (("3 - i", "i", "i"), "p"), (("i", "j", "i"), "pr")])
        maps = ", ".join(f"affine_map<({'i, j' if 'r' in kinds else 'i'}) -> ({place})>" for place in places)
        iterators = ", ".join({"p": '"parallel"', "r": '"reduction"'}[kind] for kind in kinds)
        self.do(f"linalg.generic {{indexing_maps = [{maps}], iterator_types = [{iterators}]}}")
        self.do(f"ins({first}, {second} : {type}, {type}) outs({scope.buffers[-1]} : {type}) {{")
        left, right, old = self.fresh(3)
        self.do(f"^bb0({left}: f64, {right}: f64, {old}: f64):")
        value = self.formula(left, right)
        if "r" in kinds or self.one_in(2):
            value = self.let(f"arith.addf {old}, {value} : f64") if self.one_in(2) else self.formula(old, value)
        self.do(f"linalg.yield {value} : f64\n}}")

    def product(self, scope):
        left, type = self.matrix(scope), self.memory.type
        if self.one_in(2):
            vector = self.source(scope)
            self.heap(scope)
            self.do(f"linalg.matvec ins({left}, {vector} : {_MATRIX}, {type}) outs({scope.buffers[-1]} : {type})")
            return
        out = self.matrix(scope)
        if self.one_in(2):
            self.do(f"linalg.fill ins({self.recent(scope.floats)} : f64) outs({out} : {_MATRIX})")
        self.do(f"linalg.matmul ins({left}, {left} : {_MATRIX}, {_MATRIX}) outs({out} : {_MATRIX})")
        self.line_of(scope, out)

    def parallel(self, scope):
        index, left, right = self.fresh(3)
        bounds = f"({self.integer(0)}) to ({self.length()}) step ({self.integer(1)})"
        result = self.let(f"scf.parallel ({index}) = {bounds} init ({self.recent(scope.floats)}) -> f64 {{")
        term = self.formula(self.memory.load(self.source(scope), index), self.recent(scope.floats))
        self.do(f"scf.reduce({term} : f64) {{\n^bb0({left}: f64, {right}: f64):")
        combined = self.let(f"arith.{self.pick(['addf', 'mulf'])} {left}, {right} : f64")
        self.do(f"scf.reduce.return {combined} : f64\n}}\n}}")
        scope.floats.append(result)

    def transfer(self, scope):
        """Reads and writes vectors, which may reach past the end."""
        type, lanes = self.memory.type, "vector<3xf64>"
        source = f"{self.source(scope)}[{self.position(scope)}], {self.recent(scope.floats)}"
        value = self.let(f"math.sin {self.let(f'vector.transfer_read {source} : {type}, {lanes}')} : {lanes}")
        self.do(
            f"vector.transfer_write {value}, {self.recent(scope.buffers)}[{self.position(scope)}] : {lanes}, {type}"
        )

    def regrown(self, scope):
        short = self.let(f"memref.alloc({self.integer(2)}) : memref<?xf64>")
        for index in range(2):
            self.do(f"memref.store {self.recent(scope.floats)}, {short}[{self.integer(index)}] : memref<?xf64>")
        long = self.let(f"memref.realloc {short}({self.length()}) : memref<?xf64> to memref<?xf64>")
        for index in range(2, 4):
            self.do(f"memref.store {self.recent(scope.floats)}, {long}[{self.integer(index)}] : memref<?xf64>")
        scope.releases.append(f"memref.dealloc {long} : memref<?xf64>")
        scope.buffers.append(self.let(f"memref.cast {long} : memref<?xf64> to {self.memory.type}"))
