! Fortran's ways to pass arguments, and the calls of the `enzyme` module.
module physics
  implicit none
  interface
    subroutine own__enzyme_autodiff(f, x, dx, y, dy, marker, n)
      external :: f
      real(8) :: x(:), dx(:), y, dy
      integer, value :: marker, n
    end subroutine
  end interface
contains
  subroutine tagged(tag, x, names, y, factor)
    character(*) :: tag, names(2)
    real(8) :: x(:), y
    real(8), optional :: factor
    y = sum(x**2) * len(tag) + x(1) * len(names)
    if (present(factor)) y = y * factor
  end subroutine
  subroutine labelled(x, tag, y)
    character(*) :: tag
    real(8) :: x, y
    y = x * len(tag)
  end subroutine
  subroutine power(x, y, n)
    real(8) :: x(:), y
    integer, value :: n
    y = sum(x**n)
  end subroutine
  real(8) function cube(x)
    real(8), value :: x
    cube = x**3
  end function
  subroutine square(x, y)
    real(8) :: x, y
    y = x * x
  end subroutine
  subroutine snap(x, y)
    real(8) :: x, y
    y = anint(x)
  end subroutine
  subroutine snap_first(x, dx, y, dy)
    real(8) :: x, dx, y, dy
    call snap(x, y)
  end subroutine
  subroutine snap_second(x, dx, y, dy)
    real(8) :: x, dx, y, dy
    dx = dx + dy
    dy = 0
  end subroutine
  real(8) function gain(x)
    real(8) :: x
    gain = 2 * x
  end function
  real(8) function odd(x)
    real(8), value :: x
    odd = x
  end function
  subroutine ruled(x, y)
    real(8) :: x, y, rounded
    call snap(x, rounded)
    y = gain(x) * rounded + odd(x - 3.25d0)
  end subroutine
  subroutine steps(x, y)
    use enzyme, only: cotan_checkpoint
    real(8) :: x, y, u
    integer :: i
    u = x
    do i = 1, 10
      call cotan_checkpoint(2)
      u = u * x
    end do
    y = u
  end subroutine
end module

program main
  use iso_c_binding, only: c_ptr
  use enzyme
  use physics
  implicit none
  real(8) :: v(2) = [1, 2], dv(2), x, dx, y, dy, factor = 10, dfactor = 0, other
  type(c_ptr) :: kept

  call reset
  call enzyme_autodiff(tagged, 'abc', v, dv, enzyme_const, ['first', 'other'], y, dy)
  call expect(dv(1), 11)
  call reset
  call passing_on(factor, dfactor)
  call expect(dv(2), 40)
  call expect(dfactor, 7)
  call reset
  call passing_on()
  call expect(dv(2), 4)
  call reset
  call own__enzyme_autodiff(power, v, dv, y, dy, enzyme_const, 3)
  call expect(dv(2), 12)
  call reset
  call plain__enzyme_autodiff(labelled, x, dx, 'four', y, dy)
  call expect(dx, 4)
  call reset
  call enzyme_autodiff(cube, x, dx)
  call expect(dx, 27)
  call reset
  call enzyme_augmentfwd(square, enzyme_tape, kept, x, dx, y, dy)
  x = 100
  call enzyme_reverse(square, x, dx, y, dy, kept)
  call expect(dx, 6)
  call enzyme_batch(square, enzyme_width, 2, v(1), v(2), y, other)
  call expect(other, 4)

  call enzyme_register_gradient(snap, snap_first, snap_second)
  call enzyme_inactive(gain)
  call enzyme_function_like(odd, 'exp')
  call reset
  x = 3.25
  call enzyme_autodiff(ruled, x, dx, y, dy)
  call expect(2 * dx, 13)
  call reset
  x = 2
  call enzyme_autodiff(steps, x, dx, y, dy)
  call expect(dx, 11 * 2**10)
  call hosted(5d0)
contains
  subroutine reset
    x = 3; dx = 0; dv = 0; dy = 1
  end subroutine
  subroutine passing_on(factor, dfactor)
    real(8), optional :: factor, dfactor
    call enzyme_autodiff(tagged, 'a', v, dv, ['ab', 'cd'], y, dy, factor, dfactor)
  end subroutine
end program

subroutine hosted(k)
  use enzyme
  real(8) :: k, x = 2, dx = 0, y, dy = 1
  call enzyme_autodiff(model, x, dx, y, dy)
  call expect(dx, 20)
contains
  subroutine model(x, y)
    real(8) :: x, y
    y = k * x**2
  end subroutine
end subroutine

subroutine expect(got, want)
  real(8) :: got
  integer :: want
  if (abs(got - want) <= 1d-12 * abs(want)) return
  print *, got, want
  error stop
end subroutine
