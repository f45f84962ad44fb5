! Explicit-shape, assumed-shape and allocatable arrays, and the intrinsics that Flang leaves to its runtime.
module functions
  implicit none
  type :: particle
    integer :: id
    real(8) :: mass
  end type
contains
  real function square(x)
    real, intent(in) :: x
    square = x**2
  end function

  subroutine explicit_shape(n, x, y)
    integer, intent(in) :: n
    real(8), intent(in) :: x(n)
    real(8), intent(out) :: y
    y = sum(x**3) + dot_product(x, x(n:1:-1)) + maxval(x) * minval(x) + norm2(x) + product(x)
    y = y + mod(x(3), x(1) + 0.1d0) + modulo(x(2), x(4)) + sum(cshift(x, -1) * x) + sum(pack(x, x > 0))
    y = y + erfc_scaled(x(1)) + erfc_scaled(3 * x(3)) + set_exponent(x(2), 3) + rrspacing(x(3)) * epsilon(y)
    y = y + sum(bessel_jn(0, 2, x(1) - 0.7d0)) + sum(bessel_yn(1, 2, x(3)))
    if (any(x < 0)) y = y + count(x > 0) * x(maxloc(x, 1))
  end subroutine

  subroutine assumed_shape(x, y)
    real(8), intent(in) :: x(:)
    real(8), intent(out) :: y
    real(8), allocatable :: t(:), m(:, :)
    type(particle), allocatable :: particles(:)
    t = sin(x)
    t = [t, x(1) * x(2), 2 * x(3)]
    t(2:) = t(:size(t) - 1)
    m = reshape(t, [2, 3])
    allocate (particles(2))
    particles%mass = sum(m, dim=2)
    y = sum(matmul(m, transpose(m))) + sum(matmul(m, x(1:3))) + sum(x, mask=x > 0) + product(particles%mass)
  end subroutine

  subroutine grow(x, y)
    real(8), allocatable, intent(inout) :: x(:)
    real(8), intent(out) :: y
    x = [x, x(1) * x(2)]
    y = x(size(x))
  end subroutine
end module

program arrays
  use enzyme
  use functions
  implicit none
  real(8), parameter :: point(4) = [0.7d0, -1.3d0, 2.1d0, 0.4d0], h = 1d-6
  real(8) :: x(4), dx(4), wide(8), dwide(8), y, dy, up, down, step(4)
  real(8), allocatable :: a(:), da(:)
  real :: s, ds
  integer :: i

  s = 3; ds = 0
  call enzyme_autodiff(square, s, ds)
  call expect(dble(ds), 6d0)

  x = point; dx = 0; dy = 1
  call enzyme_autodiff(explicit_shape, enzyme_const, 4, enzyme_dup, x, dx, enzyme_dup, y, dy)
  wide(1::2) = point; dwide = 0; dy = 1
  call enzyme_autodiff(assumed_shape, wide(1::2), dwide(1::2), y, dy)
  do i = 1, 4
    step = 0; step(i) = 1
    call explicit_shape(4, point + h * step, up)
    call explicit_shape(4, point - h * step, down)
    call expect(dx(i), (up - down) / (2 * h))
    call assumed_shape(point + h * step, up)
    call assumed_shape(point - h * step, down)
    call expect(dwide(2 * i - 1), (up - down) / (2 * h))
    call enzyme_fwddiff(assumed_shape, x, step, y, dy)
    call expect(dy, (up - down) / (2 * h))
  end do

  a = [2d0, 3d0]; da = [1d0, 0d0]
  call enzyme_fwddiff(grow, a, da, y, dy)
  call expect(dy, 3d0)
  call expect(a(3), 6d0)
  call expect(da(3), 3d0)
contains
  subroutine expect(got, want)
    real(8), intent(in) :: got, want
    if (abs(got - want) <= 1d-7 * (1 + abs(want))) return
    print *, "got", got, "want", want
    error stop
  end subroutine
end program
