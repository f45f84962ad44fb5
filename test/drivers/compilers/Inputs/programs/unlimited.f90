! LLVM converts the value as an integer on the side that stores a real, and discards that later.
module model
contains
  subroutine f(x, y)
    real(8) :: x, y
    class(*), allocatable :: held
    if (x < 0.5d0) then
      held = x * x
    else
      held = 2_8
    end if
    select type (held)
    type is (real(8))
      y = held
    type is (integer(8))
      y = held
    end select
    y = y * x
  end subroutine
end module

program main
  use enzyme
  use model
  real(8) :: x = -1, dx = 1, y, dy
  call enzyme_fwddiff(f, x, dx, y, dy)
  if (dy /= 3) error stop "real"
  x = 1; dx = 0; dy = 1
  call enzyme_autodiff(f, x, dx, y, dy)
  if (dx /= 2) error stop "integer"
end program
