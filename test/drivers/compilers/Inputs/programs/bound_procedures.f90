! Objects with type-bound procedures, as arguments of the hooks.
module shapes
  implicit none
  type :: base
    real(8) :: gain = 2
    real(8), allocatable :: u(:)
  contains
    procedure :: flux => plain_flux
  end type
  type, extends(base) :: cubic
    real(8) :: weight = 5
  contains
    procedure :: flux => cubic_flux
  end type
contains
  real(8) function plain_flux(self)
    class(base) :: self
    plain_flux = self%gain * sum(self%u**2)
  end function
  real(8) function cubic_flux(self)
    class(cubic) :: self
    cubic_flux = self%weight * sum(self%u**3)
  end function
  subroutine of_type(object, y)
    type(base) :: object
    real(8) :: y
    y = object%flux()
  end subroutine
  subroutine of_class(object, y)
    class(base) :: object
    real(8) :: y
    y = object%flux()
  end subroutine
end module

program main
  use enzyme
  use shapes
  use iso_c_binding
  implicit none
  type(base) :: plain, dplain
  class(base), allocatable :: any
  type(c_ptr) :: context
  real(8), pointer :: du(:)
  real(8) :: y, dy
  plain%u = [1, 2]; dplain%u = [0, 0]; dplain%gain = 0; dy = 1
  call enzyme_autodiff(of_type, plain, dplain, y, dy)
  if (dplain%u(2) /= 8 .or. dplain%gain /= 5) error stop 1
  dy = 1
  call enzyme_autodiff(of_class, plain, dplain, y, dy)
  if (dplain%u(2) /= 16) error stop 2
  allocate(cubic :: any)
  any%u = [1, 2]; dy = 1
  context = enzyme_new_context(1)
  call enzyme_autodiff(of_class, enzyme_context, context, cotan_shadowed, any, y, dy)
  call c_f_pointer(enzyme_shadow(context, any%u, 0), du, [2])
  if (du(2) /= 60) error stop 3
  call cotan_free_context(context)
end program
