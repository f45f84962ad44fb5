! RUN: cotan-opt %s | FileCheck %s

! CHECK: @total_(%arg0: !llvm.ptr {cotan.assumed_shape = tensor<?x?xf64>
real(8) function total(x)
  real(8) :: x(:, :)
  total = sum(x)
end function
