! Allocatable components, pointers and polymorphic variables, which Flang's runtime copies and frees.
module functions
  implicit none
  type :: field
    real(8) :: scale = 2
    real(8), allocatable :: cells(:)
  end type
  type :: node
    real(8) :: value
    type(node), pointer :: next => null()
  end type
  type :: line
    real(8) :: slope
  contains
    procedure :: at => line_at
  end type
  type, extends(line) :: parabola
    real(8) :: bend
  contains
    procedure :: at => parabola_at
  end type
contains
  real(8) function line_at(self, t)
    class(line), intent(in) :: self
    real(8), intent(in) :: t
    line_at = self%slope * t
  end function

  real(8) function parabola_at(self, t)
    class(parabola), intent(in) :: self
    real(8), intent(in) :: t
    parabola_at = (self%slope + self%bend * t) * t
  end function

  subroutine set_up(made, x)
    type(field), intent(out) :: made
    real(8), intent(in) :: x(:)
    made%cells = x
  end subroutine

  subroutine f(x, y)
    real(8), intent(in) :: x(4)
    real(8), intent(out) :: y
    type(field) :: first, second
    type(node), pointer :: head
    class(line), allocatable :: curve
    real(8), allocatable :: moved(:)
    call set_up(first, x)
    second = first
    first%cells = eoshift(x, 1, x(1))**2
    call move_alloc(first%cells, moved)
    allocate (head)
    head%value = sum(moved * second%cells) * second%scale
    allocate (curve, source=parabola(x(1), x(2)))
    y = curve%at(head%value)
    deallocate (head)
  end subroutine
end module

program derived_types
  use enzyme
  use functions
  implicit none
  real(8), parameter :: point(4) = [0.7d0, -1.3d0, 2.1d0, 0.4d0], h = 1d-6
  real(8) :: x(4), dx(4), step(4), y, dy, up, down
  integer :: i
  x = point; dx = 0; dy = 1
  call enzyme_autodiff(f, x, dx, y, dy)
  do i = 1, 4
    step = 0; step(i) = 1
    call f(point + h * step, up)
    call f(point - h * step, down)
    call enzyme_fwddiff(f, x, step, y, dy)
    if (.not. all(abs([dx(i), dy] - (up - down) / (2 * h)) < 1d-7 * (1 + abs(dy)))) error stop
  end do
end program
