! The hooks and markers that cotan-fc resolves. Arguments travel with their descriptors, so that the function being
! differentiated may take assumed-shape and allocatable arrays.
module enzyme
  use iso_c_binding, only: c_int
  implicit none
  private

  integer(c_int), public, bind(C, name="enzyme_const") :: enzyme_const
  integer(c_int), public, bind(C, name="enzyme_out") :: enzyme_out
  integer(c_int), public, bind(C, name="enzyme_dup") :: enzyme_dup
  integer(c_int), public, bind(C, name="enzyme_dupnoneed") :: enzyme_dupnoneed
  integer(c_int), public, bind(C, name="enzyme_width") :: enzyme_width
  integer(c_int), public, bind(C, name="enzyme_strong_zero") :: enzyme_strong_zero
  integer(c_int), public, bind(C, name="enzyme_runtime_activity") :: enzyme_runtime_activity

  abstract interface
    subroutine hook(f, &
        a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, &
        a16, a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, &
        a31, a32, a33, a34, a35, a36, a37, a38, a39, a40, a41, a42, a43, a44, a45, &
        a46, a47, a48, a49, a50, a51, a52, a53, a54, a55, a56, a57, a58, a59, a60)
      external :: f
      type(*), dimension(..), contiguous, optional :: &
        a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, &
        a16, a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, &
        a31, a32, a33, a34, a35, a36, a37, a38, a39, a40, a41, a42, a43, a44, a45, &
        a46, a47, a48, a49, a50, a51, a52, a53, a54, a55, a56, a57, a58, a59, a60
    end subroutine
  end interface

  procedure(hook) :: enzyme_autodiff_described, enzyme_fwddiff_described

  public :: enzyme_autodiff, enzyme_fwddiff, cotan_stop_gradient

  ! The value, with no derivative.
  interface cotan_stop_gradient
    elemental real(4) function cotan_stop_gradient_4(x)
      real(4), value :: x
    end function
    elemental real(8) function cotan_stop_gradient_8(x)
      real(8), value :: x
    end function
  end interface

  interface enzyme_autodiff
    procedure :: enzyme_autodiff_described
  end interface

  interface enzyme_fwddiff
    procedure :: enzyme_fwddiff_described
  end interface
end module
