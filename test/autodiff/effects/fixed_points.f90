! RUN: cotan-fc -O2 %s -o %t && %t

! Fortran passes the markers' values and the step's arguments by address.
module roots
  use enzyme
  use iso_c_binding
  implicit none
  real(8), allocatable :: x(:)
  real(8) :: z(2)
contains
  logical function step(i, a)
    integer(8), value :: i
    real(8), intent(in) :: a(2)
    real(8) :: next(2)
    next = 0.7d0 * x + 0.3d0 * a / x
    step = maxval(abs(next - x)) > 1d-14
    x(:) = next
  end function

  subroutine total(a, y)
    real(8), intent(in) :: a(2)
    real(8), intent(out) :: y
    allocate (x(2), source=[2d0, 3d0])
    call enzyme_fixed_point(step, enzyme_fp_state, x, 16_8, enzyme_fp_reduction, 1d-26, enzyme_fp_max_iters, 200_8, a)
    z = 1
    do while (maxval(abs(z * z - x * x)) > 1d-13)
      call enzyme_set_fixed_point(-1d0, -1_8, c_null_ptr, z, 16_8)
      z = (z + x * x / z) / 2
    end do
    y = sum(z)
    deallocate (x)
  end subroutine
end module

program main
  use roots
  real(8) :: a(2) = [4, 9], da(2) = 0, y, dy = 1
  call enzyme_autodiff(total, enzyme_dup, a, da, enzyme_dup, y, dy)
  if (any(abs(da - 0.5d0 / sqrt(a)) > 1d-11)) error stop "reverse"
  da = 1
  call enzyme_fwddiff(total, enzyme_dup, a, da, enzyme_dup, y, dy)
  if (abs(dy - 5d0 / 12) > 1d-11) error stop "forward"
end program
