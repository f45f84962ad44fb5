! RUN: cotan-fc -O0 %s -o %t && %t
! RUN: cotan-fc -O3 %s -o %t && %t

! A c_ptr is an integer to LLVM. Its shadow must move with it, though nothing here follows it.
module rotation
  use iso_c_binding
  implicit none
  type, bind(C) :: buffers
    type(c_ptr) :: now, next, older(6)
  end type
contains
  subroutine step(x, b, n, y)
    integer :: n, i
    real(8) :: x(n), y
    type(buffers) :: b
    type(c_ptr) :: kept
    do i = 1, n
      kept = b%now; b%now = b%next; b%next = kept
      if (x(i) > 0.5d0) exit
    end do
    b%older(n) = b%older(i)
    y = x(1) * x(2)
  end subroutine
end module

program main
  use rotation
  use enzyme
  implicit none
  real(8), target :: first, second, dfirst, dsecond
  real(8) :: x(4) = 1, dx(4) = 1, y, dy
  type(buffers) :: b, db
  integer :: n = 4
  b = buffers(c_loc(first), c_loc(second), c_loc(first)); b%older(1) = c_loc(second)
  db = buffers(c_loc(dfirst), c_loc(dsecond), c_loc(dfirst)); db%older(1) = c_loc(dsecond)
  call enzyme_fwddiff(step, enzyme_dup, x, dx, enzyme_dup, b, db, enzyme_const, n, enzyme_dup, y, dy)
  if (.not. c_associated(db%now, c_loc(dsecond))) error stop "now"
  if (.not. c_associated(db%next, c_loc(dfirst))) error stop "next"
  if (.not. c_associated(db%older(4), c_loc(dsecond))) error stop "older"
end program
