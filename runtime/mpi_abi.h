/* What the run-time support uses of MPI, for both of its binary interfaces: Open MPI's, and that of MPICH and its kin.
 *
 * A handle is a pointer in the first and an int in the second. Either is passed in a word, so one copy of the code
 * serves both, and no mpi.h is needed when a derivative is compiled.
 */
#pragma once
#include "runtime.h"

typedef u64 handle;
/* Room for an MPI_Status, which has the same layout in C and in Fortran. */
typedef struct { u64 words[3]; } status;

#define OPTIONAL __attribute__((weak))
extern OPTIONAL char ompi_mpi_comm_world[], ompi_mpi_comm_null[], ompi_request_null[], ompi_mpi_byte[],
    ompi_mpi_float[], ompi_mpi_double[], ompi_mpi_op_max[], ompi_mpi_op_min[], ompi_mpi_op_sum[], ompi_mpi_op_prod[],
    ompi_mpi_op_minloc[], ompi_mpi_op_maxloc[];
/* The common blocks of mpif.h. */
extern OPTIONAL int mpi_fortran_bottom_[], mpi_fortran_in_place_[], mpi_fortran_status_ignore_[],
    mpi_fortran_statuses_ignore_[], mpipriv1_[], mpipriv2_[];

#define IS_OPEN_MPI (ompi_mpi_comm_world != NULL)
#define EITHER(open_mpi, mpich) (IS_OPEN_MPI ? (open_mpi) : (mpich))
#define HANDLE(open_mpi, mpich) EITHER((handle)(open_mpi), (handle)(mpich))

#define MPI_COMM_WORLD HANDLE(ompi_mpi_comm_world, 0x44000000)
#define MPI_COMM_NULL HANDLE(ompi_mpi_comm_null, 0x04000000)
#define MPI_REQUEST_NULL HANDLE(ompi_request_null, 0x2c000000)
#define MPI_BYTE HANDLE(ompi_mpi_byte, 0x4c00010d)
#define MPI_FLOAT HANDLE(ompi_mpi_float, 0x4c00040a)
#define MPI_DOUBLE HANDLE(ompi_mpi_double, 0x4c00080b)
#define MPI_MAX HANDLE(ompi_mpi_op_max, 0x58000001)
#define MPI_MIN HANDLE(ompi_mpi_op_min, 0x58000002)
#define MPI_SUM HANDLE(ompi_mpi_op_sum, 0x58000003)
#define MPI_PROD HANDLE(ompi_mpi_op_prod, 0x58000004)
#define MPI_MINLOC HANDLE(ompi_mpi_op_minloc, 0x5800000b)
#define MPI_MAXLOC HANDLE(ompi_mpi_op_maxloc, 0x5800000c)
#define MPI_ANY_SOURCE EITHER(-1, -2)
#define MPI_PROC_NULL EITHER(-2, -1)
#define MPI_ORDER_C EITHER(0, 56)
#define MPI_IN_PLACE ((char *)EITHER(1L, -1L))
#define MPI_STATUS_IGNORE ((char *)EITHER(0L, 1L))
#define HANDLE_SIZE EITHER(8, 4)
#define STATUS_SIZE EITHER(24, 20)
#define SOURCE_OF(status) ((int *)(status))[EITHER(0, 2)]
#define TAG_OF(status) ((int *)(status))[EITHER(1, 3)]
enum { MPI_ANY_TAG = -1, MPI_UNDEFINED = -32766 };

/* As Open MPI numbers them. MPICH starts at 1. */
enum combiner {
  NAMED, DUP, CONTIGUOUS, VECTOR, HVECTOR_INTEGER, HVECTOR, INDEXED, HINDEXED_INTEGER, HINDEXED, INDEXED_BLOCK,
  STRUCT_INTEGER, STRUCT, SUBARRAY, DARRAY, F90_REAL, F90_COMPLEX, F90_INTEGER, RESIZED, HINDEXED_BLOCK
};

/* MPICH has macros for these, which change nothing. */
OPTIONAL handle MPI_Comm_f2c(int), MPI_Type_f2c(int), MPI_Op_f2c(int), MPI_Request_f2c(int);
OPTIONAL int MPI_Comm_c2f(handle), MPI_Request_c2f(handle);

