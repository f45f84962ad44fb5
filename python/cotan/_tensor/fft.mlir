// The discrete Fourier transform of any length n in O(n log n): Stockham's radix-2 algorithm where n is a power of two,
// and otherwise Bluestein's, which turns the transform into a convolution whose length is one.

!number = complex<f64>
!row = memref<?xcomplex<f64>>

// exp(-pi i * numerator / denominator)
func.func private @__cotan_fft_root(%numerator: index, %denominator: index) -> !number
    attributes {llvm.linkage = #llvm.linkage<internal>} {
  %minus_pi = arith.constant -3.141592653589793 : f64
  %top = arith.index_cast %numerator : index to i64
  %bottom = arith.index_cast %denominator : index to i64
  %real_top = arith.sitofp %top : i64 to f64
  %real_bottom = arith.sitofp %bottom : i64 to f64
  %fraction = arith.divf %real_top, %real_bottom : f64
  %angle = arith.mulf %fraction, %minus_pi : f64
  %cosine = math.cos %angle : f64
  %sine = math.sin %angle : f64
  %root = complex.create %cosine, %sine : !number
  return %root : !number
}

// Transforms %data in place. Its length is a power of two, and twice that of %roots, or 1.
func.func private @__cotan_fft_radix_2(%data: !row, %scratch: !row, %roots: !row)
    attributes {llvm.linkage = #llvm.linkage<internal>} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %data, %c0 : !row
  %half = memref.dim %roots, %c0 : !row
  %last:3 = scf.while (%stride = %c1, %from = %data, %to = %scratch) : (index, !row, !row) -> (index, !row, !row) {
    %more = arith.cmpi ult, %stride, %n : index
    scf.condition(%more) %stride, %from, %to : index, !row, !row
  } do {
  ^bb0(%stride: index, %from: !row, %to: !row):
    scf.for %group = %c0 to %half step %stride {
      %root = memref.load %roots[%group] : !row
      %end = arith.addi %group, %stride : index
      scf.for %low = %group to %end step %c1 {
        %high = arith.addi %low, %half : index
        %even = arith.addi %low, %group : index
        %odd = arith.addi %even, %stride : index
        %a = memref.load %from[%low] : !row
        %b = memref.load %from[%high] : !row
        %sum = complex.add %a, %b : !number
        %difference = complex.sub %a, %b : !number
        %turned = complex.mul %difference, %root : !number
        memref.store %sum, %to[%even] : !row
        memref.store %turned, %to[%odd] : !row
      }
    }
    %doubled = arith.addi %stride, %stride : index
    scf.yield %doubled, %to, %from : index, !row, !row
  }
  scf.for %k = %c0 to %n step %c1 {
    %value = memref.load %last#1[%k] : !row
    memref.store %value, %data[%k] : !row
  }
  return
}

// Transforms each row, whose length is that of %work.
func.func private @__cotan_fft_direct(%rows: memref<?x?x!number>, %work: !row, %scratch: !row, %roots: !row)
    attributes {llvm.linkage = #llvm.linkage<internal>} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = memref.dim %rows, %c0 : memref<?x?x!number>
  %n = memref.dim %rows, %c1 : memref<?x?x!number>
  scf.for %row = %c0 to %count step %c1 {
    scf.for %k = %c0 to %n step %c1 {
      %value = memref.load %rows[%row, %k] : memref<?x?x!number>
      memref.store %value, %work[%k] : !row
    }
    func.call @__cotan_fft_radix_2(%work, %scratch, %roots) : (!row, !row, !row) -> ()
    scf.for %k = %c0 to %n step %c1 {
      %value = memref.load %work[%k] : !row
      memref.store %value, %rows[%row, %k] : memref<?x?x!number>
    }
  }
  return
}

