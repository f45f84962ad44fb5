// The discrete Fourier transform of any length n in O(n log n). A length whose prime factors are small takes Stockham's
// algorithm. Any other takes Bluestein's, which turns the transform into a convolution whose length is a power of two.
//
// Work is done in *planes*: all the real parts, and a fixed distance after them all the imaginary parts. Several rows
// are interleaved there as lanes, so that even the first stages fill vectors.

!ptr = !llvm.ptr
!number = complex<f64>
!rows = memref<?x?xcomplex<f64>>
!lanes = vector<8xf64>
#plain = #llvm.loop_annotation<unroll = <disable = true>, vectorize = <disable = true>>
#light = #llvm.loop_annotation<unroll = <disable = true>, interleave = <count = 1 : i32>>

func.func private @__cotan_fft_cell(%base: !ptr, %at: i64) -> !ptr {
  %cell = llvm.getelementptr %base[%at] : (!ptr, i64) -> !ptr, f64
  return %cell : !ptr
}

func.func private @__cotan_fft_get(%planes: !ptr, %apart: i64, %at: i64) -> !number {
  %first = call @__cotan_fft_cell(%planes, %at) : (!ptr, i64) -> !ptr
  %second = call @__cotan_fft_cell(%first, %apart) : (!ptr, i64) -> !ptr
  %re = llvm.load %first : !ptr -> f64
  %im = llvm.load %second : !ptr -> f64
  %number = complex.create %re, %im : !number
  return %number : !number
}

func.func private @__cotan_fft_put(%planes: !ptr, %apart: i64, %at: i64, %number: !number) {
  %first = call @__cotan_fft_cell(%planes, %at) : (!ptr, i64) -> !ptr
  %second = call @__cotan_fft_cell(%first, %apart) : (!ptr, i64) -> !ptr
  %re = complex.re %number : !number
  %im = complex.im %number : !number
  llvm.store %re, %first : f64, !ptr
  llvm.store %im, %second : f64, !ptr
  return
}

func.func private @__cotan_fft_get_lanes(%planes: !ptr, %apart: i64, %at: i64) -> (!lanes, !lanes) {
  %first = call @__cotan_fft_cell(%planes, %at) : (!ptr, i64) -> !ptr
  %second = call @__cotan_fft_cell(%first, %apart) : (!ptr, i64) -> !ptr
  %re = llvm.load %first {alignment = 8 : i64} : !ptr -> !lanes
  %im = llvm.load %second {alignment = 8 : i64} : !ptr -> !lanes
  return %re, %im : !lanes, !lanes
}

func.func private @__cotan_fft_put_lanes(%planes: !ptr, %apart: i64, %at: i64, %re: !lanes, %im: !lanes) {
  %first = call @__cotan_fft_cell(%planes, %at) : (!ptr, i64) -> !ptr
  %second = call @__cotan_fft_cell(%first, %apart) : (!ptr, i64) -> !ptr
  llvm.store %re, %first {alignment = 8 : i64} : !lanes, !ptr
  llvm.store %im, %second {alignment = 8 : i64} : !lanes, !ptr
  return
}

func.func private @__cotan_fft_splat(%x: f64) -> !lanes {
  %c0 = arith.constant 0 : i32
  %blank = llvm.mlir.poison : !lanes
  %first = llvm.insertelement %x, %blank[%c0 : i32] : !lanes
  %all = llvm.shufflevector %first, %blank [0, 0, 0, 0, 0, 0, 0, 0] : !lanes
  return %all : !lanes
}

// Each lane times the root of unity at a position.
func.func private @__cotan_fft_turn(%re: !lanes, %im: !lanes, %roots: !ptr, %n: i64, %at: i64) -> (!lanes, !lanes) {
  %root = call @__cotan_fft_get(%roots, %n, %at) : (!ptr, i64, i64) -> !number
  %cosine = complex.re %root : !number
  %sine = complex.im %root : !number
  %c = call @__cotan_fft_splat(%cosine) : (f64) -> !lanes
  %s = call @__cotan_fft_splat(%sine) : (f64) -> !lanes
  %rc = arith.mulf %re, %c fastmath<contract> : !lanes
  %rs = arith.mulf %re, %s fastmath<contract> : !lanes
  %ic = arith.mulf %im, %c fastmath<contract> : !lanes
  %is = arith.mulf %im, %s fastmath<contract> : !lanes
  %new_re = arith.subf %rc, %is fastmath<contract> : !lanes
  %new_im = arith.addf %rs, %ic fastmath<contract> : !lanes
  return %new_re, %new_im : !lanes, !lanes
}

