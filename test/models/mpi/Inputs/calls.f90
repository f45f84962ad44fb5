! Fortran's handles, sentinels and indices, through the module and through the header.
module field
  use mpi
  implicit none
  integer :: rank, ranks
  type :: chunk
    real(8) :: step
    integer :: cells
    real(8), allocatable :: u(:, :)
  end type
contains
  subroutine model(x, y)
    real(8) :: x(4), y
    type(chunk) :: own
    integer :: requests(2), status(MPI_STATUS_SIZE), row, ring, left, right, index, error, step, i
    complex(8) :: z
    allocate(own%u(0:3, 2))
    own%u = 0
    own%u(1:2, :) = reshape(x, [2, 2])
    call MPI_Cart_create(MPI_COMM_WORLD, 1, [ranks], [.true.], .false., ring, error)
    call MPI_Cart_shift(ring, 0, 1, left, right, error)
    call MPI_Type_vector(2, 1, 4, MPI_DOUBLE_PRECISION, row, error)
    call MPI_Type_commit(row, error)
    do step = 1, 3
      call MPI_Irecv(own%u(0, 1), 1, row, MPI_ANY_SOURCE, 1, ring, requests(1), error)
      call MPI_Isend(own%u(2, 1), 1, row, right, 1, ring, requests(2), error)
      if (step == 2) then
        call MPI_Waitany(2, requests, index, status, error)
        call MPI_Wait(requests(3 - index), MPI_STATUS_IGNORE, error)
      else
        call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE, error)
      end if
      call MPI_Sendrecv(own%u(1, 1), 1, row, left, 2, own%u(3, 1), 1, row, right, 2, ring, status, error)
      if (status(MPI_SOURCE) /= right .or. any(requests /= MPI_REQUEST_NULL)) error stop
      own%step = own%u(1, 2)
      call MPI_Allreduce(MPI_IN_PLACE, own%step, 1, MPI_DOUBLE_PRECISION, MPI_MIN, ring, error)
      do i = 1, 2
        own%u(i, :) = own%u(i, :) + own%step * sin(own%u(i - 1, :) * own%u(i + 1, :))
      end do
    end do
    call MPI_Type_free(row, error)
    call MPI_Comm_free(ring, error)
    z = cmplx(own%u(1, 1), own%u(2, 2), 8)
    call total(z)
    y = sum(own%u**2) + real(z * z) * (rank + 1)
  end subroutine
end module

subroutine total(z)
  include 'mpif.h'
  complex(8) :: z, mine
  mine = z
  call MPI_Scan(mine, z, 1, MPI_DOUBLE_COMPLEX, MPI_SUM, MPI_COMM_WORLD, ierror)
end subroutine

program main
  use enzyme
  use field
  implicit none
  real(8) :: x(4), along(4), gradient(4) = 0, y, dy, up, down, found(3)
  integer :: error, i
  call MPI_Init(error)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, error)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks, error)
  x = [(0.5d0 + sin(rank + 3d0 * i) / 4, i = 1, 4)]
  along = [(cos(3d0 * rank + i * i), i = 1, 4)]
  call model(x + 1d-6 * along, up)
  call model(x - 1d-6 * along, down)
  call enzyme_fwddiff(model, enzyme_dup, x, along, enzyme_dup, y, dy)
  found(1:2) = [(up - down) / 2d-6, dy]
  dy = 1
  call enzyme_autodiff(model, enzyme_dup, x, gradient, enzyme_dup, y, dy)
  found(3) = dot_product(gradient, along)
  call MPI_Allreduce(MPI_IN_PLACE, found, 3, MPI_DOUBLE_PRECISION, MPI_SUM, MPI_COMM_WORLD, error)
  call MPI_Finalize(error)
  if (all(abs(found - found(1)) < 1d-6 * abs(found(1)))) stop
  print *, found
  error stop
end program
