! RUN: cotan-fc -O2 %s -o %t && %t

! Shortcuts as the reference BLAS write them, on real and complex numbers, and cotan_stop_gradient.
program main
  use enzyme
  implicit none
  real(8) :: x(4), dx(4), y, dy, want(4), above, below
  integer :: i
  do i = 1, 4
    x = 0; x(i) = 1d-5; call f(x, above)
    x = 0; x(i) = -1d-5; call f(x, below)
    want(i) = (above - below) / 2d-5
    x = 0; dx = 0; dx(i) = 1
    call enzyme_fwddiff(f, enzyme_dup, x, dx, enzyme_dup, y, dy)
    if (abs(dy - want(i)) > 1d-7) error stop "tangent"
  end do
  x = 0; dx = 0; dy = 1
  call enzyme_autodiff(f, enzyme_dup, x, dx, enzyme_dup, y, dy)
  if (any(abs(dx - want) > 1d-7) .or. any(want == 0)) error stop "gradient"
  x = [1, 2, 3, 4]; dx = 0; dy = 1
  call enzyme_autodiff(held, enzyme_dup, x, dx, enzyme_dup, y, dy)
  if (any(dx /= x)) error stop "cotan_stop_gradient"
  x = [1, 0, 3, 0]; dx = 0; dy = 1
  call enzyme_autodiff(packed, enzyme_dup, x, dx, enzyme_dup, y, dy)
  if (any(abs(dx - cos(x)) > 1d-12)) error stop "pack"
contains
  subroutine packed(x, y)
    real(8) :: x(4), y
    y = sum(sin(pack(x, x /= 0)))
  end subroutine

  subroutine f(x, y)
    real(8) :: x(4), y, a(6, 6), b(6)
    complex(8) :: z(6)
    integer :: i
    a = reshape([(1 + 0.1d0 * i, i = 1, 36)], [6, 6])
    b = [x(1), x(2), 0d0, 0d0, x(1), 0d0]
    call solve(6, a, b)
    z = [(cmplx(i, 1, 8), i = 1, 6)]
    call add(6, cmplx(x(3), x(4), 8), z)
    y = sum(b) + sum(real(z) + 2 * aimag(z))
  end subroutine

  subroutine solve(n, a, b)
    integer :: n, i, j
    real(8) :: a(n, n), b(n), temp
    do j = n, 1, -1
      if (b(j) == 0) cycle
      b(j) = b(j) / a(j, j)
      temp = b(j)
      do i = j - 1, 1, -1
        b(i) = b(i) - temp * a(i, j)
      end do
    end do
  end subroutine

  subroutine add(n, alpha, z)
    integer :: n
    complex(8) :: alpha, z(n)
    if (alpha == (0d0, 0d0)) return
    z = z + alpha * z
  end subroutine

  subroutine held(x, y)
    real(8) :: x(4), y
    y = sum(x * cotan_stop_gradient(x)) + cotan_stop_gradient(real(x(1), 4))
  end subroutine
end program
