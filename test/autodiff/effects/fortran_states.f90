! RUN: cotan-fc -O2 --tape-budget=400K %s -o %t && %t

! A state with allocatable components is assigned in each step. The whole tape would take 15 MB.
module model
  implicit none
  type grid
    real(8), allocatable :: spacing(:)
  end type
  type state
    real(8), allocatable :: u(:, :), v(:)
    character(:), allocatable :: name
    real(8) :: time
  end type
contains
  recursive function sines(u, scale) result(found)
    real(8), intent(in) :: u(:, :), scale
    real(8), allocatable :: found(:, :)
    found = sin(u) * scale
    if (scale < 0) found = sines(-u, -scale)
  end function

  subroutine step(old, new, mesh)
    type(state) :: old, new
    type(grid) :: mesh
    new%u = sines(old%u, old%v(1))
    new%v = old%v + sum(old%u) * mesh%spacing(1)
    new%time = old%time + old%v(2) * 1d-3
  end subroutine

  subroutine run(x, y)
    real(8) :: x(4), y
    type(state) :: old, new
    type(grid) :: mesh, copy
    integer :: t, status
    allocate(old%u(2, 2), stat=status)
    old%u = reshape(x, [2, 2]); old%v = x; old%time = 0; old%name = "flow"
    mesh%spacing = [1d-4 * x(3)]
    copy = mesh
    new = old
    do t = 1, 4000
      call step(old, new, copy)
      old = new
    end do
    y = sum(old%u) + old%time
  end subroutine
end module

program main
  use enzyme
  use model
  implicit none
  real(8) :: x(4) = [0.7d0, 1.3d0, 1.9d0, 2.3d0], dx(4) = 0, y, dy = 1, above, below, along(4) = [1, 2, 3, 4]
  call enzyme_autodiff(run, x, dx, y, dy)
  call run(x + 1d-6 * along, above)
  call run(x - 1d-6 * along, below)
  if (.not. abs((above - below) / 2d-6 / sum(dx * along) - 1) < 1d-6) error stop
end program
