// arguments that alias
func.func private @multiply(%to: memref<?xf64>, %a: memref<?xf64>, %b: memref<?xf64>) attributes {no_inline} {
  affine.for %i = 0 to 5 {
    %left = affine.load %a[%i] : memref<?xf64>
    %right = affine.load %b[4 - %i] : memref<?xf64>
    %p = arith.mulf %left, %right : f64
    affine.store %p, %to[%i] : memref<?xf64>
  }
  return
}
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  call @multiply(%x, %x, %x) : (memref<?xf64>, memref<?xf64>, memref<?xf64>) -> ()
  return %s : f64
}
// -----
// reshaping, transposing and slicing views
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %six = memref.cast %x : memref<?xf64> to memref<6xf64>
  %matrix = memref.expand_shape %six [[0, 1]] output_shape [2, 3] : memref<6xf64> into memref<2x3xf64>
  %flipped = memref.transpose %matrix (i, j) -> (j, i) : memref<2x3xf64> to memref<3x2xf64, strided<[1, 3]>>
  %column = memref.subview %matrix[0, 2] [2, 1] [1, 1] : memref<2x3xf64> to memref<2xf64, strided<[3], offset: 2>>
  %flat = memref.collapse_shape %matrix [[0, 1]] : memref<2x3xf64> into memref<6xf64>
  %odd = memref.reinterpret_cast %x to offset: [1], sizes: [3], strides: [2]
      : memref<?xf64> to memref<3xf64, strided<[2], offset: 1>>
  %unranked = memref.cast %flat : memref<6xf64> to memref<*xf64>
  %ranked = memref.cast %unranked : memref<*xf64> to memref<?xf64>
  %a = memref.load %flipped[%c2, %c1] : memref<3x2xf64, strided<[1, 3]>>
  %p = arith.mulf %a, %s : f64
  memref.store %p, %column[%c1] : memref<2xf64, strided<[3], offset: 2>>
  %b = memref.load %odd[%c2] : memref<3xf64, strided<[2], offset: 1>>
  %c = memref.load %ranked[%c0] : memref<?xf64>
  %r = math.fma %a, %b, %c : f64
  return %r : f64
}
// -----
// typed views of bytes
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %bytes = memref.alloc() : memref<64xi8>
  %whole = memref.view %bytes[%c0][] : memref<64xi8> to memref<8xf64>
  %tail = memref.view %bytes[%c8][] : memref<64xi8> to memref<2xf64>
  memref.store %s, %whole[%c1] : memref<8xf64>
  %v = memref.load %tail[%c0] : memref<2xf64>
  %r = math.sinh %v : f64
  memref.dealloc %bytes : memref<64xi8>
  return %r : f64
}
// -----
// copies, strided and from a constant
memref.global constant @pair : memref<2xf64> = dense<[2.0, 3.0]>
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c1 = arith.constant 1 : index
  %even = memref.subview %x[0] [3] [2] : memref<?xf64> to memref<3xf64, strided<[2]>>
  %odd = memref.subview %x[1] [3] [2] : memref<?xf64> to memref<3xf64, strided<[2], offset: 1>>
  %head = memref.subview %x[0] [2] [1] : memref<?xf64> to memref<2xf64, strided<[1]>>
  %before = memref.load %odd[%c1] : memref<3xf64, strided<[2], offset: 1>>
  memref.copy %even, %odd : memref<3xf64, strided<[2]>> to memref<3xf64, strided<[2], offset: 1>>
  %pair = memref.get_global @pair : memref<2xf64>
  memref.copy %pair, %head : memref<2xf64> to memref<2xf64, strided<[1]>>
  %after = memref.load %odd[%c1] : memref<3xf64, strided<[2], offset: 1>>
  %r = arith.mulf %before, %after : f64
  return %r : f64
}
// -----
// a global as scratch space between functions
memref.global "private" @scratch : memref<f64> = uninitialized
func.func private @square() attributes {no_inline} {
  %cell = memref.get_global @scratch : memref<f64>
  %v = memref.load %cell[] : memref<f64>
  %p = arith.mulf %v, %v : f64
  memref.store %p, %cell[] : memref<f64>
  return
}
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %cell = memref.get_global @scratch : memref<f64>
  memref.store %s, %cell[] : memref<f64>
  call @square() : () -> ()
  call @square() : () -> ()
  %r = memref.load %cell[] : memref<f64>
  return %r : f64
}
// -----
// a buffer that each iteration replaces
func.func private @advance(%old: memref<?xf64>, %s: f64) -> memref<?xf64> attributes {no_inline} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %old, %c0 : memref<?xf64>
  %shorter = arith.subi %n, %c1 : index
  %new = memref.alloc(%shorter) : memref<?xf64>
  affine.for %i = 0 to %shorter {
    %a = affine.load %old[%i] : memref<?xf64>
    %b = affine.load %old[%i + 1] : memref<?xf64>
    %p = math.fma %a, %b, %s : f64
    affine.store %p, %new[%i] : memref<?xf64>
  }
  return %new : memref<?xf64>
}
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %first = call @advance(%x, %s) : (memref<?xf64>, f64) -> memref<?xf64>
  %last = affine.for %i = 0 to 3 iter_args(%old = %first) -> memref<?xf64> {
    %new = func.call @advance(%old, %s) : (memref<?xf64>, f64) -> memref<?xf64>
    memref.dealloc %old : memref<?xf64>
    affine.yield %new : memref<?xf64>
  }
  %r = memref.load %last[%c0] : memref<?xf64>
  memref.dealloc %last : memref<?xf64>
  return %r : f64
}
// -----
// stack scopes in a loop, and a buffer that grows
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %start = memref.alloc(%c1) : memref<?xf64>
  memref.store %s, %start[%c0] : memref<?xf64>
  %grown = scf.for %i = %c1 to %c4 step %c1 iter_args(%old = %start) -> memref<?xf64> {
    %size = arith.addi %i, %c1 : index
    %previous = arith.subi %i, %c1 : index
    %new = memref.realloc %old(%size) : memref<?xf64> to memref<?xf64>
    %value = memref.alloca_scope -> f64 {
      %cells = memref.alloca(%size) : memref<?xf64>
      %a = memref.load %new[%previous] : memref<?xf64>
      memref.store %a, %cells[%i] : memref<?xf64>
      %b = memref.load %cells[%i] : memref<?xf64>
      %c = math.cos %b : f64
      memref.alloca_scope.return %c : f64
    }
    memref.store %value, %new[%i] : memref<?xf64>
    scf.yield %new : memref<?xf64>
  }
  %c3 = arith.constant 3 : index
  %r = memref.load %grown[%c3] : memref<?xf64>
  memref.dealloc %grown : memref<?xf64>
  return %r : f64
}
// -----
// indices in memory that is overwritten, and atomic updates
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c1 = arith.constant 1 : index
  %c6 = arith.constant 6 : index
  %at = memref.alloca(%c1) : memref<?xindex>
  affine.store %c1, %at[0] : memref<?xindex>
  %r = affine.for %k = 0 to 5 iter_args(%a = %s) -> f64 {
    %i = affine.load %at[0] : memref<?xindex>
    %old = memref.atomic_rmw addf %a, %x[%i] : (f64, memref<?xf64>) -> f64
    %twice = arith.addi %i, %i : index
    %j = arith.remui %twice, %c6 : index
    affine.store %j, %at[0] : memref<?xindex>
    %p = arith.mulf %old, %a : f64
    affine.yield %p : f64
  }
  return %r : f64
}
// -----
// memory that is constant on one path and active on the other
memref.global constant @table : memref<6xf64> = dense<[1.5, 2.0, 0.5, 1.0, 3.0, 0.25]>
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %table = memref.get_global @table : memref<6xf64>
  %constant = memref.cast %table : memref<6xf64> to memref<?xf64>
  %r:3 = affine.for %i = 0 to 6 iter_args(%a = %s, %now = %x, %then = %constant) -> (f64, memref<?xf64>, memref<?xf64>) {
    %v = memref.load %now[%i] : memref<?xf64>
    %p = arith.mulf %a, %v : f64
    affine.yield %p, %then, %now : f64, memref<?xf64>, memref<?xf64>
  }
  return %r#0 : f64
}
// -----
// the llvm dialect: blocks, the heap, libm and a struct
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.func @tanh(f64) -> f64
llvm.func internal @body(%x: !llvm.ptr, %s: f64) -> !llvm.struct<(f64, i64)> {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %five = llvm.mlir.constant(5 : i64) : i64
  %bytes = llvm.mlir.constant(16 : i64) : i64
  %node = llvm.call @malloc(%bytes) : (i64) -> !llvm.ptr
  %total = llvm.getelementptr %node[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, f64)>
  llvm.store %x, %node : !llvm.ptr, !llvm.ptr
  llvm.store %s, %total : f64, !llvm.ptr
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %at = llvm.load %node : !llvm.ptr -> !llvm.ptr
  %v = llvm.load %at : !llvm.ptr -> f64
  %old = llvm.load %total : !llvm.ptr -> f64
  %sum = llvm.intr.fmuladd(%v, %old, %s) : (f64, f64, f64) -> f64
  %new = llvm.call @tanh(%sum) : (f64) -> f64
  llvm.store %new, %total : f64, !llvm.ptr
  llvm.store %old, %at : f64, !llvm.ptr
  %following = llvm.getelementptr %at[1] : (!llvm.ptr) -> !llvm.ptr, f64
  llvm.store %following, %node : !llvm.ptr, !llvm.ptr
  %next = llvm.add %i, %one : i64
  %more = llvm.icmp "slt" %next, %five : i64
  llvm.cond_br %more, ^loop(%next : i64), ^end
^end:
  llvm.call @free(%node) : (!llvm.ptr) -> ()
  %empty = llvm.mlir.undef : !llvm.struct<(f64, i64)>
  %half = llvm.insertvalue %new, %empty[0] : !llvm.struct<(f64, i64)>
  %both = llvm.insertvalue %next, %half[1] : !llvm.struct<(f64, i64)>
  llvm.return %both : !llvm.struct<(f64, i64)>
}
func.func @f(%x: !llvm.ptr, %s: f64) -> f64 {
  %both = llvm.call @body(%x, %s) : (!llvm.ptr, f64) -> !llvm.struct<(f64, i64)>
  %r = llvm.extractvalue %both[0] : !llvm.struct<(f64, i64)>
  return %r : f64
}