/* A handle that one of these writes must start as zero, since they may write only half of it. */
int MPI_Initialized(int *), MPI_Finalized(int *), MPI_Comm_rank(handle, int *), MPI_Comm_size(handle, int *),
    MPI_Comm_idup(handle, handle *, handle *), MPI_Comm_split(handle, int, int, handle *), MPI_Comm_free(handle *),
    MPI_Comm_test_inter(handle, int *), MPI_Comm_group(handle, handle *), MPI_Comm_remote_group(handle, handle *),
    MPI_Group_size(handle, int *), MPI_Group_translate_ranks(handle, int, int *, handle, int *),
    MPI_Group_free(handle *);
double MPI_Wtime(void);

int MPI_Type_size(handle, int *), MPI_Type_get_extent(handle, i64 *, i64 *), MPI_Type_get_name(handle, char *, int *),
    MPI_Type_get_envelope(handle, int *, int *, int *, int *), MPI_Type_free(handle *),
    MPI_Type_get_contents(handle, int, int, int, int *, i64 *, void *),
    MPI_Pack(void *, int, handle, void *, int, int *, handle),
    MPI_Unpack(void *, int, int *, void *, int, handle, handle);

typedef int blocking_send(void *, int, handle, int, int, handle);
typedef int with_request(void *, int, handle, int, int, handle, handle *);
blocking_send MPI_Send, MPI_Ssend, MPI_Bsend, MPI_Rsend;
with_request MPI_Isend, MPI_Issend, MPI_Ibsend, MPI_Irsend, MPI_Irecv;
with_request MPI_Send_init, MPI_Ssend_init, MPI_Bsend_init, MPI_Rsend_init, MPI_Recv_init;
int MPI_Recv(void *, int, handle, int, int, handle, status *), MPI_Iprobe(int, int, handle, int *, status *),
    MPI_Sendrecv(void *, int, handle, int, int, void *, int, handle, int, int, handle, status *),
    MPI_Sendrecv_replace(void *, int, handle, int, int, int, int, handle, status *),
    MPI_Get_count(status *, handle, int *), MPI_Start(handle *), MPI_Request_free(handle *),
    MPI_Request_get_status(handle, int *, status *), MPI_Test_cancelled(status *, int *), MPI_Wait(void *, void *),
    MPI_Test(void *, int *, void *), MPI_Waitall(int, void *, void *), MPI_Testall(int, void *, int *, void *),
    MPI_Waitany(int, void *, int *, void *), MPI_Testany(int, void *, int *, int *, void *),
    MPI_Waitsome(int, void *, int *, int *, void *), MPI_Testsome(int, void *, int *, int *, void *);

typedef int reduction(void *, void *, int, handle, handle, handle);
reduction MPI_Allreduce, MPI_Scan, MPI_Exscan, MPI_Reduce_scatter_block;
int MPI_Bcast(void *, int, handle, int, handle), MPI_Reduce(void *, void *, int, handle, handle, int, handle),
    MPI_Reduce_scatter(void *, void *, int *, handle, handle, handle),
    MPI_Iallreduce(void *, void *, int, handle, handle, handle, handle *),
    MPI_Gather(void *, int, handle, void *, int, handle, int, handle),
    MPI_Scatter(void *, int, handle, void *, int, handle, int, handle),
    MPI_Allgather(void *, int, handle, void *, int, handle, handle),
    MPI_Alltoall(void *, int, handle, void *, int, handle, handle),
    MPI_Gatherv(void *, int, handle, void *, int *, int *, handle, int, handle),
    MPI_Scatterv(void *, int *, int *, handle, void *, int, handle, int, handle),
    MPI_Allgatherv(void *, int, handle, void *, int *, int *, handle, handle),
    MPI_Alltoallv(void *, int *, int *, handle, void *, int *, int *, handle, handle);

/* An element of an array of handles in C. */
static inline handle handle_at(const void *array, int index) {
  return IS_OPEN_MPI ? ((const u64 *)array)[index] : ((const u32 *)array)[index];
}

static inline void set_handle_at(void *array, int index, handle value) {
  if (IS_OPEN_MPI) ((u64 *)array)[index] = value;
  else ((u32 *)array)[index] = value;
}
