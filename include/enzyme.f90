! The hooks and markers that cotan-fc resolves. Arguments travel with their descriptors, so that the function being
! differentiated may take assumed-shape and allocatable arrays.
module enzyme
  use iso_c_binding, only: c_int, c_ptr, c_size_t
  implicit none
  private

  integer(c_int), public, bind(C, name="enzyme_const") :: enzyme_const
  integer(c_int), public, bind(C, name="enzyme_out") :: enzyme_out
  integer(c_int), public, bind(C, name="enzyme_dup") :: enzyme_dup
  integer(c_int), public, bind(C, name="enzyme_dupnoneed") :: enzyme_dupnoneed
  integer(c_int), public, bind(C, name="enzyme_dupv") :: enzyme_dupv
  integer(c_int), public, bind(C, name="enzyme_dupnoneedv") :: enzyme_dupnoneedv
  integer(c_int), public, bind(C, name="enzyme_scalar") :: enzyme_scalar
  integer(c_int), public, bind(C, name="enzyme_vector") :: enzyme_vector
  integer(c_int), public, bind(C, name="enzyme_buffer") :: enzyme_buffer
  integer(c_int), public, bind(C, name="enzyme_interleave") :: enzyme_interleave
  integer(c_int), public, bind(C, name="enzyme_not_overwritten") :: enzyme_not_overwritten
  integer(c_int), public, bind(C, name="enzyme_width") :: enzyme_width
  integer(c_int), public, bind(C, name="enzyme_strong_zero") :: enzyme_strong_zero
  integer(c_int), public, bind(C, name="enzyme_runtime_activity") :: enzyme_runtime_activity
  integer(c_int), public, bind(C, name="enzyme_primal_return") :: enzyme_primal_return
  integer(c_int), public, bind(C, name="enzyme_noret") :: enzyme_noret
  integer(c_int), public, bind(C, name="enzyme_const_return") :: enzyme_const_return
  integer(c_int), public, bind(C, name="enzyme_active_return") :: enzyme_active_return
  integer(c_int), public, bind(C, name="enzyme_dup_return") :: enzyme_dup_return
  integer(c_int), public, bind(C, name="enzyme_tape") :: enzyme_tape
  integer(c_int), public, bind(C, name="enzyme_nofree") :: enzyme_nofree
  integer(c_int), public, bind(C, name="enzyme_context") :: enzyme_context
  integer(c_int), public, bind(C, name="cotan_shadowed") :: cotan_shadowed

  integer(c_int), public, bind(C, name="enzyme_fp_state") :: enzyme_fp_state
  integer(c_int), public, bind(C, name="enzyme_fp_reduction") :: enzyme_fp_reduction
  integer(c_int), public, bind(C, name="enzyme_fp_max_iters") :: enzyme_fp_max_iters
  integer(c_int), public, bind(C, name="enzyme_fp_control") :: enzyme_fp_control
  integer(c_int), public, bind(C, name="enzyme_checkpoint_region") :: enzyme_checkpoint_region

  ! As in <enzyme/fixed_point.h>, with real(8) and integer(8) numbers.
  external :: enzyme_fixed_point, enzyme_set_fixed_point
  public :: enzyme_fixed_point, enzyme_set_fixed_point

  abstract interface
    subroutine hook(f, &
        a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, &
        a16, a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, &
        a31, a32, a33, a34, a35, a36, a37, a38, a39, a40, a41, a42, a43, a44, a45, &
        a46, a47, a48, a49, a50, a51, a52, a53, a54, a55, a56, a57, a58, a59, a60)
      external :: f
      ! Of any type. A type(*) would not take an object with type-bound or final procedures.
      integer, dimension(..), contiguous, optional :: &
        a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, &
        a16, a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, &
        a31, a32, a33, a34, a35, a36, a37, a38, a39, a40, a41, a42, a43, a44, a45, &
        a46, a47, a48, a49, a50, a51, a52, a53, a54, a55, a56, a57, a58, a59, a60
      !dir$ ignore_tkr (tk) a1, (tk) a2, (tk) a3, (tk) a4, (tk) a5, (tk) a6, (tk) a7, (tk) a8, (tk) a9, (tk) a10
      !dir$ ignore_tkr (tk) a11, (tk) a12, (tk) a13, (tk) a14, (tk) a15, (tk) a16, (tk) a17, (tk) a18, (tk) a19, (tk) a20
      !dir$ ignore_tkr (tk) a21, (tk) a22, (tk) a23, (tk) a24, (tk) a25, (tk) a26, (tk) a27, (tk) a28, (tk) a29, (tk) a30
      !dir$ ignore_tkr (tk) a31, (tk) a32, (tk) a33, (tk) a34, (tk) a35, (tk) a36, (tk) a37, (tk) a38, (tk) a39, (tk) a40
      !dir$ ignore_tkr (tk) a41, (tk) a42, (tk) a43, (tk) a44, (tk) a45, (tk) a46, (tk) a47, (tk) a48, (tk) a49, (tk) a50
      !dir$ ignore_tkr (tk) a51, (tk) a52, (tk) a53, (tk) a54, (tk) a55, (tk) a56, (tk) a57, (tk) a58, (tk) a59, (tk) a60
    end subroutine
  end interface

  procedure(hook) :: enzyme_autodiff_described
  procedure(hook) :: enzyme_fwddiff_described
  procedure(hook) :: enzyme_augmentfwd_described
  procedure(hook) :: enzyme_reverse_described
  procedure(hook) :: enzyme_fwdsplit_described
  procedure(hook) :: enzyme_batch_described
  procedure(hook) :: enzyme_call_inactive_described

  public :: enzyme_autodiff, enzyme_fwddiff, enzyme_augmentfwd, enzyme_reverse, enzyme_fwdsplit, enzyme_batch
  public :: enzyme_call_inactive, cotan_stop_gradient, cotan_checkpoint, cotan_size_hint, enzyme_set_checkpointing
  public :: enzyme_new_context, enzyme_shadow, enzyme_zero_shadows, cotan_free_context

  ! Each takes procedures, and holds for the whole file, or with -flto for the whole program.
  external :: enzyme_register_gradient, enzyme_register_derivative, enzyme_inactive, enzyme_function_like
  public :: enzyme_register_gradient, enzyme_register_derivative, enzyme_inactive, enzyme_function_like

  integer(c_int), public, parameter :: cotan_no_checkpoints = 0, cotan_periodic = 1, cotan_revolve = 2
  integer(c_int), public, parameter :: cotan_store_all = 3, cotan_binomial = 4

  ! As in <cotan/cotan.h>.
  interface
    subroutine cotan_checkpoint(snapshots) bind(C, name="cotan_checkpoint")
      import
      integer(c_int), value :: snapshots
    end subroutine
    subroutine enzyme_set_checkpointing(schedule, snapshots) bind(C, name="__enzyme_set_checkpointing")
      import
      integer(c_int), value :: schedule, snapshots
    end subroutine
    subroutine cotan_size_hint(array, bytes) bind(C, name="cotan_size_hint")
      import
      type(*) :: array(*)
      !dir$ ignore_tkr (tkr) array
      integer(c_size_t), value :: bytes
    end subroutine
    type(c_ptr) function enzyme_new_context(width) bind(C, name="__enzyme_context")
      import
      integer(c_int), value :: width
    end function
    type(c_ptr) function enzyme_shadow(context, variable, direction) bind(C, name="__enzyme_shadow")
      import
      type(c_ptr), value :: context
      type(*) :: variable(*)
      !dir$ ignore_tkr (tkr) variable
      integer(c_int), value :: direction
    end function
    subroutine enzyme_zero_shadows(context) bind(C, name="__enzyme_zero_shadows")
      import
      type(c_ptr), value :: context
    end subroutine
    subroutine cotan_free_context(context) bind(C, name="cotan_free_context")
      import
      type(c_ptr), value :: context
    end subroutine
  end interface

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

  interface enzyme_augmentfwd
    procedure :: enzyme_augmentfwd_described
  end interface

  interface enzyme_reverse
    procedure :: enzyme_reverse_described
  end interface

  interface enzyme_fwdsplit
    procedure :: enzyme_fwdsplit_described
  end interface

  interface enzyme_batch
    procedure :: enzyme_batch_described
  end interface

  interface enzyme_call_inactive
    procedure :: enzyme_call_inactive_described
  end interface
end module
