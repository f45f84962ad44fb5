! RUN: cotan-fc -O0 %s -o %t && %t

! Without optimization, masks go through Flang's runtime. A tie is followed through it, and its results are unchanged.
program main
  use enzyme
  implicit none
  real(8) :: x(4), dx(4), y, dy, a(2, 3), da(2, 3), found(24), plain(24), unused(24)
  x = [0, 0, 0, 2]; dx = 0; dy = 1
  call enzyme_autodiff(shortcuts, enzyme_dup, x, dx, enzyme_dup, y, dy)
  if (any(dx /= [8, 16, 24, 0])) error stop "gradient"
  a = reshape([1, 5, 2, 5, 7, 5], [2, 3]); da = 0
  call searches(a, plain)
  call enzyme_fwddiff(searches, enzyme_dup, a, da, enzyme_dup, found, unused)
  if (any(found /= plain)) error stop "values"
contains
  subroutine shortcuts(x, y)
    real(8) :: x(4), y
    y = sum(x(1:3) * [1, 2, 3], mask=x(1:3) /= 0) * x(4)
    if (any(x(1:3) /= 0)) y = y + sum(x(1:3) * [1, 2, 3]) * x(4)
    if (count(x(1:3) /= 0) > 0) y = y + sum(x(1:3) * [1, 2, 3]) * x(4)
    if (all(x(1:3) == 0)) return
    y = y + sum(x(1:3) * [1, 2, 3]) * x(4)
  end subroutine

  subroutine searches(a, found)
    real(8) :: a(2, 3), found(24)
    integer :: whole(2, 3)
    whole = nint(a)
    found(1:3) = count(a > 1, dim=1)
    found(4:5) = count(a > 1, dim=2, kind=8)
    found(6:8) = merge(1, 0, any(a > 6, dim=1))
    found(9:10) = merge(1, 0, all(a > 1, dim=2))
    found(11:12) = findloc(whole, 5)
    found(13:14) = findloc(whole, 5d0, back=.true., mask=a < 6)
    found(15:16) = findloc(a > 9, .true.)
    found(17:18) = findloc(cotan_stop_gradient(a), 2, dim=2)
    found(19:21) = findloc(a > 4, .true., dim=1, back=.true.)
    found(22) = findloc(['a', 'b'], merge('b', 'c', a(1, 1) > 0), dim=1)
    found(23) = sum(whole, mask=a > 1)
    found(24) = sum(a)
  end subroutine
end program
