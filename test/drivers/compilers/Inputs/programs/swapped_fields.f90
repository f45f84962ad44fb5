! A checkpointed loop that swaps the caller's allocatables, and writes text.
module plates
  implicit none
  type :: field
    character(len=12) :: name
    real(8), allocatable :: cells(:, :)
  end type
contains
  function waves(cells)
    real(8) :: cells(:, :), waves(size(cells, 1), size(cells, 2))
    waves = sin(cells)
  end function

  subroutine relax(now, old, rate, total)
    use enzyme
    type(field) :: now, old
    real(8) :: rate, total
    real(8), allocatable :: spare(:, :)
    character(len=20) :: label
    integer :: step
    do step = 1, 12
      call cotan_checkpoint(2)
      now%cells(:, :) = old%cells + rate * waves(old%cells)
      write(label, '(a, i2)') 'step', step
      write(now%name, '(a)') label(1:6)
      call move_alloc(now%cells, spare)
      call move_alloc(old%cells, now%cells)
      call move_alloc(spare, old%cells)
    end do
    total = sum(old%cells**2)
    old%name = 'done'
  end subroutine
end module

program main
  use enzyme
  use plates
  use iso_c_binding
  implicit none
  type(field) :: now, old
  type(c_ptr) :: context
  real(8) :: rate = 0.1d0, slope = 0, total, seed = 1, up, down
  allocate(now%cells(3, 2), old%cells(3, 2))
  old%cells = 0.7d0
  call relax(now, old, rate + 1d-6, up)
  old%cells = 0.7d0
  call relax(now, old, rate - 1d-6, down)
  old%cells = 0.7d0
  context = enzyme_new_context(1)
  call enzyme_autodiff(relax, enzyme_context, context, cotan_shadowed, now, cotan_shadowed, old, rate, slope, total, seed)
  if (abs(slope / ((up - down) / 2d-6) - 1) > 1d-7 .or. now%name /= 'step12') error stop
  call cotan_free_context(context)
end program
