// Ops on ranked tensors that linalg cannot express, or not at the right cost. All are free of side effects, faults
// aside. Matrices are the last two axes; the axes before them are a batch, the same in every operand.
irdl.dialect @cotan_linalg {
  // `destination`, with each update added to (`combine = "add"`) or put in (`"set"`, the last one winning) the cell
  // that its indices name. There is one index tensor for each axis of `destination`, with the shape of `updates`.
  irdl.operation @scatter {
    %destination = irdl.base "!builtin.tensor"
    %updates = irdl.base "!builtin.tensor"
    %indices = irdl.base "!builtin.tensor"
    %add = irdl.is "add"
    %set = irdl.is "set"
    %or = irdl.is "or"  // of the bits of integers
    %combine = irdl.any_of(%add, %set, %or)
    irdl.operands(destination: %destination, updates: %updates, indices: variadic %indices)
    irdl.attributes {"combine" = %combine}
    irdl.results(result: %destination)
  }

  // Running sums along `axis`: from its far end if `reverse`, and without the element itself if `exclusive`.
  irdl.operation @cumsum {
    %tensor = irdl.base "!builtin.tensor"
    %axis = irdl.base "#builtin.integer"
    %exclusive = irdl.base "#builtin.integer"
    %reverse = irdl.base "#builtin.integer"
    irdl.operands(input: %tensor)
    irdl.attributes {"axis" = %axis, "exclusive" = %exclusive, "reverse" = %reverse}
    irdl.results(result: %tensor)
  }

  // An LU factorization, in a layout that only `lu_solve` and `lu_slogdet` may read. It carries no derivative: those
  // two take the matrix itself as well, so that derivatives of every order share one factorization.
  irdl.operation @lu_factor {
    %matrix = irdl.base "!builtin.tensor"
    %pivots = irdl.base "!builtin.tensor"
    irdl.operands(matrix: %matrix)
    irdl.results(factors: %matrix, pivots: %pivots)
  }

  // Solves `matrix * x = right`, or with the conjugate transpose if `adjoint`. A singular matrix is a fault.
  irdl.operation @lu_solve {
    %matrix = irdl.base "!builtin.tensor"
    %pivots = irdl.base "!builtin.tensor"
    %right = irdl.base "!builtin.tensor"
    %flag = irdl.base "#builtin.integer"
    irdl.operands(matrix: %matrix, factors: %matrix, pivots: %pivots, right: %right)
    irdl.attributes {"adjoint" = %flag}
    irdl.results(solution: %right)
  }

  // The determinant as `sign * exp(logarithm)`; 0 and -inf for a singular matrix.
  irdl.operation @lu_slogdet {
    %matrix = irdl.base "!builtin.tensor"
    %pivots = irdl.base "!builtin.tensor"
    %sign = irdl.base "!builtin.tensor"
    %logarithm = irdl.base "!builtin.tensor"
    irdl.operands(matrix: %matrix, factors: %matrix, pivots: %pivots)
    irdl.results(sign: %sign, logarithm: %logarithm)
  }

  // The lower factor of the Hermitian matrix whose lower triangle is given. A fault unless that is positive definite.
  irdl.operation @cholesky {
    %matrix = irdl.base "!builtin.tensor"
    irdl.operands(matrix: %matrix)
    irdl.results(factor: %matrix)
  }

  // Solves `L * x = right` for the lower triangle L of `matrix`, or with its conjugate transpose if `adjoint`.
  irdl.operation @triangular_solve {
    %matrix = irdl.base "!builtin.tensor"
    %right = irdl.base "!builtin.tensor"
    %flag = irdl.base "#builtin.integer"
    irdl.operands(matrix: %matrix, right: %right)
    irdl.attributes {"adjoint" = %flag}
    irdl.results(solution: %right)
  }

  // Gives up to three factors back, as functions of `matrix`. They may come from any library, and only their values are read.
  //
  //   kind          factors
  //   "cholesky"    L          matrix = L L', of which the lower triangle is read
  //   "lu"          L, U       matrix = L U; its rows have been permuted, and it is square, or one tall matrix
  //   "ldlh"        L, D       matrix = L D L', where D has blocks of order 1 or 2; "ldlt" has the plain transpose
  //   "qr"          Q, R       matrix = Q R, where R is square
  //   "eigh", "eig" w, V       matrix V = V diag(w); it is Hermitian, or else all three are complex
  //   "svd"         U, s, Vh   matrix = U diag(s) Vh, with as many vectors as values
  //   "pinv"        P          the pseudo-inverse, at constant rank
  //   "complement"  C          orthonormal columns that complete those of `matrix`
  //   "same"        X          another rounding of `matrix`
  //   "constant"    X          anything, with no derivative
  //   "destroyed"   X          an unknown function of `matrix`: its tangent is undefined, and a seed is a fault
  //
  // These give zeros, whose tangent is the turn that LAPACK's reflectors add to the least motion of the second factor:
  //
  //   "turned_columns"  0, C, U   C completes the basis U of the columns of `matrix`
  //   "turned_rows"     0, T      T is what a least-squares routine leaves below its solution; `matrix` is [A B]
  //
  // In that tangent, "unknown_columns" and "unknown_rows" stand for the turn, which has no derivative of its own.
  //
  // `real_row = "first"`, `"last"` or `"largest"` says which entry of a complex eigenvector is kept real. A tangent that
  // splits a tie is a fault, unless the op is `probed` and the function can run again. Singular values that are a
  // `by_product` have undefined tangents at a tie. With `optional`, the adjoint is skipped if all seeds are 0. With
  // `is_real`, the matrix of an "eig" was real, so only the real part of its adjoint matters.
  irdl.operation @factorization {
    %matrix = irdl.base "!builtin.tensor"
    %kind = irdl.base "#builtin.string"
    %first = irdl.base "!builtin.tensor"
    %second = irdl.base "!builtin.tensor"
    %third = irdl.base "!builtin.tensor"
    irdl.operands(matrix: %matrix, first: %first, second: optional %second, third: optional %third)
    irdl.attributes {"kind" = %kind}
    irdl.results(first_result: %first, second_result: optional %second, third_result: optional %third)
  }

  // The condition under which a part of a derivative must run. In a derivative of that derivative, it is true.
  irdl.operation @needed {
    %flag = irdl.is i1
    irdl.operands(condition: %flag)
    irdl.results(result: %flag)
  }

  // Results, with no derivative, that a pure C function computes from some tensors. The dynamic extents of the results
  // follow those. `int64_t function(int64_t *arrays)` is given the address, rank and extents of each tensor and then of
  // each result, and returns 0 unless it fails. It treats the items of the first `batch` axes apart.
  irdl.operation @call {
    %function = irdl.base "#builtin.string"
    %batch = irdl.base "#builtin.integer"
    %index = irdl.is index
    // The members of a variadic operand must all have one type, so each tensor has a place of its own.
    %a = irdl.base "!builtin.tensor"
    %b = irdl.base "!builtin.tensor"
    %c = irdl.base "!builtin.tensor"
    %d = irdl.base "!builtin.tensor"
    %e = irdl.base "!builtin.tensor"
    %w = irdl.base "!builtin.tensor"
    %x = irdl.base "!builtin.tensor"
    %y = irdl.base "!builtin.tensor"
    %z = irdl.base "!builtin.tensor"
    irdl.operands(a: %a, b: optional %b, c: optional %c, d: optional %d, e: optional %e, extents: variadic %index)
    irdl.attributes {"function" = %function, "batch" = %batch}
    irdl.results(w: %w, x: optional %x, y: optional %y, z: optional %z)
  }

  // The discrete Fourier transform along the last axis of a complex tensor. Neither direction is normalized.
  irdl.operation @fft {
    %tensor = irdl.base "!builtin.tensor"
    %flag = irdl.base "#builtin.integer"
    irdl.operands(input: %tensor)
    irdl.attributes {"inverse" = %flag}
    irdl.results(result: %tensor)
  }

  // The same transform of n elements, divided by n to some `power`, along an `axis` that is counted back from the end
  // and whose extents are static. The input may be real. So may the result instead, which drops the imaginary parts.
  // The complex side may then have only the first n / 2 + 1 elements. Under `doubled`, those of them that stand for a
  // conjugate pair count twice.
  irdl.operation @fft_along {
    %input = irdl.base "!builtin.tensor"
    %result = irdl.base "!builtin.tensor"
    %flag = irdl.base "#builtin.integer"
    %other_flag = irdl.base "#builtin.integer"
    %axis = irdl.base "#builtin.integer"
    %power = irdl.base "#builtin.float"
    irdl.operands(input: %input)
    irdl.attributes {"axis" = %axis, "inverse" = %flag, "power" = %power, "doubled" = %other_flag}
    irdl.results(result: %result)
  }
}
