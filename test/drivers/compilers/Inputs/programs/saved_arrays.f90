! A forall that saves arrays before it assigns them, and a dummy argument of any rank.
module model
  implicit none
contains
  subroutine add(a, total)
    real(8) :: a(..), total
    select rank (a)
    rank (1)
      total = total + sum(a**2)
    rank (2)
      total = total + a(1, 2) * a(2, 1)
    end select
  end subroutine

  subroutine f(x, y)
    real(8) :: x(2, 3), y, a(2, 3)
    integer :: i, order(3)
    a = x; order = [2, 3, 1]; y = 0
    forall (i=1:3) a(:, i) = sin(a(:, 4 - i)) * i
    forall (i=1:3) order(order(i):order(i)) = i
    call add(a, y)
    call add(a(:, order(1)), y)
  end subroutine
end module

program main
  use enzyme
  use model
  implicit none
  real(8) :: x(2, 3), dx(2, 3) = 0, along(2, 3), y, dy = 1, above, below, want
  x = reshape([1, 2, 3, 4, 5, 6], [2, 3]) / 5d0; along = cos(x)
  call f(x + 1d-6 * along, above)
  call f(x - 1d-6 * along, below)
  want = (above - below) / 2d-6
  call enzyme_autodiff(f, x, dx, y, dy)
  if (.not. abs(sum(dx * along) - want) < 1d-7) error stop "gradient"
  call enzyme_fwddiff(f, x, along, y, dy)
  if (.not. abs(dy - want) < 1d-7) error stop "tangent"
end program