// With chirp[k] = exp(-pi i k^2 / n), the transform of x is chirp * convolution(x * chirp, conj(chirp)).
func.func private @__cotan_fft_bluestein(%rows: memref<?x?x!number>, %work: !row, %scratch: !row, %roots: !row)
    attributes {llvm.linkage = #llvm.linkage<internal>} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1.0 : f64
  %real_zero = arith.constant 0.0 : f64
  %zero = complex.create %real_zero, %real_zero : !number
  %count = memref.dim %rows, %c0 : memref<?x?x!number>
  %n = memref.dim %rows, %c1 : memref<?x?x!number>
  %m = memref.dim %work, %c0 : !row
  %period = arith.addi %n, %n : index
  %integer_m = arith.index_cast %m : index to i64
  %real_m = arith.sitofp %integer_m : i64 to f64
  %real_scale = arith.divf %one, %real_m : f64
  %scale = complex.create %real_scale, %real_zero : !number

  %chirp = memref.alloc(%n) : !row
  %filter = memref.alloc(%m) : !row
  scf.for %k = %c0 to %m step %c1 {
    memref.store %zero, %filter[%k] : !row
  }
  scf.for %k = %c0 to %n step %c1 {
    // Reducing the square as an integer keeps the angle small, and so accurate.
    %square = arith.muli %k, %k : index
    %reduced = arith.remui %square, %period : index
    %root = func.call @__cotan_fft_root(%reduced, %n) : (index, index) -> !number
    %conjugate = complex.conj %root : !number
    %tap = complex.mul %conjugate, %scale : !number
    %negated = arith.subi %m, %k : index
    %mirrored = arith.remui %negated, %m : index
    memref.store %root, %chirp[%k] : !row
    memref.store %tap, %filter[%k] : !row
    memref.store %tap, %filter[%mirrored] : !row
  }
  func.call @__cotan_fft_radix_2(%filter, %scratch, %roots) : (!row, !row, !row) -> ()

  scf.for %row = %c0 to %count step %c1 {
    scf.for %k = %c0 to %n step %c1 {
      %value = memref.load %rows[%row, %k] : memref<?x?x!number>
      %root = memref.load %chirp[%k] : !row
      %product = complex.mul %value, %root : !number
      memref.store %product, %work[%k] : !row
    }
    scf.for %k = %n to %m step %c1 {
      memref.store %zero, %work[%k] : !row
    }
    func.call @__cotan_fft_radix_2(%work, %scratch, %roots) : (!row, !row, !row) -> ()
    // The inverse transform is the forward one between two conjugations.
    scf.for %k = %c0 to %m step %c1 {
      %value = memref.load %work[%k] : !row
      %gain = memref.load %filter[%k] : !row
      %product = complex.mul %value, %gain : !number
      %conjugate = complex.conj %product : !number
      memref.store %conjugate, %work[%k] : !row
    }
    func.call @__cotan_fft_radix_2(%work, %scratch, %roots) : (!row, !row, !row) -> ()
    scf.for %k = %c0 to %n step %c1 {
      %value = memref.load %work[%k] : !row
      %conjugate = complex.conj %value : !number
      %root = memref.load %chirp[%k] : !row
      %product = complex.mul %conjugate, %root : !number
      memref.store %product, %rows[%row, %k] : memref<?x?x!number>
    }
  }
  memref.dealloc %chirp : !row
  memref.dealloc %filter : !row
  return
}

// Transforms each row in place.
func.func private @__cotan_fft(%rows: memref<?x?x!number>) attributes {llvm.linkage = #llvm.linkage<internal>} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %rows, %c1 : memref<?x?x!number>
  %below = arith.subi %n, %c1 : index
  %other_bits = arith.andi %n, %below : index
  %is_power_of_two = arith.cmpi eq, %other_bits, %c0 : index
  %twice = arith.addi %n, %below : index
  %padded = scf.while (%length = %c1) : (index) -> index {
    %is_short = arith.cmpi slt, %length, %twice : index
    scf.condition(%is_short) %length : index
  } do {
  ^bb0(%length: index):
    %doubled = arith.addi %length, %length : index
    scf.yield %doubled : index
  }
  %m = arith.select %is_power_of_two, %n, %padded : index
  %half = arith.shrui %m, %c1 : index
  %work = memref.alloc(%m) : !row
  %scratch = memref.alloc(%m) : !row
  %roots = memref.alloc(%half) : !row
  scf.for %k = %c0 to %half step %c1 {
    %root = func.call @__cotan_fft_root(%k, %half) : (index, index) -> !number
    memref.store %root, %roots[%k] : !row
  }
  scf.if %is_power_of_two {
    func.call @__cotan_fft_direct(%rows, %work, %scratch, %roots) : (memref<?x?x!number>, !row, !row, !row) -> ()
  } else {
    func.call @__cotan_fft_bluestein(%rows, %work, %scratch, %roots) : (memref<?x?x!number>, !row, !row, !row) -> ()
  }
  memref.dealloc %work : !row
  memref.dealloc %scratch : !row
  memref.dealloc %roots : !row
  return
}
