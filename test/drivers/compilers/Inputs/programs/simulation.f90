! State in modules, input, clocks, and intrinsics on integers and mixed kinds.
module grid
  implicit none
  type patch
    integer :: power, counts(2)
    logical :: exists
    real(8) :: seconds, forcing(2)
    real(8), allocatable :: cells(:)
  end type
  type(patch), allocatable :: patches(:)
  real(8) :: gain = 3
  integer :: calls = 0
  !$omp threadprivate(calls)
contains
  subroutine advance(x, y)
    real(8) :: x, y
    real(8), allocatable, save :: work(:)
    character(20) :: line
    integer :: stamp(8)
    if (.not. allocated(work)) allocate(work(2))
    calls = calls + 1
    associate (p => patches(1))
      p%seconds = x
      p%forcing = x
      call cpu_time(p%seconds)
      call system_clock(p%counts(1))
      call date_and_time(values=stamp)
      inquire(file='no such file', exist=p%exists, size=p%counts(2))
      ! The null value leaves the first forcing as it is.
      line = '2, , 5, 1, 1'
      read(line, *) p%power, p%forcing, p%counts
      work(:) = p%cells * p%forcing
      p%cells(:) = gain * work**p%power * p%counts
      y = sum(p%cells) + 0 * p%seconds
    end associate
  end subroutine

  subroutine mixed(x, y)
    real(8) :: x, y, a(2, 2)
    real(4) :: b(2, 2)
    integer :: k(2, 2)
    complex(8) :: z(2, 2)
    k = reshape([1, 2, 3, calls * 0 + 4], [2, 2])
    a = x; b = k; z = cmplx(a, a * k, 8)
    y = sum(matmul(a, b)) + sum(matmul(k, a)) + sum(aimag(sum(matmul(z, b), dim=1)))
    y = y + x * (sum(sum(k, dim=1)) + sum(maxval(k, dim=2)) + sum(matmul(k, k)) + sum(iany(k, dim=1)))
  end subroutine
end module

program main
  use iso_c_binding
  use enzyme
  use grid
  implicit none
  real(8) :: x = 2, dx = 0, y, dy = 1
  real(8), pointer :: dcells(:), dgain
  type(c_ptr) :: context
  allocate(patches(1))
  patches(1)%cells = [1, 2]
  call advance(x, y)

  patches(1)%cells(:) = [1, 2]
  call enzyme_autodiff(advance, x, dx, y, dy)
  if (dx /= 12) error stop 1

  patches(1)%cells(:) = [1, 2]
  dy = 1
  context = enzyme_new_context(1)
  call enzyme_autodiff(advance, enzyme_context, context, enzyme_const, x, y, dy)
  call c_f_pointer(enzyme_shadow(context, patches(1)%cells, 0), dcells, [2])
  call c_f_pointer(enzyme_shadow(context, gain, 0), dgain)
  if (any(dcells /= [24, 300]) .or. dgain /= 104) error stop 2
  call cotan_free_context(context)

  call enzyme_fwddiff(mixed, 1d0, 1d0, y, dy)
  if (dy /= y) error stop 3
end program
