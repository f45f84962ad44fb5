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
    %combine = irdl.any_of(%add, %set)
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

  // The discrete Fourier transform along the last axis of a complex tensor. Neither direction is normalized.
  irdl.operation @fft {
    %tensor = irdl.base "!builtin.tensor"
    %flag = irdl.base "#builtin.integer"
    irdl.operands(input: %tensor)
    irdl.attributes {"inverse" = %flag}
    irdl.results(result: %tensor)
  }
}
