! REQUIRES: flang
! RUN: rm -rf %t && mkdir %t && cd %t && cotan-fc -O2 %s -o program && ./program

! Logging active values to one unit while reading another is legal, as is using one unit for two files.
module model
  real(8) :: state(2)
  integer :: log_unit, forcing_unit
  interface
    subroutine cotan_checkpoint(snapshots) bind(c)
      integer, value :: snapshots
    end subroutine
  end interface
contains
  subroutine run(x, y)
    real(8) :: x, y, push(2), scale, started
    character(40) :: line
    integer :: step
    open (10, file='scale.txt')
    read (10, '(a)') line
    close (10)
    read (line, *) scale
    state = x
    do step = 1, 9
      call cotan_checkpoint(2)
      call cpu_time(started)
      read (forcing_unit, *) push
      state = sin(state) * push * scale
      write (line, '(2f12.6)') state
      write (log_unit, *) step, trim(line), state
    end do
    open (10, file='result.txt')
    write (10, *) state
    close (10)
    y = sum(state)
  end subroutine
end module

program main
  use enzyme
  use model
  real(8) :: x = 0.8d0, dx = 0, y, dy = 1, s(2), want(2)
  integer :: step, rows, status
  open (10, file='scale.txt')
  write (10, *) 1.5d0
  close (10)
  open (newunit=forcing_unit, status='scratch')
  open (newunit=log_unit, status='scratch', recl=200)
  s = x
  want = 1
  do step = 1, 9
    write (forcing_unit, *) step / 8d0, 1d0
    want = cos(s) * want * [step / 8d0, 1d0] * 1.5d0
    s = sin(s) * [step / 8d0, 1d0] * 1.5d0
  end do
  rewind (forcing_unit)
  call enzyme_autodiff(run, enzyme_dup, x, dx, enzyme_dup, y, dy)
  if (abs(dx - sum(want)) > 1d-12) stop 1
  rewind (log_unit)
  do rows = 0, 100
    read (log_unit, *, iostat=status)
    if (status /= 0) exit
  end do
  if (rows /= 9) stop 2
end program
