/* Counts what a rank sends, through MPI's profiling interface. */
#include <mpi.h>

long messages, bytes;

static void count(int length, MPI_Datatype type) {
  int size;
  PMPI_Type_size(type, &size);
  messages++, bytes += (long)length * size;
}

int MPI_Isend(const void *data, int length, MPI_Datatype type, int to, int tag, MPI_Comm comm, MPI_Request *request) {
  return count(length, type), PMPI_Isend(data, length, type, to, tag, comm, request);
}
int MPI_Issend(const void *data, int length, MPI_Datatype type, int to, int tag, MPI_Comm comm, MPI_Request *request) {
  return count(length, type), PMPI_Issend(data, length, type, to, tag, comm, request);
}
int MPI_Iallreduce(const void *in, void *out, int length, MPI_Datatype type, MPI_Op op, MPI_Comm comm, MPI_Request *request) {
  return count(length, type), PMPI_Iallreduce(in, out, length, type, op, comm, request);
}
int MPI_Allreduce(const void *in, void *out, int length, MPI_Datatype type, MPI_Op op, MPI_Comm comm) {
  return count(length, type), PMPI_Allreduce(in, out, length, type, op, comm);
}
int MPI_Reduce(const void *in, void *out, int length, MPI_Datatype type, MPI_Op op, int root, MPI_Comm comm) {
  return count(length, type), PMPI_Reduce(in, out, length, type, op, root, comm);
}
int MPI_Bcast(void *data, int length, MPI_Datatype type, int root, MPI_Comm comm) {
  return count(length, type), PMPI_Bcast(data, length, type, root, comm);
}