// The sum and the difference of two.
func.func private @__cotan_fft_pair(%a_re: !lanes, %a_im: !lanes, %b_re: !lanes, %b_im: !lanes)
    -> (!lanes, !lanes, !lanes, !lanes) {
  %0 = arith.addf %a_re, %b_re : !lanes
  %1 = arith.addf %a_im, %b_im : !lanes
  %2 = arith.subf %a_re, %b_re : !lanes
  %3 = arith.subf %a_im, %b_im : !lanes
  return %0, %1, %2, %3 : !lanes, !lanes, !lanes, !lanes
}

// A butterfly reads a vector every %gap cells of %from, and writes one every %run cells of %to. Output k is turned by
// the root at k * %twist.
func.func private @__cotan_fft_butterfly_of_4(
    %from: !ptr, %to: !ptr, %apart: i64, %gap: i64, %run: i64, %roots: !ptr, %n: i64, %twist: i64) {
  %c0 = arith.constant 0 : i64
  %gap2 = arith.addi %gap, %gap : i64
  %gap3 = arith.addi %gap2, %gap : i64
  %a:2 = call @__cotan_fft_get_lanes(%from, %apart, %c0) : (!ptr, i64, i64) -> (!lanes, !lanes)
  %b:2 = call @__cotan_fft_get_lanes(%from, %apart, %gap) : (!ptr, i64, i64) -> (!lanes, !lanes)
  %c:2 = call @__cotan_fft_get_lanes(%from, %apart, %gap2) : (!ptr, i64, i64) -> (!lanes, !lanes)
  %d:2 = call @__cotan_fft_get_lanes(%from, %apart, %gap3) : (!ptr, i64, i64) -> (!lanes, !lanes)
  %ac:4 = call @__cotan_fft_pair(%a#0, %a#1, %c#0, %c#1)
      : (!lanes, !lanes, !lanes, !lanes) -> (!lanes, !lanes, !lanes, !lanes)
  %bd:4 = call @__cotan_fft_pair(%b#0, %b#1, %d#0, %d#1)
      : (!lanes, !lanes, !lanes, !lanes) -> (!lanes, !lanes, !lanes, !lanes)
  %even:4 = call @__cotan_fft_pair(%ac#0, %ac#1, %bd#0, %bd#1)
      : (!lanes, !lanes, !lanes, !lanes) -> (!lanes, !lanes, !lanes, !lanes)
  // The difference of b and d is multiplied by -i.
  %negated = arith.negf %bd#2 : !lanes
  %odd:4 = call @__cotan_fft_pair(%ac#2, %ac#3, %bd#3, %negated)
      : (!lanes, !lanes, !lanes, !lanes) -> (!lanes, !lanes, !lanes, !lanes)
  %twist2 = arith.addi %twist, %twist : i64
  %twist3 = arith.addi %twist2, %twist : i64
  %y1:2 = call @__cotan_fft_turn(%odd#0, %odd#1, %roots, %n, %twist)
      : (!lanes, !lanes, !ptr, i64, i64) -> (!lanes, !lanes)
  %y2:2 = call @__cotan_fft_turn(%even#2, %even#3, %roots, %n, %twist2)
      : (!lanes, !lanes, !ptr, i64, i64) -> (!lanes, !lanes)
  %y3:2 = call @__cotan_fft_turn(%odd#2, %odd#3, %roots, %n, %twist3)
      : (!lanes, !lanes, !ptr, i64, i64) -> (!lanes, !lanes)
  %run2 = arith.addi %run, %run : i64
  %run3 = arith.addi %run2, %run : i64
  call @__cotan_fft_put_lanes(%to, %apart, %c0, %even#0, %even#1) : (!ptr, i64, i64, !lanes, !lanes) -> ()
  call @__cotan_fft_put_lanes(%to, %apart, %run, %y1#0, %y1#1) : (!ptr, i64, i64, !lanes, !lanes) -> ()
  call @__cotan_fft_put_lanes(%to, %apart, %run2, %y2#0, %y2#1) : (!ptr, i64, i64, !lanes, !lanes) -> ()
  call @__cotan_fft_put_lanes(%to, %apart, %run3, %y3#0, %y3#1) : (!ptr, i64, i64, !lanes, !lanes) -> ()
  return
}

// The same for any radix, by the definition of the transform. %part is n / radix.
func.func private @__cotan_fft_butterfly(
    %from: !ptr, %to: !ptr, %apart: i64, %gap: i64, %run: i64, %roots: !ptr, %n: i64, %twist: i64,
    %radix: i64, %part: i64) {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %first:2 = call @__cotan_fft_get_lanes(%from, %apart, %c0) : (!ptr, i64, i64) -> (!lanes, !lanes)
  scf.for %k = %c0 to %radix step %c1 : i64 {
    %step = arith.muli %k, %part : i64
    %sum:3 = scf.for %j = %c1 to %radix step %c1 iter_args(%re = %first#0, %im = %first#1, %angle = %step)
        -> (!lanes, !lanes, i64) : i64 {
      %at = arith.muli %j, %gap : i64
      %x:2 = func.call @__cotan_fft_get_lanes(%from, %apart, %at) : (!ptr, i64, i64) -> (!lanes, !lanes)
      %term:2 = func.call @__cotan_fft_turn(%x#0, %x#1, %roots, %n, %angle)
          : (!lanes, !lanes, !ptr, i64, i64) -> (!lanes, !lanes)
      %next_re = arith.addf %re, %term#0 : !lanes
      %next_im = arith.addf %im, %term#1 : !lanes
      %further = arith.addi %angle, %step : i64
      %wrapped = arith.subi %further, %n : i64
      %next_angle = arith.minui %further, %wrapped : i64
      scf.yield %next_re, %next_im, %next_angle : !lanes, !lanes, i64
    } {loop_annotation = #plain}
    %angle = arith.muli %k, %twist : i64
    %y:2 = func.call @__cotan_fft_turn(%sum#0, %sum#1, %roots, %n, %angle)
        : (!lanes, !lanes, !ptr, i64, i64) -> (!lanes, !lanes)
    %at = arith.muli %k, %run : i64
    func.call @__cotan_fft_put_lanes(%to, %apart, %at, %y#0, %y#1) : (!ptr, i64, i64, !lanes, !lanes) -> ()
  } {loop_annotation = #plain}
  return
}

// The radix of the next stage: 4 if it divides %rest, or else the least prime that does. If that is large, 0.
func.func private @__cotan_fft_radix(%rest: i64) -> i64 attributes {no_inline} {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %c2 = arith.constant 2 : i64
  %c4 = arith.constant 4 : i64
  %largest = arith.constant 31 : i64
  %prime = scf.while (%divisor = %c2) : (i64) -> i64 {
    %remainder = arith.remui %rest, %divisor : i64
    %fails = arith.cmpi ne, %remainder, %c0 : i64
    %is_small = arith.cmpi ule, %divisor, %largest : i64
    %goes_on = arith.andi %fails, %is_small : i1
    scf.condition(%goes_on) %divisor : i64
  } do {
  ^bb0(%divisor: i64):
    %next = arith.addi %divisor, %c1 : i64
    scf.yield %next : i64
  }
  %is_small = arith.cmpi ule, %prime, %largest : i64
  %found = arith.select %is_small, %prime, %c0 : i64
  %remainder = arith.remui %rest, %c4 : i64
  %has_four = arith.cmpi eq, %remainder, %c0 : i64
  %radix = arith.select %has_four, %c4, %found : i64
  return %radix : i64
}

// Transforms %count interleaved rows. Returns the one of its two buffers that has the result, and then the other.
//
// Whole vectors are written even where a run ends within one. What spills over belongs to runs that are written later,
// because a run's last vector goes first.
func.func private @__cotan_fft_stockham(%data: !ptr, %scratch: !ptr, %apart: i64, %count: i64, %roots: !ptr, %n: i64)
    -> (!ptr, !ptr) attributes {no_inline} {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %c4 = arith.constant 4 : i64
  %width = arith.constant 8 : i64
  %last:3 = scf.while (%from = %data, %to = %scratch, %done = %c1) : (!ptr, !ptr, i64) -> (!ptr, !ptr, i64) {
    %goes_on = arith.cmpi ult, %done, %n : i64
    scf.condition(%goes_on) %from, %to, %done : !ptr, !ptr, i64
  } do {
  ^bb0(%from: !ptr, %to: !ptr, %done: i64):
    %rest = arith.divui %n, %done : i64
    %radix = func.call @__cotan_fft_radix(%rest) : (i64) -> i64
    %is_four = arith.cmpi eq, %radix, %c4 : i64
    %groups = arith.divui %rest, %radix : i64
    %part = arith.muli %groups, %done : i64
    %gap = arith.muli %part, %count : i64
    %run = arith.muli %done, %count : i64
    %run_less = arith.subi %run, %c1 : i64
    %odd_cells = arith.remui %run_less, %width : i64
    %last_vector = arith.subi %run_less, %odd_cells : i64
    scf.for %group = %c0 to %groups step %c1 : i64 {
      %twist = arith.muli %group, %done : i64
      %read = arith.muli %group, %run : i64
      %written = arith.muli %read, %radix : i64
      scf.for %back = %c0 to %run step %width : i64 {
        %within = arith.subi %last_vector, %back : i64
        %source_at = arith.addi %read, %within : i64
        %target_at = arith.addi %written, %within : i64
        %source = func.call @__cotan_fft_cell(%from, %source_at) : (!ptr, i64) -> !ptr
        %target = func.call @__cotan_fft_cell(%to, %target_at) : (!ptr, i64) -> !ptr
        scf.if %is_four {
          func.call @__cotan_fft_butterfly_of_4(%source, %target, %apart, %gap, %run, %roots, %n, %twist)
              : (!ptr, !ptr, i64, i64, i64, !ptr, i64, i64) -> ()
        } else {
          func.call @__cotan_fft_butterfly(%source, %target, %apart, %gap, %run, %roots, %n, %twist, %radix, %part)
              : (!ptr, !ptr, i64, i64, i64, !ptr, i64, i64, i64, i64) -> ()
        }
      } {loop_annotation = #plain}
    } {loop_annotation = #plain}
    %more_done = arith.muli %done, %radix : i64
    scf.yield %to, %from, %more_done : !ptr, !ptr, i64
  }
  return %last#0, %last#1 : !ptr, !ptr
}

// Fills planes with exp(-pi i a / n) for each k below n, where a is k * k if %is_chirp, and otherwise 2 k.
func.func private @__cotan_fft_tabulate(%table: !ptr {llvm.noalias}, %n: i64, %is_chirp: i1) attributes {no_inline} {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %c2 = arith.constant 2 : i64
  %period = arith.addi %n, %n : i64
  // Angles are reduced as integers, which keeps them small and so accurate.
  scf.for %k = %c0 to %n step %c1 iter_args(%a = %c0) -> i64 : i64 {
    %is_late = arith.cmpi ugt, %a, %n : i64
    %early = arith.subi %a, %period : i64
    %nearest = arith.select %is_late, %early, %a : i64
    %real = arith.sitofp %nearest : i64 to f64
    %cell = func.call @__cotan_fft_cell(%table, %k) : (!ptr, i64) -> !ptr
    llvm.store %real, %cell : f64, !ptr
    %twice = arith.addi %k, %k : i64
    %to_next_square = arith.addi %twice, %c1 : i64
    %step = arith.select %is_chirp, %to_next_square, %c2 : i64
    %further = arith.addi %a, %step : i64
    %wrapped = arith.subi %further, %period : i64
    %next = arith.minui %further, %wrapped : i64
    scf.yield %next : i64
  } {loop_annotation = #plain}
  %minus_pi = arith.constant -3.141592653589793 : f64
  %real_n = arith.sitofp %n : i64 to f64
  scf.for %k = %c0 to %n step %c1 : i64 {
    %cell = func.call @__cotan_fft_cell(%table, %k) : (!ptr, i64) -> !ptr
    %a = llvm.load %cell : !ptr -> f64
    %fraction = arith.divf %a, %real_n : f64
    %angle = arith.mulf %fraction, %minus_pi : f64
    %cosine = math.cos %angle : f64
    %sine = math.sin %angle : f64
    %root = complex.create %cosine, %sine : !number
    func.call @__cotan_fft_put(%table, %n, %k, %root) : (!ptr, i64, i64, !number) -> ()
  } {loop_annotation = #light}
  return
}

// Copies n numbers from each of %count rows, and multiplies their imaginary parts by %sign. Either side is given by
// its address, the distance to an imaginary part, and the steps to the next number and to the next row.
func.func private @__cotan_fft_copy(
    %from: !ptr, %from_apart: i64, %from_step: i64, %from_row: i64,
    %to: !ptr, %to_apart: i64, %to_step: i64, %to_row: i64, %n: i64, %count: i64, %sign: f64) attributes {no_inline} {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %block = arith.constant 32 : i64
  // A block at a time, lest rows that are a power of two apart evict each other.
  scf.for %start = %c0 to %n step %block : i64 {
    %limit = arith.addi %start, %block : i64
    %stop = arith.minui %limit, %n : i64
    scf.for %row = %c0 to %count step %c1 : i64 {
      %source_start = arith.muli %row, %from_row : i64
      %target_start = arith.muli %row, %to_row : i64
      %source = func.call @__cotan_fft_cell(%from, %source_start) : (!ptr, i64) -> !ptr
      %target = func.call @__cotan_fft_cell(%to, %target_start) : (!ptr, i64) -> !ptr
      scf.for %k = %start to %stop step %c1 : i64 {
        %read = arith.muli %k, %from_step : i64
        %written = arith.muli %k, %to_step : i64
        %x = func.call @__cotan_fft_get(%source, %from_apart, %read) : (!ptr, i64, i64) -> !number
        %re = complex.re %x : !number
        %im = complex.im %x : !number
        %signed = arith.mulf %im, %sign : f64
        %y = complex.create %re, %signed : !number
        func.call @__cotan_fft_put(%target, %to_apart, %written, %y) : (!ptr, i64, i64, !number) -> ()
      } {loop_annotation = #plain}
    } {loop_annotation = #plain}
  } {loop_annotation = #plain}
  return
}

// Replaces element k of each interleaved row by its conjugate times element k of a table, or by 0 beyond the table's n.
func.func private @__cotan_fft_modulate(
    %from: !ptr, %to: !ptr, %apart: i64, %count: i64, %length: i64, %table: !ptr, %table_apart: i64, %n: i64)
    attributes {no_inline} {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %zero = arith.constant dense<0.0> : !lanes
  scf.for %k = %c0 to %length step %c1 : i64 {
    %at = arith.muli %k, %count : i64
    %is_within = arith.cmpi ult, %k, %n : i64
    %y:2 = scf.if %is_within -> (!lanes, !lanes) {
      %x:2 = func.call @__cotan_fft_get_lanes(%from, %apart, %at) : (!ptr, i64, i64) -> (!lanes, !lanes)
      %negated = arith.negf %x#1 : !lanes
      %product:2 = func.call @__cotan_fft_turn(%x#0, %negated, %table, %table_apart, %k)
          : (!lanes, !lanes, !ptr, i64, i64) -> (!lanes, !lanes)
      scf.yield %product#0, %product#1 : !lanes, !lanes
    } else {
      scf.yield %zero, %zero : !lanes, !lanes
    }
    func.call @__cotan_fft_put_lanes(%to, %apart, %at, %y#0, %y#1) : (!ptr, i64, i64, !lanes, !lanes) -> ()
  } {loop_annotation = #plain}
  return
}

// The length at which Stockham's algorithm runs: n itself, or the first power of two that holds the convolution.
func.func private @__cotan_fft_length(%n: i64) -> i64 {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %c64 = arith.constant 64 : i64
  %left:2 = scf.while (%rest = %n) : (i64) -> (i64, i64) {
    %radix = func.call @__cotan_fft_radix(%rest) : (i64) -> i64
    %divides = arith.cmpi ne, %radix, %c0 : i64
    scf.condition(%divides) %rest, %radix : i64, i64
  } do {
  ^bb0(%rest: i64, %radix: i64):
    %next = arith.divui %rest, %radix : i64
    scf.yield %next : i64
  }
  %is_smooth = arith.cmpi eq, %left#0, %c1 : i64
  %below = arith.subi %n, %c1 : i64
  %span = arith.addi %below, %below : i64
  %unused_bits = math.ctlz %span : i64
  %bits = arith.subi %c64, %unused_bits : i64
  %padded = arith.shli %c1, %bits : i64
  %length = arith.select %is_smooth, %n, %padded : i64
  return %length : i64
}

// With chirp[k] = exp(-pi i k^2 / n), the transform of x is chirp * convolution(x * chirp, conj(chirp)). This gives the
// conjugate of the transform of that filter, over its length m, and so serves `modulate`.
func.func private @__cotan_fft_filter(
    %filter: !ptr, %data: !ptr, %scratch: !ptr, %apart: i64, %chirp: !ptr, %n: i64, %roots: !ptr, %m: i64) {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %one = arith.constant 1.0 : f64
  %zero = arith.constant 0.0 : f64
  %real_m = arith.sitofp %m : i64 to f64
  %scale = arith.divf %one, %real_m : f64
  scf.for %k = %c0 to %m step %c1 : i64 {
    %mirrored = arith.subi %m, %k : i64
    %lag = arith.minui %k, %mirrored : i64
    %is_within = arith.cmpi ult, %lag, %n : i64
    %at = arith.select %is_within, %lag, %c0 : i64
    %weight = arith.select %is_within, %scale, %zero : f64
    %factor = complex.create %weight, %zero : !number
    %root = func.call @__cotan_fft_get(%chirp, %n, %at) : (!ptr, i64, i64) -> !number
    %tap = complex.mul %root, %factor : !number
    func.call @__cotan_fft_put(%data, %apart, %k, %tap) : (!ptr, i64, i64, !number) -> ()
  } {loop_annotation = #plain}
  // The filter is even, so its conjugate has the conjugate transform.
  %result:2 = call @__cotan_fft_stockham(%data, %scratch, %apart, %c1, %roots, %m)
      : (!ptr, !ptr, i64, i64, !ptr, i64) -> (!ptr, !ptr)
  call @__cotan_fft_copy(%result#0, %apart, %c1, %c0, %filter, %m, %c1, %c0, %m, %c1, %one)
      : (!ptr, i64, i64, i64, !ptr, i64, i64, i64, i64, i64, f64) -> ()
  return
}

// Transforms some rows, which are not empty. A %sign of -1 conjugates before and after, which gives the inverse.
func.func private @__cotan_fft_rows(%source: !ptr, %target: !ptr, %rows: i64, %n: i64, %sign: f64)
    attributes {no_inline} {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %c2 = arith.constant 2 : i64
  %c4 = arith.constant 4 : i64
  %c6 = arith.constant 6 : i64
  %true = arith.constant true
  %false = arith.constant false
  %width = arith.constant 8 : i64
  %m = call @__cotan_fft_length(%n) : (i64) -> i64
  %is_convolved = arith.cmpi ne, %m, %n : i64

  // Long rows fill vectors by themselves in most stages, and several would not stay in the cache.
  %long = arith.constant 8192 : i64
  %is_long = arith.cmpi ugt, %m, %long : i64
  %few = arith.minui %rows, %width : i64
  %most = arith.select %is_long, %c1, %few : i64

  // A plane is whole vectors, and one more for what spills.
  %cells = arith.muli %m, %most : i64
  %vectors = arith.divui %cells, %width : i64
  %spare_vectors = arith.addi %vectors, %c2 : i64
  %apart = arith.muli %spare_vectors, %width : i64
  %buffer = arith.muli %apart, %c2 : i64
  %buffers = arith.muli %apart, %c4 : i64
  %tables_per_cell = arith.select %is_convolved, %c6, %c2 : i64
  %tables = arith.muli %m, %tables_per_cell : i64
  %total = arith.addi %buffers, %tables : i64
  %size = arith.index_cast %total : i64 to index
  %memory = memref.alloc(%size) {alignment = 64} : memref<?xf64>
  %index = memref.extract_aligned_pointer_as_index %memory : memref<?xf64> -> index
  %address = arith.index_cast %index : index to i64
  %data = llvm.inttoptr %address : i64 to !ptr
  %scratch = call @__cotan_fft_cell(%data, %buffer) : (!ptr, i64) -> !ptr
  %roots = call @__cotan_fft_cell(%data, %buffers) : (!ptr, i64) -> !ptr
  %table = arith.muli %m, %c2 : i64
  %chirp = call @__cotan_fft_cell(%roots, %table) : (!ptr, i64) -> !ptr
  %filter = call @__cotan_fft_cell(%chirp, %table) : (!ptr, i64) -> !ptr

  call @__cotan_fft_tabulate(%roots, %m, %false) : (!ptr, i64, i1) -> ()
  scf.if %is_convolved {
    func.call @__cotan_fft_tabulate(%chirp, %n, %true) : (!ptr, i64, i1) -> ()
    func.call @__cotan_fft_filter(%filter, %data, %scratch, %apart, %chirp, %n, %roots, %m)
        : (!ptr, !ptr, !ptr, i64, !ptr, i64, !ptr, i64) -> ()
  }

  // The first `modulate` conjugates, which is undone beforehand.
  %other_sign = arith.negf %sign : f64
  %first_sign = arith.select %is_convolved, %other_sign, %sign : f64
  %row_cells = arith.muli %n, %c2 : i64
  scf.for %row = %c0 to %rows step %most : i64 {
    %remaining = arith.subi %rows, %row : i64
    %count = arith.minui %remaining, %most : i64
    %start = arith.muli %row, %row_cells : i64
    %from = func.call @__cotan_fft_cell(%source, %start) : (!ptr, i64) -> !ptr
    %to = func.call @__cotan_fft_cell(%target, %start) : (!ptr, i64) -> !ptr
    func.call @__cotan_fft_copy(%from, %c1, %c2, %row_cells, %data, %apart, %count, %c1, %n, %count, %first_sign)
        : (!ptr, i64, i64, i64, !ptr, i64, i64, i64, i64, i64, f64) -> ()
    %result = scf.if %is_convolved -> !ptr {
      func.call @__cotan_fft_modulate(%data, %scratch, %apart, %count, %m, %chirp, %n, %n)
          : (!ptr, !ptr, i64, i64, i64, !ptr, i64, i64) -> ()
      %a:2 = func.call @__cotan_fft_stockham(%scratch, %data, %apart, %count, %roots, %m)
          : (!ptr, !ptr, i64, i64, !ptr, i64) -> (!ptr, !ptr)
      // The inverse transform is the forward one between two conjugations.
      func.call @__cotan_fft_modulate(%a#0, %a#1, %apart, %count, %m, %filter, %m, %m)
          : (!ptr, !ptr, i64, i64, i64, !ptr, i64, i64) -> ()
      %b:2 = func.call @__cotan_fft_stockham(%a#1, %a#0, %apart, %count, %roots, %m)
          : (!ptr, !ptr, i64, i64, !ptr, i64) -> (!ptr, !ptr)
      func.call @__cotan_fft_modulate(%b#0, %b#1, %apart, %count, %n, %chirp, %n, %n)
          : (!ptr, !ptr, i64, i64, i64, !ptr, i64, i64) -> ()
      scf.yield %b#1 : !ptr
    } else {
      %a:2 = func.call @__cotan_fft_stockham(%data, %scratch, %apart, %count, %roots, %m)
          : (!ptr, !ptr, i64, i64, !ptr, i64) -> (!ptr, !ptr)
      scf.yield %a#0 : !ptr
    }
    func.call @__cotan_fft_copy(%result, %apart, %count, %c1, %to, %c1, %c2, %row_cells, %n, %count, %sign)
        : (!ptr, i64, i64, i64, !ptr, i64, i64, i64, i64, i64, f64) -> ()
  } {loop_annotation = #plain}
  memref.dealloc %memory : memref<?xf64>
  return
}

func.func private @__cotan_fft(%source: !rows, %target: !rows, %sign: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %source, %c0 : !rows
  %n = memref.dim %source, %c1 : !rows
  %cells = arith.muli %rows, %n : index
  %has_cells = arith.cmpi ne, %cells, %c0 : index
  scf.if %has_cells {
    %from = func.call @__cotan_fft_address(%source) : (!rows) -> !ptr
    %to = func.call @__cotan_fft_address(%target) : (!rows) -> !ptr
    %count = arith.index_cast %rows : index to i64
    %length = arith.index_cast %n : index to i64
    func.call @__cotan_fft_rows(%from, %to, %count, %length, %sign) : (!ptr, !ptr, i64, i64, f64) -> ()
  }
  return
}

func.func private @__cotan_fft_address(%rows: !rows) -> !ptr {
  %index = memref.extract_aligned_pointer_as_index %rows : !rows -> index
  %integer = arith.index_cast %index : index to i64
  %address = llvm.inttoptr %integer : i64 to !ptr
  return %address : !ptr
}
