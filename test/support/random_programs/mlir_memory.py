"""The two ways in which MLIR programs hold a buffer of four cells: as a memref, and as a pointer."""

_TABLE = "dense<[0.2, -0.7, 1.2, 0.6, -0.4, 0.9, 0.05, -1.1]>"


class Memrefs:
    type = "memref<4xf64, strided<[?], offset: ?>>"
    argument = "memref<8xf64>"
    pointee = ()
    header = f"""memref.global @shared : memref<8xf64> = dense<0.0>
memref.global constant @table : memref<8xf64> = {_TABLE}"""
    table = "memref.get_global @table : memref<8xf64>"
    shared = "memref.get_global @shared : memref<8xf64>"

    def __init__(self, let, do):
        self.let, self.do = let, do

    def attributes(self, is_restricted):
        return f"{{{', '.join([*self.pointee, *['llvm.noalias'] * is_restricted])}}}"

    def view(self, whole, offset, stride):
        return self.let(f"memref.subview {whole}[{offset}] [4] [{stride}] : {self.argument} to {self.type}")

    def load(self, memory, index):
        return self.let(f"memref.load {memory}[{index}] : {self.type}")

    def store(self, value, memory, index):
        self.do(f"memref.store {value}, {memory}[{index}] : {self.type}")

    def allocate(self, on_heap):
        block = self.let(f"memref.{'alloc' if on_heap else 'alloca'}() : memref<4xf64>")
        release = [f"memref.dealloc {block} : memref<4xf64>"] * on_heap
        return self.let(f"memref.cast {block} : memref<4xf64> to {self.type}"), release

    def add_atomically(self, value, memory, index):
        return self.let(f"memref.atomic_rmw addf {value}, {memory}[{index}] : (f64, {self.type}) -> f64")

    def copy(self, source, target):
        self.do(f"memref.copy {source}, {target} : {self.type} to {self.type}")

    def through_box(self, memory):
        box = self.let(f"memref.alloca() : memref<{self.type}>")
        self.do(f"memref.store {memory}, {box}[] : memref<{self.type}>")
        return self.let(f"memref.load {box}[] : memref<{self.type}>")


class Pointers(Memrefs):
    type = argument = "!llvm.ptr"
    pointee = ("cotan.pointee = f64",)  # Some cells may only ever be copied.
    header = f"""llvm.mlir.global internal @shared(dense<0.0> : tensor<8xf64>) : !llvm.array<8 x f64>
llvm.mlir.global internal constant @table({_TABLE} : tensor<8xf64>) : !llvm.array<8 x f64>
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)"""
    table = "llvm.mlir.addressof @table : !llvm.ptr"
    shared = "llvm.mlir.addressof @shared : !llvm.ptr"

    def view(self, whole, offset, stride=None):
        wide = self.let(f"arith.index_cast {offset} : index to i64")
        return self.let(f"llvm.getelementptr {whole}[{wide}] : (!llvm.ptr, i64) -> !llvm.ptr, f64")

    def load(self, memory, index):
        return self.let(f"llvm.load {self.view(memory, index)} : !llvm.ptr -> f64")

    def store(self, value, memory, index):
        self.do(f"llvm.store {value}, {self.view(memory, index)} : f64, !llvm.ptr")

    def allocate(self, on_heap):
        if not on_heap:
            return self.let(f"llvm.alloca {self.let('arith.constant 4 : i64')} x f64 : (i64) -> !llvm.ptr"), []
        block = self.let(f"llvm.call @malloc({self.let('arith.constant 32 : i64')}) : (i64) -> !llvm.ptr")
        return block, [f"llvm.call @free({block}) : (!llvm.ptr) -> ()"]

    def add_atomically(self, value, memory, index):
        return self.let(f"llvm.atomicrmw fadd {self.view(memory, index)}, {value} monotonic : !llvm.ptr, f64")

    def copy(self, source, target):
        operands = f"{target}, {source}, {self.let('arith.constant 32 : i64')}"
        self.do(f'"llvm.intr.memmove"({operands}) <{{isVolatile = false}}> : (!llvm.ptr, !llvm.ptr, i64) -> ()')

    def through_box(self, memory):
        box = self.let(f"llvm.alloca {self.let('arith.constant 1 : i64')} x !llvm.ptr : (i64) -> !llvm.ptr")
        self.do(f"llvm.store {memory}, {box} : !llvm.ptr, !llvm.ptr")
        return self.let(f"llvm.load {box} : !llvm.ptr -> !llvm.ptr")
