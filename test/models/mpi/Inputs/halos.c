/* With no argument, prints the most that any rank's gradient sends, over what its primal does. With one, meets a fault. */
#include <cotan/cotan.h>
#include <mpi.h>
#include <stdio.h>

enum { N = 256 };
extern long messages, bytes;
void *__enzyme_augmentfwd_tape(void *, ...);
static int rank, ranks;
/* The runtime has a struct of this name too. */
struct data { double left[N], right[N]; };

static double heat(double *u) {
  static struct data halos;
  double *left = halos.left, *right = halos.right, sum = 0;
  MPI_Bcast(u, N, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  for (int step = 0; step < 5; step++) {
    MPI_Request requests[4];
    int next = (rank + 1) % ranks, previous = (rank + ranks - 1) % ranks;
    MPI_Irecv(left, N, MPI_DOUBLE, previous, 0, MPI_COMM_WORLD, requests);
    MPI_Irecv(right, N, MPI_DOUBLE, next, 1, MPI_COMM_WORLD, requests + 1);
    MPI_Isend(u, N, MPI_DOUBLE, next, 0, MPI_COMM_WORLD, requests + 2);
    MPI_Isend(u, N, MPI_DOUBLE, previous, 1, MPI_COMM_WORLD, requests + 3);
    MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
    for (int i = 0; i < N; i++) sum += u[i] = (left[i] + right[i]) / 2;
    MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  }
  return u[0];
}

/* All ranks tie. */
static void least(float *x, float *y) { MPI_Allreduce(x, y, 1, MPI_FLOAT, MPI_MIN, MPI_COMM_WORLD); }

/* One rank only supplies a constant, from a derivative that has nothing active. */
static void supply(const double *forcing) {
  for (int other = 1; other < ranks; other++) MPI_Send(forcing, 1, MPI_DOUBLE, other, 2, MPI_COMM_WORLD);
}
static double forced(double x) {
  double forcing;
  MPI_Recv(&forcing, 1, MPI_DOUBLE, 0, 2, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return x * forcing;
}

static double faulty(double x, double *constant, MPI_Request *outside, MPI_Op own, int which) {
  static double y;
  MPI_Request request;
  if (which == 'c') MPI_Allreduce(&x, constant, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  if (which == 'o') MPI_Allreduce(&x, &y, 1, MPI_DOUBLE, own, MPI_COMM_WORLD);
  if (which == 'r') MPI_Wait(outside, MPI_STATUS_IGNORE);
  if (which == 'p') MPI_Irecv(&y, 1, MPI_DOUBLE, 0, 0, MPI_COMM_WORLD, &request);
  return x * y * *constant;
}
static void keep(void *in, void *out, int *length, MPI_Datatype *type) {}

/* Rank 0 passes a number to rank 1. */
static double pass(double x, int times, int is_collective) {
  for (int i = 0; i < times; i++) {
    if (is_collective) MPI_Bcast(&x, 1, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    else if (rank) MPI_Recv(&x, 1, MPI_DOUBLE, 0, 3, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    else MPI_Send(&x, 1, MPI_DOUBLE, 1, 3, MPI_COMM_WORLD);
  }
  return x;
}

/* Each rank's plan has a letter for each call: outside a derivative (o), or in forward (f) or reverse (r) mode. In a
 * capital's derivative no message passes. */
static int follow(const char *plan, int is_collective) {
  for (double x = 1; *plan; plan++, x++) {
    if (*plan == 'o') pass(x, 1, is_collective);
    else if (*plan == 'f' || *plan == 'F') __enzyme_fwddiff(pass, x, 1.0, *plan == 'f', is_collective);
    else __enzyme_autodiff(pass, x, *plan == 'r', is_collective);
  }
  MPI_Barrier(MPI_COMM_WORLD);
  return MPI_Finalize();
}

int main(int count, char **arguments) {
  MPI_Init(&count, &arguments);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank), MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  double u[N] = {1}, du[N] = {0};
  if (count > 3) return follow(arguments[2 + rank], *arguments[1] == 'b');
  if (count > 1) {
    MPI_Op own;
    MPI_Request outside;
    MPI_Op_create(keep, 1, &own);
    MPI_Irecv(u + 1, 1, MPI_DOUBLE, 0, 1, MPI_COMM_WORLD, &outside);
    __enzyme_autodiff(faulty, 1.0, enzyme_const, u, enzyme_const, &outside, enzyme_const, own, *arguments[1]);
  }
  heat(u);
  double primal[2] = {messages, bytes};
  __enzyme_autodiff(heat, u, du);
  double ratios[2] = {messages / primal[0] - 1, bytes / primal[1] - 1};
  MPI_Allreduce(MPI_IN_PLACE, ratios, 2, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
  float x = 1, dx = 0, y, dy = rank;
  void *tape = __enzyme_augmentfwd_tape(least, &x, &dx, &y, &dy);
  __enzyme_reverse(least, &x, &dx, &y, &dy, tape);
  if (!rank) __enzyme_autodiff(supply, enzyme_const, &(double){7});
  else if (__enzyme_autodiff(forced, 1.0) != 7) MPI_Abort(MPI_COMM_WORLD, 1);
  if (!rank) printf("%g %g %g %g\n", ratios[0], ratios[1], du[0], dx);
  MPI_Finalize();
}
